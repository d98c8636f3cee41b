//! Exhaustive checks of pruning rules, heuristics and strategies for fewest.
