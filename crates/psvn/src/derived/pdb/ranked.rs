//! Tables by rank, for a puzzle that has pieces. Each tells some of the pieces apart.

use std::sync::Arc;

use fewest_astar::cache::Entries;
use fewest_core::Limits;
use fewest_harness::units::{count, counted};
use fewest_naive::pieces::{
    Blocks, MoveTable, Numbering, Pieces, Place, Shuffler, Watcher, ones, prefetch, sweep,
};

use super::MAX_TABLES;
use super::abstraction::ranges;
use super::budget::Budget;
use super::shelf::Shelf;
use super::table::DEAD_END;
use crate::packed::Layout;
use crate::shuffles::rank_in;

/// An entry takes about as long as a unit of work, where so many rules apply to every state.
const USUAL_RULES: u64 = 18;
/// With smaller blocks, the moves take far more room than the distances, and hashing does better.
const LEAST_BLOCK: u64 = 24;
/// After the distances: how many states have one, and how many layers there are.
const FACTS_BYTES: usize = 16;

/// An orbit, and a kind of piece in it.
type Kind = (usize, usize);

/// The distances of one smaller puzzle.
///
/// An entry is one more than the distance, or 0 for a dead end. Where all are below 16, two share a
/// byte, the first in its low half. A distance past 254 counts as that.
pub(super) struct Ranked {
    numbering: Numbering,
    pub(super) moves: MoveTable,
    entries: Entries,
    /// 1 where two entries share a byte, and otherwise 0.
    halves: usize,
    kept: String,
}

/// The kinds that each table is to keep, with at most so many `entries`, unless the pieces do not
/// suit such tables.
///
/// The kinds are dealt to the tables in their order, so Rubik's cube gets Korf's three: the
/// corners, and two sets of six edges.
pub(super) fn plan(pieces: &Arc<Pieces>, entries: u64, memory: u64) -> Option<Vec<Vec<Kind>>> {
    let always = pieces
        .rules()
        .iter()
        .filter(|it| it.is_unconditional())
        .count() as u64;
    let most = entries * USUAL_RULES / always.max(USUAL_RULES);
    let kinds = pieces.kinds();
    // If a blank looked like the tiles, those would move freely.
    let tested: Vec<_> = kinds.iter().filter(|&&it| pieces.is_tested(it)).collect();
    let with_tested = |some: &[Kind]| -> Vec<Kind> {
        let is_needed =
            |kind: &Kind| tested.contains(&kind) && some.iter().any(|it| it.0 == kind.0);
        kinds
            .iter()
            .copied()
            .filter(|it| some.contains(it) || is_needed(it))
            .collect()
    };
    let fitting = |some: &[Kind]| {
        let kept = with_tested(some);
        let numbering = Numbering::new(Arc::clone(pieces), &|it| kept.contains(&it))?;
        let (size, moves) = (numbering.size(), MoveTable::bytes(&numbering)?);
        (size <= most && size + size / 4 + moves <= memory / 2 && moves <= most)
            .then_some(numbering)
    };
    if fitting(&kinds).is_some() {
        return Some(vec![kinds]);
    }
    let (mut runs, mut first) = (Vec::new(), 0);
    while first < kinds.len() && runs.len() < MAX_TABLES {
        // The last table ends with the last kind, and reaches back as far as it can.
        let is_last = runs.len() + 1 == MAX_TABLES || fitting(&kinds[first..]).is_some();
        let run = |len| {
            if is_last {
                &kinds[kinds.len() - len..]
            } else {
                &kinds[first..first + len]
            }
        };
        let lens = 1..=kinds.len() - if is_last { 0 } else { first };
        let (len, numbering) = lens
            .map_while(|len| Some((len, fitting(run(len))?)))
            .last()?;
        if numbering.block_size() < LEAST_BLOCK {
            return None;
        }
        runs.push((numbering.size(), with_tested(run(len))));
        first = if is_last { kinds.len() } else { first + len };
    }
    // The largest is looked up first, since it cuts off most.
    runs.sort_by_key(|it| std::cmp::Reverse(it.0));
    Some(runs.into_iter().map(|it| it.1).collect())
}

impl Ranked {
    /// The table of one [`plan`], unless it passes the budget's memory or is cancelled.
    pub(super) fn new(
        pieces: &Arc<Pieces>,
        kept: &[Kind],
        budget: Budget,
        shelf: Option<&Shelf>,
    ) -> Option<Self> {
        let numbering = Numbering::new(Arc::clone(pieces), &|it| kept.contains(&it))?;
        let size = numbering.size();
        if size + size / 4 + MoveTable::bytes(&numbering)? > budget.memory {
            return None;
        }
        let blocks = Blocks::new(numbering, Shuffler::fastest());
        let build = || entries(&blocks, &budget.limits);
        let lens = [size.div_ceil(2), size].map(|it| it as usize + FACTS_BYTES);
        let shelf = shelf.filter(|it| size >= it.least_entries);
        let entries = match shelf {
            Some(shelf) => shelf.get(&format!("{} {kept:?}", pieces.key()), lens.into(), &build),
            None => build().map(Entries::Built),
        }?;
        let mut kept = describe(pieces, kept);
        let fact = |place: usize| {
            u64::from_le_bytes(entries[entries.len() - FACTS_BYTES..].as_chunks().0[place])
        };
        let (states, moves) = (count(fact(0)), counted(fact(1) - 1, "move"));
        kept = format!(
            "keeps {kept}, and holds all {states} of its states, at most {moves} from a goal"
        );
        if let (Some(shelf), Entries::Mapped(_)) = (shelf, &entries) {
            kept = format!("{kept}; it is kept in {}", shelf.folder.display());
        }
        Some(Self {
            moves: MoveTable::new(&blocks),
            numbering: blocks.into_numbering(),
            halves: usize::from(entries.len() < lens[1]),
            entries,
            kept,
        })
    }

    /// The place of a packed state, unless no goal has its pieces.
    pub(super) fn place(&self, layout: &Layout, words: &[u64]) -> Option<Place> {
        rank_in(&self.numbering, layout, words).map(|rank| self.moves.place(rank))
    }

    /// The distance, or [`DEAD_END`].
    #[inline(always)]
    pub(super) fn distance(&self, place: Place) -> u32 {
        self.distance_at(self.moves.rank(place))
    }

    #[inline(always)]
    pub(super) fn distance_at(&self, rank: usize) -> u32 {
        const { assert!(DEAD_END == u32::MAX) };

        let byte = u32::from(self.entries[rank >> self.halves]);
        (byte >> (4 * (rank & self.halves)) & 0xFF >> (4 * self.halves)).wrapping_sub(1)
    }

    /// Asks for the distance of a rank to be brought from memory.
    #[inline(always)]
    pub(super) fn fetch(&self, rank: usize) {
        prefetch(&self.entries, rank >> self.halves);
    }

    pub(super) fn bytes(&self) -> u64 {
        self.entries.len() as u64 + MoveTable::bytes(&self.numbering).unwrap_or(0)
    }

    /// What it keeps, and how far it reaches.
    pub(super) fn describe(&self) -> String {
        self.kept.clone()
    }
}

/// The entries and their facts, unless the watch of `limits` cancels the sweep.
fn entries(blocks: &Blocks, limits: &Limits) -> Option<Vec<u8>> {
    let size = blocks.numbering().size() as usize;
    let mut entries = vec![0; size + FACTS_BYTES];
    let mut record = |depth: u32, first: u64, bits| {
        for bit in ones(bits) {
            entries[first as usize + bit] = depth.min(254) as u8 + 1;
        }
    };
    let mut limits = limits.for_tables();
    limits.memory = None;
    let watcher = Watcher {
        progress: None,
        record: Some(&mut record),
    };
    let layers = sweep(blocks, &limits, watcher).ok()?.states_per_depth;
    let mut len = size;
    if layers.len() < 16 {
        len = size.div_ceil(2);
        for index in 0..len {
            entries[index] = entries[2 * index] | entries[2 * index + 1] << 4;
        }
    }
    entries.truncate(len);
    entries.extend(
        [layers.iter().sum(), layers.len() as u64]
            .map(u64::to_le_bytes)
            .as_flattened(),
    );
    entries.shrink_to_fit();
    Some(entries)
}

/// As in `positions 1-8, and pieces 1-6 of the 12 kinds at positions 9-32`.
fn describe(pieces: &Pieces, kept: &[Kind]) -> String {
    let listed = |mut positions: Vec<usize>| {
        positions.sort_unstable();
        ranges(&positions.iter().map(|it| it + 1).collect::<Vec<_>>())
    };
    let (all, mut whole, mut parts) = (pieces.kinds(), Vec::new(), Vec::new());
    for some in kept.chunk_by(|a, b| a.0 == b.0) {
        let positions = pieces.slots(some[0].0).concat();
        match all.iter().filter(|it| it.0 == some[0].0).count() {
            kinds if kinds == some.len() => whole.extend(positions),
            kinds => parts.push(format!(
                "pieces {} of the {kinds} kinds at positions {}",
                listed(some.iter().map(|it| it.1).collect()),
                listed(positions)
            )),
        }
    }
    if !whole.is_empty() || parts.is_empty() {
        parts.insert(0, format!("positions {}", listed(whole)));
    }
    parts.join(", and ")
}
