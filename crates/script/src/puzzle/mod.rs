//! A puzzle that is written as a script.

mod backward;
mod calls;
mod catalog;
mod name;
mod problem;
mod program;
mod python;
mod source;
mod space;
mod state;

use std::sync::Arc;
use std::time::Duration;

use fewest_core::{Enumerable, Error, ErrorKind, Limits, Problem, Ranked, quoted};
use fewest_harness::{
    Catalog, Family, Flag, Instance, Random, Reach, Scope, Settings, Subject, Suite, Swept,
    Targets, Value, Variable,
};
use fewest_naive::{Extent, Region, Sweep};

pub use name::MoveName;
use problem::IS_GOAL;
pub use problem::ScriptPuzzle;
pub(crate) use program::Program;
pub(crate) use python::PythonPuzzle;
use source::Source;
use space::{START, Space};
use state::State;

/// The puzzle in a file that defines `start()`, `moves(s)` and `is_goal(s)` in rhai.
///
/// A state is an array of integers, or a string. `moves` maps the name of each possible move to
/// the next state, and `cost(s, key, next)`, if there is one, gives its cost. The space is held to [`Settings::memory`], or else to 1 GiB.
///
/// A file whose name ends in `.py` defines the same in Python, where a state is any hashable value.
pub struct Script {
    space: Arc<Space>,
    goal: Option<u32>,
}

impl Script {
    fn number(&self, text: &str) -> Result<u32, Error> {
        self.space.insert(text)
    }
}

impl Family for Script {
    type Puzzle = ScriptPuzzle;

    const ABOUT: &str = "a puzzle of your own: start(), moves(s) and is_goal(s) in rhai";
    const EXTENSION: Option<&str> = Some("rhai");
    const FLAGS: &[Flag] = &[
        Flag::new(
            "goal",
            "GOAL",
            "A script: the state to reach [default: any for which is_goal is true]",
        ),
        Flag::UNIT_COSTS,
    ];

    fn new(settings: &Settings) -> Result<Self, Error> {
        let no_file = || ErrorKind::Setting.error("name the script's file, as in jugs.rhai");
        let path = settings.file.as_deref().ok_or_else(no_file)?;
        let goal = settings.get::<String>("goal")?.filter(|it| it != IS_GOAL);
        let is_python = path
            .extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("py"));
        let source: Arc<dyn Source> = if is_python {
            Arc::new(PythonPuzzle::load(path, goal.is_none(), settings)?)
        } else {
            Arc::new(Program::load(path, goal.is_none(), settings)?)
        };
        let mut script = Self {
            space: Arc::new(Space::new(source, settings)?),
            goal: None,
        };
        let goal = goal.map(|text| script.number(&text)).transpose();
        script.goal = goal.map_err(|cause| ErrorKind::Setting.error(cause).within("`goal`"))?;
        Ok(script)
    }

    fn warnings(&self) -> Vec<String> {
        self.space
            .source
            .about()
            .warning
            .clone()
            .into_iter()
            .collect()
    }

    fn problem(&self) -> ScriptPuzzle {
        ScriptPuzzle::new(&self.space, self.goal)
    }

    fn parse(&self, text: &str) -> Result<Instance<ScriptPuzzle>, Error> {
        Ok(Instance::new(self.problem(), self.number(text)?))
    }

    /// Each argument is an instance, but the numbers of one may also be an argument each.
    fn read_arguments(&self, arguments: &[String]) -> Result<Vec<Instance<ScriptPuzzle>>, Error> {
        let start = &self.space.source.about().start;
        let is_part = |it: &String| it != state::START && state::words(it).count() <= 1;
        let has_numbers = matches!(start, State::Numbers(_)) && self.problem().python().is_none();
        if has_numbers && start.len() != 1 && arguments.iter().all(is_part) {
            return Ok(vec![self.parse(&arguments.join(" "))?]);
        }
        arguments.iter().map(|it| self.parse(it)).collect()
    }

    fn state_line(problem: &ScriptPuzzle, state: u32) -> String {
        match &problem.space.source.about().start {
            State::Text(_) if problem.python().is_none() => text(problem, state),
            _ => problem.describe(state),
        }
    }

    /// A script takes a state of any length, so a slip in typing one may get an answer.
    fn notes(&self, instances: &[Instance<ScriptPuzzle>]) -> Vec<String> {
        let (found, usual) = (self.space.found(), self.space.source.about().start.len());
        let typed = instances.iter().map(|it| it.start).chain(self.goal);
        let mut typed = typed.filter_map(|number| found.graph.states().get(number as usize));
        let odd = typed.find(|it| it.len() != usual && !found.lengths_vary);
        let note = |state: &State| {
            let (text, length) = (quoted(&state.to_string()), state.len());
            format!("note: {text} has length {length}, and start() has length {usual}")
        };
        odd.map(note).into_iter().collect()
    }

    fn status(&self) -> Result<(), Error> {
        self.space.status()
    }

    fn catalog(&self) -> Catalog<ScriptPuzzle> {
        catalog::catalog()
    }

    /// It covers all that can be reached from `start()`, which has the rank 0.
    fn sweep(&self, problem: &ScriptPuzzle) -> Result<Sweep<ScriptPuzzle>, Error> {
        self.sweep_within(problem, &Limits::NONE)
    }

    /// The space may be endless, so the settings' limits bound its exploring whatever these are.
    fn sweep_within(
        &self,
        problem: &ScriptPuzzle,
        limits: &Limits,
    ) -> Result<Sweep<ScriptPuzzle>, Error> {
        problem.sweep(START, &limits.or(self.space.limits))
    }

    /// A script's moves go only forwards, so this is what the states that are found first can prove.
    fn region(&self, problem: &ScriptPuzzle, reach: &Reach) -> Result<Option<Region<u32>>, Error> {
        const MOST_EXPLORED: u64 = 200_000;
        // With a depth nothing has been explored yet, and the user does not wait for the memory to fill.
        let has_an_end = |_: &u32| {
            let found = self.space.reach(
                START,
                2 * MOST_EXPLORED as usize,
                &reach.limits.or(self.space.limits),
            );
            found.is_ok() && self.space.is_exhausted()
        };
        match reach
            .depth
            .filter(has_an_end)
            .map(|_| self.sweep_within(problem, &reach.limits))
        {
            Some(Ok(whole)) => {
                let explored = |it: Region<_>| Region {
                    extent: Extent::Explored(whole.size(), it.extent.depth().unwrap_or(0)),
                    ..it
                };
                return Ok(reach.within(&whole).map(explored));
            }
            Some(Err(error)) if error.kind() != ErrorKind::TooLarge => return Err(error),
            _ => {}
        }
        let most = reach.states.min(MOST_EXPLORED) as usize;
        let (states, expanded) = self
            .space
            .beginning(most, &reach.limits.or(self.space.limits))?;
        Ok(Some(reach.explored(problem, states, expanded)))
    }

    /// The user's limits are meant for the searches of the instances, and may be tiny. So a small
    /// space is explored in spite of them.
    fn suite(&self, suite: Suite, seed: u64) -> Result<Vec<Instance<ScriptPuzzle>>, Error> {
        let mut limits = self.space.limits;
        limits.time = limits.time.map(|it| it.max(Duration::from_secs(1)));
        limits.expanded = limits.expanded.map(|it| it.max(100_000));
        Ok(suite.of(&self.problem().sweep(START, &limits)?, seed))
    }

    fn targets(&self, scope: &Scope, seed: u64) -> Result<Targets<ScriptPuzzle>, Error> {
        let problem = self.problem();
        let problems = match scope {
            Scope::One(_) | Scope::Random(_) if self.goal.is_some() => {
                return Err(ErrorKind::Setting.error("`goal` is the target already; leave it out"));
            }
            Scope::One(text) => {
                let malformed = |cause| ErrorKind::Setting.error(cause).within("`target`");
                vec![problem.with_goal(self.number(text).map_err(malformed)?)]
            }
            Scope::Random(count) => {
                let problem = problem.ranked_from(START, &self.space.limits)?;
                let ranks = Random::new(seed, "targets").shuffled(problem.size());
                let target = |rank| problem.with_goal(problem.unrank(rank));
                ranks.take(*count).map(target).collect()
            }
            _ => vec![problem],
        };
        Ok(Targets::new(problems))
    }

    fn subject(&self) -> Result<Box<dyn Subject<ScriptPuzzle>>, Error> {
        let sweep = self.sweep(&self.problem())?;
        if let Some(python) = self.problem().python() {
            let states: Vec<_> = (0..sweep.size()).map(|it| sweep.state_at(it)).collect();
            python.check_writable(&states)?;
        }
        Ok(Box::new(Swept::new(sweep)?))
    }

    fn variables(&self) -> Vec<Variable<ScriptPuzzle>> {
        let length = |problem: &ScriptPuzzle, state| problem.read(state, State::len);
        let item = |problem: &ScriptPuzzle, state, index: usize| {
            problem.read(state, |state| match state {
                State::Numbers(numbers) => numbers[index],
                State::Text(_) => unreachable!("every state is of the start's kind"),
            })
        };
        let value = match &self.space.source.about().start {
            State::Numbers(_) => Value::Array(length, item),
            State::Text(_) => Value::Text(text),
        };
        vec![Variable::new("state", value)]
    }
}

/// A state that is a string, without the quotes that an instance may need.
fn text(problem: &ScriptPuzzle, state: u32) -> String {
    problem.read(state, |state| match state {
        State::Text(text) => text.to_string(),
        State::Numbers(_) => state.to_string(),
    })
}
