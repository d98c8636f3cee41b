use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fewest_core::{Answer, Error, ErrorKind, Limit, Limits, Puzzle, Ranked, replays};
use fewest_harness::{Census, Family, Settings, Solver, Suite, TilesFamily, TypistFamily};
use fewest_script::{Expression, MoveName, Script};

use crate::expressions::wrong;
use crate::family;

const TYPIST: &str = include_str!("../data/typist.rhai");
const TILES: &str = include_str!("../data/tiles.rhai");
const ENDLESS: &str = "fn start() { [1] }
    fn is_goal(s) { s[0] == 10 }
    fn moves(s) { #{ one: [s[0] + 1], five: [s[0] + 5] } }";
/// Every move is one-way, the multiples of 7 are goals, and what is past the last of them is a dead end.
const ONE_WAY: &str = "fn start() { [1] }
    fn is_goal(s) { s[0] % 7 == 0 && s[0] > 20 }
    fn moves(s) { if s[0] < 40 { #{ add: [s[0] + 3], double: [s[0] * 2] } } else { #{} } }";

fn load_with(text: impl AsRef<[u8]>, mut settings: Settings) -> Result<Script, Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = settings.file.insert(folder.path().join("p.rhai"));
    std::fs::write(path, text).unwrap();
    Script::new(&settings)
}

fn load(text: &str) -> Script {
    load_with(text, Settings::default()).unwrap()
}

fn solve(script: &Script, strategy: &str, instance: &str) -> Answer<MoveName> {
    let (catalog, instance) = (script.catalog(), script.parse(instance).unwrap());
    let mut solver = Solver::new(&catalog, Some(strategy), None).unwrap();
    let outcomes = solver.solve(std::slice::from_ref(&instance), &Limits::NONE);
    let answer = outcomes.unwrap().remove(0).answer;
    if let Answer::Solved(path) = &answer {
        assert!(replays(&instance.problem, instance.start, path));
    }
    answer
}

fn length(answer: &Answer<MoveName>) -> Option<usize> {
    match answer {
        Answer::Solved(path) => Some(path.len()),
        Answer::Unsolvable => None,
        Answer::Stopped(_) => panic!("{answer:?}"),
    }
}

fn depths<F: Family>(family: &F) -> Vec<u64> {
    let sweep = family.sweep(&family.problem()).unwrap();
    sweep.states_per_depth().to_vec()
}

#[test]
fn the_built_in_puzzles_as_scripts_have_the_same_count_at_each_depth() {
    let typist = family::<TypistFamily>(&[("digits", "3")]);
    assert_eq!(depths(&load(TYPIST)), depths(&typist));
    let tiles = family::<TilesFamily>(&[("size", "2x3")]);
    assert_eq!(depths(&load(TILES)), depths(&tiles));
    let on_text = wrong(&load(TILES), r#"key == "up" && state[4] == '_'"#);
    assert!(on_text > 0 && on_text == wrong(&tiles, r#"key == "up" && blank == 4"#));
}

#[test]
fn every_strategy_follows_one_way_moves_to_the_nearest_goal() {
    fn fewest(number: i64) -> Option<usize> {
        match number {
            21.. if number % 7 == 0 => Some(0),
            40.. => None,
            _ => [number + 3, number * 2]
                .into_iter()
                .filter_map(fewest)
                .min()
                .map(|it| it + 1),
        }
    }
    let script = load(ONE_WAY);
    // No multiple of 3 can be reached from the start.
    for number in 1..45 {
        for strategy in ["naive", "astar", "ids", "bidir", "table"] {
            let answer = solve(&script, strategy, &number.to_string());
            assert_eq!(length(&answer), fewest(number), "{strategy} {number}");
        }
    }
    // What was searched before is no part of the sweep.
    let suite = |it: &Script| -> Vec<_> {
        let instances = it.suite(Suite::Full, 1).unwrap();
        instances.iter().map(ToString::to_string).collect()
    };
    assert_eq!(suite(&script), suite(&load(ONE_WAY)));
}

#[test]
fn an_endless_space_is_solved_near_the_goal_and_stopped_at_the_memory_limit() {
    let (mut settings, reported) = (Settings::default(), Arc::new(AtomicU64::new(0)));
    let last = Arc::clone(&reported);
    settings.progress = Some(Arc::new(move |states| last.store(states, Relaxed)));
    settings.memory = Some(1 << 20);
    let script = load_with(ENDLESS, settings).unwrap();
    assert_eq!(length(&solve(&script, "naive", "start")), Some(5));
    assert_eq!(
        solve(&script, "naive", "11"),
        Answer::Stopped(Limit::Memory)
    );
    assert_eq!(length(&solve(&script, "naive", "4")), Some(2));
    assert!(reported.load(Relaxed) > 4000);
    let error = script.sweep(&script.problem()).unwrap_err();
    assert!(error.kind() == ErrorKind::TooLarge && error.to_string().contains("`memory-limit`"));
}

#[test]
fn a_goal_replaces_is_goal_and_may_be_out_of_reach() {
    let to = |goal| {
        let text = ONE_WAY.replace("is_goal", "unused");
        load_with(text, Settings::default().with("goal", goal)).unwrap()
    };
    assert_eq!(length(&solve(&to("[8]"), "naive", "start")), Some(2));
    let unreachable = to("3");
    let sweep = unreachable.sweep(&unreachable.problem()).unwrap();
    let census = Census::of(&sweep);
    assert_eq!(
        (census.states, census.dead_ends),
        (0, sweep.problem().size())
    );
    assert!(unreachable.subject().is_err());
}

#[test]
fn an_instance_reads_back_as_it_is_written() {
    let of_text = load(r#"fn start() { "a" } fn is_goal(s) { true } fn moves(s) { #{} }"#);
    for (typed, written) in [
        ("start", "a"),
        (r#""start""#, r#""start""#),
        (" ab", r#"" ab""#),
        ("#.#", r##""#.#""##),
        (r#""""#, r#""""#),
        (r#""a b""#, "a b"),
    ] {
        let instance = of_text.parse(typed).unwrap();
        assert_eq!(instance.to_string(), written);
        assert_eq!(of_text.parse(written).unwrap().start, instance.start);
    }
    let of_numbers = load(TYPIST);
    for arguments in [
        &["1 -2 3 0"][..],
        &["[1,", "-2,", "3,", "0]"],
        &["(1,-2,3,0)"],
    ] {
        let arguments: Vec<_> = arguments.iter().map(ToString::to_string).collect();
        let instances = of_numbers.read_arguments(&arguments).unwrap();
        let texts: Vec<_> = instances.iter().map(ToString::to_string).collect();
        assert_eq!(texts, ["1 -2 3 0"]);
    }
    assert_eq!(
        of_numbers.parse("1 x").unwrap_err().kind(),
        ErrorKind::Input
    );
}

#[test]
fn the_version_follows_the_text_and_not_how_it_is_saved() {
    let version = |bytes: &[u8]| {
        load_with(bytes, Settings::default())
            .unwrap()
            .problem()
            .variant()
    };
    let (plain, windows) = (
        version(ENDLESS.as_bytes()),
        format!("\u{feff}{}", ENDLESS.replace('\n', "\r\n")),
    );
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        [&plain, &plain],
        [&version(windows.as_bytes()), &version(&utf16)]
    );
    assert_ne!(plain, version(ENDLESS.replace("10", "11").as_bytes()));
}

#[test]
fn a_fault_gives_the_file_the_line_and_the_state() {
    let lines = [
        "fn start() { [0] }",
        "fn is_goal(s) { false }",
        "fn moves(s) { #{ up: [2] } }",
    ];
    for (line, text, cause) in [
        (1, "", "p.rhai: there is no fn start()"),
        (2, "fn isGoal(s) { false }", "there is no fn is_goal(s)"),
        (
            3,
            "fn moves() { #{} }",
            "line 3: moves has the wrong number of parameters",
        ),
        (
            1,
            "fn start() { 0 }",
            "line 1: start() gives a number; a state is an array",
        ),
        (1, "fn start() { [[0]] }", "an array that holds an array"),
        (
            2,
            "fn is_goal(s) { 1 }",
            r#"line 2, at the state "0": is_goal gives a number"#,
        ),
        (
            2,
            "fn is_goal(s) {\ns == `0` }",
            r#"line 3, at the state "0": it compares an array with a string"#,
        ),
        (
            2,
            "fn is_goal(s) { s[0] == SIZE }",
            "line 2: Undefined variable: SIZE",
        ),
        (
            2,
            "fn is_goal(s) {\n1 / (s[0] - 2) > 1 }",
            r#"line 3, at the state "2": Division by zero"#,
        ),
        (
            3,
            "fn moves(s) { [[1]] }",
            r#"line 3, at the state "0": moves gives an array; end it with a map"#,
        ),
        (3, r#"fn moves(s) { { "up": [1] } }"#, "a map is written #{"),
        (
            3,
            "fn moves(s) { #{ up: `1` } }",
            r#""up" gives a string, but start() gives an array"#,
        ),
        (3, "fn moves(s) { #{ up: [0.5] } }", "holds the float 0.5"),
        (
            3,
            "fn moves(s) { loop {} }",
            r#"line 3, at the state "0": it is still running"#,
        ),
        (3, "fn moves(s) { s += s; #{ up: s } }", "longer than 1000"),
        (3, "fn moves(s) { import `x` as y; }", "import"),
        (3, "fn moves(s) { timestamp() }", "no clock"),
    ] {
        let mut lines = lines;
        lines[line - 1] = text;
        let script = load_with(lines.join("\n"), Settings::default());
        let error = script.and_then(|it| it.sweep(&it.problem())).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Script);
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_script_that_fails_is_not_called_unsolvable() {
    let script = load(&ONE_WAY.replace("#{} }", "throw `too far` }"));
    assert!(matches!(solve(&script, "naive", "40"), Answer::Stopped(_)));
    assert!(
        script
            .status()
            .unwrap_err()
            .to_string()
            .ends_with("too far")
    );
}

#[test]
fn iterative_deepening_ends_when_the_script_fails() {
    let script = load(
        "fn start() { [0] }
        fn is_goal(s) { s[0] == 10 }
        fn moves(s) { #{ up: [s[0] + 1], back: [0 / (s[0] - 4)] } }",
    );
    assert!(matches!(solve(&script, "ids", "start"), Answer::Stopped(_)));
}

#[test]
fn a_malformed_instance_does_not_spoil_the_next() {
    let script = load(ONE_WAY);
    assert!(script.parse("[]").is_err() && script.parse(",").is_err());
    assert_eq!(length(&solve(&script, "naive", "14")), Some(1));
}

#[test]
fn a_name_that_is_no_move_is_refused_once_the_space_is_known() {
    let forbid =
        |script: &Script, text| Expression::forbid(text, &script.problem(), script.variables());
    let small = load(ONE_WAY);
    assert!(forbid(&small, r#"key == "double""#).is_ok());
    let error = forbid(&small, r#"key == "dubble""#).err().unwrap();
    assert!(
        error
            .to_string()
            .ends_with(r#"the keys are "add", "double""#)
    );

    let large = load(&ONE_WAY.replace("< 40", "< 15000"));
    let misspelt = forbid(&large, r#"key == "dubble""#).unwrap();
    large.sweep(&large.problem()).unwrap();
    assert!(misspelt.status().is_err());
}
