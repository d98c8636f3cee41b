//! The rank of one orbit.
//!
//! Pieces that are not told apart are a *class*. A slot holds a *code*: a class and a twist. The
//! low digits of a rank say, for each class in turn, how its pieces lie among those of the earlier
//! classes. Its `j`th piece, with `x` pieces of its own or an earlier class before it, adds
//! `x` choose `j`. With one piece to a class, the sum is the [rank of an order](super::permutation).
//! The high digits are the twists, slot by slot.

use super::orbits::{MAX_SLOTS, Orbit, Pieces};

/// The code of values that no piece has.
pub(super) const NO_CODE: u8 = u8::MAX;

/// The tables that turn the codes of one orbit into a rank, and back.
#[derive(Debug)]
pub(super) struct Digits {
    /// The orbit's number.
    pub(super) orbit: usize,
    /// The number of the orbit's slots.
    pub(super) len: usize,
    /// The classes that are [alike to the rules](Self::alike) come first.
    classes: Vec<Class>,
    /// How many classes the rules cannot tell apart. Each of them is one piece that shows every
    /// twist, and that no rule names.
    pub(super) alike: usize,
    /// The code of each content of a slot. The index has the slot's values as its digits.
    codes: Vec<u8>,
    /// What each code stands for.
    meanings: Box<[Meaning; 256]>,
    /// Pieces are numbered by class, and then by slot. This has the first number of each class.
    firsts: [u8; MAX_SLOTS + 1],
    /// What a piece adds to the rank, by the piece's number and its `x`.
    terms: Vec<u64>,
    /// The number of ways to arrange the pieces, without their twists.
    arrangements: u64,
    /// If every state has one sum of twists, that sum. The first twist then needs no digit.
    pub(super) twist_sum: Option<u8>,
    is_twisted: bool,
}

#[derive(Debug)]
struct Class {
    /// The kind whose values stand for the class.
    kind: usize,
    count: usize,
    twists: u8,
    first_code: u8,
    /// What one more in the digit of this class adds to the rank.
    weight: u64,
}

#[derive(Clone, Copy, Debug, Default)]
struct Meaning {
    class: u8,
    twist: u8,
    twists: u8,
}

impl Digits {
    /// The digits of an orbit in which only the kinds that it `keeps` are told apart. The other kinds
    /// are one class, which has no twist. It is `None` if the ranks pass 64 bits.
    pub(super) fn new(
        pieces: &Pieces,
        number: usize,
        keeps: impl Fn(usize) -> bool,
    ) -> Option<Self> {
        let orbit = &pieces.orbits[number];
        let kinds = &orbit.kinds;
        let (kept, others): (Vec<_>, Vec<_>) = (0..kinds.len()).partition(|&it| keeps(it));
        let (alike, unlike): (Vec<_>, Vec<_>) = kept.into_iter().partition(|&kind| {
            let has_all_twists = kinds[kind].looks.len() == orbit.twists.len();
            kinds[kind].count == 1 && has_all_twists && !pieces.is_tested((number, kind))
        });
        let mut digits = Self {
            orbit: number,
            len: orbit.slots.len(),
            classes: Vec::new(),
            alike: alike.len(),
            codes: vec![NO_CODE; orbit.radix.pow(orbit.slots[0].len() as u32)],
            meanings: Box::new([Meaning::default(); 256]),
            firsts: [0; _],
            terms: Vec::new(),
            arrangements: 1,
            twist_sum: None,
            is_twisted: false,
        };
        for kind in alike.into_iter().chain(unlike) {
            digits.add_class(orbit, &[kind], kinds[kind].looks.len() as u8)?;
        }
        if !others.is_empty() {
            digits.add_class(orbit, &others, 1)?;
        }
        Some(digits)
    }

    /// Makes some `kinds` the next class, and gives it the next codes and the next digit.
    fn add_class(&mut self, orbit: &Orbit, kinds: &[usize], twists: u8) -> Option<()> {
        let number = self.classes.len();
        let first_code = self.classes.iter().map(|class| class.twists).sum();
        for &kind in kinds {
            for (twist, look) in (0..).zip(&orbit.kinds[kind].looks) {
                self.codes[key(orbit, look.iter().copied())] = first_code + twist % twists;
            }
        }
        for twist in 0..twists {
            self.meanings[usize::from(first_code + twist)] = Meaning {
                class: number as u8,
                twist,
                twists,
            };
        }
        let count = kinds.iter().map(|&it| orbit.kinds[it].count).sum();
        let (pieces, weight) = (usize::from(self.firsts[number]) + count, self.arrangements);
        self.arrangements = weight.checked_mul(choose(pieces, count))?;
        self.firsts[number + 1] = pieces as u8;
        self.is_twisted |= twists > 1;
        for j in 1..=count {
            let terms = (0..self.len).map(|x| weight.saturating_mul(choose(x, j)));
            self.terms.extend(terms);
        }
        self.classes.push(Class {
            kind: kinds[0],
            count,
            twists,
            first_code,
            weight,
        });
        Some(())
    }

    /// The number of ranks, unless that passes 64 bits.
    pub(super) fn size(&self) -> Option<u64> {
        let pieces = self.classes.iter();
        let twists = pieces.flat_map(|it| std::iter::repeat_n(u64::from(it.twists), it.count));
        let mut free = twists.skip(self.twist_sum.is_some().into());
        free.try_fold(self.arrangements, u64::checked_mul)
    }

    /// Whether every piece has a class of its own.
    pub(super) fn are_all_different(&self) -> bool {
        self.classes.len() == self.len
    }

    /// Whether every piece shows so many twists.
    pub(super) fn all_have_twists(&self, twists: usize) -> bool {
        (self.classes.iter()).all(|it| usize::from(it.twists) == twists)
    }

    /// The code of a slot that holds these values, or [`NO_CODE`].
    #[inline]
    pub(super) fn code(&self, orbit: &Orbit, values: impl Iterator<Item = u16>) -> u8 {
        self.codes[key(orbit, values)]
    }

    /// The values of a piece that has this code.
    #[inline]
    pub(super) fn look<'a>(&self, orbit: &'a Orbit, code: u8) -> &'a [u16] {
        let Meaning { class, twist, .. } = self.meanings[usize::from(code)];
        &orbit.kinds[self.classes[usize::from(class)].kind].looks[usize::from(twist)]
    }

    pub(super) fn class(&self, code: u8) -> usize {
        self.meanings[usize::from(code)].class.into()
    }

    pub(super) fn twist(&self, code: u8) -> u8 {
        self.meanings[usize::from(code)].twist
    }

    /// For each code, the code after so many turns.
    pub(super) fn turned(&self, turns: usize) -> [u8; 256] {
        std::array::from_fn(|code| {
            let Meaning { twist, twists, .. } = self.meanings[code];
            let after = (usize::from(twist) + turns) % usize::from(twists.max(1));
            code as u8 - twist + after as u8
        })
    }

    /// Whether these are the codes of the orbit's pieces, with the right sum of twists.
    #[inline]
    pub(super) fn has_rank(&self, codes: &[u8]) -> bool {
        let (mut ends, mut sum) = (self.firsts, 0);
        for &code in codes {
            let Meaning { class, twist, .. } = self.meanings[usize::from(code)];
            ends[usize::from(class) % MAX_SLOTS] += 1;
            sum += usize::from(twist);
        }
        let twists = usize::from(self.classes[0].twists);
        (0..self.classes.len()).all(|it| ends[it] == self.firsts[it + 1])
            && (self.twist_sum).is_none_or(|it| sum % twists == usize::from(it))
    }

    /// The rank of codes that [have one](Self::has_rank).
    #[inline(always)]
    pub(super) fn rank(&self, codes: &[u8]) -> u64 {
        let (mut numbers, mut seen, mut rank) = (self.firsts, 0_u64, 0);
        for &code in codes {
            let number = &mut numbers[self.class(code) % MAX_SLOTS];
            let bit = 1 << *number;
            let x = (seen & (bit - 1)).count_ones() as usize;
            rank += self.terms[usize::from(*number) * self.len + x];
            seen |= bit;
            *number += 1;
        }
        if !self.is_twisted {
            return rank;
        }
        let mut twisting = 0;
        for &code in codes[self.twist_sum.is_some().into()..].iter().rev() {
            let Meaning { twist, twists, .. } = self.meanings[usize::from(code)];
            twisting = twisting * u64::from(twists) + u64::from(twist);
        }
        twisting * self.arrangements + rank
    }

    /// Writes the codes that have this rank.
    #[inline(always)]
    pub(super) fn unrank(&self, rank: u64, codes: &mut [u8]) {
        let (mut twisting, mut rank) = (rank / self.arrangements, rank % self.arrangements);
        let mut free = u64::MAX;
        for (class, &first) in self.classes.iter().zip(&self.firsts).rev() {
            let first = usize::from(first);
            let mut x = first + class.count;
            for number in (first..x).rev() {
                let terms = &self.terms[number * self.len..][..x];
                x = match class.count {
                    1 => (rank / class.weight) as usize,
                    _ => terms.iter().rposition(|&it| it <= rank).unwrap_or(0),
                };
                rank -= terms[x];
                let slot = (0..x)
                    .fold(free, |bits, _| bits & (bits - 1))
                    .trailing_zeros();
                codes[slot as usize] = class.first_code;
                free ^= 1 << slot;
            }
        }
        if !self.is_twisted {
            return;
        }
        let mut sum = 0;
        for code in &mut codes[self.twist_sum.is_some().into()..] {
            let twists = u64::from(self.meanings[usize::from(*code)].twists);
            *code += (twisting % twists) as u8;
            sum += twisting % twists;
            twisting /= twists;
        }
        if let Some(wanted) = self.twist_sum {
            let twists = u64::from(self.classes[0].twists);
            codes[0] += ((u64::from(wanted) + twists - sum % twists) % twists) as u8;
        }
    }
}

/// The index of a slot's values in the table of codes.
#[inline]
fn key(orbit: &Orbit, values: impl Iterator<Item = u16>) -> usize {
    values.fold(0, |key, value| key * orbit.radix + usize::from(value))
}

/// The number of ways to choose `k` of `n` things. `n` is at most 64, so the result fits.
fn choose(n: usize, k: usize) -> u64 {
    let factor = |ways: u128, j: usize| ways * n.saturating_sub(j) as u128 / (j as u128 + 1);
    (0..k).fold(1, factor) as u64
}
