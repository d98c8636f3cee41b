//! Finds the patterns that a state matches, without testing each.
//!
//! A decision tree switches on one position at a time. A pattern that wants a constant there goes
//! to that value's branch, and every branch leads on to the patterns that do not test the position.
//! So each pattern is in one leaf, and the tree grows only as the patterns do.
//!
//! Splitting stops at 64 patterns, which are the bits of a word. For each byte of the state, a
//! leaf's table says which of them that byte allows, and an AND of those leaves the matches. That
//! has no branch to mispredict, and most puzzles are one leaf.

use std::ops::ControlFlow;

use super::pattern::Pattern;
use crate::model::{Cell, Value};
use crate::packed::{Field, Layout, State};

const LEAF_PATTERNS: usize = u64::BITS as usize;
/// The number of no node.
const END: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(super) struct Index<const W: usize> {
    patterns: Vec<Pattern<W>>,
    nodes: Vec<Node>,
    root: u32,
}

#[derive(Clone, Debug)]
enum Node {
    /// By the position's value, the next node.
    Switch(Field, Box<[u32]>),
    Leaf(Leaf),
}

#[derive(Clone, Debug)]
struct Leaf {
    /// By bit, a pattern's number.
    patterns: Box<[u32]>,
    /// A bit for each of them.
    all: u64,
    /// Those that the tables do not settle.
    unsettled: u64,
    tables: Box<[Table]>,
    next: u32,
}

#[derive(Clone, Debug)]
struct Table {
    word: usize,
    shift: u32,
    /// By the value of the byte at that place, the patterns that it allows.
    allowed: [u64; 256],
}

/// A pattern's number, and the constants that no switch above has tested, with their positions.
type Pending = (u32, Vec<(usize, Value)>);

impl<const W: usize> Index<W> {
    pub(super) fn new<'a>(layout: &Layout, sides: impl Iterator<Item = &'a [Cell]>) -> Self {
        let (mut patterns, mut pending) = (Vec::new(), Vec::new());
        for (number, cells) in (0..).zip(sides) {
            let constant = |(position, cell): (usize, &Cell)| match *cell {
                Cell::Constant(value) => Some((position, value)),
                _ => None,
            };
            let constants = cells.iter().enumerate().filter_map(constant);
            pending.push((number, constants.collect()));
            patterns.push(Pattern::new(layout, cells));
        }
        let mut index = Self {
            patterns,
            nodes: Vec::new(),
            root: END,
        };
        index.root = index.add_tree(layout, pending, END);
        index
    }

    /// Adds the nodes that find these patterns and then go on to `next`, and returns the first.
    fn add_tree(&mut self, layout: &Layout, pending: Vec<Pending>, next: u32) -> u32 {
        let is_large = pending.len() > LEAF_PATTERNS;
        let position = is_large.then(|| most_tested(layout, &pending)).flatten();
        let Some(position) = position else {
            return pending.rchunks(LEAF_PATTERNS).fold(next, |next, chunk| {
                let leaf = self.leaf(chunk.iter().map(|it| it.0).collect(), next);
                self.add(Node::Leaf(leaf))
            });
        };
        let field = layout.fields()[position];
        let mut by_value = vec![Vec::new(); usize::from(field.ones) + 1];
        let mut others = Vec::new();
        for (number, mut constants) in pending {
            let group = match constants.iter().position(|it| it.0 == position) {
                Some(place) => &mut by_value[usize::from(constants.swap_remove(place).1)],
                None => &mut others,
            };
            group.push((number, constants));
        }
        let others = self.add_tree(layout, others, next);
        let branch = |group| self.add_tree(layout, group, others);
        let branches = by_value.into_iter().map(branch).collect();
        self.add(Node::Switch(field, branches))
    }

    fn add(&mut self, node: Node) -> u32 {
        self.nodes.push(node);
        self.nodes.len() as u32 - 1
    }

    fn leaf(&self, numbers: Box<[u32]>, next: u32) -> Leaf {
        let patterns = || numbers.iter().map(|&it| &self.patterns[it as usize]);
        let those = |passes: &dyn Fn(&Pattern<W>) -> bool| {
            let bits = (0..).zip(patterns());
            bits.fold(0, |set, (bit, it)| set | u64::from(passes(it)) << bit)
        };
        let byte = |state: State<W>, (word, shift): (usize, u32)| (state.0[word] >> shift) as u8;
        let places = (0..W).flat_map(|word| (0..u64::BITS).step_by(8).map(move |it| (word, it)));
        let is_tested = |&place: &_| patterns().any(|it| byte(it.mask, place) != 0);
        let mut places: Vec<_> = places.filter(is_tested).collect();
        // A few patterns are quicker to test than to look up. This also bounds the tables, at
        // 1 KiB for each pattern.
        let is_looked_up = 2 * places.len() <= numbers.len();
        if !is_looked_up {
            places.clear();
        }
        let table = |place: (usize, u32)| Table {
            word: place.0,
            shift: place.1,
            allowed: std::array::from_fn(|value| {
                those(&|it| value as u8 & byte(it.mask, place) == byte(it.values, place))
            }),
        };
        Leaf {
            all: those(&|_| true),
            unsettled: those(&|it| !it.equal.is_empty() || !is_looked_up && it.mask != State::ZERO),
            tables: places.into_iter().map(table).collect(),
            patterns: numbers,
            next,
        }
    }

    /// Visits the number of each pattern that `state` matches.
    #[inline(always)]
    pub(super) fn try_for_each<B>(
        &self,
        state: State<W>,
        mut visit: impl FnMut(usize) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut number = self.root;
        while let Some(node) = self.nodes.get(number as usize) {
            let leaf = match node {
                Node::Leaf(leaf) => leaf,
                Node::Switch(field, branches) => {
                    number = branches[usize::from(field.get(state))];
                    continue;
                }
            };
            let mut allowed = leaf.all;
            for table in &leaf.tables {
                let byte = (state.0[table.word % W] >> table.shift) as u8;
                allowed &= table.allowed[usize::from(byte)];
            }
            while allowed != 0 {
                let bit = allowed.trailing_zeros();
                allowed &= allowed - 1;
                let pattern = leaf.patterns[bit as usize] as usize;
                if leaf.unsettled >> bit & 1 == 0 || self.patterns[pattern].matches(state) {
                    visit(pattern)?;
                }
            }
            number = leaf.next;
        }
        ControlFlow::Continue(())
    }

    pub(super) fn matches(&self, pattern: usize, state: State<W>) -> bool {
        self.patterns[pattern].matches(state)
    }
}

/// The position that most of the patterns want a constant at, if any does.
fn most_tested(layout: &Layout, pending: &[Pending]) -> Option<usize> {
    let mut counts = vec![0_usize; layout.fields().len()];
    for &(position, _) in pending.iter().flat_map(|it| &it.1) {
        counts[position] += 1;
    }
    let tested = (0..counts.len()).filter(|&position| counts[position] > 0);
    tested.rev().max_by_key(|&position| counts[position])
}
