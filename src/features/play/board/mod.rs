//! The screen of the match under way. The match itself is in the model.

mod action;
mod friend;
mod keys;
mod opening;
mod perform;
mod standing;
mod teacher;
mod threats;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;
use wuziqi_coach::{GameLesson, Hint};
use wuziqi_remote::Request;
use wuziqi_rules::{Act, OpeningRule, Refusal, Rule, Step};

use self::action::{Action, OnlineAction};
pub(super) use self::keys::PLAY as KEYS;
use self::opening::{OpeningInput, WithdrawnOffer};
use self::teacher::Teacher;
use crate::features::{AtBoard, ChangesMatch, ChangesSettings, Context, Screen, Shared, zoom};
use crate::model::{LiveMatch, until_clock_changes};
use crate::ui::look::Depth;
use crate::ui::{
    Advice, Binding, BoardInput, Canvas, Command, Common, Heading, Item, Key, List, Motion, Nav,
    Spot, TextField,
};

/// How often the spinner moves while a program thinks.
const SPINNER_INTERVAL: Duration = Duration::from_millis(100);

pub(super) enum Reply {
    Hint(Option<Hint>),
    OpeningHint(Option<Act>),
    /// The last move of a teaching game, and its lesson if it is a plain mistake.
    Checked(Option<Box<GameLesson>>),
}

pub(super) struct Play {
    input: BoardInput,
    advice: Option<Advice>,
    teacher: Option<Teacher>,
    opening_input: OpeningInput,
    /// The offers that undo took back, the latest last.
    withdrawn: Vec<WithdrawnOffer>,
    /// Among the [`choices`](Self::choices).
    list: List,
    motion: Motion,
    /// The line being typed to a friend.
    chat: Option<TextField>,
    /// The selection before the last key, if that was a letter that moves it.
    before_letter: Option<List>,
    /// The revision of the match that the screen last followed.
    seen: u64,
    /// The choices that `list` is among.
    offered: Vec<Command<Action>>,
    /// The request that an open menu was made for.
    request: Option<(Request, bool)>,
}

impl Play {
    pub fn new(live: &LiveMatch) -> Self {
        let mut input = BoardInput::at_last_move(live.game());
        opening::lead_cursor(&mut input, live);
        Self {
            input,
            opening_input: OpeningInput::default(),
            withdrawn: Vec::new(),
            before_letter: None,
            advice: None,
            teacher: None,
            list: List::default(),
            motion: Motion::at_rest(live.game()),
            chat: None,
            seen: live.revision(),
            offered: Vec::new(),
            request: None,
        }
    }

    /// The choices that the match waits for, if it waits for no point.
    pub fn choices(&self, shared: &Shared) -> Vec<Item<Action>> {
        let Some(live) = &shared.current.live else {
            return Vec::new();
        };
        if let Some(teacher) = &self.teacher {
            return teacher.choices(shared.look);
        }
        match self.opening_input.choices(live, shared.look) {
            items if items.is_empty() || shared.current.offline.is_some() => {
                keys::choices(live, shared)
            }
            items => items,
        }
    }

    pub fn step(&mut self, step: Step, cx: &mut Context<Self>) {
        match cx.current.live.as_ref().and_then(|live| live.online_info) {
            Some(_) => self.act_online(OnlineAction::Take(step), cx),
            None => take(step, cx),
        }
    }
}

/// Takes a step for whoever is at this keyboard, or says why not.
pub(super) fn take(step: Step, cx: &mut Context<Play>) {
    let words = cx.look.words();
    let Some(live) = &mut cx.current_mut().live else {
        return;
    };
    let taken = match live.keyboard_seat() {
        Some(seat) => live.take(seat, step),
        None if live.ending().is_some() => Err(Refusal::GAME_OVER),
        None => Err(Refusal::NotYourTurn),
    };
    if let Err(refusal) = taken {
        let why = words.refusal(live, refusal);
        cx.refuse(why);
    }
}

/// The arrows in a watched game: step back or on, and set the pace.
fn steer(live: &mut LiveMatch, way: Heading) -> Option<Action> {
    match way {
        Heading::Up => live.watch.quicken(),
        Heading::Down => live.watch.slow_down(),
        Heading::Left => return Some(Action::Undo),
        Heading::Right if live.can_redo() => return Some(Action::Redo),
        Heading::Right => live.step_once(),
    }
    None
}

impl ChangesMatch for Play {}

impl ChangesSettings for Play {}

impl Screen for Play {
    type Action = Action;
    type Reply = Reply;

    const SHOWS_MATCH: bool = true;

    fn keys(&self, shared: &Shared) -> &'static [Binding<Action>] {
        let waits_for_point = self.choices(shared).is_empty();
        match &shared.current.live {
            _ if self.chat.is_some() => keys::CHATTING,
            _ if self.input.typed().is_some() => Binding::TYPING,
            Some(live) if live.online_info.is_some() => match waits_for_point {
                true => keys::at_board(live),
                false if shared.friend().is_some_and(|it| it.is_connected()) => {
                    keys::CHOOSING_ONLINE
                }
                false => keys::CHOOSING_ALONE,
            },
            Some(_) if !waits_for_point => keys::CHOOSING,
            Some(live) if live.terms.is_watched() => keys::WATCH,
            Some(live) if live.can_hurry() => keys::THINKING,
            Some(live) => keys::at_board(live),
            None => keys::PLAY,
        }
    }

    fn explained_keys(&self, shared: &Shared) -> Option<&'static [Binding<Action>]> {
        let live = shared.current.live.as_ref()?;
        let online = live.online_info.map(|_| keys::ONLINE);
        online.or(live.terms.is_watched().then_some(keys::WATCH))
    }

    fn explained_opening(&self, shared: &Shared) -> Option<(OpeningRule, Rule)> {
        let live = shared
            .current
            .live
            .as_ref()
            .filter(|it| it.ending().is_none())?;
        (!live.is_in_play()).then(|| (live.terms.opening, live.rule()))
    }

    fn type_key(&mut self, key: Key) -> bool {
        // `j` moves the selection, but `j10` must leave it where it was.
        match (key, self.before_letter.take()) {
            (Key::Char('h' | 'j' | 'k' | 'l'), _) => self.before_letter = Some(self.list),
            (Key::Char(next), Some(before)) if next.is_alphanumeric() => self.list = before,
            _ => {}
        }
        TextField::offer(&mut self.chat, key)
    }

    fn paste(&mut self, text: &str, cx: &mut Context<Self>) -> bool {
        cx.paste_into(self.chat.as_mut(), text)
    }

    fn board<'a>(&'a mut self, shared: &'a Shared) -> Option<AtBoard<'a, Action>> {
        let awaits_stone = self.choices(shared).is_empty();
        self.typed_at(shared).filter(|_| awaits_stone)
    }

    fn typed_at<'a>(&'a mut self, shared: &'a Shared) -> Option<AtBoard<'a, Action>> {
        let live = shared
            .current
            .live
            .as_ref()
            .filter(|_| self.chat.is_none())?;
        (!live.terms.is_watched()).then(|| AtBoard {
            input: &mut self.input,
            board: live.game().board(),
            play: Action::Play,
        })
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Action>> {
        if let Nav::Click(Spot::Line(index)) = nav {
            return friend::answers(cx).get(index).map(|item| item.0);
        }
        let choices = self.choices(cx);
        let live = cx
            .current_mut()
            .live
            .as_mut()
            .filter(|_| self.chat.is_none())?;
        match nav {
            Nav::Click(Spot::Point(point)) => Some(Command::Own(Action::Play(point.into()))),
            Nav::Step(way) if choices.is_empty() => steer(live, way).map(Command::Own),
            _ if choices.first().and_then(opening::number_of).is_some() => {
                (self.list.choose(opening::number_row_nav(nav)?, &choices)).map(|item| item.0)
            }
            _ => self.list.choose(nav, &choices).map(|item| item.0),
        }
    }

    fn menu(&self, shared: &Shared) -> Vec<Item<Action>> {
        let menu = |live: &LiveMatch| {
            if live.online_info.is_some() {
                return friend::menu(live, shared);
            }
            keys::menu(
                live,
                shared,
                self.advice.as_ref(),
                live.can_redo() || self.offer_to_redo(live).is_some(),
            )
        };
        let mut items = shared.current.live.as_ref().map(menu).unwrap_or_default();
        let copy = items
            .iter()
            .position(|it| it.0 == Command::Own(Action::Copy));
        let place = copy.unwrap_or(items.len().saturating_sub(2));
        let live = shared.current.live.as_ref();
        items.splice(
            place..place,
            live.and_then(|it| zoom::item(it.game(), Action::Zoom, shared)),
        );
        items
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        self.perform(action, cx);
    }

    fn reply(&mut self, found: Reply, cx: &mut Context<Self>) {
        match found {
            Reply::Hint(hint) => self.advice = hint.map(Advice::Clue),
            Reply::OpeningHint(act) => self.suggest(act, cx),
            Reply::Checked(lesson) => self.move_checked(lesson.map(|it| *it), cx),
        }
        if let Some(live) = &mut cx.current_mut().live {
            live.mark_assisted();
        }
    }

    fn follow(&mut self, cx: &mut Context<Self>) {
        let Some(live) = &cx.current.live else {
            return;
        };
        if self.seen != live.revision() {
            self.opening_input = OpeningInput::default();
        }
        let earlier = self.teacher.take_if(|it| !it.is_about(live));
        let offered: Vec<_> = self.choices(cx).into_iter().map(|item| item.0).collect();
        self.input.await_choice(!offered.is_empty());
        let has_broken_down = live.breakdown.is_some() && offered != self.offered;
        let is_refusal_outdated =
            live.is_on_screen() && (has_broken_down || self.seen != live.revision());
        if offered != self.offered {
            (self.offered, self.list) = (offered, List::default());
        }
        let moves = cx.settings.animates() && cx.look.depth != Depth::None;
        self.motion.follow(live.game(), cx.now, moves);
        if std::mem::replace(&mut self.seen, live.revision()) != live.revision() {
            if live.ending().is_some() {
                self.input.stop_typing();
            }
            (self.advice, self.list, self.before_letter) = (None, List::default(), None);
            opening::lead_cursor(&mut self.input, live);
            let has_ended = live.ending().is_some();
            // The end of the game must not hide behind a menu.
            cx.menu.take_if(|_| has_ended);
            cx.cancel();
        }
        if is_refusal_outdated {
            cx.messages_mut().forget_refusal();
        }
        self.check_new_move(earlier, cx);
        let request = cx.friend().and_then(|it| it.request());
        // Of the menus only the main one has the help, and only it has the answers.
        let is_open = cx.menu.as_ref().is_some_and(|it| it.offers(Common::Help));
        if std::mem::replace(&mut self.request, request) != request && is_open {
            cx.offer(self.menu(cx));
        }
    }

    fn wake_at(&self, shared: &Shared) -> Option<Duration> {
        let (live, now) = (shared.current.live.as_ref()?, shared.now);
        let next_second = live
            .running_clock()
            .or_else(|| shared.friend()?.session.running_clock())
            .map(|seat| until_clock_changes(live.clocks[seat.index()]));
        let waits = [
            self.motion.wait(now),
            next_second,
            live.thinking.as_ref().map(|_| SPINNER_INTERVAL),
        ];
        waits.into_iter().flatten().min().map(|wait| now + wait)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        if let Some(live) = &shared.current.live {
            view::draw(canvas, area, shared, self, live);
        }
    }
}
