// Get 4 litres into a jug of 5, with a jug of 3 and a tap. A state is [big, small].
fn start() { [0, 0] }
fn is_goal(s) { s[0] == 4 }
fn moves(s) {
    let all = s[0] + s[1];
    #{
        "fill-big": [5, s[1]], "fill-small": [s[0], 3],
        "empty-big": [0, s[1]], "empty-small": [s[0], 0],
        "big-to-small": [max(all - 3, 0), min(all, 3)],
        "small-to-big": [min(all, 5), max(all - 5, 0)],
    }
}
