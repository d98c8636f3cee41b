//! The puzzles that the command and the page come with.

use fewest_harness::PuzzleKind;
use fewest_script::user_parts;

/// The typist, tiles, and files in rhai, Python and PSVN.
pub fn built_in_puzzles() -> Vec<PuzzleKind> {
    let mut kinds = vec![
        fewest_typist::kind(user_parts),
        fewest_tiles::kind(user_parts, user_parts),
    ];
    kinds.extend(fewest_script::kinds(user_parts));
    kinds.push(fewest_psvn::kind(user_parts, user_parts));
    kinds
}
