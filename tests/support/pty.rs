//! A program on a pseudo-terminal, and the screen that it draws.
#![allow(dead_code, reason = "each target that includes this uses a part of it")]

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::BorrowedFd;
use std::path::Path;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// The options that keep an online game on this machine.
pub const LOOPBACK: &str = "--relay none --listen 127.0.0.1:0";
/// The same with a relay, at an address of this machine where nothing listens.
pub const LOOPBACK_RELAY: &str = "--relay http://127.0.0.2:9 --listen 127.0.0.1:0";

/// Keys alone can start an online game, so the settings say the same. Broken ones allow none.
fn stay_on_loopback(home: &Path) {
    const SETTINGS: &str = "relay = \"none\"\nlisten = \"127.0.0.1:0\"\n";
    let file = home.join("settings.toml");
    let others = std::fs::read_to_string(&file).unwrap_or_default();
    if !others.starts_with(SETTINGS) && others.parse::<toml::Table>().is_ok() {
        std::fs::write(file, format!("{SETTINGS}{others}")).unwrap();
    }
}

/// `program` in English and true colour, with its files under `home`.
pub fn command(
    program: impl AsRef<std::ffi::OsStr>,
    home: &Path,
    arguments: &str,
) -> CommandBuilder {
    let goes_online = arguments
        .split_whitespace()
        .any(|it| ["host", "join"].contains(&it));
    assert!(
        !goes_online
            || [LOOPBACK, LOOPBACK_RELAY]
                .iter()
                .any(|it| arguments.ends_with(it)),
        "`{arguments}` could reach an outside host"
    );
    stay_on_loopback(home);
    let mut command = CommandBuilder::new(program);
    command.args(arguments.split_whitespace());
    command.cwd(home);
    command.env("WUZIQI_HOME", home);
    // The terminal that runs the tests must not decide the stones.
    for name in [
        "VTE_VERSION",
        "KITTY_WINDOW_ID",
        "TERM_SESSION_ID",
        "WT_SESSION",
    ] {
        command.env_remove(name);
    }
    for name in [
        "NO_COLOR",
        "LANGUAGE",
        "TMUX",
        "STY",
        "TERM_PROGRAM",
        "LC_TERMINAL",
        "MLTERM",
    ] {
        command.env_remove(name);
    }
    for (name, value) in [
        ("LC_ALL", "C"),
        ("TERM", "xterm-256color"),
        ("COLORTERM", "truecolor"),
    ] {
        command.env(name, value);
    }
    command
}

pub struct Pty {
    master: Option<(Box<dyn MasterPty + Send>, File)>,
    child: Box<dyn Child + Send + Sync>,
    pub parser: vt100::Parser,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
    /// The size of a cell in pixels, which the program hears of at the next resize.
    pub cell: (u16, u16),
}

fn pty_size((cols, rows): (u16, u16), cell: (u16, u16)) -> PtySize {
    PtySize {
        rows,
        cols,
        pixel_width: cols * cell.0,
        pixel_height: rows * cell.1,
    }
}

impl Pty {
    pub fn spawn(command: CommandBuilder, size: (u16, u16)) -> Self {
        Self::with_cell(command, size, (0, 0))
    }

    pub fn with_cell(command: CommandBuilder, size: (u16, u16), cell: (u16, u16)) -> Self {
        let pair = native_pty_system().openpty(pty_size(size, cell)).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        // SAFETY: `pair.master` keeps the descriptor open until after it is duplicated.
        let borrowed = unsafe { BorrowedFd::borrow_raw(pair.master.as_raw_fd().unwrap()) };
        let file = File::from(borrowed.try_clone_to_owned().unwrap());
        Self {
            master: Some((pair.master, file)),
            child,
            parser: vt100::Parser::new(size.1, size.0, 0),
            output: Vec::new(),
            cell,
        }
    }

    fn file(&self) -> &File {
        &self.master.as_ref().expect("the terminal is open").1
    }

    pub fn send(&mut self, text: &str) -> &mut Self {
        self.file().write_all(text.as_bytes()).unwrap();
        self
    }

    /// Takes in one read's worth of output, and tells whether any came within `time`.
    pub fn read(&mut self, time: Duration) -> bool {
        let mut watched = [PollFd::new(self.file(), PollFlags::IN)];
        if poll(&mut watched, Some(&Timespec::try_from(time).unwrap())) != Ok(1) {
            return false;
        }
        let mut bytes = [0; 1 << 14];
        let count = self.file().read(&mut bytes).unwrap_or(0);
        self.parser.process(&bytes[..count]);
        self.output.extend(&bytes[..count]);
        count > 0
    }

    /// Lets `time` pass, taking in what is written meanwhile.
    pub fn pause(&mut self, time: Duration) -> &mut Self {
        let start = Instant::now();
        self.until("time to pass", |_| start.elapsed() >= time)
    }

    /// The leader of the job that has the terminal.
    pub fn foreground(&self) -> Pid {
        let leader = self.master.as_ref().unwrap().0.process_group_leader();
        Pid::from_raw(leader.unwrap()).unwrap()
    }

    pub fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !holds(self) {
            assert!(
                start.elapsed() < PATIENCE,
                "waited in vain for {what}:\n{}",
                self.screen()
            );
            if self.master.is_none() || !self.read(Duration::from_millis(10)) {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
        self
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.screen().contains(text))
    }

    pub fn resize(&mut self, size: (u16, u16)) -> &mut Self {
        self.parser.screen_mut().set_size(size.1, size.0);
        self.master
            .as_ref()
            .unwrap()
            .0
            .resize(pty_size(size, self.cell))
            .unwrap();
        self
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
        self
    }

    pub fn hang_up(&mut self) -> &mut Self {
        self.master = None;
        self
    }

    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        self.until("the exit", |pty| pty.child.try_wait().unwrap().is_some());
        while self.master.is_some() && self.read(Duration::ZERO) {}
        self.child.wait().unwrap()
    }

    /// Whether the terminal is as a shell needs it.
    pub fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        tcgetattr(self.file())
            .unwrap()
            .local_modes
            .contains(LocalModes::ICANON | LocalModes::ECHO)
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
    }

    pub fn wrote(&self, text: &str) -> bool {
        self.output
            .windows(text.len())
            .any(|window| window == text.as_bytes())
    }
}

/// A host with these `arguments` and the guest who has accepted, each with its files under its home,
/// and the time from the guest's launch to the terms on its screen.
pub fn meet(
    program: &str,
    homes: [&Path; 2],
    arguments: &str,
    size: (u16, u16),
) -> ([Pty; 2], Duration) {
    let file = homes[0].join("invitation");
    let hosting = format!("host {arguments} --name Ann --invite-file invitation {LOOPBACK}");
    let mut host = Pty::spawn(command(program, homes[0], &hosting), size);
    host.until("the invitation", |_| file.exists());
    let joining = format!(
        "join {} --name Ming {LOOPBACK}",
        std::fs::read_to_string(file).unwrap()
    );
    let start = Instant::now();
    let mut guest = Pty::spawn(command(program, homes[1], &joining), size);
    guest.expect("Accept and play");
    let time = start.elapsed();
    guest.send(" ");
    host.expect("/ chat");
    guest.expect("/ chat");
    ([host, guest], time)
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
