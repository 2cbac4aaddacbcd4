use wuziqi_rules::Side;

use crate::{Note, Record, position::Trail};

/// The result that a record states. Unlike an outcome of the rules, it may be a resignation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    /// This side won, in this way.
    Win(Side, Ending),
    /// Nobody won.
    Draw,
}

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// On the board, or the record does not say.
    Play,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// The loser broke a rule or failed to move.
    Forfeit,
}

impl GameResult {
    /// Reads the value of `RE`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        // Renju programs write `B+Draw`.
        let is_draw = text.split_once('+').is_some_and(|it| it.1.trim() == "draw");
        if is_draw || ["0", "draw", "d", "jigo", "和", "和棋"].contains(&text.as_str()) {
            return Some(Self::Draw);
        }
        let (winner, how) = text.split_once('+')?;
        let winner = match winner.trim() {
            "b" | "black" => Side::Black,
            "w" | "white" => Side::White,
            _ => return None,
        };
        let ending = match how.trim() {
            "r" | "resign" => Ending::Resignation,
            "t" | "time" => Ending::Time,
            "f" | "forfeit" => Ending::Forfeit,
            _ => Ending::Play,
        };
        Some(Self::Win(winner, ending))
    }

    /// The value of `RE`.
    pub(crate) fn text(self) -> String {
        let Self::Win(winner, ending) = self else {
            return "0".to_owned();
        };
        let how = match ending {
            Ending::Play => "",
            Ending::Resignation => "Resign",
            Ending::Time => "Time",
            Ending::Forfeit => "Forfeit",
        };
        format!("{}+{how}", crate::property::letter(winner))
    }
}

impl Record {
    /// The stated result (`RE`), if there is one that can be understood.
    pub fn result(&self) -> Option<GameResult> {
        GameResult::parse(&self.property(self.root(), "RE")?)
    }

    /// The stated result, or where none is stated, the one that the main line ends in.
    pub fn final_result(&self) -> Option<GameResult> {
        let stated = self.property(self.root(), "RE").unwrap_or_default();
        if !["", "?"].contains(&stated.trim()) {
            return GameResult::parse(&stated);
        }
        let winner = self.game_at(self.end()).ok()?.outcome()?.winner();
        Some(winner.map_or(GameResult::Draw, |it| GameResult::Win(it, Ending::Play)))
    }

    /// What to say if the stated result is not the win that `main_line` ends in.
    pub(crate) fn disagreement(&self, main_line: &Trail) -> Option<Note> {
        let winner = main_line.winner()?;
        let stated = match self.result()? {
            GameResult::Win(side, _) => Some(side),
            GameResult::Draw => None,
        };
        (stated != Some(winner)).then_some(Note::ResultDisagrees { stated, winner })
    }

    /// Adds the [`final_result`](Self::final_result), for programs that do not look at the board.
    pub fn state_final_result(&mut self) {
        if let Some(result) = self.final_result().filter(|_| self.result().is_none()) {
            self.set_result(Some(result));
        }
    }

    /// States a result, or takes it away.
    pub fn set_result(&mut self, result: Option<GameResult>) {
        match result {
            None => self.remove_property(self.root(), "RE"),
            Some(result) => self.set_property(self.root(), "RE", &result.text()),
        }
    }
}
