//! The menus of a study, through which arrows and Space reach everything.

use wuziqi_rules::{Move, Side};

use super::analysis;
use super::edit::{Edit, Tool};
use super::export::Share;
use super::keys::{Action, Finding};
use super::screen::{Mode, Study};
use super::walk::Way;
use crate::features::Context;
use crate::ui::Command::{self, Own};
use crate::ui::look::Look;
use crate::ui::{Common, Item, Nav, available};

const fn edit(edit: Edit) -> Command<Action> {
    Own(Action::Edit(edit))
}

impl Study {
    pub fn menu_items(&self, look: Look) -> Vec<Item<Action>> {
        let variation = |(place, next)| {
            let label = look.words().variation(place, next);
            (Own(Action::Walk(Way::Variation(place))), label)
        };
        let is_placing = matches!(self.mode, Mode::Placing);
        let mut items = available(
            look,
            [(is_placing, Common::Cancel.into(), "item-back-to-game")],
        );
        items.extend(self.variations().into_iter().map(variation));
        let reviewing = self.shown_review();
        let running = reviewing.is_some_and(|it| it.is_running());
        let finished = reviewing
            .and_then(|it| it.review.as_ref())
            .is_some_and(|it| it.progress >= 1.0);
        let reviewable = !running && !finished && self.moves().next().is_some();
        let improvable = self.judged().filter(|it| it.better_move().is_some());
        let refutable = improvable.is_some_and(|it| it.punishment().is_some());
        let resumable = self.played.as_ref().is_some_and(|it| it.game.can_go_on());
        let has_comment = self.record().comment(self.editor.node()).is_some();
        let can_pass = is_placing && self.game().check(Move::Pass).is_ok();
        let has_file = self.slot().is_some() || self.saving.file.seen().is_some();
        #[rustfmt::skip]
        items.extend(available(look, [
            (improvable.is_some(), Own(Action::Open(Finding::SecondTry)), "item-try-again"),
            (improvable.is_some(), Own(Action::Open(Finding::BetterLine)), "item-better-line"),
            (refutable, Own(Action::Open(Finding::Refutation)), "item-refutation"),
            (running, Own(Action::StopReview), "item-stop-review"),
            (self.is_in_variation(), Own(Action::Walk(Way::MainLine)), "item-main-line"),
            (!self.next_moves().is_empty(), Own(Action::AskNextMove), "item-next-moves"),
            (self.known.elsewhere().next().is_some(), Own(Action::AskOrigin), "item-known-origin"),
            (self.explorer.as_ref().is_some_and(|it| it.has_games()), Own(Action::GamesHere), "item-games-here"),
            (reviewable, Own(Action::Review), "item-review"),
            (!is_placing, Own(Action::Place), "item-place"),
            (can_pass, Own(Action::Play(Move::Pass)), "item-pass"),
            (!self.analysis.is_on(), Own(Action::Analyse), "item-analyse"),
            (self.analysis.is_on(), Own(Action::Analyse), "item-stop-analysis"),
            (true, analysis::Action::Menu.into(), "item-analysis-menu"),
            (true, Own(Action::AskEdit), "item-edit"),
            (resumable, Own(Action::Resume), "item-resume"),
            (self.game().outcome().is_none(), Own(Action::PlayOn), "item-play-on"),
            (has_comment, Own(Action::ReadComment), "item-comment"),
            (self.editor.depth() > 0, Nav::First.into(), "item-first"),
            (!self.is_at_end(), Nav::Last.into(), "item-last"),
            (true, Own(Action::Numbers), "item-numbers"),
            (true, Own(Action::Share(Share::AskCopy)), "item-ask-copy"),
            (true, Own(Action::Share(Share::AskFormat)), "item-export"),
            (self.file().is_some(), Own(Action::AskCharset), "item-read-again"),
            (has_file, Own(Action::AskDelete), "item-delete"),
        ]));
        items.extend(self.write_back_item(look));
        items
    }

    pub fn edit_items(&self, look: Look) -> Vec<Item<Action>> {
        let other_turn = match self.game().to_move() {
            Side::Black => "item-white-to-move",
            Side::White => "item-black-to-move",
        };
        #[rustfmt::skip]
        let items = [
            (self.editor.can_undo(), edit(Edit::Undo), "item-undo-edit"),
            (self.editor.can_redo(), edit(Edit::Redo), "item-redo-edit"),
            (true, edit(Edit::Comment), "item-write-comment"),
            (true, edit(Edit::Use(Tool::Labels)), "item-labels"),
            (true, edit(Edit::Use(Tool::Marks)), "item-marks"),
            (self.is_in_variation(), edit(Edit::Promote), "item-promote"),
            (self.editor.depth() > 0, edit(Edit::DeleteBranch), "item-delete-branch"),
            (true, edit(Edit::Use(Tool::SetUp)), "item-set-up-stones"),
            (true, edit(Edit::SwapTurn), other_turn),
            (true, edit(Edit::Details), "item-details"),
            (true, edit(Edit::Turn), "item-turn"),
            (true, edit(Edit::MirrorColumns), "item-mirror-columns"),
            (true, edit(Edit::MirrorRows), "item-mirror-rows"),
        ];
        available(look, items)
    }

    /// Asks what is to go, unless only the saved game can be meant.
    pub fn ask_delete(&self, cx: &mut Context<Self>) {
        let (has_game, has_study) = (self.slot().is_some(), self.saving.file.seen().is_some());
        if has_game && !has_study {
            return cx.confirm("ask-delete", Action::DeleteGame, "item-delete-now");
        }
        #[rustfmt::skip]
        let items = [
            (self.editor.depth() > 0, edit(Edit::DeleteBranch), "item-delete-branch"),
            (has_study, Own(Action::AskDeleteStudy), "item-delete-study"),
            (has_game, Own(Action::AskDeleteGame), "item-delete-game"),
        ];
        cx.offer(available(cx.look, items));
    }
}
