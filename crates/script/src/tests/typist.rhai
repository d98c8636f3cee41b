// The typist at three digits. A state is the digits, and then the cursor.
fn start() { [0, 0, 0, 0] }
fn is_goal(s) { s.extract(0, 3) == [0, 0, 0] }
fn set_at(s, place, value) { s[place] = value; s }
fn swapped(s, other) { s.swap(s[3], other); s }
fn moves(s) {
    let cursor = s[3];
    #{
        up: set_at(s, cursor, min(s[cursor] + 1, 9)),
        down: set_at(s, cursor, max(s[cursor] - 1, 0)),
        left: set_at(s, 3, max(cursor - 1, 0)),
        right: set_at(s, 3, min(cursor + 1, 2)),
        swap0: swapped(s, 0),
        swap1: swapped(s, 2),
    }
}
