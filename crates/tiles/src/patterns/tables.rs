//! Additive pattern tables, as a heuristic.

use std::collections::BTreeMap;
use std::path::Path;

use fewest_core::Heuristic;
use fewest_core::tiles::{Board, Slide, Tiles};

use super::numbering::{MAX_TILES, Numbering, order_number, position};
use super::partition::{Partition, Size, Symmetry};
use super::{build, file, file::Error};
use fewest_space::cache::Entries;

/// Additive pattern tables for one goal.
///
/// The tiles are split into patterns. A pattern's table holds, for each placement of its tiles,
/// the fewest moves *of those tiles* that bring them home. Every move belongs to one pattern, so
/// the sum is admissible. A mirror image of the board that keeps the goal's blank in place is just
/// as far from the goal, so where there is one, the greater of the two sums is taken.
///
/// An entry is the least over all places of the blank, so the heuristic is not consistent.
#[derive(Debug)]
pub struct PatternTables {
    pub(super) entries: Entries,
    pub(super) tables: Vec<Table>,
    pub(super) views: [View; 2],
}

#[derive(Debug)]
pub(super) struct Table {
    pub(super) numbering: Numbering,
    /// Where it begins among the entries.
    pub(super) offset: usize,
}

/// A board as seen through one symmetry.
#[derive(Debug)]
pub(super) struct View {
    pub(super) cells: Symmetry,
    /// By tile, the cell where it belongs.
    homes: [u8; 16],
    /// By tile, the index of its pattern.
    pub(super) patterns: [u8; 16],
}

/// The estimate of [`PatternTables`], with each pattern's placement in both views.
#[derive(Clone, Copy, Debug)]
pub struct Placements([Lanes; 2]);

/// Sixteen bits per pattern in each word, so that a move changes them in registers.
#[derive(Clone, Copy, Debug, Default)]
struct Lanes {
    occupied: u64,
    orders: u64,
    moves: u64,
}

impl Placements {
    /// One pattern's occupied cells, order and entry in one view.
    pub(super) fn of(self, view: usize, pattern: usize) -> [u16; 3] {
        let lanes = self.0[view];
        [lanes.occupied, lanes.orders, lanes.moves].map(|word| (word >> (16 * pattern)) as u16)
    }
}

impl From<Placements> for u32 {
    #[inline(always)]
    fn from(placements: Placements) -> Self {
        let sum = |lanes: Lanes| (lanes.moves.wrapping_mul(0x0001_0001_0001_0001) >> 48) as Self;
        sum(placements.0[0]).max(sum(placements.0[1]))
    }
}

impl PatternTables {
    /// Builds tables of up to six tiles each, for any shape and goal. On 4×4 they are 6-6-3, and
    /// take 11 MiB.
    pub fn build(tiles: &Tiles) -> Self {
        let partition = Partition::new(tiles, Size::Small);
        let tables = tables(&partition);
        let entries = entries(&partition, &tables, &mut |_, _| ());
        Self::new(tiles, &partition, tables, Entries::Built(entries))
    }

    /// Maps the 7-8 tables for a 4×4 goal from a file of 550 MiB in `folder`.
    ///
    /// If the file is missing or fails its check, they are first built and saved, and `progress`
    /// is told, many times over, how many entries are done and how many there are.
    ///
    /// # Errors
    ///
    /// If the board is not 4×4, or the file cannot be written. A folder that has no room for it is
    /// refused before any building.
    pub fn large(
        tiles: &Tiles,
        folder: &Path,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<Self, Error> {
        if (tiles.shape().rows(), tiles.shape().columns()) != (4, 4) {
            return Err(Error::Shape);
        }
        Self::saved(tiles, Size::Large, folder, &mut progress)
    }

    pub(super) fn saved(
        tiles: &Tiles,
        size: Size,
        folder: &Path,
        progress: &mut dyn FnMut(u64, u64),
    ) -> Result<Self, Error> {
        let partition = Partition::new(tiles, size);
        let tables = tables(&partition);
        let build = || entries(&partition, &tables, progress);
        let entries = file::map_or_build(folder, &partition, len(&tables), build)?;
        Ok(Self::new(tiles, &partition, tables, entries))
    }

    /// The bytes that are mapped from a file, which no allocator sees.
    pub fn mapped_bytes(&self) -> u64 {
        match &self.entries {
            Entries::Built(_) => 0,
            Entries::Mapped(entries) => entries.len() as u64,
        }
    }

    fn new(tiles: &Tiles, partition: &Partition, tables: Vec<Table>, entries: Entries) -> Self {
        let view = |cells: Symmetry| {
            let (mut homes, mut patterns) = ([0; 16], [0; 16]);
            for (cell, tile) in tiles.shape().placements(tiles.target()) {
                let has_home = |pattern: &u16| pattern >> cells[cell] & 1 == 1;
                let pattern = partition.patterns.iter().position(has_home);
                homes[usize::from(tile)] = cells[cell];
                patterns[usize::from(tile)] = pattern.expect("the patterns cover the tiles") as u8;
            }
            View {
                cells,
                homes,
                patterns,
            }
        };
        Self {
            entries,
            tables,
            views: partition.symmetries.map(view),
        }
    }

    /// Puts one pattern's placement, and its entry, into its lanes.
    #[inline(always)]
    fn place(&self, lanes: Lanes, pattern: usize, occupied: u16, order: u16) -> Lanes {
        let table = &self.tables[pattern];
        let moves = self.entries[table.offset + table.numbering.index(occupied, order)];
        let shift = 16 * pattern;
        let with = |word: u64, lane: u16| word & !(0xFFFF << shift) | u64::from(lane) << shift;
        Lanes {
            occupied: with(lanes.occupied, occupied),
            orders: with(lanes.orders, order),
            moves: with(lanes.moves, moves.into()),
        }
    }

    #[inline(always)]
    fn slide(&self, view: &View, lanes: Lanes, tile: u8, from: usize, to: usize) -> Lanes {
        let pattern = usize::from(view.patterns[usize::from(tile % 16)]);
        let from = usize::from(view.cells[from] % 16);
        let to = usize::from(view.cells[to] % 16);
        let lane = |word: u64| (word >> (16 * pattern)) as u16;
        let others = lane(lanes.occupied) ^ 1 << from;
        let numbering = &self.tables[pattern].numbering;
        let order = numbering.carry(
            lane(lanes.orders),
            position(others, from),
            position(others, to),
        );
        self.place(lanes, pattern, others | 1 << to, order)
    }
}

impl Heuristic<Tiles> for PatternTables {
    type Estimate = Placements;

    fn estimate(&self, tiles: &Tiles, board: Board) -> Placements {
        let look_up = |view: &View| {
            let mut seen = [0; 16];
            for (cell, tile) in tiles.shape().placements(board) {
                seen[usize::from(view.cells[cell])] = usize::from(tile);
            }
            (0..self.tables.len()).fold(Lanes::default(), |lanes, pattern| {
                let (mut occupied, mut order, mut len) = (0, [0; MAX_TILES], 0);
                for (cell, &tile) in seen.iter().enumerate() {
                    if tile != 0 && usize::from(view.patterns[tile]) == pattern {
                        occupied |= 1 << cell;
                        order[len] = view.homes[tile];
                        len += 1;
                    }
                }
                self.place(lanes, pattern, occupied, order_number(&order[..len]))
            })
        };
        Placements(self.views.each_ref().map(look_up))
    }

    #[inline(always)]
    fn update(
        &self,
        _: &Tiles,
        before: Placements,
        board: Board,
        _: Slide,
        next: Board,
    ) -> Placements {
        let (tile, from, to) = (board.slid_tile(next), next.blank(), board.blank());
        Placements([
            self.slide(&self.views[0], before.0[0], tile, from, to),
            self.slide(&self.views[1], before.0[1], tile, from, to),
        ])
    }
}

fn tables(partition: &Partition) -> Vec<Table> {
    let (mut tables, mut by_size) = (Vec::new(), BTreeMap::new());
    for pattern in &partition.patterns {
        let size = pattern.count_ones() as usize;
        let new = || Numbering::new(partition.shape, size);
        tables.push(Table {
            numbering: by_size.entry(size).or_insert_with(new).clone(),
            offset: len(&tables),
        });
    }
    tables
}

fn len(tables: &[Table]) -> usize {
    tables.iter().map(|table| table.numbering.len()).sum()
}

fn entries(partition: &Partition, tables: &[Table], progress: &mut dyn FnMut(u64, u64)) -> Vec<u8> {
    let (mut done, total) = (0, len(tables) as u64);
    progress(done, total);
    let mut entries = vec![0; len(tables)];
    for (Table { numbering, offset }, &pattern) in tables.iter().zip(&partition.patterns) {
        let table = &mut entries[*offset..][..numbering.len()];
        let goal = (pattern, partition.blank);
        build::fill(table, partition.shape, numbering, goal, &mut |settled| {
            done += settled;
            progress(done, total);
        });
    }
    entries
}

#[cfg(test)]
mod tests {
    use fewest_astar::idastar;
    use fewest_astar::tiles::Manhattan;
    use fewest_core::tiles::Shape;
    use fewest_core::{Enumerable, Limits, Ranked};
    use fewest_space::Sweep;

    use super::*;

    /// The code of the 7-8 tables, file included, on boards that are small enough to sweep.
    #[test]
    fn patterns_of_seven_and_eight_tiles_agree_with_the_sweep() {
        let folder = tempfile::tempdir().unwrap();
        for (rows, columns, patterns) in [(2, 4, &[7][..]), (3, 3, &[8]), (2, 5, &[8, 1])] {
            let shape = Shape::new(rows, columns).unwrap();
            let tiles = Tiles::new(shape, shape.ordered());
            let partition = Partition::new(&tiles, Size::Large);
            let sizes = partition.patterns.iter().map(|cells| cells.count_ones());
            assert_eq!(sizes.collect::<Vec<_>>(), patterns);

            let tables = PatternTables::saved(&tiles, Size::Large, folder.path(), &mut |_, _| ());
            let (tables, manhattan) = (tables.unwrap(), Manhattan::new(&tiles));
            let sweep = Sweep::new(tiles).unwrap();
            for rank in (0..tiles.size()).step_by(7) {
                let board = tiles.unrank(rank);
                let distance = sweep.distance(board).unwrap();
                // A pattern of all the tiles gives the distance itself.
                let least = match patterns {
                    [_] => distance,
                    _ => manhattan.estimate(&tiles, board),
                };
                assert!((least..=distance).contains(&tables.estimate(&tiles, board).into()));
                if rank % 97 == 0 {
                    let outcome = idastar(&tiles, &tables, board, &Limits::NONE);
                    assert_eq!(outcome.moves(), Some(distance));
                }
            }
        }
    }
}
