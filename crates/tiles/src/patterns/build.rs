//! Builds one pattern's table, by a breadth-first search from the goal over sets of states.
//!
//! Only moves of the pattern's own tiles are counted, so the blank roams free within its *region*:
//! the empty cells that it can reach. Which moves are possible depends on the occupied cells and
//! the region, and not on the tiles' order. So each such pair is one node of a small graph, and
//! holds a bit for every order. A move that keeps the order is then an OR of two bitsets.

use fewest_core::tiles::Shape;

use super::numbering::{Numbering, position, set_number};

/// One move of a tile, for all orders at once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    target: usize,
    /// The tile's position in the order, before and after.
    from: usize,
    to: usize,
}

struct Node {
    occupied: u16,
    region: u16,
    edges: Vec<Edge>,
}

struct Graph {
    nodes: Vec<Node>,
    /// By the number of a set of occupied cells, the first of its nodes.
    first_node: Vec<usize>,
}

fn cells_of(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        cell
    })
}

fn neighbours(shape: Shape, cell: usize) -> u16 {
    let columns = shape.columns();
    let distance = |other: usize| {
        (cell / columns).abs_diff(other / columns) + (cell % columns).abs_diff(other % columns)
    };
    let beside = (0..shape.cells()).filter(|&other| distance(other) == 1);
    beside.map(|other| 1 << other).sum()
}

impl Graph {
    fn new(shape: Shape, numbering: &Numbering) -> Self {
        let beside: Vec<_> = (0..shape.cells())
            .map(|cell| neighbours(shape, cell))
            .collect();
        let mut graph = Self {
            nodes: Vec::new(),
            first_node: Vec::new(),
        };
        for &occupied in &numbering.sets {
            graph.first_node.push(graph.nodes.len());
            let mut empty = !occupied & (u16::MAX >> (16 - shape.cells()));
            while empty != 0 {
                let (mut region, mut added) = (0, 1 << empty.trailing_zeros());
                while added != 0 {
                    region |= added;
                    empty &= !added;
                    added = cells_of(added).fold(0, |set, cell| set | beside[cell]) & empty;
                }
                graph.nodes.push(Node {
                    occupied,
                    region,
                    edges: Vec::new(),
                });
            }
        }
        for index in 0..graph.nodes.len() {
            let Node {
                occupied, region, ..
            } = graph.nodes[index];
            for from in cells_of(occupied) {
                for to in cells_of(beside[from] & region) {
                    let after = occupied ^ 1 << from ^ 1 << to;
                    let edge = Edge {
                        target: graph.node(after, from),
                        from: position(occupied, from),
                        to: position(after, to),
                    };
                    graph.nodes[index].edges.push(edge);
                }
            }
        }
        graph
    }

    fn node(&self, occupied: u16, blank: usize) -> usize {
        let mut node = self.first_node[set_number(occupied)];
        while self.nodes[node].region >> blank & 1 == 0 {
            node += 1;
        }
        node
    }
}

/// Fills `table` with the fewest moves of the pattern's tiles that bring each placement home,
/// wherever the blank is. `progress` is told how many more entries are settled.
pub(super) fn fill(
    table: &mut [u8],
    shape: Shape,
    numbering: &Numbering,
    (pattern, blank): (u16, usize),
    progress: &mut dyn FnMut(u64),
) {
    let graph = Graph::new(shape, numbering);
    let words = numbering.orders.div_ceil(64);
    let bitsets = || vec![0_u64; graph.nodes.len() * words];
    // A layer also holds states that were seen before. They are dropped as it is expanded.
    let (mut seen, mut layer, mut next_layer) = (bitsets(), bitsets(), bitsets());
    let mut is_reached = vec![false; graph.nodes.len()];
    let goal = graph.node(pattern, blank);
    // The goal has the tiles in ascending order, which is bit 0.
    layer[goal * words] = 1;
    is_reached[goal] = true;
    // The search goes set by set, so it works on the table with the sets first.
    let mut by_set = vec![u8::MAX; table.len()];

    let mut orders = Vec::new();
    for depth in 0..u8::MAX {
        let was_reached = std::mem::replace(&mut is_reached, vec![false; graph.nodes.len()]);
        for (index, node) in graph.nodes.iter().enumerate() {
            if !was_reached[index] {
                continue;
            }
            let bits = &mut layer[index * words..][..words];
            keep_new(bits, &mut seen[index * words..][..words], &mut orders);
            if orders.is_empty() {
                continue;
            }
            let entries = &mut by_set[set_number(node.occupied) * numbering.orders..];
            progress(settle(entries, &orders, depth));
            for edge in &node.edges {
                let target = &mut next_layer[edge.target * words..][..words];
                follow(numbering, *edge, bits, &orders, target);
                is_reached[edge.target] = true;
            }
            bits.fill(0);
        }
        if !is_reached.contains(&true) {
            break;
        }
        std::mem::swap(&mut layer, &mut next_layer);
    }
    transpose(&by_set, numbering.orders, table);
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

/// Enters `depth` for those of the `orders` that no other region has reached, and counts them.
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

/// Adds to `target` what one move makes of the orders that `bits` and `orders` both hold.
#[inline(never)]
fn follow(numbering: &Numbering, edge: Edge, bits: &[u64], orders: &[u16], target: &mut [u64]) {
    if edge.from == edge.to {
        for (target, bits) in target.iter_mut().zip(bits) {
            *target |= bits;
        }
    } else {
        let carried = numbering.carry_all(edge.from, edge.to);
        let mut add = |order: u16| {
            let after = carried[usize::from(order)];
            target[usize::from(after / 64)] |= 1 << (after % 64);
        };
        // Neighbouring orders mostly land in one word, where each write waits for the last.
        let (low, high) = (
            &orders[..orders.len().div_ceil(2)],
            &orders[orders.len() / 2..],
        );
        for (&low, &high) in low.iter().zip(high) {
            add(low);
            add(high);
        }
    }
}
