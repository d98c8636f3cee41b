//! The sweep of a board, as a puzzle of pieces.

use std::sync::Arc;

use fewest_core::any::instance;
use fewest_core::tiles::{Board, Slide, Sliding, Tiles};
use fewest_core::units::{bytes, count};
use fewest_core::{Error, ErrorKind, Limits, Problem, Ranked};
use fewest_harness::{Census, Settings};
use fewest_space::pieces::{
    Blocks, Layers, Numbering, Pieces, Shuffle, Shuffler, Watcher, permutation, sweep,
};
use fewest_space::{Distances, IndexedSweep, OwnRanks, Sweep};

/// Up to this size a board's own rank is two look-ups, so the plain sweep gives distances sooner.
const MAX_PLAIN_CELLS: usize = 9;

/// Counts the boards at each distance.
pub(super) fn census(tiles: &Tiles, settings: &Settings, limits: &Limits) -> Result<Census, Error> {
    refuse_past_memory(tiles, Layers::bytes(tiles.size()), settings, limits)?;
    let watcher = Watcher {
        progress: settings.progress.as_deref(),
        record: None,
    };
    let layers = sweep(&blocks(tiles), limits, watcher)?;
    let deepest = layers.deepest().map(|rank| board(tiles, rank));
    let first = deepest.min_by_key(|&it| tiles.rank(it));
    Ok(Census {
        deepest: first.map(|board| instance(tiles, board)),
        states_per_depth: layers.states_per_depth,
        dead_ends: Some(0),
    })
}

/// The distance of every board, by a breadth-first search of one board at a time.
pub(super) fn plain_sweep(tiles: Tiles, limits: &Limits) -> Result<IndexedSweep<Tiles>, Error> {
    let distances = Sweep::within(tiles, limits)?.distances().clone();
    Ok(Sweep::indexed(
        tiles,
        OwnRanks {
            has_one_way_moves: false,
        },
        distances,
    ))
}

/// The distance of every board.
pub(super) fn distances(
    tiles: &Tiles,
    settings: &Settings,
    limits: &Limits,
) -> Result<IndexedSweep<Tiles>, Error> {
    if tiles.shape().cells() <= MAX_PLAIN_CELLS {
        return plain_sweep(*tiles, limits);
    }
    if u32::try_from(tiles.size()).is_err() {
        return Err(too_large(
            tiles,
            "too many to check; choose a `size` of at most 12 cells",
        ));
    }
    refuse_past_memory(
        tiles,
        tiles.size() + Layers::bytes(tiles.size()),
        settings,
        limits,
    )?;
    let place = |rank| tiles.rank(board(tiles, rank));
    let distances =
        Distances::of_blocks(&blocks(tiles), limits, settings.progress.as_deref(), place)?;
    Ok(Sweep::indexed(
        *tiles,
        OwnRanks {
            has_one_way_moves: false,
        },
        distances,
    ))
}

fn refuse_past_memory(
    tiles: &Tiles,
    needed: u64,
    settings: &Settings,
    limits: &Limits,
) -> Result<(), Error> {
    if needed <= limits.memory.unwrap_or(settings.space_memory()) {
        return Ok(());
    }
    let remedy = Layers::remedy(needed).map_or(String::new(), |it| it + ", or ");
    let why = format!(
        "which take {} to sweep; {remedy}choose a smaller `size`",
        bytes(needed)
    );
    let refusal = too_large(tiles, &why);
    // Only a limit that the user has lowered can stop a sweep that the usual one holds.
    Err(if needed <= Limits::DEFAULT_MEMORY {
        ErrorKind::Stopped.error(refusal)
    } else {
        refusal
    })
}

fn too_large(tiles: &Tiles, why: &str) -> Error {
    let (shape, states) = (tiles.shape(), count(tiles.size()));
    ErrorKind::TooLarge.error(format!("a {shape} board has {states} states, {why}"))
}

/// A tile's value is one less than its number, and the blank's is the greatest.
fn blocks(tiles: &Tiles) -> Blocks {
    let (grid, cells) = (tiles.grid(), tiles.shape().cells());
    let value = |tile: u8| (u16::from(tile) + cells as u16 - 1) % cells as u16;
    let rule = |(blank, slide)| {
        let mut from: Vec<_> = (0..cells).collect();
        from.swap(blank, grid.beside(blank, slide)?);
        Some(Shuffle {
            from,
            constants: vec![(blank, value(0))],
            equal: Vec::new(),
        })
    };
    let rules = (0..cells).flat_map(|blank| Slide::ALL.map(|slide| (blank, slide)));
    let goal = tiles
        .tiles_of(tiles.target())
        .into_iter()
        .map(value)
        .collect();
    let pieces = Pieces::new(
        &vec![cells; cells],
        rules.filter_map(rule).collect(),
        vec![goal],
    );
    let numbering = pieces.and_then(|it| Numbering::whole(Arc::new(it)));
    let numbering = numbering.filter(|it| it.size() == tiles.size());
    Blocks::new(
        numbering.expect("half of all boards have ranks"),
        Shuffler::fastest(),
    )
}

/// The board that has this rank in [`blocks`]: of two orders of the values, the solvable one.
fn board(tiles: &Tiles, rank: u64) -> Board {
    let cells = tiles.shape().cells();
    let with_order = |rank| {
        let order = permutation::unrank(rank, cells);
        let tile = |cell: usize| (order >> (4 * cell) & 15) as u8 + 1;
        let all: [u8; 16] = std::array::from_fn(|cell| {
            if usize::from(tile(cell)) == cells {
                0
            } else {
                tile(cell)
            }
        });
        tiles
            .board_of(&all[..cells])
            .expect("an order has each value once")
    };
    let even = with_order(2 * rank);
    if tiles.is_unsolvable(even) {
        with_order(2 * rank + 1)
    } else {
        even
    }
}

#[cfg(test)]
mod tests {
    use fewest_core::tiles::Shape;

    use super::*;

    #[test]
    fn it_agrees_with_the_plain_sweep_on_every_board() {
        for (rows, columns) in [(2, 2), (3, 2), (2, 4), (3, 3), (5, 2)] {
            let shape = Shape::new(rows, columns).unwrap();
            let tiles = Tiles::new(shape, shape.snail());
            let (settings, plain) = (Settings::default(), Sweep::new(tiles).unwrap());
            let counted = census(&tiles, &settings, &Limits::NONE).unwrap();
            assert_eq!(counted.states_per_depth, plain.states_per_depth());
            let expected = plain.distances();
            let depth = Some(plain.states_per_depth().len() as u32 - 1);
            let first_deepest = expected.solvable().find(|&it| expected.get(it) == depth);
            let deepest = counted.deepest.unwrap().typed::<Tiles>().start;
            assert_eq!(Some(tiles.rank(deepest)), first_deepest);
            let swept = distances(&tiles, &settings, &Limits::NONE).unwrap();
            assert!((0..tiles.size()).all(|it| swept.distances().get(it) == expected.get(it)));
        }
    }
}
