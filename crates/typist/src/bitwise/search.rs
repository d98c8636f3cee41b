//! The search from a start to a goal.

use fewest_core::typist::{Key, Screen, Typist};
use fewest_core::{Context, Counters, Limits, Outcome, Ranked, Reversible, moves_along};
use fewest_space::Width;

use super::row::Block;
use super::trail::Trail;

/// Unpruned breadth-first search of the typist, which expands a thousand states with a few vector
/// instructions. It holds 3 MB at any depth, and keeps them for the next search.
///
/// Its path and its counters are those of [`parallel_bfs`](fewest_naive::parallel_bfs).
///
/// ```
/// use fewest_core::Limits;
/// use fewest_core::typist::{Keyboard, Typist};
/// use fewest_typist::BitwiseBfs;
///
/// let (typist, start) = Typist::parse(Keyboard::STANDARD, "000000", "999999")?;
/// let outcome = BitwiseBfs::default().search(&typist, start, &Limits::NONE);
/// assert_eq!(outcome.moves(), Some(59));
/// # Ok::<(), fewest_core::typist::Error>(())
/// ```
#[derive(Default)]
pub struct BitwiseBfs {
    width: Option<Width>,
    trail: Option<Trail>,
}

impl BitwiseBfs {
    /// A search that uses these vectors, where the default uses the widest.
    pub fn with_width(width: Width) -> Self {
        let width = Some(width);
        Self { width, trail: None }
    }

    /// A shortest path from `start` to a goal.
    pub fn search(&mut self, typist: &Typist, start: Screen, limits: &Limits) -> Outcome<Key> {
        let keyboard = typist.keyboard();
        let blocks = keyboard.places() * usize::from(keyboard.base()).pow(2);
        let bytes = (3 * blocks * size_of::<Block>()) as u64;
        // Counting a layer takes a fifth as long as finding it, so the layers are counted together
        // at the end, unless a limit on expansions must be kept.
        let counts_each = limits.expanded.is_some_and(|most| most <= typist.size());
        Context::from(limits).run(typist, start, |meter, _| {
            meter.check(bytes)?;
            let is_stale = |trail: &mut Trail| trail.layers.layout.keyboard != keyboard;
            self.trail.take_if(is_stale);
            let fresh = || Trail::new(keyboard, self.width.unwrap_or_else(Width::widest));
            let trail = self.trail.get_or_insert_with(fresh);
            trail.begin([start]);
            // Any number can be turned into any other, so no layer is empty.
            loop {
                meter.prove(trail.depth + 1);
                let counted = meter.counters();
                let uncounted = || trail.layers.work_beyond(counted);
                if let Err(limit) = meter.check(bytes) {
                    if !counts_each {
                        meter.add(uncounted());
                    }
                    return Err(limit);
                }
                let mut goals = typist.goals().into_iter();
                let way = goals.find_map(|goal| trail.way_back(typist, goal));
                if counts_each || way.is_some() {
                    let work = uncounted();
                    meter.expand_all(work.expanded, || bytes)?;
                    meter.add(Counters::new(0, work.generated));
                }
                if let Some(mut way) = way {
                    way.reverse();
                    return Ok(Some(moves_along(typist, &way)));
                }
                trail.advance();
            }
        })
    }
}
