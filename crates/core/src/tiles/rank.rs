//! Parity and the dense rank of a board.
//!
//! The order of the tiles is numbered by its inversions: the tile at position `i` has between 0
//! and `i` greater tiles before it, and that count weighs `i!/2`. Parity fixes the count at
//! position 1, so it is left out, and the boards that can reach one goal fill the ranks exactly.
//! The rank is that number times the cells, plus the blank's cell.
//!
//! ```text
//! 1 2 3     order           1  2  3  8   4   7    6     5
//! 8 . 4     greater before  0  0  0  0   1   1    2     3
//! 7 6 5     weight          0  0  1  3  12  60  360  2520
//! ```
//!
//! The order is number 12 + 60 + 2 × 360 + 3 × 2520 = 8352, and the rank is 8352 × 9 + 4 = 75172.

use std::sync::LazyLock;

use super::shape::{Board, IN_ORDER, Shape};

/// `i!/2` by position, which is also the number of ranks on `i` cells. Positions 0 and 1 weigh nothing.
pub(super) const WEIGHT: [u64; 17] = {
    let mut weight = [0; 17];
    weight[2] = 1;
    let mut position = 3;
    while position < weight.len() {
        weight[position] = weight[position - 1] * position as u64;
        position += 1;
    }
    weight
};

/// Four nibbles that are each below 8.
const FOUR_TILES: usize = 0x7777;
/// The second half's entries lie in the gaps between the first's, so that they share cache lines.
const SECOND: usize = 8;

/// With eight tiles, each half of the order settles its own four counts: the first half by what
/// comes before a tile, the second by what comes after. So two look-ups give the whole number.
static BY_HALF: [u16; FOUR_TILES + SECOND + 1] = {
    let mut table = [0; FOUR_TILES + SECOND + 1];
    let mut index = 0;
    while index < 8 * 8 * 8 * 8 {
        let tiles = [index & 7, index >> 3 & 7, index >> 6 & 7, index >> 9];
        let (mut first, mut second, mut position) = (0, 0, 0);
        while position < 4 {
            let (mut before, mut after, mut other) = (0, 0, 0);
            while other < 4 {
                let greater = tiles[other] > tiles[position];
                before += (greater && other < position) as u64;
                after += (greater && other > position) as u64;
                other += 1;
            }
            first += before * WEIGHT[position];
            second += (7 - tiles[position] as u64).saturating_sub(after) * WEIGHT[position + 4];
            position += 1;
        }
        let key = tiles[0] | tiles[1] << 4 | tiles[2] << 8 | tiles[3] << 12;
        (table[key], table[key + SECOND]) = (first as u16, second as u16);
        index += 1;
    }
    table
};

/// By its number, each order of eight tiles that has an even count of inversions. With fewer
/// tiles the same entries serve, because the nibbles left over add no inversion.
static EVEN_ORDERS: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let order = |number| tiles_by_counting(9, number, false) as u32;
    (0..WEIGHT[8]).map(order).collect()
});

/// For each position in the order, how many greater tiles come before it.
#[inline(always)]
fn inversions(cells: usize, board: Board) -> impl Iterator<Item = u64> {
    // Nibble `t` of `greater` counts the tiles so far that are above `t`.
    let mut greater = 0_u64;
    (1..cells).map(move |nibble| {
        let shift = 4 * (board.0 >> (4 * nibble) & 15);
        let count = greater >> shift & 15;
        greater += 0x1111_1111_1111_1111 & ((1 << shift) - 1);
        count
    })
}

/// The parity that no move changes. A vertical move carries a tile past `columns - 1` others, so where that
/// is odd, the inversions change parity together with the blank's row.
pub(super) fn parity(shape: Shape, board: Board) -> bool {
    let is_odd = inversions(shape.cells(), board).sum::<u64>() % 2 == 1;
    is_odd != passes_odd(shape, board.blank())
}

/// Whether the blank passes an odd number of tiles on its way down from the top row to `cell`.
#[inline(always)]
fn passes_odd(shape: Shape, cell: usize) -> bool {
    shape.columns().is_multiple_of(2) && cell / shape.columns() % 2 == 1
}

#[inline(always)]
pub(super) fn rank(cells: usize, board: Board) -> u64 {
    let order = if cells <= 9 {
        let half = |shift: u32| (board.0 >> shift) as usize & FOUR_TILES;
        u64::from(BY_HALF[half(4)]) + u64::from(BY_HALF[half(20) + SECOND])
    } else {
        order_by_counting(cells, board)
    };
    order * cells as u64 + board.blank() as u64
}

/// The plain twin of the look-up, for any number of tiles.
#[inline(never)]
fn order_by_counting(cells: usize, board: Board) -> u64 {
    let counts = inversions(cells, board).zip(&WEIGHT);
    counts.map(|(count, weight)| count * weight).sum()
}

#[inline(always)]
pub(super) fn unrank(shape: Shape, wanted_parity: bool, rank: u64) -> Board {
    let cells = shape.cells() as u64;
    let order = if cells <= 9 {
        (rank * shape.0.reciprocal) >> 32
    } else {
        rank / cells
    };
    let blank = rank - order * cells;
    let is_odd = wanted_parity != passes_odd(shape, blank as usize);
    let tiles = if cells <= 9 {
        let mut eight = EVEN_ORDERS[order as usize];
        if is_odd {
            // Exchanging the first two tiles changes only the count that the number leaves out.
            eight = eight & !0xFF | u32::from((eight as u8).rotate_left(4));
        }
        IN_ORDER >> 36 << 32 | u64::from(eight)
    } else {
        tiles_by_counting(cells, order, is_odd)
    };
    Board(tiles << 4 | blank)
}

/// The tiles in the order of this number, whose count of inversions `is_odd` or not. This is the
/// plain twin of the look-up, for any number of tiles.
#[inline(never)]
fn tiles_by_counting(cells: u64, mut order: u64, is_odd: bool) -> u64 {
    let mut counts = [0; 15];
    for (position, count) in (2..cells - 1).zip(&mut counts[2..]) {
        *count = order % (position + 1);
        order /= position + 1;
    }
    counts[1] = (counts.iter().sum::<u64>() + u64::from(is_odd)) % 2;

    // From the last position back, each count picks one of the tiles that are still unplaced.
    let mut unplaced = IN_ORDER >> 4;
    let mut packed = unplaced >> (4 * (cells - 1));
    for (position, count) in counts[..cells as usize - 1].iter().enumerate().rev() {
        let shift = 4 * (position as u64 - count);
        let tile = unplaced >> shift & 15;
        packed = packed << 4 | tile;
        let below = (1 << shift) - 1;
        unplaced = unplaced & below | unplaced >> 4 & !below;
    }
    packed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_has_its_rank() {
        let board = Shape::STANDARD.board(&[1, 2, 3, 8, 0, 4, 7, 6, 5]).unwrap();
        assert_eq!(rank(9, board), 75_172);
    }

    #[test]
    fn the_look_ups_equal_their_plain_twins_on_every_small_board() {
        for (rows, columns) in [(2, 2), (2, 3), (4, 2), (3, 3)] {
            let shape = Shape::new(rows, columns).unwrap();
            for index in 0..WEIGHT[shape.cells()] {
                let board = unrank(shape, index % 3 == 0, index);
                let order = rank(shape.cells(), board) / shape.cells() as u64;
                assert_eq!(rank(shape.cells(), board), index);
                assert_eq!(order, order_by_counting(shape.cells(), board));
                let is_odd = (index % 3 == 0) != passes_odd(shape, board.blank());
                let tiles = tiles_by_counting(shape.cells() as u64, order, is_odd);
                assert_eq!(board.0 >> 4, tiles);
            }
        }
    }
}
