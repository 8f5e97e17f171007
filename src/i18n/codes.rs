//! The control characters of a compiled message. The build writes them, and `pattern.rs` reads them.
//!
//! `{ $n -> [one] a cell *[other] { $n } cells }` is `SELECT 0 KEY one VALUE a cell KEY VALUE FACT 0 cells END`.

/// Shows the fact whose number follows.
pub const FACT: char = '\u{1}';
/// Chooses a variant by the fact whose number follows.
pub const SELECT: char = '\u{2}';
/// Begins a variant. The default is the last, and its key is empty.
pub const KEY: char = '\u{3}';
pub const VALUE: char = '\u{4}';
/// Follows the last variant.
pub const END: char = '\u{5}';
/// Stands between the messages of a file.
pub const NEXT_MESSAGE: char = '\u{6}';

/// The number of a message's first fact. The others follow it in ASCII.
pub const FIRST_FACT: u8 = b'0';
