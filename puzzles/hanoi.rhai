// The Tower of Hanoi: move the discs to peg 2, and never put one on a smaller one.
// A state is the peg of each disc, smallest first. For more discs, add zeros.
fn start() { [0, 0, 0, 0] }
fn is_goal(s) { s.all(|peg| peg == 2) }
fn moves(s) {
    let moves = #{};
    for from in 0..3 {
        for to in 0..3 {
            let disc = s.index_of(from); // The top one, or -1.
            let under = s.index_of(to);
            if disc >= 0 && (under < 0 || under > disc) {
                let next = s;
                next[disc] = to;
                moves[`${from}-to-${to}`] = next;
            }
        }
    }
    moves
}
