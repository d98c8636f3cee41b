//! The judge as a library.

mod deep;
#[cfg(unix)]
mod estimator;
#[cfg(target_os = "linux")]
mod judges;
#[cfg(target_os = "linux")]
mod own_puzzle;
#[cfg(target_os = "linux")]
mod programs;
#[cfg(target_os = "linux")]
mod runner;
mod sets;
mod two_queues;

use fewest_core::{Error, Puzzle};
use fewest_harness::{Family, Instance, Instances, Judge, Random, Search, Settings, Subject};
use fewest_judge::Exam;

#[cfg(unix)]
fn sh(script: &str) -> Vec<std::ffi::OsString> {
    ["sh", "-c", script].map(Into::into).to_vec()
}

/// A subject without its known-wrong methods, the hunt for which takes a second.
struct Unhunted<P: Puzzle>(Box<dyn Subject<P>>);

impl<P: Puzzle> Subject<P> for Unhunted<P> {
    fn sample(&self) -> Instance<P> {
        self.0.sample()
    }

    fn reference(&self) -> Result<Box<dyn Search<P>>, Error> {
        self.0.reference()
    }

    fn edge_cases(&self, seed: u64) -> Vec<(Instance<P>, &'static str)> {
        self.0.edge_cases(seed)
    }

    fn random(&self, random: &mut Random) -> Instance<P> {
        self.0.random(random)
    }

    fn deepest(&self) -> Vec<Instance<P>> {
        self.0.deepest()
    }

    fn unsolvable(&self, seed: u64) -> Vec<Instance<P>> {
        self.0.unsolvable(seed)
    }

    fn all(&self, solvable: bool) -> Option<Instances<'_, P>> {
        self.0.all(solvable)
    }
}

fn judge<F: Family>(name: &str) -> &'static Judge {
    F::JUDGES.iter().find(|it| it.name == name).unwrap()
}

fn exam<F: Family>(name: &str) -> Exam<F::Puzzle> {
    let judge = judge::<F>(name);
    let family: F = judge.family(&Settings::default()).unwrap();
    let subject = Unhunted(family.subject().unwrap());
    Exam::new(Box::new(subject), 1).unwrap().with_judge(judge)
}
