//! One plain loop, compiled again for each width of vector that a processor may have.

use std::fmt;

/// A width of vector that this processor has. It displays as the name of its instructions.
#[derive(Clone, Copy, Debug)]
pub struct Width(Instructions);

#[derive(Clone, Copy, Debug)]
enum Instructions {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    Plain,
}

impl Width {
    /// The widths that this processor has, from the widest to `plain`, which is always there.
    pub fn available() -> Vec<Self> {
        let widths = [
            #[cfg(target_arch = "x86_64")]
            x86::has_avx512().then_some(Instructions::Avx512),
            #[cfg(target_arch = "x86_64")]
            x86::has_avx2().then_some(Instructions::Avx2),
            Some(Instructions::Plain),
        ];
        widths.into_iter().flatten().map(Self).collect()
    }

    /// The widest vectors that this processor has.
    pub fn widest() -> Self {
        Self::available()[0]
    }

    /// Whether the processor is known to have AVX2, and so the older SSSE3 too.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub(crate) fn has_avx2(self) -> bool {
        !matches!(self.0, Instructions::Plain)
    }

    /// Calls `work`. Only the code that is inlined into it gets the wider vectors.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `available`, the one maker of widths, has found these instructions.
            Instructions::Avx512 => unsafe { x86::avx512(work) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `available`, the one maker of widths, has found these instructions.
            Instructions::Avx2 => unsafe { x86::avx2(work) },
            Instructions::Plain => work(),
        }
    }
}

impl fmt::Display for Width {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:?}", self.0).to_lowercase())
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    pub(super) fn has_avx512() -> bool {
        has_avx2() && is_x86_feature_detected!("avx512vl") && is_x86_feature_detected!("avx512bw")
    }

    #[target_feature(enable = "avx512vl,avx512bw,popcnt,bmi1,bmi2")]
    pub(super) fn avx512<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    pub(super) fn has_avx2() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
    }

    #[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
    pub(super) fn avx2<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}
