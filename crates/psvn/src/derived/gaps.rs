//! The heuristic `gaps` (Helmert, 2010).
//!
//! Two neighbours that are not neighbours in the goal are a *gap*. The last value's neighbour is the
//! plate, as under a stack of pancakes. If no rule gives more than `k` pairs new neighbours, then no
//! move closes more than `k` gaps. With the goal `1 2 3 4`, the stack `2 | 4 3 | 1 |` has three.

use fewest_core::Heuristic;
use fewest_naive::pieces::Shuffle;

use crate::model::Model;
use crate::moves::Move;
use crate::packed::{Field, Layout, State};
use crate::puzzle::PsvnPuzzle;
use crate::shuffles::{shuffles, whole_goals};

/// Each is counted from scratch for each state.
const MAX_GOALS: usize = 64;

/// The default is for a puzzle that allows no count of gaps, and estimates 0.
#[derive(Default)]
pub(crate) struct Gaps {
    /// By goal and value, the value's place there, from 1. A value that it lacks has no neighbour.
    places: Vec<Vec<u16>>,
    /// By position.
    fields: Vec<Field>,
    /// By rule, the pairs that it parts, and those that it makes.
    changes: Vec<[Vec<Pair>; 2]>,
    /// By the number of gaps, the least that closing them costs.
    costs: Vec<u32>,
    /// Whether no move closes more than one gap, and all cost about the same.
    pub(super) is_tight: bool,
}

/// A position and the next, or else the plate.
type Pair = (Field, Option<Field>);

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
    /// The rules must only move values about, and each goal must be a whole state of different
    /// values of one domain.
    pub(super) fn new(model: &Model) -> Option<Self> {
        let goals = whole_goals(model).filter(|it| (1..=MAX_GOALS).contains(&it.len()))?;
        if model.positions.iter().any(|&it| it != model.positions[0]) {
            return None;
        }
        let len = model.positions.len();
        let places = |goal: &Vec<u16>| {
            let mut places = vec![u16::MAX; model.size(0)];
            for (place, &value) in (1..).zip(goal) {
                places[usize::from(value)] = place;
            }
            (places.iter().filter(|&&it| it != u16::MAX).count() == len).then_some(places)
        };
        let places = goals.iter().map(places).collect::<Option<_>>()?;
        let layout = Layout::new(model);
        let pair = |it: usize| (layout.fields()[it], layout.fields().get(it + 1).copied());
        let change =
            |rule: &Shuffle| [&rule.reversed(), rule].map(|it| it.cuts().map(pair).collect());
        let changes: Vec<[Vec<_>; 2]> = shuffles(model)?.iter().map(change).collect();
        let most = changes
            .iter()
            .map(|it| it[1].len())
            .max()
            .filter(|&it| it > 0)?;
        let prices = || model.rules.iter().map(|it| it.cost);
        let cheapest = prices().min()?;
        let cost = |gaps: usize| cheapest.saturating_mul(gaps.div_ceil(most) as u32);
        Some(Self {
            places,
            fields: layout.fields().to_vec(),
            changes,
            costs: (0..=len).map(cost).collect(),
            is_tight: most == 1 && prices().all(|it| it < 2 * cheapest),
        })
    }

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

    /// The same for every pair, which reads each position once.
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
        self.priced(
            before.gaps + self.count(places, made, next) - self.count(places, parted, state),
        )
    }
}
