//! What an expression can see of the tiles.

use fewest_core::Problem;
use fewest_core::tiles::{Board, Tiles};

use crate::{Value, Variable};

pub(super) fn variables() -> Vec<Variable<Tiles>> {
    let cells = |it: &Tiles, _| it.shape().cells();
    let blank = |_: &Tiles, board: Board| board.blank() as i64;
    let slid = |it: &Tiles, board: Board, slide| board.slid_tile(it.apply(board, slide)).into();
    let tile = |_: &Tiles, board: Board, cell| board.tile(cell).into();
    let wanted = |it: &Tiles, _, cell| it.target().tile(cell).into();
    let rows = |it: &Tiles, _| it.shape().rows() as i64;
    let columns = |it: &Tiles, _| it.shape().columns() as i64;
    vec![
        Variable::new("blank", Value::Number(blank)),
        Variable::new("tile", Value::OfMove(slid)),
        Variable::new("board", Value::Array(cells, tile)),
        Variable::new("goal", Value::Array(cells, wanted)),
        Variable::new("rows", Value::Number(rows)),
        Variable::new("columns", Value::Number(columns)),
    ]
}
