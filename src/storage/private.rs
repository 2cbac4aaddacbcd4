//! What a stored record says of this machine, which must not leave with it.

use std::path::Path;

use wuziqi_records::Record;

use super::archive::PLAYERS;

/// Where a study's cursor stood: the place among its siblings of each node on the way.
pub(crate) const BOOKMARK: &str = "WZAT";
/// The file from elsewhere that a study can be saved to.
pub(crate) const ORIGIN: &str = "WZFROM";

/// For a record that is written for others. An outside engine keeps the name of its file.
pub(crate) fn remove_paths(record: &mut Record) {
    let root = record.root();
    for name in [BOOKMARK, ORIGIN] {
        record.remove_property(root, name);
    }
    for name in PLAYERS {
        let player = record.property(root, name).unwrap_or_default();
        if let Some(file) =
            (player.strip_prefix("engine ")).and_then(|it| Path::new(it).file_name())
        {
            record.set_property(root, name, &format!("engine {}", file.display()));
        }
    }
}
