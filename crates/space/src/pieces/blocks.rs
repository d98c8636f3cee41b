//! Runs of ranks that every rule takes to another such run.
//!
//! To rank a successor takes far longer than to look it up. But the rules cannot tell some pieces
//! apart: exchange two pancakes' labels, and every flip does what it did. So the states that differ
//! only in the order of a few such pieces are a *block*, and a rule takes them all to one other
//! block. One of them is moved and ranked, which tells what happens to the order, and a *map*, which
//! is worked out once for each such change, gives the places of all the others.
//!
//! Where no pieces are alike in that way, as in the towers of Hanoi, a block is all the states of a
//! few small orbits, and each rule has a map. Failing that too, a block is one state.

use std::sync::OnceLock;

use super::numbering::{Inner, MAX_BLOCK, MAX_LEN, Numbering};
use super::orbits::Shuffle;
use super::permutation::{self, FACTORIAL};
use super::step::Step;
use crate::width::Width;

/// Whether to follow the rules, or to undo them.
#[derive(Clone, Copy, Debug)]
pub(super) enum Direction {
    /// To the successors.
    Forward,
    /// To the predecessors.
    Backward,
}

/// Where one rule takes a block.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    /// The rule's number.
    pub rule: u32,
    /// The number of the [map](Blocks::map) that gives each state's new place. It is below 2¹³.
    pub map: u32,
    /// The block that the rule leads to.
    pub block: u64,
}

/// A numbering, and the moves between its blocks.
#[derive(Debug)]
pub struct Blocks {
    /// The ranks.
    pub numbering: Numbering,
    /// The instructions that the loops use. At first they are the widest that the processor has.
    pub width: Width,
    /// The number of ranks in each block. Block `b` begins at the rank `b × size`.
    pub(super) size: u64,
    /// For each direction, each rule that can apply, and its number.
    steps: [Vec<(u32, Step)>; 2],
    /// The maps, in order of number. Each is made when it is first needed.
    maps: Vec<OnceLock<Box<[u16]>>>,
}

impl Blocks {
    /// The number of the map that leaves each state in its place.
    pub(super) const IDENTITY: u32 = 0;
    /// What a map gives where its rule does not apply. As a bit's index, it lies in a word beyond
    /// those of any block.
    const NOWHERE: u16 = MAX_BLOCK as u16 + 128;

    /// Compiles the rules for a numbering.
    pub fn new(numbering: Numbering) -> Self {
        let rules = &numbering.pieces.rules;
        let (inner, maps) = match numbering.inner {
            Inner::Order(pieces) => (0, FACTORIAL[pieces] as usize),
            Inner::Orbits(0) => (0, 1),
            Inner::Orbits(orbits) => (numbering.parts[orbits - 1].slots.end, 1 + 2 * rules.len()),
        };
        let reversed: Vec<_> = rules.iter().map(Shuffle::reversed).collect();
        let steps = [rules, &reversed].map(|rules| {
            let step = |(number, rule)| Some((number, Step::new(&numbering, rule, inner)?));
            (0..).zip(rules).filter_map(step).collect()
        });
        Self {
            size: numbering.block_size(),
            numbering,
            steps,
            width: Width::widest(),
            maps: vec![OnceLock::new(); maps],
        }
    }

    /// The number of blocks.
    pub(super) fn count(&self) -> u64 {
        self.numbering.size() / self.size
    }

    /// Fills `links` with a link for each rule that applies to some state of a block.
    pub fn successors(&self, block: u64, links: &mut Vec<Link>) {
        self.links(block, Direction::Forward, links);
    }

    /// Fills `links` with a link for each rule that can be followed from a block in a direction.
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
                step.apply(self.width, &codes, &mut next);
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

    /// The map with this number. For each place in a block, it has the place of that state's successor.
    /// Where the rule does not apply, it has a number that is too large for a place.
    #[inline(always)]
    pub fn map(&self, number: u32) -> &[u16] {
        self.maps[number as usize].get_or_init(|| match self.numbering.inner {
            _ if number == Self::IDENTITY => (0..self.size as u16).collect(),
            Inner::Order(pieces) => self.map_of_order(pieces, number.into()),
            Inner::Orbits(_) => {
                let number = number as usize - 1;
                let (_, step) = &self.steps[number % 2][number / 2];
                self.map_of_step(step)
            }
        })
    }

    /// The first state of a block has the pieces in falling order. This is the map of any rule that
    /// gives them the order with this `rank`.
    fn map_of_order(&self, pieces: usize, rank: u64) -> Box<[u16]> {
        let nibble = |order: u64, place: usize| order >> (4 * place) & 15;
        let first = permutation::unrank(rank, pieces);
        let dropped = self.numbering.dropped_bits();
        let place = |place: u64| {
            let before = permutation::unrank(place << dropped, pieces);
            let piece = |to| nibble(before, pieces - 1 - nibble(first, to) as usize) << (4 * to);
            let rank = permutation::rank((0..pieces).map(piece).sum(), pieces);
            rank.expect("the pieces are the same") as u16 >> dropped
        };
        (0..self.size).map(place).collect()
    }

    /// The map of one rule, where a block is all the states of a few orbits.
    fn map_of_step(&self, step: &Step) -> Box<[u16]> {
        let (mut codes, mut next) = ([0; MAX_LEN], [0; MAX_LEN]);
        let place = |place| {
            self.numbering.codes(place, &mut codes);
            if !step.inner.pass(&codes) {
                return Self::NOWHERE;
            }
            step.apply(self.width, &codes, &mut next);
            (self.numbering.full_rank(&next) % self.size) as u16
        };
        (0..self.size).map(place).collect()
    }
}
