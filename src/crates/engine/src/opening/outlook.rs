//! What a step of an opening is worth, if both players take the remaining steps well.

use std::cmp::Reverse;

use wuziqi_rules::{Act, Choice, Game, Referee, Seat, Task, Zone};

use super::{judge::Ranking, purpose::Purpose};

/// More offers than this would try an opponent's patience, and are beyond the book.
const MOST_NAMED: u8 = 8;
/// How many of the best moves are looked through for an even one: as many as the book has.
const MOVES_TO_EVEN: usize = 10;

/// Knows what positions are worth in free play. From that follows what a step is worth.
pub(super) trait Appraiser: Sized {
    /// How many moves a look ahead tries for a stone, where the book does not list them.
    const MOVES_FORESEEN: usize;

    /// Whether its searches are now cut short.
    fn is_spent(&self) -> bool;

    /// Whether it can afford to rank the offers after each of the next stones.
    fn foresees_offers(&self, game: &Game) -> bool;

    /// The score for the side to move.
    fn lead(&mut self, game: &Game, nodes: u64) -> i32;

    /// At least the `wanted` best moves in `zone`, if there are so many, and no two of one shape.
    fn ranking(&mut self, game: &Game, zone: Zone, wanted: usize, nodes: u64) -> Ranking;

    /// The score for `seat`.
    fn outlook(&mut self, referee: &Referee, seat: Seat, nodes: u64) -> i32 {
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
            Purpose::BalanceByOffers if !self.foresees_offers(game) => Some(0),
            Purpose::Balance => {
                let mut ranking = self.ranking(game, Zone::Anywhere, MOVES_TO_EVEN, nodes);
                // If all of these are too good, a worse one is even.
                let least = ranking.last()?.1.min(0);
                ranking.retain(|&(point, _)| zone.contains(point, game.board()));
                let scores = ranking.iter().map(|&(_, score)| -score.abs());
                scores.chain([least]).max()
            }
            Purpose::Strength | Purpose::BalanceByOffers => {
                let each = nodes / (Self::MOVES_FORESEEN as u64 + 1);
                (self
                    .ranking(game, zone, Self::MOVES_FORESEEN, each)
                    .into_iter())
                .filter_map(|(point, _)| referee.after(point.into()).ok())
                .map(|next| self.outlook(&next, placer, each))
                .max()
            }
        }
    }

    /// The best `finalists` of `field`, best first, with what `score` made of them. Each round
    /// keeps a third and looks deeper, and the last has half of the nodes.
    fn sift<T>(
        &mut self,
        field: Vec<T>,
        finalists: usize,
        nodes: u64,
        mut score: impl FnMut(&mut Self, &T, u64) -> i32,
    ) -> Vec<(T, i32)> {
        let next = |&size: &usize| (size > finalists).then_some((size / 3).max(finalists));
        let sizes: Vec<_> = std::iter::successors(Some(field.len()), next).collect();
        let heats = sizes.len() - 1;
        let mut field: Vec<_> = field.into_iter().map(|entrant| (entrant, 0)).collect();
        for (round, size) in sizes.into_iter().enumerate() {
            field.truncate(size);
            let share = match heats {
                0 => nodes,
                _ if round == heats => nodes / 2,
                _ => nodes / 2 / heats as u64,
            };
            let mut scores = Vec::new();
            for (entrant, _) in &field {
                scores.push(score(self, entrant, share / size as u64));
                // A round cut short knows less than the one before it, but more than none.
                if round > 0 && self.is_spent() {
                    return field;
                }
            }
            (field.iter_mut().zip(scores)).for_each(|(entry, score)| entry.1 = score);
            field.sort_by_key(|&(_, score)| Reverse(score));
        }
        field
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
