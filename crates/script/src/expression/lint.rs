//! Faulty comparisons that can be seen without running the expression, so that neither `&&` nor a
//! rare state hides one. The sandbox refuses the others when it meets them.

use rhai::{ASTNode, Expr, FnCallExpr, Position, Stmt, Token};

use super::vocabulary::{KEY, Match, PREVIOUS, Shape, Vocabulary};
use crate::sandbox::{Compiled, Failure, Kind, OPERATORS};

/// What is known of a value before it is computed.
#[derive(Clone)]
enum Known {
    Key,
    Previous,
    Literal(String),
    /// An array literal.
    List(Vec<Known>),
    /// One of the puzzle's arrays.
    Numbers,
    Some(Kind),
    Unknown,
}

impl Known {
    fn kind(&self) -> Option<Kind> {
        match self {
            Self::Key | Self::Previous | Self::Literal(_) => Some(Kind::Text),
            Self::List(_) | Self::Numbers => Some(Kind::Array),
            Self::Some(kind) => Some(*kind),
            Self::Unknown => None,
        }
    }

    fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            Self::Numbers => &[Self::Some(Kind::Number)],
            _ => &[],
        }
    }

    fn of_token(token: &Token) -> Self {
        match token {
            Token::StringConstant(text) => Self::Literal(text.to_string()),
            Token::IntegerConstant(_) | Token::FloatConstant(_) => Self::Some(Kind::Number),
            Token::CharConstant(_) => Self::Some(Kind::Character),
            Token::True | Token::False => Self::Some(Kind::Boolean),
            Token::LeftBracket => Self::Some(Kind::Array),
            _ => Self::Unknown,
        }
    }
}

pub(super) fn lint(code: &Compiled, vocabulary: &Vocabulary) -> Result<(), Failure> {
    let mut declared = Vec::new();
    for function in code.ast.iter_functions() {
        // A closure lists what it captures among its parameters, and that is no new variable.
        let is_new = |name: &&&str| is_parameter(name, &code.tokens);
        let parameters = function.params.iter().filter(is_new);
        declared.extend(parameters.map(ToString::to_string));
    }
    code.ast.walk(&mut |path| {
        match path.last() {
            Some(ASTNode::Stmt(Stmt::Var(it, ..))) => declared.push(it.0.name.to_string()),
            Some(ASTNode::Stmt(Stmt::For(it, ..))) => {
                let names = [Some(&it.0), it.1.as_ref()].into_iter().flatten();
                declared.extend(names.map(|it| it.name.to_string()));
            }
            _ => {}
        }
        true
    });
    let linter = Linter {
        vocabulary,
        declared,
        tokens: &code.tokens,
    };
    let mut result = Ok(());
    code.ast.walk(&mut |path| {
        if let Some(node) = path.last() {
            let position = node.position();
            let failure = |cause| Failure { cause, position };
            result = linter.check(node).map_err(failure);
        }
        result.is_ok()
    });
    result
}

/// Whether the code may join or cut strings. Where that changes nothing, as in `"" + key`, rhai gives
/// the string itself, so a name can no longer be told from what is made of it.
pub(super) fn may_edit_strings(code: &Compiled, vocabulary: &Vocabulary) -> bool {
    const EDITS: &[&str] = &[
        "append",
        "crop",
        "make_lower",
        "make_upper",
        "pad",
        "remove",
        "replace",
        "split",
        "split_rev",
        "sub_string",
        "to_lower",
        "to_upper",
        "trim",
        "truncate",
    ];
    let is_number = |token: &Token| match token {
        Token::Identifier(name) => vocabulary
            .variables
            .iter()
            .any(|it| **name == it.0 && it.1 != Shape::Text),
        _ => Known::of_token(token).kind() == Some(Kind::Number),
    };
    code.tokens.windows(3).any(|window| match &window[1].0 {
        Token::Plus | Token::PlusAssign | Token::Minus | Token::MinusAssign => {
            !is_number(&window[0].0) && !is_number(&window[2].0)
        }
        Token::Identifier(name) => EDITS.contains(&name.as_str()),
        _ => false,
    })
}

/// Whether `name` stands anywhere as a list of parameters would have it.
fn is_parameter(name: &str, tokens: &[(Token, Position)]) -> bool {
    tokens.windows(3).any(|window| {
        matches!(window[0].0, Token::Pipe | Token::Comma | Token::LeftParen)
            && matches!(&window[1].0, Token::Identifier(it) if **it == name)
            && matches!(window[2].0, Token::Pipe | Token::Comma | Token::RightParen)
    })
}

struct Linter<'a> {
    vocabulary: &'a Vocabulary,
    /// The names that the code declares anywhere, which may hide the puzzle's.
    declared: Vec<String>,
    tokens: &'a [(Token, Position)],
}

fn is_comparison(call: &FnCallExpr) -> bool {
    OPERATORS.iter().any(|it| call.name == it.0)
}

impl Linter<'_> {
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
                let subject = self.known(&switch.0);
                let mut cases = self.cases(*position).into_iter();
                return cases.try_for_each(|case| self.equal(&subject, &case));
            }
            _ => return Ok(()),
        };
        let arguments = receiver.into_iter().chain(&call.args);
        let arguments: Vec<_> = arguments.map(|it| self.known(it)).collect();
        let [left, right] = arguments.as_slice() else {
            return Ok(());
        };
        let how = match call.name.as_str() {
            "==" | "!=" => return self.equal(left, right),
            _ if is_comparison(call) => return self.same_kind(left, right),
            "starts_with" => Match::Start,
            "ends_with" => Match::End,
            "contains" => Match::Part,
            _ => return Ok(()),
        };
        if let (Known::Key | Known::Previous, Known::Literal(text)) = (left, right) {
            return self.vocabulary.check_move(how, text);
        }
        let mut items = left.items().iter();
        items.try_for_each(|item| self.equal(right, item))
    }

    fn equal(&self, left: &Known, right: &Known) -> Result<(), String> {
        self.same_kind(left, right)?;
        match (left, right) {
            (Known::Previous, Known::Literal(text)) | (Known::Literal(text), Known::Previous)
                if text.is_empty() =>
            {
                Ok(())
            }
            (Known::Key | Known::Previous, Known::Literal(text))
            | (Known::Literal(text), Known::Key | Known::Previous) => {
                self.vocabulary.check_move(Match::Whole, text)
            }
            (Known::Numbers, Known::List(items)) | (Known::List(items), Known::Numbers) => {
                let number = Known::Some(Kind::Number);
                items.iter().try_for_each(|it| self.equal(&number, it))
            }
            _ => {
                let mut pairs = left.items().iter().zip(right.items());
                pairs.try_for_each(|(left, right)| self.equal(left, right))
            }
        }
    }

    fn same_kind(&self, left: &Known, right: &Known) -> Result<(), String> {
        let (Some(kind), Some(other)) = (left.kind(), right.kind()) else {
            return Ok(());
        };
        match (left, right) {
            _ if kind == other => Ok(()),
            (Known::Key | Known::Previous, _) | (_, Known::Key | Known::Previous) => Err(format!(
                "it compares {kind} with {other}; {}",
                self.vocabulary.moves()
            )),
            _ => Err(kind.mismatch(other)),
        }
    }

    fn known(&self, expression: &Expr) -> Known {
        let is_number = |it| self.known(it).kind() == Some(Kind::Number);
        Known::Some(match expression {
            Expr::StringConstant(text, _) => return Known::Literal(text.to_string()),
            Expr::Array(items, _) => {
                return Known::List(items.iter().map(|it| self.known(it)).collect());
            }
            Expr::Variable(variable, ..) => return self.variable(&variable.1),
            Expr::IntegerConstant(..) | Expr::FloatConstant(..) => Kind::Number,
            Expr::BoolConstant(..) | Expr::And(..) | Expr::Or(..) => Kind::Boolean,
            Expr::CharConstant(..) => Kind::Character,
            Expr::InterpolatedString(..) => Kind::Text,
            Expr::Map(..) => Kind::Map,
            Expr::Unit(_) => Kind::Nothing,
            Expr::Index(index, ..) if is_number(&index.rhs) => match self.known(&index.lhs) {
                // In `board[0][1]` the right side is a chain, and no number.
                _ if matches!(index.rhs, Expr::Index(..)) => return Known::Unknown,
                Known::Numbers => Kind::Number,
                other if other.kind() == Some(Kind::Text) => Kind::Character,
                _ => return Known::Unknown,
            },
            Expr::FnCall(call, _) if is_comparison(call) || call.name == "!" => Kind::Boolean,
            Expr::FnCall(call, _)
                if ["+", "-", "*", "/", "%"].contains(&call.name.as_str())
                    && call.args.iter().all(is_number) =>
            {
                Kind::Number
            }
            _ => return Known::Unknown,
        })
    }

    fn variable(&self, name: &str) -> Known {
        let mut variables = self.vocabulary.variables.iter();
        match variables.find(|it| it.0 == name).map(|it| it.1) {
            _ if self.declared.iter().any(|it| it == name) => Known::Unknown,
            Some(Shape::Number) => Known::Some(Kind::Number),
            Some(Shape::Array) => Known::Numbers,
            Some(Shape::Text) => Known::Some(Kind::Text),
            None if name == KEY => Known::Key,
            None if name == PREVIOUS => Known::Previous,
            None => Known::Unknown,
        }
    }

    /// The cases of the `switch` at this position. The syntax tree keeps only their hashes.
    fn cases(&self, switch: Position) -> Vec<Known> {
        let tokens = self.tokens.iter().skip_while(|it| it.1 < switch);
        let tokens = tokens.map(|it| &it.0);
        let body = tokens.skip_while(|it| **it != Token::LeftBrace).skip(1);
        let (mut cases, mut depth) = (Vec::new(), 0);
        // A pattern runs from the start of an arm to its `if` or its `=>`.
        let mut is_pattern = true;
        for token in body {
            if depth == 0 && is_pattern {
                cases.push(Known::of_token(token));
            }
            match token {
                Token::LeftBrace | Token::MapStart | Token::LeftBracket | Token::LeftParen => {
                    depth += 1;
                }
                Token::RightBrace if depth == 0 => break,
                Token::RightBrace | Token::RightBracket | Token::RightParen => depth -= 1,
                Token::If | Token::DoubleArrow if depth == 0 => is_pattern = false,
                _ => {}
            }
            is_pattern |= depth == 0 && *token == Token::Comma;
        }
        cases
    }
}
