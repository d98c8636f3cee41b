//! The sweep of the typist, a whole layer at a time.

use fewest_core::typist::Typist;
use fewest_core::{Limits, Meter, Ranked, Reversible};

use super::{Sweep, SweepError};
use crate::bitwise::{Layers, RowMarks, SIDE, Width};

impl Sweep<Typist> {
    /// What [`within`](Self::within) gives, sooner.
    #[doc(hidden)]
    pub fn bitwise(typist: Typist, limits: &Limits) -> Result<Self, SweepError> {
        let keyboard = typist.keyboard();
        let mut meter = Meter::new(limits);
        let mut sweep = Self::unreached(typist, false, limits)?;
        for goal in typist.goals() {
            sweep.distances.set(typist.rank(goal), 0);
        }
        let mut layers = Layers::new(keyboard, Width::widest());
        let ranks_of_bits = (0..keyboard.places()).map(|it| layers.layout().ranks_of_bits(it));
        let ranks_of_bits: Vec<_> = ranks_of_bits.collect();
        let mut layer = layers.begin(typist.goals());
        while layer.states() > 0 {
            let depth = sweep.count_layer(layer.states() as usize)?;
            meter
                .expand_all(layer.states(), || 0)
                .map_err(|limit| sweep.stopped(limit))?;
            layer = layers.advance(|layout, gain| {
                let ranks = &ranks_of_bits[gain.cursor];
                for pivot in RowMarks::pivots(gain.rows) {
                    let first = layout.rank_of_row(gain.cursor, gain.block * SIDE + pivot);
                    gain.states[pivot]
                        .for_each(|bit| sweep.distances.set((first + ranks[bit]) as u64, depth));
                }
            });
        }
        Ok(sweep)
    }
}
