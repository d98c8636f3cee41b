//! The search from a start to a goal.

use fewest_core::typist::{Key, Keyboard, Screen, Typist};
use fewest_core::{Counters, Limits, Meter, Outcome, Reversible, moves_along};

use super::trail::Trail;
use super::width::Width;

/// Unpruned breadth-first search of the typist, which expands a thousand states with a few vector
/// instructions. It holds 3 MB at any depth, and keeps them for the next search.
///
/// Its path and its counters are those of [`parallel_bfs`](crate::parallel_bfs).
///
/// ```
/// use fewest_core::Limits;
/// use fewest_core::typist::{Keyboard, Typist};
/// use fewest_naive::BitwiseBfs;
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
        Meter::run(typist, start, limits, |meter| {
            let bytes = Trail::bytes(typist.keyboard());
            meter.check(bytes)?;
            let trail = self.trail(typist.keyboard());
            let (mut layer, mut depth) = (trail.begin([start]), 0);
            // Any number can be turned into any other, so no layer is empty.
            loop {
                if let Some(goal) = typist.goals().into_iter().find(|&it| trail.has_reached(it)) {
                    let mut way = trail.way_back(typist, goal);
                    way.reverse();
                    return Ok(Some(moves_along(typist, &way)));
                }
                depth += 1;
                meter.prove(depth);
                meter.check(bytes)?;
                meter.expand_all(layer.states(), || bytes)?;
                meter.add(Counters::new(0, layer.successors));
                layer = trail.advance();
            }
        })
    }

    /// The path that [`Sweep::path`](crate::Sweep::path) gives, found from the goals.
    #[doc(hidden)]
    pub fn first_path(&mut self, typist: &Typist, start: Screen) -> Vec<Key> {
        let trail = self.trail(typist.keyboard());
        trail.begin(typist.goals());
        while !trail.has_reached(start) {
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
