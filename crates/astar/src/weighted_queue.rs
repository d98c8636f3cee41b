//! The open list of weighted A* and of greedy search: the least priority first, then the least
//! estimate, then the least `g`, then the newest.
//!
//! Priorities are in thousandths and lie far apart, so the stacks are in an ordered map.

use std::collections::BTreeMap;

use fewest_core::Factor;

use crate::closed_list::Revisit;
use crate::open_list::{Entry, OpenList};

/// An emptied stack is used again if it has room for at most so many entries.
const MAX_SPARE_CAPACITY: usize = 64;

#[derive(Clone)]
pub(crate) struct WeightedQueue<L, E> {
    /// What the priority counts for each unit of `g` and of `h`, in thousandths.
    g_weight: u64,
    h_weight: u64,
    has_costs: bool,
    stacks: BTreeMap<Key, Vec<Entry<L, E>>>,
    /// Small stacks that were emptied. Most keys last for only a few expansions.
    spare: Vec<Vec<Entry<L, E>>>,
    len: usize,
    /// The key of the entry that left last.
    last: Key,
    /// The highest priority of any entry that has left.
    highest: u64,
    /// The least `g + h` of any entry that was passed over.
    passed_over: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    priority: u64,
    h: u32,
    g: u32,
}

impl Key {
    fn f(self) -> u32 {
        self.g.saturating_add(self.h)
    }
}

impl<L: Copy, E: Copy + Into<u32>> WeightedQueue<L, E> {
    /// A queue by `g + factor × h`, or by `h` alone if there is no factor.
    pub(crate) fn new(factor: Option<Factor>, has_costs: bool) -> Self {
        Self {
            g_weight: factor.map_or(0, |_| Factor::ONE.thousandths()),
            h_weight: factor.unwrap_or(Factor::ONE).thousandths(),
            has_costs,
            stacks: BTreeMap::new(),
            spare: Vec::new(),
            len: 0,
            last: Key::default(),
            highest: 0,
            passed_over: u32::MAX,
        }
    }

    fn insert(&mut self, entry: Entry<L, E>, g: u32) {
        let h = entry.h();
        let priority = self.priority(g, h);
        let spare = || self.spare.pop().unwrap_or_default();
        let key = Key { priority, h, g };
        self.stacks.entry(key).or_insert_with(spare).push(entry);
        self.len += 1;
    }

    /// The better of the two lower bounds that `weighted.rs` explains. The second takes a look at
    /// every stack, so a search asks for this only when it ends.
    pub(crate) fn best_lower_bound(&self) -> u32 {
        let mut least_f = self.passed_over.min(self.last.f());
        for key in self.stacks.keys() {
            least_f = least_f.min(key.f());
        }
        least_f.max(self.lower_bound(self.last.g, self.last.h))
    }
}

impl<L: Copy, E: Copy + Into<u32>> OpenList<L, E> for WeightedQueue<L, E> {
    /// Each search makes a new queue, so there is nothing to empty.
    fn begin(&mut self, start: Entry<L, E>) {
        self.insert(start, 0);
    }

    #[inline(always)]
    fn push(&mut self, entry: Entry<L, E>, g: u32, cost: u32, _: bool) {
        let cost = if self.has_costs { cost } else { 1 };
        self.insert(entry, g.saturating_add(cost));
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<(Entry<L, E>, u32)> {
        let mut stack = self.stacks.first_entry()?;
        let entry = stack.get_mut().pop()?;
        self.last = *stack.key();
        self.highest = self.highest.max(self.last.priority);
        self.len -= 1;
        if stack.get().is_empty() {
            let stack = stack.remove();
            if stack.capacity() <= MAX_SPARE_CAPACITY {
                self.spare.push(stack);
            }
        }
        Some((entry, self.last.g))
    }

    /// No priority that leaves is above W times the optimum, as `weighted.rs` explains.
    fn lower_bound(&self, _: u32, _: u32) -> u32 {
        let bound = self.highest.div_ceil(self.h_weight);
        bound.try_into().unwrap_or(u32::MAX)
    }

    #[inline(always)]
    fn priority(&self, g: u32, h: u32) -> u64 {
        self.g_weight * u64::from(g) + self.h_weight * u64::from(h)
    }

    /// Greedy search promises nothing, so it need never expand a state again.
    fn revisit(&self, is_consistent: bool) -> Revisit {
        if is_consistent || self.g_weight == 0 {
            Revisit::PassOver
        } else {
            Revisit::Reopen
        }
    }

    fn pass_over(&mut self) {
        self.passed_over = self.passed_over.min(self.last.f());
    }

    fn len(&self) -> usize {
        self.len
    }

    /// A stack has room for at least four entries, and may have as much room again as it holds.
    fn bytes(&self) -> u64 {
        let stack = size_of::<(Key, Vec<Entry<L, E>>, Entry<L, E>)>();
        2 * (self.len * size_of::<Entry<L, E>>() + self.stacks.len() * stack) as u64
    }
}
