//! Where a state's bit is, and where each kind of key takes it.

use fewest_core::typist::{Key, Keyboard, Screen};

use super::row::{Block, Row, SIDE, transpose_bits, transpose_words};

/// The states with one cursor: a block for each first and last digit.
pub(super) type Plane = Vec<Row>;

/// By pivot, the places whose digits choose the row, the word, and the bit's tens and units.
const MIDDLE_PLACES: [[usize; 4]; 4] = [[1, 2, 3, 4], [2, 1, 3, 4], [3, 4, 2, 1], [4, 3, 2, 1]];

/// The digits that choose a row: the first, the last and the pivot.
type RowDigits = [usize; 3];
const FIRST: usize = 0;
const LAST: usize = 1;
const PIVOT: usize = 2;

/// `up` and `down`. An edit that would leave the base changes nothing.
fn edit(mut digits: RowDigits, cursor: usize, change: isize, base: usize) -> RowDigits {
    digits[cursor] = digits[cursor].saturating_add_signed(change).min(base - 1);
    digits
}

/// `swap0` and `swap1`.
fn swap(mut digits: RowDigits, cursor: usize, end: usize) -> RowDigits {
    digits.swap(cursor, end);
    digits
}

/// What the states of one row have in common.
#[derive(Clone, Copy, Debug, Default)]
pub struct RowFacts {
    /// By key, the row that it leads to in this plane. A step of the cursor has this row itself.
    pub after: [u16; 6],
    /// The digit under the cursor.
    pub digit: u8,
    /// How many keys change a state.
    pub keys: u8,
}

/// The rows of one keyboard.
#[derive(Clone, Debug)]
pub struct Layout {
    keyboard: Keyboard,
    /// By cursor, and then by row.
    facts: Vec<Vec<RowFacts>>,
}

impl Layout {
    /// Works out where each key takes each row.
    pub fn new(keyboard: Keyboard) -> Self {
        let facts = Vec::new();
        let mut layout = Self { keyboard, facts };
        for cursor in 0..keyboard.places() {
            let facts = (0..layout.rows()).map(|row| layout.work_out(cursor, row));
            layout.facts.push(facts.collect());
        }
        layout
    }

    fn work_out(&self, cursor: usize, row: usize) -> RowFacts {
        let (base, digits) = (self.base(), self.digits_of(row));
        let is_last = cursor == self.keyboard.places() - 1;
        let under_cursor = match cursor {
            0 => FIRST,
            _ if is_last => LAST,
            _ => PIVOT,
        };
        let after = Key::ALL.map(|key| match key {
            Key::Up => edit(digits, under_cursor, 1, base),
            Key::Down => edit(digits, under_cursor, -1, base),
            Key::Swap0 => swap(digits, under_cursor, FIRST),
            Key::Swap1 => swap(digits, under_cursor, LAST),
            Key::Left | Key::Right => digits,
        });
        let changes = after.iter().filter(|&&after| after != digits).count();
        RowFacts {
            after: after.map(|digits| self.row_of(digits) as u16),
            digit: digits[under_cursor] as u8,
            keys: changes as u8 + u8::from(cursor > 0) + u8::from(!is_last),
        }
    }

    /// `left` and `right`: a block of the plane `from`, as the plane `to` keeps it. It is written
    /// to `spare` unless the two agree.
    #[inline(always)]
    pub fn step<'a>(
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

    /// The same for one state: its row and its bit in the plane `to`.
    #[inline(always)]
    pub(super) fn step_one(
        &self,
        row: usize,
        bit: usize,
        from: usize,
        to: usize,
    ) -> (usize, usize) {
        let (first, pivot, word, low) = (row - row % SIDE, row % SIDE, bit / 128, bit % 128);
        match (self.pivot(from), self.pivot(to)) {
            (from, to) if from == to => (row, bit),
            (2, 3) | (3, 2) => (first + low / SIDE, Row::bit([low % SIDE, pivot, word])),
            _ => (first + word, 128 * pivot + low),
        }
    }

    /// The keyboard.
    #[inline(always)]
    pub fn keyboard(&self) -> Keyboard {
        self.keyboard
    }

    /// What is known of each row of a plane.
    #[inline(always)]
    pub fn facts(&self, cursor: usize) -> &[RowFacts] {
        &self.facts[cursor]
    }

    /// How many blocks a plane has.
    #[inline(always)]
    pub fn blocks(&self) -> usize {
        self.base() * self.base()
    }

    /// How many rows a plane has. On a smaller keyboard, some of each block hold no state.
    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.blocks() * SIDE
    }

    /// How many rows of a block hold states.
    #[inline(always)]
    pub fn pivots(&self) -> usize {
        if self.is_middle(1) { self.base() } else { 1 }
    }

    /// A plane for each cursor, with no state.
    pub(super) fn set(&self) -> Vec<Plane> {
        vec![vec![Row::EMPTY; self.rows()]; self.keyboard.places()]
    }

    /// The cursor, the row and the bit of a state.
    pub fn locate(&self, screen: Screen) -> (usize, usize, usize) {
        let cursor = self.keyboard.cursor(screen);
        let digit = |place| usize::from(self.keyboard.digit(screen, place));
        let middle = |place| {
            if self.is_middle(place) {
                digit(place)
            } else {
                0
            }
        };
        let [pivot, others @ ..] = self.middle_places(cursor).map(middle);
        let row = self.row_of([digit(0), digit(self.keyboard.places() - 1), pivot]);
        (cursor, row, Row::bit(others))
    }

    /// The rank of the state at bit 0 of a row.
    #[inline(always)]
    pub fn rank_of_row(&self, cursor: usize, row: usize) -> usize {
        let [first, last, pivot] = self.digits_of(row);
        let ends = first * self.weight(0) + last * self.weight(self.keyboard.places() - 1);
        ends + pivot * self.middle_weight(self.pivot(cursor)) + cursor
    }

    /// By bit, what it adds to that rank.
    pub fn ranks_of_bits(&self, cursor: usize) -> Vec<usize> {
        let [_, word, tens, units] = self.middle_places(cursor).map(|it| self.middle_weight(it));
        let rank = |bit| bit / 128 * word + bit % 128 / SIDE * tens + bit % 128 % SIDE * units;
        (0..128 * SIDE).map(rank).collect()
    }

    /// The places whose digits choose the row, the word, and the bit's tens and units.
    pub fn middle_places(&self, cursor: usize) -> [usize; 4] {
        MIDDLE_PLACES[self.pivot(cursor) - 1]
    }

    /// Whether the keyboard has this place, between its ends.
    #[inline(always)]
    pub fn is_middle(&self, place: usize) -> bool {
        0 < place && place < self.keyboard.places() - 1
    }

    #[inline(always)]
    fn pivot(&self, cursor: usize) -> usize {
        cursor.min(self.keyboard.places() - 2).max(1)
    }

    #[inline(always)]
    fn base(&self) -> usize {
        self.keyboard.base().into()
    }

    fn row_of(&self, [first, last, pivot]: RowDigits) -> usize {
        (first * self.base() + last) * SIDE + pivot
    }

    fn digits_of(&self, row: usize) -> RowDigits {
        let block = row / SIDE;
        [block / self.base(), block % self.base(), row % SIDE]
    }

    /// What one more in the digit at `place` adds to a rank.
    fn weight(&self, place: usize) -> usize {
        let places = self.keyboard.places();
        places * self.base().pow((places - 1 - place) as u32)
    }

    fn middle_weight(&self, place: usize) -> usize {
        if self.is_middle(place) {
            self.weight(place)
        } else {
            0
        }
    }
}

/// Some rows of a plane: for each block, a bit for each of its rows.
#[derive(Clone, Copy, Debug)]
pub struct RowMarks(pub [u16; SIDE * SIDE]);

impl RowMarks {
    /// No row.
    pub const NONE: Self = Self([0; SIDE * SIDE]);

    /// Marks a row.
    #[inline(always)]
    pub fn mark(&mut self, row: usize) {
        self.0[row / SIDE] |= 1 << (row % SIDE);
    }

    /// Whether a row is marked.
    #[inline(always)]
    pub fn has(&self, row: usize) -> bool {
        self.0[row / SIDE] >> (row % SIDE) & 1 == 1
    }

    /// Those of a block's `marks` whose position there is one to `keep`.
    #[inline(always)]
    pub fn filter(marks: u16, keep: impl Fn(usize) -> bool) -> u16 {
        let mut kept = 0;
        for pivot in Self::pivots(marks) {
            kept |= u16::from(keep(pivot)) << pivot;
        }
        kept
    }

    /// The positions in a block of the rows that its `marks` stand for.
    #[inline(always)]
    pub fn pivots(mut marks: u16) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let pivot = (marks != 0).then(|| marks.trailing_zeros() as usize);
            marks &= marks.wrapping_sub(1);
            pivot
        })
    }
}
