//! A strategy by its name: one of the catalog's, or a search and its parts joined by `+`.

use std::str::FromStr;

use fewest_astar::Beam;
use fewest_core::{Error, ErrorKind, Factor, Puzzle, quoted};
use fewest_records::{ClaimKind, Promise};

use crate::catalog::Catalog;
use crate::part::Part;
use crate::strategy::engine::{General, Recipe, general};
use crate::strategy::{Algorithm, Guarantee, Stores, Strategy};

/// The part `within-W` begins with this.
const WITHIN: &str = "within-";
const MAX_WIDTH: usize = 100_000_000;

impl<P: Puzzle> Catalog<P> {
    /// The strategy with this name, or the one that it spells: `naive` or `bfs`, `ids`, `astar`,
    /// `idastar`, `ucs` or `dijkstra`, `dfs`, `greedy`, `beam` or `beam-N`, and then at most one
    /// heuristic and one rule from [`parts`](Self::parts), each after a `+`.
    ///
    /// A search that takes a heuristic and is given none takes the first admissible one. The strategy
    /// promises the optimum only if each part does, and if the rule is safe with the search.
    ///
    /// A* also takes `within-W`, as in `astar+within-1.5`. That makes it weighted A*,
    /// which promises at most W times the fewest moves.
    ///
    /// # Errors
    ///
    /// If a name is unknown, or the parts do not go together.
    pub fn compose(&self, name: &str) -> Result<Strategy<P>, Error> {
        self.composed(name, false)
    }

    /// The same, where a weighted A* `turns_to_beams` when it is slow.
    pub(crate) fn composed(&self, name: &str, turns_to_beams: bool) -> Result<Strategy<P>, Error> {
        if let Ok(strategy) = self.strategy(name) {
            return Ok(strategy.clone());
        }
        let search = name.split('+').next().unwrap_or_default().trim();
        let (search, width) = read_width(search)?;
        let Some(algorithm) = Algorithm::named(search) else {
            return Err(no_search(name, search, self.strategy(search).err()));
        };
        // Records hold one name for each search.
        let name = &name.replacen(search, algorithm.name(), 1);
        if let Some(strategy) = self
            .strategies
            .iter()
            .chain(&self.blind)
            .find(|it| it.name() == name)
        {
            return Ok(strategy.clone());
        }
        let mut labels = Vec::new();
        for part in &self.parts {
            labels.push(Label {
                name: part.claim.name(),
                kind: part.claim.kind(),
                guarantee: part.guarantee,
            });
        }
        let (places, factor) = read_parts(name, algorithm, &labels)?;
        let parts: Vec<_> = places.into_iter().map(|place| &self.parts[place]).collect();
        // The subgoals know nothing of a rule, and have a score of their own.
        let is_plain = if turns_to_beams {
            parts.iter().all(|it| it.rule.is_none())
        } else {
            !name.contains('+')
        };
        let recipe = Recipe {
            factor,
            width,
            stages: self.stages.clone().filter(|_| is_plain),
            turns_to_beams: turns_to_beams && parts.iter().any(|it| it.heuristic.is_some()),
            ..Recipe::new(algorithm)
        };
        let mut strategy = with_parts(name, recipe, &parts, Some(general)).only_when_named();
        if !self.uses_ranks && strategy.stores.has_choice() {
            strategy.stores = Stores::Hashed;
        }
        Ok(strategy)
    }

    /// The strategy that answers within `factor` of the optimum: the A* that is named, weighted, or
    /// else A* with the heuristic that suits this puzzle.
    ///
    /// # Errors
    ///
    /// Those of [`compose`](Self::compose).
    pub fn bounded(&self, name: Option<&str>, factor: Factor) -> Result<Strategy<P>, Error> {
        let name = name.unwrap_or(self.weighted);
        if name.split('+').next().map(str::trim) != Some(Algorithm::AStar.name()) {
            return Err(not_weighted(name));
        }
        self.compose(&format!("{name}+{WITHIN}{factor}"))
    }

    /// Whether it has an admissible heuristic, without which a bounded search saves nothing.
    pub fn has_heuristic(&self) -> bool {
        self.parts
            .iter()
            .any(|it| it.heuristic.is_some() && it.guarantee == Guarantee::Optimal)
    }
}

/// The search's name without the `-N` of `beam-N`, and the width.
fn read_width(search: &str) -> Result<(&str, usize), Error> {
    let Some((beam @ "beam", width)) = search.split_once('-') else {
        return Ok((search, Beam::DEFAULT_WIDTH));
    };
    match width.parse() {
        Ok(width @ 1..=MAX_WIDTH) => Ok((beam, width)),
        _ => Err(ErrorKind::Setting.error(format!(
            "in {}, the width must be a whole number from 1 to {MAX_WIDTH}",
            quoted(search)
        ))),
    }
}

/// What the reading of a name knows of a part.
struct Label<'a> {
    name: &'a str,
    kind: ClaimKind,
    guarantee: Guarantee,
}

/// The places among the `labels` of the parts that `name` gives its search, and its factor.
fn read_parts(
    name: &str,
    algorithm: Algorithm,
    labels: &[Label],
) -> Result<(Vec<usize>, Option<Factor>), Error> {
    let (mut places, mut factor) = (Vec::new(), None);
    for word in name.split('+').skip(1).map(str::trim) {
        match word.strip_prefix(WITHIN).filter(|_| factor.is_none()) {
            Some(text) => {
                factor = Some(Factor::from_str(text).map_err(|it| it.within(quoted(word)))?);
            }
            None => places.push(next_part(algorithm, labels, &places, word)?),
        }
    }
    let has = |kind| places.iter().any(|&place| labels[place].kind == kind);
    if factor.is_some() && algorithm != Algorithm::AStar {
        return Err(not_weighted(name));
    }
    if algorithm.takes(ClaimKind::Heuristic) && !has(ClaimKind::Heuristic) {
        places.extend(
            labels.iter().position(|it| {
                (it.kind, it.guarantee) == (ClaimKind::Heuristic, Guarantee::Optimal)
            }),
        );
    }
    Ok((places, factor))
}

/// The error of a `name` that begins with no search. With none `unknown`, it begins with a strategy.
fn no_search(name: &str, search: &str, unknown: Option<Error>) -> Error {
    let searches = Algorithm::ALL.map(Algorithm::name).join(", ");
    match unknown {
        None => ErrorKind::Setting.error(format!(
            "in {}, {search} takes no parts; begin with one of: {searches}",
            quoted(name)
        )),
        Some(unknown) => ErrorKind::UnknownName.error(format!(
            "{unknown}; or one of {searches} and its parts, joined by +"
        )),
    }
}

/// The place of the part named `word`, if the search can take it beside those `before`.
fn next_part(
    algorithm: Algorithm,
    labels: &[Label],
    before: &[usize],
    word: &str,
) -> Result<usize, Error> {
    let (kind, cause) = match labels.iter().zip(0..).find(|it| it.0.name == word) {
        None => (
            ErrorKind::UnknownName,
            format!("there is no part {}", quoted(word)),
        ),
        Some((part, _)) if !algorithm.takes(part.kind) => (
            ErrorKind::Setting,
            format!("{word} is a heuristic, which only astar, idastar, greedy and beam take"),
        ),
        Some((part, place)) => match before
            .iter()
            .map(|&it| &labels[it])
            .find(|it| it.kind == part.kind)
        {
            Some(other) => (
                ErrorKind::Setting,
                format!("{} and {word} make two {}s", other.name, part.kind),
            ),
            None => return Ok(place),
        },
    };
    let choice = |kind| {
        let names: Vec<_> = labels
            .iter()
            .filter(|it| it.kind == kind)
            .map(|it| it.name)
            .collect();
        let is_open = algorithm.takes(kind) && !names.is_empty();
        is_open.then(|| format!("one {kind} ({})", names.join(", ")))
    };
    let choices = [ClaimKind::Heuristic, ClaimKind::Rule].map(choice);
    let mut choices = choices
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" and ");
    if choices.is_empty() {
        "only a rule of your own".clone_into(&mut choices);
        if algorithm.takes(ClaimKind::Heuristic) {
            choices += ", and a heuristic";
        }
    }
    Err(kind.error(format!(
        "{cause}; on this puzzle {} takes {choices}",
        algorithm.name()
    )))
}

fn not_weighted(name: &str) -> Error {
    ErrorKind::Setting.error(format!(
        "`within` is for astar, and not for {}; choose such a `strategy`, or leave it out",
        quoted(name)
    ))
}

/// A built-in strategy: the search with these parts, which have it compiled for them.
pub(crate) fn assemble<P: Puzzle>(
    name: &str,
    algorithm: Algorithm,
    parts: &[&Part<P>],
) -> Strategy<P> {
    with_parts(name, Recipe::new(algorithm), parts, None)
}

/// It promises no more than the weakest of its parts.
fn with_parts<P: Puzzle>(
    name: &str,
    mut recipe: Recipe<P>,
    parts: &[&Part<P>],
    general: Option<General<P>>,
) -> Strategy<P> {
    recipe.heuristic = parts.iter().find_map(|it| it.heuristic.clone());
    recipe.rule = parts.iter().find_map(|it| it.rule.clone());
    // Where any path will do, so will any heuristic.
    let matters =
        |part: &&&Part<P>| part.rule.is_some() || recipe.algorithm.aim() != Some(Promise::Path);
    let promises: Vec<_> = parts
        .iter()
        .filter(matters)
        .map(|it| it.guarantee)
        .collect();
    let promises = promises.into_iter();
    let promises = promises.chain(recipe.is_unsafe().then_some(Guarantee::KnownWrong));
    let mut strategy = recipe.strategy(name, general);
    strategy.guarantee = promises.fold(strategy.guarantee, Guarantee::max);
    strategy
}
