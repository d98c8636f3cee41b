// The magic board (Luogu P2730). A state lists the squares clockwise:  1 2 3 4
//                                                                      8 7 6 5
fn start() { [1, 2, 3, 4, 5, 6, 7, 8] }
fn is_goal(s) { s == [2, 6, 8, 4, 5, 7, 3, 1] }
fn moves(s) {
    #{
        A: [s[7], s[6], s[5], s[4], s[3], s[2], s[1], s[0]], // Exchange the rows.
        B: [s[3], s[0], s[1], s[2], s[5], s[6], s[7], s[4]], // Move the last column to the front.
        C: [s[0], s[6], s[1], s[3], s[4], s[2], s[5], s[7]], // Turn the middle four clockwise.
    }
}
