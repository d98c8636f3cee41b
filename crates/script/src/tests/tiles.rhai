// Sliding tiles on two rows of three.
const COLUMNS = 3;
const GOAL = start();
fn start() { let s = ""; for tile in 1..2 * COLUMNS { s += tile; } s + "_" }
fn is_goal(s) { s == GOAL }
fn slide(s, step) { let blank = s.index_of('_'); s.swap(blank, blank + step); s }
fn moves(s) {
    let blank = s.index_of('_');
    #{
        up: if blank >= COLUMNS { slide(s, -COLUMNS) },
        down: if blank < COLUMNS { slide(s, COLUMNS) },
        left: if blank % COLUMNS > 0 { slide(s, -1) },
        right: if blank % COLUMNS < COLUMNS - 1 { slide(s, 1) },
    }
}
