//! One colour and one marker for each strategy. The marker alone tells them apart, and a strategy
//! that is known to be wrong has a dashed line.

use fewest_records::Record;
use plotters::style::RGBColor;

/// A marker's corners, in pixels around its point.
type Outline = &'static [(i32, i32)];

const ROUND: Outline = &[
    (-4, -2),
    (-2, -4),
    (2, -4),
    (4, -2),
    (4, 2),
    (2, 4),
    (-2, 4),
    (-4, 2),
];
const SQUARE: Outline = &[(-3, -3), (3, -3), (3, 3), (-3, 3)];
const UP: Outline = &[(-5, 4), (0, -5), (5, 4)];
const DOWN: Outline = &[(-5, -4), (0, 5), (5, -4)];
const DIAMOND: Outline = &[(-5, 0), (0, -5), (5, 0), (0, 5)];
const RIGHT: Outline = &[(-4, -5), (5, 0), (-4, 5)];
const LEFT: Outline = &[(4, -5), (-5, 0), (4, 5)];
const BOW: Outline = &[(-4, -4), (4, 4), (4, -4), (-4, 4)];

#[derive(Clone, Copy)]
pub(super) struct Look {
    pub(super) colour: RGBColor,
    pub(super) outline: Outline,
    pub(super) is_filled: bool,
    pub(super) is_dashed: bool,
}

const fn look(rgb: u32, outline: Outline, is_filled: bool) -> Look {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Look {
        colour: RGBColor(red, green, blue),
        outline,
        is_filled,
        is_dashed: false,
    }
}

/// The first seven colours are Okabe and Ito's, chosen for readers without full colour vision.
const LOOKS: [(&str, Look); 12] = [
    ("naive", look(0x00_0000, ROUND, true)),
    ("pruned", look(0xE6_9F00, SQUARE, true)),
    ("pruned-published", look(0xD5_5E00, SQUARE, false)),
    ("bidir", look(0x00_72B2, UP, true)),
    ("bidir-alternating", look(0x56_B4E9, UP, false)),
    ("astar", look(0x00_9E73, DIAMOND, true)),
    ("table", look(0xCC_79A7, DOWN, true)),
    ("naive-parallel", look(0x77_7777, ROUND, false)),
    ("astar-positional", look(0x99_9933, DIAMOND, false)),
    ("idastar", look(0x88_2255, RIGHT, false)),
    ("idastar-pdb", look(0x33_2288, RIGHT, true)),
    ("idastar-pdb-large", look(0xAA_4499, LEFT, true)),
];

const SPARE: [Look; 4] = [
    look(0x44_4444, BOW, true),
    look(0x66_1100, DOWN, false),
    look(0x11_7733, LEFT, false),
    look(0x66_99CC, BOW, false),
];

impl Look {
    pub(super) const STOPPED: Self = look(0xD5_5E00, BOW, false);

    /// It depends on the name alone, so it is the same in every chart.
    pub(super) fn of(record: &Record) -> Self {
        let known = LOOKS.iter().find(|(name, _)| *name == record.strategy);
        let spare = || Self::neutral(record.strategy.bytes().map(usize::from).sum());
        Self {
            is_dashed: !record.promises_optimum,
            ..known.map_or_else(spare, |(_, look)| *look)
        }
    }

    /// For a line that is none of the project's strategies.
    pub(super) fn neutral(index: usize) -> Self {
        SPARE[index % SPARE.len()]
    }
}
