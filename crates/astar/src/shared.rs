//! One IDA* search on several threads, with the path and the counters of one.
//!
//! The top of a round's tree is expanded until there are many subtrees, and the threads take those
//! in order. Then one thread goes through the top and the subtrees in the order of a depth-first
//! search, and adds up their work as far as the first goal. What the others did beyond it counts
//! for nothing.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::OnceLock;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use fewest_core::{
    Context, Counters, Heuristic, Limit, Limits, Meter, Outcome, Problem, Rule, on_threads,
};

pub use crate::idastar::Node;
use crate::idastar::{MAX_CALLS, deepen, idastar_under, round};

/// A round is shared once those before it have expanded so many states.
const SHARED_FROM: u64 = 1 << 13;
/// There is a subtree for so many of those expansions, up to so many for each thread.
const EXPANSIONS_PER_SUBTREE: u64 = 256;
const SUBTREES_PER_THREAD: u64 = 512;

/// How the search of a subtree ended, or else the least by which an `f` passed the bound.
pub type Flow<M> = ControlFlow<Result<Vec<M>, Limit>, u32>;

/// A search of the subtree at the end of any path from the start. Its `bound` is the round's.
pub trait Subtrees<M> {
    /// The estimate of the start, unless that is a dead end.
    fn estimate(&self) -> Option<u32>;

    /// Expands the end of `path` and nothing below it, unless it is a goal.
    fn branch(&self, path: &[M], bound: u32) -> Option<Branches<M>>;

    /// Searches the whole subtree. The path that it gives begins at the end of `path`.
    fn search(&mut self, path: &[M], bound: u32, meter: &mut Meter) -> Flow<M>;
}

/// Makes a search for the thread that calls it, and lends that to its argument.
pub type Lend<'a, M> = &'a (dyn Fn(&mut dyn FnMut(&mut dyn Subtrees<M>)) + Sync);

/// One expansion.
pub struct Branches<M> {
    /// For each successor that it generates, the move, unless that is cut off.
    moves: Vec<Option<M>>,
    excess: u32,
}

/// Whether [`share`] would take a search under these limits to more than one thread.
pub fn is_shared<P: Problem>(problem: &P, context: &Context<P::State>) -> bool {
    context.limits.threads() > 1 && context.observer.is_none() && !problem.has_costs() && !P::GROWS
}

/// What [`idastar_under`] gives with the heuristic and the rule that `make` gives for each thread.
pub fn idastar_shared<P: Problem + Sync, H: Heuristic<P>, R: Rule<P>>(
    problem: &P,
    make: impl Fn() -> (H, R) + Sync,
    start: P::State,
    context: Context<P::State>,
) -> Outcome<P::Move> {
    if is_shared(problem, &context) {
        return share(problem, start, context.limits, &|borrow| {
            let (heuristic, rule) = make();
            borrow(&mut Plain::new(problem, &heuristic, &rule, start));
        });
    }
    let (heuristic, rule) = make();
    idastar_under(problem, &heuristic, &rule, start, context)
}

/// IDA* in a puzzle without costs, on the threads of `limits`.
pub fn share<P: Problem>(
    problem: &P,
    start: P::State,
    limits: &Limits,
    lend: Lend<P::Move>,
) -> Outcome<P::Move> {
    fewest_core::Context::from(limits).run(problem, start, |meter, _| {
        let mut found = Ok(None);
        lend(&mut |own| {
            let Some(estimate) = own.estimate() else {
                return;
            };
            found = deepen(problem, meter, estimate, |meter, bound| {
                if limits.threads() > 1
                    && meter.counters().expanded >= SHARED_FROM
                    && bound <= MAX_CALLS
                {
                    shared_round(own, lend, limits.threads(), meter, bound)
                } else {
                    own.search(&[], bound, meter)
                }
            });
        });
        found
    })
}

/// A piece of a round.
enum Piece<M> {
    Expansion,
    Successor,
    /// Its path, and once some thread has searched it, its work and its end.
    Subtree(Vec<M>, OnceLock<(Counters, Flow<M>)>),
}

fn shared_round<M: Copy + Send + Sync>(
    own: &mut dyn Subtrees<M>,
    lend: Lend<M>,
    threads: usize,
    meter: &mut Meter,
    bound: u32,
) -> Flow<M> {
    let wanted = meter.counters().expanded / EXPANSIONS_PER_SUBTREE;
    let (pieces, mut excess) = split(own, bound, wanted.min(SUBTREES_PER_THREAD * threads as u64));
    let (next, done, first) = (AtomicUsize::new(0), AtomicU64::new(0), *meter);
    on_threads(threads, &|| {
        lend(&mut |search| loop {
            // This is work of earlier pieces only, so a limit that it reaches is truly reached.
            let mut meter = first;
            meter.add(Counters::new(done.load(SeqCst), 0));
            let (path, result) = match pieces.get(next.fetch_add(1, SeqCst)) {
                Some(Piece::Subtree(path, result)) => (path, result),
                Some(_) => continue,
                None => break,
            };
            let before = meter.counters();
            let flow = search.search(path, bound, &mut meter);
            meter.take_back(before);
            done.fetch_add(meter.counters().expanded, SeqCst);
            if flow.is_break() {
                next.fetch_max(pieces.len(), SeqCst);
            }
            result.get_or_init(|| (meter.counters(), flow));
        });
    });
    for piece in pieces {
        match piece {
            Piece::Expansion if meter.room() == 0 => return Break(Err(Limit::Expansion)),
            Piece::Expansion => meter.add(Counters::new(1, 0)),
            Piece::Successor => meter.generate(true),
            Piece::Subtree(path, result) => {
                let flow = match result.into_inner() {
                    Some((work, flow))
                        if work.expanded <= meter.room()
                            && !matches!(flow, Break(Err(Limit::Expansion))) =>
                    {
                        meter.add(work);
                        flow
                    }
                    // The limit on expansions falls in it, at a state that only now is known.
                    _ => own.search(&path, bound, meter),
                };
                excess = excess.min(flow.map_break(|end| end.map(|rest| [path, rest].concat()))?);
            }
        }
    }
    Continue(excess)
}

/// A round in pieces, about `wanted` of which are subtrees, and the excess above those.
fn split<M: Copy>(search: &dyn Subtrees<M>, bound: u32, wanted: u64) -> (Vec<Piece<M>>, u32) {
    const MAX_LEVELS: usize = 64;
    let subtree = |path| Piece::Subtree(path, OnceLock::new());
    let (mut pieces, mut subtrees, mut excess) = (vec![subtree(Vec::new())], 1, u32::MAX);
    for _ in 0..MAX_LEVELS {
        for piece in std::mem::take(&mut pieces) {
            let expanded = match &piece {
                Piece::Subtree(path, _) if subtrees < 4 * wanted => {
                    search.branch(path, bound).zip(Some(path))
                }
                _ => None,
            };
            let Some((branches, path)) = expanded else {
                pieces.push(piece);
                continue;
            };
            (subtrees, excess) = (subtrees - 1, excess.min(branches.excess));
            pieces.push(Piece::Expansion);
            for mv in branches.moves {
                pieces.push(Piece::Successor);
                pieces.extend(mv.map(|mv| subtree([path, &[mv][..]].concat())));
                subtrees += u64::from(mv.is_some());
            }
        }
        if subtrees == 0 || subtrees >= wanted {
            break;
        }
    }
    (pieces, excess)
}

/// The subtrees of [`idastar_under`]. A tuned search that has the same counters wraps this.
pub struct Plain<'a, P: Problem, H: Heuristic<P>, R: Rule<P>> {
    problem: &'a P,
    heuristic: &'a H,
    rule: &'a R,
    root: Node<P::State, R::Memory, H::Estimate>,
}

impl<'a, P: Problem, H: Heuristic<P>, R: Rule<P>> Plain<'a, P, H, R> {
    /// Those of a search from `start`.
    pub fn new(problem: &'a P, heuristic: &'a H, rule: &'a R, start: P::State) -> Self {
        let root = Node::root(start, heuristic.estimate(problem, start));
        Self {
            problem,
            heuristic,
            rule,
            root,
        }
    }

    /// The end of a path that the rule allows.
    pub fn node(&self, path: &[P::Move]) -> Node<P::State, R::Memory, H::Estimate> {
        let step = |node: Node<_, _, _>, &mv: &P::Move| {
            let next = self.child(&node, mv, self.problem.apply(node.state, mv));
            next.expect("the rule has allowed the path")
        };
        path.iter().fold(self.root, step)
    }

    #[inline(never)]
    fn child(
        &self,
        node: &Node<P::State, R::Memory, H::Estimate>,
        mv: P::Move,
        next: P::State,
    ) -> Option<Node<P::State, R::Memory, H::Estimate>> {
        Some(Node {
            parent: node.state,
            state: next,
            memory: self.rule.step(self.problem, node.memory, node.state, mv)?,
            estimate: (self.heuristic).update(self.problem, node.estimate, node.state, mv, next),
        })
    }
}

impl<P: Problem, H: Heuristic<P>, R: Rule<P>> Subtrees<P::Move> for Plain<'_, P, H, R> {
    fn estimate(&self) -> Option<u32> {
        let estimate = self.root.estimate;
        (!self.heuristic.is_dead_end(estimate)).then(|| estimate.into())
    }

    fn branch(&self, path: &[P::Move], bound: u32) -> Option<Branches<P::Move>> {
        let (node, budget) = (self.node(path), bound - path.len() as u32);
        if self.problem.is_goal(node.state) {
            return None;
        }
        let mut branches = Branches {
            moves: Vec::new(),
            excess: u32::MAX,
        };
        for (mv, next) in fewest_core::successors_of(self.problem, node.state) {
            if next != node.parent
                && let Some(child) = self.child(&node, mv, next)
            {
                let is_alive = !self.heuristic.is_dead_end(child.estimate);
                let needed = child.estimate.into().saturating_add(1);
                if is_alive && needed > budget {
                    branches.excess = branches.excess.min(needed - budget);
                }
                branches
                    .moves
                    .push((is_alive && needed <= budget).then_some(mv));
            }
        }
        Some(branches)
    }

    fn search(&mut self, path: &[P::Move], bound: u32, meter: &mut Meter) -> Flow<P::Move> {
        let (node, budget) = (self.node(path), bound - path.len() as u32);
        round(
            self.problem,
            self.heuristic,
            self.rule,
            node,
            meter,
            budget,
            &mut None,
        )
    }
}
