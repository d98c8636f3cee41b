//! All that the verbs need of a kind of puzzle.

use fewest_core::{Enumerable, Error, ErrorKind, Limits, Problem, Puzzle, Ranked};
use fewest_naive::{Region, Sweep};

use crate::subject::Swept;
use crate::{
    Catalog, Census, Flag, Input, Instance, Judge, Neighbour, Reach, Scope, Settings, Strategy,
    Subject, Suite, Targets, Variable,
};

/// A kind of puzzle, with the size and the goal that the user chose.
pub trait Family: Sized + Send + Sync + 'static {
    /// The rules and a goal. Its [`Puzzle::NAME`] is the family's name.
    type Puzzle: Puzzle + Enumerable;

    /// A line of help.
    const ABOUT: &'static str = "";
    /// For puzzles that are loaded from files, the files' extension. They are named by their path.
    const EXTENSION: Option<&'static str> = None;
    /// The settings that [`new`](Self::new) reads.
    const FLAGS: &'static [Flag] = &[];
    /// The online judges that pose this puzzle.
    const JUDGES: &'static [Judge] = &[];

    /// The family that `settings` describe.
    ///
    /// # Errors
    ///
    /// If a flag or the file is malformed.
    fn new(settings: &Settings) -> Result<Self, Error>;

    /// What to tell the user before any work: what its file or its flags allow, but seldom mean.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }

    /// The problem where no instance names a size or a goal.
    fn problem(&self) -> Self::Puzzle;

    /// One instance, as [`Puzzle::instance`] writes it.
    ///
    /// # Errors
    ///
    /// If the text is none.
    fn parse(&self, text: &str) -> Result<Instance<Self::Puzzle>, Error>;

    /// The instances of a list, one to a line, or of a table with the column `instance`.
    ///
    /// # Errors
    ///
    /// At the first that is malformed, or if there are none.
    fn read(&self, input: &Input) -> Result<Vec<Instance<Self::Puzzle>>, Error> {
        input.instances(&self.problem(), |text| self.parse(text))
    }

    /// The instances among the arguments of a command: one in each, or else one in all.
    ///
    /// # Errors
    ///
    /// Those of [`read`](Self::read).
    fn read_arguments(&self, arguments: &[String]) -> Result<Vec<Instance<Self::Puzzle>>, Error> {
        crate::input::arguments(arguments, |input| self.read(input))
    }

    /// Whether `input` is a table that says, by its header or its rows, that it is of this puzzle.
    ///
    /// # Errors
    ///
    /// If the table is malformed.
    fn recognises(&self, input: &Input) -> Result<bool, Error> {
        input.has_records_of(self.problem().name())
    }

    /// A state as a user's program reads it, on one line.
    fn state_line(problem: &Self::Puzzle, state: <Self::Puzzle as Problem>::State) -> String {
        problem.instance(state)
    }

    /// What to tell the user, once, after the answers to `instances`. Where there are none, the
    /// answers were about [`problem`](Self::problem).
    fn notes(&self, _instances: &[Instance<Self::Puzzle>]) -> Vec<String> {
        Vec::new()
    }

    /// What this puzzle offers, beyond what all do, when `strategy` takes too long on `problem`.
    fn remedy(
        &self,
        _problem: &Self::Puzzle,
        _strategy: &Strategy<Self::Puzzle>,
    ) -> Option<String> {
        None
    }

    /// The first failure of the puzzle's own code. No answer since then counts.
    ///
    /// # Errors
    ///
    /// That failure.
    fn status(&self) -> Result<(), Error> {
        Ok(())
    }

    /// Its strategies, rules and heuristics.
    fn catalog(&self) -> Catalog<Self::Puzzle> {
        Catalog::unranked()
    }

    /// The true distance of every state. A puzzle whose moves can all be taken back saves time and
    /// memory with [`Sweep::new`].
    ///
    /// # Errors
    ///
    /// If the space is too large, or the puzzle breaks a contract.
    fn sweep(&self, problem: &Self::Puzzle) -> Result<Sweep<Self::Puzzle>, Error> {
        Ok(Sweep::directed(problem.clone())?)
    }

    /// The same under limits, which is what the verbs call. By default it only refuses a space whose
    /// distances alone would pass the memory; [`Sweep::within`] keeps them all.
    ///
    /// # Errors
    ///
    /// Those of [`sweep`](Self::sweep), or [`ErrorKind::Stopped`].
    fn sweep_within(
        &self,
        problem: &Self::Puzzle,
        limits: &Limits,
    ) -> Result<Sweep<Self::Puzzle>, Error> {
        if Self::Puzzle::HAS_RANKS {
            Sweep::fits(problem, limits)?;
        }
        self.sweep(problem)
    }

    /// How many states are at each distance, if this puzzle can count them without keeping their
    /// distances.
    ///
    /// # Errors
    ///
    /// Those of [`sweep_within`](Self::sweep_within).
    #[doc(hidden)]
    fn count_within(
        &self,
        _problem: &Self::Puzzle,
        _limits: &Limits,
    ) -> Result<Option<Census<Self::Puzzle>>, Error> {
        Ok(None)
    }

    /// The states near the goals, for a check that is given a depth, or whose space cannot be swept.
    /// By default they are taken from the sweep, so there are none unless a depth is given.
    ///
    /// # Errors
    ///
    /// If those states do not fit, or a limit stops the search for them.
    #[doc(hidden)]
    #[allow(clippy::type_complexity)]
    fn region(
        &self,
        problem: &Self::Puzzle,
        reach: &Reach,
    ) -> Result<Option<Region<<Self::Puzzle as Problem>::State>>, Error> {
        let sweep = reach
            .depth
            .map(|_| self.sweep_within(problem, &reach.limits));
        Ok(sweep.transpose()?.and_then(|it| reach.within(&it)))
    }

    /// The other goals and sizes that a user's heuristic is tried on.
    #[doc(hidden)]
    fn neighbours(&self) -> Vec<Neighbour<Self::Puzzle>> {
        Vec::new()
    }

    /// The instances of a suite, if this puzzle has any in it.
    ///
    /// # Errors
    ///
    /// Those of [`sweep`](Self::sweep).
    fn suite(&self, suite: Suite, seed: u64) -> Result<Vec<Instance<Self::Puzzle>>, Error> {
        Ok(suite.of(&self.sweep(&self.problem())?, seed))
    }

    /// The goals to check claims on. By default there is one, that of [`problem`](Self::problem).
    ///
    /// # Errors
    ///
    /// If the scope names a goal that is none.
    fn targets(&self, scope: &Scope, _seed: u64) -> Result<Targets<Self::Puzzle>, Error> {
        let problem = self.problem();
        match scope {
            Scope::One(_) => Err(ErrorKind::Setting.error(format!(
                "{} has one goal; leave `target` out",
                problem.name()
            ))),
            _ => Ok(Targets::new(vec![problem])),
        }
    }

    /// The instances that someone's program is tried on. By default they are drawn from the
    /// [`sweep`](Self::sweep).
    ///
    /// # Errors
    ///
    /// Those of the sweep, or if no instance can be solved.
    fn subject(&self) -> Result<Box<dyn Subject<Self::Puzzle>>, Error> {
        Ok(Box::new(Swept::new(self.sweep(&self.problem())?)?))
    }

    /// What an expression can see. By default `state`: the instance as an array, if it is written
    /// as numbers apart by spaces or commas, and otherwise its text.
    fn variables(&self) -> Vec<Variable<Self::Puzzle>> {
        vec![Variable::state(&self.problem())]
    }
}
