//! The benchmarks. Those on the same instances share a group, and each checks its answers.

mod batch;
mod composed;
mod costs;
mod encodings;
mod explored;
mod kernels;
mod pieces;
mod psvn;
mod strategies;

use std::path::{Path, PathBuf};
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{AxisScale, BenchmarkGroup, Criterion, PlotConfiguration, SamplingMode};
use fewest_benches::chart;

/// A group whose members may differ by orders of magnitude, and take up to seconds each.
fn group<'a>(criterion: &'a mut Criterion, name: &str) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    group
}

/// Where criterion keeps its samples and its pages.
fn output_folder() -> PathBuf {
    let default = || Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
    std::env::var_os("CRITERION_HOME").map_or_else(default, PathBuf::from)
}

fn main() {
    let folder = output_folder();
    let mut criterion = Criterion::default()
        .output_directory(&folder)
        .sample_size(10)
        .nresamples(2000)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    strategies::run(&mut criterion);
    encodings::run(&mut criterion);
    kernels::run(&mut criterion);
    explored::run(&mut criterion);
    psvn::run(&mut criterion);
    pieces::run(&mut criterion);
    costs::run(&mut criterion);
    criterion.final_summary();
    // A run that only lists or tests the benchmarks saves nothing.
    if folder.exists() {
        chart::redraw_all(&folder).expect("the charts can be redrawn");
    }
}
