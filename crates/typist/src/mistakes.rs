//! The wrong methods that people use for the typist.

use fewest_astar::AStar;
use fewest_astar::typist::Positional;
use fewest_bidir::mistakes::{Contact, Turn, TwoQueues};
use fewest_core::any::AnySearch;
use fewest_core::store::ByPointer::Fx;
use fewest_core::typist::{Key, Typist};
use fewest_core::{Forbid, Rule};
use fewest_judge::KnownWrongMethod;
use fewest_pruned::{PrunedBfs, Published};

fn under(rule: impl Rule<Typist> + Clone + Send + 'static) -> Vec<AnySearch> {
    let mut bfs = PrunedBfs::new(rule, Fx);
    vec![AnySearch::new(move |typist, start, context| {
        bfs.search(typist, start, context.limits)
    })]
}

pub(super) fn methods() -> Vec<KnownWrongMethod> {
    let keeps_matches = |typist: &Typist, screen, key| {
        let (keyboard, target) = (typist.keyboard(), typist.target());
        let cursor = keyboard.cursor(screen);
        !matches!(key, Key::Left | Key::Right)
            && keyboard.digit(screen, cursor) == keyboard.digit(target, cursor)
    };
    let mut astar = AStar::new(Fx);
    let positional = AnySearch::new(move |typist, start, context| {
        astar.search(typist, &Positional::new(typist), start, context)
    });
    let alternating = |order: [usize; 6]| {
        let queues = TwoQueues {
            first: 0,
            turn: Turn::State,
            contact: Contact::OnAdding,
            order: order.map(|index| Key::ALL[index]).into(),
        };
        AnySearch::new(move |typist: &Typist, start, context| queues.search(typist, start, context))
    };
    let orders = [
        [0, 1, 2, 3, 4, 5],
        [4, 5, 0, 1, 2, 3],
        [2, 3, 0, 1, 4, 5],
        [5, 4, 3, 2, 1, 0],
    ];
    vec![
        KnownWrongMethod::new(
            "published",
            "The cursor leaves a middle place only once its digit is right, and a right digit is never edited. But a swap can carry that digit to an end, so both cut optimal paths.",
            under(Published::Both),
        ),
        KnownWrongMethod::new(
            "published-cursor",
            "The cursor leaves a middle place only once its digit is right. But it can pay to pass a wrong digit, and come back to swap it. A cursor that never goes left fails in the same way.",
            under(Published::Cursor),
        ),
        KnownWrongMethod::new(
            "published-edit",
            "A digit that is right is never edited. But it can pay to edit it, and then swap it with an end.",
            under(Published::Edit),
        ),
        KnownWrongMethod::new(
            "never-left",
            "The cursor never goes left. But it can pay to fetch a digit from further right, and carry it back by way of an end.",
            under(Forbid(|_: &Typist, _, key| key == Key::Left)),
        ),
        KnownWrongMethod::new(
            "keep-matches",
            "A digit that is right is neither edited nor swapped. But another place may need it more.",
            under(Forbid(keeps_matches)),
        ),
        KnownWrongMethod::new(
            "bidir-alternating",
            "Two queues take turns state by state, and stop at the first contact. That can be one key too many: expand whole layers.",
            orders.into_iter().map(alternating).collect(),
        ),
        KnownWrongMethod::new(
            "astar-positional",
            "A* sums the digits' differences place by place. That overestimates, since one swap can mend two places.",
            vec![positional],
        ),
    ]
}
