//! Why a move fails or works, in one sentence.

use wuziqi_coach::{Attack, Finish, Flaw, Merit, Refutation, Shape};
use wuziqi_rules::{Game, Move, NoWin, Rule};

use super::Words;
use super::lessons::tidy;
use crate::model::Mistake;
use crate::tr;

impl Words {
    /// Why a move of the side to move in `game` fails.
    pub fn refutation(self, game: &Game, refutation: &Refutation) -> String {
        let is_small = game.rules().rule() == Rule::TicTacToe;
        if let Flaw::NoWin(why) = refutation.flaw {
            return self.no_win(why);
        }
        let Some(&answer) = refutation.line.first() else {
            return match refutation.flaw {
                Flaw::Foul(foul) => tr!(self.language, "flaw-foul", foul = self.foul(foul)),
                _ => self.label("flaw-fails"),
            };
        };
        let (key, made, finish) = match refutation.flaw {
            Flaw::LeavesFour if is_small => ("flaw-leaves-two", None, None),
            Flaw::LeavesFour => ("flaw-leaves-four", None, None),
            Flaw::LeavesThree => ("flaw-leaves-three", None, None),
            Flaw::OnlyDelays if !is_small => ("flaw-only-delays", None, None),
            Flaw::WrongBlock => ("flaw-wrong-block", None, None),
            Flaw::Allows(Some(it)) if it.trap.is_some() => ("flaw-allows-trap", None, Some(it)),
            Flaw::Allows(Some(it)) if it.index == 0 => ("flaw-allows-fork", None, Some(it)),
            Flaw::Allows(Some(it)) => ("flaw-allows-run", None, Some(it)),
            Flaw::Allows(None) | Flaw::OnlyDelays | Flaw::Foul(_) | Flaw::NoWin(_) => {
                ("flaw-allows", None, None)
            }
            Flaw::OnlyBlocks => ("flaw-escapes", None, None),
            _ if is_small => ("flaw-escapes", None, None),
            Flaw::Countered(made) => ("flaw-countered", Some(made), None),
            Flaw::Parried(Attack::Four) => ("flaw-lone-four", None, None),
            Flaw::Parried(Attack::OpenThree) => ("flaw-lone-three", None, None),
            Flaw::Parried(made) => ("flaw-parried", Some(made), None),
            Flaw::Slow => ("flaw-slow", None, None),
        };
        self.about_move(key, game, answer, made, finish)
    }

    /// Why five or more in a row do not count.
    pub fn no_win(self, why: NoWin) -> String {
        self.label(match why {
            NoWin::Overline => "overline",
            NoWin::Blocked => "blocked-five",
        })
    }

    /// Why `played`, a move of the side to move in `game`, works.
    pub fn merit(self, game: &Game, played: Move, merit: Merit) -> String {
        let is_small = game.rules().rule() == Rule::TicTacToe;
        let (key, made, finish) = match merit {
            Merit::Completes if is_small => ("merit-line", None, None),
            Merit::Completes => ("merit-five", None, None),
            Merit::Wins(None) => ("merit-wins", None, None),
            Merit::Wins(Some(finish)) => {
                let key = match (finish.trap, finish.index, finish.attack) {
                    (Some(_), ..) => "merit-trap",
                    (_, 0, Attack::OpenFour) => "merit-open-four",
                    (_, 0, Attack::FourThree) => "merit-four-three",
                    (_, 0, _) => "merit-fork",
                    _ => "merit-run",
                };
                (key, None, Some(finish))
            }
            Merit::BlocksFour if is_small => ("merit-blocks-two", None, None),
            Merit::BlocksFour => ("merit-blocks-four", None, None),
            Merit::ClosesFive => ("merit-closes-five", None, None),
            Merit::BlocksThree(None) => ("merit-blocks-three", None, None),
            Merit::BlocksThree(made) => ("merit-blocks-and-attacks", made, None),
            Merit::TakesFork(fork) => ("merit-takes-fork", Some(fork), None),
            Merit::Defends => ("merit-defends", None, None),
        };
        self.about_move(key, game, played, made, finish)
    }

    /// The rule that would have found the answer to `mistake`.
    pub fn rule_of_thumb(self, mistake: &Mistake) -> String {
        let rule = match mistake.step() {
            Some(step) => step.rule.get(self.language.tag()).to_owned(),
            None => self.label("rule-of-thumb-any"),
        };
        tr!(self.language, "rule-of-thumb", rule = rule)
    }

    /// The message `key` about the move `next`, and about what is `made` or a line's `finish`. Its
    /// side is the one that is not to move in `game`.
    fn about_move(
        self,
        key: &str,
        game: &Game,
        next: Move,
        made: Option<Attack>,
        finish: Option<Finish>,
    ) -> String {
        let (rule, trap) = (game.rules().rule(), finish.and_then(|it| it.trap));
        let made = made.or(finish.map(|it| it.attack)).map(|it| match it {
            Attack::OpenFour => self.label("an-open-four"),
            Attack::Four => self.label("older-four"),
            Attack::OpenThree => self.label("older-open-three"),
            fork => self.fork(Shape::Fork(fork)),
        });
        let last = trap.map(|it| it.0).or(finish.map(|it| it.point));
        tidy(tr!(
            self.language,
            key,
            side = self.name_in_sentence(rule, game.to_move().opponent()),
            point = self.move_name(next),
            made = made.unwrap_or_default(),
            how = self.how(rule, finish.map_or(Shape::Force, |it| it.way)),
            last = last.map(|it| it.to_string()).unwrap_or_default(),
            foul = trap.map(|it| self.foul(it.1)).unwrap_or_default()
        ))
    }
}
