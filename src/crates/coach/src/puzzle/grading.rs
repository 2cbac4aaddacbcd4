//! Themes and a rating, from a puzzle's proof. `docs/coach.md` gives the method.

use wuziqi_rules::{Game, Point};

use super::{Goal, Puzzle, Theme, proof::Proof};
use crate::{Attack, ThreatKind, outlook::after, reason::attack, threats};

const EASIEST: usize = 400;
const PER_STONE: usize = 4;
/// Each of the first few moves to foresee costs more than the later ones.
const EARLY_MOVES: usize = 4;
const PER_EARLY_MOVE: usize = 170;
const PER_LATER_MOVE: usize = 50;
/// A move that is no four leaves the defender a choice.
const PER_QUIET_MOVE: usize = 110;
const PER_DOUBLING_OF_NODES: usize = 25;
const FORCED_FOUL: usize = 200;
/// The other side's shapes are harder to see than one's own.
const DEFENDING: usize = 50;
const ONLY_DEFENCE: usize = 150;
/// For each move by which a wrong defence outlasts the threat itself.
const PER_MOVE_OF_REFUTATION: usize = 90;

pub(super) fn themes(puzzle: &Puzzle, proof: &Proof) -> Vec<Theme> {
    let game = &puzzle.game;
    let shapes = || shapes(game, &proof.answer);
    let mut themes = match puzzle.goal {
        Goal::Defend(_) if proof.moves == 1 => vec![Theme::BlockFour],
        Goal::Defend(_) => {
            let faces_three = threats(game.board()).iter().any(|threat| {
                threat.side != game.to_move() && threat.kind == ThreatKind::OpenThree
            });
            let three = faces_three.then_some(Theme::BlockThree);
            let only = (proof.answer.len() == 1).then_some(Theme::OnlyDefence);
            three.into_iter().chain(only).collect()
        }
        Goal::WinByFours(1) => vec![Theme::Five],
        Goal::WinByFours(moves) | Goal::WinByThreats(moves) => {
            let named = |shape| match shape? {
                Attack::OpenFour if moves == 2 => Some(Theme::OpenFour),
                Attack::DoubleFour => Some(Theme::DoubleFour),
                Attack::FourThree => Some(Theme::FourThree),
                Attack::DoubleThree => Some(Theme::DoubleThree),
                _ => None,
            };
            let mut themes: Vec<_> = shapes().into_iter().filter_map(named).collect();
            themes.extend(ends_in_foul(game, &proof.answer).then_some(Theme::ForcedFoul));
            if moves > 3 || themes.is_empty() {
                themes.push(match puzzle.goal {
                    Goal::WinByFours(_) => Theme::ContinuousFours,
                    _ => Theme::ContinuousThreats,
                });
            }
            themes
        }
    };
    themes.sort();
    themes.dedup();
    themes
}

pub(super) fn rating(puzzle: &Puzzle, proof: &Proof, themes: &[Theme]) -> u16 {
    let bonus = |theme, points| if themes.contains(&theme) { points } else { 0 };
    let ahead = proof.moves - 1;
    let shared = EASIEST
        + PER_STONE * puzzle.game.board().stones().count()
        + PER_EARLY_MOVE * ahead.min(EARLY_MOVES)
        + PER_LATER_MOVE * ahead.saturating_sub(EARLY_MOVES)
        + PER_DOUBLING_OF_NODES * (proof.nodes + 1).ilog2() as usize;
    let own = if let Goal::Defend(longest) = puzzle.goal {
        DEFENDING
            + bonus(Theme::OnlyDefence, ONLY_DEFENCE)
            + PER_MOVE_OF_REFUTATION * longest.saturating_sub(proof.moves)
    } else {
        let is_quiet = |shape: &Option<Attack>| {
            use Attack::{DoubleFour, Four, FourThree, OpenFour};
            !matches!(shape, Some(OpenFour | DoubleFour | FourThree | Four))
        };
        let shapes = shapes(&puzzle.game, &proof.answer);
        PER_QUIET_MOVE * shapes.into_iter().filter(is_quiet).count()
            + bonus(Theme::ForcedFoul, FORCED_FOUL)
    };
    u16::try_from((shared + own) / 10 * 10).unwrap_or(u16::MAX)
}

/// What each of the winner's moves before the five makes.
fn shapes(game: &Game, line: &[Point]) -> Vec<Option<Attack>> {
    let mut game = game.clone();
    let make = |pair: &[Point]| {
        let shape = attack(game.board(), pair[0], game.to_move());
        game = after(&after(&game, pair[0].into()), pair[1].into());
        shape
    };
    line.chunks_exact(2).map(make).collect()
}

/// Whether the last four had one point to block, and that was forbidden.
fn ends_in_foul(game: &Game, line: &[Point]) -> bool {
    let [before @ .., _, five] = line else {
        return false;
    };
    let play = |game: Game, &point: &Point| after(&game, point.into());
    let trapped = before.iter().fold(game.clone(), play);
    let wins = |&point: &Point| {
        let board = trapped.board();
        board.is_free(point) && board.winning_line(point, game.to_move()).is_some()
    };
    trapped.check(*five).is_err() && trapped.board().points().filter(wins).count() == 1
}
