//! The instances in a table's rows.

use std::collections::HashSet;

use fewest_core::Puzzle;
use fewest_core::tiles::{Shape, Tiles};
use fewest_core::typist::{Keyboard, Screen, Typist};

use super::header::{BOARDS, CLAIMS, INDEX, PAIRS, RECORDS};
use super::table::{Row, Table};
use super::text::words;
use super::variant::{dimensions, with_goal};
use super::{Variant, boards, pairs};
use crate::{Error, Instance};

impl Table<'_> {
    pub(super) fn puzzles(&self) -> Result<Vec<&'static str>, Error> {
        let mut present = [self.has(PAIRS), self.has(BOARDS)];
        if self.has(RECORDS) {
            present = [false; 2];
            self.for_each_row(|row| {
                present[usize::from(puzzle(row)? == Tiles::NAME)] = true;
                Ok(())
            })?;
        }
        let names = [Typist::NAME, Tiles::NAME].into_iter().zip(present);
        Ok(names
            .filter_map(|(name, is_present)| is_present.then_some(name))
            .collect())
    }

    /// Reads the rows of `columns` with `plain`, or each distinct instance in the records of
    /// `fewest compare` with `recorded`.
    fn instances<P: Puzzle>(
        &self,
        columns: &[&str],
        plain: impl Fn(&Row) -> Result<Instance<P>, Error>,
        recorded: impl Fn(&Row, (usize, usize)) -> Result<Instance<P>, Error>,
    ) -> Result<Vec<Instance<P>>, Error> {
        let mut instances = Vec::new();
        if self.has(RECORDS) {
            let mut seen = HashSet::new();
            self.for_each_row(|row| {
                let key = ["variant", "instance", "goal"].map(|column| row.cell(column).to_owned());
                if puzzle(row)? == P::NAME && seen.insert(key) {
                    let sides = row.read("variant", |cell| {
                        dimensions(cell).ok_or("write it as in 6x10 or 3x3")
                    })?;
                    instances.push(recorded(row, sides)?);
                }
                Ok(())
            })?;
        } else if self.has(CLAIMS) {
            return Err(self.header.error("these are the claims of fewest verify, and no instances; give them to fewest report"));
        } else if self.has(columns) || self.has(INDEX) {
            self.for_each_row(|row| {
                let optimal = row.read("optimal", optimal)?;
                instances.push(Instance {
                    optimal,
                    ..plain(row)?
                });
                Ok(())
            })?;
        } else {
            let (puzzle, columns) = (P::NAME, columns.join(","));
            return Err(self.header.error(format!(
                "for {puzzle} the header needs {columns}; name the other puzzle"
            )));
        }
        Ok(instances)
    }

    pub(super) fn typist(&self, variant: &Variant) -> Result<Vec<Instance<Typist>>, Error> {
        let keyboard = variant.keyboard()?;
        let instance = |row: &Row, keyboard| {
            let [start, target] = row.read("instance", |cell| numbers(keyboard, cell))?;
            Ok(pairs::pair(keyboard, start, target))
        };
        let plain = |row: &Row| {
            if !self.has(PAIRS) {
                return instance(row, keyboard);
            }
            let [start] = row.read("start", |cell| numbers(keyboard, cell))?;
            let [target] = row.read("target", |cell| numbers(keyboard, cell))?;
            Ok(pairs::pair(keyboard, start, target))
        };
        let recorded = |row: &Row, (digits, base): (usize, usize)| {
            let keyboard = row.read("variant", |_| {
                if variant.digits.is_some_and(|it| it != digits)
                    || variant.base.is_some_and(|it| usize::from(it) != base)
                {
                    return Err("--digits or --base contradicts it; leave the flag out".to_owned());
                }
                Keyboard::new(digits, base.try_into().unwrap_or(0)).map_err(|it| it.to_string())
            })?;
            instance(row, keyboard)
        };
        self.instances(PAIRS, plain, recorded)
    }

    pub(super) fn tiles(&self, variant: &Variant) -> Result<Vec<Instance<Tiles>>, Error> {
        let given = variant.shape()?;
        let column = if self.has(BOARDS) {
            "board"
        } else {
            "instance"
        };
        let goal_column = if self.has(&["goal"]) || self.has(PAIRS) {
            "goal"
        } else {
            "target"
        };
        let instance = |row: &Row, shape| {
            let (shape, start) = row.read(column, |cell| boards::one(cell, shape))?;
            let flagged = variant.tiles_of(shape);
            if row.cell(goal_column).is_empty() {
                return Ok(Instance::new(flagged?, start));
            }
            let problem = row.read(goal_column, |cell| {
                let problem = with_goal(cell, shape)?;
                if variant.goal.is_some() && flagged != Ok(problem) {
                    return Err("--goal contradicts it; leave the flag out".to_owned());
                }
                Ok(problem)
            })?;
            Ok(Instance::new(problem, start))
        };
        let recorded = |row: &Row, (rows, columns)| {
            let shape = row.read("variant", |_| match Shape::new(rows, columns) {
                Ok(shape) if variant.size.is_none() || given == Some(shape) => Ok(shape),
                Ok(_) => Err("--size contradicts it; leave the flag out".to_owned()),
                Err(cause) => Err(cause.to_string()),
            })?;
            instance(row, Some(shape))
        };
        self.instances(BOARDS, |row| instance(row, given), recorded)
    }
}

fn puzzle(row: &Row) -> Result<&'static str, Error> {
    row.read("puzzle", |cell| {
        let mut names = [Typist::NAME, Tiles::NAME].into_iter();
        names
            .find(|name| cell.eq_ignore_ascii_case(name))
            .ok_or("write typist or tiles")
    })
}

fn numbers<const N: usize>(keyboard: Keyboard, cell: &str) -> Result<[Screen; N], String> {
    let numbers: Result<Vec<_>, _> = words(cell)
        .map(|word| pairs::number(keyboard, word))
        .collect();
    let wanted = crate::units::counted(N as u64, "number");
    numbers?
        .try_into()
        .map_err(|_| format!("write {wanted} of {} digits", keyboard.places()))
}

/// A table with gaps is often saved with its whole numbers as `11.0`.
fn optimal(cell: &str) -> Result<Option<u16>, &'static str> {
    let cell = cell
        .split('#')
        .next()
        .unwrap_or_default()
        .trim_matches([' ', '\'', '"', '=']);
    let (whole, fraction) = cell.split_once(['.', ',']).unwrap_or((cell, ""));
    let moves = whole
        .parse()
        .ok()
        .filter(|_| fraction.len() < 3 && fraction.bytes().all(|digit| digit == b'0'));
    match cell {
        "" | "-" | "-1" | "n/a" | "N/A" | "NA" | "unsolvable" => Ok(None),
        _ => moves
            .map(Some)
            .ok_or("write a whole number of moves, or nothing"),
    }
}
