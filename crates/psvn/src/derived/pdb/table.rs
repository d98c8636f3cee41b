//! The distances of one abstraction.
//!
//! A slot holds the number of a layer and 22 bits of a state's hash, but not the state, so a look-up mostly
//! reads one line of the cache. Two states may pass for each other. But states are entered nearest
//! first, each in the first free slot from its own, so a look-up meets only nearer states before the
//! right one. A clash can lower an estimate, and never raise it.

use fewest_harness::units::{count, counted};

use super::abstraction::Abstraction;
use super::budget::{Budget, Layers};
use super::hasher::Hasher;

use crate::limits::MAX_WORDS;
use crate::model::Model;
use crate::packed::{Layout, State};

/// The estimate of a state that cannot reach a goal.
pub(super) const DEAD_END: u32 = u32::MAX;
/// The low bits of a slot, which hold one more than the layer's number.
const DISTANCE: u32 = (1 << 10) - 1;
const FREE: u32 = 0;

pub(super) struct Table {
    pub(super) abstraction: Abstraction,
    hasher: Hasher,
    /// At least half are free.
    slots: Box<[u32]>,
    pub(super) states: u64,
    /// By the low bits of a slot, the estimate. That of a free slot is for the states that are not here.
    estimates: Box<[u32; DISTANCE as usize + 1]>,
    /// The distance of its farthest state, if it has any.
    farthest: Option<u32>,
    /// Whether no other state can reach a goal.
    pub(super) is_complete: bool,
    /// What building it took.
    pub(super) work: u64,
}

impl Table {
    /// The work of compiling an abstraction, before any search.
    pub(super) fn overhead(model: &Model) -> u64 {
        let patterns = model.rules.len() + model.goals.len();
        let values: usize = (0..model.positions.len()).map(|it| model.size(it)).sum();
        (patterns * (32 + model.positions.len()) + values) as u64
    }

    /// If the budget ends first, it holds the states nearest to the goals.
    pub(super) fn build(model: &Model, abstraction: Abstraction, budget: Budget) -> Self {
        let smaller = abstraction.apply(model);
        let build = match Layout::new(&smaller).words() {
            1 => Self::of::<1>,
            2 => Self::of::<2>,
            3 | 4 => Self::of::<4>,
            _ => Self::of::<MAX_WORDS>,
        };
        build(model, abstraction, &smaller, budget)
    }

    fn of<const W: usize>(
        model: &Model,
        abstraction: Abstraction,
        smaller: &Model,
        budget: Budget,
    ) -> Self {
        let mut layers = budget.explore::<W>(smaller, DISTANCE as usize);
        if budget.limits.is_cancelled() {
            layers = Layers::default();
        }
        let class = |position, value| abstraction.class(position, value);
        let mut table = Self {
            hasher: Hasher::new(&Layout::new(model), class),
            abstraction,
            slots: vec![FREE; 2 * layers.states.len() + 1].into(),
            states: layers.states.len() as u64,
            estimates: Box::new(
                [if layers.is_complete {
                    DEAD_END
                } else {
                    layers.beyond
                }; _],
            ),
            farthest: layers.sizes.last().map(|it| it.0),
            is_complete: layers.is_complete,
            work: layers.work + Self::overhead(model),
        };
        let hasher = Hasher::new(&Layout::new(smaller), |_, class| Some(class));
        let mut states = layers.states.into_iter();
        for (layer, (distance, size)) in (1..).zip(layers.sizes) {
            table.estimates[layer as usize] = distance;
            for state in states.by_ref().take(size as usize) {
                table.enter(hasher.hash(state), layer);
            }
        }
        table
    }

    fn enter(&mut self, hash: u64, layer: u32) {
        let mut place = self.home(hash);
        while self.slots[place] != FREE {
            place = self.after(place);
        }
        self.slots[place] = hash as u32 & !DISTANCE | layer;
    }

    #[inline(always)]
    pub(super) fn estimate<const W: usize>(&self, state: State<W>) -> u32 {
        let hash = self.hasher.hash(state);
        let mut place = self.home(hash);
        loop {
            let slot = self.slots[place];
            if slot == FREE || slot ^ hash as u32 <= DISTANCE {
                return self.estimates[(slot & DISTANCE) as usize];
            }
            place = self.after(place);
        }
    }

    #[inline(always)]
    fn home(&self, hash: u64) -> usize {
        ((u128::from(hash) * self.slots.len() as u128) >> 64) as usize
    }

    #[inline(always)]
    fn after(&self, place: usize) -> usize {
        if place + 1 == self.slots.len() {
            0
        } else {
            place + 1
        }
    }

    pub(super) fn bytes(&self) -> u64 {
        size_of_val(&*self.slots) as u64
    }

    /// What it keeps, and how far it reaches.
    pub(super) fn describe(&self, model: &Model) -> String {
        let kept = self.abstraction.describe(model);
        let farthest = self.farthest.unwrap_or(0).into();
        let moves = if model.has_costs() {
            format!("a cost of about {}", count(farthest))
        } else {
            counted(farthest, "move")
        };
        let states = count(self.states);
        let reach = match (self.is_complete, self.farthest) {
            (true, _) => format!("all {states} of its states, at most {moves} from a goal"),
            (false, None) => "none of its states, since its goals alone pass the budget".to_owned(),
            (false, _) => {
                format!("the {states} states within {moves} of a goal, where the budget ended")
            }
        };
        format!("keeps {kept}, and holds {reach}")
    }
}
