//! The quick search for a win by continuous fours, and the defences to one.

use wuziqi_rules::Side;

use super::{
    Position,
    cell::{Cell, CellSet},
    shape::{Shape, has_fouls, threat},
    tactics::{Defences, Urgency},
};

/// How many fours in a row the quick search follows unless told otherwise.
pub const USUAL_FOURS: i32 = 16;

/// A quick search for a win by continuous fours. But for its detours, it follows only fours
/// that build on the last one. So it can miss a win, but what it finds is sound.
#[derive(Default)]
pub struct QuickFours {
    /// The first four of the win just found.
    first: Cell,
    /// While the defences to a win are wanted, where one more defending stone could break it: on
    /// a point that it uses, or where the forced replies would give the defender a four.
    spoilers: Option<CellSet>,
    /// Positions that it may still visit in this search.
    allowance: i32,
    /// How many fours of a run may lead to no other, or lie apart from the last.
    detours: i32,
    /// Whether the points that a foul rests on are worked out. If not, any point may spoil a win
    /// in which one is in question.
    has_foul_zones: bool,
    /// Positions visited since this was last taken.
    pub nodes: u64,
}

impl QuickFours {
    pub fn new(has_foul_zones: bool) -> Self {
        Self {
            has_foul_zones,
            ..Self::default()
        }
    }

    /// The first move and the plies of a win for the side to move, whose urgency is `Open`.
    #[inline]
    pub fn find(&mut self, position: &mut Position, fours: i32) -> Option<(Cell, i32)> {
        let us = position.to_move();
        if !position.can_make(us, self.worth_trying(position, us)) {
            return None;
        }
        self.allowance = 4 * fours;
        let plies = self.attack(position, Link::Start, fours)?;
        Some((self.first, plies))
    }

    /// Runs `work` with a slower search that misses fewer wins.
    pub fn with_detours<T>(&mut self, detours: i32, work: impl FnOnce(&mut Self) -> T) -> T {
        self.detours = detours;
        let result = work(self);
        self.detours = 0;
        result
    }

    /// Any four may win if its reply can be a foul; otherwise it must lead to another.
    fn worth_trying(&self, position: &Position, attacker: Side) -> u8 {
        let can_trap = position.can_make(attacker.opponent(), threat::MAYBE_FOUL);
        if can_trap || self.detours > 0 {
            threat::FOUR
        } else {
            threat::FOUR_AND_MORE | threat::WINNING_FOUR
        }
    }

    fn attack(&mut self, position: &mut Position, link: Link, fours: i32) -> Option<i32> {
        let (us, them) = (position.to_move(), position.to_move().opponent());
        let cells = if position.can_make(them, threat::FIVE) {
            let Urgency::Block(blocks) = position.urgency() else {
                return None;
            };
            let is_four = |&cell: &Cell| position.makes(cell, us, threat::FOUR);
            blocks.into_iter().filter(is_four).collect()
        } else if let Some(cell) = position.first_legal(threat::WINNING_FOUR) {
            self.note_win(position, cell);
            return Some(3);
        } else {
            position.cells_making(us, self.worth_trying(position, us))
        };
        for cell in cells {
            if fours == 0 || self.allowance <= 0 {
                break;
            }
            let plies = if link.allows(position, cell) && is_promising(position, cell) {
                self.try_four(position, cell, Link::Four(cell), fours)
            } else if self.detours > 0
                && let Some(detour) = Link::detour(position, cell, cells)
            {
                self.detours -= 1;
                let plies = self.try_four(position, cell, detour, fours);
                self.detours += 1;
                plies
            } else {
                None
            };
            if plies.is_some() {
                self.note_win(position, cell);
                return plies;
            }
        }
        None
    }

    /// Notes that `four` wins from `position`. The fours of a win are noted last first.
    fn note_win(&mut self, position: &mut Position, four: Cell) {
        self.first = four;
        let us = position.to_move();
        if position.makes(four, us, threat::MAYBE_FOUL) {
            self.note_foul(position, four, us.opponent());
        }
        if let Some(cells) = &mut self.spoilers {
            *cells |= position.cells_making(us.opponent(), threat::FOUR | threat::FIVE);
            *cells |= position.spoilers(four, us);
        }
    }

    /// Notes that the win rests on whether `cell` is a foul.
    fn note_foul(&mut self, position: &mut Position, cell: Cell, defender: Side) {
        match &mut self.spoilers {
            Some(cells) if self.has_foul_zones => *cells |= position.foul_zone(cell, defender),
            spoilers => *spoilers = None,
        }
    }

    /// `link` is what the four after this one must build on.
    fn try_four(
        &mut self,
        position: &mut Position,
        cell: Cell,
        link: Link,
        fours: i32,
    ) -> Option<i32> {
        let us = position.to_move();
        if !position.is_legal(cell) {
            return None;
        }
        if position.makes(cell, us, threat::WINNING_FOUR) {
            return Some(3);
        }
        let replies = position.blocks_after(cell, us)?;
        self.allowance -= 1;
        self.nodes += 1;
        position.play(cell);
        // The reply to a detour may itself make a point forbidden.
        let next_fours = match link {
            Link::Detour { .. } if has_fouls(position.rules().rule(), us.opponent()) => {
                threat::FOUR
            }
            _ => self.worth_trying(position, us),
        };
        let plies = replies.into_iter().try_fold(3, |longest, reply| {
            if !position.is_legal(reply) {
                self.note_foul(position, reply, us.opponent());
                return Some(longest);
            }
            position.can_make(us, next_fours).then_some(())?;
            self.nodes += 1;
            position.play(reply);
            let rest = self.attack(position, link, fours - 1);
            position.undo();
            Some(longest.max(rest? + 2))
        });
        position.undo();
        plies
    }

    /// The defences to an open three or to a win by fours that the opponent threatens. The
    /// urgency of the side to move is `Open`.
    pub fn defences(&mut self, position: &mut Position, fours: i32) -> Option<Defences> {
        if let Some(defences) = position.defences_to_threes() {
            return Some(defences);
        }
        position.pass();
        self.spoilers = Some(CellSet::EMPTY);
        let (win, spoilers) = (self.find(position, fours), self.spoilers.take());
        position.undo();
        win.map(|(_, plies)| Defences {
            cells: spoilers.unwrap_or_else(|| position.free_cells()),
            plies: plies + 1,
        })
    }
}

/// What the next four of a run must build on.
#[derive(Clone, Copy)]
enum Link {
    Start,
    Four(Cell),
    /// A detour is played just before it is needed, or the run would be tried again after each.
    Detour {
        four: Cell,
        reply: Cell,
    },
}

impl Link {
    /// A detour by `four`, unless it could neither go on by itself nor help one of the `others`.
    fn detour(position: &Position, four: Cell, others: CellSet) -> Option<Self> {
        let us = position.to_move();
        let reply = position.fives_after(four, us).next()?;
        let link = Self::Detour { four, reply };
        let helps = |next| next != four && next != reply && link.allows(position, next);
        let is_forced = position.can_make(us.opponent(), threat::FIVE);
        (is_forced || is_promising(position, four) || others.into_iter().any(helps)).then_some(link)
    }

    fn allows(self, position: &Position, next: Cell) -> bool {
        let us = position.to_move();
        match self {
            Self::Start => true,
            Self::Four(four) => next.direction_to(four).is_some(),
            Self::Detour { four, reply } => {
                let is_live = |line| position.shapes(next, us).get(line) >= Shape::ClosedTwo;
                let may_be_foul = |block: Cell| block.direction_to(reply).is_some();
                next.direction_to(four).is_some_and(is_live)
                    || has_fouls(position.rules().rule(), us.opponent())
                        && position.fives_after(next, us).any(may_be_foul)
            }
        }
    }
}

/// Whether a four on `cell` leads to another, or its reply may be a foul.
fn is_promising(position: &Position, cell: Cell) -> bool {
    let us = position.to_move();
    let is_trap = |reply| position.makes(reply, us.opponent(), threat::MAYBE_FOUL);
    position.makes(cell, us, threat::FOUR_AND_MORE | threat::WINNING_FOUR)
        || position.fives_after(cell, us).next().is_some_and(is_trap)
}

#[cfg(test)]
mod tests {
    use wuziqi_rules::{Board, Game, Point, RuleSet};

    use super::*;
    use crate::position::tactics::Twos;

    fn position(black: &str, white: &str) -> Position {
        let mut board = Board::new(RuleSet::GOMOKU);
        for (side, points) in Side::ALL.into_iter().zip([black, white]) {
            for point in points.split(' ') {
                board.set(point.parse().unwrap(), Some(side)).unwrap();
            }
        }
        Position::from_game(&Game::from_board(board, Side::Black))
    }

    /// The first move of a win, and the positions visited.
    fn search(position: &mut Position, detours: i32) -> (Option<String>, u64) {
        let mut fours = QuickFours::default();
        let win = fours.with_detours(detours, |fours| fours.find(position, USUAL_FOURS));
        (win.map(|it| Point::from(it.0).to_string()), fours.nodes)
    }

    #[test]
    fn a_two_that_only_a_detour_reaches_is_among_all_the_twos() {
        // The detour on e4 and the four on e7 lead to a four on e8, which d9 makes a four-three.
        let mut position = position("b4 c4 d4 e6 f7 g7 h7", "a4 d5 i7 e3 f6");
        let two = Cell::from("d9".parse::<Point>().unwrap());
        let tried = [Twos::Likely, Twos::All].map(|it| position.likely_threats(it).contains(two));
        assert_eq!(tried, [false, true]);
        assert_eq!(search(&mut position, 1).0, None);
        position.play(two);
        position.pass();
        assert!(search(&mut position, 1).0.is_some());
    }

    #[test]
    fn a_detour_is_tried_only_where_it_helps_another_four() {
        // The four on e4 makes only a two with e6, but then e7 is a four and a three.
        let mut linked = position("b4 c4 d4 e6 f7 g7 h7", "a4 d5 i7");
        assert_eq!(search(&mut linked, 0).0, None);
        assert_eq!(search(&mut linked, 1).0.as_deref(), Some("e4"));
        let mut apart = position("b4 c4 d4 f15 g15 h15", "a4 i15");
        assert_eq!(search(&mut apart, 1), (None, 0));
    }
}
