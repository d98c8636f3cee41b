//! The rule `no-repeats` (Burch and Holte, 2012).
//!
//! Sequences of moves are ordered by their length, and then by their moves' numbers. A sequence is
//! forbidden if an earlier one that costs no more applies wherever it does, and gives the same
//! state there. Putting the earlier sequence in its place makes any path earlier and no dearer. So
//! the first of the cheapest paths contains nothing forbidden, and nor does the first of the
//! shortest paths, which a search that counts moves needs. This holds whichever sequences are
//! examined, so the analysis may stop wherever its budget ends.
//!
//! To compare sequences, each is composed into one rule. `X Y - => Y X -` and then `0 - Z => Z - 0`
//! compose to `A 0 C => C A 0`, because the second move tests the first position, which by then
//! holds what began in the second.
//!
//! Only sequences that some sampled state allows are examined. The rules alone do not say that a
//! board has one blank, and nearly all the sequences of a sliding puzzle need two.

use std::mem::take;

use fewest_pruned::Automaton;
use rustc_hash::FxHashMap;

use crate::compiled::Rules;
use crate::limits::MAX_VALUES;
use crate::model::{Cell, Model, Rule, Value, index_of};
use crate::packed::WideState;
use crate::puzzle::NoRepeats;
use crate::walk::samples;

/// The most moves in a forbidden sequence.
const LONGEST: usize = 8;
/// The budget of the analysis. A unit is about the work on one position of one sequence.
const WORK: u64 = 1 << 23;
/// The most sampled states that the extensions of one sequence keep between them.
const MAX_ENDS: usize = 1 << 16;

impl NoRepeats {
    pub(crate) fn new(model: &Model) -> Self {
        Self::within(model, LONGEST, WORK)
    }

    /// Examines sequences of up to `longest` moves, until it has spent this much `work`.
    pub(super) fn within(model: &Model, longest: usize, work: u64) -> Self {
        let mut analysis = Analysis {
            work_left: work,
            work_per_sequence: 64 + model.positions.len(),
            ..Analysis::default()
        };
        let mut steps = Vec::new();
        for rule in model.rules.iter() {
            analysis.first_moves.push(steps.len());
            steps.extend((0..model.successors(rule)).map(|choice| Step::new(model, rule, choice)));
        }
        analysis.steps = &steps;
        analysis.run(model, longest);
        Self {
            automaton: analysis.automaton(),
            sequences: analysis.forbidden.len(),
            longest: analysis.forbidden.last().map_or(0, Vec::len),
        }
    }
}

/// A constant, which is below [`MAX_VALUES`], or else whatever some position held at first. A term
/// for each position stands for all the states that result from giving those first values.
type Term = u16;

/// The term for whatever `position` held at first.
fn held_at(position: usize) -> Term {
    (MAX_VALUES + position) as Term
}

/// What a step's `term` means when the positions hold `terms`.
fn resolve(term: Term, terms: &[Term]) -> Term {
    let position = usize::from(term).checked_sub(MAX_VALUES);
    position.map_or(term, |position| terms[position])
}

/// One move: a rule whose unbound variables have been given values.
struct Step {
    /// Some positions, and what each must hold.
    tests: Vec<(usize, Term)>,
    /// Some positions, and what is written to each.
    writes: Vec<(usize, Term)>,
    cost: u32,
}

impl Step {
    /// The digits of `choice` are the values of the unbound variables, the first one's lowest.
    fn new(model: &Model, rule: &Rule, mut choice: u64) -> Self {
        let mut chosen = FxHashMap::default();
        for position in rule.unbound() {
            let size = model.size(position) as u64;
            chosen.insert(rule.right[position], (choice % size) as Value);
            choice /= size;
        }
        let term = |cell: &Cell| match *cell {
            Cell::Keep => None,
            Cell::Constant(value) => Some(value),
            Cell::Variable(_) => {
                Some(index_of(&rule.left, cell).map_or_else(|| chosen[cell], held_at))
            }
        };
        let [tests, writes] = [&rule.left, &rule.right].map(|side| {
            let terms = (0..side.len()).filter_map(|at| Some((at, term(&side[at])?)));
            terms.filter(|&(at, term)| term != held_at(at)).collect()
        });
        Self {
            tests,
            writes,
            cost: rule.cost,
        }
    }

    /// What the move makes of `terms`, if it applies to every state that they stand for.
    fn apply(&self, terms: &[Term]) -> Option<Vec<Term>> {
        let passes = |&(position, term): &(usize, Term)| terms[position] == resolve(term, terms);
        self.tests.iter().all(passes).then(|| {
            let mut next = terms.to_vec();
            for &(position, term) in &self.writes {
                next[position] = resolve(term, terms);
            }
            next
        })
    }
}

/// A sequence of moves, composed into one rule.
#[derive(Clone, Default)]
struct Sequence {
    moves: Vec<usize>,
    /// Exactly the states that the sequence applies to.
    before: Vec<Term>,
    /// What the sequence makes of those states.
    after: Vec<Term>,
    /// The states to which the sequence leads some of the samples.
    ends: Vec<WideState>,
}

impl Sequence {
    /// This sequence followed by `step`, if the result applies to any state. The result has these
    /// `moves` and these `ends`.
    fn then(&self, step: &Step, moves: Vec<usize>, ends: Vec<WideState>) -> Option<Self> {
        let (mut before, mut after) = (self.before.clone(), self.after.clone());
        for &(position, term) in &step.tests {
            // A test makes two terms one. The lesser stays, which is a constant or the earlier
            // position, so that equal rules have equal terms.
            let (held, wanted) = (after[position], resolve(term, &after));
            let (kept, replaced) = (held.min(wanted), held.max(wanted));
            if kept == replaced {
                continue;
            }
            if replaced < held_at(0) {
                // The test wants one constant where the sequence has left another.
                return None;
            }
            for term in before.iter_mut().chain(&mut after) {
                *term = if *term == replaced { kept } else { *term };
            }
        }
        Some(Self {
            moves,
            before,
            after: step.apply(&after)?,
            ends,
        })
    }
}

/// The search for sequences to forbid. Its methods return `None` once the work is spent.
#[derive(Default)]
struct Analysis<'a> {
    /// All the moves, in the order of their numbers.
    steps: &'a [Step],
    /// The number of each rule's first move.
    first_moves: Vec<usize>,
    /// The sequences that are forbidden so far, shortest first.
    forbidden: Vec<Vec<usize>>,
    work_left: u64,
    work_per_sequence: usize,
}

impl Analysis<'_> {
    fn run(&mut self, model: &Model, longest: usize) -> Option<()> {
        let rules = Rules::forward(model);
        let any_state: Vec<_> = (0..model.positions.len()).map(held_at).collect();
        let mut allowed = vec![Sequence {
            moves: Vec::new(),
            before: any_state.clone(),
            after: any_state,
            ends: samples(model),
        }];
        for length in 1..=longest {
            let mut longer = self.extend(&rules, &take(&mut allowed), length)?;
            longer.sort_by(|a, b| a.before.cmp(&b.before));
            for alike in longer.chunk_by_mut(|a, b| a.before == b.before) {
                let needed = self.needed_sequences(&alike[0].before, length)?;
                for sequence in alike.iter_mut().map(take) {
                    if needed.binary_search(&sequence.moves).is_ok() {
                        allowed.push(sequence);
                    } else {
                        self.forbidden.push(sequence.moves);
                    }
                }
            }
        }
        Some(())
    }

    /// The sequences of `length` moves that begin with one of `shorter`, apply to some sample, and
    /// contain nothing that is forbidden yet.
    fn extend(
        &mut self,
        rules: &Rules,
        shorter: &[Sequence],
        length: usize,
    ) -> Option<Vec<Sequence>> {
        let automaton = self.automaton();
        // Following every sample along every sequence would cost more than all the rest.
        let most_ends = [128, 16, 2].get(length - 1).copied().unwrap_or(1);
        let most_ends = most_ends.min(MAX_ENDS / self.steps.len().max(1)).max(1);
        let mut longer = Vec::new();
        for sequence in shorter {
            // The sequence may become a row of the automaton, so this charge also bounds that
            // table.
            self.spend(self.steps.len())?;
            let mut ends_by_move = vec![Vec::new(); self.steps.len()];
            for &end in &sequence.ends {
                let mut successors = 0;
                rules.for_each(end, |rule, choice, next| {
                    let ends = &mut ends_by_move[self.first_moves[rule] + choice as usize];
                    ends.extend((ends.len() < most_ends).then_some(next));
                    successors += 1;
                });
                self.spend(successors)?;
            }
            for (number, ends) in ends_by_move.into_iter().enumerate() {
                let moves = sequence.moves.iter().copied().chain([number]);
                if !ends.is_empty() && automaton.allows(moves.clone()) {
                    self.spend(self.work_per_sequence)?;
                    longer.extend(sequence.then(&self.steps[number], moves.collect(), ends));
                }
            }
        }
        Some(longer)
    }

    /// The sequences of `length` moves that apply to all the states that `before` stands for, and
    /// are cheaper than every earlier sequence with the same result. Breadth-first search meets
    /// sequences in their order, so the list is sorted.
    fn needed_sequences(&mut self, before: &[Term], length: usize) -> Option<Vec<Vec<usize>>> {
        let mut least_costs = FxHashMap::from_iter([(before.to_vec(), 0)]);
        let mut layer = vec![(Vec::new(), before.to_vec(), 0)];
        for _ in 0..length {
            for (moves, terms, cost) in take(&mut layer) {
                // Most moves fail their first test, so each is charged little.
                self.spend(self.steps.len() / 4)?;
                for (number, step) in self.steps.iter().enumerate() {
                    let Some(after) = step.apply(&terms) else {
                        continue;
                    };
                    self.spend(self.work_per_sequence)?;
                    let cost = cost + step.cost;
                    if least_costs.get(&after).is_none_or(|&least| cost < least) {
                        least_costs.insert(after.clone(), cost);
                        layer.push(([&moves[..], &[number]].concat(), after, cost));
                    }
                }
            }
        }
        Some(layer.into_iter().map(|(moves, ..)| moves).collect())
    }

    fn automaton(&self) -> Automaton {
        let sequences = self.forbidden.iter().map(|it| it.iter().copied());
        Automaton::forbidding(self.steps.len(), sequences)
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.work_left = self.work_left.checked_sub(work as u64)?;
        Some(())
    }
}
