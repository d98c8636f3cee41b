//! A rule, compiled for the codes of one numbering.

use std::fmt;

use super::Shuffle;
use super::digits::NO_CODE;
use super::numbering::{Codes, Numbering, Part};
use super::orbits::source;

/// The bytes that the processor shuffles at once.
const LANES: usize = 16;

/// A way to move bytes about that this processor has. It displays as the name of its instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shuffler {
    has_ssse3: bool,
}

impl Shuffler {
    /// One byte at a time.
    pub const PLAIN: Self = Self { has_ssse3: false };

    /// The processor's byte shuffle, if it has one.
    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        let has_ssse3 = is_x86_feature_detected!("ssse3");
        #[cfg(not(target_arch = "x86_64"))]
        let has_ssse3 = false;
        Self { has_ssse3 }
    }

    /// Writes `codes[from[slot]]` to each slot of `next`.
    #[inline(always)]
    #[allow(unsafe_code)]
    fn shuffle(self, codes: &Codes, from: &[u8], next: &mut Codes) {
        #[cfg(target_arch = "x86_64")]
        if let (true, Ok(from)) = (self.has_ssse3, <[u8; LANES]>::try_from(from)) {
            use std::arch::x86_64::{__m128i, _mm_shuffle_epi8};
            use std::mem::transmute;
            let codes: [u8; LANES] = codes.as_chunks().0[0];
            // SAFETY: `fastest` has found SSSE3, and any 16 bytes are both a vector and an array.
            next.as_chunks_mut().0[0] = unsafe {
                let [codes, from] = transmute::<[[u8; LANES]; 2], [__m128i; 2]>([codes, from]);
                transmute::<__m128i, [u8; LANES]>(_mm_shuffle_epi8(codes, from))
            };
            return;
        }
        for (next, &from) in next.iter_mut().zip(from) {
            *next = codes[usize::from(from)];
        }
    }
}

impl fmt::Display for Shuffler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if self.has_ssse3 { "ssse3" } else { "plain" })
    }
}

/// What must hold of some slots.
#[derive(Debug, Default)]
pub(super) struct Tests {
    /// Slots, and their codes.
    constants: Vec<[u8; 2]>,
    /// Pairs of slots.
    equal: Vec<[u8; 2]>,
}

impl Tests {
    #[inline(always)]
    pub(super) fn pass(&self, codes: &Codes) -> bool {
        let code = |slot: u8| codes[usize::from(slot)];
        self.constants.iter().all(|it| code(it[0]) == it[1])
            && self.equal.iter().all(|it| code(it[0]) == code(it[1]))
    }
}

#[derive(Debug)]
pub(super) struct Step {
    /// Those of the slots that vary within a block, and those of the others.
    pub(super) inner: Tests,
    pub(super) outer: Tests,
    /// Whether it tests or changes any of the former.
    pub(super) touches_inner: bool,
    /// By slot, the one that its piece comes from. There are at least [`LANES`].
    from: Vec<u8>,
    /// The slots whose pieces then twist, and by code, how.
    turns: Vec<(u8, [u8; 256])>,
}

impl Step {
    /// It is `None` if the rule wants a value that no piece has. The first `inner` slots vary
    /// within a block.
    pub(super) fn new(numbering: &Numbering, rule: &Shuffle, inner: usize) -> Option<Self> {
        let mut step = Self {
            inner: Tests::default(),
            outer: Tests::default(),
            touches_inner: false,
            from: (0..numbering.len().max(LANES)).map(|it| it as u8).collect(),
            turns: Vec::new(),
        };
        for Part { digits, slots, .. } in &numbering.parts {
            let orbit = &numbering.pieces.orbits[digits.orbit];
            let slot_of = |position| {
                let place = orbit.slots.iter().position(|it| *it == [position]);
                place.map(|it| (slots.start + it) as u8)
            };
            let mut tests = Tests::default();
            for &(position, value) in &rule.constants {
                if let Some(slot) = slot_of(position) {
                    let code = digits.code(orbit, std::iter::once(value));
                    (tests.constants).push([slot, Some(code).filter(|&it| it != NO_CODE)?]);
                }
            }
            let pair = |&(one, other): &_| Some([slot_of(one)?, slot_of(other)?]);
            tests.equal.extend(rule.equal.iter().filter_map(pair));
            // An orbit with one rank has one code, and passes these tests.
            if slots.start >= numbering.len() {
                continue;
            }
            let mut is_touched = !tests.constants.is_empty() || !tests.equal.is_empty();
            for (to, slot) in slots.clone().enumerate() {
                let (from, twist) = source(&orbit.slots, rule, to);
                let turns = orbit.turns(&twist);
                step.from[slot] = (slots.start + from) as u8;
                (step.turns).extend((turns > 0).then(|| (slot as u8, digits.turned(turns))));
                is_touched |= from != to || turns > 0;
            }
            let is_inner = slots.start < inner;
            step.touches_inner |= is_inner && is_touched;
            let all = if is_inner {
                &mut step.inner
            } else {
                &mut step.outer
            };
            all.constants.extend(tests.constants);
            all.equal.extend(tests.equal);
        }
        Some(step)
    }

    /// Writes the successor, whether or not the tests pass.
    #[inline(always)]
    pub(super) fn apply(&self, shuffler: Shuffler, codes: &Codes, next: &mut Codes) {
        shuffler.shuffle(codes, &self.from, next);
        for (slot, turned) in &self.turns {
            let code = &mut next[usize::from(*slot)];
            *code = turned[usize::from(*code)];
        }
    }
}
