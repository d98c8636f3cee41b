//! The user's own rule and heuristic: `--forbid` and `--estimate`.

use std::fs;

use anyhow::{Result, anyhow};
use clap::Args;
use fewest_core::{Enumerable, Heuristic, Puzzle};
use fewest_harness::{Algorithm, Catalog, Claim, Family, Guarantee, Instance, Part};
use fewest_records::ClaimKind;
use fewest_script::Expression;

#[derive(Args)]
#[command(next_help_heading = "Your own parts")]
pub(super) struct OwnFlags {
    /// A rule, named forbid: an expression in rhai that is true where a move is not allowed, or
    /// @FILE. It sees key and previous, and the variables that fewest list shows
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    forbid: Option<String>,
    /// A heuristic, named estimate: an expression in rhai for the moves that are left, or @FILE
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    estimate: Option<String>,
}

impl OwnFlags {
    /// The first of the flags that was given.
    pub(super) fn given(&self) -> Option<&'static str> {
        let forbid = self.forbid.as_ref().map(|_| "--forbid");
        forbid.or(self.estimate.as_ref().map(|_| "--estimate"))
    }

    pub(super) fn compile<'a, F: Family>(&self, family: &'a F) -> Result<Workbench<'a, F>> {
        let problem = family.problem();
        let mut own = Vec::new();
        if let Some(text) = &self.estimate {
            let compile = |text: &str| Expression::estimate(text, &problem, family.variables());
            own.push(Own::heuristic(text, compile)?);
        }
        if let Some(text) = &self.forbid {
            let compile = |text: &str| Expression::forbid(text, &problem, family.variables());
            own.push(Own::rule(text, compile)?);
        }
        let mut catalog = family.catalog();
        catalog.parts.extend(own.iter().map(|it| it.part.clone()));
        Ok(Workbench {
            family,
            catalog,
            own,
        })
    }
}

/// One expression, as a part under its flag's name, and as a claim under its own text.
pub(super) struct Own<P: Puzzle> {
    pub(super) expression: Expression<P>,
    pub(super) claim: Claim<P>,
    part: Part<P>,
}

type Compiled<P> = Result<Expression<P>, fewest_core::Error>;

impl<P: Puzzle + Enumerable> Own<P> {
    fn heuristic(argument: &str, compile: impl Fn(&str) -> Compiled<P>) -> Result<Self> {
        let text = text_of(argument)?;
        let expression = compile(&text)?;
        let shared = expression.clone();
        // After a failure every state is out of reach, which ends a search that has no other limit.
        let make = move |problem: &P| {
            let (heuristic, shared) = (shared.heuristic(problem), shared.clone());
            move |problem: &P, state| {
                let estimate = heuristic.estimate(problem, state);
                shared.status().map_or(u32::MAX, |()| estimate)
            }
        };
        Ok(Self {
            expression,
            claim: Claim::heuristic(claim_name(argument, &text), make.clone()),
            part: Part::slow_heuristic("estimate", make).promising(Guarantee::Unchecked),
        })
    }

    fn rule(argument: &str, compile: impl Fn(&str) -> Compiled<P>) -> Result<Self> {
        let text = text_of(argument)?;
        let expression = compile(&text)?;
        let shared = expression.clone();
        let make = move |problem: &P| shared.rule(problem);
        Ok(Self {
            expression,
            claim: Claim::rule(claim_name(argument, &text), make.clone()),
            part: Part::slow_rule("forbid", make).promising(Guarantee::Unchecked),
        })
    }

    fn name(&self) -> &str {
        self.part.claim().name()
    }
}

/// The expression itself, unless it is a file of several lines.
fn claim_name<'a>(argument: &'a str, text: &'a str) -> &'a str {
    let text = text.trim();
    if text.contains('\n') { argument } else { text }
}

fn text_of(argument: &str) -> Result<String> {
    let Some(path) = argument.strip_prefix('@') else {
        return Ok(argument.to_owned());
    };
    let bytes =
        fs::read(path).map_err(|it| anyhow!("{path} cannot be read: {it}; check the path"))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// A family, and its catalog with the user's own parts in it.
pub(super) struct Workbench<'a, F: Family> {
    pub(super) family: &'a F,
    pub(super) catalog: Catalog<F::Puzzle>,
    pub(super) own: Vec<Own<F::Puzzle>>,
}

impl<F: Family> Workbench<'_, F> {
    /// The first failure of the puzzle's code or of an expression. Ask before showing any answer.
    pub(super) fn status(&self) -> Result<()> {
        for own in &self.own {
            own.expression.status()?;
        }
        Ok(self.family.status()?)
    }

    /// Tries the estimate on one start, so that a slip in it is told before a long search.
    pub(super) fn try_on(&self, instance: &Instance<F::Puzzle>) -> Result<()> {
        for own in self
            .own
            .iter()
            .filter(|it| it.claim.kind() == ClaimKind::Heuristic)
        {
            own.expression
                .heuristic(&instance.problem)
                .estimate(&instance.problem, instance.start);
        }
        self.status()
    }

    /// The strategies to run: those `named`, if they use the user's parts or there are none.
    /// Otherwise each is given the parts, and stays too if they are to be set `side_by_side`.
    pub(super) fn strategies(&self, named: &[String], side_by_side: bool) -> Result<Vec<String>> {
        let is_in = |part: &str, name: &str| name.split('+').any(|word| word.trim() == part);
        let is_unused = |own: &&Own<_>| !named.iter().any(|name| is_in(own.name(), name));
        let unused: Vec<_> = self.own.iter().filter(is_unused).collect();
        if unused.is_empty() {
            // A part is checked only against a search that does without it.
            let is_own = |word: &&str| self.own.iter().any(|it| it.name() == word.trim());
            let has_own = |name: &String| name.split('+').any(|word| is_own(&word));
            let needs_plain = side_by_side && named.iter().all(has_own);
            let plain = named.first().filter(|_| needs_plain).map(|name| {
                let words = name.split('+').filter(|word| !is_own(word));
                words.collect::<Vec<_>>().join("+")
            });
            return Ok(plain.into_iter().chain(named.iter().cloned()).collect());
        }
        let takes_all = |search: &Algorithm| unused.iter().all(|it| search.takes(it.claim.kind()));
        let default = Algorithm::ALL
            .into_iter()
            .find(takes_all)
            .map(|it| it.name().to_owned());
        let plain = if named.is_empty() {
            default.as_slice()
        } else {
            named
        };

        let (mut chosen, mut refusals) = (Vec::new(), Vec::new());
        for name in plain {
            chosen.extend(side_by_side.then(|| name.clone()));
            let composed = unused
                .iter()
                .fold(name.clone(), |name, it| name + "+" + it.name());
            match self.catalog.compose(&composed) {
                Ok(_) => chosen.push(composed),
                Err(refusal) => refusals.push(refusal),
            }
        }
        // Some of the strategies may be there only to be compared with.
        if refusals.len() == plain.len() {
            return Err(refusals.remove(0).into());
        }
        Ok(chosen)
    }
}
