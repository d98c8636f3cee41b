//! The sweep by blocks, held to published figures.

use std::sync::Arc;

use fewest_core::Limits;
use fewest_space::Width;
use fewest_space::pieces::{Blocks, Numbering, Pieces, Shuffle};

#[test]
fn eight_pancakes_have_their_known_layers_at_every_width() {
    let flip = |top| Shuffle {
        from: (0..top).rev().chain(top..8).collect(),
        constants: Vec::new(),
        equal: Vec::new(),
    };
    let pieces = Pieces::new(&[8; 8], (2..=8).map(flip).collect(), vec![(0..8).collect()]);
    let pieces = Arc::new(pieces.unwrap());
    for width in Width::available() {
        let mut blocks = Blocks::new(Numbering::whole(Arc::clone(&pieces)).unwrap());
        blocks.width = width;
        let layers = blocks.sweep(&Limits::NONE, None, None).unwrap();
        let expected = [1, 7, 42, 251, 1191, 4281, 10_561, 15_011, 8520, 455];
        assert_eq!(layers.states_per_depth, expected, "{width}");
    }
}
