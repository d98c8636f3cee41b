//! Small functions on cells and boards, which several parts of this crate need.
//!
//! A tile's *home* is its cell in the goal.

use fewest_core::tiles::{Grid, Slide, Sliding};

/// The row and the column of a cell.
pub(crate) fn row_and_column(grid: Grid, cell: usize) -> (usize, usize) {
    (cell / grid.columns(), cell % grid.columns())
}

/// The Manhattan distance between two cells.
pub(crate) fn steps(grid: Grid, from: usize, to: usize) -> usize {
    let columns = grid.columns();
    (from / columns).abs_diff(to / columns) + (from % columns).abs_diff(to % columns)
}

/// The cells that are one step from `cell`.
pub(crate) fn neighbours(grid: Grid, cell: usize) -> impl Iterator<Item = usize> {
    let beside = Slide::ALL.map(|slide| grid.beside(cell, slide));
    beside.into_iter().flatten()
}

/// For each cell of a board, the home of the tile that is there. The blank counts as a tile.
pub(crate) fn homes<T: Sliding>(problem: &T, board: T::State) -> Vec<u8> {
    let mut by_tile = [0; Grid::MAX_CELLS];
    for cell in 0..problem.grid().cells() {
        by_tile[usize::from(T::tile_of(problem.goal_board(), cell))] = cell as u8;
    }
    let tiles = problem.tiles_of(board).into_iter();
    tiles.map(|tile| by_tile[usize::from(tile)]).collect()
}

/// The board whose tiles have these `homes`. This undoes [`homes`].
pub(crate) fn with_homes<T: Sliding>(problem: &T, homes: &[u8]) -> T::State {
    let tile = |&home: &u8| T::tile_of(problem.goal_board(), home.into());
    let tiles: Vec<_> = homes.iter().map(tile).collect();
    problem.board_of(&tiles).expect("each cell is one home")
}

/// The board with two tiles exchanged, which gives it the other parity.
pub(crate) fn with_other_parity<T: Sliding>(problem: &T, board: T::State) -> T::State {
    let mut tiles = problem.tiles_of(board);
    let first = if T::blank_of(board) < 2 { 2 } else { 0 };
    tiles.swap(first, first + 1);
    problem.board_of(&tiles).expect("no tile is lost")
}
