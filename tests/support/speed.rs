//! `cargo bench --bench speed`: times the real program on a pseudo-terminal.

#[cfg(target_os = "linux")]
mod glass;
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

    use super::glass::{self, Glass, KITTY_ANSWERS, SIXEL_ANSWERS};
    use super::pty::{self, Pty};

    const SIZE: (u16, u16) = (200, 60);
    /// Two windows in which the board is a picture of at least 1000×1000.
    const PICTURE_SIZES: [(u16, u16); 2] = [(160, 53), (160, 54)];
    const CELL: (u16, u16) = (10, 20);
    const GAME: &str = "play gomoku --vs human";
    /// A frame is over once the program has been silent for this long.
    const SILENCE: Duration = Duration::from_millis(30);
    const ARROWS: u32 = 100;
    const SAVED_GAMES: usize = 10_000;

    pub fn report() {
        let home = tempfile::tempdir().unwrap();
        let home = home.path();
        print("first frame", (0..21).map(|_| first_frame(home)));

        println!("\nCharacters");
        let mut game = spawn(home, GAME);
        play(&mut game);
        rest(game);
        for (name, answers) in [("Kitty", KITTY_ANSWERS), ("Sixel", SIXEL_ANSWERS)] {
            let command = pty::command(env!("CARGO_BIN_EXE_wuziqi"), home, GAME);
            let mut game = Pty::with_cell(command, PICTURE_SIZES[0], CELL);
            frame_end(game.expect("Esc menu").send(answers));
            while game.read(10 * SILENCE) {}
            let [_, _, width, height] = glass::extent(&Glass::after(&game.output, CELL).pixels());
            println!("\n{name}, {width}×{height} pixels");
            play(&mut game);
            let sizes = PICTURE_SIZES.into_iter().cycle().skip(1).take(20);
            frames("whole new picture", &mut game, sizes, |game, size| {
                game.resize(size);
            });
            rest(game);
        }
        if cfg!(feature = "online") {
            println!("\nOnline, on loopback");
            online();
        }
        println!();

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

    fn online() {
        let meet = || {
            let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
            let paths = homes.each_ref().map(|home| home.path());
            let met = pty::meet(env!("CARGO_BIN_EXE_wuziqi"), paths, "gomoku", SIZE);
            (met, homes)
        };
        print("join to the terms on screen", (0..21).map(|_| meet().0.1));

        let ((mut ends, _), _homes) = meet();
        let moves = quiet_points().map(|point| {
            let [mover, other] = &mut ends;
            mover.send(&point);
            while mover.read(3 * SILENCE) | other.read(Duration::ZERO) {}
            let (start, seen) = (Instant::now(), format!("played {point}."));
            mover.send("\r");
            while !other.screen().contains(&seen) {
                assert!(other.read(Duration::from_secs(10)), "no move came");
            }
            let time = start.elapsed();
            while other.read(3 * SILENCE) | mover.read(Duration::ZERO) {}
            ends.reverse();
            time
        });
        print("a move on the other screen", moves);
    }

    /// A chequer pattern, rows apart, so that nobody wins.
    fn quiet_points() -> impl Iterator<Item = String> {
        (1..=19)
            .step_by(3)
            .flat_map(|row| ('a'..='s').map(move |column| format!("{column}{row}")))
    }

    fn play(game: &mut Pty) {
        game.expect("Esc menu");
        while game.read(SILENCE) {}
        let placings = quiet_points().map(|point| {
            frame_end(game.send(&point));
            let start = Instant::now();
            let time = frame_end(game.send("\r")) - start;
            // The stone lands, in frames that are further apart.
            while game.read(3 * SILENCE) {}
            time
        });
        print("placing a stone", placings);
        while game.read(10 * SILENCE) {}

        // Along and across the rows of stones, and along an empty row.
        let lap = ["\x1b[D", "\x1b[B", "\x1b[C", "\x1b[A"].map(|arrow| [arrow; 5]);
        let arrows = || lap.into_iter().flatten().cycle().take(ARROWS as usize);
        frames("arrow key, 133 stones", game, arrows(), |game, arrow| {
            game.send(arrow);
        });

        // From edge to edge, so that about half of these scroll the board.
        frame_end(game.send("z"));
        let across = ["\x1b[D", "\x1b[C"].map(|arrow| [arrow; 18]);
        let scrolling = across.into_iter().flatten().cycle().take(4 * 36);
        frames("arrow key, zoomed in", game, scrolling, |game, arrow| {
            game.send(arrow);
        });
        frame_end(game.send("z"));

        // Far faster than a keyboard repeats, to a terminal that reads nothing meanwhile.
        let lags = (0..11).map(|_| {
            for arrow in arrows().take(ARROWS as usize - 1) {
                game.send(arrow);
                std::thread::sleep(Duration::from_millis(1));
            }
            let start = Instant::now();
            frame_end(game.send("\x1b[A")) - start
        });
        print("lag after a held arrow key", lags);
    }

    /// The time to the last byte after each of `causes`, and how many bytes that is.
    fn frames<T>(
        what: &str,
        game: &mut Pty,
        causes: impl Iterator<Item = T>,
        act: impl Fn(&mut Pty, T),
    ) {
        let (mut sizes, before) = (Vec::new(), cpu_time(game));
        let times = causes.map(|cause| {
            game.output.clear();
            let start = Instant::now();
            act(game, cause);
            let time = frame_end(game) - start;
            sizes.push(game.output.len());
            time
        });
        print(what, times);
        let each = (cpu_time(game) - before) / sizes.len() as u32;
        println!("{:<28}{each:.2?}", "  CPU for each");
        sizes.sort_unstable();
        let (median, most) = (sizes[sizes.len() / 2], sizes[sizes.len() - 1]);
        println!("{:<28}median {median}, most {most}", "  bytes");
    }

    fn rest(game: Pty) {
        let before = cpu_time(&game);
        std::thread::sleep(Duration::from_secs(2));
        let idle = cpu_time(&game) - before;
        println!("{:<28}{idle:?} in 2 s", "CPU while idle");
        let status = fs::read_to_string(format!("/proc/{}/status", game.pid())).unwrap();
        let private = status
            .lines()
            .find_map(|line| line.strip_prefix("RssAnon:"));
        println!("{:<28}{}", "private memory", private.unwrap().trim());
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
