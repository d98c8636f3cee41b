//! Two puzzles as closures, in the shape that both `pathfinding` and `StateSpace` take.

/// A square of cells, to be crossed from the top left to the bottom right. Neighbours are found
/// close together in time, which suits the processor's caches.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    last: u32,
}

impl Grid {
    /// The largest grid that has at most this many cells, and at least one.
    pub fn with_cells(cells: u32) -> Self {
        let last = cells.isqrt().saturating_sub(1);
        Self { last }
    }

    /// The cells above, below, left and right. At a wall, the cell itself.
    pub fn successors(self, &(x, y): &(u32, u32)) -> [(u32, u32); 4] {
        let (down, up) = (|n: u32| n.saturating_sub(1), |n: u32| self.last.min(n + 1));
        [(down(x), y), (up(x), y), (x, down(y)), (x, up(y))]
    }

    /// The Manhattan distance, which is zero only at the goal.
    pub fn estimate(self, &(x, y): &(u32, u32)) -> u32 {
        (self.last - x) + (self.last - y)
    }
}

/// A lock of six wheels with ten digits each, to be turned to `555555`. Its million states have
/// twelve moves each, and neighbours are found far apart in time.
pub mod lock {
    /// Each wheel turned up, and down.
    pub fn successors(wheels: &[u8; 6]) -> [[u8; 6]; 12] {
        std::array::from_fn(|turn| {
            let mut next = *wheels;
            next[turn / 2] = (next[turn / 2] + [1, 9][turn % 2]) % 10;
            next
        })
    }

    /// The wheels that are wrong, which is zero only at the goal.
    pub fn estimate(wheels: &[u8; 6]) -> u32 {
        wheels.iter().filter(|&&digit| digit != 5).count() as u32
    }
}
