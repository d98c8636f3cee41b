//! A `*` on a rule's left is its author's promise that the test passes whenever the others do.
//! psvn2c skips such a test and we make it, so our answers differ where a promise is broken.

use fewest_core::{Problem, quoted};
use rustc_hash::FxHashSet;

use crate::compiled::Pattern;
use crate::model::Cell;
use crate::packed::State;
use crate::puzzle::PsvnPuzzle;

/// How many states beyond the starts are looked at.
const NEARBY: usize = 2000;

/// The warning for the first of the `starts`, or of the states near them, that breaks one of the
/// [`promises`](crate::parse::Parsed::promises).
pub(crate) fn broken<const W: usize>(
    problem: &PsvnPuzzle<W>,
    promises: &[(usize, Vec<usize>)],
    starts: impl Iterator<Item = State<W>>,
) -> Option<String> {
    promises.first()?;
    let (rules, layout) = (&problem.model().rules, problem.layout());
    let patterns = |(rule, positions): &(usize, Vec<usize>)| {
        let mut others = rules[*rule].left.clone();
        for &position in positions {
            others[position] = Cell::Keep;
        }
        (
            *rule,
            Pattern::<W>::new(layout, &others),
            Pattern::new(layout, &rules[*rule].left),
        )
    };
    let patterns: Vec<_> = promises.iter().map(patterns).collect();
    let (mut states, mut seen, mut next): (Vec<_>, _, _) =
        (starts.collect(), FxHashSet::default(), 0);
    while let Some(&state) = states.get(next) {
        if let Some((rule, ..)) = patterns
            .iter()
            .find(|(_, others, all)| others.matches(state) && !all.matches(state))
        {
            return Some(format!(
                "warning: the state {} breaks the promise of a * in rule {}, {}; that rule does not apply \
                 there, but psvn2c would apply it, and may give another answer",
                problem.describe(state),
                rule + 1,
                quoted(&rules[*rule].label)
            ));
        }
        if seen.len() < NEARBY {
            problem.for_each_move(state, |_, it| states.extend(seen.insert(it).then_some(it)));
        }
        next += 1;
    }
    None
}
