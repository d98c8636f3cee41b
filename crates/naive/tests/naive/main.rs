//! The tests of this crate, as one program, so that each search is compiled once.

mod bitwise;
mod parallel;
mod textbook;
