//! The limits on one evaluation, and the counting for the limits that rhai lacks.
//!
//! rhai does not count the keys of maps or what closures hold, and does not look at a whole value
//! after a part of it is assigned. But a value can grow only through a variable, so each variable
//! is measured here whenever it is read.

use std::cell::{Cell, RefCell};

use rhai::{Dynamic, FnPtr};
use rustc_hash::FxHashMap;

pub(super) const MAX_OPERATIONS: u64 = 5_000_000;
/// How deep calls may be nested.
pub(super) const MAX_CALLS: usize = 32;
/// How deep the text may be nested. Each operator of a chain is one level.
pub(super) const MAX_SYNTAX_DEPTH: usize = 64;
/// The most items and characters in one value.
pub(super) const MAX_SIZE: usize = 250_000;
/// How deep a value may be nested.
const MAX_NESTING: usize = 32;
/// The most items and characters that one evaluation may read in all. This bounds the copies that
/// can be alive at once.
const MAX_READ: usize = 20_000_000;
/// The most variables that closures may capture.
const MAX_CAPTURED: usize = 1000;
/// Half of the stack that a new thread has.
const MAX_STACK_BYTES: usize = 1 << 20;

/// What one evaluation has spent.
#[derive(Default)]
pub(crate) struct Budget {
    /// The items and characters that it has read.
    read: Cell<usize>,
    /// The variables that closures have captured, by address. While they are held here, dropping
    /// a chain of closures stops at its first link, and so cannot overflow the stack.
    captured: RefCell<FxHashMap<usize, Dynamic>>,
    /// Where the stack was when the evaluation began.
    stack_base: Cell<usize>,
}

impl Budget {
    pub(super) fn begin(&self) {
        self.read.set(0);
        self.stack_base.set(stack_address());
    }

    /// Empties the captured variables, which also frees closures that hold themselves.
    pub(super) fn end(&self) {
        for variable in self.captured.take().values_mut() {
            if let Some(mut value) = variable.write_lock::<Dynamic>() {
                *value = Dynamic::UNIT;
            }
        }
    }

    /// The cause with which to stop the evaluation, if it has used too much of the stack.
    pub(super) fn stack_overflow(&self) -> Option<Dynamic> {
        let used = self.stack_base.get().abs_diff(stack_address());
        (used > MAX_STACK_BYTES).then(|| "stack overflow: calls are nested too deep".into())
    }

    /// Counts one reading of a variable, and fails if its value is past a limit.
    #[inline]
    pub(crate) fn charge(&self, variable: &Dynamic) -> Result<(), String> {
        if variable.is_shared() {
            self.hold(variable)?;
        } else if variable.is_int() {
            return Ok(());
        }
        self.spend(size_of_value(variable)?)
    }

    /// Counts the reading of a number of items.
    #[inline]
    pub(super) fn spend(&self, items: usize) -> Result<(), String> {
        self.read.set(self.read.get() + items);
        if self.read.get() > MAX_READ {
            return Err(format!("it reads more than {MAX_READ} items in all"));
        }
        Ok(())
    }

    /// Keeps a variable that a closure has captured until the evaluation ends.
    fn hold(&self, variable: &Dynamic) -> Result<(), String> {
        let mut captured = self.captured.borrow_mut();
        // A variable that is locked is in use, so it has been read, and kept, before.
        if let Some(value) = variable.read_lock::<Dynamic>() {
            let address = std::ptr::from_ref::<Dynamic>(&value).addr();
            captured.entry(address).or_insert_with(|| variable.clone());
        }
        if captured.len() > MAX_CAPTURED {
            return Err(format!(
                "its closures capture more than {MAX_CAPTURED} variables"
            ));
        }
        Ok(())
    }
}

#[inline]
fn stack_address() -> usize {
    let marker = 0_u8;
    std::ptr::from_ref(&marker).addr()
}

/// The cause of a failure in which a value passes [`MAX_SIZE`].
pub(super) fn too_large() -> String {
    format!("a value has more than {MAX_SIZE} items or characters")
}

/// The items and characters of `value`, or the limit that it passes.
pub(super) fn size_of_value(value: &Dynamic) -> Result<usize, String> {
    let mut size = 0;
    measure(value, 0, &mut size).map(|()| size)
}

/// Adds the size of a part, which is `depth` levels inside a value, to the `size` so far.
fn measure(value: &Dynamic, depth: usize, size: &mut usize) -> Result<(), String> {
    if depth > MAX_NESTING {
        return Err(format!("a value is nested more than {MAX_NESTING} deep"));
    }
    if let Ok(array) = value.as_array_ref() {
        *size += array.len();
        for item in array.iter().filter(|item| !item.is_int()) {
            measure(item, depth + 1, size)?;
        }
    } else if let Ok(text) = value.as_immutable_string_ref() {
        *size += text.len();
    } else if let Ok(map) = value.as_map_ref() {
        for (key, item) in map.iter() {
            *size += key.len() + 1;
            measure(item, depth + 1, size)?;
        }
    } else if let Ok(blob) = value.as_blob_ref() {
        *size += blob.len();
    } else if let Some(closure) = value.read_lock::<FnPtr>() {
        *size += closure.curry().len();
        for held in closure.curry() {
            measure(held, depth + 1, size)?;
        }
    }
    if *size > MAX_SIZE {
        return Err(too_large());
    }
    Ok(())
}
