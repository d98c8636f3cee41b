//! Rules and heuristics that are chosen at run time.
//!
//! A search is compiled for each heuristic, and breadth-first search for each rule, so those run at
//! full speed. Compiling every pair of them would take too long, so beside a heuristic a rule is an
//! [`AnyRule`], which costs one indirect call per move. The exception is IDA* under an
//! [`Automaton`]: that is one type for every puzzle, so it adds one small search per heuristic.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use fewest_core::{Heuristic, Problem, Rule};
use fewest_pruned::Automaton;
use rustc_hash::FxHashMap;

/// Makes a rule or a heuristic for one search. It must be quick.
pub(crate) type Make<P, T> = Arc<dyn Fn(&P) -> T + Send + Sync>;

/// Where a strategy gets its heuristic.
pub(crate) struct Source<P, H> {
    /// Called once for all the problems that share tables.
    pub(crate) prepare: Make<P, Make<P, H>>,
    pub(crate) has_tables: bool,
}

impl<P, H> Clone for Source<P, H> {
    fn clone(&self) -> Self {
        Self {
            prepare: Arc::clone(&self.prepare),
            has_tables: self.has_tables,
        }
    }
}

impl<P: Problem + 'static, H: Heuristic<P> + 'static> Source<P, H> {
    /// A heuristic that each search makes for itself.
    pub(crate) fn new(make: impl Fn(&P) -> H + Send + Sync + 'static) -> Self {
        let make: Make<P, H> = Arc::new(make);
        Self {
            prepare: Arc::new(move |_| Arc::clone(&make)),
            has_tables: false,
        }
    }
}

impl<P: Problem + 'static, H: Heuristic<P> + Send + Sync + 'static> Source<P, Shared<H>> {
    /// A heuristic that is built once, and shared.
    pub(crate) fn with_tables(build: impl Fn(&P) -> H + Send + Sync + 'static) -> Self {
        let prepare = move |problem: &P| -> Make<P, Shared<H>> {
            let tables = Arc::new(build(problem));
            Arc::new(move |_| Shared(Arc::clone(&tables)))
        };
        Self {
            prepare: Arc::new(prepare),
            has_tables: true,
        }
    }
}

pub(crate) struct Shared<H>(Arc<H>);

impl<P: Problem, H: Heuristic<P>> Heuristic<P> for Shared<H> {
    type Estimate = H::Estimate;

    #[inline(always)]
    fn estimate(&self, problem: &P, state: P::State) -> H::Estimate {
        self.0.estimate(problem, state)
    }

    #[inline(always)]
    fn update(
        &self,
        problem: &P,
        before: H::Estimate,
        state: P::State,
        mv: P::Move,
        next: P::State,
    ) -> H::Estimate {
        self.0.update(problem, before, state, mv, next)
    }

    fn is_consistent(&self) -> bool {
        self.0.is_consistent()
    }

    #[inline(always)]
    fn is_dead_end(&self, estimate: H::Estimate) -> bool {
        self.0.is_dead_end(estimate)
    }
}

/// Where a strategy with a heuristic gets its rule.
#[derive(Clone)]
pub(crate) struct RuleSource<P: Problem> {
    pub(crate) any: Make<P, AnyRule<P>>,
    /// The same rule, if it is an automaton.
    pub(crate) automaton: Option<Make<P, Automaton>>,
}

impl<P: Problem> RuleSource<P> {
    /// An automaton is computed when it is first asked for, which no search should be timed with.
    pub(crate) fn prepare(&self, problem: &P) {
        if let Some(automaton) = &self.automaton {
            automaton(problem);
        }
    }
}

/// A rule's memory, by the order in which a search met it. The memory at the start is all zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Memory {
    number: u32,
    identity: u32,
}

type Step<P> = dyn Fn(&P, Memory, <P as Problem>::State, <P as Problem>::Move) -> Option<Memory>;

/// Any rule, for one search.
pub(crate) struct AnyRule<P: Problem>(Rc<Step<P>>);

impl<P: Problem + 'static> AnyRule<P> {
    /// The rule that forbids nothing.
    pub(crate) fn none() -> Self {
        Self(Rc::new(|_, memory, _, _| Some(memory)))
    }

    pub(crate) fn maker<R: Rule<P> + 'static>(make: &Make<P, R>) -> Make<P, Self> {
        let make = Arc::clone(make);
        Arc::new(move |problem| Self::new(make(problem)))
    }

    fn new<R: Rule<P> + 'static>(rule: R) -> Self {
        let first = R::Memory::default();
        let numbers = FxHashMap::from_iter([(first, 0)]);
        let met = RefCell::new((vec![first], numbers));
        Self(Rc::new(move |problem, memory, state, mv| {
            let (memories, numbers) = &mut *met.borrow_mut();
            let before = memories[memory.number as usize];
            let after = rule.step(problem, before, state, mv)?;
            if after == before {
                return Some(memory);
            }
            let number = *numbers.entry(after).or_insert_with(|| {
                memories.push(after);
                memories.len() as u32 - 1
            });
            let identity = R::identity(after) ^ R::identity(first);
            Some(Memory { number, identity })
        }))
    }
}

impl<P: Problem> Rule<P> for AnyRule<P> {
    type Memory = Memory;
    const IDENTITIES: u32 = u32::MAX;

    #[inline(always)]
    fn identity(memory: Memory) -> u32 {
        memory.identity
    }

    #[inline(always)]
    fn step(&self, problem: &P, memory: Memory, state: P::State, mv: P::Move) -> Option<Memory> {
        self.0(problem, memory, state, mv)
    }
}
