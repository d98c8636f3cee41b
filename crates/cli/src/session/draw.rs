//! `draw`.

use fewest_core::{Limits, Problem, Puzzle};
use fewest_harness::{Family, Guarantee, Solver, Strategy};
use fewest_records::Status;
use fewest_report::Drawn;

use super::widths::Typed;
use super::{Batch, Path, Result, refuse};

/// Enough for any pair of the typist. A search that needs more is drawn as far as it got.
const DEFAULT_LIMITS: Limits = Limits::new(None, None, Some(6_000_000));

/// What several searches explored on one instance.
pub struct Picture {
    /// The puzzle, the instance and its goal.
    pub title: String,
    /// One for each strategy.
    pub searches: Vec<Drawn>,
}

impl Batch<'_> {
    /// Follows these `strategies`, or else one of each kind, on the one instance. `progress` is
    /// told how many there are each time that one ends.
    ///
    /// # Errors
    ///
    /// If there is not just one instance, a strategy cannot be followed, or a user's code fails.
    pub fn draw(&self, strategies: &[String], progress: &dyn Fn(usize)) -> Result<Picture> {
        if self.len() != 1 {
            refuse!("the arguments hold {} instances; give one", self.len());
        }
        self.parts[0].draw(strategies, progress)
    }
}

pub(super) trait OnInstances {
    fn draw(&self, strategies: &[String], progress: &dyn Fn(usize)) -> Result<Picture>;
}

impl<F: Family> OnInstances for Typed<'_, F> {
    fn draw(&self, given: &[String], progress: &dyn Fn(usize)) -> Result<Picture> {
        let (bench, instance) = (self.bench, &self.instances[0]);
        let (problem, start) = (&instance.problem, instance.start);
        let (catalog, limits) = (&bench.tools()?.catalog, bench.search_limits(DEFAULT_LIMITS));
        bench.try_on(instance)?;
        let mut names = bench.strategies(given, true)?;
        if names.is_empty() {
            names = catalog.drawn_for(problem);
        }
        let mut strategies = Vec::new();
        for name in &names {
            strategies.push(catalog.compose(name)?);
        }
        let (mut traces, mut best) = (Vec::new(), None);
        let is_sure = |it: &Strategy<_>| {
            it.guarantee() == Guarantee::Optimal && it.promise_on(problem).is_none()
        };
        for strategy in &strategies {
            let trace = strategy.trace(problem, start, &limits)?;
            if is_sure(strategy) && trace.outcome.finished().is_ok() {
                best.get_or_insert_with(|| trace.outcome.clone());
            }
            traces.push(trace);
            progress(strategies.len());
        }
        // An answer that may not be optimal gets a best path beside it: another panel's, if one is sure.
        if best.is_none() && !strategies.iter().all(is_sure) {
            let fastest = Solver::new(catalog, None, None)?
                .strategy(problem)?
                .prepare(problem, None)?;
            best = Some(fastest.search().solve(problem, start, &limits));
        }
        bench.status()?;

        let mut searches = Vec::new();
        for (strategy, trace) in strategies.iter().zip(traces) {
            let least_cost = best.as_ref().and_then(|it| it.cost);
            let is_missed = trace.outcome.finished().is_ok() && trace.outcome.cost != least_cost;
            let missed = best.as_ref().and_then(|it| it.path()).filter(|_| is_missed);
            let found = Path::new(problem, start, trace.outcome.path().unwrap_or_default());
            searches.push(Drawn {
                name: strategy.name().to_owned(),
                promises_optimum: strategy.promises_optimum(),
                cost: trace.outcome.cost.filter(|_| problem.has_costs()),
                least_cost,
                status: Status::of(&trace.outcome.answer),
                start: on_one_line(&found.pictures[0]),
                path: steps(found),
                best: steps(Path::new(problem, start, missed.unwrap_or_default())),
                forbidden: missed.and_then(|best| trace.forbidden_step(problem, start, best)),
                from_start: trace.from_start,
                from_goal: trace.from_goal,
            });
        }
        let goal = if F::Puzzle::INSTANCE_NAMES_GOAL {
            String::new()
        } else {
            format!(", goal {}", problem.goal())
        };
        Ok(Picture {
            title: format!("{} {instance}{goal}", problem.name()),
            searches,
        })
    }
}

/// Each move, and the state after it.
fn steps(path: Path) -> Vec<(String, String)> {
    let after = path.pictures[1..].iter().map(|it| on_one_line(it));
    path.moves.into_iter().zip(after).collect()
}

fn on_one_line(picture: &str) -> String {
    picture.replace('\n', " / ")
}
