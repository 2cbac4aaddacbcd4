//! The ideas that the course teaches, each with a test of whether a position shows it.
//!
//! A test has three parts: the setting, which is mostly read off the board; a proof or a search,
//! which is the same for all ideas of one [`Kind`]; and what the answer must look like.

mod defences;
mod format;
mod judgements;
mod means;
mod question;
mod remark;
mod shapes;
mod survey;
#[cfg(test)]
mod tests;
mod themes;
mod wins;

use strum::{EnumString, IntoStaticStr, VariantArray};
use wuziqi_rules::Rule;

use self::{defences::Guard, judgements::Plan, shapes::Sight, wins::Route};
pub use self::{
    format::ParseQuestionError,
    means::{Detour, Means},
    question::{Finding, Question},
    remark::{Lack, Remark, Ruling},
    survey::Survey,
};
use crate::{Attack, Theme};

/// What one step of the course is about. It is finer than a [`Theme`].
///
/// Unless it says otherwise, the rule is freestyle and neither side has a four or an open three.
/// A move holds if it leaves the opponent no forced win that the [`Judge`](crate::Judge) finds.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Idea {
    /// Complete a solid four.
    Five,
    /// Make a four out of a closed three.
    MakeFour,
    /// Block a solid four.
    BlockFour,
    /// Both sides have a four: make five.
    FiveFirst,
    /// Complete a four with a gap.
    OwnSplitFour,
    /// Block a four with a gap.
    SplitFour,
    /// Make an open three, where no four can be made.
    MakeThree,
    /// Turn a solid open three into an open four.
    OpenFour,
    /// Block a solid open three. Both ends hold.
    BlockThree,
    /// Fill the gap of a split three.
    SplitThree,
    /// Block a split three. The gap and both ends hold.
    BlockSplitThree,
    /// Win with two fours at once.
    DoubleFour,
    /// Win with a four and an open three at once.
    FourThree,
    /// Win with two open threes at once.
    DoubleThree,
    /// Under the standard rule, one point makes six or more and another makes five.
    ExactlyFive,
    /// One end of a solid open three holds, and the other loses.
    WhichEnd,
    /// Of a split three's blocks, only the gap holds.
    BlockMiddle,
    /// The gap of a split three loses, and an end holds.
    BlockEnd,
    /// The blocks of an open three that hold make a three or a four, and another block loses.
    BlockAttack,
    /// The opponent has one fork, a four-three. Taking its point holds.
    StopFourThree,
    /// The same for a double three.
    StopDoubleThree,
    /// An open three can be made, but each loses: the opponent has a win by fours.
    FoursFirst,
    /// One move alone stops the opponent's win by fours.
    OnlyDefence,
    /// Nothing is forced, and the best move makes an open two.
    OpenTwo,
    /// Nothing is forced, and the best move makes two open twos.
    TwoLines,
    /// The best move makes an open two, and stands in the way of one of the opponent's.
    BlockAndBuild,
    /// A four or an open three can be made, but the best move is quiet.
    SaveForcing,
    /// The opponent could attack, and the best move is an open three or a four.
    Initiative,
    /// Win with a move that is no four or open three, and threatens a four-three.
    QuietThreat,
    /// Make an open three, in a line where the edge leaves another three no room.
    EdgeThree,
    /// Most stones are near the edge, and the best move makes an open two that leads away from it.
    Room,
    /// The quickest win is three fours and the five. In this and the next eight, the opponent may
    /// have an open three.
    #[strum(serialize = "fours-3")]
    Fours3,
    /// Four fours and the five.
    #[strum(serialize = "fours-4")]
    Fours4,
    /// Five fours and the five.
    #[strum(serialize = "fours-5")]
    Fours5,
    /// Six fours and the five.
    #[strum(serialize = "fours-6")]
    Fours6,
    /// Seven fours and the five.
    #[strum(serialize = "fours-7")]
    Fours7,
    /// Eight fours and the five.
    #[strum(serialize = "fours-8")]
    Fours8,
    /// A win by fours, in which a later four fails if it is played first.
    Order,
    /// A win by fours, where another four fails and its block makes a four.
    CounterFour,
    /// Three or four fours, none of whose blocks makes a four, to be read without moving stones.
    FoursBlind,
    /// A win in four or five by open threes and fours, where fours alone will not do.
    Threats,
    /// The same in six or seven.
    ThreatsLong,
    /// In renju, as are all that follow: point at Black's only forbidden point.
    Foul,
    /// Black plays what looks like a double three, and is allowed.
    FalseThree,
    /// A fork is forbidden to Black, who wins by fours instead.
    LegalWin,
    /// White makes a four whose block is forbidden.
    Trap,
    /// White's fours first bring about the forbidden point.
    TrapFours,
    /// Black stops a win that would end in a forced foul.
    Escape,
}

/// How an idea's answers are found.
#[derive(Clone, Copy)]
enum Kind {
    /// They are read off the board.
    Sight(Sight),
    /// They start a proved win.
    Route(Route),
    /// Every other move is proved to lose, or only puts the question off.
    Guard(Guard),
    /// They are clearly best in a deep search.
    Plan(Plan),
}

/// Whether the stones of a three or a four stand side by side.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Solid,
    Split,
}

impl Idea {
    /// Every idea.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name in the course's files, such as `which-end`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The theme that it counts towards.
    pub const fn theme(self) -> Theme {
        self.row().0
    }

    /// The rule under which the course asks it.
    pub const fn rule(self) -> Rule {
        match self {
            Self::ExactlyFive => Rule::Standard,
            _ if self.theme().is_renju() => Rule::Renju,
            _ => Rule::Freestyle,
        }
    }

    /// Whether its answers are a search's judgement, and not proved.
    pub const fn is_estimate(self) -> bool {
        matches!(self.kind(), Kind::Plan(_))
    }

    /// Whether a right move starts a proved win that is still to be played out.
    pub const fn is_win(self) -> bool {
        matches!(self.kind(), Kind::Route(_))
    }

    /// What its win is to be made of.
    pub fn means(self) -> Means {
        match self.kind() {
            Kind::Route(route) => route.means(),
            _ => Means::Any,
        }
    }

    /// Whether the answer is a forbidden point, on which no stone is placed.
    pub const fn is_pointed_at(self) -> bool {
        matches!(self, Self::Foul)
    }

    const fn kind(self) -> Kind {
        self.row().1
    }

    const fn row(self) -> (Theme, Kind) {
        use Form::{Solid, Split};
        const fn sight(theme: Theme, it: Sight) -> (Theme, Kind) {
            (theme, Kind::Sight(it))
        }
        const fn route(theme: Theme, it: Route) -> (Theme, Kind) {
            (theme, Kind::Route(it))
        }
        const fn guard(theme: Theme, it: Guard) -> (Theme, Kind) {
            (theme, Kind::Guard(it))
        }
        const fn plan(theme: Theme, it: Plan) -> (Theme, Kind) {
            (theme, Kind::Plan(it))
        }
        match self {
            Self::Five => sight(Theme::Five, Sight::Five(Solid)),
            Self::MakeFour => sight(Theme::Five, Sight::Four),
            Self::BlockFour => sight(Theme::BlockFour, Sight::Block(Solid)),
            Self::FiveFirst => sight(Theme::Five, Sight::Race),
            Self::OwnSplitFour => sight(Theme::SplitShapes, Sight::Five(Split)),
            Self::SplitFour => sight(Theme::SplitShapes, Sight::Block(Split)),
            Self::MakeThree => sight(Theme::OpenFour, Sight::Three),
            Self::OpenFour => route(Theme::OpenFour, Route::OpenFour(Solid)),
            Self::BlockThree => guard(Theme::BlockThree, Guard::AnyBlock(Solid)),
            Self::SplitThree => route(Theme::SplitShapes, Route::OpenFour(Split)),
            Self::BlockSplitThree => guard(Theme::SplitShapes, Guard::AnyBlock(Split)),
            Self::DoubleFour => route(Theme::DoubleFour, Route::Fork(Attack::DoubleFour)),
            Self::FourThree => route(Theme::FourThree, Route::Fork(Attack::FourThree)),
            Self::DoubleThree => route(Theme::DoubleThree, Route::Fork(Attack::DoubleThree)),
            Self::ExactlyFive => sight(Theme::ExactlyFive, Sight::NotSix),
            Self::WhichEnd => guard(Theme::WhichEnd, Guard::OneEnd),
            Self::BlockMiddle => guard(Theme::WhichEnd, Guard::Gap),
            Self::BlockEnd => guard(Theme::WhichEnd, Guard::NotGap),
            Self::BlockAttack => guard(Theme::AttackingBlock, Guard::Attacking),
            Self::StopFourThree => guard(Theme::CrossingPoint, Guard::Fork(Attack::FourThree)),
            Self::StopDoubleThree => guard(Theme::CrossingPoint, Guard::Fork(Attack::DoubleThree)),
            Self::FoursFirst => guard(Theme::TheirFours, Guard::NotThree),
            Self::OnlyDefence => guard(Theme::OnlyDefence, Guard::Only),
            Self::OpenTwo => plan(Theme::TwoLines, Plan::Twos(1)),
            Self::TwoLines => plan(Theme::TwoLines, Plan::Twos(2)),
            Self::BlockAndBuild => plan(Theme::TwoLines, Plan::BlockAndBuild),
            Self::SaveForcing => plan(Theme::Initiative, Plan::Save),
            Self::Initiative => plan(Theme::Initiative, Plan::Press),
            Self::QuietThreat => route(Theme::QuietMove, Route::Quiet),
            Self::EdgeThree => sight(Theme::Room, Sight::EdgeThree),
            Self::Room => plan(Theme::Room, Plan::Room),
            Self::Fours3 => route(Theme::ContinuousFours, Route::Fours(3)),
            Self::Fours4 => route(Theme::ContinuousFours, Route::Fours(4)),
            Self::Fours5 => route(Theme::ContinuousFours, Route::Fours(5)),
            Self::Fours6 => route(Theme::ContinuousFours, Route::Fours(6)),
            Self::Fours7 => route(Theme::ContinuousFours, Route::Fours(7)),
            Self::Fours8 => route(Theme::ContinuousFours, Route::Fours(8)),
            Self::Order => route(Theme::MoveOrder, Route::Order),
            Self::CounterFour => route(Theme::CounterFour, Route::CounterFour),
            Self::FoursBlind => route(Theme::ContinuousFours, Route::Blind),
            Self::Threats => route(Theme::ContinuousThreats, Route::Threats(4)),
            Self::ThreatsLong => route(Theme::ContinuousThreats, Route::Threats(6)),
            Self::Foul => sight(Theme::Foul, Sight::Foul),
            Self::FalseThree => sight(Theme::FalseThree, Sight::FalseThree),
            Self::LegalWin => route(Theme::Foul, Route::Legal),
            Self::Trap => route(Theme::ForcedFoul, Route::Trap),
            Self::TrapFours => route(Theme::ForcedFoul, Route::TrapFours),
            Self::Escape => guard(Theme::EscapeTrap, Guard::Escape),
        }
    }
}
