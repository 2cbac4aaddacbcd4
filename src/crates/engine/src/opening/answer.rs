//! The question that a step of an opening rule asks, and its answer at full strength.

use std::cmp::Reverse;

use wuziqi_rules::{Act, Choice, Point, Referee, Seat, Task, Zone};

use super::{
    adviser::{OpeningAdviser, foreseen, lead_of, placements, seen_by},
    outlook::Appraiser,
    purpose::Purpose,
};
use crate::{Score, ScoredLine};

/// How many stones an answer names.
const STONES_NAMED: usize = 8;

/// The answer to one step of an opening rule. No list is empty, and no two of its moves are
/// mirror images.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpeningAnswer {
    /// Each choice with its score for the player who chooses, best first.
    Choices(Vec<(Choice, Score)>),
    /// Before a swap, the stones that leave the game most even, in that order. Each has its
    /// score in free play, for the colour that is placed.
    EvenStones(Vec<ScoredLine>),
    /// The best stones where more of the rule is to come, best first. Each has its score for
    /// the player who places it, if both take the remaining steps well.
    Stones(Vec<ScoredLine>),
    /// As many offers as are due, best first, with their scores for Black. The last is the one
    /// that White would keep, and so tells what they are worth.
    Offers(Vec<ScoredLine>),
    /// The offers that were made, with their scores for Black. The one to keep is first.
    Keep(Vec<ScoredLine>),
}

impl OpeningAnswer {
    /// The stones that it names. Choices have none.
    pub fn lines(&self) -> &[ScoredLine] {
        match self {
            Self::Choices(_) => &[],
            Self::EvenStones(lines)
            | Self::Stones(lines)
            | Self::Offers(lines)
            | Self::Keep(lines) => lines,
        }
    }

    /// Whether the step that is due has an answer. None is needed where later stones can still
    /// even the game whatever is done now.
    pub fn is_needed(referee: &Referee) -> bool {
        let analyst = &mut |_: &_, _: &_| Vec::new();
        let mut adviser = OpeningAdviser::new(analyst);
        adviser.answer(referee, 0);
        adviser.was_consulted
    }
}

impl OpeningAdviser<'_, '_> {
    /// The answer to the step that is due, by about `nodes` of search. `None` if it
    /// [needs none](OpeningAnswer::is_needed), or if the analyst gave out.
    pub fn answer(&mut self, referee: &Referee, nodes: u64) -> Option<OpeningAnswer> {
        let (seat, game) = (referee.to_act()?, referee.game());
        self.was_consulted = false;
        let answer = match referee.opening().task()? {
            Task::Choose(choices) => self.choose(referee, seat, choices, nodes),
            Task::Place { zone, until } => self.place(referee, seat, zone, until, nodes)?,
            Task::Offer { until } => {
                let ranking = self.ranking(game, Zone::Anywhere, until, nodes);
                OpeningAnswer::Offers(self.lines_of(referee, ranking))
            }
            Task::Keep => {
                let offers = referee.opening().offers();
                let each = nodes / offers.len() as u64;
                let line = |&offer| self.line_after(game, offer, each);
                let mut lines: Vec<_> = offers.iter().filter_map(line).collect();
                lines.sort_by_key(|line| lead_of(line.score));
                OpeningAnswer::Keep(lines)
            }
        };
        let is_empty = answer.lines().is_empty() && !matches!(answer, OpeningAnswer::Choices(_));
        (self.was_consulted && !self.is_spent() && !is_empty).then_some(answer)
    }

    fn choose(
        &mut self,
        referee: &Referee,
        seat: Seat,
        choices: Vec<Choice>,
        nodes: u64,
    ) -> OpeningAnswer {
        // The most offers come first, since their ranking holds the others'.
        let scored = choices.into_iter().rev().filter_map(|choice| {
            let next = referee.after(Act::Choose(choice)).ok()?;
            if !next.is_in_play() {
                return Some((choice, foreseen(self.outlook(&next, seat, nodes))));
            }
            let score = self.best_line(next.game(), nodes)?.score;
            Some((choice, seen_by(next.to_act() == Some(seat), score)))
        });
        let mut scored: Vec<_> = scored.collect();
        // Of equal choices, the plainest is named.
        let held = referee.side_of(seat).map(Choice::Take);
        scored.reverse();
        scored.sort_by_key(|&(choice, score)| (Reverse(lead_of(score)), Some(choice) != held));
        OpeningAnswer::Choices(scored)
    }

    fn place(
        &mut self,
        referee: &Referee,
        seat: Seat,
        zone: Zone,
        until: usize,
        nodes: u64,
    ) -> Option<OpeningAnswer> {
        let (game, purpose) = (referee.game(), Purpose::of_next_stone(referee));
        let is_last_of_turn = until == referee.opening().stones() + 1;
        let field = match purpose {
            _ if zone == Zone::Within(1) || !is_last_of_turn => return None,
            Purpose::FreePlay => return None,
            Purpose::Balance | Purpose::Groundwork => placements(game, zone),
            Purpose::Strength | Purpose::BalanceByOffers => {
                let each = nodes / (Self::MOVES_FORESEEN as u64 + 1);
                let ranking = self.ranking(game, zone, Self::MOVES_FORESEEN, each);
                ranking.into_iter().map(|(point, _)| point).collect()
            }
        };
        let best = self.sift(field, STONES_NAMED, nodes, |adviser, &point, nodes| {
            let next = referee.after(point.into());
            next.map_or(i32::MIN, |next| adviser.outlook(&next, seat, nodes))
        });
        let is_last = |&(point, _): &(Point, i32)| {
            (referee.after(point.into())).is_ok_and(|next| next.is_in_play())
        };
        Some(match purpose {
            Purpose::Balance => OpeningAnswer::EvenStones(self.lines_of(referee, best)),
            _ if best.iter().all(is_last) => OpeningAnswer::Stones(self.lines_of(referee, best)),
            _ => {
                let line = |(point, lead): (Point, i32)| ScoredLine {
                    score: foreseen(lead),
                    moves: vec![point.into()],
                };
                OpeningAnswer::Stones(best.into_iter().map(line).collect())
            }
        })
    }

    /// The lines that are known for `ranking`, in its order.
    fn lines_of(&mut self, referee: &Referee, ranking: Vec<(Point, i32)>) -> Vec<ScoredLine> {
        let line = |(point, _)| self.line_after(referee.game(), point, 0);
        ranking.into_iter().filter_map(line).collect()
    }
}
