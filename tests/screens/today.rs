//! Today, a round in one theme, and the rows of My progress.

use std::fs;
use std::rc::Rc;

use jiff::ToSpan;
use wuziqi_coach::Theme;

use super::path::{LOSS, WIN, against};
use super::rig::Rig;
use super::saving::in_folder_of;
use crate::app::Launch;
use crate::locale::Language;
use crate::model::{Part, syllabus};
use crate::ui::Subject;

impl Rig {
    /// Learn, so many days later, for somebody who is past the course.
    pub fn learn_after(&self, days: i64) -> Self {
        let mut rig = Self::launch(Rc::clone(&self.home), Launch::Learn, 1);
        rig.host.today += days.days();
        let course = &mut rig.app.shared.journals.course;
        syllabus().steps().for_each(|step| course.skip(&step.id));
        rig.wait(0.0);
        rig
    }

    pub fn skip_puzzles(&mut self, count: usize) -> &mut Self {
        for _ in 0..count {
            self.keys("Tab").choose("Skip");
        }
        self
    }

    fn trends(&mut self) -> Vec<usize> {
        let points = self
            .frame()
            .pictures
            .iter()
            .filter_map(|it| match &it.subject {
                Subject::Trend(heights) => Some(heights.len()),
                _ => None,
            });
        points.collect()
    }
}

#[test]
fn one_space_begins_today_with_the_course_and_esc_pauses_it() {
    let mut rig = Rig::start();
    rig.shows("Today: 10 minutes").choose("Learn");
    let first = syllabus().steps().next().unwrap().name.get("en");
    rig.shows("▸ Today").keys("Space").shows(first).shows("1/9");
    rig.keys("Esc").shows("▸ Today").shows("10 minutes");
    rig.keys("Space Tab")
        .choose("Skip")
        .shows("2/9")
        .keys("Esc");
    rig.shows("✓ A step of the course").shows("1 of 9 done");
}

#[test]
fn the_fullest_learn_fits_with_the_words_of_each_row_at_80_by_24() {
    for language in Language::ALL {
        let mut rig = in_folder_of("4f4d8be");
        rig.host.today += 400.days();
        rig.wait(0.0).choose("Learn").shows("1 to repeat");
        rig.app.shared.look.language = language;
        let title = rig.app.shared.look.label("start-learn");
        let stops = |rig: &mut Rig| rig.screen().matches(['.', '。', '？']).count();
        for _ in 0..9 {
            let usual = stops(rig.keys("Down").shows(&title));
            rig.host.size = (80, 27);
            assert_eq!(usual, stops(&mut rig), "{}", rig.screen());
            rig.host.size = (80, 24);
        }
    }
}

#[test]
fn today_runs_to_its_summary_and_its_game_and_is_taken_up_after_quitting() {
    let mut rig = Rig::start().learn_after(0);
    rig.keys("Space").shows("1/8").skip_puzzles(2).shows("3/8");
    // A result counts although the player quits without going on.
    rig.keys("!").keys("Ctrl-C");
    let mut rig = rig.learn_after(0);
    rig.shows("3 of 8 done").keys("Space").shows("4/8");
    rig.skip_puzzles(3).shows("Today's puzzle").skip_puzzles(1);
    rig.shows("Now for a game")
        .shows("0/7")
        .shows("5 to repeat");
    rig.shows("▸ Play level 1").keys("Space").script(WIN);
    rig.shows("▸ Today's summary").keys("Space");
    rig.shows("Today is done").shows("won at level 1");
    rig.keys("Esc")
        .choose("Rematch")
        .script(WIN)
        .lacks("summary");
    rig.learn_after(0)
        .lacks("in a row")
        .keys("Esc")
        .shows("Today: done");

    let mut next = rig.learn_after(1);
    next.shows("5 to repeat").shows("A game at level 2");
    next.keys("Space").shows("1/13").skip_puzzles(1).keys("Esc");
    next.shows("4 to repeat").shows("2 days in a row");
    rig.learn_after(2).shows("2 days in a row");
    rig.learn_after(3).lacks("in a row");
}

#[test]
fn two_copies_keep_each_others_results_and_repeats() {
    let mut first = Rig::start().learn_after(0);
    let mut second = first.learn_after(0);
    first.keys("Space").skip_puzzles(2);
    second.choose("My progress").keys("Right Home Right Space");
    second.choose("Four-three").skip_puzzles(3);
    let both = first.learn_after(1);
    let journals = &both.app.shared.journals;
    assert_eq!(journals.diary.since(first.host.today).count(), 5);
    assert_eq!(journals.diary.done_on(first.host.today), [Part::Weakest; 2]);
    assert_eq!(journals.schedule.due(both.host.today).count(), 5);
}

#[test]
fn a_mistake_in_a_game_becomes_the_weakest_theme_and_space_practises_it() {
    let mut rig = against(1);
    rig.script(LOSS).choose("Rematch").script(LOSS).work();
    let mut rig = rig.learn_after(0);
    rig.shows("Block a three × 6").choose("My progress");
    rig.keys("Right").choose("Block a three").shows("1/5");
    rig.skip_puzzles(5).mentions("0 of 5 right");
    let skills = rig.app.shared.learner().skills();
    assert_eq!(skills.of(Theme::BlockThree).tried, 7);
    rig.choose("Back").keys("Left Home").choose(" 4 Regular");
    assert_eq!(rig.play().terms.against_level().unwrap().1.to_string(), "4");
}

#[test]
fn every_theme_leads_to_an_exercise_or_to_its_step() {
    let mut rig = Rig::start();
    rig.choose("Learn")
        .choose("My progress")
        .keys("Right Space");
    for theme in Theme::ALL {
        if !rig.keys("Space").screen().contains("1/5") {
            rig.shows("▸ Its step in the course");
        } else {
            rig.keys("Esc");
        }
        let name = rig.app.shared.look.words().theme(*theme);
        rig.shows(&name).keys("Esc").shows("My themes").keys("Down");
    }
}

#[test]
fn the_milestone_is_the_next_level_within_reach_and_a_chart_needs_four_results() {
    let mut rig = Rig::start();
    rig.choose("Learn").choose("My progress");
    rig.shows("▸ Beat level 1").keys("Space").script(WIN);
    let mut page = rig.learn_after(0);
    page.choose("My progress").shows("▸ Beat level 2");
    assert!(page.mentions("after 3 more").lacks("█").trends().is_empty());
    for _ in 0..3 {
        rig.choose("Rematch").script(LOSS);
    }
    let mut page = rig.again();
    page.choose("Learn").choose("My progress");
    assert_eq!(page.shows("▸ Finish the unit").shows("█").trends(), [5]);
    rig.learn_after(0)
        .choose("My progress")
        .shows("▸ Reach a puzzle rating of 900");
}

#[test]
fn what_the_releases_stored_is_in_the_estimates_once_and_in_the_schedule() {
    let counts = |rig: &Rig, theme| {
        let skill = rig.app.shared.learner().skills().of(theme);
        (skill.right, skill.tried)
    };
    let first = in_folder_of("78056c3");
    for rig in [&first, &first.again()] {
        assert_eq!(counts(rig, Theme::Five), (1, 1));
        assert_eq!(counts(rig, Theme::BlockFour), (0, 1));
    }

    let second = in_folder_of("4f4d8be");
    assert_eq!(counts(&second, Theme::Five), (0, 1));
    assert_eq!(counts(&second, Theme::BlockThree), (0, 1));
    // Its game is of 2 January 2027, and its mistake is due on the next day.
    second.learn_after(366).lacks("to repeat");
    let mut rig = second.learn_after(367);
    rig.shows("1 to repeat").keys("Space");
    rig.shows("From one of your games").moves("h11").work();
    rig.choose("Go on")
        .keys("Esc")
        .shows("1 repeated")
        .shows("2 days in a row");
    let stored = fs::read_to_string(rig.home.path().join("lessons.toml")).unwrap();
    assert!(
        stored.contains("version = 2") && stored.contains("h11"),
        "{stored}"
    );
    assert_eq!(rig.again().app.shared.journals.schedule.unmended(), 0);
}

#[test]
fn a_puzzle_that_this_release_lacks_is_not_waited_for() {
    let rig = Rig::start();
    let card = "version = 2\n[[lessons]]\ndue = \"2025-01-01\"\nmisses = 0\nexercise.puzzle = 7\n";
    fs::write(rig.home.path().join("lessons.toml"), card).unwrap();
    rig.learn_after(0)
        .lacks("to repeat")
        .keys("Space")
        .shows("1/8");
    rig.again().shows("Today: 10 minutes");
}

#[test]
fn a_broken_diary_is_reported_and_left_alone() {
    let (rig, text) = (Rig::start(), "results = [\"2026-01-01 right 800 six\"]\n");
    let file = rig.home.path().join("diary.toml");
    fs::write(&file, text).unwrap();
    let mut rig = rig.learn_after(0);
    rig.mentions("diary.toml")
        .keys("Space")
        .skip_puzzles(1)
        .shows("2/8");
    assert_eq!(fs::read_to_string(file).unwrap(), text);
}

#[test]
fn today_is_under_way_once_its_step_is_and_a_game_elsewhere_does_not_begin_it() {
    let mut rig = against(1);
    rig.script(WIN);
    let mut rig = rig.again();
    rig.shows("Today: 10 minutes").choose("Learn");
    rig.shows("10 minutes").mentions("Space begins");

    let mut rig = Rig::start();
    rig.choose("Learn").keys("Space");
    let first = &syllabus().steps().next().unwrap().id;
    rig.app.shared.journals.course.reach(first, 4);
    rig.wait(0.0).keys("Esc").shows("under way");
    let mut rig = rig.again();
    rig.shows("Today: under way").choose("Learn");
    rig.shows("under way").mentions("where you stopped");
}

#[test]
fn a_theme_that_the_course_has_not_reached_is_not_among_the_weakest() {
    let mut rig = against(1);
    rig.script(LOSS).work();
    let mut rig = rig.again();
    rig.choose("Learn")
        .choose("My progress")
        .shows("Block a three");
    let first = syllabus().steps().next().unwrap();
    rig.app.shared.journals.course.finish(&first.id);
    rig.wait(0.0).lacks("Block a three");
}
