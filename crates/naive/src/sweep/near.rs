//! The sweep of a part of a space that is too large to sweep whole.
//!
//! An optimal path only ever comes nearer to a goal. So the states within some distance of one hold
//! all their own optimal paths, and a check can take every other state for a dead end. A few of those
//! others may come along, each with the cost of some path, which is no less than its distance.

use std::fmt::Debug;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use fewest_core::{Enumerable, Limits, Problem, Ranked};

use super::costs::checked_steps;
use super::{Ball, Dijkstra, Lists, Sweep, SweepError, UNREACHED};

/// How much of a space a check has seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// All.
    Whole,
    /// The states within this distance of a goal.
    Near(u32),
    /// Of so many states that a start leads to, those whose distances they prove, up to this one.
    Explored(u64, u32),
    /// The paths from one start.
    OneStart,
}

impl Extent {
    /// The distance up to which it goes, if it ends at one.
    pub fn depth(self) -> Option<u32> {
        match self {
            Self::Near(depth) | Self::Explored(_, depth) => Some(depth),
            Self::Whole | Self::OneStart => None,
        }
    }
}

/// A part of a space.
pub struct Region<S> {
    /// States that hold all their own optimal paths, nearest first. Its layers may be left out.
    pub ball: Ball<S>,
    /// Other states, which lead by way of one another to those.
    pub beyond: Vec<S>,
    /// What that comes to.
    pub extent: Extent,
}

/// The ranks of a sweep that has its own, in place of its problem's.
#[derive(Debug)]
pub(super) struct Near<P> {
    index: Box<dyn Index<P>>,
    size: u64,
    /// The ranks from this one on have only a bound on their distance.
    exact: u64,
    extent: Extent,
}

pub(super) type Shared<P> = Arc<AssertUnwindSafe<Near<P>>>;

trait Index<P: Problem>: Debug + Send + Sync {
    fn rank(&self, state: P::State) -> Option<u32>;
    fn state(&self, rank: u64) -> P::State;
}

impl<P: Problem> Index<P> for Ball<P::State> {
    fn rank(&self, state: P::State) -> Option<u32> {
        self.rank(state)
    }

    fn state(&self, rank: u64) -> P::State {
        self.states[rank as usize]
    }
}

impl<P: Ranked> Sweep<P> {
    /// The number of its ranks.
    #[doc(hidden)]
    pub fn size(&self) -> u64 {
        self.near
            .as_ref()
            .map_or_else(|| self.problem.size(), |near| near.size)
    }

    /// The rank of a state that is not [ruled out](Problem::is_unsolvable), if it has one.
    #[doc(hidden)]
    #[inline(always)]
    pub fn rank_of(&self, state: P::State) -> Option<u64> {
        match &self.near {
            Some(near) => near.index.rank(state).map(u64::from),
            None => Some(self.problem.rank(state)),
        }
    }

    /// Whether the distance at a rank is the true one, and not just a bound on it.
    #[doc(hidden)]
    #[inline(always)]
    pub fn is_exact(&self, rank: u64) -> bool {
        self.near.as_ref().is_none_or(|near| rank < near.exact)
    }

    /// How much of the space it has.
    #[doc(hidden)]
    pub fn extent(&self) -> Extent {
        self.near.as_ref().map_or(Extent::Whole, |near| near.extent)
    }
}

impl<P: Enumerable> Sweep<P> {
    /// The state with one of its ranks.
    #[doc(hidden)]
    #[inline(always)]
    pub fn state_at(&self, rank: u64) -> P::State {
        match &self.near {
            Some(near) => near.index.state(rank),
            None => self.problem.unrank(rank),
        }
    }

    /// The sweep of a region.
    ///
    /// # Errors
    ///
    /// If a limit stops it, or a distance or a cost is too large.
    #[doc(hidden)]
    pub fn of_region(
        problem: P,
        region: Region<P::State>,
        limits: &Limits,
    ) -> Result<Self, SweepError>
    where
        P::State: 'static,
    {
        let Region {
            mut ball,
            beyond,
            extent,
        } = region;
        let exact = ball.states.len() as u64;
        for state in beyond {
            ball.insert(state);
        }
        let mut sweep = Self::empty(problem, ball.states.len() as u64, true);
        let known = sweep.fill_layers(&ball.states_per_depth)?;
        let (size, index) = (ball.states.len() as u64, Box::new(ball));
        sweep.near = Some(Arc::new(AssertUnwindSafe(Near {
            index,
            size,
            exact,
            extent,
        })));
        sweep.fill_from(known as u32)?;
        sweep.finish()?.priced_by_listing(limits)
    }

    /// Finds the fewest moves, within the region, of the ranks from `first` on.
    fn fill_from(&mut self, first: u32) -> Result<(), SweepError> {
        let (mut search, mut edges, len) =
            (Dijkstra::default(), Vec::new(), self.size() as u32 - first);
        for number in 0..len {
            let state = self.state_at((first + number).into());
            if self.problem.is_goal(state) {
                search.offer(number, (0, 0), || 0);
            }
            checked_steps(&self.problem, state, |next, _| match self.rank_of(next) {
                Some(rank) if rank >= first.into() => edges.push((rank as u32 - first, number)),
                Some(rank) => {
                    let moves = self.moves_at(rank).map_or(u64::MAX, |it| u64::from(it) + 1);
                    search.offer(number, (moves, 0), || 0);
                }
                None => {}
            })?;
        }
        let predecessors = Lists::group(len as usize, edges.iter().copied());
        while let Some((number, (moves, _))) = search.take().filter(|it| it.1.0 < UNREACHED.into())
        {
            self.distances.set((first + number).into(), moves as u16);
            for &before in predecessors.get(number) {
                search.offer(before, (moves + 1, 0), || 0);
            }
        }
        Ok(())
    }
}
