//! The heuristic `gaps` (Helmert, 2010).
//!
//! Two neighbours that are not neighbours in the goal are a *gap*. The last value's neighbour is
//! the plate, as under a stack of pancakes. With the goal `1 2 3 4`, the stack `2 | 4 3 | 1 |` has
//! three gaps. If no rule makes more than `k` new pairs of neighbours, a move closes at most `k`
//! gaps, so a state with `n` gaps needs at least `n / k` moves.

use fewest_core::Heuristic;
use fewest_space::pieces::Shuffle;

use crate::model::Model;
use crate::moves::Move;
use crate::packed::{Field, Layout, State};
use crate::puzzle::PsvnPuzzle;
use crate::shuffles::{shuffles, whole_goals};

/// With several goals, each state's gaps are counted afresh for each goal, so there must be few.
const MAX_GOALS: usize = 64;
/// The place of a value that a goal lacks. It is next to no other place.
const NOWHERE: u16 = u16::MAX;

/// The heuristic. Its default estimates 0, and serves a puzzle whose gaps cannot be counted.
#[derive(Default)]
pub(crate) struct Gaps {
    /// For each goal and each value, the value's place in that goal, from 1.
    places: Vec<Vec<u16>>,
    /// The field of each position.
    fields: Vec<Field>,
    /// For each rule, the pairs of neighbours that it parts, and the pairs that it makes.
    changes: Vec<[Vec<Pair>; 2]>,
    /// For each number of gaps, the least that closing them can cost.
    costs: Vec<u32>,
    /// Whether no move closes more than one gap, and all moves cost about the same.
    pub(super) is_tight: bool,
}

/// A position and the next one, or `None` for the plate.
type Pair = (Field, Option<Field>);

/// A state's number of gaps, and the least that closing them can cost.
#[derive(Clone, Copy)]
pub(crate) struct Estimate {
    gaps: u32,
    cost: u32,
}

impl From<Estimate> for u32 {
    #[inline(always)]
    fn from(estimate: Estimate) -> Self {
        estimate.cost
    }
}

impl Gaps {
    /// The heuristic, if the rules only move values about, and each goal is a whole state of
    /// different values of one domain.
    pub(super) fn new(model: &Model) -> Option<Self> {
        let goals = whole_goals(model).filter(|it| (1..=MAX_GOALS).contains(&it.len()))?;
        let mut gaps = Self::default();
        for goal in goals {
            let mut places = vec![NOWHERE; model.size(0)];
            for (position, value) in goal.into_iter().map(usize::from).enumerate() {
                if model.positions[position] != model.positions[0] || places[value] != NOWHERE {
                    return None;
                }
                places[value] = position as u16 + 1;
            }
            gaps.places.push(places);
        }
        gaps.fields = Layout::new(model).fields().to_vec();
        let pair = |at: usize| (gaps.fields[at], gaps.fields.get(at + 1).copied());
        let made_by = |rule: &Shuffle| rule.cuts().map(pair).collect();
        let change = |rule: &Shuffle| [made_by(&rule.reversed()), made_by(rule)];
        gaps.changes = shuffles(model)?.iter().map(change).collect();
        let most_closed = gaps.changes.iter().map(|[_, made]| made.len()).max();
        let most_closed = most_closed.filter(|&it| it > 0)?;
        let cheapest = model.rules.iter().map(|rule| rule.cost).min()?;
        let cost = |count: usize| cheapest.saturating_mul(count.div_ceil(most_closed) as u32);
        gaps.costs = (0..=gaps.fields.len()).map(cost).collect();
        gaps.is_tight = most_closed == 1 && model.rules.iter().all(|it| it.cost < 2 * cheapest);
        Some(gaps)
    }

    /// Counts the gaps among some `pairs`, for the goal that has these `places`.
    #[inline(always)]
    fn count<const W: usize>(&self, places: &[u16], pairs: &[Pair], state: State<W>) -> u32 {
        let place = |field: Field| places[usize::from(field.get(state))];
        let bottom = self.fields.len() as u16 + 1;
        let mut gaps = 0;
        for &(one, other) in pairs {
            gaps += u32::from(place(one).abs_diff(other.map_or(bottom, place)) != 1);
        }
        gaps
    }

    /// Counts all the gaps, for the goal that has these `places`. It reads each position once.
    #[inline(always)]
    fn count_all<const W: usize>(&self, places: &[u16], state: State<W>) -> u32 {
        let (mut below, mut gaps) = (self.fields.len() as u16 + 1, 0);
        for field in self.fields.iter().rev() {
            let place = places[usize::from(field.get(state))];
            gaps += u32::from(place.abs_diff(below) != 1);
            below = place;
        }
        gaps
    }

    #[inline(always)]
    fn priced(&self, gaps: u32) -> Estimate {
        let cost = self.costs.get(gaps as usize).copied().unwrap_or(0);
        Estimate { gaps, cost }
    }
}

impl<const W: usize> Heuristic<PsvnPuzzle<W>> for Gaps {
    type Estimate = Estimate;

    fn estimate(&self, _: &PsvnPuzzle<W>, state: State<W>) -> Estimate {
        let by_goal = self.places.iter().map(|it| self.count_all(it, state));
        self.priced(by_goal.min().unwrap_or(0))
    }

    #[inline(always)]
    fn update(
        &self,
        problem: &PsvnPuzzle<W>,
        before: Estimate,
        state: State<W>,
        mv: Move,
        next: State<W>,
    ) -> Estimate {
        let [places] = &self.places[..] else {
            return self.estimate(problem, next);
        };
        let [parted, made] = &self.changes[mv.rule()];
        let gaps = before.gaps + self.count(places, made, next) - self.count(places, parted, state);
        self.priced(gaps)
    }
}
