//! Tests that read the program's source.

use std::path::{Path, PathBuf};

/// Each file of the program itself under `folder`, and its code without comments and tests.
pub fn under(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut files = Vec::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        if ["crates", "tests", "tests.rs"]
            .iter()
            .any(|it| path.ends_with(it))
        {
            continue;
        }
        if path.is_dir() {
            files.extend(under(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = std::fs::read_to_string(&path).unwrap();
            let lines = source.lines().take_while(|&line| line != "mod tests {");
            let lines = lines.filter(|line| !line.trim().starts_with("//"));
            files.push((path, lines.collect()));
        }
    }
    files
}
