//! The strategies that build tables, and how goals share them.

use std::sync::Arc;

use fewest_astar::tiles::PatternTables;
use fewest_core::tiles::{Board, Slide, Sliding, Tiles};
use fewest_core::{Error, ErrorKind, Limit, Limits, Outcome};
use fewest_pruned::{Automaton, no_repeats_up_to};
use fewest_table::Distances;

use crate::compose::assemble;
use crate::strategy::Algorithm;
use crate::{Cache, Part, Prepared, Search, Strategy};

const LARGE: &str = "idastar-pdb-large";
/// The longest sequences of `no-repeats` that pay beside pattern tables. Longer ones take more time
/// to compute than they save on a hundred random 4×4 boards.
const LONGEST_REPEAT: usize = 10;

/// The advice to use the large tables, where they would help.
pub(super) fn suggest_large(tiles: &Tiles, strategy: &Strategy<Tiles>) -> Option<String> {
    (is_4x4(tiles) && strategy.name() != LARGE).then(|| {
        format!(
            "`strategy` {LARGE} solves any 4x4 board in seconds, once it has built its large tables"
        )
    })
}

fn is_4x4(tiles: &Tiles) -> bool {
    (tiles.shape().rows(), tiles.shape().columns()) == (4, 4)
}

/// `table`.
pub(super) fn look_up() -> Strategy<Tiles> {
    let prepare = |tiles: &Tiles| {
        let too_large = || ErrorKind::TooLarge.error("the board is too large");
        let look_up = LookUp(Arc::new(Distances::new(tiles).ok_or_else(too_large)?));
        Ok(Prepared::new(move || look_up.clone()))
    };
    Strategy::with_tables("table", prepare)
        .described("look-up in a table of every board")
        .only_for("boards of up to 10 cells", |tiles| {
            tiles.shape().cells() <= Distances::MAX_CELLS
        })
}

/// A table as a search. It expands nothing, so no limit stops it.
#[derive(Clone)]
struct LookUp(Arc<Distances>);

impl Search<Tiles> for LookUp {
    fn solve(&mut self, tiles: &Tiles, start: Board, _: &Limits) -> Outcome<Slide> {
        fewest_core::Context::from(&Limits::NONE).run(tiles, start, |_, _| Ok(self.0.path(start)))
    }

    fn moves(&mut self, _: &Tiles, start: Board, _: &Limits) -> Result<Option<u32>, Limit> {
        Ok(self.0.moves(start))
    }

    fn is_look_up(&self) -> bool {
        true
    }
}

fn short_repeats(tiles: &Tiles) -> Automaton {
    no_repeats_up_to(tiles.grid(), LONGEST_REPEAT)
}

fn search_with(tiles: &Tiles, tables: PatternTables) -> Prepared<Tiles> {
    let mapped_bytes = tables.mapped_bytes();
    let shared = Arc::new((tables, short_repeats(tiles)));
    let search = move |tiles: &Tiles, start, limits: &Limits| {
        let (tables, rule) = &*shared;
        tables.search(tiles, rule, start, limits)
    };
    let mut prepared = Prepared::new(move || search.clone());
    prepared.mapped_bytes = mapped_bytes;
    prepared
}

/// `idastar-pdb`. A picture of it follows the plain search with the same parts.
pub(super) fn small_patterns(pdb: &Part<Tiles>) -> Strategy<Tiles> {
    let rule = Part::automaton("no-repeats", short_repeats);
    assemble("idastar-pdb", Algorithm::IdaStar, &[pdb, &rule])
        .tuned(|tiles| search_with(tiles, PatternTables::build(tiles)))
        .described("IDA* with the heuristic pdb: pattern tables, built on the spot")
}

/// `idastar-pdb-large`.
pub(super) fn large_patterns(cache: Cache) -> Strategy<Tiles> {
    let prepare = move |tiles: &Tiles| Ok(search_with(tiles, open(&cache, tiles)?));
    Strategy::with_tables(LARGE, prepare)
        .described("IDA* with 7-8 pattern tables, kept in the cache folder")
        .only_for("4x4 boards", is_4x4)
        .only_when_named()
}

fn open(cache: &Cache, tiles: &Tiles) -> Result<PatternTables, Error> {
    let error = |cause: &dyn std::fmt::Display| {
        ErrorKind::Io.error(format!("{cause}; name a folder with room in `cache-dir`"))
    };
    let folder = cache
        .folder_in_use()
        .ok_or_else(|| error(&"there is no cache folder"))?;
    let progress = |done, total| {
        if let Some(tell) = &cache.progress {
            tell(&folder, done, total);
        }
    };
    PatternTables::large(tiles, &folder, progress).map_err(|cause| error(&cause))
}

/// The same strategy, with one set of tables for all the goals that have their blank in one cell.
///
/// Such goals differ only by the tiles' labels, and a move is named for the blank. So a board is
/// relabelled for the goal that the tables were built for, and its path is the same.
pub(super) fn for_any_labels(strategy: Strategy<Tiles>) -> Strategy<Tiles> {
    let serves = |built: &Tiles, other: &Tiles| {
        (built.shape(), built.target().blank()) == (other.shape(), other.target().blank())
    };
    strategy.adapted(serves, |&built, search| {
        Box::new(Relabelled { built, search })
    })
}

struct Relabelled {
    built: Tiles,
    search: Box<dyn Search<Tiles>>,
}

impl Relabelled {
    #[inline]
    fn board(&self, tiles: &Tiles, board: Board) -> Board {
        if *tiles == self.built {
            return board;
        }
        let shape = tiles.shape();
        let mut labels = [0; 16];
        for (cell, tile) in shape.placements(tiles.target()) {
            labels[usize::from(tile)] = self.built.target().tile(cell);
        }
        let mut relabelled = shape.tiles(board);
        for tile in &mut relabelled {
            *tile = labels[usize::from(*tile)];
        }
        shape
            .board(&relabelled)
            .expect("the tables are for a goal with the same blank")
    }
}

impl Search<Tiles> for Relabelled {
    fn solve(&mut self, tiles: &Tiles, start: Board, limits: &Limits) -> Outcome<Slide> {
        self.search
            .solve(&self.built, self.board(tiles, start), limits)
    }

    fn moves(
        &mut self,
        tiles: &Tiles,
        start: Board,
        limits: &Limits,
    ) -> Result<Option<u32>, Limit> {
        self.search
            .moves(&self.built, self.board(tiles, start), limits)
    }

    fn is_look_up(&self) -> bool {
        self.search.is_look_up()
    }
}
