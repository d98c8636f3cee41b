//! The chart that compares the benchmarks of a group, drawn over criterion's own.
//!
//! Criterion starts that chart's axis at 0 even on a log scale, and its plotting library then shows
//! only the five decades below the slowest time. A group here can span seven, and the fastest of
//! it would be off the axis.

use std::error::Error;
use std::fs;
use std::path::Path;

use fewest_core::units;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use serde::Deserialize;
use serde::de::DeserializeOwned;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const WIDTH: u32 = 960;
const ROW_HEIGHT: u32 = 22;
const FONT: (&str, u32) = ("sans-serif", 15);
const COLOUR: RGBColor = RGBColor(31, 120, 180);

/// One benchmark, with the nanoseconds per iteration of its samples.
struct Row {
    name: String,
    least: f64,
    median: f64,
    most: f64,
}

/// Redraws the chart of each group in criterion's `folder`, from the samples that are saved there.
///
/// # Errors
///
/// If one of criterion's files cannot be read or written.
pub fn redraw_all(folder: &Path) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let group = entry?;
        let chart = group.path().join("report").join("violin.svg");
        if chart.exists() {
            let title = group.file_name();
            let svg = draw(&title.to_string_lossy(), &read_rows(&group.path())?)?;
            fs::write(chart, svg)?;
        }
    }
    Ok(())
}

/// The benchmarks of a group, slowest first.
fn read_rows(group: &Path) -> Result<Vec<Row>> {
    #[derive(Deserialize)]
    struct Benchmark {
        function_id: String,
    }
    #[derive(Deserialize)]
    struct Samples {
        iters: Vec<f64>,
        times: Vec<f64>,
    }

    let mut rows = Vec::new();
    for entry in fs::read_dir(group)? {
        let newest = entry?.path().join("new");
        if !newest.join("benchmark.json").exists() {
            continue;
        }
        let benchmark: Benchmark = read_json(&newest.join("benchmark.json"))?;
        let samples: Samples = read_json(&newest.join("sample.json"))?;
        let pairs = samples.times.iter().zip(samples.iters);
        let mut times: Vec<_> = pairs.map(|(time, iterations)| time / iterations).collect();
        times.sort_by(f64::total_cmp);
        let last = times.len() - 1;
        rows.push(Row {
            name: benchmark.function_id,
            least: times[0],
            median: times[last / 2].midpoint(times[last.div_ceil(2)]),
            most: times[last],
        });
    }
    rows.sort_by(|a, b| b.median.total_cmp(&a.median));
    Ok(rows)
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    Ok(serde_json::from_slice(&fs::read(path)?)?)
}

/// Each row is a diamond from its least time to its most, with a dot and a label at the median.
fn draw(title: &str, rows: &[Row]) -> Result<String> {
    let least = rows.iter().map(|row| row.least).fold(f64::MAX, f64::min);
    let most = rows.iter().map(|row| row.most).fold(0.0, f64::max);
    // The axis holds the logarithm itself, in whole decades, with room for the last label.
    let decades = (least.log10() - 0.1).floor()..(most.log10() + 0.1).ceil();
    let ticks = (decades.end - decades.start) as usize + 1;

    let mut svg = String::new();
    let size = (WIDTH, 100 + ROW_HEIGHT * rows.len() as u32);
    let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .caption(title, ("sans-serif", 22))
        .margin(10)
        .margin_right(80)
        .x_label_area_size(45)
        .y_label_area_size(250)
        .build_cartesian_2d(decades, -0.5..rows.len() as f64 - 0.5)?;
    let name = |y: &f64| rows[y.round() as usize].name.clone();
    chart
        .configure_mesh()
        .max_light_lines(0)
        .label_style(FONT)
        .x_desc("time per iteration (log scale)")
        .x_labels(ticks)
        .x_label_formatter(&|&decade| units::time(10_f64.powf(decade)))
        .y_labels(rows.len())
        .y_label_formatter(&name)
        .draw()?;

    let label = TextStyle::from(FONT).pos(Pos::new(HPos::Left, VPos::Center));
    for (index, row) in rows.iter().enumerate() {
        let y = index as f64;
        let [least, median, most] = [row.least, row.median, row.most].map(f64::log10);
        let diamond = [(least, y), (median, y + 0.3), (most, y), (median, y - 0.3)];
        let text = Text::new(units::time(row.median), (8, 0), &label);
        let plot = chart.plotting_area();
        plot.draw(&Polygon::new(diamond, COLOUR.mix(0.5)))?;
        plot.draw(&Circle::new((median, y), 3, COLOUR.filled()))?;
        plot.draw(&(EmptyElement::at((most, y)) + text))?;
    }
    area.present()?;
    drop((chart, area));
    Ok(svg)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_ratios_are_equal_distances_over_nine_decades() {
        let folder = tempfile::tempdir().unwrap();
        let group = folder.path().join("group");
        for (name, nanos) in [("a", 2e9), ("b", 2e6), ("c", 2e3), ("d", 2.0)] {
            let newest = group.join(name).join("new");
            fs::create_dir_all(&newest).unwrap();
            let benchmark = serde_json::json!({ "function_id": name });
            let samples = serde_json::json!({ "iters": [1, 4], "times": [nanos, 4.0 * nanos] });
            fs::write(newest.join("benchmark.json"), benchmark.to_string()).unwrap();
            fs::write(newest.join("sample.json"), samples.to_string()).unwrap();
        }
        let chart = group.join("report").join("violin.svg");
        fs::create_dir(group.join("report")).unwrap();
        fs::write(&chart, "").unwrap();

        redraw_all(folder.path()).unwrap();
        let svg = fs::read_to_string(chart).unwrap();
        let number = |text: &str| text.split('"').next().unwrap().parse().unwrap();
        let dots: Vec<i32> = svg.split("<circle cx=\"").skip(1).map(number).collect();
        let gaps: Vec<_> = dots.windows(2).map(|pair| pair[0] - pair[1]).collect();
        assert_eq!(gaps.len(), 3);
        assert!(
            gaps.iter()
                .all(|gap| (gap - gaps[0]).abs() <= 1 && *gap > 100),
            "{gaps:?}"
        );
    }
}
