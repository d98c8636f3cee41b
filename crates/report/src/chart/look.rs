//! One colour and one marker for each strategy. The marker alone tells them apart, and a strategy
//! that is known to be wrong has a dashed line.

use fewest_records::Standings;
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

#[derive(Clone, Copy, PartialEq)]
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

/// The looks that these names keep from chart to chart. Any other name takes one that is free.
/// The first seven colours are Okabe and Ito's, chosen for readers without full colour vision.
const LOOKS: [(&str, Look); 13] = [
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
    ("naive-bitwise", look(0x44_AA99, ROUND, true)),
];

const SPARE: [Look; 4] = [
    look(0x44_4444, BOW, true),
    look(0x66_1100, DOWN, false),
    look(0x11_7733, LEFT, false),
    look(0x66_99CC, BOW, false),
];

impl Look {
    pub(super) const STOPPED: Self = look(0xD5_5E00, BOW, false);

    pub(super) const FINISHED: Self = look(0x00_72B2, ROUND, true);

    /// Every look, those of no strategy first. A chart has no more lines than this.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        SPARE.into_iter().chain(LOOKS.map(|(_, look)| look))
    }

    /// A look for each of the first entrants, for as many as there are looks. No two are the same.
    pub(super) fn of(race: &Standings) -> Vec<Self> {
        let records = race
            .entrants
            .iter()
            .map(|it| it.first)
            .take(Self::all().count());
        let mut reserved = Vec::new();
        for record in records.clone() {
            let named = LOOKS.iter().find(|(name, _)| *name == record.strategy);
            let own = named.map(|(_, look)| *look);
            reserved.push(own.filter(|_| !reserved.contains(&own)));
        }
        let mut free = Self::all().filter(|&look| !reserved.contains(&Some(look)));
        let looks = reserved
            .iter()
            .filter_map(|own| own.or_else(|| free.next()));
        let looks = records.zip(looks).map(|(record, look)| Self {
            is_dashed: !record.promises_optimum,
            ..look
        });
        looks.collect()
    }
}
