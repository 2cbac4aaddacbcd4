//! Asking the terminal for pictures, showing them, and leaving none behind.

#[path = "../support/glass.rs"]
mod glass;

use rustix::process::Signal;
use tempfile::{TempDir, tempdir};

use self::glass::{Glass, KITTY_ANSWERS, SIXEL_ANSWERS, extent};
use super::PROGRAM;
use super::pty::{self, Pty};

const CELL: (u16, u16) = (5, 10);
const GAME: &str = "play gomoku --vs human --size 9";
const LAST_QUESTION: &str = "\x1b[c";
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";

fn launch(home: &TempDir, options: &str, environment: &[(&str, &str)]) -> Pty {
    let mut command = pty::command(PROGRAM, home.path(), &format!("{GAME} {options}"));
    for (name, value) in environment {
        command.env(name, value);
    }
    let mut pty = Pty::with_cell(command, (80, 24), CELL);
    pty.expect("Esc");
    pty
}

fn glass(pty: &Pty) -> Glass {
    Glass::after(&pty.output, pty.cell)
}

/// Waits for a whole frame after which the pictures are as `holds` wants them.
#[track_caller]
fn await_glass(pty: &mut Pty, what: &str, holds: impl Fn(Glass) -> bool) {
    let mut judged = 0;
    pty.until(what, |pty| {
        let is_news = std::mem::replace(&mut judged, pty.output.len()) < pty.output.len();
        is_news && pty.output.ends_with(END_OF_FRAME) && holds(glass(pty))
    });
}

fn with_picture(home: &TempDir, answers: &str) -> Pty {
    let mut pty = launch(home, "", &[]);
    await_glass(pty.send(answers), "a picture", |it| !it.is_empty());
    pty
}

fn sent_a_picture(pty: &Pty) -> bool {
    pty.wrote("\x1bP") || pty.wrote("\x1b_Ga=")
}

#[test]
fn the_doctor_says_what_the_terminal_answers_and_leaves_it_as_it_was() {
    for (answers, finding) in [
        (KITTY_ANSWERS, "Pictures: Kitty"),
        (SIXEL_ANSWERS, "Pictures: Sixel"),
        ("\x1b[?62c", "Pictures: none that"),
        (
            "\x1b_Gi=31;OK\x1b\\\x1bP>|WezTerm 2024\x1b\\\x1b[?65;4c",
            "Pictures: none that",
        ),
        ("\x1bP>|Zellij(4301)\x1b\\\x1b[?62;4c", "screen or Zellij"),
        ("", "did not answer"),
    ] {
        let home = tempdir().unwrap();
        let mut pty = Pty::with_cell(
            pty::command(PROGRAM, home.path(), "doctor"),
            (100, 30),
            CELL,
        );
        pty.until("the questions", |pty| pty.wrote(LAST_QUESTION));
        pty.send(answers).expect(finding).expect("Terminal: 100x30");
        assert!(pty.expect("full colour").exit().success() && pty.is_restored());
    }
}

#[test]
fn a_silent_terminal_is_asked_once_and_plays_in_characters() {
    let home = tempdir().unwrap();
    let mut pty = launch(&home, "", &[]);
    pty.send(" ").expect("1 e5").expect("●").send("\x03");
    assert!(pty.exit().success() && pty.is_restored());
    let output = String::from_utf8_lossy(&pty.output);
    assert_eq!(output.matches(LAST_QUESTION).count(), 1);
    assert!(output.contains("a=q") && !sent_a_picture(&pty));
}

#[test]
fn a_late_answer_brings_pictures_and_the_keys_around_it_are_kept() {
    for (answers, picture) in [(KITTY_ANSWERS, "\x1b_Ga=t"), (SIXEL_ANSWERS, "\x1bP")] {
        let home = tempdir().unwrap();
        let mut pty = launch(&home, "", &[]);
        pty.send(" ").expect("1 e5");
        let (first, second) = answers.split_at(answers.rfind('\x1b').unwrap());
        pty.send(&format!("h{first} h{second} ")).expect("3 c5");
        await_glass(&mut pty, "a picture", |it| !it.is_empty());
        assert!(pty.wrote(picture) && pty.screen().contains("2 d5"));
    }
}

#[test]
fn a_terminal_gets_no_pictures_unless_it_has_them_and_they_are_wanted() {
    let both = format!("{KITTY_ANSWERS}{SIXEL_ANSWERS}");
    for (options, variable, answers) in [
        ("", None, "\x1b[?65;1;9c"),
        ("", None, "\x1b_Gi=31;ENOTSUPPORTED\x1b\\\x1b[?4;6c"),
        ("", None, "\x1b[?1;0;16S\x1b[?63;4c"),
        ("--graphics off", None, &both),
        ("--graphics kitty --ascii", None, &both),
        ("--graphics sixel", Some(("NO_COLOR", "1")), &both),
        ("--graphics kitty", Some(("TMUX", "/tmp/tmux,1,0")), &both),
        ("", Some(("TERM", "screen-256color")), &both),
        ("", Some(("ZELLIJ", "0")), &both),
        ("", None, "\x1bP>|Zellij(4301)\x1b\\\x1b[?62;4c"),
    ] {
        let home = tempdir().unwrap();
        let mut pty = launch(&home, options, variable.as_slice());
        pty.send(answers).send(" ").expect("1 e5");
        pty.send("h ").expect("2 d5");
        assert!(!sent_a_picture(&pty), "{options} {variable:?} {answers:?}");
        assert_eq!(pty.wrote(LAST_QUESTION), answers != both);
    }
}

#[test]
fn the_flag_or_the_setting_brings_pictures_without_an_answer() {
    let home = tempdir().unwrap();
    let settings = "version = 1\ngraphics = \"sixel\"\n";
    std::fs::write(home.path().join("settings.toml"), settings).unwrap();
    for (options, picture) in [("", "\x1bP"), ("--graphics kitty", "\x1b_Ga=t")] {
        launch(&home, options, &[]).until("a picture", |pty| pty.wrote(picture));
    }
}

#[test]
fn a_terminal_with_few_colours_is_asked_for_more_and_gets_its_own_back() {
    let home = tempdir().unwrap();
    let mut pty = launch(&home, "", &[]);
    pty.send("\x1b[?1;0;16S\x1b[?63;4c")
        .until("the request", |pty| pty.wrote("\x1b[?1;3;256S"));
    await_glass(pty.send("\x1b[?1;0;256S"), "a picture", |it| !it.is_empty());
    assert!(pty.send("\x03").exit().success() && pty.wrote("\x1b[?1;2;0S"));
}

#[test]
fn no_picture_is_left_behind_at_the_end_or_for_the_shell() {
    for answers in [KITTY_ANSWERS, SIXEL_ANSWERS] {
        for signal in [None, Some(Signal::TERM)] {
            let home = tempdir().unwrap();
            let mut pty = with_picture(&home, answers);
            // With no shell to stop for, the game comes back at once.
            let before = pty.output.len();
            let left = |pty: &Pty| pty.output.windows(8).position(|it| it == b"\x1b[?1049l");
            pty.send("\x1a").until("Ctrl-Z", |pty| left(pty).is_some());
            assert!(left(&pty) > Some(before));
            assert!(Glass::after(&pty.output[..left(&pty).unwrap()], CELL).is_empty());
            await_glass(&mut pty, "the picture again", |it| !it.is_empty());
            match signal {
                Some(signal) => pty.signal(signal),
                None => pty.send("\x03"),
            };
            pty.exit();
            let glass = glass(&pty);
            assert!(pty.is_restored() && glass.is_empty() && glass.images.is_empty());
        }
    }
}

#[test]
fn the_picture_makes_way_for_help_and_follows_the_window_and_the_font() {
    for answers in [KITTY_ANSWERS, SIXEL_ANSWERS] {
        let home = tempdir().unwrap();
        let mut pty = with_picture(&home, answers);
        let first = glass(&pty).pixels();
        await_glass(pty.send("?"), "no picture", |it| it.is_empty());
        await_glass(pty.send("?"), "the same picture", |it| it.pixels() == first);

        let is_one_square_under = |glass: Glass, most: usize| {
            let pixels = glass.pixels();
            !pixels.is_empty() && {
                let [_, _, width, height] = extent(&pixels);
                pixels.len() == width * height && width.abs_diff(height) <= 10 && height < most
            }
        };
        let height = extent(&first)[3];
        pty.resize((70, 19));
        await_glass(&mut pty, "a smaller one", |it| {
            is_one_square_under(it, height)
        });

        let (mut before, start) = (glass(&pty), pty.output.len());
        let height = extent(&before.pixels())[3];
        pty.cell = (4, 8);
        pty.resize((70, 19))
            .until("a frame", |pty| pty.output[start..].ends_with(END_OF_FRAME));
        before.cell = (4, 8);
        before.take(&pty.output[start..]);
        assert!(is_one_square_under(before, height));
    }
}

#[test]
fn a_click_hits_the_point_under_it_in_cells_and_in_pixels() {
    let home = tempdir().unwrap();
    let mut pty = launch(&home, "--theme contrast", &[]);
    // The terminal's own word on its cell counts for more than the system's.
    pty.cell = (6, 13);
    await_glass(
        pty.send("\x1b[6;13;6t").send(KITTY_ANSWERS),
        "a picture",
        |it| !it.is_empty(),
    );
    let pixels = glass(&pty).pixels();
    let [left, top, width, height] = extent(&pixels);
    // The grid's lines are the columns and rows that are mostly of its grey.
    let lines = |along: fn(&(usize, usize)) -> usize, start: usize, length: usize| {
        let mut counts = vec![0; length];
        for (place, _) in pixels.iter().filter(|(_, colour)| **colour == [0x55; 3]) {
            counts[along(place) - start] += 1;
        }
        let mut lines: Vec<_> = (start..)
            .zip(counts)
            .filter(|it| it.1 > length / 2)
            .collect();
        lines.dedup_by(|next, last| next.0 == last.0 + 1);
        assert_eq!(lines.len(), 9);
        lines.into_iter().map(|it| it.0).collect::<Vec<_>>()
    };
    let (columns, rows) = (lines(|it| it.1, left, width), lines(|it| it.0, top, height));
    let pitch = columns[2] - columns[1];
    assert_eq!(rows[2] - rows[1], pitch);

    let click = |x: usize, y: usize| format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1);
    pty.send(&click(columns[1] / 6, rows[7] / 13))
        .expect("1 b2");
    pty.send("\x1b[?1016;2$y")
        .until("the order", |pty| pty.wrote("\x1b[?1016h"));
    // This click was on its way before the terminal changed over.
    pty.send(&click(columns[7] / 6, rows[2] / 13))
        .expect("2 h7");
    pty.send("\x1b[?1016;1$y");
    let (x, between) = (columns[3], rows[3] + pitch / 2);
    pty.send(&click(x, between - 1)).expect("3 d6");
    pty.send(&click(x, between + 2)).expect("4 d5");
    assert!(pty.send("\x03").exit().success() && pty.wrote("\x1b[?1016l"));
}
