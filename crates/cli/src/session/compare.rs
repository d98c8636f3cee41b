//! `compare`.

use std::rc::Rc;

use fewest_core::{Factor, Puzzle};
use fewest_harness::{Blame, Comparison, Family, Input, Judge, RaceSettings, StoreName, Suite};
use fewest_records::{Record, Status, Verdict};

use super::bench::Bench;
use super::graded::Ungraded;
use super::widths::Typed;
use super::{Batch, Own, Result, Session, Text, on_each, only_one, refuse};

/// Who races on what.
pub struct Request<'a> {
    /// The instances.
    pub instances: Instances<'a>,
    /// Each a name, or a search and its parts. By default all that apply.
    pub strategies: &'a [String],
    /// The factor of a bounded A*.
    pub within: Option<Factor>,
    /// The stores. By default each strategy's own.
    pub stores: &'a [StoreName],
    /// How often each search is timed.
    pub repeats: Option<usize>,
}

/// Where the instances of a comparison come from.
#[derive(Clone, Copy)]
pub enum Instances<'a> {
    /// A suite, and its seed.
    Suite(Suite, u64),
    /// A list or a table.
    Input {
        /// The text.
        input: &'a Input,
        /// What errors call it.
        place: &'a str,
        /// What records call it.
        name: &'a str,
    },
}

/// One puzzle's races, checked and ready to run.
pub struct Plan<'a> {
    /// The puzzle's name.
    pub puzzle: String,
    /// The instances.
    pub batch: Batch<'a>,
    races: Vec<Races<'a>>,
    is_suite: bool,
}

/// What the strategies made of one instance.
pub struct Raced<'a> {
    /// The puzzle's name.
    pub puzzle: &'a str,
    /// The instance.
    pub instance: String,
    /// The answer that came with it.
    pub given: Option<String>,
    /// One for each strategy and store.
    pub records: &'a [Record],
    /// What is to blame, if the cross-check failed.
    pub blame: Option<Blame>,
    /// The files of a folder that have failed so far. They have no records here.
    pub ungraded: Vec<Ungraded>,
}

type Each<'a> = &'a mut dyn FnMut(Raced) -> Result<()>;

/// The races on the instances of one width.
type Races<'a> = Box<dyn Fn(Each) -> Result<()> + 'a>;

/// The races on each of the `sessions` that the request is for. It builds no tables.
///
/// # Errors
///
/// If the instances cannot be read or made, or a strategy cannot run on them.
pub fn plan<'a>(sessions: &'a [Session], own: &Own, request: &Request) -> Result<Vec<Plan<'a>>> {
    let mut sessions: Vec<_> = sessions.iter().collect();
    if let (Instances::Input { input, place, .. }, 2..) = (request.instances, sessions.len()) {
        let (verbs, mut recognising) = (on_each(&sessions, "compare"), Vec::new());
        for session in sessions {
            let is_its = session
                .0
                .verbs()
                .recognises(input)
                .map_err(|it| it.within(place))?;
            recognising.extend(is_its.then_some(session));
        }
        if recognising.is_empty() {
            refuse!(
                "the input does not say which puzzle it is for; write {verbs}, or name its file"
            );
        }
        sessions = recognising;
    }
    only_one(&sessions, "compare", own.given())?;
    let mut plans = Vec::new();
    for (session, strategies) in shares(&sessions, request.strategies)? {
        let batch = match request.instances {
            Instances::Suite(suite, seed) => session.suite(suite, seed)?,
            Instances::Input { input, place, .. } => session
                .read(Text::Input(input, &Judge::PLAIN))
                .map_err(|it| it.within(place))?,
        };
        if !batch.is_empty() {
            let races = batch.parts.iter().map(|it| it.races(request, &strategies));
            plans.push(Plan {
                puzzle: session.name(),
                races: races.collect::<Result<_>>()?,
                is_suite: matches!(request.instances, Instances::Suite(..)),
                batch,
            });
        }
    }
    if let (Instances::Suite(suite, _), true) = (request.instances, plans.is_empty()) {
        refuse!(
            "the suite {suite} has nothing to run here ({}); choose another `suite`",
            suite.summary()
        );
    }
    Ok(plans)
}

impl Session {
    /// The instances of a suite.
    ///
    /// # Errors
    ///
    /// If they cannot be made.
    pub fn suite(&self, suite: Suite, seed: u64) -> Result<Batch<'_>> {
        self.0.verbs().suite(suite, seed)
    }
}

/// With several puzzles, a strategy that is named runs on those that have it.
fn shares<'a>(
    sessions: &[&'a Session],
    given: &[String],
) -> Result<Vec<(&'a Session, Vec<String>)>> {
    if sessions.len() == 1 || given.is_empty() {
        return Ok(sessions.iter().map(|&it| (it, given.to_vec())).collect());
    }
    let mut shares: Vec<_> = sessions.iter().map(|&it| (it, Vec::new())).collect();
    for name in given {
        let mut refusals = Vec::new();
        for (session, names) in &mut shares {
            match session.0.verbs().has_strategy(name) {
                Ok(()) => names.push(name.clone()),
                Err(refusal) => refusals.push(format!("{}: {refusal}", session.name())),
            }
        }
        if refusals.len() == sessions.len() {
            refuse!("{}", refusals.join("; "));
        }
    }
    shares.retain(|(_, names)| !names.is_empty());
    Ok(shares)
}

impl Plan<'_> {
    /// What to tell the user afterwards. A hint is about a slip in an instance, so a suite has none.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = self.batch.notes();
        notes.retain(|it| !(self.is_suite && it.starts_with("hint:")));
        notes
    }

    /// Runs the races, and shows `each` instance as it ends.
    ///
    /// # Errors
    ///
    /// If tables cannot be built or a user's code fails, and those of `each`.
    pub fn run(&self, each: Each) -> Result<()> {
        self.races.iter().try_for_each(|races| races(each))
    }
}

impl Request<'_> {
    fn settings(&self) -> RaceSettings {
        let mut settings = match self.instances {
            Instances::Suite(suite, _) => suite.settings(),
            // The records of a file must not pass for those of a suite.
            Instances::Input { name, .. } if name.parse::<Suite>().is_ok() => {
                RaceSettings::new(&format!("./{name}"))
            }
            Instances::Input { name, .. } => RaceSettings::new(name),
        };
        settings.stores = self.stores.to_vec();
        settings.repeats = self.repeats.unwrap_or(settings.repeats);
        settings
    }
}

pub(super) trait Verb {
    fn recognises(&self, input: &Input) -> Result<bool>;

    fn has_strategy(&self, name: &str) -> Result<()>;

    fn suite(&self, suite: Suite, seed: u64) -> Result<Batch<'_>>;
}

impl<F: Family> Verb for Bench<F> {
    fn recognises(&self, input: &Input) -> Result<bool> {
        self.family.recognises(input)
    }

    fn has_strategy(&self, name: &str) -> Result<()> {
        self.tools()?.catalog.compose(name).map(drop)
    }

    fn suite(&self, suite: Suite, seed: u64) -> Result<Batch<'_>> {
        self.tools()?;
        Ok(Batch::new(self, self.family.suite(suite, seed)?))
    }
}

pub(super) trait OnInstances<'a> {
    fn races(&self, request: &Request, given: &[String]) -> Result<Races<'a>>;
}

impl<'a, F: Family> OnInstances<'a> for Typed<'a, F> {
    fn races(&self, request: &Request, given: &[String]) -> Result<Races<'a>> {
        let (bench, instances) = (self.bench, Rc::clone(&self.instances));
        let catalog = &bench.tools()?.catalog;
        bench.try_on(&instances[0])?;
        let mut settings = request.settings();
        settings.limits = bench.search_limits(settings.limits);
        let mut names = bench.strategies(&bench.or_astar(given, request.within), true)?;
        if names.is_empty() && settings.drops_stopped {
            names = catalog.by_depth_for(&instances[0].problem);
        }
        if let Some(factor) = request.within {
            if names.is_empty() {
                names = catalog.rivals_for(
                    &instances,
                    matches!(request.instances, Instances::Suite(..)),
                );
            }
            let bounded = |name: Option<&str>| Ok(catalog.bounded(name, factor)?.name().to_owned());
            bound(&mut names, !given.is_empty(), &bounded)?;
        }
        settings.strategies = names;
        // Every race is set up once now, so that a refusal comes before any output.
        Comparison::new(catalog, &instances, &settings)?;
        Ok(Box::new(move |each| {
            let ended =
                Comparison::new(catalog, &instances, &settings)?.run(|instance, records, blame| {
                    bench.status()?;
                    let (ungraded, mut records) = (bench.ungraded(), records.to_vec());
                    let has_failed =
                        |it: &Record| ungraded.iter().any(|file| file.is_in(&it.strategy));
                    let is_broken = records
                        .iter()
                        .any(|it| it.verdict == Verdict::Wrong && !has_failed(it));
                    // Its earlier rows are written already, and alone they would say that it is right.
                    for record in records.iter_mut().filter(|it| has_failed(it)) {
                        (record.status, record.verdict) = (Status::Interrupted, Verdict::Wrong);
                        (record.moves, record.cost, record.lower_bound) = (None, None, None);
                    }
                    let given = instance.claimed().map(|moves| moves.to_string());
                    each(Raced {
                        puzzle: instance.problem.name(),
                        instance: instance.to_string(),
                        given: given
                            .or(instance.claimed_unsolvable.then(|| "unsolvable".to_owned())),
                        records: &records,
                        blame: blame.filter(|&it| is_broken || it != Blame::Strategy),
                        ungraded,
                    })
                });
            ended.map(drop)
        }))
    }
}

/// Weights each A* among `names`, if they `are_given` by the user. If there is none, it adds the puzzle's own.
fn bound(
    names: &mut Vec<String>,
    are_given: bool,
    bounded: &dyn Fn(Option<&str>) -> Result<String>,
) -> Result<()> {
    let mut has_bounded = false;
    for name in names.iter_mut().filter(|_| are_given) {
        if let Ok(bounded) = bounded(Some(name)) {
            (*name, has_bounded) = (bounded, true);
        }
    }
    if !has_bounded {
        names.push(bounded(None)?);
    }
    Ok(())
}
