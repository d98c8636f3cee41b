//! Ranks, and a sweep in two bits a state, for any puzzle whose rules only move values about.
//!
//! | Step | Finds |
//! |---|---|
//! | [`Pieces`] | which positions travel together as a *piece*, the *orbit* of slots that each piece can visit, and how it can *twist* there |
//! | [`Numbering`] | a rank for every way to arrange and twist all the pieces, or only some |
//! | [`Blocks`] | runs of ranks that every rule takes to another such run |
//! | `sweep` | the distance of every rank, a block at a time |
//!
//! The pocket cube's 24 stickers, for example, are 7 pieces of 3 twists in one orbit, and a corner
//! that never moves. No rule changes the sum of the twists, so there are 7! × 3⁶ ranks.

mod blocks;
mod digits;
mod invariants;
mod moves;
mod numbering;
mod orbits;
pub mod permutation;
mod step;
mod sweep;

pub use blocks::Blocks;
pub use moves::{MoveTable, Place};
pub use numbering::Numbering;
pub use orbits::Pieces;
pub use step::Shuffler;
pub use sweep::{Layers, Watcher, sweep};

/// A rule that only moves values about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shuffle {
    /// By position, the one that its new value comes from. Each occurs once.
    pub from: Vec<usize>,
    /// The rule applies only where these positions hold these values,
    pub constants: Vec<(usize, u16)>,
    /// and these pairs of positions hold equal ones.
    pub equal: Vec<(usize, usize)>,
}

impl Shuffle {
    /// By position, the one that its value goes to.
    fn to(&self) -> Vec<usize> {
        let mut to = vec![0; self.from.len()];
        for (position, &from) in self.from.iter().enumerate() {
            to[from] = position;
        }
        to
    }

    /// The rule that gives this one's predecessors.
    #[must_use]
    pub fn reversed(&self) -> Self {
        let to = self.to();
        Self {
            constants: self.constants.iter().map(|it| (to[it.0], it.1)).collect(),
            equal: self.equal.iter().map(|it| (to[it.0], to[it.1])).collect(),
            from: to,
        }
    }

    /// The positions whose new value was not beside that of the next position. The end of the state
    /// counts as one more position, which never moves.
    pub fn cuts(&self) -> impl Iterator<Item = usize> {
        let from = |position| self.from.get(position).copied().unwrap_or(position);
        (0..self.from.len()).filter(move |&it| from(it).abs_diff(from(it + 1)) != 1)
    }

    /// Whether it applies to every state.
    pub fn is_unconditional(&self) -> bool {
        self.constants.is_empty() && self.equal.is_empty()
    }
}

/// The places of the bits that are set, from the lowest.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}
