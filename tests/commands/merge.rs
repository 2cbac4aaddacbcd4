//! `wuziqi merge`, and what `wuziqi drill` refuses before its screen opens.

use std::fs;

use tempfile::TempDir;

use super::{Run, run, run_with, wuziqi};

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn merge(folder: &TempDir, arguments: &str) -> Run {
    let mut command = wuziqi(&format!("merge {arguments}"));
    command.current_dir(folder.path());
    run_with(command, "")
}

#[test]
fn files_and_folders_become_one_tree_and_what_does_not_fit_is_named() {
    let folder = folder(&[
        (
            "one.sgf",
            "(;SZ[15]RU[Renju]WZFROM[/secret];B[hh];W[ig]C[Solid])",
        ),
        ("club/a.txt", "h8 g9 f8"),
        ("club/b.sgf", "(;SZ[19];B[aa])"),
        ("club/c.sgf", "(;B["),
    ]);
    let Run { status, out, err } = merge(&folder, "one.sgf club -o -");
    assert!(
        status == 0 && out.contains("C[Solid]") && !out.contains("secret"),
        "{out}{err}"
    );
    for told in [
        "c.sgf is left out",
        "b.sgf, game 2 of the folder: left out",
        "has 4 moves, and is renju",
    ] {
        assert!(err.contains(told), "{err}");
    }
    assert!(
        merge(&folder, "one.sgf club --symmetries -o all.lib")
            .err
            .contains("has 3 moves")
    );
    assert_eq!(merge(&folder, "all.lib all.lib -o same.lib").status, 0);
    let [all, same] = ["all.lib", "same.lib"].map(|it| fs::read(folder.path().join(it)).unwrap());
    assert_eq!(all, same);
}

#[test]
fn an_output_is_replaced_only_by_force_and_only_by_a_whole_merge() {
    let folder = folder(&[
        ("one.sgf", "(;SZ[15]RU[Renju];B[hh])"),
        ("other.sgf", "(;SZ[15]RU[Standard];B[aa])"),
        ("out.sgf", "mine"),
    ]);
    for (arguments, status, told) in [
        ("one.sgf -o out.sgf", 1, "already exists"),
        ("one.sgf lost.sgf -o out.sgf --force", 1, "lost.sgf"),
        ("one.sgf other.sgf -o out.sgf --force", 1, "give --rule"),
        ("one.sgf -o out.png", 2, ".sgf or .lib"),
    ] {
        let run = merge(&folder, arguments);
        assert!(
            run.status == status && run.err.contains(told),
            "{arguments}: {}",
            run.err
        );
        assert_eq!(fs::read(folder.path().join("out.sgf")).unwrap(), b"mine");
    }
    let forced = merge(&folder, "one.sgf other.sgf --rule renju -o out.sgf --force");
    assert!(
        forced.status == 0 && forced.err.contains("has 2 moves"),
        "{}",
        forced.err
    );
}

#[test]
fn a_drill_needs_a_side_and_a_record() {
    assert_eq!(run("drill -", "h8").status, 2);
    let Run { status, err, .. } = run("drill nowhere.lib --side white", "");
    assert!(status == 1 && err.contains("nowhere.lib"), "{err}");
}

#[test]
fn the_moves_that_are_reported_are_those_of_the_file() {
    let folder = folder(&[
        ("a.txt", "h8 i9"),
        ("b.sgf", "(;SZ[15]AB[aa][bb]AW[cc];W[dd])"),
    ]);
    let err = merge(&folder, "a.txt b.sgf -o all.lib").err;
    let bytes = fs::read(folder.path().join("all.lib")).unwrap();
    let written = wuziqi_records::read(&bytes, &Default::default()).unwrap();
    let moves = written.record.move_count();
    assert!(
        moves > 3 && err.contains(&format!("has {moves} moves")),
        "{err}"
    );
}
