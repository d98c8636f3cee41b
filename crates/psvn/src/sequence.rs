//! An instance written as moves, such as `R U F'`: the state that they lead to from the first goal.

use fewest_core::{Error, ErrorKind, Problem, quoted};

use crate::model::{Cell, Model, is_same_word};
use crate::packed::State;
use crate::puzzle::PsvnPuzzle;

/// The state, or `None` unless at least half of the words are the names of moves.
pub(crate) fn read<const W: usize>(
    problem: &PsvnPuzzle<W>,
    text: &str,
) -> Option<Result<State<W>, Error>> {
    let model = problem.model();
    let mut words: Vec<_> = text.split_whitespace().map(String::from).collect();
    if !words.iter().all(|it| is_move(model, it)) {
        // Commas may part the moves, and a word processor or a web page curls a prime.
        let text = text.replace(['’', '′'], "'");
        let parts = text.split(|c: char| c.is_whitespace() || ",;[]\"".contains(c));
        words = parts
            .filter(|it| !it.is_empty())
            .map(String::from)
            .collect();
    }
    let moves = words.iter().filter(|it| is_move(model, it)).count();
    (moves > 0 && 2 * moves >= words.len()).then(|| follow(problem, &words))
}

/// Whether `word` is a rule's label, perhaps with values or a number after it.
fn is_move(model: &Model, word: &str) -> bool {
    let mut ends = word
        .match_indices(['(', '#'])
        .map(|it| it.0)
        .chain([word.len()]);
    ends.any(|end| {
        model
            .rules
            .iter()
            .any(|rule| is_same_word(&rule.label, &word[..end]))
    })
}

fn follow<const W: usize>(problem: &PsvnPuzzle<W>, words: &[String]) -> Result<State<W>, Error> {
    let value = |cell: &Cell| match *cell {
        Cell::Constant(value) => Some(value),
        _ => None,
    };
    let goal = problem.model().goals.first();
    let Some(goal) = goal.and_then(|it| it.iter().map(value).collect::<Option<Vec<_>>>()) else {
        return Err(ErrorKind::Input.error("moves begin at the first goal, and that is no whole state; write a state, or give `goal`"));
    };
    let mut state = problem.layout().pack(&goal);
    for (number, word) in (1..).zip(words) {
        let mut edges = Vec::new();
        problem.for_each_move(state, |mv, next| edges.push((mv.to_string(), next)));
        let Some(&(_, next)) = edges.iter().find(|it| is_same_word(&it.0, word)) else {
            const SHOWN: usize = 20;
            let mut names: Vec<_> = edges.iter().take(SHOWN).map(|it| &*it.0).collect();
            names.extend((edges.len() > SHOWN).then_some("…"));
            let names = if names.is_empty() {
                "none".to_owned()
            } else {
                names.join(" ")
            };
            return Err(ErrorKind::Input.error(format!(
                "move {number}, {}, is not among those from {}, which are: {names}",
                quoted(word),
                problem.describe(state)
            )));
        };
        state = next;
    }
    Ok(state)
}
