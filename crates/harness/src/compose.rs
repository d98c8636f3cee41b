//! A strategy by its name: one of the catalog's, or a search and its parts joined by `+`.

use std::str::FromStr;

use fewest_core::{Error, ErrorKind, Factor, Puzzle, quoted};
use fewest_records::ClaimKind;

use crate::catalog::Catalog;
use crate::part::Part;
use crate::strategy::engine::{General, Recipe, general};
use crate::strategy::{Algorithm, Guarantee, Stores, Strategy};

/// The part `within-W` begins with this.
const WITHIN: &str = "within-";

impl<P: Puzzle> Catalog<P> {
    /// The strategy with this name, or the one that it spells: `naive`, `ids`, `astar` or `idastar`,
    /// and then at most one heuristic and one rule from [`parts`](Self::parts), each after a `+`.
    ///
    /// A* and IDA* take the first admissible heuristic if they are given none. The strategy
    /// promises the optimum only if each part does, and if the rule is safe with the search.
    ///
    /// A* with no rule also takes `within-W`, as in `astar+within-1.5`. That makes it weighted A*,
    /// which promises at most W times the fewest moves.
    ///
    /// # Errors
    ///
    /// If a name is unknown, or the parts do not go together.
    pub fn compose(&self, name: &str) -> Result<Strategy<P>, Error> {
        if let Ok(strategy) = self.strategy(name) {
            return Ok(strategy.clone());
        }
        let mut words = name.split('+').map(str::trim);
        let search = words.next().unwrap_or_default();
        let Some(algorithm) = Algorithm::ALL.into_iter().find(|it| it.name() == search) else {
            return Err(self.no_search(name, search));
        };
        let mut parts = Vec::<&Part<P>>::new();
        let mut factor = None;
        for word in words {
            match word.strip_prefix(WITHIN).filter(|_| factor.is_none()) {
                Some(text) => {
                    factor = Some(Factor::from_str(text).map_err(|it| it.within(quoted(word)))?);
                }
                None => parts.push(self.next_part(algorithm, &parts, word)?),
            }
        }
        let has_heuristic = parts
            .iter()
            .any(|it| it.claim.kind() == ClaimKind::Heuristic);
        if algorithm.takes(ClaimKind::Heuristic) && !has_heuristic {
            let mut heuristics = self.parts_of(ClaimKind::Heuristic);
            parts.extend(heuristics.find(|it| it.guarantee == Guarantee::Optimal));
        }
        if factor.is_some()
            && (algorithm != Algorithm::AStar || parts.iter().any(|it| it.rule.is_some()))
        {
            return Err(not_weighted(name));
        }
        let recipe = Recipe {
            factor,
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
        let mut heuristics = self.parts_of(ClaimKind::Heuristic);
        heuristics.any(|it| it.guarantee == Guarantee::Optimal)
    }

    fn parts_of(&self, kind: ClaimKind) -> impl Iterator<Item = &Part<P>> {
        self.parts.iter().filter(move |it| it.claim.kind() == kind)
    }

    fn no_search(&self, name: &str, search: &str) -> Error {
        let searches = Algorithm::ALL.map(Algorithm::name).join(", ");
        match self.strategy(search) {
            Ok(_) => ErrorKind::Setting.error(format!(
                "in {}, {search} takes no parts; begin with one of: {searches}",
                quoted(name)
            )),
            Err(unknown) => ErrorKind::UnknownName.error(format!(
                "{unknown}; or one of {searches} and its parts, joined by +"
            )),
        }
    }

    /// The part named `word`, if the search can take it beside those `before`.
    fn next_part(
        &self,
        algorithm: Algorithm,
        before: &[&Part<P>],
        word: &str,
    ) -> Result<&Part<P>, Error> {
        let search = algorithm.name();
        let (kind, cause) = match self.parts.iter().find(|it| it.claim.name() == word) {
            None => (
                ErrorKind::UnknownName,
                format!("there is no part {}", quoted(word)),
            ),
            Some(part) if !algorithm.takes(part.claim.kind()) => (
                ErrorKind::Setting,
                format!("{word} is a heuristic, which only astar and idastar take"),
            ),
            Some(part) => match before
                .iter()
                .find(|it| it.claim.kind() == part.claim.kind())
            {
                Some(other) => (
                    ErrorKind::Setting,
                    format!(
                        "{} and {word} make two {}s",
                        other.claim.name(),
                        part.claim.kind()
                    ),
                ),
                None => return Ok(part),
            },
        };
        let choice = |kind| {
            let names: Vec<_> = self.parts_of(kind).map(|it| it.claim.name()).collect();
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
            "only parts of your own".clone_into(&mut choices);
        }
        Err(kind.error(format!("{cause}; on this puzzle {search} takes {choices}")))
    }
}

fn not_weighted(name: &str) -> Error {
    ErrorKind::Setting.error(format!(
        "`within` is for astar with a heuristic and no rule, and not for {}; choose such a `strategy`, or leave it out",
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
    let promises = parts.iter().map(|it| it.guarantee);
    let promises = promises.chain(recipe.is_unsafe().then_some(Guarantee::KnownWrong));
    let mut strategy = recipe.strategy(name, general);
    strategy.guarantee = promises.fold(strategy.guarantee, Guarantee::max);
    strategy
}
