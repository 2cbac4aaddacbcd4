//! Where the study and its analysis meet.

use wuziqi_rules::Move;

use super::super::mode::Mode;
use super::super::{self as screen, Study};
use super::{Action, Context, Reply};
use crate::tr;
use crate::ui::look::Tone;

impl From<Reply> for screen::Reply {
    fn from(reply: Reply) -> Self {
        Self::Analysis(reply)
    }
}

impl Study {
    pub(in super::super) fn switch_analysis(&mut self, cx: &mut Context) {
        if self.analysis.is_on {
            self.analysis.switch_off(cx);
        } else {
            self.analysis.is_on = true;
            if !self.has_board_cursor() {
                cx.say("analysis-begun", Tone::Dim);
            }
            self.begin_placing();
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

    pub(in super::super) fn follow_analysis(&mut self, cx: &mut Context) {
        // A friend may sit down while the engine runs.
        if self.bars_help(cx) {
            self.analysis.switch_off(cx);
        }
        if self.has_room_for_analysis() {
            self.analysis.follow(self.editor.game(), cx);
        } else {
            self.analysis.rest(cx);
        }
    }

    pub(in super::super) fn has_room_for_analysis(&self) -> bool {
        self.typing.is_none() && matches!(self.mode, Mode::Stepping | Mode::Placing)
    }

    /// The cursor stays, and stepping on leads into the line.
    fn add_line(&mut self, line: &[Move], cx: &mut Context) {
        let here = self.editor.node();
        if let Err(illegal) = self.editor.add_line(line) {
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
