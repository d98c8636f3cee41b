//! The user's own rule, as an expression in rhai.
//!
//! The result depends only on the *facts* that an evaluation reads, and which fact it reads next
//! depends only on those so far. So each evaluation is recorded as one path of a decision tree,
//! and the interpreter runs only for a move that walks off the tree. A rule that reads the key,
//! the cursor and one digit is evaluated a few hundred times per target, and not millions.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use anyhow::{Result, anyhow, bail};
use fewest_core::Forbid;
use fewest_harness::Claim;
use rhai::{AST, Array, Dynamic, Engine, EvalAltResult, Scope};
use rustc_hash::FxHashMap;

use super::variables::Variables;
use crate::output::note;

const MAX_OPERATIONS: u64 = 100_000;
/// Past this the tree stops growing, and the interpreter does the rest.
const MAX_BRANCHES: usize = 20_000_000;

/// An expression that compiles, and the first error of any evaluation of it.
#[derive(Clone)]
pub(super) struct Expression {
    text: String,
    error: Arc<OnceLock<String>>,
}

impl Expression {
    pub(super) fn new<P: Variables>(text: &str, problem: &P) -> Result<Self> {
        let expression = Self {
            text: text.to_owned(),
            error: Arc::default(),
        };
        Interpreter::new(text, problem).map_err(|cause| {
            let names = [&["key"], P::NUMBERS, &[P::STATE, P::GOAL]]
                .concat()
                .join(", ");
            anyhow!("--forbid: {cause}; write an expression in rhai over {names}")
        })?;
        let keys: Vec<_> = problem
            .moves()
            .into_iter()
            .map(|mv| mv.to_string())
            .collect();
        let mut strings = text.split('"').skip(1).step_by(2);
        if let Some(string) = strings.find(|string| !keys.iter().any(|key| key.contains(string))) {
            note(format_args!(
                "warning: {string:?} is no key; the keys are {}",
                keys.join(", ")
            ));
        }
        Ok(expression)
    }

    /// The claim that the rule is sound. A check of it counts only if [`Self::status`] is then good.
    pub(super) fn claim<P: Variables>(&self) -> Claim<P> {
        let Self { text, error } = self.clone();
        Claim::rule(&self.text, move |problem: &P| {
            let interpreter = Interpreter::new(&text, problem).expect("it has compiled before");
            let (tree, error) = (
                Rc::new(RefCell::new(Tree::new(interpreter))),
                Arc::clone(&error),
            );
            Forbid(move |problem: &P, state, mv| {
                // After an error everything is forbidden, which ends the check soonest.
                error.get().is_some()
                    || tree
                        .borrow_mut()
                        .forbids(problem, state, mv)
                        .unwrap_or_else(|cause| {
                            let state = problem.draw(state).replace('\n', " / ");
                            error.get_or_init(|| {
                                format!("{cause}, on the key {mv} at {}", state.trim())
                            });
                            true
                        })
            })
        })
    }

    pub(super) fn status(&self) -> Result<()> {
        match self.error.get() {
            Some(error) => bail!(
                "--forbid: {}; correct the expression",
                error.replace('\n', " ")
            ),
            None => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fact {
    Key,
    Number(u8),
    Cell(u8),
}

impl Fact {
    #[inline]
    fn of<P: Variables>(self, problem: &P, state: P::State, mv: P::Move) -> u8 {
        match self {
            Self::Key => P::index(mv),
            Self::Number(index) => problem.number(index.into(), state, mv),
            Self::Cell(index) => problem.cell(state, index.into()),
        }
    }
}

#[derive(Clone, Copy)]
enum Node {
    Ask(Fact),
    Forbids(bool),
}

struct Tree<P: Variables> {
    interpreter: Interpreter<P>,
    /// From a node's number and the value of its fact, the next node and its number. The root
    /// hangs from (0, 0).
    branches: FxHashMap<(u32, u8), (u32, Node)>,
}

impl<P: Variables> Tree<P> {
    fn new(interpreter: Interpreter<P>) -> Self {
        Self {
            interpreter,
            branches: FxHashMap::default(),
        }
    }

    fn forbids(&mut self, problem: &P, state: P::State, mv: P::Move) -> Result<bool, String> {
        let (mut branch, mut depth) = ((0, 0), 0);
        while let Some(&(number, node)) = self.branches.get(&branch) {
            match node {
                Node::Forbids(forbids) => return Ok(forbids),
                Node::Ask(fact) => branch = (number, fact.of(problem, state, mv)),
            }
            depth += 1;
        }
        let (forbids, facts) = self.interpreter.run(state, mv)?;
        if self.branches.len() < MAX_BRANCHES {
            for &fact in facts.iter().skip(depth) {
                let number = self.branches.len() as u32 + 1;
                self.branches.insert(branch, (number, Node::Ask(fact)));
                branch = (number, fact.of(problem, state, mv));
            }
            self.branches.insert(branch, (0, Node::Forbids(forbids)));
        }
        Ok(forbids)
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

struct Interpreter<P: Variables> {
    engine: Engine,
    script: AST,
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
        .register_fn("sleep", |_: f64| ());
    engine
}

impl<P: Variables> Interpreter<P> {
    fn new(text: &str, problem: &P) -> Result<Self, rhai::ParseError> {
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
            engine,
            reading,
        })
    }

    /// Whether the move is forbidden, and the facts that decided it.
    fn run(&self, state: P::State, mv: P::Move) -> Result<(bool, Vec<Fact>), String> {
        self.reading.borrow_mut().subject = Some((state, mv));
        let result = self.engine.eval_ast::<Dynamic>(&self.script);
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
