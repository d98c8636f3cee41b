//! Long pieces of work, on all the threads of the rayon pool.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

/// What `work` makes of each of the `items`, in order.
pub(crate) fn map<I: Sync, T: Send>(items: &[I], work: impl Fn(&I) -> T + Sync) -> Vec<T> {
    let mut results = Vec::new();
    results.resize_with(items.len(), || Mutex::new(None));
    for_each(items.len(), &|index| {
        let result = work(&items[index]);
        *results[index]
            .lock()
            .unwrap_or_else(PoisonError::into_inner) = Some(result);
    });
    let mut all = Vec::new();
    for result in results {
        all.extend(result.into_inner().unwrap_or_else(PoisonError::into_inner));
    }
    all
}

/// It takes a pointer, so that rayon is compiled once, and not for each puzzle and purpose.
#[inline(never)]
fn for_each(len: usize, work: &(dyn Fn(usize) + Sync)) {
    (0..len).into_par_iter().with_max_len(1).for_each(work);
}
