//! One search's panel: its answer and its cost, and below them what it expanded and the path that
//! it found.

use fewest_core::units::count;

use super::scale::{PANEL_WIDTH, REACH, Scale};
use super::search::Drawn;
use crate::svg::{Point, Svg};

/// The height of what stands above the start.
pub(super) const HEAD: f64 = 78.0;
/// The lines below a panel are enough for the moves of most 4×4 boards. A longer path is cut short.
const MOST_LINES_OF_MOVES: u8 = 12;
/// The width that a text may take.
const ROOM: f64 = PANEL_WIDTH - 8.0;
/// Where a best path runs once it has left the path that was found.
const ASIDE: f64 = -26.0;

/// Draws a panel whose start is at (0, 0), and gives its bottom.
pub(super) fn draw(svg: &mut Svg, search: &Drawn, scale: &Scale) -> f64 {
    head(svg, search, scale);
    if let Some(widest) = scale.widest.filter(|&it| !std::ptr::eq(it, search)) {
        scale.draw_layers(svg, widest, "spared", "spared");
    }
    scale.draw_layers(svg, search, "forward", "backward");
    if !search.best.is_empty() {
        best_path(svg, search, scale);
    }
    found_path(svg, search, scale);

    let ruler = scale.y(scale.deepest) + 10.0;
    scale.draw_widths(svg, ruler);
    let bottom = ruler + 22.0;
    if scale.has_room_for_names() {
        return bottom;
    }
    let names: Vec<_> = search.path.iter().map(|(name, _)| &**name).collect();
    let corner = (-REACH, bottom + 12.0);
    bottom + svg.wrap("small", corner, ROOM, &names.join(" "), MOST_LINES_OF_MOVES)
}

fn head(svg: &mut Svg, search: &Drawn, scale: &Scale) {
    svg.text("name middle", (0.0, 14.0 - HEAD), ROOM, &search.name);
    match search.answer(scale.goal) {
        Ok(answer) => svg.text("middle", (0.0, 32.0 - HEAD), ROOM, &answer),
        Err(answer) => svg.text("wrong bold middle", (0.0, 32.0 - HEAD), ROOM, &answer),
    }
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

/// Draws the path that was found down the middle. Its moves beyond the fewest are marked as wrong.
fn found_path(svg: &mut Svg, search: &Drawn, scale: &Scale) {
    let moves = search.path.len();
    let fewest = scale.goal.filter(|_| search.cost.is_none());
    let needed = fewest.unwrap_or(moves).min(moves);
    let point = |depth| (0.0, scale.y(depth));
    svg.line("found", &[point(0), point(needed)]);
    if needed < moves {
        svg.line("found excess", &[point(needed), point(moves)]);
    }
    svg.dot("step", point(0), &search.start);
    for (depth, (name, state)) in (1..).zip(&search.path) {
        let is_excess = depth > needed;
        if scale.has_room_for_names() || depth == moves {
            let class = if is_excess { "step excess" } else { "step" };
            svg.dot(class, point(depth), state);
        }
        if scale.has_room_for_names() {
            let class = if is_excess { "small wrong" } else { "small" };
            svg.text(class, beside(point(depth), 8.0, scale), REACH - 4.0, name);
        }
    }
}

/// Draws a best path from where it leaves the path that was found, with a cross on a forbidden step.
fn best_path(svg: &mut Svg, search: &Drawn, scale: &Scale) {
    let steps = search.path.iter().zip(&search.best);
    let shared = steps.take_while(|(found, best)| found == best).count();
    let x = |depth| if depth > shared { ASIDE } else { 0.0 };
    let point = |depth| (x(depth), scale.y(depth));
    let moves = search.best.len();
    svg.line("best", &[shared, (shared + 1).min(moves), moves].map(point));
    for (depth, (name, state)) in (1..).zip(&search.best) {
        let is_named = scale.has_room_for_names() && depth > shared;
        if is_named || depth == moves {
            svg.dot("step better", point(depth), state);
        }
        let (place, room) = (beside(point(depth), -9.0, scale), REACH + ASIDE - 2.0);
        if search.forbidden == Some(depth - 1) {
            let x = f64::midpoint(x(depth - 1), x(depth));
            let y = scale.y(depth) - scale.step / 2.0;
            svg.line("cross", &[(x - 5.0, y - 5.0), (x + 5.0, y + 5.0)]);
            svg.line("cross", &[(x - 5.0, y + 5.0), (x + 5.0, y - 5.0)]);
            svg.text("small wrong bold end", place, room, name);
        } else if is_named {
            svg.text("small right end", place, room, name);
        }
    }
}

/// Where the name of the move that ends at a point stands: halfway along the move.
fn beside((x, y): Point, gap: f64, scale: &Scale) -> Point {
    (x + gap, y - scale.step / 2.0 + 4.0)
}
