//! The verb `list`: what a puzzle has.

use fewest_core::Error;
use fewest_records::{ClaimKind, Promise};

use crate::part::Guarantee;
use crate::puzzle::{LoadedPuzzle, PuzzleKind};
use crate::store::StoreName;
use crate::strategy::Strategy;

/// What one puzzle has.
pub struct Listing {
    /// The kind of puzzle.
    pub kind: PuzzleKind,
    /// Its strategies, and then its rules and heuristics.
    pub entries: Vec<Entry>,
    /// The stores that some strategy takes.
    pub stores: Vec<StoreName>,
    /// What an expression can see.
    pub variables: Vec<&'static str>,
}

/// A strategy, a rule or a heuristic.
pub struct Entry {
    /// Whether it is a strategy, a rule or a heuristic.
    pub kind: ClaimKind,
    /// Its name.
    pub name: String,
    /// What it promises, in a word or two.
    pub promise: &'static str,
    /// A few words on a strategy.
    pub summary: String,
}

/// What the puzzle has.
///
/// # Errors
///
/// If one of the user's own parts does not compile.
pub fn list(puzzle: &LoadedPuzzle) -> Result<Listing, Error> {
    const WRONG: &str = "known to be wrong";
    let (catalog, problem) = (puzzle.main().catalog()?, puzzle.problem());
    let strategies = catalog.strategies.iter().map(|strategy| Entry {
        kind: ClaimKind::Strategy,
        name: strategy.name.clone(),
        promise: match strategy.promise_on(&*problem) {
            Some(Promise::FewestMoves) => "fewest moves",
            Some(_) => "a path",
            None if strategy.promises_optimum() => "optimal",
            None => WRONG,
        },
        summary: strategy.summary.clone(),
    });
    let parts = catalog.parts.iter().map(|part| Entry {
        kind: part.kind,
        name: part.name.clone(),
        promise: match part.kind {
            _ if part.guarantee == Guarantee::KnownWrong => WRONG,
            ClaimKind::Rule => "sound",
            _ => "admissible",
        },
        summary: String::new(),
    });
    let mut stores = StoreName::ALL.to_vec();
    let takes = |it: &Strategy, store| it.store(&*problem, Some(store)).is_ok();
    stores.retain(|&store| catalog.strategies.iter().any(|it| takes(it, store)));
    Ok(Listing {
        kind: puzzle.kind.clone(),
        entries: strategies.chain(parts).collect(),
        stores,
        variables: puzzle.main().family.variable_names(),
    })
}
