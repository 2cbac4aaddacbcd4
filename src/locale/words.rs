//! Puts the game's data into the player's language.

mod engine_match;

use std::time::Duration;

use wuziqi_records::{Ending as How, GameResult};
use wuziqi_rules::{
    Ending, Foul, Game, IllegalMove, Move, Outcome, Refusal, Rule, RuleSet, Seat, Side,
};

use super::{Language, printable};
use crate::model::{BadClock, ClockPart, Level, Match, Name, Player, Terms, engine_name};
use crate::tr;

/// The one wording of sides, results and outlooks, for commands and screens alike.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Words {
    pub language: Language,
    /// The colour of each side's stones, which completes the key of its name, `side-…`.
    pub colours: [&'static str; 2],
}

impl Words {
    /// For where there is no theme to colour the stones.
    pub fn black_and_white(language: Language) -> Self {
        let colours = ["black", "white"];
        Self { language, colours }
    }

    pub fn side_name(self, rule: Rule, side: Side) -> String {
        match rule {
            Rule::TicTacToe => ["X", "O"][side as usize].to_owned(),
            _ => tr!(
                self.language,
                &format!("side-{}", self.colours[side as usize])
            ),
        }
    }

    /// The result by colour, or whose turn it is.
    pub fn state(self, game: &Game) -> String {
        let name = |side| self.side_name(game.rules().rule(), side);
        match game.outcome() {
            None => tr!(self.language, "side-to-move", side = name(game.to_move())),
            Some(Outcome::Draw) => tr!(self.language, "result-draw"),
            Some(Outcome::Line { winner, .. }) => {
                tr!(self.language, "result-wins", name = name(*winner))
            }
            Some(Outcome::Foul { foul, point }) => {
                let (name, foul, point) = (name(Side::White), self.foul(*foul), point.to_string());
                tr!(
                    self.language,
                    "result-foul",
                    name = name,
                    foul = foul,
                    point = point
                )
            }
        }
    }

    /// The result as a record states it.
    pub fn stated_result(self, rule: Rule, result: GameResult) -> String {
        let GameResult::Win(winner, how) = result else {
            return tr!(self.language, "result-draw");
        };
        let key = match how {
            How::Play => "result-wins",
            How::Resignation => "result-resignation",
            How::Time => "result-time",
            How::Forfeit => "result-forfeit",
        };
        tr!(self.language, key, name = self.side_name(rule, winner))
    }

    pub fn player_number(self, seat: Seat) -> String {
        tr!(self.language, "player-number", number = seat.index() + 1)
    }

    /// A name as the value in a form.
    pub fn name_or_none(self, name: Option<&Name>) -> String {
        name.map_or_else(|| self.label("no-name"), |name| printable(name.as_str()))
    }

    /// A menu item or other message, which may name the two colours.
    pub fn label(self, key: &str) -> String {
        let [first, second] = Side::ALL.map(|side| self.side_name(Rule::Freestyle, side));
        tr!(self.language, key, first = first, second = second)
    }

    /// A message that speaks of a stone, or in tic-tac-toe of a mark.
    pub fn of_pieces(self, key: &str, rule: Rule) -> String {
        let piece = if rule == Rule::TicTacToe {
            "piece-mark"
        } else {
            "piece-stone"
        };
        tr!(self.language, key, piece = self.label(piece))
    }

    /// Says that `name` has played `made`, and no more.
    pub fn played_quietly(self, name: String, made: Move) -> String {
        let key = made.point().map_or("passed", |_| "played-quietly");
        tr!(
            self.language,
            key,
            name = name,
            point = self.move_name(made)
        )
    }

    /// The game and its size, such as "Gomoku 19×19".
    pub fn game_name(self, rules: RuleSet) -> String {
        tr!(
            self.language,
            &format!("game-{}", rules.rule()),
            size = rules.size()
        )
    }

    /// What wins, in a few words.
    pub fn goal(self, rule: Rule) -> String {
        self.label(&format!("goal-{rule}"))
    }

    pub fn level(self, level: Level) -> String {
        match level {
            Level::Number(number) => tr!(self.language, "level-number", number = number.number()),
            named => tr!(self.language, &format!("level-{named}")),
        }
    }

    /// What a level is called, such as "Novice".
    pub fn level_name(self, level: Level) -> String {
        match level {
            Level::Number(number) => tr!(self.language, &format!("level-{number}-name")),
            named => self.level(named),
        }
    }

    pub fn move_name(self, made: Move) -> String {
        made.point()
            .map_or_else(|| tr!(self.language, "pass"), |point| point.to_string())
    }

    pub fn variation(self, index: usize, next: Option<Move>) -> String {
        let next = next.map(|next| self.move_name(next)).unwrap_or_default();
        tr!(
            self.language,
            "item-variation",
            letter = variation_letter(index).to_string(),
            next = next
        )
    }

    pub fn bad_clock(self, bad: BadClock) -> String {
        let (keys, part, text) = match bad {
            BadClock::Missing(part) => (["clock-no-minutes", "clock-no-seconds"], part, None),
            BadClock::NotANumber(part, text) => {
                (["clock-not-minutes", "clock-not-seconds"], part, Some(text))
            }
            BadClock::OutOfRange(part) => {
                (["clock-minutes-range", "clock-seconds-range"], part, None)
            }
        };
        let key = keys[usize::from(part == ClockPart::Seconds)];
        let (text, (least, most)) = (
            printable(&text.unwrap_or_default()),
            part.range().into_inner(),
        );
        tr!(self.language, key, text = text, least = least, most = most)
    }

    pub fn foul(self, foul: Foul) -> String {
        self.label(match foul {
            Foul::DoubleThree => "foul-double-three",
            Foul::DoubleFour => "foul-double-four",
            Foul::Overline => "foul-overline",
        })
    }

    pub fn illegal(self, illegal: IllegalMove) -> String {
        let language = self.language;
        match illegal {
            IllegalMove::OffBoard(point) => {
                tr!(language, "refused-off-board", point = point.to_string())
            }
            IllegalMove::Occupied(point) => {
                tr!(language, "refused-occupied", point = point.to_string())
            }
            IllegalMove::Forbidden(point, foul) => {
                let side = self.side_name(Rule::Renju, Side::Black);
                tr!(
                    language,
                    "refused-forbidden",
                    point = point.to_string(),
                    side = side,
                    foul = self.foul(foul)
                )
            }
            IllegalMove::PassNotAllowed => tr!(language, "refused-pass"),
            IllegalMove::GameOver => tr!(language, "refused-over"),
        }
    }

    /// A program's name with its level, such as "Level 3" or "rapfi".
    pub fn program(self, player: &Player) -> String {
        match player {
            Player::Human => tr!(self.language, "you"),
            Player::Remote => tr!(self.language, "remote-player"),
            Player::Computer(level) => self.level(*level),
            Player::Engine(path) => printable(&engine_name(path)),
        }
    }

    /// What a player is called. Between equals without names that is the colour, unless an
    /// opening rule may change it.
    pub fn seat_name(self, played: &Match, seat: Seat) -> String {
        let terms = &played.terms;
        match (terms.player(seat), played.side_of(seat)) {
            _ if let Some(name) = terms.name(seat)
                && terms.lone_human() != Some(seat) =>
            {
                printable(name.as_str())
            }
            (Player::Computer(_), _) if terms.lone_human().is_some() => {
                tr!(self.language, "computer")
            }
            (player, _) if terms.lone_human().is_some() => self.program(player),
            (_, Some(side)) if !terms.opening.swaps_colours() => {
                self.side_name(played.rule(), side)
            }
            _ => self.player_number(seat),
        }
    }

    pub fn refusal(self, played: &Match, refusal: Refusal) -> String {
        match refusal {
            Refusal::Illegal(illegal) => self.illegal(illegal),
            Refusal::Opening(error) => self.opening_refusal(played, error),
            Refusal::NotYourTurn => tr!(self.language, "refused-not-your-turn"),
        }
    }

    /// The result from the person's side if there is one person, and otherwise by the colour
    /// that won, if the winner has one.
    pub fn result(self, terms: &Terms, ending: Ending, rule: Rule, colour: Option<Side>) -> String {
        match (ending.winner(), terms.lone_human()) {
            (None, _) => tr!(self.language, "result-draw"),
            (Some(seat), Some(human)) if seat == human => tr!(self.language, "result-won"),
            (Some(_), Some(_)) => tr!(self.language, "result-lost"),
            (Some(seat), None) => {
                let name = colour.map_or(self.player_number(seat), |it| self.side_name(rule, it));
                tr!(self.language, "result-wins", name = name)
            }
        }
    }
}

pub(crate) fn variation_letter(index: usize) -> char {
    ('A'..='Z').nth(index).unwrap_or('?')
}

/// `m:ss`, rounded up so that `0:00` means that time has run out.
pub(crate) fn clock(time: Duration) -> String {
    let seconds = time.as_nanos().div_ceil(1_000_000_000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A count of nodes in four characters or so.
pub(crate) fn count(nodes: u64) -> String {
    match nodes {
        0..1000 => nodes.to_string(),
        1000..1_000_000 => format!("{}k", nodes / 1000),
        _ => format!("{:.1}M", nodes as f64 / 1e6),
    }
}
