//! The distance of every screen from a target, found by whole layers of bits.

use fewest_core::typist::Typist;
use fewest_core::{Error, Limits, Meter, Ranked, Reversible};
use fewest_space::pieces::ones;
use fewest_space::{Distances, IndexedSweep, OwnRanks, Sweep, Width};

use crate::bitwise::Layers;

/// Gives the distances of [`Sweep::within`], many times sooner.
pub(crate) fn sweep(typist: Typist, limits: &Limits) -> Result<IndexedSweep<Typist>, Error> {
    let mut meter = Meter::new(limits);
    let mut distances = Distances::new(typist.size(), limits)?;
    for goal in typist.goals() {
        distances.set(typist.rank(goal), 0);
    }
    let mut layers = Layers::new(typist.keyboard(), Width::widest());
    let cursors = 0..typist.keyboard().places();
    let mut states = cursors.len() as u64;
    let ranks_of_bits: Vec<_> = cursors.map(|it| layers.layout.ranks_of_bits(it)).collect();
    layers.begin(typist.goals());
    while states > 0 {
        let depth = distances.expand_layer(std::mem::take(&mut states), &mut meter)?;
        layers.advance(
            #[inline(always)]
            |gain| {
                let ranks = &ranks_of_bits[gain.cursor];
                for pivot in ones(gain.rows.into()) {
                    let first = gain.layout.rank_of_row(gain.cursor, gain.block, pivot);
                    states += gain.states[pivot].len();
                    gain.states[pivot].for_each(|bit| distances.set(first + ranks[bit], depth));
                }
            },
        );
    }
    let has_one_way_moves = false;
    let ranks = OwnRanks { has_one_way_moves };
    Ok(Sweep::indexed(typist, ranks, distances))
}
