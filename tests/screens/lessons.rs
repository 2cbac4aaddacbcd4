//! The lessons that a review opens with, the review that a game keeps, and mistakes that come back.

use std::fs;

use jiff::ToSpan;
use wuziqi_coach::Theme;
use wuziqi_rules::Side;

use super::rig::Rig;
use crate::features::Lane;
use crate::model::GameKind::{Gomoku, TicTacToe};
use crate::model::{Choices, Player, syllabus};
use crate::ui::board::Mark;
use crate::ui::look::Tone;

/// White leaves an open three at move 6, on a board small enough for a quick review.
fn lost_to_an_open_three() -> Rig {
    let choices = Choices {
        size: Some(9),
        ..Choices::default()
    };
    let mut rig = Rig::game(Gomoku, Player::Human, choices);
    rig.moves("d5 e4 e5 e6 f5 a9 g5 h5 c5")
        .wait(1.0)
        .choose("Review");
    rig
}

/// Does what the player is waiting for, and leaves the long review undone.
fn work_in_front(rig: &mut Rig) -> &mut Rig {
    rig.host
        .jobs
        .retain(|(_, job)| job.lane() == Lane::Foreground);
    rig.work()
}

fn lit(rig: &mut Rig) -> String {
    let marks = rig
        .scene()
        .marks
        .iter()
        .filter(|(_, mark)| matches!(mark, Mark::Shape(..)));
    marks
        .map(|(point, _)| point.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_review_opens_with_a_lesson_before_any_verdict_is_in() {
    let mut rig = lost_to_an_open_three();
    work_in_front(&mut rig)
        .choose("Show me")
        .mentions("Black had three in a row here, open at both ends. Block it at once");
    assert_eq!(lit(&mut rig), "d5 e5 f5");
    rig.choose("See what can follow")
        .shows("Black has just played")
        .lacks("to move")
        .mentions("makes an open four");
    rig.keys("Space Space")
        .mentions("makes five")
        .keys("Space")
        .shows("Try again");
    rig.keys("Esc").shows("Rematch");
}

#[test]
fn a_lesson_shows_moves_as_stones_and_its_sentence_shows_each_mark() {
    let mut rig = lost_to_an_open_three();
    work_in_front(&mut rig)
        .choose("Show me")
        .shows("(○) Move 6 was a9")
        .shows(" ●  Black had three")
        .mentions("★c5 or ★g5");
    let scene = rig.scene();
    assert_eq!(scene.board.get("a9".parse().unwrap()), Some(Side::White));
    let signs = scene.marks.iter().filter(|it| !it.1.is_shape());
    let star = Mark::Sign('★', Tone::Good);
    assert!(
        signs
            .map(|it| (it.0.to_string(), it.1))
            .eq(["c5", "g5"].map(|it| (it.into(), &star)))
    );
    rig.app.shared.look.ascii = true;
    rig.wait(1.0).mentions("!c5 or !g5");
}

#[test]
fn no_lesson_is_ruled_out_until_the_review_has_ended() {
    let mut rig = Rig::two_players(TicTacToe);
    rig.moves("b2 a1 c3 a3 a2 c2 b1 b3 c1").choose("Review");
    let waiting = std::mem::take(&mut rig.host.jobs);
    let (front, behind) = (waiting.into_iter()).partition(|it| it.1.lane() == Lane::Foreground);
    rig.host.jobs = front;
    rig.work().shows("Looking through").lacks("No plain");
    rig.host.jobs = behind;
    rig.work().shows("No plain mistakes");
}

#[test]
fn a_second_try_is_judged_and_a_wrong_one_is_played_out() {
    let mut rig = lost_to_an_open_three();
    work_in_front(&mut rig).choose("Find the move");
    rig.moves("i9")
        .work()
        .mentions("That loses.")
        .mentions("Black has an open three")
        .mentions("makes an open four")
        .choose("See what can follow");
    rig.mentions("makes an open four")
        .keys("Esc")
        .choose("Hint: show the move");
    rig.keys("Space")
        .work()
        .shows("That's it")
        .choose("Back to the lesson")
        .shows("Lessons");
}

#[test]
fn a_lesson_that_came_too_late_is_practised_where_the_game_turned() {
    use crate::model::Mistake;
    use wuziqi_coach::{Allowance, Depth, Pupil, lessons_after, review};

    let sgf = include_bytes!("../../src/crates/coach/tests/games/lesson-too-late.sgf");
    let record = wuziqi_records::read(sgf, &Default::default())
        .unwrap()
        .record;
    let (game, stop) = (record.game_at(record.end()).unwrap(), &false.into());
    let engine = &mut wuziqi_engine::Engine::new(Default::default());
    let review = review(
        engine,
        &game,
        Allowance::Nodes(1_000_000),
        stop,
        &mut |_| {},
    );
    let pupil = Pupil::new(Some(Side::Black), Depth::Beginner);
    let taught = lessons_after(&review, &game, pupil, Allowance::Nodes(0), stop).unwrap();
    let turning = taught.list[0].turning_point.unwrap();
    let exercise = Mistake::of(&taught.list[0]).unwrap();
    assert_eq!(
        exercise.position.board().stones().count(),
        turning.number - 1
    );
    assert_eq!(Some(exercise.answer.into()), turning.better);
}

#[test]
fn tic_tac_toe_has_lessons_and_a_move_in_a_lost_game_is_not_praised() {
    let mut rig = Rig::two_players(TicTacToe);
    rig.moves("b2 b3 a3 c1 a1 a2 c3")
        .choose("Review")
        .work()
        .snapshot("lesson");
    rig.choose("Go through every move")
        .keys("Right Right")
        .shows("4 c1 in a lost game");
}

#[test]
fn a_review_is_kept_with_its_game_and_goes_out_with_an_export() {
    for starts_another in [false, true] {
        let mut rig = Rig::two_players(TicTacToe);
        rig.moves("b2 b3 a3 c1 a1 a2 c3");
        if starts_another {
            rig.choose("Rematch");
        }
        rig.keys("Esc").choose("My games").keys("Space R").work();
        let mut next = rig.again();
        next.choose("My games")
            .keys("Space R")
            .shows("Go through every move");
        assert!(next.host.jobs.is_empty() && next.saved_games().len() == 1);
        next.choose("Go through every move")
            .shows("Losing move")
            .keys("Esc")
            .shows("Go through every move")
            .keys("Esc")
            .lacks("Losing move")
            .keys("Space")
            .choose("Export")
            .choose("SGF")
            .choose("Save")
            .work();
        let file = fs::read_dir(next.home.path())
            .unwrap()
            .map(|it| it.unwrap().path())
            .find(|it| it.extension().is_some_and(|it| it == "sgf"))
            .unwrap();
        let exported = fs::read_to_string(&file).unwrap();
        fs::remove_file(file).unwrap();
        assert!(
            exported.contains("C[Lessons") && exported.contains("BM["),
            "{exported}"
        );
    }
}

#[test]
fn a_reviewed_game_goes_on_in_the_same_file() {
    let mut rig = Rig::two_players(TicTacToe);
    rig.moves("b2 b3")
        .keys("Esc")
        .choose("My games")
        .keys("Space R")
        .work();
    rig.keys("Esc Space")
        .choose("Resume")
        .moves("a3")
        .keys("Esc");
    rig.choose("My games").keys("Space R").work();
    let mut next = rig.again();
    assert_eq!(next.keys("Space").moves("c1").saved_games().len(), 1);
    assert!(
        !fs::read_to_string(&next.saved_games()[0])
            .unwrap()
            .contains("WZREVIEW")
    );
}

#[test]
fn a_lesson_comes_back_as_a_puzzle_spaced_out_until_it_is_solved() {
    let mut rig = lost_to_an_open_three();
    work_in_front(&mut rig);
    let puzzles_after = |days: i64| {
        let mut later = rig.again();
        later.host.today += days.days();
        later.wait(0.0).choose("Learn").choose("Puzzles");
        later
    };
    let comes_back = |days| {
        puzzles_after(days)
            .screen()
            .contains("From one of your games")
    };
    assert_eq!([0, 1].map(comes_back), [false, true]);
    puzzles_after(0)
        .keys("Tab")
        .choose("My mistakes (1)")
        .shows("From one of your games");
    puzzles_after(0)
        .keys("Esc")
        .shows("1 to mend")
        .choose("My mistakes")
        .shows("From one of your games");
    let mut missed = puzzles_after(1);
    assert_eq!(lit(&mut missed), "");
    missed
        .moves("i9")
        .work()
        .choose("Try again")
        .moves("c5")
        .work()
        .shows("That's it");
    missed.choose("Next puzzle").lacks("From one of your games");
    assert_eq!([2, 3].map(comes_back), [false, true]);
    puzzles_after(3).moves("g5").work().shows("That's it");
    assert!(!comes_back(100));
}

#[test]
fn the_review_moves_a_late_lesson_and_its_puzzle_back_to_the_turning_point() {
    let mut rig = Rig::game(Gomoku, Player::Human, Choices::default());
    rig.moves("j13 j9 a1 k9 s1 l9 a19 m9 i9 n9")
        .wait(1.0)
        .choose("Review");
    let waiting = std::mem::take(&mut rig.host.jobs);
    let (front, behind) = (waiting.into_iter()).partition(|it| it.1.lane() == Lane::Foreground);
    rig.host.jobs = front;
    rig.work()
        .mentions("that loses too")
        .lacks("Try again")
        .lacks("Find the move");
    assert_eq!(rig.app.shared.journals.schedule.unmended(), 0);
    rig.shows("still reviewing").shows("▸ See what can follow");
    rig.host.jobs.extend(behind);
    rig.work()
        .lacks("still reviewing")
        .shows("▸ See what can follow")
        .mentions("too late")
        .lacks("was better")
        .choose("Try again from move");
    let turned = rig.scene().board.clone();
    let number = turned.stones().count() + 1;
    assert!(number < 7);
    rig.mentions("The game turned here").lacks("best move");
    rig.keys("Esc")
        .shows(&format!("Try again from move {number}"));
    let step = syllabus().teaching(Theme::BlockThree).unwrap();
    rig.choose("Learn this in the course")
        .shows(step.name.get("en"));
}

#[test]
fn the_end_of_the_review_never_changes_what_space_does() {
    let selected = |rig: &mut Rig| {
        let screen = rig.screen();
        let row = screen.split('▸').nth(1).unwrap().lines().next();
        row.unwrap().trim().to_owned()
    };
    for keys in ["Home", "Right Right Right Up Up"] {
        let mut rig = Rig::game(Gomoku, Player::Human, Choices::default());
        rig.moves("j10 k10 k11 j11 l12 i9 a19 l9 s19 m8 a1 i12 s1 h13")
            .wait(1.0)
            .choose("Review");
        let waiting = std::mem::take(&mut rig.host.jobs);
        let (front, behind) = (waiting.into_iter()).partition(|it| it.1.lane() == Lane::Foreground);
        rig.host.jobs = front;
        let before = selected(rig.work().keys(keys));
        rig.host.jobs.extend(behind);
        assert_eq!(selected(rig.work()), before);
    }
}

#[test]
fn the_mistakes_in_somebody_elses_game_do_not_come_back() {
    let mut rig = Rig::start();
    work_in_front(rig.paste("g8 a1 h8 a3 i8 a5 j8 k8 f8").keys("R")).shows("Lessons · 1 of");
    assert_eq!(rig.again().app.shared.journals.schedule.unmended(), 0);
}

#[test]
fn a_long_line_is_cut_with_the_rest_on_request() {
    let mut rig = Rig::start();
    let moves =
        ('a'..='l').map(|column| format!("{column}{}", column as u8 % 3 + 1).parse().unwrap());
    rig.app.shared.visit(crate::features::ScreenRequest::Line {
        title: String::new(),
        caption: String::new(),
        start: wuziqi_rules::Game::new(wuziqi_rules::RuleSet::GOMOKU),
        moves: moves.map(wuziqi_rules::Move::Place).collect(),
    });
    rig.wait(0.0)
        .keys(&"Space ".repeat(6))
        .shows("Move 7 of 12")
        .mentions("5 more moves follow");
    rig.keys("Right").shows("Move 8 of 12");
}

#[test]
fn a_review_that_is_left_at_its_lessons_is_still_kept() {
    let mut rig = Rig::start();
    rig.paste("(;GM[4]SZ[3]RU[Tic-tac-toe];B[bb];W[ba];B[aa])")
        .keys("R Esc")
        .work();
    rig.lacks("Losing move").keys("R").shows("Find the move");
    assert!(rig.host.jobs.is_empty());
}
