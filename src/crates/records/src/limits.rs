//! What one file may hold. A file past any of these is refused.

/// Its size in bytes.
pub const BYTES: usize = 64 << 20;
/// Its nodes, property values and set-up stones together.
pub const ITEMS: usize = 5_000_000;
/// Variations inside variations.
pub const NESTING: usize = 250_000;
/// Its games.
pub const GAMES: usize = 100_000;
