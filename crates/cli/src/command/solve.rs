//! `fewest solve`.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use fewest_core::{Answer, ErrorKind, Limit, Limits, Puzzle};
use fewest_harness::{
    Family, Guarantee, Instance, Judge, Reads, Search, Solver, StoreName, Strategy, Typed,
};
use fewest_records::Status;
use serde::Serialize;

use super::flags::{JudgeFlag, Resources, Source};
use super::output::{Exit, Out, names, note, progress, steps};
use super::own::{OwnFlags, Workbench};

/// Print the fewest moves for each instance, or "unsolvable", or "stopped"
#[derive(Args)]
#[command(after_help = "Examples:
  echo 123456 654321 | fewest solve typist
  fewest solve tiles 283104765 --steps --strategy idastar+linear-conflict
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
}

#[derive(Serialize)]
struct Json<'a> {
    instance: String,
    strategy: &'a str,
    status: Status,
    moves: Option<u32>,
    path: Option<Vec<String>>,
    expanded: u64,
    generated: u64,
}

/// The answer to one instance, and what is printed with it or in its place.
struct Line {
    moves: Result<Option<u32>, Limit>,
    more: Option<Box<str>>,
}

/// What lasts from one batch to the next, when instances are typed one at a time.
struct Answering<'a, F: Family> {
    bench: &'a Workbench<'a, F>,
    solver: Solver<'a, F::Puzzle>,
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
        let named = name
            .as_deref()
            .map(|it| bench.catalog.compose(it))
            .transpose()?;
        let mut state = Answering {
            bench,
            solver: Solver::new(&bench.catalog, name.as_deref(), self.store)?,
            warning: named.and_then(|it| self.warning(&it)),
            notes: Vec::new(),
            exit: Exit::Done,
        };
        let path = self.input.as_deref().unwrap_or(Path::new("-"));
        let judge = self.judge.of::<F>().unwrap_or(&Judge::PLAIN);
        if !self.instances.is_empty() {
            let instances = family.read_arguments(&self.instances);
            self.answer(
                &instances.context("the arguments, one to a line")?,
                &mut state,
                out,
            )?;
        } else if path == "-" && judge.reads != Reads::Counted && io::stdin().is_terminal() {
            self.answer_as_typed(&mut state, out)?;
        } else {
            let instances = Source::open(path)?.read(|input| judge.read(family, input))?;
            self.answer(&instances, &mut state, out)?;
        }
        Ok(state.exit)
    }

    fn warning<P: Puzzle>(&self, strategy: &Strategy<P>) -> Option<String> {
        let name = strategy.name();
        match strategy.guarantee() {
            Guarantee::Optimal => None,
            Guarantee::Unchecked => Some(format!(
                "warning: {name} is unchecked, so an answer may be too long or missing; check it with fewest verify {} and the same {}",
                self.puzzle.as_deref().unwrap_or(P::NAME),
                self.own.given().unwrap_or("--strategy"),
            )),
            _ => Some(format!(
                "warning: {name} is known to be wrong, so an answer may be too long"
            )),
        }
    }

    fn answer_as_typed<F: Family>(&self, state: &mut Answering<F>, out: &mut Out) -> Result<()> {
        note("Type an instance and press Enter. Ctrl-D ends (Ctrl-Z on Windows).");
        let (family, mut typed) = (state.bench.family, Typed::default());
        for line in io::stdin().lines() {
            match typed.line(family, &line.context("standard input cannot be read")?) {
                Ok(instances) => self.answer(&instances, state, out)?,
                // A mistyped line need not end the run.
                Err(error) => {
                    out.remark(format_args!("error: {error}"));
                    state.exit = Exit::BadInput;
                }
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
        state.bench.try_on(first)?;
        let (limits, mut limit) = (self.resources.limits(Limits::NONE), None);
        let bar = progress(instances.len() as u64, "solving".to_owned());
        let judge = self.judge.of::<F>();
        let solve = |strategy: &_, search: &mut dyn Search<_>, instance: &_| {
            self.line(strategy, search, instance, &limits, judge)
        };
        state.solver.stream(instances, solve, |lines| {
            // A space that has outgrown its memory is no error here: its searches say `stopped`.
            state.bench.status().or_else(|error| {
                match error.downcast_ref::<fewest_core::Error>() {
                    Some(it) if it.kind() == ErrorKind::TooLarge => Ok(()),
                    _ => Err(error),
                }
            })?;
            limit = limit.or(lines.iter().find_map(|it| it.moves.err()));
            bar.inc(lines.len() as u64);
            bar.suspend(|| {
                state.warning.take().into_iter().for_each(note);
                out.bytes(self.text(&lines).as_bytes())
            })?;
            anyhow::Ok(if out.is_closed {
                Break(())
            } else {
                Continue(())
            })
        })?;
        drop(bar);

        if limit.is_some() {
            state.exit = Exit::Stopped;
        }
        for line in limit
            .map(hint)
            .into_iter()
            .chain(state.bench.family.notes(instances))
        {
            if !state.notes.contains(&line) {
                out.remark(&line);
                state.notes.push(line);
            }
        }
        Ok(())
    }

    #[inline]
    fn line<P: Puzzle>(
        &self,
        strategy: &Strategy<P>,
        search: &mut dyn Search<P>,
        instance: &Instance<P>,
        limits: &Limits,
        judge: Option<&Judge>,
    ) -> Line {
        let (problem, start) = (&instance.problem, instance.start);
        if !self.json && !self.steps && judge.is_none() {
            return Line {
                moves: search.moves(problem, start, limits),
                more: None,
            };
        }
        let outcome = search.solve(problem, start, limits);
        let more = match &outcome.answer {
            answer if self.json => {
                let json = Json {
                    instance: instance.to_string(),
                    strategy: strategy.name(),
                    status: Status::of(answer),
                    moves: outcome.moves(),
                    path: outcome.path().map(names),
                    expanded: outcome.counters.expanded,
                    generated: outcome.counters.generated,
                };
                Some(serde_json::to_string(&json).expect("strings and numbers are JSON"))
            }
            Answer::Solved(path) if self.steps => Some(steps(problem, start, path, None)),
            _ => None,
        };
        let more = match judge.filter(|_| !self.json && outcome.finished().is_ok()) {
            Some(judge) => {
                let answer = judge.answer(problem, outcome.path());
                let steps = more.map(|it| format!("\n{it}"));
                Some(answer + steps.as_deref().unwrap_or_default())
            }
            None => more,
        };
        Line {
            moves: outcome.finished(),
            more: more.map(Into::into),
        }
    }

    fn text(&self, lines: &[Line]) -> String {
        let (mut text, mut digits) = (String::new(), itoa::Buffer::new());
        for line in lines {
            let is_judged = self.judge.name().is_some() && line.moves.is_ok();
            if !self.json && !is_judged {
                text += match line.moves {
                    Ok(Some(moves)) => digits.format(moves),
                    Ok(None) => "unsolvable",
                    Err(_) => "stopped",
                };
                text.push('\n');
            }
            if let Some(more) = &line.more {
                text += more;
                text.push('\n');
            }
        }
        text
    }
}

fn hint(limit: Limit) -> String {
    let flag = match limit {
        Limit::Time => "--time-limit",
        Limit::Memory => "--memory-limit",
        _ => "--max-expanded",
    };
    format!("hint: a search was stopped; raise {flag}, or choose another --strategy")
}
