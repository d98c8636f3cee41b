//! `fewest compare`.

use std::num::NonZeroU16;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use fewest_core::{Limits, Puzzle};
use fewest_harness::units::{bytes, count, counted, ratio, time};
use fewest_harness::{
    Catalog, CsvWriter, Input, Instance, Race, RaceSettings, Record, Standing, Standings,
    StoreName, Suite, Verdict,
};
use same_file::Handle;

use crate::Exit;
use crate::flags::{PuzzleName, Resources, Source, VariantFlags};
use crate::output::{Colour, Csv, Out, note, other_goal, progress, table};

/// Run the strategies on the same instances: who is right, how fast, in how much memory
#[derive(Args)]
#[command(after_help = "Examples:
  fewest compare --csv runs.csv
  fewest compare tiles --suite full --strategy naive,astar --store dense,btree")]
pub(crate) struct Compare {
    /// The puzzle [default: both]
    puzzle: Option<PuzzleName>,
    /// The instances: quick, full, random or fifteen
    #[arg(long, value_name = "NAME", default_value = "quick")]
    suite: Suite,
    /// Read the instances from a list or a CSV, or from standard input with -
    #[arg(long, value_name = "FILE", conflicts_with_all = ["suite", "seed"])]
    input: Option<PathBuf>,
    /// The strategies [default: all that apply, but for idastar-pdb-large]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    strategy: Vec<String>,
    /// The visited sets: dense, fx, ahash, std or btree [default: each strategy's own]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    store: Vec<StoreName>,
    /// How often each search is timed
    #[arg(long, value_name = "N", default_value = "3")]
    repeats: NonZeroU16,
    /// Write a row for each instance, strategy and store
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// The seed of the suite
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    variant: VariantFlags,
    #[command(flatten)]
    resources: Resources,
}

/// A race that is ready to run, with its instances.
struct Heat<'a, P: Puzzle> {
    race: Race<'a, P>,
    instances: Vec<Instance<P>>,
}

impl Compare {
    pub(crate) fn run(&self, out: &mut Out) -> Result<Exit> {
        self.resources.start_threads()?;
        let source = self.input.as_deref().map(Source::open).transpose()?;
        let (typist, tiles) = (Catalog::typist(), self.resources.tiles_catalog());
        let (mut pairs, mut boards) = (Vec::new(), Vec::new());
        for puzzle in self.puzzles(source.as_ref())? {
            let mut variant = self.variant.of(puzzle)?;
            match (puzzle, &source) {
                (PuzzleName::Typist, Some(source)) => {
                    pairs = source.read(|it| it.typist(&variant))?;
                }
                (PuzzleName::Tiles, Some(source)) => {
                    boards = source.read(|it| it.tiles(&variant))?;
                }
                (PuzzleName::Typist, None) => {
                    pairs = self.suite.typist(variant.keyboard()?, self.seed);
                }
                (PuzzleName::Tiles, None) => {
                    if self.suite == Suite::Fifteen {
                        variant.size.get_or_insert("4x4".to_owned());
                    }
                    boards = self.suite.tiles(variant.tiles()?, self.seed);
                }
            }
        }
        if pairs.is_empty() && boards.is_empty() {
            bail!(
                "the suite {} is for tiles only; choose another --suite",
                self.suite
            );
        }
        // With both puzzles, a strategy that only one of them has runs on that one.
        let of_tiles = |name: &str| !boards.is_empty() && tiles.strategy(name).is_ok();
        let of_typist = |name: &str| !pairs.is_empty() && typist.strategy(name).is_ok();
        let pair_heats = self.heats(&typist, &pairs, of_tiles)?;
        let board_heats = self.heats(&tiles, &boards, of_typist)?;

        // Only a plain file is opened to ask: opening a pipe would wait, or take its data.
        let handle = |path: &Path| match path.to_str() {
            Some("-") => Handle::stdin().ok(),
            _ => path.is_file().then(|| Handle::from_path(path).ok())?,
        };
        let [csv, input] = [&self.csv, &self.input].map(|path| path.as_deref().and_then(handle));
        if csv.is_some() && csv == input {
            bail!("--csv would overwrite the file of --input; choose another --csv");
        }
        let mut csv = Csv::create(self.csv.as_deref(), CsvWriter::runs)?;
        let claimed = boards.iter().filter(|it| it.optimal.is_some());
        claimed.filter_map(other_goal).take(1).for_each(note);
        Ok(run_heats(pair_heats, &mut csv, out)?.max(run_heats(board_heats, &mut csv, out)?))
    }

    fn puzzles(&self, source: Option<&Source>) -> Result<Vec<PuzzleName>> {
        let mut puzzles = self.variant.puzzles(self.puzzle)?;
        if let (Some(source), [_, _]) = (source, &puzzles[..]) {
            let present = source.read(Input::puzzles)?;
            puzzles.retain(|it| {
                present
                    .iter()
                    .any(|name| PuzzleName::from_str(name, false) == Ok(*it))
            });
        }
        if puzzles.is_empty() {
            bail!(
                "the input does not say which puzzle it is for; write compare typist or compare tiles"
            );
        }
        Ok(puzzles)
    }

    /// One heat for each size and goal, in order of first appearance.
    fn heats<'a, P: Puzzle>(
        &self,
        catalog: &'a Catalog<P>,
        instances: &[Instance<P>],
        runs_elsewhere: impl Fn(&str) -> bool,
    ) -> Result<Vec<Heat<'a, P>>> {
        let file = self.input.as_deref().and_then(Path::file_name);
        let mut settings = RaceSettings::new(
            &file.map_or(self.suite.to_string(), |it| it.to_string_lossy().into()),
        );
        settings.strategies.clone_from(&self.strategy);
        settings
            .strategies
            .retain(|name| catalog.strategy(name).is_ok() || !runs_elsewhere(name));
        settings.stores.clone_from(&self.store);
        settings.repeats = self.repeats.get().into();
        settings.limits = self.resources.limits(if self.input.is_some() {
            Limits::NONE
        } else {
            self.suite.limits()
        });

        let mut heats = Vec::<Heat<P>>::new();
        if settings.strategies.is_empty() && !self.strategy.is_empty() {
            return Ok(heats);
        }
        for instance in instances.iter().cloned() {
            if let Some(heat) = heats
                .iter_mut()
                .find(|it| it.instances[0].problem.shares_tables(&instance.problem))
            {
                heat.instances.push(instance);
            } else {
                let race = Race::new(catalog, &instance.problem, &settings)?;
                heats.push(Heat {
                    race,
                    instances: vec![instance],
                });
            }
        }
        Ok(heats)
    }
}

fn run_heats<P: Puzzle>(heats: Vec<Heat<P>>, csv: &mut Csv<Record>, out: &mut Out) -> Result<Exit> {
    let mut exit = Exit::Done;
    for Heat {
        mut race,
        instances,
    } in heats
    {
        let bar = progress(
            instances.len() as u64,
            format!("{} {}", P::NAME, instances[0].problem.variant()),
        );
        let mut records = Vec::new();
        for instance in &instances {
            bar.tick();
            let new = race.run(instance)?;
            csv.write(&new)?;
            if new.iter().any(|it| it.verdict == Verdict::Wrong) {
                exit = Exit::CheckFailed;
                bar.suspend(|| failure(&new, instance.optimal.is_some(), out))?;
            }
            records.extend(new);
            bar.inc(1);
        }
        drop(bar);
        Standings::of(&records)
            .iter()
            .try_for_each(|standings| summary(standings, out))?;
    }
    Ok(exit)
}

fn answer(record: &Record) -> String {
    record
        .moves
        .map_or(record.status.to_string(), |moves| moves.to_string())
}

fn failure(records: &[Record], is_given: bool, out: &mut Out) -> Result<()> {
    let Record {
        puzzle,
        instance,
        optimal,
        ..
    } = &records[0];
    let source = if is_given {
        "the input says"
    } else {
        "the shortest path that replays takes"
    };
    let optimal = optimal
        .map(|moves| format!(": {source} {moves}"))
        .unwrap_or_default();
    out.coloured(
        Some(Colour::Red),
        &format!("WRONG on {puzzle} {instance}{optimal}"),
    )?;
    let row = |it: &Record| {
        vec![
            it.strategy.clone(),
            it.store.clone(),
            answer(it),
            it.verdict.to_string(),
        ]
    };
    out.line(table(4, records.iter().map(row)).join("\n") + "\n")
}

fn summary(race: &Standings, out: &mut Out) -> Result<()> {
    let Record {
        puzzle,
        variant,
        suite,
        goal,
        ..
    } = race.first;
    let goal = if goal.is_empty() {
        String::new()
    } else {
        format!(", goal {goal}")
    };
    let suite = suite.replace(char::is_control, " ");
    out.line(format!(
        "{puzzle} {variant}{goal}, suite {suite}: {}\n",
        counted(race.instances as u64, "instance")
    ))?;

    let header = [
        "strategy",
        "store",
        "answers",
        "finished",
        "time",
        "speed-up",
        "expanded",
        "peak memory",
        "tables",
    ];
    let row = |entrant: &Standing| {
        let averages = race.averages(entrant);
        let cells = [
            Some(entrant.first.strategy.clone()),
            Some(entrant.first.store.clone()).filter(|it| !it.is_empty()),
            Some(entrant.verdict()),
            Some(entrant.finished().to_string()),
            averages.map(|it| time(it.mean_ns)),
            race.speed_up(entrant).map(ratio),
            averages.map(|it| count(it.expanded.round() as u64)),
            averages.and_then(|it| it.peak_bytes).map(bytes),
            entrant.setup_ns().map(|ns| time(ns as f64)),
        ];
        cells.map(|cell| cell.unwrap_or("-".to_owned())).to_vec()
    };
    let rows = [header.map(String::from).to_vec()]
        .into_iter()
        .chain(race.entrants.iter().map(row));
    let colour = |it: &Standing| match (it.is_trusted(), it.first.promises_optimum) {
        (true, _) => None,
        (false, true) => Some(Colour::Red),
        (false, false) => Some(Colour::Yellow),
    };
    let colours = [None].into_iter().chain(race.entrants.iter().map(colour));
    for (line, colour) in table(3, rows).iter().zip(colours) {
        out.coloured(colour, line)?;
    }

    let common = race
        .averages(&race.entrants[0])
        .map_or(0, |it| it.instances);
    let baseline = race
        .entrant("naive")
        .map_or("", |_| ", and speed-up is over naive");
    out.line(format!(
        "\n  Over the {common} that all finished: time and expanded are means{baseline}."
    ))?;
    for entrant in &race.entrants {
        let known_wrong = entrant
            .records()
            .filter(|it| it.verdict == Verdict::KnownWrong);
        if let Some(it) = known_wrong.min_by_key(|it| it.optimal) {
            let optimal = it
                .optimal
                .map_or("unsolvable".to_owned(), |moves| moves.to_string());
            out.line(format!(
                "  {} answers {} for {}, where the fewest is {optimal}.",
                it.strategy,
                answer(it),
                it.instance
            ))?;
        }
    }
    out.line("")
}
