//! The online judges' formats.

use fewest::Family;
use fewest::judge::{Finding, Program, TestPlan, Verdict};
use fewest_tiles::TilesFamily;
use fewest_typist::TypistFamily;

use super::programs::solution;
use super::{cases, judge, plan, sh};
use crate::settings;

fn stress(plan: &mut TestPlan, program: &Program) -> Finding {
    plan.stress(program, Some(24), false, &mut |_| {}).unwrap()
}

fn tiles(judge: &str, fault: &str, filter: &str) -> Finding {
    stress(
        &mut plan::<TilesFamily>(judge),
        &solution(judge, fault, filter),
    )
}

#[test]
fn each_judge_accepts_a_right_program_and_refutes_a_subtly_wrong_one() {
    for (judge, fault, filter, cause) in [
        (
            "luogu-p1379",
            "",
            "sed 's/^.$/0&/'",
            "\"00\", and luogu-p1379 compares text",
        ),
        ("poj-1077", "wraps", "cat", "is illegal from"),
        ("hdu-1043", "left-over", "cat", "it printed unsolvable"),
        ("acwing-845", "inverts-the-blank", "cat", "it printed -1"),
        ("aizu-13b", "greedy", "cat", "it printed"),
        ("boj-1525", "", "sed s/31/-1/", "it printed -1"),
        (
            "uva-10181",
            "",
            "sed -E 's/^.{45}$/&UDUDUD/'",
            "51 moves, and 50 is the most",
        ),
    ] {
        let mut plan = plan::<TilesFamily>(judge);
        let right = stress(&mut plan, &solution(judge, "", "cat"));
        assert!(right.failure.is_none(), "{judge}");
        assert_eq!((right.cases, right.longer_paths), (24, 0));
        let wrong = stress(&mut plan, &solution(judge, fault, filter));
        let failure = wrong.failure.expect(judge);
        assert_eq!(failure.verdict, Verdict::WrongAnswer, "{}", failure.detail);
        assert!(failure.detail.contains(cause), "{}", failure.detail);
    }
    let mut plan = plan::<TypistFamily>("poj-1184");
    for (fault, verdict) in [
        ("", Verdict::Accepted),
        ("never-left", Verdict::WrongAnswer),
    ] {
        let finding = stress(&mut plan, &solution("poj-1184", fault, "cat"));
        assert_eq!(finding.verdict(), verdict);
    }
}

#[test]
fn the_deepest_instance_is_as_deep_as_the_judge_allows() {
    let cases = plan::<TilesFamily>("uva-10181").cases(30);
    let deepest = cases.iter().filter_map(fewest::judge::Case::moves).max();
    assert_eq!(deepest, Some(45));
}

#[test]
fn a_path_is_replayed() {
    let short = tiles("poj-1077", "", "sed 's/.$//'").failure.unwrap();
    assert!(short.detail.contains("which ends at"), "{}", short.detail);
    assert_eq!(short.case.moves(), Some(2));

    let long = tiles("hdu-1043", "greedy", "cat");
    assert_eq!(long.verdict(), Verdict::Accepted);
    let (case, moves) = long.longer_path.unwrap();
    assert!(Some(moves) > case.moves() && long.longer_paths > 1);
}

#[test]
fn a_failure_among_many_instances_is_narrowed_to_those_that_it_needs() {
    let failure = tiles("hdu-1043", "left-over", "cat").failure.unwrap();
    assert_eq!(failure.input, "2 1 3 4 5 6 7 8 x\n1 2 3 4 5 6 7 8 x");
    assert_eq!((failure.instances, failure.place), (2, 2));

    let crashes = "awk '{ print } NR == 3 { exit 9 }'";
    let failure = tiles("hdu-1043", "", crashes).failure.unwrap();
    assert_eq!((failure.verdict, failure.instances), (Verdict::Crashed, 3));

    let alone = tiles("hdu-1043", "wraps", "cat").failure.unwrap();
    assert_eq!(alone.instances, 1);
}

#[test]
fn a_limit_is_held_against_a_long_run_only_if_its_instances_do_not_explain_it() {
    let verdict = |awk: &str| {
        let mut program = solution("hdu-1043", "", &format!("awk '{{ print }} {awk}'"));
        program.memory = 32 << 20;
        stress(&mut plan::<TilesFamily>("hdu-1043"), &program).verdict()
    };
    // Each instance needs 9 MiB, which is kept.
    let heavy = r#"{ for (i = 0; i < 9000; i++) kept[NR, i] = sprintf("%1000d", i) }"#;
    assert_eq!(verdict(heavy), Verdict::Accepted);
    let bursts_on_the_third = r#"NR == 3 { for (s = "x";;) s = s s }"#;
    assert_eq!(verdict(bursts_on_the_third), Verdict::MemoryLimit);
}

#[test]
fn output_is_compared_as_strictly_as_the_judge_is_known_to() {
    for (judge, filter, is_accepted) in [
        ("luogu-p1379", r"sed 's/$/  \r\n/'", true),
        ("luogu-p1379", "sed 's/^/+/'", false),
        ("luogu-p1379", "sed 's/^/ /'", false),
        ("aizu-13b", "sed 's/^/ 0/'", true),
        ("boj-1525", "sed s/-1/unsolvable/", false),
        ("poj-1077", "sed s/unsolvable/-1/", false),
        ("poj-1077", "tr a-z A-Z", false),
        ("hdu-1043", "grep .", false),
        ("hdu-1043", "cat; echo u", false),
    ] {
        let mut plan = plan::<TilesFamily>(judge);
        let finding = plan
            .stress(&solution(judge, "", filter), Some(4), false, &mut |_| {})
            .unwrap();
        assert_eq!(finding.failure.is_none(), is_accepted, "{judge}: {filter}");
    }
}

#[test]
fn a_program_for_another_judge_is_told_so() {
    let mut plan = plan::<TilesFamily>("luogu-p1379");
    let current = judge("luogu-p1379");
    for (program, expected) in [
        (solution("poj-1077", "", "cat"), "poj-1077"),
        (solution("uva-10181", "", "cat"), "uva-10181"),
        (solution("boj-1525", "", "cat"), "aizu-13b boj-1525"),
        (Program::new(sh("echo ulldr")), "poj-1077 hdu-1043"),
        (Program::new(sh("echo 5")), ""),
    ] {
        let mut finding = stress(&mut plan, &program);
        let pose =
            |judge: &fewest::judge::Judge| Some(cases::<TilesFamily>(&settings(judge.flags)));
        finding.suggest_judges(&program, Some(current), TilesFamily::JUDGES, &pose);
        let names: Vec<_> = finding.likely_judges.iter().map(|it| it.name).collect();
        assert_eq!(names.join(" "), expected);
    }
}
