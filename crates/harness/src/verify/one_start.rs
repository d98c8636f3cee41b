//! `verify --from`: whether a rule keeps an optimal path from one start. That takes two searches, and
//! no sweep.

use fewest_core::any::AnyInstance;
use fewest_core::{Error, ErrorKind, Limits};
use fewest_space::Extent;
use fewest_verify::{Check, Counterexample, Fault};

use crate::any_sweep::AnyCheck;
use crate::encoding::Encoding;
use crate::part::AnyPart;

/// Checks that `rule` leaves an optimal path from `instance`. If it leaves none, the counterexample
/// has the best path that it allows.
pub(super) fn check_from(
    encoding: &Encoding,
    rule: &AnyPart,
    instance: &dyn AnyInstance,
) -> Result<AnyCheck, Error> {
    let (catalog, limits) = (encoding.catalog()?, encoding.search_limits(Limits::NONE));
    let best = encoding.solve_fastest(instance, &limits)?;
    let found = best.found.map_err(|limit| {
        limit.error(format_args!(
            "the search for an optimal path from {instance}"
        ))
    })?;
    let Some((optimal, distance)) = found.zip(best.cost) else {
        return Err(ErrorKind::Input.error(format!(
            "{instance} cannot reach a goal, so it has no optimal path to keep; give another `from`"
        )));
    };
    let mut check = Check {
        pairs: 1,
        ..Check::new(Extent::OneStart)
    };
    let Some(step) = encoding.family.forbidden_step(rule, instance, &optimal) else {
        return Ok(check);
    };
    let search = if rule.is_safe_with_visited_set {
        catalog.best_astar()
    } else {
        "idastar"
    };
    let strategy = catalog.strategy(&format!("{search}+{}", rule.name))?;
    let outcome = encoding
        .prepare(&strategy, instance.problem(), None)?
        .search()
        .solve(instance, &limits);
    if outcome.found.is_err() && outcome.lower_bound <= best.cost {
        (check.pairs, check.stopped) = (0, 1);
    } else if outcome.cost != best.cost {
        check.wrong = 1;
        check.counterexample = Some(Counterexample {
            start: instance.claiming(None),
            description: instance.describe(),
            optimal,
            distance,
            is_exact: true,
            fault: Fault::Forbids(step),
            found: Some(outcome.found),
            figure: outcome.cost,
        });
    }
    Ok(check)
}
