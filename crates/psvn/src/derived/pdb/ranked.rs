//! Tables indexed by rank, for a puzzle whose rules only move pieces about. Each table tells some
//! of the pieces apart.

use std::cmp::Reverse;
use std::sync::Arc;

use fewest_core::units::{count, counted};
use fewest_core::{Limits, prefetch};
use fewest_space::cache::Entries;
use fewest_space::pieces::{Blocks, Numbering, Pieces, ones};

use super::abstraction::ranges;
use super::budget::{Budget, DEAD_END, MAX_TABLES};
use super::cache::TableCache;
use super::move_table::MoveTable;

/// An entry takes about one unit of work to build if this many rules apply to every state. With
/// more such rules, a table gets fewer entries.
const USUAL_RULES: u64 = 18;
/// With smaller blocks of ranks, the table of moves takes far more room than the distances, and a
/// hashed table does better.
const LEAST_BLOCK: u64 = 24;
/// The distances are followed by two little-endian `u64`: the count of the states that have a
/// distance, and the count of the layers.
const COUNTS_BYTES: usize = 16;

/// An orbit, and a kind of piece in it. A table's key in the cache contains the debug form of
/// these.
type Kind = (usize, usize);

/// A table that is yet to be built.
pub(super) struct Plan {
    /// The kinds of piece that the table tells apart.
    kept: Vec<Kind>,
    numbering: Numbering,
    /// The memory that building the table takes.
    bytes: u64,
}

/// Plans tables that have at most so many `entries` each, unless the pieces do not suit ranked
/// tables.
///
/// The kinds are dealt to the tables in their order, so Rubik's cube gets Korf's three tables: the
/// corners, and two sets of six edges.
pub(super) fn plan(pieces: &Arc<Pieces>, entries: u64, memory: u64) -> Option<Vec<Plan>> {
    let always = pieces.rules.iter().filter(|it| it.is_unconditional());
    let most = entries * USUAL_RULES / (always.count() as u64).max(USUAL_RULES);
    let kinds = pieces.kinds();
    let tested: Vec<_> = kinds.iter().filter(|&&it| pieces.is_tested(it)).collect();
    let fitting = |wanted: &[Kind]| {
        // A table also keeps the tested kinds of its orbits. If a blank looked like the tiles, the
        // tiles would move freely.
        let has_orbit = |(orbit, _): Kind| wanted.iter().any(|&(it, _)| it == orbit);
        let mut kept = kinds.clone();
        kept.retain(|kind| wanted.contains(kind) || tested.contains(&kind) && has_orbit(*kind));
        let numbering = Numbering::new(Arc::clone(pieces), &|it| kept.contains(&it))?;
        let (size, moves) = (numbering.size(), MoveTable::bytes(&numbering)?);
        let bytes = size.saturating_add(size / 4).saturating_add(moves);
        (size.max(moves) <= most && bytes <= memory / 2).then_some(Plan {
            kept,
            numbering,
            bytes,
        })
    };
    if let Some(whole) = fitting(&kinds) {
        return Some(vec![whole]);
    }
    let mut plans = Vec::new();
    let mut rest = &kinds[..];
    while !rest.is_empty() {
        // These are ever longer runs of kinds, each with the kinds that it leaves for later tables.
        // The last table ends with the last kind, and reaches back as far as it can.
        let runs: Vec<_> = if plans.len() + 1 == MAX_TABLES || fitting(rest).is_some() {
            let starts = (0..kinds.len()).rev();
            starts.map(|start| (&kinds[start..], &[][..])).collect()
        } else {
            (1..=rest.len()).map(|len| rest.split_at(len)).collect()
        };
        let fits = |(run, after)| Some((fitting(run)?, after));
        let (plan, after) = runs.into_iter().map_while(fits).last()?;
        if plan.numbering.block_size() < LEAST_BLOCK {
            return None;
        }
        plans.push(plan);
        rest = after;
    }
    // The largest table is looked up first, because it cuts off the most.
    plans.sort_by_key(|plan| Reverse(plan.numbering.size()));
    Some(plans)
}

/// The distances of one smaller puzzle.
///
/// An entry is one more than the distance, or 0 for a dead end. A distance past 254 counts as 254.
/// If all the entries are below 16, two share a byte, with the first in its low half.
pub(super) struct RankedTable {
    pub(super) numbering: Numbering,
    pub(super) moves: MoveTable,
    entries: Entries,
    /// This is 1 if two entries share a byte, and otherwise 0.
    halves: usize,
    /// Says what the table keeps, and how far it reaches.
    pub(super) description: String,
}

impl RankedTable {
    /// Builds the table of a plan, or takes it from the cache, and takes its memory off the
    /// `budget`. There is no table if the memory is short, or if the building is cancelled.
    pub(super) fn new(
        pieces: &Pieces,
        plan: Plan,
        budget: &mut Budget,
        cache: Option<&TableCache>,
    ) -> Option<Self> {
        if plan.bytes > budget.memory {
            return None;
        }
        let size = plan.numbering.size();
        let blocks = Blocks::new(plan.numbering);
        let build = || entries(&blocks, &budget.limits);
        let lens = [size.div_ceil(2), size].map(|it| it as usize + COUNTS_BYTES);
        let cache = cache.filter(|it| size >= it.least_entries);
        let entries = match cache {
            Some(cache) => cache.get(
                &format!("{} {:?}", pieces.key(), plan.kept),
                lens.into(),
                &build,
            )?,
            None => Entries::Built(build()?),
        };
        *budget = budget.less(
            0,
            entries.len() as u64 + MoveTable::bytes(&blocks.numbering)?,
        );
        let (counts, _) = entries[entries.len() - COUNTS_BYTES..].as_chunks();
        let states = count(u64::from_le_bytes(counts[0]));
        let moves = counted(u64::from_le_bytes(counts[1]) - 1, "move");
        let kept = describe(pieces, &plan.kept);
        let mut description = format!(
            "keeps {kept}, and holds all {states} of its states, at most {moves} from a goal"
        );
        if let (Some(cache), Entries::Mapped(_)) = (cache, &entries) {
            description = format!("{description}; it is kept in {}", cache.folder.display());
        }
        Some(Self {
            moves: MoveTable::new(&blocks),
            numbering: blocks.numbering,
            halves: usize::from(entries.len() < lens[1]),
            entries,
            description,
        })
    }

    /// The distance of the state that has this rank, or [`DEAD_END`].
    #[inline(always)]
    pub(super) fn distance(&self, rank: usize) -> u32 {
        const { assert!(DEAD_END == u32::MAX) };
        let byte = u32::from(self.entries[rank >> self.halves]);
        (byte >> (4 * (rank & self.halves)) & 0xFF >> (4 * self.halves)).wrapping_sub(1)
    }

    /// Asks the processor to bring the distance of a rank from memory.
    #[inline(always)]
    pub(super) fn fetch(&self, rank: usize) {
        prefetch(&self.entries, rank >> self.halves);
    }
}

/// Sweeps the smaller puzzle, and gives its entries followed by the two counts. Of the `limits`,
/// only cancellation can stop the sweep.
fn entries(blocks: &Blocks, limits: &Limits) -> Option<Vec<u8>> {
    let mut len = blocks.numbering.size() as usize;
    let mut entries = vec![0; len + COUNTS_BYTES];
    let mut record = |depth: u32, first: u64, bits| {
        for bit in ones(bits) {
            entries[first as usize + bit] = depth.min(254) as u8 + 1;
        }
    };
    let mut limits = limits.for_tables();
    limits.memory = None;
    let layers = blocks.sweep(&limits, None, Some(&mut record));
    let layers = layers.ok()?.states_per_depth;
    if layers.len() < 16 {
        len = len.div_ceil(2);
        for index in 0..len {
            entries[index] = entries[2 * index] | entries[2 * index + 1] << 4;
        }
    }
    entries.truncate(len);
    entries.extend(layers.iter().sum::<u64>().to_le_bytes());
    entries.extend((layers.len() as u64).to_le_bytes());
    entries.shrink_to_fit();
    Some(entries)
}

/// Says which pieces are `kept`, as in
/// `positions 1-8, and pieces 1-6 of the 12 kinds at positions 9-32`.
fn describe(pieces: &Pieces, kept: &[Kind]) -> String {
    let (mut whole, mut phrases) = (Vec::new(), Vec::new());
    for some in kept.chunk_by(|(one, _), (other, _)| one == other) {
        let (orbit, _) = some[0];
        let positions = pieces.slots(orbit).concat();
        let kinds = pieces.kinds().iter().filter(|(it, _)| *it == orbit).count();
        if kinds == some.len() {
            whole.extend(positions);
        } else {
            let some = ranges(some.iter().map(|&(_, kind)| kind).collect());
            let at = ranges(positions);
            phrases.push(format!(
                "pieces {some} of the {kinds} kinds at positions {at}"
            ));
        }
    }
    if !whole.is_empty() || phrases.is_empty() {
        phrases.insert(0, format!("positions {}", ranges(whole)));
    }
    phrases.join(", and ")
}
