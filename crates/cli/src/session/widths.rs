//! Instances whatever their types, each in the narrowest state that holds it.

use std::rc::Rc;

use fewest_core::{Error, ErrorKind};
use fewest_harness::{Family, Instance};

use super::bench::Bench;
use super::{Narrowing, Result, Text, Verbs, compare, draw, solve, trace, verify};

/// Instances of one width.
pub(super) struct Typed<'a, F: Family> {
    pub(super) bench: &'a Bench<F>,
    pub(super) instances: Rc<Vec<Instance<F::Puzzle>>>,
}

/// The verbs on those.
pub(super) trait Instances<'a>:
    compare::OnInstances<'a>
    + draw::OnInstances
    + solve::OnInstances
    + trace::OnInstances
    + verify::one_start::OnInstances<'a>
{
    fn len(&self) -> usize;

    fn instance(&self, index: usize) -> String;

    fn notes(&self) -> Vec<String>;
}

impl<'a, F: Family> Instances<'a> for Typed<'a, F> {
    fn len(&self) -> usize {
        self.instances.len()
    }

    fn instance(&self, index: usize) -> String {
        self.instances[index].to_string()
    }

    fn notes(&self) -> Vec<String> {
        self.bench.family.notes(&self.instances)
    }
}

/// Instances that have been read.
pub struct Batch<'a> {
    whole: Rc<dyn Instances<'a> + 'a>,
    /// The same, by width: the narrow ones first. None is empty, unless it is the only one.
    pub(super) parts: Vec<Rc<dyn Instances<'a> + 'a>>,
    /// By instance, its part and its place there. It is empty if there is only one part.
    places: Vec<(usize, usize)>,
    /// See [`Input::doubt`](fewest_harness::Input::doubt).
    pub(super) doubt: Option<String>,
}

impl<'a> Batch<'a> {
    pub(super) fn new<F: Family>(bench: &'a Bench<F>, instances: Vec<Instance<F::Puzzle>>) -> Self {
        let whole = erased(bench, instances);
        Self {
            parts: vec![Rc::clone(&whole)],
            whole,
            places: Vec::new(),
            doubt: None,
        }
    }

    /// How many instances there are.
    pub fn len(&self) -> usize {
        self.whole.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// One of them, as a user would type it.
    pub fn instance(&self, index: usize) -> String {
        self.whole.instance(index)
    }

    /// What to tell the user after their answers.
    pub fn notes(&self) -> Vec<String> {
        self.doubt
            .iter()
            .cloned()
            .chain(self.whole.notes())
            .collect()
    }

    /// The part that holds an instance, and its place there.
    pub(super) fn place(&self, index: usize) -> (usize, usize) {
        self.places.get(index).copied().unwrap_or((0, index))
    }
}

fn erased<'a, F: Family>(
    bench: &'a Bench<F>,
    instances: Vec<Instance<F::Puzzle>>,
) -> Rc<dyn Instances<'a> + 'a> {
    Rc::new(Typed {
        bench,
        instances: Rc::new(instances),
    })
}

pub(super) trait Reader {
    fn verbs(&self) -> &dyn Verbs;

    fn read(&self, text: Text) -> Result<Batch<'_>>;
}

fn read<F: Family>(family: &F, text: Text) -> Result<Vec<Instance<F::Puzzle>>> {
    match text {
        Text::Arguments(arguments) => family.read_arguments(arguments).map_err(without_line),
        Text::Input(input, judge) => judge.read(family, input),
    }
}

/// Arguments are read as lines, but their user sees none.
fn without_line(error: Error) -> Error {
    let message = error.to_string();
    let place = message
        .strip_prefix("line ")
        .and_then(|it| it.split_once(": "));
    match place {
        Some((number, rest)) if number.parse::<usize>().is_ok() => error.kind().error(rest),
        _ => error,
    }
}

impl<F: Family> Reader for Bench<F> {
    fn verbs(&self) -> &dyn Verbs {
        self
    }

    fn read(&self, text: Text) -> Result<Batch<'_>> {
        Ok(Batch::new(self, read(&self.family, text)?))
    }
}

pub(super) struct Widths<N: Family, W: Family> {
    pub(super) narrow: Bench<N>,
    pub(super) wide: Bench<W>,
    pub(super) narrowing: Narrowing<N, W>,
}

impl<N: Family, W: Family> Reader for Widths<N, W> {
    fn verbs(&self) -> &dyn Verbs {
        &self.narrow
    }

    /// A row of a wide board can pass for a malformed narrow one, so the wide reader is tried after
    /// any failure. Its own error is the apt one only where the instances are known to be large.
    fn read(&self, text: Text) -> Result<Batch<'_>> {
        let first = match self.narrow.read(text) {
            Err(error) => error,
            batch => return batch,
        };
        let all = read(&self.wide.family, text).map_err(|second| {
            let is_large = [first.kind(), second.kind()].contains(&ErrorKind::TooLarge);
            if is_large { second } else { first }
        })?;
        let (mut narrow, mut wide, mut places) = (Vec::new(), Vec::new(), Vec::new());
        for instance in &all {
            if let Some(narrowed) = (self.narrowing)(instance) {
                places.push((0, narrow.len()));
                narrow.push(narrowed);
            } else {
                places.push((1, wide.len()));
                wide.push(instance.clone());
            }
        }
        let mut batch = Batch::new(&self.wide, all);
        if !narrow.is_empty() {
            batch.parts = vec![erased(&self.narrow, narrow), erased(&self.wide, wide)];
            batch.parts.retain(|it| it.len() > 0);
            batch.places = places;
        }
        Ok(batch)
    }
}
