//! What the benchmarks need beside the project's own strategies: the peer, the textbook twins as
//! strategies, two puzzles as closures and two with costs, and the chart of a group.

pub mod chart;
pub mod closures;
pub mod costed;
mod peer;
mod twins;

use fewest_astar::{tiles, typist};
use fewest_core::Puzzle;
use fewest_core::tiles::Tiles;
use fewest_core::typist::Typist;
use fewest_harness::{Cache, Catalog, Strategy};

pub use peer::cheapest::cheapest_by_peer;
pub use twins::{Twin, twins};

/// The typist's catalog, with the peer.
pub fn typist_catalog() -> Catalog<Typist> {
    let mut catalog = Catalog::typist();
    let peers = peer::strategies::<_, _, 6>(typist::Manhattan::new);
    catalog.strategies.extend(peers);
    catalog
}

/// The catalog for tiles, with the peer.
pub fn tiles_catalog() -> Catalog<Tiles> {
    let mut catalog = Catalog::tiles(Cache::default());
    let peers = peer::strategies::<_, _, 4>(tiles::Manhattan::new);
    catalog.strategies.extend(peers);
    let idastar = peer::idastar::<_, _, 4>(tiles::Manhattan::new);
    catalog.strategies.push(idastar);
    catalog
}

/// The peer's counterparts of the strategy `ours`. There may be none, or several forms of one.
pub fn peers_of<'a, P: Puzzle>(catalog: &'a Catalog<P>, ours: &str) -> Vec<&'a Strategy<P>> {
    let strategies = catalog.strategies.iter();
    strategies
        .filter(|it| it.counterpart() == Some(ours))
        .collect()
}

#[cfg(test)]
mod tests {
    use fewest_core::tiles::Shape;
    use fewest_core::typist::Keyboard;
    use fewest_core::{Enumerable, Limits, Reversible, replays};
    use fewest_naive::Sweep;

    use super::*;

    fn check_peers<P: Puzzle + Enumerable + Reversible>(
        catalog: &Catalog<P>,
        problem: &P,
    ) -> usize {
        let sweep = Sweep::new(problem.clone()).unwrap();
        let peers = ["naive", "bidir", "astar", "idastar"].map(|ours| peers_of(catalog, ours));
        for peer in peers.iter().flatten() {
            let mut search = peer.prepare(problem, None).unwrap().search();
            for start in (0..problem.size()).map(|rank| problem.unrank(rank)) {
                let outcome = search.solve(problem, start, &Limits::NONE);
                assert_eq!(outcome.moves(), sweep.distance(start), "{}", peer.name());
                assert!(replays(problem, start, outcome.path().unwrap()));
            }
        }
        peers.concat().len()
    }

    #[test]
    fn every_form_of_the_peer_finds_shortest_paths() {
        let (typist, _) = Typist::parse(Keyboard::new(4, 4).unwrap(), "0000", "3021").unwrap();
        assert_eq!(check_peers(&typist_catalog(), &typist), 4);
        let shape = Shape::new(2, 3).unwrap();
        let tiles = Tiles::new(shape, shape.ordered());
        assert_eq!(check_peers(&tiles_catalog(), &tiles), 5);
    }
}

/// Runs the examples of the manual's page for Rust users, which lies outside every published package.
#[cfg(doctest)]
#[doc = include_str!("../../docs/library.md")]
struct LibraryPage;
