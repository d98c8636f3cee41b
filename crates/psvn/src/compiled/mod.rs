//! A model's rules and goals, as masks and tables on packed states.
//!
//! `W` must be at least the [`Layout::words`] of the model.

mod effect;
mod index;
mod pattern;

use std::convert::Infallible;
use std::ops::ControlFlow::{self, Break, Continue};

use fewest_core::Backwards;
use fewest_harness::Random;

use self::effect::Effect;
use self::index::Index;
pub(crate) use self::pattern::Pattern;
use crate::model::{Cell, Model, Rule};
use crate::packed::{Layout, State};

/// The rules of a model, in one direction. They keep the model's numbers, from 0.
#[derive(Clone, Debug)]
pub struct Rules<const W: usize> {
    index: Index<W>,
    effects: Vec<Effect<W>>,
    costs: Vec<u32>,
    moves: u64,
}

impl<const W: usize> Rules<W> {
    /// Up to this many moves, room for them all costs less than counting those that apply.
    const FEW_MOVES: u64 = 1024;

    /// The rules that give a state's successors.
    pub fn forward(model: &Model) -> Self {
        Self::new(model, &model.rules)
    }

    /// The rules that give a state's predecessors. No limit bounds those: see [`moves`](Self::moves).
    pub fn backward(model: &Model) -> Self {
        let reversed: Vec<_> = model.rules.iter().map(Rule::reversed).collect();
        Self::new(model, &reversed)
    }

    fn new(model: &Model, rules: &[Rule]) -> Self {
        let layout = Layout::new(model);
        let effect = |rule| Effect::new(model, &layout, rule);
        let effects: Vec<_> = rules.iter().map(effect).collect();
        Self {
            index: Index::new(&layout, rules.iter().map(|rule| &*rule.left)),
            moves: all_choices(&effects),
            effects,
            costs: rules.iter().map(|rule| rule.cost).collect(),
        }
    }

    /// The successors of all the rules together. The count stops at `u64::MAX`.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// What a rule's moves cost.
    #[inline(always)]
    pub fn cost(&self, rule: usize) -> u32 {
        self.costs.get(rule).copied().unwrap_or(1)
    }

    /// At least as many as [`for_each`](Self::for_each) visits.
    #[inline]
    pub fn max_successors(&self, state: State<W>) -> usize {
        if self.moves <= Self::FEW_MOVES {
            return self.moves as usize;
        }
        let mut count = 0_usize;
        let Continue(()) = self.index.try_for_each::<Infallible>(state, |rule| {
            count = count.saturating_add(self.effects[rule].choices as usize);
            Continue(())
        });
        count
    }

    /// The successor by one rule and one choice of its unbound variables, if the rule applies.
    pub fn apply(&self, state: State<W>, rule: usize, choice: u64) -> Option<State<W>> {
        let applies = self.index.matches(rule, state);
        applies.then(|| self.effects[rule].apply(state, choice))
    }

    /// Replaces `rules` by those that apply.
    pub(crate) fn list_applicable(&self, state: State<W>, rules: &mut Vec<usize>) {
        rules.clear();
        let Continue(()) = self.index.try_for_each::<Infallible>(state, |rule| {
            rules.push(rule);
            Continue(())
        });
    }

    /// A random successor by a rule that applies.
    pub(crate) fn apply_at_random(
        &self,
        state: State<W>,
        rule: usize,
        random: &mut Random,
    ) -> State<W> {
        let effect = &self.effects[rule];
        let choice = if effect.choices > 1 {
            random.below(effect.choices)
        } else {
            0
        };
        effect.apply(state, choice)
    }

    /// Visits each rule that applies, with each choice and its successor, which may be `state`.
    /// The order is fixed. Among over 64 rules it need not be that of their numbers.
    #[inline(always)]
    pub fn for_each(&self, state: State<W>, mut visit: impl FnMut(usize, u64, State<W>)) {
        let Continue(()) = self.try_for_each::<Infallible>(
            state,
            #[inline(always)]
            |rule, choice, next| {
                visit(rule, choice, next);
                Continue(())
            },
        );
    }

    /// The same, until `visit` breaks.
    #[inline(always)]
    pub fn try_for_each<B>(
        &self,
        state: State<W>,
        mut visit: impl FnMut(usize, u64, State<W>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.index.try_for_each(
            state,
            #[inline(always)]
            |rule| {
                self.effects[rule].try_for_each(
                    state,
                    #[inline(always)]
                    |choice, next| visit(rule, choice, next),
                )
            },
        )
    }
}

/// The goals of a model.
#[derive(Clone, Debug)]
pub struct Goals<const W: usize> {
    index: Index<W>,
    /// For each pattern, the effect whose successors are the states that match it.
    listers: Vec<Effect<W>>,
}

impl<const W: usize> Goals<W> {
    /// Compiles the model's patterns.
    pub fn new(model: &Model) -> Self {
        let layout = Layout::new(model);
        // The matches of a pattern are the predecessors under a rule that turns them all to zero.
        let lister = |goal: &Vec<Cell>| {
            let to_zero = Rule {
                left: goal.clone(),
                right: vec![Cell::Constant(0); goal.len()],
                label: String::new(),
                cost: 1,
            };
            Effect::new(model, &layout, &to_zero.reversed())
        };
        Self {
            index: Index::new(&layout, model.goals.iter().map(Vec::as_slice)),
            listers: model.goals.iter().map(lister).collect(),
        }
    }

    /// Whether `state` is a goal.
    #[inline]
    pub fn contains(&self, state: State<W>) -> bool {
        self.index.try_for_each(state, Break).is_break()
    }

    /// How many states [`try_for_each`](Self::try_for_each) visits. The count stops at `u64::MAX`.
    pub fn count(&self) -> u64 {
        all_choices(&self.listers)
    }

    /// The most states that one pattern matches, so that there are at least so many goals.
    pub fn least(&self) -> u64 {
        self.listers.iter().map(|it| it.choices).fold(0, u64::max)
    }

    /// Each goal, once for each pattern that it matches.
    pub fn states(&self) -> impl Iterator<Item = State<W>> {
        let listers = self.listers.iter();
        listers.flat_map(|it| (0..it.choices).map(|choice| it.apply(State::ZERO, choice)))
    }

    /// Visits the [`states`](Self::states), until `visit` breaks.
    pub fn try_for_each<B>(&self, visit: impl FnMut(State<W>) -> ControlFlow<B>) -> ControlFlow<B> {
        self.states().try_for_each(visit)
    }

    /// A random goal, if there is any.
    pub fn random(&self, random: &mut Random) -> Option<State<W>> {
        let lister = self
            .listers
            .get(random.below(self.listers.len() as u64) as usize)?;
        Some(lister.apply(State::ZERO, random.below(lister.choices)))
    }
}

/// Goals, and the rules that give predecessors.
pub(crate) struct Reverse<'a, const W: usize> {
    pub(crate) goals: &'a Goals<W>,
    pub(crate) rules: &'a Rules<W>,
}

impl<const W: usize> Backwards<State<W>> for Reverse<'_, W> {
    fn for_each_goal<B>(&self, visit: impl FnMut(State<W>) -> ControlFlow<B>) -> ControlFlow<B> {
        self.goals.try_for_each(visit)
    }

    #[inline(always)]
    fn for_each_predecessor<B>(
        &self,
        state: State<W>,
        mut visit: impl FnMut(State<W>, u32) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.rules.try_for_each(
            state,
            #[inline(always)]
            |rule, _, before| visit(before, self.rules.cost(rule)),
        )
    }

    #[inline(always)]
    fn max_predecessors(&self, state: State<W>) -> usize {
        self.rules.max_successors(state)
    }

    fn branching_backwards(&self, _: State<W>) -> usize {
        self.rules.moves() as usize
    }
}

fn all_choices<const W: usize>(effects: &[Effect<W>]) -> u64 {
    let choices = effects.iter().map(|effect| effect.choices);
    choices.fold(0, u64::saturating_add)
}
