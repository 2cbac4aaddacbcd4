//! The course's own reasons: for a first move, an offer under Swap2, and a win that stalls.

use wuziqi_coach::{Footing, Lean, Sequel, Swap2Offer};
use wuziqi_rules::{Game, Move, Point, Side};

use super::Words;
use crate::tr;

impl Words {
    /// Why a first move is strong, or, if it has the opponent's `reply`, why it is not.
    pub fn footing(
        self,
        game: &Game,
        point: Point,
        footing: Footing,
        reply: Option<&Move>,
    ) -> String {
        let key = match footing {
            Footing::Far => "footing-far",
            Footing::Forces => "footing-forces",
            Footing::Builds(0) => "footing-no-two",
            Footing::Builds(1) => "footing-two",
            Footing::Builds(_) => "footing-twos",
            Footing::Blocks => "footing-blocks",
            Footing::LeavesTwo => "footing-leaves-two",
            Footing::Touches => "footing-touches",
            Footing::Loose => "footing-loose",
        };
        let first = tr!(self.language, key, point = point.to_string());
        let second = match reply {
            None => self.label("footing-best"),
            Some(&reply) => tr!(
                self.language,
                if footing.is_sound() {
                    "footing-not-best"
                } else {
                    "footing-weak"
                },
                side = self.side_name(game.rules().rule(), game.to_move().opponent()),
                point = self.move_name(reply)
            ),
        };
        tr!(
            self.language,
            "two-sentences",
            first = first,
            second = second
        )
    }

    /// Why a win of the side to move in `game` does not go on.
    pub fn sequel(self, game: &Game, sequel: &Sequel) -> String {
        self.label(match sequel {
            Sequel::Lost(refutation) => return self.refutation(game, refutation),
            Sequel::WinsToo(detour) => return self.detour(*detour),
            Sequel::NoFive => "course-miss-five",
            Sequel::NoFour => "course-miss-four",
            Sequel::DeadEnd => "course-miss-dead-end",
            Sequel::Unproved => "course-unproved",
            Sequel::Won | Sequel::Kept { .. } => "course-right",
        })
    }

    /// The answer to an offer, as a choice.
    pub fn lean(self, lean: Lean) -> String {
        self.label(match lean {
            Lean::To(Side::Black) => "offer-take-black",
            Lean::To(Side::White) => "offer-take-white",
            Lean::Even => "offer-take-either",
        })
    }

    /// What can be seen in an offer, and the estimate of it.
    pub fn offer_judged(self, offer: &Swap2Offer) -> String {
        let first = self.label(match (offer.is_together(), offer.has_room()) {
            (true, true) => "offer-together",
            (true, false) if Lean::of(offer.percent) == Lean::To(Side::White) => {
                "offer-too-cramped"
            }
            (true, false) => "offer-cramped",
            (false, true) => "offer-apart",
            (false, false) => "offer-scattered",
        });
        let key = match Lean::of(offer.percent) {
            Lean::To(Side::Black) => "offer-for-black",
            Lean::To(Side::White) => "offer-for-white",
            Lean::Even => "offer-even",
        };
        let point = offer.reply.to_string();
        let second = tr!(self.language, key, percent = offer.percent, point = point);
        tr!(
            self.language,
            "two-sentences",
            first = first,
            second = second
        )
    }
}
