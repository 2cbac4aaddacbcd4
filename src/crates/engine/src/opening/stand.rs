//! An opening together with its game, to be tried out step by step.

use wuziqi_rules::{Act, Choice, Game, Opening, Point, Seat, Side, Task, Zone};

#[derive(Clone)]
pub(super) struct Stand {
    pub opening: Opening,
    pub game: Game,
}

/// What a stone is for, which follows from the steps that come after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Only ordinary moves are left.
    FreePlay,
    /// The colours are settled, but a zone or offers are still to come.
    Strength,
    /// A colour is taken after it, and then play is free.
    Balance,
    /// A colour is taken after it, and the next stone may be one of several offers.
    BalanceByOffers,
    /// Another stone comes before the last choice of colour.
    Groundwork,
}

impl Stand {
    /// Where `act` leads, if it is allowed.
    pub fn after(&self, act: Act) -> Option<Self> {
        let mut next = self.clone();
        next.opening.apply(act, self.game.board()).ok()?;
        if let Act::Move(made) = act {
            next.game.play(made).ok()?;
        }
        Some(next)
    }

    /// The free points of `zone`.
    pub fn points(&self, zone: Zone) -> impl Iterator<Item = Point> {
        let board = self.game.board();
        (board.points()).filter(move |&it| board.is_free(it) && zone.contains(it, board))
    }

    /// A score for the side to move, as `seat` sees it.
    pub fn seen_by(&self, seat: Seat, lead: i32) -> i32 {
        let mover: Side = self.game.to_move();
        if self.opening.seat_of(mover) == Some(seat) {
            lead
        } else {
            -lead
        }
    }

    /// The purpose of the stone that is due. It walks on through the rule, by way of offers where
    /// there is a choice, as far as the offers or the end.
    pub fn purpose(&self) -> Purpose {
        let (mut has_zone, mut has_offers) = (false, false);
        let (mut stones, mut stones_before_swap) = (0, None);
        let mut walked = Some(self.clone());
        while let Some(stand) = walked.take() {
            let act = match stand.opening.task() {
                Some(Task::Place { zone, .. }) => {
                    (has_zone, stones) = (has_zone || zone != Zone::Anywhere, stones + 1);
                    stand.points(zone).next().map(Act::from)
                }
                Some(Task::Choose(choices)) => {
                    if choices.iter().any(|it| matches!(it, Choice::Take(_))) {
                        stones_before_swap = Some(stones);
                    }
                    let offers = choices.iter().find(|&&it| it == Choice::MakeOffers);
                    offers.or(choices.first()).copied().map(Act::Choose)
                }
                task => {
                    has_offers = task.is_some();
                    None
                }
            };
            walked = act.and_then(|act| stand.after(act));
        }
        match stones_before_swap {
            None if has_zone || has_offers => Purpose::Strength,
            None => Purpose::FreePlay,
            Some(1) if stones == 1 && has_offers => Purpose::BalanceByOffers,
            Some(1) if !has_offers => Purpose::Balance,
            Some(_) => Purpose::Groundwork,
        }
    }
}
