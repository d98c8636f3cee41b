// Frogs (F) go right and toads (T) go left, until the two sides have changed places.
// Each steps into the gap, or jumps into it over one of the other side. None goes back.
const RULES = #{
    "frog-steps": ["F_", "_F"], "frog-jumps": ["FT_", "_TF"],
    "toad-steps": ["_T", "T_"], "toad-jumps": ["_FT", "TF_"],
};

fn start() { "FFF_TTT" }
fn is_goal(s) { s == "TTT_FFF" }
fn moves(s) {
    let moves = #{};
    for name in RULES.keys() {
        let next = s;
        next.replace(RULES[name][0], RULES[name][1]);
        moves[name] = next; // One that changes nothing is no move.
    }
    moves
}
