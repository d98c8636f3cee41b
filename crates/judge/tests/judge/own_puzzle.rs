//! A user's puzzle, which has no ranks.

use fewest_core::{Problem, Puzzle};
use fewest_harness::{Instance, Instances, Random};
use fewest_judge::{Exam, Program, Subject, WrongSolution};

use crate::sh;

/// Count down to zero, by ones and by threes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Countdown;

impl Problem for Countdown {
    type State = u32;
    type Move = u32;

    fn moves(&self) -> impl IntoIterator<Item = u32> {
        [1, 3]
    }

    fn apply(&self, number: u32, step: u32) -> u32 {
        number.checked_sub(step).unwrap_or(number)
    }

    fn is_goal(&self, number: u32) -> bool {
        number == 0
    }
}

impl Puzzle for Countdown {
    const NAME: &str = "countdown";

    fn variant(&self) -> String {
        String::new()
    }

    fn instance(&self, start: u32) -> String {
        start.to_string()
    }

    fn goal(&self) -> String {
        "0".to_owned()
    }
}

pub(crate) struct From30;

impl Subject<Countdown> for From30 {
    fn sample(&self) -> Instance<Countdown> {
        Instance::new(Countdown, 30)
    }
}

struct Below(u32);

impl Subject<Countdown> for Below {
    fn sample(&self) -> Instance<Countdown> {
        From30.sample()
    }

    fn random(&self, random: &mut Random) -> Instance<Countdown> {
        Instance::new(Countdown, random.below(self.0.into()) as u32)
    }

    fn all(&self, solvable: bool) -> Option<Instances<'_, Countdown>> {
        let starts = 0..if solvable { self.0 } else { 0 };
        Some(Box::new(starts.map(|it| Instance::new(Countdown, it))))
    }
}

/// A program that adds `error` to the right answer for `n`.
fn program(error: &str) -> Program {
    Program::new(sh(&format!("read n; echo $((n / 3 + n % 3 + ({error})))")))
}

#[test]
fn a_subject_needs_only_a_sample_and_a_failure_is_shrunk_along_moves() {
    let mut exam = Exam::new(Box::new(From30), 1).unwrap();
    let right = exam.stress(&program("0"), 10, || {}).unwrap();
    assert!(right.failure.is_none() && right.cases == 10 && !right.is_proof);
    let wrong = exam.stress(&program("n >= 12"), 10, || {}).unwrap();
    assert_eq!(wrong.failure.unwrap().input, "12");
    assert!(exam.size().is_err());
}

#[test]
fn running_every_instance_is_a_proof_and_finds_a_single_fault() {
    let mut exam = Exam::new(Box::new(Below(150)), 1).unwrap();
    let mut calls = 0;
    let right = exam.stress_all(&program("0"), || calls += 1).unwrap();
    assert_eq!((right.is_proof, right.cases, calls), (true, 150, 150));
    let wrong = exam.stress_all(&program("n == 149"), || {}).unwrap();
    assert!(!wrong.is_proof);
    assert_eq!(wrong.failure.unwrap().input, "149");
}

#[test]
fn a_set_kills_a_solution_that_is_wrong_on_one_instance_in_200() {
    let mut exam = Exam::new(Box::new(Below(200)), 1).unwrap();
    let wrong = [("rare", "n == 77"), ("right", "0")];
    let wrong = wrong.map(|(name, error)| WrongSolution::new(name, program(error)));
    let set = exam.test_set(3, &wrong, || {}).unwrap();
    let [rare, right] = &set.kills[..] else {
        panic!()
    };
    assert!(rare.is_found && !right.is_found && right.cases.is_empty() && right.tried > 190);

    let folder = tempfile::tempdir().unwrap();
    set.write(folder.path()).unwrap();
    let read = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read(&format!("{}.in", rare.cases[0].0)), "77\n");
    let index = read("index.csv");
    let killers: Vec<_> = index.lines().filter(|it| it.ends_with(",rare")).collect();
    assert!(index.lines().count() == 4 && killers.len() == 1 && killers[0].contains(",77,27,"));

    let mistyped = [WrongSolution::new("typo", Program::new(sh("./missing")))];
    let error = exam.test_set(3, &mistyped, || {}).err().unwrap();
    assert!(error.to_string().contains("not found"), "{error}");
}
