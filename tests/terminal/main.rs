//! The real program on a pseudo-terminal.
#![cfg(unix)]

mod environment;
mod input;
mod job_control;
#[cfg(feature = "online")]
mod online;
mod pictures;
#[path = "../support/pty.rs"]
mod pty;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use pty::Pty;
use rustix::process::{Pid, Signal, test_kill_process};
use tempfile::{TempDir, tempdir};

const PROGRAM: &str = env!("CARGO_BIN_EXE_wuziqi");
const TWO_PLAYERS: &str = "play gomoku --vs human";

fn launch(home: &TempDir, arguments: &str, environment: &[(&str, &str)]) -> Pty {
    let mut command = pty::command(PROGRAM, home.path(), arguments);
    environment
        .iter()
        .for_each(|(name, value)| command.env(name, value));
    let mut pty = Pty::spawn(command, (80, 24));
    pty.expect("Esc");
    pty
}

fn await_save(pty: &mut Pty, home: &TempDir) {
    pty.until("the autosave", |_| home.path().join("latest").exists());
}

#[test]
fn a_game_is_played_to_its_end_with_arrows_space_and_escape() {
    let home = tempdir().unwrap();
    let mut pty = launch(&home, "", &[]);
    let (down, right) = ("\x1b[B", "\x1b[C");
    pty.send(&format!(" {right} "))
        .send(&format!(" {down} {right}").repeat(4))
        .send(" ");
    pty.expect("Black wins")
        .send("\x1b")
        .expect("My games")
        .send("\x1b");
    assert!(pty.exit().success() && pty.is_restored());
}

#[test]
fn the_terminal_is_restored_after_ctrl_c_and_each_signal() {
    for signal in [
        None,
        Some(Signal::TERM),
        Some(Signal::INT),
        Some(Signal::HUP),
    ] {
        let home = tempdir().unwrap();
        let mut pty = launch(&home, "play gomoku --vs 10", &[]);
        assert!(!pty.send(" ").expect("1 j10").is_restored());
        match signal {
            Some(signal) => pty.signal(signal),
            None => pty.send("\x03"),
        };
        assert_eq!(pty.exit().success(), signal.is_none());
        assert!(pty.is_restored(), "{signal:?}");
    }
}

#[test]
fn an_error_leaves_the_terminal_as_it_was() {
    let home = tempdir().unwrap();
    let mut pty = Pty::spawn(
        pty::command(PROGRAM, home.path(), "open missing.sgf"),
        (80, 24),
    );
    assert_eq!(pty.exit().exit_code(), 1);
    assert!(pty.is_restored() && pty.screen().contains("missing.sgf"));
}

#[test]
fn the_program_ends_with_its_terminal_even_if_no_signal_says_so() {
    for gets_signal in [true, false] {
        let home = tempdir().unwrap();
        let mut command = pty::command(PROGRAM, home.path(), TWO_PLAYERS);
        command.set_controlling_tty(gets_signal);
        let mut pty = Pty::spawn(command, (80, 24));
        pty.expect("Esc").send(" ").expect("1 j10").hang_up().exit();
        launch(&home, "", &[]).send(" ").expect("1 j10");
    }
}

#[test]
fn a_killed_game_continues() {
    let home = tempdir().unwrap();
    let mut pty = launch(&home, "play tictactoe --vs perfect --side second", &[]);
    await_save(&mut pty, &home);
    pty.signal(Signal::KILL).exit();
    launch(&home, "", &[])
        .expect("Continue")
        .send(" ")
        .expect("Computer Perfect");
}

#[test]
fn an_arrow_split_by_a_slow_link_loses_no_game() {
    let home = tempdir().unwrap();
    let mut pty = launch(&home, TWO_PLAYERS, &[]);
    pty.send(" ")
        .expect("1 j10")
        .send("\x1b")
        .expect("▸ Continue")
        .send("[A ")
        .expect("1 j10");
}

#[test]
fn colours_are_only_those_that_the_terminal_has() {
    let home = tempdir().unwrap();
    let rich = launch(&home, TWO_PLAYERS, &[]);
    assert!(rich.wrote("\x1b[48;2;") && rich.wrote("\x1b[2J"));
    let indexed = launch(&home, TWO_PLAYERS, &[("COLORTERM", "")]);
    assert!(indexed.wrote("\x1b[48;5;") && !indexed.wrote("8;2;"));
    let mut plain = launch(&home, TWO_PLAYERS, &[("NO_COLOR", "1")]);
    plain.expect("[+]").send(" h ").expect("[○]●");
    let screen = plain.parser.screen();
    let cells: Vec<_> = (0..24)
        .flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)))
        .collect();
    assert!(
        cells
            .iter()
            .all(|cell| [cell.fgcolor(), cell.bgcolor()] == [vt100::Color::Default; 2])
    );
    assert!(
        cells
            .iter()
            .any(|cell| cell.contents() == "[" && cell.bold())
    );
}

#[test]
fn ascii_output_is_ascii_and_the_locale_picks_the_language() {
    let home = tempdir().unwrap();
    assert!(
        launch(&home, "--ascii", &[])
            .send("   ")
            .expect("Computer played")
            .output
            .is_ascii()
    );
    launch(&home, "", &[("LC_ALL", "zh_TW.UTF-8")]).expect("我的對局");
    launch(&home, "--lang zh-CN", &[("LC_ALL", "zh_TW.UTF-8")]).expect("我的对局");
}

#[test]
fn resizing_the_mouse_and_the_clipboard_work_and_idling_is_silent() {
    let home = tempdir().unwrap();
    let mut pty = launch(&home, TWO_PLAYERS, &[]);
    pty.resize((20, 8))
        .expect("30×12")
        .resize((80, 24))
        .expect("Esc menu");
    pty.send("\x1b[<0;6;3M")
        .expect("1 a19")
        .send("\x19")
        .expect("clipboard");
    pty.until("the clipboard", |pty| pty.wrote("\x1b]52;c;YTE5"));
    while pty.read(Duration::from_millis(100)) {}
    assert!(!pty.send("\x1b[<35;79;12M").read(Duration::from_millis(200)));
    pty.send("\x1b[200~h8 i9 j10\x1b[201~")
        .expect("Move 3 of 3");
}

#[test]
fn a_record_opens_and_its_export_asks_before_overwriting() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("wuziqi-game.sgf"), "h8 i9").unwrap();
    let mut pty = launch(&home, "open wuziqi-game.sgf", &[]);
    pty.expect("Move 2 of 2")
        .send(" \x1b[A\x1b[A ")
        .expect("SGF")
        .send(" ")
        .expect("Browse")
        .send(" ")
        .expect("Replace it");
    let text = || fs::read_to_string(home.path().join("wuziqi-game.sgf")).unwrap();
    assert_eq!(text(), "h8 i9");
    pty.send("\x1b[B ").expect("Saved as");
    assert!(text().contains("W[ig]"));
}

#[test]
fn a_file_that_is_not_text_is_kept_from_the_terminal() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("game.txt"), "h8 i9").unwrap();
    for arguments in ["--to png", "--to lib -o /dev/stdout"] {
        let command = pty::command(
            PROGRAM,
            home.path(),
            &format!("convert game.txt {arguments}"),
        );
        Pty::spawn(command, (80, 24)).expect("not written to a terminal");
    }
}

#[test]
fn an_outside_engine_plays_and_ends_with_us() {
    let home = tempdir().unwrap();
    let engine = home.path().join("pbrain-fake");
    let answers = "case $line in START*) echo OK;; TURN*|DONE*) echo 0,0;; esac";
    fs::write(
        &engine,
        format!("#!/bin/sh\necho $$ > pid\nwhile read line; do {answers}; done\n"),
    )
    .unwrap();
    fs::set_permissions(&engine, fs::Permissions::from_mode(0o755)).unwrap();
    let mut pty = launch(&home, "play gomoku --engine pbrain-fake", &[]);
    pty.send(" ").expect("fake played a19");
    let pid = fs::read_to_string(home.path().join("pid"))
        .unwrap()
        .trim()
        .parse()
        .unwrap();
    pty.send("\x03").exit();
    assert!(test_kill_process(Pid::from_raw(pid).unwrap()).is_err());
}

#[test]
fn without_a_terminal_or_with_unfit_options_one_line_says_so() {
    let home = tempdir().unwrap();
    for (arguments, status, words) in [
        ("", 1, "needs a terminal"),
        ("play tictactoe --swap2", 2, "gomoku only"),
        ("play tictactoe --vs 3", 2, "easy, hard or perfect"),
        ("play gomoku --vs easy", 2, "1 to 10"),
    ] {
        let mut command = std::process::Command::new(PROGRAM);
        command
            .args(arguments.split_whitespace())
            .env("WUZIQI_HOME", home.path())
            .env("LC_ALL", "C");
        let output = command.output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (
                output.status.code(),
                output.stdout.len(),
                said.lines().count()
            ),
            (Some(status), 0, 1)
        );
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn any_command_reports_broken_settings_and_goes_on() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.toml"), "\ntheme =").unwrap();
    fs::write(home.path().join("game.txt"), "h8").unwrap();
    let mut pty = Pty::spawn(
        pty::command(PROGRAM, home.path(), "show game.txt"),
        (200, 40),
    );
    assert!(pty.exit().success() && pty.wrote("settings.toml, line 2"));
}

#[test]
fn a_game_that_cannot_be_saved_is_printed_once_the_terminal_is_restored() {
    for signal in [None, Some(Signal::TERM)] {
        let home = tempdir().unwrap();
        fs::write(home.path().join("games"), "").unwrap();
        let mut pty = launch(&home, TWO_PLAYERS, &[]);
        pty.send(" h ").expect("2 i10");
        match signal {
            Some(signal) => pty.signal(signal),
            None => pty.send("\x03"),
        };
        assert!(!pty.exit().success() && pty.is_restored());
        let screen = pty.screen();
        assert!(
            screen.contains("j10 i10") && screen.contains("Cannot save to"),
            "{screen}"
        );
    }
}
