//! Seeded choices that are the same on every machine and in every release.

use fewest_core::Problem;
use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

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

    /// `count` of the `items`, or all if there are fewer, in random order.
    pub fn sample<T>(&mut self, mut items: Vec<T>, count: usize) -> Vec<T> {
        let len = items.len();
        for index in 0..count.min(len) {
            items.swap(index, index + self.below((len - index) as u64) as usize);
        }
        items.truncate(count);
        items
    }

    /// The end of a walk of at most `length` moves that never returns to a state.
    pub fn walk<P: Problem>(&mut self, problem: &P, from: P::State, length: usize) -> P::State {
        let mut way = vec![from];
        for _ in 0..length {
            let mut fresh = Vec::new();
            problem.for_each_move(way[way.len() - 1], |_, next| {
                fresh.extend((!way.contains(&next)).then_some(next));
            });
            way.extend(self.sample(fresh, 1));
        }
        way[way.len() - 1]
    }
}
