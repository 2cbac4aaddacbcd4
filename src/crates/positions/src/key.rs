//! The exact name of a position, which its mirror images share.

use wuziqi_rules::{Game, Move, Point, Rule, RuleSet, Side, Symmetry};

const WHITE_TO_MOVE: u8 = 1;
const AFTER_PASS: u8 = 2;
const DIVIDER: u8 = 0xff;

/// The rule, the size, the number of stones and the turn; then the stones of the side to move, a
/// divider and the other side's stones, under the symmetry that gives the least bytes.
///
/// The positions after all the moves from one position have the same stones for their side to
/// move, so their keys lie together.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(pub(crate) Vec<u8>);

impl Key {
    /// The key of the position that `game` has reached.
    pub fn of(game: &Game) -> Self {
        Stones::in_game(game).place().key
    }

    /// Whether the side to move may draw by a second pass.
    pub fn is_after_pass(&self) -> bool {
        self.0.get(3).is_some_and(|turn| turn & AFTER_PASS != 0)
    }
}

/// A way to turn the points of one board.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    symmetry: Symmetry,
    size: u8,
}

impl Turn {
    pub fn all(size: u8) -> [Self; 8] {
        Symmetry::ALL.map(|symmetry| Self { symmetry, size })
    }

    pub fn back(self) -> Self {
        Self {
            symmetry: self.symmetry.inverse(),
            ..self
        }
    }

    pub fn point(self, point: Point) -> Option<Point> {
        self.symmetry.apply(point, self.size)
    }

    /// The line, as far as it stays on the board.
    pub fn line(self, line: &[Move]) -> Vec<Move> {
        let turned = line.iter().map_while(|&next| match next {
            Move::Place(point) => self.point(point).map(Move::Place),
            Move::Pass => Some(Move::Pass),
        });
        turned.collect()
    }

    /// The points turned, in order of column and then row.
    pub fn sorted(self, points: &[Point]) -> Vec<Point> {
        let mut turned = Vec::with_capacity(points.len() + 1);
        turned.extend(points.iter().filter_map(|&point| self.point(point)));
        turned.sort_unstable();
        turned
    }

    /// Those of `turns` that make `points` least, and the points so turned.
    pub fn least(turns: &[Self], points: &[Point]) -> (Vec<Self>, Vec<Point>) {
        let (mut best, mut least) = (Vec::new(), Vec::new());
        for &turn in turns {
            let turned = turn.sorted(points);
            if best.is_empty() || turned < least {
                (best, least) = (vec![turn], turned);
            } else if turned == least {
                best.push(turn);
            }
        }
        (best, least)
    }
}

/// Where a position is stored, and the turn that takes its points there.
#[derive(Clone, Debug)]
pub struct Place {
    pub key: Key,
    pub turn: Turn,
}

/// A position, as lists of stones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stones {
    pub rules: RuleSet,
    pub to_move: Side,
    pub is_after_pass: bool,
    /// Black's, and White's.
    pub of: [Vec<Point>; 2],
}

impl Stones {
    pub fn in_game(game: &Game) -> Self {
        let mut of = [Vec::new(), Vec::new()];
        for (point, side) in game.board().stones() {
            of[side as usize].push(point);
        }
        Self {
            rules: game.rules(),
            to_move: game.to_move(),
            is_after_pass: game.rules().rule() == Rule::Renju
                && game.moves().last() == Some(&Move::Pass),
            of,
        }
    }

    /// The position as it is stored, unless the key makes no sense.
    pub fn in_key(key: &Key) -> Option<Self> {
        let (&[rule, size, _, turn], stones) = key.0.split_first_chunk()?;
        let to_move = Side::ALL[usize::from(turn & WHITE_TO_MOVE)];
        let mut lists = stones.split(|&byte| byte == DIVIDER).map(|list| {
            let pairs = list.as_chunks().0.iter();
            Vec::from_iter(pairs.map(|&[column, row]| Point::new(column, row)))
        });
        let mut of = [lists.next()?, lists.next()?];
        of.rotate_left(to_move as usize);
        Some(Self {
            rules: RuleSet::new(numbered_rule(rule)?, size).ok()?,
            to_move,
            is_after_pass: key.is_after_pass(),
            of,
        })
    }

    pub fn place(&self) -> Place {
        let waiting = &self.of[self.to_move.opponent() as usize];
        self.front().with(waiting)
    }

    /// The place after each move that `game`, which has these stones, might allow.
    pub fn children(&self, game: &Game) -> Vec<(Move, Place)> {
        let mut after = Self {
            to_move: self.to_move.opponent(),
            is_after_pass: false,
            ..self.clone()
        };
        let (front, own) = (after.front(), &self.of[self.to_move as usize]);
        let images: Vec<_> = front.turns.iter().map(|turn| turn.sorted(own)).collect();
        let child = |point| {
            let with_point = front.turns.iter().zip(&images).map(|(&turn, image)| {
                let (point, mut image) = (turn.point(point)?, image.clone());
                image.insert(image.partition_point(|&it| it < point), point);
                Some((image, turn))
            });
            let (image, turn) = with_point.flatten().min_by(|a, b| a.0.cmp(&b.0))?;
            Some((Move::Place(point), front.finish(&image, turn)))
        };
        let free = game.board().points().filter(|&it| game.board().is_free(it));
        let mut children: Vec<_> = free.filter_map(child).collect();
        if self.rules.rule() == Rule::Renju && !self.is_after_pass {
            after.is_after_pass = true;
            children.push((Move::Pass, after.place()));
        }
        children
    }

    fn front(&self) -> Front {
        let size = self.rules.size();
        let (turns, stones) = Turn::least(&Turn::all(size), &self.of[self.to_move as usize]);
        let turn = u8::from(self.to_move == Side::White) * WHITE_TO_MOVE
            + u8::from(self.is_after_pass) * AFTER_PASS;
        Front {
            header: [rule_number(self.rules.rule()), size, turn],
            stones,
            turns,
        }
    }
}

/// The part of a key that does not depend on the side that has just moved.
struct Front {
    header: [u8; 3],
    stones: Vec<Point>,
    /// The turns that give these stones: at least one.
    turns: Vec<Turn>,
}

impl Front {
    fn with(&self, waiting: &[Point]) -> Place {
        let (turns, waiting) = Turn::least(&self.turns, waiting);
        self.finish(&waiting, turns[0])
    }

    fn finish(&self, waiting: &[Point], turn: Turn) -> Place {
        let [rule, size, whose_turn] = self.header;
        let count = self.stones.len() + waiting.len();
        let mut key = Vec::with_capacity(5 + 2 * count);
        key.extend([rule, size, count.min(255) as u8, whose_turn]);
        push_points(&mut key, &self.stones);
        key.push(DIVIDER);
        push_points(&mut key, waiting);
        Place {
            key: Key(key),
            turn,
        }
    }
}

/// The number of a rule in a stored key.
pub fn rule_number(rule: Rule) -> u8 {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 2,
        Rule::TicTacToe => 3,
        Rule::Caro => 4,
        Rule::CaroExact => 5,
    }
}

pub fn numbered_rule(number: u8) -> Option<Rule> {
    Rule::ALL
        .iter()
        .copied()
        .find(|&rule| rule_number(rule) == number)
}

pub fn push_points(bytes: &mut Vec<u8>, points: &[Point]) {
    for point in points {
        bytes.extend([point.column(), point.row()]);
    }
}
