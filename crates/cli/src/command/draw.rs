//! `fewest draw`.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use fewest_core::{Limits, Puzzle};
use fewest_harness::{Family, Guarantee, Instance, Solver, Strategy, Trace};
use fewest_records::Status;
use fewest_report::Drawn;

use super::flags::{Resources, Unread};
use super::output::{Exit, Out, progress};
use super::own::OwnFlags;

/// Enough for any pair of the typist. A search that needs more is drawn as far as it got.
const DEFAULT_LIMITS: Limits = Limits::new(None, None, Some(6_000_000));

/// The first line of a picture, by which a later run knows that it may replace the file.
const MARK: &str = "<!-- Written by `fewest draw`. -->\n";

/// Draw what each strategy explores at each depth, and the path that it finds, as one SVG
#[derive(Args)]
#[command(after_help = "Examples:
  fewest draw typist 000159 000519 --out search.svg
  fewest draw tiles 567408321 --strategy naive,astar+misplaced,astar --out search.svg")]
pub(crate) struct Draw {
    /// The puzzle
    pub(super) puzzle: String,
    /// One pair, board or state
    #[arg(required = true, allow_negative_numbers = true)]
    instance: Vec<String>,
    /// The picture
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The strategies, each a name or a search and its parts [default: one of each kind]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    strategy: Vec<String>,
    #[command(flatten)]
    own: OwnFlags,
    #[command(flatten)]
    pub(super) resources: Resources,
}

impl Draw {
    pub(super) fn run<F: Family>(&self, family: &F, out: &mut Out) -> Result<Exit> {
        let bench = self.own.compile(family)?;
        let instances = family
            .read_arguments(&self.instance)
            .context(Unread::arguments())?;
        let [instance] = &instances[..] else {
            bail!("the arguments hold {} instances; give one", instances.len());
        };
        let (problem, limits) = (&instance.problem, self.resources.limits(DEFAULT_LIMITS));
        bench.try_on(instance)?;
        let mut names = bench.strategies(&self.strategy, true)?;
        if names.is_empty() {
            names = bench.catalog.drawn_for(problem);
        }
        let strategies = names.iter().map(|name| bench.catalog.compose(name));
        let strategies = strategies.collect::<Result<Vec<_>, _>>()?;

        if self
            .out
            .extension()
            .is_some_and(|it| !it.eq_ignore_ascii_case("svg"))
        {
            bail!("the picture is SVG; end --out in .svg");
        }
        if is_foreign(&self.out) {
            bail!(
                "{} was not written by fewest draw; move it, or choose another --out",
                self.out.display()
            );
        }

        let (bar, mut traces) = (
            progress(strategies.len() as u64, "searching".to_owned()),
            Vec::new(),
        );
        for strategy in &strategies {
            traces.push(strategy.trace(problem, instance.start, &limits)?);
            bar.inc(1);
        }
        drop(bar);
        // An answer that may not be optimal gets a best path beside it: another panel's, if one is sure.
        let is_sure = |strategy: &Strategy<_>| strategy.guarantee() == Guarantee::Optimal;
        let mut panels = strategies.iter().zip(&traces);
        let sure =
            panels.find(|(strategy, trace)| is_sure(strategy) && trace.outcome.finished().is_ok());
        let mut best = sure.map(|(_, trace)| trace.outcome.clone());
        if best.is_none() && !strategies.iter().all(is_sure) {
            best = Solver::new(&bench.catalog, None, None)?
                .solve(&instances, &limits)?
                .pop();
        }
        bench.status()?;

        let best = best.as_ref().and_then(|it| it.path());
        let searches = strategies
            .iter()
            .zip(traces)
            .map(|(strategy, trace)| drawn(instance, strategy, trace, best));
        let goal = if F::Puzzle::INSTANCE_NAMES_GOAL {
            String::new()
        } else {
            format!(", goal {}", problem.goal())
        };
        let svg = fewest_report::draw(
            &format!("{} {instance}{goal}", problem.name()),
            &searches.collect::<Vec<_>>(),
        );
        fs::write(&self.out, format!("{MARK}{svg}"))
            .with_context(|| format!("{} cannot be written", self.out.display()))?;
        out.line(format_args!("wrote {}", self.out.display()))?;
        out.remarks(&family.notes(&instances));
        Ok(Exit::Done)
    }
}

/// Whether `path` is a file with something in it other than a picture.
fn is_foreign(path: &Path) -> bool {
    let beginning = || {
        let mut bytes = Vec::new();
        File::open(path)?
            .take(MARK.len() as u64)
            .read_to_end(&mut bytes)
            .map(|_| bytes)
    };
    path.is_file() && !beginning().is_ok_and(|it| it.is_empty() || it == MARK.as_bytes())
}

fn drawn<P: Puzzle>(
    instance: &Instance<P>,
    strategy: &Strategy<P>,
    trace: Trace<P>,
    best: Option<&[P::Move]>,
) -> Drawn {
    let (problem, start) = (&instance.problem, instance.start);
    let missed = best.filter(|best| {
        trace
            .outcome
            .finished()
            .is_ok_and(|moves| moves != Some(best.len() as u32))
    });
    Drawn {
        name: strategy.name().to_owned(),
        promises_optimum: strategy.promises_optimum(),
        status: Status::of(&trace.outcome.answer),
        start: picture(problem, start),
        path: steps(problem, start, trace.outcome.path().unwrap_or_default()),
        best: steps(problem, start, missed.unwrap_or_default()),
        forbidden: missed.and_then(|best| trace.forbidden_step(problem, start, best)),
        from_start: trace.from_start,
        from_goal: trace.from_goal,
    }
}

/// Each move, and the state after it.
fn steps<P: Puzzle>(problem: &P, mut state: P::State, path: &[P::Move]) -> Vec<(String, String)> {
    let step = |&mv: &P::Move| {
        state = problem.apply(state, mv);
        (mv.to_string(), picture(problem, state))
    };
    path.iter().map(step).collect()
}

/// A state's picture, on one line.
fn picture<P: Puzzle>(problem: &P, state: P::State) -> String {
    problem.draw(state).replace('\n', " / ")
}
