//! Evaluating an expression once, and noting which facts it reads.

use std::any::TypeId;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use rhai::{Dynamic, Engine, ImmutableString, Token};

use super::lint::{lint, may_edit_strings};
use super::memo::Fact;
use super::subject::Facts;
use super::vocabulary::{KEY, Match, PREVIOUS, Purpose, Shape, Vocabulary};
use crate::puzzle::Program;
use crate::sandbox::{Compiled, Failure, Host, Kind, Outcome, Sandbox, fail, from_either_end};

/// A cost is below 2³², and a search takes the largest such number for a dead end.
const MAX_ESTIMATE: f64 = (u32::MAX - 1) as f64;
/// A float this little above a whole number is taken for a rounding error.
const ROUNDING: f64 = 1e-9;

/// Stands for an array that is only ever indexed, so that only the items that are read are facts.
#[derive(Clone, Copy)]
struct Indexed(u8);

/// The evaluation in progress.
struct Reading {
    subject: Box<dyn Facts>,
    /// In order, and once each.
    facts: Vec<Fact>,
    /// By variable, its value if it has been read.
    values: Vec<Option<Dynamic>>,
}

impl Reading {
    fn note(&mut self, fact: Fact) {
        if !self.facts.contains(&fact) {
            self.facts.push(fact);
        }
    }
}

struct Context {
    vocabulary: Arc<Vocabulary>,
    /// By variable.
    is_only_indexed: Vec<bool>,
    /// The names of moves that this evaluation has read.
    names: RefCell<Vec<ImmutableString>>,
    /// Whether a copy of a name is surely meant as a name.
    checks_names: Cell<bool>,
    reading: RefCell<Option<Reading>>,
    /// Those of the puzzle's script.
    constants: Vec<(String, Dynamic)>,
}

impl Context {
    fn read(&self, Reading { subject, facts, .. }: &mut Reading, place: u8) -> Option<Dynamic> {
        let (_, shape) = self.vocabulary.variables[usize::from(place)];
        if shape == Shape::Array && self.is_only_indexed[usize::from(place)] {
            return Some(Dynamic::from(Indexed(place)));
        }
        facts.push(Fact::Whole(place));
        match shape {
            Shape::Number => subject.number(place).map(Dynamic::from),
            Shape::Text => subject.text(place).map(Dynamic::from),
            Shape::Array => {
                let indices = 0..subject.number(place)? as usize;
                facts.extend(indices.clone().map(|it| Fact::Item(place, it as u16)));
                indices.map(|it| subject.item(place, it)).collect()
            }
        }
    }

    fn item(&self, Indexed(place): Indexed, index: i64) -> Outcome<i64> {
        let mut reading = self.reading.borrow_mut();
        let reading = reading
            .as_mut()
            .expect("an array is indexed only in an evaluation");
        let length = reading.subject.number(place).unwrap_or(0) as usize;
        let Some(found) = from_either_end(index, length.min(u16::MAX.into())) else {
            let (name, last) = (
                self.vocabulary.variables[usize::from(place)].0,
                length as i64 - 1,
            );
            return fail(format!("{name}[{index}] is outside 0 to {last}"));
        };
        reading.note(Fact::Whole(place));
        reading.note(Fact::Item(place, found as u16));
        Ok(reading.subject.item(place, found).unwrap_or(0))
    }
}

impl Host for Context {
    fn variable(&self, name: &str) -> Option<Dynamic> {
        let mut reading = self.reading.borrow_mut();
        let reading = reading.as_mut()?;
        let fact = match name {
            KEY => Fact::Key,
            PREVIOUS => Fact::Previous,
            _ => {
                let Some(place) = self.vocabulary.variables.iter().position(|it| it.0 == name)
                else {
                    return Some(self.constants.iter().rfind(|it| it.0 == name)?.1.clone());
                };
                if reading.values[place].is_none() {
                    reading.values[place] = self.read(reading, place as u8);
                }
                return reading.values[place].clone();
            }
        };
        reading.note(fact);
        let Some(name) = reading.subject.name(fact == Fact::Previous) else {
            return Some("".into());
        };
        let name = ImmutableString::from(name);
        self.names.borrow_mut().push(name.clone());
        Some(name.into())
    }

    /// A string counts as a move's name if it is a copy of `key` or `previous`, and not just equal
    /// to one. Copies share their text until they are edited.
    fn check_strings(&self, left: &ImmutableString, right: &ImmutableString) -> Result<(), String> {
        let is_move = |text| self.names.borrow().iter().rev().any(|it| it.ptr_eq(text));
        let other = match (is_move(left), is_move(right)) {
            (true, false) => right,
            (false, true) => left,
            _ => return Ok(()),
        };
        if other.is_empty() || !self.checks_names.get() {
            return Ok(());
        }
        self.vocabulary.check_move(Match::Whole, other)
    }
}

pub(super) struct Interpreter {
    sandbox: Sandbox,
    code: Compiled,
    context: Rc<Context>,
    pub(super) sees_previous: bool,
}

impl Interpreter {
    pub(super) fn new(text: &str, vocabulary: &Arc<Vocabulary>) -> Result<Self, Failure> {
        let interpreter = Self::unchecked(text, vocabulary).map_err(|mut failure| {
            let names = vocabulary.names().join(", ");
            failure.cause = format!(
                "{}; write an expression in rhai over {names}",
                failure.cause
            );
            failure
        })?;
        lint(&interpreter.code, vocabulary)?;
        Ok(interpreter)
    }

    /// The same, without the search for faulty comparisons.
    pub(super) fn unchecked(text: &str, vocabulary: &Arc<Vocabulary>) -> Result<Self, Failure> {
        // `board[1..3]` and the like are not worth a second indexer.
        let is_index = |rest: &str| {
            let inside = rest.split(']').next().unwrap_or_default();
            rest.trim_start().starts_with('[') && !inside.contains("..")
        };
        let is_only_indexed = |name| text.split(name).skip(1).all(is_index);
        let variables = vocabulary.variables.iter();
        let context = Rc::new(Context {
            vocabulary: Arc::clone(vocabulary),
            is_only_indexed: variables.map(|it| is_only_indexed(it.0)).collect(),

            names: RefCell::default(),
            checks_names: Cell::new(false),
            reading: RefCell::default(),
            constants: vocabulary
                .script
                .iter()
                .flat_map(|it| it.constants())
                .collect(),
        });
        let arrays = Rc::clone(&context);
        let mut sandbox = Sandbox::new(Rc::clone(&context), |engine: &mut Engine| {
            engine
                .register_type_with_name::<Indexed>("array")
                .register_indexer_get(move |array: &mut Indexed, index| arrays.item(*array, index));
            if let Some(script) = &vocabulary.script {
                lend_functions(script, engine);
            }
        });
        let mut names = vocabulary.names();
        names.extend(context.constants.iter().map(|it| &*it.0));
        let code = sandbox.compile(text, Some(&names))?;
        context
            .checks_names
            .set(!may_edit_strings(&code, vocabulary));
        let is_previous =
            |token: &Token| matches!(token, Token::Identifier(it) if **it == PREVIOUS);
        Ok(Self {
            sees_previous: code.tokens.iter().any(|(token, _)| is_previous(token)),
            sandbox,
            code,
            context,
        })
    }

    /// The estimate, or 1 for a forbidden move and 0 for another, and the facts that decided it.
    pub(super) fn run(&self, subject: Box<dyn Facts>) -> Result<(u32, Vec<Fact>), Failure> {
        let vocabulary = &self.context.vocabulary;
        self.context.names.borrow_mut().clear();
        self.context.reading.replace(Some(Reading {
            subject,
            facts: Vec::new(),
            values: vec![None; vocabulary.variables.len()],
        }));
        let value = self.sandbox.run(|engine| engine.eval_ast(&self.code.ast))?;
        let facts = self.context.reading.take().map(|it| it.facts);
        let result = match vocabulary.purpose {
            Purpose::Forbid => value
                .as_bool()
                .map(u32::from)
                .map_err(|_| format!("the result is {}, and not true or false", Kind::of(&value))),
            Purpose::Estimate => to_estimate(&value),
        };
        Ok((result?, facts.unwrap_or_default()))
    }
}

/// They run in the script's own interpreter, so they see its constants and not the expression's
/// variables. Their parameters take any type, so rhai's own function of such a name comes first.
fn lend_functions(script: &Arc<Program>, engine: &mut Engine) {
    for (name, parameters) in script.functions() {
        let script = Arc::clone(script);
        engine.register_raw_fn(
            name.clone(),
            vec![TypeId::of::<Dynamic>(); parameters],
            move |_, arguments| {
                let arguments = arguments.iter().map(|it| it.flatten_clone()).collect();
                script
                    .call_by_name(&name, arguments)
                    .or_else(|error| fail(error.to_string()))
            },
        );
    }
}

fn to_estimate(value: &Dynamic) -> Result<u32, String> {
    let whole = value.as_int().map(|it| it as f64);
    match whole.or_else(|_| value.as_float()) {
        Ok(number) if (-ROUNDING..=MAX_ESTIMATE).contains(&number) => {
            Ok((number - ROUNDING).ceil() as u32)
        }
        Ok(_) => Err(format!(
            "the result is {value}, and an estimate must be from 0 to {MAX_ESTIMATE}"
        )),
        Err(_) => Err(format!(
            "the result is {}, and not a number",
            Kind::of(value)
        )),
    }
}
