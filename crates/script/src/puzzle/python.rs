//! A puzzle that is a Python file. Its states stay in Python, and are known here by their numbers.
//!
//! Asking for one state's moves takes longer than computing them. So each request also names some
//! states that a search is likely to want next: the oldest that have not been expanded. Their moves
//! wait here, and neither they nor their failures count until a search asks.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use fewest_core::{Error, ErrorKind, quoted};
use fewest_harness::{Flag, Settings};
use rustc_hash::FxHashMap;

use super::source::Source;
use super::space::Found;
use super::state::{START, State};
use crate::python::{Process, pack, unpack};

const MOST_AHEAD: usize = 512;
/// At most one expansion in so many is in vain.
const WASTE: usize = 8;
const VIEWS_PER_REQUEST: u32 = 64;
const MOST_VIEWS: usize = 1 << 14;

/// Where a move leads, the label of its name, and its cost.
type Edge = (u32, u32, u32);

pub(crate) struct PythonPuzzle {
    pub(crate) process: Arc<Process>,
    pub(crate) path: String,
    name: String,
    version: String,
    start: State,
    starts_at_goal: bool,
    has_costs: bool,
    has_odd_cost: bool,
    /// What the process held before it had any states.
    base_bytes: u64,
    /// The most states that it has held.
    most_states: AtomicUsize,
    cache: Mutex<Cache>,
}

#[derive(Default)]
struct Cache {
    ahead: FxHashMap<u32, Vec<Edge>>,
    /// Each state before this one has been tried.
    next: u32,
    asked: usize,
    views: FxHashMap<u32, State>,
}

impl PythonPuzzle {
    pub(super) fn load(
        path: &Path,
        has_goal_test: bool,

        settings: &Settings,
    ) -> Result<Self, Error> {
        let unit_costs = settings.is_on(Flag::UNIT_COSTS.name)?;
        let shown = path.display().to_string();
        let unreadable = |cause| {
            ErrorKind::Io.error(format!("{shown}: cannot be read: {cause}; check the path"))
        };
        let mut text = std::fs::read(path).map_err(unreadable)?;
        let process = Arc::new(Process::start(&settings.limits, settings.space_memory())?);
        let flag = |is_on| &b"1"[..usize::from(is_on)];
        let fields = [shown.as_bytes(), flag(has_goal_test), flag(!unit_costs)];
        let facts = unpack(&process.call(&shown, "load_puzzle", &fields)?.concat());
        // Line ends make no other puzzle, and costs do.
        text.retain(|&it| it != b'\r');
        text.push(facts[0] as u8);
        Ok(Self {
            name: path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
            version: format!(
                "v{:08x}",
                crc32fast::hash(text.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&text))
            ),
            start: view(&process.call(&shown, "view", &[&pack([0])])?[0]),
            has_costs: facts[0] == 1,
            has_odd_cost: facts[1] == 1,
            starts_at_goal: facts[3] == 1,
            base_bytes: process.measure(),
            most_states: AtomicUsize::new(1),
            cache: Mutex::default(),
            path: shown,
            process,
        })
    }

    /// Calls a function of the bridge on some states.
    pub(crate) fn call(&self, name: &str, states: &[u32]) -> Result<Vec<Vec<u8>>, Error> {
        Ok(self
            .process
            .call(&self.path, name, &[&pack(states.iter().copied())])?)
    }

    /// Refuses states that a program could not be given.
    pub(super) fn check_writable(&self, states: &[u32]) -> Result<(), Error> {
        for some in states.chunks(4096) {
            if let Some(state) = self.call("unwritable", some)?.first() {
                return Err(ErrorKind::Setting.error(format!(
                    "{}: the state {} is no Python literal, so no program can read it; build states of numbers, strings, tuples and frozensets",
                    self.path,
                    String::from_utf8_lossy(state)
                )));
            }
        }
        Ok(())
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Puts the moves of `state`, and of some others, among those that wait.
    fn fetch(&self, found: &mut Found, cache: &mut Cache, state: u32) -> Result<(), Error> {
        let room = (cache.asked / WASTE).saturating_sub(cache.ahead.len());
        let is_open = |&it: &u32| it != state && !found.is_expanded(it);
        let others = (cache.next..u32::MAX)
            .filter(is_open)
            .take(room.min(MOST_AHEAD));
        let wanted: Vec<_> = std::iter::once(state).chain(others).collect();
        let reply = self.call("expand", &wanted)?;
        let [tried, ends, targets, labels, costs] = [0, 1, 2, 3, 4].map(|it| unpack(&reply[it]));
        if let [_, .., last] = wanted[..tried[0] as usize] {
            cache.next = last + 1;
        }
        for &is_goal in &reply[5] {
            found.add_unkept(is_goal == 1);
        }
        self.most_states.fetch_max(found.len(), Relaxed);
        // Python numbers the names in this order too.
        for name in String::from_utf8_lossy(&reply[6]).lines() {
            found.label(name);
        }
        let mut first = 0;
        for (&number, end) in wanted.iter().zip(ends) {
            let edge = |it: usize| (targets[it], labels[it], costs.get(it).copied().unwrap_or(1));
            let edges = (first..end as usize).map(edge).filter(|it| it.0 != number);
            cache.ahead.insert(number, edges.collect());
            first = end as usize;
        }
        Ok(())
    }
}

fn view(bytes: &[u8]) -> State {
    match bytes {
        [b'n', numbers @ ..] => State::Numbers(
            numbers
                .as_chunks()
                .0
                .iter()
                .copied()
                .map(i64::from_ne_bytes)
                .collect(),
        ),
        _ => State::Text(String::from_utf8_lossy(&bytes[1..]).into()),
    }
}

impl Source for PythonPuzzle {
    fn name(&self) -> &str {
        &self.name
    }

    fn version(&self) -> &str {
        &self.version
    }

    fn start(&self) -> &State {
        &self.start
    }

    fn has_costs(&self) -> bool {
        self.has_costs
    }

    /// Nothing bounds the time of a call, so the limits are looked at after each.
    fn branching(&self) -> usize {
        1 << 14
    }

    fn warning(&self) -> Option<String> {
        self.has_odd_cost.then(|| format!(
            "warning: {}: every move costs one, since cost has not three parameters; for costs write def cost(s, key, next), or else rename it",
            self.path
        ))
    }

    fn insert(&self, found: &mut Found, instance: &str) -> Result<u32, Error> {
        let told = match instance {
            START => vec![0, self.starts_at_goal.into()],
            _ => unpack(
                &self
                    .process
                    .call(&self.path, "parse", &[instance.as_bytes()])?
                    .concat(),
            ),
        };
        let [number, is_goal] = told[..] else {
            let (text, example) = (quoted(instance), self.describe(found, 0)?);
            return Err(ErrorKind::Input.error(format!(
                "{text} is no hashable Python literal; write {START}, which is {example}, or a state that is made of literals alone"
            )));
        };
        if number as usize == found.len() {
            found.add_unkept(is_goal == 1);
            self.most_states.fetch_max(found.len(), Relaxed);
        }
        Ok(number)
    }

    fn expand(&self, found: &mut Found, state: u32) -> Result<(), Error> {
        let cache = &mut *self.cache();
        cache.asked += 1;
        if !cache.ahead.contains_key(&state) {
            self.fetch(found, cache, state)?;
        }
        let edges = cache.ahead.remove(&state).unwrap_or_default();
        found.link(state, &edges, self.has_costs);
        Ok(())
    }

    fn read(&self, found: &Found, state: u32, read: &mut dyn FnMut(&State)) -> Result<(), Error> {
        let views = &mut self.cache().views;
        if !views.contains_key(&state) {
            if views.len() > MOST_VIEWS {
                views.clear();
            }
            let end = state
                .saturating_add(VIEWS_PER_REQUEST)
                .min(found.len() as u32);
            let wanted: Vec<_> = (state..end).collect();
            views.extend((state..).zip(self.call("view", &wanted)?.iter().map(|it| view(it))));
        }
        match (&views[&state], &self.start) {
            (State::Text(text), State::Numbers(_)) => {
                return Err(ErrorKind::Script.error(format!(
                    "{}: the state {text} is no flat tuple of integers, as the start is, so an expression cannot read it; use a Python function",
                    self.path
                )));
            }
            (State::Numbers(_), State::Text(_)) => {
                read(&State::Text(self.describe(found, state)?.into()));
            }
            (state, _) => read(state),
        }
        Ok(())
    }

    fn describe(&self, _: &Found, state: u32) -> Result<String, Error> {
        Ok(String::from_utf8_lossy(&self.call("describe", &[state])?[0]).into_owned())
    }

    /// Python seldom gives memory back, but it uses that of forgotten states again.
    fn held_bytes(&self, states: usize) -> u64 {
        let grown = self.process.peak_bytes().saturating_sub(self.base_bytes);
        let share = states as f64 / self.most_states.load(Relaxed) as f64;
        self.base_bytes + (grown as f64 * share) as u64
    }

    fn forget(&self, states: usize) -> Result<(), Error> {
        *self.cache() = Cache::default();
        self.call("forget", &[states as u32]).map(drop)
    }
}
