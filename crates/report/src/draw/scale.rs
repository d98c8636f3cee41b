//! The one scale that all panels share. In a panel, (0, 0) is the start.

use fewest_core::units::count;

use super::search::Drawn;
use crate::svg::{Point, Svg};

pub(super) const PANEL_WIDTH: f64 = 176.0;
/// Half the width of the widest layer.
pub(super) const REACH: f64 = 80.0;
/// Half the width of the narrowest layer, so that it shows beside the path.
const LEAST_REACH: f64 = 2.5;
/// The greatest height of all the moves together.
const MOST_HEIGHT: f64 = 420.0;
/// The greatest height of one move.
const MOST_STEP: f64 = 21.0;
/// A move's name fits beside a step of this height.
const LABELLED_STEP: f64 = 12.0;
/// Beyond this many layers, neighbouring layers are drawn as one, as wide as the widest of them.
const MOST_BANDS: usize = 140;

pub(super) struct Scale<'a> {
    /// The depth of the goal: the length of the shortest path that any search knows of.
    pub(super) goal: Option<usize>,
    /// The search that expanded the most.
    pub(super) widest: Option<&'a Drawn>,
    /// The greatest depth that is drawn.
    pub(super) deepest: usize,
    /// The height of one move.
    pub(super) step: f64,
    /// The states of a layer that fills a panel.
    largest: u64,
}

impl<'a> Scale<'a> {
    pub(super) fn of(searches: &'a [Drawn]) -> Self {
        let goal = searches.iter().filter_map(Drawn::shortest).min();
        let (mut deepest, mut largest) = (0, 20);
        for search in searches {
            let layers = match goal {
                Some(_) => search.from_start.len().max(search.from_goal.len()),
                // Two queues that never met are drawn apart.
                None => search.from_start.len() + search.from_goal.len() + 1,
            };
            deepest = deepest.max(layers.max(search.path.len()).max(search.best.len()));
            largest = search.layers().fold(largest, u64::max);
        }
        Self {
            goal,
            widest: searches.iter().rev().max_by_key(|it| it.expanded()),
            deepest,
            step: (MOST_HEIGHT / deepest.max(1) as f64).min(MOST_STEP),
            largest,
        }
    }

    pub(super) fn y(&self, depth: usize) -> f64 {
        depth as f64 * self.step
    }

    pub(super) fn has_room_for_names(&self) -> bool {
        self.step >= LABELLED_STEP
    }

    /// Half the width of a layer.
    fn reach(&self, states: u64) -> f64 {
        if states == 0 {
            return 0.0;
        }
        (REACH * (states as f64 / self.largest as f64).sqrt()).max(LEAST_REACH)
    }

    /// Draws what a search expanded from the start in the class `forward`, and what it expanded from
    /// the goal in the class `backward`.
    pub(super) fn draw_layers(&self, svg: &mut Svg, search: &Drawn, forward: &str, backward: &str) {
        svg.line(forward, &self.outline(&search.from_start, &|y| y));
        let own_goal = Some(search.path.len()).filter(|&moves| moves > 0);
        let goal = own_goal.or(self.goal).unwrap_or(self.deepest);
        let bottom = self.y(goal.max(search.from_goal.len()));
        svg.line(backward, &self.outline(&search.from_goal, &|y| bottom - y));
    }

    /// The shape around some layers, each of which lies between its own depth and the next. `place`
    /// turns a distance from the first layer into a position in the panel.
    fn outline(&self, layers: &[u64], place: &dyn Fn(f64) -> f64) -> Vec<Point> {
        let per_band = self.deepest.max(1).div_ceil(MOST_BANDS);
        let (mut right, mut y) = (Vec::new(), 0.0);
        for band in layers.chunks(per_band) {
            let x = self.reach(band.iter().copied().fold(0, u64::max));
            right.push((x, place(y)));
            y += self.y(band.len());
            right.push((x, place(y)));
        }
        let left = right.iter().rev().map(|&(x, y)| (-x, y));
        right.iter().copied().chain(left).collect()
    }

    /// Draws the depths, left of x = 0, and the goal's line across some `panels`.
    pub(super) fn draw_depths(&self, svg: &mut Svg, panels: usize) {
        let interval = round_numbers().find(|&it| self.y(it as usize) >= 20.0);
        let mut label = |depth, class, text: &str| {
            svg.text(class, (-6.0, self.y(depth) + 4.0), 52.0, text);
        };
        for depth in (0..=self.deepest).step_by(interval.unwrap_or(1) as usize) {
            let is_clear = |goal| self.y(depth.abs_diff(goal)) >= LABELLED_STEP;
            match depth {
                _ if !self.goal.is_none_or(is_clear) => {}
                0 => label(0, "bold end", "start"),
                _ => label(depth, "faint end", &count(depth as u64)),
            }
        }
        if let Some(goal) = self.goal {
            label(goal, "bold end", "goal");
            let y = self.y(goal);
            svg.line("goal", &[(0.0, y), (panels as f64 * PANEL_WIDTH, y)]);
        }
    }

    /// Draws a ruler at `y` for the widths of layers.
    pub(super) fn draw_widths(&self, svg: &mut Svg, y: f64) {
        svg.line("ruler", &[(-REACH, y), (REACH, y)]);
        // Labels are placed from the edge inwards, wherever there is room.
        let mut labelled = f64::MAX;
        for states in round_numbers().rev().filter(|&it| it <= self.largest) {
            let x = self.reach(states);
            if x > 3.0 * LEAST_REACH && labelled - x >= 28.0 {
                svg.line("ruler", &[(-x, y), (-x, y + 3.0)]);
                svg.line("ruler", &[(x, y), (x, y + 3.0)]);
                let thousands = states.ilog10() / 3;
                let unit = ["", "k", "M", "G", "T", "P", "E"][thousands as usize];
                let label = format!("{}{unit}", states / 1000_u64.pow(thousands));
                svg.text("faint small middle", (x, y + 14.0), 40.0, &label);
                labelled = x;
            }
        }
    }
}

/// 1, 2, 5, 10, 20, 50, …
fn round_numbers() -> impl DoubleEndedIterator<Item = u64> {
    (0..19).flat_map(|power| [1, 2, 5].map(|it| it * 10_u64.pow(power)))
}
