//! Runs a program on puzzle instances and checks its answers, for fewest.
