//! What a user should know about the goal. With another goal in mind, every answer is plausible
//! and wrong.

use fewest_core::tiles::Tiles;
use fewest_core::{Problem, Puzzle};

use super::read::NAMED_GOALS;
use crate::Instance;

/// Names the goal of each size at which some problem has the default one.
pub(super) fn default_goals(problems: impl Iterator<Item = Tiles>) -> Option<String> {
    let mut defaults: Vec<Tiles> = Vec::new();
    for problem in problems {
        if !defaults.contains(&problem) && problem.target() == problem.shape().default_goal() {
            defaults.push(problem);
        }
    }
    let describe = |problem: &Tiles| {
        let mut named = NAMED_GOALS.iter();
        let (name, _) = named.find(|(_, goal)| goal(problem.shape()) == problem.target())?;
        Some(format!("{} ({name})", problem.goal()))
    };
    let goals: Vec<_> = defaults.iter().filter_map(describe).collect();
    let goals = goals.join(" or ");
    (!goals.is_empty()).then(|| format!("note: the goal is {goals}; `goal` sets another"))
}

/// Lists the named goals that a board can reach, if it cannot reach its own and its source does
/// not say so.
pub(super) fn other_goals(instance: &Instance<Tiles>) -> Option<String> {
    let (problem, start) = (instance.problem, instance.start);
    if instance.claimed_unsolvable || !problem.is_unsolvable(start) {
        return None;
    }
    let reachable = NAMED_GOALS.iter().filter_map(|(name, goal)| {
        let other = Tiles::new(problem.shape(), goal(problem.shape()));
        (!other.is_unsolvable(start)).then(|| format!("{} (`goal` {name})", other.goal()))
    });
    let reachable = reachable.collect::<Vec<_>>().join(" and ");
    let goal = problem.goal();
    (!reachable.is_empty())
        .then(|| format!("hint: {instance} cannot reach {goal}, but it can reach {reachable}"))
}
