//! The course: how it is offered, played, left and taken up again.

use std::fs;
use std::rc::Rc;

use tempfile::TempDir;
use wuziqi_rules::Point;

use super::rig::Rig;
use crate::app::Launch;
use crate::features::ScreenRequest;
use crate::locale::Language;
use crate::model::CourseStep;
use crate::ui::board::Mark;
use crate::ui::look::Tone;

/// The moves of each position, step by step.
#[rustfmt::skip]
const ANSWERS: [&[&str]; 9] = [
    &["e5", "g7"],
    &["g5", "e5", "e4"],
    &["f5", "g7 c3", "e3"],
    &["f6 g7"],
    &["f5 f6 f2"],
    &["e5 f5 b5"],
    &["f3 f6 d4 e4 b4"],
    &["e5", "g6"],
    &["e5", "f6", "e5", "d4 e5"],
];

fn newcomer() -> Rig {
    Rig::newcomer(Rc::new(TempDir::new().unwrap()), Launch::Start, 1)
}

fn returning(rig: &Rig) -> Rig {
    Rig::newcomer(Rc::clone(&rig.home), Launch::Start, 2)
}

impl Rig {
    /// Goes to the point with the arrows, and presses Space.
    fn walk_to(&mut self, point: &str) -> &mut Self {
        let [from, to] = [&self.cursor(), point].map(|name| name.parse::<Point>().unwrap());
        let ways = [
            ("Right ", to.column().saturating_sub(from.column())),
            ("Left ", from.column().saturating_sub(to.column())),
            ("Up ", to.row().saturating_sub(from.row())),
            ("Down ", from.row().saturating_sub(to.row())),
        ];
        let keys = ways.map(|(key, times)| key.repeat(times.into()));
        self.keys(&keys.concat()).keys("Space")
    }

    fn play_step(&mut self, step: CourseStep) -> &mut Self {
        for moves in ANSWERS[step as usize] {
            for point in moves.split(' ') {
                self.walk_to(point).wait(1.0);
            }
            self.shows("Play it again").keys("Space");
        }
        self
    }

    fn lit(&mut self) -> String {
        let marks = self.scene().marks.iter();
        let lit = marks.filter(|(_, mark)| matches!(mark, Mark::Shape(..)));
        let mut names: Vec<_> = lit.map(|(point, _)| point.to_string()).collect();
        names.sort();
        names.join(" ")
    }

    /// Plays the player's turns of an opening, making the choice that is `down` the list.
    fn play_opening(&mut self, down: usize) -> &mut Self {
        while !self.work().screen().contains("Play it again") {
            if self.scene().cursor.is_none() {
                self.keys(&"Down ".repeat(down)).keys("Space");
            } else {
                let board = self.scene().board.clone();
                let free = board.points().step_by(10).find(|&it| board.is_free(it));
                self.walk_to(&free.unwrap().to_string());
            }
        }
        self
    }
}

#[test]
fn the_whole_course_is_played_with_arrows_space_and_esc() {
    let mut rig = newcomer();
    rig.choose("Learn")
        .choose("The course")
        .snapshot("course")
        .keys("Space");
    for step in &CourseStep::ALL[..ANSWERS.len()] {
        let place = format!("step {} of 10", *step as usize + 1);
        rig.shows(&place).play_step(*step);
    }
    rig.mentions("Swap2: place stone 1 of 3, for Black.")
        .play_opening(0);
    rig.keys("Space").work().mentions("Swap2: your choice.");
    rig.moves("g10")
        .mentions("A choice comes first")
        .keys("Left");
    rig.play_opening(2)
        .shows("Computer took")
        .shows("Step done");
    assert_eq!(rig.scene().board.stones().count(), 5);
    rig.keys("Space").shows("10 of 10 steps done");
    rig.choose("On to the puzzles").shows("Puzzle ·");
    rig.keys("Esc").shows("10 of 50 done");
    let course = &returning(&rig).app.shared.journals.course;
    assert!(
        CourseStep::ALL
            .iter()
            .all(|&step| course.is_done(step.id()))
    );
    assert!(rig.saved_games().is_empty());
}

#[test]
fn learn_always_has_it_one_step_from_today() {
    let mut rig = newcomer();
    rig.choose("Learn").choose("The course").keys("Esc");
    rig.keys("Space").choose("Skip to the puzzles");
    rig.shows("Puzzle ·").keys("Esc").shows("▸ The course");
    let mut rig = returning(&rig);
    rig.choose("Learn").shows("▸ Today").choose("The course");
    rig.keys("Space").play_step(CourseStep::Rules);
    returning(&rig)
        .choose("Learn")
        .shows("▸ Today")
        .shows("1 of 50 done");

    let home = Rc::new(TempDir::new().unwrap());
    Rig::newcomer(Rc::clone(&home), Launch::Puzzles, 1).shows("Puzzle ·");
    let released = include_str!("../samples/home-78056c3/puzzles.toml");
    fs::write(home.path().join("puzzles.toml"), released).unwrap();
    let mut old_hand = Rig::newcomer(home, Launch::Start, 1);
    old_hand.choose("Learn").shows("▸ Today");
    old_hand.choose("The course").shows("Start the course");
}

#[test]
fn a_wrong_move_is_explained_and_lights_the_shape_and_a_second_shows_the_way() {
    let mut rig = newcomer();
    rig.choose("Learn")
        .choose("The course")
        .choose(" 5 The four-three");
    assert_eq!(rig.lit(), "");
    rig.walk_to("g5").snapshot("course-wrong-move");
    assert_eq!(rig.lit(), "c5 d5 e5 f3 f4");
    assert_eq!(rig.scene().board.stones().count(), 10);
    rig.walk_to("a1").shows("Try f5.");
    let star = rig.scene().marks.get(&"f5".parse().unwrap());
    assert_eq!(star, Some(&Mark::Sign('★', Tone::Good)));
    rig.walk_to("f5").shows("That's it.");
    assert_eq!(rig.lit(), "c5 d5 e5 f3 f4 f5");
    rig.wait(1.0).mentions("White had to block the four.");
}

#[test]
fn it_is_taken_up_where_it_was_left_and_a_step_can_be_skipped_or_redone() {
    let mut rig = newcomer();
    rig.choose("Learn")
        .choose("The course")
        .keys("Space")
        .play_step(CourseStep::Rules);
    rig.keys("Space Space").choose("Skip this step");
    rig.shows("step 3 of 10").keys("Esc").shows("skipped");
    let stored = fs::read_to_string(rig.home.path().join("course.toml")).unwrap();
    let expected = "offered = true\ndone = [\"rules\"]\nskipped = [\"four\"]\nversion = 2\n";
    assert_eq!(stored, expected);

    let mut rig = returning(&rig);
    rig.app.shared.visit(ScreenRequest::Course);
    rig.shows("1 of 10 steps done")
        .choose("Go on with the course");
    rig.shows("step 3 of 10").keys("Esc").choose(" 2 The four");
    rig.play_step(CourseStep::Four).keys("Esc");
    rig.shows("2 of 10 steps done").lacks("skipped");
}

#[test]
fn the_fouls_alone_return_to_whoever_asked_and_are_known_once_done_or_skipped() {
    let asking = || {
        let mut rig = newcomer();
        rig.app.shared.visit(ScreenRequest::Fouls);
        assert!(rig.shows("Renju's fouls").scene().marks.is_empty());
        rig
    };
    let knows = |rig: &mut Rig| {
        returning(rig.shows("My games"))
            .app
            .shared
            .journals
            .course
            .knows_fouls()
    };
    assert!(!knows(asking().keys("Esc")));
    assert!(knows(asking().play_step(CourseStep::Fouls)));
    assert!(knows(asking().keys("Tab").choose("Skip this step")));
}

#[test]
fn no_words_are_cut_short_at_80_by_24() {
    for language in Language::ALL {
        let mut rig = newcomer();
        rig.choose("Learn")
            .choose("The course")
            .keys("Space")
            .app
            .shared
            .look
            .language = language;
        let check = |rig: &mut Rig| {
            // Only the panel has sentences, and a tall window shows them all.
            let stops = |rig: &mut Rig| rig.screen().matches(['.', '。', '?', '？']).count();
            let usual = stops(rig);
            rig.host.size = (80, 60);
            assert_eq!(usual, stops(rig), "{}", rig.screen());
            rig.host.size = (80, 24);
        };
        for moves in ANSWERS.into_iter().flatten() {
            for point in moves.split(' ') {
                if rig.scene().board.stones().count() > 0 {
                    check(rig.walk_to("a9"));
                }
                check(rig.walk_to(point).wait(1.0));
            }
            rig.keys("Space");
        }
    }
}
