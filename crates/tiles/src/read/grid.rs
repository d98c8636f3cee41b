//! Boards one after another, each on one line or with a row to a line.

use fewest_core::Error;
use fewest_core::tiles::{Grid, Sliding};
use fewest_records::{Line, malformed, words};

use super::cells::Cells;
use super::flags::BoardFlags;
use fewest_core::Instance;

pub(super) type Boards<T> = Result<Vec<Instance<T>>, Error>;

/// Lines that can be read again, in another way.
pub(super) trait Lines<'a>: Iterator<Item = Line<'a>> + Clone {}
impl<'a, T: Iterator<Item = Line<'a>> + Clone> Lines<'a> for T {}

/// Reads boards, and gives each the goal that the user chose for its shape.
pub(super) struct Reader<'a, T> {
    pub(super) flags: &'a BoardFlags,
    /// The shape that the user chose.
    pub(super) given: Option<Grid>,
    /// Whether more lines may come.
    pub(super) is_open: bool,
    /// The problem of the last board, which the next board is likely to share.
    problem: T,
    /// The cells of the last board. They and `row` are kept only so that their memory is reused.
    cells: Cells,
    row: Cells,
}

impl<'f, T: Sliding> Reader<'f, T> {
    pub(super) fn new(flags: &'f BoardFlags, is_open: bool) -> Result<Self, Error> {
        Ok(Self {
            flags,
            given: flags.shape::<T>()?,
            is_open,
            problem: flags.problem()?,
            cells: Cells::default(),
            row: Cells::default(),
        })
    }

    /// The board that is all of `text`.
    pub(super) fn one(&mut self, text: &str, shape: Option<Grid>) -> Result<Instance<T>, Error> {
        self.cells.parse(text, shape)?;
        self.instance(shape)
    }

    fn instance(&mut self, shape: Option<Grid>) -> Result<Instance<T>, Error> {
        let shape = self.cells.shape::<T>(shape)?;
        if shape != self.problem.grid() {
            self.problem = self.flags.problem_of(shape)?;
        }
        let start = self.problem.board_of(&self.cells.tiles);
        Ok(Instance::new(self.problem, start.map_err(malformed)?))
    }

    /// The boards on lines that hold nothing else.
    pub(super) fn all<'a>(&mut self, mut lines: impl Lines<'a>) -> Boards<T> {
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
        shape: Option<Grid>,
    ) -> Result<Instance<T>, Error> {
        let parsed = self.cells.parse(first.text, shape);
        parsed.map_err(|cause| first.locate(cause))?;
        let width = self.cells.tiles.len();
        let rows = height::<T>(&self.cells, shape, lines.clone());
        for _ in 1..rows {
            let Some(line) = lines.next() else {
                return Err(first.incomplete(format!(
                    "this is no whole board, and as a row it needs {rows} rows of {width}; \
                     add the rest, or give `size`"
                )));
            };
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
fn height<'a, T: Sliding>(cells: &Cells, shape: Option<Grid>, mut below: impl Lines<'a>) -> usize {
    let width = cells.tiles.len();
    match (shape, width) {
        _ if cells.width.is_some() => return 1,
        (Some(shape), _) if width == shape.columns() => return shape.rows(),
        (None, 2 | 3) => return width,
        (None, 4..9) => {}
        // Nine cells are nearly always a 3x3 board, and looking ahead would slow a batch of those.
        (None, 9..) if T::MAX_CELLS >= 9 * 9 => {}
        _ => return 1,
    }
    // Four cells are a 2x2 board or a row of 4x4. Only one row of those can lack a tile above 3.
    // A square that is too large is read too, so that the refusal names the limit.
    let greatest = if width == 4 { 3 } else { width };
    let is_large = |cells: &Cells| cells.tiles.iter().any(|&tile| usize::from(tile) > greatest);
    let is_row = match below.next().map(|line| (line, Cells::of(line.text, None))) {
        None => width == 4 && is_large(cells) && cells.might_be_a_row(),
        Some((_, Ok(next))) => next.tiles.len() == width && (is_large(cells) || is_large(&next)),
        // The next line has a slip. If that line looks like a row, it is the one to blame.
        Some((line, Err(_))) => {
            words(line.text).count() == width && (is_large(cells) || !cells.tiles.contains(&0))
        }
    };
    if is_row { width } else { 1 }
}
