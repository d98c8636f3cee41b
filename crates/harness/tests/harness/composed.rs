//! Strategies that are composed of a search and its parts, and what they declare.

use fewest_core::tiles::{Board, Slide, Tiles};
use fewest_core::typist::{Key, Keyboard, Typist};
use fewest_core::{ErrorKind, Limits, Outcome, Problem, Puzzle, Rule};
use fewest_harness::{
    Catalog, Comparison, Guarantee, Instance, Part, Race, RaceSettings, Solver, StoreName,
    Strategy, Suite, Verdict,
};

use crate::{pair, tiles, tiles_catalog};

fn solve<P: Puzzle>(
    catalog: &Catalog<P>,
    name: &str,
    instances: &[Instance<P>],
) -> Vec<Outcome<P::Move>> {
    let mut solver = Solver::new(catalog, Some(name), None).unwrap();
    solver.solve(instances, &Limits::NONE).unwrap()
}

fn each_sound_composition_is_optimal<P: Puzzle>(
    catalog: &Catalog<P>,
    instances: &[Instance<P>],
    heuristics: &[&str],
    rule: &str,
) {
    let moves = |name: &str| {
        solve(catalog, name, instances)
            .iter()
            .map(Outcome::moves)
            .collect::<Vec<_>>()
    };
    let guided = heuristics
        .iter()
        .flat_map(|it| [format!("astar+{it}"), format!("idastar+{it}")]);
    for search in guided.chain(["naive", "ids"].map(String::from)) {
        for name in [format!("{search}+{rule}"), search] {
            assert_eq!(
                catalog.compose(&name).unwrap().guarantee(),
                Guarantee::Optimal
            );
            assert_eq!(moves(&name), moves("table"), "{name}");
        }
    }
}

#[test]
fn every_composition_of_sound_parts_finds_the_optimum() {
    let heuristics = ["manhattan", "misplaced", "linear-conflict", "pdb"];
    let boards = Suite::Full.tiles(tiles(2, 3), 1);
    for rule in ["never-undo", "no-repeats"] {
        each_sound_composition_is_optimal(&tiles_catalog(), &boards, &heuristics, rule);
    }
    let pairs = Suite::Random.typist(Keyboard::new(4, 3).unwrap(), 1);
    each_sound_composition_is_optimal(&Catalog::typist(), &pairs, &["manhattan"], "last-touch");
}

#[test]
fn no_repeats_leaves_each_path_of_idastar_as_it_is_for_less_work() {
    let (catalog, boards) = (tiles_catalog(), Suite::Quick.tiles(tiles(3, 3), 1));
    for (without, with) in [
        ("idastar", "idastar+no-repeats"),
        ("idastar+pdb", "idastar-pdb"),
    ] {
        let [without, with] = [without, with].map(|name| solve(&catalog, name, &boards));
        assert!(
            without
                .iter()
                .map(Outcome::path)
                .eq(with.iter().map(Outcome::path))
        );
        let work = |all: &[Outcome<Slide>]| all.iter().map(|it| it.counters.generated).sum::<u64>();
        assert!(work(&with) < work(&without));
    }
}

#[test]
fn a_picture_of_idastar_pdb_has_the_expansions_of_its_search() {
    let problem = tiles(3, 4);
    let strategy = tiles_catalog().compose("idastar-pdb").unwrap();
    let start = Suite::Fifteen.tiles(problem, 1).pop().unwrap().start;
    let trace = strategy.trace(&problem, start, &Limits::NONE).unwrap();
    assert_eq!(
        trace.from_start.iter().sum::<u64>(),
        trace.outcome.counters.expanded
    );
    // Only the last round goes all the way, so a second run that fell behind would end higher up.
    assert_eq!(Some(trace.from_start.len() as u32), trace.outcome.moves());
}

#[test]
fn a_name_and_its_spelled_out_equal_do_the_same_work() {
    let (catalog, pairs) = (
        Catalog::typist(),
        [pair("000159", "000519"), pair("123456", "654321")],
    );
    for (name, spelled) in [
        ("pruned", "naive+last-touch"),
        ("pruned-published", "naive+published"),
        ("astar-positional", "astar+positional"),
        ("astar+last-touch", "astar+last-touch+manhattan"),
    ] {
        assert_eq!(
            solve(&catalog, name, &pairs),
            solve(&catalog, spelled, &pairs),
            "{name}"
        );
    }
    // Under any search the published rule leaves the same 12 keys.
    for search in ["astar", "idastar"] {
        assert_eq!(
            solve(&catalog, &format!("{search}+published"), &pairs)[0].moves(),
            Some(12)
        );
    }
}

/// Never goes up after down. It remembers the last move, and leaves that out of a node's identity.
#[derive(Clone)]
struct Forgetful;

impl Rule<Tiles> for Forgetful {
    type Memory = Option<Slide>;
    const IDENTITIES: u32 = 1;

    fn identity(_: Option<Slide>) -> u32 {
        0
    }

    fn step(
        &self,
        _: &Tiles,
        last: Option<Slide>,
        _: Board,
        slide: Slide,
    ) -> Option<Option<Slide>> {
        ((last, slide) != (Some(Slide::Down), Slide::Up)).then_some(Some(slide))
    }
}

#[test]
fn the_guarantee_follows_from_the_parts_and_the_search() {
    let typist = Catalog::typist();
    for name in [
        "ids+published-edit",
        "idastar+positional",
        "astar+last-touch+positional",
    ] {
        assert!(!typist.compose(name).unwrap().promises_optimum(), "{name}");
    }
    let mut catalog = tiles_catalog();
    catalog.parts.push(Part::rule("forgetful", |_| Forgetful));
    let promises = |search| {
        catalog
            .compose(&format!("{search}+forgetful"))
            .unwrap()
            .promises_optimum()
    };
    assert_eq!(
        ["naive", "astar", "ids", "idastar"].map(promises),
        [false, false, true, true]
    );

    let kind = |name| catalog.compose(name).err().unwrap().kind();
    assert_eq!(
        ["bogosort", "astar+x", "ids+pdb"].map(kind),
        [
            ErrorKind::UnknownName,
            ErrorKind::UnknownName,
            ErrorKind::Setting
        ]
    );
}

#[test]
fn the_default_strategy_promises_the_optimum_and_is_no_peers() {
    let problem = pair("000159", "000519").problem;
    let astar = |name| Strategy::hashed_astar(name, |_: &Typist, _| 0);
    let catalog = Catalog::new([
        astar("astar").known_wrong(),
        astar("theirs").peer_of("naive"),
        Strategy::naive(),
    ]);
    assert_eq!(catalog.fastest(&problem).unwrap().name(), "naive");
    assert!(
        Catalog::new([astar("table").known_wrong()])
            .fastest(&problem)
            .is_err()
    );
}

/// Count down to 0 by steps of 1 and 3. It has no rank, and no inverse moves.
#[derive(Clone, PartialEq)]
struct Countdown;

impl Problem for Countdown {
    type State = u32;
    type Move = u32;

    fn moves(&self) -> impl IntoIterator<Item = u32> {
        [1, 3]
    }

    fn apply(&self, left: u32, step: u32) -> u32 {
        left.checked_sub(step).unwrap_or(left)
    }

    fn is_goal(&self, left: u32) -> bool {
        left == 0
    }
}

impl Puzzle for Countdown {
    const NAME: &'static str = "countdown";

    fn variant(&self) -> String {
        String::new()
    }

    fn instance(&self, left: u32) -> String {
        left.to_string()
    }

    fn goal(&self) -> String {
        "0".to_owned()
    }
}

#[test]
fn a_race_needs_no_rank() {
    let mut catalog = Catalog::unranked();
    let only_ones = fewest_core::Forbid(|_: &Countdown, _, step| step == 3);
    catalog
        .strategies
        .push(Strategy::hashed_pruned("only-ones", only_ones));
    let mut settings = RaceSettings::new("");
    let records = Race::new(&catalog, &Countdown, &settings)
        .unwrap()
        .run(&Instance::new(Countdown, 7))
        .unwrap();
    let found: Vec<_> = records
        .iter()
        .map(|it| (it.moves.unwrap(), it.verdict))
        .collect();
    assert_eq!(
        found,
        [
            (3, Verdict::Agrees),
            (3, Verdict::Agrees),
            (7, Verdict::Wrong)
        ]
    );
    settings.stores = vec![StoreName::Dense];
    assert!(Race::new(&catalog, &Countdown, &settings).is_err());
}

#[test]
fn a_trace_counts_each_expansion_at_its_depth() {
    let trace = |name| {
        Catalog::unranked()
            .compose(name)
            .unwrap()
            .trace(&Countdown, 7, &Limits::NONE)
            .unwrap()
    };
    // 7; then 6 and 4; then 5 and 3, from which a step of 3 ends it.
    assert_eq!(trace("naive").from_start, [1, 2, 2]);
    // Three rounds: 7; 7, 6 and 4; 7, 6, 5 and 3.
    assert_eq!(trace("ids").from_start, [3, 3, 2]);

    let (catalog, instance) = (Catalog::typist(), pair("000159", "000519"));
    let trace = |name| {
        catalog
            .compose(name)
            .unwrap()
            .trace(&instance.problem, instance.start, &Limits::NONE)
            .unwrap()
    };
    for name in ["naive", "bidir", "astar", "pruned", "idastar+last-touch"] {
        let trace = trace(name);
        let counted: u64 = trace.from_start.iter().chain(&trace.from_goal).sum();
        assert_eq!(counted, trace.outcome.counters.expanded, "{name}");
    }
    assert_eq!(trace("bidir").from_goal[0], 6);
    // The fifth key leaves a 0 at the place where the target has 5.
    let path = [Key::Right, Key::Right, Key::Right, Key::Swap0, Key::Right];
    let forbidden = |name| trace(name).forbidden_step(&instance.problem, instance.start, &path);
    assert_eq!(
        [forbidden("pruned-published"), forbidden("naive")],
        [Some(4), None]
    );
}

#[test]
fn by_depth_takes_each_strategy_as_far_as_it_can_finish() {
    let boards = Suite::ByDepth.tiles(tiles(2, 3), 1);
    // All 360 but the goal, since no depth has over 50.
    assert_eq!(boards.len(), 359);
    let mut settings = Suite::ByDepth.settings();
    settings.strategies = vec!["ids".to_owned(), "astar".to_owned()];
    settings.limits = Limits::new(None, None, Some(400));
    let catalog = tiles_catalog();
    let comparison = Comparison::new(&catalog, &boards, &settings).unwrap();
    let records = comparison
        .run(|_, _, blame| blame.map_or(Ok(()), |_| Err(fewest_core::Error::new("wrong"))))
        .unwrap();
    let (ids, astar): (Vec<_>, Vec<_>) = records.iter().partition(|it| it.strategy == "ids");
    let (last, finished) = ids.split_last().unwrap();
    assert!(!last.status.is_finished() && finished.iter().all(|it| it.status.is_finished()));
    assert!(astar.len() == 359 && (10..359).contains(&ids.len()));
}
