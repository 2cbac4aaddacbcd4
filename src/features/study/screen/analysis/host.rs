//! Where the study and its analysis meet.

use std::borrow::Cow;

use wuziqi_rules::Move;

use super::super::action::SurveyAction;
use super::super::mode::Mode;
use super::super::trial::Try;
use super::super::{self as screen, Study};
use super::{Action, Context, Reply, Survey};
use crate::features::Shared;
use crate::tr;
use crate::ui::Item;
use crate::ui::look::{Look, Tone};

impl From<Reply> for screen::Reply {
    fn from(reply: Reply) -> Self {
        Self::Analysis(reply)
    }
}

impl Study {
    pub(in super::super) fn switch_analysis(&mut self, cx: &mut Context) {
        if self.analysis.stop_survey(cx) {
            return;
        }
        if self.analysis.is_on {
            self.analysis.switch_off(cx);
        } else {
            self.analysis.is_on = true;
            if !self.has_room_for_analysis() {
                self.begin_placing();
            }
        }
    }

    pub(in super::super) fn ask_analysis(&mut self, action: Action, cx: &mut Context) {
        if let Some(line) = self.analysis.act(action, cx) {
            self.add_line(&line, cx);
        }
        if self.analysis.is_on && action != Action::Menu && !self.has_room_for_analysis() {
            self.begin_placing();
        }
    }

    pub(in super::super) fn ask_survey(&mut self, action: SurveyAction, cx: &mut Context) {
        match action {
            SurveyAction::Ask(extent) => Survey::ask_time(extent, cx),
            SurveyAction::Start(extent, minutes) => {
                self.analysis.switch_off(cx);
                self.analysis.hides_memory = false;
                self.analysis
                    .survey
                    .start(extent, minutes, &self.editor, cx);
            }
        }
    }

    pub(in super::super) fn survey_items(&self, look: Look) -> Vec<Item<screen::Action>> {
        self.analysis.survey.items(&self.editor, look)
    }

    /// The record's own comment on the position, and then any that is remembered with it.
    pub(in super::super) fn comment(&self) -> Option<Cow<'_, str>> {
        match (
            self.record().comment(self.editor.node()),
            self.analysis.comment(),
        ) {
            (own, "") => own.map(Cow::from),
            (Some(own), kept) if own != kept => Some(format!("{own}\n{kept}").into()),
            (_, kept) => Some(kept.into()),
        }
    }

    /// What is remembered is help too, so it waits to be asked for where help has a price. A review
    /// has marks of its own.
    fn shows_memory(&self, shared: &Shared) -> bool {
        let is_free = || !self.bars_help(shared) && self.unhelped_games(shared).is_empty();
        let is_wanted = !self.analysis.hides_memory && self.shown_review().is_none();
        self.analysis.is_on || (is_wanted && is_free())
    }

    pub(in super::super) fn follow_analysis(&mut self, cx: &mut Context) {
        // A friend may sit down while the engine runs.
        if self.bars_help(cx) {
            self.analysis.switch_off(cx);
        }
        if self.analysis.is_on {
            self.follow_questions();
        }
        if self.has_room_for_analysis() {
            self.analysis.follow(self.editor.game(), cx);
        } else {
            self.analysis.rest(cx);
        }
        self.analysis.survey.mind_time(cx);
        let shown = self.shows_memory(cx).then(|| self.editor.game());
        // A line that is previewed holds still.
        if self.analysis.preview.is_none() || shown != self.analysis.memory.game() {
            self.analysis.memory.follow(shown, cx);
        }
    }

    pub(in super::super) fn has_room_for_analysis(&self) -> bool {
        self.typing.is_none() && matches!(self.mode, Mode::Stepping | Mode::Placing)
    }

    /// The cursor stays, and stepping on leads into the line.
    fn add_line(&mut self, line: &[Move], cx: &mut Context) {
        let here = self.editor.node();
        if let Err(illegal) = self.try_out(Try::Move, |editor| editor.add_line(line)) {
            return cx.refuse(cx.look.words().illegal(illegal));
        }
        let record = self.record();
        let end = line.iter().try_fold(here, |node, &next| {
            let mut children = record.children(node).iter().copied();
            children.find(|&child| record.played(child).is_some_and(|it| it.1 == next))
        });
        self.go(end.unwrap_or(here), cx);
        self.go(here, cx);
        let text = tr!(cx.look.language, "analysis-added", count = line.len());
        cx.say_text(text, Tone::Good);
    }
}
