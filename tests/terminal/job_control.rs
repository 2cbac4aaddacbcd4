//! Stopping and continuing, under a real shell and under none.

use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use tempfile::{TempDir, tempdir};

use super::pty::{self, Pty};
use super::{PROGRAM, TWO_PLAYERS, launch};

/// Long enough for a job that was going to stop again to do so.
const A_MOMENT: Duration = Duration::from_millis(300);

fn shell(home: &TempDir) -> Pty {
    let mut command = pty::command("bash", home.path(), "--norc --noprofile -i");
    command.env("PS1", "ready> ");
    command.env("HISTFILE", home.path().join("history"));
    command.env("GAME", PROGRAM);
    let mut pty = Pty::spawn(command, (80, 24));
    // `-b` reports on jobs at once.
    pty.expect("ready>").send("set -b\n");
    pty
}

/// A shell, and the game that it runs, with one stone down.
fn game_in_shell(home: &TempDir, options: &str) -> (Pty, Pid) {
    let mut pty = shell(home);
    pty.send(&format!("\"$GAME\" {TWO_PLAYERS} {options}\n"));
    let game = pty.expect("Esc").send(" ").expect("1 j10").foreground();
    (pty, game)
}

/// By Ctrl-Z, or by a signal from elsewhere.
fn stop(pty: &mut Pty, game: Pid, signal: Option<Signal>) {
    match signal {
        Some(signal) => kill_process(game, signal).unwrap(),
        None => drop(pty.send("\x1a")),
    }
    pty.expect("Stopped");
}

fn to_foreground(pty: &mut Pty) {
    pty.output.clear();
    pty.send("fg\n").until("the game", |pty| {
        pty.wrote("\x1b[?1049h") && pty.wrote("Esc")
    });
}

fn has_our_screen(pty: &Pty) -> bool {
    let screen = pty.parser.screen();
    screen.alternate_screen() || screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_goes_on_with_the_game() {
    let home = tempdir().unwrap();
    let mut pty = launch(&home, TWO_PLAYERS, &[]);
    pty.send(" ").expect("1 j10").output.clear();
    pty.send("\x1a")
        .until("the game", |pty| pty.wrote("\x1b[?1049h"));
    assert!(!pty.send("h ").expect("2 i10").is_restored());
}

#[test]
fn after_any_stop_the_shell_has_the_keys_and_fg_brings_the_game_back() {
    for signal in [None, Some(Signal::TSTP), Some(Signal::STOP)] {
        for by_way_of_bg in [false, true] {
            let home = tempdir().unwrap();
            let (mut pty, game) = game_in_shell(&home, "");
            stop(&mut pty, game, signal);
            assert_eq!(has_our_screen(&pty), signal == Some(Signal::STOP));
            if by_way_of_bg {
                pty.send("bg\n")
                    .until("the shell's screen", |pty| !has_our_screen(pty));
            }
            pty.send("echo $((6 * 7))nd\n").expect("42nd");
            to_foreground(&mut pty);
            pty.send("h ").expect("2 i10").send("\x03");
            pty.until("the end", |_| test_kill_process(game).is_err());
            pty.send("stty -a\n")
                .until("line mode", |pty| pty.wrote(" icanon"));
        }
    }
}

#[test]
fn kill_ends_a_stopped_game_and_one_in_the_background() {
    for signal in [None, Some(Signal::STOP)] {
        for before in ["\n", "bg\n"] {
            let home = tempdir().unwrap();
            let (mut pty, game) = game_in_shell(&home, "");
            stop(&mut pty, game, signal);
            pty.send(before).pause(A_MOMENT).send("kill %1\n");
            pty.until("the end", |pty| {
                pty.wrote("Terminated") && !has_our_screen(pty)
            });
        }
    }
}

#[test]
fn a_game_started_in_the_background_waits_for_fg_or_kill() {
    let home = tempdir().unwrap();
    let mut pty = shell(&home);
    let start = format!("\"$GAME\" {TWO_PLAYERS} &\n");
    pty.send(&start).expect("[1]").pause(A_MOMENT);
    assert!(!has_our_screen(&pty));
    pty.send("kill %1\n").expect("Terminated");
    to_foreground(pty.send(&start).pause(A_MOMENT));
    pty.send(" ").expect("1 j10").send("\x03");
}

/// The seconds gone from the five-minute clock that shows least. A frame may be only half read.
fn time_charged(pty: &Pty) -> Option<f64> {
    let screen = pty.screen();
    let clocks = screen.split_whitespace().filter_map(|word| {
        let (minutes, seconds) = word.split_once(':').filter(|it| it.1.len() == 2)?;
        Some(minutes.parse::<f64>().ok()? * 60.0 + seconds.parse::<f64>().ok()?)
    });
    match clocks.collect::<Vec<_>>()[..] {
        [first, second] => Some(300.0 - first.min(second)),
        _ => None,
    }
}

#[test]
fn the_clock_stands_while_the_game_is_stopped_or_in_the_background() {
    let away = Duration::from_secs(3);
    let trial = |signal, then: &str| {
        let (home, start) = (tempdir().unwrap(), Instant::now());
        let (mut pty, game) = game_in_shell(&home, "--clock 5+0");
        stop(&mut pty, game, signal);
        to_foreground(pty.send(then).pause(away));
        // What is shown is rounded, by less than a second.
        pty.expect("1 j10")
            .until("both clocks", |pty| time_charged(pty).is_some());
        let charged = time_charged(&pty).unwrap();
        assert!(charged < (start.elapsed() - away).as_secs_f64() + 1.0);
        pty.until("the clock to run", |pty| time_charged(pty) > Some(charged));
    };
    std::thread::scope(|scope| {
        for signal in [None, Some(Signal::STOP)] {
            for then in ["\n", "bg\n"] {
                scope.spawn(move || trial(signal, then));
            }
        }
    });
}
