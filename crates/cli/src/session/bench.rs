//! A family, and its catalog with the user's own rule and heuristic in it.

use std::cell::{Cell, OnceCell};

use fewest_core::{Factor, Heuristic, Limits, Problem, Puzzle};
use fewest_harness::{
    Algorithm, Catalog, Claim, Family, Guarantee, Instance, Part, Prepared, Settings, StoreName,
};
use fewest_records::ClaimKind;
use fewest_script::{Expression, Function, Mishap, OwnPart, PythonFile};

use super::Result;
use super::graded::{self, Ungraded};

pub(super) const ESTIMATE: &str = "estimate";
pub(super) const FORBID: &str = "forbid";

/// The user's own parts.
#[derive(Clone, Default)]
pub struct Own {
    /// A heuristic.
    pub estimate: Option<Code>,
    /// A rule.
    pub forbid: Option<Code>,
}

/// A user's heuristic or rule.
#[derive(Clone)]
pub struct Code {
    /// What a claim about it is called.
    pub name: String,
    /// The expression, or the path of the file or the folder.
    pub text: String,
    /// Which of those it is.
    pub language: Language,
}

/// What a user's part is written in.
#[derive(Clone)]
pub enum Language {
    /// An expression in rhai.
    Rhai,
    /// The function of this name in a Python file.
    Python(String),
    /// The function `estimate` in each of these files of a folder.
    Folder(Vec<String>),
}

impl Own {
    /// The setting of the first that is given.
    pub fn given(&self) -> Option<&'static str> {
        let forbid = self.forbid.as_ref().map(|_| "`forbid`");
        forbid.or(self.estimate.as_ref().map(|_| "`estimate`"))
    }

    /// Whether the heuristic is a folder of them, each of which gets its own verdict.
    pub fn is_graded(&self) -> bool {
        self.estimate
            .as_ref()
            .is_some_and(|it| matches!(it.language, Language::Folder(_)))
    }

    fn parts(&self) -> Vec<(&'static str, ClaimKind)> {
        let estimate = self
            .estimate
            .as_ref()
            .map(|_| (ESTIMATE, ClaimKind::Heuristic));
        let forbid = self.forbid.as_ref().map(|_| (FORBID, ClaimKind::Rule));
        estimate.into_iter().chain(forbid).collect()
    }

    /// The strategies to run: those `named`, if they use these parts or there are none. Otherwise
    /// each is given the parts, and stays too if they are to be set `side_by_side`.
    fn strategies(
        &self,
        named: &[String],
        side_by_side: bool,
        has_costs: bool,
        compose: &dyn Fn(&str) -> Result<()>,
    ) -> Result<Vec<String>> {
        let parts = self.parts();
        let is = |part: &str, word: &str| {
            word.trim() == part || part == ESTIMATE && graded::is_python(word.trim())
        };
        let is_in = |part: &str, name: &str| name.split('+').any(|word| is(part, word));
        let mut unused = parts.clone();
        unused.retain(|(part, _)| !named.iter().any(|name| is_in(part, name)));
        if unused.is_empty() {
            // A part is checked only against a search that does without it.
            let is_own = |word: &&str| parts.iter().any(|it| is(it.0, word));
            let has_own = |name: &String| name.split('+').any(|word| is_own(&word));
            let needs_plain = side_by_side && named.iter().all(has_own);
            let plain = named.first().filter(|_| needs_plain).map(|name| {
                let words = name.split('+').filter(|word| !is_own(word));
                words.collect::<Vec<_>>().join("+")
            });
            return Ok(plain.into_iter().chain(named.iter().cloned()).collect());
        }
        let searches: &[_] = match (has_costs, self.estimate.is_some()) {
            (false, false) => &[Algorithm::Naive],
            (true, false) => &[Algorithm::Ucs],
            (true, true) if side_by_side => &[Algorithm::AStar, Algorithm::Greedy],
            (_, true) => &[Algorithm::AStar],
        };
        let default: Vec<_> = searches.iter().map(|it| it.name().to_owned()).collect();
        let plain = if named.is_empty() { &default } else { named };
        let (mut chosen, mut refusals) = (Vec::new(), Vec::new());
        for name in plain {
            // Greedy search with no estimate shows nothing, unless it is asked for.
            let is_shown = side_by_side && (!named.is_empty() || *name == plain[0]);
            chosen.extend(is_shown.then(|| name.clone()));
            let composed = unused
                .iter()
                .fold(name.clone(), |name, it| name + "+" + it.0);
            match compose(&composed) {
                Ok(()) => chosen.push(composed),
                Err(refusal) => refusals.push(refusal),
            }
        }
        // Some of the strategies may be there only to be compared with.
        if refusals.len() == plain.len() {
            return Err(refusals.remove(0));
        }
        Ok(chosen)
    }
}

/// The strategy and the store that some tables are for, and those tables with their problem.
pub(super) type Kept<P> = ((Option<String>, Option<StoreName>), (P, Prepared<P>));

pub(super) struct Bench<F: Family> {
    pub(super) family: F,
    pub(super) own: Own,
    /// The user's, with no defaults.
    pub(super) limits: Limits,
    /// The tables of the last batch, which serve the next when instances are typed one at a time.
    pub(super) kept: Cell<Option<Kept<F::Puzzle>>>,
    tools: OnceCell<Result<Tools<F::Puzzle>>>,
}

pub(super) struct Tools<P: Puzzle> {
    pub(super) catalog: Catalog<P>,
    /// Each of the user's parts, and the claim about it.
    pub(super) own: Vec<(OwnPart<P>, Claim<P>)>,
    /// The same for a folder. One that fails ends no work but its own.
    pub(super) graded: Vec<(Function<P>, Claim<P>)>,
}

impl<F: Family> Bench<F> {
    pub(super) fn new(family: F, settings: &Settings, own: &Own) -> Self {
        Self {
            family,
            own: own.clone(),
            limits: settings.limits,
            kept: Cell::new(None),
            tools: OnceCell::new(),
        }
    }

    /// The limits on a search: the user's, or else these `defaults`, or else the usual memory.
    pub(super) fn search_limits(&self, defaults: Limits) -> Limits {
        self.limits
            .or(defaults)
            .or(Limits::new(None, Some(Limits::DEFAULT_MEMORY), None))
    }

    pub(super) fn tools(&self) -> Result<&Tools<F::Puzzle>> {
        self.tools
            .get_or_init(|| self.compile())
            .as_ref()
            .map_err(Clone::clone)
    }

    /// Each call gives expressions of their own, so that a failure of one is no failure of another.
    pub(super) fn compile(&self) -> Result<Tools<F::Puzzle>> {
        let (family, problem) = (&self.family, self.family.problem());
        let mut tools = Tools {
            catalog: family.catalog().with_ranks(),
            own: Vec::new(),
            graded: Vec::new(),
        };
        let function = |path: String, name: &str, is_graded| {
            Function::new(
                PythonFile {
                    path,
                    name: name.to_owned(),
                    is_graded,
                    limits: self.limits,
                },
                family,
            )
        };
        let mut add = |name: &str, own: &OwnPart<F::Puzzle>| {
            let own = own.clone();
            let part = match name {
                FORBID => Part::slow_rule(name, move |problem| own.rule(problem)),
                _ => Part::slow_heuristic(name, move |problem| own.heuristic(problem)),
            };
            let claim = part.claim().clone();
            tools
                .catalog
                .parts
                .push(part.promising(Guarantee::Unchecked));
            claim
        };
        for (name, code) in [(ESTIMATE, &self.own.estimate), (FORBID, &self.own.forbid)] {
            let Some(Code {
                name: title,
                text,
                language,
            }) = code
            else {
                continue;
            };
            let own = match language {
                Language::Rhai if name == FORBID => {
                    OwnPart::Expression(Expression::forbid(text, &problem, family.variables())?)
                }
                Language::Rhai => {
                    OwnPart::Expression(Expression::estimate(text, &problem, family.variables())?)
                }
                Language::Python(name) => OwnPart::Function(function(text.clone(), name, false)),
                Language::Folder(files) => {
                    for file in files {
                        let function = function(format!("{text}{file}"), ESTIMATE, true);
                        add(
                            &graded::part_name(file),
                            &OwnPart::Function(function.clone()),
                        );
                        tools
                            .graded
                            .push((function.clone(), graded::claim(file, function, true)));
                    }
                    continue;
                }
            };
            if matches!(own, OwnPart::Function(_)) {
                own.status()?;
            }
            let claim = match (add(name, &own), &own) {
                (_, OwnPart::Function(function)) if name == ESTIMATE => {
                    graded::claim(title, function.clone(), false)
                }
                (claim, _) => claim.named(title),
            };
            tools.own.push((own, claim));
        }
        Ok(tools)
    }

    /// The first failure of the puzzle's code or of a user's part. Ask before giving any answer.
    pub(super) fn status(&self) -> Result<()> {
        let tools = self.tools()?;
        for (own, _) in &tools.own {
            own.status()?;
        }
        let mut failures = tools.graded.iter().filter_map(|it| it.0.failure());
        let blameless = failures.find(|it| it.mishap == Mishap::NotRun);
        blameless.map_or_else(|| self.family.status(), |it| Err(it.error.clone()))
    }

    /// The files of the folder that have failed so far.
    pub(super) fn ungraded(&self) -> Vec<Ungraded> {
        let graded = self.tools().into_iter().flat_map(|it| &it.graded);
        graded
            .filter_map(|(function, claim)| Some(Ungraded::new(claim.name(), function.failure()?)))
            .collect()
    }

    /// Tries the estimate on one start, so that a slip in it is told before a long search.
    pub(super) fn try_on(
        &self,
        Instance { problem, start, .. }: &Instance<F::Puzzle>,
    ) -> Result<()> {
        for (expression, claim) in &self.tools()?.own {
            if claim.kind() == ClaimKind::Heuristic {
                expression.heuristic(problem).estimate(problem, *start);
            }
        }
        self.status()
    }

    /// The strategies that are `named`. With none, a rule and a factor together call for A*.
    pub(super) fn or_astar(&self, named: &[String], within: Option<Factor>) -> Vec<String> {
        if named.is_empty() && within.is_some() && self.own.forbid.is_some() {
            return vec![Algorithm::AStar.name().to_owned()];
        }
        named.to_vec()
    }

    /// See [`Own::strategies`].
    pub(super) fn strategies(&self, named: &[String], side_by_side: bool) -> Result<Vec<String>> {
        let catalog = &self.tools()?.catalog;
        let files: Vec<_> = self.tools()?.graded.iter().map(|it| it.1.name()).collect();
        let chosen = self.own.strategies(
            named,
            side_by_side,
            self.family.problem().has_costs(),
            &|name| {
                catalog
                    .compose(&graded::with_each(name, &files)[0])
                    .map(drop)
            },
        )?;
        Ok(chosen
            .iter()
            .flat_map(|name| graded::with_each(name, &files))
            .collect())
    }
}
