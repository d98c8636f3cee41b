//! Measure 4 litres with jugs of 5 and 3, and refute a plausible heuristic.

use fewest::StateSpace;

fn main() -> Result<(), fewest::Error> {
    let moves = |&(big, small): &(u8, u8)| {
        let (over, back) = (big.min(3 - small), small.min(5 - big));
        let fill_or_empty = [(5, small), (big, 3), (0, small), (big, 0)];
        let pour = [(big - over, small + over), (big + back, small - back)];
        fill_or_empty.into_iter().chain(pour)
    };
    let jugs = StateSpace::new((0, 0), moves, |&(big, _)| big == 4).explore()?;
    assert_eq!(jugs.distance(&(0, 0)), Some(6));

    // The idea: it takes at least one move for each litre that the big jug is off.
    let litres_off = |&(big, _): &(u8, u8)| big.abs_diff(4);
    let refutation = jugs.check_admissible(litres_off).unwrap_err();
    println!("{refutation}");
    assert_eq!(refutation.optimal, [(1, 3), (4, 0)]);
    Ok(())
}
