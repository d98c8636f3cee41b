//! The typist as a [`Family`]: its flags, and where each verb finds what it needs.

use fewest_core::any::SharedInstance;
use fewest_core::typist::{Keyboard, Typist};
use fewest_core::{Error, ErrorKind, Instance, Limits, Random};
use fewest_harness::{
    Catalog, Family, Flag, Input, PartCompiler, PuzzleKind, Scope, Settings, Suite, Targets,
    Variable,
};
use fewest_judge::{CaseGenerator, Judge};
use fewest_space::IndexedSweep;

use crate::cases::{self, TypistCases};
use crate::numbers::typist;
use crate::{read, strategies, suites, sweep, variables};

/// The typist as a kind of puzzle that the verbs can load.
pub fn kind(compile_parts: PartCompiler<TypistFamily>) -> PuzzleKind {
    PuzzleKind::ranked(compile_parts)
}

const DIGITS: &str = "Typist: how many digits a number has, from 2 to 6 [default: 6]";
const BASE: &str = "Typist: the base of the digits, from 2 to 10 [default: 10]";

/// On each of these targets the published rules fail in a different way, or not at all.
const DEFAULT_TARGETS: [u32; 4] = [95_845, 876_139, 877_716, 999_999];
/// A keyboard with at most this many numbers has all its targets checked by default.
const SMALL_KEYBOARD: u32 = 4096;

/// The typist on one keyboard.
#[derive(Clone, Debug)]
pub struct TypistFamily {
    flags: read::KeyboardFlags,
    keyboard: Keyboard,
}

impl Family for TypistFamily {
    type Puzzle = Typist;

    const ABOUT: &str = "turn one number into another with six keys (POJ 1184)";
    const FLAGS: &[Flag] = &[
        Flag::new("digits", "N", DIGITS),
        Flag::new("base", "N", BASE),
    ];
    const JUDGES: &[Judge] = cases::JUDGES;

    fn new(settings: &Settings) -> Result<Self, Error> {
        let digits = settings.get("digits")?;
        let base = settings.get("base")?;
        let flags = read::KeyboardFlags { digits, base };
        let keyboard = flags.keyboard()?;
        Ok(Self { flags, keyboard })
    }

    fn problem(&self) -> Typist {
        typist(self.keyboard, 0)
    }

    fn parse(&self, text: &str) -> Result<Instance<Typist>, Error> {
        read::one(self.keyboard, text)
    }

    fn read(&self, input: &Input) -> Result<Vec<Instance<Typist>>, Error> {
        read::pairs(input, self.flags)
    }

    fn read_arguments(&self, arguments: &[String]) -> Result<Vec<Instance<Typist>>, Error> {
        self.read(&read::arguments(arguments)?)
    }

    fn recognises(&self, input: &Input) -> Result<bool, Error> {
        read::has_pairs(input)
    }

    fn catalog(&self) -> Catalog<Typist> {
        strategies::catalog()
    }

    fn suite(&self, suite: Suite, seed: u64) -> Result<Option<Vec<SharedInstance>>, Error> {
        suites::pairs(suite, self.keyboard, seed).map(Some)
    }

    fn variables(&self) -> Vec<Variable<Typist>> {
        variables::variables()
    }

    fn sweep(&self, goal: &Typist, limits: &Limits) -> Result<Option<IndexedSweep<Typist>>, Error> {
        sweep::sweep(*goal, limits).map(Some)
    }

    fn cases(&self) -> Result<Option<Box<dyn CaseGenerator>>, Error> {
        let keyboard = self.keyboard;
        Ok(Some(Box::new(TypistCases { keyboard })))
    }

    fn targets(&self, scope: &Scope, seed: u64) -> Result<Targets, Error> {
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
        let problem = |&value: &u32| typist(keyboard, value);
        Ok(Targets {
            are_all: values.len() == numbers as usize,
            refute_known_wrong: is_standard && matches!(scope, Scope::Default | Scope::All),
            ..Targets::new(values.iter().map(problem))
        })
    }
}
