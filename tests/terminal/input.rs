//! Bytes that are not simply keys.

use std::time::Duration;

use tempfile::tempdir;

use super::pty::{self, Pty};
use super::{PROGRAM, TWO_PLAYERS, launch};

#[test]
fn a_paste_that_never_ends_swallows_neither_escape_nor_ctrl_c() {
    let home = tempdir().unwrap();
    let mut pty = launch(&home, TWO_PLAYERS, &[]);
    pty.send("\x1b[200~h8 i9 j10").expect("Move 3 of 3");
    pty.send("\x1b[200~\x03");
    assert!(pty.exit().success() && pty.is_restored());

    let mut pty = launch(&home, TWO_PLAYERS, &[]);
    pty.send("\x1b[200~nonsense\x1b").expect("My games");
}

#[test]
fn answers_are_not_keys_and_keys_among_them_are_kept() {
    let home = tempdir().unwrap();
    let mut pty = launch(&home, TWO_PLAYERS, &[]);
    pty.send("\x1b[?62;4ch\x1b[6;20;10t\x1b_Gi=31;O")
        .pause(Duration::from_millis(60))
        .send("K\x1b\\h\x1bP>|kitty 1\x1b\\\x1b]11;rgb:0/0/0\x07\x1b[?1;0;256S\x1b[?2026;2$y ")
        .expect("1 h10");
}

#[test]
fn keys_come_from_the_terminal_when_the_record_came_from_a_pipe() {
    let home = tempdir().unwrap();
    let mut command = pty::command("sh", home.path(), "-c");
    command.args(["echo h8 i9 | \"$0\" open -", PROGRAM]);
    let mut pty = Pty::spawn(command, (80, 24));
    pty.expect("Move 2 of 2")
        .send("\x1b[D")
        .expect("Move 1 of 2");
    assert!(pty.send("\x03").exit().success() && pty.is_restored());
}
