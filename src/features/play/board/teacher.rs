//! The coach of a teaching game. After a plain mistake it offers to take the move back, asks what
//! was missed, and then gives a clue and the rule of thumb.

use strum::VariantArray;
use wuziqi_coach::{Depth, GameLesson, LessonKind};

use super::action::Action;
use super::{Play, Reply};
use crate::features::{Context, Lane};
use crate::model::{Answered, Level, LiveMatch, Mistake, Report};
use crate::tr;
use crate::ui::Command::Own;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;
use crate::ui::{Advice, Item, available};

/// What a player may have overlooked.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub(crate) enum Oversight {
    OwnWin,
    Four,
    OpenThree,
    Attack,
}

impl Oversight {
    fn of(kind: LessonKind) -> Self {
        match kind {
            _ if kind.is_missed_chance() => Self::OwnWin,
            LessonKind::UnblockedFour => Self::Four,
            LessonKind::UnblockedThree => Self::OpenThree,
            _ => Self::Attack,
        }
    }

    fn key(self) -> &'static str {
        match self {
            Self::OwnWin => "oversight-own-win",
            Self::Four => "oversight-four",
            Self::OpenThree => "oversight-three",
            Self::Attack => "oversight-attack",
        }
    }
}

/// What the player says to the coach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TeachingAction {
    TakeBack,
    LetStand,
    /// With none, the player wants to be told.
    Name(Option<Oversight>),
}

enum Stage {
    Offering,
    /// These answers were wrong.
    Asking(Vec<Oversight>),
    /// The player is to move again, and has named the oversight or was told it.
    Told {
        has_named: bool,
    },
}

/// What the coach is doing about one revision of the match.
pub(super) struct Teacher {
    revision: u64,
    /// Whether the move was played in place of one that was taken back.
    is_second_try: bool,
    /// Nothing while the move is being checked.
    talk: Option<(GameLesson, Stage)>,
}

impl Teacher {
    pub fn is_about(&self, live: &LiveMatch) -> bool {
        self.revision == live.revision()
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.talk, Some((_, Stage::Asking(_))))
    }

    pub fn choices(&self, look: Look) -> Vec<Item<Action>> {
        let says = |action| Own(Action::Teaching(action));
        match &self.talk {
            Some((_, Stage::Offering)) => available(
                look,
                [
                    (true, says(TeachingAction::TakeBack), "item-take-back"),
                    (true, says(TeachingAction::LetStand), "item-let-stand"),
                ],
            ),
            Some((lesson, Stage::Asking(wrong))) => {
                let rule = lesson.position.rules().rule();
                let side = look.words().side_name(rule, lesson.side.opponent());
                let left = Oversight::VARIANTS.iter().filter(|it| !wrong.contains(it));
                let answer = |&it: &Oversight| {
                    let label = tr!(look.language, it.key(), side = &side);
                    (says(TeachingAction::Name(Some(it))), label)
                };
                let give_up = (says(TeachingAction::Name(None)), look.label("item-tell-me"));
                left.map(answer).chain([give_up]).collect()
            }
            Some((_, Stage::Told { .. })) | None => Vec::new(),
        }
    }

    /// Writes what the coach says, and marks `advice`, which is its own once it has told.
    pub fn write(&self, page: &mut Page, advice: Option<&Advice>) {
        let (Some((lesson, stage)), look) = (&self.talk, page.top.look) else {
            return;
        };
        let point = look.words().move_name(lesson.played);
        let (key, tone) = match stage {
            Stage::Offering => ("teaching-offer", Tone::Accent),
            Stage::Asking(wrong) if wrong.is_empty() => ("teaching-question", Tone::Accent),
            Stage::Asking(_) => ("teaching-not-that", Tone::Accent),
            Stage::Told { has_named: true } => ("teaching-named", Tone::Strong),
            Stage::Told { has_named: false } => ("teaching-told", Tone::Strong),
        };
        if !matches!(stage, Stage::Offering) {
            page.mark(lesson.played.point(), '?', Tone::Bad);
        }
        page.bottom
            .text(&tr!(look.language, key, point = point), tone);
        if let Some(advice) = advice {
            page.advise(advice, &lesson.position, matches!(advice, Advice::Given(_)));
        }
        if let Some(Advice::Clue(hint)) = advice {
            let (rule, clue) = (lesson.position.rules().rule(), hint.clue(&lesson.position));
            page.bottom
                .text(&look.words().clue(rule, lesson.side, &clue), Tone::Good);
            page.bottom
                .text(&look.label("teaching-hint-shows"), Tone::Dim);
        }
    }

    /// It comes after any hint.
    pub fn write_rule(&self, page: &mut Page) {
        if let Some((lesson, Stage::Told { .. })) = &self.talk {
            let rule = page.top.look.words().rule_of_thumb(&Mistake::at(lesson));
            page.bottom.gap();
            page.bottom.text(&rule, Tone::Dim);
        }
    }
}

fn depth(live: &LiveMatch) -> Depth {
    match live.terms.against_level() {
        Some((_, Level::Number(level))) => Depth::against_level(level.number()),
        _ => Depth::Beginner,
    }
}

impl Play {
    /// Has a move that awaits the coach checked, once. `earlier` was about the position before it.
    pub(super) fn check_new_move(&mut self, earlier: Option<Teacher>, cx: &mut Context<Self>) {
        let Some(live) = &cx.current.live else {
            return;
        };
        if self.teacher.is_none() && live.awaits_coach() {
            let (game, depth) = (live.game().clone(), depth(live));
            let (revision, talk) = (live.revision(), None);
            let stage = earlier.and_then(|it| it.talk).map(|it| it.1);
            let is_second_try = matches!(stage, Some(Stage::Told { .. }));
            self.teacher = Some(Teacher {
                revision,
                is_second_try,
                talk,
            });
            cx.think(Lane::Foreground, move |_, stop, _| {
                Reply::Checked(GameLesson::of_last_move(&game, depth, stop).map(Box::new))
            });
        }
    }

    pub(super) fn move_checked(&mut self, lesson: Option<GameLesson>, cx: &mut Context<Self>) {
        let (Some(lesson), Some(teacher)) = (lesson, &mut self.teacher) else {
            if self.teacher.as_ref().is_some_and(|it| it.is_second_try) {
                cx.say("teaching-mended", Tone::Good);
            }
            return self.talk_to_teacher(TeachingAction::LetStand, cx);
        };
        let mut report = Report::mistake(&Mistake::at(&lesson), Answered::Wrong);
        report.exercise.take_if(|_| Mistake::of(&lesson).is_none());
        cx.report(report);
        teacher.talk = Some((lesson, Stage::Offering));
    }

    pub(super) fn talk_to_teacher(&mut self, action: TeachingAction, cx: &mut Context<Self>) {
        let (Some(live), Some(teacher)) = (&mut cx.current_mut().live, &mut self.teacher) else {
            return;
        };
        match (action, &mut teacher.talk) {
            (TeachingAction::LetStand, _) | (_, None) => {
                self.teacher = None;
                live.let_stand();
            }
            (TeachingAction::TakeBack, Some((_, stage))) => {
                live.undo();
                (teacher.revision, *stage) = (live.revision(), Stage::Asking(Vec::new()));
            }
            (TeachingAction::Name(Some(named)), Some((lesson, Stage::Asking(wrong))))
                if named != Oversight::of(lesson.kind) =>
            {
                wrong.push(named);
            }
            (TeachingAction::Name(named), Some((lesson, stage))) => {
                let has_named = named.is_some();
                *stage = Stage::Told { has_named };
                self.advice = Some(Advice::Clue(lesson.hint()));
            }
        }
    }
}
