//! `cargo bench --bench speed`: times the real program on a pseudo-terminal.

#[cfg(target_os = "linux")]
mod pty;

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark reads /proc, and so needs Linux.");
}

#[cfg(target_os = "linux")]
fn main() {
    linux::report();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::path::Path;
    use std::time::{Duration, Instant};

    use super::pty::{self, Pty};

    const SIZE: (u16, u16) = (200, 60);
    /// A frame is over once the program has been silent for this long.
    const SILENCE: Duration = Duration::from_millis(30);
    const ARROWS: u32 = 100;
    const SAVED_GAMES: usize = 10_000;

    pub fn report() {
        let home = tempfile::tempdir().unwrap();
        let home = home.path();
        print("first frame", (0..21).map(|_| first_frame(home)));

        let mut game = spawn(home, "play gomoku --vs human");
        game.expect("Esc menu");
        while game.read(SILENCE) {}
        // Stones in a chequer pattern, rows apart, so that nobody wins.
        let points = (1..=19)
            .step_by(3)
            .flat_map(|row| ('a'..='s').map(move |column| format!("{column}{row}")));
        print(
            "placing a stone",
            points.map(|point| {
                frame_end(game.send(&point));
                key_to_frame(&mut game, "\r")
            }),
        );
        let before = cpu_time(&game);
        let arrows = ["\x1b[D", "\x1b[B", "\x1b[C", "\x1b[A"]
            .into_iter()
            .cycle()
            .take(ARROWS as usize);
        print(
            "arrow key, 133 stones",
            arrows.map(|arrow| key_to_frame(&mut game, arrow)),
        );
        println!(
            "{:<28}{:.2?}",
            "CPU for each arrow key",
            (cpu_time(&game) - before) / ARROWS
        );
        let before = cpu_time(&game);
        std::thread::sleep(Duration::from_secs(2));
        println!(
            "{:<28}{:?} in 2 s",
            "CPU while idle",
            cpu_time(&game) - before
        );
        let status = fs::read_to_string(format!("/proc/{}/status", game.pid())).unwrap();
        let peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))
            .unwrap();
        println!("{:<28}{}", "peak resident memory", peak.trim());
        drop(game);

        let saved = fs::read_dir(home.join("games"))
            .unwrap()
            .next()
            .unwrap()
            .unwrap()
            .path();
        for number in 1..SAVED_GAMES {
            fs::copy(&saved, home.join(format!("games/{number}.sgf"))).unwrap();
        }
        print(
            "first frame, 10,000 games",
            (0..21).map(|_| first_frame(home)),
        );
    }

    fn spawn(home: &Path, arguments: &str) -> Pty {
        Pty::spawn(
            pty::command(env!("CARGO_BIN_EXE_wuziqi"), home, arguments),
            SIZE,
        )
    }

    /// When the last byte of the frame came.
    fn frame_end(pty: &mut Pty) -> Instant {
        assert!(pty.read(Duration::from_secs(10)), "no frame came");
        let mut last = Instant::now();
        while pty.read(SILENCE) {
            last = Instant::now();
        }
        last
    }

    fn first_frame(home: &Path) -> Duration {
        let start = Instant::now();
        let mut pty = spawn(home, "");
        pty.until("the footer", |pty| {
            pty.parser
                .screen()
                .contents_between(SIZE.1 - 1, 0, SIZE.1 - 1, SIZE.0)
                .contains("quit")
        });
        start.elapsed()
    }

    fn key_to_frame(pty: &mut Pty, key: &str) -> Duration {
        let start = Instant::now();
        frame_end(pty.send(key)) - start
    }

    fn cpu_time(pty: &Pty) -> Duration {
        let threads = fs::read_dir(format!("/proc/{}/task", pty.pid())).unwrap();
        let statistics = threads
            .map(|thread| fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap());
        Duration::from_nanos(
            statistics
                .map(|line| line.split(' ').next().unwrap().parse::<u64>().unwrap())
                .sum(),
        )
    }

    fn print(what: &str, times: impl Iterator<Item = Duration>) {
        let mut times: Vec<_> = times.collect();
        times.sort();
        let (median, ninetieth) = (times[times.len() / 2], times[times.len() * 9 / 10]);
        println!(
            "{what:<28}median {median:.2?}, 90th percentile {ninetieth:.2?}, of {}",
            times.len()
        );
    }
}
