//! No link within the README and the manual is dead.

use std::fs;
use std::path::{Path, PathBuf};

fn pages_in(folder: &Path) -> Vec<PathBuf> {
    let mut pages = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            pages.extend(pages_in(&path));
        } else if path.extension().is_some_and(|it| it == "md") {
            pages.push(path);
        }
    }
    pages
}

/// The text of a page without its blocks of code.
fn prose(page: &Path) -> String {
    let text = fs::read_to_string(page).unwrap();
    text.split("\n```").step_by(2).collect()
}

/// The anchor that GitHub gives to a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase();
    let kept = words.replace(|it: char| !it.is_alphanumeric() && !" -_".contains(it), "");
    kept.replace(' ', "-")
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
    let target = match file {
        "" => page.to_owned(),
        _ => page.with_file_name(file),
    };
    let is_wanted = |line: &str| line.starts_with('#') && anchor(line) == wanted;
    target.exists() && (wanted.is_empty() || prose(&target).lines().any(is_wanted))
}

#[test]
fn every_relative_link_leads_to_a_file_and_a_heading() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut pages = pages_in(&root.join("docs"));
    pages.push(root.join("README.md"));
    let mut dead = Vec::new();
    for page in pages {
        for rest in prose(&page).split("](").skip(1) {
            let (link, _) = rest.split_once(')').unwrap();
            if !link.contains("://") && !leads_somewhere(&page, link) {
                dead.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(dead.is_empty(), "dead links:\n{}", dead.join("\n"));
}
