//! Evaluating an expression on one move, and noting which facts it reads.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{AST, Array, Dynamic, Engine, EvalAltResult, ImmutableString, Scope};

use super::variables::Variables;
use super::watchdog::Watchdog;

const MAX_OPERATIONS: u64 = 100_000;

/// One small number that an expression can learn of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    Key,
    Number(u8),
    Cell(u8),
}

impl Fact {
    #[inline]
    pub(super) fn of<P: Variables>(self, problem: &P, state: P::State, mv: P::Move) -> u8 {
        match self {
            Self::Key => P::index(mv),
            Self::Number(index) => problem.number(index.into(), state, mv),
            Self::Cell(index) => problem.cell(state, index.into()),
        }
    }
}

/// The move being judged, and the facts that have been read of it, in order and once each.
struct Reading<P: Variables> {
    problem: P,
    subject: Option<(P::State, P::Move)>,
    facts: Vec<Fact>,
}

impl<P: Variables> Reading<P> {
    fn read(&mut self, fact: Fact) -> i64 {
        if !self.facts.contains(&fact) {
            self.facts.push(fact);
        }
        self.subject
            .map_or(0, |(state, mv)| fact.of(&self.problem, state, mv))
            .into()
    }
}

/// Stands for the state's array where that is only ever indexed, so that one cell is one fact.
#[derive(Clone)]
struct Cells;

pub(super) struct Interpreter<P: Variables> {
    engine: Engine,
    script: AST,
    watchdog: Watchdog,
    reading: Rc<RefCell<Reading<P>>>,
}

/// An engine that is bounded in time and memory, prints nothing, and has no clock. It is built
/// without modules, which were its only way to a file.
fn confined() -> Engine {
    let mut engine = Engine::new();
    engine
        .set_strict_variables(true)
        .set_max_operations(MAX_OPERATIONS)
        .set_max_call_levels(16)
        .set_max_expr_depths(64, 32)
        .set_max_string_size(1000)
        .set_max_array_size(1000)
        .set_max_map_size(1000)
        .disable_symbol("eval")
        .on_print(|_| ())
        .on_debug(|_, _, _| ())
        .register_fn("sleep", |_: i64| ())
        .register_fn("sleep", |_: f64| ())
        .set_fast_operators(false);
    refuse_to_compare::<i64, Array>(&mut engine, "a number with an array");
    refuse_to_compare::<i64, ImmutableString>(&mut engine, "a number with a string");
    refuse_to_compare::<char, ImmutableString>(&mut engine, "a character with a string");
    engine
}

/// In rhai, values of different types are just unequal, which would hide a slip.
fn refuse_to_compare<A: Clone + 'static, B: Clone + 'static>(
    engine: &mut Engine,
    what: &'static str,
) {
    let refuse = move || Err::<bool, Box<EvalAltResult>>(format!("it compares {what}").into());
    for operator in ["==", "!=", "<", "<=", ">", ">="] {
        engine.register_fn(operator, move |_: A, _: B| refuse());
        engine.register_fn(operator, move |_: B, _: A| refuse());
    }
}

impl<P: Variables> Interpreter<P> {
    pub(super) fn new(text: &str, problem: &P) -> Result<Self, rhai::ParseError> {
        let reading = Rc::new(RefCell::new(Reading {
            problem: problem.clone(),
            subject: None,
            facts: Vec::new(),
        }));
        let (mut engine, cells) = (confined(), problem.cells());
        let shared = Rc::clone(&reading);
        engine.register_indexer_get(move |_: &mut Cells, index: i64| {
            let cell = if index < 0 {
                index + cells as i64
            } else {
                index
            };
            if !(0..cells as i64).contains(&cell) {
                return Err(Box::from(format!(
                    "{}[{index}] is outside 0 to {}",
                    P::STATE,
                    cells - 1
                )));
            }
            Ok::<_, Box<EvalAltResult>>(shared.borrow_mut().read(Fact::Cell(cell as u8)))
        });

        let is_only_indexed = text
            .split(P::STATE)
            .skip(1)
            .all(|rest| rest.trim_start().starts_with('['));
        let keys: Vec<Dynamic> = problem
            .moves()
            .into_iter()
            .map(|mv| mv.to_string().into())
            .collect();
        let goal: Array = (0..cells)
            .map(|cell| i64::from(problem.cell(problem.goal_state(), cell)).into())
            .collect();
        let shared = Rc::clone(&reading);
        #[allow(deprecated, reason = "rhai marks this hook so because it may change")]
        engine.on_var(move |name, _, context| {
            let read = |fact| shared.borrow_mut().read(fact);
            Ok(match name {
                _ if context.scope().contains(name) => None,
                "key" => Some(keys[read(Fact::Key) as usize].clone()),
                _ if name == P::GOAL => Some(goal.clone().into()),
                _ if name == P::STATE && is_only_indexed => Some(Dynamic::from(Cells)),
                _ if name == P::STATE => Some(
                    (0..cells as u8)
                        .map(|cell| read(Fact::Cell(cell)))
                        .collect(),
                ),
                _ => P::NUMBERS
                    .iter()
                    .position(|it| *it == name)
                    .map(|index| read(Fact::Number(index as u8)).into()),
            })
        });

        let mut names = Scope::new();
        for name in [&["key", P::STATE, P::GOAL], P::NUMBERS].concat() {
            names.push(name, ());
        }
        Ok(Self {
            script: engine.compile_with_scope(&names, text)?,
            watchdog: Watchdog::start(),
            engine,
            reading,
        })
    }

    /// Whether the move is forbidden, and the facts that decided it.
    pub(super) fn run(&self, state: P::State, mv: P::Move) -> Result<(bool, Vec<Fact>), String> {
        self.reading.borrow_mut().subject = Some((state, mv));
        let result = self
            .watchdog
            .watch(|| self.engine.eval_ast::<Dynamic>(&self.script));
        let facts = std::mem::take(&mut self.reading.borrow_mut().facts);
        let value = result.map_err(|cause| match cause.unwrap_inner() {
            EvalAltResult::ErrorTooManyOperations(_) => format!(
                "it is still running after {MAX_OPERATIONS} operations, so a loop may never end"
            ),
            _ => cause.to_string(),
        })?;
        let forbids = value
            .as_bool()
            .map_err(|kind| format!("the result is of type {kind}, and not true or false"))?;
        Ok((forbids, facts))
    }
}
