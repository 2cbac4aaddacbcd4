//! A run of puzzles: as many as can be solved in three minutes, or before the first mistake. It
//! gives no help, and leaves the puzzle rating alone.

use std::time::Duration;

use wuziqi_coach::{Assessment, Puzzle};
use wuziqi_rules::{Move, Point};

use super::puzzle_view::answers_so_far;
use super::rating::write_figure;
use crate::features::ExerciseAction::{self, Custom, StepThrough};
use crate::features::{
    Attempt, Context, ExerciseContext, ExerciseScreen, Judge, KeyOptions, Phase, Route, Screen,
    ScreenRequest, Shared, TakeBack,
};
use crate::model::{Answered, Exercise, Report, RunKind, until_clock_changes};
use crate::ui::Command::Own;
use crate::ui::board::Scene;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;
use crate::ui::{Common, Item, available};
use crate::{locale, tr};

/// What a wrong move costs in a timed run.
const PENALTY: Duration = Duration::from_secs(10);
const LOW_TIME: Duration = Duration::from_secs(20);
/// For this long after time is up, Space was still meant for the board.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Next,
    Again,
    /// Opens the last puzzle by itself, with hints and its solution.
    LookAgain,
}

/// It runs from the first move, and only while the player is to move.
struct Countdown {
    left: Duration,
    /// The time up to which it has been charged, while it runs.
    charged_to: Option<Duration>,
    has_begun: bool,
}

pub(super) struct RunJudge {
    kind: RunKind,
    puzzle: &'static Puzzle,
    seen: Vec<u32>,
    score: u16,
    /// The best score before this run.
    to_beat: u16,
    countdown: Option<Countdown>,
    /// When it ended.
    ended: Option<Duration>,
}

/// The key of a run's name. That of the words about it adds `-text`.
pub(super) fn run_key(kind: RunKind) -> &'static str {
    match kind {
        RunKind::ThreeMinutes => "run-three-minutes",
        RunKind::NoMistakes => "run-no-mistakes",
    }
}

pub(super) fn begin(kind: RunKind, cx: &mut Context<impl Screen>) {
    let Some(puzzle) = cx.with_rng(|_, rng| kind.draw(0, &[], rng)) else {
        return;
    };
    let judge = RunJudge {
        kind,
        puzzle,
        seen: vec![puzzle.id()],
        score: 0,
        to_beat: cx.journals.scores.of(kind),
        countdown: kind.time().map(|left| Countdown {
            left,
            charged_to: None,
            has_begun: false,
        }),
        ended: None,
    };
    cx.open(ExerciseScreen::new(
        judge,
        Attempt::on_a_stone(puzzle.game.clone()),
    ));
}

impl RunJudge {
    fn next_puzzle(&mut self, attempt: &mut Attempt<Assessment>, cx: &mut ExerciseContext<Self>) {
        let Some(puzzle) = cx.with_rng(|_, rng| self.kind.draw(self.score, &self.seen, rng)) else {
            return self.end(attempt, cx);
        };
        self.seen.push(puzzle.id());
        (self.puzzle, *attempt) = (puzzle, Attempt::on_a_stone(puzzle.game.clone()));
    }

    fn end(&mut self, attempt: &mut Attempt<Assessment>, cx: &mut ExerciseContext<Self>) {
        (self.ended, *cx.menu) = (Some(cx.now), None);
        if !attempt.is_wrong() {
            (attempt.phase, attempt.verdict) = (Phase::GameOver, None);
        }
    }

    /// A miss in a hurry does not come back on later days.
    fn report(&self, answered: Answered, cx: &mut ExerciseContext<Self>) {
        let mut report = Report::puzzle(self.puzzle, answered);
        report.exercise.take_if(|_| self.countdown.is_some());
        cx.report(report);
    }

    fn solved(&mut self, attempt: &mut Attempt<Assessment>, cx: &mut ExerciseContext<Self>) {
        self.report(Answered::Right, cx);
        self.score += 1;
        // It is stored at once, so that leaving loses nothing.
        let (kind, score) = (self.kind, self.score);
        if score > self.to_beat {
            cx.record(|it| &mut it.scores, move |it| it.reach(kind, score));
        }
        self.next_puzzle(attempt, cx);
        cx.say("run-solved", Tone::Good);
    }

    fn write_result(&self, page: &mut Page) {
        let look = page.top.look;
        let (key, tone) = match self.countdown {
            _ if self.score > self.to_beat => ("run-new-best", Tone::Good),
            Some(_) => ("run-time-up", Tone::Accent),
            None => ("run-over", Tone::Accent),
        };
        page.top.banner(&look.label(key), tone);
        let text = tr!(look.language, "run-result", count = self.score);
        page.top.text(&text, Tone::Strong);
    }
}

impl Judge for RunJudge {
    type Verdict = Assessment;
    type Action = Action;
    type Reply = Option<Assessment>;

    const KEYS: KeyOptions = KeyOptions {
        take_back: TakeBack::Never,
        ..KeyOptions::DEFAULT
    };

    fn judge(
        &mut self,
        next: Move,
        attempt: &mut Attempt<Assessment>,
        cx: &mut ExerciseContext<Self>,
    ) {
        if let Some(before) = attempt.play(next, cx) {
            if let Some(countdown) = &mut self.countdown {
                countdown.has_begun = true;
            }
            attempt.assess(self.puzzle.goal, before, |it| it, cx);
        }
    }

    fn find_hint(&mut self, _: &mut Attempt<Assessment>, cx: &mut ExerciseContext<Self>) {
        cx.say("run-no-hints", Tone::Plain);
    }

    fn can_hint(&self, attempt: &Attempt<Assessment>) -> bool {
        attempt.can_move()
    }

    fn choices(
        &self,
        attempt: &Attempt<Assessment>,
        look: Look,
    ) -> Vec<Item<ExerciseAction<Action>>> {
        let is_over = self.ended.is_some();
        #[rustfmt::skip]
        let items = [
            (!is_over && attempt.is_wrong(), Own(Custom(Action::Next)), "item-next-puzzle"),
            (is_over, Own(Custom(Action::Again)), "item-run-again"),
            (attempt.line().len() > 1, Own(StepThrough("line-refutation")), "item-refutation"),
            (is_over, Own(Custom(Action::LookAgain)), "item-last-puzzle"),
            (is_over, Common::Back.into(), "item-done"),
        ];
        available(look, items)
    }

    fn menu(&self, _: &Attempt<Assessment>, shared: &Shared) -> Vec<Item<ExerciseAction<Action>>> {
        let items = [
            (true, Own(Custom(Action::Again)), "item-start-over"),
            (true, Common::Help.into(), "item-help"),
        ];
        available(shared.look, items)
    }

    fn act(
        &mut self,
        action: Action,
        attempt: &mut Attempt<Assessment>,
        cx: &mut ExerciseContext<Self>,
    ) {
        let is_too_soon = |ended| self.countdown.is_some() && cx.now < ended + GRACE;
        match action {
            _ if self.ended.is_some_and(is_too_soon) => {}
            Action::Next => self.next_puzzle(attempt, cx),
            Action::Again => {
                cx.go(Route::Back);
                begin(self.kind, cx);
            }
            Action::LookAgain => {
                cx.visit(ScreenRequest::Exercise(Exercise::Puzzle(self.puzzle.id())))
            }
        }
    }

    fn reply(
        &mut self,
        assessment: Option<Assessment>,
        attempt: &mut Attempt<Assessment>,
        cx: &mut ExerciseContext<Self>,
    ) {
        let Some(assessment) = assessment else {
            return;
        };
        attempt.follow_assessment(&assessment, cx);
        attempt.verdict = Some(assessment);
        if attempt.is_solved() {
            self.solved(attempt, cx);
        } else if attempt.is_wrong() {
            self.report(Answered::Wrong, cx);
            match &mut self.countdown {
                Some(countdown) => countdown.left = countdown.left.saturating_sub(PENALTY),
                None => self.end(attempt, cx),
            }
        }
    }

    fn follow(&mut self, attempt: &mut Attempt<Assessment>, cx: &mut ExerciseContext<Self>) {
        let Some(countdown) = self.countdown.as_mut().filter(|_| self.ended.is_none()) else {
            return;
        };
        let passed = (countdown.charged_to.take()).map(|it| cx.now.saturating_sub(it));
        countdown.left = countdown.left.saturating_sub(passed.unwrap_or_default());
        if countdown.left.is_zero() {
            self.end(attempt, cx);
        } else if countdown.has_begun && attempt.can_move() {
            countdown.charged_to = Some(cx.now);
        }
    }

    fn wake_at(&self) -> Option<Duration> {
        let countdown = self.countdown.as_ref()?;
        Some(countdown.charged_to? + until_clock_changes(countdown.left))
    }

    fn title(&self, _: &Attempt<Assessment>, look: Look) -> [String; 2] {
        [
            look.label(run_key(self.kind)),
            look.words().goal(self.puzzle.rule()),
        ]
    }

    fn scene(&self, attempt: &Attempt<Assessment>) -> Scene {
        attempt.scene_with(&attempt.refuting_moves())
    }

    fn answers(&self, attempt: &Attempt<Assessment>) -> Vec<Point> {
        answers_so_far(self.puzzle, attempt)
    }

    fn write_task(&self, page: &mut Page, attempt: &Attempt<Assessment>) {
        if self.ended.is_some() {
            self.write_result(page);
        } else {
            page.top.line(attempt.to_play_heading(&page.top));
            page.top.gap();
            let task = page.top.look.words().task(self.puzzle);
            page.top.text(&task, Tone::Accent);
        }
        let column = &mut page.top;
        column.gap();
        if let Some(Countdown { left, .. }) = self.countdown {
            let tone = if left < LOW_TIME {
                Tone::Bad
            } else {
                Tone::Strong
            };
            write_figure(column, "run-time", locale::clock(left), tone);
        }
        write_figure(column, "run-score", self.score.to_string(), Tone::Strong);
        let best = self.to_beat.max(self.score);
        write_figure(column, "run-best", best.to_string(), Tone::Plain);
    }

    fn write_feedback(&self, page: &mut Page, attempt: &Attempt<Assessment>, may_speak: bool) {
        // A run has no second try, so it shows the five that was missed.
        let (look, mut fives) = (page.bottom.look, Vec::new());
        if matches!(attempt.verdict, Some(Assessment::NoFive)) {
            fives.extend(attempt.game.board().winning_points(attempt.side));
        }
        for &five in &fives {
            page.mark(Some(five), look.star(), Tone::Good);
        }
        let column = &mut page.bottom;
        match (&attempt.verdict, &self.countdown) {
            _ if !may_speak => {}
            (Some(assessment), countdown) => {
                attempt.write_assessment(column, assessment);
                if !fives.is_empty() {
                    let points = look.words().any_of(&fives);
                    column.text(
                        &tr!(look.language, "run-five-was", points = points),
                        Tone::Plain,
                    );
                }
                if attempt.is_wrong() && countdown.is_some() {
                    let text = tr!(look.language, "run-penalty", seconds = PENALTY.as_secs());
                    column.text(&text, Tone::Dim);
                }
            }
            (None, Some(countdown)) if !countdown.has_begun => {
                column.text(&look.label("run-clock-waits"), Tone::Dim);
            }
            (None, _) if self.ended.is_none() => attempt.write_status(column),
            (None, _) => {}
        }
    }
}
