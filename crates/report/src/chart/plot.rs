//! Drawing series on two axes. The background is white, so a chart reads on a dark page too.

use std::ops::Range;

use fewest_core::Error;
use fewest_records::units;
use plotters::coord::Shift;
use plotters::prelude::*;

use super::look::Look;
use crate::printable::printable;

const SIZE: (u32, u32) = (900, 440);
const LEGEND_LEFT: i32 = 640;
const FONT: &str = "sans-serif";
const GRID: RGBColor = RGBColor(225, 225, 225);

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

#[derive(Clone, Copy)]
pub(super) struct Axis<'a> {
    name: &'a str,
    /// On a log scale, how to write a power of ten.
    log: Option<fn(f64) -> String>,
}

impl<'a> Axis<'a> {
    pub(super) const fn linear(name: &'a str) -> Self {
        Self { name, log: None }
    }

    pub(super) fn log(name: &'a str, label: fn(f64) -> String) -> Self {
        Self {
            name,
            log: Some(label),
        }
    }

    pub(super) fn count(name: &'a str) -> Self {
        Self::log(name, |value| units::count(value.round() as u64))
    }

    fn position(self, value: f64) -> f64 {
        if self.log.is_some() {
            value.log10()
        } else {
            value
        }
    }

    /// Whole positions around the finite `values`.
    fn range(self, values: impl Iterator<Item = f64>) -> Range<f64> {
        let positions = values
            .filter(|it| it.is_finite())
            .map(|it| self.position(it));
        let (low, high) = positions.fold((f64::MAX, 0.0), |(low, high), it| {
            (it.min(low), it.max(high))
        });
        let low = if self.log.is_some() {
            low.min(high).floor()
        } else {
            0.0
        };
        low..(high + 1.0).floor()
    }

    fn label(self, position: f64) -> String {
        match self.log {
            _ if (position - position.round()).abs() > 1e-6 => String::new(),
            Some(label) => label(10_f64.powf(position))
                .replace(".00 ", " ")
                .replace(".0 ", " "),
            None => format!("{position:.0}"),
        }
    }
}

pub(super) struct Series {
    label: String,
    look: Look,
    points: Vec<(f64, f64)>,
    is_joined: bool,
}

impl Series {
    pub(super) fn line(label: String, look: Look, points: Vec<(f64, f64)>) -> Self {
        Self {
            label,
            look,
            points,
            is_joined: true,
        }
    }

    /// A point at infinity is drawn at the edge.
    pub(super) fn dots(label: String, look: Look, points: Vec<(f64, f64)>) -> Self {
        Self {
            is_joined: false,
            ..Self::line(label, look, points)
        }
    }

    fn draw(&self, area: &Area, line: &[(i32, i32)], markers: &[(i32, i32)]) -> Drawn {
        let Look {
            colour,
            outline,
            is_filled,
            is_dashed,
        } = self.look;
        let stroke = colour.stroke_width(1);
        if self.is_joined && is_dashed {
            area.draw(&plotters::element::DashedPathElement::new(
                line.to_vec(),
                5,
                4,
                stroke,
            ))?;
        } else if self.is_joined {
            area.draw(&PathElement::new(line, stroke))?;
        }
        for (x, y) in markers {
            let corners = outline.iter().map(|(dx, dy)| (x + dx, y + dy));
            if is_filled {
                area.draw(&Polygon::new(corners.collect::<Vec<_>>(), colour.mix(0.85)))?;
            } else {
                let closed: Vec<_> = corners.cycle().take(outline.len() + 1).collect();
                area.draw(&PathElement::new(closed, stroke))?;
            }
        }
        Ok(())
    }
}

pub(super) struct Plot<'a> {
    title: String,
    x: Axis<'a>,
    y: Axis<'a>,
    series: Vec<Series>,
    has_diagonal: bool,
}

impl<'a> Plot<'a> {
    pub(super) fn new(
        title: String,
        x: Axis<'a>,
        y: Axis<'a>,
        series: impl IntoIterator<Item = Series>,
    ) -> Self {
        let series = series
            .into_iter()
            .filter(|it| !it.points.is_empty())
            .collect();
        Self {
            title,
            x,
            y,
            series,
            has_diagonal: false,
        }
    }

    /// Gives both axes one range, and draws the line on which they are equal.
    pub(super) fn with_diagonal(mut self) -> Self {
        self.has_diagonal = true;
        self
    }

    pub(super) fn svg(&self) -> Result<Option<String>, Error> {
        if self.series.is_empty() {
            return Ok(None);
        }
        let mut svg = String::new();
        let drawn = self.draw(&SVGBackend::with_string(&mut svg, SIZE).into_drawing_area());
        drawn.map_err(|cause| Error::new(format!("a chart cannot be drawn: {cause}")))?;
        Ok(Some(svg))
    }

    fn draw(&self, area: &Area) -> Drawn {
        let points = || self.series.iter().flat_map(|it| &it.points);
        let (mut xs, mut ys) = (
            self.x.range(points().map(|it| it.0)),
            self.y.range(points().map(|it| it.1)),
        );
        if self.has_diagonal {
            xs = xs.start.min(ys.start)..xs.end.max(ys.end);
            ys = xs.clone();
        }
        area.fill(&WHITE)?;
        area.draw(&Text::new(printable(&self.title, 80), (16, 12), (FONT, 21)))?;
        let mut chart = ChartBuilder::on(area)
            .margin(12)
            .margin_top(48)
            .margin_right(SIZE.0 as i32 - LEGEND_LEFT + 20)
            .x_label_area_size(44)
            .y_label_area_size(100)
            .build_cartesian_2d(xs.clone(), ys.clone())?;
        let ticks = |range: &Range<f64>| ((range.end - range.start) as usize + 1).min(12);
        chart
            .configure_mesh()
            .x_labels(ticks(&xs))
            .y_labels(ticks(&ys))
            .x_label_formatter(&|&position| self.x.label(position))
            .y_label_formatter(&|&position| self.y.label(position))
            .x_desc(printable(self.x.name, 60))
            .y_desc(printable(self.y.name, 45))
            .label_style((FONT, 15))
            .axis_desc_style((FONT, 16))
            .max_light_lines(0)
            .bold_line_style(GRID)
            .draw()?;
        if self.has_diagonal {
            let ends = [xs.start, xs.end].map(|it| chart.backend_coord(&(it, it)));
            area.draw(&PathElement::new(ends, BLACK.mix(0.6)))?;
        }
        for (index, series) in (0..).zip(&self.series) {
            let pixel = |&(x, y): &(f64, f64)| {
                chart.backend_coord(&(
                    self.x.position(x).min(xs.end),
                    self.y.position(y).min(ys.end),
                ))
            };
            let mut pixels: Vec<_> = series.points.iter().map(pixel).collect();
            if !series.is_joined {
                // However many instances there are, each pixel needs one marker at most.
                pixels.sort_unstable();
                pixels.dedup();
            }
            series.draw(area, &pixels, &pixels)?;

            let (x, y) = (LEGEND_LEFT, 60 + 23 * index);
            series.draw(area, &[(x, y), (x + 34, y)], &[(x + 17, y)])?;
            area.draw(&Text::new(
                printable(&series.label, 34),
                (x + 42, y - 6),
                (FONT, 15),
            ))?;
        }
        Ok(())
    }
}
