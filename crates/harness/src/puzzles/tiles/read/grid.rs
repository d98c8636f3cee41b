//! Boards one after another, each on one line or with a row to a line.

use fewest_core::Error;
use fewest_core::tiles::{Shape, Tiles};

use super::cells::Cells;
use crate::input::text::Line;
use crate::{Instance, Variant};

pub(super) type Boards = Result<Vec<Instance<Tiles>>, Error>;

/// Lines that can be read again, in another way.
pub(super) trait Lines<'a>: Iterator<Item = Line<'a>> + Clone {}
impl<'a, T: Iterator<Item = Line<'a>> + Clone> Lines<'a> for T {}

/// Reads boards, and gives each the goal that the user chose for its shape.
pub(super) struct Reader<'a> {
    variant: &'a Variant,
    /// The shape that the user chose.
    pub(super) given: Option<Shape>,
    /// Whether more lines may come.
    pub(super) is_open: bool,
    /// That of the last board, which the next is likely to share.
    problem: Tiles,
    cells: Cells,
    row: Cells,
}

impl<'v> Reader<'v> {
    pub(super) fn new(variant: &'v Variant, is_open: bool) -> Result<Self, Error> {
        Ok(Self {
            variant,
            given: variant.shape()?,
            is_open,
            problem: variant.tiles()?,
            cells: Cells::default(),
            row: Cells::default(),
        })
    }

    /// The board that is all of `text`.
    pub(super) fn one(
        &mut self,
        text: &str,
        shape: Option<Shape>,
    ) -> Result<Instance<Tiles>, Error> {
        self.cells.parse(text, shape)?;
        self.instance(shape)
    }

    fn instance(&mut self, shape: Option<Shape>) -> Result<Instance<Tiles>, Error> {
        let (shape, start) = self.cells.board(shape)?;
        if shape != self.problem.shape() {
            self.problem = self.variant.tiles_of(shape)?;
        }
        Ok(Instance::new(self.problem, start))
    }

    /// The boards on lines that hold nothing else.
    pub(super) fn all<'a>(&mut self, mut lines: impl Lines<'a>) -> Boards {
        let mut instances = Vec::new();
        while let Some(first) = lines.next() {
            instances.push(self.board(first, &mut lines, self.given)?);
            let might_be_a_row = self.cells.tiles.len() == 4 && self.cells.might_be_a_row();
            let is_only = || instances.len() == 1 && lines.clone().next().is_none();
            if self.is_open && self.given.is_none() && might_be_a_row && is_only() {
                return Err(first.incomplete("this is a 2x2 board, or the first row of a 4x4"));
            }
        }
        Ok(instances)
    }

    /// The board that begins on the line `first`. Its other rows are taken from `lines`.
    pub(super) fn board<'a>(
        &mut self,
        first: Line,
        lines: &mut impl Lines<'a>,
        shape: Option<Shape>,
    ) -> Result<Instance<Tiles>, Error> {
        let parsed = self.cells.parse(first.text, shape);
        parsed.map_err(|cause| first.locate(cause))?;
        let width = self.cells.tiles.len();
        let rows = height(&self.cells, shape, lines.clone());
        for _ in 1..rows {
            let line = lines.next().ok_or_else(|| {
                first.incomplete(format!(
                    "this is no whole board, and as a row it needs {rows} rows of {width}; \
                     add the rest, or give `size`"
                ))
            })?;
            let parsed = self.row.parse(line.text, shape);
            parsed.map_err(|cause| line.locate(cause))?;
            if self.row.tiles.len() != width {
                let (found, above) = (self.row.tiles.len(), first.number);
                return Err(line.error(format!(
                    "this has {found} cells, and line {above} began a board with rows of {width}; \
                     make them equal"
                )));
            }
            self.cells.tiles.extend(&self.row.tiles);
            self.cells.width = Some(width);
        }
        self.instance(shape).map_err(|cause| first.locate(cause))
    }
}

/// How many lines the board takes whose first line holds `cells`.
fn height<'a>(cells: &Cells, shape: Option<Shape>, mut below: impl Lines<'a>) -> usize {
    let width = cells.tiles.len();
    match (shape, width) {
        _ if cells.width.is_some() => return 1,
        (Some(shape), _) if width == shape.columns() => return shape.rows(),
        (None, 2 | 3) => return width,
        (None, 4..9) => {}
        _ => return 1,
    }
    // Four cells are a 2x2 board or a row of 4x4. Only one row of those can lack a tile above 3.
    // A longer row is of a square that is too large, and is read so that the refusal names the limit.
    let greatest = if width == 4 { 3 } else { width };
    let is_large = |cells: &Cells| cells.tiles.iter().any(|&tile| usize::from(tile) > greatest);
    let is_row = match below.next() {
        None => width == 4 && is_large(cells) && cells.might_be_a_row(),
        Some(line) => Cells::of(line.text, None)
            .is_ok_and(|next| next.tiles.len() == width && (is_large(cells) || is_large(&next))),
    };
    if is_row { width } else { 1 }
}
