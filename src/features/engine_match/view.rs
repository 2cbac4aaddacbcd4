//! The board of the latest game, beside the score table.

use ratatui::layout::Rect;
use wuziqi_rules::{Game, Side};

use super::{MatchScreen, Phase, locked};
use crate::features::Shared;
use crate::tr;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::{Page, title};
use crate::ui::{Canvas, Column};

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared, screen: &MatchScreen) {
    let (look, planned, choices) = (canvas.look, &screen.planned, screen.choices(shared));
    let (words, news, empty) = (look.words(), locked(&screen.news), Game::new(planned.rules));
    let position = news.game.as_ref().map_or(&empty, |it| it.referee.game());
    let mut page = Page::new(look, area, Scene::of(position)).gathered();
    let (done, total) = (news.standings.total().games() as usize, planned.games);
    let (key, count) = match screen.phase {
        Phase::Over if done == total => ("match-over", done),
        Phase::Over => ("match-stopped-here", done),
        Phase::New | Phase::Playing(_) => ("match-game", total.min(done + 1)),
    };
    let heading = tr!(look.language, key, count = count, total = total);
    page.top.text(&heading, Tone::Strong);
    if let Some(game) = &news.game {
        let names = words.entrants(planned);
        for side in Side::ALL {
            let name = format!(" {}", names[game.entrant_with(side)]);
            let stone = page.top.stone(planned.rules.rule(), side);
            page.top.line(vec![stone, page.top.span(name, Tone::Plain)]);
        }
    }
    page.top.gap();
    let rows = words.score_table(planned, &news.standings);
    let tones = [Tone::Dim, Tone::Strong, Tone::Dim, Tone::Dim, Tone::Strong];
    for (line, tone) in Column::table(&rows, page.top.width.into())
        .into_iter()
        .zip(tones)
    {
        page.top.line(vec![page.top.span(line, tone)]);
    }
    page.top.gap();
    for finding in words.match_findings(planned, &news.standings) {
        page.top.text(&finding, Tone::Plain);
    }
    page.top.gap();
    page.top.choices(&choices, screen.list);
    if !shared.messages.write(&mut page.bottom) {
        match news.last_forfeit.clone() {
            Some(forfeit) => (page.bottom).text(&words.forfeit(planned, forfeit), Tone::Bad),
            None => page.bottom.text(&look.label("match-kept"), Tone::Dim),
        }
    }
    page.form().draw(canvas, title(look, planned.rules));
}
