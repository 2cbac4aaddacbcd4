//! What one file may hold. A file past any of these is refused.

/// A file's size in bytes.
pub const BYTES: usize = 256 << 20;
/// A file's nodes, property values and set-up stones together.
pub const ITEMS: usize = 20_000_000;
/// Variations inside variations.
pub const NESTING: usize = 250_000;
/// The games in a file.
pub const GAMES: usize = 500_000;
/// The size in bytes of a renju.net database, once it is unpacked.
pub const DATABASE_BYTES: usize = 512 << 20;
/// Its games, and likewise its players, tournaments and other items together.
pub const DATABASE_GAMES: usize = 2_000_000;
/// How deep a database's elements may nest.
pub const DATABASE_NESTING: usize = 32;
/// The moves of one of its games. In any other collection, later moves are not searched.
pub const SEARCHED_MOVES: usize = 1000;
/// The entries of a problem book.
pub const PROBLEMS: usize = 100_000;
/// The size in bytes of a problem book in JSON.
pub const BOOK_BYTES: usize = 16 << 20;

/// The files and folders in a folder and below it.
pub const FOLDER_NAMES: usize = 500_000;
/// The games of all its files.
pub const FOLDER_GAMES: usize = 2_000_000;
/// Roughly their size in bytes, as they are held.
pub const FOLDER_BYTES: usize = 1 << 30;

/// The edits that an [`Editor`](crate::Editor) can take back.
pub const UNDO: usize = 1000;
/// After a tree is turned or mirrored, the edits before that hold a copy of it. The oldest are
/// forgotten when those copies have more nodes than this.
pub const UNDO_TURNED_NODES: usize = 5_000_000;
