//! The names of the 26 openings, and what a record tells of its opening rule.

use wuziqi_records::{OpeningLog, OpeningStep};
use wuziqi_rules::{NamedOpening, OpeningRule, Point, Rule};

use super::{Words, printable};
use crate::tr;

/// In characters, for the name of a rule that only a file knows.
const LONGEST_RULE: usize = 40;

impl Words {
    /// The name alone, such as "Kagetsu".
    pub fn bare_name(self, named: NamedOpening) -> String {
        tr!(self.language, "named-name", code = named.to_string())
    }

    /// The code and the name, such as "D4 Kagetsu". Beside a game, the code would read as a point.
    pub fn named(self, named: NamedOpening) -> String {
        format!("{named} {}", self.bare_name(named))
    }

    /// The name, for a reader who may not know that this is an opening.
    pub fn named_in_full(self, named: NamedOpening) -> String {
        tr!(self.language, "named-opening", name = self.bare_name(named))
    }

    /// What the name means, or in a language that shows that, how it is read in Japanese.
    pub fn named_origin(self, named: NamedOpening) -> String {
        let gloss = tr!(self.language, "named-gloss", code = named.to_string());
        tr!(self.language, "named-origin", gloss = gloss)
    }

    /// Who wins it and under which rule, if that is known.
    pub fn named_verdict(self, named: NamedOpening) -> Option<String> {
        let side = self.side_name(Rule::Renju, named.winner_under_rif()?);
        let rule = self.opening_name(OpeningRule::Rif);
        Some(tr!(
            self.language,
            "named-verdict",
            side = side,
            rule = rule
        ))
    }

    pub fn logged_rule(self, log: &OpeningLog) -> String {
        match log.rule() {
            Some(rule) => self.opening_name(rule),
            None => printable(log.rule_name())
                .chars()
                .take(LONGEST_RULE)
                .collect(),
        }
    }

    /// What was decided after move `number`, if anything was, but for the offers.
    pub fn decided(self, log: &OpeningLog, number: usize) -> Option<String> {
        self.after_move(number, log.after(number).filter_map(|it| self.told(it)))
    }

    /// The rule and every step, for a line that has these points in its moves.
    pub fn whole_log(self, log: &OpeningLog, moves: &[Option<Point>]) -> String {
        let language = self.language;
        let last = log.steps().iter().map(|it| it.0).max();
        let sentences = (0..=last.unwrap_or(0)).filter_map(|number| {
            let offers = offers_after(log, number);
            let points: Vec<_> = offers.iter().map(Point::to_string).collect();
            let offered = (!points.is_empty())
                .then(|| tr!(language, "told-offered", points = points.join(" ")));
            let next = moves.get(number).copied().flatten();
            let kept = (next.filter(|it| offers.contains(it)))
                .map(|it| tr!(language, "told-kept", point = it.to_string()));
            let decided = log.after(number).filter_map(|it| self.told(it));
            self.after_move(number, decided.chain(offered).chain(kept))
        });
        let rule = tr!(language, "shown-opening-rule", rule = self.logged_rule(log));
        match self.join("two-sentences", sentences) {
            Some(steps) => tr!(language, "shown-steps", rule = rule, steps = steps),
            None => rule,
        }
    }

    fn after_move(self, number: usize, steps: impl Iterator<Item = String>) -> Option<String> {
        let steps = self.join("told-and", steps)?;
        Some(match number {
            0 => tr!(self.language, "told-sometime", steps = steps),
            _ => tr!(self.language, "told-after", number = number, steps = steps),
        })
    }

    /// Joins `parts` with the message `key`, which has a first and a second.
    pub fn join(self, key: &str, parts: impl Iterator<Item = String>) -> Option<String> {
        parts.reduce(|first, second| tr!(self.language, key, first = first, second = second))
    }

    fn told(self, step: OpeningStep) -> Option<String> {
        Some(self.label(match step {
            OpeningStep::Swap => "told-swap",
            OpeningStep::Stay => "told-stay",
            OpeningStep::UnknownSwap => "told-unknown",
            OpeningStep::AddTwo => "told-two",
            OpeningStep::MakeOffers => "told-offers",
            OpeningStep::Declare(count) => {
                return Some(tr!(self.language, "told-number", count = count));
            }
            _ => return None,
        }))
    }
}

/// The candidates for the move after move `number`.
pub(crate) fn offers_after(log: &OpeningLog, number: usize) -> Vec<Point> {
    let offer = |step| match step {
        OpeningStep::Offer(point) => Some(point),
        _ => None,
    };
    log.after(number).filter_map(offer).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::locale::Language;

    #[test]
    fn each_opening_has_a_name_and_an_origin_of_its_own() {
        for words in Language::ALL.map(Words::black_and_white) {
            let names = NamedOpening::ALL.map(|it| words.bare_name(it));
            let origins = NamedOpening::ALL.map(|it| words.named_origin(it));
            assert_eq!([names, origins].map(|it| BTreeSet::from(it).len()), [26; 2]);
        }
    }
}
