//! What an expression can see of the tiles.

use fewest_core::tiles::Sliding;

use fewest_harness::{Value, Variable};

pub(crate) fn variables<T: Sliding>() -> Vec<Variable<T>> {
    let cells = |it: &T, _| it.grid().cells();
    let blank = |_: &T, board| T::blank_of(board) as i64;
    let slid = |it: &T, board, slide| T::tile_of(board, T::blank_of(it.apply(board, slide))).into();
    let tile = |_: &T, board, cell| T::tile_of(board, cell).into();
    let wanted = |it: &T, _, cell| T::tile_of(it.goal_board(), cell).into();
    let rows = |it: &T, _| it.grid().rows() as i64;
    let columns = |it: &T, _| it.grid().columns() as i64;
    vec![
        Variable::new("blank", Value::Number(blank)),
        Variable::new("tile", Value::OfMove(slid)),
        Variable::new("board", Value::Array(cells, tile)),
        Variable::new("goal", Value::Array(cells, wanted)),
        Variable::new("rows", Value::Number(rows)),
        Variable::new("columns", Value::Number(columns)),
    ]
}
