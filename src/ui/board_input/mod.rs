//! Choosing a point on a board: with the cursor, the mouse, or by typing its name.

mod entry;

use wuziqi_coach::Hint;
use wuziqi_rules::{Board, Game, Move, Point};

use self::entry::{Slip, parse_move};
use super::{Binding, Command, Common, Heading, Key, Nav, Spot, turned};
use crate::locale::printable;

const LONGEST_ENTRY: usize = 16;

/// What the player means.
#[derive(Debug, PartialEq)]
pub(crate) enum Intent {
    Play(Move),
    /// The first of the two presses of Space that open the menu.
    Knock,
    Menu,
    Refused(Slip),
    /// The typed move has changed, or was given up.
    Typing,
}

/// A hint that was asked for.
#[derive(Clone, Debug)]
pub(crate) enum Advice {
    Searching,
    /// Only what to look for is said.
    Clue(Hint),
    Given(Hint),
}

impl Advice {
    /// The label of the menu item that asks for a hint, or for more of it.
    pub fn item(advice: Option<&Self>) -> &'static str {
        match advice {
            Some(Self::Clue(_)) => "item-hint-move",
            _ => "item-hint",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct BoardInput {
    pub cursor: Point,
    /// The only points that the cursor goes to, unless there are none.
    pub stops: Vec<Point>,
    /// Whether Space on a stone counts as it does on a free point.
    pub takes_stones: bool,
    typed: Option<String>,
    /// The letter that was last taken for a command, and where the cursor stood before it.
    /// `k` steps up, but `k10` is a point.
    letter: Option<(char, Point)>,
    /// Whether the last key was Space on a stone.
    knocked: bool,
    awaits_choice: bool,
}

impl BoardInput {
    /// Starts on the last move, or else in the centre.
    pub fn at_last_move(game: &Game) -> Self {
        let last = game.moves().last().and_then(|last| last.point());
        Self {
            cursor: last.unwrap_or(game.board().centre()),
            stops: Vec::new(),
            takes_stones: false,
            typed: None,
            letter: None,
            knocked: false,
            awaits_choice: false,
        }
    }

    pub fn typed(&self) -> Option<&str> {
        self.typed.as_deref()
    }

    pub fn stop_typing(&mut self) {
        self.typed = None;
    }

    /// While a choice is awaited, text can be typed but is refused: its keys must not choose.
    pub fn await_choice(&mut self, awaits: bool) {
        if std::mem::replace(&mut self.awaits_choice, awaits) && !awaits {
            self.stop_typing();
        }
    }

    /// The keys in force: `usual`, unless a move is being typed.
    pub fn keys<A: Copy>(&self, usual: &'static [Binding<A>]) -> &'static [Binding<A>] {
        if self.typed.is_some() {
            Binding::TYPING
        } else {
            usual
        }
    }

    /// Whether `nav` concerns the board, and not what is beside it.
    pub fn takes(nav: Nav) -> bool {
        match nav {
            Nav::Step(_) | Nav::Jump(_) | Nav::Confirm => true,
            Nav::Click(spot) | Nav::Hover(spot) => matches!(spot, Spot::Point(_)),
            Nav::First | Nav::Last | Nav::Wheel(_) => false,
        }
    }

    pub fn navigate(&mut self, nav: Nav, board: &Board) -> Option<Intent> {
        let next =
            |point: &Point, heading| neighbour(*point, heading).filter(|&it| board.contains(it));
        let target = match nav {
            Nav::Confirm => return Some(self.confirm(board)),
            Nav::Click(Spot::Point(point)) => return Some(self.play(point.into())),
            Nav::Step(heading) | Nav::Jump(heading) if !self.stops.is_empty() => {
                Some(self.next_stop(heading))
            }
            Nav::Hover(Spot::Point(point)) if !self.stops.is_empty() => {
                self.stops.contains(&point).then_some(point)
            }
            Nav::Step(heading) => next(&self.cursor, heading),
            Nav::Jump(heading) => {
                let ahead = std::iter::successors(Some(self.cursor), |point| next(point, heading));
                ahead.skip(1).find(|&point| board.is_free(point))
            }
            Nav::Hover(Spot::Point(point)) => Some(point),
            Nav::First | Nav::Last | Nav::Wheel(_) | Nav::Hover(_) | Nav::Click(_) => None,
        };
        self.cursor = target.unwrap_or(self.cursor);
        None
    }

    /// Goes that way where it can, and round at the ends, so one arrow alone reaches every stop.
    fn next_stop(&self, heading: Heading) -> Point {
        let mut stops = self.stops.clone();
        stops.sort_by_key(|stop| match heading {
            Heading::Left | Heading::Right => (stop.column(), !stop.row()),
            Heading::Up | Heading::Down => (!stop.row(), stop.column()),
        });
        turned(&stops, &self.cursor, heading)
    }

    /// Offers a key, which would otherwise mean `bound`, to the typed move. With no intent, the
    /// key keeps that meaning.
    pub fn key<A: Copy + PartialEq>(
        &mut self,
        key: Key,
        bound: Option<Command<A>>,
        board: &Board,
    ) -> Option<Intent> {
        self.knocked &= bound == Some(Nav::Confirm.into());
        let letter = self.letter.take();
        let Some(text) = &mut self.typed else {
            let Key::Char(c) = key else {
                return None;
            };
            let moves_cursor = matches!(
                bound,
                Some(Command::Common(Common::Nav(Nav::Step(_) | Nav::Jump(_))))
            );
            let mut columns = ('a'..='z').take(board.size().into());
            if bound.is_some() && (moves_cursor || !columns.any(|it| it == c)) {
                self.letter = c.is_ascii_alphabetic().then_some((c, self.cursor));
                return None;
            }
            let prefix = letter
                .filter(|_| c.is_ascii_digit())
                .map(|(letter, before)| {
                    self.cursor = before;
                    letter
                });
            let first = (c != ':').then_some(c);
            self.typed = Some(prefix.into_iter().chain(first).collect());
            return Some(Intent::Typing);
        };
        match key {
            // After a row number, a space leads to the column.
            Key::Char(' ') if text.trim_end_matches(',').parse::<u32>().is_ok() => text.push(' '),
            Key::Char(' ') | Key::Enter => {
                let entered = match self.awaits_choice {
                    true => Err(Slip::ChoiceFirst),
                    false => parse_move(text, board.size()),
                };
                self.typed = None;
                return Some(entered.map_or_else(Intent::Refused, |next| self.play(next)));
            }
            Key::Char(c) if text.chars().count() < LONGEST_ENTRY => text.push(c),
            Key::Char(_) => {}
            Key::Backspace if text.pop().is_some() && !text.is_empty() => {}
            Key::Backspace | Key::Esc => self.typed = None,
            _ => {
                self.typed = None;
                return None;
            }
        }
        Some(Intent::Typing)
    }

    /// Takes pasted text for a typed move if it is one, and tells whether it was.
    pub fn paste(&mut self, text: &str, board: &Board) -> bool {
        let is_move = text.trim().len() <= LONGEST_ENTRY && parse_move(text, board.size()).is_ok();
        if is_move {
            self.typed = Some(printable(text.trim()));
        }
        is_move
    }

    /// Takes a hint from its clue to its move, and goes there. Tells whether there was a hint,
    /// so that none need be looked for.
    pub fn advise_further(&mut self, advice: &mut Option<Advice>) -> bool {
        if let Some(Advice::Clue(hint) | Advice::Given(hint)) = advice.clone() {
            self.cursor = hint.next.point().unwrap_or(self.cursor);
            *advice = Some(Advice::Given(hint));
        }
        advice.is_some()
    }

    fn play(&mut self, next: Move) -> Intent {
        (self.cursor, self.typed) = (next.point().unwrap_or(self.cursor), None);
        Intent::Play(next)
    }

    /// What Space means: a move on a free point. On a stone, a second press opens the menu,
    /// so that arrows and Space reach that too.
    fn confirm(&mut self, board: &Board) -> Intent {
        let knocked = std::mem::take(&mut self.knocked);
        if board.is_free(self.cursor) || self.takes_stones {
            self.play(self.cursor.into())
        } else if knocked {
            Intent::Menu
        } else {
            self.knocked = true;
            Intent::Knock
        }
    }
}

fn neighbour(point: Point, heading: Heading) -> Option<Point> {
    use wuziqi_rules::Direction::{Column, Row};
    match heading {
        Heading::Up => point.step(Column, 1),
        Heading::Down => point.step(Column, -1),
        Heading::Left => point.step(Row, -1),
        Heading::Right => point.step(Row, 1),
    }
}
