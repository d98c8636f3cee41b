//! Who is right on one instance.

use crate::Verdict;

/// What one strategy, with one store, said.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Testimony<'a> {
    pub(crate) strategy: &'a str,
    pub(crate) promises_optimum: bool,
    pub(crate) said: Said,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Said {
    /// A path of this length that replays, or that there is none.
    Moves(Option<u32>),
    /// A path that does not replay, or different answers in different repeats.
    Nonsense,
    /// Nothing: a limit stopped it.
    Nothing,
}

/// The optimum, as far as it is known, and a verdict on each testimony.
pub(crate) fn cross_check(
    given: Option<u32>,
    is_ruled_out: bool,
    testimonies: &[Testimony],
) -> (Option<u32>, Vec<Verdict>) {
    let answers = || {
        testimonies.iter().filter_map(|it| match it.said {
            Said::Moves(moves) => Some((it, moves)),
            Said::Nonsense | Said::Nothing => None,
        })
    };
    // One strategy on several stores is no second opinion, unless they disagree.
    let has_second_opinion = answers().next().is_some_and(|(first, said)| {
        answers().any(|(other, moves)| other.strategy != first.strategy || moves != said)
    });
    let truth = if given.is_some() || is_ruled_out {
        Some(given)
    } else if has_second_opinion && answers().any(|(it, _)| it.promises_optimum) {
        Some(answers().filter_map(|(_, moves)| moves).min())
    } else {
        None
    };
    let verdict = |it: &Testimony| match (it.said, truth) {
        (Said::Nonsense, _) => Verdict::Wrong,
        (Said::Nothing, _) | (_, None) => Verdict::Unchecked,
        (Said::Moves(moves), Some(optimal)) if moves == optimal => Verdict::Agrees,
        _ if it.promises_optimum => Verdict::Wrong,
        _ => Verdict::KnownWrong,
    };
    (truth.flatten(), testimonies.iter().map(verdict).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Verdict::{Agrees, KnownWrong, Unchecked, Wrong};

    /// Strategies named in capitals promise the optimum.
    fn judge(given: Option<u32>, said: &[(&str, Said)]) -> (Option<u32>, Vec<Verdict>) {
        let testimony = |&(strategy, said): &(_, _)| Testimony {
            strategy,
            promises_optimum: strategy < "a",
            said,
        };
        cross_check(
            given,
            false,
            &said.iter().map(testimony).collect::<Vec<_>>(),
        )
    }

    const FIVE: Said = Said::Moves(Some(5));
    const SIX: Said = Said::Moves(Some(6));

    #[test]
    fn the_shortest_replayed_path_wins_whoever_found_it() {
        let said = [
            ("A", SIX),
            ("b", FIVE),
            ("c", SIX),
            ("D", Said::Moves(None)),
        ];
        assert_eq!(
            judge(None, &said),
            (Some(5), vec![Wrong, Agrees, KnownWrong, Wrong])
        );
    }

    #[test]
    fn the_inputs_figure_overrules_agreement() {
        let said = [("A", FIVE), ("B", FIVE)];
        assert_eq!(judge(Some(6), &said), (Some(6), vec![Wrong, Wrong]));
    }

    #[test]
    fn nothing_is_checked_without_a_second_strategy_and_a_promise() {
        for said in [
            [("A", FIVE), ("B", Said::Nothing)],
            [("A", FIVE), ("A", FIVE)],
            [("a", FIVE), ("b", SIX)],
        ] {
            assert_eq!(judge(None, &said), (None, vec![Unchecked, Unchecked]));
        }
    }

    #[test]
    fn stores_that_disagree_are_caught() {
        let said = [("A", FIVE), ("A", SIX)];
        assert_eq!(judge(None, &said), (Some(5), vec![Agrees, Wrong]));
    }

    #[test]
    fn nonsense_is_wrong_even_without_a_promise() {
        assert_eq!(judge(None, &[("a", Said::Nonsense)]), (None, vec![Wrong]));
    }
}
