//! The look-up for the typist.

use std::sync::OnceLock;

use fewest_core::typist::{Key, Keyboard, Screen};

use super::scan::{Block, Costs, IMPOSSIBLE, LANES, Level, UNTOUCHED};
use super::walks::{Skeleton, Walk, undominated};

/// Room for the most skeletons that a table has: the 1,266 of six places that begin in the middle.
const MAX_BLOCKS: usize = 20;

/// The move skeletons of one keyboard, which answer every pair on it.
///
/// Take the edits out of a path, and a *skeleton* of cursor keys and swaps is left. It fixes where
/// each digit ends, and which digits can be edited: those that it has under the cursor at some
/// time. The cheapest path with that skeleton edits each of them straight to the target's digit at
/// its final place, and needs the others to match already. So the answer is the least, over all
/// skeletons, of the skeleton's keys plus those differences.
///
/// The skeleton `right swap1` does this to `[1]2 3 4 5 6`:
///
/// ```text
/// place                  0  1   2   3   4  5
/// digit that ends there  1  6   3   4   5  2
/// its origin             0  5   2   3   4  1
/// under the cursor       y  y   n   n   n  y
/// stored                 0  5  10  11  12  1     the origin, plus 8 for an n
/// ```
///
/// For the target `173452` its total is 2 keys, plus 1 edit from 6 to 7.
pub struct Skeletons {
    keyboard: Keyboard,
    level: Level,
    /// By the start's cursor. Instances start on the first digit, so the other tables are computed
    /// only when they are asked for.
    tables: [OnceLock<Table>; 6],
}

/// The skeletons that begin with the cursor on one place.
struct Table {
    list: Vec<Skeleton>,
    blocks: Vec<Block>,
}

impl Table {
    fn new(places: usize, cursor: usize) -> Self {
        let list = undominated(places, cursor);
        let keys = [IMPOSSIBLE; LANES];
        let choices = [[0; LANES]; 6];
        let mut blocks = vec![Block { keys, choices }; list.len().div_ceil(LANES)];
        for (index, Skeleton { walk, keys }) in list.iter().enumerate() {
            let (block, lane) = (&mut blocks[index / LANES], index % LANES);
            block.keys[lane] = keys.len() as u8;
            for (column, origin) in block.choices.iter_mut().zip(walk.origins) {
                column[lane] = origin + UNTOUCHED * (!walk.touched >> origin & 1);
            }
        }
        Self { list, blocks }
    }
}

impl Skeletons {
    /// Computes the skeletons, to be scanned with the best vector code that this processor has.
    pub fn new(keyboard: Keyboard) -> Self {
        Self::with_level(keyboard, Level::available()[0])
    }

    /// Computes the skeletons, to be scanned at a chosen level. The answers are the same.
    pub fn with_level(keyboard: Keyboard, level: Level) -> Self {
        let skeletons = Self {
            keyboard,
            level,
            tables: Default::default(),
        };
        skeletons.table(0);
        skeletons
    }

    /// The skeletons that begin with the cursor on this place.
    #[inline]
    fn table(&self, cursor: usize) -> &Table {
        self.tables[cursor].get_or_init(|| Table::new(self.keyboard.places(), cursor))
    }

    /// The fewest keys that turn `start`, with its cursor where it is, into the digits of `target`.
    #[inline]
    pub fn moves(&self, start: Screen, target: Screen) -> u32 {
        let costs = costs(self.digits(start), self.digits(target));
        let mut totals = [[0; LANES]; MAX_BLOCKS];
        let blocks = &self.table(self.keyboard.cursor(start)).blocks;
        self.level.scan(blocks, &costs, &mut totals).into()
    }

    /// The fewest keys that turn `start` into the digits of `target`, in order.
    pub(crate) fn path(&self, start: Screen, target: Screen) -> Vec<Key> {
        let cursor = self.keyboard.cursor(start);
        let table = self.table(cursor);
        let (start, target) = (self.digits(start), self.digits(target));
        let costs = costs(start, target);
        let mut totals = [[0; LANES]; MAX_BLOCKS];
        let least = self.level.scan(&table.blocks, &costs, &mut totals);
        let totals = totals.as_flattened().iter();
        let worse = totals.take_while(|&&total| total != least).count();
        let skeleton = &table.list[worse];

        let mut changes = [0; 6];
        for (origin, wanted) in skeleton.walk.origins.into_iter().zip(target) {
            let origin = usize::from(origin);
            changes[origin] = wanted as i8 - start[origin] as i8;
        }
        let mut walk = Walk::start(cursor);
        let mut path = Vec::with_capacity(least.into());
        let mut keys = skeleton.keys.iter();
        loop {
            // Each digit is edited the first time that it is under the cursor.
            let change = std::mem::take(&mut changes[usize::from(walk.origins[walk.cursor])]);
            let edit = if change > 0 { Key::Up } else { Key::Down };
            path.extend(std::iter::repeat_n(edit, change.unsigned_abs().into()));
            let Some(&key) = keys.next() else { return path };
            path.push(key);
            walk = walk.press(key, self.keyboard.places());
        }
    }

    /// Places past the keyboard's last read as 0 in both numbers, so they cost nothing.
    #[inline(always)]
    fn digits(&self, screen: Screen) -> [u8; 6] {
        std::array::from_fn(|place| self.keyboard.digit(screen, place))
    }
}

/// By place of the target, the edits that each stored choice of digit needs there.
#[inline(always)]
fn costs(start: [u8; 6], target: [u8; 6]) -> Costs {
    let digits: [u8; 16] = std::array::from_fn(|index| *start.get(index % 8).unwrap_or(&0));
    target.map(|wanted| {
        std::array::from_fn(|index| {
            let edits = digits[index].abs_diff(wanted);
            let is_stuck = index >= usize::from(UNTOUCHED) && edits > 0;
            if is_stuck { IMPOSSIBLE } else { edits }
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_has_its_numbers_and_its_total() {
        let Table { list, blocks } = Table::new(6, 0);
        let is_example = |it: &Skeleton| it.keys == [Key::Right, Key::Swap1];
        let lane = list.iter().position(is_example).unwrap();
        let stored = blocks[0].choices.map(|column| column[lane]);
        assert_eq!(stored, [0, 5, 10, 11, 12, 1]);
        let costs = costs([1, 2, 3, 4, 5, 6], [1, 7, 3, 4, 5, 2]);
        let mut totals = [[0; LANES]; MAX_BLOCKS];
        Level::available()[0].scan(&blocks, &costs, &mut totals);
        assert_eq!(totals[0][lane], 3);
    }

    #[test]
    fn every_level_of_this_processor_gives_the_plain_total_for_every_skeleton() {
        let skeletons = Skeletons::new(Keyboard::STANDARD);
        let blocks = &skeletons.table(0).blocks;
        let levels = Level::available();
        let (plain, vectors) = levels.split_last().unwrap();
        assert_eq!(plain.to_string(), "plain");
        for step in 0..20_000 {
            let [start, target] = [7919, 104_729]
                .map(|stride| skeletons.digits(Keyboard::STANDARD.screen(step * stride)));
            let scan = |level: &Level| {
                let mut totals = [[0; LANES]; MAX_BLOCKS];
                let least = level.scan(blocks, &costs(start, target), &mut totals);
                (least, totals)
            };
            let expected = scan(plain);
            for level in vectors {
                assert_eq!(scan(level), expected, "{level} on {start:?} {target:?}");
            }
        }
    }
}
