//! A rule, compiled for the codes of one numbering.

use super::digits::NO_CODE;
use super::numbering::{Codes, Numbering, Part};
use super::orbits::Shuffle;
use crate::width::Width;

/// The bytes that the processor shuffles at once.
const LANES: usize = 16;

/// What must hold of some slots for a rule to apply.
#[derive(Debug, Default)]
pub(super) struct Tests {
    /// Slots, each with the code that it must hold.
    constants: Vec<(u8, u8)>,
    /// Pairs of slots that must hold equal codes.
    equal: Vec<(u8, u8)>,
}

impl Tests {
    #[inline(always)]
    pub(super) fn pass(&self, codes: &Codes) -> bool {
        let code = |slot: u8| codes[usize::from(slot)];
        self.constants.iter().all(|&(slot, it)| code(slot) == it)
            && self.equal.iter().all(|&(a, b)| code(a) == code(b))
    }
}

/// A rule that works on codes. The slots that vary within a block are the *inner* slots.
#[derive(Debug, Default)]
pub(super) struct Step {
    /// The tests of the inner slots.
    pub(super) inner: Tests,
    /// The tests of the other slots, which all the states of a block pass or fail together.
    pub(super) outer: Tests,
    /// Whether the rule tests or changes an inner slot.
    pub(super) touches_inner: bool,
    /// For each slot, the slot that its piece comes from. There are at least [`LANES`] entries.
    from: Vec<u8>,
    /// The slots whose pieces then twist, each with a table from the old code to the new.
    turns: Vec<(u8, [u8; 256])>,
}

impl Step {
    /// Compiles a rule for a numbering that has so many `inner` slots. It is `None` if the rule wants
    /// a value that no piece has, and so never applies.
    pub(super) fn new(numbering: &Numbering, rule: &Shuffle, inner: usize) -> Option<Self> {
        let mut step = Self {
            from: (0..numbering.len().max(LANES)).map(|it| it as u8).collect(),
            ..Self::default()
        };
        for Part { digits, slots, .. } in &numbering.parts {
            let orbit = &numbering.pieces.orbits[digits.orbit];
            let slot_of = |position| Some((slots.start + orbit.slot_at(position)?) as u8);
            let mut constants = Vec::new();
            for &(position, value) in &rule.constants {
                if let Some(slot) = slot_of(position) {
                    let code = digits.code(orbit, std::iter::once(value));
                    constants.push((slot, (code != NO_CODE).then_some(code)?));
                }
            }
            // An orbit with one rank has one code, so it passes the tests, and nothing changes it.
            if slots.start >= numbering.len() {
                continue;
            }
            let pair = |&(one, other): &_| Some((slot_of(one)?, slot_of(other)?));
            let equal: Vec<_> = rule.equal.iter().filter_map(pair).collect();
            let mut is_touched = !constants.is_empty() || !equal.is_empty();
            for (slot, (from, turns)) in slots.clone().zip(orbit.sources(rule)) {
                step.from[slot] = (slots.start + from) as u8;
                if turns > 0 {
                    step.turns.push((slot as u8, digits.turned(turns)));
                }
                is_touched |= slots.start + from != slot || turns > 0;
            }
            let tests = if slots.start < inner {
                step.touches_inner |= is_touched;
                &mut step.inner
            } else {
                &mut step.outer
            };
            tests.constants.extend(constants);
            tests.equal.extend(equal);
        }
        Some(step)
    }

    /// Writes the successor of `codes` to `next`, whether or not the tests pass.
    #[inline(always)]
    pub(super) fn apply(&self, width: Width, codes: &Codes, next: &mut Codes) {
        shuffle(width, codes, &self.from, next);
        for (slot, turned) in &self.turns {
            let code = &mut next[usize::from(*slot)];
            *code = turned[usize::from(*code)];
        }
    }
}

/// Writes `codes[from[slot]]` to each slot of `next`, in one instruction if the processor has one.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
fn shuffle(width: Width, codes: &Codes, from: &[u8], next: &mut Codes) {
    #[cfg(target_arch = "x86_64")]
    if let (true, Ok(from)) = (width.has_avx2(), <[u8; LANES]>::try_from(from)) {
        use std::arch::x86_64::{__m128i, _mm_shuffle_epi8};
        use std::mem::transmute;
        let codes: [u8; LANES] = codes.as_chunks().0[0];
        // SAFETY: AVX2 implies SSSE3, and any 16 bytes are both a vector and an array.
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
