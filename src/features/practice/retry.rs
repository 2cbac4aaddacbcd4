//! A second try at a move of a review. The new move is graded, and the game can then be played on
//! against the computer.

use wuziqi_coach::{Grade, MoveReview, try_again};
use wuziqi_engine::Score;
use wuziqi_rules::{Game, Move};

use crate::features::ExerciseAction::{self, Custom, Hint, Play, StartOver, StepThrough, Undo};
use crate::features::{
    Attempt, ExerciseContext, ExerciseReply, ExerciseScreen, Judge, Lane, Phase, Shared,
};
use crate::model::coach_limits;
use crate::tr;
use crate::ui::Command::Own;
use crate::ui::board::Scene;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;
use crate::ui::{Advice, Column, Common, Item, available};

/// Goes on with the game after a bad move.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct PlayOn;

pub(super) struct RetryJudge {
    /// The move that was played in the game.
    original: MoveReview,
    /// The move's number in the record.
    number: usize,
}

impl RetryJudge {
    pub fn screen(before: Game, original: MoveReview, number: usize) -> ExerciseScreen<Self> {
        ExerciseScreen::new(Self { original, number }, Attempt::new(before))
    }
}

impl Judge for RetryJudge {
    type Verdict = MoveReview;
    type Action = PlayOn;
    type Reply = Option<MoveReview>;

    fn judge(
        &mut self,
        next: Move,
        attempt: &mut Attempt<MoveReview>,
        cx: &mut ExerciseContext<Self>,
    ) {
        let Some(before) = attempt.play(next, cx) else {
            return;
        };
        // Only the first move is graded.
        if attempt.moves_made() > 1 {
            return attempt.ask_computer(cx);
        }
        let original = self.original.clone();
        cx.think(Lane::Foreground, move |engine, stop, _| {
            let review = try_again(engine, &before, &original, next, &coach_limits(), stop);
            ExerciseReply::Custom(review)
        });
    }

    fn find_hint(&mut self, attempt: &mut Attempt<MoveReview>, cx: &mut ExerciseContext<Self>) {
        if attempt.moves_made() > 0 {
            return attempt.search_for_hint(cx);
        }
        let hint = self.original.hint(&attempt.game);
        attempt.hint = Some(Advice::Clue(hint));
    }

    fn choices(
        &self,
        attempt: &Attempt<MoveReview>,
        look: Look,
    ) -> Vec<Item<ExerciseAction<PlayOn>>> {
        if !attempt.is_finished() {
            return Vec::new();
        }
        let is_wrong = attempt.is_wrong();
        #[rustfmt::skip]
        let items = [
            (is_wrong, Own(Undo), "item-try-again"),
            (is_wrong, Own(Hint), Advice::item(attempt.hint.as_ref())),
            (!attempt.line().is_empty(), Own(StepThrough("line-refutation")), "item-refutation"),
            (is_wrong && attempt.game.outcome().is_none(), Own(Custom(PlayOn)), "item-play-on"),
            (true, Common::Back.into(), "item-back-to-review"),
            (!is_wrong, Own(StartOver), "item-start-over"),
        ];
        available(look, items)
    }

    fn menu(
        &self,
        attempt: &Attempt<MoveReview>,
        shared: &Shared,
    ) -> Vec<Item<ExerciseAction<PlayOn>>> {
        let can_pass = attempt.can_move() && attempt.game.check(Move::Pass).is_ok();
        #[rustfmt::skip]
        let items = [
            (attempt.can_help(), Own(Hint), Advice::item(attempt.hint.as_ref())),
            (attempt.moves_made() > 0, Own(Undo), "item-undo"),
            (can_pass, Own(Play(Move::Pass)), "item-pass"),
            (true, Common::Help.into(), "item-help"),
        ];
        available(shared.look, items)
    }

    fn act(
        &mut self,
        _: PlayOn,
        attempt: &mut Attempt<MoveReview>,
        cx: &mut ExerciseContext<Self>,
    ) {
        attempt.verdict = None;
        attempt.answer(attempt.line().first().copied(), cx);
    }

    fn reply(
        &mut self,
        review: Option<MoveReview>,
        attempt: &mut Attempt<MoveReview>,
        cx: &mut ExerciseContext<Self>,
    ) {
        let Some(review) = review else {
            return;
        };
        if review.grade <= Grade::Good {
            attempt.answer(review.refutation.first().copied(), cx);
        } else {
            attempt.phase = Phase::Wrong(review.refutation.clone());
        }
        attempt.verdict = Some(review);
    }

    fn title(&self, attempt: &Attempt<MoveReview>, look: Look) -> [String; 2] {
        let goal = look.words().goal(attempt.game.rules().rule());
        [look.label("item-try-again"), goal]
    }

    fn scene(&self, attempt: &Attempt<MoveReview>) -> Scene {
        attempt.scene_with(&attempt.refuting_moves())
    }

    fn write_task(&self, page: &mut Page, attempt: &Attempt<MoveReview>) {
        let look = page.top.look;
        page.top.line(attempt.side_heading(&page.top, "you-play"));
        page.top.gap();
        let (number, point) = (self.number, look.words().move_name(self.original.played));
        let task = tr!(look.language, "retry-task", number = number, point = point);
        page.top.text(&task, Tone::Accent);
    }

    fn write_feedback(&self, page: &mut Page, attempt: &Attempt<MoveReview>, may_speak: bool) {
        if attempt.show_hint(page, may_speak) || !may_speak {
            return;
        }
        match &attempt.verdict {
            Some(review) => write_review(&mut page.bottom, &attempt.game, review),
            None => attempt.write_status(&mut page.bottom),
        }
        if matches!(
            &attempt.verdict,
            Some(MoveReview {
                after: Score::Loss(_),
                ..
            })
        ) {
            attempt.write_refutation(&mut page.bottom, true);
        }
    }
}

fn write_review(column: &mut Column, game: &Game, review: &MoveReview) {
    let (look, words) = (column.look, column.look.words());
    let (played, grade) = (words.move_name(review.played), words.verdict(review));
    column.banner(&format!("{played} · {grade}"), Tone::of_verdict(review));
    let outlook = words.outlook_after(game.rules().rule(), review);
    column.text(&outlook, Tone::Plain);
    if review.grade <= Grade::Good && game.outcome().is_none() {
        column.text(&tr!(look.language, "retry-plays-on"), Tone::Dim);
    }
}
