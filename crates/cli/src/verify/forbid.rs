//! The user's own rule, as an expression in rhai.
//!
//! The result depends only on the *facts* that an evaluation reads, and which fact it reads next
//! depends only on those so far. So each evaluation is recorded as one path of a decision tree,
//! and the interpreter runs only for a move that walks off the tree. A rule that reads the key,
//! the cursor and one digit is evaluated a few hundred times per target, and not millions.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use anyhow::{Result, anyhow, bail};
use fewest_core::Forbid;
use fewest_harness::Claim;
use rustc_hash::FxHashMap;

use super::interpreter::{Fact, Interpreter};
use super::variables::Variables;
use crate::output::note;

/// Past this the tree stops growing, and the interpreter does the rest.
const MAX_BRANCHES: usize = 20_000_000;

/// An expression that compiles, and the first error of any evaluation of it.
#[derive(Clone)]
pub(super) struct Expression {
    text: String,
    error: Arc<OnceLock<String>>,
    /// Set once it has been true.
    has_forbidden: Arc<OnceLock<()>>,
}

impl Expression {
    pub(super) fn new<P: Variables>(text: &str, problem: &P) -> Result<Self> {
        let expression = Self {
            text: text.to_owned(),
            error: Arc::default(),
            has_forbidden: Arc::default(),
        };
        Interpreter::new(text, problem).map_err(|cause| {
            let names = [&["key"], P::NUMBERS, &[P::STATE, P::GOAL]]
                .concat()
                .join(", ");
            anyhow!("--forbid: {cause}; write an expression in rhai over {names}")
        })?;
        let keys: Vec<_> = problem
            .moves()
            .into_iter()
            .map(|mv| mv.to_string())
            .collect();
        let mut strings = text.split('"').skip(1).step_by(2);
        let takes_parts = ["starts_with", "ends_with", "contains"]
            .iter()
            .any(|it| text.contains(it));
        let is_key = |string| {
            keys.iter()
                .any(|key| key == string || takes_parts && key.contains(string))
        };
        if let Some(string) = strings.find(|&string| !is_key(string)) {
            note(format_args!(
                "warning: {string:?} is no key; the keys are {}",
                keys.join(", ")
            ));
        }
        Ok(expression)
    }

    /// The claim that the rule is sound. A check of it counts only if [`Self::status`] is then good.
    pub(super) fn claim<P: Variables>(&self) -> Claim<P> {
        let expression = self.clone();
        Claim::rule(&self.text, move |problem: &P| {
            let interpreter = Interpreter::new(&expression.text, problem);
            let tree = Rc::new(RefCell::new(Tree::new(
                interpreter.expect("it has compiled before"),
            )));
            let expression = expression.clone();
            Forbid(move |problem: &P, state, mv| {
                expression.forbids(&mut tree.borrow_mut(), problem, state, mv)
            })
        })
    }

    /// After an error everything is forbidden, which ends the check soonest.
    fn forbids<P: Variables>(
        &self,
        tree: &mut Tree<P>,
        problem: &P,
        state: P::State,
        mv: P::Move,
    ) -> bool {
        if self.error.get().is_some() {
            return true;
        }
        match tree.forbids(problem, state, mv) {
            Ok(false) => return false,
            Ok(true) => _ = self.has_forbidden.set(()),
            Err(cause) => {
                let state = problem.draw(state).replace('\n', " / ");
                _ = self
                    .error
                    .set(format!("{cause}, on the key {mv} at {}", state.trim()));
            }
        }
        true
    }

    /// A slip often makes an expression that is never true, and such a rule always holds.
    pub(super) fn warn_if_idle(&self) {
        if self.has_forbidden.get().is_none() {
            note(
                "note: the expression was false for every move that was tried, all of which lead nearer the goal; if it should forbid some of those, check it",
            );
        }
    }

    pub(super) fn status(&self) -> Result<()> {
        match self.error.get() {
            Some(error) => bail!(
                "--forbid: {}; correct the expression",
                error.replace('\n', " ")
            ),
            None => Ok(()),
        }
    }
}

#[derive(Clone, Copy)]
enum Node {
    Ask(Fact),
    Forbids(bool),
}

struct Tree<P: Variables> {
    interpreter: Interpreter<P>,
    /// From a node's number and the value of its fact, the next node and its number. The root
    /// hangs from (0, 0).
    branches: FxHashMap<(u32, u8), (u32, Node)>,
}

impl<P: Variables> Tree<P> {
    fn new(interpreter: Interpreter<P>) -> Self {
        Self {
            interpreter,
            branches: FxHashMap::default(),
        }
    }

    fn forbids(&mut self, problem: &P, state: P::State, mv: P::Move) -> Result<bool, String> {
        let (mut branch, mut depth) = ((0, 0), 0);
        while let Some(&(number, node)) = self.branches.get(&branch) {
            match node {
                Node::Forbids(forbids) => return Ok(forbids),
                Node::Ask(fact) => branch = (number, fact.of(problem, state, mv)),
            }
            depth += 1;
        }
        let (forbids, facts) = self.interpreter.run(state, mv)?;
        if self.branches.len() < MAX_BRANCHES {
            for &fact in facts.iter().skip(depth) {
                let number = self.branches.len() as u32 + 1;
                self.branches.insert(branch, (number, Node::Ask(fact)));
                branch = (number, fact.of(problem, state, mv));
            }
            self.branches.insert(branch, (0, Node::Forbids(forbids)));
        }
        Ok(forbids)
    }
}
