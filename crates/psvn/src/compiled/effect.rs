//! What a right side makes of a state.

use std::ops::ControlFlow;

use crate::model::{Cell, Model, Rule};
use crate::packed::{Field, Layout, State};

#[derive(Clone, Debug)]
pub(super) struct Effect<const W: usize> {
    words: [Word; W],
    unbound: Box<[Unbound<W>]>,
    /// The ways to give values to the unbound variables. The count stops at `u64::MAX`.
    pub(super) choices: u64,
}

/// How one word of the successor is made.
#[derive(Clone, Debug, Default)]
struct Word {
    kept: u64,
    constants: u64,
    transfers: Vec<Transfer>,
}

/// The bound variables that come from one word and move by one distance.
#[derive(Clone, Debug)]
struct Transfer {
    from: usize,
    rotation: u32,
    /// Where they arrive.
    mask: u64,
}

#[derive(Clone, Debug)]
struct Unbound<const W: usize> {
    size: u64,
    /// The value 1 at each of its positions, so that a product writes any value to them all.
    units: State<W>,
}

impl Word {
    fn transfer(&mut self, source: Field, target: Field) {
        let (from, mask) = (source.word, target.mask());
        let rotation = target.shift.wrapping_sub(source.shift) % u64::BITS;
        let is_alike = |it: &&mut Transfer| it.from == from && it.rotation == rotation;
        match self.transfers.iter_mut().find(is_alike) {
            Some(alike) => alike.mask |= mask,
            None => self.transfers.push(Transfer {
                from,
                rotation,
                mask,
            }),
        }
    }
}

impl<const W: usize> Effect<W> {
    pub(super) fn new(model: &Model, layout: &Layout, rule: &Rule) -> Self {
        let fields = layout.fields();
        let mut words: [Word; W] = std::array::from_fn(|_| Word::default());
        for ((after, before), &field) in rule.right.iter().zip(&rule.left).zip(fields) {
            let word = &mut words[field.word];
            match *after {
                Cell::Constant(value) => word.constants |= u64::from(value) << field.shift,
                Cell::Variable(_) if after != before => {
                    if let Some(source) = rule.left.iter().position(|it| it == after) {
                        word.transfer(fields[source], field);
                    }
                }
                Cell::Variable(_) | Cell::Keep => word.kept |= field.mask(),
            }
        }
        let unbound = |first: usize| {
            let is_it = |cell: &Cell| u16::from(*cell == rule.right[first]);
            Unbound {
                size: model.size(first) as u64,
                units: layout.pack(&rule.right.iter().map(is_it).collect::<Vec<_>>()),
            }
        };
        Self {
            words,
            unbound: rule.unbound().map(unbound).collect(),
            choices: model.successors(rule),
        }
    }

    /// The successor for one choice: a number whose digits are the values of the unbound variables,
    /// with the first variable's lowest.
    #[inline(always)]
    pub(super) fn apply(&self, state: State<W>, choice: u64) -> State<W> {
        let mut next = State::ZERO;
        for (index, word) in self.words.iter().enumerate() {
            let mut bits = state.0[index] & word.kept | word.constants;
            for transfer in &word.transfers {
                bits |= state.0[transfer.from % W].rotate_left(transfer.rotation) & transfer.mask;
            }
            next.0[index] = bits;
        }
        if choice == 0 {
            return next;
        }
        let mut digits = choice;
        for variable in &self.unbound {
            let value = digits % variable.size;
            digits /= variable.size;
            for index in 0..W {
                next.0[index] |= variable.units.0[index] * value;
            }
        }
        next
    }

    /// Visits each choice and its successor.
    #[inline(always)]
    pub(super) fn try_for_each<B>(
        &self,
        state: State<W>,
        mut visit: impl FnMut(u64, State<W>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for choice in 0..self.choices {
            visit(choice, self.apply(state, choice))?;
        }
        ControlFlow::Continue(())
    }
}
