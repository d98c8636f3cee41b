use fewest_core::Puzzle;
use fewest_tiles::TilesFamily;

use super::{boards, family, pairs, read, refused};

#[test]
fn the_usual_names_of_columns_are_read() {
    for header in [
        "board,goal_state",
        "start,goal",
        "start,target",
        "Initial State;Goal State",
        "initialState\ttarget-board",
    ] {
        let delimiter = header.matches([',', ';', '\t']).next().unwrap();
        let text = format!("{header}\n123456087{delimiter}123456870\n");
        let read = read(&family::<TilesFamily>(&[]), &text).unwrap();
        assert_eq!(read[0].to_string(), "1 2 3 4 5 6 0 8 7", "{header}");
        assert_eq!(read[0].problem.goal(), "1 2 3 4 5 6 8 7 0", "{header}");
    }
    assert_eq!(
        boards("initial_state,optimal_sol_len\n283104765,4"),
        "2 8 3 1 0 4 7 6 5=4"
    );
    for header in ["start,goal", "from,to", "initial_state,goal_state"] {
        assert_eq!(
            pairs(&format!("{header},min_moves\n000159,000519,8")),
            "000159 000519=8"
        );
    }
}

#[test]
fn a_cell_that_spells_a_name_makes_no_header() {
    assert_eq!(
        boards("board,kind\n1230,start\n0123,state"),
        "1 2 3 0; 0 1 2 3"
    );
}

#[test]
fn an_ignored_column_that_is_full_of_instances_stops_the_reading() {
    let rows = "\n283104765,123456780\n283104765,12345678\n283104765,\n283104765,ordered";
    refused(
        &boards(&format!("board,wanted{rows}")),
        "Input: line 1:",
        "\"wanted\" is full of boards",
    );
    assert_eq!(
        boards(&format!("board,note{rows}")),
        ["2 8 3 1 0 4 7 6 5"; 4].join("; ")
    );
    refused(
        &pairs("start,target,wanted\n000159,000519,123456"),
        "Input: line 1:",
        "\"wanted\" is full of",
    );
    assert_eq!(
        pairs("id,start,target,published\n100001,000159,000519,12"),
        "000159 000519"
    );
}

#[test]
fn a_table_may_claim_that_there_is_no_solution() {
    for (cell, claim) in [
        ("-1", "=unsolvable"),
        ("-1.0", "=unsolvable"),
        ("Unsolvable", "=unsolvable"),
        ("NaN", ""),
        ("-", ""),
    ] {
        assert_eq!(
            boards(&format!("board,optimal\n1230,{cell}")),
            format!("1 2 3 0{claim}")
        );
    }
    refused(
        &boards("board,optimal\n1230,-2"),
        "Input: line 2:",
        "a whole number",
    );
}

#[test]
fn a_line_of_a_quoted_cell_is_no_comment() {
    let table =
        "note,board\n\"first\n#1, and \"\"hard\"\"\n# so\",1230\n# a \"comment\n\"\n#\",0123\n";
    assert_eq!(boards(table), "1 2 3 0; 0 1 2 3");
    refused(
        &boards(&format!("{table}\nlast,0122")),
        "Input: line 9:",
        "repeated",
    );
}

#[test]
fn a_table_reads_alike_after_pandas_or_a_spreadsheet() {
    let records = ",puzzle,variant,instance,goal,strategy,optimal\n\
        0,TYPIST,6X10,000159 000519,NA,NAIVE,8.0\n\
        1,jugs,a1,0 0,,naive,6.0\n\
        2,Tiles,2x2,1 2 0 3,1 2 3 0,naive,1.0\n";
    assert_eq!(pairs(records), "000159 000519");
    assert_eq!(boards(records), "1 2 0 3");
    assert_eq!(pairs("start,target\n123456.0,654321.0"), "123456 654321");
    assert_eq!(boards("board\n283104765.0"), "2 8 3 1 0 4 7 6 5");
}

#[test]
fn a_number_with_an_exponent_is_read_only_if_it_has_all_its_digits() {
    assert_eq!(
        boards("board,optimal\n2.83104765E+08,4E+00"),
        "2 8 3 1 0 4 7 6 5=4"
    );
    assert_eq!(
        pairs("start,target,optimal\n1.23456e+05,654321,1.10E+01"),
        "123456 654321=11"
    );
    for cell in ["2.83105E+08", "#DIV/0!"] {
        refused(
            &boards(&format!("id,board\n1,{cell}")),
            "Input: line 2:",
            "lost the digits",
        );
    }
    refused(
        &pairs("start,target\n1.2E+05,654321"),
        "Input: line 2:",
        "lost the digits",
    );
    refused(
        &boards("id,board\nTotal,"),
        "Input: line 2:",
        "the cell is empty",
    );
}

#[test]
fn the_cells_say_whose_starts_and_goals_they_are() {
    for (text, puzzles) in [
        ("start,goal\n123456,654321", &["typist"][..]),
        ("start,target\n159,519", &["typist"]),
        ("start,target\n283104765,123804765", &["tiles"]),
        ("state\n2 8 3 1 0 4 7 6 5", &["tiles"]),
        ("board\n123450", &["tiles"]),
        ("case,instance,optimal\n1,283104765,4", &[]),
        ("283104765", &[]),
    ] {
        assert_eq!(super::puzzles(text), puzzles, "{text}");
    }
}
