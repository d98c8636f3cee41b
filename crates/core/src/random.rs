//! Seeded choices that are the same on every machine and in every release.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

use crate::Problem;

/// A stream of choices. PCG's output is fixed, and so is all that is made of it here.
#[derive(Clone, Debug)]
pub struct Random(Pcg64);

impl Random {
    /// The stream for one seed and one `purpose`, so that no use disturbs another's choices.
    pub fn new(seed: u64, purpose: &str) -> Self {
        let mix = |stream: u128, byte| stream.wrapping_mul(257).wrapping_add(u128::from(byte));
        Self(Pcg64::new(seed.into(), purpose.bytes().fold(0, mix)))
    }

    /// A number below `end`.
    pub fn below(&mut self, end: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(end)) >> 64) as u64
    }

    /// One of the `items`, if there are any.
    pub fn choose<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u64) as usize).copied()
    }

    /// Each number below `end` once, in a scattered order, without holding them. An odd multiple
    /// and an XOR with a shift each permute the numbers of so many bits; the excess is skipped.
    pub fn shuffled(&mut self, end: u64) -> impl Iterator<Item = u64> + Clone + use<> {
        let keys = [(); 3].map(|()| self.0.next_u64());
        let all = end.next_power_of_two();
        let round = move |number: u64, key: u64| {
            let number = number.wrapping_mul(key | 1).wrapping_add(key >> 32) & (all - 1);
            number ^ number >> (all.ilog2() / 2 + 1)
        };
        (0..all)
            .map(move |number| keys.into_iter().fold(number, round))
            .filter(move |&it| it < end)
    }

    /// The end of a walk of at most `length` moves that never returns to a state.
    pub fn walk<P: Problem>(&mut self, problem: &P, from: P::State, length: usize) -> P::State {
        let mut way = vec![from];
        for _ in 0..length {
            let mut fresh = Vec::new();
            problem.for_each_move(way[way.len() - 1], |_, next| {
                fresh.extend((!way.contains(&next)).then_some(next));
            });
            way.extend(self.choose(&fresh));
        }
        way[way.len() - 1]
    }
}
