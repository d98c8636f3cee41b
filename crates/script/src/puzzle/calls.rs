//! Which of a script's functions call which.

use rhai::{AST, ASTNode, Expr, FnPtr, Stmt};

/// A function's name, and the number of its parameters. A pointer to it does not tell that number.
type Callee = (String, Option<usize>);

/// Whether `wanted` may be called by one of the functions `roots`, or by the statements outside any
/// function, at once or through others.
pub(super) fn may_call(ast: &AST, roots: &[&str], wanted: (&str, usize)) -> bool {
    let is = |(name, parameters): &Callee, other: &str, count: usize| {
        name == other && parameters.is_none_or(|it| it == count)
    };
    let mut found: Vec<Callee> = roots.iter().map(|&name| (name.to_owned(), None)).collect();
    add_callees(&ast.clone_statements_only(), &mut found);
    let mut done = 0;
    while let Some(caller) = found.get(done) {
        let mut body = ast.clone_functions_only();
        body.retain_functions(|_, _, name, count| is(caller, name, count));
        add_callees(&body, &mut found);
        done += 1;
    }
    found.iter().any(|it| is(it, wanted.0, wanted.1))
}

fn add_callees(ast: &AST, found: &mut Vec<Callee>) {
    ast.walk(&mut |path| {
        let callee = match path.last() {
            Some(
                ASTNode::Stmt(Stmt::FnCall(call, _))
                | ASTNode::Expr(Expr::FnCall(call, _) | Expr::MethodCall(call, _)),
            ) => match &call.args[..] {
                [Expr::StringConstant(name, _)] if call.name == "Fn" => {
                    Some((name.to_string(), None))
                }
                arguments => Some((call.name.to_string(), Some(arguments.len()))),
            },
            // A name that is no local variable may stand for a function.
            Some(ASTNode::Expr(Expr::Variable(variable, None, _))) if variable.0.is_none() => {
                Some((variable.1.to_string(), None))
            }
            Some(ASTNode::Expr(Expr::DynamicConstant(value, _))) => value
                .read_lock::<FnPtr>()
                .map(|it| (it.fn_name().to_owned(), None)),
            _ => None,
        };
        found.extend(callee.filter(|it| !found.contains(it)));
        true
    });
}
