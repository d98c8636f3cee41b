//! The heuristics for boards of up to 100 cells.

use fewest_astar::tiles::Piles;
use fewest_core::Heuristic;
use fewest_core::tiles::{Grid, Slide, Sliding, WideBoard, WideTiles};

/// `Misplaced`, `Manhattan` or
/// `LinearConflict`, for wide boards. Each gives the same estimates as its
/// namesake, and is admissible and consistent.
///
/// They are one type because copying a wide board costs far more than the branch between them, and
/// each search is then compiled once.
#[derive(Clone, Debug)]
pub(crate) struct WideHeuristic {
    kind: Kind,
    grid: Grid,
    /// By cell: its row, at `ROW`, and its column, at `COLUMN`.
    places: [[u8; 2]; Grid::MAX_CELLS],
    /// By tile: the row and the column of its cell in the goal. The blank is at home in no line.
    homes: [[u8; 2]; Grid::MAX_CELLS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Misplaced,
    Manhattan,
    LinearConflict,
}

const ROW: usize = 0;
const COLUMN: usize = 1;

impl WideHeuristic {
    /// The count of misplaced tiles.
    pub(crate) fn misplaced(tiles: &WideTiles) -> Self {
        Self::new(Kind::Misplaced, tiles)
    }

    /// Manhattan distance.
    pub(crate) fn manhattan(tiles: &WideTiles) -> Self {
        Self::new(Kind::Manhattan, tiles)
    }

    /// Manhattan distance with linear conflicts.
    pub(crate) fn linear_conflict(tiles: &WideTiles) -> Self {
        Self::new(Kind::LinearConflict, tiles)
    }

    fn new(kind: Kind, tiles: &WideTiles) -> Self {
        let (grid, goal) = (tiles.grid(), tiles.target());
        let mut places = [[0; 2]; Grid::MAX_CELLS];
        let mut homes = places;
        for (cell, place) in places.iter_mut().enumerate().take(grid.cells()) {
            *place = [cell / grid.columns(), cell % grid.columns()].map(|it| it as u8);
            homes[usize::from(goal.tile(cell))] = *place;
        }
        homes[0] = [u8::MAX; 2];
        Self {
            kind,
            grid,
            places,
            homes,
        }
    }

    /// What a tile in this cell adds to the estimate, apart from conflicts.
    #[inline(always)]
    fn cost(&self, tile: u8, cell: usize) -> u32 {
        let (home, place) = (self.homes[usize::from(tile)], self.places[cell]);
        let steps = home[ROW].abs_diff(place[ROW]) + home[COLUMN].abs_diff(place[COLUMN]);
        match self.kind {
            Kind::Misplaced => u32::from(steps > 0),
            Kind::Manhattan | Kind::LinearConflict => steps.into(),
        }
    }

    /// The moves that the conflicts add in the row, or the column, with the number `line`. The first
    /// figure is for the line as it is. The second is for the line without the tile in the cell `gone`.
    #[inline(always)]
    fn detours(&self, board: &WideBoard, axis: usize, line: u8, gone: usize) -> (u32, u32) {
        let (rows, columns) = (self.grid.rows(), self.grid.columns());
        let (first, step, len) = match axis {
            ROW => (usize::from(line) * columns, 1, columns),
            _ => (usize::from(line), columns, rows),
        };
        let (mut with, mut without) = (Piles::EMPTY, Piles::EMPTY);
        for cell in (0..len).map(|index| first + index * step) {
            let home = self.homes[usize::from(board.tile(cell))];
            if home[axis] == line {
                with.add(home[1 - axis].into());
                if cell != gone {
                    without.add(home[1 - axis].into());
                }
            }
        }
        (2 * u32::from(with.leavers), 2 * u32::from(without.leavers))
    }
}

impl Heuristic<WideTiles> for WideHeuristic {
    type Estimate = u32;

    fn estimate(&self, _: &WideTiles, board: WideBoard) -> u32 {
        let cells = (0..self.grid.cells()).filter(|&cell| cell != board.blank());
        let mut moves = cells.map(|cell| self.cost(board.tile(cell), cell)).sum();
        if self.kind == Kind::LinearConflict {
            for (axis, lines) in [(ROW, self.grid.rows()), (COLUMN, self.grid.columns())] {
                for line in 0..lines as u8 {
                    let (detours, _) = self.detours(&board, axis, line, board.blank());
                    moves += detours;
                }
            }
        }
        moves
    }

    #[inline(always)]
    fn update(
        &self,
        _: &WideTiles,
        before: u32,
        board: WideBoard,
        mv: Slide,
        next: WideBoard,
    ) -> u32 {
        let (from, to) = (next.blank(), board.blank());
        let tile = board.tile(from);
        let moves = before + self.cost(tile, to) - self.cost(tile, from);

        // Conflicts change only where the tile enters or leaves its home line.
        let axis = match mv {
            Slide::Up | Slide::Down => ROW,
            Slide::Left | Slide::Right => COLUMN,
        };
        let line = self.homes[usize::from(tile)][axis];
        if self.kind != Kind::LinearConflict {
            moves
        } else if line == self.places[from][axis] {
            let (with, without) = self.detours(&board, axis, line, from);
            moves + without - with
        } else if line == self.places[to][axis] {
            let (with, without) = self.detours(&next, axis, line, to);
            moves + with - without
        } else {
            moves
        }
    }

    fn is_consistent(&self) -> bool {
        true
    }
}
