//! The picture of `fewest draw`: what several searches explored on one instance.
//!
//! Depth runs down each panel, from the start to the goal. A layer's width is the square root of
//! the states expanded there. To scale, only the last few layers would show, and with a logarithm a
//! search that saves 95% would look nearly as large. A bar above shows the total to scale.

mod panel;
mod scale;
mod search;

use self::scale::{PANEL_WIDTH, Scale};
pub use self::search::Drawn;
use crate::svg::{Svg, width_of};

const MARGIN: f64 = 16.0;
/// The room left of the panels, for the depths.
const AXIS_WIDTH: f64 = 44.0;
const MOST_PANELS_ACROSS: usize = 6;
const MIN_WIDTH: f64 = 640.0;
/// The height of a line of text.
const LINE: f64 = 18.0;
const FORWARD: &str = "expanded from the start (square-root scale)";

/// An SVG with a panel for each search, all on one scale. Its size does not grow with the number
/// of states or the length of a path.
pub fn draw(title: &str, searches: &[Drawn]) -> String {
    let scale = Scale::of(searches);
    let rows = searches.len().div_ceil(MOST_PANELS_ACROSS).max(1);
    let across = searches.len().div_ceil(rows).max(1);
    let width = (AXIS_WIDTH + across as f64 * PANEL_WIDTH + 2.0 * MARGIN).max(MIN_WIDTH);
    let room = width - 2.0 * MARGIN;

    let mut svg = Svg::default();
    let mut y = 30.0 + svg.wrap("title", (MARGIN, 30.0), room, title, 2);
    for row in searches.chunks(across) {
        let (left, top) = (MARGIN + AXIS_WIDTH, y + panel::HEAD);
        svg.moved((left, top), |svg| scale.draw_depths(svg, row.len()));
        let mut height: f64 = 0.0;
        for (index, search) in row.iter().enumerate() {
            let start = (left + (index as f64 + 0.5) * PANEL_WIDTH, top);
            height = height.max(svg.moved(start, |svg| panel::draw(svg, search, &scale)));
        }
        y += panel::HEAD + height + LINE;
    }
    for loss in searches.iter().filter_map(Drawn::loss) {
        y += svg.wrap("wrong", (MARGIN, y), room, &loss, 3) + 4.0;
    }
    y = legend(&mut svg, searches, &scale, y, width);
    svg.finish(title, width, y)
}

/// Says what each colour that is in use means, from the line at `y` on, and gives the bottom.
fn legend(svg: &mut Svg, searches: &[Drawn], scale: &Scale, mut y: f64, width: f64) -> f64 {
    let widest = scale.widest.filter(|_| searches.len() > 1);
    let spared = widest.map(|it| format!("{}, to compare", it.name));
    let has_backward = searches.iter().any(|it| !it.from_goal.is_empty());
    let has_path = searches.iter().any(|it| !it.path.is_empty());
    let has_best = searches.iter().any(|it| !it.best.is_empty());
    let mut x = MARGIN;
    for (class, label) in [
        ("forward", Some(FORWARD)),
        ("backward", has_backward.then_some("from the goal")),
        ("spared", spared.as_deref()),
        ("found", has_path.then_some("path found")),
        ("best", has_best.then_some("a best path")),
    ] {
        let Some(label) = label else { continue };
        let length = 30.0 + width_of(label, "faint").min(300.0);
        if x + length > width {
            (x, y) = (MARGIN, y + LINE);
        }
        match class {
            "found" | "best" => svg.line(class, &[(x, y - 4.0), (x + 18.0, y - 4.0)]),
            _ => svg.rectangle(class, (x, y - 10.0), (18.0, 12.0)),
        }
        svg.text("faint", (x + 24.0, y), 300.0, label);
        x += length;
    }
    y + MARGIN
}
