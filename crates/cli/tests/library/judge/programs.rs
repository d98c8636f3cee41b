//! Solutions to the judges' problems. They share no code with the product.
//!
//! The test binary itself is the program: [`solution`] runs one ignored test.

use std::collections::HashSet;
use std::io::Read;

use fewest::judge::Program;

/// A solution for `judge` that has the named `fault`, and whose output goes through `filter`.
pub(crate) fn solution(judge: &str, fault: &str, filter: &str) -> Program {
    let test = "--ignored --nocapture --exact judge::programs::answer 2>&1 >/dev/null";
    let mut command = super::sh(&format!(
        "JUDGE={judge} FAULT={fault} \"$0\" {test} | {filter}"
    ));
    command.push(std::env::current_exe().unwrap().into());
    let mut program = Program::new(command);
    program.time *= 10;
    program
}

#[test]
#[ignore = "the body of the solutions, which other tests run"]
fn answer() {
    let (Ok(judge), Ok(fault)) = (std::env::var("JUDGE"), std::env::var("FAULT")) else {
        return;
    };
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let lines: Vec<_> = text.lines().collect();
    let numbers = |text: &str, blank| -> Vec<u8> {
        let number = |word: &str| match word.parse() {
            _ if word == blank => 0,
            Ok(tile @ 1..) => tile,
            _ => panic!("{word:?} is no tile"),
        };
        text.split(' ').map(number).collect()
    };
    let boards: Vec<Vec<u8>> = match &*judge {
        "poj-1184" => return eprintln!("{}", typist(lines[0], &fault)),
        "luogu-p1379" => vec![lines[0].bytes().map(|it| it - b'0').collect()],
        "poj-1077" | "acwing-845" => vec![numbers(lines[0], "x")],
        "hdu-1043" => lines.iter().map(|line| numbers(line, "x")).collect(),
        "aizu-13b" | "boj-1525" => vec![numbers(&lines[..3].join(" "), "0")],
        _ => {
            let rows = &lines[1..=4 * lines[0].parse::<usize>().unwrap()];
            rows.chunks(4)
                .map(|it| numbers(&it.join(" "), "0"))
                .collect()
        }
    };
    let mut was_unsolvable = false;
    for board in boards {
        let mut goal: Vec<_> = (1..board.len() as u8).chain([0]).collect();
        if judge == "luogu-p1379" {
            goal = vec![1, 2, 3, 8, 0, 4, 7, 6, 5];
        }
        // The flag is not cleared between instances.
        was_unsolvable &= fault == "left-over";
        was_unsolvable |= parity(&board, &fault) != parity(&goal, &fault);
        let path = (!was_unsolvable).then(|| slide(&board, &goal, &fault));
        let answer = match (&*judge, path) {
            ("poj-1077" | "hdu-1043", path) => path.unwrap_or("unsolvable".to_owned()),
            ("uva-10181", None) => "This puzzle is not solvable.".to_owned(),
            ("uva-10181", Some(path)) => path.to_uppercase(),
            (_, path) => path.map_or(-1, |it| it.len() as i32).to_string(),
        };
        eprintln!("{answer}");
    }
}

fn parity(board: &[u8], fault: &str) -> usize {
    let side = board.len().isqrt();
    let counts = |tile: u8| tile != 0 || fault == "inverts-the-blank";
    let inversions = |at: usize| {
        let later = board[at..].iter();
        later.filter(|&&it| counts(it) && it < board[at]).count()
    };
    let row = board.iter().position(|&it| it == 0).unwrap() / side;
    ((0..board.len()).map(inversions).sum::<usize>() + row * (side - 1)) % 2
}

/// IDA* with the Manhattan distance.
fn slide(start: &[u8], goal: &[u8], fault: &str) -> String {
    let side = start.len().isqrt();
    let steps = |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side);
    let cell = |board: &[u8], tile| board.iter().position(|&it| it == tile).unwrap();
    let weight = if fault == "greedy" { 2 } else { 1 };
    let costs = |tile| (0..start.len()).map(move |at| weight * steps(at, cell(goal, tile)));
    let moves = |blank: usize| {
        let cells =
            [-(side as isize), side as isize, -1, 1].map(|it| blank.wrapping_add_signed(it));
        let is_legal = |to| to < start.len() && (steps(blank, to) == 1 || fault == "wraps");
        let moves = "udlr".chars().zip(cells);
        moves.filter(|it| is_legal(it.1)).collect()
    };
    let mut search = Deepening {
        board: start.to_vec(),
        costs: (0..start.len() as u8)
            .map(|it| costs(it).collect())
            .collect(),
        moves: (0..start.len()).map(moves).collect(),
        path: String::new(),
    };
    let tiles = (0..start.len()).filter(|&at| start[at] != 0);
    let estimate = tiles
        .map(|at| search.costs[usize::from(start[at])][at])
        .sum();
    let found = (0..200).any(|bound| search.within(bound, estimate, cell(start, 0), usize::MAX));
    assert!(found);
    search.path
}

struct Deepening {
    board: Vec<u8>,
    /// By tile and cell.
    costs: Vec<Vec<usize>>,
    /// By the blank's cell.
    moves: Vec<Vec<(char, usize)>>,
    path: String,
}

impl Deepening {
    fn within(&mut self, bound: usize, estimate: usize, blank: usize, from: usize) -> bool {
        if estimate == 0 || self.path.len() + estimate > bound {
            return estimate == 0 && self.path.len() <= bound;
        }
        for index in 0..self.moves[blank].len() {
            let (letter, to) = self.moves[blank][index];
            let costs = &self.costs[usize::from(self.board[to])];
            let estimate = estimate + costs[blank] - costs[to];
            self.board.swap(blank, to);
            self.path.push(letter);
            if to != from && self.within(bound, estimate, to, blank) {
                return true;
            }
            self.path.pop();
            self.board.swap(blank, to);
        }
        false
    }
}

/// Breadth-first search over which digits the cursor has been on, and where each then is.
fn typist(line: &str, fault: &str) -> usize {
    let (start, target) = line.split_once(' ').unwrap();
    let first = ([0, 1, 2, 3, 4, 5], 0_usize, 1_u8);
    let (mut layer, mut seen, mut best) = (vec![first], HashSet::from([first]), usize::MAX);
    for keys in 0.. {
        if keys >= best || layer.is_empty() {
            break;
        }
        for (order, cursor, touched) in std::mem::take(&mut layer) {
            let edits = |place: usize| {
                let edits = start.as_bytes()[order[place]].abs_diff(target.as_bytes()[place]);
                (edits == 0 || touched >> order[place] & 1 == 1).then_some(usize::from(edits))
            };
            let total: Option<usize> = (0..6).map(edits).sum();
            best = total.map_or(best, |edits| best.min(keys + edits));
            let left = cursor.saturating_sub(usize::from(fault != "never-left"));
            for (cursor, end) in [
                (left, left),
                ((cursor + 1).min(5), (cursor + 1).min(5)),
                (cursor, 0),
                (cursor, 5),
            ] {
                let mut order = order;
                order.swap(cursor, end);
                let next = (order, cursor, touched | 1 << order[cursor]);
                layer.extend(seen.insert(next).then_some(next));
            }
        }
    }
    best
}
