//! Input as people have it.

use std::io::Read;

use fewest::harness::Input;
use fewest::records::Records;
use fewest::{Error, Family, Instance, Settings};
use fewest_core::tiles::{Shape, Tiles};
use fewest_core::typist::{Keyboard, Typist};
use fewest_core::{Enumerable, Puzzle, Ranked};
use fewest_tiles::TilesFamily;
use fewest_typist::TypistFamily;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::reading::{family, puzzles, read};

fn shown<P: Puzzle>(instances: Result<Vec<Instance<P>>, Error>) -> String {
    let show = |it: &Instance<P>| {
        format!(
            "{it}{}",
            it.claimed
                .map(|moves| format!("={moves}"))
                .unwrap_or_default()
        )
    };
    instances.map_or_else(
        |it| it.to_string(),
        |all| all.iter().map(show).collect::<Vec<_>>().join("; "),
    )
}

fn pairs(text: impl AsRef<[u8]>) -> String {
    shown(Input::read(text.as_ref()).and_then(|it| family::<TypistFamily>(&[]).read(&it)))
}

fn sized(text: &str, size: Option<&str>, goal: Option<&str>) -> String {
    let mut settings = Settings::default();
    for (name, value) in [("size", size), ("goal", goal)] {
        if let Some(value) = value {
            settings = settings.with(name, value);
        }
    }
    shown(TilesFamily::new(&settings).and_then(|it| read(&it, text)))
}

fn boards(text: &str) -> String {
    sized(text, None, None)
}

#[test]
fn every_form_of_a_board_reads_alike() {
    for form in [
        "283104765",
        "2 8 3 1 0 4 7 6 5",
        "2,8,3,1,0,4,7,6,5",
        "2;8;3;1;0;4;7;6;5",
        "2, 8, 3, 1, 0, 4, 7, 6, 5",
        "2 8 3\n1 0 4\n7 6 5\n",
        "283\n104\n765",
        "283 104 765",
        "283/1.4/765",
        "[[2,8,3],[1,0,4],[7,6,5]]",
        "[\n [2, 8, 3],\n [1, 0, 4],\n [7, 6, 5]\n]",
        "{{2, 8, 3}, {1, 0, 4}, {7, 6, 5}};",
        "2 8 3 1 x 4 7 6 5",
        "2831X4765",
        "2 8 3\n1 _ 4\n7 6 5",
        "2831.4765",
        "3\n 2  8  3\n 1  0  4\n 7  6  5\n",
        "1\n283104765\n",
        "1\n283\n104\n765\n",
        "\"283104765\"  # the sample",
        "board\n2,8,3,1,0,4,7,6,5",
        "283104765 # easy, board",
        "Sliding puzzle, board\n#,board\n1,283104765",
        "case,instance,optimal\n01,283104765,",
        "id,Board\n1,\"2,8,3,1,0,4,7,6,5\"",
        "id,board\n1,\"2 8 3\n1 0 4\n7 6 5\"\n",
        "The board of the week\nid;BOARD\n1;283104765",
    ] {
        assert_eq!(boards(form), "2 8 3 1 0 4 7 6 5", "{form}");
    }
}

#[test]
fn sizes_come_from_the_flag_the_goal_or_the_board() {
    let fifteen = "1 2 3 0 4 5 6 7 8 9 10 11 12 13 14 15";
    for form in [
        fifteen,
        "4\n1 2 3 0\n4 5 6 7\n8 9 10 11\n12 13 14 15",
        "01 02 03 00\n04 05 06 07\n08 09 10 11\n12 13 14 15",
    ] {
        assert_eq!(boards(form), fifteen, "{form}");
    }
    assert_eq!(
        boards("1 2 3 0\n0 1 2 3\n2\t1\n3\t0"),
        "1 2 3 0; 0 1 2 3; 2 1 3 0"
    );
    assert_eq!(
        boards("3\n283\n104\n765\n\n123\n804\n765\n\n103\n824\n765")
            .split("; ")
            .count(),
        3
    );
    assert_eq!(boards("[[1,2,3],[4,5,0]]"), "1 2 3 4 5 0");
    assert_eq!(
        sized("12\n34\n50\n123450", Some("3x2"), None),
        "1 2 3 4 5 0; 1 2 3 4 5 0"
    );
    assert_eq!(sized("123450", None, Some("012/345")), "1 2 3 4 5 0");
}

#[test]
fn a_column_gives_each_board_its_goal() {
    let input = Input::read(&b"board,goal\n283104765,283104765\n283104765,ordered\n283104765,"[..]);
    let boards = family::<TilesFamily>(&[]).read(&input.unwrap()).unwrap();
    let goals: Vec<_> = boards
        .iter()
        .map(|it| it.problem.goal().replace(' ', ""))
        .collect();
    assert_eq!(goals, ["283104765", "123456780", "123804765"]);
}

#[test]
fn every_form_of_pairs_reads_alike() {
    for form in [
        "000159 000519\n123456 654321\n",
        "000159\t000519\n123456,654321",
        "000159\n000519\n123456\n654321\n",
        "2\n000159   000519\n 123456, 654321 \n",
        "2\n000159\n000519\n123456\n654321\n",
        "\u{feff}000159 000519\r\n123456 654321\r\n",
        "000159 000519\r123456 654321\r",
        "# pairs\n\n000159 000519 # wrong there\n,\n123456，654321\n\n",
        "start,target\n000159,000519\n\n,\n# 1 2, \"3\n123456,654321",
        "  # columns: id, start, target\n000159 000519\n123456 654321",
        "start,target\n000159,000519\n#111111,222222\n123456,654321",
        "case,instance,optimal\n01,000159 000519,n/a\n02,123456 654321,",
        "start target\n000159   000519\n123456 654321",
        "My pairs, 2026\n\nNote;TARGET;Start\n\"a;b\";000519;000159\n;654321;123456\n",
        "\"start\"\t\"target\"\n\"000159\"\t\"000519\"\n'123456\t=\"654321\"\n",
        "start,target\n000159,000519\nstart,target\n123456,654321\n",
    ] {
        assert_eq!(pairs(form), "000159 000519; 123456 654321", "{form}");
        let text = format!("\u{feff}{}", form.trim_start_matches('\u{feff}'));
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(
                pairs(text.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>()),
                pairs(form)
            );
        }
    }
    assert_eq!(
        pairs(b"start,target,optimal,note\n000159,000519,8.0,caf\xe9\n123456,654321,,\n"),
        "000159 000519=8; 123456 654321"
    );
}

#[test]
fn arguments_read_like_lines() {
    let arguments = |line: &str| line.split(' ').map(String::from).collect::<Vec<_>>();
    assert_eq!(
        shown(
            family::<TypistFamily>(&[]).read_arguments(&arguments("000159 000519 123456 654321"))
        ),
        "000159 000519; 123456 654321"
    );
    for line in [
        "2 8 3 1 0 4 7 6 5",
        "283 104 765",
        "283104765",
        "[2, 8, 3, 1, 0, 4, 7, 6, 5]",
    ] {
        assert_eq!(
            shown(family::<TilesFamily>(&[]).read_arguments(&arguments(line))),
            "2 8 3 1 0 4 7 6 5",
            "{line}"
        );
    }
}

#[test]
fn a_large_batch_reads_as_a_small_one_does() {
    let lines: Vec<_> = (0..5000)
        .map(|it| format!("{:06} {:06}", it * 199, 999_999 - it))
        .collect();
    let text = lines.join("\n") + "\n";
    assert_eq!(pairs(&text), lines.join("; "));
    assert!(pairs(text + "12345x 123456\n").starts_with("line 5001:"));
}

#[test]
fn records_give_each_instance_once_and_overrule_no_flag() {
    let csv = include_str!("../data/compare-v1.csv");
    assert_eq!(pairs(csv), "000159 000519");
    assert_eq!(boards(csv), "2 8 3 1 0 4 7 6 5; 5 4 3 2 1 0");
    assert!(
        sized(csv, Some("3x3"), None)
            .contains("line 6: \"2x3\": in the column variant, `size` contradicts")
    );
    assert!(sized(csv, None, Some("ordered")).contains("`goal` contradicts"));
    assert_eq!(puzzles(csv), ["typist", "tiles"]);
}

fn each_names_its_line_and_cause(errors: &[(String, usize, &str)]) {
    for (error, line, cause) in errors {
        assert!(
            error.starts_with(&format!("line {line}: ")) && error.contains(cause),
            "{cause}: {error}"
        );
        assert!(error.len() < 300 && !error.contains('\n'), "{error}");
    }
}

#[test]
fn an_error_in_pairs_or_a_table_names_the_line_and_the_cause() {
    each_names_its_line_and_cause(&[
        (pairs("159 519"), 1, "a spreadsheet drops them"),
        (
            pairs("title\r\nstart,target\r\n\r\n# note\r\n000159,000519\r\n159,519\r\n"),
            6,
            "a spreadsheet drops them",
        ),
        (
            pairs("123456 654321\n\n12345a 654321"),
            3,
            "'a' is not a digit",
        ),
        (pairs("1234567 654321"), 1, "has length 7"),
        (pairs("123456 654321 111111"), 1, "a pair is two numbers"),
        (
            pairs("123456 654321\n123456\n123456 654321"),
            2,
            "has no target",
        ),
        (
            pairs("3\n123456 654321"),
            1,
            "is not the count of the pairs",
        ),
        (
            pairs("start,target,optimal\n123456,654321,eleven"),
            2,
            "column optimal",
        ),
        (
            pairs("start,target,start\n1,2,3"),
            1,
            "two columns are named start",
        ),
        (
            pairs("start,target,note\n123456,654321,\"a\n000159,000519,b\n"),
            2,
            "never closed",
        ),
        (
            pairs("start,target,note\n123456,654321,\"a\n000159,000519,\"b\"\n"),
            2,
            "never closed",
        ),
        (
            pairs("000159 000519\nstart,target\n123456,654321"),
            1,
            "above the header",
        ),
        (
            pairs("id,start,target\n#1,123456,654321"),
            2,
            "a row or a comment",
        ),
        (pairs("start,target\n#N/A,654321"), 2, "a row or a comment"),
        (
            boards("id,board\n#1,\"1,2,3,0\"\n2,1230"),
            2,
            "a row or a comment",
        ),
        (
            pairs("start,end\n123456,654321"),
            1,
            "a header needs start,target",
        ),
        (pairs("159\n519"), 1, "a spreadsheet drops them"),
        (
            boards("puzzle,variant,instance,goal\ntile,2x2,1230,1230"),
            2,
            "there is no tiles instance",
        ),
        (boards("283104765 123840765"), 1, "one board on each line"),
        (pairs("board\n283104765"), 1, "needs start,target"),
    ]);
}

#[test]
fn an_error_in_boards_names_the_line_and_the_cause() {
    each_names_its_line_and_cause(&[
        (
            boards("283104765\n283104766"),
            2,
            "tile 6 is repeated and 5 is missing",
        ),
        (boards("28310476a"), 1, "\"a\" is not a tile"),
        (boards("283194765"), 1, "there is no tile 9"),
        (boards("12345678"), 1, "a spreadsheet drops a leading 0"),
        (boards("123450"), 1, "give `size`"),
        (boards("2 8 3\n1 0 4"), 1, "needs 3 rows"),
        (boards("2 8 3\n1 0\n7 6 5"), 2, "make them equal"),
        (boards("5\n283104765\n283104765"), 1, "neither the count"),
        (
            boards("[[2,8,3,1],[0,4],[7,6,5]]"),
            1,
            "rows differ in length",
        ),
        (
            boards("id,board\n1,2,8,3,1,0,4,7,6,5"),
            2,
            "more cells than the header",
        ),
        (
            boards(&(0..25).map(|it| it.to_string() + " ").collect::<String>()),
            1,
            "at most 16 cells",
        ),
        (
            boards(
                &(0..25)
                    .map(|it| it.to_string() + if it % 5 == 4 { "\n" } else { " " })
                    .collect::<String>(),
            ),
            1,
            "at most 16 cells",
        ),
        (
            sized("[[1,2,3],[4,5,0]]", Some("3x2"), None),
            1,
            "change `size`",
        ),
        (pairs("x".repeat(50_000)), 1, "is not a digit"),
    ]);
}

#[test]
fn empty_input_is_an_error() {
    for empty in ["", " \n# nothing\n", "start,target\n"] {
        assert!(pairs(empty).starts_with("there is no typist instance"));
    }
}

#[test]
fn an_endless_line_is_refused_after_little_of_it_is_read() {
    let mut endless = b"123456 654321\n"
        .chain(std::io::repeat(b'1'))
        .take(10_000_000);
    let error = Input::read(&mut endless).unwrap_err().to_string();
    assert!(
        error.starts_with("line 2 is longer than the limit of 100,000 bytes"),
        "{error}"
    );
    assert!(endless.limit() > 9_800_000);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_makes_the_reader_panic_or_ramble(
        text in r#"(start,target\n|board;optimal\n|puzzle,variant,instance,goal\n|)(typist|tiles|3x3|283104765|123456|[0-9]{1,3}|[ ,;\n\n\r\t#"\[\]/x.é\x00]){0,30}"#,
        bytes: Vec<u8>,
    ) {
        for result in [pairs(&text), boards(&text), sized(&text, Some("2x2"), None), sized("1230", None, Some(&text)), pairs(&bytes)] {
            assert!(!result.is_empty() && !result.contains('\n'), "{result}");
        }
        assert!(Records::parse(text.as_bytes()).is_err());
    }

    #[test]
    fn what_is_printed_reads_back(places in 2..=6_usize, base in 2..=10_u8, rows in 2..=8_usize, columns in 2..=8_usize, numbers: [u32; 2], rank: u64) {
        let typist: TypistFamily = family(&[("digits", &places.to_string()), ("base", &base.to_string())]);
        let keyboard = Keyboard::new(places, base).unwrap();
        let pair = Instance::new(Typist::new(keyboard, keyboard.screen(numbers[0])), keyboard.screen(numbers[1]));
        assert_eq!(read(&typist, &pair.to_string()).unwrap(), [pair]);

        let shape = Shape::new(rows, columns.min(16 / rows)).unwrap();
        let tiles = Tiles::new(shape, shape.default_goal());
        let board = Instance::new(tiles, tiles.unrank(rank % tiles.size()));
        let boards: TilesFamily = family(&[("size", &tiles.variant()), ("goal", &tiles.goal())]);
        for text in [board.to_string(), tiles.draw(board.start)] {
            assert_eq!(read(&boards, &text).unwrap(), std::slice::from_ref(&board));
        }
    }
}
