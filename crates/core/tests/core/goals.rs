//! The named goals of tiles.

use fewest_core::tiles::Shape;

/// A spiral is its top row, above a smaller spiral that is turned a quarter clockwise.
fn spiral(rows: usize, columns: usize, first: usize) -> Vec<Vec<usize>> {
    if rows == 0 || columns == 0 {
        return Vec::new();
    }
    let rest = spiral(columns, rows - 1, first + columns);
    let turned = (0..rows - 1).map(|row| rest.iter().rev().map(|line| line[row]).collect());
    let top = (first..first + columns).collect();
    std::iter::once(top).chain(turned).collect()
}

#[test]
fn the_snail_is_a_clockwise_spiral_on_every_shape() {
    for rows in 2..=8 {
        for columns in 2..=16 / rows {
            let shape = Shape::new(rows, columns).unwrap();
            let numbers = spiral(rows, columns, 1).concat();
            let tiles: Vec<_> = numbers
                .iter()
                .map(|it| (it % shape.cells()) as u8)
                .collect();
            assert_eq!(shape.tiles(shape.snail()), tiles, "{shape}");
        }
    }
}

#[test]
fn the_square_snails_are_those_of_n_puzzle_assignments() {
    assert_eq!(Shape::STANDARD.snail(), Shape::STANDARD.default_goal());
    let shape = Shape::new(4, 4).unwrap();
    let rows = [[1, 2, 3, 4], [12, 13, 14, 5], [11, 0, 15, 6], [10, 9, 8, 7]];
    assert_eq!(shape.tiles(shape.snail()), rows.concat());
}
