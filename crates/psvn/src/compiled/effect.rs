//! How a rule's right side turns a packed state into its successor.

use crate::limits::MAX_WORDS;
use crate::model::{Cell, Model, Rule, index_of};
use crate::packed::{Field, Layout, State, WideState};

/// A compiled right side.
///
/// A rule with unbound variables has several successors. Each is named by a *choice*: a number
/// whose digits are the values of those variables, with the first variable's value as the lowest
/// digit.
#[derive(Default)]
pub(super) struct Effect {
    words: [Word; MAX_WORDS],
    unbound: Vec<Unbound>,
    /// How many choices there are. The count stops at `u64::MAX`.
    pub(super) choices: u64,
}

/// How one word of the successor is made.
#[derive(Default)]
struct Word {
    /// The bits that stay as they are.
    kept: u64,
    constants: u64,
    transfers: Vec<Transfer>,
}

/// The bound variables that come from one word and all move by the same distance.
struct Transfer {
    /// The index of the word that the variables come from.
    from: usize,
    rotation: u32,
    /// The bits at which the variables arrive.
    mask: u64,
}

/// A variable that only the right side has.
struct Unbound {
    /// How many values the variable can take.
    size: u64,
    /// The value 1 at each of the variable's positions, so that a product writes any value to them
    /// all.
    units: WideState,
}

impl Word {
    /// Notes that the value at `source` is copied to `target`, which lies in this word.
    fn transfer(&mut self, source: Field, target: Field) {
        let new = Transfer {
            from: source.word,
            rotation: target.shift.wrapping_sub(source.shift) % u64::BITS,
            mask: target.mask(),
        };
        let is_alike = |it: &&mut Transfer| it.from == new.from && it.rotation == new.rotation;
        match self.transfers.iter_mut().find(is_alike) {
            Some(alike) => alike.mask |= new.mask,
            None => self.transfers.push(new),
        }
    }
}

impl Effect {
    pub(super) fn new(model: &Model, layout: &Layout, rule: &Rule) -> Self {
        let mut effect = Self::default();
        for (position, &field) in layout.fields().iter().enumerate() {
            let word = &mut effect.words[field.word];
            match rule.right[position] {
                Cell::Constant(value) => word.constants |= u64::from(value) << field.shift,
                cell @ Cell::Variable(_) if cell != rule.left[position] => {
                    if let Some(source) = index_of(&rule.left, &cell) {
                        word.transfer(layout.fields()[source], field);
                    }
                }
                Cell::Variable(_) | Cell::Keep => word.kept |= field.mask(),
            }
        }
        for first in rule.unbound() {
            let unit = |cell: &Cell| u16::from(*cell == rule.right[first]);
            let units = layout.pack(&rule.right.iter().map(unit).collect::<Vec<_>>());
            let size = model.size(first) as u64;
            effect.unbound.push(Unbound { size, units });
        }
        effect.choices = model.successors(rule);
        effect
    }

    /// The successor of `state` for one choice.
    #[inline(always)]
    pub(super) fn apply<const W: usize>(&self, state: State<W>, mut choice: u64) -> State<W> {
        let mut next = State::ZERO;
        for (index, word) in self.words[..W].iter().enumerate() {
            let mut bits = state.0[index] & word.kept | word.constants;
            for transfer in &word.transfers {
                bits |= state.0[transfer.from % W].rotate_left(transfer.rotation) & transfer.mask;
            }
            next.0[index] = bits;
        }
        if choice == 0 {
            return next;
        }
        for variable in &self.unbound {
            let value = choice % variable.size;
            choice /= variable.size;
            for index in 0..W {
                next.0[index] |= variable.units.0[index] * value;
            }
        }
        next
    }
}
