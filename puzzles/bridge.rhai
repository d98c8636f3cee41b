// Four people cross a bridge by night, at most two at a time, with one torch, at the slower one's
// pace. A state is the side of each, and then of the torch. A move is named for who crosses.
const MINUTES = [1, 2, 5, 10];
fn start() { [0, 0, 0, 0, 0] }
fn is_goal(s) { s == [1, 1, 1, 1, 1] }
fn moves(s) {
    let crossings = #{};
    for a in 0..4 {
        for b in a..4 {
            if s[a] != s[4] || s[b] != s[4] { continue; }
            let next = s;
            for who in [a, b, 4] { next[who] = 1 - s[4]; }
            crossings[if a == b { `${MINUTES[a]}` } else { `${MINUTES[a]}+${MINUTES[b]}` }] = next;
        }
    }
    crossings
}
fn cost(s, key, next) {
    let slowest = 0;
    for who in 0..4 {
        if s[who] != next[who] { slowest = max(slowest, MINUTES[who]); }
    }
    slowest
}
