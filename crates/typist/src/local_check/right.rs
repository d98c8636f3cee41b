//! The states from which a rule leaves an optimal path.

use crate::bitwise::{Block, Gain, Layout, Row, RowMarks, SIDE};
use fewest_core::typist::{Key, Typist};
use fewest_core::{Reversible, Rule};

use super::stages::{Edge, Stage, masks, stages};

/// For each stage, the states that are *right* there: the goals, and those from which an allowed
/// key leads one layer nearer, to a state that is right in the stage after the key.
#[derive(Default)]
pub(super) struct RightStates {
    stages: Vec<Stage>,
    /// By cursor, the numbers of its stages.
    by_cursor: Vec<Vec<usize>>,
    /// By cursor, and then by set of patterns.
    masks: Vec<Vec<Row>>,
    planes: SparsePlanes,
    /// By stage, the rows that have right states in the layer before, and in this one.
    before: Vec<RowMarks>,
    grown: Vec<RowMarks>,
    /// Empty between the calls of `extend`.
    found: Block,
    spare: Block,
}

impl RightStates {
    /// Forgets the last target, and makes the goals right.
    pub(super) fn begin(&mut self, layout: &Layout, typist: &Typist, rule: &impl Rule<Typist>) {
        let cursors = 0..typist.keyboard().places();
        self.stages = stages(layout, typist, rule);
        self.masks = (cursors.clone().map(|it| masks(layout, typist, it))).collect();
        self.by_cursor = vec![Vec::new(); cursors.len()];
        self.planes.reset(self.stages.len());
        self.grown = vec![RowMarks::NONE; self.stages.len()];
        // The planes of a start's memory fill up, and are read fastest if they lie in order.
        for stage in cursors {
            for block in 0..layout.blocks() {
                self.planes.block_mut(stage, block);
            }
        }
        let goals: Vec<_> = typist.goals().into_iter().collect();
        for (number, stage) in self.stages.iter().enumerate() {
            self.by_cursor[stage.cursor].push(number);
            let (_, row, bit) = layout.locate(goals[stage.cursor]);
            self.planes.block_mut(number, row / SIDE)[row % SIDE].insert(bit);
            self.grown[number].mark(row);
        }
    }

    /// Goes on to the next layer.
    pub(super) fn turn(&mut self) {
        std::mem::swap(&mut self.before, &mut self.grown);
        self.grown.clear();
        self.grown.resize(self.stages.len(), RowMarks::NONE);
    }

    /// The states of a block that are right with the memory of a start.
    #[inline(always)]
    pub(super) fn as_starts(&self, cursor: usize, block: usize) -> &Block {
        self.planes.block(cursor, block)
    }

    /// Finds which of the new states of a block are right, in each stage.
    #[inline(always)]
    pub(super) fn extend(&mut self, layout: &Layout, gain: &Gain) {
        for index in 0..self.by_cursor[gain.cursor].len() {
            let stage = self.by_cursor[gain.cursor][index];
            let mut rows = 0;
            for index in 0..self.stages[stage].edges.len() {
                let edge = self.stages[stage].edges[index];
                rows |= match edge.key {
                    Key::Left | Key::Right => self.follow_step(layout, gain, &edge),
                    _ => self.follow_change(gain, &edge),
                };
            }
            self.keep_found(gain, stage, rows);
        }
    }

    /// Adds to `found` the states that a step of the cursor makes right. Gives the rows it touched.
    #[inline(always)]
    fn follow_step(&mut self, layout: &Layout, gain: &Gain, edge: &Edge) -> u16 {
        if self.before[edge.to].0[gain.block] == 0 {
            return 0;
        }
        let rows = RowMarks::filter(gain.rows, |pivot| edge.patterns(gain, pivot) != 0);
        if rows != 0 {
            let block = self.planes.block(edge.to, gain.block);
            let from = self.stages[edge.to].cursor;
            let right = layout.step(block, from, gain.cursor, &mut self.spare);
            for pivot in RowMarks::pivots(rows) {
                let allowed = self.masks[gain.cursor][edge.patterns(gain, pivot)];
                self.found[pivot] |= *gain.nearer(edge.key, pivot) & right[pivot] & allowed;
            }
        }
        rows
    }

    /// The same for an edit or a swap.
    #[inline(always)]
    fn follow_change(&mut self, gain: &Gain, edge: &Edge) -> u16 {
        let mut rows = 0;
        for pivot in RowMarks::pivots(gain.rows) {
            let after = usize::from(gain.facts(pivot).after[edge.key as usize]);
            let patterns = edge.patterns(gain, pivot);
            if patterns != 0 && self.before[edge.to].has(after) {
                let right = self.planes.block(edge.to, after / SIDE)[after % SIDE];
                let allowed = self.masks[gain.cursor][patterns];
                self.found[pivot] |= *gain.nearer(edge.key, pivot) & right & allowed;
                rows |= 1 << pivot;
            }
        }
        rows
    }

    /// Moves the new states in these rows of `found` to the stage's plane.
    #[inline(always)]
    fn keep_found(&mut self, gain: &Gain, stage: usize, rows: u16) {
        for pivot in RowMarks::pivots(rows) {
            let found = std::mem::take(&mut self.found[pivot]) & gain.states[pivot];
            if !found.is_empty() {
                self.planes.block_mut(stage, gain.block)[pivot] |= found;
                self.grown[stage].mark(gain.block * SIDE + pivot);
            }
        }
    }
}

/// A plane for each stage. Most of a rule's memories fix some digits, so a block takes room only
/// once it has a state.
#[derive(Default)]
struct SparsePlanes {
    /// By stage and block, its place in `blocks`. Place 0 stays empty, and stands for the rest.
    places: Vec<[u32; SIDE * SIDE]>,
    blocks: Vec<Block>,
}

impl SparsePlanes {
    fn reset(&mut self, stages: usize) {
        self.places = vec![[0; _]; stages];
        self.blocks.clear();
        self.blocks.push(Block::default());
    }

    #[inline(always)]
    fn block(&self, stage: usize, block: usize) -> &Block {
        &self.blocks[self.places[stage][block] as usize]
    }

    #[inline(always)]
    fn block_mut(&mut self, stage: usize, block: usize) -> &mut Block {
        let place = &mut self.places[stage][block];
        if *place == 0 {
            *place = self.blocks.len() as u32;
            self.blocks.push(Block::default());
        }
        &mut self.blocks[*place as usize]
    }
}
