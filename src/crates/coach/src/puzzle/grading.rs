//! Themes and a rating, from a puzzle's proof.

use wuziqi_rules::{Game, Point};

use super::{Goal, Theme, proof::Solved};
use crate::{
    Survey,
    game::after,
    shape::{Attack, ThreatKind, attack, threats_of},
};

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

/// Those of a puzzle whose `answer` is the line of its win, or all its defences. A defence that is
/// not the only one, and answers no three, four or fork, may have none.
pub(super) fn themes(game: &Game, goal: Goal, answer: &[Point]) -> Vec<Theme> {
    let shapes = || shapes(game, answer);
    let faces_four = !game
        .board()
        .winning_points(game.to_move().opponent())
        .is_empty();
    let mut themes = match goal {
        Goal::Defend(_) if faces_four => vec![Theme::BlockFour],
        Goal::Defend(_) => {
            let faces_three = threats_of(game.board(), game.to_move().opponent())
                .any(|threat| threat.kind == ThreatKind::OpenThree);
            let three = faces_three.then_some(Theme::BlockThree);
            let only = (answer.len() == 1).then_some(Theme::OnlyDefence);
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
            themes.extend(ends_in_foul(game, answer).then_some(Theme::ForcedFoul));
            if moves > 3 || themes.is_empty() {
                themes.push(match goal {
                    Goal::WinByFours(_) => Theme::ContinuousFours,
                    _ => Theme::ContinuousThreats,
                });
            }
            themes
        }
    };
    let survey = Survey::of(game);
    themes.extend(match goal {
        Goal::Defend(_) => survey.themes_of_defence(answer),
        _ => survey.themes_of_win(answer, matches!(goal, Goal::WinByFours(_))),
    });
    themes.sort();
    themes.dedup();
    themes
}

pub(super) fn rating(game: &Game, solved: &Solved, themes: &[Theme]) -> u16 {
    let bonus = |theme, points| if themes.contains(&theme) { points } else { 0 };
    let ahead = solved.moves - 1;
    let shared = EASIEST
        + PER_STONE * game.board().stones().count()
        + PER_EARLY_MOVE * ahead.min(EARLY_MOVES)
        + PER_LATER_MOVE * ahead.saturating_sub(EARLY_MOVES)
        + PER_DOUBLING_OF_NODES * (solved.nodes + 1).ilog2() as usize;
    let own = if let Goal::Defend(longest) = solved.goal {
        DEFENDING
            + bonus(Theme::OnlyDefence, ONLY_DEFENCE)
            + PER_MOVE_OF_REFUTATION * longest.saturating_sub(solved.moves)
    } else {
        let is_quiet = |shape: &Option<Attack>| {
            use Attack::{DoubleFour, Four, FourThree, OpenFour};
            !matches!(shape, Some(OpenFour | DoubleFour | FourThree | Four))
        };
        let shapes = shapes(game, &solved.answer);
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

    trapped.check(*five).is_err() && trapped.board().winning_points(game.to_move()).len() == 1
}
