//! The fewest moves from each rank, in a byte each for as long as they fit.

use fewest_core::{Error, Limits, Ranked};

use super::{Sweep, SweepError, UNREACHED};
use crate::pieces::{Blocks, Watcher, ones, sweep};

/// Each entry is one more than the distance, or 0 for none.
#[derive(Clone, Debug)]
pub struct Distances(Entries);

#[derive(Clone, Debug)]
enum Entries {
    Narrow(Vec<u8>),
    Wide(Vec<u16>),
}

impl Distances {
    pub(super) fn none(ranks: u64) -> Self {
        Self(Entries::Narrow(vec![0; ranks as usize]))
    }

    /// Sweeps `blocks`, and keeps each distance at the `place` of its rank. It also gives how many
    /// states are at each.
    ///
    /// # Errors
    ///
    /// Those of [`sweep`], or if a state is too far from the goals.
    pub fn of(
        blocks: &Blocks,
        limits: &Limits,
        progress: Option<&(dyn Fn(u64) + Send + Sync)>,
        place: impl Fn(u64) -> u64,
    ) -> Result<(Self, Vec<u64>), Error> {
        let mut distances = Self::none(blocks.numbering().size());
        let mut record = |depth: u32, first, bits| {
            for bit in ones(bits) {
                distances.set(
                    place(first + bit as u64),
                    depth.min(u32::from(UNREACHED) - 1) as u16,
                );
            }
        };
        let record = Some(&mut record as _);
        let states_per_depth =
            sweep(blocks, limits, Watcher { progress, record })?.states_per_depth;
        if states_per_depth.len() >= UNREACHED.into() {
            return Err(SweepError::TOO_LARGE.into());
        }
        Ok((distances, states_per_depth))
    }

    /// The distance of a rank, if it has one.
    #[inline(always)]
    pub fn get(&self, rank: u64) -> Option<u32> {
        let entry = match &self.0 {
            Entries::Narrow(entries) => u32::from(entries[rank as usize]),
            Entries::Wide(entries) => u32::from(entries[rank as usize]),
        };
        entry.checked_sub(1)
    }

    /// The distance is below [`UNREACHED`].
    #[inline(always)]
    pub(super) fn set(&mut self, rank: u64, distance: u16) {
        match (&mut self.0, u8::try_from(distance + 1)) {
            (Entries::Narrow(entries), Ok(entry)) => entries[rank as usize] = entry,
            _ => self.wide()[rank as usize] = distance + 1,
        }
    }

    #[inline(never)]
    fn wide(&mut self) -> &mut [u16] {
        if let Entries::Narrow(entries) = &self.0 {
            self.0 = Entries::Wide(entries.iter().map(|&it| it.into()).collect());
        }
        match &mut self.0 {
            Entries::Wide(entries) => entries,
            Entries::Narrow(_) => unreachable!("they have just been widened"),
        }
    }

    /// Leaves out the ranks that have no distance, so that the others move down.
    pub fn close_up(&mut self) {
        match &mut self.0 {
            Entries::Narrow(entries) => entries.retain(|&it| it != 0),
            Entries::Wide(entries) => entries.retain(|&it| it != 0),
        }
    }
}

impl<P: Ranked> Sweep<P> {
    /// The sweep of a puzzle without costs, all of whose ranks have these distances. If it
    /// `is_directed`, a move may lead to a state that has no rank.
    #[doc(hidden)]
    pub fn of_distances(
        problem: P,
        (distances, states_per_depth): (Distances, Vec<u64>),
        is_directed: bool,
    ) -> Self {
        Self {
            problem,
            distances,
            costs: None,
            near: None,
            states_per_depth,
            is_directed,
            lacks_dead_ends: !P::HAS_RANKS,
            broken_contract: None.into(),
        }
    }
}
