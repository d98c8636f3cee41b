//! What the peer's A* and IDA* take for a state.

use std::hash::{Hash, Hasher};

/// A state with what is known of it. Only the state is compared and hashed.
#[derive(Clone, Copy)]
pub(super) struct Node<S, M, E> {
    pub(super) state: S,
    /// The move that leads back to the parent, or the parent itself.
    pub(super) undo: Option<M>,
    /// `()` where the estimate is not carried.
    pub(super) estimate: E,
}

impl<S, M, E> Node<S, M, E> {
    pub(super) fn root(state: S, estimate: E) -> Self {
        Self {
            state,
            undo: None,
            estimate,
        }
    }

    /// The states of a path that the peer has found.
    pub(super) fn states((path, _cost): (Vec<Self>, u32)) -> Vec<S> {
        path.into_iter().map(|node| node.state).collect()
    }
}

impl<S: Eq, M, E> PartialEq for Node<S, M, E> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

impl<S: Eq, M, E> Eq for Node<S, M, E> {}

impl<S: Hash, M, E> Hash for Node<S, M, E> {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.state.hash(hasher);
    }
}
