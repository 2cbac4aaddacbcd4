//! The steps of an opening rule. Its messages are found by the names that the rule gives to
//! itself and its stages, so nothing here knows one rule from another.

mod preparation;

use wuziqi_rules::{
    Act, Choice, OpeningError, OpeningRule, Point, Referee, Rule, Seat, Side, Task, Zone,
};

use super::Words;
use crate::model::{Decider, Decision, Level, Match};
use crate::tr;

impl Words {
    pub fn opening_name(self, rule: OpeningRule) -> String {
        self.label(&format!("opening-{}", rule.name()))
    }

    /// How `opening` goes in a game under `rule`.
    pub fn opening_text(self, opening: OpeningRule, rule: Rule) -> String {
        let text = self.label(&format!("opening-{}-text", opening.name()));
        let is_for_renju = (opening.usual_rules()).is_some_and(|it| it.rule() == Rule::Renju);
        if !is_for_renju || rule != Rule::Renju {
            return text;
        }
        let passing = self.label("refused-early-pass");
        tr!(
            self.language,
            "two-sentences",
            first = text,
            second = passing
        )
    }

    /// What stands beside the name of the person who must act.
    pub fn turn(self, played: &Match) -> String {
        self.label(match played.opening().task() {
            Some(Task::Choose(_) | Task::Keep) => "to-choose",
            Some(Task::Offer { .. }) => "to-offer",
            Some(Task::Place { .. }) | None => "to-move",
        })
    }

    /// Who must do what now, and what that means. Nothing, once the opening is over.
    pub fn opening_step(self, played: &Match) -> Option<[String; 2]> {
        let opening = played.opening();
        let (seat, task) = (opening.to_act()?, opening.task()?);
        let (key, number, total) = match task {
            Task::Place { until, .. } if played.side_of(seat).is_none() => {
                ("step-stone", opening.stones() + 1, until)
            }
            Task::Place { .. } if !opening.rule().swaps_colours() => {
                ("step-own-move", opening.stones() + 1, 0)
            }
            Task::Place { .. } => ("step-move", opening.stones() + 1, 0),
            Task::Offer { until, .. } => ("step-offer", opening.offers().len() + 1, until),
            Task::Keep => ("step-keep", 0, opening.offers().len()),
            Task::Choose(_) => ("step-choose", 0, 0),
        };
        let step = tr!(
            self.language,
            key,
            rule = self.opening_name(opening.rule()),
            who = who(played, seat),
            name = self.seat_name(played, seat),
            number = number,
            total = total,
            side = self.side_name(played.rule(), played.game().to_move())
        );
        Some([step, self.stage(played, seat, &task)?])
    }

    fn stage(self, played: &Match, seat: Seat, task: &Task) -> Option<String> {
        let opening = played.opening();
        let name = |side| self.side_name(played.rule(), side);
        let say = |key: &str, count: usize| {
            tr!(
                self.language,
                key,
                first = name(Side::Black),
                second = name(Side::White),
                side = name(played.game().to_move()),
                number = opening.stones() + 1,
                colours = played.side_of(seat).map_or("open", |_| "held"),
                count = count
            )
        };
        let due = opening.offers_due();
        let held = played.side_of(seat).map(|_| "stage-swap");
        let stage = format!("stage-{}", opening.stage()?);
        let key = held.filter(|_| is_plain_swap(task)).unwrap_or(&stage);
        let (zone, due) = match *task {
            Task::Place { zone, .. } => (self.zone(zone), due.filter(|_| !opening.may_swap())),
            Task::Choose(_) => (None, due),
            _ => return Some(say(key, due.unwrap_or(0))),
        };
        let sentences = [zone, Some(say(key, 0)), due.map(|it| say("offers-due", it))];
        self.join("two-sentences", sentences.into_iter().flatten())
    }

    fn zone(self, zone: Zone) -> Option<String> {
        Some(match zone {
            Zone::Within(1) => self.label("zone-centre"),
            Zone::Within(side) => tr!(self.language, "zone-within", size = side),
            Zone::Outside(side) => tr!(self.language, "zone-outside", size = side),
            Zone::Anywhere => return None,
        })
    }

    /// A choice of whoever must act, as an item of a list. It says if they are then to go on.
    pub fn choice(self, played: &Referee, choice: Choice) -> String {
        // A choice that is refused leaves the same player to act.
        let after = played.after(Act::Choose(choice));
        let after = after.as_ref().unwrap_or(played);
        let then = match after.opening().task() {
            _ if after.to_act() != played.opening().to_act() => "wait",
            Some(Task::Offer { .. }) => "offer",
            _ => "move",
        };
        self.choice_and(played, choice, then)
    }

    fn choice_and(self, played: &Referee, choice: Choice, then: &str) -> String {
        let side = match choice {
            Choice::Take(side) => side,
            Choice::Declare(count) => return tr!(self.language, "choice-number", count = count),
            _ => return self.label(&format!("choice-{choice}")),
        };
        let key = match played
            .opening()
            .to_act()
            .and_then(|seat| played.side_of(seat))
        {
            None => "choice-take",
            Some(held) if held == side => "choice-stay",
            Some(_) => "choice-swap",
        };
        let side = self.side_name(played.game().rules().rule(), side);
        tr!(self.language, key, side = side, then = then)
    }

    /// The sentence that tells of `decision`.
    pub fn decision(self, played: &Match, decider: Decider, decision: &Decision) -> String {
        let (language, mut name) = (self.language, self.seat_name(played, decider.seat));
        if decider.is_stand_in {
            let level = self.level(Level::strongest(played.rule()));
            name = tr!(language, "stand-in", level = level, name = name);
        }
        match *decision {
            Decision::Placed(ref points) => {
                let points: Vec<_> = points.iter().map(Point::to_string).collect();
                let points = points.join(" ");
                tr!(language, "played-quietly", name = name, point = points)
            }
            Decision::Chose(Choice::Take(side), held) => {
                let key = match held {
                    None => "chose-side",
                    Some(held) if held == side => "chose-stay",
                    Some(_) => "chose-swap",
                };
                let side = self.side_name(played.rule(), side);
                tr!(language, key, name = name, side = side)
            }
            Decision::Chose(Choice::Declare(count), _) => {
                tr!(language, "chose-number", name = name, count = count)
            }
            Decision::Chose(choice, _) => tr!(language, &format!("chose-{choice}"), name = name),
            Decision::Offered(count) => tr!(language, "has-offered", name = name, count = count),
            Decision::Kept(number, point) => {
                let point = point.to_string();
                tr!(
                    language,
                    "has-kept",
                    name = name,
                    number = number,
                    point = point
                )
            }
        }
    }

    /// Says that the opening is over, and with which colour the player to act goes on.
    pub fn opening_over(self, played: &Match, seat: Seat) -> String {
        tr!(
            self.language,
            "opening-over",
            who = who(played, seat),
            name = self.seat_name(played, seat),
            side = self.side_name(played.rule(), played.game().to_move())
        )
    }

    pub fn opening_refusal(self, played: &Referee, error: OpeningError) -> String {
        let (language, opening) = (self.language, played.opening());
        match error {
            OpeningError::OutsideZone(_) => self.label("refused-zone"),
            OpeningError::SameShape(twin) => {
                let number = opening
                    .offers()
                    .iter()
                    .take_while(|&&it| it != twin)
                    .count()
                    + 1;
                tr!(
                    language,
                    "refused-twin",
                    number = number,
                    twin = twin.to_string()
                )
            }
            OpeningError::NotFree => self.label("refused-offer"),
            OpeningError::NotOffered => self.label("refused-not-offered"),
            OpeningError::EarlyPass => self.label("refused-early-pass"),
            OpeningError::OutOfOrder => tr!(
                language,
                "refused-opening",
                rule = self.opening_name(opening.rule())
            ),
        }
    }
}

fn who(played: &Match, seat: Seat) -> &'static str {
    match played.terms.lone_human() == Some(seat) {
        true => "reader",
        false => "other",
    }
}

fn is_plain_swap(task: &Task) -> bool {
    let is_colour = |choice: &Choice| matches!(choice, Choice::Take(_));
    matches!(task, Task::Choose(choices) if choices.iter().all(is_colour))
}
