//! Ends an engine, and whatever it starts, with its host on Unix.

use std::{
    io,
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
};

/// A shell in the engine's process group, which kills the group once its input closes. The system
/// closes it however the host dies.
pub struct Guard(Child);

impl Guard {
    /// Starts `engine`, under guard if the system allows it.
    pub fn spawn(engine: &mut Command) -> io::Result<(Child, Option<Self>)> {
        let mut shell = Command::new("/bin/sh");
        shell
            .args(["-c", "trap '' HUP; read line; kill -s KILL 0"])
            .process_group(0);
        shell
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let guard = shell.spawn().ok().map(Self);
        if let Some(Self(shell)) = &guard {
            engine.process_group(shell.id().cast_signed());
        }
        Ok((engine.spawn()?, guard))
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        // Waiting closes its input.
        let _ = self.0.wait();
    }
}
