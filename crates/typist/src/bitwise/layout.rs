//! Where a state's bit is, and where each kind of key takes it.

use fewest_core::typist::{Key, Keyboard, Screen};

use super::row::{Block, Row, SIDE, transpose_bits, transpose_words};

/// By pivot, the places whose digits choose the row, the word, and the bit's tens and units.
const MIDDLE_PLACES: [[usize; 4]; 4] = [[1, 2, 3, 4], [2, 1, 3, 4], [3, 4, 2, 1], [4, 3, 2, 1]];

/// Three digits choose a row. These are their indices in an array.
const FIRST: usize = 0;
const LAST: usize = 1;
const PIVOT: usize = 2;

/// What the states of one row have in common.
pub(crate) struct RowFacts {
    /// By key, the row that it leads to in this plane. A step of the cursor has this row itself.
    pub(crate) after: [u16; 6],
    /// The digit under the cursor.
    pub(crate) digit: u8,
    /// How many keys change a state.
    pub(crate) keys: u8,
}

/// The rows of one keyboard.
pub(crate) struct Layout {
    pub(crate) keyboard: Keyboard,
    /// The place of the last digit.
    pub(crate) last: usize,
    pub(crate) base: usize,
    /// How many rows of a block hold states. With no middle digit, the pivot is always 0.
    pub(super) pivots: usize,
    /// By cursor, and then by row. A plane has a block for each first and last digit. On a smaller
    /// keyboard, some rows of each block hold no state.
    pub(crate) facts: Vec<Vec<RowFacts>>,
}

impl Layout {
    /// Works out where each key takes each row.
    pub(crate) fn new(keyboard: Keyboard) -> Self {
        let base = keyboard.base().into();
        let mut layout = Self {
            keyboard,
            last: keyboard.places() - 1,
            base,
            pivots: if keyboard.places() > 2 { base } else { 1 },
            facts: Vec::new(),
        };
        for cursor in 0..keyboard.places() {
            let facts = (0..base * base * SIDE).map(|row| layout.row_facts(cursor, row));
            layout.facts.push(facts.collect());
        }
        layout
    }

    fn row_facts(&self, cursor: usize, row: usize) -> RowFacts {
        let under_cursor = match cursor {
            0 => FIRST,
            _ if cursor == self.last => LAST,
            _ => PIVOT,
        };
        let before = [row / SIDE / self.base, row / SIDE % self.base, row % SIDE];
        let digit = before[under_cursor];
        let after = Key::ALL.map(|key| {
            let mut digits = before;
            match key {
                Key::Up => digits[under_cursor] = (digit + 1).min(self.base - 1),
                Key::Down => digits[under_cursor] = digit.saturating_sub(1),
                Key::Swap0 => digits.swap(under_cursor, FIRST),
                Key::Swap1 => digits.swap(under_cursor, LAST),
                Key::Left | Key::Right => {}
            }
            self.row_of(digits)
        });
        let changes = after.iter().filter(|&&after| after != row).count();
        RowFacts {
            after: after.map(|row| row as u16),
            digit: digit as u8,
            keys: changes as u8 + u8::from(cursor > 0) + u8::from(cursor < self.last),
        }
    }

    /// `left` and `right`: a block of the plane `from`, as the plane `to` keeps it. The block is
    /// written to `spare` unless the two planes keep it alike.
    #[inline(always)]
    pub(crate) fn step<'a>(
        &self,
        block: &'a Block,
        from: usize,
        to: usize,
        spare: &'a mut Block,
    ) -> &'a Block {
        match (self.pivot(from), self.pivot(to)) {
            (from, to) if from == to => return block,
            (2, 3) | (3, 2) => transpose_bits(block, spare),
            _ => transpose_words(block, spare),
        }
        spare
    }

    /// `left` and `right` for one state: its cursor, row and bit once the cursor is at `to`.
    #[inline(always)]
    pub(super) fn step_one(&self, [from, row, bit]: [usize; 3], to: usize) -> [usize; 3] {
        let (first, pivot, word, low) = (row - row % SIDE, row % SIDE, bit / 128, bit % 128);
        match (self.pivot(from), self.pivot(to)) {
            (old, new) if old == new => [to, row, bit],
            (2, 3) | (3, 2) => [to, first + low / SIDE, Row::bit([low % SIDE, pivot, word])],
            _ => [to, first + word, 128 * pivot + low],
        }
    }

    /// A set with no state: a plane of empty rows for each cursor.
    pub(super) fn empty_set(&self) -> Vec<Vec<Row>> {
        vec![vec![Row::EMPTY; self.facts[0].len()]; self.facts.len()]
    }

    /// The cursor, the row and the bit of a state.
    pub(crate) fn locate(&self, screen: Screen) -> [usize; 3] {
        let cursor = self.keyboard.cursor(screen);
        let digit = |place| usize::from(self.keyboard.digit(screen, place));
        let middle = |place| if place < self.last { digit(place) } else { 0 };
        let [pivot, others @ ..] = self.middle_places(cursor).map(middle);
        let row = self.row_of([digit(0), digit(self.last), pivot]);
        [cursor, row, Row::bit(others)]
    }

    /// The rank of the state at bit 0 of a row.
    #[inline(always)]
    pub(crate) fn rank_of_row(&self, cursor: usize, block: usize, pivot: usize) -> u64 {
        let ends = block / self.base * self.weight(0) + block % self.base * self.weight(self.last);
        (ends + pivot * self.weight(self.pivot(cursor)) + cursor) as u64
    }

    /// By bit, what it adds to the [rank of its row](Self::rank_of_row).
    pub(crate) fn ranks_of_bits(&self, cursor: usize) -> Vec<u64> {
        let [_, word, tens, units] = self.middle_places(cursor).map(|place| self.weight(place));
        let rank = |bit| bit / 128 * word + bit % 128 / SIDE * tens + bit % 128 % SIDE * units;
        (0..128 * SIDE).map(|bit| rank(bit) as u64).collect()
    }

    /// The places whose digits choose the row, the word, and the bit's tens and units.
    pub(crate) fn middle_places(&self, cursor: usize) -> [usize; 4] {
        MIDDLE_PLACES[self.pivot(cursor) - 1]
    }

    /// The middle place that is nearest to the cursor.
    fn pivot(&self, cursor: usize) -> usize {
        cursor.min(self.last - 1).max(1)
    }

    fn row_of(&self, [first, last, pivot]: [usize; 3]) -> usize {
        (first * self.base + last) * SIDE + pivot
    }

    /// What one more in the digit at `place` adds to a rank. A middle digit that the keyboard lacks
    /// is always 0, so its weight does not matter.
    fn weight(&self, place: usize) -> usize {
        (self.last + 1) * self.base.pow(self.last.saturating_sub(place) as u32)
    }
}
