//! A rated puzzle. The engine judges each move, so any move that does the task is right.

use wuziqi_coach::{Assessment, Puzzle, PuzzleFilter, cut_line};
use wuziqi_rules::{Move, Point};

use super::launcher::{Launcher, open_in_study, suitable_puzzle};
use super::list::PuzzleList;
use super::mistake::{MistakeJudge, Origin};
use super::picker::Picker;
use super::puzzle_view;
use super::rating::Scorecard;
use super::solution::{hint_from, stored_line};
use crate::features::ExerciseAction::{self, Custom, Hint, StartOver, StepThrough, Undo};
use crate::features::{
    Attempt, ExerciseContext, ExerciseReply, ExerciseScreen, Judge, Lane, Layer, Phase, Route,
    ScreenRequest, Shared, mount,
};
use crate::model::{Answered, daily_puzzle};
use crate::tr;
use crate::ui::Command::Own;
use crate::ui::board::Scene;
use crate::ui::look::Look;
use crate::ui::page::Page;
use crate::ui::{Advice, Common, Item, available};

/// What comes next: a mistake of the player's that is due, or else a puzzle. A player who has set
/// a filter gets only puzzles.
pub(super) fn next_exercise(filter: PuzzleFilter, shared: &Shared) -> Box<dyn Layer> {
    match shared.journals.schedule.due_mistake(shared.today) {
        Some(mistake) if filter == PuzzleFilter::default() => {
            let then = |shared: &Shared| next_puzzle(PuzzleFilter::default(), shared);
            mount(MistakeJudge::screen(mistake.clone(), Origin::Due { then }))
        }
        _ => next_puzzle(filter, shared),
    }
}

/// The puzzle that suits the player, or the choice of others once all of these are solved.
fn next_puzzle(filter: PuzzleFilter, shared: &Shared) -> Box<dyn Layer> {
    match suitable_puzzle(shared, filter) {
        Some(next) => PuzzleJudge::screen(next, filter, shared),
        None => mount(Picker::new(launcher(filter))),
    }
}

/// One puzzle, after which the screen below goes on.
pub(super) fn in_series(rated: &'static Puzzle, shared: &Shared) -> Box<dyn Layer> {
    let judge = PuzzleJudge {
        is_in_series: true,
        ..PuzzleJudge::new(rated, PuzzleFilter::default(), shared)
    };
    judge.mounted()
}

pub(super) fn launcher(filter: PuzzleFilter) -> Launcher {
    Launcher::new(filter, PuzzleJudge::screen)
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Solution,
    Study,
    Next,
    Daily,
    ChoosePuzzles,
    AllPuzzles,
    Course,
    MyMistakes,
}

enum Reply {
    Judged(Option<Assessment>),
    /// The rest of the solution, if it was found.
    Solved(Help, Option<Vec<Move>>),
}

/// How much of the solution is wanted.
#[derive(Clone, Copy)]
enum Help {
    Hint,
    Solution,
}

struct PuzzleJudge {
    rated: &'static Puzzle,
    /// It limits the puzzles that follow this one.
    filter: PuzzleFilter,
    /// Whether the screen below chooses what follows, so that this one offers no other puzzles.
    is_in_series: bool,
    is_daily: bool,
    /// Whether today's puzzle is another, and has not been tried.
    offers_daily: bool,
    scorecard: Scorecard,
}

impl PuzzleJudge {
    fn screen(rated: &'static Puzzle, filter: PuzzleFilter, shared: &Shared) -> Box<dyn Layer> {
        Self::new(rated, filter, shared).mounted()
    }

    fn new(rated: &'static Puzzle, filter: PuzzleFilter, shared: &Shared) -> Self {
        let daily = daily_puzzle(shared.today).id();
        Self {
            rated,
            filter,
            is_in_series: false,
            is_daily: rated.id() == daily,
            offers_daily: rated.id() != daily && shared.journals.puzzles.solved(daily).is_none(),
            scorecard: Scorecard::new(rated, shared),
        }
    }

    fn next_label(&self) -> &'static str {
        match self.is_in_series {
            true => "course-go-on",
            false => "item-next-puzzle",
        }
    }

    fn mounted(self) -> Box<dyn Layer> {
        let attempt = Attempt::on_a_stone(self.rated.game.clone());
        mount(ExerciseScreen::new(self, attempt))
    }

    /// Looks for the rest of the solution. Asking for it counts as a miss.
    fn find_help(
        &mut self,
        help: Help,
        attempt: &mut Attempt<Assessment>,
        cx: &mut ExerciseContext<Self>,
    ) {
        self.scorecard.record(Answered::Helped, cx);
        cx.cancel();
        if attempt.moves_made() == 0 {
            return self.give_help(help, Some(stored_line(self.rated)), attempt, cx);
        }
        attempt.hint = Some(Advice::Searching);
        let (rated, game) = (self.rated, attempt.game.clone());
        cx.think(Lane::Foreground, move |engine, stop, _| {
            let line = rated.solution_from(engine, &game, stop);
            ExerciseReply::Custom(Reply::Solved(help, line))
        });
    }

    fn give_help(
        &mut self,
        help: Help,
        line: Option<Vec<Move>>,
        attempt: &mut Attempt<Assessment>,
        cx: &mut ExerciseContext<Self>,
    ) {
        match (help, line) {
            (Help::Hint, Some(line)) => {
                attempt.hint = hint_from(self.rated, &attempt.game, &line).map(Advice::Clue);
            }
            (Help::Hint, None) => attempt.search_for_hint(cx),
            (Help::Solution, Some(line)) => {
                (attempt.hint, attempt.phase) = (None, Phase::GivenUp(line));
            }
            (Help::Solution, None) => {
                attempt.start_over(cx);
                self.find_help(help, attempt, cx);
            }
        }
    }

    fn apply(
        &mut self,
        assessment: Assessment,
        attempt: &mut Attempt<Assessment>,
        cx: &mut ExerciseContext<Self>,
    ) {
        attempt.follow_assessment(&assessment, cx);
        if attempt.is_solved() {
            self.scorecard.record(Answered::Right, cx);
        } else if attempt.is_wrong() {
            self.scorecard.record(Answered::Wrong, cx);
        }
        attempt.verdict = Some(assessment);
    }
}

impl Judge for PuzzleJudge {
    type Verdict = Assessment;
    type Action = Action;
    type Reply = Reply;

    fn judge(
        &mut self,
        next: Move,
        attempt: &mut Attempt<Assessment>,
        cx: &mut ExerciseContext<Self>,
    ) {
        let Some(before) = attempt.play(next, cx) else {
            return;
        };
        match self.rated.goal.assess_at_once(&before, next) {
            Some(plain @ Assessment::NoFive) => self.apply(plain, attempt, cx),
            _ => attempt.assess(self.rated.goal, before, Reply::Judged, cx),
        }
    }

    fn find_hint(&mut self, attempt: &mut Attempt<Assessment>, cx: &mut ExerciseContext<Self>) {
        self.find_help(Help::Hint, attempt, cx);
    }

    fn choices(
        &self,
        attempt: &Attempt<Assessment>,
        look: Look,
    ) -> Vec<Item<ExerciseAction<Action>>> {
        if !attempt.is_finished() {
            return Vec::new();
        }
        let (is_wrong, is_given_up) = (attempt.is_wrong(), attempt.is_given_up());
        let (line, may_roam) = (attempt.line(), !self.is_in_series);
        #[rustfmt::skip]
        let items = [
            (is_wrong, Own(Undo), "item-try-again"),
            (is_wrong, Own(Hint), Advice::item(attempt.hint.as_ref())),
            (is_wrong && line.len() > 1, Own(StepThrough("line-refutation")), "item-refutation"),
            (is_wrong, Own(Custom(Action::Solution)), "item-show-solution"),
            (is_given_up && line.len() > 1, Own(StepThrough("puzzle-solution")), "item-step-through"),
            (is_given_up, Own(Undo), "item-play-it"),
            (true, Own(Custom(Action::Next)), self.next_label()),
            (may_roam && attempt.is_solved() && self.offers_daily, Own(Custom(Action::Daily)), "puzzle-daily"),
            (may_roam && !is_wrong, Own(Custom(Action::ChoosePuzzles)), "puzzles-choose"),
            (!is_wrong && !is_given_up, Own(StartOver), "item-start-over"),
        ];
        available(look, items)
    }

    fn menu(
        &self,
        attempt: &Attempt<Assessment>,
        shared: &Shared,
    ) -> Vec<Item<ExerciseAction<Action>>> {
        let (look, has_result) = (shared.look, self.scorecard.has_result());
        let may_roam = !self.is_in_series;
        #[rustfmt::skip]
        let mut items = available(look, [
            (attempt.can_help(), Own(Hint), Advice::item(attempt.hint.as_ref())),
            (attempt.can_help(), Own(Custom(Action::Solution)), "item-show-solution"),
            (attempt.moves_made() > 0, Own(Undo), "item-undo"),
            (!has_result, Own(Custom(Action::Next)), "item-skip-puzzle"),
            (has_result, Own(Custom(Action::Next)), self.next_label()),
            (has_result, Own(Custom(Action::Study)), "item-study"),
            (may_roam && !self.is_daily, Own(Custom(Action::Daily)), "puzzle-daily"),
            (may_roam, Own(Custom(Action::ChoosePuzzles)), "puzzles-choose"),
            (may_roam, Own(Custom(Action::AllPuzzles)), "item-all-puzzles"),
            (may_roam, Own(Custom(Action::Course)), "puzzles-course"),
        ]);
        let count = shared.journals.schedule.unmended();
        if may_roam && count > 0 {
            let label = tr!(look.language, "item-my-mistakes", count = count);
            items.push((Own(Custom(Action::MyMistakes)), label));
        }
        items.push((Common::Help.into(), look.label("item-help")));
        items
    }

    fn act(
        &mut self,
        action: Action,
        attempt: &mut Attempt<Assessment>,
        cx: &mut ExerciseContext<Self>,
    ) {
        match action {
            Action::Solution if !attempt.can_help() => {}
            Action::Solution => {
                attempt.prepare_for_help(cx);
                self.find_help(Help::Solution, attempt, cx);
            }
            Action::Study => open_in_study(self.rated, &attempt.game, cx),
            Action::Next => {
                self.scorecard.record(Answered::Wrong, cx);
                if self.is_in_series {
                    return cx.go_on();
                }
                let next = next_exercise(self.filter, cx);
                cx.go(Route::Back);
                cx.go(Route::Open(next));
            }
            Action::Daily => launcher(self.filter).open(daily_puzzle(cx.today), cx),
            Action::ChoosePuzzles => cx.open(Picker::new(launcher(self.filter).for_screen_above())),
            Action::AllPuzzles => {
                let launcher = launcher(PuzzleFilter::default()).for_screen_above();
                cx.open(PuzzleList::new(Some(launcher), Some(self.rated)));
            }
            Action::Course => cx.visit(ScreenRequest::Course),
            Action::MyMistakes => {
                if let Some((mistake, _)) = cx.journals.schedule.next_mistake() {
                    let screen = MistakeJudge::screen(mistake.clone(), Origin::Menu);
                    cx.open(screen);
                }
            }
        }
    }

    fn reply(
        &mut self,
        reply: Reply,
        attempt: &mut Attempt<Assessment>,
        cx: &mut ExerciseContext<Self>,
    ) {
        match reply {
            Reply::Judged(Some(assessment)) => self.apply(assessment, attempt, cx),
            Reply::Judged(None) => {}
            Reply::Solved(help, line) => self.give_help(help, line, attempt, cx),
        }
    }

    fn title(&self, _: &Attempt<Assessment>, look: Look) -> [String; 2] {
        let name = if self.is_daily {
            "puzzle-daily"
        } else {
            "puzzle-title"
        };
        [look.label(name), look.words().goal(self.rated.rule())]
    }

    fn scene(&self, attempt: &Attempt<Assessment>) -> Scene {
        // The defences are marked instead, since there may be several.
        match attempt.is_given_up() && self.rated.defences().is_empty() {
            true => attempt.scene_with(cut_line(attempt.line()).0),
            false => attempt.scene_with(&attempt.refuting_moves()),
        }
    }

    fn answers(&self, attempt: &Attempt<Assessment>) -> Vec<Point> {
        puzzle_view::answers_so_far(self.rated, attempt)
    }

    fn write_task(&self, page: &mut Page, attempt: &Attempt<Assessment>) {
        let theme = self.filter.theme;
        puzzle_view::write_task(page, attempt, self.rated, theme, &self.scorecard);
    }

    fn write_feedback(&self, page: &mut Page, attempt: &Attempt<Assessment>, may_speak: bool) {
        if attempt.show_hint(page, may_speak) || !may_speak {
            return;
        }
        let column = &mut page.bottom;
        match &attempt.verdict {
            Some(assessment) => attempt.write_assessment(column, assessment),
            None if attempt.is_given_up() => {
                puzzle_view::write_solution(column, attempt, self.rated)
            }
            None => attempt.write_status(column),
        }
        if attempt.is_solved() {
            puzzle_view::write_solved(column, attempt, self.rated, self.scorecard.is_missed);
        }
    }
}
