//! Finds the patterns that a state matches, without testing each of them.
//!
//! A decision tree switches on one position at a time. A pattern that wants a constant there goes
//! to that value's branch, and every branch leads on to the patterns that do not test the position.
//! So each pattern is in one leaf, and the tree grows only as the patterns do.
//!
//! Splitting stops at 64 patterns, which are the bits of a word. For each byte of the state, a
//! leaf's table says which of its patterns that byte allows, and an AND of those sets leaves the
//! matches. This has no branch to mispredict, and most puzzles need only one leaf.

use std::array::from_fn;
use std::iter::zip;
use std::ops::ControlFlow;

use crate::limits::{MAX_POSITIONS, MAX_WORDS};
use crate::model::{Cell, Value, constants, index_of};
use crate::packed::{Field, Layout, State, WideState};

/// The tests of a left side, or of a goal.
pub(crate) struct Pattern {
    /// The bits of the positions that must hold a constant.
    mask: WideState,
    /// The constants that those positions must hold.
    values: WideState,
    /// The pairs of positions that share a variable, and so must hold equal values.
    equal: Vec<(Field, Field)>,
}

impl Pattern {
    pub(crate) fn new(layout: &Layout, cells: &[Cell]) -> Self {
        let (mut mask, mut values, mut equal) = (State::ZERO, State::ZERO, Vec::new());
        for (position, (cell, &field)) in zip(cells, layout.fields()).enumerate() {
            if let Cell::Constant(value) = *cell {
                field.put(&mut mask, field.ones);
                field.put(&mut values, value);
            } else if let Cell::Variable(_) = cell
                && let Some(first) = index_of(&cells[..position], cell)
            {
                equal.push((layout.fields()[first], field));
            }
        }
        Self {
            mask,
            values,
            equal,
        }
    }

    #[inline]
    pub(crate) fn matches<const W: usize>(&self, state: State<W>) -> bool {
        let has_constants = |word: usize| state.0[word] & self.mask.0[word] == self.values.0[word];
        let are_equal = |(one, other): &(Field, Field)| one.get(state) == other.get(state);
        (0..W).all(has_constants) && self.equal.iter().all(are_equal)
    }

    /// Whether two patterns want different constants at some position, so that no state matches
    /// both.
    pub(crate) fn excludes(&self, other: &Self) -> bool {
        (0..MAX_WORDS).any(|word| {
            let differing = self.values.0[word] ^ other.values.0[word];
            differing & self.mask.0[word] & other.mask.0[word] != 0
        })
    }
}

const LEAF_PATTERNS: usize = u64::BITS as usize;
/// A number that no node has. It ends the way through the tree.
const END: u32 = u32::MAX;

/// Some patterns, numbered from 0, and the decision tree that finds them.
#[derive(Default)]
pub(super) struct Index {
    pub(super) patterns: Vec<Pattern>,
    nodes: Vec<Node>,
    root: u32,
}

enum Node {
    /// A position, and for each of its values the number of the next node.
    Switch(Field, Box<[u32]>),
    Leaf(Leaf),
}

/// Up to 64 patterns. A set of them is a word with a bit for each.
#[derive(Default)]
struct Leaf {
    /// For each bit, the number of its pattern.
    patterns: Box<[u32]>,
    /// The set of all the leaf's patterns.
    all: u64,
    /// The set of the patterns that must still be tested after the tables have allowed them.
    unsettled: u64,
    /// Some bytes of the state, each with the set of patterns that each of its values allows.
    tables: Box<[(Field, [u64; 256])]>,
    /// The number of the node to visit after this leaf.
    next: u32,
}

/// A pattern's number, and the positions and values of its constants that no switch has tested yet.
type Pending = (u32, Vec<(usize, Value)>);

impl Index {
    pub(super) fn new<'a>(layout: &Layout, sides: impl Iterator<Item = &'a Vec<Cell>>) -> Self {
        let mut index = Self::default();
        let mut pending = Vec::new();
        for (number, side) in (0..).zip(sides) {
            index.patterns.push(Pattern::new(layout, side));
            pending.push((number, constants(side).collect()));
        }
        index.root = index.add_tree(layout.fields(), pending, END);
        index
    }

    /// Adds the nodes that find the `pending` patterns and then go on to the node `next`. Returns
    /// the number of the node to begin at.
    fn add_tree(&mut self, fields: &[Field], pending: Vec<Pending>, mut next: u32) -> u32 {
        let mut tests = [0; MAX_POSITIONS];
        for &(position, _) in pending.iter().flat_map(|(_, constants)| constants) {
            tests[position] += 1;
        }
        // The switch is on the first of the positions that the most patterns test.
        let position = (0..fields.len()).rev().max_by_key(|&it| tests[it]);
        let position = position.unwrap_or(0);
        if pending.len() <= LEAF_PATTERNS || tests[position] == 0 {
            for chunk in pending.rchunks(LEAF_PATTERNS) {
                let leaf = self.leaf(chunk.iter().map(|&(number, _)| number).collect(), next);
                next = self.add(Node::Leaf(leaf));
            }
            return next;
        }
        let mut by_value = vec![Vec::new(); usize::from(fields[position].ones) + 1];
        let mut others = Vec::new();
        for (number, mut constants) in pending {
            let tested = constants.extract_if(.., |(at, _)| *at == position).next();
            let group = tested.map_or(&mut others, |(_, it)| &mut by_value[usize::from(it)]);
            group.push((number, constants));
        }
        let others = self.add_tree(fields, others, next);
        let branch = |group| self.add_tree(fields, group, others);
        let branches = by_value.into_iter().map(branch).collect();
        self.add(Node::Switch(fields[position], branches))
    }

    fn add(&mut self, node: Node) -> u32 {
        self.nodes.push(node);
        self.nodes.len() as u32 - 1
    }

    fn leaf(&self, numbers: Box<[u32]>, next: u32) -> Leaf {
        let patterns = zip(0.., numbers.iter().map(|&it| &self.patterns[it as usize]));
        let mut leaf = Leaf::default();
        let mut tested = [0; MAX_WORDS];
        for (_, pattern) in patterns.clone() {
            tested = from_fn(|word| tested[word] | pattern.mask.0[word]);
        }
        let bytes = (0..8 * MAX_WORDS).map(|byte| Field {
            word: byte / 8,
            shift: byte as u32 % 8 * 8,
            ones: 0xFF,
        });
        let bytes = bytes.filter(|byte| tested[byte.word] & byte.mask() != 0);
        // A few patterns are quicker to test than to look up. This also bounds the tables, at
        // 1 KiB for each pattern.
        let has_tables = 2 * bytes.clone().count() <= numbers.len();
        if has_tables {
            leaf.tables = bytes.map(|byte| (byte, [0; 256])).collect();
        }
        for (bit, pattern) in patterns {
            let is_settled =
                pattern.equal.is_empty() && (has_tables || pattern.mask == State::ZERO);
            leaf.all |= 1_u64 << bit;
            leaf.unsettled |= u64::from(!is_settled) << bit;
            for (byte, table) in &mut leaf.tables {
                let (mask, wanted) = (byte.get(pattern.mask), byte.get(pattern.values));
                for (value, allowed) in zip(0..256, table) {
                    *allowed |= u64::from(value & mask == wanted) << bit;
                }
            }
        }
        (leaf.patterns, leaf.next) = (numbers, next);
        leaf
    }

    /// Visits the number of each pattern that `state` matches, until `visit` breaks.
    #[inline(always)]
    pub(super) fn try_for_each<const W: usize, B>(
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
            for (byte, table) in &leaf.tables {
                allowed &= table[usize::from((state.0[byte.word % W] >> byte.shift) as u8)];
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
}
