//! The results of an expression, kept as a decision tree.
//!
//! A result depends only on the *facts* that its evaluation reads, and which fact is read next
//! depends only on those so far. So each evaluation is one path of a tree, and the interpreter runs
//! only for a state that walks off it. A rule that reads the key, the cursor and one digit is
//! evaluated a few hundred times, and not millions. The goal and the size are read as facts too, so
//! one tree serves every problem.

use rustc_hash::FxHashMap;

/// The most that a hash table of 2²² slots takes, at about 70 MB. A full tree starts afresh.
const MAX_BRANCHES: usize = (1 << 22) / 8 * 7;

/// One thing that an expression can learn. A `u8` is the place of a variable in the puzzle's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    Key,
    Previous,
    /// A variable's number, or the length of its array.
    Whole(u8),
    /// An item of a variable's array.
    Item(u8, u16),
}

#[derive(Clone, Copy)]
enum Node {
    Ask(Fact),
    Answer(u32),
}

#[derive(Default)]
pub(super) struct Memo {
    nodes: Vec<Node>,
    /// From a node and the value of its fact, the next node. The root is node 0.
    branches: FxHashMap<(u32, i32), u32>,
}

impl Memo {
    /// The result, if an evaluation with the same facts has been recorded. `value_of` gives `None`
    /// for a fact that is no small number.
    #[inline]
    pub(super) fn get(&self, value_of: impl Fn(Fact) -> Option<i32>) -> Option<u32> {
        let mut node = 0;
        loop {
            match *self.nodes.get(node as usize)? {
                Node::Answer(result) => return Some(result),
                Node::Ask(fact) => node = *self.branches.get(&(node, value_of(fact)?))?,
            }
        }
    }

    /// Records an evaluation that read these `facts`, in order.
    pub(super) fn insert(
        &mut self,
        facts: &[Fact],
        value_of: impl Fn(Fact) -> Option<i32>,
        result: u32,
    ) {
        if self.branches.len() + facts.len() > MAX_BRANCHES {
            self.nodes.clear();
            self.branches.clear();
        }
        let node_at = |depth: usize| {
            facts
                .get(depth)
                .map_or(Node::Answer(result), |&it| Node::Ask(it))
        };
        if self.nodes.is_empty() {
            self.nodes.push(node_at(0));
        }
        let mut node = 0;
        for (depth, &fact) in facts.iter().enumerate() {
            let Some(value) = value_of(fact) else { return };
            node = *self.branches.entry((node, value)).or_insert_with(|| {
                self.nodes.push(node_at(depth + 1));
                self.nodes.len() as u32 - 1
            });
        }
    }
}
