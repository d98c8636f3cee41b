//! A*, its kin and IDA* as the textbook has them. **Start here**, and then read [`AStar`](crate::AStar) and
//! [`idastar`](crate::idastar()), which find the same paths with the same counters, faster.

mod astar;
mod beam;
mod idastar;

pub use astar::{astar, greedy, ucs};
pub use beam::beam;
pub use idastar::idastar;
