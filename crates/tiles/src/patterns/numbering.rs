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

use fewest_core::tiles::Grid;

pub(super) const MAX_TILES: usize = 8;

/// By set of cells, how many cells it has. The baseline x86-64 has no instruction for this.
static COUNT: [u8; 1 << 16] = {
    let (mut count, mut set) = ([0; 1 << 16], 0);
    while set < count.len() {
        count[set] = set.count_ones() as u8;
        set += 1;
    }
    count
};

/// By set of cells, how many lesser sets have as many cells.
pub(super) static SET_NUMBERS: [u16; 1 << 16] = {
    let (mut numbers, mut so_far, mut set) = ([0; 1 << 16], [0; 17], 0);
    while set < numbers.len() {
        numbers[set] = so_far[COUNT[set] as usize];
        so_far[COUNT[set] as usize] += 1;
        set += 1;
    }
    numbers
};

/// How many cells a set has.
pub(super) fn count(set: u16) -> usize {
    COUNT[usize::from(set)].into()
}

/// How many of the `occupied` cells come before `cell`.
pub(super) fn position(occupied: u16, cell: usize) -> usize {
    count(occupied & ((1 << cell) - 1))
}

/// The numbering of the placements of one pattern.
#[derive(Clone)]
pub(super) struct Numbering {
    /// Where the pattern's table begins among the entries of all tables.
    pub(super) offset: usize,
    /// Every set of occupied cells, by number.
    pub(super) sets: Vec<u16>,
    /// The number of orders.
    pub(super) orders: usize,
    /// By two positions, then by order: see [`Self::carry`]. Patterns of one size share it, so
    /// more of it stays in the cache.
    carried: Arc<[u16]>,
}

impl Numbering {
    /// A numbering for each pattern, with their tables one after another.
    pub(super) fn of_patterns(grid: Grid, patterns: &[u16]) -> Vec<Self> {
        let mut numberings: Vec<Self> = Vec::new();
        for &pattern in patterns {
            let tiles = count(pattern);
            let alike = numberings.iter().find(|it| count(it.sets[0]) == tiles);
            let mut numbering = alike.cloned().unwrap_or_else(|| Self::new(grid, tiles));
            numbering.offset = numberings.iter().map(Self::len).sum();
            numberings.push(numbering);
        }
        numberings
    }

    fn new(grid: Grid, tiles: usize) -> Self {
        let orders: usize = (1..=tiles).product();
        let exchanged: Vec<_> = (1..tiles).map(|at| exchanged(tiles, at - 1)).collect();
        let mut carried = vec![0; MAX_TILES * MAX_TILES * orders];
        // A move carries a tile past fewer others than there are columns, by one exchange for each.
        for from in 0..tiles {
            for to in (0..tiles).filter(|to| to.abs_diff(from) < grid.columns()) {
                let row = &mut carried[(from * MAX_TILES + to) * orders..][..orders];
                (0..).zip(&mut *row).for_each(|(order, it)| *it = order);
                // One of these two ranges is empty.
                for at in (from..to).chain((to..from).rev()) {
                    for order in &mut *row {
                        *order = exchanged[at][usize::from(*order)];
                    }
                }
            }
        }
        let all_sets = 0..=u16::MAX >> (16 - grid.cells());
        Self {
            offset: 0,
            sets: all_sets.filter(|&set| count(set) == tiles).collect(),
            orders,
            carried: carried.into(),
        }
    }

    /// The number of placements.
    pub(super) fn len(&self) -> usize {
        self.sets.len() * self.orders
    }

    /// Where the entry of a placement is, among the entries of all tables.
    pub(super) fn index(&self, occupied: u16, order: u16) -> usize {
        let set = usize::from(SET_NUMBERS[usize::from(occupied)]);
        self.offset + usize::from(order) * self.sets.len() + set
    }

    /// The order after a move carries the tile at position `from` to position `to`.
    #[inline(always)]
    pub(super) fn carry(&self, order: u16, from: usize, to: usize) -> u16 {
        self.carried[(from * MAX_TILES + to) * self.orders + usize::from(order)]
    }

    /// By order, what [`Self::carry`] makes of it.
    pub(super) fn carry_all(&self, from: usize, to: usize) -> &[u16] {
        &self.carried[(from * MAX_TILES + to) * self.orders..][..self.orders]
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

/// By order, the order after exchanging the tile at position `at` with the next tile.
///
/// An order's number has a digit for each position: how many of the later tiles are less. An
/// exchange swaps two digits, and changes the digit of the greater tile by one.
fn exchanged(tiles: usize, at: usize) -> Vec<u16> {
    // The second digit is below `base`, and the first is at most `base`.
    let base = (tiles - at - 1) as u16;
    let weight: u16 = (1..base).product();
    let exchange = |order: u16| {
        let digits = order / weight % (base * (base + 1));
        let after = match (digits / base, digits % base) {
            (first, second) if first > second => second * base + first - 1,
            (first, second) => (second + 1) * base + first,
        };
        order - digits * weight + after * weight
    };
    (0..(1..=tiles as u16).product()).map(exchange).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_has_its_entry() {
        let numbering = Numbering::new(Grid::new(2, 3).unwrap(), 3);
        let (occupied, order) = (0b10_1010, order_number(&[3, 1, 2]));
        assert_eq!((SET_NUMBERS[usize::from(occupied)], order), (14, 4));
        assert_eq!(numbering.index(occupied, order), 94);
    }
}
