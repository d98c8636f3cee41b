//! IDA* with ranked tables, where every rule applies to every state.
//!
//! One state at a time, IDA* waits for each entry to come from memory. This search keeps its open
//! states on a stack, in depth-first order, and expands the top ones together. It knows a state only
//! by its places in the tables. Each state's highest table is asked first, and cuts off nearly all
//! of its successors.
//!
//! An expansion stays on the stack, and counts only when it comes to the top. So the path and the
//! counters are those of [`idastar_under`].

use std::cmp::Reverse;

use std::ops::ControlFlow::{Break, Continue};

use fewest_astar::idastar_under;
use fewest_astar::shared::{Branches, Flow, Plain, Subtrees, is_shared, share};
use fewest_core::store::retain;
use fewest_core::{Counters, Limits, Meter, Outcome, Problem};
use fewest_naive::pieces::Place;
use fewest_pruned::Automaton;

use super::ranked::Ranked;
use super::{MAX_TABLES, Pdb};
use crate::moves::Move;
use crate::packed::State;
use crate::puzzle::PsvnPuzzle;

/// The most states that are expanded together.
const BATCH: usize = 32;

impl Pdb {
    /// What [`idastar_under`] gives with these tables, sooner.
    pub(crate) fn search<const W: usize>(
        &self,
        problem: &PsvnPuzzle<W>,
        rule: &Automaton,
        start: State<W>,
        limits: &Limits,
    ) -> Outcome<Move> {
        if !self.is_of_a_group && !is_shared(problem, &limits.into()) {
            return idastar_under(problem, self, rule, start, limits);
        }
        share(problem, start, limits, &|borrow| {
            borrow(&mut Batches {
                plain: Plain::new(problem, self, rule, start),
                tables: if self.is_of_a_group {
                    &self.ranked
                } else {
                    &[]
                },
                problem,
                rule,
                moves: problem.moves().into_iter().collect(),
                first_states: [start; 2],
                trail: Vec::new(),
                stack: Vec::new(),
                batch: Vec::new(),
                steps: Vec::new(),
                excess: 0,
            });
        })
    }
}

struct Batches<'a, const W: usize> {
    plain: Plain<'a, PsvnPuzzle<W>, Pdb, Automaton>,
    /// With none, the plain search does it all.
    tables: &'a [Ranked],
    problem: &'a PsvnPuzzle<W>,
    rule: &'a Automaton,
    moves: Vec<Move>,
    /// The subtree's parent and its root, which are the first two nodes of the trail.
    first_states: [State<W>; 2],
    /// The open nodes, in the order of the stack, and all that lead to them.
    trail: Vec<Node>,
    /// What one state at a time would do next is last.
    stack: Vec<Entry>,
    /// The top of the stack, while it is expanded.
    batch: Vec<Entry>,
    /// The successors of those that are not cut off yet, in depth-first order.
    steps: Vec<Step>,
    /// The least by which an `f` has passed the bound.
    excess: u32,
}

const ROOT: u32 = 1;

#[derive(Clone, Copy, Default)]
struct Node {
    parent: u32,
    rule: u16,
    /// The moves that the bound leaves.
    budget: u32,
    memory: u32,
    places: [Place; MAX_TABLES],
    /// The tables, the one with the greatest distance first.
    order: [u8; MAX_TABLES],
}

#[derive(Clone, Copy)]
struct Entry {
    kind: Kind,
    node: u32,
    /// The successors that are generated between the entry above and this one.
    generated: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Open,
    Expanded,
    Goal,
    /// The bottom of the stack.
    End,
}

#[derive(Clone, Copy, Default)]
struct Step {
    node: u32,
    /// In the table that is being asked.
    rank: u32,
    /// The least distance at which it is of no interest.
    too_far: u8,
    table: u8,
    rule: u16,
    /// How many successors its node has generated, up to this one.
    number: u32,
}

impl<const W: usize> Subtrees<Move> for Batches<'_, W> {
    fn estimate(&self) -> Option<u32> {
        self.plain.estimate()
    }

    fn branch(&self, path: &[Move], bound: u32) -> Option<Branches<Move>> {
        self.plain.branch(path, bound)
    }

    fn search(&mut self, path: &[Move], bound: u32, meter: &mut Meter) -> Flow<Move> {
        if self.tables.is_empty() || bound >= u8::MAX.into() {
            return self.plain.search(path, bound, meter);
        }
        let tops = [&path[..path.len().saturating_sub(1)], path].map(|it| self.plain.node(it));
        self.first_states = tops.map(|it| it.state);
        self.trail.clear();
        self.trail.extend(tops.map(|it| Node {
            budget: bound - path.len() as u32,
            memory: it.memory,
            places: it.estimate.places,
            order: std::array::from_fn(|table| table as u8),
            ..Node::default()
        }));
        let root = if self.problem.is_goal(tops[1].state) {
            Kind::Goal
        } else {
            Kind::Open
        };
        self.stack = [Kind::End, root]
            .map(|kind| Entry {
                kind,
                node: ROOT,
                generated: 0,
            })
            .into();
        self.excess = u32::MAX;
        while let Some(top) = self.stack.last_mut() {
            meter.add(Counters::new(0, std::mem::take(&mut top.generated).into()));
            match top.kind {
                Kind::Open => self.expand(),
                Kind::Expanded => match meter.expand(|| 0) {
                    Ok(()) => _ = self.stack.pop(),
                    Err(limit) => return Break(Err(limit)),
                },
                Kind::Goal => {
                    let node = top.node;
                    return Break(Ok(self.path(node)));
                }
                Kind::End => break,
            }
        }
        Continue(self.excess)
    }
}

impl<const W: usize> Batches<'_, W> {
    /// Replaces the open nodes at the top of the stack by their expansions and their successors.
    fn expand(&mut self) {
        self.trail
            .truncate(self.stack[self.stack.len() - 1].node as usize + 1);
        self.batch.clear();
        let mut open = 0;
        // The expansions that wait between them are moved too, so those must not be too many.
        while open < BATCH
            && self.batch.len() < 4 * BATCH
            && let Some(entry) = self
                .stack
                .pop_if(|it| matches!(it.kind, Kind::Open | Kind::Expanded))
        {
            open += usize::from(entry.kind == Kind::Open);
            self.batch.push(entry);
        }
        let room = BATCH * self.moves.len() + 1;
        self.steps
            .resize(self.steps.len().max(room), Step::default());
        let (mut len, mut generated) = (0, [0; 4 * BATCH]);
        for (index, generated) in generated.iter_mut().enumerate().take(self.batch.len()) {
            if self.batch[index].kind == Kind::Open {
                *generated = self.list(self.batch[index].node, len);
                len += *generated as usize;
            }
        }
        let left = self.cut_off(len);
        self.push(left, &generated);
    }

    /// Writes, from the step `first`, the successors that the rule allows, and counts them.
    #[inline(always)]
    fn list(&mut self, index: u32, first: usize) -> u32 {
        let node = self.trail[index as usize];
        let (table, mut number) = (node.order[0], 0);
        let ranked = &self.tables[usize::from(table)];
        let moves = &ranked.moves;
        let rank_of = |node: &Node| moves.rank(node.places[usize::from(table)]);
        let known = [rank_of(&node), rank_of(&self.trail[node.parent as usize])];
        // A successor that passes the bound by no less than another has is of no interest.
        let too_far = node
            .budget
            .saturating_add(self.excess - 1)
            .min(u8::MAX.into()) as u8;
        let successors = moves.successors(node.places[usize::from(table)]);
        for ((rule, rank), is_allowed) in (0..)
            .zip(successors)
            .zip(self.rule.allowed_moves(node.memory))
        {
            if (rank == known[0] || rank == known[1])
                && is_allowed
                && self.goes_nowhere(index, rule)
            {
                continue;
            }
            ranked.fetch(if is_allowed { rank } else { 0 });
            let rank = rank as u32;
            self.steps[first + number as usize] = Step {
                node: index,
                rank,
                too_far,
                table,
                rule,
                number: number + 1,
            };
            number += u32::from(is_allowed);
        }
        number
    }

    /// Of the first `len` steps, keeps those that no table puts too far, and counts them.
    #[inline(never)]
    fn cut_off(&mut self, mut len: usize) -> usize {
        for stage in 0..self.tables.len() {
            let steps = &mut self.steps[..len];
            for step in steps.iter_mut().take(if stage == 0 { 0 } else { len }) {
                let node = &self.trail[step.node as usize];
                step.table = node.order[stage];
                let table = &self.tables[usize::from(step.table)];
                let moves = &table.moves;
                step.rank = moves
                    .rank(moves.after(node.places[usize::from(step.table)], step.rule.into()))
                    as u32;
                table.fetch(step.rank as usize);
            }
            let distance =
                |step: Step| self.tables[usize::from(step.table)].distance_at(step.rank as usize);
            len = retain(steps, |step| distance(step) < step.too_far.into()).len();
        }
        len
    }

    /// Puts the batch back, with the first `left` steps. By entry, so many were `generated`.
    #[inline(never)]
    fn push(&mut self, mut left: usize, generated: &[u32]) {
        for index in (0..self.batch.len()).rev() {
            let (mut entry, mut later) = (self.batch[index], generated[index]);
            while entry.kind == Kind::Open && left > 0 && self.steps[left - 1].node == entry.node {
                left -= 1;
                let step = self.steps[left];
                if let Some(child) = self.child(step) {
                    self.push_entry(child, later - step.number);
                    later = step.number;
                }
            }
            entry.kind = Kind::Expanded;
            self.push_entry(entry, later);
        }
    }

    /// So many successors are generated `after` the entry, and before the one below it.
    #[inline(always)]
    fn push_entry(&mut self, entry: Entry, after: u32) {
        let below = self.stack.len() - 1;
        self.stack[below].generated += after;
        self.stack.push(entry);
    }

    /// Adds a step's node to the trail, unless it passes the bound.
    #[inline(always)]
    fn child(
        &mut self,
        Step {
            node: parent, rule, ..
        }: Step,
    ) -> Option<Entry> {
        let (mut node, mut distances) = (self.trail[parent as usize], [0; MAX_TABLES]);
        for ((table, place), distance) in
            self.tables.iter().zip(&mut node.places).zip(&mut distances)
        {
            *place = table.moves.after(*place, rule.into());
            *distance = table.distance(*place);
            table.moves.fetch(*place);
        }
        node.order = std::array::from_fn(|table| table as u8);
        node.order
            .sort_by_key(|&it| Reverse(distances[usize::from(it)]));
        let distance = distances[usize::from(node.order[0])];
        if distance >= node.budget {
            self.excess = self.excess.min(distance + 1 - node.budget);
            return None;
        }
        node.memory = self.rule.after(node.memory, rule.into())?;
        (node.parent, node.rule, node.budget) = (parent, rule, node.budget - 1);
        self.trail.push(node);
        let node = self.trail.len() as u32 - 1;
        let is_goal = distance == 0 && self.problem.is_goal(self.state(node));
        Some(Entry {
            kind: if is_goal { Kind::Goal } else { Kind::Open },
            node,
            generated: 0,
        })
    }

    /// Whether a rule leaves the state of a node as it is, or takes it back to its parent's.
    #[cold]
    fn goes_nowhere(&self, node: u32, rule: u16) -> bool {
        let Node { places, parent, .. } = self.trail[node as usize];
        let leads_to = |other: &u32| {
            let mut both = self
                .tables
                .iter()
                .zip(places)
                .zip(self.trail[*other as usize].places);
            both.all(|((table, from), to)| table.moves.after(from, rule.into()) == to)
                && self
                    .problem
                    .apply(self.state(node), self.moves[usize::from(rule)])
                    == self.state(*other)
        };
        [node, parent].iter().any(leads_to)
    }

    fn state(&self, node: u32) -> State<W> {
        let first = self.first_states[node.min(ROOT) as usize];
        self.path(node)
            .into_iter()
            .fold(first, |state, mv| self.problem.apply(state, mv))
    }

    /// The moves from the root.
    fn path(&self, mut node: u32) -> Vec<Move> {
        let mut path = Vec::new();
        while node > ROOT {
            let Node { parent, rule, .. } = self.trail[node as usize];
            path.push(self.moves[usize::from(rule)]);
            node = parent;
        }
        path.reverse();
        path
    }
}
