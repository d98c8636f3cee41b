//! One piece of work on several threads.

use std::thread;

/// Calls `work` on this thread and on up to `threads - 1` new ones, which share it out among
/// themselves. So it is done even if none can be started.
///
/// A thread of a pool takes on other jobs while it waits, and one of those may need the very table
/// that this work builds. These threads take on nothing else.
pub fn on_threads(threads: usize, work: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        for _ in 1..threads {
            _ = thread::Builder::new()
                .stack_size(8 << 20)
                .spawn_scoped(scope, work);
        }
        work();
    });
}
