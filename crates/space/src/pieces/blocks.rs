//! Runs of ranks that every rule takes to another such run.
//!
//! To rank a successor takes far longer than to look it up. But the rules cannot tell some pieces
//! apart: exchange two pancakes' labels, and every flip does what it did. So the states that differ
//! only in the order of a few such pieces are a *block*, and a rule takes them all to one other
//! block. One of them is moved and ranked. That tells what happens to the order, and a *map*, which
//! is worked out once for each such change, gives the places of all the others.
//!
//! Where no pieces are alike in that way, as in the towers of Hanoi, a block is all the states of a
//! few small orbits, and each rule has a map. Failing that too, a block is one state.

use std::sync::OnceLock;

use super::numbering::{Inner, MAX_BLOCK, MAX_LEN, Numbering};
use super::permutation::{self, FACTORIAL};
use super::step::{Shuffler, Step};
use crate::width::Width;

/// Along the rules, or against them.
#[derive(Clone, Copy, Debug)]
pub(super) enum Direction {
    /// To the successors.
    Forward,
    /// To the predecessors.
    Backward,
}

/// Where one rule takes a block.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    /// The rule's number.
    pub(super) rule: u32,
    /// The number of its [map](Blocks::map).
    pub(super) map: u32,
    /// The block that it leads to.
    pub(super) block: u64,
}

/// A numbering, and the moves between its blocks.
#[derive(Debug)]
pub struct Blocks {
    numbering: Numbering,
    size: u64,
    /// By direction, each rule that can apply, and its number.
    steps: [Vec<(u32, Step)>; 2],
    shuffler: Shuffler,
    pub(super) width: Width,
    /// By their numbers. Each is made when it is first needed.
    maps: Vec<OnceLock<Box<[u16]>>>,
}

impl Blocks {
    /// The number of the map that leaves each state in its place.
    pub(super) const IDENTITY: u32 = 0;
    /// What a map gives where its rule does not apply. It is words away from any place.
    pub(super) const NOWHERE: u16 = MAX_BLOCK as u16 + 128;

    /// Compiles the rules.
    pub fn new(numbering: Numbering, shuffler: Shuffler) -> Self {
        let rules = &numbering.pieces.rules;
        let (inner, maps) = match numbering.inner {
            Inner::Order(pieces) => (0, FACTORIAL[pieces] as usize),
            Inner::Orbits(0) => (0, 1),
            Inner::Orbits(orbits) => (numbering.parts[orbits - 1].slots.end, 1 + 2 * rules.len()),
        };
        let reversed: Vec<_> = rules.iter().map(super::Shuffle::reversed).collect();
        let steps = [rules, &reversed].map(|rules| {
            let step = |(number, rule)| Some((number, Step::new(&numbering, rule, inner)?));
            (0..).zip(rules).filter_map(step).collect()
        });
        Self {
            size: numbering.block_size(),
            numbering,
            steps,
            shuffler,
            width: Width::widest(),
            maps: vec![OnceLock::new(); maps],
        }
    }

    /// The ranks.
    pub fn numbering(&self) -> &Numbering {
        &self.numbering
    }

    /// The ranks, once the moves are no longer needed.
    pub fn into_numbering(self) -> Numbering {
        self.numbering
    }

    /// The ranks in each block. Block `b` begins at `b` times that.
    #[inline(always)]
    pub fn size(&self) -> u64 {
        self.size
    }

    /// The number of blocks.
    pub fn count(&self) -> u64 {
        self.numbering.size() / self.size
    }

    /// Replaces `links` by those of the rules that may apply in a block.
    pub(super) fn links(&self, block: u64, direction: Direction, links: &mut Vec<Link>) {
        self.width.run(
            #[inline(always)]
            || self.find_links(block, direction, links),
        );
    }

    #[inline(always)]
    fn find_links(&self, block: u64, direction: Direction, links: &mut Vec<Link>) {
        let (numbering, full) = (&self.numbering, self.size << self.numbering.dropped_bits());
        let (mut codes, mut next) = ([0; MAX_LEN], [0; MAX_LEN]);
        numbering.codes(block * full, &mut codes);
        links.clear();
        for (place, (rule, step)) in (0..).zip(&self.steps[direction as usize]) {
            if step.outer.pass(&codes) {
                step.apply(self.shuffler, &codes, &mut next);
                let rank = numbering.full_rank(&next);
                let map = match numbering.inner {
                    Inner::Orbits(_) if step.touches_inner => 1 + 2 * place + direction as u32,
                    Inner::Orbits(_) => Self::IDENTITY,
                    Inner::Order(_) => (rank % full) as u32,
                };
                let (rule, block) = (*rule, rank / full);
                links.push(Link { rule, map, block });
            }
        }
    }

    /// By a state's place in its block, its successor's place, or [`NOWHERE`](Self::NOWHERE).
    #[inline(always)]
    pub(super) fn map(&self, number: u32) -> &[u16] {
        self.maps[number as usize].get_or_init(|| match self.numbering.inner {
            _ if number == Self::IDENTITY => (0..self.size as u16).collect(),
            Inner::Order(pieces) => self.map_of_order(pieces, number.into()),
            Inner::Orbits(_) => {
                let number = number as usize - 1;
                self.map_of_step(&self.steps[number % 2][number / 2].1)
            }
        })
    }

    /// The first state of a block has the pieces in falling order. This is the map of any rule that
    /// gives them the order with this `rank`.
    fn map_of_order(&self, pieces: usize, rank: u64) -> Box<[u16]> {
        let nibble = |order: u64, place: usize| order >> (4 * place) & 15;
        let (first, dropped) = (
            permutation::unrank(rank, pieces),
            self.numbering.dropped_bits(),
        );
        let place = |place: u64| {
            let before = permutation::unrank(place << dropped, pieces);
            let piece = |to| nibble(before, pieces - 1 - nibble(first, to) as usize) << (4 * to);
            let rank = permutation::rank((0..pieces).map(piece).sum(), pieces);
            rank.expect("the pieces are the same") as u16 >> dropped
        };
        (0..self.size).map(place).collect()
    }

    fn map_of_step(&self, step: &Step) -> Box<[u16]> {
        let (mut codes, mut next) = ([0; MAX_LEN], [0; MAX_LEN]);
        let place = |place| {
            self.numbering.codes(place, &mut codes);
            if !step.inner.pass(&codes) {
                return Self::NOWHERE;
            }
            step.apply(self.shuffler, &codes, &mut next);
            (self.numbering.full_rank(&next) % self.size) as u16
        };
        (0..self.size).map(place).collect()
    }
}
