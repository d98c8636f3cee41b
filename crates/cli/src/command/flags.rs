//! The flags that several verbs share.

use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::io;
use std::num::{NonZeroU16, NonZeroU64};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use fewest_core::{Error, Limits};
use fewest_harness::{Cache, Family, Input, Judge, Settings};
use fewest_judge::Program;
use fewest_records::units::bytes;

use super::output::{exploring, note, progress};
use super::watch::exit_if_interrupted;

const DEFAULT_MEMORY: u64 = 1 << 30;

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("write a number of seconds above 0")
}

pub(crate) fn mebibytes(text: &str) -> Result<u64, &'static str> {
    let count: NonZeroU64 = text
        .parse()
        .map_err(|_| "write a whole number of MiB above 0")?;
    Ok(count.get().saturating_mul(1 << 20))
}

#[derive(Args)]
pub(crate) struct JudgeFlag {
    /// Take the goal, the input and the answer from an online judge; fewest list shows them
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
}

impl JudgeFlag {
    pub(crate) fn name(&self) -> Option<&str> {
        self.judge.as_deref()
    }

    pub(crate) fn of<F: Family>(&self) -> Option<&'static Judge> {
        F::JUDGES.iter().find(|it| Some(it.name) == self.name())
    }
}

#[derive(Args)]
pub(crate) struct RunLimits {
    /// The CPU time for each instance [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The resident memory for each instance [default: 512]
    #[arg(long, value_name = "MIB", value_parser = mebibytes)]
    memory_limit: Option<u64>,
}

impl RunLimits {
    pub(crate) fn program(&self, command: Vec<OsString>) -> Program {
        let mut program = Program::new(command);
        program.time = self.time_limit.unwrap_or(program.time);
        program.memory = self.memory_limit.unwrap_or(program.memory);
        program
    }
}

#[derive(Args)]
#[command(next_help_heading = "Resources")]
pub(crate) struct Resources {
    /// Stop a search after this much wall time
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Stop a search, or the exploring of a script, before it holds more than this [default: 1024]
    #[arg(long, value_name = "MIB", value_parser = mebibytes)]
    memory_limit: Option<u64>,
    /// Stop a search after it has expanded this many states
    #[arg(long, value_name = "N")]
    max_expanded: Option<u64>,
    /// How many threads to use, at most 1024 [default: one per core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU16>,
    /// Where idastar-pdb-large keeps its tables [default: $FEWEST_CACHE_DIR, or else fewest in your
    /// cache folder]
    #[arg(long, value_name = "DIR")]
    #[allow(clippy::doc_markdown, reason = "it is the text of --help")]
    cache_dir: Option<PathBuf>,
}

/// The settings of a family where no flag says otherwise.
pub(crate) fn settings() -> Settings {
    let mut settings = Settings::default();
    settings.memory = Some(DEFAULT_MEMORY);
    settings.progress = Some(Arc::new(|states| {
        exit_if_interrupted();
        exploring(states);
    }));
    settings
}

impl Resources {
    /// The limits of the flags, and where there is no flag, those of `defaults`.
    pub(crate) fn limits(&self, defaults: Limits) -> Limits {
        Limits::new(
            self.time_limit.or(defaults.time),
            self.memory_limit
                .or(defaults.memory)
                .or(Some(DEFAULT_MEMORY)),
            self.max_expanded.or(defaults.expanded),
        )
    }

    /// Starts the threads, and gives the settings that these flags make.
    pub(crate) fn start(&self) -> Result<Settings> {
        self.start_threads()?;
        let mut settings = settings();
        settings.memory = self.memory_limit.or(settings.memory);
        settings.cache = self.cache();
        Ok(settings)
    }

    /// This thread is among them, so `--threads 1` starts none.
    fn start_threads(&self) -> Result<()> {
        let threads = self.threads.map_or(0, |count| count.get().into());
        if threads > 1024 {
            bail!("--threads is at most 1024");
        }
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .use_current_thread();
        pool.build_global()
            .context("the threads cannot be started; lower --threads")
    }

    fn cache(&self) -> Cache {
        let bar = Mutex::new(None);
        let mut cache = Cache::default();
        let variable = std::env::var_os("FEWEST_CACHE_DIR").filter(|it| !it.is_empty());
        cache.folder = self.cache_dir.clone().or(variable.map(PathBuf::from));
        cache.progress = Some(Arc::new(move |folder, done, total| {
            exit_if_interrupted();
            let mut bar = bar.lock().unwrap_or_else(PoisonError::into_inner);
            if done == 0 {
                let (size, folder) = (bytes(total), folder.display());
                note(format_args!(
                    "note: building {size} of pattern tables, to be kept in {folder}"
                ));
                *bar = Some(progress(total, "pattern tables".to_owned()));
            }
            bar.iter().for_each(|bar| bar.set_position(done));
            bar.take_if(|_| done == total);
        }));
        cache
    }
}

/// Where the instances are that a family could not read. As the context of an error, it tells that
/// nothing has been done with them, so that a wider family may try.
#[derive(Debug)]
pub(crate) struct Unread(String);

impl Unread {
    pub(crate) fn arguments() -> Self {
        Self::from("the arguments, one to a line")
    }
}

impl From<&str> for Unread {
    fn from(place: &str) -> Self {
        Self(place.to_owned())
    }
}

impl fmt::Display for Unread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Instances that have not yet been parsed, and the name that errors in them begin with.
pub(crate) struct Source {
    name: String,
    input: Input,
}

impl Source {
    /// A file, or standard input for `-`.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let (name, input) = if path == Path::new("-") {
            ("standard input".to_owned(), Input::read(io::stdin().lock()))
        } else {
            let name = path.display().to_string();
            let file = File::open(path)
                .map_err(|it| anyhow!("{name} cannot be read: {it}; check the path"))?;
            (name, Input::read(file))
        };
        Ok(Self {
            input: input.context(name.clone())?,
            name,
        })
    }

    pub(crate) fn read<T>(&self, read: impl FnOnce(&Input) -> Result<T, Error>) -> Result<T> {
        read(&self.input).with_context(|| Unread::from(&*self.name))
    }
}
