//! What is printed for one instance.

use fewest_core::{Answer, Factor, Limit, Limits, Outcome, Problem, Puzzle};
use fewest_harness::{Instance, Judge, Search, Strategy};
use fewest_records::Status;
use serde::Serialize;

use crate::command::output::{named_steps, names};

/// Names a move by a number, such as that of the tile which slides.
pub(super) type Numbering<P> = fn(&P, <P as Problem>::State, <P as Problem>::Move) -> i64;

#[derive(Serialize)]
struct Json<'a> {
    instance: String,
    strategy: &'a str,
    status: Status,
    moves: Option<u32>,
    path: Option<Vec<String>>,
    expanded: u64,
    generated: u64,
    within: Option<f64>,
    lower_bound: Option<u32>,
}

/// The answer to one instance, and what is printed with it or in its place.
pub(super) struct Line {
    pub(super) moves: Result<Option<u32>, Limit>,
    /// What was proved, where that is not the answer itself.
    pub(super) lower_bound: Option<u32>,
    /// Whether Ctrl-C came before its search began.
    pub(super) is_skipped: bool,
    more: Option<Box<str>>,
}

impl Line {
    /// The bound in words, for standard error.
    pub(super) fn note<P: Puzzle>(&self, instance: &Instance<P>) -> Option<String> {
        let bound = self.lower_bound.filter(|_| !self.is_skipped)?;
        let lead = match self.moves {
            Ok(moves) => format!("{} moves may not be the fewest", moves?),
            Err(Limit::Cancelled) => "interrupted".to_owned(),
            Err(_) => "stopped".to_owned(),
        };
        Some(format!("note: {lead}; {instance} needs at least {bound}"))
    }
}

/// How answers are shown.
pub(super) struct Form<P: Problem> {
    pub(super) json: bool,
    pub(super) steps: bool,
    pub(super) judge: Option<&'static Judge>,
    pub(super) numbering: Option<Numbering<P>>,
    /// The factor that was asked for, which an optimal strategy keeps to as well.
    pub(super) within: Option<Factor>,
}

impl<P: Puzzle> Form<P> {
    #[inline]
    pub(super) fn solve(
        &self,
        strategy: &Strategy<P>,
        search: &mut dyn Search<P>,
        instance: &Instance<P>,
        limits: &Limits,
    ) -> Line {
        let (problem, start) = (&instance.problem, instance.start);
        if !self.json && !self.steps && self.judge.is_none() && search.is_look_up() {
            return Line {
                moves: search.moves(problem, start, limits),
                lower_bound: None,
                is_skipped: false,
                more: None,
            };
        }
        let outcome = search.solve(problem, start, limits);
        let moves = outcome.finished();
        Line {
            moves,
            lower_bound: strategy
                .lower_bound(&outcome)
                .filter(|&it| Some(it) != outcome.moves()),
            is_skipped: moves == Err(Limit::Cancelled) && outcome.counters.expanded == 0,
            more: self.more(strategy, instance, &outcome).map(Into::into),
        }
    }

    fn more(
        &self,
        strategy: &Strategy<P>,
        instance: &Instance<P>,
        outcome: &Outcome<P::Move>,
    ) -> Option<String> {
        if self.json {
            let json = Json {
                instance: instance.to_string(),
                strategy: strategy.name(),
                status: Status::of(&outcome.answer),
                moves: outcome.moves(),
                path: outcome.path().map(|path| self.names(instance, path)),
                expanded: outcome.counters.expanded,
                generated: outcome.counters.generated,
                within: strategy.within().or(self.within).map(f64::from),
                lower_bound: strategy.lower_bound(outcome),
            };
            return Some(serde_json::to_string(&json).expect("strings and numbers are JSON"));
        }
        let problem = &instance.problem;
        let draw = |path| {
            named_steps(
                problem,
                instance.start,
                path,
                &self.names(instance, path),
                None,
            )
        };
        let steps = outcome.path().filter(|_| self.steps).map(draw);
        match (self.judge, &outcome.answer) {
            (None, _) | (_, Answer::Stopped(_)) => steps,
            (Some(judge), answer) => {
                let steps = steps.map(|it| format!("\n{it}"));
                Some(judge.answer(problem, answer.path()) + steps.as_deref().unwrap_or_default())
            }
        }
    }

    fn names(&self, instance: &Instance<P>, path: &[P::Move]) -> Vec<String> {
        let Some(numbering) = self.numbering else {
            return names(path);
        };
        let (problem, mut state) = (&instance.problem, instance.start);
        let name = |&mv: &P::Move| {
            let number = numbering(problem, state, mv);
            state = problem.apply(state, mv);
            number.to_string()
        };
        path.iter().map(name).collect()
    }

    pub(super) fn text(&self, lines: &[Line]) -> String {
        let (mut text, mut digits) = (String::new(), itoa::Buffer::new());
        for line in lines {
            let is_judged = self.judge.is_some() && line.moves.is_ok();
            if !self.json && !is_judged {
                text += match line.moves {
                    Ok(Some(moves)) => digits.format(moves),
                    Ok(None) => "unsolvable",
                    Err(_) => "stopped",
                };
                text.push('\n');
            }
            if let Some(more) = &line.more {
                text += more;
                text.push('\n');
            }
        }
        text
    }
}
