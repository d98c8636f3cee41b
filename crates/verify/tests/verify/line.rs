//! A puzzle on the numbers below a size, each of whose parts a test can replace.

use fewest_core::{Enumerable, Problem, Ranked, Reversible};

/// By default the moves are one down and one up, the goal is 0, and a number is its own rank.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub(crate) size: u32,
    /// A third move, which by default changes nothing.
    pub(crate) jump: fn(u32) -> u32,
    pub(crate) can_go_up: bool,
    pub(crate) goals: &'static [u32],
    pub(crate) is_goal: fn(u32) -> bool,
    pub(crate) rank: fn(u32) -> u32,
    pub(crate) unrank: fn(u32) -> u32,
}

pub(crate) const LINE: Line = Line {
    size: 10,
    jump: |n| n,
    can_go_up: true,
    goals: &[0],
    is_goal: |n| n == 0,
    rank: |n| n,
    unrank: |n| n,
};

impl Problem for Line {
    type State = u32;
    type Move = &'static str;

    fn moves(&self) -> impl IntoIterator<Item = &'static str> {
        ["down", "up", "jump"]
    }

    fn apply(&self, n: u32, mv: &'static str) -> u32 {
        match mv {
            "down" if n < self.size => n.saturating_sub(1),
            "up" if self.can_go_up && n + 1 < self.size => n + 1,
            "jump" => (self.jump)(n),
            _ => n,
        }
    }

    fn is_goal(&self, n: u32) -> bool {
        (self.is_goal)(n)
    }

    /// A jump may leave the line, for a state that has no rank.
    fn is_unsolvable(&self, n: u32) -> bool {
        n >= self.size
    }

    fn describe(&self, n: u32) -> String {
        format!("#{n}")
    }
}

impl Reversible for Line {
    fn goals(&self) -> impl IntoIterator<Item = u32> {
        self.goals.iter().copied()
    }

    fn inverse(&self, mv: &'static str) -> &'static str {
        match mv {
            "down" => "up",
            "up" => "down",
            _ => mv,
        }
    }
}

impl Ranked for Line {
    fn size(&self) -> u64 {
        self.size.into()
    }

    fn rank(&self, n: u32) -> u64 {
        (self.rank)(n).into()
    }
}

impl Enumerable for Line {
    fn unrank(&self, rank: u64) -> u32 {
        (self.unrank)(rank as u32)
    }
}
