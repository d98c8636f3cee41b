//! A puzzle of a user's, which has no ranks and no inverse moves.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use fewest::harness::{Algorithm, LoadedPuzzle, Prepared, PuzzleKind, SearchRequest};
use fewest::{Catalog, Error, Family, Forbid, Instance, Part, Problem, Puzzle, Rule, Settings};

/// Count down to a goal by steps of 1 and 3. An instance is the start, and then any goal but 0.
#[derive(Clone, PartialEq)]
pub(crate) struct Countdown {
    goal: u32,
}

pub(crate) fn countdown() -> LoadedPuzzle {
    let kind = PuzzleKind::unranked::<Countdown>(|_, _, _| Ok(Vec::new()));
    kind.load(&Settings::default()).unwrap()
}

impl Problem for Countdown {
    type State = u32;
    type Move = u32;

    fn moves(&self) -> impl IntoIterator<Item = u32> {
        [1, 3]
    }

    fn apply(&self, left: u32, step: u32) -> u32 {
        left.checked_sub(step).unwrap_or(left)
    }

    fn is_goal(&self, left: u32) -> bool {
        left == self.goal
    }
}

impl Puzzle for Countdown {
    const NAME: &'static str = "countdown";

    fn variant(&self) -> String {
        String::new()
    }

    fn instance(&self, left: u32) -> String {
        left.to_string()
    }

    fn goal(&self) -> String {
        self.goal.to_string()
    }
}

/// Never takes a step of 3 after a step of 1. It remembers the last move, and leaves that out of a
/// node's identity.
#[derive(Clone)]
struct Forgetful;

impl Rule<Countdown> for Forgetful {
    type Memory = u32;
    const IDENTITIES: u32 = 1;

    fn identity(_: u32) -> u32 {
        0
    }

    fn step(&self, _: &Countdown, last: u32, _: u32, step: u32) -> Option<u32> {
        ((last, step) != (1, 3)).then_some(step)
    }
}

/// How many sets of tables the strategy `counted` has built.
pub(crate) static BUILT: AtomicUsize = AtomicUsize::new(0);
/// Each set of its tables holds one reference to this.
static ALIVE: std::sync::LazyLock<Arc<()>> = std::sync::LazyLock::new(Arc::default);

impl Family for Countdown {
    type Puzzle = Self;

    fn new(_: &Settings) -> Result<Self, Error> {
        Ok(Self { goal: 0 })
    }

    fn problem(&self) -> Self {
        self.clone()
    }

    fn parse(&self, text: &str) -> Result<Instance<Self>, Error> {
        let (start, goal) = text.split_once(" to ").unwrap_or((text, "0"));
        let number = |text: &str| text.parse().map_err(Error::new);
        Ok(Instance::new(
            Self {
                goal: number(goal)?,
            },
            number(start)?,
        ))
    }

    fn catalog(&self) -> Catalog<Self> {
        let mut catalog = Catalog::new(|request| Ok(search(request)));
        catalog.strategies.push(catalog.blind_astar());
        catalog.parts.push(Part::rule("forgetful", |_| Forgetful));
        catalog.parts.push(Part::rule("only-ones", |_| {
            Forbid(|_: &Self, _, step| step == 3)
        }));
        catalog
            .strategies
            .push(catalog.own("counted").with_tables().only_when_named());
        catalog
    }
}

fn search(request: &SearchRequest<Countdown>) -> Prepared {
    if request.parts().0 != Algorithm::Own("counted") {
        return request.general();
    }
    BUILT.fetch_add(1, SeqCst);
    assert_eq!(
        Arc::strong_count(&ALIVE),
        1,
        "the last tables are still held"
    );
    let (tables, built_for) = (Arc::clone(&ALIVE), request.problem.clone());
    Prepared::stateless(move |_: &Countdown, start, _| {
        assert_eq!(Arc::strong_count(&tables), 2);
        fewest::naive::textbook::bfs(&built_for, start)
    })
}
