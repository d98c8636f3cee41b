//! How the searches count the memory that they hold.

/// The bytes that a growing array needs, its next doubling included if that is near.
///
/// The searches number their items with a `u32`. So an array of 2³¹ items or more counts as larger
/// than any limit allows, which stops the search before the numbers run out.
pub(crate) fn array_bytes<T>(items: &[T]) -> u64 {
    if items.len() >= 1 << 31 {
        return u64::MAX;
    }
    ((items.len() + items.len() / 16).next_power_of_two() * size_of::<T>()) as u64
}
