//! Pruning rules.

use std::fmt::Debug;
use std::hash::Hash;

use crate::Problem;

/// A pruning rule: it forbids some moves, perhaps in the light of earlier ones. A rule is *sound*
/// if every instance keeps at least one optimal path. For a rule without memory, see [`Forbid`].
pub trait Rule<P: Problem> {
    /// What the rule remembers of the path so far. It is the default value at the start.
    type Memory: Copy + Default + Eq + Hash + Debug + Send + Sync;

    /// How many values [`identity`](Self::identity) takes at most. A rule that learns the number
    /// only at run time has `u32::MAX` here, and overrides [`identities`](Self::identities).
    const IDENTITIES: u32;

    /// Whether each move that it forbids leads to a state that is on the path already. Only such a
    /// rule is safe beside a visited set while its memory is no part of a node's identity.
    const FORBIDS_ONLY_SEEN_STATES: bool = false;

    /// How many values [`identity`](Self::identity) takes under this very rule. The store `Dense`
    /// keeps a cell for each of them in every state.
    #[inline(always)]
    fn identities(&self) -> u32 {
        Self::IDENTITIES
    }

    /// The part of the memory that tells two visits to one state apart, as a number below
    /// [`identities`](Self::identities).
    ///
    /// A search expands each (state, identity) once. Return a constant only if the first path to
    /// arrive at a state is always as good as any other, as with "never undo the last move".
    /// Then also set [`FORBIDS_ONLY_SEEN_STATES`](Self::FORBIDS_ONLY_SEEN_STATES), or else a
    /// search that has a visited set is not held to the optimum under this rule.
    fn identity(memory: Self::Memory) -> u32;

    /// The memory after `mv`, or `None` if the move is forbidden. Moves that change nothing are
    /// never offered.
    fn step(
        &self,
        problem: &P,
        memory: Self::Memory,
        state: P::State,
        mv: P::Move,
    ) -> Option<Self::Memory>;

    /// Like [`step`](Self::step), but also for a move that has not `changed` the state. It tells whether
    /// the move makes a successor, and gives the memory there if it does. A rule that can answer
    /// without a branch overrides this, which speeds up breadth-first search.
    #[inline(always)]
    fn step_if(
        &self,
        changed: bool,
        problem: &P,
        memory: Self::Memory,
        state: P::State,
        mv: P::Move,
    ) -> (bool, Self::Memory) {
        if changed && let Some(after) = self.step(problem, memory, state, mv) {
            (true, after)
        } else {
            (false, memory)
        }
    }
}

/// The rule that forbids nothing.
#[derive(Clone, Copy, Debug)]
pub struct NoRule;

impl<P: Problem> Rule<P> for NoRule {
    type Memory = ();
    const IDENTITIES: u32 = 1;

    fn identity((): ()) -> u32 {
        0
    }

    #[inline(always)]
    fn step(&self, _: &P, (): (), _: P::State, _: P::Move) -> Option<()> {
        Some(())
    }
}

/// A rule without memory, from a function of (problem, state, move) that is true where the move
/// is not allowed.
#[derive(Clone, Copy, Debug)]
pub struct Forbid<F>(pub F);

impl<P: Problem, F: Fn(&P, P::State, P::Move) -> bool> Rule<P> for Forbid<F> {
    type Memory = ();
    const IDENTITIES: u32 = 1;

    fn identity((): ()) -> u32 {
        0
    }

    #[inline(always)]
    fn step(&self, problem: &P, (): (), state: P::State, mv: P::Move) -> Option<()> {
        (!self.0(problem, state, mv)).then_some(())
    }
}
