//! The strategies of a PSVN puzzle.

use std::sync::Arc;

use fewest_core::{Error, Limits, Meter};
use fewest_harness::{Catalog, Prepared, Settings, Strategy};

use crate::bidir;
use crate::model::Model;
use crate::puzzle::PsvnPuzzle;

/// What the user has chosen. It is read once, with the file, so that a fault shows before any work.
pub(crate) struct Choices {
    settings: Settings,
}

impl Choices {
    #[allow(clippy::unnecessary_wraps)]
    pub(crate) fn new(_model: &Model, settings: &Settings) -> Result<Self, Error> {
        let settings = settings.clone();
        Ok(Self { settings })
    }
}

pub(crate) fn catalog<const W: usize>(choices: &Choices) -> Catalog<PsvnPuzzle<W>> {
    let mut catalog = Catalog::unranked();
    let own = [bidir::strategy(), table(choices.settings.clone())];
    catalog.strategies.extend(own);
    catalog
}

/// The space may be vast, so it runs only when named.
fn table<const W: usize>(settings: Settings) -> Strategy<PsvnPuzzle<W>> {
    let prepare = move |problem: &PsvnPuzzle<W>| {
        let sweep = Arc::new(problem.sweep(&settings)?);
        let solve = move |problem: &PsvnPuzzle<W>, start, limits: &Limits| {
            Meter::run(problem, start, limits, |_| Ok(sweep.path(start)))
        };
        Ok(Prepared::new(move || solve.clone()))
    };
    Strategy::with_tables("table", prepare)
        .described("look-up in a sweep of all that can reach a goal")
        .only_when_named()
}
