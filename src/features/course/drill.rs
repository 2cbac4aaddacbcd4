//! One position of the course, as far as the player has come in it.

use std::time::Duration;

use wuziqi_rules::{Game, IllegalMove, Move, Point};

use super::aim::{self, Aim};
use super::syllabus::Position;

/// How long the player's shape is left alone to be seen, before the opponent answers it.
const PAUSE: Duration = Duration::from_millis(700);

/// How much is being given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Help {
    None,
    Shape,
    Answer,
}

pub(super) struct Drill {
    pub position: &'static Position,
    pub game: Game,
    /// How many of its moves the player has found.
    found: usize,
    pub help: Help,
    /// The point last tried in vain, and the key of why it will not do.
    pub miss: Option<(Point, &'static str)>,
    /// The lines of stones that are lit.
    pub lit: Vec<Vec<Point>>,
    /// When the opponent answers, and the move to be answered.
    pub reply_at: Option<(Duration, Point)>,
}

impl Drill {
    pub fn new(position: &'static Position) -> Self {
        Self {
            position,
            game: position.game(),
            found: 0,
            help: Help::None,
            miss: None,
            lit: Vec::new(),
            reply_at: None,
        }
    }

    /// What is asked now and the key of its words, unless the opponent is to move or all is done.
    pub fn asked(&self) -> Option<(Aim, &'static str)> {
        let asked = self.position.moves.get(self.found).copied();
        asked.filter(|_| self.reply_at.is_none())
    }

    /// Whether the board is as it was given.
    pub fn is_untouched(&self) -> bool {
        self.game.moves().len() <= 1 && self.game.to_move() == self.position.side
    }

    pub fn is_done(&self) -> bool {
        self.found == self.position.moves.len() && self.reply_at.is_none()
    }

    /// Plays `next` if it is right. A wrong move leaves the board as it is.
    pub fn attempt(&mut self, next: Move, now: Duration) -> Result<(), IllegalMove> {
        let Some((aim, _)) = self.asked() else {
            self.reply();
            return Ok(());
        };
        let point = next.point().ok_or(IllegalMove::PassNotAllowed)?;
        match self.game.check(point) {
            Ok(()) | Err(IllegalMove::Forbidden(..)) => {}
            Err(illegal) => return Err(illegal),
        }
        if !aim.is_met(&self.game, point) {
            self.help_more();
            self.miss = Some((point, aim.why_not(&self.game, point)));
            return Ok(());
        }
        self.lit = match aim {
            Aim::Five => Vec::new(),
            Aim::Make(_) | Aim::Chain(_) | Aim::Trap => {
                aim::lines_made(self.game.board(), point, self.position.side)
            }
            _ => aim.shape(&self.game),
        };
        if !matches!(aim, Aim::Find(_)) {
            self.game.play(point)?;
        }
        if matches!(
            aim,
            Aim::Anywhere | Aim::Make(_) | Aim::Chain(_) | Aim::Trap
        ) {
            self.reply_at = Some((now + PAUSE, point));
        }
        (self.found, self.help, self.miss) = (self.found + 1, Help::None, None);
        Ok(())
    }

    /// Lights the shape, and after that shows the move.
    pub fn help_more(&mut self) {
        if let Some((aim, _)) = self.asked() {
            self.help = match self.help {
                Help::None => Help::Shape,
                Help::Shape | Help::Answer => Help::Answer,
            };
            (self.lit, self.miss) = (aim.shape(&self.game), None);
        }
    }

    /// The right move, once it is given away.
    pub fn shown_answer(&self) -> Option<Point> {
        let (aim, _) = self.asked().filter(|_| self.help == Help::Answer)?;
        aim.answer(&self.game)
    }

    /// Makes the opponent's move, if one is owed.
    pub fn reply(&mut self) {
        let Some((_, last)) = self.reply_at.take() else {
            return;
        };
        let played = aim::reply(&self.game, last).map(|reply| self.game.play(reply).is_ok());
        debug_assert_eq!(played, Some(true), "the opponent has a legal move");
        if !self.is_done() {
            self.lit.clear();
        }
    }
}
