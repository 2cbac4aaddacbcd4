//! Play a friend: at this keyboard, by inviting them, or by answering their invitation.

use std::convert::Infallible;

use ratatui::layout::Rect;
use strum::VariantArray;
use wuziqi_remote::{Invitation, InvitationError};

use crate::features::{Context, Route, Screen, ScreenRequest, Shared};
use crate::model::{GameKind, Opponent};
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::samples::sample;
use crate::ui::{Binding, Canvas, Command, List, Nav, TextField};

/// The most rows of an invitation that are shown while it is typed.
const INVITATION_ROWS: usize = 5;

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Row {
    Here,
    Invite,
    Join,
}

impl Row {
    /// The key of its label. Those of its detail and of the words about it add to that.
    fn key(self) -> &'static str {
        match self {
            Self::Here => "friend-here",
            Self::Invite => "friend-invite",
            Self::Join => "friend-join",
        }
    }
}

#[derive(Default)]
pub(super) struct PlayFriend {
    list: List,
    /// The invitation being typed.
    typed: Option<TextField>,
}

impl PlayFriend {
    fn selected(&self) -> Row {
        Row::VARIANTS[self.list.selected(Row::VARIANTS.len())]
    }

    /// Answers the invitation in `text`, or says what is wrong with it.
    fn join(&mut self, text: &str, cx: &mut Context<Self>) {
        match text.parse::<Invitation>() {
            Ok(invitation) => {
                self.typed = None;
                cx.go(Route::Invited(Box::new(invitation)));
            }
            // Too little of one to be recognised among other text.
            Err(InvitationError::Absent) if text.trim_start().starts_with("wzq") => {
                cx.say("invitation-mistyped", Tone::Bad)
            }
            Err(error) => cx.refuse(cx.look.words().bad_invitation(error)),
        }
    }
}

impl Screen for PlayFriend {
    type Action = Infallible;
    type Reply = Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Infallible>] {
        Binding::unless_typing(&self.typed, Binding::ENTRIES)
    }

    fn field(&mut self) -> Option<&mut Option<TextField>> {
        Some(&mut self.typed)
    }

    /// A whole invitation needs no Enter. A part of one joins whatever has been typed.
    fn paste(&mut self, text: &str, cx: &mut Context<Self>) -> bool {
        if self.selected() != Row::Join {
            return false;
        }
        if text.parse::<Invitation>().is_ok() || !cx.paste_into(self.typed.as_mut(), text) {
            self.join(text, cx);
        }
        true
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Infallible>> {
        if let Some(typed) = self.typed.clone() {
            if nav == Nav::Confirm {
                self.join(typed.text(), cx);
            }
            return None;
        }
        match self.list.choose(nav, Row::VARIANTS)? {
            Row::Here => cx.visit(ScreenRequest::SetUpWithFriend(Opponent::Human)),
            Row::Invite => cx.visit(ScreenRequest::SetUpWithFriend(Opponent::Online)),
            Row::Join => self.typed = Some(TextField::of_path("")),
        }
        None
    }

    fn act(&mut self, action: Infallible, _: &mut Context<Self>) {
        match action {}
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let (look, selected) = (canvas.look, self.selected());
        let scene = sample(GameKind::Gomoku, &shared.settings);
        let mut page = Page::new(look, area, scene).form().gathered();
        page.top.text(&look.label("start-friend"), Tone::Strong);
        page.top.gap();
        for (index, &row) in Row::VARIANTS.iter().enumerate() {
            let detail = look.label(&format!("{}-detail", row.key()));
            (page.top).entry(index, row == selected, look.label(row.key()), &detail);
        }
        let column = &mut page.bottom;
        if let Some(typed) = &self.typed {
            column.text(&look.label("friend-join-prompt"), Tone::Plain);
            typed.write(column, INVITATION_ROWS);
            column.gap();
        }
        if !shared.messages.write(column) && self.typed.is_none() {
            column.text(
                &look.label(&format!("{}-text", selected.key())),
                Tone::Plain,
            );
        }
        page.draw(canvas, Default::default());
    }
}
