//! Two real programs, over loopback and with no relay.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use rustix::process::Signal;
use tempfile::{TempDir, tempdir};

use super::pty::{self, LOOPBACK, Pty};
use super::{PROGRAM, launch};

fn meet(homes: &[TempDir; 2], arguments: &str) -> [Pty; 2] {
    pty::meet(
        PROGRAM,
        homes.each_ref().map(TempDir::path),
        arguments,
        (80, 24),
    )
    .0
}

/// Types `point` at one end, and waits for it at the other. A program whose output is not read
/// would stand still, so both are read.
#[track_caller]
fn play(from: &mut Pty, to: &mut Pty, point: &str) {
    from.send(&format!(":{point}\r"));
    to.until(point, |to| {
        while from.read(Duration::ZERO) {}
        to.screen().contains(&format!(" {point}"))
    });
}

fn kill(pty: &mut Pty, home: &TempDir, last_point: &str) {
    let keys = || fs::read_dir(home.path().join("online")).unwrap().flatten();
    let has_it = |file: fs::DirEntry| {
        let is_in_place = file.path().extension().is_some_and(|it| it == "json");
        is_in_place && fs::read_to_string(file.path()).is_ok_and(|it| it.contains(last_point))
    };
    pty.until("the save", |_| {
        keys().any(has_it) && home.path().join("latest").exists()
    });
    pty.signal(Signal::KILL).exit();
}

#[test]
fn a_whole_game_outlasts_a_kill_of_each_side() {
    let homes = [tempdir().unwrap(), tempdir().unwrap()];
    let [mut host, mut guest] = meet(&homes, "gomoku");
    let file = homes[0].path().join("invitation");
    let invitation = fs::read_to_string(&file).unwrap();
    assert!(invitation.starts_with("wzq") && invitation.split_whitespace().count() == 1);
    assert_eq!(
        fs::metadata(file).unwrap().permissions().mode() & 0o777,
        0o600
    );
    assert!(host.wrote("\x07"));
    play(&mut host, &mut guest, "h8");
    play(&mut guest, &mut host, "m1");

    kill(&mut host, &homes[0], "m1");
    guest.expect("Connection lost");
    host = launch(&homes[0], "", &[]);
    host.expect("online: Ming").send(" ").expect("/ chat");
    // The board is shown before the game's keys are read, and refuses a move until then.
    guest.until("the host", |guest| {
        while host.read(Duration::ZERO) {}
        !guest.screen().contains("Connection lost")
    });
    play(&mut host, &mut guest, "i8");
    play(&mut guest, &mut host, "m3");

    kill(&mut guest, &homes[1], "m3");
    host.expect("Connection lost");
    guest = launch(&homes[1], "", &[]);
    guest.expect("online: Ann").send(" ");
    play(&mut host, &mut guest, "j8");
    play(&mut guest, &mut host, "m5");

    guest.send("\x03");
    assert!(guest.exit().success() && guest.is_restored());
    host.expect("Ming has left");
    guest = launch(&homes[1], &format!("join {invitation} {LOOPBACK}"), &[]);
    play(&mut host, &mut guest, "k8");
    play(&mut guest, &mut host, "m7");
    guest.send("/好棋\r");
    host.expect("Ming: 好棋").send(":l8\r").expect("You won");
    guest.expect("You lost");
    for (pty, home) in [&mut host, &mut guest].into_iter().zip(&homes) {
        assert!(pty.send("\x03").exit().success());
        let mut games = fs::read_dir(home.path().join("games"))
            .unwrap()
            .flatten()
            // A kill can leave a temporary file.
            .filter(|file| file.path().extension().is_some_and(|it| it == "sgf"));
        let game = fs::read_to_string(games.next().unwrap().path()).unwrap();
        assert!(
            game.contains("RE[B+") && game.contains("PW[Ming]") && games.next().is_none(),
            "{game}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn there_is_no_network_until_someone_hosts_or_joins() {
    let sockets_in_use = |pty: &Pty| {
        let table = |name| {
            fs::read_to_string(format!("/proc/{}/net/{name}", pty.pid())).unwrap_or_default()
        };
        let tables = ["udp", "udp6", "tcp", "tcp6"].map(table).concat();
        let files = fs::read_dir(format!("/proc/{}/fd", pty.pid()))
            .unwrap()
            .flatten();
        let targets = files.filter_map(|file| fs::read_link(file.path()).ok());
        let sockets: Vec<_> = targets.map(|it| it.display().to_string()).collect();
        let rows = tables
            .lines()
            .map(|row| row.split_whitespace().collect::<Vec<_>>());
        let ours = rows.filter(|row| sockets.contains(&format!("socket:[{}]", row[9])));
        ours.map(|row| row[1].to_owned()).collect::<Vec<_>>()
    };
    let homes = [tempdir().unwrap(), tempdir().unwrap()];
    for pty in meet(&homes, "tictactoe") {
        let sockets = sockets_in_use(&pty);
        let is_loopback = |address: &String| address.starts_with("0100007F:");
        assert!(
            !sockets.is_empty() && sockets.iter().all(is_loopback),
            "{sockets:?}"
        );
    }
    // Not even with an online game to continue.
    for arguments in ["", super::TWO_PLAYERS] {
        assert_eq!(sockets_in_use(&launch(&homes[0], arguments, &[])), [""; 0]);
    }
}

#[test]
#[should_panic = "could reach an outside host"]
fn no_test_can_host_through_a_relay() {
    // This only builds a command line.
    pty::command(PROGRAM, "home".as_ref(), "host gomoku");
}

#[test]
fn a_relay_is_reached_through_the_http_proxy() {
    let proxy = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    proxy.set_nonblocking(true).unwrap();
    let home = tempdir().unwrap();
    let arguments = &format!("host gomoku {}", pty::LOOPBACK_RELAY);
    let mut command = pty::command(PROGRAM, home.path(), arguments);
    command.env(
        "HTTPS_PROXY",
        format!("http://{}", proxy.local_addr().unwrap()),
    );
    for name in ["NO_PROXY", "no_proxy"] {
        command.env_remove(name);
    }
    Pty::spawn(command, (80, 24)).until("a call to the proxy", |_| proxy.accept().is_ok());
}
