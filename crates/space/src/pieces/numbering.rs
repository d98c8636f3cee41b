//! The ranks of a puzzle. The ranks of its orbits are the digits of one number.

use std::ops::Range;
use std::sync::Arc;

use super::digits::{Digits, NO_CODE};
use super::invariants::{Parity, twist_sum};
use super::orbits::{Pieces, Shuffle};
use super::permutation::{FACTORIAL, MAX_RANKED};

/// The most slots of a puzzle.
pub(super) const MAX_LEN: usize = 256;
/// The most ranks of a [block](super::Blocks).
pub(super) const MAX_BLOCK: u64 = 5040;

/// A state: the code in each slot, orbit by orbit.
pub(super) type Codes = [u8; MAX_LEN];

/// What varies within a [block](super::Blocks).
#[derive(Clone, Copy, Debug)]
pub(super) enum Inner {
    /// The order among themselves of so many pieces of the first orbit.
    Order(usize),
    /// So many whole orbits.
    Orbits(usize),
}

/// One orbit's share of a state and of a rank.
#[derive(Debug)]
pub(super) struct Part {
    pub(super) digits: Digits,
    pub(super) slots: Range<usize>,
    size: u64,
}

/// A rank for every state that has the pieces of the goals, and their twists and parity as far as
/// the rules keep those. So every state that can reach a goal has one, and so have its successors.
#[derive(Debug)]
pub struct Numbering {
    /// The puzzle.
    pub pieces: Arc<Pieces>,
    /// The part with the lowest digits comes first.
    pub(super) parts: Vec<Part>,
    /// How many of the parts have more than one rank. The other parts come last.
    varying: usize,
    pub(super) inner: Inner,
    /// The parity of the first part, if it is known. The lowest digit of that part, which is the
    /// order of two pieces, is then left out of the rank.
    parity: Option<Parity>,
    size: u64,
}

impl Numbering {
    /// The ranks of whole states, unless they pass 64 bits.
    pub fn whole(pieces: Arc<Pieces>) -> Option<Self> {
        Self::new(pieces, &|_| true)
    }

    /// The ranks of a smaller puzzle, unless they pass 64 bits. Only the [kinds](Pieces::kinds) that
    /// it `keeps` are told apart. The other pieces of an orbit look alike, however they are twisted.
    pub fn new(pieces: Arc<Pieces>, keeps: &dyn Fn((usize, usize)) -> bool) -> Option<Self> {
        let goals_in = |digits: &Digits| -> Vec<Vec<u8>> {
            let orbit = &pieces.orbits[digits.orbit];
            let codes = |goal: &Vec<u16>| {
                let code = |slot: &Vec<usize>| digits.code(orbit, slot.iter().map(|&it| goal[it]));
                orbit.slots.iter().map(code).collect()
            };
            pieces.goals.iter().map(codes).collect()
        };
        let (mut parts, mut ranks) = (Vec::new(), 1_u64);
        for (number, orbit) in pieces.orbits.iter().enumerate() {
            let mut digits = Digits::new(&pieces, number, |kind| keeps((number, kind)))?;
            digits.twist_sum = twist_sum(orbit, &digits, &pieces.rules, &goals_in(&digits));
            let (size, slots) = (digits.size()?, 0..0);
            ranks = ranks.checked_mul(size)?;
            parts.push(Part {
                digits,
                slots,
                size,
            });
        }
        // A file mostly lists first what the rules test most, which best stays outside a block.
        parts.reverse();
        parts.sort_by_key(|it| it.size == 1);
        let varying = parts.partition_point(|it| it.size > 1);
        let inner = choose_inner(&pieces.rules, &mut parts[..varying], ranks);
        let mut len = 0;
        for part in &mut parts {
            part.slots = len..len + part.digits.len;
            len = part.slots.end;
        }
        let first = &parts.first()?.digits;
        let orbit = &pieces.orbits[first.orbit];
        let parity = match inner {
            Inner::Order(2..) => Parity::new(orbit, first, &pieces.rules, &goals_in(first)),
            _ => None,
        };
        (len <= MAX_LEN).then_some(Self {
            size: ranks >> u8::from(parity.is_some()),
            pieces,
            parts,
            varying,
            inner,
            parity,
        })
    }

    /// The number of ranks.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// The number of ranks in a [block](super::Blocks).
    pub fn block_size(&self) -> u64 {
        match self.inner {
            Inner::Order(pieces) => FACTORIAL[pieces] >> self.dropped_bits(),
            Inner::Orbits(orbits) => self.parts[..orbits].iter().map(|it| it.size).product(),
        }
    }

    /// If the ranks are just those of a [`permutation`](super::permutation), its length.
    pub fn permutation(&self) -> Option<usize> {
        let ([orbit], [part]) = (&self.pieces.orbits[..], &self.parts[..]) else {
            return None;
        };
        let len = part.digits.len;
        let is_own_code = |value| part.digits.code(orbit, std::iter::once(value)) == value as u8;
        let is_plain = orbit.slots[0].len() == 1 && self.parity.is_none() && orbit.radix >= len;
        Some(len).filter(|_| is_plain && len <= MAX_RANKED && (0..len as u16).all(is_own_code))
    }

    /// The rank of the state with these values, by position, if it has one.
    pub fn rank(&self, values: &[u16]) -> Option<u64> {
        let mut codes = [0; MAX_LEN];
        for Part { digits, slots, .. } in &self.parts {
            let (orbit, codes) = (&self.pieces.orbits[digits.orbit], &mut codes[slots.clone()]);
            for (code, slot) in codes.iter_mut().zip(&orbit.slots) {
                *code = digits.code(orbit, slot.iter().map(|&it| values[it]));
                if *code == NO_CODE {
                    return None;
                }
            }
            if !digits.has_rank(codes) {
                return None;
            }
        }
        self.has_parity(&codes)
            .then(|| self.full_rank(&codes) >> self.dropped_bits())
    }

    /// Writes the values of the state with this rank.
    pub fn unrank(&self, rank: u64, values: &mut [u16]) {
        let mut codes = [0; MAX_LEN];
        self.codes(rank << self.dropped_bits(), &mut codes);
        if !self.has_parity(&codes) {
            self.codes(rank << 1 | 1, &mut codes);
        }
        for Part { digits, slots, .. } in &self.parts {
            let orbit = &self.pieces.orbits[digits.orbit];
            let codes = &mut codes[slots.clone()];
            if slots.start >= self.len() {
                digits.unrank(0, codes);
            }
            for (&code, slot) in codes.iter().zip(&orbit.slots) {
                for (&position, &value) in slot.iter().zip(digits.look(orbit, code)) {
                    values[position] = value;
                }
            }
        }
    }

    /// The number of slots whose codes vary.
    pub(super) fn len(&self) -> usize {
        let last = self.parts[..self.varying].last();
        last.map_or(0, |it| it.slots.end)
    }

    /// How many low bits a rank leaves out: 1 if the parity is known, and otherwise 0.
    pub(super) fn dropped_bits(&self) -> u8 {
        self.parity.is_some().into()
    }

    fn has_parity(&self, codes: &Codes) -> bool {
        let Part { digits, slots, .. } = &self.parts[0];
        (self.parity.as_ref()).is_none_or(|it| it.holds(digits, &codes[slots.clone()]))
    }

    /// The rank before any bit is [dropped](Self::dropped_bits).
    #[inline(always)]
    pub(super) fn full_rank(&self, codes: &Codes) -> u64 {
        let mut rank = 0;
        for part in self.parts[..self.varying].iter().rev() {
            rank = rank * part.size + part.digits.rank(&codes[part.slots.clone()]);
        }
        rank
    }

    /// Undoes [`full_rank`](Self::full_rank).
    #[inline(always)]
    pub(super) fn codes(&self, mut rank: u64, codes: &mut Codes) {
        for part in &self.parts[..self.varying] {
            (part.digits).unrank(rank % part.size, &mut codes[part.slots.clone()]);
            rank /= part.size;
        }
    }
}

/// Chooses what varies within a block, and moves those parts to the front. The blocks are as large as
/// they can be while there are at least as many blocks as there are ranks in one.
fn choose_inner(rules: &[Shuffle], parts: &mut [Part], size: u64) -> Inner {
    let most = size.isqrt().min(MAX_BLOCK);
    let (mut orbits, mut product) = (0, 1);
    for part in &*parts {
        if part.size > most / product {
            break;
        }
        (orbits, product) = (orbits + 1, product * part.size);
    }
    let Some(best) = (0..parts.len()).max_by_key(|&it| parts[it].digits.alike) else {
        return Inner::Orbits(0);
    };
    // A rule that cuts the state into many runs can put seven pieces into any order, and so many
    // maps would not stay in the cache.
    let is_simple = rules.iter().all(|it| it.cuts().count() <= 4);
    let most = if is_simple { most } else { most.min(720) };
    let pieces = (FACTORIAL.partition_point(|&it| it <= most) - 1).min(parts[best].digits.alike);
    if FACTORIAL[pieces] <= product {
        return Inner::Orbits(orbits);
    }
    parts[..=best].rotate_right(1);
    Inner::Order(pieces)
}
