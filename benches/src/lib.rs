//! Benchmarks of fewest, and the peer that it is compared with.
