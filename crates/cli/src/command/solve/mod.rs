//! `fewest solve`.

mod line;
mod remedy;

use std::io::{self, IsTerminal};
use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum};
use fewest_core::{ErrorKind, Factor, Limit, Limits, Puzzle};
use fewest_harness::{
    Family, Guarantee, Instance, Judge, Reads, Search, Solver, StoreName, Strategy, Typed, Value,
};

use self::line::{Form, Numbering};
use super::flags::{JudgeFlag, Resources, Source, Unread};
use super::output::{Exit, Out, note, progress};
use super::own::{OwnFlags, Workbench};
use super::watch::{Watching, is_interrupted};

/// Standard error tells the lower bounds of so many instances of a batch.
const MAX_BOUNDS: usize = 100;

/// Print the fewest moves for each instance, or "unsolvable", or "stopped"
#[derive(Args)]
#[command(after_help = "Examples:
  echo 123456 654321 | fewest solve typist
  fewest solve tiles 283104765 --steps --strategy idastar+linear-conflict
  fewest solve tiles --input 24-puzzles.txt --within 2
  fewest solve puzzles/jugs.rhai start")]
pub(crate) struct Solve {
    /// The puzzle
    #[arg(required_unless_present = "judge")]
    pub(super) puzzle: Option<String>,
    /// Pairs, boards or states [default: those on standard input]
    #[arg(value_name = "INSTANCE", allow_negative_numbers = true)]
    instances: Vec<String>,
    /// Read the instances from a list or a CSV
    #[arg(long, value_name = "FILE", conflicts_with = "instances")]
    input: Option<PathBuf>,
    /// The strategy, or a search and its parts, as in astar+misplaced [default: the fastest]
    #[arg(long, value_name = "NAME")]
    strategy: Option<String>,
    /// The visited set: dense, fx, ahash, std or btree [default: dense up to 64 MiB, else fx]
    #[arg(long, value_name = "NAME")]
    store: Option<StoreName>,
    /// Accept an answer of at most W times the fewest moves, which is far quicker to find
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    within: Option<Factor>,
    /// How a move of tiles is named [default: blank]
    #[arg(long, value_name = "WHAT")]
    moves_by: Option<MovesBy>,
    /// Draw each state on the way
    #[arg(long)]
    steps: bool,
    /// Print a line of JSON for each instance, with the path and the counters
    #[arg(long, conflicts_with = "steps")]
    json: bool,
    #[command(flatten)]
    pub(super) judge: JudgeFlag,
    #[command(flatten)]
    own: OwnFlags,
    #[command(flatten)]
    pub(super) resources: Resources,
    /// A pipe can be read only once, and a wider family may need it again.
    #[arg(skip)]
    source: OnceLock<Source>,
    /// The typed lines that were left to a wider family.
    #[arg(skip)]
    unread_lines: OnceLock<Vec<String>>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum MovesBy {
    /// By where the blank goes
    Blank,
    /// By the number of the tile that slides
    Tile,
}

/// What lasts from one batch to the next, when instances are typed one at a time.
struct Answering<'a, F: Family> {
    bench: &'a Workbench<'a, F>,
    solver: Solver<'a, F::Puzzle>,
    form: Form<F::Puzzle>,
    /// What is said once, before the first answer.
    warning: Option<String>,
    /// What has been said after answers, and is not said again.
    notes: Vec<String>,
    exit: Exit,
}

impl Solve {
    /// With a judge, the first argument may be an instance already.
    pub(super) fn allow_for_no_puzzle(&mut self, is_puzzle: impl Fn(&str) -> bool) {
        let is_instance = |first: &mut String| self.judge.name().is_some() && !is_puzzle(first);
        if let Some(first) = self.puzzle.take_if(is_instance) {
            self.instances.insert(0, first);
        }
    }

    pub(super) fn run<F: Family>(&self, family: &F, out: &mut Out) -> Result<Exit> {
        let bench = &self.own.compile(family)?;
        let name = bench.strategies(self.strategy.as_slice(), false)?.pop();
        let named = match (name.as_deref(), self.within) {
            // The default strategy keeps to a factor of 1, in less time and memory than A*.
            (None, None | Some(Factor::ONE)) => None,
            (Some(name), None) => Some(bench.catalog.compose(name)?),
            (name, Some(factor)) => Some(bench.catalog.bounded(name, factor)?),
        };
        let mut state = Answering {
            bench,
            solver: Solver::new(
                &bench.catalog,
                named.as_ref().map(Strategy::name),
                self.store,
            )?,
            form: Form {
                json: self.json,
                steps: self.steps,
                judge: self.judge.of::<F>(),
                numbering: self.numbering(family)?,
                within: self.within,
            },
            warning: named.and_then(|it| self.warning(&it)),
            notes: Vec::new(),
            exit: Exit::Done,
        };
        let path = self.input.as_deref().unwrap_or(Path::new("-"));
        let judge = self.judge.of::<F>().unwrap_or(&Judge::PLAIN);
        if !self.instances.is_empty() {
            let instances = family.read_arguments(&self.instances);
            self.answer(&instances.context(Unread::arguments())?, &mut state, out)?;
        } else if path == Path::new("-")
            && judge.reads != Reads::Counted
            && io::stdin().is_terminal()
        {
            self.answer_as_typed(&mut state, out)?;
        } else {
            let source = match self.source.get() {
                Some(source) => source,
                None => Source::open(path).map(|it| self.source.get_or_init(|| it))?,
            };
            let instances = source.read(|input| judge.read(family, input))?;
            self.answer(&instances, &mut state, out)?;
        }
        Ok(state.exit)
    }

    fn warning<P: Puzzle>(&self, strategy: &Strategy<P>) -> Option<String> {
        let name = strategy.name();
        match strategy.guarantee() {
            Guarantee::Optimal | Guarantee::Within(Factor::ONE) => None,
            Guarantee::Within(factor) => Some(format!(
                "note: an answer has at most {factor} times the fewest moves, and may not be the fewest"
            )),
            Guarantee::Unchecked => Some(format!(
                "warning: {name} is unchecked, so an answer may be too long or missing; check it with fewest verify {}, with the same size, goal and {}",
                self.puzzle.as_deref().unwrap_or(P::NAME),
                self.own.given().unwrap_or("--strategy"),
            )),
            _ => Some(format!(
                "warning: {name} is known to be wrong, so an answer may be too long"
            )),
        }
    }

    fn numbering<F: Family>(&self, family: &F) -> Result<Option<Numbering<F::Puzzle>>> {
        if self.moves_by != Some(MovesBy::Tile) {
            return Ok(None);
        }
        let tile = family.variables().into_iter().find(|it| it.name == "tile");
        let Some(Value::OfMove(numbering)) = tile.map(|it| it.value) else {
            bail!(
                "{} has no tiles; leave --moves-by out",
                family.problem().name()
            );
        };
        if !self.steps && !self.json {
            note("note: only --steps and --json show the moves");
        }
        Ok(Some(numbering))
    }

    fn answer_as_typed<F: Family>(&self, state: &mut Answering<F>, out: &mut Out) -> Result<()> {
        let held = self.unread_lines.get();
        if held.is_none() {
            note("Type an instance and press Enter. Ctrl-D ends (Ctrl-Z on Windows).");
        }
        let (family, mut typed) = (state.bench.family, Typed::default());
        let (held_lines, mut unanswered) = (held.into_iter().flatten().cloned(), Vec::new());
        for line in held_lines.map(Ok).chain(io::stdin().lines()) {
            let line = line.context("standard input cannot be read")?;
            let read = typed.line(family, &line);
            unanswered.push(line);
            match read {
                Ok(instances) if instances.is_empty() => continue,
                Ok(instances) => self.answer(&instances, state, out)?,
                Err(error) if error.kind() == ErrorKind::TooLarge && held.is_none() => {
                    self.unread_lines.get_or_init(|| unanswered);
                    return Err(error).context(Unread::from("standard input"));
                }
                // A mistyped line need not end the run.
                Err(error) => {
                    out.remark(format_args!("error: {error}"));
                    state.exit = Exit::BadInput;
                }
            }
            unanswered.clear();
            if state.exit == Exit::Interrupted {
                return Ok(());
            }
        }
        self.answer(&typed.end(family)?, state, out)
    }

    fn answer<F: Family>(
        &self,
        instances: &[Instance<F::Puzzle>],
        state: &mut Answering<F>,
        out: &mut Out,
    ) -> Result<()> {
        let Some(first) = instances.first() else {
            return Ok(());
        };
        let (bench, form) = (state.bench, &state.form);
        bench.try_on(first)?;
        let quicker = |solver: &Solver<_>, instance: &Instance<F::Puzzle>| {
            let strategy = solver.strategy(&instance.problem).ok()?;
            remedy::quicker(bench, &instance.problem, strategy)
        };
        let bar = progress(instances.len() as u64, "solving".to_owned());
        let hint = quicker(&state.solver, first).map(|it| out.with_flags(it));
        let watching = Watching::begin(&bar, hint);
        let limits = watching.over(self.resources.limits(Limits::NONE));
        let solve = |strategy: &_, search: &mut dyn Search<_>, instance: &_| {
            form.solve(strategy, search, instance, &limits)
        };

        let (mut rest, mut first_stop, mut bounds) = (instances, None, 0);
        state.solver.stream(instances, solve, |mut lines| {
            bench.status()?;
            while lines.pop_if(|it| it.is_skipped).is_some() {}
            let answered;
            (answered, rest) = rest.split_at(lines.len());
            let pairs = || lines.iter().zip(answered);
            first_stop =
                first_stop.or(pairs().find_map(|(line, it)| Some((line.moves.err()?, it))));
            watching.search_ended();
            bar.inc(lines.len() as u64);
            bar.suspend(|| {
                state.warning.take().into_iter().for_each(note);
                out.bytes(form.text(&lines).as_bytes())?;
                for (line, instance) in pairs().filter(|it| it.0.lower_bound.is_some()) {
                    bounds += 1;
                    if !self.json && bounds <= MAX_BOUNDS || line.moves == Err(Limit::Cancelled) {
                        line.note(instance).into_iter().for_each(note);
                    }
                }
                anyhow::Ok(())
            })?;
            let is_over = out.is_closed || is_interrupted();
            anyhow::Ok(if is_over { Break(()) } else { Continue(()) })
        })?;
        drop((watching, bar));

        let mut remarks = Vec::new();
        if !self.json && bounds > MAX_BOUNDS {
            remarks.push(format!(
                "note: those are the first {MAX_BOUNDS} bounds; --json has all"
            ));
        }
        if let Some((limit, instance)) = first_stop {
            state.exit = Exit::Stopped;
            remarks.extend(remedy::raise(limit));
            remarks.extend(quicker(&state.solver, instance));
        }
        if is_interrupted() {
            state.exit = Exit::Interrupted;
        }
        // A judge has its own goal, so there is no other to suggest.
        if self.judge.name().is_none() {
            remarks.extend(bench.family.notes(instances));
        }
        for line in remarks {
            if !state.notes.contains(&line) {
                out.remark(&line);
                state.notes.push(line);
            }
        }
        Ok(())
    }
}
