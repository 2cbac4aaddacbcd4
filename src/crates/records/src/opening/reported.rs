//! An opening as a database of tournament games reports it: in part, and typed by hand.

use wuziqi_rules::{Board, Choice, OpeningRule, Point, Rule};

use super::{MOST_STEPS, OTHER_RULE, OpeningStep, RULE, SWAP2, join_words, walk_rule};
use crate::{Record, rule_name};

/// Offers are for the move after this one, in every rule that has them.
const BEFORE_OFFERS: usize = 4;

impl Record {
    /// Notes the opening of the main line, whose moves are in the record already.
    ///
    /// `rule` is any name of the opening rule, such as `Soosõrv-8` or `Gomoku - Pro`. `swaps` has
    /// a mark for each chance to swap: `R` or `+` for taken, `-` for not taken, `x` for unknown.
    /// `not_kept` lists the fifth moves that were offered in vain.
    ///
    /// Returns whether all of the last two made sense. What did not is left out.
    pub fn set_reported_opening(&mut self, rule: &str, swaps: &str, not_kept: &str) -> bool {
        let known = rule_named(rule, self.rules().rule());
        let marks = swaps.chars().filter(|it| !it.is_whitespace()).map(swap_of);
        let marks: Vec<_> = marks.take(MOST_STEPS).collect();
        let (offers, are_offers_whole) = self.reported_offers(not_kept);

        let mut left = marks
            .iter()
            .map(|it| it.unwrap_or(OpeningStep::UnknownSwap));
        let mut steps = Vec::new();
        walk_rule(known.unwrap_or_default(), |opening, choices| {
            let step = match choices.first()? {
                Choice::Declare(_) => return choices.first().copied(),
                _ if choices.contains(&Choice::MakeOffers) && !offers.is_empty() => {
                    OpeningStep::MakeOffers
                }
                _ => left.next().unwrap_or(OpeningStep::UnknownSwap),
            };
            steps.push((opening.stones(), step));
            step.choice(opening).or(choices.first().copied())
        });
        // A swap that has no place in the rule as we know it still tells who began.
        let unplaced = left.filter(|&step| known.is_none() || step == OpeningStep::Swap);
        steps.extend(unplaced.map(|step| (0, step)));
        let offers = offers.into_iter().map(OpeningStep::Offer);
        steps.extend(offers.map(|step| (BEFORE_OFFERS, step)));

        self.clear_opening();
        match known {
            Some(OpeningRule::Free) if steps.is_empty() => {}
            Some(known) => self.set_property(self.root(), RULE, known.name()),
            None => self.set_property(self.root(), OTHER_RULE, rule),
        }
        self.set_steps(&steps);
        are_offers_whole && !marks.contains(&None)
    }

    /// Notes an opening as people type it: its rule, and each swap or choice of colour after the
    /// number of its move. Whoever notes one swap notes them all.
    ///
    /// Returns whether the rule has a place for each.
    pub(crate) fn set_typed_opening(
        &mut self,
        rule: OpeningRule,
        typed: &[(usize, OpeningStep)],
    ) -> bool {
        let (moves, mut steps, mut made) = (self.moves().len(), Vec::new(), Vec::new());
        walk_rule(rule, |opening, choices| {
            let (stones, last) = (opening.stones(), typed.last()?.0);
            let step = match typed.iter().find(|it| it.0 == stones) {
                _ if matches!(choices.first()?, Choice::Declare(_)) => return Some(choices[0]),
                Some(&(_, step)) => step,
                None if stones < last && choices.contains(&Choice::AddTwo) => OpeningStep::AddTwo,
                None if stones < moves => OpeningStep::Stay,
                None => return None,
            };
            steps.push((stones, step));
            step.choice(opening).inspect(|&it| made.push(it))
        });
        if rule == SWAP2.0 {
            self.set_property(self.root(), SWAP2.1, &join_words(made.iter()));
        } else {
            self.set_property(self.root(), RULE, rule.name());
            self.set_steps(&steps);
        }
        typed.iter().all(|it| steps.contains(it))
    }

    /// The offers with the kept one first, and whether every word was an offer.
    fn reported_offers(&self, not_kept: &str) -> (Vec<Point>, bool) {
        let moves = self.moves().into_iter().filter_map(|it| it.point());
        let mut stones: Vec<Point> = moves.take(BEFORE_OFFERS + 1).collect();
        let kept = stones.split_off(stones.len().min(BEFORE_OFFERS));
        let board = Board::new(self.rules());
        let is_free = |point: &Point| board.contains(*point) && !stones.contains(point);
        let words = not_kept.split(|it: char| !it.is_alphanumeric());
        let (mut offers, mut is_whole) = (kept.clone(), true);
        for word in words.filter(|word| !word.is_empty()) {
            match word.parse().ok().filter(is_free) {
                Some(point) if offers.contains(&point) => {}
                Some(point) if offers.len() < MOST_STEPS / 2 => offers.push(point),
                _ => is_whole = false,
            }
        }
        offers.retain(|_| stones.len() == BEFORE_OFFERS);
        (if offers == kept { Vec::new() } else { offers }, is_whole)
    }
}

fn swap_of(mark: char) -> Option<OpeningStep> {
    match mark.to_ascii_lowercase() {
        'r' | '+' => Some(OpeningStep::Swap),
        '-' => Some(OpeningStep::Stay),
        'x' => Some(OpeningStep::UnknownSwap),
        _ => None,
    }
}

/// Renju had a rule called Swap too, so a name counts only in the game that it belongs to.
fn rule_named(name: &str, played: Rule) -> Option<OpeningRule> {
    let belongs = |rule: &OpeningRule| {
        let usual = rule.usual_rules();
        usual.is_none_or(|it| (it.rule() == Rule::Renju) == (played == Rule::Renju))
    };
    rule_name::opening(name).filter(belongs)
}
