//! Every screen at every size and in every style, and the mouse.

use clap::ValueEnum;
use crossterm::event::{MouseButton, MouseEventKind};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use ratatui::layout::Position;
use wuziqi_rules::{Game, Point, RuleSet};

use super::playing::BLACK_WINS;
use super::rig::{PLAIN, Rig};
use crate::app::Event;
use crate::features::ScreenRequest;
use crate::locale::Language;
use crate::model::GameKind::{Gomoku, TicTacToe};
use crate::model::{Choices, ClockSetting, Player};
use crate::runtime::Message;
use crate::ui::look::{Depth, Look, ThemeName};
use crate::ui::{Heading, Key, Spot, Subject};

const CLICK: MouseEventKind = MouseEventKind::Down(MouseButton::Left);

/// Calls `visit` on each screen in turn.
fn tour(mut visit: impl FnMut(&mut Rig)) {
    let mut show = |rig: &mut Rig| {
        visit(rig);
        (rig.host.size, rig.app.shared.look) = ((80, 24), PLAIN);
    };
    super::books::tour(&mut show);
    let mut rig = Rig::start();
    show(&mut rig);
    show(rig.keys("Space").choose("More options"));
    show(rig.select("Clock").keys("5x Enter"));
    show(
        rig.keys("Esc")
            .choose("Practise an opening")
            .keys("Left Up"),
    );
    show(rig.keys("Space"));
    show(rig.keys("Esc Esc Esc").choose("Settings"));
    show(rig.keys("Esc ?"));
    show(rig.keys("Esc").choose("Play a friend"));
    show(rig.choose("Join").keys("wzq1 Enter"));
    show(rig.keys("Esc").choose("Here"));
    show(rig.keys("Esc Esc").choose("Learn"));
    show(rig.choose("My progress").keys("Right Space"));
    show(rig.keys("Space Esc"));
    show(rig.keys("Esc Esc Esc").choose("Puzzles"));
    show(rig.moves("a1").work());
    show(rig.choose("Show the solution"));
    show(rig.keys("Tab").choose("Choose puzzles"));
    show(rig.keys("Esc Tab").choose("All puzzles"));
    rig.app.shared.visit(ScreenRequest::Course);
    show(rig.wait(0.0));
    show(rig.choose("Renju"));
    show(rig.choose("Renju's fouls").work());
    show(rig.choose("Now you try").moves("a1").work());
    show(rig.keys("Esc Esc").choose("Openings").choose("Swap2"));
    show(rig.choose("Now you try").moves("e5"));
    let choices = Choices {
        swap2: true,
        size: Some(22),
        clock: Some(ClockSetting::new(5, 3)),
        ..Choices::default()
    };
    show(Rig::game(Gomoku, Player::Human, choices).moves("a1 v22 a22"));
    let mut rig = Rig::two_players(Gomoku);
    show(rig.keys("w").moves("j10 j9 k10 k9 l10").keys("Tab"));
    show(rig.keys("Esc u u u u u").moves(BLACK_WINS).wait(1.0));
    let mut rig = Rig::start();
    rig.put("mine.txt", "h8 i9 j8");
    rig.browse().choose("mine.txt").work();
    show(rig.chore("Drill as Black").moves("h8 a1"));
    rig.keys("Esc").chore("Keep this as the reference");
    show(rig.paste("h8 g9 a1").work().keys("^"));
    show(rig.keys("Esc").choose("Learn").choose("Repertoires"));
    let mut rig = Rig::two_players(TicTacToe);
    show(rig.moves("b2 b3 a3 c1 a1 a2").keys("!").work());
    show(rig.moves("c3").choose("Review").work());
    show(rig.choose("Find the move").moves("a2").work());
    show(rig.keys("Esc").choose("Go through every move"));
    show(rig.keys("Space").choose("See the better line"));
    show(rig.keys("Esc Space").choose("Try again").moves("a2").work());
    show(rig.keys("Esc A").work());
    show(rig.keys("Esc Esc Esc").choose("My games"));
    let mut rig = Rig::against(1, Choices::default());
    show(rig.keys("Space").work().keys("X").choose("Resign"));
    show(rig.keys("Esc").choose("My games").keys("Up Space"));
    let mut rig = super::folders::club();
    show(&mut rig);
    show(rig.choose("More").choose("An opponent"));
    show(rig.keys("Space"));
    show(rig.keys("Esc Esc Tab").choose("Export these").work());
    let mut rig = super::engine_match::of_two_games();
    show(&mut rig);
    show(rig.work());
    super::teaching::tour(&mut show);
    super::challenges::tour(&mut show);
    let mut rig = Rig::start().learn_after(0);
    show(rig.keys("Space"));
    show(rig.skip_puzzles(7));
    #[cfg(feature = "online")]
    super::online::tour(show);
}

#[test]
fn every_screen_has_its_way_out_or_names_the_size_it_needs() {
    let small = [0, 1, 29, 30, 43, 56, 73, 80]
        .into_iter()
        .flat_map(|w| [0, 1, 11, 12, 17, 21, 24].map(|h| (w, h)));
    let sizes: Vec<_> = small
        .chain([(30, 160), (500, 12), (160, 48), (500, 160)])
        .collect();
    tour(|rig| {
        for (&size, language) in sizes.iter().zip(Language::ALL.into_iter().cycle()) {
            (rig.host.size, rig.app.shared.look) = (
                size,
                Look {
                    language,
                    depth: Depth::True,
                    ..PLAIN
                },
            );
            let frame = &rig.frame().cells;
            let last_rows = frame
                .content
                .iter()
                .skip(frame.content.len().saturating_sub(12 * usize::from(size.0)));
            let text: String = last_rows.map(|cell| cell.symbol()).collect();
            if size.0 >= 30 && size.1 >= 12 {
                assert!(text.contains("Esc"), "{size:?}: {text}");
            } else if size == (29, 11) {
                assert!(text.contains("30×12"), "{text}");
            }
        }
    });
}

#[test]
fn every_byte_of_an_english_ascii_screen_is_ascii() {
    tour(|rig| {
        for (&theme_name, size) in
            ThemeName::value_variants()
                .iter()
                .zip([(80, 24), (160, 48), (40, 20)])
        {
            (rig.host.size, rig.app.shared.look) = (
                size,
                Look {
                    theme_name,
                    ascii: true,
                    depth: Depth::Indexed,
                    ..PLAIN
                },
            );
            assert!(rig.screen().is_ascii(), "{}", rig.screen());
        }
    });
}

#[test]
fn no_digit_or_letter_touches_a_chinese_character() {
    let is_han = |c: char| ('\u{4e00}'..='\u{9fff}').contains(&c);
    let touch = |one: char, other: char| is_han(one) && other.is_ascii_alphanumeric();
    tour(|rig| {
        for language in [Language::SimplifiedChinese, Language::TraditionalChinese] {
            (rig.host.size, rig.app.shared.look) = ((120, 36), Look { language, ..PLAIN });
            let screen = rig.screen();
            let mut pairs = screen.chars().zip(screen.chars().skip(1));
            let touching = pairs.find(|&(left, right)| touch(left, right) || touch(right, left));
            assert!(
                screen.contains(is_han) && touching.is_none(),
                "{touching:?} in\n{screen}"
            );
        }
    });
}

#[test]
fn a_click_on_each_stone_picks_its_own_point() {
    for size in [(80, 24), (50, 30), (160, 48), (200, 60)] {
        let mut rig = Rig::two_players(Gomoku);
        (rig.host.size, rig.app.shared.look.ascii) = (size, true);
        let whole = rig.frame();
        let frame = &whole.cells;
        // The board is found from what was drawn, not from the geometry under test.
        let is_point = |at: &Position| {
            matches!(frame[*at].symbol(), "." | "+")
                && " []".contains(frame[(at.x - 1, at.y)].symbol())
        };
        let drawn: Vec<_> = frame
            .area
            .positions()
            .filter(|at| at.x > 0)
            .filter(is_point)
            .collect();
        let points = (0..19)
            .rev()
            .flat_map(|row| (0..19).map(move |column| Point::new(column, row)));
        assert_eq!(
            drawn.len(),
            Game::new(RuleSet::GOMOKU).board().points().count()
        );
        for (at, point) in drawn.into_iter().zip(points) {
            assert_eq!(
                whole.target_at(at).map(|target| target.spot),
                Some(Spot::Point(point)),
                "{size:?}"
            );
        }
    }
}

#[test]
fn the_mouse_alone_starts_plays_and_leaves_a_game() {
    let mut rig = Rig::start();
    rig.click("Gomoku")
        .click("◂")
        .shows("A friend, online")
        .click("◂")
        .shows("Two players")
        .click("Start")
        .click("+")
        .shows("1 d16");
    rig.click("Tab")
        .click("Undo")
        .lacks("d16")
        .click("Esc")
        .shows("Continue");
}

#[test]
fn motion_that_changes_nothing_is_no_event() {
    let mut rig = Rig::two_players(TicTacToe);
    let before = rig.host.frames;
    assert_eq!(
        rig.mouse(MouseEventKind::Moved, 22, 11).host.frames,
        before + 1
    );
    assert_eq!(
        rig.mouse(MouseEventKind::Moved, 23, 11).host.frames,
        before + 1
    );
}

#[test]
fn waiting_keys_are_all_taken_before_one_frame_is_drawn() {
    let mut rig = Rig::two_players(Gomoku);
    let before = rig.host.frames;
    let keys = [Key::Arrow(Heading::Left); 8]
        .into_iter()
        .chain([Key::Char(' ')]);
    rig.deliver(keys.map(Event::Key).map(Message::App));
    assert_eq!(
        (rig.host.frames, rig.played().as_str()),
        (before + 1, "b10")
    );
}

#[test]
fn a_frame_carries_the_board_as_a_picture_and_knows_what_covers_it() {
    let mut rig = Rig::two_players(Gomoku);
    let [picture] = &rig.keys("Space").frame().pictures[..] else {
        panic!("not one picture")
    };
    assert!(matches!(&picture.subject, Subject::Board(scene) if scene.board.stones().count() == 1));
    assert!(picture.covered.is_empty());
    rig.host.size = (44, 24);
    let picture = &rig.keys("Tab").frame().pictures[0];
    assert!(matches!(picture.covered[..], [menu] if picture.area.intersection(menu) == menu));
    assert!(rig.keys("Esc ?").frame().pictures.is_empty());
}

#[test]
fn a_board_that_does_not_fit_scrolls_with_the_cursor() {
    let mut rig = Rig::two_players(Gomoku);
    rig.host.size = (30, 14);
    rig.keys(&"Up Right ".repeat(9))
        .shows("19")
        .shows("[·]")
        .shows("r s")
        .lacks("a b");
    rig.keys(&"Down Left ".repeat(18))
        .shows("[·]")
        .shows("a b")
        .lacks("r s");
}

#[test]
fn the_classic_theme_names_the_players_by_its_colours() {
    let mut rig = Rig::two_players(Gomoku);
    rig.app.shared.look.theme_name = ThemeName::Classic;
    rig.moves("a1")
        .moves(BLACK_WINS)
        .shows("Red wins")
        .shows("White 0 – 1 Red");
}

#[test]
fn random_input_never_leaves_a_screen_without_a_way_out() {
    let keys = [
        "Space", "Space", "Space", "Up", "Down", "Down", "Left", "Right", "Tab", "Esc", "u", "y",
        "!", "k", "7", "Enter", "R", "P", "<", "v", "X",
    ];
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    let mut rig = Rig::start();
    rig.paste("(;GM[4]SZ[7]AB[aa];W[bb](;B[cc];W[cc])(;AE[aa];B[dd];B[]))");
    for _ in 0..1500 {
        let frame = &rig.frame().cells;
        assert!(
            frame
                .content
                .iter()
                .map(|cell| cell.symbol())
                .collect::<String>()
                .contains("Esc")
        );
        match (rng.random_range(0..400), rng.random_range(0..24)) {
            (x @ ..80, y) => rig.mouse(CLICK, x, y),
            _ => rig.keys(keys.choose(&mut rng).unwrap()),
        };
        if rig.app.has_quit() {
            rig = rig.again();
        }
        if let Some(&(id, _)) = rig.host.jobs.front().filter(|_| rng.random()) {
            rig.host.stopped.push(id);
            rig.replies().into_iter().for_each(|reply| rig.send(reply));
        }
    }
}
