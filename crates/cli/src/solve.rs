//! `fewest solve`.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Args;
use fewest_core::{Answer, Limit, Limits, Meter, Outcome, Puzzle};
use fewest_harness::{Catalog, Instance, Prepared, Search, Status, StoreName, Strategy};
use rayon::prelude::*;
use serde::Serialize;

use crate::Exit;
use crate::flags::{PuzzleName, Resources, Source, VariantFlags};
use crate::output::{Out, names, note, other_goal, progress, steps};

/// Print the fewest moves for each instance, or "unsolvable", or "stopped"
#[derive(Args)]
#[command(after_help = "Examples:
  echo 123456 654321 | fewest solve typist
  fewest solve tiles 283104765 --steps")]
pub(crate) struct Solve {
    /// The puzzle
    puzzle: PuzzleName,
    /// Pairs or boards [default: those on standard input]
    #[arg(value_name = "INSTANCE")]
    instances: Vec<String>,
    /// Read the instances from a list or a CSV
    #[arg(long, value_name = "FILE", conflicts_with = "instances")]
    input: Option<PathBuf>,
    /// The strategy [default: table; above 10 cells idastar-pdb; with --store astar]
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
    variant: VariantFlags,
    #[command(flatten)]
    resources: Resources,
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

/// What some instances print, and the first limit that stopped one.
#[derive(Default)]
struct Printed {
    text: Vec<u8>,
    limit: Option<Limit>,
}

impl Solve {
    pub(crate) fn run(&self, out: &mut Out) -> Result<Exit> {
        let variant = self.variant.of(self.puzzle)?;
        self.resources.start_threads()?;
        let source = || match &self.instances[..] {
            [] => Source::open(self.input.as_deref().unwrap_or(Path::new("-"))),
            arguments => Source::arguments(arguments),
        };
        match self.puzzle {
            PuzzleName::Typist => {
                let instances = source()?.read(|input| input.typist(&variant))?;
                self.solve(&Catalog::typist(), &instances, out)
            }
            PuzzleName::Tiles => {
                let instances = source()?.read(|input| input.tiles(&variant))?;
                let exit = self.solve(&self.resources.tiles_catalog(), &instances, out)?;
                instances
                    .iter()
                    .find_map(other_goal)
                    .inspect(|hint| note(hint));
                Ok(exit)
            }
        }
    }

    fn strategy<'a, P: Puzzle>(
        &self,
        catalog: &'a Catalog<P>,
        problem: &P,
    ) -> Result<&'a Strategy<P>> {
        let strategy = match (&self.strategy, self.store) {
            (Some(name), _) => catalog.strategy(name)?,
            (None, Some(_)) => catalog.strategy("astar")?,
            (None, None) => catalog.fastest(problem)?,
        };
        strategy.store(problem, self.store)?;
        Ok(strategy)
    }

    fn solve<P: Puzzle>(
        &self,
        catalog: &Catalog<P>,
        instances: &[Instance<P>],
        out: &mut Out,
    ) -> Result<Exit> {
        let runs = instances.chunk_by(|a, b| a.problem.shares_tables(&b.problem));
        let runs = runs.map(|run| Ok((run, self.strategy(catalog, &run[0].problem)?)));
        let runs = runs.collect::<Result<Vec<_>>>()?;
        if let Some((_, strategy)) = runs.iter().find(|(_, it)| !it.promises_optimum()) {
            note(format_args!(
                "warning: {} is known to be wrong, so an answer may be too long",
                strategy.name()
            ));
        }

        let bar = progress(instances.len() as u64, "solving".to_owned());
        let (mut tables, mut limit) = (Vec::<(&P, Prepared<P>)>::new(), None);
        // Instances that need no search are answered at once, with no tables built for them.
        let at_once = Prepared::new(|| {
            |problem: &P, start, limits: &Limits| Meter::run(problem, start, limits, |_| Ok(None))
        });
        for (run, strategy) in runs {
            let problem = &run[0].problem;
            let needs_search = run
                .iter()
                .any(|it| !problem.is_unsolvable(it.start) && !it.problem.is_goal(it.start));
            if needs_search && !tables.iter().any(|(other, _)| other.shares_tables(problem)) {
                tables.push((
                    problem,
                    bar.suspend(|| strategy.prepare(problem, self.store))?,
                ));
            }
            let found = tables
                .iter()
                .find(|(other, _)| other.shares_tables(problem));
            let prepared = found.map_or(&at_once, |(_, prepared)| prepared);
            self.in_waves(run, strategy, prepared, |count, printed| {
                limit = limit.or(printed.limit);
                bar.inc(count as u64);
                bar.suspend(|| out.bytes(&printed.text))
                    .map(|()| !out.is_closed)
            })?;
        }
        drop(bar);
        let Some(limit) = limit else {
            return Ok(Exit::Done);
        };
        let flag = match limit {
            Limit::Time => "--time-limit",
            Limit::Memory => "--memory-limit",
            _ => "--max-expanded",
        };
        note(format_args!(
            "hint: a search was stopped; raise {flag}, or choose another --strategy"
        ));
        Ok(Exit::Stopped)
    }

    /// Solves a wave of instances on all the threads, hands on its output in order, and goes on
    /// while `emit` says so. Waves grow until one takes long enough to keep the threads busy.
    fn in_waves<P: Puzzle>(
        &self,
        mut instances: &[Instance<P>],
        strategy: &Strategy<P>,
        prepared: &Prepared<P>,
        mut emit: impl FnMut(usize, Printed) -> Result<bool>,
    ) -> Result<()> {
        const PIECES_PER_THREAD: usize = 32;
        let threads = if strategy.is_parallel() {
            1
        } else {
            rayon::current_num_threads()
        };
        let idle = Mutex::new(Vec::new());
        let idle = || idle.lock().unwrap_or_else(PoisonError::into_inner);
        let solve_piece = |piece: &[Instance<P>]| {
            let mut search = idle().pop().unwrap_or_else(|| prepared.search());
            let printed = self.print(piece, strategy.name(), &mut *search);
            idle().push(search);
            printed
        };
        let mut size = threads;
        while !instances.is_empty() {
            let wave;
            (wave, instances) = instances.split_at(size.min(instances.len()));
            let began = Instant::now();
            let piece = if threads == 1 {
                size
            } else {
                size.div_ceil(threads * PIECES_PER_THREAD)
            };
            let pieces = wave.par_chunks(piece).with_max_len(1).map(solve_piece);
            let mut all = Printed::default();
            for printed in pieces.collect::<Result<Vec<_>>>()? {
                all.text.extend(printed.text);
                all.limit = all.limit.or(printed.limit);
            }
            let wanted = if size < 8 * threads {
                Duration::from_secs(5)
            } else {
                Duration::from_millis(250)
            };
            if began.elapsed() < wanted && size < 1 << 16 {
                size *= 2;
            }
            if !emit(wave.len(), all)? {
                break;
            }
        }
        Ok(())
    }

    fn print<P: Puzzle>(
        &self,
        instances: &[Instance<P>],
        strategy: &str,
        search: &mut dyn Search<P>,
    ) -> Result<Printed> {
        let limits = self.resources.limits(Limits::NONE);
        let mut printed = Printed::default();
        for instance in instances {
            let (problem, start) = (&instance.problem, instance.start);
            if !self.json && !self.steps {
                printed.answer(search.moves(problem, start, &limits));
                continue;
            }
            let outcome = search.solve(problem, start, &limits);
            if self.json {
                printed.limit = printed.limit.or(outcome.finished().err());
                serde_json::to_writer(&mut printed.text, &json(instance, strategy, &outcome))?;
                printed.text.push(b'\n');
            } else {
                printed.answer(outcome.finished());
                if let Answer::Solved(path) = &outcome.answer {
                    printed
                        .text
                        .extend((steps(problem, start, path, None) + "\n").bytes());
                }
            }
        }
        Ok(printed)
    }
}

impl Printed {
    #[inline]
    fn answer(&mut self, answer: Result<Option<u32>, Limit>) {
        let mut digits = itoa::Buffer::new();
        let line = match answer {
            Ok(Some(moves)) => digits.format(moves),
            Ok(None) => "unsolvable",
            Err(_) => "stopped",
        };
        self.text.extend_from_slice(line.as_bytes());
        self.text.push(b'\n');
        self.limit = self.limit.or(answer.err());
    }
}

fn json<'a, P: Puzzle>(
    instance: &Instance<P>,
    strategy: &'a str,
    outcome: &Outcome<P::Move>,
) -> Json<'a> {
    Json {
        instance: instance.to_string(),
        strategy,
        status: Status::of(&outcome.answer),
        moves: outcome.moves(),
        path: outcome.path().map(names),
        expanded: outcome.counters.expanded,
        generated: outcome.counters.generated,
    }
}
