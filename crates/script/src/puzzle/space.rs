//! What has been explored of a script's puzzle. All searches share it, so the script runs once per state.

use std::sync::{Arc, OnceLock, PoisonError, RwLock, RwLockReadGuard};

use fewest_core::{Error, ErrorKind, Limit};
use fewest_harness::Settings;
use fewest_harness::units::{bytes, count};
use fewest_verify::Graph;
use rustc_hash::FxHashMap;

use super::name::MoveName;
use super::program::Program;
use super::state::State;

/// The number of the state that `start()` gives.
pub(super) const START: u32 = 0;
/// Without some limit, sweeping an endless space would take all the memory there is.
const DEFAULT_MEMORY: u64 = 1 << 30;
/// An edge takes 8 bytes, so below this the graph's numbers fit in 32 bits.
const MAX_MEMORY: u64 = 16 << 30;
const EXPANSIONS_PER_REPORT: u64 = 4096;
/// About what a name takes in the tables that hold it, besides its text.
const NAME_BYTES: u64 = 80;

pub(super) struct Space {
    pub(super) program: Program,
    found: RwLock<Found>,
    failure: OnceLock<Error>,
    /// Set once all that can be reached from the start has been expanded.
    exhausted: OnceLock<()>,
    /// Whether the script's `is_goal` is in use.
    has_goal_test: bool,
    memory: u64,
    progress: Option<Arc<dyn Fn(u64) + Send + Sync>>,
}

#[derive(Default)]
pub(super) struct Found {
    /// An edge's label is a place in `names`.
    pub(super) graph: Graph<State, u32>,
    pub(super) names: Vec<MoveName>,
    /// Whether some move has led from a state of the start's length to one of another.
    pub(super) lengths_vary: bool,
    labels: FxHashMap<&'static str, u32>,
    /// By state, what `is_goal` says.
    goals: Vec<bool>,
    heap_bytes: u64,
    expansions: u64,
}

impl Found {
    fn label(&mut self, name: &str) -> u32 {
        if let Some(&label) = self.labels.get(name) {
            return label;
        }
        let (name, label) = (MoveName::new(name), self.names.len() as u32);
        self.names.push(name);
        self.labels.insert(name.0, label);
        self.heap_bytes += NAME_BYTES + name.0.len() as u64;
        label
    }
}

impl Space {
    pub(super) fn new(
        program: Program,
        has_goal_test: bool,
        settings: &Settings,
    ) -> Result<Self, Error> {
        let space = Self {
            program,
            found: RwLock::default(),
            failure: OnceLock::new(),
            exhausted: OnceLock::new(),
            has_goal_test,
            memory: settings.memory.unwrap_or(DEFAULT_MEMORY).min(MAX_MEMORY),
            progress: settings.progress.clone(),
        };
        space.insert(space.program.start.clone())?;
        Ok(space)
    }

    /// Hold this only briefly, and call nothing of a search or of the space meanwhile.
    pub(super) fn found(&self) -> RwLockReadGuard<'_, Found> {
        self.found.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// The number of a state that a user has typed. One that `is_goal` fails on is left out, so
    /// that the next can still be solved.
    pub(super) fn insert(&self, state: State) -> Result<u32, Error> {
        let is_goal = self.has_goal_test && self.program.is_goal(&state)?;
        let mut found = self.found.write().unwrap_or_else(PoisonError::into_inner);
        if found.graph.number(&state).is_none() {
            found.goals.push(is_goal);
            found.heap_bytes += state.heap_bytes() + 1;
        }
        Ok(found.graph.insert(state))
    }

    pub(super) fn is_goal(&self, state: u32) -> bool {
        self.found().goals[state as usize]
    }

    /// The moves that change a state, and where each leads.
    ///
    /// # Errors
    ///
    /// If the state is new, and the space is full or the script has failed.
    pub(super) fn edges(&self, state: u32) -> Result<Vec<(MoveName, u32)>, Limit> {
        let known = |found: &Found| {
            let named = |(next, label)| (found.names[label as usize], next);
            let edges = || found.graph.edges(state).map(named).collect();
            found.graph.is_expanded(state).then(edges)
        };
        if let Some(edges) = known(&self.found()) {
            return Ok(edges);
        }
        let mut found = self.found.write().unwrap_or_else(PoisonError::into_inner);
        // Another thread may have had the lock first.
        if !found.graph.is_expanded(state) {
            self.expand(&mut found, state)?;
        }
        Ok(known(&found).unwrap_or_default())
    }

    fn expand(&self, found: &mut Found, number: u32) -> Result<(), Limit> {
        if self.has_failed() {
            return Err(Limit::Expansion);
        }
        if found.graph.bytes() + found.heap_bytes > self.memory {
            return Err(Limit::Memory);
        }
        let state = found.graph.state(number).clone();
        let successors = self.program.successors(&state, |name| found.label(name));
        let successors = self.or_fail(successors).ok_or(Limit::Expansion)?;
        if state.len() == self.program.start.len() {
            found.lengths_vary |= successors.iter().any(|it| it.0.len() != state.len());
        }
        found.graph.expand(number, successors);
        self.note_new_states(found);
        found.expansions += 1;
        if let Some(progress) = &self.progress
            && found.expansions.is_multiple_of(EXPANSIONS_PER_REPORT)
        {
            progress(found.goals.len() as u64);
        }
        Ok(())
    }

    fn note_new_states(&self, found: &mut Found) {
        for state in &found.graph.states()[found.goals.len()..] {
            let is_asked = self.has_goal_test && !self.has_failed();
            let is_goal = is_asked && self.or_fail(self.program.is_goal(state)) == Some(true);
            found.goals.push(is_goal);
            found.heap_bytes += state.heap_bytes() + 1;
        }
    }

    fn or_fail<T>(&self, result: Result<T, Error>) -> Option<T> {
        result
            .map_err(|error| self.failure.get_or_init(|| error))
            .ok()
    }

    pub(super) fn has_failed(&self) -> bool {
        self.failure.get().is_some()
    }

    /// The script's first failure.
    pub(super) fn status(&self) -> Result<(), Error> {
        self.failure.get().cloned().map_or(Ok(()), Err)
    }

    /// The states that can be reached from `root`, nearest first. It stops once it has over `most`.
    pub(super) fn reach(&self, root: u32, most: usize) -> Result<Ranking, Error> {
        let mut ranking = Ranking::default();
        ranking.add(root);
        let mut expanded = 0;
        while expanded < ranking.states.len() && ranking.states.len() <= most {
            let Ok(edges) = self.edges(ranking.states[expanded]) else {
                self.status()?;
                return Err(self.too_large(ranking.states.len()));
            };
            for (_, next) in edges {
                ranking.add(next);
            }
            expanded += 1;
        }
        if root == START && expanded == ranking.states.len() {
            self.exhausted.get_or_init(|| ());
        }
        self.status().map(|()| ranking)
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.exhausted.get().is_some()
    }

    fn too_large(&self, states: usize) -> Error {
        let name = &self.program.name;
        let (states, memory) = (count(states as u64), bytes(self.memory));
        ErrorKind::TooLarge.error(format!(
            "{name}: the space passes {memory} after {states} states, and may be endless; \
             bound the moves, or raise `memory-limit`"
        ))
    }
}

/// Ranks for the states that one state leads to. Unlike their numbers, these do not depend on what
/// was searched before.
#[derive(Default)]
pub(super) struct Ranking {
    /// By rank, the state's number.
    pub(super) states: Vec<u32>,
    /// By number, the state's rank.
    ranks: Vec<u32>,
}

impl Ranking {
    const UNRANKED: u32 = u32::MAX;

    fn add(&mut self, state: u32) {
        if self.rank(state).is_none() {
            let length = self.ranks.len().max(state as usize + 1);
            self.ranks.resize(length, Self::UNRANKED);
            self.ranks[state as usize] = self.states.len() as u32;
            self.states.push(state);
        }
    }

    pub(super) fn rank(&self, state: u32) -> Option<u32> {
        let rank = self.ranks.get(state as usize).copied();
        rank.filter(|&it| it != Self::UNRANKED)
    }
}
