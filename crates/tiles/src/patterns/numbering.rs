//! Where a placement of a pattern's tiles stands in its table.
//!
//! A placement is a set of occupied cells and an *order*: which tile comes first in reading order,
//! which second, and so on. A sideways move keeps the order; a vertical one may carry a tile past
//! others. A table has a row for each order and a column for each set, so a move that keeps the
//! order stays within one row, which is often still in the cache.
//!
//! For a pattern of the tiles 1, 2 and 3 on a 2×3 board:
//!
//! ```text
//! . 3 .     cells 1, 3 and 5   0b101010, number 14 of the 20 sets, in rising order from 0
//! 1 . 2     order 3 1 2        number 4, after 123, 132, 213 and 231
//! ```
//!
//! So this placement is entry 4 × 20 + 14 = 94.

use std::sync::Arc;

use fewest_core::tiles::Shape;

pub(super) const MAX_TILES: usize = 8;

/// By set of cells, how many it has. The baseline x86-64 has no instruction for this.
static COUNT: [u8; 1 << 16] = {
    let mut count = [0; 1 << 16];
    let mut set = 1;
    while set < count.len() {
        count[set] = count[set >> 1] + (set & 1) as u8;
        set += 1;
    }
    count
};

/// By set of cells, how many lesser sets have as many cells.
static SET_NUMBERS: [u16; 1 << 16] = {
    let (mut numbers, mut so_far) = ([0; 1 << 16], [0; 17]);
    let mut set = 0;
    while set < numbers.len() {
        numbers[set] = so_far[COUNT[set] as usize];
        so_far[COUNT[set] as usize] += 1;
        set += 1;
    }
    numbers
};

#[inline(always)]
pub(super) fn set_number(occupied: u16) -> usize {
    SET_NUMBERS[usize::from(occupied)].into()
}

#[inline(always)]
pub(super) fn count(set: u16) -> usize {
    COUNT[usize::from(set)].into()
}

/// How many of the `occupied` cells come before `cell`.
#[inline(always)]
pub(super) fn position(occupied: u16, cell: usize) -> usize {
    count(occupied & ((1 << cell) - 1))
}

/// The numbering of the placements of some number of tiles.
#[derive(Clone, Debug)]
pub(super) struct Numbering {
    /// Every set of occupied cells, by number.
    pub(super) sets: Vec<u16>,
    /// The number of orders.
    pub(super) orders: usize,
    /// By two positions, then by order: see [`Self::carry`]. Patterns of one size share it, so
    /// more of it stays in the cache.
    carried: Arc<[u16]>,
}

impl Numbering {
    pub(super) fn new(shape: Shape, tiles: usize) -> Self {
        let all = (0..1_u32 << shape.cells()).map(|set| set as u16);
        let sets: Vec<_> = all.filter(|set| count(*set) == tiles).collect();
        let exchanged = exchanged(tiles);
        Self {
            sets,
            orders: exchanged.len(),
            carried: carried(&exchanged, tiles, shape.columns()).into(),
        }
    }

    /// The number of placements.
    pub(super) fn len(&self) -> usize {
        self.sets.len() * self.orders
    }

    #[inline(always)]
    pub(super) fn index(&self, occupied: u16, order: u16) -> usize {
        usize::from(order) * self.sets.len() + set_number(occupied)
    }

    /// The order after a move carries the tile at position `from` to position `to`.
    #[inline(always)]
    pub(super) fn carry(&self, order: u16, from: usize, to: usize) -> u16 {
        self.carried[pair(from, to) * self.orders + usize::from(order)]
    }

    /// The same for every order.
    pub(super) fn carry_all(&self, from: usize, to: usize) -> &[u16] {
        &self.carried[pair(from, to) * self.orders..][..self.orders]
    }
}

/// The number of an order of distinct values. The ascending order is number 0.
pub(super) fn order_number(order: &[u8]) -> u16 {
    let mut number = 0;
    for (position, value) in order.iter().enumerate() {
        let rest = &order[position..];
        let less_after = rest.iter().filter(|other| *other < value).count();
        number = number * rest.len() + less_after;
    }
    number as u16
}

/// By order, the orders after exchanging the tile at each position with the next.
///
/// An order's number has a digit for each position: how many of the later tiles are less. An
/// exchange swaps two digits, and changes by one that of the greater tile.
fn exchanged(tiles: usize) -> Vec<[u16; MAX_TILES]> {
    let weights: [usize; MAX_TILES] =
        std::array::from_fn(|at| (1..tiles.saturating_sub(at)).product());
    let mut digits = [0; MAX_TILES];
    let exchanges = |number: usize| {
        let mut exchanged = [0; MAX_TILES];
        for at in 1..tiles {
            let value =
                |[first, second]: [usize; 2]| first * weights[at - 1] + second * weights[at];
            let (first, second) = (digits[at - 1], digits[at]);
            let after = if first > second {
                [second, first - 1]
            } else {
                [second + 1, first]
            };
            exchanged[at - 1] = (number - value([first, second]) + value(after)) as u16;
        }
        for at in (0..tiles).rev() {
            digits[at] += 1;
            if digits[at] < tiles - at {
                break;
            }
            digits[at] = 0;
        }
        exchanged
    };
    (0..(1..=tiles).product()).map(exchanges).collect()
}

#[inline(always)]
fn pair(from: usize, to: usize) -> usize {
    from * MAX_TILES + to
}

/// The table of [`Numbering::carry`]. A move takes a tile past fewer than `columns` others, and each
/// one that it passes is an exchange.
fn carried(exchanged: &[[u16; MAX_TILES]], tiles: usize, columns: usize) -> Vec<u16> {
    let orders = exchanged.len();
    let mut carried = vec![0; MAX_TILES * MAX_TILES * orders];
    for from in 0..tiles {
        for to in (0..tiles).filter(|to| to.abs_diff(from) < columns) {
            // One of these is empty.
            let passed: Vec<_> = (from..to).chain((to..from).rev()).collect();
            let row = &mut carried[pair(from, to) * orders..][..orders];
            for (order, after) in row.iter_mut().enumerate() {
                let exchange = |order: u16, &at: &usize| exchanged[usize::from(order)][at];
                *after = passed.iter().fold(order as u16, exchange);
            }
        }
    }
    carried
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_has_its_entry() {
        let numbering = Numbering::new(Shape::new(2, 3).unwrap(), 3);
        let (occupied, order) = (0b10_1010, order_number(&[3, 1, 2]));
        assert_eq!((set_number(occupied), order), (14, 4));
        assert_eq!(numbering.index(occupied, order), 94);
    }
}
