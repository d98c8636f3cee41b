//! A `*` on a rule's left side is its author's promise that the test passes whenever the others do.
//! psvn2c skips such a test and we make it, so our answers differ where a promise is broken.

use std::collections::VecDeque;

use fewest_core::{Problem, quoted};
use rustc_hash::FxHashSet;

use crate::compiled::Pattern;
use crate::model::Cell;
use crate::packed::State;
use crate::puzzle::PsvnPuzzle;

/// How many states beyond the starts are examined.
const NEARBY: usize = 2000;

/// A warning about the first state that breaks one of the
/// [`promises`](crate::parse::Parsed::promises), among the `starts` and the states near them.
pub(crate) fn broken<const W: usize>(
    problem: &PsvnPuzzle<W>,
    promises: &[(usize, Vec<Cell>)],
    starts: impl Iterator<Item = State<W>>,
) -> Option<String> {
    promises.first()?;
    let rules = &problem.model().rules;
    let mut patterns = Vec::new();
    for (rule, unstarred) in promises {
        let sides = [unstarred, &rules[*rule].left];
        patterns.push((*rule, sides.map(|it| Pattern::new(problem.layout(), it))));
    }
    let mut queue: VecDeque<_> = starts.collect();
    let mut seen = FxHashSet::default();
    while let Some(state) = queue.pop_front() {
        for (rule, [unstarred, whole]) in &patterns {
            if unstarred.matches(state) && !whole.matches(state) {
                return Some(format!(
                    "warning: the state {} breaks the promise of a * in rule {}, {}; that rule does not \
                     apply there, but psvn2c would apply it, and may give another answer",
                    problem.describe(state),
                    rule + 1,
                    quoted(&rules[*rule].label)
                ));
            }
        }
        if seen.len() < NEARBY {
            problem.for_each_move(state, |_, it| queue.extend(seen.insert(it).then_some(it)));
        }
    }
    None
}
