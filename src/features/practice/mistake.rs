//! Correcting a mistake from one's own game: straight after its lesson, or as a puzzle days later.

use wuziqi_coach::{ExplainedMove, Retry, explain_line};
use wuziqi_rules::{Move, Point};

use crate::features::ExerciseAction::{self, Custom, Hint, StepThrough, Undo};
use crate::features::{
    Attempt, Context, ExerciseContext, ExerciseReply, ExerciseScreen, Judge, KeyOptions, Lane,
    Layer, Phase, Route, Screen, Shared, TakeBack,
};
use crate::model::{Answered, Mistake, Report};
use crate::tr;
use crate::ui::Command::{self, Own};
use crate::ui::board::Scene;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;
use crate::ui::{Common, Item, available};

/// Goes on to the next puzzle or mistake.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Next;

/// How the player came to the mistake, which decides what follows it.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    /// A lesson has just explained the mistake.
    Lesson,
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
    /// Only the first try counts, and none that comes straight after the lesson.
    counts: bool,
}

impl MistakeJudge {
    pub fn screen(mistake: Mistake, origin: Origin) -> ExerciseScreen<Self> {
        let mut attempt = Attempt::new(mistake.position.clone());
        let counts = !matches!(origin, Origin::Lesson);
        if !counts {
            // The lesson has shown the shape already.
            attempt.hint_at(mistake.answer.into());
            if let Some(&stone) = mistake.stones.get(mistake.stones.len() / 2) {
                attempt.input.cursor = stone;
            }
        }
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

    /// Why the try is right, or the reply that shows it wrong.
    fn reasons(&self, attempt: &Attempt<Retry>) -> Vec<ExplainedMove> {
        match &attempt.verdict {
            Some(Retry::Right) => {
                let mut steps = explain_line(&self.mistake.position, attempt.game.moves());
                steps.retain(|step| !step.stones.is_empty());
                steps
            }
            Some(Retry::Loses(line)) => line.iter().take(1).cloned().collect(),
            _ => Vec::new(),
        }
    }

    fn leave_item(&self) -> (bool, Command<ExerciseAction<Next>>, &'static str) {
        match self.origin {
            Origin::Lesson => (true, Common::Back.into(), "item-back-to-lesson"),
            Origin::Due { .. } => (true, Own(Custom(Next)), "item-next-puzzle"),
            Origin::Menu | Origin::Series => (true, Own(Custom(Next)), "course-go-on"),
        }
    }
}

fn hint_label(attempt: &Attempt<Retry>) -> &'static str {
    match attempt.hint {
        None => "item-hint",
        Some(_) => "item-hint-move",
    }
}

impl Judge for MistakeJudge {
    type Verdict = Retry;
    type Action = Next;
    type Reply = Option<Retry>;

    const KEYS: KeyOptions = KeyOptions {
        take_back: TakeBack::AfterVerdict,
        help_while_choosing: true,
        ..KeyOptions::DEFAULT
    };

    fn judge(&mut self, next: Move, attempt: &mut Attempt<Retry>, cx: &mut ExerciseContext<Self>) {
        if attempt.play(next, cx).is_none() {
            return;
        }
        let mistake = self.mistake.clone();
        cx.think(Lane::Foreground, move |_, stop, _| {
            ExerciseReply::Custom(mistake.judge(next, stop))
        });
    }

    fn find_hint(&mut self, attempt: &mut Attempt<Retry>, cx: &mut ExerciseContext<Self>) {
        self.record(Answered::Helped, cx);
        attempt.hint_at(self.mistake.answer.into());
    }

    fn can_hint(&self, _: &Attempt<Retry>) -> bool {
        true
    }

    fn choices(&self, attempt: &Attempt<Retry>, look: Look) -> Vec<Item<ExerciseAction<Next>>> {
        if !attempt.is_finished() {
            return Vec::new();
        }
        #[rustfmt::skip]
        let items = [
            (attempt.is_wrong(), Own(Undo), "item-try-again"),
            (!attempt.line().is_empty(), Own(StepThrough("line-punishment")), "item-see-punishment"),
            (attempt.is_wrong(), Own(Hint), hint_label(attempt)),
            self.leave_item(),
        ];
        available(look, items)
    }

    fn menu(&self, attempt: &Attempt<Retry>, shared: &Shared) -> Vec<Item<ExerciseAction<Next>>> {
        let hint = (true, Own(Hint), hint_label(attempt));
        available(shared.look, [hint, self.leave_item()])
    }

    fn act(&mut self, _: Next, _: &mut Attempt<Retry>, cx: &mut ExerciseContext<Self>) {
        self.record(Answered::Wrong, cx);
        cx.go_on();
        match self.origin {
            Origin::Lesson | Origin::Series => {}
            Origin::Due { then } => {
                let puzzle = then(cx);
                cx.go(Route::Open(puzzle));
            }
            // With no other mistake left, the screen that offered them is still underneath.
            Origin::Menu => {
                let next = cx
                    .journals
                    .schedule
                    .next_mistake()
                    .map(|(mistake, _)| mistake.clone());
                if let Some(mistake) = next.filter(|it| *it != self.mistake) {
                    cx.open(Self::screen(mistake, self.origin));
                }
            }
        }
    }

    fn reply(
        &mut self,
        verdict: Option<Retry>,
        attempt: &mut Attempt<Retry>,
        cx: &mut ExerciseContext<Self>,
    ) {
        let Some(verdict) = verdict else {
            return;
        };
        // A slower win has to be tried again, but is no miss.
        match verdict {
            Retry::Slower => {}
            Retry::Right => self.record(Answered::Right, cx),
            _ => self.record(Answered::Wrong, cx),
        }
        attempt.phase = match &verdict {
            Retry::Right => Phase::Solved,
            Retry::Loses(line) => Phase::Wrong(line.iter().map(|step| step.next).collect()),
            Retry::Slower | Retry::OnlyDelays | Retry::Misses => Phase::Wrong(Vec::new()),
        };
        attempt.verdict = Some(verdict);
    }

    fn title(&self, attempt: &Attempt<Retry>, look: Look) -> [String; 2] {
        let name = match self.origin {
            Origin::Lesson => "item-try-again",
            Origin::Due { .. } | Origin::Menu | Origin::Series => "retry-mistake-title",
        };
        let goal = look.words().goal(attempt.game.rules().rule());
        [look.label(name), goal]
    }

    fn scene(&self, attempt: &Attempt<Retry>) -> Scene {
        let mut scene = Scene::of(&attempt.game);
        if attempt.hint.is_some() && attempt.game.outcome().is_none() {
            let is_own = self.mistake.kind.is_missed_chance();
            let tone = if is_own { Tone::Good } else { Tone::Bad };
            scene.light_shape(&self.mistake.stones, tone);
        }
        scene
    }

    fn answers(&self, _: &Attempt<Retry>) -> Vec<Point> {
        vec![self.mistake.answer]
    }

    fn write_task(&self, page: &mut Page, attempt: &Attempt<Retry>) {
        let (look, rule) = (page.top.look, attempt.game.rules().rule());
        page.top.line(attempt.side_heading(&page.top, "you-play"));
        page.top.gap();
        // The kind of mistake is part of the hint.
        let key = match attempt.hint {
            None => "retry-mistake-task".to_owned(),
            Some(_) => format!("retry-mistake-{}", self.mistake.kind.name()),
        };
        let opponent = look.words().side_name(rule, attempt.side.opponent());
        let task = tr!(look.language, &key, side = opponent);
        page.top.text(&task, Tone::Accent);
    }

    fn write_feedback(&self, page: &mut Page, attempt: &Attempt<Retry>, may_speak: bool) {
        if attempt.can_move() {
            attempt.mark_hinted_move(page);
        }
        let (words, column) = (page.bottom.look.words(), &mut page.bottom);
        match &attempt.verdict {
            _ if !may_speak => {}
            Some(right @ Retry::Right) => column.banner(&words.second_try(right), Tone::Good),
            Some(wrong) => column.text(&words.second_try(wrong), Tone::Bad),
            None => attempt.write_status(column),
        }
        let winner = match self.mistake.kind.is_missed_chance() {
            true => attempt.side,
            false => attempt.side.opponent(),
        };
        for step in self.reasons(attempt) {
            let text = words.step(attempt.game.rules().rule(), winner, &step);
            column.text(&text, Tone::Plain);
        }
    }
}
