//! The steps of an opening rule. Its messages are found by the names that the rule gives to
//! itself and its stages, so nothing here knows one rule from another.

use wuziqi_rules::{Choice, Seat, Task};

use super::Words;
use crate::model::Match;
use crate::tr;

impl Words {
    /// Who must do what now, and what that means. Nothing, once the opening is over.
    pub fn opening_step(self, played: &Match) -> Option<[String; 2]> {
        let (opening, rule) = (played.opening(), played.terms.opening.name());
        let seat = opening.to_act()?;
        let name = self.seat_name(played, seat);
        let is_reader = played.terms.lone_human() == Some(seat);
        let who = if is_reader { "reader" } else { "other" };
        let step = match opening.task()? {
            Task::Place { until, .. } => {
                let (number, side) = (
                    opening.stones() + 1,
                    self.side_name(played.rule(), played.game().to_move()),
                );
                tr!(
                    self.language,
                    &format!("{rule}-stone"),
                    who = who,
                    name = name,
                    number = number,
                    total = until,
                    side = side
                )
            }
            _ => tr!(
                self.language,
                &format!("{rule}-choose"),
                who = who,
                name = name
            ),
        };
        Some([step, self.label(&format!("{rule}-{}", opening.stage()?))])
    }

    /// A choice as an item of a list.
    pub fn choice(self, choice: Choice) -> String {
        self.label(&format!("choice-{choice}"))
    }

    /// That `seat` has made a choice.
    pub fn chosen(self, played: &Match, seat: Seat, choice: Choice) -> String {
        let name = self.seat_name(played, seat);
        match choice {
            Choice::Take(side) => {
                tr!(
                    self.language,
                    "chose-side",
                    name = name,
                    side = self.side_name(played.rule(), side)
                )
            }
            _ => tr!(self.language, &format!("chose-{choice}"), name = name),
        }
    }
}
