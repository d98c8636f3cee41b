//! Boards for tiles: on one line, or a row to a line.

use fewest_core::tiles::{self, Board, Shape, Tiles};

use super::Variant;
use super::text::{Line, lines, lone_number, words};
use crate::{Error, Instance};

/// The cells on some lines, and the width of their rows where the text shows it.
#[derive(Debug, Default)]
struct Cells {
    tiles: Vec<u8>,
    width: Option<usize>,
    /// Whether they are one word, which a spreadsheet may have taken for a number.
    is_one_word: bool,
}

fn tile(word: &str) -> Result<u8, String> {
    match word {
        "x" | "X" | "_" | "." => Ok(0),
        _ => word
            .parse()
            .ok()
            .filter(|_| !word.starts_with('+'))
            .ok_or_else(|| {
                format!("{word:?} is not a tile; use numbers, and 0, x, _ or . for the blank")
            }),
    }
}

impl Cells {
    /// Reads a line, or a table's cell, in place of what was held.
    ///
    /// Digits are run together if a word has three or more, if there is only one word, or if the
    /// shape has no tile above 9. Brackets, slashes, semicolons and line ends close a row.
    fn parse(&mut self, text: &str, shape: Option<Shape>) -> Result<(), String> {
        let text = text.split('#').next().unwrap_or_default();
        let is_padded = words(text).all(|word| word.len() == 2) && words(text).count() > 5;
        self.is_one_word = words(text).count() == 1;
        let is_run_together = words(text).any(|word| word.len() > 2)
            || self.is_one_word
            || shape.is_some_and(|shape| shape.cells() <= 10) && !is_padded;
        self.tiles.clear();
        let mut rows = Vec::new();
        for row in text.split([']', ')', '}', '/', ';', '\n']) {
            let before = self.tiles.len();
            for word in words(row) {
                if is_run_together {
                    for character in word.split_inclusive(|_| true) {
                        self.tiles.push(tile(character)?);
                    }
                } else {
                    self.tiles.push(tile(word)?);
                }
            }
            rows.extend(Some(self.tiles.len() - before).filter(|&len| len > 0));
        }
        if rows.len() == 1 && is_run_together {
            rows = words(text).map(str::len).collect();
        }
        self.width = rows
            .first()
            .copied()
            .filter(|&width| width > 1 && rows.len() > 1);
        if self
            .width
            .is_some_and(|width| rows.iter().any(|&len| len != width))
        {
            return Err("the rows differ in length; make them equal, or for more columns add a header, as in board,optimal".to_owned());
        }
        Ok(())
    }

    /// The board, of the given shape or else of the one that the cells show.
    fn board(&self, shape: Option<Shape>) -> Result<(Shape, Board), String> {
        let len = self.tiles.len();
        let is_one_short = shape.map_or(len == 8, |shape| len + 1 == shape.cells());
        if self.is_one_word && is_one_short && !self.tiles.contains(&0) {
            return Err("there is no blank; add it (a spreadsheet drops a leading 0 unless the column is text)".to_owned());
        }
        let shape = match (shape, self.width) {
            (Some(shape), Some(width)) if width != shape.columns() => {
                return Err(format!(
                    "the rows have {width} cells, and the size is {shape}; change --size"
                ));
            }
            (Some(shape), _) => shape,
            (None, Some(width)) if len <= 16 => {
                Shape::new(len / width, width).map_err(|it| it.to_string())?
            }
            (None, _) if len > 16 => {
                return Err(format!(
                    "{}, and this has {len}; put one board on each line",
                    tiles::Error::Shape
                ));
            }
            (None, _) => {
                let square = Shape::new(len.isqrt(), len.isqrt())
                    .ok()
                    .filter(|it| it.cells() == len);
                square.ok_or_else(|| {
                    format!(
                        "the number of cells, {len}, makes no square board; give --size, as in 2x3"
                    )
                })?
            }
        };
        let board = shape
            .board(&self.tiles)
            .map_err(|cause| cause.to_string())?;
        Ok((shape, board))
    }
}

/// One board that is all of `text`.
pub(super) fn one(text: &str, shape: Option<Shape>) -> Result<(Shape, Board), String> {
    let mut cells = Cells::default();
    cells.parse(text, shape)?;
    cells.board(shape)
}

/// Boards one after another, perhaps after a line with their count, or with a single board's side.
pub(super) fn list(text: &str, variant: &Variant) -> Result<Vec<Instance<Tiles>>, Error> {
    let mut rest = lines(text);
    let error = match boards(rest.clone(), variant) {
        Ok(instances) => return Ok(instances),
        Err(error) => error,
    };
    let (Some(first), Some(second)) = (rest.next(), rest.clone().next()) else {
        return Err(error);
    };
    // A first line that looks like the second is a row or a board, and no count of boards.
    let look = |line: Line| {
        (
            words(line.text).count(),
            words(line.text).map(str::len).sum::<usize>(),
        )
    };
    let Some(number) = lone_number(first) else {
        return Err(error);
    };
    let is_alike = look(first) == look(second) || number > 10_000_000;
    match boards(rest, variant) {
        Ok(instances) if instances.len() == number => Ok(instances),
        _ if is_alike => Err(error),
        Ok(instances) if matches!(&instances[..], [only] if only.problem.shape().rows() == number) => Ok(instances),
        Ok(instances) => Err(first.error(format!(
            "this is neither the count of the boards, which is {}, nor a single board's side; correct it or delete the line",
            instances.len()
        ))),
        Err(error) => Err(error),
    }
}

fn boards<'a>(
    mut lines: impl Iterator<Item = Line<'a>> + Clone,
    variant: &Variant,
) -> Result<Vec<Instance<Tiles>>, Error> {
    let given = variant.shape()?;
    let mut problem = variant.tiles()?;
    let (mut instances, mut cells, mut row) = (Vec::new(), Cells::default(), Cells::default());
    while let Some(first) = lines.next() {
        cells
            .parse(first.text, given)
            .map_err(|cause| first.error(cause))?;
        let width = cells.tiles.len();
        let rows = if cells.width.is_some() {
            1
        } else {
            height(&cells, given, lines.clone().next())
        };
        for _ in 1..rows {
            let line = lines.next().ok_or_else(|| first.error(format!(
                "this is no whole board, and as a row it needs {rows} rows of {width}; add the rest, or give --size"
            )))?;
            row.parse(line.text, given)
                .map_err(|cause| line.error(cause))?;
            if row.tiles.len() != width {
                let (found, above) = (row.tiles.len(), first.number);
                return Err(line.error(format!(
                    "this has {found} cells, and line {above} began a board with rows of {width}; make them equal"
                )));
            }
            cells.tiles.extend(&row.tiles);
            cells.width = Some(width);
        }
        let (shape, start) = cells.board(given).map_err(|cause| first.error(cause))?;
        if shape != problem.shape() {
            problem = variant.tiles_of(shape)?;
        }
        instances.push(Instance::new(problem, start));
    }
    Ok(instances)
}

/// How many lines the board takes whose first line holds `cells`.
fn height(cells: &Cells, shape: Option<Shape>, next: Option<Line>) -> usize {
    let width = cells.tiles.len();
    if let Some(shape) = shape {
        return if width == shape.columns() {
            shape.rows()
        } else {
            1
        };
    }
    // Four cells are a 2x2 board or a row of 4x4. Only one row of those can lack a tile above 3.
    let is_large = |cells: &Cells| cells.tiles.iter().any(|&tile| tile > 3);
    let next = next.and_then(|line| {
        let mut cells = Cells::default();
        cells.parse(line.text, None).ok().map(|()| cells)
    });
    let next_is_alike = next.as_ref().is_some_and(|next| next.tiles.len() == width);
    match width {
        2 | 3 => width,
        4 if next_is_alike && (is_large(cells) || next.as_ref().is_some_and(is_large)) => 4,
        // Rows of a square that is too large, so that the refusal names the limit.
        5..9 if next_is_alike
            && cells
                .tiles
                .iter()
                .chain(next.iter().flat_map(|it| &it.tiles))
                .any(|&tile| usize::from(tile) > width) =>
        {
            width
        }
        _ => 1,
    }
}
