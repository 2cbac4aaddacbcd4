//! The menus of a study, through which arrows and Space reach everything.

use wuziqi_rules::{Move, Rule, Side};

use super::Study;
use super::action::{Action, AnalysisAction, Chore, Edit, Finding, OpeningAction, Share, Walk};
use super::mode::{Mode, Tool};
use crate::features::{Context, Shared, zoom};
use crate::tr;
use crate::ui::Command::{self, Own};
use crate::ui::look::Look;
use crate::ui::{Common, Item, Nav, available};

const fn edit(edit: Edit) -> Command<Action> {
    Own(Action::Edit(edit))
}

pub(super) fn main(study: &Study, shared: &Shared) -> Vec<Item<Action>> {
    let look = shared.look;
    let variation = |(place, next)| {
        let label = look.words().variation(place, next);
        (Own(Action::Walk(Walk::Variation(place))), label)
    };
    let is_placing = matches!(study.mode, Mode::Placing);
    let mut items = available(
        look,
        [(is_placing, Common::Cancel.into(), "item-back-to-game")],
    );
    items.extend(study.step_items(look));
    let reviewing = study.shown_review();
    let running = reviewing.is_some_and(|it| it.is_running());
    let finished = reviewing
        .and_then(|it| it.review.as_ref())
        .is_some_and(|it| it.progress >= 1.0);
    let reviewable = !running && !finished && study.moves().next().is_some();
    let improvable = study.judged().filter(|it| it.better_move().is_some());
    let refutable = improvable.is_some_and(|it| it.punishment().is_some());
    let resumable = study.played.as_ref().is_some_and(|it| it.game.can_go_on());
    let has_comment = study.comment().is_some();
    let can_pass = is_placing && study.game().check(Move::Pass).is_ok();
    let has_file = study.slot().is_some() || study.saving.file.seen().is_some();
    #[rustfmt::skip]
    items.extend(available(look, [
        (improvable.is_some(), Own(Action::Open(Finding::SecondTry)), "item-try-again"),
        (improvable.is_some(), Own(Action::Open(Finding::BetterLine)), "item-better-line"),
        (refutable, Own(Action::Open(Finding::Refutation)), "item-refutation"),
        (running, Own(Action::StopReview), "item-stop-review"),
        (!is_placing, Own(Action::Place), "item-place"),
        (study.is_in_variation(), Own(Action::Walk(Walk::Trunk)), study.trunk.way_back()),
        (is_placing, Own(Action::Step), "item-step"),
        (study.has_trial(), Own(Action::Keep), "item-keep-study"),
    ]));
    items.extend(study.variations().into_iter().map(variation));
    #[rustfmt::skip]
    items.extend(available(look, [
        (!study.next_moves().is_empty(), Own(Action::AskNextMove), "item-next-moves"),
        (study.known.elsewhere().next().is_some(), Own(Action::AskOrigin), "item-known-origin"),
        (study.explorer.as_ref().is_some_and(|it| it.has_games()), Own(Action::GamesHere), "item-games-here"),
        (reviewable, Own(Action::Review), "item-review"),
        (can_pass, Own(Action::Opening(OpeningAction::Point(Move::Pass))), "item-pass"),
        (!study.analysis.is_busy(), Own(Action::Analyse), "item-analyse"),
        (study.analysis.is_busy(), Own(Action::Analyse), "item-stop-analysis"),
    ]));
    items.extend(study.survey_items(look));
    #[rustfmt::skip]
    items.extend(available(look, [
        (true, AnalysisAction::Menu.into(), "item-analysis-menu"),
        (study.proving.is_none() && study.game().outcome().is_none(), Own(Action::Prove), "item-prove"),
        (study.proving.is_some(), Own(Action::Prove), "item-stop-proving"),
        (true, Own(Action::AskEdit), "item-edit"),
        (resumable, Own(Action::Resume), "item-resume"),
        (study.game().outcome().is_none(), Own(Action::PlayOn), "item-play-on"),
        (study.moves().next().is_some(), Own(Action::Guess), "guess-title"),
        (has_comment, Own(Action::ReadComment), "item-comment"),
        (study.editor.depth() > 0, Nav::First.into(), "item-first"),
        (!study.is_at_end(), Nav::Last.into(), "item-last"),
        (true, Own(Action::Numbers), "item-numbers"),
    ]));
    items.extend(zoom::item(study.game(), Action::Zoom, shared));
    #[rustfmt::skip]
    items.extend(available(look, [
        (true, Own(Action::Chore(Chore::Ask)), "item-chores"),
        (study.game().outcome().is_none(), Own(Action::AddToBook), "item-add-to-book"),
        (true, Own(Action::Share(Share::AskCopy)), "item-ask-copy"),
        (true, Own(Action::Share(Share::AskFormat)), "item-export"),
        (study.file().is_some(), Own(Action::AskCharset), "item-read-again"),
        (has_file, Own(Action::AskDelete), "item-delete"),
    ]));
    if let Some(file) = study.exports.outdated_origin(study.editor.revision()) {
        let label = tr!(look.language, "item-save-to", file = file);
        items.push((Own(Action::Share(Share::WriteBack)), label));
    }
    items
}

pub(super) fn editing(study: &Study, look: Look) -> Vec<Item<Action>> {
    let other_turn = match study.game().to_move() {
        Side::Black => "item-white-to-move",
        Side::White => "item-black-to-move",
    };
    #[rustfmt::skip]
    let items = [
        (study.editor.can_undo(), edit(Edit::Undo), "item-undo-edit"),
        (study.editor.can_redo(), edit(Edit::Redo), "item-redo-edit"),
        (true, edit(Edit::Comment), "item-write-comment"),
        (true, edit(Edit::Use(Tool::Labels)), "item-labels"),
        (true, edit(Edit::Use(Tool::Marks)), "item-marks"),
        (study.is_in_variation(), edit(Edit::Promote), "item-promote"),
        (study.editor.depth() > 0, edit(Edit::DeleteBranch), "item-delete-branch"),
        (true, edit(Edit::Use(Tool::SetUp)), "item-set-up-stones"),
        (true, edit(Edit::SwapTurn), other_turn),
        (true, edit(Edit::Details), "item-details"),
        (study.record().rules().rule() != Rule::TicTacToe, Own(Action::Opening(OpeningAction::AskRule)), "item-opening-rule"),
        (study.has_step_here(), Own(Action::Opening(OpeningAction::Withdraw)), "item-withdraw-step"),
        (true, edit(Edit::Turn), "item-turn"),
        (true, edit(Edit::MirrorColumns), "item-mirror-columns"),
        (true, edit(Edit::MirrorRows), "item-mirror-rows"),
    ];
    available(look, items)
}

/// Asks what is to go, unless only the saved game can be meant.
pub(super) fn ask_delete(study: &Study, cx: &mut Context<Study>) {
    let (has_game, has_study) = (study.slot().is_some(), study.saving.file.seen().is_some());
    if has_game && !has_study {
        return cx.confirm("ask-delete", Action::DeleteGame, "item-delete-now");
    }
    #[rustfmt::skip]
    let items = [
        (study.editor.depth() > 0, edit(Edit::DeleteBranch), "item-delete-branch"),
        (has_study, Own(Action::AskDeleteStudy), "item-delete-study"),
        (has_game, Own(Action::AskDeleteGame), "item-delete-game"),
    ];
    cx.offer(available(cx.look, items));
}
