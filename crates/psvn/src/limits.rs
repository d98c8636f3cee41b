//! The most that a file may hold. Past any of these it is refused as it is read.

/// The bytes of a file.
pub const MAX_FILE_BYTES: usize = 16 << 20;
/// The bytes of a name, a value or a label.
pub const MAX_TOKEN_BYTES: usize = 200;
/// The positions of a state.
pub const MAX_POSITIONS: usize = 256;
/// The values of a domain.
pub const MAX_VALUES: usize = 1024;
/// The 64-bit words of a packed state. A position takes the bits that its largest value needs, all
/// in one word.
pub const MAX_WORDS: usize = 8;
/// The rules of a file, and also its goals and its domains.
pub const MAX_RULES: usize = 50_000;
/// The successors of one rule: the ways to give values to its unbound variables.
pub const MAX_SUCCESSORS: u64 = 4096;
/// The moves of a scramble.
pub const MAX_SCRAMBLE: u32 = 100_000;
/// The successors of all the rules together.
pub const MAX_MOVES: u64 = 200_000;
