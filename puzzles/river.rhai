// A farmer rows a wolf, a goat and a cabbage over a river, at most one at a time.
// Left without him, the wolf eats the goat, and the goat eats the cabbage.
// A state is the bank, 0 or 1, of [farmer, wolf, goat, cabbage].
fn start() { [0, 0, 0, 0] }
fn is_goal(s) { s == [1, 1, 1, 1] }
fn is_safe(s) { s[2] == s[0] || (s[2] != s[1] && s[2] != s[3]) }
fn moves(s) {
    let moves = #{};
    for (name, i) in ["alone", "wolf", "goat", "cabbage"] {
        let next = s;
        next[0] = 1 - s[0];
        next[i] = 1 - s[0];
        if s[i] == s[0] && is_safe(next) { moves[name] = next; }
    }
    moves
}
