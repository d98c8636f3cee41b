//! The search from a start to a goal.

use fewest_core::typist::{Key, Keyboard, Screen, Typist};
use fewest_core::{Counters, Limits, Meter, Outcome, Problem, Ranked, Reversible, moves_along};

use super::trail::Trail;
use fewest_space::Width;

/// Unpruned breadth-first search of the typist, which expands a thousand states with a few vector
/// instructions. It holds 3 MB at any depth, and keeps them for the next search.
///
/// Its path and its counters are those of [`parallel_bfs`](crate::parallel_bfs).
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
#[derive(Clone, Debug)]
pub struct BitwiseBfs {
    width: Width,
    trail: Option<Trail>,
}

impl Default for BitwiseBfs {
    fn default() -> Self {
        Self::with_width(Width::widest())
    }
}

impl BitwiseBfs {
    #[doc(hidden)]
    pub fn with_width(width: Width) -> Self {
        Self { width, trail: None }
    }

    /// A shortest path from `start` to a goal.
    pub fn search(&mut self, typist: &Typist, start: Screen, limits: &Limits) -> Outcome<Key> {
        fewest_core::Context::from(limits).run(typist, start, |meter, _| {
            let bytes = Trail::bytes(typist.keyboard());
            meter.check(bytes)?;
            let trail = self.trail(typist.keyboard());
            trail.begin([start]);
            // Counting a layer takes a fifth as long as finding it, so the layers are counted
            // together at the end, unless a limit on expansions must be kept.
            let counts_each = limits.expanded.is_some_and(|most| most <= typist.size());
            let uncounted = |meter: &Meter, trail: &Trail| {
                let (all, before) = (trail.reached(), meter.counters());
                Counters::new(
                    all.expanded - before.expanded,
                    all.generated + 1 - before.generated,
                )
            };
            // Any number can be turned into any other, so no layer is empty.
            loop {
                meter.prove(trail.depth() + 1);
                if let Err(limit) = meter.check(bytes) {
                    meter.add(if counts_each {
                        Counters::default()
                    } else {
                        uncounted(meter, trail)
                    });
                    return Err(limit);
                }
                let goal = typist
                    .goals()
                    .into_iter()
                    .find(|&it| trail.is_next(typist, it));
                if counts_each || goal.is_some() {
                    let work = uncounted(meter, trail);
                    meter.expand_all(work.expanded, || bytes)?;
                    meter.add(Counters::new(0, work.generated));
                }
                if let Some(goal) = goal {
                    let mut way = trail.way_back(typist, goal);
                    way.reverse();
                    return Ok(Some(moves_along(typist, &way)));
                }
                trail.advance();
            }
        })
    }

    /// The path that [`Sweep::path`](crate::Sweep::path) gives, found from the goals.
    #[doc(hidden)]
    pub fn first_path(&mut self, typist: &Typist, start: Screen) -> Vec<Key> {
        if typist.is_goal(start) {
            return Vec::new();
        }
        let trail = self.trail(typist.keyboard());
        trail.begin(typist.goals());
        while !trail.is_next(typist, start) {
            trail.advance();
        }
        moves_along(typist, &trail.way_back(typist, start))
    }

    fn trail(&mut self, keyboard: Keyboard) -> &mut Trail {
        self.trail.take_if(|trail| trail.keyboard() != keyboard);
        let fresh = || Trail::new(keyboard, self.width);
        self.trail.get_or_insert_with(fresh)
    }
}
