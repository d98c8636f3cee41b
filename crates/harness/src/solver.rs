//! Solving a batch on all the threads, in order.

use std::ops::{ControlFlow, Range};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use fewest_core::{Error, Instant, Limits, Outcome, Puzzle};

use rustc_hash::FxHashMap;

use crate::catalog::Catalog;
use crate::instance::Instance;
use crate::parallel;
use crate::strategy::{Prepared, Search, StoreName, Strategy};

const PIECES_PER_THREAD: usize = 32;
const MAX_WAVE: usize = 1 << 16;

/// Solves batches of instances. It builds each set of tables once per batch, and holds one at a time.
pub struct Solver<'a, P: Puzzle> {
    catalog: &'a Catalog<P>,
    named: Option<Strategy<P>>,
    store: Option<StoreName>,
    /// The last tables, and the problem that they were built for.
    #[doc(hidden)]
    pub tables: Option<(P, Prepared<P>)>,
}

/// The instances of a batch that one strategy solves with one set of tables.
struct Group<P> {
    strategy: Strategy<P>,
    problem: P,
    ranges: Vec<Range<usize>>,
}

impl<'a, P: Puzzle> Solver<'a, P> {
    /// A solver with the `strategy` that is named or [composed](Catalog::compose), or else with the
    /// fastest for each instance that can use the `store`.
    ///
    /// # Errors
    ///
    /// If there is no such strategy.
    pub fn new(
        catalog: &'a Catalog<P>,
        strategy: Option<&str>,
        store: Option<StoreName>,
    ) -> Result<Self, Error> {
        let named = strategy.map(|name| catalog.compose(name)).transpose()?;
        Ok(Self {
            catalog,
            named,
            store,
            tables: None,
        })
    }

    /// The same solver, whose weighted A* turns to beams when it is slow.
    ///
    /// # Errors
    ///
    /// Those of [`new`](Self::new).
    #[doc(hidden)]
    pub fn or_beams(mut self) -> Result<Self, Error> {
        self.named = self
            .named
            .map(|it| self.catalog.composed(it.name(), true))
            .transpose()?;
        Ok(self)
    }

    /// The strategy that solves `problem`.
    ///
    /// # Errors
    ///
    /// If none takes it, with the store.
    pub fn strategy(&self, problem: &P) -> Result<&Strategy<P>, Error> {
        let takes_store = |it: &Strategy<P>| self.store.is_none() || it.stores.has_choice();
        let strategy = match &self.named {
            Some(strategy) => strategy,
            None => self.catalog.fastest_of(problem, takes_store)?,
        };
        strategy.store(problem, self.store)?;
        Ok(strategy)
    }

    /// The outcome of each instance.
    ///
    /// # Errors
    ///
    /// Those of [`strategy`](Self::strategy), and a failure to build tables.
    pub fn solve(
        &mut self,
        instances: &[Instance<P>],
        limits: &Limits,
    ) -> Result<Vec<Outcome<P::Move>>, Error> {
        let (mut outcomes, limits) = (Vec::new(), &Self::shared(*limits, instances.len()));
        let solve = |_: &Strategy<P>, search: &mut dyn Search<P>, it: &Instance<P>| {
            search.solve(&it.problem, it.start, limits)
        };
        self.stream(instances, solve, |ready| {
            outcomes.extend(ready);
            Ok::<_, Error>(ControlFlow::Continue(()))
        })?;
        Ok(outcomes)
    }

    /// The limits of each of so many instances, which share the threads that are to spare.
    #[doc(hidden)]
    pub fn shared(limits: Limits, instances: usize) -> Limits {
        limits.on_threads(rayon::current_num_threads().div_ceil(instances.max(1)))
    }

    /// Calls `answer` on each instance, on all the threads of the rayon pool, and hands the results
    /// to `emit` in order, as they become ready, until it breaks off.
    ///
    /// # Errors
    ///
    /// Those of [`solve`](Self::solve) and of `emit`. An instance that no strategy takes is found
    /// before any is solved.
    pub fn stream<T: Send, E: From<Error>>(
        &mut self,
        instances: &[Instance<P>],
        answer: impl Fn(&Strategy<P>, &mut dyn Search<P>, &Instance<P>) -> T + Sync,
        mut emit: impl FnMut(Vec<T>) -> Result<ControlFlow<()>, E>,
    ) -> Result<(), E> {
        let at_once = Prepared::new(|| {
            |problem: &P, start, limits: &Limits| {
                fewest_core::Context::from(limits).run_by_cost(problem, start, |_, _| Ok(None))
            }
        });
        // By the index of its first instance, each piece that waits for an earlier one.
        let (mut waiting, mut emitted) = (FxHashMap::default(), 0);
        for group in self.groups(instances)? {
            let mut members = group.ranges.iter().flat_map(|it| &instances[it.clone()]);
            let needs_search = members
                .any(|it| !it.problem.is_unsolvable(it.start) && !it.problem.is_goal(it.start));
            let prepared = if needs_search {
                self.prepare(&group)?
            } else {
                &at_once
            };

            let idle = Mutex::new(Vec::new());
            let idle = || idle.lock().unwrap_or_else(PoisonError::into_inner);
            let solve_piece = |piece: &Range<usize>| {
                let mut search = idle().pop().unwrap_or_else(|| prepared.search());
                let answers = instances[piece.clone()]
                    .iter()
                    .map(|it| answer(&group.strategy, &mut *search, it));
                let answers: Vec<T> = answers.collect();
                idle().push(search);
                (piece.start, answers)
            };
            let mut waves = Waves::new(group.ranges, group.strategy.is_parallel() || P::GROWS);
            while let Some(pieces) = waves.next() {
                waiting.extend(parallel::map(&pieces, solve_piece));
                let mut ready = Vec::new();
                while let Some(answers) = waiting.remove(&(emitted + ready.len())) {
                    ready.extend(answers);
                }
                emitted += ready.len();
                if emit(ready)?.is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn groups(&self, instances: &[Instance<P>]) -> Result<Vec<Group<P>>, Error> {
        let (mut groups, mut first) = (Vec::<Group<P>>::new(), 0);
        for run in instances.chunk_by(|a, b| a.problem.shares_tables(&b.problem)) {
            let (problem, range) = (&run[0].problem, first..first + run.len());
            first = range.end;
            match groups
                .iter_mut()
                .find(|it| it.strategy.serves(&it.problem, problem))
            {
                Some(group) => group.ranges.push(range),
                None => groups.push(Group {
                    strategy: self.strategy(problem)?.clone(),
                    problem: problem.clone(),
                    ranges: vec![range],
                }),
            }
        }
        Ok(groups)
    }

    fn prepare(&mut self, group: &Group<P>) -> Result<&Prepared<P>, Error> {
        let Group {
            strategy, problem, ..
        } = group;
        let kept = self
            .tables
            .take()
            .filter(|(built, _)| strategy.serves(built, problem));
        let tables = match kept {
            Some(tables) => tables,
            None => (problem.clone(), strategy.prepare(problem, self.store)?),
        };
        Ok(&self.tables.insert(tables).1)
    }
}

/// Cuts instances into waves, and each wave into pieces for the threads. The first answers come
/// soon, and the waves then grow until one takes long enough to keep the threads busy.
struct Waves {
    /// Last first.
    ranges: Vec<Range<usize>>,
    threads: usize,
    size: usize,
    last_began: Option<Instant>,
}

impl Waves {
    /// The waves are `in_one_piece` where a search uses the threads itself, or where the searches
    /// would compete for the room in one growing space.
    fn new(mut ranges: Vec<Range<usize>>, in_one_piece: bool) -> Self {
        let threads = if in_one_piece {
            1
        } else {
            rayon::current_num_threads()
        };
        ranges.reverse();
        Self {
            ranges,
            threads,
            size: threads,
            last_began: None,
        }
    }

    fn next(&mut self) -> Option<Vec<Range<usize>>> {
        let wanted = Duration::from_millis(if self.size < 8 * self.threads {
            5000
        } else {
            250
        });
        let last = self.last_began.replace(Instant::now());
        if last.is_some_and(|began| began.elapsed() < wanted) && self.size < MAX_WAVE {
            self.size *= 2;
        }
        let most_pieces = if self.threads == 1 {
            1
        } else {
            self.threads * PIECES_PER_THREAD
        };
        let (piece, mut pieces) = (self.size.div_ceil(most_pieces), Vec::new());
        while pieces.len() < most_pieces.min(self.size) {
            let Some(range) = self.ranges.pop() else {
                break;
            };
            let end = range.end.min(range.start + piece);
            pieces.push(range.start..end);
            self.ranges
                .extend((end < range.end).then_some(end..range.end));
        }
        (!pieces.is_empty()).then_some(pieces)
    }
}
