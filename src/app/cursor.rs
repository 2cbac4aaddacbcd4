//! The cursor on a board, and moves typed in its place.

use wuziqi_coach::Hint;
use wuziqi_rules::{Board, Game, IllegalMove, Move, Point};

use super::{Action, Advice, Context, Heading, Key};
use crate::locale::printable;
use crate::tr;

const LONGEST_ENTRY: usize = 16;

#[derive(Clone, Debug)]
pub(crate) struct Cursor {
    pub point: Point,
    size: u8,
    pub typed: Option<String>,
    /// The letter that was last taken for a command, and where the cursor stood before it.
    /// `k` steps up, but `k10` is a point.
    letter: Option<(char, Point)>,
    /// Whether the last key was Space on a stone.
    knocked: bool,
}

/// Why typed text is no move.
#[derive(Debug, PartialEq)]
enum Mistyped {
    Nonsense(String),
    OffBoard(String),
}

/// What a key did to the typed move.
#[derive(Debug, PartialEq)]
enum Typing {
    /// Nothing: the key has its usual meaning.
    Unused,
    Edited,
    Entered(Result<Move, Mistyped>),
}

impl Cursor {
    /// Starts on the last move, or else in the centre.
    pub fn at_last_move(game: &Game) -> Self {
        let (board, last) = (
            game.board(),
            game.moves().last().and_then(|last| last.point()),
        );
        Self {
            point: last.unwrap_or(board.centre()),
            size: board.size(),
            typed: None,
            letter: None,
            knocked: false,
        }
    }

    /// Follows `action` if it is one that moves a cursor.
    pub fn follow(&mut self, action: Action, board: &Board) {
        let next =
            |point: &Point, heading| neighbour(*point, heading).filter(|&it| board.contains(it));
        let target = match action {
            Action::Step(heading) => next(&self.point, heading),
            Action::Jump(heading) => {
                let ahead = std::iter::successors(Some(self.point), |point| next(point, heading));
                ahead.skip(1).find(|&point| board.is_free(point))
            }
            Action::PointAt(point) => Some(point),
            Action::PlaceAt(point) => {
                self.typed = None;
                Some(point)
            }
            _ => None,
        };
        if let Some(point) = target.filter(|&point| board.contains(point)) {
            self.point = point;
        }
    }

    /// Offers a key, which would otherwise mean `bound`, to the typed move, and returns what is
    /// left to do.
    pub(super) fn intercept(
        &mut self,
        key: Key,
        bound: Option<Action>,
        cx: &mut Context,
    ) -> Option<Action> {
        self.knocked &= bound == Some(Action::Confirm);
        let refusal = match self.key(key, bound) {
            Typing::Unused => return bound,
            Typing::Edited => return None,
            Typing::Entered(Ok(Move::Place(point))) => return Some(Action::PlaceAt(point)),
            Typing::Entered(Ok(Move::Pass)) => return Some(Action::Pass),
            Typing::Entered(Err(Mistyped::Nonsense(text))) => {
                let example = Point::new(self.size / 2, self.size / 2).to_string();
                tr!(
                    cx.look.language,
                    "refused-nonsense",
                    text = printable(&text),
                    example = example
                )
            }
            Typing::Entered(Err(Mistyped::OffBoard(text))) => {
                tr!(
                    cx.look.language,
                    "refused-off-board",
                    point = printable(&text)
                )
            }
        };
        cx.refuse(refusal);
        None
    }

    /// What Space means: a move on a free point. On a stone it is refused, and a second press
    /// opens the menu, so that arrows and Space reach that too.
    pub(super) fn confirm(&mut self, game: &Game, cx: &mut Context) -> Option<Action> {
        let knocked = std::mem::take(&mut self.knocked);
        if game.board().is_free(self.point) {
            return Some(Action::PlaceAt(self.point));
        }
        if knocked {
            return Some(Action::Menu);
        }
        self.knocked = true;
        let occupied = cx.look.words().illegal(IllegalMove::Occupied(self.point));
        cx.refuse(format!(
            "{occupied}\n{}",
            tr!(cx.look.language, "space-again")
        ));
        None
    }

    /// Goes to the point that a hint names.
    pub(super) fn advise(&mut self, hint: Option<Hint>) -> Option<Advice> {
        self.point = hint.as_ref()?.next.point().unwrap_or(self.point);
        hint.map(Advice::Given)
    }

    /// Takes pasted text for a typed move if it is one, and tells whether it was.
    pub(super) fn paste(&mut self, text: &str) -> bool {
        let is_move = text.trim().len() <= LONGEST_ENTRY && parse_move(text, self.size).is_ok();
        if is_move {
            self.typed = Some(printable(text.trim()));
        }
        is_move
    }

    fn key(&mut self, key: Key, bound: Option<Action>) -> Typing {
        let letter = self.letter.take();
        let Some(text) = &mut self.typed else {
            let Key::Char(c) = key else {
                return Typing::Unused;
            };
            let moves_cursor = matches!(bound, Some(Action::Step(_) | Action::Jump(_)));
            if bound.is_some() && (moves_cursor || !self.is_column(c)) {
                self.letter = c.is_ascii_alphabetic().then_some((c, self.point));
                return Typing::Unused;
            }
            let prefix = letter
                .filter(|_| c.is_ascii_digit())
                .map(|(letter, before)| {
                    self.point = before;
                    letter
                });
            let first = (c != ':').then_some(c);
            self.typed = Some(prefix.into_iter().chain(first).collect());
            return Typing::Edited;
        };
        match key {
            // After a row number, a space leads to the column.
            Key::Char(' ') if text.trim_end_matches(',').parse::<u32>().is_ok() => text.push(' '),
            Key::Char(' ') | Key::Enter => {
                let entered = parse_move(text, self.size);
                self.typed = None;
                return Typing::Entered(entered);
            }
            Key::Char(c) if text.chars().count() < LONGEST_ENTRY => text.push(c),
            Key::Char(_) => {}
            Key::Backspace if text.pop().is_some() && !text.is_empty() => {}
            Key::Backspace | Key::Esc => self.typed = None,
            _ => {
                self.typed = None;
                return Typing::Unused;
            }
        }
        Typing::Edited
    }

    fn is_column(&self, c: char) -> bool {
        ('a'..='z')
            .take(self.size.into())
            .any(|column| column == c.to_ascii_lowercase())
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

/// Reads `k10`, a row and a column such as `2 3`, or `pass`.
fn parse_move(typed: &str, size: u8) -> Result<Move, Mistyped> {
    // A Chinese input method types full-width letters and digits.
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ => c,
    };
    let text = typed
        .trim()
        .chars()
        .map(narrow)
        .collect::<String>()
        .to_ascii_lowercase();
    if text == "pass" {
        return Ok(Move::Pass);
    }
    let number = |digits: &str| digits.trim().parse::<i64>().ok();
    let place = match text.as_bytes().first() {
        Some(letter @ b'a'..=b'z') => number(&text[1..]).zip(Some(i64::from(letter - b'a') + 1)),
        _ => text
            .split_once([' ', ','])
            .and_then(|(row, column)| number(row).zip(number(column))),
    };
    let (row, column) = place.ok_or_else(|| Mistyped::Nonsense(typed.trim().to_owned()))?;
    let index = |n: i64| (1..=size.into()).contains(&n).then(|| n as u8 - 1);
    match (index(column), index(row)) {
        (Some(column), Some(row)) => Ok(Point::new(column, row).into()),
        _ => Err(Mistyped::OffBoard(text)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_are_read_in_either_form() {
        for text in ["c2", "C2", "2 3", "2,3", "2, 3", "ｃ２", "2，3"] {
            assert_eq!(parse_move(text, 3), Ok(Point::new(2, 1).into()), "{text}");
        }
    }

    #[test]
    fn nonsense_differs_from_a_point_off_the_board() {
        for text in ["", "k", "5", "abc", "五", "1 2 3", "a1b"] {
            assert!(
                matches!(parse_move(text, 19), Err(Mistyped::Nonsense(_))),
                "{text}"
            );
        }
        for text in ["t1", "a0", "a20", "a999", "0 1", "4 300", "-1 2"] {
            assert!(
                matches!(parse_move(text, 19), Err(Mistyped::OffBoard(_))),
                "{text}"
            );
        }
    }
}
