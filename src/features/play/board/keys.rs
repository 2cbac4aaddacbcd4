//! The keys and the menu items of a match.

use wuziqi_remote::Request;
use wuziqi_rules::{Move, Task};

use super::action::{Action, OnlineAction};
use super::{friend, standing};
use crate::features::Shared;
use crate::model::LiveMatch;
use crate::tr;
use crate::ui::Command::Own;
use crate::ui::Key::{self, Char, Ctrl};
use crate::ui::look::Look;
use crate::ui::{Advice, Common, Item, Menu, available};

type Binding = crate::ui::Binding<Action>;

#[rustfmt::skip]
mod tables {
    use super::*;

    const UNDO: Binding = Binding::undo(&Action::Undo);
    const REDO: Binding = Binding::own("keys-redo", "does-redo", &[Char('y'), Char('U'), Ctrl('r')], &Action::Redo).quiet();
    const HINT: Binding = Binding::hint(&Action::Hint).quiet();
    const THREATS: Binding = Binding::own("keys-threats", "does-threats", &[Char('w')], &Action::Threats).quiet();
    const ZOOM: Binding = Binding::own("keys-zoom", "does-zoom", &[Char('z')], &Action::Zoom).quiet();
    const RESIGN: Binding = Binding::own("keys-resign", "does-resign", &[Char('X')], &Action::AskResign).quiet();
    const COPY: Binding = Binding::copy(&Action::Copy);
    const LEAVE: Binding = Binding::ESC.does("does-menu");
    // A Chinese input method types the second for the same key.
    const CHAT: Binding = Binding::own("keys-chat", "does-chat", &[Char('/'), Char('、')], &Action::Online(OnlineAction::StartChat));
    const ASK_UNDO: Binding = Binding::undo(&Action::Online(OnlineAction::Ask(Request::Undo))).does("does-ask-undo").quiet();
    const NO_HELP: Binding = Binding::own("keys-no-help", "does-no-help", &[Char('!'), Char('w')], &Action::Online(OnlineAction::AskForHelp)).quiet();

    pub const PLAY: &[Binding] = &[
        Binding::ARROWS, Binding::LETTERS, Binding::JUMPS, Binding::SPACE.does("does-place"), Binding::TYPE,
        UNDO, REDO, HINT, THREATS, RESIGN, ZOOM, COPY, Binding::MORE, Binding::HELP, LEAVE,
    ];
    pub const THINKING: &[Binding] = &[
        Binding::ARROWS, Binding::LETTERS, Binding::JUMPS, Binding::space("does-move-now", &Action::MoveNow),
        UNDO, REDO, THREATS, RESIGN, ZOOM, COPY, Binding::MORE, Binding::HELP, LEAVE,
    ];
    pub const OFFERING: &[Binding] = &[
        Binding::ARROWS, Binding::LETTERS, Binding::JUMPS, Binding::SPACE.does("does-offer"), Binding::TYPE,
        UNDO, REDO, HINT, RESIGN, ZOOM, COPY, Binding::MORE, Binding::HELP, LEAVE,
    ];
    pub const KEEPING: &[Binding] = &[
        Binding::ARROWS.does("does-choose"), Binding::LETTERS, Binding::SPACE.does("does-keep"), Binding::TYPE,
        UNDO, REDO, HINT, RESIGN, ZOOM, COPY, Binding::MORE, Binding::HELP, LEAVE,
    ];
    pub const CHOOSING: &[Binding] = &[
        Binding::ARROWS.does("does-choose"), Binding::LETTERS, Binding::SPACE,
        UNDO, REDO, HINT, RESIGN, ZOOM, COPY, Binding::MORE, Binding::HELP, LEAVE,
    ];
    pub const ONLINE: &[Binding] = &[
        Binding::ARROWS, Binding::LETTERS, Binding::JUMPS, Binding::SPACE.does("does-place"), Binding::TYPE,
        CHAT, ASK_UNDO, NO_HELP, RESIGN, ZOOM, COPY, Binding::MORE, Binding::HELP, LEAVE,
    ];
    pub const OFFERING_ONLINE: &[Binding] = &[
        Binding::ARROWS, Binding::LETTERS, Binding::JUMPS, Binding::SPACE.does("does-offer"), Binding::TYPE,
        CHAT, ASK_UNDO, NO_HELP, RESIGN, ZOOM, COPY, Binding::MORE, Binding::HELP, LEAVE,
    ];
    pub const KEEPING_ONLINE: &[Binding] = &[
        Binding::ARROWS.does("does-choose"), Binding::LETTERS, Binding::SPACE.does("does-keep"), Binding::TYPE,
        CHAT, ASK_UNDO, NO_HELP, RESIGN, ZOOM, COPY, Binding::MORE, Binding::HELP, LEAVE,
    ];
    pub const CHOOSING_ONLINE: &[Binding] = &[
        Binding::ARROWS.does("does-choose"), Binding::LETTERS, Binding::SPACE,
        CHAT, ASK_UNDO, RESIGN, ZOOM, COPY, Binding::MORE, Binding::HELP, LEAVE,
    ];
    pub const CHOOSING_ALONE: &[Binding] = &[
        Binding::ARROWS.does("does-choose"), Binding::LETTERS, Binding::SPACE,
        CHAT.quiet(), ASK_UNDO, RESIGN, ZOOM, COPY, Binding::MORE, Binding::HELP, LEAVE,
    ];
    pub const CHATTING: &[Binding] = &[
        Binding::own("keys-enter", "does-send", &[Key::Enter], &Action::Online(OnlineAction::SendChat)),
        Binding::ESC.does("does-cancel"),
    ];
    pub const WATCH: &[Binding] = &[
        Binding::space("does-pause", &Action::Pause), Binding::LEFT_RIGHT.does("does-step"),
        Binding::UP_DOWN.does("does-pace"), Binding::LETTERS,
        UNDO.quiet(), REDO, THREATS, ZOOM, COPY, Binding::MORE, Binding::HELP, LEAVE,
    ];
}
pub(crate) use tables::{
    CHATTING, CHOOSING, CHOOSING_ALONE, CHOOSING_ONLINE, ONLINE, PLAY, THINKING, WATCH,
};

/// The keys while the cursor is on the board, which say what Space does there.
pub(super) fn at_board(live: &LiveMatch) -> &'static [Binding] {
    let [here, online] = match live.opening().task().filter(|_| live.humans_turn()) {
        Some(Task::Offer { .. }) => [tables::OFFERING, tables::OFFERING_ONLINE],
        Some(Task::Keep) => [tables::KEEPING, tables::KEEPING_ONLINE],
        _ => [PLAY, ONLINE],
    };
    live.online_info.map_or(here, |_| online)
}

/// What can be done once the match is over, or cannot go on.
pub(super) fn choices(live: &LiveMatch, shared: &Shared) -> Vec<Item<Action>> {
    let look = shared.look;
    let (is_broken, is_over) = (live.breakdown.is_some(), live.ending().is_some());
    let offers_teaching = !live.is_teaching && live.standing.is_some_and(|it| it.is_losing_run);
    let mut items = match live.online_info {
        Some(_) => friend::choices(live, shared),
        None => available(
            look,
            [
                (is_broken, Own(Action::UseBuiltIn), "item-built-in"),
                (is_broken, Own(Action::RetryEngine), "item-retry-engine"),
                (is_over, Own(Action::Rematch), "item-rematch"),
                (
                    offers_teaching,
                    Own(Action::RematchTeaching(true)),
                    "item-teaching-game",
                ),
                (
                    is_over && live.is_teaching,
                    Own(Action::RematchTeaching(false)),
                    "item-without-coach",
                ),
                (
                    is_over && has_moves(live),
                    Own(Action::Review),
                    "item-review",
                ),
                (
                    is_over && has_moves(live),
                    Own(Action::Study),
                    "item-study-game",
                ),
                (is_over && live.can_undo(), Own(Action::Undo), "item-undo"),
                (is_over, Common::Back.into(), "item-menu"),
            ],
        ),
    };
    if let Some((level, label)) = standing::offer(live, look) {
        // Whoever has beaten a level for the first time is ready for the next.
        let is_first_win = live.standing.is_some_and(|it| it.first_win.is_some());
        items.insert(
            usize::from(!is_first_win),
            (Own(Action::PlayLevel(level)), label),
        );
    }
    if shared.is_todays_game(live) {
        let label = look.label("item-todays-summary");
        items.insert(0, (Own(Action::TodaysSummary), label));
    }
    items
}

pub(super) fn menu(
    live: &LiveMatch,
    shared: &Shared,
    advice: Option<&Advice>,
    can_redo: bool,
) -> Vec<Item<Action>> {
    let (look, settings, terms) = (shared.look, &shared.settings, &live.terms);
    let commentary = match settings.has_commentary(terms.clock, terms.opening) {
        true => "item-hide-commentary",
        false => "item-show-commentary",
    };
    let threats = if settings.threats {
        "item-hide-threats"
    } else {
        "item-show-threats"
    };
    let can_pass = live.humans_turn() && live.can_pass();
    available(
        look,
        [
            (true, Common::Cancel.into(), "item-back-to-game"),
            (live.can_hurry(), Own(Action::MoveNow), "item-move-now"),
            (live.can_undo(), Own(Action::Undo), "item-undo"),
            (can_redo, Own(Action::Redo), "item-redo"),
            (live.humans_turn(), Own(Action::Hint), Advice::item(advice)),
            (true, Own(Action::Threats), threats),
            (!terms.is_shared(), Own(Action::Commentary), commentary),
            (can_pass, Own(Action::Play(Move::Pass)), "item-pass"),
            (has_moves(live), Own(Action::Copy), "item-copy"),
            (
                live.terms.is_shared() && live.ending().is_none(),
                Own(Action::OfferDraw),
                "item-offer-draw",
            ),
            (
                live.keyboard_seat().is_some(),
                Own(Action::AskResign),
                "item-resign",
            ),
            (true, Common::Help.into(), "item-help"),
        ],
    )
}

/// Puts the offer of whoever must act to the other person at this keyboard.
pub(super) fn draw_offer(live: &LiveMatch, look: Look) -> Option<Menu<Action>> {
    let name = look.words().seat_name(live, live.to_act()?);
    let answers = [
        (true, Common::Cancel.into(), "item-decline-draw"),
        (true, Own(Action::AgreeDraw), "item-accept-draw"),
    ];
    let question = tr!(look.language, "offers-draw", name = name);
    Some(Menu::asking(question, available(look, answers)))
}

fn has_moves(live: &LiveMatch) -> bool {
    !live.game().moves().is_empty()
}
