use fewest::Family;
use fewest::harness::Input;
use fewest_harness::input::TerminalReader;
use fewest_tiles::TilesFamily;
use fewest_typist::TypistFamily;

use super::{family, refused, shown};

/// What each line gives, and last what the end of the input does.
fn typed<F: Family>(flags: &[(&str, &str)], lines: &[&str]) -> Vec<String> {
    let (family, mut typed) = (family::<F>(flags), TerminalReader::default());
    let read = |input: &Input| Ok(Some(family.read(input)?).filter(|it| !it.is_empty()));
    let mut answers: Vec<_> = lines
        .iter()
        .map(|line| shown(typed.line(&read, line).map(Option::unwrap_or_default)))
        .collect();
    answers.push(shown(typed.end(&read).map(Option::unwrap_or_default)));
    answers
}

fn boards(lines: &[&str]) -> Vec<String> {
    typed::<TilesFamily>(&[], lines)
}

fn pairs(lines: &[&str]) -> Vec<String> {
    typed::<TypistFamily>(&[], lines)
}

const PAIR: &str = "123456 654321";
const BOARD: &str = "2 8 3 1 0 4 7 6 5";

#[test]
fn an_instance_is_read_at_the_line_that_makes_it_whole() {
    assert_eq!(
        pairs(&[PAIR, "", "123456\r\n", "654321\n"]),
        [PAIR, "", "", PAIR, ""]
    );
    assert_eq!(
        boards(&["283104765", "# next", "2 8 3", "", "1 0 4", "7 6 5"]),
        [BOARD, "", "", "", "", BOARD, ""]
    );
}

#[test]
fn a_count_a_size_or_a_header_may_come_first() {
    assert_eq!(
        pairs(&["3", PAIR, "123456", "654321"]),
        ["", PAIR, "", PAIR, ""]
    );
    assert_eq!(
        pairs(&["target,start", "654321,123456", "654321,123456"]),
        ["", PAIR, PAIR, ""]
    );
    assert_eq!(
        boards(&["5", BOARD, "3", "283", "104", "765"]),
        ["", BOARD, "", "", "", BOARD, ""]
    );
    assert_eq!(
        boards(&["2 3", "1 2 3", "4 0 5"]),
        ["", "", "1 2 3 4 0 5", ""]
    );
    assert_eq!(
        typed::<TilesFamily>(&[("size", "3x3")], &["3 3", BOARD]),
        ["", BOARD, ""]
    );
}

#[test]
fn four_small_tiles_wait_for_the_line_that_settles_them() {
    let rows = ["1 2 3 0", "4 5 6 7", "8 9 10 11", "12 13 14 15"];
    assert_eq!(boards(&rows), ["", "", "", &rows.join(" "), ""]);
    let turned = [rows[1], rows[0], rows[2], rows[3]];
    assert_eq!(boards(&turned), ["", "", "", &turned.join(" "), ""]);
    assert_eq!(boards(&["1 2 3 0", ""]), ["", "1 2 3 0", ""]);
    assert_eq!(boards(&["1 2 3 0"]), ["", "1 2 3 0"]);
    assert_eq!(boards(&["1230"]), ["1 2 3 0", ""]);
    assert_eq!(
        typed::<TilesFamily>(&[("size", "2x2")], &["1 2 3 0"]),
        ["1 2 3 0", ""]
    );
}

#[test]
fn after_an_error_the_next_line_begins_afresh() {
    let answers = boards(&[BOARD, "2 8 3", "1 0", BOARD]);
    refused(&answers[2], "Input: line 3:", "make them equal");
    assert_eq!(answers[3..], [BOARD, ""]);
    let answers = pairs(&["12345", PAIR]);
    refused(&answers[0], "Input: line 1:", "has length 5");
    assert_eq!(answers[1..], [PAIR, ""]);
}

#[test]
fn the_end_refuses_half_an_instance_and_an_empty_input() {
    refused(
        &pairs(&[PAIR, "123456"])[2],
        "Incomplete: line 2:",
        "has no target",
    );
    refused(
        &boards(&["# nothing"])[1],
        "Input:",
        "there is no tiles instance",
    );
}
