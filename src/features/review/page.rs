//! A lesson's page: first its question, and then what it tells and the ways to practise it.

use wuziqi_coach::GameLesson;

use super::{Action, LessonScreen};
use crate::model::Mistake;
use crate::tr;
use crate::ui::Command::Own;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;
use crate::ui::{Heading, Item, available};

impl LessonScreen {
    /// The lesson that the page asks about, until that is answered. For one that came too late it
    /// is that of the turning point.
    fn question(&self) -> Option<&GameLesson> {
        let lesson = self.lesson().filter(|it| Mistake::of(it).is_some())?;
        let asked = lesson.earlier.as_deref().unwrap_or(lesson);
        (!self.answered.contains(&asked.number)).then_some(asked)
    }

    /// Whether the page is a question. A lesson that came too late is told first.
    pub(super) fn is_asking(&self) -> bool {
        self.question()
            .is_some_and(|asked| self.lesson() == Some(asked))
    }

    pub(super) fn answer(&mut self) {
        self.answered.extend(self.question().map(|it| it.number));
    }

    pub(super) fn choices(&self, look: Look) -> Vec<Item<Action>> {
        let mut items = match self.lesson() {
            Some(_) if self.is_asking() => available(
                look,
                [
                    (true, Own(Action::Find), "item-find-move"),
                    (true, Own(Action::Show), "item-show-me"),
                ],
            ),
            Some(lesson) => self.ways_to_practise(lesson, look),
            None => Vec::new(),
        };
        let next = if self.page + 1 < self.count() {
            "item-next-lesson"
        } else {
            "item-praise"
        };
        let is_last = self.page == self.last_page();
        #[rustfmt::skip]
        items.extend(available(look, [
            (!is_last, Own(Action::Turn(Heading::Right)), next),
            (is_last && self.lessons.is_some(), Own(Action::Leave), "item-done"),
            (true, Own(Action::Verdicts), "item-verdicts"),
            (self.is_outdated, Own(Action::Renew), "item-new-lessons"),
        ]));
        items
    }

    fn ways_to_practise(&self, lesson: &GameLesson, look: Look) -> Vec<Item<Action>> {
        let is_win = lesson.kind.is_missed_chance();
        let find = Mistake::of(lesson).map(|_| match &lesson.earlier {
            Some(earlier) => {
                let number = self.finder.scope.skipped() + earlier.number;
                tr!(look.language, "item-try-turning-point", number = number)
            }
            None => look.label(if is_win {
                "item-play-win-out"
            } else {
                "item-try-again"
            }),
        });
        let line = if is_win {
            "item-see-win"
        } else {
            "item-see-punishment"
        };
        let punish = Mistake::punishing(lesson).map(|it| {
            let side = look
                .words()
                .side_name(it.position.rules().rule(), it.position.to_move());
            tr!(look.language, "item-punish", side = side)
        });
        let items = [
            (Action::Find, find),
            (
                Action::SeeLine,
                (!lesson.line.is_empty()).then(|| look.label(line)),
            ),
            (Action::Punish, punish),
            (
                Action::CourseStep,
                Mistake::at(lesson)
                    .step()
                    .map(|_| look.label("item-course-step")),
            ),
        ];
        let item = |(action, label): (_, Option<_>)| Some((Own(action), label?));
        items.into_iter().filter_map(item).collect()
    }

    pub(super) fn teach(&self, page: &mut Page, lesson: &GameLesson) {
        let (look, words) = (page.top.look, page.top.look.words());
        let (number, point) = (
            self.finder.scope.skipped() + lesson.number,
            words.move_name(lesson.played),
        );
        let played = tr!(
            look.language,
            "lesson-played",
            number = number,
            point = point
        );
        let rule = lesson.position.rules().rule();
        let stone = (page.last_stone()).unwrap_or_else(|| page.top.stone(rule, lesson.side));
        let column = &mut page.top;
        let title = match self.is_asking() {
            true => "lesson-title-question".to_owned(),
            false => format!("lesson-title-{}", lesson.kind.name()),
        };
        column.text(&look.label(&title), Tone::Accent);
        column.line(vec![stone, column.span(format!(" {played}"), Tone::Plain)]);
        column.gap();
        if self.is_asking() {
            let side = words.side_name(rule, lesson.side);
            return column.text(
                &tr!(look.language, "lesson-question", side = side),
                Tone::Strong,
            );
        }
        // The move that held at the turning point is still to be found.
        let mut told = lesson.clone();
        if let Some(turning_point) = &mut told.turning_point {
            turning_point.better.take_if(|_| self.question().is_some());
        }
        page.explain(
            &words.game_lesson(&told, self.finder.scope.skipped()),
            Tone::Strong,
        );
        if self.question().is_none() {
            page.top
                .text(&words.rule_of_thumb(&Mistake::at(lesson)), Tone::Plain);
        }
    }
}
