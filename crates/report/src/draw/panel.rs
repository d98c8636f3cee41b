//! One search's panel: its answer and cost, and below them what it expanded.

use fewest_records::units::count;

use super::path;
use super::scale::{PANEL_WIDTH, REACH, Scale};
use super::search::Drawn;
use super::svg::Svg;

/// The height of what stands above the start.
pub(super) const HEAD: f64 = 78.0;
/// Enough for the moves of most 4×4 boards. A longer path is cut short.
const MOST_LINES_OF_MOVES: usize = 12;
const ROOM: f64 = PANEL_WIDTH - 8.0;

/// Draws a panel whose start is at (0, 0), and gives its bottom.
pub(super) fn draw(svg: &mut Svg, search: &Drawn, scale: &Scale) -> f64 {
    head(svg, search, scale);
    if let Some(widest) = scale.widest.filter(|&it| !std::ptr::eq(it, search)) {
        for outline in scale.outlines(widest) {
            svg.line("spared", &outline);
        }
    }
    let [forward, backward] = scale.outlines(search);
    svg.line("forward", &forward);
    svg.line("backward", &backward);
    path::draw(svg, search, scale);

    let ruler = scale.y(scale.deepest) + 10.0;
    scale.draw_widths(svg, ruler);
    let bottom = ruler + 22.0;
    if scale.has_room_for_names() {
        return bottom;
    }
    let names: Vec<_> = search.path.iter().map(|(name, _)| &**name).collect();
    let corner = (-REACH, bottom + 12.0);
    bottom + svg.paragraph("small", corner, ROOM, &names.join(" "), MOST_LINES_OF_MOVES)
}

fn head(svg: &mut Svg, search: &Drawn, scale: &Scale) {
    svg.text("name middle", (0.0, 14.0 - HEAD), ROOM, &search.name);
    let (answer, is_wrong) = search.answer(scale.goal);
    let class = if is_wrong {
        "wrong bold middle"
    } else {
        "middle"
    };
    svg.text(class, (0.0, 32.0 - HEAD), ROOM, &answer);

    let expanded = search.expanded();
    let label = format!("{} expanded", count(expanded));
    svg.text("middle", (0.0, 49.0 - HEAD), ROOM, &label);
    let corner = (-REACH, 56.0 - HEAD);
    svg.rectangle("spared", corner, (2.0 * REACH, 6.0));
    if let Some(widest) = scale.widest.filter(|_| expanded > 0) {
        let share = expanded as f64 / widest.expanded() as f64;
        svg.rectangle("total", corner, ((2.0 * REACH * share).max(1.0), 6.0));
    }
}
