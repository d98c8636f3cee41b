//! Beam search by the subgoals of a large board.

use fewest_core::tiles::{Grid, Sliding, WideTiles};
use fewest_core::{Limits, Problem, replays};

use crate::lines::beam_by_lines;

#[test]
fn the_narrowest_beam_solves_boards_of_every_shape_and_goal() {
    let mut seed = 1_u64;
    let mut below = |end: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % end
    };
    let mut solved = 0;
    while solved < 1000 {
        let short = 2 + below(9);
        let mut sides = [short, 2 + below(100 / short - 1)];
        sides.rotate_left(below(2));
        let grid = Grid::new(sides[0], sides[1]).unwrap();
        let [goal, board] = [(); 2].map(|()| {
            let mut tiles = grid.ordered();
            tiles.sort_by_cached_key(|_| below(1 << 30));
            tiles
        });
        let tiles = WideTiles::with_goal(grid, &goal).unwrap();
        let start = tiles.board_of(&board).unwrap();
        match beam_by_lines(&tiles, 1, start, (&Limits::NONE).into()).path() {
            Some(path) => assert!(replays(&tiles, start, path), "{board:?} {goal:?}"),
            None => assert!(tiles.is_unsolvable(start), "{board:?} {goal:?}"),
        }
        solved += usize::from(!tiles.is_unsolvable(start));
    }
}
