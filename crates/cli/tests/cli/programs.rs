//! Wrong programs for the judge to catch. They share no code with the product.
//!
//! The test binary itself is the program: [`command`] runs its one ignored test.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

/// A shell command that answers one instance in the named wrong way.
pub(crate) fn command(name: &str) -> String {
    let this = std::env::current_exe().unwrap();
    let this = shlex::try_quote(this.to_str().unwrap()).unwrap();
    format!("WRONG={name} {this} --ignored --nocapture --exact programs::answer 2>&1 >/dev/null")
}

#[test]
#[ignore = "the body of the wrong programs, which other tests run"]
fn answer() {
    let Ok(name) = std::env::var("WRONG") else {
        return;
    };
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let words: Vec<_> = line.split(' ').map(str::as_bytes).collect();
    match words[..] {
        [start, target] => eprintln!(
            "{}",
            typist(start.try_into().unwrap(), target.try_into().unwrap(), &name)
        ),
        _ => eprintln!(
            "{}",
            counts_the_blank(words[0].try_into().unwrap(), name == "closes-early")
        ),
    }
}

/// A* under a rule, with the digit sums' difference as its estimate.
fn typist(start: [u8; 6], target: [u8; 6], rule: &str) -> i32 {
    let sum = |digits: [u8; 6]| digits.into_iter().map(i32::from).sum::<i32>();
    let (mut open, mut closed) = (BinaryHeap::from([(0, 0, start, 0_usize)]), HashSet::new());
    while let Some((_, depth, digits, cursor)) = open.pop() {
        if digits == target {
            return depth;
        }
        if !closed.insert((digits, cursor)) {
            continue;
        }
        let is_kept = rule == "keep-matches" && digits[cursor] == target[cursor];
        for key in 0..6 {
            let (mut next, mut at) = (digits, cursor);
            match key {
                0 if rule != "never-left" => at = cursor.saturating_sub(1),
                1 => at = (cursor + 1).min(5),
                2 if !is_kept => next[cursor] = (digits[cursor] + 1).min(b'9'),
                3 if !is_kept => next[cursor] = (digits[cursor] - 1).max(b'0'),
                4 | 5 if !is_kept => next.swap(cursor, 5 * (key - 4)),
                _ => {}
            }
            open.push((
                -(depth + 1 + (sum(next) - sum(target)).abs()),
                depth + 1,
                next,
                at,
            ));
        }
    }
    -1
}

fn counts_the_blank(start: [u8; 9], closes_early: bool) -> usize {
    let goal = *b"123804765";
    let steps = |a: usize, b: usize| (a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3);
    let cell = |board: [u8; 9], tile| board.iter().position(|&it| it == tile).unwrap();
    let estimate = |board: [u8; 9]| {
        (0..9)
            .map(|at| steps(at, cell(goal, board[at])))
            .sum::<usize>()
    };
    let (mut open, mut closed) = (BinaryHeap::from([(Reverse(0), 0, start)]), HashSet::new());
    loop {
        let (_, depth, board) = open.pop().unwrap();
        if board == goal {
            return depth;
        }
        if !closed.insert(board) && !closes_early {
            continue;
        }
        let blank = cell(board, b'0');
        for other in (0..9).filter(|&other| steps(blank, other) == 1) {
            let mut next = board;
            next.swap(blank, other);
            if !closes_early || closed.insert(next) {
                open.push((Reverse(depth + 1 + estimate(next)), depth + 1, next));
            }
        }
    }
}
