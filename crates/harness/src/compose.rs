//! A strategy by its name: one of the catalog's, or a search and its parts joined by `+`.

use std::str::FromStr;

use fewest_astar::Blind;
use fewest_core::{Error, ErrorKind, Factor, Puzzle, quoted};
use fewest_records::ClaimKind;

use crate::catalog::Catalog;
use crate::part::{Part, Role};
use crate::strategy::{Guarantee, Source, Stores, Strategy};

/// The part `within-W` begins with this.
const WITHIN: &str = "within-";

/// A search that takes parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Algorithm {
    Naive,
    Ids,
    AStar,
    IdaStar,
}

impl Algorithm {
    pub const ALL: [Self; 4] = [Self::Naive, Self::Ids, Self::AStar, Self::IdaStar];

    pub fn name(self) -> &'static str {
        ["naive", "ids", "astar", "idastar"][self as usize]
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Naive => "breadth-first search; takes a rule",
            Self::Ids => "iterative deepening; takes a rule",
            Self::AStar => "A*; takes a heuristic and a rule",
            Self::IdaStar => "IDA*; takes a heuristic and a rule",
        }
    }

    pub fn takes(self, kind: ClaimKind) -> bool {
        kind == ClaimKind::Rule || matches!(self, Self::AStar | Self::IdaStar)
    }

    fn has_visited_set(self) -> bool {
        matches!(self, Self::Naive | Self::AStar)
    }
}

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
        if let Some(factor) = factor {
            return Ok(weighted(name, algorithm, &parts, factor)?.only_when_named());
        }
        let mut strategy = assemble(name, algorithm, &parts).only_when_named();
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

/// Weighted A* with these parts. Its bound holds as far as they do.
fn weighted<P: Puzzle>(
    name: &str,
    algorithm: Algorithm,
    parts: &[&Part<P>],
    factor: Factor,
) -> Result<Strategy<P>, Error> {
    let roles: Vec<_> = parts.iter().map(|it| &it.role).collect();
    let mut strategy = match (algorithm, &roles[..]) {
        (Algorithm::AStar, []) => Strategy::weighted(name, Source::new(|_: &P| Blind), factor),
        (Algorithm::AStar, [Role::Heuristic(guide)]) => guide.weighted(name, factor),
        _ => return Err(not_weighted(name)),
    };
    let promises = parts.iter().map(|it| it.guarantee);
    strategy.guarantee = promises.fold(strategy.guarantee, Guarantee::max);
    Ok(strategy)
}

/// The search with these parts, of which it takes each.
pub(crate) fn assemble<P: Puzzle>(
    name: &str,
    algorithm: Algorithm,
    parts: &[&Part<P>],
) -> Strategy<P> {
    let (mut guide, mut pruning) = (None, None);
    for part in parts {
        match &part.role {
            Role::Heuristic(it) => guide = Some(it),
            Role::Rule(it) => pruning = Some(it),
        }
    }
    let (blind, rule) = (
        Source::new(|_: &P| Blind),
        pruning.map(|it| it.rule.clone()),
    );
    let mut strategy = match (algorithm, guide, rule) {
        (Algorithm::Naive, ..) => {
            pruning.map_or_else(Strategy::hashed_naive, |it| it.breadth_first.clone())
        }
        (Algorithm::AStar, Some(guide), rule) => guide.astar(name, rule),
        (Algorithm::AStar, None, Some(rule)) => Strategy::guided_under_rule(name, blind, rule),
        (Algorithm::AStar, None, None) => Strategy::guided(name, blind),
        (Algorithm::IdaStar, Some(guide), rule) => guide.idastar(name, rule),
        (Algorithm::IdaStar | Algorithm::Ids, _, rule) => Strategy::deepening(name, blind, rule),
    };
    name.clone_into(&mut strategy.name);
    let is_unsafe =
        algorithm.has_visited_set() && pruning.is_some_and(|it| !it.is_safe_with_visited_set);
    let promises = parts.iter().map(|it| it.guarantee);
    let promises = promises.chain(is_unsafe.then_some(Guarantee::KnownWrong));
    strategy.guarantee = promises.max().unwrap_or(Guarantee::Optimal);
    strategy
}
