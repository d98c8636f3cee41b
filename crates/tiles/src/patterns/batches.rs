//! IDA* with pattern tables, a batch of states at a time.
//!
//! One state at a time, IDA* waits for each entry to come from memory, and then mispredicts whether
//! it cuts the path off. Here a round keeps its open states on a stack, in depth-first order, and
//! expands the top 64 together. Each stage is a loop without an unpredictable branch, so many
//! entries are on their way at once.
//!
//! A goal counts only when it is on top of the stack, so the path is that of
//! [`idastar_under`](fewest_astar::idastar_under). So are the counters: the last round takes back what
//! it did beyond the path.

use std::cell::LazyCell;
use std::ops::ControlFlow::{Break, Continue};

use fewest_astar::shared::{Branches, Flow, Plain, Subtrees, share};
use fewest_core::tiles::{Board, Slide, Tiles};
use fewest_core::{Counters, Limit, Limits, Meter, Outcome};
use fewest_pruned::Automaton;

use super::nodes::{Change, Mover, Node, SLIDES, nibbles};
use super::tables::PatternTables;

/// A *step* is one slide from one node of a batch. Its number is the node's index times four, plus
/// the slide's index. A batch has so many nodes that this number fits in a byte.
const BATCH: usize = 64;
const STEPS: usize = BATCH * SLIDES;
/// Until a search has expanded so many states, its rounds are too small to fill batches.
const BATCHES_FROM: u64 = 200;

impl PatternTables {
    /// Gives the outcome of [`idastar_under`](fewest_astar::idastar_under) with these tables, in
    /// less time. The `rule` must forbid taking a move back.
    pub(crate) fn search(
        &self,
        tiles: &Tiles,
        rule: &Automaton,
        start: Board,
        limits: &Limits,
    ) -> Outcome<Slide> {
        share(tiles, start, limits, &|borrow| {
            let plain = Plain::new(tiles, self, rule, start);
            let batches = LazyCell::new(|| Batches::new(self, tiles, rule));
            borrow(&mut Batched { plain, batches });
        })
    }
}

/// The search of one thread. It takes one state at a time until the rounds are large.
struct Batched<'a, F> {
    plain: Plain<'a, Tiles, PatternTables, Automaton>,
    /// A short search ends before it needs these.
    batches: LazyCell<Box<Batches<'a>>, F>,
}

impl<'a, F: FnOnce() -> Box<Batches<'a>>> Subtrees<Slide> for Batched<'a, F> {
    fn estimate(&self) -> Option<u32> {
        self.plain.estimate()
    }

    fn branch(&self, path: &[Slide], bound: u32) -> Option<Branches<Slide>> {
        self.plain.branch(path, bound)
    }

    fn search(&mut self, path: &[Slide], bound: u32, meter: &mut Meter) -> Flow<Slide> {
        let before = *meter;
        if meter.counters().expanded >= BATCHES_FROM {
            let top = self.plain.node(path);
            let budget = bound - path.len() as u32;
            let mut node = Node::new(self.batches.tiles, top.state, top.estimate, budget);
            node.memory = top.memory;
            match self.batches.round(node, meter) {
                // One state at a time, the goal may come before this limit does.
                Break(Err(Limit::Expansion)) => *meter = before,
                flow => return flow,
            }
        }
        self.plain.search(path, bound, meter)
    }
}

/// One move of a path. The first link of the trail is no move, and stands for the start.
#[derive(Clone, Copy, Default)]
struct Link {
    before: u32,
    step: u8,
    /// How many steps of its batch came after it.
    later_steps: u8,
}

struct Batches<'a> {
    tiles: &'a Tiles,
    /// The goal, in the form of [`Node::tiles`].
    goal: u64,
    mover: Mover<'a>,
    entries: &'a [u8],
    rule: &'a Automaton,
    /// The node that one state at a time would expand next is last.
    stack: Vec<Node>,
    /// The moves to the nodes of the stack, which link to it in rising order.
    trail: Vec<Link>,
    /// The nodes being expanded, in the order of the stack.
    batch: [Node; BATCH],
    /// The steps that are not cut off yet, in the same order.
    open: [u8; STEPS],
    /// By step, how many steps of the batch come after it.
    later_steps: [u8; STEPS],
    /// By view and by step.
    changes: [[Change; STEPS]; 2],
}

fn node_and_slide(step: u8) -> (usize, usize) {
    (usize::from(step) / SLIDES, usize::from(step) % SLIDES)
}

impl<'a> Batches<'a> {
    fn new(tables: &'a PatternTables, tiles: &'a Tiles, rule: &'a Automaton) -> Box<Self> {
        Box::new(Self {
            tiles,
            goal: nibbles(tiles, tiles.target()),
            mover: Mover::new(tables, tiles),
            entries: &tables.entries,
            rule,
            stack: Vec::new(),
            trail: vec![Link::default()],
            batch: [Node::default(); BATCH],
            open: [0; STEPS],
            later_steps: [0; STEPS],
            changes: std::array::from_fn(|_| [Change::default(); STEPS]),
        })
    }

    fn round(&mut self, start: Node, meter: &mut Meter) -> Flow<Slide> {
        self.stack.clear();
        self.stack.push(start);
        while let Some(top) = self.stack.last() {
            if top.tiles == self.goal {
                return Break(Ok(self.path(top.link, meter)));
            }
            self.trail.truncate(top.link as usize + 1);
            let nodes = match meter.allowance(|| 0) {
                Ok(allowance) => self.take_batch(allowance.min(BATCH)),
                Err(limit) => return Break(Err(limit)),
            };
            let steps = self.list_steps(nodes);
            meter.add(Counters::new(nodes as u64, steps as u64));
            let open = self.cut_off::<0>(steps);
            let open = self.cut_off::<1>(open);
            self.push(open);
        }
        // A move changes one entry by an odd number, so every `f` has the parity of the first.
        Continue(2)
    }

    /// Takes at most `most` nodes from the stack, and stops above a goal.
    #[inline(never)]
    fn take_batch(&mut self, most: usize) -> usize {
        let top = self.stack.iter().rev().take(most);
        let nodes = top.take_while(|it| it.tiles != self.goal).count();
        let rest = self.stack.len() - nodes;
        self.batch[..nodes].copy_from_slice(&self.stack[rest..]);
        self.stack.truncate(rest);
        nodes
    }

    /// Opens the steps that the board and the rule allow.
    #[inline(never)]
    fn list_steps(&mut self, nodes: usize) -> usize {
        let mut len = 0_u8;
        for (index, node) in self.batch[..nodes].iter().enumerate() {
            let allowed = self.rule.allowed::<SLIDES>(node.memory);
            let possible = self.mover.possible(node);
            for slide in (0..SLIDES).rev() {
                let step = index * SLIDES + slide;
                self.open[usize::from(len)] = step as u8;
                self.later_steps[step] = len;
                len += u8::from(allowed[slide] & possible[slide]);
            }
        }
        len.into()
    }

    /// Of the first `len` open steps, keeps those that one view leaves within the bound.
    #[inline(never)]
    fn cut_off<const VIEW: usize>(&mut self, len: usize) -> usize {
        let changes = &mut self.changes[VIEW];
        for &step in &self.open[..len] {
            let (node, slide) = node_and_slide(step);
            changes[usize::from(step)] = self.mover.change(&self.batch[node], VIEW, slide);
        }
        // The shorter this loop, the more of its loads overlap.
        for &step in &self.open[..len] {
            let change = &mut changes[usize::from(step)];
            change.entry = self.entries[change.index as usize];
        }
        let mut kept = 0_u8;
        for index in 0..len {
            let step = self.open[index];
            self.open[usize::from(kept)] = step;
            let change = &changes[usize::from(step)];
            kept += u8::from(change.entry < change.too_much);
        }
        kept.into()
    }

    /// Puts the states of the first `len` open steps on the stack.
    #[inline(never)]
    fn push(&mut self, len: usize) {
        let open = &self.open[..len];
        let (first_node, first_link) = (self.stack.len(), self.trail.len());
        let parent = |step| &self.batch[node_and_slide(step).0];
        self.trail.extend(open.iter().map(|&step| Link {
            before: parent(step).link,
            step,
            later_steps: self.later_steps[usize::from(step)],
        }));
        self.stack.extend(open.iter().map(|&step| *parent(step)));
        let nodes = self.stack[first_node..].iter_mut();
        for ((node, &step), link) in nodes.zip(open).zip(first_link..) {
            let slide = node_and_slide(step).1;
            let changes = [0, 1].map(|view| &self.changes[view][usize::from(step)]);
            self.mover.advance(node, slide, changes);
            node.memory = self.rule.after(node.memory, slide).unwrap_or_default();
            node.link = link as u32;
        }
    }

    /// The path that ends in this `link`. Only the batches that expanded one of its states can have
    /// gone beyond it, so their later nodes and steps are all that there is to take back.
    fn path(&self, mut link: u32, meter: &mut Meter) -> Vec<Slide> {
        let mut path = Vec::new();
        while link != 0 {
            let last = self.trail[link as usize];
            let (later_nodes, slide) = node_and_slide(last.step);
            meter.take_back(Counters::new(later_nodes as u64, last.later_steps.into()));
            path.push(Slide::ALL[slide]);
            link = last.before;
        }
        path.reverse();
        path
    }
}

#[cfg(test)]
mod tests {
    use fewest_core::Problem;
    use fewest_core::tiles::{Shape, Sliding};
    use fewest_pruned::no_repeats_up_to;

    use super::*;
    use fewest_astar::{idastar, idastar_under};

    /// The end of a random walk from the goal.
    fn scrambled(tiles: &Tiles, slides: u32, mut seed: u64) -> Board {
        (0..slides).fold(tiles.target(), |board, _| {
            seed = seed.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(1);
            tiles.apply(board, Slide::ALL[(seed >> 62) as usize])
        })
    }

    #[test]
    fn batches_give_the_path_and_the_counters_of_one_state_at_a_time() {
        for (rows, columns, slides) in [(7, 2, 900), (3, 5, 300), (4, 4, 250)] {
            let shape = Shape::new(rows, columns).unwrap();
            let tiles = Tiles::new(shape, shape.snail());
            let tables = PatternTables::build(&tiles);
            let rule = no_repeats_up_to(tiles.grid(), 10);
            let mut most_expanded = 0;
            for seed in 0..12 {
                let start = scrambled(&tiles, slides, seed);
                let agreed = |expanded| {
                    let limits = Limits::new(None, None, expanded);
                    let outcome = tables.search(&tiles, &rule, start, &limits);
                    assert_eq!(
                        outcome,
                        tables.search(&tiles, &rule, start, &limits.on_threads(3))
                    );
                    assert_eq!(
                        outcome,
                        idastar_under(&tiles, &tables, &rule, start, &limits)
                    );
                    outcome
                };
                let outcome = agreed(None);
                let without_rule = idastar(&tiles, &tables, start, &Limits::NONE);
                assert_eq!(outcome.path(), without_rule.path());

                let expanded = outcome.counters.expanded;
                assert_eq!(agreed(Some(expanded)), outcome);
                assert_eq!(agreed(Some(expanded - 1)).path(), None);
                most_expanded = most_expanded.max(expanded);
            }
            assert!(most_expanded > 10 * BATCHES_FROM, "{shape} ran no batch");
        }
    }
}
