//! A pruning rule or a heuristic, typed as an expression.

mod interpreter;
mod lint;
mod memo;
mod vocabulary;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use fewest_core::{Error, ErrorKind, Heuristic, Puzzle, Rule};
use fewest_harness::Variable;

use crate::per_thread::PerThread;
use crate::sandbox::Failure;
use interpreter::{Interpreter, Subject};
use memo::Memo;
use vocabulary::{Purpose, Vocabulary};

/// An expression in rhai over a puzzle's [`Variable`]s. Clones share its [`status`](Self::status).
///
/// A search cannot fail, so a result that was found with it counts only if the status is then good.
///
/// ```
/// use fewest_core::Heuristic;
/// use fewest_harness::{Family, Settings, TilesFamily};
/// use fewest_script::Expression;
///
/// let family = TilesFamily::new(&Settings::default())?;
/// let board = family.parse("283104765")?;
/// let text = "board.filter(|tile, cell| tile != 0 && tile != goal[cell]).len()";
/// let misplaced = Expression::estimate(text, &board.problem, family.variables())?;
/// let estimate = misplaced.heuristic(&board.problem).estimate(&board.problem, board.start);
/// misplaced.status()?;
/// assert_eq!(estimate, 3);
/// # Ok::<(), fewest_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Expression<P: Puzzle> {
    shared: Arc<Shared<P>>,
    evaluators: PerThread,
}

struct Shared<P: Puzzle> {
    text: String,
    vocabulary: Arc<Vocabulary<P>>,
    failure: OnceLock<Error>,
    has_forbidden: AtomicBool,
}

/// One thread's interpreter, and the results that it has given.
struct Evaluator<P: Puzzle> {
    interpreter: Interpreter<P>,
    memo: Memo,
}

impl<P: Puzzle> Expression<P> {
    /// A rule: true where a move is not allowed. Besides the `variables` it sees `key`, the move's
    /// name, and `previous`, that of the move before or `""`.
    ///
    /// # Errors
    ///
    /// If the text does not compile, or compares values of different types, or a move with a name
    /// that no move of `problem` has.
    pub fn forbid(text: &str, problem: &P, variables: Vec<Variable<P>>) -> Result<Self, Error> {
        Self::new(text, Vocabulary::new(Purpose::Forbid, problem, variables))
    }

    /// A heuristic: a number that is not negative. A fraction is rounded up, which keeps it
    /// admissible, since distances are whole.
    ///
    /// # Errors
    ///
    /// If the text does not compile, or compares values of different types.
    pub fn estimate(text: &str, problem: &P, variables: Vec<Variable<P>>) -> Result<Self, Error> {
        Self::new(text, Vocabulary::new(Purpose::Estimate, problem, variables))
    }

    fn new(text: &str, vocabulary: Vocabulary<P>) -> Result<Self, Error> {
        let shared = Shared {
            text: text.to_owned(),
            vocabulary: Arc::new(vocabulary),
            failure: OnceLock::new(),
            has_forbidden: AtomicBool::new(false),
        };
        Interpreter::new(text, &shared.vocabulary).map_err(|it| shared.error(&it, ""))?;
        Ok(Self {
            shared: Arc::new(shared),
            evaluators: PerThread::default(),
        })
    }

    /// The rule of a [`forbid`](Self::forbid), for one search on this thread. It remembers the
    /// previous move only if the expression names it. After a failure it forbids every move.
    pub fn rule(&self, _problem: &P) -> impl Rule<P> + Clone + use<P> {
        self.bind()
    }

    /// The heuristic of an [`estimate`](Self::estimate), for one search on this thread. After a
    /// failure it gives 0.
    pub fn heuristic(&self, _problem: &P) -> impl Heuristic<P, Estimate = u32> + use<P> {
        self.bind()
    }

    /// Whether every evaluation so far has succeeded.
    ///
    /// # Errors
    ///
    /// The first failure, with its state and move.
    pub fn status(&self) -> Result<(), Error> {
        if let Some(error) = self.shared.failure.get() {
            return Err(error.clone());
        }
        let misspelt = |cause: String| self.shared.error(&cause.into(), "");
        self.shared.vocabulary.recheck().map_err(misspelt)
    }

    /// Whether it has ever been true. A slip often makes a rule that never is, and so always holds.
    pub fn has_forbidden(&self) -> bool {
        self.shared.has_forbidden.load(Relaxed)
    }

    fn bind(&self) -> Bound<P> {
        let Shared {
            text, vocabulary, ..
        } = &*self.shared;
        let evaluator = self.evaluators.get(|| {
            // Its names of moves were checked once already, and `status` checks them again.
            let interpreter = Interpreter::unchecked(text, vocabulary);
            RefCell::new(Evaluator {
                interpreter: interpreter.expect("it has compiled before"),
                memo: Memo::default(),
            })
        });
        Bound {
            shared: Arc::clone(&self.shared),
            evaluator,
        }
    }
}

impl<P: Puzzle> Shared<P> {
    fn error(&self, failure: &Failure, circumstance: &str) -> Error {
        let setting = self.vocabulary.purpose.setting();
        let is_long = self.text.trim_end().contains('\n');
        let place = match (failure.position.line(), failure.position.position()) {
            (Some(line), _) if is_long => format!(", line {line}"),
            (_, Some(column)) => format!(", column {column}"),
            _ => String::new(),
        };
        let cause = &failure.cause;
        ErrorKind::Script.error(format!("`{setting}`{place}{circumstance}: {cause}"))
    }
}

/// An expression on one thread.
#[derive(Clone)]
struct Bound<P: Puzzle> {
    shared: Arc<Shared<P>>,
    evaluator: Rc<RefCell<Evaluator<P>>>,
}

impl<P: Puzzle> Bound<P> {
    /// The expression's value, or `None` if this or an earlier evaluation failed.
    #[inline]
    fn evaluate(&self, problem: &P, subject: Subject<P>) -> Option<u32> {
        if self.shared.failure.get().is_some() {
            return None;
        }
        let Evaluator { interpreter, memo } = &mut *self.evaluator.borrow_mut();
        let value_of = |fact| subject.value_of(fact, problem, &self.shared.vocabulary);
        if let Some(known) = memo.get(value_of) {
            return Some(known);
        }
        match interpreter.run(problem, subject) {
            Ok((value, facts)) => {
                memo.insert(&facts, value_of, value);
                Some(value)
            }
            Err(failure) => {
                let state = problem.describe(subject.state);
                let key = subject.mv.map(|mv| format!(" on the key {mv}"));
                let circumstance = format!(",{} at {state}", key.unwrap_or_default());
                let error = self.shared.error(&failure, &circumstance);
                self.shared.failure.get_or_init(|| error);
                None
            }
        }
    }
}

impl<P: Puzzle> Rule<P> for Bound<P> {
    /// The number of the previous move, or 0.
    type Memory = u32;
    /// A loose bound, since a puzzle may find its moves as it runs. No array can hold such nodes.
    const IDENTITIES: u32 = u32::MAX;

    fn identity(previous: u32) -> u32 {
        previous
    }

    fn step(&self, problem: &P, previous: u32, state: P::State, mv: P::Move) -> Option<u32> {
        let (key, remembers) = {
            let interpreter = &self.evaluator.borrow().interpreter;
            (
                interpreter.number_of(problem, mv),
                interpreter.sees_previous,
            )
        };
        let subject = Subject {
            state,
            mv: Some(mv),
            key,
            previous,
        };
        if self.evaluate(problem, subject)? == 0 {
            return Some(if remembers { key } else { 0 });
        }
        // A store on every move would make the threads contend for this flag.
        if !self.shared.has_forbidden.load(Relaxed) {
            self.shared.has_forbidden.store(true, Relaxed);
        }
        None
    }
}

impl<P: Puzzle> Heuristic<P> for Bound<P> {
    type Estimate = u32;

    fn estimate(&self, problem: &P, state: P::State) -> u32 {
        let subject = Subject {
            state,
            mv: None,
            key: 0,
            previous: 0,
        };
        self.evaluate(problem, subject).unwrap_or(0)
    }
}
