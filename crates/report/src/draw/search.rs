//! What is drawn of one search.

use fewest_records::Status;
use fewest_records::units::{count, counted};

/// One search on one instance. A step is a move's name, and the state after it on one line.
#[derive(Clone, Debug)]
pub struct Drawn {
    /// The strategy's name.
    pub name: String,
    /// Whether it claims always to find the fewest moves.
    pub promises_optimum: bool,
    /// How it ended.
    pub status: Status,
    /// The states expanded at 0, 1, 2, … moves from the start.
    pub from_start: Vec<u64>,
    /// The same from the goal, if it has a second queue.
    pub from_goal: Vec<u64>,
    /// The start, on one line.
    pub start: String,
    /// The steps that it found.
    pub path: Vec<(String, String)>,
    /// The steps of a best path, if it missed the optimum.
    pub best: Vec<(String, String)>,
    /// With costs, that of its path.
    pub cost: Option<u32>,
    /// With costs, the least, if it is known.
    pub least_cost: Option<u32>,
    /// The index in `best` of the step that its rule forbids.
    pub forbidden: Option<usize>,
}

impl Drawn {
    pub(super) fn expanded(&self) -> u64 {
        let layers = self.from_start.iter().chain(&self.from_goal);
        layers.fold(0, |sum, &states| sum.saturating_add(states))
    }

    /// The length of the shortest path that it knows of.
    pub(super) fn shortest(&self) -> Option<usize> {
        let found = (self.status == Status::Solved).then_some(self.path.len());
        (!self.best.is_empty()).then_some(self.best.len()).or(found)
    }

    /// Its answer in a few words, given the `fewest` moves, and whether that is wrong.
    pub(super) fn answer(&self, fewest: Option<usize>) -> (String, bool) {
        let moves = counted(self.path.len() as u64, "move");
        if let Some(cost) = self.cost {
            return match cost.saturating_sub(self.least_cost.unwrap_or(cost)) {
                0 => (format!("cost {}, in {moves}", count(cost.into())), false),
                extra => (
                    format!(
                        "cost {}: {} too much",
                        count(cost.into()),
                        count(extra.into())
                    ),
                    true,
                ),
            };
        }
        match (self.status, fewest) {
            (Status::Solved, Some(fewest)) if self.path.len() > fewest => {
                let extra = count((self.path.len() - fewest) as u64);
                (format!("{moves}: {extra} too many"), true)
            }
            (Status::Solved, _) if self.promises_optimum => (moves, false),
            (Status::Solved, _) => (format!("{moves}, not guaranteed"), false),
            (Status::Unsolvable, Some(_)) => ("misses every path".to_owned(), true),
            (Status::Unsolvable, None) => ("unsolvable".to_owned(), false),
            (stopped, _) => (format!("stopped: {stopped}").replace('-', " "), false),
        }
    }

    /// A sentence on where its rule loses the best path, if it does.
    pub(super) fn loss(&self) -> Option<String> {
        let index = self.forbidden?;
        let (mv, after) = self.best.get(index)?;
        let before = index
            .checked_sub(1)
            .map_or(&self.start, |it| &self.best[it].1);
        Some(format!(
            "× {} forbids move {} of a best path: {mv}, from “{}” to “{}”.",
            self.name,
            count(index as u64 + 1),
            before.trim(),
            after.trim()
        ))
    }
}
