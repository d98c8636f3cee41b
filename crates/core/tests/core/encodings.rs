//! The packed states against the rules written out on plain arrays.

use fewest_core::tiles::{self, Shape, Slide, Tiles};
use fewest_core::typist::{self, Key, Keyboard, Typist};
use fewest_core::{Enumerable, Problem, Puzzle, Ranked, Reversible, replays};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn press(mut digits: Vec<u8>, mut cursor: usize, base: u8, key: Key) -> (Vec<u8>, usize) {
    let last = digits.len() - 1;
    match key {
        Key::Up => digits[cursor] = (digits[cursor] + 1).min(base - 1),
        Key::Down => digits[cursor] = digits[cursor].saturating_sub(1),
        Key::Left => cursor = cursor.saturating_sub(1),
        Key::Right => cursor = (cursor + 1).min(last),
        Key::Swap0 => digits.swap(cursor, 0),
        Key::Swap1 => digits.swap(cursor, last),
    }
    (digits, cursor)
}

fn slide(mut tiles: Vec<u8>, columns: usize, slide: Slide) -> Vec<u8> {
    let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
    let other = match slide {
        Slide::Up => blank.checked_sub(columns),
        Slide::Left => (blank % columns > 0).then(|| blank - 1),
        Slide::Right => (blank % columns + 1 < columns).then_some(blank + 1),
        Slide::Down => Some(blank + columns).filter(|&cell| cell < tiles.len()),
    };
    tiles.swap(blank, other.unwrap_or(blank));
    tiles
}

fn check_rank_and_moves<P: Enumerable + Reversible>(problem: &P, rank: u64) {
    let state = problem.unrank(rank);
    assert_eq!(problem.rank(state), rank);
    assert!(!problem.is_unsolvable(state));
    let mut moves = problem.moves().into_iter();
    problem.for_each_move(state, |mv, next| {
        assert_eq!((Some(mv), next), (moves.next(), problem.apply(state, mv)));
        assert_eq!(problem.unrank(problem.rank(next)), next);
        assert!(next == state || problem.apply(next, problem.inverse(mv)) == state);
    });
    assert_eq!(moves.next(), None);
}

/// A shape, and two arrangements of its tiles.
fn two_boards() -> impl Strategy<Value = (Shape, Vec<u8>, Vec<u8>)> {
    let shape = (2..=8_usize, 2..=8_usize)
        .prop_filter_map("size", |(rows, columns)| Shape::new(rows, columns).ok());
    shape.prop_flat_map(|shape| {
        let tiles = || Just((0..shape.cells() as u8).collect::<Vec<_>>()).prop_shuffle();
        (Just(shape), tiles(), tiles())
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn keys_follow_the_rules(base in 2..=10_u8, raw in prop::collection::vec(any::<u8>(), 2..=6), keys in prop::collection::vec(0..6_usize, 40)) {
        let keyboard = Keyboard::new(raw.len(), base).unwrap();
        let (mut digits, mut cursor) = (raw.iter().map(|it| it % base).collect::<Vec<_>>(), 0);
        let text = |digits: &[u8]| digits.iter().map(u8::to_string).collect::<String>();
        let target = text(&digits);
        let (typist, mut screen) = Typist::parse(keyboard, &target, &target).unwrap();
        for key in keys.into_iter().map(|index| Key::ALL[index]) {
            (digits, cursor) = press(digits, cursor, base, key);
            screen = typist.apply(screen, key);
            assert_eq!((keyboard.format(screen), keyboard.cursor(screen)), (text(&digits), cursor));
            assert_eq!(typist.is_goal(screen), text(&digits) == target);
            check_rank_and_moves(&typist, typist.rank(screen));
        }
    }

    #[test]
    fn slides_follow_the_rules((shape, goal, start) in two_boards()) {
        let tiles = Tiles::new(shape, shape.board(&goal).unwrap());
        let board = shape.board(&start).unwrap();
        for mv in Slide::ALL {
            let next = tiles.apply(board, mv);
            assert_eq!(shape.tiles(next), slide(start.clone(), shape.columns(), mv));
            assert!(next == board || board.slid_tile(next) == start[next.blank()]);
        }
        assert!(shape.placements(board).eq(start.iter().copied().enumerate().filter(|it| it.1 > 0)));
    }

    #[test]
    fn boards_rank_and_unrank((shape, goal, _) in two_boards(), rank: u64) {
        let tiles = Tiles::new(shape, shape.board(&goal).unwrap());
        assert_eq!(tiles.size(), (3..=shape.cells() as u64).product());
        for rank in [0, rank % tiles.size(), tiles.size() - 1] {
            check_rank_and_moves(&tiles, rank);
        }
    }

    /// The textbook test: each move is one exchange, and takes the blank one step.
    #[test]
    fn a_board_is_solvable_if_its_exchanges_match_the_blanks_steps((shape, goal, mut start) in two_boards()) {
        let (board, target) = (shape.board(&start).unwrap(), shape.board(&goal).unwrap());
        let steps = |cell: usize| cell / shape.columns() + cell % shape.columns();
        let mut odd = steps(board.blank()) + steps(target.blank());
        for (cell, wanted) in goal.iter().enumerate() {
            let from = start.iter().position(|tile| tile == wanted).unwrap();
            start.swap(cell, from);
            odd += usize::from(cell != from);
        }
        assert_eq!(Tiles::new(shape, target).is_unsolvable(board), odd % 2 == 1);
    }
}

#[test]
fn every_screen_of_the_standard_keyboard_reads_back_without_division() {
    let keyboard = Keyboard::STANDARD;
    let typist = Typist::new(keyboard, keyboard.screen(0));
    assert_eq!(typist.size(), 6_000_000);
    for rank in 0..typist.size() {
        let screen = typist.unrank(rank);
        let number = (0..6).fold(0, |number, place| {
            number * 10 + u64::from(keyboard.digit(screen, place))
        });
        assert_eq!(
            (number, keyboard.cursor(screen) as u64),
            (rank / 6, rank % 6)
        );
    }
}

#[test]
fn a_path_replays_only_if_each_move_counts_and_it_ends_at_a_goal() {
    let (typist, start) = Typist::parse(Keyboard::STANDARD, "876138", "876139").unwrap();
    assert!(replays(&typist, start, &[Key::Up, Key::Swap1]));
    assert!(!replays(&typist, start, &[Key::Up]));
    assert!(!replays(&typist, start, &[Key::Left, Key::Up, Key::Swap1]));
    assert_eq!(
        typist.draw(typist.apply(start, Key::Right)),
        " 8[7]6 1 3 8 "
    );
}

#[test]
fn malformed_numbers_and_boards_are_refused() {
    let number = |text| Keyboard::new(4, 8).unwrap().parse(text).unwrap_err();
    assert_eq!(
        number("123"),
        typist::Error::Length {
            found: 3,
            expected: 4
        }
    );
    assert_eq!(
        number("1238"),
        typist::Error::Digit {
            found: '8',
            greatest: 7
        }
    );
    for (places, base) in [(0, 10), (1, 10), (7, 10), (6, 1), (6, 11)] {
        assert_eq!(Keyboard::new(places, base), Err(typist::Error::Keyboard));
    }
    let board = |tiles: &[u8]| Shape::new(2, 2).unwrap().board(tiles).unwrap_err();
    assert_eq!(
        board(&[0, 1, 1, 3]),
        tiles::Error::Repeated {
            tile: 1,
            missing: 2
        }
    );
    assert_eq!(
        board(&[0, 1, 2, 4]),
        tiles::Error::Tile {
            tile: 4,
            greatest: 3
        }
    );
    assert!(matches!(
        board(&[0, 1, 2]),
        tiles::Error::Length { found: 3, .. }
    ));
    for (rows, columns) in [(1, 4), (3, 6), (usize::MAX, 2)] {
        assert_eq!(Shape::new(rows, columns), Err(tiles::Error::Shape));
    }
}
