//! `solve`.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Continue};

use fewest_core::{Factor, Limit, Limits, Outcome, Problem, Puzzle, cost_of};
use fewest_harness::{
    Algorithm, Catalog, Family, Guarantee, Instance, Judge, Search, Solver, StoreName, Strategy,
    Value,
};
use fewest_records::{Promise, Status};
use serde::Serialize;

use super::bench::Bench;
use super::widths::Typed;
use super::{Batch, Path, Result, Session, refuse};

/// How instances are to be solved, and what is wanted of each.
#[derive(Clone, Default)]
pub struct Request {
    /// A name, or a search and its parts. By default the fastest.
    pub strategy: Option<String>,
    /// The visited set.
    pub store: Option<StoreName>,
    /// How much longer than the optimum an answer may be.
    pub within: Option<Factor>,
    /// The variable whose value names a move.
    pub moves_by: Option<String>,
    /// Whether an answer has its [`Detail`].
    pub with_detail: bool,
    /// Whether that has pictures.
    pub with_pictures: bool,
    /// The judge whose form of answer that has.
    pub judge: Option<&'static Judge>,
}

impl Request {
    /// Whether it asks only for a bound, and leaves the search to us.
    fn is_bounded(&self) -> bool {
        self.strategy.is_none() && self.within.is_some_and(|it| it != Factor::ONE)
    }
}

/// The answer to one instance.
pub struct Answer {
    /// The cost, which without costs is the number of moves, none if there is no solution, or the limit that stopped the search.
    pub moves: std::result::Result<Option<u32>, Limit>,
    /// What was proved, where that is not the answer itself.
    pub lower_bound: Option<u32>,
    /// After a stop, the cost of the best path that was found.
    pub upper_bound: Option<u32>,
    /// Whether it was cancelled before its search began.
    pub is_skipped: bool,
    /// The rest, if it was asked for.
    pub detail: Option<Box<Detail>>,
}

/// All about an answer.
#[derive(Serialize)]
pub struct Detail {
    instance: String,
    strategy: String,
    status: Status,
    moves: Option<u32>,
    path: Option<Vec<String>>,
    expanded: u64,
    generated: u64,
    within: Option<f64>,
    lower_bound: Option<u32>,
    cost: Option<u32>,
    upper_bound: Option<u32>,
    best_path: Option<Vec<String>>,
    /// The path, with pictures.
    #[serde(skip)]
    pub steps: Option<Path>,
    /// The answer in the judge's form.
    #[serde(skip)]
    pub judged: Option<String>,
}

/// A strategy that a request names or implies.
pub struct Chosen {
    /// Its name.
    pub name: String,
    /// How far it can be trusted.
    pub guarantee: Guarantee,
    /// What it promises in place of the optimum.
    pub promise: Option<Promise>,
    /// Whether it goes by a heuristic alone, and has none.
    pub is_blind: bool,
}

/// Takes the next answers, in order, and says whether to go on.
pub type Emit<'a> = &'a mut dyn FnMut(Vec<Answer>) -> Result<ControlFlow<()>>;

impl Session {
    /// The strategy, unless the request leaves it to each instance.
    ///
    /// # Errors
    ///
    /// If the request does not fit the puzzle.
    pub fn chosen(&self, request: &Request) -> Result<Option<Chosen>> {
        self.0.verbs().chosen(request)
    }
}

impl Batch<'_> {
    /// Solves the instances on all the threads.
    ///
    /// # Errors
    ///
    /// If no strategy takes an instance, tables cannot be built or a user's code fails, and those of `emit`.
    pub fn solve(&self, request: &Request, emit: Emit) -> Result<()> {
        if let [only] = &self.parts[..] {
            return only.solve(request, emit);
        }
        self.parts.iter().try_for_each(|part| part.check(request))?;
        let (mut waiting, mut next, mut flow) =
            ([VecDeque::new(), VecDeque::new()], 0, Continue(()));
        for (number, part) in self.parts.iter().enumerate() {
            part.solve(request, &mut |answers| {
                waiting[number].extend(answers);
                let ready =
                    (next..self.len()).map_while(|index| waiting[self.place(index).0].pop_front());
                let ready: Vec<_> = ready.collect();
                next += ready.len();
                flow = emit(ready)?;
                Ok(flow)
            })?;
            if flow.is_break() {
                break;
            }
        }
        Ok(())
    }

    /// The warning that one of the first few instances will not be solved, if that is plain.
    pub fn out_of_reach(&self, request: &Request) -> Option<String> {
        const MAX_TRIED: usize = 3;
        let instance = self
            .parts
            .iter()
            .find_map(|part| part.out_of_reach(request, MAX_TRIED))?;
        Some(format!(
            "warning: the fewest moves of {instance} are probably out of reach, so this may never end; `within` 2 or `strategy` beam gives a short path in about a second, and a stop still gives bounds"
        ))
    }

    /// The hint about the ways to an instance's answer that need no larger limit, if there are any.
    pub fn quicker(&self, request: &Request, index: usize) -> Option<String> {
        let (part, place) = self.place(index);
        self.parts[part].quicker(request, place)
    }
}

pub(super) trait Verb {
    fn chosen(&self, request: &Request) -> Result<Option<Chosen>>;
}

pub(super) trait OnInstances {
    /// Whether a strategy takes each.
    fn check(&self, request: &Request) -> Result<()>;

    fn solve(&self, request: &Request, emit: Emit) -> Result<()>;

    fn quicker(&self, request: &Request, index: usize) -> Option<String>;

    /// The first such among so many.
    fn out_of_reach(&self, request: &Request, most: usize) -> Option<String>;
}

/// Names a move by a number, such as that of the tile which slides.
type Numbering<P> = fn(&P, <P as Problem>::State, <P as Problem>::Move) -> i64;

impl<F: Family> Verb for Bench<F> {
    fn chosen(&self, request: &Request) -> Result<Option<Chosen>> {
        let catalog = &self.tools()?.catalog;
        let named = self.or_astar(request.strategy.as_slice(), request.within);
        let name = self.strategies(&named, false)?.pop();
        let strategy = match (name.as_deref(), request.within) {
            // The default strategy keeps to a factor of 1, in less time and memory than A*.
            (None, None | Some(Factor::ONE)) => None,
            (None, _) if catalog.is_optimum_quicker => None,
            (Some(name), None) => Some(catalog.compose(name)?),
            (name, Some(factor)) => Some(catalog.bounded(name, factor)?),
        };
        self.numbering(request)?;
        Ok(strategy.map(|it| Chosen {
            name: it.name().to_owned(),
            guarantee: it.guarantee(),
            promise: it.promise_on(&self.family.problem()),
            is_blind: it.name() == Algorithm::Greedy.name() && !catalog.has_heuristic(),
        }))
    }
}

impl<F: Family> Bench<F> {
    fn solver(&self, request: &Request) -> Result<Solver<'_, F::Puzzle>> {
        let name = self.chosen(request)?.map(|it| it.name);
        let solver = Solver::new(&self.tools()?.catalog, name.as_deref(), request.store)?;
        if request.is_bounded() {
            solver.or_beams()
        } else {
            Ok(solver)
        }
    }

    pub(super) fn answering<'a>(
        &'a self,
        request: &'a Request,
    ) -> Result<Answering<'a, F::Puzzle>> {
        Ok(Answering {
            request,
            catalog: &self.tools()?.catalog,
            numbering: self.numbering(request)?,
            limits: self.search_limits(Limits::NONE),
        })
    }

    fn numbering(&self, request: &Request) -> Result<Option<Numbering<F::Puzzle>>> {
        let Some(name) = &request.moves_by else {
            return Ok(None);
        };
        let variable = self
            .family
            .variables()
            .into_iter()
            .find(|it| it.name == name);
        let Some(Value::OfMove(numbering)) = variable.map(|it| it.value) else {
            refuse!(
                "a move of {} has no {name}; leave `moves-by` out",
                self.family.problem().name()
            );
        };
        Ok(Some(numbering))
    }
}

impl<F: Family> OnInstances for Typed<'_, F> {
    fn check(&self, request: &Request) -> Result<()> {
        let solver = self.bench.solver(request)?;
        self.instances
            .iter()
            .try_for_each(|it| solver.strategy(&it.problem).map(drop))
    }

    fn solve(&self, request: &Request, emit: Emit) -> Result<()> {
        let bench = self.bench;
        self.instances
            .first()
            .map(|it| bench.try_on(it))
            .transpose()?;
        let (mut solver, key) = (
            bench.solver(request)?,
            (request.strategy.clone(), request.store),
        );
        solver.tables = bench.kept.take().filter(|it| it.0 == key).map(|it| it.1);
        let mut answering = bench.answering(request)?;
        answering.limits = Solver::<F::Puzzle>::shared(answering.limits, self.instances.len());
        let answer = |strategy: &_, search: &mut dyn Search<_>, it: &_| {
            answering.answer(strategy, search, it)
        };
        solver.stream(&self.instances, answer, |answers| {
            bench.status()?;
            emit(answers)
        })?;
        bench.kept.set(solver.tables.map(|it| (key, it)));
        Ok(())
    }

    fn out_of_reach(&self, request: &Request, most: usize) -> Option<String> {
        let (solver, catalog) = (
            self.bench.solver(request).ok()?,
            &self.bench.tools().ok()?.catalog,
        );
        let seeks_optimum =
            |it: &Strategy<_>| it.promises_optimum() || it.within() == Some(Factor::ONE);
        let mut first = self.instances.iter().take(most);
        first
            .find(|it| {
                solver.strategy(&it.problem).is_ok_and(seeks_optimum) && catalog.is_out_of_reach(it)
            })
            .map(ToString::to_string)
    }

    fn quicker(&self, request: &Request, index: usize) -> Option<String> {
        let (solver, problem) = (
            self.bench.solver(request).ok()?,
            &self.instances[index].problem,
        );
        let strategy = solver.strategy(problem).ok()?;
        let bounded = match strategy.within() {
            _ if !self.bench.tools().ok()?.catalog.gains_by_weight() => None,
            Some(_) => Some("a larger `within` is quicker, and may give a longer answer"),
            None => Some("`within` 2 is quicker, and gives at most twice the fewest moves"),
        };
        let own = self.bench.family.remedy(problem, strategy);
        let ways: Vec<_> = own.as_deref().into_iter().chain(bounded).collect();
        (!ways.is_empty()).then(|| format!("hint: {}", ways.join("; ")))
    }
}

pub(super) struct Answering<'a, P: Problem> {
    request: &'a Request,
    catalog: &'a Catalog<P>,
    numbering: Option<Numbering<P>>,
    pub(super) limits: Limits,
}

impl<P: Puzzle> Answering<'_, P> {
    #[inline]
    fn answer(
        &self,
        strategy: &Strategy<P>,
        search: &mut dyn Search<P>,
        instance: &Instance<P>,
    ) -> Answer {
        let (problem, start, with_detail) =
            (&instance.problem, instance.start, self.request.with_detail);
        if !with_detail && !problem.has_costs() && search.is_look_up() {
            let moves = search.moves(problem, start, &self.limits);
            return Answer {
                moves,
                lower_bound: None,
                upper_bound: None,
                is_skipped: false,
                detail: None,
            };
        }
        self.of(
            strategy,
            instance,
            search.solve(problem, start, &self.limits),
        )
    }

    #[inline]
    pub(super) fn of(
        &self,
        strategy: &Strategy<P>,
        instance: &Instance<P>,
        outcome: Outcome<P::Move>,
    ) -> Answer {
        let (mut outcome, with_detail) = (
            outcome.priced(&instance.problem, instance.start),
            self.request.with_detail,
        );
        let moves = outcome.finished().map(|_| outcome.cost);
        let is_skipped = moves == Err(Limit::Cancelled) && outcome.counters.expanded == 0;
        if moves.is_err() && !is_skipped {
            self.catalog
                .rescue(strategy, instance, &mut outcome, self.request.is_bounded());
        }
        // A path refutes the bound of a heuristic that overestimates.
        let upper_bound = upper_bound(instance, &outcome);
        outcome
            .lower_bound
            .take_if(|least| upper_bound.is_some_and(|most| most < *least));
        Answer {
            moves,
            lower_bound: strategy
                .lower_bound(&outcome)
                .filter(|&it| Some(it) != outcome.cost),
            upper_bound,
            is_skipped,
            detail: with_detail.then(|| self.detail(strategy, instance, &outcome)),
        }
    }

    #[inline(never)]
    fn detail(
        &self,
        strategy: &Strategy<P>,
        instance: &Instance<P>,
        outcome: &Outcome<P::Move>,
    ) -> Box<Detail> {
        let (problem, request) = (&instance.problem, self.request);
        let names = outcome.path().map(|path| self.names(instance, path));
        let steps = outcome
            .path()
            .filter(|_| request.with_pictures)
            .map(|path| Path {
                moves: names.clone().unwrap_or_default(),
                ..Path::new(problem, instance.start, path)
            });
        let judge = request.judge.filter(|_| outcome.finished().is_ok());
        Box::new(Detail {
            instance: instance.to_string(),
            strategy: strategy.name().to_owned(),
            status: Status::of(&outcome.answer),
            moves: outcome.moves(),
            cost: outcome.cost,
            upper_bound: upper_bound(instance, outcome),
            best_path: outcome
                .best_path
                .as_ref()
                .map(|path| self.names(instance, path)),
            path: names,
            expanded: outcome.counters.expanded,
            generated: outcome.counters.generated,
            // An optimal strategy keeps to the factor that was asked for too.
            within: strategy.within().or(request.within).map(f64::from),
            lower_bound: strategy.lower_bound(outcome),
            steps,
            judged: judge.map(|it| it.answer(problem, outcome.path())),
        })
    }

    fn names(&self, instance: &Instance<P>, path: &[P::Move]) -> Vec<String> {
        let (problem, mut state, mut names) = (&instance.problem, instance.start, Vec::new());
        for &mv in path {
            if let Some(numbering) = self.numbering {
                names.push(numbering(problem, state, mv).to_string());
                state = problem.apply(state, mv);
            } else {
                names.push(mv.to_string());
            }
        }
        names
    }
}

fn upper_bound<P: Puzzle>(instance: &Instance<P>, outcome: &Outcome<P::Move>) -> Option<u32> {
    cost_of(
        &instance.problem,
        instance.start,
        outcome.best_path.as_ref()?,
    )
    .try_into()
    .ok()
}
