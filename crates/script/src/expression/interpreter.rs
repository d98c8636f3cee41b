//! Evaluating an expression once, and noting which facts it reads.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use fewest_core::{Problem, Puzzle};
use fewest_harness::Value;
use rhai::{Dynamic, Engine, ImmutableString, Token};

use rustc_hash::FxHashMap;

use super::lint::lint;
use super::memo::Fact;
use super::vocabulary::{KEY, Match, PREVIOUS, Purpose, Vocabulary};
use crate::sandbox::{Compiled, Failure, Host, Kind, Outcome, Sandbox, fail, from_either_end};

/// Far above any distance, and far enough below `u32::MAX` for a search to add a depth to it.
const MAX_ESTIMATE: f64 = 1e9;
/// A float this little above a whole number is taken for a rounding error.
const ROUNDING: f64 = 1e-9;

/// What an evaluation is about. A move's number is from [`Interpreter::number_of`], or 0 for none.
pub(super) struct Subject<P: Problem> {
    pub(super) state: P::State,
    pub(super) mv: Option<P::Move>,
    pub(super) key: u32,
    pub(super) previous: u32,
}

impl<P: Problem> Copy for Subject<P> {}

impl<P: Problem> Clone for Subject<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Puzzle> Subject<P> {
    /// The value of a fact, if it is a number that the memo can hold.
    #[inline]
    pub(super) fn value_of(&self, fact: Fact, problem: &P, words: &Vocabulary<P>) -> Option<i32> {
        let value_at = |place: u8| &words.variables[usize::from(place)].value;
        let number = match fact {
            Fact::Key => self.key.into(),
            Fact::Previous => self.previous.into(),
            Fact::Whole(place) => match value_at(place) {
                Value::Number(number) => number(problem, self.state),
                Value::OfMove(number) => number(problem, self.state, self.mv?),
                Value::Array(length, _) => length(problem, self.state) as i64,
                _ => return None,
            },
            Fact::Item(place, index) => match value_at(place) {
                Value::Array(_, item) => item(problem, self.state, index.into()),
                _ => return None,
            },
        };
        number.try_into().ok()
    }
}

/// Stands for an array that is only ever indexed, so that only the items that are read are facts.
#[derive(Clone, Copy)]
struct Indexed(u8);

/// The evaluation in progress.
struct Reading<P: Puzzle> {
    problem: P,
    subject: Subject<P>,
    /// In order, and once each.
    facts: Vec<Fact>,
    /// By variable, its value if it has been read.
    values: Vec<Option<Dynamic>>,
}

impl<P: Puzzle> Reading<P> {
    fn note(&mut self, fact: Fact) {
        if !self.facts.contains(&fact) {
            self.facts.push(fact);
        }
    }
}

struct Context<P: Puzzle> {
    vocabulary: Arc<Vocabulary<P>>,
    /// By variable.
    is_only_indexed: Vec<bool>,
    /// The moves that have been seen. The first has the number 1.
    moves: RefCell<Vec<P::Move>>,
    /// Their numbers, by [`Problem::move_hash`].
    numbers: RefCell<FxHashMap<usize, Vec<u32>>>,
    /// The names of moves that this evaluation has read.
    names: RefCell<Vec<ImmutableString>>,
    reading: RefCell<Option<Reading<P>>>,
}

impl<P: Puzzle> Context<P> {
    fn name_of(&self, number: u32) -> Dynamic {
        let Some(index) = number.checked_sub(1) else {
            return "".into();
        };
        let name = ImmutableString::from(self.moves.borrow()[index as usize].to_string());
        self.names.borrow_mut().push(name.clone());
        name.into()
    }

    fn read(&self, reading: &mut Reading<P>, place: u8) -> Option<Dynamic> {
        let Reading {
            problem,
            subject: Subject { state, mv, .. },
            facts,
            ..
        } = reading;
        let value = &self.vocabulary.variables[usize::from(place)].value;
        if matches!(value, Value::Array(..)) && self.is_only_indexed[usize::from(place)] {
            return Some(Dynamic::from(Indexed(place)));
        }
        facts.push(Fact::Whole(place));
        Some(match value {
            Value::Number(number) => number(problem, *state).into(),
            Value::OfMove(number) => number(problem, *state, (*mv)?).into(),
            Value::Text(text) => text(problem, *state).into(),
            Value::Array(length, item) => {
                let indices = 0..length(problem, *state);
                facts.extend(indices.clone().map(|it| Fact::Item(place, it as u16)));
                indices.map(|it| item(problem, *state, it)).collect()
            }
            _ => return None,
        })
    }

    fn item(&self, Indexed(place): Indexed, index: i64) -> Outcome<i64> {
        let variable = &self.vocabulary.variables[usize::from(place)];
        let mut reading = self.reading.borrow_mut();
        let (Some(reading), Value::Array(length, item)) = (&mut *reading, &variable.value) else {
            unreachable!("only an array is indexed, and only in an evaluation")
        };
        let length = length(&reading.problem, reading.subject.state);
        let Some(found) = from_either_end(index, length.min(u16::MAX.into())) else {
            let (name, last) = (variable.name, length as i64 - 1);
            return fail(format!("{name}[{index}] is outside 0 to {last}"));
        };
        reading.note(Fact::Whole(place));
        reading.note(Fact::Item(place, found as u16));
        Ok(item(&reading.problem, reading.subject.state, found))
    }
}

impl<P: Puzzle> Host for Context<P> {
    fn variable(&self, name: &str) -> Option<Dynamic> {
        let mut reading = self.reading.borrow_mut();
        let reading = reading.as_mut()?;
        let (fact, number) = match name {
            KEY => (Fact::Key, reading.subject.key),
            PREVIOUS => (Fact::Previous, reading.subject.previous),
            _ => {
                let variables = &self.vocabulary.variables;
                let place = variables.iter().position(|it| it.name == name)?;
                if reading.values[place].is_none() {
                    reading.values[place] = self.read(reading, place as u8);
                }
                return reading.values[place].clone();
            }
        };
        reading.note(fact);
        Some(self.name_of(number))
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
        if other.is_empty() {
            return Ok(());
        }
        self.vocabulary.check_move(Match::Whole, other)
    }
}

pub(super) struct Interpreter<P: Puzzle> {
    sandbox: Sandbox,
    code: Compiled,
    context: Rc<Context<P>>,
    pub(super) sees_previous: bool,
}

impl<P: Puzzle> Interpreter<P> {
    pub(super) fn new(text: &str, vocabulary: &Arc<Vocabulary<P>>) -> Result<Self, Failure> {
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
    pub(super) fn unchecked(text: &str, vocabulary: &Arc<Vocabulary<P>>) -> Result<Self, Failure> {
        // `board[1..3]` and the like are not worth a second indexer.
        let is_index = |rest: &str| {
            let inside = rest.split(']').next().unwrap_or_default();
            rest.trim_start().starts_with('[') && !inside.contains("..")
        };
        let is_only_indexed = |name| text.split(name).skip(1).all(is_index);
        let variables = vocabulary.variables.iter();
        let context = Rc::new(Context {
            vocabulary: Arc::clone(vocabulary),
            is_only_indexed: variables.map(|it| is_only_indexed(it.name)).collect(),
            moves: RefCell::default(),
            numbers: RefCell::default(),
            names: RefCell::default(),
            reading: RefCell::default(),
        });
        let arrays = Rc::clone(&context);
        let mut sandbox = Sandbox::new(Rc::clone(&context), |engine: &mut Engine| {
            engine
                .register_type_with_name::<Indexed>("array")
                .register_indexer_get(move |array: &mut Indexed, index| arrays.item(*array, index));
        });
        let code = sandbox.compile(text, Some(&vocabulary.names()))?;
        let is_previous =
            |token: &Token| matches!(token, Token::Identifier(it) if **it == PREVIOUS);
        Ok(Self {
            sees_previous: code.tokens.iter().any(|(token, _)| is_previous(token)),
            sandbox,
            code,
            context,
        })
    }

    /// A number above 0 that no other move has.
    #[inline]
    pub(super) fn number_of(&self, problem: &P, mv: P::Move) -> u32 {
        let (mut moves, mut numbers) = (
            self.context.moves.borrow_mut(),
            self.context.numbers.borrow_mut(),
        );
        let alike = numbers.entry(problem.move_hash(mv)).or_default();
        let known = alike
            .iter()
            .copied()
            .find(|&it| moves[it as usize - 1] == mv);
        known.unwrap_or_else(|| {
            moves.push(mv);
            alike.push(moves.len() as u32);
            moves.len() as u32
        })
    }

    /// The estimate, or 1 for a forbidden move and 0 for another, and the facts that decided it.
    pub(super) fn run(
        &self,
        problem: &P,
        subject: Subject<P>,
    ) -> Result<(u32, Vec<Fact>), Failure> {
        let vocabulary = &self.context.vocabulary;
        self.context.names.borrow_mut().clear();
        self.context.reading.replace(Some(Reading {
            problem: problem.clone(),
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
