//! Fours and open threes, on the board and in words.

use wuziqi_coach::{Threat, ThreatKind};
use wuziqi_rules::{Game, Rule};

use crate::model::LiveMatch;
use crate::tr;
use crate::ui::Column;
use crate::ui::board::Mark;
use crate::ui::look::Tone;
use crate::ui::page::Page;

const MOST_LISTED: usize = 3;

/// Marks every threat and its answers if they are `wanted`, and returns them. A four against the
/// player is called out by the commentary too, as a courteous opponent would.
pub(super) fn show(
    page: &mut Page,
    live: &LiveMatch,
    wanted: bool,
    has_commentary: bool,
) -> Option<Vec<Threat>> {
    let (game, look) = (live.game(), page.top.look);
    let is_players_turn = live.terms.lone_human().is_some() && live.humans_turn();
    let warns = live.rule() != Rule::TicTacToe && (wanted || has_commentary && is_players_turn);
    if !live.is_in_play() || live.bars_help() || !(wanted || warns) {
        return None;
    }
    let threats = wuziqi_coach::threats(game.board());
    let fours = || threats.iter().filter(|it| it.kind != ThreatKind::OpenThree);
    // With a four of their own, the player wins first.
    if warns
        && fours().all(|four| four.side != game.to_move())
        && let Some(seat) = fours().next().and_then(|four| live.seat_of(four.side))
    {
        let name = look.words().seat_name(live, seat);
        page.headline(tr!(look.language, "four-warning", name = name), Tone::Bad);
        for four in fours() {
            mark_stones(page, game, four);
        }
    }
    // The most urgent come first, and so are marked last.
    for threat in threats.iter().rev().filter(|_| wanted) {
        mark_stones(page, game, threat);
        for &answer in &threat.answers {
            page.mark(Some(answer), '!', tone(game, threat));
        }
    }
    wanted.then_some(threats)
}

fn mark_stones(page: &mut Page, game: &Game, threat: &Threat) {
    let length = match threat.kind {
        _ if game.rules().rule() == Rule::TicTacToe => 2,
        ThreatKind::OpenThree => 3,
        ThreatKind::Four | ThreatKind::OpenFour => 4,
    };
    let shape = Mark::Shape(Some(length), tone(game, threat));
    let marks = threat.stones.iter().map(|&point| (point, shape.clone()));
    page.scene().marks.extend(marks);
}

pub(super) fn list(column: &mut Column, game: &Game, threats: &[Threat]) {
    let look = column.look;
    column.gap();
    for threat in threats.iter().take(MOST_LISTED) {
        let text = look.words().threat(game.rules().rule(), threat);
        column.text(&text, tone(game, threat));
    }
    if threats.is_empty() {
        column.text(&look.label("no-threats"), Tone::Dim);
    }
}

fn tone(game: &Game, threat: &Threat) -> Tone {
    if threat.side == game.to_move() {
        Tone::Good
    } else {
        Tone::Bad
    }
}
