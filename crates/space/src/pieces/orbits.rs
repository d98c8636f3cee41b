//! From the rules to the pieces, their orbits and their twists.

use std::hash::Hash;

use fewest_core::StateTable;

/// A sweep by blocks tries every rule on every block. With more rules than this, a sweep by hashing
/// does better, because it looks up the rules that apply.
const MAX_RULES: usize = 1024;
/// The slots of an orbit are the bits of a word.
pub(super) const MAX_SLOTS: usize = 64;
/// A piece and its twist have a code of one byte.
const MAX_CODES: usize = 255;
/// The table of codes has an entry for each combination of values that a slot can hold.
const MAX_CONTENTS: usize = 1 << 16;

/// A rule that only moves values about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shuffle {
    /// For each position, the position that its new value comes from. Each position occurs once.
    pub from: Vec<usize>,
    /// The rule applies only where these positions hold these values.
    pub constants: Vec<(usize, u16)>,
    /// The rule applies only where these pairs of positions hold equal values.
    pub equal: Vec<(usize, usize)>,
}

impl Shuffle {
    /// The rule that undoes this one, and so gives a state's predecessors.
    #[must_use]
    pub fn reversed(&self) -> Self {
        let mut to = vec![0; self.from.len()];
        for (position, &from) in self.from.iter().enumerate() {
            to[from] = position;
        }
        Self {
            constants: self.constants.iter().map(|&(at, v)| (to[at], v)).collect(),
            equal: self.equal.iter().map(|&(a, b)| (to[a], to[b])).collect(),
            from: to,
        }
    }

    /// The positions whose new value was not beside that of the next position. The end of the state
    /// counts as one more position, which never moves.
    pub fn cuts(&self) -> impl Iterator<Item = usize> {
        let from = |position| self.from.get(position).copied().unwrap_or(position);
        (0..self.from.len()).filter(move |&it| from(it).abs_diff(from(it + 1)) != 1)
    }

    /// Whether the rule applies to every state.
    pub fn is_unconditional(&self) -> bool {
        self.constants.is_empty() && self.equal.is_empty()
    }
}

/// A puzzle, seen as pieces.
#[derive(Debug)]
pub struct Pieces {
    pub(super) orbits: Vec<Orbit>,
    /// The rules, in the order in which they were given.
    pub rules: Vec<Shuffle>,
    /// There is at least one goal, and all the goals have the same pieces in each orbit.
    pub(super) goals: Vec<Vec<u16>>,
}

/// Slots whose pieces stay among them.
#[derive(Debug)]
pub(super) struct Orbit {
    /// The positions of each slot, in an order that the rules keep but for twists.
    pub(super) slots: Vec<Vec<usize>>,
    /// One more than the greatest value that a slot's positions can hold.
    pub(super) radix: usize,
    /// What 0, 1, 2, … turns do to a piece: its value `j` becomes what was its value `twist[j]`.
    pub(super) twists: Vec<Vec<usize>>,
    /// The kinds of piece, in rising order of their values.
    pub(super) kinds: Vec<Kind>,
}

impl Orbit {
    /// For each slot, the slot that `rule` fills it from, and how many turns it gives the piece.
    pub(super) fn sources(&self, rule: &Shuffle) -> impl Iterator<Item = (usize, usize)> {
        (0..self.slots.len()).map(move |to| {
            let (from, twist) = source(&self.slots, rule, to);
            let turns = self.twists.iter().position(|it| *it == twist);
            (from, turns.expect("the twists are all that the rules do"))
        })
    }

    /// The slot that is just this one position. A position that a rule tests is always such a slot.
    pub(super) fn slot_at(&self, position: usize) -> Option<usize> {
        self.slots.iter().position(|slot| *slot == [position])
    }
}

/// Pieces that look alike.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Kind {
    /// A piece's values after 0, 1, 2, … turns, until they repeat.
    pub(super) looks: Vec<Vec<u16>>,
    pub(super) count: usize,
}

impl Pieces {
    /// Finds the pieces of a puzzle. `sizes` tells how many values each position has. There are no
    /// pieces if there is no goal, the goals differ in their pieces, or the puzzle is too large.
    pub fn new(sizes: &[usize], rules: Vec<Shuffle>, goals: Vec<Vec<u16>>) -> Option<Self> {
        if rules.len() > MAX_RULES {
            return None;
        }
        let mut labels = travelling_together(sizes.len(), &rules);
        let (mut orbits, mut is_placed) = (Vec::new(), vec![false; sizes.len()]);
        while let Some(first) = is_placed.iter().position(|it| !it) {
            let slots = slots_from(first, &labels, &rules);
            let radix = slots[0].iter().map(|&it| sizes[it]).max()?;
            let contents = radix.saturating_pow(slots[0].len() as u32);
            let fits =
                |it: &Vec<_>| contents <= MAX_CONTENTS && slots.len() * it.len() <= MAX_CODES;
            let Some(twists) = twists(&slots, &rules).filter(fits) else {
                if slots[0].len() == 1 {
                    return None;
                }
                // No byte can hold the codes of such pieces, so each position stands alone.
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

    /// A text that differs between two puzzles if their ranks or their distances differ. It is part
    /// of the key of a table on disk, so its form must not change.
    pub fn key(&self) -> String {
        let rules = self.rules.iter();
        let rules: Vec<_> = rules
            .map(|it| (&it.from, &it.constants, &it.equal))
            .collect();
        let slots: Vec<_> = self.orbits.iter().map(|it| &it.slots).collect();
        format!("{rules:?} {slots:?} {:?}", self.goals)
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
        let orbit = &self.orbits[orbit];
        let look = &orbit.kinds[kind].looks[0];
        let mut constants = self.rules.iter().flat_map(|it| &it.constants);
        constants.any(|&(position, value)| *look == [value] && orbit.slot_at(position).is_some())
    }
}

/// A label for each position. Positions share a label if every rule moves them together to one slot,
/// or leaves them all in place. A position that a rule tests stands alone.
fn travelling_together(len: usize, rules: &[Shuffle]) -> Vec<usize> {
    let mut labels = vec![len; len];
    for rule in rules {
        let pairs = rule.equal.iter().flat_map(|&(one, other)| [one, other]);
        for position in pairs.chain(rule.constants.iter().map(|&(at, _)| at)) {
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

/// Replaces each key by a number. Equal keys get the same one.
fn numbered<K: Eq + Hash>(keys: impl Iterator<Item = K>) -> Vec<usize> {
    let mut numbers = StateTable::default();
    keys.map(|key| numbers.insert(key) as usize).collect()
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
            let compared = pairs.filter(|&(a, _)| a == slot[0]).map(|(_, b)| vec![b]);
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
fn source(slots: &[Vec<usize>], rule: &Shuffle, to: usize) -> (usize, Vec<usize>) {
    let from = |slot: &Vec<usize>| {
        let place = |&position: &usize| slot.iter().position(|&it| it == rule.from[position]);
        slots[to].iter().map(place).collect::<Option<Vec<_>>>()
    };
    let found = (0..slots.len()).find_map(|number| Some((number, from(&slots[number])?)));
    found.expect("a rule takes a slot to a slot")
}

/// All the twists that the rules can give a piece, in the order 0, 1, 2, … turns. It is `None` unless
/// one twist, repeated, gives all the others.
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
    let mut all = StateTable::from(vec![(0..slots[0].len()).collect::<Vec<_>>()]);
    let mut done = 0;
    while done < all.len() && all.len() <= MAX_CODES {
        for twist in &single {
            all.insert(then(&all[done], twist));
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
