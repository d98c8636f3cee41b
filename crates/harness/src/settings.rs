//! What the user has said about a puzzle.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use fewest_core::{Error, ErrorKind, Limits, quoted};
use fewest_records::{read_text, text_of};

use crate::user::UserParts;

/// One setting of a kind of puzzle. The command line offers it as `--name VALUE`.
#[derive(Clone, Copy, Debug)]

pub struct Flag {
    /// Its name, such as `size`.
    pub name: &'static str,
    /// A word for its value, such as `RxC`.
    pub value: &'static str,
    /// A line of help.
    pub help: &'static str,
    /// Whether it is given without a value.
    pub is_switch: bool,
    /// Whether it may be given any number of times.
    pub is_repeated: bool,
    /// The verbs that have no use for it, and warn of it. `compare --input` counts as one more.
    pub idle_in: &'static [&'static str],
}

impl Flag {
    /// `unit-costs`, which every family takes. One whose puzzle may have costs must read it.
    pub const UNIT_COSTS: Self = Self::switch(
        "unit-costs",
        "Ignore the puzzle's costs, and count each move as one",
    );

    /// A flag with these parts.
    pub const fn new(name: &'static str, value: &'static str, help: &'static str) -> Self {
        Self {
            name,
            value,
            help,
            is_switch: false,
            is_repeated: false,
            idle_in: &[],
        }
    }

    /// A flag that is just `--name`, which gives it the value `true`. Read it with
    /// [`Settings::is_on`].
    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Self {
            is_switch: true,
            ..Self::new(name, "", help)
        }
    }

    /// Lets the flag be given any number of times. Read it with [`Settings::all`].
    #[must_use]
    pub const fn repeated(mut self) -> Self {
        self.is_repeated = true;
        self
    }

    /// Declares that these verbs have no use for the flag, so that they warn of it.
    #[must_use]
    pub const fn idle_in(mut self, verbs: &'static [&'static str]) -> Self {
        self.idle_in = verbs;
        self
    }
}

/// What a [`Family`](crate::Family) is made from.
#[derive(Clone, Default)]

pub struct Settings {
    /// The file that holds the puzzle, if it is of a kind that is loaded from one.
    pub file: Option<PathBuf>,
    /// What that file holds, for a caller that has no files.
    pub text: Option<Arc<str>>,
    /// The name and the value of each [`Flag`] that was given.
    pub flags: Vec<(String, String)>,
    /// The user's own rule and heuristic.
    pub user_parts: UserParts,
    /// Told, now and then while a space is explored, how many states have been found.
    pub progress: Option<Arc<dyn Fn(u64) + Send + Sync>>,
    /// Where large tables are kept.
    pub cache: Cache,
    /// The limits that the user gave, and no default ones. They bound the exploring of a space. Of
    /// them, only the memory and the watch bound the building of tables.
    pub limits: Limits,
}

impl Settings {
    /// The text of the puzzle's file, which is at `path`.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or has over `most` bytes.
    pub fn source(&self, path: &Path, most: u64) -> Result<String, Error> {
        match &self.text {
            Some(text) => text_of(Ok(text.as_bytes()), most),
            None => read_text(path, most),
        }
    }

    /// The most bytes of a space that may be endless.
    pub fn space_memory(&self) -> u64 {
        self.limits.memory.unwrap_or(Limits::DEFAULT_MEMORY)
    }

    /// Adds a flag with its value.
    #[must_use]
    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.flags.push((name.to_owned(), value.to_owned()));
        self
    }

    /// The value of a flag, if it was given.
    ///
    /// # Errors
    ///
    /// If it does not parse.
    pub fn get<T: FromStr<Err: std::fmt::Display>>(&self, name: &str) -> Result<Option<T>, Error> {
        let Some((_, text)) = self.flags.iter().rfind(|(flag, _)| flag == name) else {
            return Ok(None);
        };
        let malformed =
            |cause| ErrorKind::Setting.error(format!("`{name}` {}: {cause}", quoted(text)));
        text.parse().map(Some).map_err(malformed)
    }

    /// Whether a [switch](Flag::switch) was given.
    ///
    /// # Errors
    ///
    /// If its value is neither `true` nor `false`.
    pub fn is_on(&self, name: &str) -> Result<bool, Error> {
        Ok(self.get(name)?.unwrap_or(false))
    }

    /// Each value of a [repeated](Flag::repeated) flag, in the order given.
    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        let given = self.flags.iter().filter(move |(flag, _)| flag == name);
        given.map(|(_, value)| value.as_str())
    }
}

/// Where large tables are kept. By default, `fewest` in the user's cache folder.
#[derive(Clone, Default)]

pub struct Cache {
    /// Another folder.
    pub folder: Option<PathBuf>,
    /// Told, while tables are built, the folder, how many entries are done and how many there are.
    #[allow(clippy::type_complexity)]
    pub progress: Option<Arc<dyn Fn(&Path, u64, u64) + Send + Sync>>,
}

impl Cache {
    /// The folder that was named, or else the default, if the system has one.
    pub fn folder_in_use(&self) -> Option<PathBuf> {
        let default = || Some(dirs::cache_dir()?.join("fewest"));
        self.folder.clone().or_else(default)
    }
}
