//! Filling a line in a way that cannot fail.
//!
//! While only one or two tiles and the blank are told apart, a board has at most a million states,
//! so a complete search brings those tiles home. The last two of a line must come together: once the
//! other is home, the corner has only one neighbour, and no tile can be put there. They always can,
//! since they have two more lines beside them, whose tiles may be left in any order.

use fewest_core::tiles::Slide;
use fewest_core::{Limits, Problem};

use super::Area;
use fewest_astar::WeightedAStar;

/// The blank's cell, and those of up to three tiles. Any other place repeats the first tile's.
type Cells = [u8; 4];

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
        let to = self
            .area
            .beside(cells[0].into(), slide)
            .filter(|it| !self.fixed.contains(it));
        let Some(to) = to else { return cells };
        let mut next = cells.map(|cell| {
            if usize::from(cell) == to {
                cells[0]
            } else {
                cell
            }
        });
        next[0] = to as u8;
        next
    }

    fn is_goal(&self, cells: Cells) -> bool {
        cells[1..] == self.homes
    }
}

impl Placing<'_> {
    /// A tile's step takes about five moves, and the blank must first come to it.
    fn estimate(&self, cells: Cells) -> u32 {
        let steps = |from: u8, to: u8| {
            let ([row, column], [to_row, to_column]) =
                (self.area.place(from.into()), self.area.place(to.into()));
            (row.abs_diff(to_row) + column.abs_diff(to_column)) as u32
        };
        let astray = cells[1..].iter().zip(self.homes).filter(|it| *it.0 != it.1);
        let to_nearest = astray.clone().map(|it| steps(cells[0], *it.0)).min();
        astray
            .map(|(&cell, home)| 3 * steps(cell, home))
            .sum::<u32>()
            + to_nearest.unwrap_or(0)
    }
}

/// Moves within `area` that bring home the tiles of `line`. `homes` has the board.
pub(super) fn place(
    area: &Area,
    line: &Area,
    mut homes: Vec<u8>,
    blanks_home: usize,
) -> Vec<Slide> {
    let (mut cells, mut moves, mut done) = (line.cells(), Vec::new(), 0);
    let together = if cells.contains(&blanks_home) { 3 } else { 2 };
    cells.retain(|&it| it != blanks_home);
    while done < cells.len() {
        let group = if cells.len() - done > together {
            &cells[done..=done]
        } else {
            &cells[done..]
        };
        let wanted = [0, 1, 2].map(|it| *group.get(it).unwrap_or(&group[0]) as u8);
        let cell_of = |home: u8| homes.iter().position(|&it| it == home).unwrap_or_default() as u8;
        let start = [blanks_home as u8, wanted[0], wanted[1], wanted[2]].map(cell_of);
        let placing = Placing {
            area,
            fixed: &cells[..done],
            homes: wanted,
        };
        let outcome =
            WeightedAStar::greedy().search(&placing, &Placing::estimate, start, &Limits::NONE);
        let mut blank = start[0].into();
        for &slide in outcome.path().expect("the board can be solved") {
            let to = area.beside(blank, slide).unwrap_or(blank);
            homes.swap(blank, to);
            blank = to;
            moves.push(slide);
        }
        done += group.len();
    }
    moves
}
