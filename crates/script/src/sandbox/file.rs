//! A file of functions and constants, loaded into a sandbox of its own.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{AST, CallFnOptions, Dynamic, Engine, FuncArgs, Position, Scope, Token};

use super::budget::Budget;
use super::code::{Compiled, Failure, is_name};
use super::constant::Constant;
use super::engine::{Host, Sandbox};
use super::functions::set_printing;

/// What the file defines outside its functions. Plain rhai hides these from the functions.
type Constants = RefCell<Vec<Constant>>;

impl Host for Constants {
    fn variable(&self, name: &str, budget: &Budget) -> Result<Option<Dynamic>, String> {
        let constants = self.borrow();
        let constant = constants.iter().find(|constant| constant.name == name);
        constant.map(|constant| constant.read(budget)).transpose()
    }
}

/// A script whose statements outside the functions have been run. Each thread loads its own.
pub(crate) struct ScriptFile {
    pub(crate) code: Compiled,
    sandbox: Sandbox,
    constants: Rc<Constants>,
}

impl ScriptFile {
    /// Compiles `text`, and runs its statements. What those print is shown only if this `is_first`
    /// of the threads' copies.
    pub(crate) fn load(text: &str, is_first: bool) -> Result<Self, Failure> {
        let constants = Rc::<Constants>::default();
        let mut sandbox = Sandbox::new(constants.clone());
        let draft = sandbox.compile(text, None)?;
        set_printing(&mut sandbox.engine, is_first);
        // The statements run one at a time, so that a function which one of them calls sees the
        // constants that were defined before it.
        let mut scope = Scope::new();
        for statement in draft.ast.statements() {
            let one = AST::new([statement.clone()], draft.ast.shared_lib().clone());
            _ = sandbox.run(|engine| {
                let result = engine.eval_ast_with_scope(&mut scope, &one);
                // A variable that a closure has captured is emptied when this run ends, so the
                // scope is made again from copies.
                let mut defined = Vec::new();
                for (name, _, value) in std::mem::take(&mut scope).iter() {
                    scope.push_dynamic(name, value.clone());
                    defined.push(Constant::new(name, value, &draft)?);
                }
                constants.replace(defined);
                result
            })?;
        }
        set_printing(&mut sandbox.engine, true);
        // Now that the constants' names are known, a second compilation refuses any other name.
        let names: Vec<_> = scope.iter_raw().map(|(name, ..)| name).collect();
        Ok(Self {
            code: sandbox.compile(text, Some(&names))?,
            sandbox,
            constants,
        })
    }

    /// The name and the value of each constant.
    pub(crate) fn constants(&self) -> Vec<(String, Dynamic)> {
        let copy = |constant: &Constant| (constant.name.clone(), constant.value.clone());
        self.constants.borrow().iter().map(copy).collect()
    }

    /// The number of parameters of each function that is called `name`.
    pub(crate) fn arities(&self, name: &str) -> Vec<usize> {
        let named = self.code.ast.iter_fn_def().filter(|it| it.name == name);
        named.map(|function| function.params.len()).collect()
    }

    /// Calls a function. rhai does not say where a limit was reached, so such a failure is placed
    /// at the function's definition.
    pub(crate) fn call(&self, name: &str, arguments: impl FuncArgs) -> Result<Dynamic, Failure> {
        let options = CallFnOptions::new().eval_ast(false);
        let (scope, ast) = (&mut Scope::new(), &self.code.ast);
        let call = |it: &Engine| it.call_fn_with_options(options, scope, ast, name, arguments);
        match self.sandbox.run(call) {
            Err(failure) if failure.position.is_none() => Err(self.fault(name, failure.cause)),
            result => result,
        }
    }

    /// A failure of the function `name` as a whole, placed at its definition if there is one.
    pub(crate) fn fault(&self, name: &str, cause: String) -> Failure {
        let defines = |pair: &[Token]| pair[0] == Token::Fn && is_name(&pair[1], name);
        let place = self.code.tokens.windows(2).position(defines);
        let position = place.map_or(Position::NONE, |place| self.code.positions[place]);
        Failure { cause, position }
    }
}
