//! A Python function as a heuristic or a rule, on any puzzle.
//!
//! Results are remembered, and a rule is asked about the states around the one that is wanted too,
//! because a request takes longer than most functions do.

use std::any::Any;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use fewest_core::{Error, ErrorKind, Instant, Limit, Limits, Puzzle};
use fewest_harness::{Family, Value, Variable};
use rustc_hash::FxHashMap;

use super::process::{Process, pack, unpack};
use crate::ScriptPuzzle;
use crate::puzzle::PythonPuzzle;
use fewest_harness::user::{Failure, FailureKind};

const STATES_PER_REQUEST: usize = 4096;
/// After a check of so many states, a function of a folder ends its process.
const WORTH_A_RESTART: usize = 10_000;
/// The states whose moves a rule is asked about at once.
const NEIGHBOURHOOD: usize = 48;
/// Every screen of the typist fits, in about 100 MB. A full memo starts afresh.
const MOST_REMEMBERED: usize = 7 << 20;
/// How many goals, or sizes, are remembered at a time.
const MOST_MEMOS: usize = 8;
/// What a search gets past the time limit, to stop of itself with its bound.
const OVERTIME: Duration = Duration::from_secs(1);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Where a function is, and how it is to be run.
#[derive(Clone)]
pub(crate) struct PythonFile {
    /// The file.
    pub(crate) path: String,
    /// The function.
    pub(crate) name: String,
    /// Whether it is one of many. It then runs apart from a Python puzzle, which must outlive it.
    pub(crate) is_graded: bool,
    /// The user's.
    pub(crate) limits: Limits,
}

/// All of a function that does not depend on the puzzle's type.
struct Callee {
    file: PythonFile,
    puzzle: Option<Arc<PythonPuzzle>>,
    running: Mutex<Option<Running>>,
    failure: OnceLock<Failure>,
    has_forbidden: AtomicBool,
}

struct Running {
    process: Arc<Process>,
    /// The function's, in that process.
    number: u32,
    needs_goal: bool,
}

/// The states of one request.
enum States {
    /// Those of a Python puzzle.
    Numbered(Vec<u32>),
    /// The items of a pickled list.
    Pickled(Vec<u8>),
}

impl Callee {
    fn load(&self) -> Result<Running, Failure> {
        let PythonFile {
            path,
            name,
            is_graded,
            limits,
        } = &self.file;
        if !Path::new(path).is_file() {
            return Err(FailureKind::NotRun.with(
                ErrorKind::Io,
                format!("{path}: there is no such file; check the path"),
            ));
        }
        let process = match &self.puzzle {
            Some(puzzle) if !is_graded => Arc::clone(&puzzle.process),
            _ => Arc::new(Process::start(
                limits,
                limits.memory.unwrap_or(Limits::DEFAULT_MEMORY),
            )?),
        };
        let remedy = if *is_graded {
            "define it".to_owned()
        } else {
            format!("define it, or name another, as in {path}:NAME")
        };
        let puzzle = self.puzzle.as_ref().map_or("", |it| &it.path);
        let told = process.call(
            path,
            "load_part",
            &[path, name, &remedy, puzzle].map(str::as_bytes),
        )?;
        let told = unpack(&told[0]);
        Ok(Running {
            process,
            number: told[0],
            needs_goal: told[1] == 1,
        })
    }

    /// Runs `work` on the process, unless the function has failed. It starts one if there is none.
    fn with<T>(&self, work: impl FnOnce(&Running) -> Result<T, Failure>) -> Option<T> {
        let mut running = lock(&self.running);
        if self.failure.get().is_some() {
            return None;
        }
        let loaded = running.take().map_or_else(|| self.load(), Ok);
        let result = loaded.and_then(|it| work(&it).inspect(|_| *running = Some(it)));
        result.map_err(|it| self.failure.get_or_init(|| it)).ok()
    }

    /// Ends work that is well past the time limit. A search looks at the clock only every few
    /// hundred states, which with a slow function is too seldom.
    fn check_time(&self, began: Instant) {
        let PythonFile {
            path, name, limits, ..
        } = &self.file;
        if limits
            .time
            .is_some_and(|it| began.elapsed() > it.saturating_add(OVERTIME))
        {
            let error = Limit::Time
                .error(format_args!("the function {name}"))
                .within(path);
            self.with(|_| {
                Err::<(), _>(Failure {
                    kind: FailureKind::Hung,
                    error,
                })
            });
        }
    }

    /// At least one value. A rule has a name for each pair of states, and an estimate has none.
    fn call(
        &self,
        states: States,
        has_goal: bool,
        names: &[String],
        needed: usize,
    ) -> Option<Vec<u32>> {
        self.with(|running| {
            let PythonFile { path, name, is_graded, .. } = &self.file;
            if running.needs_goal && !has_goal && names.is_empty() {
                let message = format!("{path}: {name} takes a goal, and this puzzle names no single one; give `goal`, or write def {name}(state)");
                return Err(FailureKind::Crashed.with(ErrorKind::Script, message));
            }
            let (are_there, data) = match (states, &self.puzzle) {
                (States::Numbered(numbers), Some(puzzle)) if *is_graded => {
                    let pickled = puzzle.call("export", &numbers);
                    (false, pickled.map_err(|error| Failure { kind: FailureKind::NotRun, error })?.concat())
                }
                (States::Numbered(numbers), _) => (true, pack(numbers)),
                (States::Pickled(items), _) => (false, [b"\x80\x02](", &items[..], b"e."].concat()),
            };
            let settings = pack([running.number, are_there.into(), has_goal.into(), needed as u32]);
            let reply = running.process.call(path, "call", &[&settings, &data, names.join("\n").as_bytes()])?;
            Ok(unpack(&reply[0]))
        })
    }
}

/// Appends a value in protocol 2 of Python's pickle, which decodes faster than any text.
fn pickle_number(number: i64, out: &mut Vec<u8>) {
    if let Ok(byte) = u8::try_from(number) {
        out.extend([b'K', byte]);
    } else {
        out.extend([0x8a, 8]);
        out.extend(number.to_le_bytes());
    }
}

fn pickle<P: Puzzle>(value: &Value<P>, problem: &P, state: P::State, out: &mut Vec<u8>) {
    match value {
        Value::Number(number) => pickle_number(number(problem, state), out),
        Value::Array(length, item) => {
            out.push(b'(');
            for index in 0..length(problem, state) {
                pickle_number(item(problem, state, index), out);
            }
            out.push(b't');
        }
        Value::Text(text) => {
            let text = text(problem, state);
            out.push(b'X');
            out.extend((text.len() as u32).to_le_bytes());
            out.extend(text.bytes());
        }
        _ => out.push(b'N'),
    }
}

/// A heuristic or a rule in Python. Clones share its process and its [`failure`](Self::failure).
#[derive(Clone)]
pub(crate) struct Function<P: Puzzle>(Arc<Shared<P>>);

struct Shared<P: Puzzle> {
    callee: Callee,
    /// The variable that is the state, and the one that goes beside it: the typist's cursor.
    state: (Value<P>, Option<Value<P>>),
    /// The variable that is the goal.
    goal: Option<Value<P>>,
    /// Without one, the goal of a file that has just one.
    lone_goal: Option<P::State>,
    memos: Mutex<Vec<(String, SharedMemo<P>)>>,
}

/// What one search, or one check, has of a function.
pub(crate) struct Memory<P: Puzzle> {
    memo: SharedMemo<P>,
    began: Instant,
}

type SharedMemo<P> = Arc<Mutex<Memo<P>>>;

struct Memo<P: Puzzle> {
    /// An estimate, or for a rule a place in `forbidden`.
    values: FxHashMap<P::State, u32>,
    /// Lists of moves, each ended by `None`.
    forbidden: Vec<Option<P::Move>>,
    /// How often the puzzle had forgotten states, whose numbers then stand for others.
    era: u64,
}

fn script<P: Puzzle>(problem: &P) -> Option<&ScriptPuzzle> {
    (problem as &dyn Any).downcast_ref()
}

impl<P: Puzzle> Memo<P> {
    fn refresh(&mut self, problem: &P) {
        let era = script(problem).map_or(0, ScriptPuzzle::era);
        if era != self.era || self.values.len() + NEIGHBOURHOOD > MOST_REMEMBERED {
            self.values.clear();
            self.forbidden.clear();
            self.era = era;
        }
    }
}

impl<P: Puzzle> Function<P> {
    /// A graded function is loaded when it is first called, and any other now.
    pub(crate) fn new<F: Family<Puzzle = P>>(
        file: PythonFile,
        family: &F,
        mut variables: Vec<Variable<P>>,
    ) -> Self {
        let problem = family.problem();
        let mut take = |is_it: &dyn Fn(&Variable<P>) -> bool| {
            Some(variables.remove(variables.iter().position(is_it)?).value)
        };
        let whole = take(&|it| matches!(it.value, Value::Array(..) | Value::Text(_)));
        let cursor = take(&|it| P::NAME == "typist" && it.name == "cursor");
        let goal = take(&|it| ["goal", "target"].contains(&it.name));
        let lone_goal = match script(&problem) {
            None if goal.is_none() => family.parse(&problem.goal()).ok().map(|it| it.start),
            _ => None,
        };
        let callee = Callee {
            file,
            puzzle: script(&problem).and_then(ScriptPuzzle::python),
            running: Mutex::new(None),
            failure: OnceLock::new(),
            has_forbidden: AtomicBool::new(false),
        };
        if !callee.file.is_graded {
            callee.with(|_| Ok(()));
        }
        Self(Arc::new(Shared {
            callee,
            state: (whole.unwrap_or(Value::Text(P::state_line)), cursor),
            goal,
            lone_goal: lone_goal.filter(|&it| problem.is_goal(it)),
            memos: Mutex::default(),
        }))
    }

    /// Its first failure. It is not called again after that.
    pub(crate) fn failure(&self) -> Option<&Failure> {
        self.0.callee.failure.get()
    }

    pub(crate) fn has_forbidden(&self) -> bool {
        self.0.callee.has_forbidden.load(Relaxed)
    }

    /// The estimate of each state. The time limit is for them all.
    ///
    /// The failure of a function that is one of many is no error here. It gets a verdict of its own,
    /// and the check goes on with estimates that mean nothing.
    pub(crate) fn estimates(&self, problem: &P, states: &[P::State]) -> Result<Vec<u32>, Error> {
        let (callee, mut estimates) = (&self.0.callee, Vec::with_capacity(states.len()));
        callee.with(|_| Ok(()));
        let began = Instant::now();
        while estimates.len() < states.len() && self.failure().is_none() {
            let rest = &states[estimates.len()..];
            callee.check_time(began);
            estimates.extend(
                self.ask(problem, &rest[..rest.len().min(STATES_PER_REQUEST)])
                    .unwrap_or_default(),
            );
        }
        if !callee.file.is_graded {
            return self
                .failure()
                .map_or(Ok(estimates), |it| Err(it.error.clone()));
        }
        // A folder may hold many files, so each process ends here. With few states there may be
        // thousands of targets, and starting Python again for each would be most of the work.
        if states.len() >= WORTH_A_RESTART {
            *lock(&callee.running) = None;
        }
        Ok(if self.failure().is_some() {
            vec![0; states.len()]
        } else {
            estimates
        })
    }

    fn states(&self, problem: &P, states: &[P::State]) -> States {
        if self.0.callee.puzzle.is_some() {
            let number = |it| (it as &dyn Any).downcast_ref().copied();
            return States::Numbered(states.iter().filter_map(number).collect());
        }
        let ((whole, beside), mut out) = (&self.0.state, Vec::new());
        for &state in states {
            pickle(whole, problem, state, &mut out);
            if let Some(beside) = beside {
                pickle(beside, problem, state, &mut out);
                out.push(0x86);
            }
        }
        States::Pickled(out)
    }

    /// The estimates of the first few.
    fn ask(&self, problem: &P, states: &[P::State]) -> Option<Vec<u32>> {
        let own_goal =
            script(problem).and_then(|it| (&it.goal as &dyn Any).downcast_ref().copied());
        let goal = own_goal.unwrap_or(self.0.lone_goal);
        let mut all = self.states(problem, &[goal.as_slice(), states].concat());
        if let (Some(goal), States::Pickled(items)) = (&self.0.goal, &mut all) {
            let mut first = Vec::new();
            pickle(goal, problem, states[0], &mut first);
            items.splice(..0, first);
        }
        self.0.callee.call(
            all,
            goal.is_some() || self.0.goal.is_some(),
            &[],
            states.len(),
        )
    }

    /// What it has said of such problems. A rule does not see the goal.
    pub(crate) fn memory(&self, problem: &P, is_rule: bool) -> Memory<P> {
        let key = format!(
            "{} {:?}",
            problem.variant(),
            (!is_rule).then(|| problem.goal())
        );
        let mut memos = lock(&self.0.memos);
        if let Some((_, memo)) = memos.iter().find(|it| it.0 == key) {
            return Memory {
                memo: Arc::clone(memo),
                began: Instant::now(),
            };
        }
        let memo = Arc::new(Mutex::new(Memo {
            values: FxHashMap::default(),
            forbidden: Vec::new(),
            era: 0,
        }));
        memos.truncate(MOST_MEMOS - 1);
        memos.insert(0, (key, Arc::clone(&memo)));
        Memory {
            memo,
            began: Instant::now(),
        }
    }

    /// There is none after a failure.
    #[inline(never)]
    pub(crate) fn estimate(&self, memory: &Memory<P>, problem: &P, state: P::State) -> Option<u32> {
        let mut memo = lock(&memory.memo);
        memo.refresh(problem);
        if let Some(&known) = memo.values.get(&state) {
            return Some(known);
        }
        self.0.callee.check_time(memory.began);
        let estimate = self.ask(problem, &[state])?[0];
        memo.values.insert(state, estimate);
        Some(estimate)
    }

    /// After a failure it allows nothing.
    #[inline(never)]
    pub(crate) fn allows(
        &self,
        memory: &Memory<P>,
        problem: &P,
        state: P::State,
        mv: P::Move,
    ) -> bool {
        let mut memo = lock(&memory.memo);
        memo.refresh(problem);
        if !memo.values.contains_key(&state) {
            self.0.callee.check_time(memory.began);
            self.learn(&mut memo, problem, state);
        }
        let place = memo.values.get(&state).filter(|_| self.failure().is_none());
        let is_allowed = place.is_some_and(|&place| {
            !memo.forbidden[place as usize..]
                .iter()
                .map_while(|it| *it)
                .any(|it| it == mv)
        });
        if !is_allowed {
            self.0.callee.has_forbidden.store(true, Relaxed);
        }
        is_allowed
    }

    /// Asks about each move of `state`, and of some states near it.
    #[cold]
    fn learn(&self, memo: &mut Memo<P>, problem: &P, state: P::State) -> Option<()> {
        let (mut near, mut ends, mut moves, mut pairs) =
            (vec![state], Vec::new(), Vec::new(), Vec::new());
        while let Some(&from) = near.get(ends.len()) {
            problem.for_each_move(from, |mv, next| {
                if next == from {
                    return;
                }
                moves.push(mv);
                pairs.extend([from, next]);
                // Looking ahead must not make a puzzle's own code run.
                let is_free = script(problem).is_none_or(|it| it.is_expanded(&next));
                if near.len() < NEIGHBOURHOOD
                    && is_free
                    && !near.contains(&next)
                    && !memo.values.contains_key(&next)
                {
                    near.push(next);
                }
            });
            ends.push(moves.len());
        }
        let (names, mut values): (Vec<_>, _) =
            (moves.iter().map(ToString::to_string).collect(), Vec::new());
        while values.len() < ends[0] {
            let done = values.len();
            let states = self.states(problem, &pairs[2 * done..]);
            values.extend(
                self.0
                    .callee
                    .call(states, false, &names[done..], ends[0] - done)?,
            );
        }
        let mut first = 0;
        for (state, end) in near
            .into_iter()
            .zip(ends)
            .take_while(|it| it.1 <= values.len())
        {
            let place = memo.forbidden.len();
            memo.forbidden.extend(
                (first..end)
                    .filter(|&it| values[it] == 1)
                    .map(|it| Some(moves[it])),
            );
            // The states with nothing forbidden share the end of the list before.
            if place == 0 || place < memo.forbidden.len() {
                memo.forbidden.push(None);
            }
            memo.values
                .insert(state, place.min(memo.forbidden.len() - 1) as u32);
            first = end;
        }
        Some(())
    }
}
