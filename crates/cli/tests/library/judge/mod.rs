//! The judge on the built-in puzzles.

mod deep;
#[cfg(target_os = "linux")]
mod judges;
#[cfg(target_os = "linux")]
mod programs;
mod sets;
mod two_queues;

use fewest::any::{AnySearch, SharedInstance};
use fewest::judge::{CaseGenerator, Instances, Judge, TestPlan};
use fewest::{Family, Settings};
use fewest_core::Random;
use fewest_tiles::TilesFamily;
use fewest_typist::TypistFamily;

use crate::{kind, settings, strategy};

#[cfg(target_os = "linux")]
fn sh(script: &str) -> Vec<std::ffi::OsString> {
    ["sh", "-c", script].map(Into::into).to_vec()
}

/// A generator without its known-wrong methods, the hunt for which takes a second.
struct Unhunted(Box<dyn CaseGenerator>);

impl CaseGenerator for Unhunted {
    fn sample(&self) -> SharedInstance {
        self.0.sample()
    }

    fn edge_cases(&self, seed: u64) -> Vec<(SharedInstance, &'static str)> {
        self.0.edge_cases(seed)
    }

    fn random(&self, random: &mut Random) -> SharedInstance {
        self.0.random(random)
    }

    fn deepest(&self) -> Vec<SharedInstance> {
        self.0.deepest()
    }

    fn unsolvable(&self, seed: u64) -> Vec<SharedInstance> {
        self.0.unsolvable(seed)
    }

    fn all(&self, solvable: bool) -> Option<Instances<'_>> {
        self.0.all(solvable)
    }
}

fn judge(name: &str) -> &'static Judge {
    let mut judges = TilesFamily::JUDGES.iter().chain(TypistFamily::JUDGES);
    judges.find(|it| it.name == name).unwrap()
}

/// The cases of a puzzle, and a search for their answers.
fn cases<F: Family>(settings: &Settings) -> (Box<dyn CaseGenerator>, AnySearch) {
    let puzzle = kind(<F::Puzzle as fewest::Puzzle>::NAME)
        .load(settings)
        .unwrap();
    let name = if puzzle.problem().variant() == "4x4" {
        "idastar+linear-conflict"
    } else {
        "table"
    };
    let prepared = strategy(&puzzle, name).prepare(&*puzzle.problem(), None);
    let generator = F::new(settings).unwrap().cases().unwrap().unwrap();
    (generator, prepared.unwrap().search())
}

fn seeded_plan<F: Family>(name: &str, seed: u64) -> TestPlan {
    let (generator, reference) = cases::<F>(&settings(judge(name).flags));
    TestPlan::new(Box::new(Unhunted(generator)), reference, seed).with_judge(judge(name))
}

fn plan<F: Family>(name: &str) -> TestPlan {
    seeded_plan::<F>(name, 1)
}
