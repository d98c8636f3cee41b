//! A value for each thread. An interpreter cannot be shared, and is too slow to build for each search.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Weak};

type Slot = (Weak<()>, Rc<dyn Any>);

thread_local! {
    static SLOTS: RefCell<Vec<Slot>> = const { RefCell::new(Vec::new()) };
}

/// The key to one value on each thread. The values must not own it, or they are never freed.
#[derive(Clone, Default)]
pub(crate) struct PerThread(Arc<()>);

impl PerThread {
    /// This thread's value, which `make` gives the first time. That also frees the values whose
    /// keys have been dropped.
    pub(crate) fn get<T: Any>(&self, make: impl FnOnce() -> T) -> Rc<T> {
        let known = SLOTS.with_borrow(|slots| {
            let is_ours = |slot: &&Slot| slot.0.as_ptr() == Arc::as_ptr(&self.0);
            Rc::clone(&slots.iter().find(is_ours)?.1).downcast().ok()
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
