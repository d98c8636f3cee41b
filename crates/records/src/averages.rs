//! What some runs take on average.

use crate::run::{Record, Status};

/// One entrant's figures over the instances that it and its rivals all finished.
#[derive(Clone, Copy, Debug)]
pub struct Averages {
    /// How many instances the figures are over: at least one.
    pub instances: usize,
    /// The mean of the times.
    pub mean_ns: f64,
    /// The geometric mean of the times.
    pub geometric_ns: f64,
    /// The 10th, 50th and 90th percentile of the times.
    pub percentiles_ns: [f64; 3],
    /// The mean of `expanded`.
    pub expanded: f64,
    /// The mean of `generated`.
    pub generated: f64,
    /// The mean effective branching factor, if any instance took a search.
    pub branching: Option<f64>,
    /// The greatest `peak_bytes`.
    pub peak_bytes: Option<u64>,
}

impl Averages {
    /// The figures of `runs`, if there are any.
    pub(crate) fn of(runs: &[&Record]) -> Option<Self> {
        let mut times: Vec<_> = runs.iter().map(|it| it.time_ns.max(1) as f64).collect();
        times.sort_by(f64::total_cmp);
        Some(Self {
            instances: runs.len(),
            mean_ns: mean(times.iter().copied())?,
            geometric_ns: mean(times.iter().map(|time| time.ln()))?.exp(),
            percentiles_ns: [0.1, 0.5, 0.9].map(|share| percentile(&times, share)),
            expanded: mean(runs.iter().map(|it| it.expanded as f64))?,
            generated: mean(runs.iter().map(|it| it.generated as f64))?,
            branching: mean(runs.iter().filter_map(|it| branching(it))),
            peak_bytes: runs.iter().filter_map(|it| it.peak_bytes).max(),
        })
    }
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, len) = values.fold((0.0, 0), |(sum, len), value| (sum + value, len + 1));
    (len > 0).then(|| sum / f64::from(len))
}

fn percentile(sorted: &[f64], share: f64) -> f64 {
    let position = share * (sorted.len() - 1) as f64;
    let (below, above) = (sorted[position as usize], sorted[position.ceil() as usize]);
    below + (above - below) * position.fract()
}

/// The `b` for which a uniform tree as deep as the answer, 1 + b + … + bᵈ, has `generated` states.
fn branching(record: &Record) -> Option<f64> {
    let depth = record.moves.filter(|&moves| moves > 0)?;
    if record.status != Status::Solved || record.expanded == 0 {
        return None;
    }
    // The last level alone has bᵈ states, which bounds b from above.
    let most = (record.generated as f64).powf(1.0 / f64::from(depth));
    let (mut low, mut high) = (1.0, most.max(2.0));
    for _ in 0..32 {
        let b = f64::midpoint(low, high);
        let states = (b.powf(f64::from(depth) + 1.0) - 1.0) / (b - 1.0);
        if states < record.generated as f64 {
            low = b;
        } else {
            high = b;
        }
    }
    Some(high)
}
