//! Explores a grid of about STATES cells from closures, checks a heuristic on it, and prints the
//! time and the peak memory. Run it once for each size, since the peak is the whole process's.
//!
//! ```sh
//! cargo run --release --example explored -- 10000000
//! ```

use std::error::Error;
use std::time::Instant;

use fewest_benches::closures::Grid;
use fewest_verify::StateSpace;

fn main() -> Result<(), Box<dyn Error>> {
    let cells = std::env::args().nth(1).and_then(|it| it.parse().ok());
    let grid = Grid::with_cells(cells.ok_or("give the number of states, as in 1000000")?);

    let began = Instant::now();
    let puzzle = StateSpace::new(
        (0, 0),
        |it| grid.successors(it),
        |it| grid.estimate(it) == 0,
    );
    let space = puzzle.max_states(usize::MAX).explore()?;
    space.check_consistent(|it| grid.estimate(it))?;
    let seconds = began.elapsed().as_secs_f64();

    let states = space.states().len();
    let each = |total: f64| total / states as f64;
    println!("{states} states");
    println!("{seconds:.3} s, {:.0} ns a state", each(seconds * 1e9));
    match peak_bytes() {
        Some(peak) => println!(
            "{:.0} MB at the peak, {:.0} B a state",
            peak / 1e6,
            each(peak)
        ),
        None => println!("the peak memory is known only on Linux"),
    }
    Ok(())
}

/// The most resident memory that this process has held.
fn peak_bytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|it| it.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = line.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0)
}
