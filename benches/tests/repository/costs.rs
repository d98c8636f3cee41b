//! Seeded random graphs with costs, as scripts and as PSVN, against the peer's `dijkstra`.

use fewest_benches::cheapest_by_peer;
use fewest_benches::costed::{Steps, Terrain};
use fewest_core::store::Fx;
use fewest_core::{Forbid, Limits, Problem, Puzzle, cost_of, replays};
use fewest_harness::{Claim, Family, Part, Random, Sampling, Settings};
use fewest_psvn::NarrowPsvn;
use fewest_script::Script;
use pathfinding::prelude::{bfs, dijkstra};

const NODES: usize = 24;
const GOALS: [usize; 2] = [22, 23];

/// By node, where each move leads and what it costs. Node 0 has a move to every other.
struct Graph(Vec<Vec<(usize, u32)>>);

impl Graph {
    fn random(seed: u64) -> Self {
        let mut random = Random::new(seed, "graph");
        let most = [1, 4, 100, 1_000_000][seed as usize % 4];
        let mut moves_of = |node| {
            let mut targets: Vec<_> = (0..random.below(5))
                .map(|_| random.below(NODES as u64) as usize)
                .collect();
            targets.extend(if node == 0 { 1..NODES } else { 0..0 });
            let mut cost = || {
                if random.below(3) == 0 {
                    0
                } else {
                    random.below(most + 1) as u32
                }
            };
            targets.into_iter().map(|next| (next, cost())).collect()
        };
        Self((0..NODES).map(&mut moves_of).collect())
    }

    fn least(&self, from: usize, allows: impl Fn(usize, usize) -> bool) -> Option<u32> {
        let moves = |&node: &usize| {
            let allowed = self.0[node]
                .iter()
                .enumerate()
                .filter(|it| allows(node, it.0));
            allowed.map(|it| *it.1).collect::<Vec<_>>()
        };
        dijkstra(&from, moves, |it| GOALS.contains(it)).map(|it| it.1)
    }

    fn fewest(&self, from: usize) -> Option<u32> {
        let path = bfs(
            &from,
            |&node| self.0[node].iter().map(|it| it.0),
            |it| GOALS.contains(it),
        );
        path.map(|it| it.len() as u32 - 1)
    }

    fn script(&self) -> Script {
        let lists: Vec<Vec<_>> = self
            .0
            .iter()
            .map(|moves| moves.iter().map(|it| [it.0, it.1 as usize]).collect())
            .collect();
        let text = format!(
            "const G = {lists:?};
            fn start() {{ [0] }}
            fn is_goal(s) {{ s[0] in {GOALS:?} }}
            fn moves(s) {{ let m = #{{}}; for (it, n) in G[s[0]] {{ m[`${{n}}`] = [it[0]] }} m }}
            fn cost(s, key, next) {{ G[s[0]][parse_int(key)][1] }}"
        );
        let folder = tempfile::tempdir().unwrap();
        let mut settings = Settings::default();
        std::fs::write(settings.file.insert(folder.path().join("graph.rhai")), text).unwrap();
        Script::new(&settings).unwrap()
    }

    fn psvn(&self) -> NarrowPsvn {
        let mut lines = vec![format!("1 {NODES}")];
        for (node, moves) in self.0.iter().enumerate() {
            lines.extend(
                moves.iter().enumerate().map(|(name, (next, cost))| {
                    format!("{node} => {next} LABEL {name} COST {cost}")
                }),
            );
        }
        lines.extend(GOALS.map(|it| format!("GOAL {it}")));
        NarrowPsvn::from_text("graph", &lines.join("\n"), &Settings::default()).unwrap()
    }
}

fn node<P: Puzzle>(problem: &P, state: P::State) -> usize {
    problem.instance(state).parse().unwrap()
}

fn check_strategies<F: Family>(graph: &Graph, family: &F, own: &[&str]) {
    // Admissible, and far from consistent.
    let patchy: Vec<_> = (0..NODES)
        .map(|it| graph.least(it, |_, _| true).unwrap_or(0) * (it as u32 % 2))
        .collect();
    let mut catalog = family.catalog();
    catalog.parts.push(Part::slow_heuristic("patchy", move |_| {
        let patchy = patchy.clone();
        move |problem: &F::Puzzle, state| patchy[node(problem, state)]
    }));
    catalog.parts.push(Part::slow_rule("nothing", |_| {
        Forbid(|_: &F::Puzzle, _, _| false)
    }));
    let cheapest = [
        "ucs",
        "ucs+nothing",
        "astar",
        "idastar",
        "table",
        "astar+patchy",
        "idastar+patchy+nothing",
        "astar+patchy+within-1",
    ];
    let others = [
        "naive",
        "bidir",
        "naive+nothing",
        "dfs",
        "dfs+nothing",
        "greedy+patchy",
        "beam-1+patchy",
        "beam-3+patchy+nothing",
        "astar+patchy+nothing+within-2",
    ];
    for name in cheapest.iter().chain(own).chain(&others) {
        let (strategy, problem) = (catalog.compose(name).unwrap(), family.problem());
        let mut search = strategy.prepare(&problem, None).unwrap().search();
        for from in 0..NODES {
            let start = family.parse(&from.to_string()).unwrap().start;
            let (outcome, least) = (
                search.solve(&problem, start, &Limits::NONE),
                graph.least(from, |_, _| true),
            );
            let case = format!("{name} from {from} in {:?}: {outcome:?}", graph.0);
            assert_eq!(
                outcome.finished().map(|it| it.is_some()),
                Ok(least.is_some()),
                "{case}"
            );
            let Some(path) = outcome.path() else { continue };
            assert!(
                replays(&problem, start, path) && outcome.lower_bound <= least,
                "{case}"
            );
            assert_eq!(
                outcome.cost.map(u64::from),
                Some(cost_of(&problem, start, path)),
                "{case}"
            );
            match &name[..3] {
                "nai" | "bid" => assert_eq!(outcome.moves(), graph.fewest(from), "{case}"),
                "dfs" | "gre" | "bea" => assert_eq!(outcome.lower_bound, None, "{case}"),
                _ if name.ends_with('2') => {
                    assert!(outcome.cost <= least.map(|it| 2 * it), "{case}");
                }
                _ => assert_eq!(
                    (outcome.cost, outcome.lower_bound),
                    (least, least),
                    "{case}"
                ),
            }
        }
    }
}

#[test]
fn every_strategy_keeps_its_promise_from_every_state() {
    for seed in 0..16 {
        let graph = Graph::random(seed);
        check_strategies(&graph, &graph.script(), &[]);
        let derived = [
            "auto",
            "idastar-pdb",
            "astar+pdb+no-repeats",
            "ucs+no-repeats",
            "naive+no-repeats",
        ];
        check_strategies(&graph, &graph.psvn(), &derived);
    }
}

/// Returns on how many starts the rule is wrong.
fn check_verdicts<F: Family>(graph: &Graph, family: &F) -> u64 {
    let sweep = family.sweep(&family.problem()).unwrap();
    let wrong = |claim: Claim<F::Puzzle>| claim.check(&sweep, &Sampling::default()).unwrap().wrong;
    let least: Vec<_> = (0..NODES).map(|it| graph.least(it, |_, _| true)).collect();
    for claim in family.catalog().all_claims(sweep.problem()) {
        assert_eq!(wrong(claim.clone()), 0, "{} in {:?}", claim.name(), graph.0);
    }
    for excess in [0, 1] {
        let estimates: Vec<_> = (0..NODES)
            .map(|it| least[it].unwrap_or(0) + excess * (it as u32 % 2))
            .collect();
        let claim = Claim::estimates("own", move |problem, states| {
            Ok(states
                .iter()
                .map(|&it| estimates[node(problem, it)])
                .collect())
        });
        let odd = least.iter().skip(1).step_by(2).flatten().count();
        assert_eq!(wrong(claim), u64::from(excess) * odd as u64);
    }
    let never_second = |_: &F::Puzzle, _, mv: <F::Puzzle as Problem>::Move| {
        mv.to_string().split('#').next() == Some("1")
    };
    let lost = (0..NODES)
        .filter(|&it| graph.least(it, |_, name| name != 1) != least[it])
        .count() as u64;
    assert_eq!(
        wrong(
            Part::slow_rule("own", move |_| Forbid(never_second))
                .claim()
                .clone()
        ),
        lost,
        "{:?}",
        graph.0
    );
    lost
}

#[test]
fn the_checks_count_just_the_states_on_which_a_part_is_wrong() {
    let lost = (0..16).map(Graph::random).map(|graph| {
        check_verdicts(&graph, &graph.script()) + check_verdicts(&graph, &graph.psvn())
    });
    assert!(lost.sum::<u64>() > 50);
}

#[test]
fn the_closures_find_the_least_cost_however_wide() {
    for graph in (0..16).map(Graph::random) {
        for from in 0..NODES {
            let wide = |cost: u32| u64::from(cost) << 30;
            let moves = |&node: &usize| graph.0[node].iter().map(|it| (it.0, wide(it.1)));
            let space = || fewest::StateSpace::with_costs(from, moves, |it| GOALS.contains(it));
            let patchy =
                |&it: &usize| graph.least(it, |_, _| true).map_or(0, wide) * (it as u64 % 2);
            let least = graph.least(from, |_, _| true).map(wide);
            assert_eq!(space().cheapest().unwrap().map(|it| it.1), least);
            let found = space().cheapest_with(patchy).unwrap();
            assert_eq!(found.as_ref().map(|it| it.1), least);
            space()
                .explore()
                .unwrap()
                .check_solver_on(1, |_| found.clone())
                .unwrap();
        }
    }
}

#[test]
fn every_form_of_the_peer_crosses_a_terrain_for_what_ours_does() {
    let terrain = Terrain::new(40);
    let ours = fewest::AStar::new(Fx).search(&terrain, &Steps, Terrain::START, &Limits::NONE);
    for (heuristic, carries) in [
        (None, false),
        (None, true),
        (Some(&Steps), false),
        (Some(&Steps), true),
    ] {
        assert_eq!(
            cheapest_by_peer(&terrain, heuristic, Terrain::START, carries),
            ours.cost
        );
    }
}
