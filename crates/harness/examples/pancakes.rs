//! A puzzle of your own: solved, verified and compared through the public API.

use fewest_core::{Enumerable, Forbid, Limits, Problem, Puzzle, Ranked, Reversible, store};
use fewest_harness::{Catalog, Claim, Instance, Race, RaceSettings, Sampling, Strategy, Verdict};
use fewest_naive::{Bfs, Sweep};

/// Sort six pancakes, smallest on top. A move flips the top `n`.
#[derive(Clone, PartialEq)]
struct Pancakes;

type Stack = [u8; 6];
const SORTED: Stack = [0, 1, 2, 3, 4, 5];

// This much is enough to solve it.
impl Problem for Pancakes {
    type State = Stack;
    type Move = usize;

    fn moves(&self) -> impl IntoIterator<Item = usize> {
        2..=6
    }

    fn apply(&self, mut stack: Stack, n: usize) -> Stack {
        stack[..n].reverse();
        stack
    }

    fn is_goal(&self, stack: Stack) -> bool {
        stack == SORTED
    }
}

// The rest lets the harness search backwards, list every state, and name what it finds.
impl Reversible for Pancakes {
    fn goals(&self) -> impl IntoIterator<Item = Stack> {
        [SORTED]
    }

    fn inverse(&self, n: usize) -> usize {
        n
    }
}

impl Ranked for Pancakes {
    fn size(&self) -> u64 {
        720
    }

    fn rank(&self, stack: Stack) -> u64 {
        let smaller_below = |i: usize| stack[i..].iter().filter(|&&it| it < stack[i]).count();
        (0..6).fold(0, |rank, i| rank * (6 - i) + smaller_below(i)) as u64
    }
}

impl Enumerable for Pancakes {
    fn unrank(&self, rank: u64) -> Stack {
        let mut left = SORTED.to_vec();
        [120, 24, 6, 2, 1, 1].map(|weight| left.remove(rank as usize / weight % left.len()))
    }
}

impl Puzzle for Pancakes {
    const NAME: &'static str = "pancakes";

    fn variant(&self) -> String {
        "6".to_owned()
    }

    fn instance(&self, stack: Stack) -> String {
        format!("{stack:?}")
    }

    fn goal(&self) -> String {
        self.instance(SORTED)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Solve.
    let outcome = Bfs::new(store::Fx).search(&Pancakes, [2, 1, 0, 5, 4, 3], &Limits::NONE);
    println!("flip {:?}", outcome.path().ok_or("no path")?);
    assert_eq!(outcome.moves(), Some(4));

    // Surely it never pays to part two pancakes that are neighbours in size?
    let keep_neighbours = Forbid(|_: &Pancakes, stack: Stack, n: usize| {
        n < 6 && stack[n - 1].abs_diff(stack[n]) == 1
    });

    // Verify: try the rule on every stack.
    let claim = Claim::rule("keep-neighbours", move |_| keep_neighbours);
    let check = claim.check(&Sweep::new(Pancakes)?, &Sampling::default())?;
    let example = check.counterexample.ok_or("the rule holds")?;
    println!(
        "wrong on {} of {} stacks, such as {:?}",
        check.wrong, check.pairs, example.start
    );

    // Compare: the cross-check catches it on that stack.
    let pruned = Strategy::pruned("keep-neighbours", keep_neighbours);
    let catalog = Catalog::new([Strategy::naive(), Strategy::bidir(), pruned]);
    let mut race = Race::new(&catalog, &Pancakes, &RaceSettings::new("example"))?;
    let records = race.run(&Instance::new(Pancakes, example.start))?;
    for record in &records {
        println!(
            "{}: {:?} moves, {}",
            record.strategy, record.moves, record.verdict
        );
    }
    assert_eq!(records[1].verdict, Verdict::Agrees);
    assert_eq!(records[2].verdict, Verdict::Wrong);
    Ok(())
}
