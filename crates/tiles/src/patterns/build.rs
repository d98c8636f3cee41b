//! Builds the pattern tables, each by a breadth-first search from the goal over sets of states.
//!
//! Only moves of the pattern's own tiles are counted, so the blank roams free within its *region*:
//! the empty cells that it can reach. Which moves are possible depends on the occupied cells and
//! the region, and not on the tiles' order. So each such pair is one node of a small graph, and
//! holds a bit for every order. A move that keeps the order is then an OR of two bitsets.

use fewest_core::tiles::Grid;
use fewest_space::pieces::ones;

use super::numbering::{Numbering, SET_NUMBERS, position};
use super::partition::Partition;
use crate::boards::neighbours;

/// One move of a tile, for all orders at once.
struct Edge {
    target: usize,
    /// The tile's position in the order before the move.
    from: usize,
    /// The tile's position in the order after the move.
    to: usize,
}

struct Node {
    /// The number of the set of occupied cells.
    set: usize,
    region: u16,
    edges: Vec<Edge>,
}

/// The nodes of these `sets` of occupied cells, and the index of the goal's node. The goal has its
/// tiles in the cells of `pattern`, and its blank in the cell `blank`.
fn graph(grid: Grid, sets: &[u16], pattern: u16, blank: usize) -> (Vec<Node>, usize) {
    let mask = |cell| neighbours(grid, cell).map(|other| 1 << other).sum();
    let beside: Vec<u16> = (0..grid.cells()).map(mask).collect();
    let mut nodes = Vec::new();
    let mut first_of_set = Vec::new();
    for (set, occupied) in sets.iter().enumerate() {
        first_of_set.push(nodes.len());
        let mut empty = !occupied & (u16::MAX >> (16 - grid.cells()));
        while empty != 0 {
            let (mut region, mut added) = (0, 1 << empty.trailing_zeros());
            while added != 0 {
                region |= added;
                empty &= !added;
                added = ones(added.into()).fold(0, |cells, cell| cells | beside[cell]) & empty;
            }
            let edges = Vec::new();
            nodes.push(Node { set, region, edges });
        }
    }
    let find = |nodes: &[Node], occupied: u16, blank: usize| {
        let mut node = first_of_set[usize::from(SET_NUMBERS[usize::from(occupied)])];
        while nodes[node].region >> blank & 1 == 0 {
            node += 1;
        }
        node
    };
    for index in 0..nodes.len() {
        let occupied = sets[nodes[index].set];
        for from in ones(occupied.into()) {
            for to in ones((beside[from] & nodes[index].region).into()) {
                let after = occupied ^ 1 << from ^ 1 << to;
                let target = find(&nodes, after, from);
                let (from, to) = (position(occupied, from), position(after, to));
                nodes[index].edges.push(Edge { target, from, to });
            }
        }
    }
    let goal = find(&nodes, pattern, blank);
    (nodes, goal)
}

/// The entries of all the tables. Each is the fewest moves of a pattern's tiles that bring one
/// placement home, wherever the blank is. `progress` is told, many times over, how many entries are
/// done and how many there are.
pub(super) fn entries(partition: &Partition, progress: &dyn Fn(u64, u64)) -> Vec<u8> {
    let mut entries = vec![0; partition.len()];
    let (mut done, total) = (0, entries.len() as u64);
    progress(done, total);
    for (numbering, &pattern) in partition.numberings.iter().zip(&partition.patterns) {
        let (nodes, goal) = graph(partition.grid, &numbering.sets, pattern, partition.blank);
        let by_set = search(&nodes, goal, numbering, &mut |settled| {
            done += settled;
            progress(done, total);
        });
        let table = &mut entries[numbering.offset..][..numbering.len()];
        transpose(&by_set, numbering.orders, table);
    }
    entries
}

/// One pattern's table. The search goes set by set, so here the table has a row for each set and a
/// column for each order. `settled` is told how many more entries are known.
fn search(
    nodes: &[Node],
    goal: usize,
    numbering: &Numbering,
    settled: &mut dyn FnMut(u64),
) -> Vec<u8> {
    let words = numbering.orders.div_ceil(64);
    // A layer also holds states that were seen before. They are dropped as it is expanded.
    let [mut seen, mut layer, mut next_layer] = [(); 3].map(|()| vec![0; nodes.len() * words]);
    let mut is_reached = vec![false; nodes.len()];
    // The goal has the tiles in ascending order, which is bit 0.
    layer[goal * words] = 1;
    is_reached[goal] = true;
    let mut table = vec![u8::MAX; numbering.len()];
    let mut orders = Vec::new();
    let mut depth = 0;
    while is_reached.contains(&true) {
        let was_reached = std::mem::replace(&mut is_reached, vec![false; nodes.len()]);
        for (index, node) in nodes.iter().enumerate().filter(|it| was_reached[it.0]) {
            let bits = &mut layer[index * words..][..words];
            keep_new(bits, &mut seen[index * words..][..words], &mut orders);
            if orders.is_empty() {
                continue;
            }
            let entries = &mut table[node.set * numbering.orders..];
            settled(settle(entries, &orders, depth));
            for edge in &node.edges {
                let target = &mut next_layer[edge.target * words..][..words];
                follow(numbering, edge, bits, &orders, target);
                is_reached[edge.target] = true;
            }
            bits.fill(0);
        }
        std::mem::swap(&mut layer, &mut next_layer);
        depth += 1;
    }
    table
}

/// Copies rows of `width` into columns, a band of rows at a time so that both sides stay cached.
fn transpose(rows: &[u8], width: usize, columns: &mut [u8]) {
    const BAND: usize = 64;
    let height = rows.len() / width;
    for (index, band) in rows.chunks(BAND * width).enumerate() {
        let band: Vec<_> = band.chunks(width).collect();
        for (x, column) in columns.chunks_mut(height).enumerate() {
            for (entry, row) in column[index * BAND..].iter_mut().zip(&band) {
                *entry = row[x];
            }
        }
    }
}

/// Drops the `seen` orders from `bits`, marks the rest as seen, and lists them.
#[inline(never)]
fn keep_new(bits: &mut [u64], seen: &mut [u64], orders: &mut Vec<u16>) {
    orders.clear();
    for (index, (word, seen)) in bits.iter_mut().zip(seen).enumerate() {
        *word &= !*seen;
        *seen |= *word;
        let mut rest = *word;
        orders.extend((0..word.count_ones()).map(|_| {
            let bit = rest.trailing_zeros();
            rest &= rest - 1;
            index as u16 * 64 + bit as u16
        }));
    }
}

/// Enters `depth` for each of the `orders` that no other region has reached, and counts those.
#[inline(never)]
fn settle(entries: &mut [u8], orders: &[u16], depth: u8) -> u64 {
    let mut settled = 0;
    for &order in orders {
        let entry = &mut entries[usize::from(order)];
        settled += u64::from(*entry == u8::MAX);
        *entry = depth.min(*entry);
    }
    settled
}

/// Adds to `target` what one move makes of some orders, which are given both as `bits` and as a list.
#[inline(never)]
fn follow(numbering: &Numbering, edge: &Edge, bits: &[u64], orders: &[u16], target: &mut [u64]) {
    if edge.from == edge.to {
        for (target, bits) in target.iter_mut().zip(bits) {
            *target |= bits;
        }
        return;
    }
    let carried = numbering.carry_all(edge.from, edge.to);
    // Neighbouring orders mostly land in one word, where each write waits for the last. So the two
    // halves of the list are interleaved.
    let first_half = &orders[..orders.len().div_ceil(2)];
    for (&low, &high) in first_half.iter().zip(&orders[orders.len() / 2..]) {
        for after in [carried[usize::from(low)], carried[usize::from(high)]] {
            target[usize::from(after / 64)] |= 1 << (after % 64);
        }
    }
}
