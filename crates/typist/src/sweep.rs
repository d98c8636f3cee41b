//! The distance of every screen from a target, found by whole layers of bits.

use fewest_core::typist::Typist;
use fewest_core::{Error, Limits, Meter, Ranked, Reversible};
use fewest_space::{Distances, IndexedSweep, OwnRanks, Sweep, Width};

use crate::bitwise::{Layers, RowMarks, SIDE};

/// What [`Sweep::within`] gives, many times sooner.
pub(crate) fn sweep(typist: Typist, limits: &Limits) -> Result<IndexedSweep<Typist>, Error> {
    let keyboard = typist.keyboard();
    let mut meter = Meter::new(limits);
    Distances::fit(typist.size(), limits)?;
    let mut distances = Distances::unreached(typist.size());
    for goal in typist.goals() {
        distances.set(typist.rank(goal), 0);
    }
    let mut layers = Layers::new(keyboard, Width::widest());
    let ranks_of_bits: Vec<_> = (0..keyboard.places())
        .map(|it| layers.layout().ranks_of_bits(it))
        .collect();
    let mut layer = layers.begin(typist.goals());
    while layer.states() > 0 {
        let depth = distances.add_layer(layer.states())?;
        meter
            .expand_all(layer.states(), || 0)
            .map_err(|limit| distances.stopped(limit))?;
        layer = layers.advance(|layout, gain| {
            let ranks = &ranks_of_bits[gain.cursor];
            for pivot in RowMarks::pivots(gain.rows) {
                let first = layout.rank_of_row(gain.cursor, gain.block * SIDE + pivot);
                gain.states[pivot]
                    .for_each(|bit| distances.set((first + ranks[bit]) as u64, depth));
            }
        });
    }
    Ok(Sweep::indexed(
        typist,
        OwnRanks {
            has_one_way_moves: false,
        },
        distances,
    ))
}
