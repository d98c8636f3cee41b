//! What the checks need of a puzzle: numbered states, their moves, and their true distances.

use fewest_core::Problem;
use fewest_space::{Index, Sweep};

/// A space whose true distances are known: a [`Sweep`], or the explored space of two closures.
pub(crate) trait Space {
    type State: Copy;
    type Move: Copy;

    /// The number of ranks, which is below 2³².
    fn ranks(&self) -> u32;

    fn unrank(&self, rank: u32) -> Self::State;

    /// The cost of a cheapest path to a goal. A dead end has none.
    fn true_distance(&self, rank: u32) -> Option<u64>;

    /// Whether that is the true distance. Otherwise it is the cost of some path, which only an
    /// estimate can be held to.
    fn is_exact(&self, _rank: u32) -> bool {
        true
    }

    fn is_goal(&self, rank: u32) -> bool;

    /// Whether some move may cost nothing, so that optimal paths can run in a cycle.
    fn has_free_moves(&self) -> bool;

    /// The order of counterexamples, the smallest first.
    fn size_of(&self, rank: u32) -> impl Ord;

    /// Visits the moves that change `state`. It may leave out those into a dead end.
    fn for_each_edge(&self, state: Self::State, visit: impl FnMut(Edge<Self::State, Self::Move>));

    /// The next of those moves that begins an optimal path, from a state at this `distance`. It
    /// skips the first `tried` moves, and adds those that it tries.
    fn next_optimal_edge(
        &self,
        state: Self::State,
        distance: u64,
        tried: &mut u32,
    ) -> Option<Edge<Self::State, Self::Move>>;

    /// The rank and the distance of every state that can reach a goal.
    fn solvable(&self) -> impl Iterator<Item = (u32, u64)> {
        (0..self.ranks()).filter_map(|rank| Some((rank, self.true_distance(rank)?)))
    }
}

/// A move, and where it leads.
#[derive(Clone, Copy)]
pub(crate) struct Edge<S, M> {
    pub(crate) mv: M,
    pub(crate) next: S,
    /// The rank of `next`.
    pub(crate) rank: u32,
    pub(crate) cost: u64,
}

impl<P: Problem, I: Index<P>> Space for Sweep<P, I> {
    type State = P::State;
    type Move = P::Move;

    fn ranks(&self) -> u32 {
        self.distances().size() as u32
    }

    #[inline(always)]
    fn is_exact(&self, rank: u32) -> bool {
        self.distances().is_exact(rank.into())
    }

    #[inline(always)]
    fn unrank(&self, rank: u32) -> P::State {
        self.state(rank.into())
    }

    #[inline(always)]
    fn true_distance(&self, rank: u32) -> Option<u64> {
        self.distances().get(rank.into()).map(u64::from)
    }

    #[inline(always)]
    fn is_goal(&self, rank: u32) -> bool {
        self.distances().moves(rank.into()) == Some(0)
    }

    #[inline(always)]
    fn has_free_moves(&self) -> bool {
        self.problem().has_costs()
    }

    #[inline(always)]
    fn size_of(&self, rank: u32) -> impl Ord {
        let is_start = self.problem().is_start(self.unrank(rank));
        (
            !self.distances().is_exact(rank.into()),
            !is_start,
            self.true_distance(rank),
            self.distances().moves(rank.into()),
            rank,
        )
    }

    #[inline(always)]
    fn for_each_edge(&self, state: P::State, mut visit: impl FnMut(Edge<Self::State, Self::Move>)) {
        self.problem().for_each_step(
            state,
            #[inline(always)]
            |mv, next, cost| {
                if let Some(rank) = self.rank(next) {
                    visit(Edge {
                        mv,
                        next,
                        rank: rank as u32,
                        cost: cost.into(),
                    });
                }
            },
        );
    }

    #[inline(always)]
    fn next_optimal_edge(
        &self,
        state: P::State,
        distance: u64,
        tried: &mut u32,
    ) -> Option<Edge<Self::State, Self::Move>> {
        let (mut seen, mut found) = (0, None);
        self.problem().for_each_step(
            state,
            #[inline(always)]
            |mv, next, cost| {
                if found.is_none() {
                    seen += 1;
                    let is_optimal = |rank| {
                        self.distances()
                            .get(rank)
                            .map(|rest| u64::from(rest) + u64::from(cost))
                            == Some(distance)
                    };
                    if seen > *tried
                        && let Some(rank) = self.rank(next).filter(|&it| is_optimal(it))
                    {
                        found = Some(Edge {
                            mv,
                            next,
                            rank: rank as u32,
                            cost: cost.into(),
                        });
                    }
                }
            },
        );
        *tried = seen;
        found
    }
}
