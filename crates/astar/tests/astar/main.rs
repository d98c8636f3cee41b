//! The tests of this crate, as one program, so that each search is compiled once.

mod beam;
mod bounded;
mod costs;
mod guided;
mod heuristics;
mod shared;
mod textbook;
