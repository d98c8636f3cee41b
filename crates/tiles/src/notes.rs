//! What a user should know about the goal. With another goal in mind, every answer is plausible
//! and wrong.

use fewest_core::tiles::Sliding;
use fewest_core::{Claimed, Instance};

use crate::boards::{homes, steps};
use crate::read::NAMED_GOALS;

/// A slip about the goal shows in the first boards of a batch, so only so many are measured.
const MAX_MEASURED: usize = 1000;

/// The notes on `instances`. `default` is the problem to speak of where there are none, and is
/// `None` if the user chose the goal.
pub(crate) fn all<T: Sliding>(instances: &[&Instance<T>], default: Option<T>) -> Vec<String> {
    let mut notes = Vec::new();
    if default.is_some() {
        let problems = instances.iter().map(|instance| instance.problem);
        let unread = default.filter(|_| instances.is_empty());
        notes.extend(default_goals(problems.chain(unread)));
        let mut measured = instances.iter().take(MAX_MEASURED);
        notes.extend(measured.find_map(|it| nearer_goal(it)));
    }
    notes.extend(instances.iter().find_map(|it| reachable_goals(it)));
    notes
}

/// Each named goal at the size of `problem`, with its name.
fn named_goals<T: Sliding>(problem: &T) -> impl Iterator<Item = (&'static str, T)> {
    let grid = problem.grid();
    let goals = NAMED_GOALS.into_iter();
    goals.filter_map(move |(name, goal)| Some((name, T::with_goal(grid, &goal(grid)).ok()?)))
}

/// Names the goal of each size at which some problem has the default goal.
fn default_goals<T: Sliding>(problems: impl Iterator<Item = T>) -> Option<String> {
    let mut seen = Vec::new();
    let mut goals = Vec::new();
    for problem in problems {
        if !seen.contains(&problem)
            && problem.tiles_of(problem.goal_board()) == problem.grid().default_goal()
        {
            let (name, _) = named_goals(&problem).find(|(_, named)| *named == problem)?;
            goals.push(format!("{} ({name})", problem.goal()));
            seen.push(problem);
        }
    }
    let goals = goals.join(" or ");
    (!goals.is_empty()).then(|| format!("note: the goal is {goals}; `goal` sets another"))
}

/// Lists the named goals that a board can reach, if it cannot reach its own goal and its source
/// does not say so.
fn reachable_goals<T: Sliding>(instance: &Instance<T>) -> Option<String> {
    let Instance { problem, start, .. } = instance;
    if instance.claimed == Some(Claimed::Unsolvable) || !problem.is_unsolvable(*start) {
        return None;
    }
    let reachable = named_goals(problem).filter(|(_, other)| !other.is_unsolvable(*start));
    let reachable = reachable.map(|(name, other)| format!("{} (`goal` {name})", other.goal()));
    let reachable = reachable.collect::<Vec<_>>().join(" and ");
    let goal = problem.goal();
    let hint = format!("hint: {instance} cannot reach {goal}, but it can reach {reachable}");
    (!reachable.is_empty()).then_some(hint)
}

/// Names a goal that a solvable board is far nearer to than to its own goal: by Manhattan distance,
/// under a third as far, and at least ten moves less.
fn nearer_goal<T: Sliding>(instance: &Instance<T>) -> Option<String> {
    let Instance { problem, start, .. } = instance;
    let distance = |goal: &T| -> usize {
        let cells = homes(goal, *start).into_iter().enumerate();
        let tiles = cells.filter(|&(cell, _)| cell != T::blank_of(*start));
        let steps = tiles.map(|(cell, home)| steps(goal.grid(), cell, home.into()));
        steps.sum()
    };
    let own = distance(problem);
    let (name, other) = named_goals(problem).find(|(_, other)| {
        let near = distance(other);
        3 * near < own && near + 10 <= own && !other.is_unsolvable(*start)
    })?;
    let goal = other.goal();
    let hint = format!("hint: {instance} is far nearer to {goal} (`goal` {name})");
    (!problem.is_unsolvable(*start)).then_some(hint)
}
