//! The check of a pruning rule.
//!
//! A path is optimal exactly if each move lowers the true distance by its cost. So a rule is right
//! on a start if a depth-first search along such moves, and only allowed ones, reaches a goal. The
//! verdict on each (state, memory) is kept, so all the starts together cost about one search.
//!
//! Moves that cost nothing can lead back to a node whose verdict is still open. The nodes of such a
//! cycle share one verdict, and are settled together, as in Tarjan's search for strongly connected
//! components.

use std::hash::Hash;

use fewest_core::{Problem, Rule};
use fewest_space::{Index, Sweep};
use rustc_hash::FxHashMap;

use crate::check::{CheckOf, Counterexample, Fault};
use crate::space::Space;
use crate::tally::Tally;

/// Checks a rule as [`check_rule`](crate::check_rule) does, on a sweep with ranks of any kind. It
/// trusts the puzzle to keep its contracts.
pub fn check_indexed_rule<P: Problem, I: Index<P>, R: Rule<P>>(
    sweep: &Sweep<P, I>,
    rule: &R,
) -> CheckOf<P> {
    let problem = sweep.problem();
    let step = |memory, state, mv| rule.step(problem, memory, state, mv);
    let tally = check_steps(sweep, |state| problem.is_start(state), step);
    tally.into_check(sweep, |start, optimal, ()| {
        let index = forbidden_step(problem, rule, start, &optimal).unwrap_or(optimal.len());
        Counterexample::new(problem, start, optimal, Fault::Forbids(index))
    })
}

/// The index of the first move of `path` that `rule` forbids, if it forbids any.
pub fn forbidden_step<P: Problem, R: Rule<P>>(
    problem: &P,
    rule: &R,
    start: P::State,
    path: &[P::Move],
) -> Option<usize> {
    let (mut state, mut memory) = (start, R::Memory::default());
    for (index, &mv) in path.iter().enumerate() {
        let Some(after) = rule.step(problem, memory, state, mv) else {
            return Some(index);
        };
        (state, memory) = (problem.apply(state, mv), after);
    }
    None
}

/// Counts the starts from which no optimal path is allowed. `step` is as [`Rule::step`].
pub(crate) fn check_steps<S: Space, M: Copy + Default + Eq + Hash>(
    space: &S,
    is_start: impl Fn(S::State) -> bool,
    mut step: impl FnMut(M, S::State, S::Move) -> Option<M>,
) -> Tally<()> {
    let mut descent = Descent {
        space,
        verdicts: Verdicts {
            fresh: vec![None; space.ranks() as usize],
            others: FxHashMap::default(),
        },
        path: Vec::new(),
        cycles: Cycles {
            open: Vec::new(),
            positions: FxHashMap::default(),
            firsts: Vec::new(),
        },
    };
    let mut tally = Tally::new();
    for (rank, distance) in space.solvable() {
        let state = space.unrank(rank);
        if is_start(state) && space.is_exact(rank) {
            let is_right = descent.reaches_goal(state, rank, distance, &mut step);
            tally.count(space, rank, (!is_right).then_some(()));
        }
    }
    tally
}

/// A state's rank, and the rule's memory there.
type Node<M> = (u32, M);

struct Descent<'a, S: Space, M> {
    space: &'a S,
    verdicts: Verdicts<M>,
    path: Vec<Step<S::State, M>>,
    /// Empty unless the space has moves that cost nothing.
    cycles: Cycles<M>,
}

struct Step<S, M> {
    state: S,
    node: Node<M>,
    distance: u64,
    moves_tried: u32,
}

impl<S: Space, M: Copy + Default + Eq + Hash> Descent<'_, S, M> {
    fn reaches_goal(
        &mut self,
        start: S::State,
        rank: u32,
        distance: u64,
        step: &mut impl FnMut(M, S::State, S::Move) -> Option<M>,
    ) -> bool {
        let first = (rank, M::default());
        if let Some(verdict) = self.verdict(first) {
            return verdict;
        }
        let space = self.space;
        self.enter(start, first, distance);
        while let Some(here) = self.path.last_mut() {
            let edge = space.next_optimal_edge(here.state, here.distance, &mut here.moves_tried);
            let Some(edge) = edge else {
                self.retreat();
                continue;
            };
            let Some(memory) = step(here.node.1, here.state, edge.mv) else {
                continue;
            };
            let (node, distance) = ((edge.rank, memory), here.distance - edge.cost);
            match self.verdict(node) {
                None if edge.cost == 0 && self.cycles.closes(node) => {}
                None => self.enter(edge.next, node, distance),
                Some(false) => {}
                Some(true) => {
                    self.succeed();
                    return true;
                }
            }
        }
        false
    }

    #[inline(always)]
    fn verdict(&self, node: Node<M>) -> Option<bool> {
        if self.space.is_goal(node.0) {
            return Some(true);
        }
        self.verdicts.get(node)
    }

    #[inline(always)]
    fn enter(&mut self, state: S::State, node: Node<M>, distance: u64) {
        if self.space.has_free_moves() {
            self.cycles.enter(node);
        }
        self.path.push(Step {
            state,
            node,
            distance,
            moves_tried: 0,
        });
    }

    /// Leaves the last node of the path, none of whose moves has led to a goal.
    #[inline(always)]
    fn retreat(&mut self) {
        let Some(last) = self.path.pop() else { return };
        if self.space.has_free_moves() {
            for node in self.cycles.leave(last.node) {
                self.verdicts.set(node, false);
            }
        } else {
            self.verdicts.set(last.node, false);
        }
    }

    /// The path has reached a goal, and every open node leads to the path.
    #[inline(always)]
    fn succeed(&mut self) {
        while let Some(step) = self.path.pop() {
            self.verdicts.set(step.node, true);
        }
        if self.space.has_free_moves() {
            self.cycles.firsts.clear();
            for node in self.cycles.close_from(0) {
                self.verdicts.set(node, true);
            }
        }
    }
}

/// Whether an allowed optimal path leads from a node to a goal, where that is known.
struct Verdicts<M> {
    /// By rank, the verdicts with the memory as it is at the start. Most rules have no other.
    fresh: Vec<Option<bool>>,
    others: FxHashMap<Node<M>, bool>,
}

impl<M: Copy + Default + Eq + Hash> Verdicts<M> {
    #[inline(always)]
    fn get(&self, node: Node<M>) -> Option<bool> {
        if node.1 == M::default() {
            self.fresh[node.0 as usize]
        } else {
            self.others.get(&node).copied()
        }
    }

    #[inline(always)]
    fn set(&mut self, node: Node<M>, verdict: bool) {
        if node.1 == M::default() {
            self.fresh[node.0 as usize] = Some(verdict);
        } else {
            self.others.insert(node, verdict);
        }
    }
}

/// The nodes that have been entered and have no verdict yet, in groups that share a cycle.
struct Cycles<M> {
    open: Vec<Node<M>>,
    positions: FxHashMap<Node<M>, usize>,
    /// Where in `open` each group begins.
    firsts: Vec<usize>,
}

impl<M: Copy + Eq + Hash> Cycles<M> {
    fn enter(&mut self, node: Node<M>) {
        self.positions.insert(node, self.open.len());
        self.firsts.push(self.open.len());
        self.open.push(node);
    }

    /// Whether a move to `node` closes a cycle. If so, the groups on the cycle become one.
    fn closes(&mut self, node: Node<M>) -> bool {
        let Some(&position) = self.positions.get(&node) else {
            return false;
        };
        while self.firsts.pop_if(|first| *first > position).is_some() {}
        true
    }

    /// The nodes whose search ends with that of `node`: its group, if it is the group's first.
    fn leave(&mut self, node: Node<M>) -> impl Iterator<Item = Node<M>> {
        let position = self.positions[&node];
        let first = self.firsts.pop_if(|first| *first == position);
        self.close_from(first.unwrap_or(self.open.len()))
    }

    fn close_from(&mut self, first: usize) -> impl Iterator<Item = Node<M>> {
        for node in &self.open[first..] {
            self.positions.remove(node);
        }
        self.open.drain(first..)
    }
}
