//! The names that an expression may use: its variables, and the puzzle's moves.

use std::sync::{Arc, Mutex, PoisonError};

use fewest_core::{Puzzle, quoted};

use crate::puzzle::Program;

pub(super) const KEY: &str = "key";
pub(super) const PREVIOUS: &str = "previous";
pub(super) const NEXT: &str = "next";
const MAX_LISTED_MOVES: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Forbid,
    Estimate,
}

impl Purpose {
    pub(super) fn setting(self) -> &'static str {
        match self {
            Self::Forbid => "forbid",
            Self::Estimate => "estimate",
        }
    }
}

/// How a string is matched against a move's name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Match {
    Whole,
    Start,
    End,
    Part,
}

/// What type of value a variable has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Number,
    Array,
    Text,
}

/// The names of a puzzle's moves.
pub(super) trait Keys: Send + Sync {
    fn may_have(&self, is_wanted: &dyn Fn(&str) -> bool) -> bool;

    fn first(&self, count: usize) -> Vec<String>;
}

impl<P: Puzzle> Keys for P {
    fn may_have(&self, is_wanted: &dyn Fn(&str) -> bool) -> bool {
        self.may_have_move(is_wanted)
    }

    fn first(&self, count: usize) -> Vec<String> {
        self.moves()
            .into_iter()
            .take(count)
            .map(|it| it.to_string())
            .collect()
    }
}

pub(super) struct Vocabulary {
    pub(super) purpose: Purpose,
    pub(super) variables: Vec<(&'static str, Shape)>,
    keys: Box<dyn Keys>,
    /// The puzzle's script, whose functions and constants it may use too.
    pub(super) script: Option<Arc<Program>>,
    /// The strings that have passed as moves. A puzzle that finds its moves as it runs may later
    /// learn that it has none such.
    accepted: Mutex<Vec<(Match, String)>>,
}

impl Vocabulary {
    pub(super) fn new(
        purpose: Purpose,
        keys: Box<dyn Keys>,
        variables: Vec<(&'static str, Shape)>,
        script: Option<Arc<Program>>,
    ) -> Self {
        Self {
            purpose,
            script,
            variables,
            keys,
            accepted: Mutex::default(),
        }
    }

    pub(super) fn names(&self) -> Vec<&'static str> {
        let of_moves: &[_] = match self.purpose {
            Purpose::Forbid => &[KEY, PREVIOUS],
            Purpose::Estimate => &[],
        };
        let of_puzzle = self.variables.iter().map(|it| it.0);
        of_moves.iter().copied().chain(of_puzzle).collect()
    }

    /// The names of the moves, for a message.
    pub(super) fn moves(&self) -> String {
        // Asking makes a puzzle that finds its moves as it runs look for them.
        self.keys.may_have(&|_| false);
        let mut names: Vec<_> = self
            .keys
            .first(MAX_LISTED_MOVES + 1)
            .iter()
            .map(|it| quoted(it))
            .collect();
        if names.len() > MAX_LISTED_MOVES {
            names.truncate(MAX_LISTED_MOVES);
            names.push("…".to_owned());
        }
        format!("the keys are {}", names.join(", "))
    }

    /// Whether some move's name matches `text`.
    pub(super) fn check_move(&self, how: Match, text: &str) -> Result<(), String> {
        let mut accepted = self.accepted.lock().unwrap_or_else(PoisonError::into_inner);
        if !accepted.iter().any(|it| it.0 == how && it.1 == text) {
            self.find_move(how, text)?;
            accepted.push((how, text.to_owned()));
        }
        Ok(())
    }

    /// Checks again all that [`check_move`](Self::check_move) has accepted.
    pub(super) fn recheck(&self) -> Result<(), String> {
        // An estimate sees no move, so its searches are spared the lock.
        if self.purpose == Purpose::Estimate {
            return Ok(());
        }
        let accepted = self.accepted.lock().unwrap_or_else(PoisonError::into_inner);
        let mut accepted = accepted.iter();
        accepted.try_for_each(|(how, text)| self.find_move(*how, text))
    }

    fn find_move(&self, how: Match, text: &str) -> Result<(), String> {
        let (matches, verb): (fn(&str, &str) -> bool, _) = match how {
            Match::Whole => (|name, text| name == text, "is"),
            Match::Start => (|name, text| name.starts_with(text), "begins"),
            Match::End => (|name, text| name.ends_with(text), "ends"),
            Match::Part => (|name, text| name.contains(text), "is in"),
        };
        if self.keys.may_have(&|name| matches(name, text)) {
            return Ok(());
        }
        Err(format!("{} {verb} no key; {}", quoted(text), self.moves()))
    }
}
