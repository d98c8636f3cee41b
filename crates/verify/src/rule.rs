//! The check of a pruning rule.
//!
//! A path is optimal exactly if each move lowers the true distance by one. So a rule is right on a
//! start if a depth-first search along such moves, and only allowed ones, reaches the goal. The
//! verdict on each (state, memory) is kept, so all the starts together cost about one search.

use fewest_core::{Enumerable, Rule};
use fewest_naive::Sweep;
use rustc_hash::FxHashMap;

use crate::check::{Check, Fault, Tally, starts};

/// Checks that `rule` leaves an optimal path from every start.
///
/// It tells all memories apart, whatever [`Rule::identity`] says. To check that too, check the
/// search with [`check_strategy`](crate::check_strategy).
pub fn check_rule<P: Enumerable, R: Rule<P>>(sweep: &Sweep<P>, rule: &R) -> Check<P> {
    let problem = sweep.problem();
    let mut descent = Descent {
        sweep,
        rule,
        fresh: vec![None; problem.size() as usize],
        others: FxHashMap::default(),
        path: Vec::new(),
    };
    let mut tally = Tally::new(sweep);
    for start in starts(sweep) {
        tally.count(start, (!descent.reaches_goal(start)).then_some(()));
    }
    tally.finish(|mut state, optimal, ()| {
        let mut memory = R::Memory::default();
        let allowed = optimal.iter().map_while(|&mv| {
            memory = rule.step(problem, memory, state, mv)?;
            state = problem.apply(state, mv);
            Some(())
        });
        (Fault::Forbids(allowed.count()), None)
    })
}

struct Descent<'a, P: Enumerable, R: Rule<P>> {
    sweep: &'a Sweep<P>,
    rule: &'a R,
    /// By rank, the verdicts with the memory as it is at the start. Most rules have no other.
    fresh: Vec<Option<bool>>,
    others: FxHashMap<(u32, R::Memory), bool>,
    path: Vec<Step<P::State, R::Memory>>,
}

#[derive(Clone, Copy)]
struct Step<S, M> {
    state: S,
    /// A sweep has fewer than 2³² states.
    rank: u32,
    memory: M,
    moves_tried: usize,
}

impl<P: Enumerable, R: Rule<P>> Descent<'_, P, R> {
    fn reaches_goal(&mut self, start: P::State) -> bool {
        let problem = self.sweep.problem();
        let step = |state, memory| Step {
            state,
            rank: problem.rank(state) as u32,
            memory,
            moves_tried: 0,
        };
        let first = step(start, R::Memory::default());
        let distance = self.sweep.distance_at(first.rank.into()).unwrap_or(0) as usize;
        if distance == 0 {
            return true;
        }
        self.path.push(first);
        while let (depth, Some(last)) = (self.path.len(), self.path.last_mut()) {
            let here = *last;
            let left = (distance - depth) as u32;
            let mut seen = 0;
            let nearer = fewest_core::find_move(problem, here.state, |next| {
                seen += 1;
                seen > here.moves_tried && self.sweep.distance_of_successor(next) == Some(left)
            });
            last.moves_tried = seen;
            let Some((mv, next)) = nearer else {
                self.settle(false);
                continue;
            };
            let Some(memory) = self.rule.step(problem, here.memory, here.state, mv) else {
                continue;
            };
            let next = step(next, memory);
            match if left == 0 {
                Some(true)
            } else {
                self.verdict(next)
            } {
                None => self.path.push(next),
                Some(false) => {}
                Some(true) => {
                    while !self.path.is_empty() {
                        self.settle(true);
                    }
                    return true;
                }
            }
        }
        false
    }

    fn verdict(&self, step: Step<P::State, R::Memory>) -> Option<bool> {
        if step.memory == R::Memory::default() {
            self.fresh[step.rank as usize]
        } else {
            self.others.get(&(step.rank, step.memory)).copied()
        }
    }

    /// Takes the last step off the path, and keeps the verdict on it.
    fn settle(&mut self, verdict: bool) {
        let Some(step) = self.path.pop() else { return };
        if step.memory == R::Memory::default() {
            self.fresh[step.rank as usize] = Some(verdict);
        } else {
            self.others.insert((step.rank, step.memory), verdict);
        }
    }
}
