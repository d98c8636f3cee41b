//! What a family gets by reading one instance from one line.

use fewest::harness::Input;
use fewest::{Error, ErrorKind, Family, Instance, Settings};
use fewest_core::{Enumerable, Problem, Puzzle, Ranked};

use super::{read, refused, shown};

/// Four lamps, each `#` or `.`, to be put out one at a time.
#[derive(Clone, PartialEq)]
struct Lamps;

impl Problem for Lamps {
    type State = u8;
    type Move = u8;

    fn moves(&self) -> impl IntoIterator<Item = u8> {
        0..4
    }

    fn apply(&self, lit: u8, lamp: u8) -> u8 {
        lit ^ 1 << lamp
    }

    fn is_goal(&self, lit: u8) -> bool {
        lit == 0
    }
}

impl Ranked for Lamps {
    fn size(&self) -> u64 {
        16
    }

    fn rank(&self, lit: u8) -> u64 {
        lit.into()
    }
}

impl Enumerable for Lamps {
    fn unrank(&self, rank: u64) -> u8 {
        rank as u8
    }
}

impl Puzzle for Lamps {
    const NAME: &str = "lamps";

    fn variant(&self) -> String {
        "4".to_owned()
    }

    fn instance(&self, lit: u8) -> String {
        format!("{lit:04b}").replace('0', ".").replace('1', "#")
    }

    fn goal(&self) -> String {
        self.instance(0)
    }
}

impl Family for Lamps {
    type Puzzle = Self;

    fn new(_: &Settings) -> Result<Self, Error> {
        Ok(Self)
    }

    fn problem(&self) -> Self {
        Self
    }

    fn parse(&self, text: &str) -> Result<Instance<Self>, Error> {
        let text = text.replace("start", "####").replace(' ', "");
        let lit = (0..16).find(|&lit| self.instance(lit) == text);
        let lit = lit.ok_or_else(|| ErrorKind::UnknownName.error("write four lamps"))?;
        Ok(Instance::new(Self, lit))
    }
}

fn lamps(text: &str) -> String {
    shown(read(&Lamps, text))
}

#[test]
fn a_list_has_comments_though_a_state_may_begin_like_one() {
    assert_eq!(
        lamps("# two\r\n#..#\r\n\r\n,,\r\n\".##.\" # inner\r\n"),
        "#..#; .##."
    );
    assert_eq!(lamps("#todo\n...."), "....");
    assert_eq!(lamps("start\n...#\nstart"), "####; ...#; ####");
    refused(
        &lamps("...#\n#..x"),
        "UnknownName: line 2:",
        "put a space after the #",
    );
    refused(
        &lamps("\n....\n..."),
        "UnknownName: line 3:",
        "write four lamps",
    );
    refused(
        &lamps("# nothing\n"),
        "Input:",
        "there is no lamps instance",
    );
}

#[test]
fn a_table_has_instances_and_claims() {
    for table in [
        "state,optimal\n#..#,2\n# a comment\nstate,optimal\n....,",
        "My lamps\n\nOptimal;Start\n2.0;#..#\n;....",
        "case,instance,optimal\n01,#..#,2\n02,....,",
        "start,goal,optimal\n#..#,....,2\n....,. . . .,",
    ] {
        assert_eq!(lamps(table), "#..#=2; ....", "{table}");
    }
    assert_eq!(lamps("state\n#..#\nstart"), "#..#; ####");
    refused(
        &lamps("state,optimal\n#x.#,2"),
        "Input: line 2:",
        "a row or a comment",
    );
    refused(
        &lamps("state,goal\n#..#,####"),
        "Input: line 2:",
        "differs from the one in use",
    );
    refused(
        &lamps("#..#\nstate\n...."),
        "Input: line 1:",
        "above the header",
    );
}

#[test]
fn records_give_the_instances_of_this_puzzle_once() {
    let records = "puzzle,variant,instance,goal,strategy,optimal\n\
        tiles,2x2,1 2 0 3,1 2 3 0,naive,1\n\
        lamps,4,#..#,....,naive,2\n\
        LAMPS,4,#..#,....,bidir,2\n\
        lamps,4.0,...#,....,naive,1\n";
    assert_eq!(lamps(records), "#..#; ...#");
    refused(
        &lamps(&records.replace("4.0", "5")),
        "Input: line 5:",
        "column variant, it differs",
    );
    refused(
        &lamps(&records.replace("....", "####")),
        "Input: line 3:",
        "column goal, it differs",
    );
    let recognises = |text: &str| {
        Lamps
            .recognises(&Input::read(text.as_bytes()).unwrap())
            .unwrap()
    };
    assert!(recognises(records));
    assert!(!recognises(include_str!("../../data/compare-v1.csv")) && !recognises("state\n#..#"));
}

#[test]
fn arguments_are_an_instance_each_or_one_together() {
    let arguments = |line: &str| {
        let arguments: Vec<_> = line.split(' ').map(String::from).collect();
        shown(Lamps.read_arguments(&arguments))
    };
    assert_eq!(arguments("#..# start"), "#..#; ####");
    assert_eq!(arguments(". # # ."), ".##.");
    refused(
        &arguments("...# ..x."),
        "UnknownName: line 2:",
        "write four lamps",
    );
}
