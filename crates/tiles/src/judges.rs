//! The online judges that pose sliding tiles. A letter names where the blank goes.

use std::time::Duration;

use fewest_judge::{Judge, Reads};

const EIGHT: Judge = Judge {
    flags: &[("size", "3x3"), ("goal", "ordered")],
    ..Judge::PLAIN
};
const ON_ONE_LINE: Judge = Judge {
    layout: "# # # # # # # # #",
    respelling: Some(("0", "x")),
    ..EIGHT
};
const ON_THREE_LINES: Judge = Judge {
    layout: "# # #\n# # #\n# # #",
    ..EIGHT
};

pub(crate) const JUDGES: &[Judge] = &[
    Judge {
        name: "luogu-p1379",
        flags: &[("size", "3x3"), ("goal", "123804765")],
        layout: "#########",
        compares_text: true,
        ..Judge::PLAIN
    },
    Judge {
        name: "poj-1077",
        letters: Some("ulrd"),
        unsolvable: Some("unsolvable"),
        ..ON_ONE_LINE
    },
    Judge {
        name: "hdu-1043",
        reads: Reads::ToTheEnd,
        time_limit: Some(Duration::from_secs(5)),
        memory_limit: Some(32 << 20),
        letters: Some("ulrd"),
        unsolvable: Some("unsolvable"),
        ..ON_ONE_LINE
    },
    Judge {
        name: "acwing-845",
        unsolvable: Some("-1"),
        ..ON_ONE_LINE
    },
    Judge {
        name: "aizu-13b",
        ..ON_THREE_LINES
    },
    Judge {
        name: "boj-1525",
        compares_text: true,
        time_limit: Some(Duration::from_secs(1)),
        memory_limit: Some(32 << 20),
        unsolvable: Some("-1"),
        ..ON_THREE_LINES
    },
    Judge {
        name: "uva-10181",
        flags: &[("size", "4x4"), ("goal", "ordered")],
        layout: "# # # #\n# # # #\n# # # #\n# # # #",
        reads: Reads::Counted,
        letters: Some("ULRD"),
        longest_path: Some(50),
        deepest: Some(45),
        unsolvable: Some("This puzzle is not solvable."),
        ..Judge::PLAIN
    },
];
