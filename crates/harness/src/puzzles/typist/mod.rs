//! The smart typist.

mod catalog;
mod exam;
mod read;
mod suites;
mod variables;

use fewest_core::typist::{Keyboard, Screen, Typist};
use fewest_core::{Error, ErrorKind, Limits, Problem};
use fewest_naive::Sweep;

pub use exam::TypistSubject;

use crate::{
    Catalog, Family, Flag, Input, Instance, Judge, Random, Scope, Settings, Subject, Suite,
    Targets, Variable,
};

/// On these, each published rule fails in its own way, or not at all.
const DEFAULT_TARGETS: [u32; 4] = [95_845, 876_139, 877_716, 999_999];
/// A keyboard with at most this many numbers has all its targets checked by default.
const SMALL_KEYBOARD: u32 = 4096;

/// The typist on one keyboard.
#[derive(Clone, Debug)]
pub struct TypistFamily {
    variant: read::KeyboardFlags,
    keyboard: Keyboard,
}

impl Family for TypistFamily {
    type Puzzle = Typist;

    const ABOUT: &str = "turn one number into another with six keys (POJ 1184)";
    const FLAGS: &[Flag] = &[
        Flag::new(
            "digits",
            "N",
            "Typist: how many digits a number has, from 2 to 6 [default: 6]",
        ),
        Flag::new(
            "base",
            "N",
            "Typist: the base of the digits, from 2 to 10 [default: 10]",
        ),
    ];
    const JUDGES: &[Judge] = exam::JUDGES;

    fn new(settings: &Settings) -> Result<Self, Error> {
        let variant = read::KeyboardFlags {
            digits: settings.get("digits")?,
            base: settings.get("base")?,
        };
        let keyboard = variant.keyboard()?;
        Ok(Self { variant, keyboard })
    }

    fn problem(&self) -> Typist {
        Typist::new(self.keyboard, self.keyboard.screen(0))
    }

    fn parse(&self, text: &str) -> Result<Instance<Typist>, Error> {
        read::one(self.keyboard, text)
    }

    fn read(&self, input: &Input) -> Result<Vec<Instance<Typist>>, Error> {
        read::pairs(input, self.variant)
    }

    fn read_arguments(&self, arguments: &[String]) -> Result<Vec<Instance<Typist>>, Error> {
        self.read(&read::arguments(arguments)?)
    }

    fn recognises(&self, input: &Input) -> Result<bool, Error> {
        read::has_pairs(input)
    }

    fn state_line(problem: &Typist, screen: Screen) -> String {
        problem.describe(screen)
    }

    fn catalog(&self) -> Catalog<Typist> {
        Catalog::typist()
    }

    fn suite(&self, suite: Suite, seed: u64) -> Result<Vec<Instance<Typist>>, Error> {
        Ok(suite.typist(self.keyboard, seed))
    }

    fn variables(&self) -> Vec<Variable<Typist>> {
        variables::variables()
    }

    fn sweep(&self, problem: &Typist) -> Result<Sweep<Typist>, Error> {
        self.sweep_within(problem, &Limits::NONE)
    }

    fn sweep_within(&self, problem: &Typist, limits: &Limits) -> Result<Sweep<Typist>, Error> {
        Ok(Sweep::bitwise(*problem, limits)?)
    }

    fn subject(&self) -> Result<Box<dyn Subject<Typist>>, Error> {
        Ok(Box::new(TypistSubject(self.keyboard)))
    }

    fn targets(&self, scope: &Scope, seed: u64) -> Result<Targets<Typist>, Error> {
        let (keyboard, numbers) = (self.keyboard, self.keyboard.numbers());
        let is_standard = keyboard == Keyboard::STANDARD;
        let random = |count| {
            let values = Random::new(seed, "targets").shuffled(numbers.into());
            values.take(count).map(|value| value as u32).collect()
        };
        let values: Vec<_> = match scope {
            Scope::One(text) => {
                let malformed = |cause| ErrorKind::Setting.error(cause).within("`target`");
                let target = keyboard.parse(text.trim()).map_err(malformed)?;
                return Ok(Targets::new(vec![Typist::new(keyboard, target)]));
            }
            Scope::Random(count) => random(*count),
            Scope::Default if is_standard => DEFAULT_TARGETS.to_vec(),
            Scope::Default if numbers > SMALL_KEYBOARD => random(20),
            Scope::Default | Scope::All => (0..numbers).collect(),
        };
        let problem = |&value: &u32| Typist::new(keyboard, keyboard.screen(value));
        Ok(Targets {
            problems: values.iter().map(problem).collect(),
            are_all: values.len() == numbers as usize,
            refute_known_wrong: is_standard && matches!(scope, Scope::Default | Scope::All),
        })
    }
}
