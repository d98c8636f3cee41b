//! A script's file, and the three functions that it defines.

use std::cell::RefCell;

use std::path::Path;
use std::rc::Rc;

use fewest_core::{Error, ErrorKind, quoted};
use rhai::{AST, CallFnOptions, Dynamic, Engine, FuncArgs, Position, Scope, Token};

use super::source::Source;
use super::state::State;
use crate::per_thread::PerThread;
use crate::sandbox::{Compiled, Failure, Host, Kind, Sandbox};

const MAX_FILE_BYTES: u64 = 1 << 20;

/// A function that a script defines: its name, and its parameters.
type Signature = (&'static str, &'static [&'static str]);

const START: Signature = ("start", &[]);
const MOVES: Signature = ("moves", &["s"]);
const IS_GOAL: Signature = ("is_goal", &["s"]);

/// A script that compiles and has a start.
pub(super) struct Program {
    /// The file's name, without its folder.
    name: String,
    /// A hash of the text. It begins with a letter, so that no spreadsheet takes it for a number.
    version: String,
    start: State,
    path: String,
    text: String,
    interpreters: PerThread,
}

impl Program {
    pub(super) fn load(path: &Path, needs_is_goal: bool) -> Result<Self, Error> {
        let shown = path.display().to_string();
        let text = read(path).map_err(|error| error.within(&shown))?;
        let start = Interpreter::new(&text).and_then(|interpreter| {
            interpreter.require(START)?;
            interpreter.require(MOVES)?;
            if needs_is_goal {
                interpreter.require(IS_GOAL)?;
            }
            let start = State::from_value(&interpreter.call(START, ())?);
            start.map_err(|gives| interpreter.fault(START, no_state("start()", &gives)))
        });
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Ok(Self {
            name: name.into_owned(),
            version: format!("v{:08x}", crc32fast::hash(text.as_bytes())),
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

    fn is_goal(&self, state: &State) -> Result<bool, Error> {
        self.call(IS_GOAL, state, |value| {
            let kind = Kind::of(value);
            let wrong = |_| format!("is_goal gives {kind}, and not true or false");
            value.as_bool().map_err(wrong)
        })
    }

    /// They are in the order of the names.
    fn successors(
        &self,
        state: &State,
        label: &mut dyn FnMut(&str) -> u32,
    ) -> Result<Vec<(State, u32)>, Error> {
        self.call(MOVES, state, |value| {
            let moves = value.as_map_ref().map_err(|_| {
                let kind = Kind::of(value);
                format!("moves gives {kind}; end it with a map such as #{{ \"name\": next_state }}")
            })?;
            let mut successors = Vec::with_capacity(moves.len());
            for (name, next) in moves.iter().filter(|(_, next)| !next.is_unit()) {
                let next = self.successor(name, next)?;
                let label = label(name);
                if next != *state {
                    successors.push((next, label));
                }
            }
            Ok(successors)
        })
    }
}

impl Program {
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

    fn call<T>(
        &self,
        function: Signature,
        state: &State,
        convert: impl FnOnce(&Dynamic) -> Result<T, String>,
    ) -> Result<T, Error> {
        let make = || Interpreter::new(&self.text).expect("it has been loaded before");
        let interpreter = self.interpreters.get(make);
        let value = interpreter.call(function, (state.to_value(),));
        let converted = |it| convert(&it).map_err(|cause| interpreter.fault(function, cause));
        value.and_then(converted).map_err(|failure| {
            let mut circumstance = format!(", at the state {}", quoted(&state.to_string()));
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
fn read(path: &Path) -> Result<String, Error> {
    let text = fewest_harness::read_text(path, MAX_FILE_BYTES)?;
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
struct Constants(RefCell<Vec<(String, Dynamic)>>);

impl Host for Constants {
    fn variable(&self, name: &str) -> Option<Dynamic> {
        let constants = self.0.borrow();
        Some(constants.iter().find(|it| it.0 == name)?.1.clone())
    }
}

struct Interpreter {
    sandbox: Sandbox,
    code: Compiled,
}

impl Interpreter {
    fn new(text: &str) -> Result<Self, Failure> {
        let constants = Rc::<Constants>::default();
        let mut sandbox = Sandbox::new(Rc::clone(&constants), |_| ());
        let ast = sandbox.compile(text, None)?.ast;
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
                constants.0.replace(defined);
                result
            })?;
        }
        let names: Vec<_> = scope.iter_raw().map(|(name, ..)| name).collect();
        let code = sandbox.compile(text, Some(&names))?;
        Ok(Self { sandbox, code })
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
        Err(self.fault((name, parameters), cause))
    }

    fn call(&self, function: Signature, arguments: impl FuncArgs) -> Result<Dynamic, Failure> {
        let (ast, options) = (&self.code.ast, CallFnOptions::new().eval_ast(false));
        let (name, scope) = (function.0, &mut Scope::new());
        let call = |it: &Engine| it.call_fn_with_options(options, scope, ast, name, arguments);
        // rhai does not say where a limit was reached.
        self.sandbox
            .run(call)
            .map_err(|failure| match failure.position.line() {
                Some(_) => failure,
                None => self.fault(function, failure.cause),
            })
    }

    /// A failure of a function as a whole, placed where it is defined.
    fn fault(&self, (name, _): Signature, cause: String) -> Failure {
        let defines = |pair: &&[(Token, Position)]| {
            pair[0].0 == Token::Fn && matches!(&pair[1].0, Token::Identifier(it) if **it == name)
        };
        let definition = self.code.tokens.windows(2).find(defines);
        let position = definition.map_or(Position::NONE, |pair| pair[0].1);
        Failure { cause, position }
    }
}
