//! Which of a script's functions call which.

use rhai::{AST, ASTNode, Expr, FnPtr, Stmt};

/// A function that some code calls or points to.
#[derive(PartialEq)]
struct Callee {
    name: String,
    /// The number of its parameters. A pointer to a function does not tell that number.
    arity: Option<usize>,
}

impl Callee {
    fn new(name: &str, arity: Option<usize>) -> Self {
        let name = name.to_owned();
        Self { name, arity }
    }

    fn may_be(&self, name: &str, arity: usize) -> bool {
        self.name == name && self.arity.is_none_or(|own| own == arity)
    }

    /// The function that a node of the syntax tree calls or points to, if there is one.
    fn at(node: &ASTNode) -> Option<Self> {
        Some(match node {
            ASTNode::Stmt(Stmt::FnCall(call, _))
            | ASTNode::Expr(Expr::FnCall(call, _) | Expr::MethodCall(call, _)) => {
                match &call.args[..] {
                    [Expr::StringConstant(name, _)] if call.name == "Fn" => Self::new(name, None),
                    arguments => Self::new(&call.name, Some(arguments.len())),
                }
            }
            // A name that has no index is no local variable, and so may stand for a function.
            ASTNode::Expr(Expr::Variable(it, None, _)) if it.0.is_none() => Self::new(&it.1, None),
            ASTNode::Expr(Expr::DynamicConstant(value, _)) => {
                Self::new(value.read_lock::<FnPtr>()?.fn_name(), None)
            }
            _ => return None,
        })
    }
}

/// Whether the function of this `name` and `arity` may be called, at once or through others, by one
/// of the functions `roots` or by the statements outside any function.
pub(super) fn may_call(ast: &AST, roots: &[&str], name: &str, arity: usize) -> bool {
    let mut found: Vec<_> = roots.iter().map(|root| Callee::new(root, None)).collect();
    let mut code = ast.clone_statements_only();
    for next in 0.. {
        code.walk(&mut |path| {
            let callee = path.last().and_then(Callee::at);
            found.extend(callee.filter(|callee| !found.contains(callee)));
            true
        });
        let Some(caller) = found.get(next) else { break };
        code = ast.clone_functions_only();
        code.retain_functions(|_, _, name, arity| caller.may_be(name, arity));
    }
    found.iter().any(|callee| callee.may_be(name, arity))
}
