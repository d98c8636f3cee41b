//! The rule that every solver of tiles uses.

use std::hash::Hash;

use fewest_core::{Reversible, Rule};

/// Never take back the last move.
///
/// Sound, because a move and its inverse can be cut from any path. The memory is no part of a
/// node's identity: the one move that it forbids leads to the parent, which the search has already
/// seen. So the rule lowers `generated` and leaves `expanded` as it is.
#[derive(Clone, Copy, Debug)]
pub struct NeverUndo;

impl<P: Reversible<Move: Hash>> Rule<P> for NeverUndo {
    /// The move that would undo the last one.
    type Memory = Option<P::Move>;
    const IDENTITIES: u32 = 1;
    const FORBIDS_ONLY_SEEN_STATES: bool = true;

    #[inline(always)]
    fn identity(_: Self::Memory) -> u32 {
        0
    }

    #[inline(always)]
    fn step(
        &self,
        problem: &P,
        undo: Self::Memory,
        _: P::State,
        mv: P::Move,
    ) -> Option<Self::Memory> {
        (undo != Some(mv)).then(|| Some(problem.inverse(mv)))
    }

    #[inline(always)]
    #[allow(clippy::needless_bitwise_bool, reason = "`&&` would be a branch")]
    fn step_if(
        &self,
        changed: bool,
        problem: &P,
        undo: Self::Memory,
        _: P::State,
        mv: P::Move,
    ) -> (bool, Self::Memory) {
        (changed & (undo != Some(mv)), Some(problem.inverse(mv)))
    }
}
