//! Errors, warnings and limits.

use fewest_core::{ErrorKind, Limits, Problem, Random, successors_of};
use fewest_harness::{Family, Settings};

use super::{PEGS, load};
use crate::limits::{MAX_FILE_BYTES, MAX_RULES};
use crate::{NarrowPsvn, Psvn};

#[track_caller]
fn assert_refused(text: &str, kind: ErrorKind, parts: &[&str]) {
    let error = load(text).err().expect("it is refused");
    assert_eq!(error.kind(), kind, "{error}");
    for part in parts {
        assert!(error.to_string().contains(part), "no {part:?} in {error}");
    }
}

#[test]
fn an_error_has_the_line_the_token_and_what_was_expected() {
    let cases = [
        ("", "line 1", "empty", "number of positions"),
        ("\ntwo", "line 2", "two", "number of positions"),
        ("2\n2 peg", "line 2", "peg", "domain of position 2"),
        ("DOMAIN d 2 a\nA", "line 2", "A", "has this one already"),
        ("2 2 2\n0 1 -> 1 0", "line 2", "->", "=> after the 2 cells"),
        (
            "2 2 2\r\n\r\n0 => 1 0",
            "line 3",
            "=>",
            "cell 2 of 2 on the left",
        ),
        (
            "2 2 2\r0 1 => 1\rGOAL 1 1",
            "line 3",
            "GOAL",
            "cell 2 of 2 on the right",
        ),
        ("2 2 2\n0 – => 1 0", "line 2", "–", "a value or a variable"),
        (
            "2 2 2\n0 1 => 1 0 LABLE a\nGOAL 1 1",
            "line 2",
            "LABLE",
            "=> after",
        ),
        ("2 2 2\nGOAL: 1 1", "line 2", "GOAL:", "=> after"),
        ("1 2\n0 => 1 LABEL", "line 2", "LABEL", "a label"),
        ("1 2\n0 => 1 COST one", "line 2", "one", "a whole number"),
    ];
    for (text, line, token, wanted) in cases {
        assert_refused(
            text,
            ErrorKind::Input,
            &["a.psvn", line, token, "expected", wanted],
        );
    }
}

#[test]
fn a_missing_word_is_traced_to_what_took_the_next() {
    for (text, cause) in [
        ("DOMAIN c 3 r g\n2 c c", r#""c", whose last value is "2""#),
        ("2 3 3\n0 - => 1 - LABEL\n- 0 => - 1", "LABEL before line 3"),
        ("2 3 3\n0 - => 1 - LABEL\nGOAL 1 1", "LABEL before line 3"),
        (
            "2 3 3\n0 - => 1 - LABEL\nup\n- 0 => - 1 1",
            "middle of line 4",
        ),
    ] {
        assert_refused(text, ErrorKind::Input, &[cause]);
    }
}

#[test]
fn a_negative_cost_is_refused_unless_costs_are_ignored() {
    let text = "1 2\n0 => 1 COST -5\nGOAL 1";
    assert_refused(text, ErrorKind::Input, &["line 2", "-5", "rule_1"]);
    let settings = Settings::default().with("unit-costs", "true");
    let psvn = Psvn::from_text("a.psvn", text, &settings).unwrap();
    assert_eq!(
        psvn.sweep(&psvn.problem(), &Limits::NONE)
            .unwrap()
            .unwrap()
            .states_per_depth(),
        [1, 1]
    );
}

#[test]
fn each_slip_gets_a_warning_and_is_read_as_a_fresh_variable() {
    assert_eq!(load(PEGS).unwrap().warnings(), [""; 0]);
    for (rule, cause) in [
        ("0 - => - 3", "outside the domain"),
        ("X - => - X", "two domains"),
        ("0 - => - X;", "only white space"),
        ("0 - => - _", "only - is any value"),
        ("0 - => - bleu", "like the value \"blue\""),
        ("0 - => - Gren", "like the value \"green\""),
    ] {
        let text = format!("DOMAIN c 3 0 green blue  2 2 c\n{rule}\nGOAL 0 0");
        let psvn = load(&text).unwrap();
        let [warning] = &psvn.warnings()[..] else {
            panic!("{:?}", psvn.warnings());
        };
        assert!(
            warning.contains("line 2") && warning.contains(cause),
            "{warning}"
        );
        let start = psvn.parse("0 0").unwrap().start;
        assert_eq!(successors_of(&psvn.problem(), start).len(), 2);
    }
}

#[test]
fn each_limit_takes_its_value_and_refuses_one_more() {
    let positions =
        |count: usize, size: usize| format!("{count} {}", format!("{size} ").repeat(count));
    let rules = |count: usize| format!("1 2\n{}", "0 => 1\n".repeat(count));
    let unbound =
        |size: usize, count: usize| format!("2 64 {size}\n{}", "- - => X Y\n".repeat(count));
    let cases = [
        (positions(256, 2), positions(257, 2), "256 positions"),
        (positions(1, 1024), positions(1, 1025), "1024 values"),
        (positions(64, 256), positions(65, 256), "the limit is 8"),
        (rules(MAX_RULES), rules(MAX_RULES + 1), "50000 rules"),
        (unbound(64, 1), unbound(65, 1), "4096 successors"),
        (unbound(50, 62), unbound(50, 63), "200000 successors"),
    ];
    for (most, more, cause) in cases {
        assert!(load(&most).is_ok(), "{cause}");
        assert_refused(&more, ErrorKind::TooLarge, &[cause]);
    }
}

#[test]
fn a_huge_file_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(MAX_FILE_BYTES as u64 + 1).unwrap();
    let settings = Settings {
        file: Some(file.path().into()),
        ..Settings::default()
    };
    assert_eq!(
        Psvn::new(&settings).err().unwrap().kind(),
        ErrorKind::TooLarge
    );
}

/// Tokens are dropped, copied and replaced, and then bytes. What still loads must also run.
#[test]
fn no_mangled_file_panics() {
    const ODD: &[&str] = &[
        "0",
        "1",
        "1N",
        "N",
        "-1",
        "1025",
        "99999999999999999999",
        "-",
        "*",
        "*-",
        "=>",
        "#",
        "GOAL",
        "DOMAIN",
        "LABEL",
        "COST",
        "X",
        "İ",
        "\0",
        "\u{feff}",
        "\r",
    ];
    let (mut random, mut loaded) = (Random::new(1, "mangling"), 0);
    let rounds = 20_000;
    for _ in 0..rounds {
        let mut words: Vec<_> = PEGS.split(' ').collect();
        for _ in 0..=random.below(3) {
            let place = random.below(words.len() as u64) as usize;
            match random.below(4) {
                0 => _ = words.remove(place),
                1 => words.insert(place, random.choose(&words).unwrap()),
                2 => words[place] = random.choose(&words).unwrap(),
                _ => words[place] = random.choose(ODD).unwrap(),
            }
        }
        let mut bytes = words.join(" ").into_bytes();
        let place = random.below(bytes.len() as u64) as usize;
        match random.below(4) {
            0 => bytes.truncate(place),
            1 => bytes[place] = random.below(256) as u8,
            _ => {}
        }
        let text = String::from_utf8_lossy(&bytes);
        match NarrowPsvn::from_text("a.psvn", &text, &Settings::default()) {
            Ok(psvn) => {
                let sweep = psvn.sweep(&psvn.problem(), &Limits::NONE).unwrap().unwrap();
                assert!(
                    psvn.problem()
                        .goals()
                        .states()
                        .all(|it| sweep.problem().is_goal(it))
                );
                loaded += 1;
            }
            Err(error) => assert!(error.to_string().contains("line "), "{error}"),
        }
    }
    assert!((rounds / 50..rounds / 2).contains(&loaded), "{loaded}");
}
