//! Seeded random rule sets, with constants, equality tests, unbound variables, one-way rules and
//! goal patterns. Every state of each is held to the plain search.

use fewest_core::any::instance;
use fewest_core::{Heuristic, Limits, Random};
use fewest_harness::LoadedPuzzle;

use super::super::pdb::{Abstraction, Budget, Pdb};
use super::{Derived, Puzzle, load, plain, puzzle, search, usual};
use crate::model::{Model, Value};
use crate::puzzle::NoRepeats;

/// The sizes of the positions' domains, which give 576 states.
const SIZES: [u64; 6] = [3, 3, 4, 4, 2, 2];

struct Case {
    text: String,
    problem: Puzzle,
    distances: Vec<(Vec<Value>, Option<u32>)>,
}

/// A variable's name has the size of its domain, so that none is in two.
fn cell(random: &mut Random, size: u64, constants_in_ten: u64) -> String {
    if random.below(10) < constants_in_ten {
        return random.below(size).to_string();
    }
    format!("{}{size}", ["X", "Y"][random.below(2) as usize])
}

fn random_text(random: &mut Random) -> String {
    let mut lines = vec![format!("6 {}", SIZES.map(|it| it.to_string()).join(" "))];
    for _ in 0..10 + random.below(8) {
        let cells = SIZES.map(|size| match random.below(10) {
            0..4 => [cell(random, size, 6), cell(random, size, 6)],
            4 => [cell(random, size, 8), "-".to_owned()],
            5 if random.below(3) == 0 => ["-".to_owned(), cell(random, size, 8)],
            _ => ["-", "-"].map(String::from),
        });
        let [left, right] = [0, 1].map(|side| cells.each_ref().map(|it| &*it[side]).join(" "));
        lines.push(format!("{left} => {right}"));
    }
    for _ in 0..=random.below(2) {
        let cells = SIZES.map(|size| match random.below(8) {
            0 => "-".to_owned(),
            _ => cell(random, size, 9),
        });
        lines.push(format!("GOAL {}", cells.join(" ")));
    }
    lines.join("\n")
}

/// In most random rule sets nearly nothing can reach a goal. In these, 300 states or more can, and
/// the farthest needs 6 to 9 moves, which is what a search with no memory can afford.
fn cases(purpose: &str) -> impl Iterator<Item = Case> {
    let mut random = Random::new(1, purpose);
    let case = move || {
        let text = random_text(&mut random);
        let problem = puzzle(&text);
        let distances = plain::distances(problem.model());
        Case {
            text,
            problem,
            distances,
        }
    };
    std::iter::repeat_with(case).filter(|case| {
        let solvable = || case.distances.iter().filter_map(|it| it.1);
        solvable().count() >= 300 && matches!(solvable().max(), Some(6..=9))
    })
}

/// Each position is merged in a way of its own, which no file can say but a chain can.
fn random_abstraction(model: &Model, random: &mut Random) -> Abstraction {
    let labels = SIZES.map(|size| match random.below(2) {
        0 => (0..size).collect::<Vec<_>>(),
        _ => (0..size).map(|_| random.below(size)).collect(),
    });
    Abstraction::new(model, |position, value| {
        Some(labels[position][usize::from(value)] as Value)
    })
}

fn check(case: &Case, loaded: &LoadedPuzzle, name: &str) {
    let Case { text, problem, .. } = case;
    let mut search = search(loaded, name);
    for (values, distance) in &case.distances {
        // With no visited set, a search of an unsolvable state may never end.
        let may_stop = distance.is_none() && name.starts_with("id");
        let limits = Limits::new(None, None, may_stop.then_some(200));
        let instance = instance(problem, problem.layout().pack(values));
        let found = match search.solve(&*instance, &limits).found {
            Ok(Some(path)) => {
                assert!(
                    instance.replay(&path).is_some(),
                    "{name} from {values:?} in\n{text}"
                );
                Some(path.length())
            }
            Err(limit) if !may_stop => panic!("{name} met {limit:?} in\n{text}"),
            _ => None,
        };
        assert_eq!(found, *distance, "{name} from {values:?} in\n{text}");
    }
}

#[test]
fn every_strategy_agrees_with_a_plain_search_on_every_state() {
    let mut random = Random::new(1, "abstractions");
    for case in cases("strategies").take(8) {
        let loaded = load(&case.problem, usual(&case.problem));
        let listed = loaded.strategies().unwrap().iter().map(|it| &*it.name);
        for name in listed.chain(["ids", "ids+no-repeats", "naive+no-repeats"]) {
            check(&case, &loaded, name);
        }
        // So small a space gets an exact table, unless memory is short or the user chooses.
        let (mut short, mut given) = (usual(&case.problem), usual(&case.problem));
        short.budget.memory = 12_000;
        given.abstractions = [(); 2]
            .map(|()| random_abstraction(case.problem.model(), &mut random))
            .into();
        for derived in [short, given] {
            let loaded = load(
                &case.problem,
                Derived {
                    first_turn: 2,
                    ..derived
                },
            );
            for name in [
                "auto",
                "astar",
                "astar+no-repeats",
                "idastar",
                "idastar-pdb",
            ] {
                check(&case, &loaded, name);
            }
        }
    }
}

#[test]
fn no_table_overestimates_or_calls_a_solvable_state_a_dead_end() {
    let (mut random, mut inexact, mut dead_ends) = (Random::new(2, "abstractions"), 0, 0);
    for Case {
        text,
        problem,
        distances,
    } in cases("tables").take(12)
    {
        for work in [0, 30, 300, 3000, 1 << 20].repeat(4) {
            let abstraction = random_abstraction(problem.model(), &mut random);
            let budget = Budget::new(work, 1 << 20);
            let pdb = Pdb::of(problem.model(), &[abstraction], budget);
            for (values, distance) in &distances {
                let estimate = u32::from(pdb.estimate(&problem, problem.layout().pack(values)));
                assert!(
                    estimate <= distance.unwrap_or(u32::MAX),
                    "{values:?} in\n{text}"
                );
                inexact += u32::from(estimate > 0 && Some(estimate) < *distance);
                dead_ends += u32::from(estimate == u32::MAX);
            }
        }
    }
    assert!(
        inexact > 10_000 && dead_ends > 100,
        "{inexact}, {dead_ends}"
    );
}

#[test]
fn no_repeats_leaves_a_shortest_path_from_every_state() {
    let mut forbidden = 0;
    for case in cases("rule").take(12) {
        check(
            &case,
            &load(&case.problem, usual(&case.problem)),
            "naive+no-repeats",
        );
        forbidden += NoRepeats::new(case.problem.model()).sequences;
    }
    assert!(forbidden > 1000, "{forbidden}");
}
