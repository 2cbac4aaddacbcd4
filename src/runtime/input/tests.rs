use std::time::{Duration, Instant};

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::parser::Parser;
use super::{Answer, Input};
use crate::ui::Heading::{Down, Left, Right, Up};
use crate::ui::Key::{self, Arrow, Char, Ctrl, Esc, ShiftArrow};

/// Feeds each read at its time in milliseconds, as the reader would, and then falls silent.
fn timed<'a>(reads: impl IntoIterator<Item = (u64, &'a [u8])>) -> Vec<(u128, Input)> {
    let (mut parser, start, mut all) = (Parser::default(), Instant::now(), Vec::new());
    let mut note = |at: Instant, inputs: Vec<Input>| {
        all.extend(inputs.into_iter().map(|it| ((at - start).as_millis(), it)));
    };
    for (millis, bytes) in reads.into_iter().chain([(1 << 30, &[][..])]) {
        let now = start + Duration::from_millis(millis);
        while let Some(due) = parser.deadline().filter(|&due| due < now) {
            note(due, parser.give_up(due));
        }
        note(now, parser.feed(bytes, now));
    }
    all
}

/// With `gap` milliseconds between reads.
fn spaced(gap: usize, reads: &[&[u8]]) -> Vec<Input> {
    let reads = (0..).step_by(gap).zip(reads.iter().copied());
    timed(reads).into_iter().map(|it| it.1).collect()
}

fn keys(keys: &[Key]) -> Vec<Input> {
    keys.iter().copied().map(Input::Key).collect()
}

#[track_caller]
fn however_split(bytes: &[u8], wanted: &[Input]) {
    for at in 0..bytes.len() {
        let (head, tail) = bytes.split_at(at);
        assert_eq!(spaced(1, &[head, tail]), wanted, "{}", bytes.escape_ascii());
    }
    assert_eq!(spaced(1, &bytes.chunks(1).collect::<Vec<_>>()), wanted);
}

#[test]
fn keys_are_read_in_every_terminals_spelling() {
    for (text, wanted) in [
        ("\x1b[A\x1bOB", &[Arrow(Up), Arrow(Down)][..]),
        ("\x1b[1;2C\x1b[1;5D", &[ShiftArrow(Right), Arrow(Left)]),
        ("\x1b[H\x1bOH\x1b[1~\x1b[7~", &[Key::Home; 4]),
        ("\x1b[F\x1bOF\x1b[4~\x1b[8~", &[Key::End; 4]),
        (
            "\x1b[3~\x1b[5~\x1b[6;2~",
            &[Key::Delete, Key::PageUp, Key::PageDown],
        ),
        ("\x1bOP\x1b[11~\x1b[[A\x1b[P", &[Char('?'); 4]),
        (
            "\x1b[[B\x1b[15~\x1b[Z\x1b[I\x1b[3$\x1bOQ\x1b[201~x",
            &[Char('x')],
        ),
        ("\r\n\t", &[Key::Enter, Key::Enter, Key::Tab]),
        ("\x7f\x08\x1b\x7f", &[Key::Backspace; 3]),
        ("\x03\x1a\x1b[99;5u", &[Ctrl('c'), Ctrl('z'), Ctrl('c')]),
        ("é五🙂", &[Char('é'), Char('五'), Char('🙂')]),
        ("\x1b\x1b", &[Esc, Esc]),
        ("\x1bu\x1b\x03", &[Esc, Char('u'), Esc, Ctrl('c')]),
        ("\x1b\x1b[A", &[Esc, Arrow(Up)]),
        ("\x1bPa\x1b_", &[Esc, Char('P'), Char('a'), Esc, Char('_')]),
    ] {
        however_split(text.as_bytes(), &keys(wanted));
    }
    however_split(b"\xff\xe4\xbaa\x80\xe4", &keys(&[Char('a')]));
}

#[test]
fn the_mouse_is_read_in_three_encodings() {
    let at = |kind, column, row| {
        [Input::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        })]
    };
    let click = at(MouseEventKind::Down(MouseButton::Left), 199, 2);
    however_split(b"\x1b[<0;200;3M\x1b[<0;200;3m", &click);
    however_split(b"\x1b[M \xe8#\x1b[M#\xe8#", &click);
    however_split(b"\x1b[32;200;3M", &click);
    however_split(b"\x1b[<35;1;1M", &at(MouseEventKind::Moved, 0, 0));
    however_split(b"\x1b[<69;1;1M", &at(MouseEventKind::ScrollDown, 0, 0));
    however_split(b"\x1b[<0;0;0M\x1b[<0;99999;1M\x1b[M \0\0", &[]);
}

#[test]
fn an_answer_is_never_keys_and_loses_none() {
    let csi = |text: &str| (format!("\x1b[{text}"), Answer::Csi(text.into()));
    for (text, answer) in [
        ("\x1b_Gi=31;OK\x1b\\".into(), Answer::Apc("Gi=31;OK".into())),
        ("\x1bP>|foot 1\x1b\\".into(), Answer::Dcs(">|foot 1".into())),
        ("\x1b]11;rgb:0\x07".into(), Answer::Osc("11;rgb:0".into())),
        ("\x1b]11;rgb:0\x1b\\".into(), Answer::Osc("11;rgb:0".into())),
        csi("?62;4c"),
        csi(">0;379;0c"),
        csi("6;20;10t"),
        csi("?1;0;256S"),
        csi("?2026;2$y"),
        csi("12;40R"),
    ] {
        let [key, answer] = [Input::Key(Char('a')), Input::Answer(answer)];
        however_split(
            format!("a{text}a").as_bytes(),
            &[key.clone(), answer.clone(), key],
        );
        for at in 1..text.len() {
            let (head, tail) = text.as_bytes().split_at(at);
            let mut wanted = keys(if at == 1 { &[Esc] } else { &[] });
            wanted.push(answer.clone());
            assert_eq!(spaced(900, &[head, tail]), wanted);
        }
    }
}

#[test]
fn after_a_lone_escape_the_rest_of_an_arrow_is_dropped_and_typing_is_not() {
    assert_eq!(timed([(0, &b"\x1b"[..])]), [(40, Input::Key(Esc))]);
    assert_eq!(
        spaced(200, &[b"\x1b", b"[", b"A", b" "]),
        keys(&[Esc, Char(' ')])
    );
    assert_eq!(spaced(200, &[b"\x1b[", b"A"]), keys(&[Arrow(Up)]));
    assert_eq!(
        spaced(200, &[b"\x1b", b"P", b"1"]),
        keys(&[Esc, Char('P'), Char('1')])
    );
}

#[test]
fn nothing_unfinished_swallows_a_way_out_or_keys_for_long() {
    for start in [
        "[", "[1;", "[<0", "[M", "[[", "_Gi", "P>|", "]11;", "[200~h8",
    ] {
        let start = format!("\x1b{start}");
        for (byte, key) in [(b"\x03", Ctrl('c')), (b"\x1b", Esc)] {
            let once = spaced(1, &[start.as_bytes(), byte]);
            assert_eq!(once.last(), Some(&Input::Key(key)), "{start:?}");
            let held = (1..100).map(|i| (i * 30, &byte[..]));
            let inputs = timed([(0, start.as_bytes())].into_iter().chain(held));
            assert!(
                inputs
                    .iter()
                    .any(|it| it.0 < 1100 && it.1 == Input::Key(key))
            );
        }
    }
    let typing = (1..20).map(|i| (i * 100, &b"1"[..]));
    let inputs = timed([(0, &b"\x1b]1"[..])].into_iter().chain(typing));
    assert_eq!(inputs[0], (1100, Input::Key(Char('1'))));
}

#[test]
fn a_paste_is_text_whatever_it_holds_and_however_slowly_it_comes() {
    let text = "五\r\x03\x1b[A\x1b[20";
    however_split(
        format!("\x1b[200~{text}\x1b[201~").as_bytes(),
        &[Input::Paste(text.into())],
    );
    let slow = spaced(400, &[b"\x1b[200~", b"a", b"b", b"c", b"d", b"\x1b[201~"]);
    assert_eq!(slow, [Input::Paste("abcd".into())]);
}

#[test]
fn a_silent_paste_ends_and_its_late_rest_is_not_keys() {
    assert_eq!(
        spaced(2000, &[b"\x1b[200~h8", b"a", b" i9\x1b[201~b"]),
        [
            vec![Input::Paste("h8".into())],
            keys(&[Char('a'), Char('b')])
        ]
        .concat()
    );
}

#[test]
fn after_any_bytes_and_a_silence_a_key_is_a_key() {
    let parts = b"\x1b \x1b[ \x1b[200~ \x1b[201~ [ O M _G P ] \\ < ? ; 0 1 $ ~ u A \x03 \xe4 \xff";
    let parts: Vec<_> = parts.split(|&byte| byte == b' ').collect();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..2000 {
        let noise = (0..12).map(|i| (i * 30, parts[rng.random_range(..parts.len())]));
        let inputs = timed(noise.chain([(4000, &b"x"[..])]));
        assert_eq!(inputs.last(), Some(&(4000, Input::Key(Char('x')))));
    }
}
