//! States as text, the names of moves, and the instances of a large space.

use fewest_core::{ErrorKind, Limits, successors_of};
use fewest_harness::{Family, Input, Settings, Suite};

use super::{PEGS, by_bidir, load};
use crate::NarrowPsvn;

#[test]
fn a_state_is_read_in_each_usual_form() {
    let pegs = load(PEGS).unwrap();
    let text = "\u{feff}r y e 1 \r\n# a comment\r\n\r\nR\tY\tE\t1\n[r, y, e, 1]\nrye1\nry e1\n";
    let instances = pegs.read(&Input::read(text.as_bytes()).unwrap()).unwrap();
    let lines: Vec<_> = instances.iter().map(ToString::to_string).collect();
    assert_eq!(lines, ["r y e 1"; 5]);
}

#[test]
fn a_malformed_state_is_told_its_fault() {
    let fault = |text| load(PEGS).unwrap().parse(text).unwrap_err().to_string();
    assert!(fault("r y e").contains("expected 4 values apart by spaces, and found 3"));
    assert!(fault("r y e1").contains("found 3"));
    assert!(fault("r y e 0").contains("position 4; expected one of: 1, 2"));
    assert!(fault("r - e 1").contains("position 2; expected one of: r, y, e"));
}

#[test]
fn no_two_moves_from_a_state_share_a_name() {
    let text = "2 3 2
        0 - => 1 - LABEL step
        1 - => 2 - LABEL step
        - 0 => - 1 LABEL flip
        0 0 => 2 1 LABEL FLIP
        - - => X 1
        GOAL 2 1";
    let psvn = load(text).unwrap();
    let moves = successors_of(&psvn.problem(), psvn.parse("0 0").unwrap().start);
    let names: Vec<_> = moves.iter().map(|it| it.0.to_string()).collect();
    assert_eq!(
        names.join(" "),
        "step flip#3 FLIP#4 rule_5(0) rule_5(1) rule_5(2)"
    );
}

/// Each of 40 lamps can be lit, and none put out. The fewest moves are the dark lamps.
fn text_of_lamps() -> String {
    let side = |lamp, value| format!("{}{value} {}", "- ".repeat(lamp), "- ".repeat(39 - lamp));
    let rules: Vec<_> = (0..40)
        .map(|it| side(it, 0) + "=> " + &side(it, 1))
        .collect();
    format!(
        "40 {} {} GOAL {}",
        "2 ".repeat(40),
        rules.concat(),
        "1 ".repeat(40)
    )
}

fn lamps(settings: &Settings) -> NarrowPsvn {
    NarrowPsvn::from_text("lamps", &text_of_lamps(), settings).unwrap()
}

#[test]
fn the_suite_of_a_vast_space_is_seeded_and_within_reach() {
    let lamps = lamps(&Settings::default());
    let suite = |seed| lamps.suite(Suite::Quick, seed).unwrap().unwrap();
    let texts = |seed| {
        suite(seed)
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
    };
    assert!(texts(1) == texts(1) && texts(1) != texts(2));

    let moves = suite(1).into_iter().map(|it| by_bidir::<2>(it.typed()));
    let moves: Vec<_> = moves.collect();
    for (text, &moves) in texts(1).iter().zip(&moves) {
        assert_eq!(moves, Some(text.matches('0').count() as u32));
    }
    assert!(moves.iter().any(|&it| it > Some(10)));
}

#[test]
fn a_scramble_has_the_length_that_is_given_or_one_less() {
    let lamps = lamps(&Settings::default().with("scramble", "30"));
    let instances = lamps.suite(Suite::Random, 1).unwrap().unwrap();
    let dark = instances
        .iter()
        .map(|it| it.to_string().matches('0').count());
    assert_eq!((dark.clone().min(), dark.max()), (Some(29), Some(30)));
}

#[test]
fn a_sweep_past_its_memory_is_refused() {
    let mut settings = Settings::default();
    settings.limits.memory = Some(1 << 20);
    let lamps = lamps(&settings);
    let error = lamps.sweep(&lamps.problem(), &Limits::NONE).err().unwrap();
    assert_eq!(error.kind(), ErrorKind::TooLarge);
    assert!(
        error.to_string().contains("raise `memory-limit`"),
        "{error}"
    );
}

#[test]
fn moves_stand_for_the_state_that_they_lead_to_from_the_first_goal() {
    let rules =
        "3 3 3 3  A B - => B A - LABEL L  A B C => C A B LABEL R'  0 - - => X - - LABEL set";
    let psvn = load(&format!("{rules} GOAL 0 1 2 GOAL 2 2 2")).unwrap();
    let read = |text| {
        psvn.parse(text)
            .map(|it| it.to_string())
            .map_err(|it| it.to_string())
    };
    for text in ["L R'", "l, r’", "[L,R']"] {
        assert_eq!(read(text).unwrap(), "2 1 0");
    }
    assert_eq!(read("set(2) L").unwrap(), "1 2 2");
    assert!(
        read("L set(1)")
            .unwrap_err()
            .starts_with("move 2, \"set(1)\", is not among those from 1 0 2")
    );
    assert!(
        read("L L Q")
            .unwrap_err()
            .ends_with("which are: L R' set(0) set(1) set(2)")
    );
    let partial = load(&format!("{rules} GOAL 0 - 2")).unwrap().parse("L");
    assert!(partial.unwrap_err().to_string().contains("no whole state"));

    let namesakes = load("2 2 2  A B => B A LABEL 1  GOAL 0 1").unwrap();
    assert_eq!(
        ["1 1", "1 1 1"].map(|it| namesakes.parse(it).unwrap().to_string()),
        ["1 1", "1 0"]
    );
}

#[test]
fn a_broken_promise_names_its_rule() {
    let psvn = load("2 3 3  0 - => 1 - 1 *0 => 2 2 LABEL leap  GOAL 2 2").unwrap();
    let notes = |text| psvn.notes(&[&psvn.parse(text).unwrap()]).concat();
    for text in ["1 1", "0 1"] {
        assert!(
            notes(text).contains("the state 1 1 breaks the promise of a * in rule 2, \"leap\"")
        );
    }
    assert_eq!(notes("0 0"), "");
}

#[test]
fn a_lone_asterisk_is_a_value() {
    let psvn = load("DOMAIN cell 2 * .  2 cell cell  * . => . *  GOAL . *").unwrap();
    let (problem, start) = (psvn.problem(), psvn.parse("*.").unwrap().start);
    assert_eq!(
        successors_of(&problem, start)[0].1,
        psvn.parse(". *").unwrap().start
    );
    assert!(psvn.warnings().is_empty());
}
