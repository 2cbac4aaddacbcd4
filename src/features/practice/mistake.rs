//! Correcting a mistake from one's own game: as its lesson, or as a puzzle days later. It asks
//! first, hints after a wrong try, and shows the move after another. A win is played out.

use wuziqi_coach::{Assessment, Goal, Retry};
use wuziqi_rules::{Move, Point};

use super::solution::win_hint;
use crate::features::ExerciseAction::{self, Custom, Hint, StepThrough, Undo};
use crate::features::{
    Attempt, Context, ExerciseContext, ExerciseReply, ExerciseScreen, Judge, KeyOptions, Lane,
    Layer, Phase, Route, Screen, ScreenRequest, Shared, TakeBack,
};
use crate::model::{Answered, Mistake, Report};
use crate::tr;
use crate::ui::Command::{self, Own};
use crate::ui::board::Scene;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;
use crate::ui::{Advice, Item, available};

/// What the rest of a win is judged by. It is long, so only its last moves have to be the quickest.
const PLAYING_OUT: Goal = Goal::WinByThreats(usize::MAX);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    /// Goes on to the lesson, or to the next puzzle or mistake.
    Next,
    CourseStep,
}

pub(super) enum Verdict {
    /// Of the move that is to mend the mistake.
    First(Retry),
    /// Of a move of the win that it began.
    Later(Assessment),
}

pub(super) enum Reply {
    Judged(Option<Verdict>),
    /// The rest of the win, for a hint.
    Solved(Option<Vec<Move>>),
}

/// How the player came to the mistake, which decides what follows it.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    /// A lesson asks it, and explains it afterwards.
    Lesson,
    /// The lesson is about a later move, so this one is explained here.
    TurningPoint,
    /// It was due, and came before the puzzle that `then` opens.
    Due { then: fn(&Shared) -> Box<dyn Layer> },
    /// The player asked for their mistakes, one after another.
    Menu,
    /// It is one of a series that the screen below leads through.
    Series,
}

pub(super) struct MistakeJudge {
    mistake: Mistake,
    origin: Origin,
    /// Only the first try counts, and none in a lesson: the game has counted already.
    counts: bool,
}

impl MistakeJudge {
    pub fn screen(mistake: Mistake, origin: Origin) -> ExerciseScreen<Self> {
        let attempt = Attempt::on_a_stone(mistake.position.clone());
        let counts = !matches!(origin, Origin::Lesson | Origin::TurningPoint);
        ExerciseScreen::new(
            Self {
                mistake,
                origin,
                counts,
            },
            attempt,
        )
    }

    fn record(&mut self, answered: Answered, cx: &mut Context<impl Screen>) {
        if std::mem::take(&mut self.counts) {
            cx.report(Report::mistake(&self.mistake, answered));
        }
    }

    fn is_win(&self) -> bool {
        self.mistake.kind.is_missed_chance()
    }

    fn leave_item(&self) -> (bool, Command<ExerciseAction<Action>>, &'static str) {
        let label = match self.origin {
            Origin::Lesson | Origin::TurningPoint => "item-back-to-lesson",
            Origin::Due { .. } => "item-next-puzzle",
            Origin::Menu | Origin::Series => "course-go-on",
        };
        (true, Own(Custom(Action::Next)), label)
    }

    /// A lesson gives the rule of thumb itself.
    fn gives_rule(&self, attempt: &Attempt<Verdict>) -> bool {
        attempt.is_solved() && !matches!(self.origin, Origin::Lesson)
    }

    /// Takes the verdict on the first move. Each miss earns more help.
    fn follow_first(
        &mut self,
        retry: &Retry,
        attempt: &mut Attempt<Verdict>,
        cx: &mut ExerciseContext<Self>,
    ) {
        attempt.phase = match retry {
            Retry::Right => Phase::Solved,
            Retry::Loses(line) => Phase::Wrong(line.iter().map(|step| step.next).collect()),
            Retry::Slower | Retry::OnlyDelays | Retry::Misses => Phase::Wrong(Vec::new()),
        };
        match retry {
            // A slower win has to be tried again, but is no miss.
            Retry::Slower => {}
            Retry::Right => self.record(Answered::Right, cx),
            _ => {
                self.record(Answered::Wrong, cx);
                if !attempt.input.advise_further(&mut attempt.hint) {
                    attempt.hint_at(self.mistake.answer.into());
                }
            }
        }
    }
}

/// Whether the position, or the wrong move on it, is the mistake's own and not later in its win.
fn is_at_start(attempt: &Attempt<Verdict>) -> bool {
    attempt.moves_made() <= 1
}

fn hint_label(attempt: &Attempt<Verdict>) -> &'static str {
    match attempt.hint {
        None => "item-hint",
        Some(_) => "item-hint-move",
    }
}

impl Judge for MistakeJudge {
    type Verdict = Verdict;
    type Action = Action;
    type Reply = Reply;

    const KEYS: KeyOptions = KeyOptions {
        take_back: TakeBack::AfterVerdict,
        help_while_choosing: true,
        ..KeyOptions::DEFAULT
    };

    fn judge(
        &mut self,
        next: Move,
        attempt: &mut Attempt<Verdict>,
        cx: &mut ExerciseContext<Self>,
    ) {
        let Some(before) = attempt.play(next, cx) else {
            return;
        };
        if !is_at_start(attempt) {
            let reply = |it: Option<_>| Reply::Judged(it.map(Verdict::Later));
            return attempt.assess(PLAYING_OUT, before, reply, cx);
        }
        let (mistake, is_win) = (self.mistake.clone(), self.is_win());
        cx.think(Lane::Foreground, move |engine, stop, _| {
            let verdict = mistake.judge(next, stop).map(|retry| {
                let goes_on = is_win && retry == Retry::Right;
                match goes_on.then(|| PLAYING_OUT.assess(engine, &before, next, stop)) {
                    Some(Some(right @ Assessment::Right { .. })) => Verdict::Later(right),
                    // A win that is too deep for a puzzle's proof ends with its first move.
                    _ => Verdict::First(retry),
                }
            });
            ExerciseReply::Custom(Reply::Judged(verdict))
        });
    }

    fn find_hint(&mut self, attempt: &mut Attempt<Verdict>, cx: &mut ExerciseContext<Self>) {
        self.record(Answered::Helped, cx);
        if is_at_start(attempt) {
            return attempt.hint_at(self.mistake.answer.into());
        }
        attempt.hint = Some(Advice::Searching);
        let game = attempt.game.clone();
        cx.think(Lane::Foreground, move |engine, stop, _| {
            ExerciseReply::Custom(Reply::Solved(Goal::winning_line(engine, &game, stop)))
        });
    }

    fn can_hint(&self, _: &Attempt<Verdict>) -> bool {
        true
    }

    fn choices(&self, attempt: &Attempt<Verdict>, look: Look) -> Vec<Item<ExerciseAction<Action>>> {
        if !attempt.is_finished() {
            return Vec::new();
        }
        let has_step = self.gives_rule(attempt) && self.mistake.step().is_some();
        #[rustfmt::skip]
        let items = [
            (attempt.is_wrong(), Own(Undo), "item-try-again"),
            (attempt.line().len() > 1, Own(StepThrough("line-punishment")), "item-see-punishment"),
            (attempt.is_wrong(), Own(Hint), hint_label(attempt)),
            self.leave_item(),
            (has_step, Own(Custom(Action::CourseStep)), "item-course-step"),
        ];
        available(look, items)
    }

    fn menu(
        &self,
        attempt: &Attempt<Verdict>,
        shared: &Shared,
    ) -> Vec<Item<ExerciseAction<Action>>> {
        let hint = (true, Own(Hint), hint_label(attempt));
        available(shared.look, [hint, self.leave_item()])
    }

    fn act(&mut self, action: Action, _: &mut Attempt<Verdict>, cx: &mut ExerciseContext<Self>) {
        if let (Action::CourseStep, Some(step)) = (action, self.mistake.step()) {
            return cx.visit(ScreenRequest::CourseStep(step));
        }
        self.record(Answered::Wrong, cx);
        cx.go_on();
        match self.origin {
            Origin::Lesson | Origin::TurningPoint | Origin::Series => {}
            Origin::Due { then } => {
                let puzzle = then(cx);
                cx.go(Route::Open(puzzle));
            }
            // With no other mistake left, the screen that offered them is still underneath.
            Origin::Menu => {
                let next =
                    (cx.journals.schedule.next_mistake()).map(|(mistake, _)| mistake.clone());
                if let Some(mistake) = next.filter(|it| *it != self.mistake) {
                    cx.open(Self::screen(mistake, self.origin));
                }
            }
        }
    }

    fn reply(
        &mut self,
        reply: Reply,
        attempt: &mut Attempt<Verdict>,
        cx: &mut ExerciseContext<Self>,
    ) {
        match reply {
            Reply::Judged(None) => {}
            Reply::Judged(Some(verdict)) => {
                match &verdict {
                    Verdict::First(retry) => self.follow_first(retry, attempt, cx),
                    Verdict::Later(assessment) => {
                        // The first move has mended the mistake, and the rest is practice.
                        self.record(Answered::Right, cx);
                        attempt.follow_assessment(assessment, cx);
                    }
                }
                attempt.verdict = Some(verdict);
            }
            Reply::Solved(Some(line)) => {
                attempt.hint = win_hint(&attempt.game, &line).map(Advice::Clue)
            }
            Reply::Solved(None) => attempt.search_for_hint(cx),
        }
    }

    fn title(&self, attempt: &Attempt<Verdict>, look: Look) -> [String; 2] {
        let name = match self.origin {
            Origin::Lesson | Origin::TurningPoint => "lessons-heading",
            Origin::Due { .. } | Origin::Menu | Origin::Series => "retry-mistake-title",
        };
        let goal = look.words().goal(attempt.game.rules().rule());
        [look.label(name), goal]
    }

    fn scene(&self, attempt: &Attempt<Verdict>) -> Scene {
        let mut scene = attempt.scene_with(&attempt.refuting_moves());
        if attempt.hint.is_some() && is_at_start(attempt) && attempt.game.outcome().is_none() {
            let tone = if self.is_win() { Tone::Good } else { Tone::Bad };
            scene.light_shape(&self.mistake.stones, tone);
        }
        scene
    }

    fn answers(&self, _: &Attempt<Verdict>) -> Vec<Point> {
        vec![self.mistake.answer]
    }

    fn write_task(&self, page: &mut Page, attempt: &Attempt<Verdict>) {
        let (look, rule) = (page.top.look, attempt.game.rules().rule());
        page.top.line(attempt.side_heading(&page.top, "you-play"));
        if attempt.is_solved() {
            return;
        }
        page.top.gap();
        if matches!(self.origin, Origin::TurningPoint) && attempt.moves_made() == 0 {
            page.top
                .text(&look.label("retry-turning-point"), Tone::Plain);
        }
        // The kind of mistake is part of the hint.
        let key = match (&attempt.hint, self.origin) {
            _ if !is_at_start(attempt) => "retry-play-out".to_owned(),
            (None, Origin::Lesson) => "retry-lesson-task".to_owned(),
            (Some(_), _) | (_, Origin::TurningPoint) => {
                format!("retry-mistake-{}", self.mistake.kind.name())
            }
            (None, _) => "retry-mistake-task".to_owned(),
        };
        let opponent = look.words().side_name(rule, attempt.side.opponent());
        let task = tr!(look.language, &key, side = opponent);
        page.top.text(&task, Tone::Accent);
    }

    fn write_feedback(&self, page: &mut Page, attempt: &Attempt<Verdict>, may_speak: bool) {
        if is_at_start(attempt) && attempt.can_move() {
            attempt.mark_hinted_move(page);
        } else if attempt.show_hint(page, may_speak) {
            return;
        }
        let (words, column) = (page.bottom.look.words(), &mut page.bottom);
        match &attempt.verdict {
            _ if !may_speak => return,
            Some(Verdict::First(right @ Retry::Right)) => {
                column.banner(&words.second_try(right), Tone::Good)
            }
            Some(Verdict::First(wrong)) => {
                column.text(&words.second_try(wrong), Tone::Bad);
                if matches!(wrong, Retry::Loses(_)) {
                    attempt.write_refutation(column, true);
                }
            }
            Some(Verdict::Later(assessment)) => attempt.write_assessment(column, assessment),
            None => attempt.write_status(column),
        }
        if attempt.is_solved() && !self.mistake.kind.is_estimate() {
            attempt.write_merit(column, !self.is_win());
        }
        if self.gives_rule(attempt) {
            column.gap();
            column.text(&words.rule_of_thumb(&self.mistake), Tone::Dim);
        }
    }
}
