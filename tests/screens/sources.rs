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

/// Each part may import only those after it.
const PARTS: [&str; 8] = [
    "cli", "runtime", "app", "features", "ui", "locale", "storage", "model",
];

/// The module that a file under `src` is, as a path from the crate's root.
fn module_of(file: &Path) -> Vec<String> {
    let names = file.with_extension("");
    let names = names.iter().map(|name| name.to_string_lossy().into_owned());
    names.filter(|name| name != "mod").collect()
}

/// Every path in `text`, a `use` tree or a plain one, that continues `prefix`. Returns the rest.
fn expand<'a>(prefix: &[String], text: &'a str, paths: &mut Vec<Vec<String>>) -> &'a str {
    let mut text = text.trim_start();
    if let Some(inside) = text.strip_prefix('{') {
        text = inside;
        while !text.trim_start().starts_with('}') {
            text = expand(prefix, text, paths);
            text = text[text.find([',', '}']).unwrap()..].trim_start_matches(',');
        }
        return &text.trim_start()[1..];
    }
    let length = text
        .find(|c: char| !c.is_alphanumeric() && c != '_')
        .unwrap_or(text.len());
    let (name, rest) = text.split_at(length);
    let mut path = prefix.to_vec();
    match name {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        name => path.push(name.to_owned()),
    }
    if let Some(rest) = rest.strip_prefix("::") {
        return expand(&path, rest, paths);
    }
    paths.push(path);
    rest
}

/// The paths in a file's code that point up, or from one feature to another.
fn wrong_imports(file: &Path, code: &str, features: &[String]) -> Vec<String> {
    let module = module_of(file);
    let mut paths = Vec::new();
    for (at, _) in code
        .match_indices("crate::")
        .chain(code.match_indices("super::"))
    {
        if !code[..at].ends_with("::") {
            expand(&module, &code[at..], &mut paths);
        }
    }
    let rank = |path: &[String]| {
        PARTS
            .iter()
            .position(|part| path.first().is_some_and(|it| it == part))
    };
    let feature = |path: &[String]| {
        path.get(1)
            .filter(|name| path[0] == "features" && features.contains(name))
            .cloned()
    };
    // `tr!` is exported at the root, and belongs to `locale`.
    paths
        .iter_mut()
        .filter(|path| **path == ["tr"])
        .for_each(|path| path.insert(0, "locale".into()));
    paths.retain(|path| {
        rank(path) < rank(&module)
            || rank(path) == rank(&module)
                && feature(path).is_some_and(|it| Some(it) != feature(&module))
    });
    paths.iter().map(|path| path.join("::")).collect()
}

#[test]
fn no_import_points_up_or_sideways() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let folders = source
        .join("features")
        .read_dir()
        .unwrap()
        .map(Result::unwrap)
        .filter(|it| it.path().is_dir());
    let features: Vec<_> = folders
        .map(|it| it.file_name().into_string().unwrap())
        .collect();
    for (path, code) in under(&source) {
        let file = path.strip_prefix(&source).unwrap();
        let part = module_of(file).remove(0);
        let is_placed = PARTS.contains(&part.as_str())
            || ["lib", "main", "build", "bin"].contains(&part.as_str());
        assert!(is_placed, "{file:?} is in no part");
        assert_eq!(
            wrong_imports(file, &code, &features),
            [""; 0],
            "in {file:?}"
        );
    }
}

#[test]
fn a_wrong_import_is_found_however_it_is_written() {
    let features = ["play", "study"].map(String::from);
    for (file, code, wrong) in [
        (
            "ui/list.rs",
            "use crate::{model::Match, app::{App}};",
            "app::App",
        ),
        (
            "model/mod.rs",
            "let text = crate::tr!(language, key);",
            "locale::tr",
        ),
        (
            "features/play/view.rs",
            "use super::super::study::review;",
            "features::study::review",
        ),
        (
            "features/play/mod.rs",
            "use super::{Screen, study as other};",
            "features::study",
        ),
        (
            "features/route.rs",
            "use super::play::Play;",
            "features::play::Play",
        ),
    ] {
        assert_eq!(wrong_imports(Path::new(file), code, &features), [wrong]);
    }
}
