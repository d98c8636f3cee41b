//! The typist's strategies, rules and heuristics.

use std::sync::{Arc, Mutex, PoisonError};

use fewest_astar::typist::{Manhattan, Positional};
use fewest_core::typist::{Key, Screen, Typist};
use fewest_core::{Limit, Limits, Outcome, Rule};
use fewest_naive::BitwiseBfs;
use fewest_pruned::{LastTouch, Published};
use fewest_table::Skeletons;
use fewest_verify::bitwise::LocalCheck;

use crate::compose::assemble;
use crate::strategy::Algorithm::{AStar, Naive};
use crate::{Catalog, Guarantee, Part, Prepared, Search, Strategy};

impl Catalog<Typist> {
    /// Everything that the project has for the typist.
    pub fn typist() -> Self {
        let table = |typist: &Typist| {
            let skeletons = LookUp(Arc::new(Skeletons::new(typist.keyboard())));
            Ok(Prepared::new(move || skeletons.clone()))
        };
        let wrong = Guarantee::KnownWrong;
        let last_touch = local_rule("last-touch", LastTouch);
        let published = local_rule("published", Published::Both).promising(wrong);
        let cursor = local_rule("published-cursor", Published::Cursor).promising(wrong);
        let edit = local_rule("published-edit", Published::Edit).promising(wrong);
        let manhattan = Part::heuristic("manhattan", Manhattan::new);
        let positional = Part::heuristic("positional", Positional::new).promising(wrong);

        let mut catalog = Self::new([
            Strategy::naive(),
            Strategy::naive_parallel(),
            assemble("pruned", Naive, &[&last_touch])
                .described("breadth-first search under the rule last-touch"),
            assemble("pruned-published", Naive, &[&published])
                .described("breadth-first search under the rule published"),
            Strategy::bidir(),
            Strategy::alternating().known_wrong(),
            assemble("astar", AStar, &[&manhattan]).described("A* with the heuristic manhattan"),
            assemble("astar-positional", AStar, &[&positional])
                .described("A* with the heuristic positional"),
            Strategy::with_tables("table", table).described("look-up of move skeletons"),
            Strategy::with_memory("naive-bitwise", BitwiseBfs::default)
                .described("unpruned breadth-first search, each layer a set of bits"),
        ]);
        catalog.claims = vec![
            last_touch.claim().clone().used_by("pruned"),
            published.claim().clone().used_by("pruned-published"),
            cursor.claim().clone(),
            edit.claim().clone(),
            manhattan.claim().clone().used_by("astar"),
            positional.claim().clone().used_by("astar-positional"),
        ];
        catalog.parts = vec![last_touch, published, cursor, edit, manhattan, positional];
        catalog.by_depth = &["ids", "naive", "bidir", "pruned", "astar", "idastar"];
        catalog.drawn = &["naive", "bidir", "astar", "pruned", "pruned-published"];
        catalog
    }
}

/// A rule that is checked by whole layers. It must be local, as [`LocalCheck`] has it.
fn local_rule(name: &str, rule: impl Rule<Typist> + Copy + Send + Sync + 'static) -> Part<Typist> {
    let mut part = Part::rule(name, move |_| rule);
    // A check keeps its memory for the next target, whichever thread has that.
    let idle = Mutex::new(Vec::<LocalCheck>::new());
    part.claim.shortcut = Some(Arc::new(move |typist| {
        let idle = || idle.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = idle().pop().filter(|it| it.keyboard() == typist.keyboard());
        let mut local = kept.unwrap_or_else(|| LocalCheck::new(typist.keyboard()));
        let checked = local.check(typist, &rule);
        idle().push(local);
        checked
    }));
    part
}

impl Search<Typist> for BitwiseBfs {
    fn solve(&mut self, typist: &Typist, start: Screen, limits: &Limits) -> Outcome<Key> {
        self.search(typist, start, limits)
    }
}

/// A table as a search. It expands nothing, so no limit stops it.
#[derive(Clone)]
struct LookUp(Arc<Skeletons>);

impl Search<Typist> for LookUp {
    fn solve(&mut self, typist: &Typist, start: Screen, _: &Limits) -> Outcome<Key> {
        let path = self.0.path(start, typist.target());
        fewest_core::Context::from(&Limits::NONE).run(typist, start, |_, _| Ok(Some(path)))
    }

    fn moves(&mut self, typist: &Typist, start: Screen, _: &Limits) -> Result<Option<u32>, Limit> {
        Ok(Some(self.0.moves(start, typist.target())))
    }

    fn is_look_up(&self) -> bool {
        true
    }
}
