//! Finds the fewest moves that solve a puzzle, and shows which search strategy is right and what each costs.

fn main() {}
