use fewest::Family;
use fewest_tiles::TilesFamily;

use super::{boards, family, pairs, refused, shown, sized};

const A: &str = "1 2 0 3 4 5 6 7 8 9 10 11 12 13 14 15";
const B: &str = "4 1 2 3 0 5 6 7 8 9 10 11 12 13 14 15";
const TWO: &str = "2 8 3 1 0 4 7 6 5; 1 2 3 8 4 0 7 6 5";

#[test]
fn a_board_may_have_its_number_first_and_its_length_last() {
    assert_eq!(boards(&format!("7  {A}")), A);
    assert_eq!(boards(&format!("{A} 2\n{B}\t1")), format!("{A}=2; {B}=1"));
    assert_eq!(
        boards(&format!("2\n99. {A} 2 # easy\n100. {B} 1")),
        format!("{A}=2; {B}=1")
    );
    assert_eq!(boards("12 2 8 3 1 0 4 7 6 5\n13 1 2 3 8 4 0 7 6 5"), TWO);
    assert_eq!(boards("1,283104765,4"), "2 8 3 1 0 4 7 6 5=4");
    assert_eq!(boards("123456780 -1"), "1 2 3 4 5 6 7 8 0=unsolvable");
    assert_eq!(sized("2x3", "10 1 2 3 4 0 5 1"), "1 2 3 4 0 5=1");
    let arguments: Vec<_> = format!("100 {A}").split(' ').map(String::from).collect();
    assert_eq!(
        shown(family::<TilesFamily>(&[]).read_arguments(&arguments)),
        A
    );
}

#[test]
fn the_other_lines_settle_whether_a_number_is_first_or_last() {
    refused(
        &boards(&format!("15 {A}")),
        "Input: line 1:",
        "the first number or the last",
    );
    assert_eq!(boards(&format!("15 {A}\n16 {B}")), format!("{A}; {B}"));
    refused(
        &boards(&format!("1 {A}\n2 {B}\n{A}")),
        "Input: line 3:",
        "other lines are a number and then a board",
    );
}

#[test]
fn a_slip_in_the_first_numbered_board_is_named() {
    let slip = A.replace("15", "14");
    refused(
        &boards(&format!("1 {slip} 2\n2 {A} 2\n3 {B} 1")),
        "Input: line 1:",
        "tile 14 is repeated",
    );
}

#[test]
fn what_only_resembles_a_numbered_board_is_refused() {
    refused(
        &boards("9 2 8 3 1 0 4 7 6 5"),
        "Input: line 1:",
        "give `size`",
    );
    refused(&boards("3 1 2 3 0 5"), "Input: line 1:", "give `size`");
    refused(
        &boards("12345678 283104765"),
        "Input: line 1:",
        "add a header",
    );
    refused(
        &sized("2x2", "1230 1203"),
        "Input: line 1:",
        "the rows have 4 cells",
    );
}

#[test]
fn a_line_of_rows_and_columns_gives_the_size() {
    assert_eq!(
        boards("3 3\n2 8 3\n1 0 4\n7 6 5\n\n1 2 3\n8 4 0\n7 6 5"),
        TWO
    );
    let shapes = |text| {
        let boards = super::read(&family::<TilesFamily>(&[]), text).unwrap();
        let shapes = boards.iter().map(|it| it.problem.shape().to_string());
        shapes.collect::<Vec<_>>()
    };
    assert_eq!(
        shapes("2 3\n1 2 3\n4 5 0\n3 2\n1 0\n2 3\n4 5\n2x4\n12345670"),
        ["2x3", "3x2", "2x4"]
    );
    refused(
        &boards("3 3\n2 8 3 4\n1 0 4\n7 6 5"),
        "Input: line 2:",
        "has 4 cells; a 3x3",
    );
    assert_eq!(shapes("3 2\n1 0\n2 3\n4 5"), ["3x2"]);
    assert_eq!(shapes("3 2\n1 0\n2 3\n0 1"), ["2x2", "2x2"]);
    refused(
        &sized("3x2", "2 3\n1 2 3\n4 5 0"),
        "Setting: line 1:",
        "this says 2x3",
    );
    refused(
        &boards("3 3\n2 8 3\n1 0 4"),
        "Incomplete: line 2:",
        "needs 3 rows",
    );
}

#[test]
fn files_that_begin_with_their_side_may_be_joined() {
    let files = [
        "3\n 2  8  3 \n 1  0  4 \n 7  6  5 \n",
        "2\n1 0\n3 2\n",
        "3\n1 2 3\n8 4 0\n7 6 5\n",
    ];
    let expected = "2 8 3 1 0 4 7 6 5; 1 0 3 2; 1 2 3 8 4 0 7 6 5";
    assert_eq!(boards(&files.concat()), expected);
    assert_eq!(
        boards(
            &files
                .map(|it| format!("\u{feff}{it}").replace('\n', "\r\n"))
                .concat()
        ),
        expected
    );
    assert_eq!(
        boards(
            &files
                .map(|it| format!("\u{feff}{}", it.trim_end()))
                .concat()
        ),
        expected
    );
    refused(
        &boards(&files.concat().replace("8 4", "8 8")),
        "Input: line 9:",
        "tile 8 is repeated",
    );
    for side in [5, 10, 12] {
        let cell = |it: usize| it.to_string() + if it % side == side - 1 { "\n" } else { " " };
        let rows: String = (0..side * side).map(cell).collect();
        refused(
            &boards(&format!("{side}\n{rows}")),
            "TooLarge: line 1:",
            "at most 16 cells",
        );
    }
}

#[test]
fn a_json_list_reads_on_one_line_or_on_many() {
    for list in [
        "[[2,8,3,1,0,4,7,6,5],[1,2,3,8,4,0,7,6,5]]",
        "[[[2,8,3],[1,0,4],[7,6,5]],[[1,2,3],[8,4,0],[7,6,5]]]",
        r#"["283104765","123840765"]"#,
        "[283104765,123840765]",
        "[[2.0,8.0,3.0,1.0,0.0,4.0,7.0,6.0,5.0],[1,2,3,8,4,0,7,6,5]]",
        "[(2,8,3,1,0,4,7,6,5),(1,2,3,8,4,0,7,6,5),]",
    ] {
        assert_eq!(boards(list), TWO, "{list}");
        let pretty = list
            .replace('[', "[\n  ")
            .replace(',', ",\n  ")
            .replace(']', "\n]");
        assert_eq!(boards(&pretty), TWO, "{pretty}");
    }
    assert_eq!(boards(r#"["2,8,3,1,0,4,7,6,5", "1 2 3 8 4 0 7 6 5"]"#), TWO);
    assert_eq!(boards(&format!("[\n{}\n]", A.replace(' ', ",\n"))), A);
    assert_eq!(
        boards("[[[1,2,3],[4,5,0]],[[1,2],[3,0]]]"),
        "1 2 3 4 5 0; 1 2 3 0"
    );
    assert_eq!(
        sized("2x3", "[[1,2,3,4,5,0],[1,2,3,4,0,5]]"),
        "1 2 3 4 5 0; 1 2 3 4 0 5"
    );
    assert_eq!(
        pairs(r#"[["000159", "000519"], ["123456", "654321"]]"#),
        "000159 000519; 123456 654321"
    );
}

#[test]
fn a_json_list_may_be_longer_than_a_line() {
    let list = format!("[{}]", vec!["[2, 8, 3, 1, 0, 4, 7, 6, 5]"; 5000].join(", "));
    assert_eq!(boards(&list), vec!["2 8 3 1 0 4 7 6 5"; 5000].join("; "));
}

#[test]
fn an_error_in_a_json_list_names_the_item() {
    refused(
        &boards("[283104765,\n283104765, 283104766]"),
        "Input: line 2: \"283104766\"",
        "repeated",
    );
    refused(
        &boards("[283104765, 283104765, 2831"),
        "Incomplete: line 1:",
        "never closed",
    );
    refused(
        &boards(r#"[{"board": "283104765"}]"#),
        "Input: line 1:",
        "a JSON object",
    );
    refused(&boards("[]"), "Input:", "there is no tiles instance");
}
