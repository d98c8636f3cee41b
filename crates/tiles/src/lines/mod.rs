//! The subgoals of a large board: its outer rows and columns, one at a time.
//!
//! A line that is right is never touched again, so what is left is a smaller board. The lines are
//! taken from the sides that are far from the blank's own cell, until one beam can finish.

mod placing;
mod stage;

use std::ops::Range;

use fewest_core::tiles::{Grid, Slide, Sliding};

use self::stage::{Position, Stage};
use fewest_astar::{Subgoal, Subgoals};

/// One beam takes a board of up to so many cells whole, unless it is longer than this.
const MAX_WHOLE_CELLS: usize = 49;
const MAX_WHOLE_SIDE: usize = 8;

/// The subgoals of tiles, for [`Beam::by_stages`](crate::Beam::by_stages). With them it finds a path
/// on every board that can be solved: where a beam fails on a line, its tiles are fetched one by one.
#[derive(Clone, Copy, Debug)]
pub struct Lines;

/// A rectangle of cells.
#[derive(Clone)]
struct Area {
    grid: Grid,
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Area {
    fn cells(&self) -> Vec<usize> {
        let row = |row: usize| {
            self.columns
                .clone()
                .map(move |column| row * self.grid.columns() + column)
        };
        self.rows.clone().flat_map(row).collect()
    }

    fn place(&self, cell: usize) -> [usize; 2] {
        [cell / self.grid.columns(), cell % self.grid.columns()]
    }

    /// The cell beside one, unless that is outside.
    fn beside(&self, cell: usize, slide: Slide) -> Option<usize> {
        self.grid.beside(cell, slide).filter(|&it| {
            let [row, column] = self.place(it);
            self.rows.contains(&row) && self.columns.contains(&column)
        })
    }

    /// The line at an end of its longer side, and the rest, which has the cell `kept`. Four cells
    /// are one line, and have no rest.
    fn split(&self, kept: usize) -> (Self, Option<Self>) {
        let (mut line, mut rest, [row, column]) = (self.clone(), self.clone(), self.place(kept));
        let (of_line, of_rest, kept) = if self.rows.len() >= self.columns.len() {
            (&mut line.rows, &mut rest.rows, row)
        } else {
            (&mut line.columns, &mut rest.columns, column)
        };
        if of_rest.len() <= 2 {
            return (line, None);
        }
        if kept - of_rest.start >= of_rest.end - 1 - kept {
            (of_line.end, of_rest.start) = (of_rest.start + 1, of_rest.start + 1);
        } else {
            (of_line.start, of_rest.end) = (of_rest.end - 1, of_rest.end - 1);
        }
        (line, Some(rest))
    }
}

impl<T: Sliding> Subgoals<T> for Lines {
    type Stage = Stage;

    fn next(&self, tiles: &T, board: T::State, failures: u32) -> Subgoal<Stage> {
        let goal = tiles.goal_board();
        next(
            tiles.grid(),
            &tiles.tiles_of(board),
            &tiles.tiles_of(goal),
            T::blank_of(goal),
            failures,
        )
    }

    fn state_of(&self, tiles: &T, position: Position) -> T::State {
        let goal = tiles.tiles_of(tiles.goal_board());
        let board: Vec<_> = position
            .homes(goal.len())
            .iter()
            .map(|&home| goal[usize::from(home)])
            .collect();
        tiles.board_of(&board).expect("moves only exchange tiles")
    }
}

fn next(
    grid: Grid,
    board: &[u8],
    goal: &[u8],
    blanks_home: usize,
    failures: u32,
) -> Subgoal<Stage> {
    // From here on a tile is known by its cell in the goal.
    let home = |tile| goal.iter().position(|it| it == tile).unwrap_or_default() as u8;
    let homes: Vec<_> = board.iter().map(home).collect();
    let mut area = Area {
        grid,
        rows: 0..grid.rows(),
        columns: 0..grid.columns(),
    };
    let line = loop {
        match area.split(blanks_home) {
            (line, Some(rest)) if line.cells().iter().all(|&it| usize::from(homes[it]) == it) => {
                area = rest;
            }
            (line, _) => break line,
        }
    };
    let (rows, columns) = (area.rows.len(), area.columns.len());
    let is_small = rows * columns <= MAX_WHOLE_CELLS && rows.max(columns) <= MAX_WHOLE_SIDE;
    let wanted = match failures + u32::from(!is_small) {
        0 => &area,
        1 => &line,
        _ => return Subgoal::Moves(placing::place(&area, &line, homes, blanks_home)),
    };
    let stage = Stage::new(&area, wanted, blanks_home);
    let start = stage.position(&homes);
    if is_small {
        Subgoal::Search(stage, start)
    } else {
        Subgoal::Easy(stage, start)
    }
}
