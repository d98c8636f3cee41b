//! Races each strategy against its peer in `pathfinding`, and prints the CSV of `fewest compare`.
//!
//! The one argument is how many instances of the suite `random` to take, 200 by default. The
//! peer's slowest searches get a tenth of them.

use std::error::Error;
use std::io::{Stdout, stdout};

use fewest_benches::{tiles_catalog, typist_catalog};
use fewest_core::Puzzle;
use fewest_core::tiles::{Shape, Tiles};
use fewest_core::typist::Keyboard;
use fewest_harness::{
    Catalog, CountingAllocator, CsvWriter, Instance, Race, RaceSettings, Record, Suite, Verdict,
};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

fn duel<P: Puzzle>(
    catalog: &Catalog<P>,
    strategy: &str,
    (suite, instances): (Suite, &[Instance<P>]),
    csv: &mut CsvWriter<Stdout, Record>,
) -> Result<(), Box<dyn Error>> {
    let mut settings = RaceSettings::new(&format!("{suite}, first {}", instances.len()));
    settings.strategies = vec![strategy.to_owned(), format!("pathfinding-{strategy}")];
    let mut race = Race::new(catalog, &instances[0].problem, &settings)?;
    for instance in instances {
        let records = race.run(instance)?;
        csv.write(&records)?;
        if records
            .iter()
            .any(|record| record.verdict != Verdict::Agrees)
        {
            return Err(format!("{strategy} and its peer disagree on {instance}").into());
        }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let count: usize = std::env::args()
        .nth(1)
        .map_or(Ok(200), |count| count.parse())?;
    let (count, few) = (count.clamp(1, 200), count.div_ceil(10).clamp(1, 20));
    let mut csv = CsvWriter::runs(stdout())?;

    let (catalog, pairs) = (
        typist_catalog(),
        Suite::Random.typist(Keyboard::STANDARD, 1),
    );
    for (strategy, count) in [("naive", few), ("bidir", count), ("astar", count)] {
        duel(
            &catalog,
            strategy,
            (Suite::Random, &pairs[..count]),
            &mut csv,
        )?;
    }
    let tiles = |shape: Shape| Tiles::new(shape, shape.default_goal());
    let (catalog, boards) = (
        tiles_catalog(),
        Suite::Random.tiles(tiles(Shape::STANDARD), 1),
    );
    for strategy in ["naive", "bidir", "astar"] {
        duel(
            &catalog,
            strategy,
            (Suite::Random, &boards[..count]),
            &mut csv,
        )?;
    }
    let boards = Suite::Fifteen.tiles(tiles(Shape::new(4, 4)?), 1);
    duel(
        &catalog,
        "idastar",
        (Suite::Fifteen, &boards[..few.min(15)]),
        &mut csv,
    )
}
