//! The exam for the typist.

use fewest_astar::AStar;
use fewest_astar::typist::Positional;
use fewest_bidir::{Bidir, Turns};
use fewest_core::store::Fx;
use fewest_core::typist::{Key, Keyboard, Screen, Typist};
use fewest_core::{Forbid, Limits, Problem, Reversible, Rule};
use fewest_harness::{Catalog, Error, Instance, Random, Search};
use fewest_pruned::{PrunedBfs, Published};

use crate::exam::{Exam, Lineup, Subject, Suspect};

impl Exam<Typist> {
    /// The exam for one keyboard. A program reads the start and the target, apart by a space.
    ///
    /// # Errors
    ///
    /// If the exact answers cannot be prepared.
    pub fn typist(keyboard: Keyboard, seed: u64) -> Result<Self, Error> {
        let subject = Subject {
            problem: Typist::new(keyboard, keyboard.screen(0)),
            format: Instance::to_string,
            opening: opening(keyboard),
            suspects: suspects(),
            random: |typist, random| {
                let keyboard = typist.keyboard();
                let mut number = || keyboard.screen(random.below(keyboard.numbers().into()) as u32);
                Instance::new(Typist::new(keyboard, number()), number())
            },
            candidate,
            simpler,
            clutter: |instance| {
                digits(instance)
                    .iter()
                    .flatten()
                    .map(|&it| u32::from(it))
                    .sum()
            },
            unsolvable: Vec::new(),
        };
        Self::new(subject, &Catalog::typist(), seed)
    }
}

fn digits(instance: &Instance<Typist>) -> [Vec<u8>; 2] {
    let keyboard = instance.problem.keyboard();
    let digits = |screen| {
        (0..keyboard.places())
            .map(|place| keyboard.digit(screen, place))
            .collect()
    };
    [instance.start, instance.problem.target()].map(digits)
}

fn pair(keyboard: Keyboard, [start, target]: [&[u8]; 2]) -> Instance<Typist> {
    let push = |value, &digit: &u8| value * u32::from(keyboard.base()) + u32::from(digit);
    let screen = |digits: &[u8]| keyboard.screen(digits.iter().fold(0, push));
    Instance::new(Typist::new(keyboard, screen(target)), screen(start))
}

/// On a small keyboard, each pair keeps its last places, and a digit that is too great is cut down.
fn opening(keyboard: Keyboard) -> Vec<(Instance<Typist>, &'static str)> {
    let fit = |number: &str| -> Vec<_> {
        let digits = number.bytes().skip(number.len() - keyboard.places());
        digits
            .map(|digit| (digit - b'0').min(keyboard.base() - 1))
            .collect()
    };
    let pairs = [
        ("123456", "654321", "the judge's sample"),
        ("123456", "123456", "the start is the target"),
        ("000000", "000000", "the start is the target, all zeros"),
        ("000000", "000001", "leading zeros"),
        ("090000", "000090", "leading zeros"),
        ("900000", "000009", "a leading zero in the target only"),
        ("775555", "755557", "repeated digits"),
        ("000000", "999999", "the deepest pair"),
        ("999999", "000000", "the deepest pair, downwards"),
        ("000159", "000519", "leading zeros"),
        ("876138", "876139", "a right digit must be edited"),
        ("908980", "980980", "the cursor must go left"),
        ("847477", "877479", "a right digit must be moved"),
    ];
    let case = |(start, target, purpose)| (pair(keyboard, [&fit(start), &fit(target)]), purpose);
    pairs.into_iter().map(case).collect()
}

/// A few keys away, among few distinct digits, so that swaps and chance matches matter.
fn candidate(typist: &Typist, random: &mut Random) -> Instance<Typist> {
    let keyboard = typist.keyboard();
    let palette = [(); 4].map(|()| random.below(keyboard.base().into()) as u8);
    let digits: Vec<_> = (0..keyboard.places())
        .map(|_| palette[random.below(4) as usize])
        .collect();
    let start = pair(keyboard, [&digits, &digits]).start;
    let length = 4 + random.below(14) as usize;
    Instance::new(
        Typist::new(keyboard, random.walk(typist, start, length)),
        start,
    )
}

fn simpler(instance: &Instance<Typist>) -> Vec<Instance<Typist>> {
    let [start, target] = digits(instance);
    let mut simpler = Vec::new();
    for place in 0..start.len() {
        let (from, to) = (start[place], target[place]);
        let (less_from, less_to) = (from.saturating_sub(1), to.saturating_sub(1));
        for digits in [
            (0, 0),
            (to, to),
            (from, from),
            (less_from, less_to),
            (less_from, to),
            (from, less_to),
        ] {
            let (mut start, mut target) = (start.clone(), target.clone());
            (start[place], target[place]) = digits;
            simpler.push(pair(instance.problem.keyboard(), [&start, &target]));
        }
    }
    simpler
}

fn under(rule: impl Rule<Typist> + Clone + Send + 'static) -> Vec<Box<dyn Search<Typist>>> {
    let mut bfs = PrunedBfs::new(rule, Fx);
    vec![Box::new(move |typist: &Typist, start, limits: &Limits| {
        bfs.search(typist, start, limits)
    })]
}

fn suspects() -> Vec<Lineup<Typist>> {
    let suspect = |name, flaw| Suspect { name, flaw };
    let keeps_matches = |typist: &Typist, screen, key| {
        let (keyboard, target) = (typist.keyboard(), typist.target());
        let cursor = keyboard.cursor(screen);
        !matches!(key, Key::Left | Key::Right)
            && keyboard.digit(screen, cursor) == keyboard.digit(target, cursor)
    };
    let mut astar = AStar::new(Fx);
    let positional = move |typist: &Typist, start, limits: &Limits| {
        astar.search(typist, &Positional::new(typist), start, limits)
    };
    let alternating = |order: [usize; 6]| -> Box<dyn Search<Typist>> {
        let mut bidir = Bidir::new(Turns::Alternating, Fx);
        Box::new(move |typist: &Typist, start, limits: &Limits| {
            bidir.search(
                &Reordered(*typist, order.map(|index| Key::ALL[index])),
                start,
                limits,
            )
        })
    };
    let orders = [
        [0, 1, 2, 3, 4, 5],
        [4, 5, 0, 1, 2, 3],
        [2, 3, 0, 1, 4, 5],
        [5, 4, 3, 2, 1, 0],
    ];
    vec![
        (
            suspect(
                "published",
                "The cursor leaves a middle place only once its digit is right, and a right digit is never edited. But a swap can carry that digit to an end, so both cut optimal paths.",
            ),
            under(Published::Both),
        ),
        (
            suspect(
                "published-cursor",
                "The cursor leaves a middle place only once its digit is right. But it can pay to pass a wrong digit, and come back to swap it. A cursor that never goes left fails in the same way.",
            ),
            under(Published::Cursor),
        ),
        (
            suspect(
                "published-edit",
                "A digit that is right is never edited. But it can pay to edit it, and then swap it with an end.",
            ),
            under(Published::Edit),
        ),
        (
            suspect(
                "never-left",
                "The cursor never goes left. But it can pay to fetch a digit from further right, and carry it back by way of an end.",
            ),
            under(Forbid(|_: &Typist, _, key| key == Key::Left)),
        ),
        (
            suspect(
                "keep-matches",
                "A digit that is right is neither edited nor swapped. But another place may need it more.",
            ),
            under(Forbid(keeps_matches)),
        ),
        (
            suspect(
                "bidir-alternating",
                "Two queues take turns state by state, and stop at the first contact. That can be one key too many: expand whole layers.",
            ),
            orders.into_iter().map(alternating).collect(),
        ),
        (
            suspect(
                "astar-positional",
                "A* sums the digits' differences place by place. That overestimates, since one swap can mend two places.",
            ),
            vec![Box::new(positional)],
        ),
    ]
}

/// The typist with its keys tried in another order.
struct Reordered(Typist, [Key; 6]);

impl Problem for Reordered {
    type State = Screen;
    type Move = Key;

    fn moves(&self) -> impl IntoIterator<Item = Key> {
        self.1
    }

    fn apply(&self, screen: Screen, key: Key) -> Screen {
        self.0.apply(screen, key)
    }

    fn is_goal(&self, screen: Screen) -> bool {
        self.0.is_goal(screen)
    }
}

impl Reversible for Reordered {
    fn goals(&self) -> impl IntoIterator<Item = Screen> {
        self.0.goals()
    }

    fn inverse(&self, key: Key) -> Key {
        self.0.inverse(key)
    }
}
