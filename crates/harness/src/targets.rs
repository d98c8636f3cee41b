//! The goals that claims are checked on.

/// Which goals to check.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// Those that the puzzle thinks enough.
    #[default]
    Default,
    /// This one, as a user would type it.
    One(String),
    /// This many seeded random ones.
    Random(usize),
    /// All that differ in a way that matters.
    All,
}

/// The goals of a [`Scope`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Targets<P> {
    /// A problem for each. There is at least one.
    pub problems: Vec<P>,
    /// Whether they are all that there are.
    pub are_all: bool,
    /// Whether each claim that is known to be wrong fails on one of them, so that a check which
    /// refutes none is itself at fault.
    pub refute_known_wrong: bool,
}

impl<P> Targets<P> {
    /// Some goals, of which nothing more is known.
    pub fn new(problems: Vec<P>) -> Self {
        Self {
            problems,
            are_all: false,
            refute_known_wrong: false,
        }
    }
}

/// A puzzle that a user may have had in mind, since a setting was left to its default.
pub struct Neighbour<P> {
    /// That setting.
    pub setting: &'static str,
    /// The value that gives this puzzle.
    pub value: &'static str,
    /// The puzzle.
    pub problem: P,
}
