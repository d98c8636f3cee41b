//! What has been explored of a script's puzzle. All searches share it, so the script runs once per state.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use fewest_core::{Error, ErrorKind, Limit, Limits, Meter};
use fewest_harness::Settings;
use fewest_harness::units::{bytes, count};
use fewest_verify::Graph;
use rustc_hash::FxHashMap;

use super::name::MoveName;
use super::source::Source;
use super::state::State;

/// The number of the state that `start()` gives.
pub(super) const START: u32 = 0;

/// An edge takes 8 bytes, so below this the graph's numbers fit in 32 bits.
const MAX_MEMORY: u64 = 16 << 30;
/// One call of a user's code may take as long as this many successors of a compiled puzzle.
pub(super) const BRANCHING: usize = 1024;
const EXPANSIONS_PER_REPORT: u64 = 4096;
/// About what a name takes in the tables that hold it, besides its text.
const NAME_BYTES: u64 = 80;

pub(super) struct Space {
    pub(super) source: Arc<dyn Source>,
    found: RwLock<Found>,
    failure: OnceLock<Error>,
    /// Set once all that can be reached from the start has been expanded.
    exhausted: OnceLock<()>,
    /// Whether the script's `is_goal` is in use.
    has_goal_test: bool,
    memory: u64,
    /// The user's own.
    pub(super) limits: Limits,
    progress: Option<Arc<dyn Fn(u64) + Send + Sync>>,
    /// Each search shares it. Whoever holds it alone may forget states.
    turns: RwLock<()>,
    /// How many searches have begun since the graph last held only what must be kept.
    searches: AtomicU64,
}

#[derive(Default)]
pub(super) struct Found {
    /// An edge's label is a place in `names`.
    pub(super) graph: Graph<State, u32>,
    /// By edge. There are none if every move costs one.
    costs: Vec<u32>,
    pub(super) names: Vec<MoveName>,
    /// Whether some move has led from a state of the start's length to one of another.
    pub(super) lengths_vary: bool,
    labels: FxHashMap<&'static str, u32>,
    /// By state, what `is_goal` says.
    goals: Vec<bool>,
    heap_bytes: u64,
    expansions: u64,
    /// The first so many states and edges must be kept: an instance or a rank stands for one of them.
    kept: (usize, usize),
}

impl Found {
    fn bytes(&self) -> u64 {
        self.graph.bytes() + size_of_val(&*self.costs) as u64 + self.heap_bytes
    }

    fn keep_all(&mut self) {
        self.kept = (self.goals.len(), self.graph.edge_count());
    }

    fn forget_the_rest(&mut self) {
        let (states, edges) = self.kept;
        let forgotten = self.graph.states()[states..].iter();
        self.heap_bytes -= forgotten.map(|it| it.heap_bytes() + 1).sum::<u64>();
        self.graph.truncate(states, edges);
        self.goals.truncate(states);
        self.costs.truncate(edges);
    }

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
        source: Arc<dyn Source>,
        has_goal_test: bool,
        settings: &Settings,
    ) -> Result<Self, Error> {
        let space = Self {
            source,
            found: RwLock::default(),
            failure: OnceLock::new(),
            exhausted: OnceLock::new(),
            has_goal_test,
            memory: settings.space_memory().min(MAX_MEMORY),
            limits: settings.limits,
            turns: RwLock::default(),
            searches: AtomicU64::new(0),
            progress: settings.progress.clone(),
        };
        space.insert(space.source.start().clone())?;
        Ok(space)
    }

    /// Hold this only briefly, and call nothing of a search or of the space meanwhile.
    pub(super) fn found(&self) -> RwLockReadGuard<'_, Found> {
        self.found.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn found_mut(&self) -> RwLockWriteGuard<'_, Found> {
        self.found.write().unwrap_or_else(PoisonError::into_inner)
    }

    /// What counts against a search's memory. The limit that a user gives is for the two together,
    /// and the default one is for each.
    pub(super) fn held_bytes(&self) -> u64 {
        match self.found().bytes() {
            bytes if bytes > self.memory => u64::MAX,
            bytes if self.limits.memory.is_some() => bytes,
            _ => 0,
        }
    }

    /// Runs `search`, which tells whether it ran out of memory. What it explored is then forgotten,
    /// and if other searches had taken some of the room, it gets a second try.
    pub(super) fn with_room(&self, mut search: impl FnMut() -> bool) {
        let shared = self.turns.read().unwrap_or_else(PoisonError::into_inner);
        self.searches.fetch_add(1, Relaxed);
        if !search() {
            return;
        }
        drop(shared);
        let _alone = self.turns.write().unwrap_or_else(PoisonError::into_inner);
        self.found_mut().forget_the_rest();
        if self.searches.swap(0, Relaxed) != 1 && search() {
            self.found_mut().forget_the_rest();
        }
    }

    /// The number of a state that a user has typed. One that `is_goal` fails on is left out, so
    /// that the next can still be solved.
    pub(super) fn insert(&self, state: State) -> Result<u32, Error> {
        let is_goal = self.has_goal_test && self.source.is_goal(&state)?;
        let mut found = self.found_mut();
        if found.graph.number(&state).is_none() {
            found.goals.push(is_goal);
            found.heap_bytes += state.heap_bytes() + 1;
        }
        let number = found.graph.insert(state);
        if number as usize >= found.kept.0 {
            found.keep_all();
        }
        Ok(number)
    }

    pub(super) fn is_goal(&self, state: u32) -> bool {
        self.found().goals[state as usize]
    }

    /// The moves that change a state, where each leads, and its cost.
    ///
    /// # Errors
    ///
    /// If the state is new, and the space is full or the script has failed.
    pub(super) fn edges(&self, state: u32) -> Result<Vec<(MoveName, u32, u32)>, Limit> {
        let known = |found: &Found| {
            let named = |((next, label), edge): ((u32, u32), usize)| {
                (
                    found.names[label as usize],
                    next,
                    found.costs.get(edge).copied().unwrap_or(1),
                )
            };
            let edges = || {
                found
                    .graph
                    .edges(state)
                    .zip(found.graph.span(state))
                    .map(named)
                    .collect()
            };
            found.graph.is_expanded(state).then(edges)
        };
        if let Some(edges) = known(&self.found()) {
            return Ok(edges);
        }
        let mut found = self.found_mut();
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
        // A search stops itself first, while it has missed no move, and so has proved a bound.
        if found.bytes() > self.memory + self.memory / 8 {
            return Err(Limit::Memory);
        }
        let state = found.graph.state(number).clone();
        let successors = self
            .source
            .successors(&state, &mut |name| found.label(name));
        let successors = self.or_fail(successors).ok_or(Limit::Expansion)?;
        if state.len() == self.source.start().len() {
            found.lengths_vary |= successors.iter().any(|it| it.0.len() != state.len());
        }
        if self.source.has_costs() {
            found.costs.extend(successors.iter().map(|it| it.2));
        }
        found.graph.expand(
            number,
            successors.into_iter().map(|(next, label, _)| (next, label)),
        );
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
            let is_goal = is_asked && self.or_fail(self.source.is_goal(state)) == Some(true);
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
    pub(super) fn reach(&self, root: u32, most: usize, limits: &Limits) -> Result<Ranking, Error> {
        let mut ranking = Ranking::default();
        ranking.add(root);
        let (mut meter, mut expanded) = (Meter::new(limits), 0);
        meter.pace(BRANCHING);
        while expanded < ranking.states.len() && ranking.states.len() <= most {
            let held = || {
                self.held_bytes()
                    .saturating_add(8 * ranking.states.len() as u64)
            };
            let edges = meter
                .expand(held)
                .and_then(|()| self.edges(ranking.states[expanded]));
            let edges = edges.map_err(|limit| self.stopped(limit, ranking.states.len()))?;
            for (_, next, _) in edges {
                ranking.add(next);
            }
            expanded += 1;
        }
        if root == START && expanded == ranking.states.len() {
            self.exhausted.get_or_init(|| ());
        }
        if expanded == ranking.states.len() {
            self.found_mut().keep_all();
        }
        ranking.expanded = expanded;
        self.status().map(|()| ranking)
    }

    /// After the whole space has proved too large: the first states that the start leads to, and how
    /// many of those are expanded. They are at most so many, and leave most of the memory to searches.
    pub(super) fn beginning(
        &self,
        most: usize,
        limits: &Limits,
    ) -> Result<(Vec<u32>, usize), Error> {
        let _alone = self.turns.write().unwrap_or_else(PoisonError::into_inner);
        let most = most.min(self.found().goals.len() / 4);
        self.found_mut().forget_the_rest();
        let ranking = self.reach(START, most, limits)?;
        self.found_mut().keep_all();
        Ok((ranking.states, ranking.expanded))
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.exhausted.get().is_some()
    }

    fn stopped(&self, limit: Limit, states: usize) -> Error {
        if let Err(failure) = self.status() {
            return failure;
        }
        let name = self.source.name();
        let (states, memory) = (count(states as u64), bytes(self.memory));
        if limit != Limit::Memory {
            return limit.error(format_args!(
                "the exploring of {name} after {states} states"
            ));
        }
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
    /// The first so many have all their successors here.
    expanded: usize,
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
