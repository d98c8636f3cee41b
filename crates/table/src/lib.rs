//! Shortest solutions by look-up, for fewest.
