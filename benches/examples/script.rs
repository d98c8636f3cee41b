//! Explores and sweeps the whole space of a script, and prints how many states that does a second.
//!
//! ```sh
//! cargo run --release --example script -- puzzles/magic-board.rhai
//! ```

use std::error::Error;
use std::time::Instant;

use fewest_core::Limits;
use fewest_harness::{Family, Settings};
use fewest_script::Script;

fn main() -> Result<(), Box<dyn Error>> {
    let file = std::env::args_os().nth(1).ok_or("name a script")?;
    let settings = Settings {
        file: Some(file.into()),
        ..Settings::default()
    };
    let script = Script::new(&settings)?;

    let began = Instant::now();
    let sweep = script.sweep(&script.problem(), &Limits::NONE)?;
    let states = sweep.ok_or("a script has a sweep")?.distances().size();
    let seconds = began.elapsed().as_secs_f64();
    let rate = states as f64 / seconds;
    println!("{states} states in {seconds:.3} s: {rate:.0} a second");
    Ok(())
}
