//! Reading boards, from a list or a table.

mod cells;
mod flags;
mod grid;
mod list;
mod numbered;

use fewest_core::tiles::{Grid, Sliding, Tiles};
use fewest_core::{Error, ErrorKind, Puzzle};
use fewest_records::{Table, malformed};

pub(super) use self::flags::{BoardFlags, NAMED_GOALS};
use self::grid::{Boards, Reader};
use fewest_core::Instance;
use fewest_harness::input::{self, Form, Input, Schema, intact, whole};

const BOARD: &str = "board initial_board start_board initial_state start_state start initial \
    instance state tiles puzzle";
const GOAL: &str = "goal target goal_state target_state final_state end_state goal_board \
    target_board final_board";

const SCHEMA: Schema = Schema {
    puzzle: Tiles::NAME,
    header: "board",
    keys: &[&[BOARD]],
    optional: &[GOAL],
    is_instance: &input::are_numbers,
};

/// The boards of an input.
pub(super) struct Read<T: Sliding> {
    pub(super) instances: Vec<Instance<T>>,
    /// Whether a column gave every board its goal.
    pub(super) has_goals: bool,
}

/// The arguments of a command as an input. Each is a line, unless they are the tiles of one board.
pub(super) fn arguments(arguments: &[String]) -> Result<Input, Error> {
    // The first of more than 16 is the board's number, which may be longer than a tile.
    let tiles = arguments.iter().skip(usize::from(arguments.len() > 16));
    let mut widths = tiles.map(|it| it.trim_matches([',', '[', ']']).len());
    // A board that is too large has longer tiles, and is read so that the refusal names the limit.
    let is_too_large = arguments.len() > Grid::MAX_CELLS;
    let are_short = widths.clone().max() <= Some(if is_too_large { 3 } else { 2 });
    // Numbers that all have two digits are the rows of small boards, unless they make a 4×4.
    let is_padded = || arguments.len() == 16 && cells::is_board(&arguments.join(" "), None);
    let is_one_board = are_short && (widths.any(|width| width == 1) || is_padded());
    let between = if is_one_board { " " } else { "\n" };
    Input::read(arguments.join(between).as_bytes())
}

/// The boards of an input. It is an error if one is malformed or contradicts the flags, or if there
/// are none.
pub(super) fn boards<T: Sliding>(input: &Input, flags: &BoardFlags) -> Result<Read<T>, Error> {
    let mut reader = Reader::new(flags, input.is_open)?;
    let mut has_goals = false;
    let instances = SCHEMA.read(input, "one such as 283104765", &mut |form| match form {
        Form::Table(table) => of_table(&mut reader, table, &mut has_goals),
        Form::List(text) => list::boards(&mut reader, text),
        Form::Items(items) => list::bracketed(&mut reader, items),
    })?;
    Ok(Read {
        instances,
        has_goals,
    })
}

/// One board that is all of `text`.
pub(super) fn one<T: Sliding>(text: &str, flags: &BoardFlags) -> Result<Instance<T>, Error> {
    let mut reader = Reader::new(flags, false)?;
    reader.one(text, reader.given)
}

/// Whether `input` is records with a row of tiles, or a table of boards.
pub(super) fn has_boards(input: &Input) -> Result<bool, Error> {
    SCHEMA.recognises(input, &|table| {
        let (column, is_named) = (table.column(BOARD), table.column("board").is_some());
        if is_named || column == table.column("instance") {
            return Ok(is_named);
        }
        // Other puzzles have the other names too, and a number of six digits may be the typist's.
        let first = table.rows().next().transpose()?;
        let cell = whole(first.as_ref().map_or("", |row| row.cell(column)));
        Ok(cell.len() > 6 && cells::is_board(&cell, None))
    })
}

/// The boards of a table. `has_goals` is set to whether every row has a goal.
fn of_table<T: Sliding>(reader: &mut Reader<T>, table: &Table, has_goals: &mut bool) -> Boards<T> {
    let (flags, given) = (reader.flags, reader.given);
    let variant = input::variant_column(table);
    let start = table.column(if variant.is_some() { "instance" } else { BOARD });
    // Beside a board, `start` and `target` together are a pair of the typist's.
    let has = |name| table.column(name).is_some();
    let has_pair = has("board") && has("start") && has("target");
    let goal = table.column(if has_pair { "goal" } else { GOAL });
    let is_board = |it: &str| flags::named(it).is_some() || cells::is_board(&whole(it), given);
    input::check_ignored(table, &[start, goal], "boards", &is_board, "board,goal")?;
    *has_goals = true;
    SCHEMA.instances(table, |row| {
        let shape = match variant {
            Some(_) => Some(row.read(variant, |cell| recorded_shape(reader, cell))?),
            None => given,
        };
        let instance = row.read(start, |cell| reader.one(&intact(cell)?, shape))?;
        if row.lacks(goal) {
            *has_goals = false;
            return Ok(instance);
        }
        row.read(goal, |cell| {
            let problem: T = flags::with_goal(&intact(cell)?, instance.problem.grid())?;
            if flags.goal.is_some() && problem != instance.problem {
                return Err(ErrorKind::Setting.error("`goal` contradicts it; leave that out"));
            }
            Ok(Instance::new(problem, instance.start))
        })
    })
}

/// The shape that a record names in a cell such as `3x3`, unless the flags contradict it.
fn recorded_shape<T: Sliding>(reader: &Reader<T>, cell: &str) -> Result<Grid, Error> {
    let (rows, columns) = input::dimensions(cell).ok_or_else(|| malformed("write it as in 3x3"))?;
    let shape = cells::shape_of::<T>(rows, columns)?;
    if reader.flags.size.is_some() && reader.given != Some(shape) {
        return Err(ErrorKind::Setting.error("`size` contradicts it; leave that out"));
    }
    Ok(shape)
}
