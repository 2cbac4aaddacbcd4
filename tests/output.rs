//! What `-o` may write over, and what may reach a terminal.
#![cfg(unix)]

#[path = "support/pty.rs"]
mod pty;

use std::fs;
use std::time::Duration;

use assert_cmd::Command;
use pty::Pty;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_wuziqi");
const TWO_GAMES: &str =
    "(;SZ[15]RU[Standard];B[hh]C[mine];W[ig])(;SZ[15]RU[Standard];B[aa]C[second])";

/// A folder that holds the file `m.sgf`.
struct Folder(TempDir);

impl Folder {
    fn with(game: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("m.sgf"), game).unwrap();
        Self(folder)
    }

    /// The exit status and standard error of a line typed at a shell.
    fn run(&self, line: &str) -> (Option<i32>, String) {
        let script = format!("wuziqi() {{ \"$0\" \"$@\"; }}; {line}");
        let output = Command::new("sh")
            .args(["-c", &script, PROGRAM])
            .current_dir(&self.0)
            .env("WUZIQI_HOME", self.0.path())
            .env("LC_ALL", "C")
            .env_remove("LANGUAGE")
            .timeout(Duration::from_secs(60))
            .output()
            .unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        (output.status.code(), errors)
    }

    /// The file `name` after a line that must succeed.
    fn after(&self, line: &str, name: &str) -> String {
        let (status, errors) = self.run(line);
        assert_eq!(status, Some(0), "{line}: {errors}");
        self.read(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn a_review_in_place_keeps_the_other_games_and_replaces_an_earlier_one() {
    let folder = Folder::with(TWO_GAMES);
    let review = "wuziqi review m.sgf --time 0.05 -o m.sgf";
    let first = folder.after(&format!("{review} --lang zh-TW"), "m.sgf");
    assert!(!first.is_ascii() && first.ends_with(";B[aa]C[second])\n"));
    let again = folder.after(review, "m.sgf");
    assert!(again.is_ascii() && again.contains("C[mine\n"), "{again}");
    let both = folder.after(&format!("{review} --game 2 --rule renju"), "m.sgf");
    let (one, two) = both.rsplit_once("(;FF").unwrap();
    assert!(again.starts_with(one), "{both}");
    assert!(two.contains("RU[Renju]") && two.contains("C[second\n"));
}

#[test]
fn a_file_is_never_replaced_by_less_than_it_held() {
    let comment = "(;B[hh]C[mine])";
    for (game, line) in [
        (TWO_GAMES, "convert m.sgf --to sgf --game 2 -o m.sgf"),
        (TWO_GAMES, "convert m.sgf --to sgf --game 2 -o ./soft"),
        (TWO_GAMES, "convert soft --to sgf --game 2 -o hard"),
        (TWO_GAMES, "convert - --to sgf --game 2 -o m.sgf < m.sgf"),
        ("(;B[hh])(;B[aa])", "convert m.sgf --to psq -o m.sgf"),
        (comment, "convert m.sgf --to moves -o m.sgf"),
        (comment, "review m.sgf --json -o m.sgf"),
        (comment, "review m.sgf -o soft"),
        ("Round 2\n(;B[hh])", "review m.sgf -o m.sgf"),
        ("(;B[hh];W[hh])", "convert m.sgf --to sgf -o m.sgf"),
    ] {
        let folder = Folder::with(game);
        let (status, errors) =
            folder.run(&format!("ln -s m.sgf soft; ln m.sgf hard; wuziqi {line}"));
        assert!(errors.contains("would lose"), "{line}: {errors}");
        assert_eq!((status, &*folder.read("m.sgf")), (Some(1), game), "{line}");
    }
    let broken = "(;B[hh])(;B[1])";
    let folder = Folder::with(broken);
    assert_eq!(folder.run("wuziqi review m.sgf -o m.sgf").0, Some(1));
    assert_eq!(folder.read("m.sgf"), broken);

    let line = "wuziqi convert m.sgf --to moves -o m.sgf";
    assert_eq!(Folder::with("(;B[hh])").after(line, "m.sgf"), "h8\n");
}

#[test]
fn a_stream_that_the_shell_opened_is_added_to() {
    let folder = Folder::with("(;SZ[15]RU[0];B[hh])");
    let convert = "wuziqi convert m.sgf --to moves -o";
    for line in [
        format!("echo a > all; {convert} /dev/stdout >> all; echo b >> all"),
        format!("echo a > all; {convert} /dev/stderr 2>> all; echo b >> all"),
        format!("echo a > all; {convert} /dev/fd/3 3>> all; echo b >> all"),
        format!("(echo a; {convert} /dev/stdout; echo b) > all"),
        format!("(echo a; {convert} /dev/stdout; echo b) | cat > all"),
    ] {
        assert_eq!(folder.after(&line, "all"), "a\nh8\nb\n", "{line}");
    }
}

#[test]
fn a_bad_output_name_is_refused_before_the_work() {
    // Had the input been read first, the complaint would be about that.
    let folder = Folder::with("");
    for name in ["nodir/x", "nodir/", "nodir/.", "m.sgf/x", ".", "dangling"] {
        let line = format!("ln -sf nodir/x dangling; wuziqi review m.sgf -o {name}");
        let (status, errors) = folder.run(&line);
        assert_eq!(status, Some(1));
        assert!(
            errors.contains(&format!("{name}: cannot write")),
            "{errors}"
        );
    }
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
}

#[test]
fn control_codes_in_a_file_or_an_argument_never_reach_the_terminal() {
    const CODES: &str = "\u{1b}]0;title\u{7}\u{9b}2J\u{8}";
    let folder = Folder::with(&format!("(;B[hh]C[shown{}])", CODES.replace(']', "\\]")));
    for (arguments, status) in [
        ("convert m.sgf --to sgf -o /dev/stdout".to_owned(), 0),
        ("convert m.sgf --to sgf -o /dev/stderr".to_owned(), 0),
        ("convert m.sgf --to sgf -o /dev/tty".to_owned(), 0),
        (format!("convert m.sgf --to sgf -o shown{CODES}/x"), 1),
        (format!("show m.sgf --rule shown{CODES}"), 2),
        (format!("show m.sgf --shown{CODES}"), 2),
        (format!("shown{CODES}"), 2),
    ] {
        let command = pty::command(PROGRAM, folder.0.path(), &arguments);
        let mut pty = Pty::spawn(command, (80, 24));
        assert_eq!(pty.exit().exit_code(), status, "{arguments:?}");
        assert!(pty.wrote("shown"), "{arguments:?}");
        for code in ["\u{1b}]", "\u{1b}\\", "\u{7}", "\u{9b}", "\u{8}"] {
            assert!(!pty.wrote(code), "{arguments:?}");
        }
    }
}
