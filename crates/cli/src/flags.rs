//! The flags that several verbs share.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::num::{NonZeroU16, NonZeroU64};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use clap::{Args, ValueEnum};
use fewest_core::Limits;
use fewest_core::tiles::Tiles;
use fewest_harness::units::bytes;
use fewest_harness::{Cache, Catalog, Input, Variant};

use crate::output::{note, progress};

const DEFAULT_MEMORY: u64 = 1 << 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum PuzzleName {
    /// Turn one number into another with six keys (POJ 1184)
    Typist,
    /// Slide tiles into the blank (Luogu P1379)
    Tiles,
}

#[derive(Args)]
#[command(next_help_heading = "Size and goal")]
pub(crate) struct VariantFlags {
    /// Typist: how many digits a number has, from 2 to 6 [default: 6]
    #[arg(long, value_name = "N")]
    digits: Option<usize>,
    /// Typist: the base of the digits, from 2 to 10 [default: 10]
    #[arg(long, value_name = "N")]
    base: Option<u8>,
    /// Tiles: rows x columns, up to 16 cells [default: the board's square, or 3x3]
    #[arg(long, value_name = "RxC")]
    size: Option<String>,
    /// Tiles: a board, ordered or blank-first [default: 123804765 for 3x3, else ordered]
    #[arg(long)]
    goal: Option<String>,
}

impl VariantFlags {
    /// The puzzles to work on: the one `named`, or else the one that these flags are for, or both.
    pub(crate) fn puzzles(&self, named: Option<PuzzleName>) -> Result<Vec<PuzzleName>> {
        let for_typist = self.digits.is_some() || self.base.is_some();
        let for_tiles = self.size.is_some() || self.goal.is_some();
        let wanted = |&puzzle: &PuzzleName| match puzzle {
            _ if named.is_some_and(|named| named != puzzle) => false,
            PuzzleName::Typist => !for_tiles,
            PuzzleName::Tiles => !for_typist,
        };
        let puzzles: Vec<_> = PuzzleName::value_variants()
            .iter()
            .copied()
            .filter(wanted)
            .collect();
        if puzzles.is_empty() {
            bail!(
                "--digits and --base are for typist, and --size and --goal for tiles; leave out those of the other puzzle"
            );
        }
        Ok(puzzles)
    }

    /// The variant, if none of the flags is for the other puzzle.
    pub(crate) fn of(&self, puzzle: PuzzleName) -> Result<Variant> {
        self.puzzles(Some(puzzle))?;
        let mut variant = Variant::default();
        (variant.digits, variant.base) = (self.digits, self.base);
        (variant.size, variant.goal) = (self.size.clone(), self.goal.clone());
        // A bad flag is told now, and not after standard input has been typed.
        variant.keyboard()?;
        variant.tiles()?;
        Ok(variant)
    }
}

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
#[command(next_help_heading = "Resources")]
pub(crate) struct Resources {
    /// Stop a search after this much wall time
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Stop a search before it holds more than this [default: 1024]
    #[arg(long, value_name = "MIB", value_parser = mebibytes)]
    memory_limit: Option<u64>,
    /// Stop a search after it has expanded this many states
    #[arg(long, value_name = "N")]
    max_expanded: Option<u64>,
    /// How many threads to use, at most 1024 [default: one per core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU16>,
    /// Where idastar-pdb-large keeps its tables [default: fewest in your cache folder]
    #[arg(long, value_name = "DIR", env = "FEWEST_CACHE_DIR")]
    cache_dir: Option<PathBuf>,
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

    /// Starts the threads. This one is among them, so `--threads 1` starts none.
    pub(crate) fn start_threads(&self) -> Result<()> {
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

    pub(crate) fn tiles_catalog(&self) -> Catalog<Tiles> {
        let bar = Mutex::new(None);
        let mut cache = Cache::default();
        cache.folder.clone_from(&self.cache_dir);
        cache.progress = Some(Arc::new(move |folder, done, total| {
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
        Catalog::tiles(cache)
    }
}

/// Instances that have not yet been parsed, and the name that errors in them begin with.
pub(crate) struct Source {
    name: String,
    input: Input,
}

impl Source {
    pub(crate) fn arguments(arguments: &[String]) -> Result<Self> {
        let name = "the arguments, one to a line".to_owned();
        Ok(Self {
            input: Input::from_arguments(arguments).context(name.clone())?,
            name,
        })
    }

    /// A file, or standard input for `-`.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let (name, input) = if path == Path::new("-") {
            if io::stdin().is_terminal() {
                note(
                    "Type one instance per line, such as 123456 654321 or 283104765, and then Ctrl-D (Ctrl-Z on Windows).",
                );
            }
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

    pub(crate) fn read<T>(
        &self,
        read: impl FnOnce(&Input) -> Result<T, fewest_harness::Error>,
    ) -> Result<T> {
        read(&self.input).with_context(|| self.name.clone())
    }
}
