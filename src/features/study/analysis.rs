//! The engine's best replies to the position on show, as the search finds them.

use std::time::Duration;

use wuziqi_engine::{Limits, Report};
use wuziqi_rules::Game;

use super::screen::{self, Study};
use crate::features::{Context, JobId, Lane};
use crate::locale;
use crate::ui::Column;
use crate::ui::look::Tone;
use crate::ui::page::Page;

const TIME: Duration = Duration::from_secs(30);
const LINES: usize = 3;

pub(super) enum Reply {
    Progress(Report),
    Done(Report),
}

#[derive(Default)]
pub(super) struct Analysis {
    is_on: bool,
    job: Option<JobId>,
    /// The position being searched.
    game: Option<Game>,
    report: Option<Report>,
    searching: bool,
}

impl Analysis {
    /// Tells whether it is now on.
    pub fn switch(&mut self, cx: &mut Context<Study>) -> bool {
        self.job.take().into_iter().for_each(|job| cx.stop(job));
        *self = Self {
            is_on: !self.is_on,
            ..Self::default()
        };
        self.is_on
    }

    pub fn follow(&mut self, game: &Game, cx: &mut Context<Study>) {
        if !self.is_on || self.game.as_ref() == Some(game) {
            return;
        }
        self.job.take().into_iter().for_each(|job| cx.stop(job));
        let game = self.game.insert(game.clone()).clone();
        (self.report, self.searching) = (None, game.outcome().is_none());
        if self.searching {
            self.job = Some(cx.think(Lane::Foreground, move |engine, stop, tell| {
                let limits = Limits {
                    lines: LINES,
                    ..Limits::time(TIME)
                };
                let wrap = screen::Reply::Analysis;
                let progress = &mut |report: &Report| tell(wrap(Reply::Progress(report.clone())));
                wrap(Reply::Done(engine.search(&game, &limits, stop, progress)))
            }));
        }
    }

    pub fn reply(&mut self, reply: Reply) {
        (self.report, self.searching) = match reply {
            Reply::Progress(report) => (Some(report), true),
            Reply::Done(report) => (Some(report), false),
        };
    }

    pub fn write(&self, page: &mut Page) {
        let look = page.top.look;
        for (index, line) in self.report.iter().flat_map(|it| &it.lines).enumerate() {
            let Some(&first) = line.moves.first() else {
                continue;
            };
            let letter = locale::variation_letter(index);
            let tone = if index == 0 { Tone::Good } else { Tone::Accent };
            page.mark(first.point(), letter, tone);
            let column = &mut page.top;
            let name = vec![
                column.span(format!("{letter} "), tone),
                column.span(look.words().move_name(first), Tone::Strong),
            ];
            let score = vec![column.span(look.words().score(line.score), tone)];
            column.line(Column::spread(name, score, column.width));
        }
        if self.is_on {
            let key = if self.searching {
                "analysis-running"
            } else {
                "analysis-done"
            };
            page.top.text(&look.label(key), Tone::Accent);
        }
    }
}
