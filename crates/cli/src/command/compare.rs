//! `fewest compare`.

use std::num::NonZeroU16;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;
use fewest_core::{Error, Factor, Puzzle};
use fewest_harness::{
    Blame, Catalog, Comparison, Family, Instance, RaceSettings, StoreName, Suite,
};
use fewest_records::{Record, Standings, Status};
use same_file::Handle;

use super::flags::{Resources, Source};
use super::output::{Csv, Exit, Out, note, progress};
use super::own::{OwnFlags, Workbench};
use super::standings;
use super::watch::{Watching, is_interrupted};

/// Run the strategies on the same instances: who is right, how fast, in how much memory
#[derive(Args)]
#[command(after_help = "Examples:
  fewest compare --csv runs.csv
  fewest compare tiles --suite full --strategy naive,astar --store dense,btree
  fewest compare tiles --suite by-depth
  fewest compare typist --forbid 'key == \"left\"'")]
pub(crate) struct Compare {
    /// The puzzle [default: all that need no file]
    pub(super) puzzle: Option<String>,
    /// The instances: quick, full, random, fifteen or by-depth
    #[arg(long, value_name = "NAME", default_value = "quick")]
    suite: Suite,
    /// Read the instances from a list or a CSV, or from standard input with -
    #[arg(long, value_name = "FILE", conflicts_with_all = ["suite", "seed"])]
    input: Option<PathBuf>,
    /// The strategies, each a name or a search and its parts [default: all that apply, but for idastar-pdb-large]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    strategy: Vec<String>,
    /// Race A* that answers within W times the fewest moves: each A* that is named, or else one more
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    within: Option<Factor>,
    /// The visited sets: dense, fx, ahash, std or btree [default: each strategy's own]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    store: Vec<StoreName>,
    /// How often each search is timed [default: 3; in by-depth 1]
    #[arg(long, value_name = "N")]
    repeats: Option<NonZeroU16>,
    /// Write a row for each instance, strategy and store
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// The seed of the suite
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    own: OwnFlags,
    #[command(flatten)]
    pub(super) resources: Resources,
}

/// One puzzle's races, checked and ready to run.
pub(super) type Plan<'a> = Box<dyn FnOnce(&mut Csv<Record>, &mut Out) -> Result<Exit> + 'a>;

/// What `compare` needs of a [`Family`], whatever its type.
pub(super) trait Compared {
    fn name(&self) -> String;
    fn recognises(&self, source: &Source) -> Result<bool>;
    fn has_strategy(&self, name: &str) -> Result<(), Error>;
    /// There is none if the suite has no instance of this puzzle.
    fn plan<'a>(
        &'a self,
        verb: &Compare,
        strategies: &[String],
        source: Option<&Source>,
    ) -> Result<Option<Plan<'a>>>;
}

impl<F: Family> Compared for F {
    fn name(&self) -> String {
        self.problem().name().to_owned()
    }

    fn recognises(&self, source: &Source) -> Result<bool> {
        source.read(|input| Family::recognises(self, input))
    }

    fn has_strategy(&self, name: &str) -> Result<(), Error> {
        self.catalog().compose(name).map(drop)
    }

    fn plan<'a>(
        &'a self,
        verb: &Compare,
        strategies: &[String],
        source: Option<&Source>,
    ) -> Result<Option<Plan<'a>>> {
        let bench = verb.own.compile(self)?;
        let instances = match source {
            Some(source) => source.read(|input| self.read(input))?,
            None => self.suite(verb.suite, verb.seed)?,
        };
        let Some(first) = instances.first() else {
            return Ok(None);
        };
        bench.try_on(first)?;
        let mut settings = verb.settings();
        settings.strategies = bench.strategies(strategies, true)?;
        if settings.strategies.is_empty() && settings.drops_stopped {
            settings.strategies = bench.catalog.by_depth_for(&first.problem);
        }
        if let Some(factor) = verb.within {
            if settings.strategies.is_empty() {
                settings.strategies = bench.catalog.rivals_for(&instances, source.is_none());
            }
            bound(
                &bench.catalog,
                &mut settings.strategies,
                factor,
                !strategies.is_empty(),
            )?;
        }
        // Every race is set up once now, so that a refusal comes before any output.
        Comparison::new(&bench.catalog, &instances, &settings)?;
        Ok(Some(Box::new(move |csv, out| {
            race(&bench, &instances, &settings, csv, out)
        })))
    }
}

impl Compare {
    pub(super) fn run(&self, mut families: Vec<&dyn Compared>, out: &mut Out) -> Result<Exit> {
        let source = self.input.as_deref().map(Source::open).transpose()?;
        let verbs: Vec<_> = families
            .iter()
            .map(|it| format!("compare {}", it.name()))
            .collect();
        let verbs = verbs.join(" or ");
        if let (Some(source), 2..) = (&source, families.len()) {
            let recognised = families.iter().map(|it| it.recognises(source));
            let mut recognised = recognised.collect::<Result<Vec<_>>>()?.into_iter();
            families.retain(|_| recognised.next() == Some(true));
            if families.is_empty() {
                bail!(
                    "the input does not say which puzzle it is for; write {verbs}, or name its file"
                );
            }
        }
        if let (Some(flag), 2..) = (self.own.given(), families.len()) {
            bail!("{flag} is about one puzzle; write {verbs}");
        }
        let mut plans = Vec::new();
        for (family, strategies) in self.strategies_of(&families)? {
            plans.extend(family.plan(self, &strategies, source.as_ref())?);
        }
        if plans.is_empty() {
            let (suite, summary) = (self.suite, self.suite.summary());
            bail!("the suite {suite} has nothing to run here ({summary}); choose another --suite");
        }
        self.refuse_to_overwrite_input()?;

        let (mut csv, mut exit) = (Csv::create(self.csv.as_deref())?, Exit::Done);
        for plan in plans {
            exit = exit.max(plan(&mut csv, out)?);
            if exit == Exit::Interrupted {
                break;
            }
        }
        csv.finish().map(|()| exit)
    }

    /// With several puzzles, a strategy that is named runs on those that have it.
    fn strategies_of<'a>(
        &self,
        families: &[&'a dyn Compared],
    ) -> Result<Vec<(&'a dyn Compared, Vec<String>)>> {
        if families.len() == 1 || self.strategy.is_empty() {
            return Ok(families
                .iter()
                .map(|&it| (it, self.strategy.clone()))
                .collect());
        }
        let mut shares: Vec<_> = families.iter().map(|&it| (it, Vec::new())).collect();
        for name in &self.strategy {
            let mut refusals = Vec::new();
            for (family, names) in &mut shares {
                match family.has_strategy(name) {
                    Ok(()) => names.push(name.clone()),
                    Err(refusal) => refusals.push(format!("{}: {refusal}", family.name())),
                }
            }
            if refusals.len() == families.len() {
                bail!(refusals.join("; "));
            }
        }
        shares.retain(|(_, names)| !names.is_empty());
        Ok(shares)
    }

    fn settings(&self) -> RaceSettings {
        let mut settings = match &self.input {
            Some(path) => {
                RaceSettings::new(&path.file_name().unwrap_or_default().to_string_lossy())
            }
            None => self.suite.settings(),
        };
        settings.stores.clone_from(&self.store);
        settings.repeats = self.repeats.map_or(settings.repeats, |it| it.get().into());
        settings.limits = self.resources.limits(settings.limits);
        settings
    }

    fn refuse_to_overwrite_input(&self) -> Result<()> {
        // Only a plain file is opened to ask: opening a pipe would wait, or take its data.
        let handle = |path: &Path| match path.to_str() {
            Some("-") => Handle::stdin().ok(),
            _ => path.is_file().then(|| Handle::from_path(path).ok())?,
        };
        let [csv, input] = [&self.csv, &self.input].map(|path| path.as_deref().and_then(handle));
        if csv.is_some() && csv == input {
            bail!("--csv would overwrite the file of --input; choose another --csv");
        }
        Ok(())
    }
}

/// Weights each A* among `names`, if they `are_given` by the user. If there is none, it adds the puzzle's own.
fn bound<P: Puzzle>(
    catalog: &Catalog<P>,
    names: &mut Vec<String>,
    factor: Factor,
    are_given: bool,
) -> Result<()> {
    let mut has_bounded = false;
    for name in names.iter_mut().filter(|_| are_given) {
        if let Ok(bounded) = catalog.bounded(Some(name), factor) {
            bounded.name().clone_into(name);
            has_bounded = true;
        }
    }
    if !has_bounded {
        names.push(catalog.bounded(None, factor)?.name().to_owned());
    }
    Ok(())
}

fn race<F: Family>(
    bench: &Workbench<F>,
    instances: &[Instance<F::Puzzle>],
    settings: &RaceSettings,
    csv: &mut Csv<Record>,
    out: &mut Out,
) -> Result<Exit> {
    let problem = &instances[0].problem;
    let bar = progress(
        instances.len() as u64,
        format!("{} {}", problem.name(), problem.variant()),
    );
    bar.tick();
    let (watching, mut settings) = (Watching::begin(&bar, None), settings.clone());
    settings.limits = watching.over(settings.limits);
    let (mut exit, mut all) = (Exit::Done, Vec::new());
    let each = |instance: &Instance<_>, records: &[Record], blame: Option<Blame>| {
        bench.status()?;
        csv.write(records)?;
        if let Some(blame) = blame {
            exit = Exit::CheckFailed;
            bar.suspend(|| standings::failure(instance, records, blame, out))?;
        }
        watching.search_ended();
        bar.inc(1);
        all.extend_from_slice(records);
        if is_interrupted() {
            exit = Exit::Interrupted;
            let stopped = records.iter().find(|it| it.status == Status::Interrupted);
            if let Some(bound) = stopped.and_then(|it| it.lower_bound) {
                bar.suspend(|| {
                    note(format!(
                        "note: interrupted; {instance} needs at least {bound}"
                    ));
                });
            }
            bail!("interrupted");
        }
        Ok(())
    };
    let ended = Comparison::new(&bench.catalog, instances, &settings)?.run(each);
    drop((watching, bar));
    if exit != Exit::Interrupted {
        ended?;
    }
    for race in Standings::of(&all) {
        standings::print(&race, out)?;
    }
    out.remarks(&bench.family.notes(instances));
    Ok(exit)
}
