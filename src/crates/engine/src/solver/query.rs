//! What the solver is asked, and what it answers.

use std::time::Duration;

use wuziqi_rules::{Move, Side};

/// Which moves a proof may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    /// Any move.
    #[default]
    All,
    /// Only fours, so that every reply is forced: VCF.
    Fours,
    /// Only fours, and moves after which a pass would lose to fours, such as open threes: VCT.
    Threats,
}

/// How many of the threats that make neither a four nor a three are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum QuietThreats {
    None,
    /// Twos that are in line with a point that makes a four.
    Likely,
    All,
}

/// A question for [`Engine::solve`](crate::Engine::solve). A bare [`Method`] is one too, and asks
/// whether the side to move wins in any number of moves.
///
/// ```
/// use wuziqi_engine::{Engine, Limits, Options, ProofQuery, Verdict};
/// use wuziqi_rules::{Game, Point, RuleSet, Side};
///
/// let mut game = Game::new(RuleSet::GOMOKU);
/// for point in ["j10", "a1", "k10", "a19", "l10", "s1", "m10"] {
///     game.play(point.parse::<Point>()?)?;
/// }
/// let mut engine = Engine::new(Options::default());
/// let [black, white] = Side::ALL.map(|side| {
///     let query = ProofQuery::LIKELY_THREATS.within(side, 3);
///     engine.solve(&game, query, &Limits::nodes(1000), &false.into())
/// });
/// assert_eq!((black.verdict, black.moves), (Verdict::Win, 1));
/// assert_eq!(white.verdict, Verdict::None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProofQuery {
    pub(super) method: Method,
    pub(super) quiet_threats: QuietThreats,
    /// The attacker, and the most moves that it may take.
    pub(super) within: Option<(Side, usize)>,
}

impl ProofQuery {
    /// [`Method::Fours`].
    pub const FOURS: Self = Self::new(Method::Fours, QuietThreats::None);
    /// Only fours and threes, as in a puzzle. Ruling these out is far quicker than ruling out
    /// every threat, and new weights cannot change the answer.
    pub const THREES: Self = Self::new(Method::Threats, QuietThreats::None);
    /// Fours, threes, and the twos that most often win. A quicker win may start with another.
    pub const LIKELY_THREATS: Self = Self::new(Method::Threats, QuietThreats::Likely);
    /// [`Method::Threats`].
    pub const THREATS: Self = Self::new(Method::Threats, QuietThreats::All);

    const fn new(method: Method, quiet_threats: QuietThreats) -> Self {
        Self {
            method,
            quiet_threats,
            within: None,
        }
    }

    /// Asks instead for the quickest win of `attacker`, in at most `moves` of its own. If the other
    /// side is to move, the attacker must already have a threat.
    ///
    /// The search deepens a move at a time and uses neither the network nor earlier results, so a
    /// win that is found on few nodes is found again on more. It tries only threats, even under
    /// [`Method::All`], except that tic-tac-toe is solved exactly.
    #[must_use]
    pub const fn within(self, attacker: Side, moves: usize) -> Self {
        Self {
            within: Some((attacker, moves)),
            ..self
        }
    }
}

impl From<Method> for ProofQuery {
    fn from(method: Method) -> Self {
        match method {
            Method::Fours => Self::FOURS,
            Method::Threats | Method::All => Self::new(method, QuietThreats::All),
        }
    }
}

/// The answer for the side to move, or for the attacker that the query names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It wins against every defence.
    Win,
    /// It loses whatever it plays.
    Loss,
    /// Best play draws.
    Draw,
    /// No win exists that uses only the moves allowed.
    None,
    /// The search was stopped, or reached a limit, before it knew.
    Unknown,
}

/// What [`Engine::solve`](crate::Engine::solve) found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The answer.
    pub verdict: Verdict,
    /// For a win or a loss, one line of the proof, from the side to move to the end of the game.
    pub line: Vec<Move>,
    /// For a win or a loss, the most moves that the winner needs, the last included.
    pub moves: usize,
    /// How far a query [`within`](ProofQuery::within) some moves got, if the verdict is unknown:
    /// there is no win in this many.
    pub ruled_out: usize,
    /// Positions visited.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
}

impl Solution {
    pub(super) fn new(verdict: Verdict, line: Vec<Move>) -> Self {
        Self {
            verdict,
            moves: line.len().div_ceil(2),
            line,
            ruled_out: 0,
            nodes: 0,
            elapsed: Duration::ZERO,
        }
    }

    pub(super) fn without_line(verdict: Verdict) -> Self {
        Self::new(verdict, Vec::new())
    }
}
