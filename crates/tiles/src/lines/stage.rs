//! One stage of a large board, and its score.
//!
//! Manhattan distance is a poor guide: it takes one tile that is six steps from home for no worse
//! than six that are one step away, and the first costs far more. So the score adds the squares of
//! the steps, the pairs that are reversed in their own row or column, and the blank's way to the
//! nearest tile that is wanted. The weights were found by trial, on random boards.

use std::hash::{Hash, Hasher};

use fewest_core::tiles::Slide;
use fewest_core::{Heuristic, Problem};

use super::Area;

/// What a step of a tile adds to the score, and what the square of its steps does.
const STEP: u32 = 16;
const SQUARE: u32 = 4;
/// What a reversed pair adds, and a step of the blank to the nearest tile that is wanted.
const REVERSAL: u32 = 48;
const PULL: u32 = 8;

/// A power of two that has room for every cell, so that no index needs a test.
const SLOTS: usize = 128;
const CELLS: usize = 100;
const NOWHERE: u8 = u8::MAX;

/// A board on which each tile is known by its cell in the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    /// A word for each tile and its cell, joined by XOR.
    hash: u64,
    /// A bit for each cell whose tile is wanted elsewhere.
    astray: [u64; 2],
    homes: [u8; CELLS],
    blank: u8,
    /// Where the blank came from. It is no part of the hash, so a beam takes it for the same board.
    before: u8,
}

impl Position {
    pub(super) fn homes(&self, cells: usize) -> &[u8] {
        &self.homes[..cells]
    }
}

impl Hash for Position {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.hash);
    }
}

/// Bringing some tiles home, by moves within an area.
pub struct Stage {
    /// By cell and slide.
    beside: [[u8; 4]; SLOTS],
    places: [[u8; 2]; SLOTS],
    /// The first and the last cell of the area.
    corners: [[u8; 2]; 2],
    columns: usize,
    blanks_home: u8,
    is_wanted: [bool; SLOTS],
    /// By tile and cell, what the tile's steps add to the score.
    steps: Box<[[u16; SLOTS]; SLOTS]>,
    /// By cell, the cells within 1, 2, 3, … steps of it.
    around: Box<[[[u64; 2]; 16]; SLOTS]>,
}

#[inline(always)]
fn word(tile: u8, cell: u8) -> u64 {
    let product = u128::from(0x243F_6A88_85A3_08D3 ^ (u64::from(tile) << 32 | u64::from(cell)))
        * 0x9E37_79B9_7F4A_7C15;
    (product as u64 ^ (product >> 64) as u64)
        .wrapping_mul(0xD6E8_FEB8_6659_FD93)
        .rotate_left(32)
        .wrapping_mul(0xD6E8_FEB8_6659_FD93)
}

#[inline(always)]
fn slot(cell: u8) -> usize {
    usize::from(cell) % SLOTS
}

#[inline(always)]
fn bit(cell: u8, is_set: bool) -> [u64; 2] {
    let bits = u128::from(is_set) << slot(cell);
    [bits as u64, (bits >> 64) as u64]
}

impl Stage {
    #[allow(clippy::large_stack_arrays, reason = "each has 32 KiB")]
    pub(super) fn new(area: &Area, wanted: &Area, blanks_home: usize) -> Self {
        let (cells, wanted) = (area.cells(), wanted.cells());

        let places = std::array::from_fn(|cell| area.place(cell).map(|it| it as u8));
        let mut stage = Self {
            beside: [[NOWHERE; 4]; SLOTS],
            places,
            corners: [places[cells[0]], places[cells[cells.len() - 1]]],
            columns: area.grid.columns(),
            blanks_home: blanks_home as u8,
            is_wanted: std::array::from_fn(|home| home != blanks_home && wanted.contains(&home)),
            steps: Box::new([[0; SLOTS]; SLOTS]),
            around: Box::new([[[0; 2]; 16]; SLOTS]),
        };
        for &cell in &cells {
            stage.beside[cell] =
                Slide::ALL.map(|slide| area.beside(cell, slide).map_or(NOWHERE, |it| it as u8));
            for &home in &cells {
                let [down, across] =
                    [0, 1].map(|axis| u32::from(places[cell][axis].abs_diff(places[home][axis])));
                let square = down * down + down * across + across * across;
                stage.steps[home][cell] = (STEP * (down + across) + SQUARE * square) as u16;
                for ring in stage.around[cell].iter_mut().skip((down + across) as usize) {
                    ring[home / 64] |= 1 << (home % 64);
                }
            }
        }
        stage
    }

    /// The position in which the cells have the tiles of these `homes`.
    pub(super) fn position(&self, homes: &[u8]) -> Position {
        let mut position = Position {
            hash: 0,
            astray: [0; 2],
            homes: [0; CELLS],
            blank: 0,
            before: NOWHERE,
        };
        position.homes[..homes.len()].copy_from_slice(homes);
        for (cell, &home) in (0..).zip(homes) {
            if home == self.blanks_home {
                position.blank = cell;
            } else {
                self.toggle(&mut position, home, cell);
            }
        }
        position
    }

    /// Notes that a tile has come to a cell, or has left it.
    #[inline(always)]
    fn toggle(&self, position: &mut Position, tile: u8, cell: u8) {
        position.hash ^= word(tile, cell);
        let bit = bit(cell, self.is_wanted[slot(tile)] && tile != cell);
        position.astray = [position.astray[0] ^ bit[0], position.astray[1] ^ bit[1]];
    }

    #[inline(always)]
    fn slide_from(&self, position: &Position, cell: u8) -> Position {
        let (tile, to) = (position.homes[usize::from(cell)], position.blank);
        let mut next = Position {
            blank: cell,
            before: to,
            ..*position
        };
        (next.homes[usize::from(cell)], next.homes[usize::from(to)]) = (self.blanks_home, tile);
        self.toggle(&mut next, tile, cell);
        self.toggle(&mut next, tile, to);
        next
    }

    /// What a tile in `cell` adds by the others that are reversed with it, if that is in its own
    /// row, for the `axis` 0, or in its own column.
    #[inline(always)]
    #[allow(
        clippy::range_plus_one,
        clippy::needless_bitwise_bool,
        reason = "the loop has no branch"
    )]
    fn reversals(&self, position: &Position, tile: u8, cell: u8, axis: usize) -> u32 {
        let (home, place, along) = (self.places[slot(tile)], self.places[slot(cell)], 1 - axis);
        if home[axis] != place[axis] {
            return 0;
        }
        let stride = [1, self.columns][axis];
        let first = usize::from(cell) - usize::from(place[along]) * stride;
        let reversed = (self.corners[0][along]..self.corners[1][along] + 1).map(|at| {
            let other = position.homes[first + usize::from(at) * stride];
            let others_home = self.places[slot(other)];
            let is_reversed = (at < place[along]) != (others_home[along] < home[along]);
            u32::from(
                (other != self.blanks_home)
                    & (other != tile)
                    & (others_home[axis] == home[axis])
                    & is_reversed,
            )
        });
        REVERSAL * reversed.sum::<u32>()
    }

    #[inline(always)]
    fn pull(&self, astray: [u64; 2], blank: u8) -> u32 {
        let is_near = |ring: &[u64; 2]| ring[0] & astray[0] | ring[1] & astray[1] != 0;
        PULL * self.around[slot(blank)][1..]
            .iter()
            .position(is_near)
            .unwrap_or(if astray == [0; 2] { 0 } else { 15 }) as u32
    }
}

impl Problem for Stage {
    type State = Position;
    type Move = Slide;

    fn moves(&self) -> impl IntoIterator<Item = Slide> {
        Slide::ALL
    }

    #[inline(always)]
    fn apply(&self, position: Position, slide: Slide) -> Position {
        match self.beside[slot(position.blank)][slide as usize] {
            NOWHERE => position,
            cell => self.slide_from(&position, cell),
        }
    }

    /// It leaves out the move back, which a beam has mostly seen.
    #[inline(always)]
    fn for_each_step(&self, position: Position, mut visit: impl FnMut(Slide, Position, u32)) {
        for (slide, cell) in Slide::ALL
            .into_iter()
            .zip(self.beside[slot(position.blank)])
        {
            if cell != NOWHERE && cell != position.before {
                visit(slide, self.slide_from(&position, cell), 1);
            }
        }
    }

    #[inline(always)]
    fn is_goal(&self, position: Position) -> bool {
        position.astray[0] | position.astray[1] == 0
    }
}

impl Heuristic<Self> for Stage {
    type Estimate = u32;

    fn estimate(&self, _: &Self, position: Position) -> u32 {
        let cells = (0..CELLS as u8)
            .filter(|&cell| cell != position.blank && self.beside[slot(cell)] != [NOWHERE; 4]);
        let twice = cells.map(|cell| {
            let tile = position.homes[usize::from(cell)];
            2 * u32::from(self.steps[slot(tile)][slot(cell)])
                + self.reversals(&position, tile, cell, 0)
                + self.reversals(&position, tile, cell, 1)
        });
        twice.sum::<u32>() / 2 + self.pull(position.astray, position.blank)
    }

    #[inline(always)]
    fn update(
        &self,
        _: &Self,
        before: u32,
        position: Position,
        slide: Slide,
        next: Position,
    ) -> u32 {
        let (from, to) = (next.blank, position.blank);
        let (tile, axis) = (
            position.homes[usize::from(from)],
            usize::from(matches!(slide, Slide::Left | Slide::Right)),
        );
        let share = |cell: u8| {
            u32::from(self.steps[slot(tile)][slot(cell)])
                + self.reversals(&position, tile, cell, axis)
        };
        before + share(to) + self.pull(next.astray, from)
            - share(from)
            - self.pull(position.astray, to)
    }
}
