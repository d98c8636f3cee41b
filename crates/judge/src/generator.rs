//! What the judge needs to know of a puzzle: which instances to try, and which mistakes to look for.

use fewest_core::Random;
use fewest_core::any::{AnyInstance, AnySearch, Path, SharedInstance};

/// Makes the instances that a program is tried on. Only [`sample`](Self::sample) has no default.
pub trait CaseGenerator: Send {
    /// The instance that a program is tried on first.
    fn sample(&self) -> SharedInstance;

    /// The search whose answers are right, if the generator has one of its own. Otherwise the
    /// puzzle's default strategy gives the answers.
    fn reference(&self) -> Option<AnySearch> {
        None
    }

    /// The text that a program reads, without the last line end.
    fn input(&self, instance: &dyn AnyInstance) -> String {
        instance.to_string()
    }

    /// The instances that follow the sample, each with a few words on what it is for.
    fn edge_cases(&self, _seed: u64) -> Vec<(SharedInstance, &'static str)> {
        Vec::new()
    }

    /// A random instance. By default, the end of a walk of up to 20 moves from the sample.
    fn random(&self, random: &mut Random) -> SharedInstance {
        let length = 1 + random.below(20) as usize;
        self.sample().walk(random, length)
    }

    /// The instances that take the most moves, if they are known: about one in 200. Some faults show
    /// on little else, and a random instance is seldom among them.
    fn deepest(&self) -> Vec<SharedInstance> {
        Vec::new()
    }

    /// A few instances that cannot be solved, if there are any.
    fn unsolvable(&self, _seed: u64) -> Vec<SharedInstance> {
        Vec::new()
    }

    /// Every instance that can be solved, or else every one that cannot, if they can be listed.
    fn all(&self, _solvable: bool) -> Option<Instances<'_>> {
        None
    }

    /// The mistakes that people make. The judge hunts for instances on which each one shows.
    fn known_wrong_methods(&self) -> Vec<KnownWrongMethod> {
        Vec::new()
    }

    /// A random instance on which the known-wrong methods are quick to run, and likely to fail.
    fn candidate(&self, random: &mut Random) -> SharedInstance {
        self.random(random)
    }

    /// Instances like this one, among which the judge looks for a simpler one that fails too. It is
    /// also given an optimal path, if there is one. By default they are one or two moves away.
    fn neighbours(
        &self,
        instance: &dyn AnyInstance,
        _optimal: Option<&Path>,
    ) -> Vec<SharedInstance> {
        let mut near = Vec::new();
        for next in instance.successors() {
            near.extend(next.successors());
            near.push(next);
        }
        near.retain(|it| it.is_start());
        near
    }

    /// Of two instances that need as many moves, the one where this is less counts as simpler.
    fn complexity(&self, _instance: &dyn AnyInstance) -> u32 {
        0
    }
}

/// Instances that are made as they are needed, and whose number is known before.
pub type Instances<'a> = Box<dyn ExactSizeIterator<Item = SharedInstance> + 'a>;

/// The name and the flaw of a method that is known to be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suspect {
    /// The method's name.
    pub name: &'static str,
    /// What the method does, and what is wrong with that.
    pub flaw: &'static str,
}

/// A wrong method, and some ways to write it.
pub struct KnownWrongMethod {
    /// What the method is.
    pub suspect: Suspect,
    /// The ways to write it. Their answers may differ, as they do with the order of the moves, so
    /// each must be refuted. A random instance is dropped if the first variant is right on it, so
    /// put the weakest variant first.
    pub variants: Vec<AnySearch>,
    /// The instances to choose from, where faults are too rare to be found at random.
    pub counterexamples: Option<Vec<SharedInstance>>,
}

impl KnownWrongMethod {
    /// A method whose faults are to be found at random.
    pub fn new(name: &'static str, flaw: &'static str, variants: Vec<AnySearch>) -> Self {
        Self {
            suspect: Suspect { name, flaw },
            variants,
            counterexamples: None,
        }
    }
}
