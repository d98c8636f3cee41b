//! Two puzzles with costs, each with a consistent heuristic.

use fewest_core::tiles::{Board, Shape, Slide, Tiles};
use fewest_core::{Heuristic, Problem, Random, Ranked};

/// A square of cells, to be crossed from the top left to the bottom right. To enter a cell costs
/// from 1 to 9. A state is a row in its high half, and a column in its low one.
#[derive(Clone, Debug)]
pub struct Terrain {
    last: u32,
    costs: Vec<u8>,
}

impl Terrain {
    /// Its top left cell.
    pub const START: u32 = 0;

    /// Seeded costs on a square of this side.
    pub fn new(side: u16) -> Self {
        let (mut random, side) = (Random::new(1, "terrain"), u32::from(side));
        let costs = (0..side * side)
            .map(|_| 1 + random.below(9) as u8)
            .collect();
        Self {
            last: side - 1,
            costs,
        }
    }
}

impl Problem for Terrain {
    type State = u32;
    type Move = Slide;

    #[inline(always)]
    fn moves(&self) -> impl IntoIterator<Item = Slide> {
        Slide::ALL
    }

    #[inline(always)]
    fn apply(&self, cell: u32, step: Slide) -> u32 {
        let (row, column) = (cell >> 16, cell & 0xFFFF);
        match step {
            Slide::Up if row > 0 => cell - (1 << 16),
            Slide::Left if column > 0 => cell - 1,
            Slide::Right if column < self.last => cell + 1,
            Slide::Down if row < self.last => cell + (1 << 16),
            _ => cell,
        }
    }

    #[inline(always)]
    fn for_each_move(&self, cell: u32, mut visit: impl FnMut(Slide, u32)) {
        visit(Slide::Up, self.apply(cell, Slide::Up));
        visit(Slide::Left, self.apply(cell, Slide::Left));
        visit(Slide::Right, self.apply(cell, Slide::Right));
        visit(Slide::Down, self.apply(cell, Slide::Down));
    }

    #[inline(always)]
    fn is_goal(&self, cell: u32) -> bool {
        cell == self.last << 16 | self.last
    }

    #[inline(always)]
    fn cost(&self, _: u32, _: Slide, next: u32) -> u32 {
        self.costs[self.rank(next) as usize].into()
    }

    #[inline(always)]
    fn has_costs(&self) -> bool {
        true
    }
}

impl Ranked for Terrain {
    fn size(&self) -> u64 {
        self.costs.len() as u64
    }

    #[inline(always)]
    fn rank(&self, cell: u32) -> u64 {
        ((cell >> 16) * (self.last + 1) + (cell & 0xFFFF)).into()
    }
}

/// The 8-puzzle, where a move costs the number of its tile.
#[derive(Clone, Copy, Debug)]
pub struct HeavyTiles(pub Tiles);

impl Default for HeavyTiles {
    fn default() -> Self {
        Self(Tiles::new(Shape::STANDARD, Shape::STANDARD.ordered()))
    }
}

impl Problem for HeavyTiles {
    type State = Board;
    type Move = Slide;

    #[inline(always)]
    fn moves(&self) -> impl IntoIterator<Item = Slide> {
        Slide::ALL
    }

    #[inline(always)]
    fn apply(&self, board: Board, slide: Slide) -> Board {
        self.0.apply(board, slide)
    }

    #[inline(always)]
    fn for_each_move(&self, board: Board, visit: impl FnMut(Slide, Board)) {
        self.0.for_each_move(board, visit);
    }

    #[inline(always)]
    fn is_goal(&self, board: Board) -> bool {
        self.0.is_goal(board)
    }

    #[inline(always)]
    fn cost(&self, board: Board, _: Slide, next: Board) -> u32 {
        board.slid_tile(next).into()
    }

    #[inline(always)]
    fn has_costs(&self) -> bool {
        true
    }
}

impl Ranked for HeavyTiles {
    fn size(&self) -> u64 {
        self.0.size()
    }

    #[inline(always)]
    fn rank(&self, board: Board) -> u64 {
        self.0.rank(board)
    }
}

/// The Manhattan distance, with each step at the least that it can cost.
#[derive(Clone, Copy, Debug)]
pub struct Steps;

impl Heuristic<Terrain> for Steps {
    type Estimate = u32;

    #[inline(always)]
    fn estimate(&self, terrain: &Terrain, cell: u32) -> u32 {
        2 * terrain.last - (cell >> 16) - (cell & 0xFFFF)
    }

    fn is_consistent(&self) -> bool {
        true
    }
}

/// By tile and cell, the tile's number times its steps from there to its own cell.
static HAULS: [[u8; 16]; 16] = {
    let (mut hauls, mut index) = ([[0; 16]; 16], 9_usize);
    while index < 81 {
        let (tile, cell) = (index / 9, index % 9);
        let steps = ((tile - 1) / 3).abs_diff(cell / 3) + ((tile - 1) % 3).abs_diff(cell % 3);
        hauls[tile][cell] = (tile * steps) as u8;
        index += 1;
    }
    hauls
};

#[inline(always)]
fn haul(tile: u8, cell: usize) -> u32 {
    HAULS[usize::from(tile % 16)][cell % 16].into()
}

impl Heuristic<HeavyTiles> for Steps {
    type Estimate = u32;

    #[inline]
    fn estimate(&self, tiles: &HeavyTiles, board: Board) -> u32 {
        tiles
            .0
            .shape()
            .placements(board)
            .map(|(cell, tile)| haul(tile, cell))
            .sum()
    }

    #[inline(always)]
    fn update(&self, _: &HeavyTiles, before: u32, board: Board, _: Slide, next: Board) -> u32 {
        let tile = board.slid_tile(next);
        before + haul(tile, board.blank()) - haul(tile, next.blank())
    }

    fn is_consistent(&self) -> bool {
        true
    }
}
