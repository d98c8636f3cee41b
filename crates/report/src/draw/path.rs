//! The path that a search found, down the middle of its panel, and beside it a best one.

use super::scale::{REACH, Scale};
use super::search::Drawn;
use super::svg::{Point, Svg};

/// Where a best path runs once it has left the one that was found.
const ASIDE: f64 = -26.0;

pub(super) fn draw(svg: &mut Svg, search: &Drawn, scale: &Scale) {
    let steps = search.path.iter().zip(&search.best);
    let shared = steps.take_while(|(found, best)| found == best).count();
    if !search.best.is_empty() {
        best(svg, search, shared, scale);
    }

    let moves = search.path.len();
    let needed = scale
        .goal
        .filter(|_| search.cost.is_none())
        .map_or(moves, |goal| goal.min(moves));
    let point = |depth| (0.0, scale.y(depth));
    svg.line("found", &[point(0), point(needed)]);
    if needed < moves {
        svg.line("found excess", &[point(needed), point(moves)]);
    }
    svg.dot("step", point(0), &search.start);
    for (depth, (name, state)) in (1..).zip(&search.path) {
        let (dot, text) = if depth > needed {
            ("step excess", "small wrong")
        } else {
            ("step", "small")
        };
        if scale.has_room_for_names() || depth == moves {
            svg.dot(dot, point(depth), state);
        }
        if scale.has_room_for_names() {
            svg.text(text, beside(point(depth), 8.0, scale), REACH - 4.0, name);
        }
    }
}

/// The steps of the best path after the first `shared`, and a cross on the forbidden one.
fn best(svg: &mut Svg, search: &Drawn, shared: usize, scale: &Scale) {
    let point = |depth| (if depth > shared { ASIDE } else { 0.0 }, scale.y(depth));
    let moves = search.best.len();
    svg.line("best", &[shared, (shared + 1).min(moves), moves].map(point));
    for (index, (name, state)) in search.best.iter().enumerate() {
        let (is_forbidden, end) = (search.forbidden == Some(index), point(index + 1));
        let is_named = scale.has_room_for_names() && index >= shared;
        if is_named || index + 1 == moves {
            svg.dot("step better", end, state);
        }
        if is_forbidden {
            let (x, y) = (
                f64::midpoint(point(index).0, end.0),
                end.1 - scale.step / 2.0,
            );
            svg.line("cross", &[(x - 5.0, y - 5.0), (x + 5.0, y + 5.0)]);
            svg.line("cross", &[(x - 5.0, y + 5.0), (x + 5.0, y - 5.0)]);
        }
        if is_named || is_forbidden {
            let class = if is_forbidden {
                "small wrong bold end"
            } else {
                "small right end"
            };
            svg.text(class, beside(end, -9.0, scale), REACH + ASIDE - 2.0, name);
        }
    }
}

/// Where the name of the move that ends at a point stands: halfway along the move.
fn beside((x, y): Point, gap: f64, scale: &Scale) -> Point {
    (x + gap, y - scale.step / 2.0 + 4.0)
}
