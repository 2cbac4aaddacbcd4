//! The course: how it is offered, played, tested out of, left and taken up again.

use std::fs;
use std::rc::Rc;

use tempfile::TempDir;
use wuziqi_coach::{Lean, Step, Task};
use wuziqi_rules::Point;

use super::rig::Rig;
use crate::app::Launch;
use crate::features::ScreenRequest;
use crate::locale::Language;
use crate::model::{Course, CourseExercise, Exercise, exercises_of, syllabus};
use crate::ui::board::Mark;
use crate::ui::look::Tone;

fn newcomer() -> Rig {
    Rig::newcomer(Rc::new(TempDir::new().unwrap()), Launch::Start, 1)
}

fn returning(rig: &Rig) -> Rig {
    Rig::newcomer(Rc::clone(&rig.home), Launch::Start, 2)
}

fn step(id: &str) -> &'static Step {
    syllabus().step(id).unwrap()
}

/// The first exercise that the step asks after its example.
fn first_asked(id: &str) -> &'static Task {
    &exercises_of(step(id))[1].task
}

fn asking(id: &str) -> Rig {
    let mut rig = newcomer();
    rig.asked_for(ScreenRequest::CourseStep(step(id)));
    rig.work().choose("Now you try");
    rig
}

impl Rig {
    fn in_course(&mut self) -> &mut Self {
        self.asked_for(ScreenRequest::Course)
    }

    fn asked_for(&mut self, request: ScreenRequest) -> &mut Self {
        self.app.shared.visit(request);
        self.wait(0.0).work()
    }

    fn course(&self) -> &Course {
        &self.app.shared.journals.course
    }

    fn repeats(&self) -> usize {
        self.app.shared.journals.schedule.waiting().count()
    }

    /// Goes to the point with the arrows, and presses Space.
    fn walk_to(&mut self, to: Point) -> &mut Self {
        let from: Point = self.cursor().parse().unwrap();
        let ways = [
            ("Right ", to.column().saturating_sub(from.column())),
            ("Left ", from.column().saturating_sub(to.column())),
            ("Up ", to.row().saturating_sub(from.row())),
            ("Down ", from.row().saturating_sub(to.row())),
        ];
        let keys = ways.map(|(key, times)| key.repeat(times.into()));
        self.keys(&keys.concat()).keys("Space").work()
    }

    /// Tries a corner, which is never right.
    fn go_astray(&mut self) -> &mut Self {
        let board = self.scene().board.clone();
        self.walk_to(board.points().find(|&it| board.is_free(it)).unwrap())
    }

    /// Plays the part to its end: the first move by heart, and the rest as the hints say.
    fn play_part(&mut self, task: &Task) -> &mut Self {
        match task {
            Task::FirstStone(game) => _ = self.walk_to(game.board().centre()).wait(1.0),
            Task::Offer(offer) => {
                let row = Lean::ALL
                    .iter()
                    .position(|&it| it == Lean::of(offer.percent));
                self.keys(&"Down ".repeat(row.unwrap())).keys("Space");
            }
            Task::Swap2(..) => _ = self.play_swap2(0),
            _ => {
                self.walk_to(task.answer().unwrap()).wait(1.0);
                for _ in task.game().board().points() {
                    if self.scene().cursor.is_none() {
                        break;
                    }
                    self.keys("! ! Space").work().wait(1.0);
                }
            }
        }
        self
    }

    /// Plays the step that has just begun, up to the screen that says that it is done.
    fn play_step(&mut self, step: &Step) -> &mut Self {
        for exercise in exercises_of(step) {
            if !self.work().screen().contains("Now you try") {
                self.play_part(&exercise.task).shows("Play it again");
            }
            if self.screen().contains("Step done") {
                break;
            }
            self.keys("Space");
        }
        self.shows("Step done")
    }

    /// Plays the player's turns under Swap2, making the choice that is `down` the list.
    fn play_swap2(&mut self, down: usize) -> &mut Self {
        while !self.work().screen().contains("Play it again") {
            if self.scene().cursor.is_none() {
                self.keys(&"Down ".repeat(down)).keys("Space");
            } else {
                let board = self.scene().board.clone();
                self.walk_to(
                    board
                        .points()
                        .step_by(50)
                        .find(|&it| board.is_free(it))
                        .unwrap(),
                );
            }
        }
        self
    }

    fn lit(&mut self) -> usize {
        let marks = self.scene().marks.values();
        marks.filter(|mark| matches!(mark, Mark::Shape(..))).count()
    }

    /// Only the panel has sentences, and a tall window shows them all.
    fn is_not_cut_short(&mut self) -> &mut Self {
        let stops = |rig: &mut Rig| rig.screen().matches(['.', '。', '？']).count();
        let usual = stops(self);
        self.host.size = (80, 60);
        let all = stops(self);
        self.host.size = (80, 24);
        assert!(usual >= all, "{}", self.screen());
        self
    }
}

fn play_from_the_start(steps: usize) -> Rig {
    let mut rig = newcomer();
    rig.choose("Learn")
        .choose("The course")
        .choose("Start the course");
    for (number, step) in (1..).zip(syllabus().steps().take(steps)) {
        let place = format!("step {number} of");
        rig.shows(&place).play_step(step).keys("Space");
    }
    assert_eq!(returning(&rig).course().steps_done(), steps);
    assert!(rig.saved_games().is_empty());
    rig
}

#[test]
fn the_first_unit_is_played_from_the_start_screen() {
    let mut rig = play_from_the_start(syllabus().units[0].steps.len());
    rig.keys("Esc").shows("Go on with the course");
    rig.choose("Shapes")
        .shows("The four-three")
        .lacks("skipped");
}

#[test]
#[ignore = "it searches for a quarter of a minute"]
fn the_whole_course_is_played_to_its_end() {
    let mut rig = play_from_the_start(syllabus().steps().count());
    rig.choose("On to the puzzles").shows("Puzzle ·");
}

#[test]
fn learn_always_has_it_one_step_from_today() {
    let mut rig = newcomer();
    rig.choose("Learn").choose("The course").keys("Esc");
    rig.keys("Space").choose("Skip to the puzzles");
    rig.shows("Puzzle ·").keys("Esc").shows("▸ The course");
    let mut rig = returning(&rig);
    rig.choose("Learn").shows("▸ Today").choose("The course");
    rig.keys("Space").play_step(step("rules"));
    let done = format!("1 of {} done", syllabus().steps().count());
    returning(&rig)
        .choose("Learn")
        .shows("▸ Today")
        .shows(&done);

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
    let (mut rig, task) = (asking("block-four"), first_asked("block-four"));
    let answer = task.answer().unwrap();
    assert_eq!((rig.lit(), rig.repeats()), (0, 0));
    rig.go_astray().mentions(&format!("makes five at {answer}"));
    assert_eq!(rig.choose("Try again").lit(), 4);
    assert_eq!(&rig.scene().board, task.game().board());
    rig.go_astray()
        .keys("Space")
        .shows(&format!("Try {answer}."));
    let star = rig.scene().marks.get(&answer);
    assert_eq!(star, Some(&Mark::Sign('★', Tone::Good)));
    rig.walk_to(answer).shows("That's it.");
    assert_eq!(rig.repeats(), 1);
}

#[test]
fn a_hint_puts_the_refutation_away() {
    let answer = first_asked("block-four").answer().unwrap();
    let mut rig = asking("block-four");
    rig.go_astray().shows("Try again").keys("!");
    rig.shows(&format!("Try {answer}.")).lacks("Try again");
}

#[test]
fn a_missed_exercise_is_asked_again_alone_until_it_is_right() {
    let mut rig = asking("which-end");
    rig.go_astray().keys("Esc");
    let mut rig = returning(&rig);
    let missed = CourseExercise::all_of(step("which-end")).nth(1).unwrap();
    let request = ScreenRequest::Exercise(Exercise::Course(missed));
    assert_eq!(rig.repeats(), 1);
    rig.host.today = rig.host.today.tomorrow().unwrap();
    rig.wait(0.0).asked_for(request);
    rig.play_part(first_asked("which-end")).choose("Go on");
    assert_eq!(rig.shows("My games").repeats(), 0);
    assert!(!rig.course().is_done("which-end"));
}

#[test]
fn a_win_is_played_out_to_five() {
    for id in ["four-three", "threats", "trap", "kagetsu"] {
        let mut rig = asking(id);
        rig.play_part(first_asked(id))
            .mentions("Five in a row: you win.");
    }
}

#[test]
fn a_hint_within_a_win_marks_the_stones_of_its_next_threat() {
    let (mut rig, task) = (asking("trap-fours"), first_asked("trap-fours"));
    rig.walk_to(task.answer().unwrap()).wait(1.0).keys("!");
    assert!(rig.mentions("Go on with a four from the marked").lit() >= 3);
}

#[test]
fn moves_that_win_in_another_way_lead_to_the_hint_and_the_answer() {
    let mut rig = newcomer();
    let fourth = CourseExercise::all_of(step("quiet-threat")).nth(4).unwrap();
    rig.asked_for(ScreenRequest::Exercise(Exercise::Course(fourth)));
    let mut says = |point: &str, text| {
        rig.walk_to(point.parse().unwrap()).mentions(text);
        for language in Language::ALL.into_iter().rev() {
            rig.app.shared.look.language = language;
            rig.is_not_cut_short();
        }
    };
    says("k10", "Which stone do the marked lines lack");
    says("k11", "Try l7.");
}

#[test]
fn an_escape_shows_the_forbidden_point() {
    let mut rig = newcomer();
    rig.asked_for(ScreenRequest::CourseStep(step("escape")));
    rig.work().mentions("stops the trap");
    let is_marked = |it: &Mark| matches!(it, Mark::Sign('x', _));
    assert!(rig.scene().marks.values().any(is_marked));
}

#[test]
fn a_win_is_read_while_the_board_stays_as_it_was() {
    let (mut rig, task) = (asking("read-ahead"), first_asked("read-ahead"));
    rig.walk_to(task.answer().unwrap()).mentions("'s block.");
    rig.go_astray()
        .mentions("not where your four would make five");
    let mut entered = 1;
    while rig.scene().cursor.is_some() {
        assert_eq!(&rig.scene().board, task.game().board());
        rig.keys("! ! Space").work();
        entered += 1;
        assert!(entered < 20, "the line never ends");
    }
    let added = rig.scene().board.stones().count() - task.game().board().stones().count();
    assert!(entered >= 5 && added == entered, "{entered} {added}");
}

#[test]
fn swap2_is_played_from_each_seat_and_an_offer_is_judged() {
    let mut rig = asking("swap2");
    rig.mentions("Swap2: place stone 1 of 3, for Black.");
    rig.play_swap2(0).mentions("The estimate of your chances");
    rig.keys("Space").work().mentions("Swap2: your choice.");
    rig.moves("g10")
        .mentions("A choice comes first")
        .keys("Left");
    rig.play_swap2(2).shows("Computer took");
    assert_eq!(rig.scene().board.stones().count(), 5);
    rig.keys("Space").choose("Either").shows("Not quite.");
    assert_eq!(rig.mentions("the estimate is").repeats(), 1);
}

#[test]
fn a_test_counts_each_step_whose_exercise_is_right_at_the_first_try() {
    let (mut rig, unit) = (newcomer(), &syllabus().units[1]);
    let pass = |rig: &mut Rig, step: &Step| {
        let board = rig.scene().board.clone();
        let mut tasks = exercises_of(step).iter().map(|it| &it.task);
        rig.play_part(tasks.find(|it| *it.game().board() == board).unwrap());
    };
    rig.in_course()
        .choose("Defence")
        .choose("Test out of this unit");
    assert_eq!(rig.keys("! !").lacks("Try ").lit(), 0);
    rig.lacks("hint").go_astray().lacks("Try again");
    rig.mentions("The answer was");
    for step in &unit.steps[1..] {
        pass(rig.keys("Space"), step);
    }
    let total = unit.steps.len();
    rig.mentions(&format!("{} of {total} right", total - 1));
    assert!(!rig.course().is_past(&unit.steps[0].id));
    pass(rig.choose("Finish").keys("Space"), &unit.steps[0]);
    rig.shows("Test passed")
        .keys("Space Space")
        .mentions("nothing left to test");
    assert_eq!(returning(&rig).course().steps_done(), total);
}

#[test]
fn it_is_taken_up_where_it_was_left_and_a_step_can_be_skipped_or_redone() {
    let mut rig = newcomer();
    rig.in_course().keys("Space").play_step(step("rules"));
    rig.choose("Next step")
        .work()
        .keys("Tab")
        .choose("Skip this step");
    rig.work().shows("step 3 of").choose("Now you try");
    rig.play_part(first_asked("block-four"));
    let stored = fs::read_to_string(rig.home.path().join("course.toml")).unwrap();
    let lists = "done = [\"rules\"]\nskipped = [\"four\"]\n";
    assert!(stored.contains(lists), "{stored}");

    let mut rig = returning(&rig);
    rig.in_course().choose("Go on with the course");
    rig.shows("step 3 of")
        .shows("2/")
        .keys("Esc")
        .choose("Shapes");
    rig.shows("skipped")
        .choose("The four ")
        .play_step(step("four"));
    rig.keys("Esc").shows("2 of").lacks("skipped");
}

#[test]
fn the_example_can_be_seen_again_without_losing_one_s_place() {
    let mut rig = asking("four");
    rig.play_part(first_asked("four")).keys("Space Tab");
    rig.choose("See the example again").work().shows("Example");
    rig.choose("Now you try").shows("2/5");
}

#[test]
fn the_fouls_alone_return_to_whoever_asked_and_are_known_once_done_or_skipped() {
    let asking = || {
        let mut rig = newcomer();
        rig.asked_for(ScreenRequest::Fouls);
        rig.work().shows("Renju's fouls");
        rig
    };
    let knows = |rig: &mut Rig| returning(rig.shows("My games")).course().knows_fouls();
    assert!(asking().keys("Space").scene().marks.is_empty());
    assert!(!knows(asking().keys("Esc")));
    assert!(knows(asking().play_step(step("fouls")).keys("Space")));
    assert!(knows(asking().keys("Tab").choose("Skip this step")));
}

fn with_stored(course: &str) -> Rig {
    let home = Rc::new(TempDir::new().unwrap());
    fs::write(home.path().join("course.toml"), course).unwrap();
    Rig::newcomer(home, Launch::Start, 1)
}

#[test]
fn the_last_release_s_progress_carries_over() {
    let released = include_str!("../samples/home-4f4d8be/course.toml");
    assert!(with_stored(released).course().offered);
    let done = r#"done = ["rules", "four", "open_three", "double_four", "four_three", "double_three", "continuous_fours", "defence"]"#;
    let later = released.replace("done = []", done);
    let rig = with_stored(&later.replace("skipped = []", r#"skipped = ["fouls", "swap2"]"#));
    let course = rig.course();
    assert_eq!(course.steps_done(), 13);
    assert_eq!(course.next(), Some(step("split-three")));
    assert!(course.knows_fouls() && course.is_past("swap2") && !course.is_done("swap2"));
}

#[test]
fn a_step_that_is_unknown_is_kept_and_not_counted() {
    let mut rig = with_stored("version = 2\ndone = [\"club-night\"]\n");
    rig.in_course().keys("Space").play_step(step("rules"));
    let course = returning(&rig).course().clone();
    assert!(course.is_done("club-night") && course.steps_done() == 1);
}

#[test]
fn no_words_are_cut_short_at_80_by_24() {
    let in_each_language = |rig: &mut Rig| {
        for language in Language::ALL.into_iter().rev() {
            rig.app.shared.look.language = language;
            rig.is_not_cut_short();
        }
    };
    for step in syllabus().steps().skip(1) {
        let mut rig = newcomer();
        rig.asked_for(ScreenRequest::CourseStep(step));
        in_each_language(rig.shows("Now you try"));
        // Ruling out a win in an opening takes seconds, and the words for it are short.
        let is_won = matches!(first_asked(&step.id), Task::Won(_));
        if rig.keys("Space").scene().cursor.is_some() && !is_won {
            in_each_language(rig.go_astray());
            if rig.scene().cursor.is_none() {
                in_each_language(rig.keys("Space"));
            }
        }
    }
}
