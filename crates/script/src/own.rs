//! A user's heuristic or rule, in either language, so that searches are compiled for one type.

use fewest_core::{Error, Heuristic, Puzzle, Rule};

use crate::Expression;
use crate::python::{Function, Memory};

/// A user's heuristic or rule. The methods are those of an [`Expression`].
#[derive(Clone)]
pub enum OwnPart<P: Puzzle> {
    /// In rhai.
    Expression(Expression<P>),
    /// In Python.
    Function(Function<P>),
}

#[allow(missing_docs, clippy::missing_errors_doc)]
impl<P: Puzzle> OwnPart<P> {
    pub fn rule(&self, problem: &P) -> impl Rule<P> + use<P> {
        self.bind(problem, true)
    }

    /// After a failure every state is out of reach, which ends a search that has no other limit.
    pub fn heuristic(&self, problem: &P) -> impl Heuristic<P, Estimate = u32> + use<P> {
        self.bind(problem, false)
    }

    pub fn status(&self) -> Result<(), Error> {
        match self {
            Self::Expression(it) => it.status(),
            Self::Function(it) => it.failure().map_or(Ok(()), |it| Err(it.error.clone())),
        }
    }

    pub fn has_forbidden(&self) -> bool {
        match self {
            Self::Expression(it) => it.has_forbidden(),
            Self::Function(it) => it.has_forbidden(),
        }
    }

    fn bind(&self, problem: &P, is_rule: bool) -> Bound<P> {
        match self {
            Self::Expression(it) => Bound::Expression(it.bind()),
            Self::Function(it) => Bound::Function(it.clone(), it.memory(problem, is_rule)),
        }
    }
}

enum Bound<P: Puzzle> {
    Expression(crate::expression::Bound<P>),
    Function(Function<P>, Memory<P>),
}

impl<P: Puzzle> Rule<P> for Bound<P> {
    type Memory = u32;
    const IDENTITIES: u32 = u32::MAX;

    fn identity(previous: u32) -> u32 {
        previous
    }

    fn step(&self, problem: &P, previous: u32, state: P::State, mv: P::Move) -> Option<u32> {
        match self {
            Self::Expression(it) => it.step(problem, previous, state, mv),
            Self::Function(it, memory) => it.allows(memory, problem, state, mv).then_some(0),
        }
    }
}

impl<P: Puzzle> Heuristic<P> for Bound<P> {
    type Estimate = u32;

    fn estimate(&self, problem: &P, state: P::State) -> u32 {
        match self {
            Self::Expression(it) => it.evaluate(problem, state, None, 0),
            Self::Function(it, memory) => it.estimate(memory, problem, state),
        }
        .unwrap_or(u32::MAX)
    }
}
