//! What a stopped search has proved.

use fewest_bidir::{Bidir, Turns};
use fewest_core::store::Fx;
use fewest_core::tiles::{Shape, Tiles};
use fewest_core::{Enumerable, Limits, Ranked};
use fewest_space::Sweep;

#[test]
fn the_bound_never_passes_the_optimum_and_reaches_it_in_the_last_turn() {
    let shape = Shape::new(2, 3).unwrap();
    let tiles = Tiles::new(shape, shape.ordered());
    let sweep = Sweep::new(tiles).unwrap();
    for turns in [Turns::Layers, Turns::Alternating] {
        let mut search = Bidir::new(turns, Fx);
        for start in (0..tiles.size()).map(|rank| tiles.unrank(rank)) {
            let needed = search
                .search(&tiles, start, &Limits::NONE)
                .counters
                .expanded;
            for expanded in 0..needed {
                let limits = Limits::new(None, None, Some(expanded));
                let bound = search.search(&tiles, start, &limits).lower_bound;
                assert!(bound.is_some() && bound <= sweep.distance(start));
                if turns == Turns::Layers && expanded + 1 == needed {
                    assert_eq!(bound, sweep.distance(start));
                }
            }
        }
    }
}
