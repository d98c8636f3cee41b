use fewest_records::Status;
use fewest_report::{Drawn, draw};

use crate::texts;

fn steps(moves: &str) -> Vec<(String, String)> {
    let step = |(index, name): (usize, &str)| (name.to_owned(), format!("state {}", index + 1));
    moves.split_whitespace().enumerate().map(step).collect()
}

fn search(name: &str, from_start: &[u64], moves: &str) -> Drawn {
    Drawn {
        name: name.to_owned(),
        promises_optimum: true,
        status: Status::Solved,
        from_start: from_start.to_vec(),
        from_goal: Vec::new(),
        start: "state 0".to_owned(),
        path: steps(moves),
        best: Vec::new(),
        forbidden: None,
        cost: None,
        least_cost: None,
    }
}

/// The corners of each shape of a class.
fn shapes(svg: &str, class: &str) -> Vec<Vec<(f64, f64)>> {
    let corner = |text: &str| {
        let (x, y) = text.split_once(',').unwrap();
        (x.parse().unwrap(), y.parse().unwrap())
    };
    let document = roxmltree::Document::parse(svg).unwrap();
    let shapes = document
        .descendants()
        .filter(|it| it.attribute("class") == Some(class));
    let points = shapes.filter_map(|it| it.attribute("points"));
    points
        .map(|it| it.split(' ').map(corner).collect())
        .collect()
}

#[test]
fn panels_share_a_scale_and_the_second_queue_grows_up_from_the_goal() {
    let mut two = search("two", &[1, 4], "a b c d");
    two.from_goal = vec![1, 16];
    let svg = draw("", &[search("one", &[1, 4, 16, 64], "a b c d"), two]);
    let (forward, backward) = (shapes(&svg, "forward"), shapes(&svg, "backward"));
    let widths = [0, 2, 4, 6].map(|corner| forward[0][corner].0);
    assert_eq!(
        widths.map(|it| (it / widths[0]).round() as u8),
        [1, 2, 4, 8]
    );
    assert_eq!(forward[1][..4], forward[0][..4]);

    let goal = shapes(&svg, "goal")[0][0].1;
    let [(_, below), (_, above), (widest, _), (_, top)] = backward[0][..4] else {
        panic!("two layers have four corners a side");
    };
    assert!(
        top < above
            && above < goal
            && (goal - below).abs() < 0.1
            && (widest - widths[2]).abs() < 0.1
    );
    let texts = texts(&svg);
    assert!(texts.contains(&"85 expanded".to_owned()) && texts.contains(&"22 expanded".to_owned()));
}

#[test]
fn a_wrong_rule_shows_its_extra_moves_and_the_step_that_it_forbids() {
    let mut wrong = search("rule", &[1, 2, 2, 1, 1], "a b x y z");
    (wrong.best, wrong.forbidden) = (steps("a b c"), Some(2));
    let svg = draw("", &[wrong.clone()]);
    let all = texts(&svg).join("\n");
    assert!(all.contains("5 moves: 2 too many"), "{all}");
    assert!(all.contains("rule forbids move 3 of a best path: c, from “state 2” to “state 3”."));
    assert_eq!(shapes(&svg, "cross").len(), 2);

    (wrong.status, wrong.path) = (Status::Unsolvable, Vec::new());
    assert!(draw("", &[wrong]).contains("misses every path"));
}

#[test]
fn a_huge_search_makes_a_small_picture() {
    let layers: Vec<_> = (1..=2000).map(|depth| depth * depth * 1000).collect();
    let mut huge = search("huge", &layers, &"left right ".repeat(1000));
    (huge.best, huge.forbidden) = (steps(&"up ".repeat(1500)), Some(700));
    let svg = draw("", &vec![huge; 4]);
    let document = roxmltree::Document::parse(&svg).unwrap();
    let height: f64 = document
        .root_element()
        .attribute("height")
        .unwrap()
        .parse()
        .unwrap();
    assert!(
        svg.len() < 80_000 && height < 900.0,
        "{} bytes, {height} high",
        svg.len()
    );
}

#[test]
fn any_text_stays_text_and_any_search_can_be_drawn() {
    let odd = "<a>&\u{1}\"]]>";
    let mut stopped = search(odd, &[u64::MAX, u64::MAX], "");
    (stopped.status, stopped.from_goal) = (Status::TimeLimit, vec![1, 0, 5]);
    stopped.forbidden = Some(9);
    let mut named = search("", &[], odd);
    named.start = odd.to_owned();
    for searches in [
        vec![],
        vec![stopped],
        vec![search("there", &[], "")],
        vec![named; 13],
    ] {
        let svg = draw(odd, &searches);
        assert_eq!(texts(&svg)[0], "<a>& \"]]>");
        assert!(!svg.contains("NaN") && !svg.contains("inf"), "{svg}");
    }
}
