//! The `fewest` command with one more puzzle, which every verb then takes.

mod pancakes;

fn main() -> std::process::ExitCode {
    fewest::CommandLine::default()
        .with::<pancakes::Pancakes>()
        .run(std::env::args_os())
}
