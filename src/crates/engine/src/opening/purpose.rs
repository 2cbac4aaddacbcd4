//! What the stone that an opening rule asks for should achieve.

use wuziqi_rules::{Act, Choice, Point, Referee, Task, Zone};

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

/// The free points of `zone`.
pub(super) fn free_points(referee: &Referee, zone: Zone) -> impl Iterator<Item = Point> {
    let board = referee.game().board();
    (board.points()).filter(move |&it| board.is_free(it) && zone.contains(it, board))
}

impl Purpose {
    /// The purpose of the stone that is due. To find it, this plays on through the rule until the
    /// offers or the end, and chooses to make offers wherever it can.
    pub fn of_next_stone(referee: &Referee) -> Self {
        let (mut has_zone, mut has_offers) = (false, false);
        let (mut stones, mut stones_before_swap) = (0, None);
        let mut walked = Some(referee.clone());
        while let Some(referee) = walked.take() {
            let act = match referee.opening().task() {
                Some(Task::Place { zone, .. }) => {
                    (has_zone, stones) = (has_zone || zone != Zone::Anywhere, stones + 1);
                    free_points(&referee, zone).next().map(Act::from)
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
            walked = act.and_then(|act| referee.after(act).ok());
        }
        match stones_before_swap {
            None if has_zone || has_offers => Self::Strength,
            None => Self::FreePlay,
            Some(1) if stones == 1 && has_offers => Self::BalanceByOffers,
            Some(1) if !has_offers => Self::Balance,
            Some(_) => Self::Groundwork,
        }
    }
}
