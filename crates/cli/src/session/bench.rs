//! A family, and its catalog with the user's own rule and heuristic in it.

use std::cell::{Cell, OnceCell};

use fewest_core::{Factor, Heuristic, Limits, Problem, Puzzle};
use fewest_harness::{
    Algorithm, Catalog, Claim, Family, Guarantee, Instance, Part, Prepared, Settings, StoreName,
};
use fewest_records::ClaimKind;
use fewest_script::Expression;

use super::Result;

const ESTIMATE: &str = "estimate";
pub(super) const FORBID: &str = "forbid";

/// The user's own parts.
#[derive(Clone, Default)]
pub struct Own {
    /// A heuristic.
    pub estimate: Option<Code>,
    /// A rule.
    pub forbid: Option<Code>,
}

/// An expression in rhai.
#[derive(Clone)]
pub struct Code {
    /// What a claim about it is called.
    pub name: String,
    /// The expression.
    pub text: String,
}

impl Own {
    /// The setting of the first that is given.
    pub fn given(&self) -> Option<&'static str> {
        let forbid = self.forbid.as_ref().map(|_| "`forbid`");
        forbid.or(self.estimate.as_ref().map(|_| "`estimate`"))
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
        let is_in = |part: &str, name: &str| name.split('+').any(|word| word.trim() == part);
        let mut unused = parts.clone();
        unused.retain(|(part, _)| !named.iter().any(|name| is_in(part, name)));
        if unused.is_empty() {
            // A part is checked only against a search that does without it.
            let is_own = |word: &&str| parts.iter().any(|it| it.0 == word.trim());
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
    /// Each of the user's expressions, and the claim about it.
    pub(super) own: Vec<(Expression<P>, Claim<P>)>,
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
        };
        let mut add = |expression, code: &Code, part: Part<_>| {
            tools
                .own
                .push((expression, part.claim().clone().named(&code.name)));
            tools
                .catalog
                .parts
                .push(part.promising(Guarantee::Unchecked));
        };
        if let Some(code) = &self.own.estimate {
            let expression = Expression::estimate(&code.text, &problem, family.variables())?;
            let shared = expression.clone();
            // After a failure every state is out of reach, which ends a search that has no other limit.
            let make = move |problem: &F::Puzzle| {
                let (heuristic, shared) = (shared.heuristic(problem), shared.clone());
                move |problem: &F::Puzzle, state| {
                    let estimate = heuristic.estimate(problem, state);
                    shared.status().map_or(u32::MAX, |()| estimate)
                }
            };
            add(expression, code, Part::slow_heuristic(ESTIMATE, make));
        }
        if let Some(code) = &self.own.forbid {
            let expression = Expression::forbid(&code.text, &problem, family.variables())?;
            let shared = expression.clone();
            add(
                expression,
                code,
                Part::slow_rule(FORBID, move |problem| shared.rule(problem)),
            );
        }
        Ok(tools)
    }

    /// The first failure of the puzzle's code or of an expression. Ask before giving any answer.
    pub(super) fn status(&self) -> Result<()> {
        for (expression, _) in &self.tools()?.own {
            expression.status()?;
        }
        self.family.status()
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
        self.own.strategies(
            named,
            side_by_side,
            self.family.problem().has_costs(),
            &|name| catalog.compose(name).map(drop),
        )
    }
}
