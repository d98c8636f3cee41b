//! The states from which a rule leaves an optimal path.

use fewest_core::Reversible;
use fewest_core::typist::{Key, Typist};
use fewest_space::pieces::ones;

use super::stages::{Stage, masks};
use crate::bitwise::{Block, Gain, Layout, Row, RowMarks, SIDE, filter_rows};

/// For each stage, the states that are *right* there: the goals, and the states from which an
/// allowed key leads one layer nearer, to a state that is right in the stage after the key.
#[derive(Default)]
pub(super) struct RightStates {
    stages: Vec<Stage>,
    /// By cursor, the numbers of its stages.
    by_cursor: [Vec<usize>; 6],
    /// By cursor, and then by set of patterns, the bits of a row that have one of those patterns.
    masks: Vec<Vec<Row>>,
    pub(super) planes: SparsePlanes,
    /// By stage, the rows that have right states in the layer before.
    before: Vec<RowMarks>,
    /// By stage, the rows that have right states in this layer.
    grown: Vec<RowMarks>,
    /// The candidates of one stage and one block. It is empty between the calls of `extend`.
    found: Block,
    spare: Block,
}

impl RightStates {
    /// Forgets the last target, and makes the goals right.
    pub(super) fn begin(&mut self, layout: &Layout, typist: &Typist, stages: Vec<Stage>) {
        let cursors = 0..=layout.last;
        self.masks = cursors.map(|it| masks(layout, typist, it)).collect();
        self.by_cursor = Default::default();
        self.grown = vec![RowMarks::NONE; stages.len()];
        self.planes.places = vec![[0; _]; stages.len()];
        self.planes.blocks.clear();
        self.planes.blocks.push(Block::default());
        // The planes of a start's memory fill up, and are read fastest if they lie in order.
        for stage in 0..=layout.last {
            for block in 0..layout.base * layout.base {
                self.planes.block_mut(stage, block);
            }
        }
        let goals: Vec<_> = typist.goals().into_iter().collect();
        for (number, stage) in stages.iter().enumerate() {
            self.by_cursor[stage.cursor].push(number);
            let [_, row, bit] = layout.locate(goals[stage.cursor]);
            self.planes.block_mut(number, row / SIDE)[row % SIDE].insert(bit);
            self.grown[number].mark(row);
        }
        self.stages = stages;
    }

    pub(super) fn next_layer(&mut self) {
        self.before.clone_from(&self.grown);
        self.grown.fill(RowMarks::NONE);
    }

    /// Finds which of the new states of a block are right, in each stage.
    #[inline(always)]
    pub(super) fn extend(&mut self, gain: &Gain) {
        let (masks, found) = (&self.masks[gain.cursor], &mut self.found);
        for &stage in &self.by_cursor[gain.cursor] {
            let mut touched = 0;
            for edge in &self.stages[stage].edges {
                let patterns = |pivot: usize| edge.allowed[usize::from(gain.facts[pivot].digit)];
                if !matches!(edge.key, Key::Left | Key::Right) {
                    // An edit or a swap takes each row to some row of the same plane.
                    for pivot in ones(gain.rows.into()) {
                        let row = usize::from(gain.facts[pivot].after[edge.key as usize]);
                        if patterns(pivot) != 0 && self.before[edge.to].has(row) {
                            let right = self.planes.block(edge.to, row / SIDE)[row % SIDE];
                            let allowed = masks[usize::from(patterns(pivot))];
                            found[pivot] |= *gain.nearer(edge.key, pivot) & right & allowed;
                            touched |= 1 << pivot;
                        }
                    }
                } else if self.before[edge.to].by_block[gain.block] != 0
                    && let rows @ 1.. = filter_rows(gain.rows, |pivot| patterns(pivot) != 0)
                {
                    // A step of the cursor takes the whole block to another plane.
                    let block = self.planes.block(edge.to, gain.block);
                    let from = self.stages[edge.to].cursor;
                    let right = gain.layout.step(block, from, gain.cursor, &mut self.spare);
                    for pivot in ones(rows.into()) {
                        let allowed = masks[usize::from(patterns(pivot))];
                        found[pivot] |= *gain.nearer(edge.key, pivot) & right[pivot] & allowed;
                    }
                    touched |= rows;
                }
            }
            for pivot in ones(touched.into()) {
                let new = std::mem::take(&mut found[pivot]) & gain.states[pivot];
                if !new.is_empty() {
                    self.planes.block_mut(stage, gain.block)[pivot] |= new;
                    self.grown[stage].mark(gain.block * SIDE + pivot);
                }
            }
        }
    }
}

/// A plane for each stage. Most of a rule's memories fix some digits, so a block takes room only
/// once it has a state.
#[derive(Default)]
pub(super) struct SparsePlanes {
    /// By stage and block, its place in `blocks`. Place 0 stays empty, and stands for every block
    /// that has no room yet.
    places: Vec<[u32; SIDE * SIDE]>,
    blocks: Vec<Block>,
}

impl SparsePlanes {
    pub(super) fn block(&self, stage: usize, block: usize) -> &Block {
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
