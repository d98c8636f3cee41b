//! The wrong methods that people use for the typist.

use fewest_astar::AStar;
use fewest_astar::typist::Positional;
use fewest_bidir::mistakes::TwoQueues;
use fewest_core::any::AnySearch;
use fewest_core::store::ByPointer::Fx;
use fewest_core::typist::Key::{self, Down, Left, Right, Swap0, Swap1, Up};
use fewest_core::typist::{Screen, Typist};
use fewest_core::{Forbid, Rule};
use fewest_judge::KnownWrongMethod;
use fewest_pruned::{PrunedBfs, Published};

/// The orders in which the variants of `bidir-alternating` try the keys.
const ORDERS: [[Key; 6]; 4] = [
    [Up, Down, Left, Right, Swap0, Swap1],
    [Swap0, Swap1, Up, Down, Left, Right],
    [Left, Right, Up, Down, Swap0, Swap1],
    [Swap1, Swap0, Right, Left, Down, Up],
];

/// Breadth-first search under a rule, as the one variant of a method.
fn under(rule: impl Rule<Typist> + Clone + Send + 'static) -> Vec<AnySearch> {
    let mut bfs = PrunedBfs::new(rule, Fx);
    vec![AnySearch::new(move |typist, start, context| {
        bfs.search(typist, start, context.limits)
    })]
}

/// Breadth-first search without the keys that `is_forbidden` names. It is called through a pointer,
/// so that one compiled search serves every such rule.
fn forbidding(is_forbidden: fn(&Typist, Screen, Key) -> bool) -> Vec<AnySearch> {
    under(Forbid(is_forbidden))
}

/// Whether a key edits or swaps a digit that matches the target.
fn disturbs_a_match(typist: &Typist, screen: Screen, key: Key) -> bool {
    let keyboard = typist.keyboard();
    let digit = |of| keyboard.digit(of, keyboard.cursor(screen));
    !matches!(key, Left | Right) && digit(screen) == digit(typist.target())
}

fn alternating(order: [Key; 6]) -> AnySearch {
    AnySearch::new(move |typist: &Typist, start, context| {
        TwoQueues::Alternating.search(typist, &order, start, context)
    })
}

pub(crate) fn methods() -> Vec<KnownWrongMethod> {
    let mut astar = AStar::new(Fx);
    let positional = AnySearch::new(move |typist, start, context| {
        astar.search(typist, &Positional::new(typist), start, context)
    });
    let mut methods = Vec::new();
    let mut add = |name, variants, flaw| methods.push(KnownWrongMethod::new(name, flaw, variants));

    let flaw = "The cursor leaves a middle place only once its digit is right, and a right digit is never edited. But a swap can carry that digit to an end, so both cut optimal paths.";
    add("published", under(Published::Both), flaw);

    let flaw = "The cursor leaves a middle place only once its digit is right. But it can pay to pass a wrong digit, and come back to swap it. A cursor that never goes left fails in the same way.";
    add("published-cursor", under(Published::Cursor), flaw);

    let flaw = "A digit that is right is never edited. But it can pay to edit it, and then swap it with an end.";
    add("published-edit", under(Published::Edit), flaw);

    let flaw = "The cursor never goes left. But it can pay to fetch a digit from further right, and carry it back by way of an end.";
    add("never-left", forbidding(|_, _, key| key == Left), flaw);

    let flaw =
        "A digit that is right is neither edited nor swapped. But another place may need it more.";
    add("keep-matches", forbidding(disturbs_a_match), flaw);

    let flaw = "Two queues take turns state by state, and stop at the first contact. That can be one key too many: expand whole layers.";
    add("bidir-alternating", ORDERS.map(alternating).into(), flaw);

    let flaw = "A* sums the digits' differences place by place. That overestimates, since one swap can mend two places.";
    add("astar-positional", vec![positional], flaw);
    methods
}
