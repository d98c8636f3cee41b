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

/// How many of the `occupied` cells come before `cell`.
#[inline(always)]
pub(super) fn position(occupied: u16, cell: usize) -> usize {
    COUNT[usize::from(occupied) & ((1 << cell) - 1)].into()
}

/// The numbering of the placements of some number of tiles.
#[derive(Debug)]
pub(super) struct Numbering {
    /// Every set of occupied cells, by number.
    pub(super) sets: Vec<u16>,
    /// The number of orders.
    pub(super) orders: usize,
    set_numbers: Box<[u16; 1 << 16]>,
    /// By order and by two positions: see [`Self::carry`].
    carried: Vec<[[u16; MAX_TILES]; MAX_TILES]>,
}

impl Numbering {
    pub(super) fn new(shape: Shape, tiles: usize) -> Self {
        let all = (0..1_u32 << shape.cells()).map(|set| set as u16);
        let sets: Vec<_> = all
            .filter(|set| set.count_ones() as usize == tiles)
            .collect();
        let set_numbers = vec![0; 1 << 16].try_into();
        let mut set_numbers: Box<[u16; 1 << 16]> = set_numbers.expect("the lengths are equal");
        for (number, &set) in sets.iter().enumerate() {
            set_numbers[usize::from(set)] = number as u16;
        }

        let orders = (1..=tiles).product();
        let mut carried = vec![[[0; MAX_TILES]; MAX_TILES]; orders];
        for (number, carried) in carried.iter_mut().enumerate() {
            let order = order_with(number, tiles);
            for from in 0..tiles {
                for to in (0..tiles).filter(|to| to.abs_diff(from) < shape.columns()) {
                    let mut after = order;
                    if from < to {
                        after[from..=to].rotate_left(1);
                    } else {
                        after[to..=from].rotate_right(1);
                    }
                    carried[from][to] = order_number(&after[..tiles]);
                }
            }
        }
        Self {
            sets,
            orders,
            set_numbers,
            carried,
        }
    }

    /// The number of placements.
    pub(super) fn len(&self) -> usize {
        self.sets.len() * self.orders
    }

    #[inline(always)]
    pub(super) fn set_number(&self, occupied: u16) -> usize {
        self.set_numbers[usize::from(occupied)].into()
    }

    #[inline(always)]
    pub(super) fn index(&self, occupied: u16, order: u16) -> usize {
        usize::from(order) * self.sets.len() + self.set_number(occupied)
    }

    /// The order after a move carries the tile at position `from` to position `to`.
    #[inline(always)]
    pub(super) fn carry(&self, order: u16, from: usize, to: usize) -> u16 {
        self.carried[usize::from(order)][from % MAX_TILES][to % MAX_TILES]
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

fn order_with(mut number: usize, tiles: usize) -> [u8; MAX_TILES] {
    let mut order = [0; MAX_TILES];
    for position in (0..tiles).rev() {
        let less_after = (number % (tiles - position)) as u8;
        number /= tiles - position;
        order[position] = less_after;
        for later in &mut order[position + 1..tiles] {
            *later += u8::from(*later >= less_after);
        }
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_has_its_entry() {
        let numbering = Numbering::new(Shape::new(2, 3).unwrap(), 3);
        let (occupied, order) = (0b10_1010, order_number(&[3, 1, 2]));
        assert_eq!((numbering.set_number(occupied), order), (14, 4));
        assert_eq!(numbering.index(occupied, order), 94);
    }
}
