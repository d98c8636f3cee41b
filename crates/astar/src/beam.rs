//! Beam search: breadth-first search that keeps only the best few states of each layer.
//!
//! A beam that remembered every state would fill the memory, and one that remembered none would
//! walk in circles. This one forgets all that it has seen every few layers, and gives up once its
//! best score has long stood still. It then begins again, wider. A beam that has dropped nothing has
//! seen every state, so in the end it finds a path or shows that there is none.

use std::hash::BuildHasher;

use fewest_core::{
    Context, Counters, Expansion, Heuristic, Limit, Meter, Observer, Outcome, Problem,
};
use fewest_naive::pieces::prefetch;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::frontier::array_bytes;

/// It forgets what it has seen once that is so many times its width.
pub(crate) const REMEMBERED: usize = 8;
/// It gives up once it has forgotten so often with no better score in between.
pub(crate) const PATIENCE: u32 = 8;
/// By this factor it widens.
pub(crate) const WIDENING: usize = 4;
/// Scores that lie this close together are sorted by counting.
const MAX_COUNTED: u64 = 1 << 14;
const LOOK_AHEAD: usize = 12;

/// Beam search. It promises only a path, so its score need not be admissible.
///
/// Read [`textbook::beam`](crate::textbook::beam()) first. This is the same search with scores that
/// are updated by the move, and with a 64-bit hash of each state that it has seen in place of the
/// state. It makes a successor only once that is among the best.
#[derive(Clone, Copy, Debug)]
pub struct Beam {
    width: usize,
}

/// The way to a goal in stages, for a puzzle that is too large for one beam.
pub trait Subgoals<P: Problem> {
    /// One stage: the same moves, or some of them, towards a nearer goal. It is its own score.
    type Stage: Problem<Move = P::Move> + Heuristic<Self::Stage>;

    /// What to do from `state`, which is no goal, after so many `failures` of a beam from there.
    fn next(&self, problem: &P, state: P::State, failures: u32) -> Subgoal<Self::Stage>;

    /// The puzzle's state that one of a stage stands for.
    fn state_of(&self, problem: &P, state: <Self::Stage as Problem>::State) -> P::State;
}

/// What [`Subgoals::next`] gives.
pub enum Subgoal<S: Problem> {
    /// A stage to search, and its start.
    Search(S, S::State),
    /// The same for a stage that gains little by width, and gets half of it.
    Easy(S, S::State),
    /// Moves to make, which need no search.
    Moves(Vec<S::Move>),
}

/// How one beam ended.
enum End<M> {
    Found(Vec<M>),
    /// It dropped nothing, and has no state left.
    Unsolvable,
    Failed,
}

#[derive(Clone, Copy)]
struct Candidate<M, E> {
    /// Its place in the layer before.
    parent: u32,
    mv: M,
    g: u32,
    score: E,
}

impl<M, E: Copy + Into<u32>> Candidate<M, E> {
    #[inline(always)]
    fn f(&self) -> u64 {
        u64::from(self.g) + u64::from(self.score.into())
    }
}

impl Beam {
    /// The width of the strategy `beam`.
    #[doc(hidden)]
    pub const DEFAULT_WIDTH: usize = 16_000;

    /// A beam that keeps so many states of a layer, and at least one.
    pub fn new(width: usize) -> Self {
        Self {
            width: width.max(1),
        }
    }

    /// Some path from `start` to a goal. The best states are those with the least cost and `score`
    /// together.
    pub fn search<'a, P: Problem, H: Heuristic<P>>(
        mut self,
        problem: &P,
        score: &H,
        start: P::State,
        context: impl Into<Context<'a, P::State>>,
    ) -> Outcome<P::Move>
    where
        P::State: 'a,
    {
        let mut outcome = context.into().run(problem, start, |meter, mut observer| {
            loop {
                match self.run(problem, score, start, meter, &mut observer)? {
                    End::Found(path) => return Ok(Some(path)),
                    End::Unsolvable => return Ok(None),
                    End::Failed => self.width = self.width.saturating_mul(WIDENING),
                }
                problem.stopped_by().map_or(Ok(()), Err)?;
            }
        });
        outcome.lower_bound = None;
        outcome
    }

    /// The same by way of `subgoals`, with a beam for each. One that fails is not widened: the
    /// subgoals say what is done in its place.
    pub fn by_stages<'a, P: Problem>(
        self,
        problem: &P,
        subgoals: &impl Subgoals<P>,
        start: P::State,
        context: impl Into<Context<'a, P::State>>,
    ) -> Outcome<P::Move>
    where
        P::State: 'a,
    {
        let mut outcome = context.into().run(problem, start, |meter, mut observer| {
            let (mut path, mut state, mut failures) = (Vec::new(), start, 0);
            while !problem.is_goal(state) {
                let before = path.len() as u32;
                let mut observer = observer.as_mut().map(|observe| {
                    move |it: Expansion<_>| {
                        let whole = |it: Expansion<_>| Expansion {
                            depth: before + it.depth,
                            ..it.of(subgoals.state_of(problem, it.state))
                                .guided(before.saturating_add(it.g), it.h)
                        };
                        it.relay(whole, &mut **observe)
                    }
                });
                let subgoal = subgoals.next(problem, state, failures);
                let beam = Self::new(self.width >> u32::from(matches!(subgoal, Subgoal::Easy(..))));
                let end = match subgoal {
                    Subgoal::Search(part, start) | Subgoal::Easy(part, start) => beam.run(
                        &part,
                        &part,
                        start,
                        meter,
                        &mut observer.as_mut().map(|it| it as _),
                    )?,
                    Subgoal::Moves(moves) => End::Found(moves),
                };
                failures += 1;
                if let End::Found(moves) = end {
                    (state, failures) =
                        (moves.iter().fold(state, |it, &mv| problem.apply(it, mv)), 0);
                    path.extend(moves);
                }
            }
            Ok(Some(path))
        });
        outcome.lower_bound = None;
        outcome
    }

    /// One beam.
    #[inline(never)]
    fn run<P: Problem, H: Heuristic<P>>(
        self,
        problem: &P,
        score: &H,
        start: P::State,
        meter: &mut Meter,
        observer: &mut Observer<P::State>,
    ) -> Result<End<P::Move>, Limit> {
        let mut seen = Seen::new(self.width);
        seen.insert(start);
        let (mut layer, mut next_layer) = (
            vec![(start, 0_u32, score.estimate(problem, start))],
            Vec::new(),
        );
        let (mut candidates, mut sorted, mut counts) = (Vec::new(), Vec::new(), Vec::new());
        // By layer, how each of its states was reached.
        let (mut history, mut kept) = (Vec::new(), 0_usize);
        let mut has_dropped = false;
        while !layer.is_empty() {
            let mut goal = None::<Candidate<_, _>>;
            for (parent, &(state, g, before)) in (0..).zip(&layer) {
                if meter.is_due() {
                    let ways = kept * size_of::<(u32, P::Move)>() + 48 * history.len();
                    let layers = (layer.capacity() + self.width.min(candidates.len()))
                        * size_of_val(&layer[0]);
                    let held = (ways + layers + seen.bytes()) as u64
                        + 2 * array_bytes(&candidates).min(1 << 60);
                    meter.allowance(|| held.saturating_add(problem.held_bytes()))?;
                    if let Some(observe) = observer {
                        show(
                            problem,
                            (&layer, parent),
                            &candidates,
                            &history,
                            meter,
                            observe,
                        )?;
                    }
                }
                let mut generated = 0;
                problem.for_each_step(
                    state,
                    #[inline(always)]
                    |mv, next, cost| {
                        generated += 1;
                        let candidate = Candidate {
                            parent,
                            mv,
                            g: g.saturating_add(cost),
                            score: score.update(problem, before, state, mv, next),
                        };
                        if problem.is_goal(next) && goal.is_none_or(|it| candidate.f() < it.f()) {
                            goal = Some(candidate);
                        }
                        if !score.is_dead_end(candidate.score) {
                            candidates.push(candidate);
                        }
                    },
                );
                meter.add(Counters::new(1, generated));
            }
            if let Some(goal) = goal {
                return Ok(End::Found(path_to((goal.parent, goal.mv), &history)));
            }
            sort(&mut candidates, &mut sorted, &mut counts);
            let mut ways = Vec::with_capacity(self.width.min(sorted.len()));
            next_layer.reserve_exact(ways.capacity());
            for (place, it) in sorted.iter().enumerate() {
                // The parents lie in no order, and a wide layer does not fit the cache.
                if let Some(later) = sorted.get(place + LOOK_AHEAD) {
                    prefetch(&layer, later.parent as usize);
                    prefetch(&layer, later.parent as usize + 1);
                }
                if next_layer.len() == self.width {
                    has_dropped = true;
                    break;
                }
                let state = problem.apply(layer[it.parent as usize].0, it.mv);
                if seen.insert(state) {
                    next_layer.push((state, it.g, it.score));
                    ways.push((it.parent, it.mv));
                }
            }
            kept += ways.len();
            history.push(ways.into_boxed_slice());
            (layer, next_layer) = (next_layer, layer);
            next_layer.clear();
            if !seen.go_on(layer.first().map_or(u32::MAX, |it| it.2.into())) {
                return Ok(End::Failed);
            }
        }
        Ok(if has_dropped {
            End::Failed
        } else {
            End::Unsolvable
        })
    }
}

/// A state of a layer, its `g` and its score.
type Member<S, E> = (S, u32, E);
/// For each state of a layer, its parent's place in the last layer, and the move from there.
type Ways<M> = Box<[(u32, M)]>;

/// Shows an observer the state at a `place` in the `layer`. The rest of the layer waits, and then the
/// `candidates`, which are not yet sorted.
fn show<P: Problem, E: Copy + Into<u32>>(
    problem: &P,
    (layer, place): (&[Member<P::State, E>], u32),
    candidates: &[Candidate<P::Move, E>],
    history: &[Ways<P::Move>],
    meter: &Meter,
    mut observe: impl FnMut(Expansion<P::State>) -> Result<(), Limit>,
) -> Result<(), Limit> {
    // The numbers of the first expansions of this layer and of the last.
    let first = (meter.counters().expanded as u32).wrapping_sub(place);
    let last_width = history.iter().nth_back(1).map_or(1, |ways| ways.len());
    let (earlier, depth) = (first.wrapping_sub(last_width as u32), history.len() as u32);
    let member = |place: usize, waiting| {
        let (state, g, score) = layer[place];
        let parent = history
            .last()
            .map(|ways| earlier.wrapping_add(ways[place].0));
        Expansion::new(state, depth, waiting)
            .guided(g, score.into())
            .child_of(parent)
    };
    let rest = place as usize + 1..layer.len();
    let waiting = |visit: &mut dyn FnMut(Expansion<_>)| {
        rest.clone().for_each(|place| visit(member(place, 0)));
        for it in candidates {
            let state = problem.apply(layer[it.parent as usize].0, it.mv);
            let entry = Expansion::new(state, depth + 1, 0).guided(it.g, it.score.into());
            visit(entry.child_of(Some(first.wrapping_add(it.parent))));
        }
    };
    observe(member(place as usize, rest.len() + candidates.len()).amid(meter, Some(&waiting)))
}

fn path_to<M: Copy>((mut parent, last): (u32, M), history: &[Ways<M>]) -> Vec<M> {
    let mut path = vec![last];
    for ways in history.iter().rev() {
        path.push(ways[parent as usize].1);
        parent = ways[parent as usize].0;
    }
    path.reverse();
    path
}

/// Moves the `candidates` to `sorted`: the least `f` first, and among equals the oldest.
fn sort<M: Copy, E: Copy + Into<u32>>(
    candidates: &mut Vec<Candidate<M, E>>,
    sorted: &mut Vec<Candidate<M, E>>,
    counts: &mut Vec<u32>,
) {
    let (least, most) = candidates.iter().fold((u64::MAX, 0), |(least, most), it| {
        (it.f().min(least), it.f().max(most))
    });
    sorted.clone_from(candidates);
    if most.wrapping_sub(least) < MAX_COUNTED.min(4 * sorted.len() as u64) {
        counts.clear();
        counts.resize((most - least) as usize + 1, 0);
        for it in &*candidates {
            counts[(it.f() - least) as usize] += 1;
        }
        let mut first = 0;
        for count in &mut *counts {
            first += std::mem::replace(count, first);
        }
        for it in &*candidates {
            let place = &mut counts[(it.f() - least) as usize];
            sorted[*place as usize] = *it;
            *place += 1;
        }
    } else {
        sorted.sort_by_key(Candidate::f);
    }
    candidates.clear();
}

/// What a beam remembers, and how it is getting on.
struct Seen {
    hashes: HashTable<u64>,
    hasher: ahash::RandomState,
    most: usize,
    best: u32,
    /// How often it has forgotten since that score.
    stalls: u32,
}

impl Seen {
    fn new(width: usize) -> Self {
        Self {
            hashes: HashTable::new(),
            hasher: ahash::RandomState::with_seeds(1, 2, 3, 4),
            most: width.saturating_mul(REMEMBERED),
            best: u32::MAX,
            stalls: 0,
        }
    }

    /// Whether the state is new.
    #[inline(always)]
    fn insert(&mut self, state: impl std::hash::Hash) -> bool {
        let hash = BuildHasher::hash_one(&self.hasher, state);
        match self.hashes.entry(hash, |&it| it == hash, |&it| it) {
            Entry::Occupied(_) => false,
            Entry::Vacant(free) => {
                free.insert(hash);
                true
            }
        }
    }

    /// Whether to go on, after a layer whose first state has this score.
    fn go_on(&mut self, score: u32) -> bool {
        if score < self.best {
            (self.best, self.stalls) = (score, 0);
        }
        if self.hashes.len() > self.most {
            self.hashes.clear();
            self.stalls += 1;
        }
        self.stalls < PATIENCE
    }

    /// The table may double next.
    fn bytes(&self) -> usize {
        3 * self.hashes.allocation_size()
    }
}
