//! The `fewest` command, with the puzzles that it comes with.

use std::process::ExitCode;

use fewest::{CommandLine, CountingAllocator};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

fn main() -> ExitCode {
    CommandLine::default().run(std::env::args_os())
}
