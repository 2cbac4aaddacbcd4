//! What a step of an opening is worth, if both players take the remaining steps well.

use wuziqi_rules::{Act, Choice, Referee, Seat, Task, Zone};

use super::{judge::Judge, purpose::Purpose};

/// More offers than this would try an opponent's patience, and are beyond the book.
const MOST_NAMED: u8 = 8;
/// How many moves a look ahead tries for a stone, where the book does not list them.
const MOVES_FORESEEN: usize = 3;
/// How many of the best moves are looked through for an even one: as many as the book has.
const MOVES_TO_EVEN: usize = 10;

impl Judge<'_> {
    /// The score for `seat`.
    pub fn outlook(&mut self, referee: &Referee, seat: Seat, nodes: u64) -> i32 {
        let (opening, game) = (referee.opening(), referee.game());
        let (Some(actor), Some(task)) = (opening.to_act(), opening.task()) else {
            return seen_by(referee, seat, self.lead(game, nodes));
        };
        let for_actor = match task {
            Task::Place { zone, .. } => self.outlook_of_placer(referee, zone, actor, nodes),
            // The choices lead to the same few positions, so each may have all of the nodes.
            Task::Choose(choices) => (sensible(choices).into_iter())
                .filter_map(|choice| referee.after(Act::Choose(choice)).ok())
                .map(|next| self.outlook(&next, actor, nodes))
                .max(),
            Task::Offer { until, .. } => {
                let ranking = self.ranking(game, Zone::Anywhere, until, nodes);
                ranking.iter().take(until).map(|&(_, score)| score).min()
            }
            Task::Keep => None,
        };
        for_actor.unwrap_or(0) * if actor == seat { 1 } else { -1 }
    }

    fn outlook_of_placer(
        &mut self,
        referee: &Referee,
        zone: Zone,
        placer: Seat,
        nodes: u64,
    ) -> Option<i32> {
        let game = referee.game();
        match Purpose::of_next_stone(referee) {
            Purpose::FreePlay => Some(seen_by(referee, placer, self.lead(game, nodes))),
            // There is room enough to make the game even.
            Purpose::Groundwork => Some(0),
            Purpose::BalanceByOffers if !self.has_in_book(game) => Some(0),
            Purpose::Balance => {
                let mut ranking = self.ranking(game, Zone::Anywhere, MOVES_TO_EVEN, nodes);
                // If all of these are too good, a worse one is even.
                let least = ranking.last()?.1.min(0);
                ranking.retain(|&(point, _)| zone.contains(point, game.board()));
                let scores = ranking.iter().map(|&(_, score)| -score.abs());
                scores.chain([least]).max()
            }
            Purpose::Strength | Purpose::BalanceByOffers => {
                let each = nodes / (MOVES_FORESEEN as u64 + 1);
                (self.ranking(game, zone, MOVES_FORESEEN, each).into_iter())
                    .filter_map(|(point, _)| referee.after(point.into()).ok())
                    .map(|next| self.outlook(&next, placer, each))
                    .max()
            }
        }
    }
}

/// A `lead` of the side to move, as `seat` sees it.
fn seen_by(referee: &Referee, seat: Seat, lead: i32) -> i32 {
    if referee.seat_of(referee.game().to_move()) == Some(seat) {
        lead
    } else {
        -lead
    }
}

/// The choices worth a look, with the most offers first, since their ranking holds the others'.
pub(super) fn sensible(mut choices: Vec<Choice>) -> Vec<Choice> {
    choices.retain(|choice| !matches!(*choice, Choice::Declare(number) if number > MOST_NAMED));
    choices.reverse();
    choices
}
