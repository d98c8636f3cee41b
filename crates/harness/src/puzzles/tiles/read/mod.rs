//! Reading boards, from a list or a table.

mod cells;
mod goal;
mod grid;
mod list;
mod numbered;

use fewest_core::tiles::{Grid, Sliding, Tiles};
use fewest_core::{Error, ErrorKind, Puzzle};

pub(super) use self::goal::NAMED_GOALS;
use self::grid::Reader;
use crate::input::header::{self, Schema};
use crate::input::numbers::{are_numbers, dimensions, intact, or_prose, whole};
use crate::input::rows;
use crate::input::table::{Names, Table};
use crate::input::text::malformed;
use crate::{Input, Instance, Variant};

const BOARD: Names = &[
    "board",
    "initial_board",
    "start_board",
    "initial_state",
    "start_state",
    "start",
    "initial",
    "instance",
    "state",
    "tiles",
    "puzzle",
];
const GOAL: Names = &[
    "goal",
    "target",
    "goal_state",
    "target_state",
    "final_state",
    "end_state",
    "goal_board",
    "target_board",
    "final_board",
];

const SCHEMA: Schema = Schema {
    keys: &[&[BOARD]],
    optional: &[GOAL],
    is_instance: &are_numbers,
};

/// The boards of an input.
pub(super) struct Read<T: Sliding> {
    pub(super) instances: Vec<Instance<T>>,
    /// Whether a column gave every one its goal.
    pub(super) has_goals: bool,
}

impl Input {
    /// Takes each argument as a line. The tiles of one board may be an argument each.
    ///
    /// # Errors
    ///
    /// If an argument is longer than 100,000 bytes.
    pub fn from_arguments(arguments: &[String]) -> Result<Self, Error> {
        // The first of more than 16 is the board's number, which may be longer than a tile.
        let tiles = arguments.iter().skip(usize::from(arguments.len() > 16));
        let widths: Vec<_> = tiles
            .map(|it| it.trim_matches([',', '[', ']']).len())
            .collect();
        let joined = arguments.join(" ");
        // Numbers that all have two digits are a small keyboard's pairs, unless they make a 4×4.
        let is_padded = || arguments.len() == 16 && cells::is_board(&joined, None);
        // A board that is too large has longer tiles, and is read so that the refusal names the limit.
        let longest = if arguments.len() > Grid::MAX_CELLS {
            3
        } else {
            2
        };
        if widths.iter().all(|&width| width <= longest) && (widths.contains(&1) || is_padded()) {
            return Self::read(joined.as_bytes());
        }
        Self::read(arguments.join("\n").as_bytes())
    }

    /// The boards for tiles.
    ///
    /// # Errors
    ///
    /// At the first that is malformed or contradicts `variant`, or if there are none.
    pub fn tiles(&self, variant: &Variant) -> Result<Vec<Instance<Tiles>>, Error> {
        Ok(boards(self, variant)?.instances)
    }
}

pub(super) fn boards<T: Sliding>(input: &Input, variant: &Variant) -> Result<Read<T>, Error> {
    let (mut reader, text) = (Reader::new(variant, input.is_open)?, input.text());
    let mut read = match header::find(&text, &SCHEMA)? {
        Some(table) => of_table(&table, variant, reader)?,
        None => Read {
            instances: list::boards(&mut reader, &text)
                .map_err(|it| or_prose(it, &text, "board"))?,
            has_goals: false,
        },
    };
    read.instances = input.at_least_one(read.instances, Tiles::NAME, "one such as 283104765")?;
    Ok(read)
}

/// One board that is all of `text`.
pub(super) fn one<T: Sliding>(text: &str, variant: &Variant) -> Result<Instance<T>, Error> {
    let mut reader = Reader::new(variant, false)?;
    reader.one(text, reader.given)
}

/// Whether `input` is records with a row of tiles, or a table of boards.
pub(super) fn has_boards(input: &Input) -> Result<bool, Error> {
    let text = input.text();
    let Some(table) = header::find(&text, &SCHEMA)? else {
        return Ok(false);
    };
    let column = table.column(BOARD);
    if rows::is_records(&table) || column == table.column(&["instance"]) {
        return rows::has_records_of(&table, Tiles::NAME);
    }
    if table.has_all(&["board"]) {
        return Ok(true);
    }
    // Other puzzles have the other names too, and a number of six digits may be the typist's.
    let cell = table.first_cell(column)?;
    let cell = whole(&cell);
    Ok(cell.len() > 6 && cells::is_board(&cell, None))
}

fn of_table<T: Sliding>(
    table: &Table,
    variant: &Variant,
    mut reader: Reader<T>,
) -> Result<Read<T>, Error> {
    let given = reader.given;
    let recorded = table
        .column(&["variant"])
        .filter(|_| rows::is_records(table));
    let start = table.column(recorded.map_or(BOARD, |_| &["instance"]));
    // Beside a board, `start` and `target` together are a pair of the typist's.
    let has_pair = table.has_all(&["board", "start", "target"]);
    let goal = table.column(if has_pair { &["goal"] } else { GOAL });
    let is_board = |cell: &str| goal::named(cell).is_some() || cells::is_board(&whole(cell), given);
    rows::check_ignored(table, &[start, goal], "boards", is_board, "board,goal")?;
    let mut has_goals = true;
    let instances = rows::instances(table, Tiles::NAME, "board", |row| {
        let shape = match recorded {
            Some(_) => Some(row.read(recorded, |cell| recorded_shape::<T>(cell, variant))?),
            None => given,
        };
        let instance = row.read(start, |cell| reader.one(&intact(cell)?, shape))?;
        if row.lacks(goal) {
            has_goals = false;
            return Ok(instance);
        }
        row.read(goal, |cell| {
            let problem: T = goal::with_goal(&intact(cell)?, instance.problem.grid())?;
            if variant.goal.is_some() && problem != instance.problem {
                return Err(ErrorKind::Setting.error("`goal` contradicts it; leave that out"));
            }
            Ok(Instance::new(problem, instance.start))
        })
    })?;
    Ok(Read {
        instances,
        has_goals,
    })
}

fn recorded_shape<T: Sliding>(cell: &str, variant: &Variant) -> Result<Grid, Error> {
    let (rows, columns) = dimensions(cell).ok_or_else(|| malformed("write it as in 3x3"))?;
    let shape = cells::shape_of::<T>(rows, columns)?;
    if variant.size.is_some() && variant.shape::<T>()? != Some(shape) {
        return Err(ErrorKind::Setting.error("`size` contradicts it; leave that out"));
    }
    Ok(shape)
}
