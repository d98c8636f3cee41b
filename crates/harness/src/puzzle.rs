//! A kind of puzzle that the command knows, that puzzle once it is loaded, and its instances.

use std::path::Path;
use std::sync::Arc;

use fewest_core::any::{AnyInstance, AnyProblem, SharedInstance};
use fewest_core::{Enumerable, Error, ErrorKind, Puzzle, refuse};

use crate::adapter::{Adapter, AnyFamily, ByRank, Instances, PartCompiler};
use crate::encoding::Encoding;
use crate::family::Family;
use crate::input::Input;
use crate::settings::{Flag, Settings};
use crate::strategy::Strategy;
use crate::suite::Suite;

type MakeFamily = Arc<dyn Fn(&Settings) -> Result<Box<dyn AnyFamily>, Error> + Send + Sync>;
/// Turns an instance with a wide state into one with a narrow state, if it fits.
type Narrow = fn(&dyn AnyInstance) -> Option<SharedInstance>;

/// What is known of a [`Family`] before it is made.
#[derive(Clone)]
pub struct PuzzleKind {
    /// The family's name.
    pub name: &'static str,
    /// A line of help.
    pub about: &'static str,
    /// For puzzles that are loaded from files, the files' extension.
    pub extension: Option<&'static str>,
    /// The settings that the family reads.
    pub flags: &'static [Flag],
    /// The online judges that pose the puzzle.
    #[cfg(feature = "judge")]
    pub judges: &'static [fewest_judge::Judge],
    make: MakeFamily,
    /// The family with wider states, for what the first one cannot hold.
    wider: Option<(MakeFamily, Option<Narrow>)>,
}

impl PuzzleKind {
    /// The kind of a family whose puzzle has no ranks of its own.
    pub fn unranked<F: Family>(compile_parts: PartCompiler<F>) -> Self {
        Self::new::<F>(compile_parts, || None)
    }

    /// The kind of a family whose puzzle has ranks. They give it a sweep, unless it has its own.
    pub fn ranked<F: Family<Puzzle: Enumerable>>(compile_parts: PartCompiler<F>) -> Self {
        Self::new::<F>(compile_parts, || Some(ByRank::new()))
    }

    fn new<F: Family>(
        compile_parts: PartCompiler<F>,
        by_rank: fn() -> Option<ByRank<F::Puzzle>>,
    ) -> Self {
        Self {
            name: F::Puzzle::NAME,
            about: F::ABOUT,
            extension: F::EXTENSION,
            flags: F::FLAGS,
            #[cfg(feature = "judge")]
            judges: F::JUDGES,
            make: Arc::new(move |settings| {
                let (family, by_rank) = (F::new(settings)?, by_rank());
                Ok(Box::new(Adapter {
                    family,
                    by_rank,
                    compile_parts,
                }))
            }),
            wider: None,
        }
    }

    /// Adds a family with `wider` states, for settings that this one refuses as too large. With a
    /// way to `narrow` an instance, one batch may hold both, and each gets the narrow state if it fits.
    #[must_use]
    pub fn or_wider(mut self, wider: Self, narrow: Option<Narrow>) -> Self {
        self.wider = Some((wider.make, narrow));
        self
    }

    /// What a user types for this kind: its name, or `FILE.` and its extension.
    pub fn label(&self) -> String {
        let of_file = self.extension.map(|it| format!("FILE.{it}"));
        of_file.unwrap_or(self.name.to_owned())
    }

    /// Whether `puzzle` is this kind's name, or the path of one of its files.
    pub fn is_named(&self, puzzle: &str) -> bool {
        let given = Path::new(puzzle).extension().unwrap_or_default();
        let is_its_file = |extension| given.eq_ignore_ascii_case(extension);
        self.extension.map_or(puzzle == self.name, is_its_file)
    }

    /// The kind among `kinds` that `puzzle` names.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn find<'a>(kinds: &'a [Self], puzzle: &str) -> Result<&'a Self, Error> {
        kinds.iter().find(|it| it.is_named(puzzle)).ok_or_else(|| {
            let labels: Vec<_> = kinds.iter().map(Self::label).collect();
            Error::unknown("puzzle", puzzle, labels.iter().map(String::as_str))
        })
    }

    /// The puzzle that `settings` describe.
    ///
    /// # Errors
    ///
    /// If a flag or the file is malformed.
    pub fn load(&self, settings: &Settings) -> Result<LoadedPuzzle, Error> {
        let families = match ((self.make)(settings), &self.wider) {
            (Ok(narrow), Some((wider, Some(_)))) => vec![narrow, wider(settings)?],
            (Err(error), Some((wider, _)))
                if !matches!(error.kind(), ErrorKind::Input | ErrorKind::Io) =>
            {
                vec![wider(settings)?]
            }
            (family, _) => vec![family?],
        };
        let encodings = families.into_iter().map(|it| Encoding::new(it, settings));
        let (kind, encodings) = (self.clone(), encodings.collect());
        Ok(LoadedPuzzle { kind, encodings })
    }
}

/// A puzzle of any type, with the user's settings and parts. Every verb takes one.
pub struct LoadedPuzzle {
    /// What kind of puzzle it is.
    pub kind: PuzzleKind,
    /// The narrow encoding first, and then the wide one if instances may need it.
    pub(crate) encodings: Vec<Encoding>,
}

/// Where instances are written.
#[derive(Clone, Copy)]
pub enum Text<'a> {
    /// In the arguments of a command.
    Arguments(&'a [String]),
    /// In a list or a table.
    Input(&'a Input),
    /// In a list whose first line may give the number of instances, as some online judges have it.
    Counted(&'a Input),
}

impl LoadedPuzzle {
    /// The encoding of the puzzle that the settings describe.
    pub(crate) fn main(&self) -> &Encoding {
        &self.encodings[0]
    }

    /// The encoding that can work on `problem`.
    pub(crate) fn encoding_of(&self, problem: &dyn AnyProblem) -> &Encoding {
        let owner = self.encodings.iter().find(|it| it.family.owns(problem));
        owner.unwrap_or(self.main())
    }

    /// The problem where no instance names a size or a goal.
    pub fn problem(&self) -> Arc<dyn AnyProblem> {
        self.main().family.problem()
    }

    /// The puzzle's name. A puzzle that is loaded from a file has the file's.
    pub fn name(&self) -> String {
        self.problem().name().to_owned()
    }

    /// The named strategies, in the order in which they are run and shown.
    ///
    /// # Errors
    ///
    /// If one of the user's parts does not compile.
    pub fn strategies(&self) -> Result<&[Strategy], Error> {
        Ok(&self.main().catalog()?.strategies)
    }

    /// The strategy with this name, or the one that the name describes: `naive` or `bfs`, `ids`,
    /// `astar`, `idastar`, `ucs` or `dijkstra`, `dfs`, `greedy`, `beam` or `beam-N`, and then at most
    /// one heuristic and one rule, each after a `+`. A* also takes `within-W`, which weights it.
    ///
    /// # Errors
    ///
    /// If a name is unknown, or the parts do not go together.
    pub fn strategy(&self, name: &str) -> Result<Strategy, Error> {
        self.main().catalog()?.strategy(name)
    }

    /// Adds a strategy that is [one function](Strategy::new), such as another library's search.
    ///
    /// # Errors
    ///
    /// If one of the user's parts does not compile.
    pub fn add_strategy(&mut self, strategy: Strategy) -> Result<(), Error> {
        self.encodings[0].add_strategy(strategy)
    }

    /// What to tell the user before any work.
    pub fn warnings(&self) -> Vec<String> {
        self.main().family.warnings()
    }

    /// What to tell the user after the answers to a `batch`, or after a verb that had no instances.
    pub fn notes(&self, batch: Option<&Batch>) -> Vec<String> {
        let Some(batch) = batch.filter(|it| !it.is_empty()) else {
            return self.main().family.notes(&Vec::<SharedInstance>::new());
        };
        let family = &self.encoding_of(batch.read.get(0).problem()).family;
        let mut notes = Vec::from_iter(batch.doubt.clone());
        notes.extend(family.notes(&*batch.read));
        notes
    }

    /// The instances in `text`.
    ///
    /// # Errors
    ///
    /// At the first instance that is malformed.
    pub fn read(&self, text: Text) -> Result<Batch, Error> {
        let mut batch = Batch::from(Vec::new());
        let wide = self.encodings.get(1);
        batch.read = match (read(self.main(), text), wide, &self.kind.wider) {
            // A row of a wide board can pass for a malformed narrow one, so the wide reader is tried
            // after any failure. Its own error is the apt one only if the instances are too large.
            (Err(first), Some(wide), Some((_, Some(narrow)))) => {
                let all = read(wide, text).map_err(|second| {
                    let is_large = [first.kind(), second.kind()].contains(&ErrorKind::TooLarge);
                    if is_large { second } else { first }
                })?;
                batch.narrowed = (0..all.len()).map(|index| narrow(all.get(index))).collect();
                all
            }
            (instances, ..) => instances?,
        };
        if let Text::Input(input) | Text::Counted(input) = text {
            batch.doubt = input.doubt();
        }
        Ok(batch)
    }

    /// The instances of a suite.
    ///
    /// # Errors
    ///
    /// If they cannot be made.
    pub fn suite(&self, suite: Suite, seed: u64) -> Result<Batch, Error> {
        let encoding = self.main();
        // A slip in the user's part is told before a long sweep.
        encoding.catalog()?;
        if let Some(instances) = encoding.family.suite(suite, seed)? {
            return Ok(instances.into());
        }
        Ok(suite.of(&*encoding.sweep_as_table()?, seed).into())
    }
}

fn read(encoding: &Encoding, text: Text) -> Result<Box<dyn Instances>, Error> {
    let family = &encoding.family;
    match text {
        Text::Arguments(arguments) => family.read_arguments(arguments).map_err(without_line),
        Text::Input(input) => family.read(input),
        Text::Counted(input) => {
            let Some((count, rest)) = input.after_count() else {
                return family.read(input);
            };
            let instances = family.read(&rest)?;
            let found = instances.len();
            if found != count {
                refuse!(
                    Input,
                    "the first line gives the number of instances as {count}, but it is {found}"
                );
            }
            Ok(instances)
        }
    }
}

/// Takes the line's number out of an error. Arguments are read as lines, but their user sees none.
fn without_line(error: Error) -> Error {
    let message = error.to_string();
    let after_word = message.strip_prefix("line ");
    match after_word.and_then(|it| it.split_once(": ")) {
        Some((number, rest)) if number.parse::<usize>().is_ok() => error.kind().error(rest),
        _ => error,
    }
}

/// Refuses a `setting` that is about one puzzle, if `verb` would run on several.
pub(crate) fn only_one(
    puzzles: &[&LoadedPuzzle],
    verb: &str,
    setting: Option<&str>,
) -> Result<(), Error> {
    if let (Some(setting), 2..) = (setting, puzzles.len()) {
        let verbs = on_each(puzzles, verb);
        refuse!("{setting} is about one puzzle; write {verbs}");
    }
    Ok(())
}

/// A verb with each of the puzzles, as in `verify typist or verify tiles`.
pub(crate) fn on_each(puzzles: &[&LoadedPuzzle], verb: &str) -> String {
    let verbs = puzzles.iter().map(|it| format!("{verb} {}", it.name()));
    verbs.collect::<Vec<_>>().join(" or ")
}

/// Instances of one puzzle, in the order in which they were given.
pub struct Batch {
    read: Box<dyn Instances>,
    /// If the instances were read with wide states, each one that fits a narrow state.
    narrowed: Vec<Option<SharedInstance>>,
    /// A note on a line that was left out, and might have been an instance.
    doubt: Option<String>,
}

impl From<Vec<SharedInstance>> for Batch {
    fn from(instances: Vec<SharedInstance>) -> Self {
        Self {
            read: Box::new(instances),
            narrowed: Vec::new(),
            doubt: None,
        }
    }
}

impl Batch {
    /// How many instances there are.
    pub fn len(&self) -> usize {
        self.read.len()
    }

    /// Whether there are no instances.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The instance at `index`, in the narrowest state that holds it.
    #[inline]
    pub fn get(&self, index: usize) -> &dyn AnyInstance {
        match self.narrowed.get(index) {
            Some(Some(narrow)) => &**narrow,
            _ => self.read.get(index),
        }
    }

    /// The instances that need the widest states, in order.
    pub(crate) fn widest(&self) -> impl Iterator<Item = &dyn AnyInstance> {
        let is_widest = |index: &usize| self.narrowed.get(*index).is_none_or(Option::is_none);
        (0..self.len()).filter(is_widest).map(|it| self.get(it))
    }

    /// The instances, in order.
    pub fn iter(&self) -> impl Iterator<Item = &dyn AnyInstance> {
        (0..self.len()).map(|index| self.get(index))
    }
}
