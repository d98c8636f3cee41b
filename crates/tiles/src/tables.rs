//! The searches that build tables, and how goals share those tables.
//!
//! Two goals with the blank in the same cell differ only by the tiles' labels, and a move is named
//! for the blank. So one set of tables serves both: a board is relabelled for the goal that the
//! tables were built for, and its path is the same.

use std::sync::Arc;

use fewest_core::any::AnyProblem;
use fewest_core::tiles::{Board, Sliding, Tiles};
use fewest_core::{Context, Error, ErrorKind, Instance, Limits};
use fewest_harness::{Cache, Prepared, SearchRequest};
use fewest_pruned::no_repeats_up_to;

use crate::boards::{homes, with_homes};
use crate::distances::Distances;
use crate::patterns::{PatternTables, Size};

/// The name of the strategy with the 7-8 pattern tables.
pub(crate) const LARGE: &str = "idastar-pdb-large";

/// The longest sequences of `no-repeats` that pay beside pattern tables. Longer ones take more time
/// to compute than they save on a hundred random 4×4 boards.
const LONGEST_REPEAT: usize = 10;

pub(crate) fn is_4x4(tiles: &Tiles) -> bool {
    (tiles.grid().rows(), tiles.grid().columns()) == (4, 4)
}

/// Whether two problems have the same shape, and their goals have the blank in the same cell.
pub(crate) fn has_same_blank(one: &dyn AnyProblem, other: &dyn AnyProblem) -> bool {
    let key = |tiles: &Tiles| (tiles.shape(), tiles.target().blank());
    one.downcast().map(key) == other.downcast().map(key)
}

/// Gives the tiles of `board`, a board of `tiles`, the labels that they have in the goal of `built`.
#[inline]
fn relabel(built: &Tiles, tiles: &Tiles, board: Board) -> Board {
    if tiles == built {
        return board;
    }
    with_homes(built, &homes(tiles, board))
}

/// `table`: a look-up of every board's distance. It expands nothing, so no limit stops it.
pub(crate) fn look_up(&built: &Tiles) -> Result<Prepared, Error> {
    let too_large = || ErrorKind::TooLarge.error("the board is too large");
    let distances = Arc::new(Distances::new(&built).ok_or_else(too_large)?);
    let for_paths = Arc::clone(&distances);
    let mut prepared = Prepared::stateless(move |tiles, start, _| {
        let start = relabel(&built, tiles, start);
        Context::from(&Limits::NONE).run(&built, start, |_, _| Ok(for_paths.path(start)))
    });
    prepared.look_up = Some(Box::new(move |instance| {
        let Instance { problem, start, .. } = instance.typed::<Tiles>();
        distances.moves(relabel(&built, problem, *start))
    }));
    Ok(prepared)
}

/// `idastar-pdb`. The tuned search works in batches, so an observer follows the plain search.
pub(crate) fn small_patterns(request: &SearchRequest<Tiles>) -> Prepared {
    let tables = request.tables(PatternTables::build);
    if request.is_traced {
        let rule = no_repeats_up_to(request.problem.grid(), LONGEST_REPEAT);
        return request.idastar(move |_| Arc::clone(&tables), rule);
    }
    in_batches(*request.problem, tables)
}

/// `idastar-pdb-large`, whose 550 MiB of tables are kept in the cache folder.
pub(crate) fn large_patterns(tiles: &Tiles, cache: &Cache) -> Result<Prepared, Error> {
    let error = |why| ErrorKind::Io.error(format!("{why}; name a folder with room in `cache-dir`"));
    let Some(folder) = cache.folder_in_use() else {
        return Err(error("there is no cache folder".to_owned()));
    };
    let listener = cache.progress.as_ref();
    let progress = |done, total| listener.map_or((), |tell| tell(&folder, done, total));
    let tables = PatternTables::saved(tiles, Size::Large, &folder, &progress).map_err(error)?;
    Ok(in_batches(*tiles, Arc::new(tables)))
}

/// The tuned IDA*, with tables that were built for the goal of `built`.
fn in_batches(built: Tiles, tables: Arc<PatternTables>) -> Prepared {
    let mapped_bytes = tables.mapped_bytes();
    let rule = no_repeats_up_to(built.grid(), LONGEST_REPEAT);
    let mut prepared = Prepared::stateless(move |tiles, start, context| {
        tables.search(&built, &rule, relabel(&built, tiles, start), context.limits)
    });
    prepared.mapped_bytes = mapped_bytes;
    prepared
}
