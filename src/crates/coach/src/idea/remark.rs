//! What is said of a move in an exercise, as data.

use wuziqi_engine::Score;
use wuziqi_rules::{Foul, Move, Point};

use super::Detour;
use crate::{Attack, Merit, Refutation};

/// What the first move of a [`Question`](super::Question) deserves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// It is an answer, or as good as one.
    Right(Remark),
    /// It is no mistake, but it is not what was asked for.
    Again(Remark),
    /// It is wrong.
    Wrong(Remark),
}

/// The reason for a [`Ruling`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// It wins or defends.
    Works {
        /// How it does.
        merit: Merit,
        /// The move that the idea warns against, and why that fails.
        instead: Option<(Point, Refutation)>,
    },
    /// It makes the shape that was asked for.
    Makes(Attack),
    /// It makes five, before the opponent can on this point.
    First(Point),
    /// It makes five, where this point would make six.
    NotSix(Point),
    /// It is the forbidden point that was asked for.
    Forbidden(Foul),
    /// It is allowed, because one of its two threes cannot become an open four.
    FalseThree {
        /// That three's first and last stone.
        ends: [Point; 2],
        /// The forbidden point that stops it, if it is not the lack of room.
        obstacle: Option<(Point, Foul)>,
        /// Else Black's stone further along the line, with which one end would make six.
        sixth: Option<Point>,
    },
    /// It stops a win that would end in a four with this forbidden block.
    Escapes(Point, Foul),
    /// It wins by threatening a four-three on this point.
    Prepares(Point),
    /// It is best by estimate, and makes this many open twos.
    OpenTwos(usize),
    /// It is best by estimate, blocks an open two, and makes one.
    BlocksAndBuilds,
    /// It is best by estimate, and spends no threat.
    Saves,
    /// It is best by estimate, and makes a four or an open three.
    Presses,
    /// The same, on the point where the opponent would make a fork.
    PressesAndTakesFork,
    /// It is best by estimate, and builds away from the edge.
    Inwards,
    /// It wins as well, but more slowly or in another way.
    WinsToo(Detour),
    /// It looks winning, but no win was proved.
    Unproved,
    /// It forces this reply, after which the opponent's threat is still there.
    Delays(Move),
    /// It is not proved to lose, but by estimate the game is lost after it.
    Precarious,
    /// By estimate it is about as good as the answer.
    AsGood,
    /// The same, but it is not a move of the kind that was asked for.
    OtherWay(Lack),
    /// By estimate it is a little worse.
    Nearly,
    /// It is not the shape that was asked for.
    Lacks(Lack),
    /// It loses, or lets the win go.
    Refuted(Refutation),
    /// By estimate it is clearly worse than the answer.
    Weaker {
        /// What it fails to do, if it is not even a move of the right kind.
        lack: Option<Lack>,
        /// The opponent's best reply.
        reply: Move,
        /// How the player stands after the answer, and after this move.
        scores: [Score; 2],
    },
}

/// How a move falls short of an idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lack {
    /// It makes no five.
    Five,
    /// It makes six or more, which is no win.
    Six,
    /// It blocks a four, where it could have made five.
    OnlyBlocks,
    /// It makes no four.
    Four,
    /// It makes no open three.
    Three,
    /// It makes a three that cannot become an open four.
    Closed,
    /// It makes a three that the edge closes.
    Edge,
    /// It is allowed.
    Foul,
    /// It is allowed, because one of its threes is false.
    RealThree,
    /// It is allowed, as a four-three is.
    FourThree,
    /// It does not look like a double three.
    TwoThrees,
    /// It makes no open two.
    Two,
    /// It makes only one open two.
    SecondTwo,
    /// It blocks no open two.
    Hindrance,
    /// It does not build from the edge towards the middle.
    Inwards,
    /// It is no four and no open three.
    Threat,
    /// It uses up a four.
    SpendsFour,
    /// It uses up an open three.
    SpendsThree,
}

impl Ruling {
    /// Its reason.
    pub fn remark(&self) -> &Remark {
        let (Self::Right(remark) | Self::Again(remark) | Self::Wrong(remark)) = self;
        remark
    }
}

impl Remark {
    /// The few moves after the attempt that it speaks of, the opponent's first.
    pub fn line(&self) -> &[Move] {
        match self {
            Self::Refuted(refutation) => &refutation.line,
            Self::Delays(reply) | Self::Weaker { reply, .. } => std::slice::from_ref(reply),
            _ => &[],
        }
    }

    pub(super) fn works(merit: Merit) -> Self {
        let instead = None;
        Self::Works { merit, instead }
    }
}

impl Lack {
    /// Every one.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Its name in the key of its message.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
