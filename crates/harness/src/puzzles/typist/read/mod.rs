//! Reading pairs, from a list or a table.

mod list;

use fewest_core::typist::{Keyboard, Typist};
use fewest_core::{Error, ErrorKind, Puzzle};

pub(super) use self::list::one;
use self::list::{numbers, pair};
use crate::input::header::{self, Schema};
use crate::input::numbers::{are_numbers, dimensions, intact, or_prose, whole};
use crate::input::rows;
use crate::input::table::{Names, Table};
use crate::input::text::{malformed, words};
use crate::{Input, Instance, Variant};

const START: Names = &["start", "start_state", "initial_state", "initial", "from"];
const TARGET: Names = &[
    "target",
    "goal",
    "target_state",
    "goal_state",
    "final_state",
    "end_state",
    "final",
    "to",
];
/// Both numbers in one cell, as in records and in the index that `fewest cases` writes.
const INSTANCE: Names = &["instance"];
const HEADER: &str = "start,target";

const SCHEMA: Schema = Schema {
    keys: &[&[START, TARGET], &[INSTANCE]],
    optional: &[],
    is_instance: &are_numbers,
};

impl Variant {
    /// The typist's keyboard.
    ///
    /// # Errors
    ///
    /// If the digits or the base are out of range.
    pub fn keyboard(&self) -> Result<Keyboard, Error> {
        let keyboard = Keyboard::new(self.digits.unwrap_or(6), self.base.unwrap_or(10));
        keyboard.map_err(|cause| {
            ErrorKind::Setting.error(format!("{cause}; change `digits` or `base`"))
        })
    }
}

impl Input {
    /// The pairs for the typist.
    ///
    /// # Errors
    ///
    /// At the first that is malformed or contradicts `variant`, or if there are none.
    pub fn typist(&self, variant: &Variant) -> Result<Vec<Instance<Typist>>, Error> {
        let (keyboard, text) = (variant.keyboard()?, self.text());
        let instances = match header::find(&text, &SCHEMA)? {
            Some(table) => of_table(&table, variant)?,
            None => list::pairs(&text, keyboard, self.is_open)
                .map_err(|error| or_prose(error, &text, HEADER))?,
        };
        self.at_least_one(instances, Typist::NAME, "one such as 123456 654321")
    }
}

/// Whether `input` is records with a row of the typist, or a table of starts and targets.
pub(super) fn has_pairs(input: &Input) -> Result<bool, Error> {
    let text = input.text();
    let Some(table) = header::find(&text, &SCHEMA)? else {
        return Ok(false);
    };
    let (start, target) = (table.column(START), table.column(TARGET));
    if rows::is_records(&table) || start.and(target).is_none() {
        return rows::has_records_of(&table, Typist::NAME);
    }
    // Other puzzles have these columns too. Their starts are longer, or are several numbers.
    let cell = table.first_cell(start)?;
    let cell = whole(&cell);
    Ok(words(&cell).count() <= 1 && words(&cell).all(|word| word.len() < 8))
}

fn of_table(table: &Table, variant: &Variant) -> Result<Vec<Instance<Typist>>, Error> {
    let given = variant.keyboard()?;
    let [start, target, both] = [START, TARGET, INSTANCE].map(|names| table.column(names));
    let recorded = table
        .column(&["variant"])
        .filter(|_| rows::is_records(table));
    let is_apart = start.and(target).is_some() && recorded.is_none();
    // The numbers of a smaller keyboard look like counts of moves.
    let is_number = |cell: &str| given.places() > 3 && numbers::<1>(given, &whole(cell)).is_ok();
    let read = if is_apart { [start, target] } else { [both; 2] };
    rows::check_ignored(table, &read, "the typist's numbers", is_number, HEADER)?;
    rows::instances(table, Typist::NAME, HEADER, |row| {
        if is_apart {
            let [start] = row.read(start, |cell| numbers(given, &intact(cell)?))?;
            let [target] = row.read(target, |cell| numbers(given, &intact(cell)?))?;
            return Ok(pair(given, start, target));
        }
        let keyboard = match recorded {
            Some(_) => row.read(recorded, |cell| recorded_keyboard(cell, variant))?,
            None => given,
        };
        row.read(both, |cell| one(keyboard, cell))
    })
}

fn recorded_keyboard(cell: &str, variant: &Variant) -> Result<Keyboard, Error> {
    let (digits, base) = dimensions(cell).ok_or_else(|| malformed("write it as in 6x10"))?;
    if variant.digits.is_some_and(|it| it != digits)
        || variant.base.is_some_and(|it| usize::from(it) != base)
    {
        return Err(ErrorKind::Setting.error("`digits` or `base` contradicts it; leave that out"));
    }
    Keyboard::new(digits, base.try_into().unwrap_or(0)).map_err(malformed)
}
