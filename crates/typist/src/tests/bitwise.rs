//! The search by whole words, against the searches that take one state at a time.

use fewest_core::typist::{Keyboard, Typist};
use fewest_core::{Answer, Enumerable, Limit, Limits, Ranked};
use fewest_naive::parallel_bfs;
use fewest_space::{Sweep, Width};

use crate::bitwise::{BitwiseBfs, Layout};
use crate::sweep::sweep;

fn keyboards() -> impl Iterator<Item = Keyboard> {
    let sizes = (2..=6).flat_map(|places| [2, 3, 5].map(|base| (places, base)));
    let sizes = sizes.chain([(2, 10), (3, 10), (4, 10), (5, 10), (6, 7)]);
    sizes.map(|(places, base)| Keyboard::new(places, base).unwrap())
}

#[test]
fn the_worked_example_is_the_layout() {
    let layout = Layout::new(Keyboard::STANDARD);
    let typist = Typist::new(Keyboard::STANDARD, Keyboard::STANDARD.screen(0));
    let locate = |cursor: u64| layout.locate(typist.unrank(123_456 * 6 + cursor));
    assert_eq!(locate(2), [2, 163, 2 * 128 + 45]);
    assert_eq!(locate(1), [1, 162, 3 * 128 + 45]);
    assert_eq!(locate(3), [3, 164, 5 * 128 + 32]);
    assert_eq!(layout.facts[2][163].after, [164, 162, 163, 163, 361, 136]);
}

#[test]
fn every_width_has_the_path_and_the_counters_of_the_parallel_search() {
    let mut searches = Width::available()
        .into_iter()
        .map(BitwiseBfs::with_width)
        .collect::<Vec<_>>();
    for keyboard in keyboards().chain([Keyboard::STANDARD]) {
        for seed in 1..4 {
            let typist = Typist::new(keyboard, keyboard.screen(seed * 7_654_321));
            let start = typist.unrank(u64::from(seed) * 1_234_577 % typist.size());
            let expected = parallel_bfs(&typist, start, &Limits::NONE);
            for search in &mut searches {
                assert_eq!(
                    search.search(&typist, start, &Limits::NONE),
                    expected,
                    "{typist:?}"
                );
            }
        }
    }
}

#[test]
fn limits_stop_it_where_they_stop_the_parallel_search() {
    let (typist, start) = Typist::parse(Keyboard::STANDARD, "123456", "654321").unwrap();
    let mut search = BitwiseBfs::default();
    for expanded in [0, 1, 5, 1000] {
        let limits = Limits::new(None, None, Some(expanded));
        let outcome = search.search(&typist, start, &limits);
        assert_eq!(outcome.answer, Answer::Stopped(Limit::Expansion));
        assert_eq!(outcome, parallel_bfs(&typist, start, &limits));
    }
    let mut within = |bytes| search.search(&typist, start, &Limits::new(None, Some(bytes), None));
    assert_eq!(within(2 << 20).answer, Answer::Stopped(Limit::Memory));
    assert_eq!(within(3 << 20).moves(), Some(11));
}

#[test]
fn its_sweep_gives_every_state_the_distance_of_the_plain_sweep() {
    for keyboard in keyboards().chain([Keyboard::STANDARD]) {
        let typist = Typist::new(keyboard, keyboard.screen(95_845));
        let plain = Sweep::new(typist).unwrap();
        let bitwise = sweep(typist, &Limits::NONE).unwrap();
        assert_eq!(bitwise.states_per_depth(), plain.states_per_depth());
        let differs = |&rank: &u64| bitwise.distances().get(rank) != plain.distances().get(rank);
        assert_eq!((0..typist.size()).find(differs), None, "{typist:?}");
    }
}
