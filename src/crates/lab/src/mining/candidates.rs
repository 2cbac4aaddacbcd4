//! The positions of one game that would make fair puzzles.

use std::sync::atomic::AtomicBool;

use wuziqi_coach::{Attack, Goal, Puzzle, Reason, Survey, Theme, explain};
use wuziqi_engine::{Engine, Limits, Method, Score, ScoredLine, Verdict};
use wuziqi_rules::{Game, Side};

use super::quotas::{Kind, Quotas};

const FEWEST_STONES: usize = 5;
const GLANCE_NODES: u64 = 3_000;
const FOURS_NODES: u64 = 500;
/// A puzzle with this many right moves is no puzzle.
const TOO_MANY_SOLUTIONS: usize = 4;
/// In a long puzzle no move may look this good without a proof, or the judge could not
/// call it right or wrong.
const NEARLY_WINNING: f64 = 0.9;
const EXPERT_PLIES: u16 = 13;
/// A defence must leave at least this chance.
const WORTH_DEFENDING: f64 = 0.25;
static NEVER: AtomicBool = AtomicBool::new(false);

/// The puzzles in `game` of the kinds that are still wanted.
pub(super) fn in_game(engine: &mut Engine, mut game: Game, quotas: &Quotas) -> Vec<Puzzle> {
    let mut found = Vec::new();
    while game.undo().is_some() && game.moves().len() >= FEWEST_STONES {
        let is_wanted = |kind: Kind| {
            quotas.left(kind, game.rules().rule()) > 0 && game.moves().len() <= kind.most_stones()
        };
        if is_promising(engine, &game, is_wanted) {
            let puzzle = Puzzle::find(&game);
            found.extend(puzzle.filter(|puzzle| is_wanted(Kind::of(puzzle)) && is_plain(puzzle)));
        }
    }
    found
}

/// The moves of the shortest win by fours that `side` would have, if it were to move.
fn win_by_fours(engine: &mut Engine, game: &Game, side: Side) -> Option<usize> {
    let game = Game::from_board(game.board().clone(), side);
    let win = engine.solve(&game, Method::Fours, &Limits::nodes(FOURS_NODES), &NEVER);
    (win.verdict == Verdict::Win).then_some(win.moves)
}

/// Spares the solver most positions. The cheapest questions come first.
fn is_promising(engine: &mut Engine, game: &Game, is_wanted: impl Fn(Kind) -> bool) -> bool {
    use Kind::*;
    let (side, wants) = (game.to_move(), |kinds: &[Kind]| {
        kinds.iter().any(|&kind| is_wanted(kind))
    });
    let fours = win_by_fours(engine, game, side);
    let may_trap = side == Side::White && is_wanted(ForcedFoul);
    let is_rare = |&theme: &Theme| is_wanted(Rare(theme));
    let threat = (fours.is_none()).then(|| win_by_fours(engine, game, side.opponent()));
    let has_rare_theme = fours.or(threat.flatten().filter(|&it| it > 1)).is_some()
        && Theme::ALL.iter().any(is_rare)
        && (Survey::of(game)
            .likely_themes(TOO_MANY_SOLUTIONS - 1)
            .iter())
        .any(is_rare);
    let wants_win = match fours {
        Some(1) => return has_rare_theme || is_wanted(Five),
        Some(_) if has_rare_theme => true,
        Some(2) => return may_trap || is_wanted(WinInTwo),
        Some(3) => may_trap || is_wanted(FoursInThree),
        Some(4..=5) => may_trap || is_wanted(ShortFours),
        Some(_) => may_trap || is_wanted(LongFours),
        None => wants(&[ThreatsInThree, ShortThreats, LongThreats, Expert]),
    };
    let (wants_defence, wants_several) = match threat.flatten() {
        None => (false, false),
        Some(1) if !is_wanted(BlockFour) => return false,
        Some(1) => (true, false),
        Some(_) if has_rare_theme => (true, true),
        Some(2) => (wants(&[BlockThree, OnlyDefence]), is_wanted(BlockThree)),
        Some(_) => (is_wanted(OnlyDefence), false),
    };
    if !wants_win && !wants_defence {
        return false;
    }
    let limits = Limits {
        lines: TOO_MANY_SOLUTIONS,
        ..Limits::nodes(GLANCE_NODES)
    };
    let lines = engine.search(game, &limits, &NEVER, &mut |_| {}).lines;
    let is_win = |line: &ScoredLine| matches!(line.score, Score::Win(_));
    let is_clear = |line: &ScoredLine| is_win(line) || line.score.win_chance() < NEARLY_WINNING;
    let holding = (lines.iter())
        .filter(|line| line.score.win_chance() > 1.0 - NEARLY_WINNING)
        .count();
    match lines.first().map(|line| line.score) {
        None => false,
        Some(Score::Win(plies)) => {
            // A short win makes no puzzle for an expert.
            let is_long_enough = fours.is_some()
                || plies >= EXPERT_PLIES
                || wants(&[ThreatsInThree, ShortThreats, LongThreats]);
            wants_win
                && is_long_enough
                && !lines.iter().all(is_win)
                && (plies <= 7 || lines.iter().all(is_clear))
        }
        Some(best) => {
            wants_defence
                && (WORTH_DEFENDING..NEARLY_WINNING).contains(&best.win_chance())
                && (holding == 1 || wants_several && holding < lines.len())
        }
    }
}

/// A win does not start with a forced block, and no defence among several is a four that only
/// puts the question off.
fn is_plain(puzzle: &Puzzle) -> bool {
    let is_four = |&point| {
        let reason = explain(&puzzle.game, point);
        matches!(reason, Reason::Makes(Attack::Four | Attack::FourThree))
    };
    match (puzzle.goal, puzzle.defences()) {
        (Goal::Defend(_), [_]) => true,
        (Goal::Defend(_), several) => !several.iter().any(is_four),
        _ => !matches!(
            explain(&puzzle.game, puzzle.solution),
            Reason::BlocksLine(_)
        ),
    }
}
