//! Forbidden sequences of moves, as one look-up per move.
//!
//! A state of the automaton is the longest end of the path that begins some forbidden sequence
//! (Aho and Corasick, 1975). For two moves `a` and `b`, with `aa` and `bab` forbidden:
//!
//! ```text
//! state   the path ends in   after a     after b
//! 0       (the start)        1           2
//! 1       a                  forbidden   2
//! 2       b                  3           2
//! 3       ba                 forbidden   forbidden
//! ```

use std::sync::Arc;

use fewest_core::{Problem, Rule};

const FORBIDDEN: u32 = u32::MAX;
/// No sequence leads back to the root of a trie, so its number can mark a missing child.
const MISSING: u32 = 0;

/// The rule that no path may contain one of some sequences of moves. It knows a move by its
/// [`Problem::move_number`], and clones share one table.
///
/// The automaton's state is part of a node's identity. When two paths reach one state of the puzzle,
/// it may be that only the later path is allowed to go on to the goal.
#[derive(Clone, Debug)]
pub struct Automaton {
    /// By state, then by move.
    next: Arc<[u32]>,
    moves: usize,
    /// The number of states. The start is state 0.
    states: u32,
}

impl Automaton {
    /// The automaton that forbids these `sequences` of numbers below `moves`, in any order. It
    /// takes four bytes for each move and each distinct proper prefix of a sequence.
    ///
    /// # Panics
    ///
    /// If a sequence is empty, or has a number that is not below `moves`.
    pub fn forbidding(
        moves: usize,
        sequences: impl IntoIterator<Item = impl IntoIterator<Item = usize>>,
    ) -> Self {
        let moves = moves.max(1);
        let mut trie = vec![MISSING; moves];
        for sequence in sequences {
            insert(&mut trie, moves, sequence);
        }
        let next = complete(&trie, moves);
        Self {
            states: (next.len() / moves) as u32,
            next: next.into(),
            moves,
        }
    }

    /// The state after a move, or `None` if the move ends a forbidden sequence.
    #[inline(always)]
    pub fn after(&self, state: u32, move_number: usize) -> Option<u32> {
        debug_assert!(move_number < self.moves);
        let next = self.next[state as usize * self.moves + move_number];
        (next != FORBIDDEN).then_some(next)
    }

    /// By move, whether it is allowed, in an automaton of so many `MOVES`.
    #[inline(always)]
    pub fn allowed<const MOVES: usize>(&self, state: u32) -> [bool; MOVES] {
        debug_assert_eq!(MOVES, self.moves);
        self.next.as_chunks().0[state as usize].map(|next| next != FORBIDDEN)
    }

    /// By move, whether it is allowed, in an automaton of any number of moves.
    #[inline(always)]
    pub fn allowed_moves(&self, state: u32) -> impl Iterator<Item = bool> {
        let row = &self.next[state as usize * self.moves..][..self.moves];
        row.iter().map(|&next| next != FORBIDDEN)
    }

    /// Whether `path` contains no forbidden sequence.
    pub fn allows(&self, path: impl IntoIterator<Item = usize>) -> bool {
        let mut path = path.into_iter();
        path.try_fold(0, |state, mv| self.after(state, mv))
            .is_some()
    }
}

/// Adds a sequence to a trie, which has a row of children for each node. Its last move leads to `FORBIDDEN`.
fn insert(trie: &mut Vec<u32>, moves: usize, sequence: impl IntoIterator<Item = usize>) {
    let mut last = None;
    for mv in sequence {
        assert!(mv < moves, "there is no move number {mv}");
        let node = match last {
            None => 0,
            Some(edge) if trie[edge] == FORBIDDEN => return,
            Some(edge) if trie[edge] == MISSING => {
                let child = trie.len() / moves;
                trie[edge] = child as u32;
                trie.resize(trie.len() + moves, MISSING);
                child
            }
            Some(edge) => trie[edge] as usize,
        };
        last = Some(node * moves + mv);
    }
    trie[last.expect("a forbidden sequence has a move")] = FORBIDDEN;
}

/// The table of a trie. Where a node has no child, a move does what it does after the node's
/// *fallback*: the state of the same path without its first move.
///
/// States are numbered breadth first, so a fallback's row is complete before it is read, and the
/// short prefixes, which a search meets most, lie together.
fn complete(trie: &[u32], moves: usize) -> Vec<u32> {
    let mut next = Vec::with_capacity(trie.len());
    let mut nodes_and_fallbacks = vec![(0, 0)];
    let mut state = 0;
    while let Some(&(node, fallback)) = nodes_and_fallbacks.get(state) {
        for mv in 0..moves {
            let child = trie[node as usize * moves + mv];
            let shorter = match state {
                0 => 0,
                _ => next[fallback as usize * moves + mv],
            };
            if child == FORBIDDEN || shorter == FORBIDDEN {
                next.push(FORBIDDEN);
            } else if child == MISSING {
                next.push(shorter);
            } else {
                next.push(nodes_and_fallbacks.len() as u32);
                nodes_and_fallbacks.push((child, shorter));
            }
        }
        state += 1;
    }
    next
}

impl<P: Problem> Rule<P> for Automaton {
    type Memory = u32;
    const IDENTITIES: u32 = u32::MAX;

    #[inline(always)]
    fn identities(&self) -> u32 {
        self.states
    }

    #[inline(always)]
    fn identity(state: u32) -> u32 {
        state
    }

    #[inline(always)]
    fn step(&self, problem: &P, state: u32, _: P::State, mv: P::Move) -> Option<u32> {
        self.after(state, problem.move_number(mv))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn forbidding(moves: usize, sequences: &[&[usize]]) -> Automaton {
        Automaton::forbidding(moves, sequences.iter().map(|it| it.iter().copied()))
    }

    #[test]
    fn the_worked_example_has_its_table() {
        let automaton = forbidding(2, &[&[0, 0], &[1, 0, 1]]);
        let no = FORBIDDEN;
        assert_eq!(*automaton.next, [1, 2, no, 2, 3, 2, no, no]);
    }

    #[test]
    fn it_allows_just_the_paths_that_contain_no_sequence() {
        let sets: [&[&[usize]]; 5] = [
            &[],
            &[&[1]],
            &[&[0, 1, 0, 2], &[1, 0, 1], &[2, 2]],
            // One begins, ends or lies inside another, and comes before it or after.
            &[&[0, 1, 2, 0], &[0, 1], &[0, 1, 1], &[0, 1]],
            &[&[2, 0, 1, 2], &[0, 1], &[1, 1, 0, 0], &[0, 0]],
        ];
        for sequences in sets {
            let automaton = forbidding(3, sequences);
            for number in 0..3_usize.pow(7) {
                let path: Vec<_> = (0..7)
                    .map(|place| number / 3_usize.pow(place) % 3)
                    .collect();
                let is_in_path = |it: &&[usize]| path.windows(it.len()).any(|part| part == *it);
                let is_allowed = !sequences.iter().any(is_in_path);
                assert_eq!(automaton.allows(path.clone()), is_allowed, "{path:?}");
            }
        }
    }
}
