//! The sweeps, held to published figures and to plain searches.

mod pieces;
mod regions;
mod sweeps;
