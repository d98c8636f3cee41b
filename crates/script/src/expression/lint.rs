//! Finds the faulty comparisons that can be seen without running an expression, so that neither
//! `&&` nor a rare state hides one. The sandbox refuses the others when it meets them.

use rhai::{ASTNode, Expr, Position, Stmt, Token};

use super::vocabulary::{KEY, Match, PREVIOUS, Shape, Vocabulary};
use crate::sandbox::{Compiled, Failure, Kind, is_comparison, is_name};

/// What is known of a value before it is computed.
enum Known<'a> {
    /// The variable `key` or `previous`, as the text says. Its value is a move's name.
    Move(&'a str),
    /// A string literal.
    Literal(&'a str),
    /// An array literal.
    List(Vec<Known<'a>>),
    /// One of the puzzle's arrays, all of whose items are numbers.
    Numbers,
    /// Any other value whose kind is known.
    Some(Kind),
    Unknown,
}

impl<'a> Known<'a> {
    fn kind(&self) -> Option<Kind> {
        match self {
            Self::Move(_) | Self::Literal(_) => Some(Kind::Text),
            Self::List(_) | Self::Numbers => Some(Kind::Array),
            Self::Some(kind) => Some(*kind),
            Self::Unknown => None,
        }
    }

    /// What is known of the items of an array. Any other value has none.
    fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            Self::Numbers => &[Self::Some(Kind::Number)],
            _ => &[],
        }
    }

    /// What is known of the literal that begins with this token.
    fn of_token(token: &'a Token) -> Self {
        match token {
            Token::StringConstant(text) => Self::Literal(text),
            Token::IntegerConstant(_) | Token::FloatConstant(_) => Self::Some(Kind::Number),
            Token::CharConstant(_) => Self::Some(Kind::Character),
            Token::True | Token::False => Self::Some(Kind::Boolean),
            Token::LeftBracket => Self::Some(Kind::Array),
            _ => Self::Unknown,
        }
    }
}

/// Fails at the first comparison of different types, or of a move with a name that no move has.
pub(super) fn lint(code: &Compiled, vocabulary: &Vocabulary) -> Result<(), Failure> {
    let linter = Linter {
        vocabulary,
        declared: declared(code),
        code,
    };
    let mut result = Ok(());
    code.ast.walk(&mut |path| {
        let node = &path[path.len() - 1];
        let position = node.position();
        let placed = |cause| Failure { cause, position };
        result = linter.check(node).map_err(placed);
        result.is_ok()
    });
    result
}

/// The names of the variables and parameters that the code declares anywhere.
fn declared(code: &Compiled) -> Vec<String> {
    let mut names = Vec::new();
    // rhai lists what a closure captures among its parameters, though that is no new variable. So a
    // parameter counts only if the text has it where a list of parameters would.
    for name in code.ast.iter_fn_def().flat_map(|it| &it.params) {
        let is_listed = |window: &[Token]| {
            matches!(window[0], Token::Pipe | Token::Comma | Token::LeftParen)
                && is_name(&window[1], name)
                && matches!(window[2], Token::Pipe | Token::Comma | Token::RightParen)
        };
        if code.tokens.windows(3).any(is_listed) {
            names.push(name.to_string());
        }
    }
    code.ast.walk(&mut |path| {
        if let [.., ASTNode::Stmt(Stmt::Var(definition, ..))] = path {
            names.push(definition.0.name.to_string());
        } else if let [.., ASTNode::Stmt(Stmt::For(head, ..))] = path {
            let (item, counter, _) = &**head;
            names.extend(counter.iter().chain([item]).map(|it| it.name.to_string()));
        }
        true
    });
    names
}

/// Whether the code may join or cut strings.
///
/// Where such an edit changes nothing, as in `"" + key`, rhai gives the very same string. A move's
/// name can then no longer be told from a string that was made of it, so names go unchecked.
pub(super) fn may_edit_strings(code: &Compiled, vocabulary: &Vocabulary) -> bool {
    const EDITS: &str = "append crop make_lower make_upper pad remove replace split split_rev \
                         sub_string to_lower to_upper trim truncate";
    let is_number = |token: &Token| match token {
        Token::Identifier(name) => {
            !matches!(vocabulary.variable(name), None | Some((_, Shape::Text)))
        }
        _ => Known::of_token(token).kind() == Some(Kind::Number),
    };
    code.tokens.windows(3).any(|window| match &window[1] {
        Token::Plus | Token::PlusAssign | Token::Minus | Token::MinusAssign => {
            !is_number(&window[0]) && !is_number(&window[2])
        }
        token => EDITS.split(' ').any(|edit| is_name(token, edit)),
    })
}

struct Linter<'a> {
    vocabulary: &'a Vocabulary,
    /// Nothing is known of a name that the code declares, even if the puzzle has it too.
    declared: Vec<String>,
    code: &'a Compiled,
}

impl Linter<'_> {
    /// Checks one node of the syntax tree, if it is a `switch`, a comparison or a test of text.
    /// rhai has turned `x in y` into `contains(y, x)`.
    fn check(&self, node: &ASTNode) -> Result<(), String> {
        let (call, receiver) = match node {
            ASTNode::Stmt(Stmt::FnCall(call, _)) | ASTNode::Expr(Expr::FnCall(call, _)) => {
                (call, None)
            }
            ASTNode::Expr(Expr::Dot(dot, ..)) => match &dot.rhs {
                Expr::MethodCall(call, _) => (call, Some(&dot.lhs)),
                _ => return Ok(()),
            },
            ASTNode::Stmt(Stmt::Switch(switch, position)) => {
                return self.check_cases(&self.known(&switch.0), *position);
            }
            _ => return Ok(()),
        };
        let arguments = receiver.into_iter().chain(&call.args);
        let arguments: Vec<_> = arguments.map(|argument| self.known(argument)).collect();
        let [left, right] = arguments.as_slice() else {
            return Ok(());
        };
        let how = match call.name.as_str() {
            "==" | "!=" => return self.equal(left, right),
            name if is_comparison(name) => return self.same_kind(left, right),
            "starts_with" => Match::Start,
            "ends_with" => Match::End,
            "contains" => Match::Part,
            _ => return Ok(()),
        };
        match (left, right) {
            (Known::Move(_), Known::Literal(text)) => self.vocabulary.check_move(how, text),
            _ => left.items().iter().try_for_each(|it| self.equal(right, it)),
        }
    }

    /// Checks each case of the `switch` at this position against its `subject`. The syntax tree
    /// keeps only the hashes of the cases, so this reads the tokens.
    fn check_cases(&self, subject: &Known, switch: Position) -> Result<(), String> {
        let earlier = self.code.positions.iter().take_while(|&&at| at < switch);
        let tokens = self.code.tokens.iter().skip(earlier.count());
        let mut depth = 0;
        // A pattern runs from the start of an arm to its `if` or its `=>`.
        let mut is_pattern = true;
        for token in tokens.skip_while(|&it| *it != Token::LeftBrace).skip(1) {
            if depth == 0 && is_pattern {
                self.equal(subject, &Known::of_token(token))?;
            }
            match token {
                Token::LeftBrace | Token::MapStart | Token::LeftBracket | Token::LeftParen => {
                    depth += 1;
                }
                Token::RightBrace if depth == 0 => break,
                Token::RightBrace | Token::RightBracket | Token::RightParen => depth -= 1,
                Token::If | Token::DoubleArrow if depth == 0 => is_pattern = false,
                Token::Comma if depth == 0 => is_pattern = true,
                _ => {}
            }
        }
        Ok(())
    }

    /// Checks a test of two values for equality. Arrays are tested item by item.
    fn equal(&self, left: &Known, right: &Known) -> Result<(), String> {
        self.same_kind(left, right)?;
        match (left, right) {
            // Before the first move, `previous` is the empty string.
            (Known::Move(PREVIOUS), Known::Literal(""))
            | (Known::Literal(""), Known::Move(PREVIOUS)) => Ok(()),
            (Known::Move(_), Known::Literal(text)) | (Known::Literal(text), Known::Move(_)) => {
                self.vocabulary.check_move(Match::Whole, text)
            }
            (Known::Numbers, Known::List(items)) | (Known::List(items), Known::Numbers) => {
                let number = Known::Some(Kind::Number);
                items.iter().try_for_each(|item| self.equal(&number, item))
            }
            _ => {
                let mut pairs = left.items().iter().zip(right.items());
                pairs.try_for_each(|(left, right)| self.equal(left, right))
            }
        }
    }

    /// Fails if two values are known to be of different kinds.
    fn same_kind(&self, left: &Known, right: &Known) -> Result<(), String> {
        let has_move = matches!(left, Known::Move(_)) || matches!(right, Known::Move(_));
        match left.kind().zip(right.kind()) {
            Some((kind, other)) if kind != other && has_move => {
                let moves = self.vocabulary.moves();
                Err(format!("it compares {kind} with {other}; {moves}"))
            }
            Some((kind, other)) if kind != other => Err(kind.mismatch(other)),
            _ => Ok(()),
        }
    }

    /// What is known of an expression's value.
    fn known<'e>(&self, expression: &'e Expr) -> Known<'e> {
        let is_number = |operand| self.known(operand).kind() == Some(Kind::Number);
        match expression {
            Expr::StringConstant(text, _) => Known::Literal(text),
            Expr::Array(items, _) => Known::List(items.iter().map(|it| self.known(it)).collect()),
            Expr::Variable(variable, ..) => self.variable(&variable.1),
            Expr::IntegerConstant(..) | Expr::FloatConstant(..) => Known::Some(Kind::Number),
            Expr::BoolConstant(..) | Expr::And(..) | Expr::Or(..) => Known::Some(Kind::Boolean),
            Expr::CharConstant(..) => Known::Some(Kind::Character),
            Expr::InterpolatedString(..) => Known::Some(Kind::Text),
            Expr::Map(..) => Known::Some(Kind::Map),
            Expr::Unit(_) => Known::Some(Kind::Nothing),
            Expr::Index(index, ..) if is_number(&index.rhs) => match self.known(&index.lhs) {
                // In `board[0][1]` the right side is the rest of the chain, and not one index.
                _ if matches!(index.rhs, Expr::Index(..)) => Known::Unknown,
                Known::Numbers => Known::Some(Kind::Number),
                other if other.kind() == Some(Kind::Text) => Known::Some(Kind::Character),
                _ => Known::Unknown,
            },
            Expr::FnCall(call, _) => match call.name.as_str() {
                name if is_comparison(name) || name == "!" => Known::Some(Kind::Boolean),
                "+" | "-" | "*" | "/" | "%" if call.args.iter().all(is_number) => {
                    Known::Some(Kind::Number)
                }
                _ => Known::Unknown,
            },
            _ => Known::Unknown,
        }
    }

    fn variable<'e>(&self, name: &'e str) -> Known<'e> {
        match self.vocabulary.variable(name) {
            _ if self.declared.iter().any(|declared| declared == name) => Known::Unknown,
            Some((_, Shape::Number)) => Known::Some(Kind::Number),
            Some((_, Shape::Array)) => Known::Numbers,
            Some((_, Shape::Text)) => Known::Some(Kind::Text),
            None if name == KEY || name == PREVIOUS => Known::Move(name),
            None => Known::Unknown,
        }
    }
}
