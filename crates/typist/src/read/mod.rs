//! Reading pairs, from a list or a table.

mod list;

use fewest_core::typist::{Keyboard, Typist};
use fewest_core::{Error, ErrorKind, Puzzle};
use fewest_records::{Line, Table, malformed, words};

pub(super) use self::list::one;
use self::list::{Pairs, numbers, pair};
use fewest_harness::input::{self, Form, Input, Schema, intact, whole};

const START: &str = "start start_state initial_state initial from";
const TARGET: &str = "target goal target_state goal_state final_state end_state final to";
/// The column that has both numbers, in records and in the index that `fewest cases` writes.
const INSTANCE: &str = "instance";

const SCHEMA: Schema = Schema {
    puzzle: Typist::NAME,
    header: "start,target",
    keys: &[&[START, TARGET], &[INSTANCE]],
    optional: &[],
    is_instance: &input::are_numbers,
};

/// What the user has said about the keyboard.
#[derive(Clone, Copy, Debug)]
pub(super) struct KeyboardFlags {
    /// How many digits a number has: 6 by default.
    pub(super) digits: Option<usize>,
    /// The base of the digits: 10 by default.
    pub(super) base: Option<u8>,
}

impl KeyboardFlags {
    /// The keyboard, or an error if the digits or the base are out of range.
    pub(super) fn keyboard(self) -> Result<Keyboard, Error> {
        let error = |cause| ErrorKind::Setting.error(format!("{cause}; change `digits` or `base`"));
        Keyboard::new(self.digits.unwrap_or(6), self.base.unwrap_or(10)).map_err(error)
    }

    /// The keyboard that a record names in a cell such as `6x10`, unless the flags contradict it.
    fn recorded(self, cell: &str) -> Result<Keyboard, Error> {
        let sides = input::dimensions(cell);
        let (digits, base) = sides.ok_or_else(|| malformed("write it as in 6x10"))?;
        if self.digits.unwrap_or(digits) != digits || self.base.map_or(base, usize::from) != base {
            let cause = "`digits` or `base` contradicts it; leave that out";
            return Err(ErrorKind::Setting.error(cause));
        }
        Keyboard::new(digits, base.try_into().unwrap_or(0)).map_err(malformed)
    }
}

/// The arguments of a command as an input, with each on a line.
pub(super) fn arguments(arguments: &[String]) -> Result<Input, Error> {
    // No number has just one digit. Arguments that look like the tiles of a board are put on one
    // line, so that the refusal quotes them all.
    let width = |it: &String| it.trim_matches([',', '[', ']']).len();
    let widths = || arguments.iter().map(width);
    let are_tiles = widths().all(|it| it <= 2) && widths().any(|it| it == 1);
    let between = if are_tiles { " " } else { "\n" };
    Input::read(arguments.join(between).as_bytes())
}

/// The pairs of an input. It is an error if one is malformed or contradicts the flags, or if there
/// are none.
pub(super) fn pairs(input: &Input, flags: KeyboardFlags) -> Pairs {
    let keyboard = flags.keyboard()?;
    let of_item = |item: &Line| one(keyboard, item.text).map_err(|cause| item.locate(cause));
    SCHEMA.read(input, "one such as 123456 654321", &mut |form| match form {
        Form::Table(table) => of_table(table, flags),
        Form::List(text) => list::pairs(text, keyboard, input.is_open),
        Form::Items(items) => items.iter().map(of_item).collect(),
    })
}

/// Whether `input` is records with a row of the typist, or a table of starts and targets.
pub(super) fn has_pairs(input: &Input) -> Result<bool, Error> {
    SCHEMA.recognises(input, &|table| {
        let start = table.column(START);
        if start.and(table.column(TARGET)).is_none() {
            return Ok(false);
        }
        // Other puzzles have these columns too. Their starts are longer, or are several numbers.
        let first = table.rows().next().transpose()?;
        let cell = whole(first.as_ref().map_or("", |row| row.cell(start)));
        Ok(words(&cell).count() <= 1 && words(&cell).all(|word| word.len() < 8))
    })
}

fn of_table(table: &Table, flags: KeyboardFlags) -> Pairs {
    let given = flags.keyboard()?;
    let [start, target, both] = [START, TARGET, INSTANCE].map(|names| table.column(names));
    let variant = input::variant_column(table);
    let is_apart = start.and(target).is_some() && variant.is_none();
    // The numbers of a keyboard with three digits or fewer look like counts of moves.
    let is_number = |cell: &str| given.places() > 3 && numbers::<1>(given, &whole(cell)).is_ok();
    let read = if is_apart { [start, target] } else { [both; 2] };
    let what = "the typist's numbers";
    input::check_ignored(table, &read, what, &is_number, SCHEMA.header)?;
    SCHEMA.instances(table, |row| {
        if is_apart {
            let [start] = row.read(start, |cell| numbers(given, &intact(cell)?))?;
            let [target] = row.read(target, |cell| numbers(given, &intact(cell)?))?;
            return Ok(pair(given, start, target));
        }
        let keyboard = match variant {
            Some(_) => row.read(variant, |cell| flags.recorded(cell))?,
            None => given,
        };
        row.read(both, |cell| one(keyboard, cell))
    })
}
