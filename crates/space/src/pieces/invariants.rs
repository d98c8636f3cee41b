//! Properties of a state that no rule changes. A state that differs from the goals in such a
//! property cannot reach a goal, and needs no rank.

use super::digits::Digits;
use super::orbits::{Orbit, Shuffle};

/// The sum of an orbit's twists, if the goals agree on it and no rule changes it. Each of `goals`
/// is the codes that a goal has in the orbit.
pub(super) fn twist_sum(
    orbit: &Orbit,
    digits: &Digits,
    rules: &[Shuffle],
    goals: &[Vec<u8>],
) -> Option<u8> {
    let twists = orbit.twists.len();
    if twists == 1 || !digits.all_have_twists(twists) {
        return None;
    }
    let keeps_sum = |rule| {
        let turns = orbit.sources(rule).map(|(_, turns)| turns);
        turns.sum::<usize>().is_multiple_of(twists)
    };
    let sum = |goal: &Vec<u8>| {
        let turns = goal.iter().map(|&it| usize::from(digits.twist(it)));
        (turns.sum::<usize>() % twists) as u8
    };
    let is_kept = rules.iter().all(keeps_sum) && goals.iter().all(|it| sum(it) == sum(&goals[0]));
    is_kept.then(|| sum(&goals[0]))
}

/// Where all the pieces of an orbit differ, the slot of one of them may tell whether their order is
/// odd or even. Among sliding tiles that is the blank, whose slots alternate as on a chessboard.
/// Where every rule is even, it is any piece, and all the slots are alike.
#[derive(Debug)]
pub(super) struct Parity {
    /// The class of the piece whose slot tells the parity. This piece is the *witness*.
    class: usize,
    /// A bit for each slot: whether the order is odd when the witness is there.
    odd_slots: u64,
}

impl Parity {
    /// Finds the parity that goes with each slot of the witness, if the rules and the goals agree on
    /// one. Each of `goals` is the codes that a goal has in the orbit.
    pub(super) fn new(
        orbit: &Orbit,
        digits: &Digits,
        rules: &[Shuffle],
        goals: &[Vec<u8>],
    ) -> Option<Self> {
        // The order of two pieces that no rule names makes up the parity, and a third is the witness.
        if !digits.are_all_different() || digits.alike < 2 || digits.len < 3 {
            return None;
        }
        let class = digits.len - 1;
        let slot_in = |goal: &[u8]| goal.iter().position(|&it| digits.class(it) == class);
        let witness = digits.look(orbit, goals[0][slot_in(&goals[0])?]);
        // Each move of the witness is its slot before and after, and whether the parity changes.
        let mut moves = Vec::new();
        for rule in rules {
            let named = rule.constants.iter().filter(|(_, it)| witness == [*it]);
            let wanted = named.filter_map(|&(at, _)| orbit.slot_at(at)).min();
            let is_odd = is_odd(orbit.sources(rule).map(|(from, _)| from));
            for (to, (from, _)) in orbit.sources(rule).enumerate() {
                if wanted.is_none_or(|slot| slot == from) {
                    moves.push((from, to, is_odd));
                }
            }
        }
        let order = |goal: &[u8]| is_odd(goal.iter().map(|&it| digits.class(it)));
        let mut by_slot = vec![None; digits.len];
        for goal in goals {
            settle(&mut by_slot[slot_in(goal)?], order(goal))?;
        }
        // Each round reaches another slot, or none is left to reach.
        for _ in 0..=digits.len {
            for &(from, to, is_odd) in &moves {
                for (one, other) in [(from, to), (to, from)] {
                    if let Some(before) = by_slot[one] {
                        settle(&mut by_slot[other], before != is_odd)?;
                    }
                }
            }
        }
        let bit = |(slot, is_odd)| u64::from(is_odd == Some(true)) << slot;
        let odd_slots = (0..).zip(by_slot).map(bit).sum();
        Some(Self { class, odd_slots })
    }

    /// Whether the orbit's `codes` have the parity of the goals.
    pub(super) fn holds(&self, digits: &Digits, codes: &[u8]) -> bool {
        let classes = codes.iter().map(|&it| digits.class(it));
        let slot = classes.clone().position(|class| class == self.class);
        is_odd(classes) == slot.is_some_and(|it| self.odd_slots >> it & 1 == 1)
    }
}

/// Notes a slot's parity. It is `None` if the slot is known to have the other parity.
fn settle(known: &mut Option<bool>, is_odd: bool) -> Option<()> {
    (*known.get_or_insert(is_odd) == is_odd).then_some(())
}

/// Whether an odd number of pairs are out of order, among different numbers below 64.
fn is_odd(order: impl Iterator<Item = usize>) -> bool {
    let (mut seen, mut greater) = (0_u64, 0);
    for number in order {
        greater ^= seen >> number;
        seen |= 1 << number;
    }
    greater.count_ones() % 2 == 1
}
