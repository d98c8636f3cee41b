//! A script's file, and the functions that it defines.

use std::cell::RefCell;

use std::path::Path;
use std::rc::Rc;

use fewest_core::{Error, ErrorKind, MAX_COST, quoted};
use fewest_harness::{Flag, Settings};
use rhai::{AST, CallFnOptions, Dynamic, Engine, FuncArgs, Position, Scope, Token};

use super::calls::may_call;
use super::source::Source;
use super::space::Found;
use super::state::State;
use crate::per_thread::PerThread;
use crate::sandbox::{Compiled, Constant, Failure, Host, Kind, Sandbox};

const MAX_FILE_BYTES: u64 = 1 << 20;

/// A function that a script defines: its name, and its parameters.
type Signature = (&'static str, &'static [&'static str]);

const START: Signature = ("start", &[]);
const MOVES: Signature = ("moves", &["s"]);
const IS_GOAL: Signature = ("is_goal", &["s"]);
const COST: Signature = ("cost", &["s", "key", "next"]);

/// A script that compiles and has a start.
pub(crate) struct Program {
    /// The file's name, without its folder.
    name: String,
    /// A hash of the text. It begins with a letter, so that no spreadsheet takes it for a number.
    version: String,
    start: State,
    has_costs: bool,
    has_goal_test: bool,
    warning: Option<String>,
    path: String,
    text: String,
    interpreters: PerThread,
}

impl Program {
    pub(super) fn load(
        path: &Path,
        needs_is_goal: bool,
        settings: &Settings,
    ) -> Result<Self, Error> {
        let unit_costs = settings.is_on(Flag::UNIT_COSTS.name)?;
        let shown = path.display().to_string();
        let text = read(path, settings).map_err(|error| error.within(&shown))?;
        let mut costs = Ok(false);
        let start = Interpreter::new(&text, false).and_then(|interpreter| {
            if !unit_costs {
                costs = interpreter.has_costs();
            }
            interpreter.require(START)?;
            interpreter.require(MOVES)?;
            if needs_is_goal {
                interpreter.require(IS_GOAL)?;
            }
            let start = State::from_value(&interpreter.call(START.0, ())?);
            start.map_err(|gives| interpreter.fault(START.0, no_state("start()", &gives)))
        });
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let has_costs = costs == Ok(true);
        // With its costs and without, a file is two puzzles.
        let hashed = text.clone() + if has_costs { COST.0 } else { "" };
        Ok(Self {
            name: name.into_owned(),
            version: format!("v{:08x}", crc32fast::hash(hashed.as_bytes())),
            has_costs,
            has_goal_test: needs_is_goal,
            warning: costs
                .err()
                .map(|cause| format!("warning: {shown}: every move costs one, since {cause}")),
            start: start.map_err(|failure| error(&shown, &failure, ""))?,
            path: shown,
            text,
            interpreters: PerThread::default(),
        })
    }
}

impl Source for Program {
    fn name(&self) -> &str {
        &self.name
    }

    fn version(&self) -> &str {
        &self.version
    }

    fn start(&self) -> &State {
        &self.start
    }

    fn has_costs(&self) -> bool {
        self.has_costs
    }

    fn branching(&self) -> usize {
        1024
    }

    fn warning(&self) -> Option<String> {
        self.warning.clone()
    }

    fn insert(&self, found: &mut Found, instance: &str) -> Result<u32, Error> {
        found.add(self.start.parse_like(instance)?, |it| self.is_goal(it))
    }

    fn expand(&self, found: &mut Found, number: u32) -> Result<(), Error> {
        let (state, mut edges) = (found.graph.state(number).clone(), Vec::new());
        for (next, label, cost) in self.successors(&state, &mut |name| found.label(name))? {
            found.lengths_vary |= state.len() == self.start.len() && next.len() != state.len();
            edges.push((found.add(next, |it| self.is_goal(it))?, label, cost));
        }
        found.link(number, &edges, self.has_costs);
        Ok(())
    }

    fn read(&self, found: &Found, state: u32, read: &mut dyn FnMut(&State)) -> Result<(), Error> {
        read(found.graph.state(state));
        Ok(())
    }

    fn describe(&self, found: &Found, state: u32) -> Result<String, Error> {
        Ok(found.graph.state(state).to_string())
    }
}

impl Program {
    fn is_goal(&self, state: &State) -> Result<bool, Error> {
        if !self.has_goal_test {
            return Ok(false);
        }
        self.call(IS_GOAL, state, None, |value| {
            let kind = Kind::of(value);
            let wrong = |_| format!("is_goal gives {kind}, and not true or false");
            value.as_bool().map_err(wrong)
        })
    }

    /// Each other state that a move leads to, what `label` makes of its name, and its cost. They are
    /// in the order of the names.
    fn successors(
        &self,
        state: &State,
        label: &mut dyn FnMut(&str) -> u32,
    ) -> Result<Vec<(State, u32, u32)>, Error> {
        let mut names = Vec::new();
        let mut successors = self.call(MOVES, state, None, |value| {
            let moves = value.as_map_ref().map_err(|_| {
                let kind = Kind::of(value);
                format!("moves gives {kind}; end it with a map such as #{{ \"name\": next_state }}")
            })?;
            let mut successors = Vec::with_capacity(moves.len());
            for (name, next) in moves.iter().filter(|(_, next)| !next.is_unit()) {
                let next = self.successor(name, next)?;
                let label = label(name);
                if next != *state {
                    successors.push((next, label, 1));
                    names.extend(self.has_costs.then(|| name.to_string()));
                }
            }
            Ok(successors)
        })?;
        for ((next, _, cost), name) in successors.iter_mut().zip(&names) {
            *cost = self.call(COST, state, Some((name, next)), to_cost)?;
        }
        Ok(successors)
    }
}

fn to_cost(value: &Dynamic) -> Result<u32, String> {
    let number = value
        .as_int()
        .map(|it| it as f64)
        .or_else(|_| value.as_float());
    let given = match number {
        Ok(cost) if cost.fract() == 0.0 && (0.0..=MAX_COST.into()).contains(&cost) => {
            return Ok(cost as u32);
        }
        Ok(_) => value.to_string(),
        Err(_) => Kind::of(value).to_string(),
    };
    Err(format!(
        "cost gives {given}, and a cost is a whole number from 0 to {MAX_COST}"
    ))
}

/// What an expression can use of it.
impl Program {
    /// The name of each function, and the number of its parameters.
    pub(crate) fn functions(&self) -> Vec<(String, usize)> {
        let interpreter = self.interpreter();
        let functions = interpreter.code.ast.iter_functions();
        functions
            .map(|it| (it.name.to_owned(), it.params.len()))
            .collect()
    }

    /// Each with its value.
    pub(crate) fn constants(&self) -> Vec<(String, Dynamic)> {
        let interpreter = self.interpreter();
        let constants = interpreter.constants.0.borrow();
        constants
            .iter()
            .map(|it| (it.name.clone(), it.value()))
            .collect()
    }

    pub(crate) fn call_by_name(
        &self,
        name: &str,
        arguments: Vec<Dynamic>,
    ) -> Result<Dynamic, Error> {
        let value = self.interpreter().call(name, arguments);
        value.map_err(|failure| error(&self.path, &failure, ""))
    }
}

impl Program {
    fn interpreter(&self) -> Rc<Interpreter> {
        self.interpreters
            .get(|| Interpreter::new(&self.text, true).expect("it has been loaded before"))
    }

    fn successor(&self, name: &str, next: &Dynamic) -> Result<State, String> {
        let the_move = || format!("the move {}", quoted(name));
        if name.is_empty() || name.contains(char::is_control) {
            return Err(format!("{} needs a name that can be printed", the_move()));
        }
        let next = State::from_value(next).map_err(|gives| no_state(&the_move(), &gives))?;
        let (kind, wanted) = (next.kind(), self.start.kind());
        if kind != wanted {
            let the_move = the_move();
            return Err(format!(
                "{the_move} gives {kind}, but start() gives {wanted}"
            ));
        }
        Ok(next)
    }

    /// Calls a function on a state and, if there is a `step`, on a move's name and the next state.
    fn call<T>(
        &self,
        (function, _): Signature,
        state: &State,
        step: Option<(&str, &State)>,
        convert: impl FnOnce(&Dynamic) -> Result<T, String>,
    ) -> Result<T, Error> {
        let interpreter = self.interpreter();
        let value = match step {
            None => interpreter.call(function, (state.to_value(),)),
            Some((name, next)) => interpreter.call(
                function,
                (state.to_value(), name.to_owned(), next.to_value()),
            ),
        };
        let converted = |it| convert(&it).map_err(|cause| interpreter.fault(function, cause));
        value.and_then(converted).map_err(|failure| {
            let on = step.map(|(name, _)| format!(" on the move {}", quoted(name)));
            let mut circumstance = format!(
                ",{} at the state {}",
                on.unwrap_or_default(),
                quoted(&state.to_string())
            );
            if state.len() != self.start.len() {
                let (length, usual) = (state.len(), self.start.len());
                circumstance =
                    format!("{circumstance} (of length {length}, where start() has {usual})");
            }
            error(&self.path, &failure, &circumstance)
        })
    }
}

/// The text of a file, with any line ends made `\n`.
fn read(path: &Path, settings: &Settings) -> Result<String, Error> {
    let text = settings.source(path, MAX_FILE_BYTES)?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn no_state(source: &str, gives: &str) -> String {
    format!("{source} gives {gives}; a state is an array of integers, such as [0], or a string")
}

fn error(path: &str, failure: &Failure, circumstance: &str) -> Error {
    let line = failure.position.line().map(|it| format!(", line {it}"));
    let (line, cause) = (line.unwrap_or_default(), &failure.cause);
    ErrorKind::Script.error(format!("{path}{line}{circumstance}: {cause}"))
}

/// What the script defines outside its functions. rhai alone would hide those from the functions.
#[derive(Default)]
struct Constants(RefCell<Vec<Constant>>);

impl Host for Constants {
    fn constant(&self, name: &str) -> Option<(Dynamic, usize)> {
        self.0
            .borrow()
            .iter()
            .find(|it| it.name == name)
            .map(Constant::read)
    }
}

struct Interpreter {
    sandbox: Sandbox,
    code: Compiled,
    constants: Rc<Constants>,
}

impl Interpreter {
    /// Each thread has one. What the statements outside the functions print is shown only once.
    fn new(text: &str, is_repeat: bool) -> Result<Self, Failure> {
        let constants = Rc::<Constants>::default();
        let mut sandbox = Sandbox::new(Rc::clone(&constants), |_| ());
        let first = sandbox.compile(text, None)?;
        let ast = &first.ast;
        sandbox.is_muted.set(is_repeat);
        // One statement at a time, so that a function which one calls sees the constants before it.
        let mut scope = Scope::new();
        for statement in ast.statements() {
            let one = AST::new([statement.clone()], ast.shared_lib().clone());
            _ = sandbox.run(|engine| {
                let result = engine.eval_ast_with_scope(&mut scope, &one);
                // A variable that a closure has captured is emptied when the run ends.
                let defined = scope.iter().map(|(name, _, it)| (name.to_owned(), it));
                let defined: Vec<_> = defined.collect();
                scope = defined.iter().cloned().collect();
                let constant = |(name, value): (String, _)| Constant::new(&name, value, &first);
                constants.0.replace(
                    defined
                        .into_iter()
                        .map(constant)
                        .collect::<Result<_, _>>()?,
                );
                result
            })?;
        }
        sandbox.is_muted.set(false);
        let names: Vec<_> = scope.iter_raw().map(|(name, ..)| name).collect();
        let code = sandbox.compile(text, Some(&names))?;
        Ok(Self {
            sandbox,
            code,
            constants,
        })
    }

    /// Whether a function `cost` gives the moves' costs, or why one of that name is only a helper.
    fn has_costs(&self) -> Result<bool, &'static str> {
        let (ast, (name, parameters)) = (&self.code.ast, COST);
        let counts: Vec<_> = ast
            .iter_functions()
            .filter(|it| it.name == name)
            .map(|it| it.params.len())
            .collect();
        if counts.is_empty() {
            Ok(false)
        } else if !counts.contains(&parameters.len()) {
            Err(
                "cost has not three parameters; for costs write fn cost(s, key, next), or else rename it",
            )
        } else if may_call(
            ast,
            &[START.0, MOVES.0, IS_GOAL.0],
            (name, parameters.len()),
        ) {
            Err(
                "the script calls cost itself, which makes it a helper; give the helper another name",
            )
        } else {
            Ok(true)
        }
    }

    fn require(&self, (name, parameters): Signature) -> Result<(), Failure> {
        let functions = || self.code.ast.iter_functions();
        if functions().any(|it| it.name == name && it.params.len() == parameters.len()) {
            return Ok(());
        }
        let wanted = format!("fn {name}({})", parameters.join(", "));
        let cause = match name {
            _ if functions().any(|it| it.name == name) => {
                format!("{name} has the wrong number of parameters; write {wanted}")
            }
            "is_goal" => format!("there is no {wanted}; define it, or give `goal`"),
            _ => format!("there is no {wanted}; a puzzle defines start, moves and is_goal"),
        };
        Err(self.fault(name, cause))
    }

    fn call(&self, name: &str, arguments: impl FuncArgs) -> Result<Dynamic, Failure> {
        let (ast, options) = (&self.code.ast, CallFnOptions::new().eval_ast(false));
        let scope = &mut Scope::new();
        let call = |it: &Engine| it.call_fn_with_options(options, scope, ast, name, arguments);
        // rhai does not say where a limit was reached.
        self.sandbox
            .run(call)
            .map_err(|failure| match failure.position.line() {
                Some(_) => failure,
                None => self.fault(name, failure.cause),
            })
    }

    /// A failure of a function as a whole, placed where it is defined.
    fn fault(&self, name: &str, cause: String) -> Failure {
        let defines = |pair: &&[(Token, Position)]| {
            pair[0].0 == Token::Fn && matches!(&pair[1].0, Token::Identifier(it) if **it == name)
        };
        let definition = self.code.tokens.windows(2).find(defines);
        let position = definition.map_or(Position::NONE, |pair| pair[0].1);
        Failure { cause, position }
    }
}
