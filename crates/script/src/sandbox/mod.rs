//! An interpreter that reaches nothing outside, and whose time, memory and stack are bounded.
//!
//! Modules and the clock are rhai's only ways out. They are turned off on this engine, and not by
//! features, which would take them from a dependent's own rhai too.

mod budget;
mod compare;
mod constant;
mod functions;
mod kind;
mod print;

use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use rhai::debugger::DebuggerCommand;
use rhai::module_resolvers::DummyModuleResolver;
use rhai::{
    AST, ASTNode, Dynamic, Engine, EvalAltResult, Expr, ImmutableString, LexError,
    OptimizationLevel, ParseError, ParseErrorType, Position, Scope, Stmt, Token,
};

use budget::{Budget, MAX_SIZE};
pub(crate) use compare::OPERATORS;
pub(crate) use constant::Constant;
pub(crate) use functions::from_either_end;
pub(crate) use kind::Kind;

const MAX_OPERATIONS: u64 = 5_000_000;
const MAX_CALLS: usize = 32;
const MAX_SYNTAX_DEPTH: usize = 64;

pub(crate) type Outcome<T> = Result<T, Box<EvalAltResult>>;

/// Why some code does not compile, or stopped.
#[derive(Clone, Debug)]
pub(crate) struct Failure {
    pub(crate) cause: String,
    pub(crate) position: Position,
}

impl From<String> for Failure {
    fn from(cause: String) -> Self {
        let position = Position::NONE;
        Self { cause, position }
    }
}

impl Failure {
    fn of_syntax(error: &ParseError, tokens: &[(Token, Position)]) -> Self {
        let position = error.position();
        let culprit = tokens.iter().find(|it| it.1 == position);
        let cause = match error.err_type() {
            ParseErrorType::ExprTooDeep => {
                format!("it is nested more than {MAX_SYNTAX_DEPTH} deep; name some parts with let")
            }
            cause => cause.to_string().replace(char::is_control, " "),
        };
        let cause = match culprit.and_then(|it| hint(&it.0)) {
            Some(hint) => format!("{cause} ({hint})"),
            None => cause,
        };
        Self { cause, position }
    }

    fn of(mut error: EvalAltResult) -> Self {
        let position = error.take_position();
        let cause = match error {
            EvalAltResult::ErrorInFunctionCall(.., inner, _) => {
                let inner = Self::of(*inner);
                let position = inner.position.or_else(position);
                return Self { position, ..inner };
            }
            EvalAltResult::ErrorTooManyOperations(_) => format!(
                "it is still running after {MAX_OPERATIONS} operations, so a loop may never end"
            ),
            EvalAltResult::ErrorStackOverflow(_) => {
                format!("stack overflow: calls may be nested at most {MAX_CALLS} deep")
            }
            EvalAltResult::ErrorDataTooLarge(..) => {
                format!("a value has more than {MAX_SIZE} items or characters")
            }
            EvalAltResult::ErrorTerminated(cause, _) | EvalAltResult::ErrorRuntime(cause, _) => {
                cause.to_string()
            }
            _ => error.to_string(),
        };
        let cause = cause.replace(char::is_control, " ");
        Self { cause, position }
    }
}

/// What someone who knows another language probably meant by a token that rhai does not expect.
fn hint(token: &Token) -> Option<&'static str> {
    match token {
        Token::Colon => Some("a map is written #{ \"name\": value }"),
        Token::Identifier(word) if ["and", "or"].contains(&word.as_str()) => {
            Some("write && for and, || for or, and ! for not")
        }
        Token::LexError(error) if matches!(**error, LexError::MalformedChar(_)) => {
            Some("a string takes double quotes")
        }
        _ => None,
    }
}

/// An error with this cause. rhai adds where it arose.
pub(crate) fn fail<T>(cause: String) -> Outcome<T> {
    Err(cause.into())
}

/// What the code is run for.
pub(crate) trait Host: 'static {
    /// The value of a name that the code does not define where it is used.
    fn variable(&self, _name: &str) -> Option<Dynamic> {
        None
    }

    /// The same for one that never changes, and what reading it counts as. See [`Constant::read`].
    fn constant(&self, _name: &str) -> Option<(Dynamic, usize)> {
        None
    }

    /// Told of each pair of strings that are tested for equality.
    fn check_strings(&self, _: &ImmutableString, _: &ImmutableString) -> Result<(), String> {
        Ok(())
    }
}

/// Code that compiles.
pub(crate) struct Compiled {
    pub(crate) ast: AST,
    pub(crate) tokens: Vec<(Token, Position)>,
}

pub(crate) struct Sandbox {
    engine: Engine,
    budget: Rc<Budget>,
    /// While it is set, `print` shows nothing.
    pub(crate) is_muted: Rc<Cell<bool>>,
    tokens: Rc<RefCell<Vec<(Token, Position)>>>,
}

impl Sandbox {
    #[allow(deprecated, reason = "rhai marks its hooks so because they may change")]
    pub(crate) fn new(host: Rc<impl Host>, register: impl FnOnce(&mut Engine)) -> Self {
        let mut engine = Engine::new();
        engine
            // The optimiser would fold away a faulty comparison of constants.
            .set_optimization_level(OptimizationLevel::None)
            // Interning would merge equal strings, and a host tells its own apart by address.
            .set_max_strings_interned(0)
            .set_max_operations(MAX_OPERATIONS)
            .set_max_call_levels(MAX_CALLS)
            .set_max_expr_depths(MAX_SYNTAX_DEPTH, MAX_SYNTAX_DEPTH)
            .set_max_string_size(MAX_SIZE)
            .set_max_array_size(MAX_SIZE)
            .set_max_map_size(MAX_SIZE)
            .set_module_resolver(DummyModuleResolver)
            .disable_symbol("import")
            .disable_symbol("export")
            .disable_symbol("::")
            .disable_symbol("eval");
        let is_muted = Rc::<Cell<bool>>::default();
        let (for_print, for_debug) = (Rc::clone(&is_muted), Rc::clone(&is_muted));
        engine
            .on_print(move |text| print::unless(for_print.get(), text))
            .on_debug(move |text, _, _| print::unless(for_debug.get(), text));
        let budget = Rc::<Budget>::default();
        functions::register(&mut engine, &budget);
        compare::register(&mut engine, &host);
        register(&mut engine);

        let tokens = Rc::<RefCell<Vec<_>>>::default();
        let parsed = Rc::clone(&tokens);
        engine.on_parse_token(move |token, position, _| {
            parsed.borrow_mut().push((token.clone(), position));
            token
        });

        let spent = Rc::clone(&budget);
        engine.on_progress(move |_| spent.check_stack().err().map(Dynamic::from));
        let spent = Rc::clone(&budget);
        engine.on_var(move |name, _, context| {
            if let Some(local) = context.scope().get(name) {
                return spent.charge(local).map_or_else(fail, |()| Ok(None));
            }
            if let Some((value, items)) = host.constant(name) {
                return spent.spend(items).map_or_else(fail, |()| Ok(Some(value)));
            }
            let value = host.variable(name);
            let charged = value.as_ref().map_or(Ok(()), |it| spent.charge(it));
            charged.map_or_else(fail, |()| Ok(value))
        });
        Self {
            engine,
            budget,
            is_muted,
            tokens,
        }
    }

    /// Compiles `text`. If the host's `names` are known, any other that is undefined is an error.
    pub(crate) fn compile(
        &mut self,
        text: &str,
        names: Option<&[&str]>,
    ) -> Result<Compiled, Failure> {
        let mut scope = Scope::new();
        for &name in names.unwrap_or_default() {
            scope.push(name, ());
        }
        self.engine.set_strict_variables(names.is_some());
        let ast = self.engine.compile_with_scope(&scope, text);
        let tokens = self.tokens.take();
        let ast = ast.map_err(|error| Failure::of_syntax(&error, &tokens))?;
        let is_this = |token: &Token| matches!(token, Token::Reserved(word) if **word == "this");
        if tokens.iter().any(|(token, _)| is_this(token)) {
            self.measure_this();
        }
        Ok(Compiled { ast, tokens })
    }

    /// A value can grow through `this` as through a variable, but only a debugger sees it. That slows
    /// every step, so only code that names it gets one.
    #[allow(deprecated, reason = "rhai marks its hooks so because they may change")]
    fn measure_this(&mut self) {
        let spent = Rc::clone(&self.budget);
        self.engine.register_debugger(
            |_, debugger| debugger,
            move |context, _, node, _, _| {
                if let (
                    ASTNode::Expr(Expr::ThisPtr(_)) | ASTNode::Stmt(Stmt::Assignment(_)),
                    Some(this),
                ) = (node, context.this_ptr())
                {
                    spent.charge(this).or_else(fail)?;
                }
                Ok(DebuggerCommand::StepInto)
            },
        );
    }

    /// Runs one evaluation, with a fresh budget.
    pub(crate) fn run(
        &self,
        evaluate: impl FnOnce(&Engine) -> Outcome<Dynamic>,
    ) -> Result<Dynamic, Failure> {
        self.budget.begin();
        let result = match catch_unwind(AssertUnwindSafe(|| evaluate(&self.engine))) {
            Ok(Ok(value)) => Ok(value.flatten()),
            Ok(Err(error)) => Err(Failure::of(*error)),
            Err(_) => Err("a built-in function failed".to_owned().into()),
        };
        self.budget.end();
        result
    }
}
