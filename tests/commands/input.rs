//! What all commands that read a file have in common.

use super::{Run, ask, run, run_with, wuziqi};

#[test]
fn a_bad_file_gets_one_line_and_bad_usage_its_own_status() {
    let Run { status, out, err } = run("show -", "h8\ni9 jj10");
    assert_eq!((status, out.as_str()), (1, ""));
    assert_eq!(
        err,
        "wuziqi: standard input: line 2, column 4: \"jj10\" is not a move\n"
    );
    assert!(
        run("solve no-such-file", "")
            .err
            .contains("no-such-file: cannot read it")
    );
    assert_eq!(run("show - --game 2", "h8").status, 1);
    for usage in [
        "show - --game 0",
        "show - --size 23",
        "show - --rule pente",
        "convert -",
        "solve - --time 0",
        "solve - --time nan",
        "review - --time 1e99",
        "solve - --threads 0",
        "bench --depth 0",
    ] {
        assert_eq!(run(usage, "h8").status, 2, "{usage}");
    }
}

#[test]
fn text_from_a_file_brings_no_control_codes() {
    let Run { out, err, .. } = run("show -", "(;PB[a\u{1b}[2Jb]RU[\u{9b}31m\u{7}];B[hh])");
    assert!(out.contains("Black: a[2Jb") && err.contains("31m"));
    assert!(!(out + &err).contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn a_database_gives_any_game_and_is_never_written_over() {
    let database = include_str!("../../src/crates/records/tests/samples/club.rif");
    let shown = ask("show - --game 3", database);
    assert_eq!(
        (&shown["format"], &shown["rule"]),
        (&"rif".into(), &"standard".into())
    );
    let Run { status, out, err } = run("convert - --to sgf", &database.replace("j8", "h8"));
    assert_eq!((status, out.matches("(;FF").count()), (0, 3));
    assert!(err.contains("game 2 cannot be read"), "{err}");
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("club.rif"), database).unwrap();
    let mut command = wuziqi("convert club.rif --to sgf -o club.rif");
    command.current_dir(&folder);
    assert!(run_with(command, "").err.contains("would lose"));
}

#[test]
fn an_unknown_character_set_is_bad_usage() {
    for command in ["show", "solve", "review", "open", "convert --to sgf"] {
        let Run { status, err, .. } = run(&format!("{command} - --encoding klingon"), "h8");
        assert!(status == 2 && err.contains("try GBK, Big5"), "{err}");
    }
}
