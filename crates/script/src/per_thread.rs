//! Two ways for threads to use a value: each with its own, or all through a lock.
//!
//! An interpreter of rhai cannot be shared between threads, and is too slow to build for each
//! search. So each thread keeps its own.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

/// Takes a lock, even if a thread has panicked while it held it.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A key, and this thread's value for it.
type Slot = (Weak<()>, Rc<dyn Any>);

thread_local! {
    static SLOTS: RefCell<Vec<Slot>> = const { RefCell::new(Vec::new()) };
}

/// The key to one value on each thread. A value must not own its key, or it is never freed.
#[derive(Clone, Default)]
pub(crate) struct PerThread(Arc<()>);

impl PerThread {
    /// This thread's value, which `make` gives the first time. Making a value also frees this
    /// thread's values whose keys have been dropped.
    pub(crate) fn get<T: Any>(&self, make: impl FnOnce() -> T) -> Rc<T> {
        let ours = Arc::as_ptr(&self.0);
        let known = SLOTS.with_borrow(|slots| {
            let (_, value) = slots.iter().find(|(key, _)| key.as_ptr() == ours)?;
            Rc::clone(value).downcast().ok()
        });
        known.unwrap_or_else(|| {
            let value = Rc::new(make());
            SLOTS.with_borrow_mut(|slots| {
                slots.retain(|(key, _)| key.strong_count() > 0);
                slots.push((Arc::downgrade(&self.0), value.clone()));
            });
            value
        })
    }
}
