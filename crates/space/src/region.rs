//! The sweep of a part of a space that is too large to sweep whole.
//!
//! An optimal path only ever comes nearer to a goal. So the states within some distance of a goal
//! hold all their own optimal paths, and a check can take every other state for a dead end. A few
//! states from further out may come along. Each of those has the cost of some path, which is no less
//! than its true distance, so an estimate above that cost is certainly wrong.

use std::ops::ControlFlow::{Break, Continue};

use fewest_core::units::{bytes, count};
use fewest_core::{Backwards, Error, ErrorKind, Limit, Limits, Meter, Problem, Puzzle, Random};

use crate::ball::Ball;
use crate::dijkstra::Dijkstra;
use crate::distances::{Distances, Extent, MAX_DEPTH};
use crate::error::checked_steps;
use crate::lists::Lists;
use crate::sweep::{IndexedSweep, Sweep};

/// Besides the state, whose array may double: its rank, its distance, and what a check notes of it.
const BYTES_PER_STATE: u64 = 20;
/// So many goals are taken even if they leave no room for a move.
const MAX_GOALS: u64 = 1 << 20;
const MAX_WALKED: u64 = 200_000;
/// A walk chooses among the first so many predecessors.
const MAX_CHOICES: usize = 256;
/// How many ends of walks a region keeps.
const SEARCHES: usize = 32;

/// A part of a space.
pub struct Region<S> {
    /// States that hold all their own optimal paths, nearest first. Its layers may be left out.
    ball: Ball<S>,
    /// States from further out, which lead by way of one another to the ball.
    pub beyond: Vec<S>,
    /// The ends of some random walks away from the ball. A walk is a long way round, so a search
    /// from its end finds a better path, whose states can be added to `beyond`.
    pub walk_ends: Vec<S>,
    /// How much of the space the ball covers.
    pub extent: Extent,
}

impl<S: Copy + Eq + std::hash::Hash> Region<S> {
    fn new(ball: Ball<S>, extent: Extent) -> Self {
        Self {
            ball,
            beyond: Vec::new(),
            walk_ends: Vec::new(),
            extent,
        }
    }

    /// Finds the distances within the region.
    ///
    /// # Errors
    ///
    /// If a limit stops that, or a distance or a cost is too large.
    pub fn sweep<P: Problem<State = S>>(
        self,
        problem: P,
        limits: &Limits,
    ) -> Result<IndexedSweep<P>, Error>
    where
        S: Send + Sync + 'static,
    {
        let mut ball = self.ball;
        let exact = ball.states.len() as u64;
        for state in self.beyond {
            ball.insert(state);
        }
        let size = ball.states.len() as u32;
        let mut distances = Distances::of_layers(size.into(), &ball.states_per_depth)?;
        (distances.exact, distances.extent) = (exact, self.extent);
        // The ranks from `first` on are in no layer. A search that numbers them from 0 finds their moves.
        let first = ball.states_per_depth.iter().sum::<u64>() as u32;
        let (mut search, mut edges) = (Dijkstra::default(), Vec::new());
        for (number, &state) in (0..).zip(&ball.states[first as usize..]) {
            if problem.is_goal(state) {
                search.offer(number, (0, 0), || 0);
            }
            checked_steps(&problem, state, |next, _| match ball.rank(next) {
                Some(rank) if rank >= first => edges.push((rank - first, number)),
                Some(rank) => {
                    let moves = distances
                        .moves(rank.into())
                        .map_or(u64::MAX, |it| u64::from(it) + 1);
                    search.offer(number, (moves, 0), || 0);
                }
                None => {}
            })?;
        }
        let predecessors = Lists::group((size - first) as usize, edges.iter().copied());
        while let Some((number, (moves, _))) = search.take()
            && moves < MAX_DEPTH.into()
        {
            distances.set((first + number).into(), moves as u32);
            for &before in predecessors.get(number) {
                search.offer(before, (moves + 1, 0), || 0);
            }
        }
        Sweep::indexed(problem, ball, distances).finish_listing(limits)
    }
}

/// How far a check is to go.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// The distance from a goal. By default, the greatest that `states` pay for.
    pub depth: Option<u32>,
    /// How many states, if they are as small, and have as few moves, as those of the 15-puzzle.
    pub states: u64,
    /// Whether a user's code runs on each, which takes far longer than finding it.
    pub is_users_code: bool,
    /// The seed of the walks beyond that distance, if there are to be any.
    pub walks: Option<u64>,
    /// What the user has allowed.
    pub limits: Limits,
}

/// Why a ball has stopped growing.
enum End {
    Deep,
    Full,
    Stopped(Limit),
}

impl Reach {
    /// The region of a puzzle that can be searched from its goals.
    ///
    /// # Errors
    ///
    /// If the goals, or the states within the depth that was given, do not fit, or a limit stops it.
    pub fn backwards<P: Puzzle>(
        &self,
        problem: &P,
        moves: &impl Backwards<P::State>,
    ) -> Result<Region<P::State>, Error> {
        let memory = self.limits.memory.unwrap_or(Limits::DEFAULT_MEMORY);
        let for_costs = if problem.has_costs() { 100 } else { 0 };
        let fitting = (memory / (2 * size_of::<P::State>() as u64 + BYTES_PER_STATE + for_costs))
            .min(1 << 28);
        let goal = moves.for_each_goal(Break).break_value();
        let weighed = goal.map_or(1, |goal| {
            self.weighed(problem, goal, choices(moves, goal).len())
        });
        let most = if self.depth.is_some() {
            fitting
        } else {
            weighed.min(fitting)
        };
        let meter =
            Meter::new(&Limits::new(self.limits.time, None, None).or(self.limits.for_tables()));
        let go_on = |ball: &Ball<_>, has_goals: bool| {
            if ball.states.len() as u64
                > if has_goals {
                    most
                } else {
                    most.max(MAX_GOALS.min(fitting))
                }
            {
                return Break(End::Full);
            }
            if self
                .limits
                .expanded
                .is_some_and(|most| ball.expanded > most)
            {
                return Break(End::Stopped(Limit::Expansion));
            }
            meter
                .check(0)
                .map_or_else(|limit| Break(End::Stopped(limit)), Continue)
        };
        let is_past = |distance: u32| self.depth.is_some_and(|depth| distance > depth);
        let (ball, end) = if problem.has_costs() {
            let (ball, end) = Ball::grow_by_cost(moves, |ball, reached| {
                if is_past(reached) {
                    Break(End::Deep)
                } else {
                    go_on(ball, reached > 0)
                }
            });
            (ball, end.map(|it| it.1.unwrap_or(End::Deep)))
        } else {
            Ball::grow(moves, |ball, layer| match layer {
                Some(_) if is_past(ball.states_per_depth.len() as u32) => Break(End::Deep),
                _ => go_on(ball, !ball.states_per_depth.is_empty()),
            })
        };
        let reached = ball
            .costs
            .last()
            .copied()
            .unwrap_or(ball.states_per_depth.len().saturating_sub(1) as u32);
        let (name, memory) = (problem.name(), bytes(memory));
        match (end, self.depth) {
            (Some(End::Stopped(limit)), _) => {
                return Err(limit.error(format_args!(
                    "the search from the goals after {} states",
                    count(ball.states.len() as u64)
                )));
            }
            (Some(End::Full), _) if ball.states.is_empty() => return Err(too_many_goals(name)),
            (Some(End::Full), Some(depth)) => {
                return Err(ErrorKind::TooLarge.error(format!(
                    "{name}: the states within {depth} of a goal pass {memory}; lower `depth` to {reached}, or raise `memory-limit`"
                )));
            }
            _ => {}
        }
        let mut region = Region::new(ball, Extent::Near(self.depth.unwrap_or(reached)));
        if let Some(seed) = self.walks {
            let steps = (weighed / 4).min(MAX_WALKED);
            region.walk_ends = walk(moves, &region.ball, steps, seed, &mut region.beyond);
        }
        Ok(region)
    }

    /// Its `states`, for a puzzle with states like this one, which has so many `moves`.
    fn weighed<P: Puzzle>(&self, problem: &P, state: P::State, moves: usize) -> u64 {
        if self.is_users_code {
            return self.states * 40 / problem.describe(state).len().clamp(40, 200) as u64;
        }
        let for_costs = if problem.has_costs() { 4 } else { 1 };
        self.states
            / (moves.div_ceil(4).max(1) * (size_of::<P::State>() / 16).max(1) * for_costs) as u64
    }

    /// The region of a whole sweep that is within the depth, if one was given.
    pub fn within<P: Problem>(&self, sweep: &IndexedSweep<P>) -> Option<Region<P::State>> {
        let depth = self.depth?;
        let distances = sweep.distances();
        let with_rank =
            (0..distances.size()).filter_map(|rank| Some((distances.get(rank)?, rank as u32)));
        let mut near: Vec<_> = with_rank.filter(|it| it.0 <= depth).collect();
        near.sort_unstable();
        let mut ball = Ball::of(near.iter().map(|it| sweep.state(it.1.into())).collect());
        if !sweep.problem().has_costs() {
            ball.states_per_depth = near
                .chunk_by(|a, b| a.0 == b.0)
                .map(|it| it.len() as u64)
                .collect();
        }
        Some(Region::new(ball, Extent::Near(depth)))
    }

    /// The region that some `states` prove, of which the first `expanded` have all their successors
    /// among them. A path may go on from any other, so a state's distance is known only if every
    /// such path would be dearer than one that has been seen.
    pub fn explored<P: Puzzle>(
        &self,
        problem: &P,
        states: Vec<P::State>,
        expanded: usize,
    ) -> Region<P::State> {
        let (all, mut edges) = (Ball::of(states), Vec::new());
        let is_goal = |&number: &u32| problem.is_goal(all.states[number as usize]);
        for number in (0..expanded as u32).filter(|it| !is_goal(it)) {
            problem.for_each_step(all.states[number as usize], |_, next, cost| {
                edges.extend(all.rank(next).map(|next| (next, (number, u64::from(cost)))));
            });
        }
        let (predecessors, numbers) = (
            Lists::group(all.states.len(), edges.iter().copied()),
            0..all.states.len() as u32,
        );
        let to_goals = numbers.clone().filter(is_goal).collect();
        let to_rim = numbers
            .clone()
            .skip(expanded)
            .filter(|it| !is_goal(it))
            .collect();
        let [to_goal, to_rim] = [to_goals, to_rim].map(|firsts: Vec<_>| {
            let Ok(search) =
                Dijkstra::run::<std::convert::Infallible>(firsts, |_, number, edges| {
                    edges.extend(predecessors.get(number));
                    Ok(())
                });
            search
        });
        let (mut proved, mut beyond) = (Vec::new(), Vec::new());
        for number in numbers {
            let Some((cost, _)) = to_goal
                .way(number)
                .filter(|it| it.0 <= self.depth.unwrap_or(u32::MAX).into())
            else {
                continue;
            };
            // From the rim it takes another move, which may be free.
            let is_proved = to_rim
                .way(number)
                .is_none_or(|it| cost < it.0 + u64::from(!problem.has_costs()));
            if is_proved {
                proved.push((cost as u32, all.states[number as usize]));
            } else if self.walks.is_some() {
                beyond.push(all.states[number as usize]);
            }
        }
        proved.sort_by_key(|it| it.0);
        let depth = self.depth.or(proved.last().map(|it| it.0)).unwrap_or(0);
        let states = all.states.len() as u64;
        let ball = Ball::of(proved.into_iter().map(|it| it.1).collect());
        Region {
            beyond,
            ..Region::new(ball, Extent::Explored { states, depth })
        }
    }
}

fn too_many_goals(name: &str) -> Error {
    ErrorKind::TooLarge.error(format!(
        "{name}: it has too many goal states to sweep, or to check near them; name fewer with `goal`"
    ))
}

/// Some predecessors of `state`, each with its move's cost.
fn choices<S>(moves: &impl Backwards<S>, state: S) -> Vec<(S, u32)> {
    let mut choices = Vec::new();
    _ = moves.for_each_predecessor(state, |before, cost| {
        choices.push((before, cost));
        if choices.len() < MAX_CHOICES {
            Continue(())
        } else {
            Break(())
        }
    });
    choices
}

/// Adds about so many `steps` of walks away from the ball to `beyond`, and gives their ends.
fn walk<S: Copy + Eq + std::hash::Hash>(
    moves: &impl Backwards<S>,
    ball: &Ball<S>,
    steps: u64,
    seed: u64,
    beyond: &mut Vec<S>,
) -> Vec<S> {
    let (mut random, mut ends, mut spent) = (Random::new(seed, "beyond"), Vec::new(), 0);
    let rim = &ball.states[ball.states.len() - ball.states.len().div_ceil(4)..];
    while spent < steps
        && let Some(mut state) = random.choose(rim)
    {
        // The lengths are 4, 8, 4, 16, 4, 8, 4, 32, …, so each gets an equal share of the steps.
        let length = 4 << (ends.len() + 1).trailing_zeros().min(7);
        let (mut last, mut total) = (state, ball.costs.last().copied().unwrap_or(0));
        for _ in 0..length {
            spent += 1;
            let mut choices = choices(moves, state);
            choices.retain(|&(before, cost)| {
                before != last
                    && before != state
                    && total.checked_add(cost).is_some()
                    && ball.rank(before).is_none()
            });
            let Some((before, cost)) = random.choose(&choices) else {
                break;
            };
            (last, state, total) = (state, before, total + cost);
            beyond.push(state);
        }
        ends.push(state);
    }
    // The longest, and some of every other length.
    ends.into_iter().skip(3).step_by(4).take(SEARCHES).collect()
}
