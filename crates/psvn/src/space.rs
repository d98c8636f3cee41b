//! All the states that can reach a goal, found by breadth-first search backwards from the goals:
//! by their ranks where the rules give any that fit, and otherwise by hashing.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

use fewest_core::units::{bytes, count};
use fewest_core::{Error, ErrorKind, Limit, Limits, Meter, Problem, Puzzle};
use fewest_harness::{Census, Settings};
use fewest_naive::pieces::{Blocks, Layers, Numbering, Shuffler, Watcher, sweep};
use fewest_naive::{Ball, Distances, Sweep};

use crate::compiled::Reverse;
use crate::packed::{Layout, State};
use crate::puzzle::PsvnPuzzle;
use crate::shuffles::{Numbered, pieces, state_in};
use crate::walk::has_more_states;

/// The most that a sweep by hashing holds.
pub(crate) const MAX_STATES: u64 = 1 << 28;
/// Besides the state: its distance, its rank in a table that may be half empty, and a check's note.
const BYTES_PER_STATE: u64 = 20;
/// Its least cost, and its share of the frontier.
const BYTES_FOR_COSTS: u64 = 20;
const STATES_PER_REPORT: u64 = 1 << 16;

/// Ranks may far outnumber the states. A space with under one state in so many ranks is hashed.
const SPARSE: u64 = 1024;
/// So many states are hashed in a moment, and their ranks then grow with the distance.
const FEW_STATES: u64 = 1 << 16;
/// By rank: a distance, and a check's note.
const BYTES_PER_RANK: u64 = 5;

/// The states that can reach a goal, and their ranks.
pub(crate) enum Space<const W: usize> {
    Hashed(Ball<State<W>>),
    Numbered(Numbered),
}

impl<const W: usize> Space<W> {
    pub(crate) fn size(&self) -> u64 {
        match self {
            Self::Hashed(ball) => ball.states.len() as u64,
            Self::Numbered(numbered) => numbered.size,
        }
    }

    #[inline]
    pub(crate) fn rank(&self, layout: &Layout, state: State<W>) -> Option<u64> {
        match self {
            Self::Hashed(ball) => ball.rank(state).map(u64::from),
            Self::Numbered(numbered) => numbered.rank(layout, &state.0),
        }
    }

    #[inline]
    pub(crate) fn unrank(&self, layout: &Layout, rank: u64) -> State<W> {
        match self {
            Self::Hashed(ball) => ball.states[rank as usize],
            Self::Numbered(numbered) => numbered.unrank(layout, rank),
        }
    }
}

/// How a space is to be swept.
enum Way<const W: usize> {
    /// It has been, by hashing.
    Done(Box<Sweep<PsvnPuzzle<W>>>),
    Ranked(Box<Blocks>),
}

impl<const W: usize> PsvnPuzzle<W> {
    /// The distances of all that can reach a goal, within the memory of `settings`.
    pub(crate) fn sweep(&self, settings: &Settings, limits: &Limits) -> Result<Sweep<Self>, Error> {
        // The checks number states in 32 bits.
        let needs = |ranks| u32::try_from(ranks).ok().map(|_| BYTES_PER_RANK * ranks);
        match self.way(needs, FEW_STATES, settings, limits)? {
            Way::Done(sweep) => Ok(*sweep),
            Way::Ranked(blocks) => self.sweep_by_ranks(*blocks, settings, limits),
        }
    }

    /// How many states are at each distance, within the same memory.
    pub(crate) fn census(
        &self,
        settings: &Settings,
        limits: &Limits,
    ) -> Result<Census<Self>, Error> {
        let blocks = match self.way(|ranks| Some(Layers::bytes(ranks)), 0, settings, limits)? {
            Way::Done(sweep) => return Ok(Census::of(&sweep)),
            Way::Ranked(blocks) => blocks,
        };
        let watcher = Watcher {
            progress: settings.progress.as_deref(),
            record: None,
        };
        let layers = sweep(&blocks, limits, watcher)?;
        let deepest = layers.deepest().next();
        let deepest = deepest.map(|rank| state_in(blocks.numbering(), self.layout(), rank));
        Ok(Census::of_counts(self, layers.states_per_depth, deepest))
    }

    pub(crate) fn sweep_by_ranks(
        &self,
        blocks: Blocks,
        settings: &Settings,
        limits: &Limits,
    ) -> Result<Sweep<Self>, Error> {
        let (mut distances, states_per_depth) =
            Distances::of(&blocks, limits, settings.progress.as_deref(), |rank| rank)?;
        let states = states_per_depth.iter().sum();
        let numbered = Numbered::new(
            blocks.into_numbering(),
            self.layout(),
            &mut distances,
            states,
        );
        let is_directed = !numbered.is_closed();
        let problem = self.ranked_by(Arc::new(Space::Numbered(numbered)));
        Ok(Sweep::of_distances(
            problem,
            (distances, states_per_depth),
            is_directed,
        ))
    }

    /// By ranks if the bytes that they `need` fit, unless the states are sparse among them, or `few`.
    fn way(
        &self,
        needs: fn(u64) -> Option<u64>,
        few: u64,
        settings: &Settings,
        limits: &Limits,
    ) -> Result<Way<W>, Error> {
        let numbering = pieces(self.model()).and_then(Numbering::whole);
        let needed = numbering.as_ref().and_then(|it| needs(it.size()));
        let numbering =
            numbering.filter(|_| needed.is_some_and(|it| it <= settings.space_memory()));
        let most = numbering
            .as_ref()
            .map_or(MAX_STATES, |it| few.max(it.size() / SPARSE));
        match (self.sweep_up_to(most, settings, limits)?, numbering) {
            (Some(sweep), _) => Ok(Way::Done(Box::new(sweep))),
            (None, Some(numbering)) => Ok(Way::Ranked(Box::new(Blocks::new(
                numbering,
                Shuffler::fastest(),
            )))),
            (None, None) => Err(self.too_large(needed, settings)),
        }
    }

    /// The refusal of a space whose ranks, if it has any, need so many bytes.
    fn too_large(&self, needed: Option<u64>, settings: &Settings) -> Error {
        let (memory, fitting) = (bytes(settings.space_memory()), self.fitting(settings));
        let cause = match needed.and_then(Layers::remedy) {
            Some(remedy) => format!("which pass {memory}; {remedy}, or"),
            None if fitting < MAX_STATES => {
                format!("which pass {memory}; raise `memory-limit`, or")
            }
            None => "which is the limit;".to_owned(),
        };
        ErrorKind::TooLarge.error(format!(
            "{}: over {} states can reach a goal, {cause} try a smaller puzzle. \
             Solving and comparing need no sweep",
            self.name(),
            count(fitting.min(MAX_STATES))
        ))
    }

    /// The sweep by hashing, or `None` if over `most` states can reach a goal, or more than the
    /// memory holds.
    pub(crate) fn sweep_up_to(
        &self,
        most: u64,
        settings: &Settings,
        limits: &Limits,
    ) -> Result<Option<Sweep<Self>>, Error> {
        let space = match self.space().filter(|it| matches!(***it, Space::Hashed(_))) {
            Some(space) => Some(Arc::clone(space)),
            None => self
                .explore(most.min(self.fitting(settings)), settings, limits)?
                .map(|ball| Arc::new(Space::Hashed(ball))),
        };
        let Some((space, Space::Hashed(ball))) = space.as_ref().map(|it| (it, &**it)) else {
            return Ok(None);
        };
        let sweep = Sweep::of_layers(self.ranked_by(Arc::clone(space)), &ball.states_per_depth)?;
        let priced = sweep.priced(limits, &mut |_, rank, predecessors| {
            self.backward()
                .for_each(ball.states[rank as usize], |rule, _, before| {
                    let cost = self.backward().cost(rule).into();
                    predecessors.extend(ball.rank(before).map(|it| (it, cost)));
                });
            Ok(())
        });
        Ok(Some(priced?))
    }

    /// The most states that the memory of `settings` holds.
    fn fitting(&self, settings: &Settings) -> u64 {
        let for_costs = if self.has_costs() { BYTES_FOR_COSTS } else { 0 };
        settings.space_memory() / (size_of::<State<W>>() as u64 + BYTES_PER_STATE + for_costs)
    }

    fn explore(
        &self,
        most: u64,
        settings: &Settings,
        limits: &Limits,
    ) -> Result<Option<Ball<State<W>>>, Error> {
        let meter = Meter::new(&Limits::new(limits.time, None, None).or(limits.for_tables()));
        if self.goals().least() > most || most > FEW_STATES && has_more_states(self, most, &meter) {
            return Ok(None);
        }
        let mut next_report = STATES_PER_REPORT;
        let reverse = Reverse {
            goals: self.goals(),
            rules: self.backward(),
        };
        let (ball, end) = Ball::grow(&reverse, |ball, layer| {
            let states = ball.states.len() as u64;
            if states >= next_report
                && let Some(report) = &settings.progress
            {
                next_report = states + STATES_PER_REPORT;
                report(states);
            }
            if states > most {
                return Break(None);
            }
            if limits
                .expanded
                .is_some_and(|most| ball.expanded + layer.unwrap_or(0) > most)
            {
                return Break(Some(Limit::Expansion));
            }
            meter
                .check(0)
                .map_or_else(|limit| Break(Some(limit)), Continue)
        });
        match end {
            None => Ok(Some(ball)),
            Some(None) => Ok(None),
            Some(Some(limit)) => Err(ball.stopped(limit)),
        }
    }
}
