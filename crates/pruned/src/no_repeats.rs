//! The rule `no-repeats` for tiles (Taylor and Korf, 1993).
//!
//! A sequence of slides is *redundant* if an earlier one has the same effect and needs no more
//! room. Earlier means shorter, or as long and first in the order of [`Slide::ALL`]. Its *room* is
//! the rectangle that the blank visits. Half a turn and two more slides round a square are the
//! shortest such pair that is more than a slide taken back:
//!
//! ```text
//! . 1     right down left up right down     3 2
//! 2 3     down right up left down right     1 .
//! ```
//!
//! Wherever the second can be made, so can the first, and it makes the whole path earlier. So the
//! earliest path to a board, which is a shortest one, contains no redundant sequence.
//!
//! The sequences are found by one breadth-first search that serves every cell of the blank: it
//! runs on a board whose opposite edges are joined, and drops a walk whose room outgrows the board.

use std::hash::BuildHasher;
use std::sync::OnceLock;

use fewest_core::tiles::{Grid, Slide};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::automaton::Automaton;

/// The most slides in a forbidden sequence.
const LONGEST: usize = 14;
/// A walk keeps its tiles in one word.
const MAX_CELLS: usize = 16;
const MAX_SIDE: usize = MAX_CELLS / 2;

/// The rule for boards of this grid. It is computed when it is first asked for, and then shared.
pub fn no_repeats(grid: Grid) -> Automaton {
    static BY_SIDES: [[OnceLock<Automaton>; MAX_SIDE + 1]; MAX_SIDE + 1] =
        [const { [const { OnceLock::new() }; MAX_SIDE + 1] }; MAX_SIDE + 1];
    let [rows, columns] = window(grid);
    let automaton = BY_SIDES[rows][columns].get_or_init(|| no_repeats_up_to(grid, LONGEST));
    automaton.clone()
}

/// The rule [`no_repeats`] with only the sequences of up to `longest` slides, computed anew. On 4×4 each
/// slide more doubles the work.
///
/// # Panics
///
/// If `longest` is above 14.
pub fn no_repeats_up_to(grid: Grid, longest: usize) -> Automaton {
    assert!(
        longest <= LONGEST,
        "a sequence has at most {LONGEST} slides"
    );
    forbidding(&redundant(window(grid), longest, Room::holds))
}

fn forbidding(sequences: &[Sequence]) -> Automaton {
    Automaton::forbidding(Slide::ALL.len(), sequences.iter().map(|it| it.numbers()))
}

/// The rows and columns of the most room that a sequence may need: the whole board, or 16 cells of
/// a wider one. To leave out a redundant sequence costs only a little pruning.
fn window(grid: Grid) -> [usize; 2] {
    let short = grid.rows().min(grid.columns()).min(MAX_CELLS.isqrt());
    [grid.rows(), grid.columns()].map(|side| side.min(MAX_CELLS / short))
}

/// Two bits for each slide, the last one lowest, after a leading 1. So an earlier sequence is less.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Sequence(u32);

impl Sequence {
    const EMPTY: Self = Self(1);

    fn len(self) -> usize {
        self.0.ilog2() as usize / 2
    }

    fn then(self, slide: Slide) -> Self {
        Self(self.0 << 2 | slide as u32)
    }

    /// All but the first slide.
    fn tail(self) -> Self {
        let lead = 1 << (2 * (self.len() - 1));
        Self(lead | self.0 & (lead - 1))
    }

    /// Each slide's index in [`Slide::ALL`].
    fn numbers(self) -> impl Iterator<Item = usize> {
        let places = (0..self.len()).rev();
        places.map(move |place| (self.0 >> (2 * place) & 3) as usize)
    }
}

/// By slide, a byte that says how far that way the edge of the room is from the blank.
#[derive(Clone, Copy)]
struct Room([u8; 4]);

impl Room {
    /// The room after a slide, unless that makes it longer than its side of the board.
    fn after(self, slide: Slide, [rows, columns]: [usize; 2]) -> Option<Self> {
        let length = match slide {
            Slide::Up | Slide::Down => rows,
            Slide::Left | Slide::Right => columns,
        };
        let (ahead, behind) = (slide as usize, 3 - slide as usize);
        let mut edges = self.0;
        edges[ahead] = edges[ahead].saturating_sub(1);
        edges[behind] += 1;
        (usize::from(edges[behind]) < length).then_some(Self(edges))
    }

    /// Whether `other` lies inside, when both have the blank in one cell.
    fn holds(self, other: Self) -> bool {
        self.0.iter().zip(other.0).all(|(&own, other)| own >= other)
    }
}

/// A sequence, and what it makes of a board on which each tile began in the cell of its number.
#[derive(Clone, Copy)]
struct Walk {
    /// A nibble for each cell. The blank is 0.
    tiles: u64,
    sequence: Sequence,
    room: Room,
}

impl Walk {
    const EMPTY: Self = Self {
        tiles: 0xFEDC_BA98_7654_3210,
        sequence: Sequence::EMPTY,
        room: Room([0; 4]),
    };

    fn blank(self) -> usize {
        let is_tile = self.tiles | self.tiles >> 1 | self.tiles >> 2 | self.tiles >> 3;
        (!is_tile & 0x1111_1111_1111_1111).trailing_zeros() as usize / 4
    }
}

/// By cell and slide, where the blank goes on a board whose opposite edges are joined.
fn joined([rows, columns]: [usize; 2]) -> Vec<[usize; 4]> {
    let beside = |cell: usize| {
        let (row, column) = (cell / columns, cell % columns);
        let steps = [(rows - 1, 0), (0, columns - 1), (0, 1), (1, 0)];
        steps.map(|(down, right)| (row + down) % rows * columns + (column + right) % columns)
    };
    (0..rows * columns).map(beside).collect()
}

/// The redundant sequences that contain no shorter one. `holds` tells whether a sequence's room
/// is enough for an earlier one.
fn redundant(
    sides: [usize; 2],
    longest: usize,
    holds: impl Fn(Room, Room) -> bool,
) -> Vec<Sequence> {
    let beside = joined(sides);
    let hash = |walk: &Walk| FxBuildHasher.hash_one(walk.tiles);
    let mut found = Vec::new();
    let mut kept = HashTable::new();
    kept.insert_unique(hash(&Walk::EMPTY), Walk::EMPTY, hash);
    let mut layer = vec![Walk::EMPTY];
    for _ in 0..longest {
        let shorter: Vec<Walk> = std::mem::take(&mut layer);
        for walk in &shorter {
            let from = walk.blank();
            // A layer is in rising order, so the tails of one walk's successors lie together.
            let least_tail = walk.sequence.then(Slide::ALL[0]).tail();
            let tails = &shorter[shorter.partition_point(|it| it.sequence < least_tail)..];
            let tails = &tails[..tails.len().min(Slide::ALL.len())];
            for slide in Slide::ALL {
                let sequence = walk.sequence.then(slide);
                // If its tail was dropped, it ends in a redundant sequence or needs too much room.
                if tails.iter().all(|it| it.sequence != sequence.tail()) {
                    continue;
                }
                let Some(room) = walk.room.after(slide, sides) else {
                    continue;
                };
                let to = beside[from][slide as usize];
                let tile = walk.tiles >> (4 * to) & 15;
                let next = Walk {
                    tiles: walk.tiles ^ tile << (4 * to) ^ tile << (4 * from),
                    sequence,
                    room,
                };
                let replaces = |it: &Walk| it.tiles == next.tiles && holds(room, it.room);
                if kept.find(hash(&next), replaces).is_some() {
                    found.push(sequence);
                } else {
                    kept.insert_unique(hash(&next), next, hash);
                    layer.push(next);
                }
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use fewest_core::tiles::{Shape, Sliding, Tiles, WideTiles};
    use fewest_core::{Problem, Rule};
    use fewest_space::Sweep;
    use fewest_verify::check_rule;

    use super::*;

    fn tiles(rows: usize, columns: usize) -> Tiles {
        let shape = Shape::new(rows, columns).unwrap();
        Tiles::new(shape, shape.ordered())
    }

    /// Searches breadth first from `start`, with no rule. Returns how many first paths to a board
    /// the automaton forbids, and how many later ones it allows that have a first path before
    /// their last move.
    fn mistakes<T: Sliding>(
        tiles: &T,
        rule: &Automaton,
        start: T::State,
        depth: usize,
    ) -> [u32; 2] {
        let (mut seen, mut layer) = (HashSet::from([start]), vec![(start, Some(0))]);
        let [mut lost, mut repeated] = [0, 0];
        for _ in 0..depth {
            for (board, memory) in std::mem::take(&mut layer) {
                for slide in Slide::ALL {
                    let next = tiles.apply(board, slide);
                    let memory = memory.and_then(|it| rule.step(tiles, it, board, slide));
                    if seen.insert(next) {
                        lost += u32::from(memory.is_none());
                        layer.push((next, memory));
                    } else {
                        repeated += u32::from(next != board && memory.is_some());
                    }
                }
            }
        }
        [lost, repeated]
    }

    fn with_blank_in(grid: Grid, cell: usize) -> Vec<u8> {
        let mut tiles = grid.blank_first();
        tiles.swap(0, cell);
        tiles
    }

    #[test]
    fn the_worked_example_forbids_the_later_way_round() {
        use Slide::{Down, Left, Right, Up};
        let (first, second) = (
            [Right, Down, Left, Up, Right, Down],
            [Down, Right, Up, Left, Down, Right],
        );
        let tiles = tiles(2, 2);
        let start = tiles.board_of(&[0, 1, 2, 3]).unwrap();
        let rule = no_repeats(tiles.grid());
        for (slides, is_allowed) in [(first, true), (second, false)] {
            let end = slides.iter().fold(start, |it, &mv| tiles.apply(it, mv));
            assert_eq!(tiles.tiles_of(end), [3, 2, 1, 0]);
            assert_eq!(rule.allows(slides.map(|it| it as usize)), is_allowed);
        }
    }

    #[test]
    fn on_every_shape_and_from_every_cell_the_first_path_to_a_board_is_kept() {
        for rows in 2..=MAX_SIDE {
            for columns in 2..=MAX_CELLS / rows {
                let tiles = tiles(rows, columns);
                let rule = no_repeats_up_to(tiles.grid(), 11);
                for cell in 0..rows * columns {
                    let start = tiles.board_of(&with_blank_in(tiles.grid(), cell)).unwrap();
                    assert_eq!(mistakes(&tiles, &rule, start, 12)[0], 0, "{tiles:?} {cell}");
                }
            }
        }
    }

    #[test]
    fn wide_boards_keep_their_first_paths_too() {
        for (rows, columns, cell) in [(5, 5, 12), (5, 5, 1), (2, 9, 4), (7, 3, 10), (10, 10, 99)] {
            let grid = Grid::new(rows, columns).unwrap();
            let tiles = WideTiles::new(grid, &with_blank_in(grid, cell)).unwrap();
            let rule = no_repeats_up_to(grid, 10);
            assert_eq!(mistakes(&tiles, &rule, tiles.target(), 10)[0], 0, "{grid}");
        }
    }

    #[test]
    fn the_whole_rule_is_sound_on_4x4_and_leaves_few_second_paths() {
        let tiles = tiles(4, 4);
        let start = tiles.board_of(&with_blank_in(tiles.grid(), 5)).unwrap();
        let mistakes = |rule| mistakes(&tiles, &rule, start, LONGEST);
        let [lost, repeated] = mistakes(no_repeats(tiles.grid()));
        let [_, without] = mistakes(no_repeats_up_to(tiles.grid(), 2));
        assert_eq!(lost, 0);
        assert!(4 * repeated < without, "{repeated} of {without}");
    }

    #[test]
    fn the_check_passes_the_rule_and_refutes_one_that_ignores_the_room() {
        let tiles = tiles(3, 3);
        let sweep = Sweep::new(tiles).unwrap();
        let check = check_rule(&sweep, &no_repeats(tiles.grid()));
        assert_eq!((check.pairs, check.wrong), (181_440, 0));

        let careless = forbidding(&redundant([3, 3], LONGEST, |_, _| true));
        assert!(check_rule(&sweep, &careless).wrong > 0);
        assert!(mistakes(&tiles, &careless, tiles.target(), LONGEST)[0] > 0);
    }
}
