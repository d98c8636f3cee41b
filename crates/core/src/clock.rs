//! The time, on WebAssembly with no system. There `std`'s `Instant::now` panics, so this type takes
//! its place, and reads a clock that the host lends.

use std::sync::OnceLock;
use std::time::Duration;

static CLOCK: OnceLock<fn() -> Duration> = OnceLock::new();

/// The part of `std::time::Instant` that these crates use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instant(Duration);

impl Instant {
    /// Lends a clock that never goes back. Until then time stands still, and no time limit is met.
    pub fn follow(clock: fn() -> Duration) {
        CLOCK.get_or_init(|| clock);
    }

    /// The clock's reading.
    pub fn now() -> Self {
        Self(CLOCK.get().map_or(Duration::ZERO, |clock| clock()))
    }

    /// The time since this instant.
    pub fn elapsed(&self) -> Duration {
        Self::now().0.saturating_sub(self.0)
    }

    /// The instant that is so much later, if there is one.
    pub fn checked_add(&self, time: Duration) -> Option<Self> {
        self.0.checked_add(time).map(Self)
    }
}
