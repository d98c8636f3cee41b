//! What a user should know about the goal. With another goal in mind, every answer is plausible
//! and wrong.

use fewest_core::tiles::Sliding;

use super::read::NAMED_GOALS;
use fewest_core::Instance;

/// A slip about the goal shows in the first boards of a batch.
const MAX_MEASURED: usize = 1000;

/// The notes on `instances`. `default` is the problem to speak of where there are none, and is
/// `None` if the user chose the goal.
pub(super) fn all<T: Sliding>(instances: &[&Instance<T>], default: Option<T>) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(default) = default {
        let problems = instances.iter().copied().map(|instance| instance.problem);
        let unread = instances.is_empty().then_some(default);
        notes.extend(default_goals(problems.chain(unread)));
        notes.extend(
            instances
                .iter()
                .copied()
                .take(MAX_MEASURED)
                .find_map(nearer_goal),
        );
    }
    notes.extend(instances.iter().copied().find_map(other_goals));
    notes
}

/// Names the goal of each size at which some problem has the default one.
fn default_goals<T: Sliding>(problems: impl Iterator<Item = T>) -> Option<String> {
    let mut defaults: Vec<T> = Vec::new();
    let goal_of = |problem: &T| problem.tiles_of(problem.goal_board());
    for problem in problems {
        if !defaults.contains(&problem) && goal_of(&problem) == problem.grid().default_goal() {
            defaults.push(problem);
        }
    }
    let describe = |problem: &T| {
        let mut named = NAMED_GOALS.iter();
        let (name, _) = named.find(|(_, goal)| goal(problem.grid()) == goal_of(problem))?;
        Some(format!("{} ({name})", problem.goal()))
    };
    let goals: Vec<_> = defaults.iter().filter_map(describe).collect();
    let goals = goals.join(" or ");
    (!goals.is_empty()).then(|| format!("note: the goal is {goals}; `goal` sets another"))
}

/// Lists the named goals that a board can reach, if it cannot reach its own and its source does
/// not say so.
fn other_goals<T: Sliding>(instance: &Instance<T>) -> Option<String> {
    let (problem, start) = (instance.problem, instance.start);
    if instance.claimed == Some(fewest_core::Claimed::Unsolvable) || !problem.is_unsolvable(start) {
        return None;
    }
    let reachable = NAMED_GOALS.iter().filter_map(|(name, goal)| {
        let other = T::with_goal(problem.grid(), &goal(problem.grid())).ok()?;
        (!other.is_unsolvable(start)).then(|| format!("{} (`goal` {name})", other.goal()))
    });
    let reachable = reachable.collect::<Vec<_>>().join(" and ");
    let goal = problem.goal();
    (!reachable.is_empty())
        .then(|| format!("hint: {instance} cannot reach {goal}, but it can reach {reachable}"))
}

/// Names a goal that a solvable board is far nearer to than to its own: by Manhattan distance, under
/// a third as far, and ten moves less.
fn nearer_goal<T: Sliding>(instance: &Instance<T>) -> Option<String> {
    let (problem, start, grid) = (instance.problem, instance.start, instance.problem.grid());
    let (tiles, columns) = (problem.tiles_of(start), grid.columns());
    let distance = |goal: &[u8]| -> usize {
        let mut homes = vec![0; goal.len()];
        for (cell, &tile) in goal.iter().enumerate() {
            homes[usize::from(tile)] = cell;
        }
        let steps = |(cell, &tile): (usize, &u8)| {
            let home = homes[usize::from(tile)];
            (cell / columns).abs_diff(home / columns) + (cell % columns).abs_diff(home % columns)
        };
        tiles
            .iter()
            .enumerate()
            .filter(|it| *it.1 != 0)
            .map(steps)
            .sum()
    };
    let own = distance(&problem.tiles_of(problem.goal_board()));
    NAMED_GOALS.iter().find_map(|(name, goal)| {
        let goal = goal(grid);
        let near = Some(distance(&goal)).filter(|&it| 3 * it < own && it + 10 <= own);
        let other = near.and_then(|_| T::with_goal(grid, &goal).ok())?;
        (!other.is_unsolvable(start) && !problem.is_unsolvable(start)).then(|| {
            format!(
                "hint: {instance} is far nearer to {} (`goal` {name})",
                other.goal()
            )
        })
    })
}
