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

use super::shape::{Board, IN_ORDER, Shape};

/// `i!/2` by position. Positions 0 and 1 weigh nothing.
const WEIGHT: [u64; 17] = {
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

/// With eight tiles, each half of the order settles its own four counts: the first half by what
/// comes before a tile, the second by what comes after. So two look-ups give the whole number.
static BY_HALF: [[u16; FOUR_TILES + 1]; 2] = {
    let mut tables = [[0; FOUR_TILES + 1]; 2];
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
        (tables[0][key], tables[1][key]) = (first as u16, second as u16);
        index += 1;
    }
    tables
};

/// For each position in the order, how many greater tiles come before it.
#[inline(always)]
fn inversions(shape: Shape, board: Board) -> impl Iterator<Item = u64> {
    // Nibble `t` of `greater` counts the tiles so far that are above `t`.
    let mut greater = 0_u64;
    (1..shape.cells()).map(move |nibble| {
        let shift = 4 * (board.0 >> (4 * nibble) & 15);
        let count = greater >> shift & 15;
        greater += 0x1111_1111_1111_1111 & ((1 << shift) - 1);
        count
    })
}

/// What no move changes. A vertical move carries a tile past `columns - 1` others, so where that
/// is odd, the inversions change parity together with the blank's row.
pub(super) fn parity(shape: Shape, board: Board) -> bool {
    let passed = board.blank() / shape.columns() * (shape.columns() - 1);
    (inversions(shape, board).sum::<u64>() + passed as u64) % 2 == 1
}

#[inline(always)]
pub(super) fn size(shape: Shape) -> u64 {
    WEIGHT[shape.cells()]
}

#[inline(always)]
pub(super) fn rank(shape: Shape, board: Board) -> u64 {
    let order = if shape.cells() <= 9 {
        let half = |shift: u32| (board.0 >> shift) as usize & FOUR_TILES;
        u64::from(BY_HALF[0][half(4)]) + u64::from(BY_HALF[1][half(20)])
    } else {
        order_by_counting(shape, board)
    };
    order * shape.cells() as u64 + board.blank() as u64
}

/// The plain twin of the look-up, for any number of tiles.
#[inline(never)]
fn order_by_counting(shape: Shape, board: Board) -> u64 {
    let counts = inversions(shape, board).zip(WEIGHT);
    counts.map(|(count, weight)| count * weight).sum()
}

pub(super) fn unrank(shape: Shape, wanted_parity: bool, rank: u64) -> Board {
    let cells = shape.cells() as u64;
    let (mut order, blank) = (rank / cells, rank % cells);
    let mut counts = [0; 15];
    for (position, count) in (2..cells - 1).zip(&mut counts[2..]) {
        *count = order % (position + 1);
        order /= position + 1;
    }
    let passed = blank / shape.columns() as u64 * (shape.columns() as u64 - 1);
    counts[1] = (counts.iter().sum::<u64>() + passed + u64::from(wanted_parity)) % 2;

    // From the last position back, each count picks one of the tiles that are still unplaced.
    let mut unplaced = IN_ORDER >> 4;
    let mut packed = unplaced >> (4 * (cells - 1));
    for (position, count) in counts[..shape.cells() - 1].iter().enumerate().rev() {
        let shift = 4 * (position as u64 - count);
        let tile = unplaced >> shift & 15;
        packed = packed << 4 | tile;
        let below = (1 << shift) - 1;
        unplaced = unplaced & below | unplaced >> 4 & !below;
    }
    Board(packed << 4 | blank)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_has_its_rank() {
        let board = Shape::STANDARD.board(&[1, 2, 3, 8, 0, 4, 7, 6, 5]).unwrap();
        assert_eq!(rank(Shape::STANDARD, board), 75_172);
    }

    #[test]
    fn the_look_up_equals_its_plain_twin_on_every_small_board() {
        for (rows, columns) in [(2, 2), (2, 3), (4, 2), (3, 3)] {
            let shape = Shape::new(rows, columns).unwrap();
            for index in 0..size(shape) {
                let board = unrank(shape, index % 3 == 0, index);
                let order = rank(shape, board) / shape.cells() as u64;
                assert_eq!(order, order_by_counting(shape, board));
            }
        }
    }
}
