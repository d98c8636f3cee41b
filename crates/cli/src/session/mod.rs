//! The verbs, as calls that take text and give data. They need no terminal and write no file.
//!
//! A [`Session`] is one puzzle, whatever its type. Each file here has one verb: what it is asked,
//! what it gives, and the little of it that is compiled for each family.

mod bench;
pub mod compare;
#[cfg(feature = "report")]
pub mod draw;
/// Without charts there is no such verb.
#[cfg(not(feature = "report"))]
mod draw {
    pub(super) trait OnInstances {}

    impl<T> OnInstances for T {}
}
pub mod graded;
pub mod judge;
pub mod list;
mod path;
pub mod solve;
pub mod sweep;
pub mod trace;
pub mod verify;
mod widths;

use fewest_core::{Error, ErrorKind};
use fewest_harness::{Family, Input, Instance, Judge, Settings};

use self::bench::Bench;
pub use self::bench::{Code, Language, Own};
pub use self::path::Path;
pub use self::widths::Batch;
use self::widths::{Reader, Widths};

/// The result of anything that a session does.
pub type Result<T> = std::result::Result<T, Error>;

/// Returns an error about the settings.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err(fewest_core::ErrorKind::Setting.error(format_args!($($message)*)))
    };
}
pub(crate) use refuse;

/// A family with the user's settings and parts.
pub struct Session(Box<dyn Reader>);

/// Where instances are written.
#[derive(Clone, Copy)]
pub enum Text<'a> {
    /// In the arguments of a command.
    Arguments(&'a [String]),
    /// In a list or a table, as this judge has them.
    Input(&'a Input, &'static Judge),
}

/// Turns an instance of the family `W` into one of `N`, if it fits.
pub type Narrowing<N, W> =
    fn(&Instance<<W as Family>::Puzzle>) -> Option<Instance<<N as Family>::Puzzle>>;

/// The verbs that need no instance.
trait Verbs:
    compare::Verb + judge::Verb + list::Verb + solve::Verb + sweep::Verb + verify::Verb
{
    fn has_costs(&self) -> bool;
    fn name(&self) -> String;

    fn warnings(&self) -> Vec<String>;

    fn notes(&self) -> Vec<String>;
}

impl<F: Family> Verbs for Bench<F> {
    fn has_costs(&self) -> bool {
        fewest_core::Problem::has_costs(&self.family.problem())
    }

    fn name(&self) -> String {
        fewest_core::Puzzle::name(&self.family.problem()).to_owned()
    }

    fn warnings(&self) -> Vec<String> {
        self.family.warnings()
    }

    fn notes(&self) -> Vec<String> {
        self.family.notes(&[])
    }
}

impl Session {
    /// The session of a family that has been made.
    pub fn of<F: Family>(family: F, settings: &Settings, own: &Own) -> Self {
        Self(Box::new(Bench::new(family, settings, own)))
    }

    /// The session of a puzzle whose states come in two widths. Settings, and each instance, get
    /// the narrow one if it holds them. With no `narrowing`, the settings alone decide.
    ///
    /// # Errors
    ///
    /// If neither family takes the settings.
    pub fn of_widths<N: Family, W: Family>(
        settings: &Settings,
        own: &Own,
        narrowing: Option<Narrowing<N, W>>,
    ) -> Result<Self> {
        Ok(match (N::new(settings), narrowing) {
            (Ok(narrow), Some(narrowing)) => Self(Box::new(Widths {
                narrow: Bench::new(narrow, settings, own),
                wide: Bench::new(W::new(settings)?, settings, own),
                narrowing,
            })),
            (Ok(narrow), None) => Self::of(narrow, settings, own),
            (Err(error), _) if matches!(error.kind(), ErrorKind::Input | ErrorKind::Io) => {
                return Err(error);
            }
            (Err(_), _) => Self::of(W::new(settings)?, settings, own),
        })
    }

    /// The puzzle's name.
    pub fn name(&self) -> String {
        self.0.verbs().name()
    }

    /// Whether a move may cost other than one.
    pub fn has_costs(&self) -> bool {
        self.0.verbs().has_costs()
    }

    /// What to tell the user before any work.
    pub fn warnings(&self) -> Vec<String> {
        self.0.verbs().warnings()
    }

    /// What to tell the user after a verb that had no instances.
    pub fn notes(&self) -> Vec<String> {
        self.0.verbs().notes()
    }

    /// The instances in `text`.
    ///
    /// # Errors
    ///
    /// At the first that is malformed.
    pub fn read(&self, text: Text) -> Result<Batch<'_>> {
        let mut batch = self.0.read(text)?;
        if let Text::Input(input, _) = text {
            batch.doubt = input.doubt();
        }
        Ok(batch)
    }
}

/// Refuses a `setting` that is about one puzzle, if `verb` would run on several.
fn only_one(sessions: &[&Session], verb: &str, setting: Option<&str>) -> Result<()> {
    if let (Some(setting), 2..) = (setting, sessions.len()) {
        refuse!(
            "{setting} is about one puzzle; write {}",
            on_each(sessions, verb)
        );
    }
    Ok(())
}

/// As in `verify typist or verify tiles`.
fn on_each(sessions: &[&Session], verb: &str) -> String {
    let verbs: Vec<_> = sessions
        .iter()
        .map(|it| format!("{verb} {}", it.name()))
        .collect();
    verbs.join(" or ")
}
