//! The rule `no-repeats` (Burch and Holte, 2012).
//!
//! Sequences of moves are ordered by their length, and then by their moves' numbers. One is
//! forbidden if an earlier one that costs no more applies wherever it does, and gives the same state
//! there. Putting that one in its place makes any path earlier and no dearer. So the first of the
//! cheapest paths contains nothing forbidden, and nor does the first of the shortest, which a search
//! that counts moves needs. That holds whichever sequences are examined, so the budget may end anywhere.
//!
//! Only sequences that some sampled state allows are examined. The rules alone do not say that a
//! board has one blank, and nearly all the sequences of a sliding puzzle need two.

mod composed;

use std::collections::BTreeMap;

use fewest_core::Problem;
use fewest_pruned::Automaton;
use rustc_hash::FxHashMap;

use self::composed::{Composed, Step, Terms};
use super::samples::samples;
use crate::packed::State;
use crate::puzzle::{NoRepeats, PsvnPuzzle};

/// The most moves in a forbidden sequence.
const LONGEST: usize = 8;
/// A unit is about one position of one sequence.
const WORK: u64 = 1 << 23;
/// The most states that the longer sequences after one sequence keep between them.
const MAX_ENDS: usize = 1 << 16;

impl NoRepeats {
    pub(crate) fn new<const W: usize>(problem: &PsvnPuzzle<W>) -> Self {
        Self::within(problem, LONGEST, WORK)
    }

    pub(super) fn within<const W: usize>(
        problem: &PsvnPuzzle<W>,
        longest: usize,
        work: u64,
    ) -> Self {
        let model = problem.model();
        let moves = problem.moves().into_iter();
        let steps = moves.map(|mv| Step::new(model, &model.rules[mv.rule()], mv.choice()));
        let mut analysis = Analysis {
            problem,
            steps: steps.collect(),
            costs: problem
                .moves()
                .into_iter()
                .map(|mv| model.rules[mv.rule()].cost)
                .collect(),
            forbidden: Vec::new(),
            work_left: work,
        };
        analysis.run(longest);
        Self {
            automaton: analysis.automaton(),
            sequences: analysis.forbidden.len(),
            longest: analysis.forbidden.last().map_or(0, Vec::len),
        }
    }
}

struct Sequence<const W: usize> {
    moves: Vec<usize>,
    composed: Composed,
    /// Where it leads some of the samples.
    ends: Vec<State<W>>,
}

/// A method returns `None` once the work is spent.
struct Analysis<'a, const W: usize> {
    problem: &'a PsvnPuzzle<W>,
    /// By move number.
    steps: Vec<Step>,
    costs: Vec<u32>,
    /// Shortest first.
    forbidden: Vec<Vec<usize>>,
    work_left: u64,
}

impl<const W: usize> Analysis<'_, W> {
    fn run(&mut self, longest: usize) -> Option<()> {
        let mut allowed = vec![Sequence {
            moves: Vec::new(),
            composed: Composed::empty(self.problem.model().positions.len()),
            ends: samples(self.problem),
        }];
        for length in 1..=longest {
            let mut longer = self.extend(&allowed, length)?;
            longer.sort_by(|a, b| a.composed.before.cmp(&b.composed.before));
            let mut verdicts = Vec::new();
            for alike in longer.chunk_by(|a, b| a.composed.before == b.composed.before) {
                let first = self.first_sequences(&alike[0].composed.before, length)?;
                for sequence in alike {
                    let first = first.get(&sequence.composed.after);
                    let is_repeat =
                        first.is_some_and(|all| all.iter().all(|it| it.0 != sequence.moves));
                    self.forbidden
                        .extend(is_repeat.then(|| sequence.moves.clone()));
                    verdicts.push(is_repeat);
                }
            }
            let judged = longer.into_iter().zip(verdicts);
            allowed = judged.filter(|it| !it.1).map(|it| it.0).collect();
        }
        Some(())
    }

    /// The sequences of `length` moves that begin with one of `shorter`, and are not yet forbidden.
    fn extend(&mut self, shorter: &[Sequence<W>], length: usize) -> Option<Vec<Sequence<W>>> {
        let (problem, automaton) = (self.problem, self.automaton());
        // Following every sample along every sequence would cost more than all the rest.
        let most_ends = [128, 16, 2].get(length - 1).copied().unwrap_or(1);
        let most_ends = most_ends.min(MAX_ENDS / self.steps.len().max(1)).max(1);
        let mut longer = Vec::new();
        for sequence in shorter {
            // It may become a row of the automaton, so this also bounds that table.
            self.spend(self.steps.len())?;
            let mut ends_by_move = BTreeMap::<usize, Vec<_>>::new();
            for &end in &sequence.ends {
                let mut successors = 0;
                problem.for_each_move(end, |mv, next| {
                    let ends = ends_by_move.entry(problem.move_number(mv)).or_default();
                    ends.extend((ends.len() < most_ends).then_some(next));
                    successors += 1;
                });
                self.spend(successors)?;
            }
            for (number, ends) in ends_by_move {
                let moves = [&sequence.moves[..], &[number]].concat();
                if automaton.allows(moves.iter().copied()) {
                    self.spend_on_a_sequence()?;
                    let composed = sequence.composed.then(&self.steps[number]);
                    longer.extend(composed.map(|composed| Sequence {
                        moves,
                        composed,
                        ends,
                    }));
                }
            }
        }
        Some(longer)
    }

    /// Of the sequences of at most `length` moves that apply to all that `before` stands for, the
    /// first that has each result, and each later one that is cheaper than all before it, with its
    /// cost. Breadth-first search meets them in their order.
    #[allow(clippy::type_complexity)]
    fn first_sequences(
        &mut self,
        before: &Terms,
        length: usize,
    ) -> Option<FxHashMap<Terms, Vec<(Vec<usize>, u32)>>> {
        let mut first = FxHashMap::from_iter([(before.clone(), vec![(Vec::new(), 0)])]);
        let mut layer = vec![(before.clone(), 0)];
        for _ in 0..length {
            for (terms, place) in std::mem::take(&mut layer) {
                // Most moves fail their first test.
                self.spend(self.steps.len() / 4)?;
                let (moves, cost) = first[&terms][place].clone();
                for number in 0..self.steps.len() {
                    let Some(after) = self.steps[number].apply(&terms) else {
                        continue;
                    };
                    self.spend_on_a_sequence()?;
                    let cost = cost + self.costs[number];
                    if first
                        .get(&after)
                        .is_none_or(|known| known.iter().all(|it| cost < it.1))
                    {
                        let known = first.entry(after.clone()).or_default();
                        layer.push((after, known.len()));
                        known.push(([&moves[..], &[number]].concat(), cost));
                    }
                }
            }
        }
        Some(first)
    }

    fn automaton(&self) -> Automaton {
        let sequences = self.forbidden.iter().map(|it| it.iter().copied());
        Automaton::forbidding(self.steps.len(), sequences)
    }

    fn spend_on_a_sequence(&mut self) -> Option<()> {
        self.spend(64 + self.problem.model().positions.len())
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.work_left = self.work_left.checked_sub(work as u64)?;
        Some(())
    }
}
