//! The teaching game, and lessons that ask before they tell.

use wuziqi_coach::Theme;
use wuziqi_rules::{Game, Point, RuleSet, Side};

use super::rig::Rig;
use crate::features::{Lane, Route, ScreenRequest};
use crate::model::{Choices, Level, LiveMatch, Mistake, Player, after, syllabus};
use crate::ui::board::Mark;

fn game(moves: &str) -> Game {
    let points = moves
        .split(' ')
        .map(|it| it.parse::<Point>().unwrap().into());
    after(&Game::new(RuleSet::GOMOKU), &points.collect::<Vec<_>>())
}

/// A teaching game against level 1 in which the person, who is Black, is to move after `moves`.
fn teaching_after(moves: &str) -> Rig {
    let (mut rig, teaching) = (Rig::start(), true);
    let players = [Player::Human, Player::Computer(Level::numbered(1).unwrap())];
    let choices = Choices {
        teaching,
        ..Choices::default()
    };
    let shared = &mut rig.app.shared;
    let live = LiveMatch::begin(
        &choices,
        players,
        &game(moves),
        &shared.settings,
        &mut shared.rng,
    );
    shared.go(Route::Begin(Box::new(live), None));
    rig.wait(0.0);
    rig
}

/// White has an open three on row 9.
const WHITES_THREE: &str = "j10 j9 j11 k9 k11 l9";

fn has_star(rig: &mut Rig) -> bool {
    rig.scene()
        .marks
        .values()
        .any(|it| matches!(it, Mark::Sign('★', _)))
}

#[test]
fn the_coach_takes_a_mistake_back_asks_what_was_missed_and_only_then_hints() {
    let mut rig = teaching_after(WHITES_THREE);
    rig.moves("a1").work().mentions("a1 is a mistake");
    assert_eq!(
        rig.played(),
        format!("{WHITES_THREE} a1"),
        "the computer waits"
    );
    rig.choose("Take it back")
        .mentions("What did you miss when you played a1?");
    assert_eq!(rig.played(), WHITES_THREE);
    assert!(!rig.scene().marks.values().any(Mark::is_shape));
    rig.choose("White's four")
        .mentions("That is not it")
        .lacks("White's four");
    let rule = syllabus()
        .teaching(Theme::BlockThree)
        .unwrap()
        .rule
        .get("en");
    rig.choose("White's open three")
        .mentions("White has an open three")
        .mentions(rule);
    assert!(!has_star(&mut rig) && has_star(rig.keys("!")));
    rig.keys("Space").work().lacks("mistake");
    rig.mentions("Yes, that is better.");
    assert_eq!(rig.position().moves().len(), 8);
    assert_eq!(rig.again().app.shared.journals.schedule.unmended(), 1);
}

#[test]
fn a_win_of_ones_own_is_asked_about_and_a_mistake_may_stand() {
    let mut rig = teaching_after("j10 a1 k10 a3 l10 a5");
    rig.moves("s19")
        .work()
        .choose("Take it back")
        .choose("A win of my own")
        .mentions("Yes.");
    rig.moves("s19").work().choose("No, play on").work();
    assert_eq!(rig.position().moves().len(), 8);
}

#[test]
fn the_cursor_and_undo_work_while_the_coach_checks_and_an_old_verdict_is_dropped() {
    let mut rig = teaching_after(WHITES_THREE);
    assert_eq!(rig.moves("a1").keys("Up Right").cursor(), "b2");
    assert!(
        rig.host
            .jobs
            .iter()
            .map(|it| it.1.lane())
            .eq([Lane::Foreground])
    );
    let verdict = rig.replies();
    rig.keys("u");
    verdict.into_iter().for_each(|reply| rig.send(reply));
    assert_eq!(rig.lacks("mistake").played(), WHITES_THREE);
}

#[test]
fn it_is_chosen_at_set_up_counts_as_help_and_is_kept_with_the_game() {
    let mut rig = Rig::start();
    rig.keys("Space")
        .select("Teaching game")
        .keys("Right Space Space")
        .work();
    let mut next = rig.again();
    assert!(next.keys("Space").play().is_teaching && next.play().assisted);
    next.keys("X")
        .choose("Resign")
        .mentions("Not rated: a teaching game.");
    assert!(next.choose("Rematch").play().is_teaching);
    next.keys("X")
        .choose("Resign")
        .choose("Play without the coach");
    assert!(!next.play().is_teaching && !next.play().assisted);
}

#[test]
fn it_is_offered_after_two_losses_in_a_row() {
    let mut rig = Rig::against(1, Choices::default());
    rig.keys("Space")
        .work()
        .keys("X")
        .choose("Resign")
        .lacks("teaching");
    rig.choose("Rematch")
        .keys("Space")
        .work()
        .keys("X")
        .choose("Resign");
    assert!(rig.choose("Try a teaching game").play().is_teaching);
}

#[test]
fn one_teaching_game_from_learn_leaves_the_usual_game_rated() {
    let mut rig = Rig::start();
    rig.app.shared.visit(ScreenRequest::TeachingGame);
    assert!(rig.wait(0.0).keys("Space").play().is_teaching);
    assert!(!rig.again().choose("Gomoku").keys("Space").play().assisted);
}

/// The first lessons of these moves, which somebody else played.
fn lessons_of(moves: &str) -> Rig {
    let mut rig = Rig::start();
    rig.paste(moves).keys("R");
    rig.host
        .jobs
        .retain(|(_, job)| job.lane() == Lane::Foreground);
    rig.work();
    rig
}

const LEFT_THREE: &str = "g8 g7 h8 h7 i8 a15 j8 k8 f8";

#[test]
fn a_lesson_asks_then_hints_then_shows_and_ends_with_its_rule_and_its_step() {
    let mut rig = lessons_of(LEFT_THREE);
    assert!(
        rig.mentions("White had a better move")
            .lacks("three")
            .scene()
            .marks
            .is_empty()
    );
    assert!(
        rig.choose("Find the move")
            .lacks("three")
            .scene()
            .marks
            .is_empty()
    );
    rig.keys("Esc").choose("Find the move");
    rig.moves("a2")
        .work()
        .choose("Try again")
        .mentions("Black has an open three");
    assert!(!has_star(&mut rig) && rig.scene().marks.len() == 3);
    assert!(has_star(rig.moves("a3").work().choose("Try again")));
    rig.keys("Space").work().mentions("blocks the open three");
    let step = syllabus().teaching(Theme::BlockThree).unwrap();
    rig.choose("Back to the lesson")
        .mentions("Block it at once")
        .mentions(step.rule.get("en"));
    rig.choose("Learn this in the course")
        .lacks("Lessons")
        .keys("Esc")
        .shows("Lessons");
}

/// Follows the hints until the exercise is solved, and counts the moves.
fn play_out(rig: &mut Rig) -> usize {
    let is_solved = |_: &usize| {
        rig.keys("!")
            .work()
            .keys("! Space")
            .work()
            .screen()
            .contains("Solved")
    };
    (1..10).find(is_solved).expect("the win ends")
}

#[test]
fn a_missed_win_is_played_out_to_its_five() {
    let mut rig = lessons_of("g8 a1 h8 a3 i8 a5 o15");
    while !rig.screen().contains("Move 7 was o15") {
        rig.keys("Right");
    }
    rig.choose("Show me").choose("Play the win out");
    assert_eq!(play_out(&mut rig), 2);
    assert_eq!(rig.mentions("makes an open four").scene().lit.len(), 5);
}

#[test]
fn the_win_that_was_allowed_can_be_played_from_the_other_side() {
    let mut rig = lessons_of(LEFT_THREE);
    rig.choose("Show me").choose("Play Black's win yourself");
    assert_eq!(play_out(rig.shows("You play Black")), 2);
}

#[test]
fn a_block_that_is_proved_to_lose_is_never_drilled() {
    use wuziqi_coach::{Depth, Prospect, Pupil, lessons};
    // White's two open threes cannot both be blocked.
    let played = game("a1 j9 s1 k9 a19 j10 s19 j11 c3 l9 e5 m9 i9 n9");
    let pupil = Pupil::new(Some(Side::Black), Depth::Beginner);
    let mut list = lessons(&played, pupil, &false.into()).unwrap().list;
    let lesson = &mut list[0];
    lesson.prospect = Prospect::Lost;
    assert_eq!(Mistake::of(lesson), None);
    lesson.prospect = Prospect::Doubtful;
    assert!(Mistake::of(lesson).is_some());
}

/// Shows each screen to the tests of layout.
pub fn tour(show: &mut impl FnMut(&mut Rig)) {
    let mut rig = teaching_after(WHITES_THREE);
    show(rig.moves("a1").work());
    show(rig.choose("Take it back"));
    show(rig.choose("Tell me"));
    let mut rig = lessons_of(LEFT_THREE);
    show(&mut rig);
    show(rig.choose("Show me"));
}
