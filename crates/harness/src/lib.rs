//! The strategy catalog, suites, measuring and cross-check of fewest.
