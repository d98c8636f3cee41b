//! One puzzle in two widths: a packed state where it fits, and a wider one where it does not.

use anyhow::Result;
use fewest_core::{Error, ErrorKind};
use fewest_harness::{Family, Settings};

use super::cases::Cases;
use super::compare::{self, Compare, Compared};
use super::draw::Draw;
use super::flags::{Source, Unread};
use super::list::Listing;
use super::output::{Exit, Out};
use super::puzzles::Verbs;
use super::solve::Solve;
use super::stress::Stress;
use super::sweep::Sweep;
use super::verify::{self, Known, Verified, Verify};

/// The family `Narrow`, which leaves to `Wide` the settings and the instances that it refuses.
pub(super) fn open<Narrow: Family, Wide: Family>(
    settings: &Settings,
) -> Result<Box<dyn Verbs>, Error> {
    let wide = Box::new(Wide::new(settings)?);
    Ok(match Narrow::new(settings) {
        Ok(narrow) => Box::new(Widening {
            narrow: Box::new(narrow),
            wide,
        }),
        Err(_) => wide,
    })
}

struct Widening {
    narrow: Box<dyn Verbs>,
    wide: Box<dyn Verbs>,
}

impl Widening {
    /// A row of a wide board can pass for a malformed narrow one, so the wide family is tried after
    /// any failure to read. If it cannot read them either, the error is its own only where the
    /// instances are known to be large.
    fn either<'a, T>(&'a self, mut run: impl FnMut(&'a dyn Verbs) -> Result<T>) -> Result<T> {
        let is_too_large = |error: &anyhow::Error| {
            error.downcast_ref().map(Error::kind) == Some(ErrorKind::TooLarge)
        };
        match run(&*self.narrow) {
            Err(first) if first.is::<Unread>() => run(&*self.wide).map_err(|second| {
                let is_apt =
                    !second.is::<Unread>() || is_too_large(&first) || is_too_large(&second);
                if is_apt { second } else { first }
            }),
            result => result,
        }
    }
}

impl Verbs for Widening {
    fn solve(&self, verb: &Solve, out: &mut Out) -> Result<Exit> {
        self.either(|it| it.solve(verb, out))
    }

    fn draw(&self, verb: &Draw, out: &mut Out) -> Result<Exit> {
        self.either(|it| it.draw(verb, out))
    }

    fn sweep(&self, verb: &Sweep, out: &mut Out) -> Result<Exit> {
        self.narrow.sweep(verb, out)
    }

    fn stress(&self, verb: &Stress, out: &mut Out) -> Result<Exit> {
        self.narrow.stress(verb, out)
    }

    fn cases(&self, verb: &Cases, out: &mut Out) -> Result<Exit> {
        self.narrow.cases(verb, out)
    }

    fn listing(&self) -> Listing {
        self.narrow.listing()
    }

    fn warnings(&self) -> Vec<String> {
        self.narrow.warnings()
    }
}

impl Compared for Widening {
    fn name(&self) -> String {
        Compared::name(&*self.narrow)
    }

    fn recognises(&self, source: &Source) -> Result<bool> {
        self.narrow.recognises(source)
    }

    fn has_strategy(&self, name: &str) -> Result<(), Error> {
        self.narrow.has_strategy(name)
    }

    fn plan<'a>(
        &'a self,
        verb: &Compare,
        strategies: &[String],
        source: Option<&Source>,
    ) -> Result<Option<compare::Plan<'a>>> {
        self.either(|it| Compared::plan(it, verb, strategies, source))
    }
}

impl Verified for Widening {
    fn name(&self) -> String {
        Verified::name(&*self.narrow)
    }

    fn has_target(&self, verb: &Verify) -> Result<(), Error> {
        self.narrow.has_target(verb)
    }

    fn plan<'a>(&'a self, verb: &'a Verify, known: &mut Known) -> Result<Option<verify::Plan<'a>>> {
        Verified::plan(&*self.narrow, verb, known)
    }
}
