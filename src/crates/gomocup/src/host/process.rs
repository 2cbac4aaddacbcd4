//! An engine's process, which can neither block its host nor outlive it.

use std::{
    env::consts::EXE_EXTENSION,
    io::{BufReader, ErrorKind, Write},
    panic::AssertUnwindSafe,
    process::{Child, Command, Stdio},
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{Failure, Launch, guard::Guard, last_words::LastWords};
use crate::wire::{ProtocolLine, read_line};

/// How much an engine may write in answer to one command. An empty line counts too.
const FLOOD_BYTES: usize = 8 << 20;
const LEAST_LINE_COST: usize = 64;
const STOP_CHECK: Duration = Duration::from_millis(5);
const TIME_TO_END: Duration = Duration::from_millis(100);
/// Standard error closes with the engine, unless something that it started has left its group.
const TIME_FOR_LAST_WORDS: Duration = Duration::from_millis(500);

pub(super) struct Process {
    child: Child,
    guard: Option<Guard>,
    input: Sender<String>,
    output: Receiver<ProtocolLine>,
    bytes_since_command: usize,
    last_error: LastWords,
    /// Only ever asked whether it has finished, so a `Client` stays unwind safe.
    error_reader: AssertUnwindSafe<Option<JoinHandle<()>>>,
    has_crashed: bool,
    last_words: LastWords,
}

impl Process {
    /// If the process crashes, `last_words` holds them once it is dropped.
    pub fn spawn(launch: &Launch, last_words: LastWords) -> Result<Self, Failure> {
        // A name that is no file here is left for the system to find on the `PATH`.
        let names = [
            launch.path.clone(),
            launch.path.with_added_extension(EXE_EXTENSION),
        ];
        let file = (names.iter().flat_map(std::path::absolute)).find(|path| path.exists());
        let mut command = Command::new(file.as_ref().unwrap_or(&launch.path));
        if let Some(folder) = file.as_ref().and_then(|file| file.parent()) {
            command.current_dir(folder);
        }
        command.args(&launch.arguments);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let (mut child, guard) =
            Guard::spawn(&mut command).map_err(|error| match error.kind() {
                ErrorKind::NotFound if file.is_none() => Failure::Missing,
                _ => Failure::CannotStart(error.to_string()),
            })?;
        let (input, commands) = mpsc::channel::<String>();
        let (lines, output) = mpsc::sync_channel(256);
        if let (Some(mut stdin), Some(stdout)) = (child.stdin.take(), child.stdout.take()) {
            thread::spawn(move || {
                commands
                    .iter()
                    .try_for_each(|c| stdin.write_all(c.as_bytes()))
            });
            thread::spawn(move || {
                let mut stdout = BufReader::new(stdout);
                std::iter::from_fn(|| read_line(&mut stdout)).try_for_each(|line| lines.send(line))
            });
        }
        let last_error = LastWords::default();
        let error_reader = child.stderr.take().map(|errors| last_error.listen(errors));
        Ok(Self {
            child,
            guard,
            input,
            output,
            bytes_since_command: 0,
            last_error,
            error_reader: AssertUnwindSafe(error_reader),
            has_crashed: false,
            last_words,
        })
    }

    pub fn send(&mut self, lines: &[String]) {
        self.bytes_since_command = 0;
        // An engine that is gone shows as the end of its output.
        let _ = self.input.send(lines.join("\r\n") + "\r\n");
    }

    /// Throws away what was written since the last answer, which answers nothing.
    pub fn discard_output(&mut self) {
        self.output.try_iter().take(1024).for_each(drop);
    }

    /// The next line that is not empty.
    pub fn receive(&mut self, deadline: Instant, stop: &AtomicBool) -> Result<String, Failure> {
        loop {
            if stop.load(Ordering::Relaxed) {
                return Err(Failure::Stopped);
            }
            let late = Instant::now() > deadline;
            // What has arrived still counts after the deadline: the host may have been asleep.
            match self
                .output
                .recv_timeout(if late { Duration::ZERO } else { STOP_CHECK })
            {
                Ok(line) => {
                    self.bytes_since_command += line.bytes.max(LEAST_LINE_COST);
                    if self.bytes_since_command > FLOOD_BYTES {
                        return Err(Failure::Flooded);
                    } else if !line.text.is_empty() {
                        return Ok(line.text);
                    }
                }
                Err(RecvTimeoutError::Timeout) if !late => {}
                // What a dead engine started may be holding its output open.
                Err(RecvTimeoutError::Timeout) if self.is_running() => return Err(Failure::Hung),
                Err(_) => {
                    self.has_crashed = true;
                    return Err(Failure::Crashed);
                }
            }
        }
    }

    fn is_running(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send(&["END".to_owned()]);
        wait_while(TIME_TO_END, || self.is_running());
        // Either fails only if the process is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
        self.guard = None;
        if let Some(reader) = self.error_reader.take().filter(|_| self.has_crashed) {
            wait_while(TIME_FOR_LAST_WORDS, || !reader.is_finished());
            self.last_words.set(self.last_error.get());
        }
    }
}

fn wait_while(longest: Duration, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + longest;
    while holds() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(1));
    }
}
