//! Filling a line in a way that cannot fail.
//!
//! While only one or two tiles and the blank are told apart, a board has at most a million states,
//! so a complete search brings those tiles home. The last two tiles of a line must come together:
//! once one of them is home, the corner has only one neighbour, and no tile can be put there. They
//! always can come together, since two more lines lie beside them, whose tiles may be left in any
//! order.

use fewest_astar::WeightedAStar;
use fewest_core::tiles::Slide;
use fewest_core::{Limits, Problem};

use super::area::Area;
use crate::boards::steps;

/// The blank's cell, and then the cells of three tiles. With fewer tiles, the first is repeated.
type Cells = [u8; 4];

/// The problem of bringing up to three tiles home.
struct Placing<'a> {
    area: &'a Area,
    /// The cells whose tiles are home and stay there.
    fixed: &'a [usize],
    homes: [u8; 3],
}

impl Problem for Placing<'_> {
    type State = Cells;
    type Move = Slide;

    fn moves(&self) -> impl IntoIterator<Item = Slide> {
        Slide::ALL
    }

    fn apply(&self, cells: Cells, slide: Slide) -> Cells {
        let [blank, ..] = cells;
        let to = self.area.beside(blank.into(), slide);
        let to = to.filter(|it| !self.fixed.contains(it));
        let to = to.map_or(blank, |to| to as u8);
        let mut next = cells.map(|cell| if cell == to { blank } else { cell });
        next[0] = to;
        next
    }

    fn is_goal(&self, cells: Cells) -> bool {
        cells[1..] == self.homes
    }
}

/// A rough count of the moves that are left. A tile's step takes several moves, and the blank must
/// first come to the tile.
fn estimate(placing: &Placing, [blank, tiles @ ..]: Cells) -> u32 {
    let steps = |from: u8, to: u8| steps(placing.area.grid, from.into(), to.into()) as u32;
    let tiles = tiles.into_iter().zip(placing.homes);
    let astray = tiles.filter(|(cell, home)| cell != home);
    let to_nearest = astray.clone().map(|(cell, _)| steps(blank, cell)).min();
    let to_homes: u32 = astray.map(|(cell, home)| steps(cell, home)).sum();
    3 * to_homes + to_nearest.unwrap_or(0)
}

/// Moves within `area` that bring home the tiles of `line`. The board is given by its `homes`.
pub(super) fn place(
    area: &Area,
    line: &Area,
    mut homes: Vec<u8>,
    blanks_home: usize,
) -> Vec<Slide> {
    let together = if line.contains(blanks_home) { 3 } else { 2 };
    let cells: Vec<_> = line.cells().filter(|&it| it != blanks_home).collect();
    let (one_by_one, last) = cells.split_at(cells.len().saturating_sub(together));
    let mut moves = Vec::new();
    for (done, group) in one_by_one.chunks(1).chain([last]).enumerate() {
        let placing = Placing {
            area,
            fixed: &cells[..done],
            homes: [0, 1, 2].map(|it| *group.get(it).unwrap_or(&group[0]) as u8),
        };
        let [first, second, third] = placing.homes;
        let cell_of = |home| homes.iter().take_while(|&&it| it != home).count() as u8;
        let start = [blanks_home as u8, first, second, third].map(cell_of);
        let outcome = WeightedAStar::greedy().search(&placing, &estimate, start, &Limits::NONE);
        let mut blank = start[0].into();
        for &slide in outcome.path().expect("the board can be solved") {
            let to = area.beside(blank, slide).unwrap_or(blank);
            homes.swap(blank, to);
            blank = to;
            moves.push(slide);
        }
    }
    moves
}
