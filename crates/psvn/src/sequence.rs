//! An instance written as moves, such as `R U F'`. It stands for the state that the moves lead to
//! from the first goal.

use fewest_core::{Error, ErrorKind, Problem, quoted, refuse};

use crate::model::{Model, is_same_word};
use crate::packed::State;
use crate::puzzle::PsvnPuzzle;

/// The most moves that an error lists.
const MAX_LISTED: usize = 20;

/// The state that the moves in `text` lead to, or `None` if the text is not meant as moves.
pub(crate) fn read<const W: usize>(
    problem: &PsvnPuzzle<W>,
    text: &str,
) -> Option<Result<State<W>, Error>> {
    Some(follow(problem, &split(problem.model(), text)?))
}

/// The words of `text`, if at least half of them look like the names of moves.
fn split(model: &Model, text: &str) -> Option<Vec<String>> {
    let is_label = |word: &str| model.rules.iter().any(|it| is_same_word(&it.label, word));
    // Values in brackets or a rule's number may follow the label.
    let is_move = |word: &&str| {
        let mut marks = word.match_indices(['(', '#']);
        is_label(word) || marks.any(|(end, _)| is_label(&word[..end]))
    };
    // A word processor or a web page curls a prime.
    let straightened = text.replace(['’', '′'], "'");
    let mut words: Vec<_> = text.split_whitespace().collect();
    if !words.iter().all(is_move) {
        let parts = straightened.split(|c: char| c.is_whitespace() || ",;[]\"".contains(c));
        words = parts.filter(|it| !it.is_empty()).collect();
    }
    let moves = words.iter().copied().filter(is_move).count();
    (moves > 0 && 2 * moves >= words.len()).then(|| words.into_iter().map(String::from).collect())
}

fn follow<const W: usize>(problem: &PsvnPuzzle<W>, words: &[String]) -> Result<State<W>, Error> {
    let goal = problem.model().goals.first();
    let goal: Option<Vec<_>> = goal.and_then(|it| it.iter().map(|it| it.constant()).collect());
    let no_state =
        "moves begin at the first goal, and that is no whole state; write a state, or give `goal`";
    let goal = goal.ok_or_else(|| ErrorKind::Input.error(no_state))?;
    let mut state = problem.layout().pack(&goal);
    for (number, word) in (1..).zip(words) {
        let mut edges = Vec::new();
        problem.for_each_move(state, |mv, next| edges.push((mv.to_string(), next)));
        let Some(&(_, next)) = edges.iter().find(|(name, _)| is_same_word(name, word)) else {
            let mut names: Vec<_> = edges.iter().take(MAX_LISTED).map(|(it, _)| &**it).collect();
            names.extend((edges.len() > MAX_LISTED).then_some("…"));
            names.extend(edges.is_empty().then_some("none"));
            refuse!(
                Input,
                "move {number}, {}, is not among those from {}, which are: {}",
                quoted(word),
                problem.describe(state),
                names.join(" ")
            );
        };
        state = next;
    }
    Ok(state)
}
