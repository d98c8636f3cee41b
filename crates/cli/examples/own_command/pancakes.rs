//! Sort six pancakes, smallest on top. A move flips the top `n`.

use fewest::{
    Catalog, Enumerable, Error, ErrorKind, Family, Instance, Part, Problem, Puzzle, Ranked,
    Settings,
};

#[derive(Clone, PartialEq)]
pub(crate) struct Pancakes;

type Stack = [u8; 6];
const SORTED: Stack = [1, 2, 3, 4, 5, 6];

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
        stack.map(|size| size.to_string()).join(" ")
    }

    fn goal(&self) -> String {
        self.instance(SORTED)
    }
}

impl Family for Pancakes {
    type Puzzle = Self;

    fn new(_: &Settings) -> Result<Self, Error> {
        Ok(Self)
    }

    fn problem(&self) -> Self {
        Self
    }

    fn parse(&self, text: &str) -> Result<Instance<Self>, Error> {
        let sizes = text.split_whitespace().map(|it| it.parse::<u8>().ok());
        let sizes: Option<Vec<u8>> = sizes.collect();
        let stack = sizes.and_then(|sizes| Stack::try_from(sizes).ok());
        let stack = stack.filter(|stack| SORTED.iter().all(|size| stack.contains(size)));
        let stack = stack.ok_or(ErrorKind::Input.error("write each of 1 to 6 once"))?;
        Ok(Instance::new(Self, stack))
    }

    // This one is optional. It adds a heuristic, for `verify` and for `astar+gaps`.
    fn catalog(&self) -> Catalog<Self> {
        let mut catalog = Catalog::unranked();
        catalog.parts.push(Part::heuristic("gaps", |_| gaps));
        catalog
    }
}

/// The neighbours that differ in size by more than one. A flip parts only one pair.
fn gaps(_: &Pancakes, stack: Stack) -> u32 {
    let pairs = stack.windows(2);
    pairs.filter(|pair| pair[0].abs_diff(pair[1]) > 1).count() as u32
}
