//! The scan of all skeletons: a plain loop, and its vector twins.
//!
//! The skeletons are stored by column. For one place, the cost of every choice of digit fits in
//! sixteen bytes, so one byte shuffle prices that place in a whole vector of skeletons.

#[cfg(target_arch = "aarch64")]
use std::arch::is_aarch64_feature_detected;
use std::fmt;

pub(super) const LANES: usize = 64;
/// This is added to a digit's origin if the skeleton never has it under the cursor.
pub(super) const UNTOUCHED: u8 = 8;
/// Sums saturate, so a total that includes this stays at it.
pub(super) const IMPOSSIBLE: u8 = u8::MAX;

/// By place and then by choice, the edits that it takes to match the target there.
pub(super) type Costs = [[u8; 16]; 6];

/// Sixty-four skeletons.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Block {
    /// How many keys each skeleton has. A lane with no skeleton has [`IMPOSSIBLE`].
    pub(super) keys: [u8; LANES],
    /// By place, the origin of the digit that ends there, plus [`UNTOUCHED`] if that applies.
    pub(super) choices: [[u8; LANES]; 6],
}

type Kernel = unsafe fn(&[Block], &Costs, &mut [[u8; LANES]]) -> u8;

/// A set of instructions that this processor can scan with. It displays as its name.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    name: &'static str,
    kernel: Kernel,
}

impl Level {
    /// The levels that this processor has, from the widest to `plain`, which is always there.
    pub fn available() -> Vec<Self> {
        let levels: &[(bool, &str, Kernel)] = &[
            #[cfg(target_arch = "x86_64")]
            (is_x86_feature_detected!("avx512bw"), "avx512", x86::avx512),
            #[cfg(target_arch = "x86_64")]
            (is_x86_feature_detected!("avx2"), "avx2", x86::avx2),
            #[cfg(target_arch = "x86_64")]
            (is_x86_feature_detected!("ssse3"), "ssse3", x86::ssse3),
            #[cfg(target_arch = "aarch64")]
            (is_aarch64_feature_detected!("neon"), "neon", arm::neon),
            (true, "plain", plain),
        ];
        let level =
            |&(present, name, kernel): &(bool, _, _)| present.then_some(Self { name, kernel });
        levels.iter().filter_map(level).collect()
    }

    /// Writes each skeleton's total into `totals`, and gives the least.
    #[inline]
    #[allow(unsafe_code)]
    pub(super) fn scan(self, blocks: &[Block], costs: &Costs, totals: &mut [[u8; LANES]]) -> u8 {
        // SAFETY: a kernel needs only its instructions, and `available`, the one maker of levels,
        // has found them on this processor.
        unsafe { (self.kernel)(blocks, costs, totals) }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

fn plain(blocks: &[Block], costs: &Costs, totals: &mut [[u8; LANES]]) -> u8 {
    let mut least = IMPOSSIBLE;
    for (block, totals) in blocks.iter().zip(totals) {
        for (lane, total) in totals.iter_mut().enumerate() {
            let edits = |place: usize| costs[place][usize::from(block.choices[place][lane] % 16)];
            let sum = (0..6).map(|place| u32::from(edits(place))).sum::<u32>();
            *total = (sum + u32::from(block.keys[lane])).min(IMPOSSIBLE.into()) as u8;
            least = least.min(*total);
        }
    }
    least
}

/// Defines the twin of [`plain`] for one type of vector, given its byte shuffle, saturating sum and minimum.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! kernel {
    ($name:ident, $feature:literal, $vector:ident, $shuffle:ident, $add:ident, $min:ident) => {
        #[target_feature(enable = $feature)]
        #[allow(unsafe_code)]
        pub(super) fn $name(blocks: &[Block], costs: &Costs, totals: &mut [[u8; LANES]]) -> u8 {
            const WIDTH: usize = size_of::<$vector>();
            // SAFETY: a vector is plain bytes, and the sizes are equal.
            let load = |bytes| unsafe { std::mem::transmute::<[u8; WIDTH], $vector>(bytes) };
            // SAFETY: any bytes are a valid array, and the sizes are equal.
            let store = |vector| unsafe { std::mem::transmute::<$vector, [u8; WIDTH]>(vector) };

            let mut least = load([IMPOSSIBLE; WIDTH]);
            let mut tables = [least; 6];
            for (table, costs) in tables.iter_mut().zip(costs) {
                let mut repeated = [0; WIDTH];
                repeated.as_chunks_mut().0.fill(*costs);
                *table = load(repeated);
            }
            for (block, totals) in blocks.iter().zip(totals) {
                for (part, totals) in totals.as_chunks_mut().0.iter_mut().enumerate() {
                    let mut total = load(block.keys.as_chunks().0[part]);
                    for (table, choices) in tables.iter().zip(&block.choices) {
                        total = $add(total, $shuffle(*table, load(choices.as_chunks().0[part])));
                    }
                    *totals = store(total);
                    least = $min(least, total);
                }
            }
            store(least).into_iter().fold(IMPOSSIBLE, u8::min)
        }
    };
}

#[cfg(target_arch = "x86_64")]
#[allow(clippy::wildcard_imports)]
mod x86 {
    use std::arch::x86_64::*;

    use super::{Block, Costs, IMPOSSIBLE, LANES};

    kernel!(
        avx512,
        "avx512bw",
        __m512i,
        _mm512_shuffle_epi8,
        _mm512_adds_epu8,
        _mm512_min_epu8
    );
    kernel!(
        avx2,
        "avx2",
        __m256i,
        _mm256_shuffle_epi8,
        _mm256_adds_epu8,
        _mm256_min_epu8
    );
    kernel!(
        ssse3,
        "ssse3",
        __m128i,
        _mm_shuffle_epi8,
        _mm_adds_epu8,
        _mm_min_epu8
    );
}

#[cfg(target_arch = "aarch64")]
mod arm {
    use std::arch::aarch64::{uint8x16_t, vminq_u8, vqaddq_u8, vqtbl1q_u8};

    use super::{Block, Costs, IMPOSSIBLE, LANES};

    kernel!(neon, "neon", uint8x16_t, vqtbl1q_u8, vqaddq_u8, vminq_u8);
}
