//! The moves of every rank, as two look-ups, for a search that follows a state through a table.

use std::sync::{Mutex, PoisonError};

use fewest_core::{StateTable, on_threads, prefetch};
use fewest_space::pieces::{Blocks, Numbering};

/// The low bits of a [`Place`] and of a link. They hold any place in a block, and any map's number.
const LOW_BITS: u32 = 13;
const BLOCKS_AT_ONCE: usize = 1024;

/// A rank, as a block and a place in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place(u32);

/// Where each rule takes each rank.
#[derive(Debug)]
pub(crate) struct MoveTable {
    /// For each block and rule: the next block, and which of the maps gives the place there.
    links: Vec<u32>,
    maps: Vec<u16>,
    rules: usize,
    block_size: usize,
}

impl MoveTable {
    /// About the memory that the table takes, or `None` if there are too many blocks for one.
    pub(crate) fn bytes(numbering: &Numbering) -> Option<u64> {
        let blocks = numbering.size() / numbering.block_size();
        let bytes = || 4 * blocks * numbering.pieces.rules.len() as u64;
        (blocks <= 1 << (u32::BITS - LOW_BITS)).then(bytes)
    }

    /// Lists the moves of a numbering whose [`bytes`](Self::bytes) are known, on all the threads.
    pub(crate) fn new(blocks: &Blocks) -> Self {
        let rules = blocks.numbering.pieces.rules.len().max(1);
        let block_size = blocks.numbering.block_size() as usize;
        let mut links = vec![0; blocks.numbering.size() as usize / block_size * rules];
        let shares = links.chunks_mut(BLOCKS_AT_ONCE * rules).enumerate();
        let threads = rayon::current_num_threads().min(shares.len());
        let shares = Mutex::new(shares);
        let next = || shares.lock().unwrap_or_else(PoisonError::into_inner).next();
        on_threads(threads, &|| {
            let mut found = Vec::new();
            while let Some((share, rows)) = next() {
                for (block, row) in (share * BLOCKS_AT_ONCE..).zip(rows.chunks_mut(rules)) {
                    blocks.successors(block as u64, &mut found);
                    for link in &found {
                        row[link.rule as usize] = (link.block as u32) << LOW_BITS | link.map;
                    }
                }
            }
        });
        // Only the maps that some link uses are kept, so they are numbered anew.
        let mut used = StateTable::default();
        for link in &mut links {
            let map = *link % (1 << LOW_BITS);
            *link = *link - map + used.insert(map);
        }
        let maps = used.iter().flat_map(|&map| blocks.map(map));
        Self {
            links,
            maps: maps.copied().collect(),
            rules,
            block_size,
        }
    }

    /// The place of a rank.
    pub(crate) fn place(&self, rank: u64) -> Place {
        let size = self.block_size as u64;
        Place((((rank / size) << LOW_BITS) | (rank % size)) as u32)
    }

    /// The rank of a place.
    #[inline(always)]
    pub(crate) fn rank(&self, place: Place) -> usize {
        let (block, within) = split(place.0);
        block * self.block_size + within
    }

    /// Asks for the moves of a place to be brought from memory.
    #[inline(always)]
    pub(crate) fn fetch(&self, place: Place) {
        let first = split(place.0).0 * self.rules;
        prefetch(&self.links, first);
        prefetch(&self.links, first + self.rules - 1);
    }

    /// The rank after each rule, in a puzzle whose rules all apply to every state.
    #[inline(always)]
    pub(crate) fn successors(&self, place: Place) -> impl Iterator<Item = usize> {
        let ((block, within), size) = (split(place.0), self.block_size);
        let maps = &self.maps[within..];
        self.links[block * self.rules..][..self.rules]
            .iter()
            .map(move |&link| {
                let (next, map) = split(link);
                next * size + usize::from(maps[map * size])
            })
    }

    /// The place after a rule, which must apply.
    #[inline(always)]
    pub(crate) fn after(&self, place: Place, rule: usize) -> Place {
        let (block, within) = split(place.0);
        let (next, map) = split(self.links[block * self.rules + rule]);
        Place((next as u32) << LOW_BITS | u32::from(self.maps[map * self.block_size + within]))
    }
}

/// The high and the low part of a place or a link.
#[inline(always)]
fn split(bits: u32) -> (usize, usize) {
    (
        (bits >> LOW_BITS) as usize,
        (bits % (1 << LOW_BITS)) as usize,
    )
}
