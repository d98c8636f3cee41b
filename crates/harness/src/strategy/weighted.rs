//! Weighted A* as a strategy.

use std::sync::Arc;

use fewest_astar::WeightedAStar;
use fewest_core::{Factor, Heuristic, Limits, Problem};

use super::{Guarantee, Prepared, Source, Stores, Strategy};

impl<P: Problem + 'static> Strategy<P> {
    pub(crate) fn weighted<H: Heuristic<P> + 'static>(
        name: &str,
        source: Source<P, H>,
        factor: Factor,
    ) -> Self {
        let has_tables = source.has_tables;
        let strategy = Self::from_parts(name, Stores::None, move |problem, _| {
            let heuristic = (source.prepare)(problem);
            Ok(Prepared::new(move || {
                let (mut search, heuristic) = (WeightedAStar::new(factor), Arc::clone(&heuristic));
                move |problem: &P, start, limits: &Limits| {
                    search.search(problem, &heuristic(problem), start, limits)
                }
            }))
        });
        Self {
            guarantee: Guarantee::Within(factor),
            factor: Some(factor),
            has_tables,
            ..strategy
        }
    }
}
