//! Ranks, and a sweep in two bits a state, for any puzzle whose rules only move values about.
//!
//! | Step | Finds |
//! |---|---|
//! | [`Pieces`] | which positions travel together as a *piece*, the *orbit* of slots that each piece can visit, and how it can *twist* there |
//! | [`Numbering`] | a rank for every way to arrange and twist all the pieces, or only some |
//! | [`Blocks`] | runs of ranks that every rule takes to another such run |
//! | [`Blocks::sweep`] | the distance of every rank, a block at a time |
//!
//! The pocket cube's 24 stickers, for example, are 7 pieces of 3 twists in one orbit, and a corner
//! that never moves. No rule changes the sum of the twists, so there are 7! × 3⁶ ranks.

mod blocks;
mod digits;
mod invariants;
mod numbering;
mod orbits;
pub mod permutation;
mod step;
mod sweep;

pub use blocks::{Blocks, Link};
pub use numbering::Numbering;
pub use orbits::{Pieces, Shuffle};
pub use sweep::{Layers, ones};
