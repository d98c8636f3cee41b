//! From the rules to the pieces, their orbits and their twists.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::Shuffle;

/// Each is tried on each block of a sweep, where the hashed way looks up those that apply.
const MAX_RULES: usize = 1024;
/// The slots of an orbit are the bits of a word.
pub(super) const MAX_SLOTS: usize = 64;
/// A piece and its twist are a byte, which is looked up by its values.
const MAX_CODES: usize = 255;
const MAX_CONTENTS: usize = 1 << 16;

/// A puzzle, seen as pieces.
#[derive(Debug)]
pub struct Pieces {
    pub(super) orbits: Vec<Orbit>,
    pub(super) rules: Vec<Shuffle>,
    /// At least one. They all have the same pieces in each orbit.
    pub(super) goals: Vec<Vec<u16>>,
}

/// Slots whose pieces stay among them.
#[derive(Debug)]
pub(super) struct Orbit {
    /// The positions of each, in an order that the rules keep but for twists.
    pub(super) slots: Vec<Vec<usize>>,
    /// One more than the greatest value of those positions.
    pub(super) radix: usize,
    /// What 0, 1, 2, … turns do to a piece: its value `j` becomes what was its value `twist[j]`.
    pub(super) twists: Vec<Vec<usize>>,
    /// In rising order of their values.
    pub(super) kinds: Vec<Kind>,
}

impl Orbit {
    /// The number of turns that have this effect.
    pub(super) fn turns(&self, twist: &[usize]) -> usize {
        let turns = self.twists.iter().position(|it| it == twist);
        turns.expect("the twists are all that the rules do")
    }
}

/// Pieces that look alike.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Kind {
    /// Its values after 0, 1, 2, … turns, until they repeat.
    pub(super) looks: Vec<Vec<u16>>,
    pub(super) count: usize,
}

impl Pieces {
    /// The pieces of a puzzle whose positions have so many values each, unless there is no goal,
    /// the goals differ in their pieces, or the puzzle is too large.
    pub fn new(sizes: &[usize], rules: Vec<Shuffle>, goals: Vec<Vec<u16>>) -> Option<Self> {
        if rules.len() > MAX_RULES {
            return None;
        }
        let mut labels = travelling_together(sizes.len(), &rules);
        let (mut orbits, mut is_placed) = (Vec::new(), vec![false; sizes.len()]);
        while let Some(first) = is_placed.iter().position(|it| !it) {
            let slots = slots_from(first, &labels, &rules);
            let radix = slots[0].iter().map(|&it| sizes[it]).max()?;
            let contents = radix.checked_pow(slots[0].len() as u32);
            let twists = twists(&slots, &rules).filter(|twists| {
                contents.is_some_and(|it| it <= MAX_CONTENTS)
                    && slots.len() * twists.len() <= MAX_CODES
            });
            let Some(twists) = twists else {
                if slots[0].len() == 1 {
                    return None;
                }
                // These are no pieces that a byte can hold, so each position stands alone.
                for position in slots.concat() {
                    labels[position] = sizes.len() + position;
                }
                continue;
            };
            for position in slots.concat() {
                is_placed[position] = true;
            }
            let kinds = kinds(&slots, &twists, goals.first()?);
            let is_alike = |goal: &Vec<u16>| self::kinds(&slots, &twists, goal) == kinds;
            if slots.len() > MAX_SLOTS || !goals.iter().all(is_alike) {
                return None;
            }
            orbits.push(Orbit {
                slots,
                radix,
                twists,
                kinds,
            });
        }
        Some(Self {
            orbits,
            rules,
            goals,
        })
    }

    /// In their order.
    pub fn rules(&self) -> &[Shuffle] {
        &self.rules
    }

    /// A text that differs for puzzles whose ranks or distances do.
    pub fn key(&self) -> String {
        let rules = self
            .rules
            .iter()
            .map(|it| (&it.from, &it.constants, &it.equal));
        let slots: Vec<_> = self.orbits.iter().map(|it| &it.slots).collect();
        format!("{:?} {slots:?} {:?}", rules.collect::<Vec<_>>(), self.goals)
    }

    /// The kinds of piece that can move or twist, each as the number of its orbit and its own.
    pub fn kinds(&self) -> Vec<(usize, usize)> {
        let mut kinds = Vec::new();
        for (number, orbit) in self.orbits.iter().enumerate() {
            if orbit.kinds.len() > 1 || orbit.kinds[0].looks.len() > 1 {
                kinds.extend((0..orbit.kinds.len()).map(|kind| (number, kind)));
            }
        }
        kinds
    }

    /// The positions of an orbit, slot by slot.
    pub fn slots(&self, orbit: usize) -> &[Vec<usize>] {
        &self.orbits[orbit].slots
    }

    /// Whether some rule's condition names this kind.
    pub fn is_tested(&self, (orbit, kind): (usize, usize)) -> bool {
        let is_here = |position| self.slots(orbit).iter().any(|it| *it == [position]);
        let mut constants = self.rules.iter().flat_map(|it| &it.constants);
        constants.any(|&(position, value)| {
            self.orbits[orbit].kinds[kind].looks[0] == [value] && is_here(position)
        })
    }
}

/// By position, a label that it shares with those that every rule moves or leaves together with
/// it, and takes to one slot. A position that a rule tests stands alone.
fn travelling_together(len: usize, rules: &[Shuffle]) -> Vec<usize> {
    let mut labels = vec![len; len];
    for rule in rules {
        let pairs = rule.equal.iter().flat_map(|it| [it.0, it.1]);
        for position in pairs.chain(rule.constants.iter().map(|it| it.0)) {
            labels[position] = position;
        }
    }
    labels = numbered(labels.into_iter());
    loop {
        let before = labels.clone();
        for Shuffle { from, .. } in rules {
            labels = numbered((0..len).map(|it| (labels[it], labels[from[it]], from[it] == it)));
        }
        if labels == before {
            return labels;
        }
    }
}

/// For each key, how many different keys came before its first.
fn numbered<K: Eq + Hash>(keys: impl Iterator<Item = K>) -> Vec<usize> {
    let mut numbers = FxHashMap::default();
    let number = |key| {
        let fresh = numbers.len();
        *numbers.entry(key).or_insert(fresh)
    };
    keys.map(number).collect()
}

/// The slots that the piece at the position `first` can visit, in rising order. Slots that a rule
/// compares count as one orbit, so that equal values there have equal codes.
fn slots_from(first: usize, labels: &[usize], rules: &[Shuffle]) -> Vec<Vec<usize>> {
    let together = (0..labels.len()).filter(|&it| labels[it] == labels[first]);
    let (mut slots, mut done) = (vec![together.collect::<Vec<_>>()], 0);
    while let Some(slot) = slots.get(done).cloned() {
        done += 1;
        for rule in rules {
            let pairs = rule.equal.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
            let compared = pairs.filter(|it| it.0 == slot[0]).map(|it| vec![it.1]);
            for other in compared.chain([slot.iter().map(|&it| rule.from[it]).collect()]) {
                if slots.iter().all(|it| labels[it[0]] != labels[other[0]]) {
                    slots.push(other);
                }
            }
        }
    }
    slots.sort_unstable();
    slots
}

/// The slot that a rule fills the slot `to` from, and what that does to the piece.
pub(super) fn source(slots: &[Vec<usize>], rule: &Shuffle, to: usize) -> (usize, Vec<usize>) {
    let from = |slot: &Vec<usize>| {
        let place = |&position: &usize| slot.iter().position(|&it| it == rule.from[position]);
        slots[to].iter().map(place).collect::<Option<Vec<_>>>()
    };
    let found = (0..).zip(slots).find_map(|it| Some((it.0, from(it.1)?)));
    found.expect("a rule takes a slot to a slot")
}

/// All that the rules can do to a piece, if that is some number of turns of one kind.
fn twists(slots: &[Vec<usize>], rules: &[Shuffle]) -> Option<Vec<Vec<usize>>> {
    let then = |first: &[usize], second: &[usize]| -> Vec<usize> {
        second.iter().map(|&it| first[it]).collect()
    };
    let mut single = Vec::new();
    for rule in rules.iter().filter(|_| slots[0].len() > 1) {
        single.extend((0..slots.len()).map(|to| source(slots, rule, to).1));
    }
    single.sort_unstable();
    single.dedup();
    let (mut all, mut done) = (vec![(0..slots[0].len()).collect::<Vec<_>>()], 0);
    while done < all.len() && all.len() <= MAX_CODES {
        for twist in &single {
            let both = then(&all[done], twist);
            all.extend((!all.contains(&both)).then_some(both));
        }
        done += 1;
    }
    let turns = |turn: &Vec<usize>| -> Vec<_> {
        let next = |last: &Vec<usize>| Some(then(last, turn)).filter(|it| *it != all[0]);
        let turns = std::iter::successors(Some(all[0].clone()), next);
        turns.take(MAX_CODES + 1).collect()
    };
    all.iter().map(turns).find(|it| it.len() == all.len())
}

/// The pieces that a state has in these slots.
fn kinds(slots: &[Vec<usize>], twists: &[Vec<usize>], state: &[u16]) -> Vec<Kind> {
    let looks = |slot: &Vec<usize>| {
        let look = |twist: &Vec<usize>| twist.iter().map(|&it| state[slot[it]]).collect();
        let mut looks: Vec<Vec<u16>> = twists.iter().map(look).collect();
        let period = (1..looks.len()).find(|&it| looks[it] == looks[0]);
        looks.truncate(period.unwrap_or(twists.len()));
        let least = (0..looks.len()).min_by_key(|&it| &looks[it]);
        looks.rotate_left(least.unwrap_or(0));
        looks
    };
    let mut pieces: Vec<_> = slots.iter().map(looks).collect();
    pieces.sort_unstable();
    let kind = |alike: &[Vec<Vec<u16>>]| Kind {
        looks: alike[0].clone(),
        count: alike.len(),
    };
    pieces.chunk_by(PartialEq::eq).map(kind).collect()
}
