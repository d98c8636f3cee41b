//! The user's successor function, and the limits on what it may produce.

use std::hash::Hash;

use fewest_core::{Error, ErrorKind};

use fewest_space::Graph;

const DEFAULT_MAX_STATES: usize = 10_000_000;
/// Stops an endless iterator of successors.
const MAX_SUCCESSORS: usize = 1 << 24;
/// Leaves the graph's 32-bit numbers room for one more state's successors.
const MAX_EDGES: usize = u32::MAX as usize - 2 * MAX_SUCCESSORS;

/// Appends a state's successors to one list, and their costs to another.
type List<'a, S> = dyn FnMut(&S, &mut Vec<S>, &mut Vec<u64>) -> Result<(), Error> + 'a;

pub(super) struct Moves<'a, S> {
    list: Box<List<'a, S>>,
    successors: Vec<S>,
    costs: Vec<u64>,
    pub(super) max_states: usize,
}

impl<'a, S: Eq + Hash> Moves<'a, S> {
    pub(super) fn new<I: IntoIterator<Item = (S, C)>, C: TryInto<u64>>(
        mut successors: impl FnMut(&S) -> I + 'a,
    ) -> Self {
        let list = move |state: &S, states: &mut Vec<S>, costs: &mut Vec<u64>| {
            for (next, cost) in successors(state) {
                if states.len() == MAX_SUCCESSORS {
                    return Err(too_many_moves(MAX_SUCCESSORS, "from one state"));
                }
                costs.push(cost.try_into().map_err(|_| bad_cost())?);
                states.push(next);
            }
            Ok(())
        };
        Self {
            list: Box::new(list),
            successors: Vec::new(),
            costs: Vec::new(),
            max_states: DEFAULT_MAX_STATES,
        }
    }

    /// Gives a state of `graph` its edges, and returns their costs.
    #[inline]
    pub(super) fn expand(&mut self, graph: &mut Graph<S>, number: u32) -> Result<&[u64], Error> {
        self.costs.clear();
        (self.list)(graph.state(number), &mut self.successors, &mut self.costs)?;
        graph.expand(number, self.successors.drain(..).map(|next| (next, ())));
        if graph.states().len() > self.max_states {
            return Err(too_many_states(self.max_states));
        }
        if graph.edge_count() > MAX_EDGES {
            return Err(too_many_moves(MAX_EDGES, "in all"));
        }
        Ok(&self.costs)
    }
}

#[cold]
fn too_many_states(limit: usize) -> Error {
    ErrorKind::TooLarge.error(format!(
        "the start leads to more than {limit} states, and perhaps to endlessly many; \
         bound the successors, or raise `max_states`"
    ))
}

#[cold]
fn too_many_moves(limit: usize, place: &str) -> Error {
    ErrorKind::TooLarge.error(format!("there are more than {limit} moves {place}"))
}

#[cold]
fn bad_cost() -> Error {
    ErrorKind::Contract.error("a move's cost is negative, or does not fit in 64 bits")
}
