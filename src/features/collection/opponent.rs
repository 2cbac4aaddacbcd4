//! An opponent's page: their results by colour and by opening, and what they play from a position.

use std::convert::Infallible;

use ratatui::layout::Rect;
use wuziqi_records::{Filter, Participant, Tally};
use wuziqi_rules::{Game, Move, NamedOpening, Rule, Side};

use super::view::known_name;
use super::{commonest_rules, filtered};
use crate::features::{Context, Screen, ScreenRequest, Selection, Shared};
use crate::locale::filter::describe;
use crate::locale::printable;
use crate::model::{after, opened_with};
use crate::tr;
use crate::ui::look::{Look, Tone};
use crate::ui::{Binding, Canvas, Column, Command, List, Nav, within_margins};

const WIDEST: u16 = 96;
/// Exploring shows the rest.
const MOST_MOVES: usize = 6;
const FOOT_ROWS: u16 = 2;

/// Which of their games with one colour a row is about.
#[derive(Clone, Copy)]
enum Topic {
    All,
    /// Those that have the page's position.
    Here,
    /// Those in which this was played there.
    Next(Move),
    Opening(Option<NamedOpening>),
}

#[derive(Clone, Copy)]
struct Row {
    topic: Topic,
    side: Side,
    tally: Tally,
}

pub(super) struct OpponentPage {
    player: Participant,
    /// Their games as Black, and as White.
    games: [Selection; 2],
    /// What else narrows the games.
    filter: Filter,
    /// With none, "here" is the empty board.
    position: Option<Game>,
    rows: Vec<Row>,
    list: List,
}

impl OpponentPage {
    pub fn new(among: &Selection, player: Participant, position: Option<Game>) -> Self {
        let with = |side| Filter {
            player: player.name.clone(),
            is_whole_name: true,
            side: Some(side),
            ..among.filter.clone()
        };
        let mut page = Self {
            games: Side::ALL.map(|side| filtered(among, with(side))),
            filter: among.filter.clone(),
            player,
            position,
            rows: Vec::new(),
            list: List::default(),
        };
        page.rows = page.rows();
        page
    }

    fn with(&self, side: Side) -> &Selection {
        &self.games[usize::from(side == Side::White)]
    }

    fn empty_board(&self, side: Side) -> Game {
        let Selection { games, chosen, .. } = self.with(side);
        Game::new(commonest_rules(games, chosen))
    }

    fn here(&self) -> Game {
        (self.position.clone()).unwrap_or_else(|| self.empty_board(Side::Black))
    }

    fn rows(&self) -> Vec<Row> {
        let (games, here, mut rows) = (&self.games[0].games, self.here(), Vec::new());
        let mut add = |topic, side, tally| rows.push(Row { topic, side, tally });
        for side in Side::ALL {
            add(Topic::All, side, games.tally(&self.with(side).chosen));
        }
        for side in Side::ALL.into_iter().filter(|_| self.position.is_some()) {
            let found = games.sightings(&self.with(side).chosen, &here);
            let found = Vec::from_iter(found.iter().map(|it| it.game));
            add(Topic::Here, side, games.tally(&found));
        }
        let played = games.continuations(&self.with(here.to_move()).chosen, &here);
        for it in played.into_iter().take(MOST_MOVES) {
            add(Topic::Next(it.next), here.to_move(), it.tally);
        }
        for side in Side::ALL {
            for (named, tally) in games.openings(&self.with(side).chosen) {
                add(Topic::Opening(named), side, tally);
            }
        }
        rows
    }

    fn position_of(&self, Row { topic, side, .. }: Row) -> Game {
        match topic {
            Topic::All | Topic::Opening(None) => self.empty_board(side),
            Topic::Here => self.here(),
            Topic::Next(next) => after(&self.here(), &[next]),
            Topic::Opening(Some(named)) => opened_with(named, self.empty_board(side).rules()),
        }
    }

    fn cells(&self, look: Look, Row { topic, side, tally }: Row) -> [String; 7] {
        let words = look.words();
        let label = match topic {
            Topic::All => look.label("opponent-all"),
            Topic::Here => look.label("opponent-here"),
            Topic::Next(next) => {
                let key = match self.position {
                    Some(_) => "opponent-plays",
                    None => "opponent-begins",
                };
                tr!(look.language, key, point = words.move_name(next))
            }
            Topic::Opening(Some(named)) => words.named(named),
            Topic::Opening(None) => look.label("opponent-other-openings"),
        };
        let own = usize::from(side == Side::White);
        let counts = [
            tally.games,
            tally.wins[own],
            tally.draws,
            tally.wins[1 - own],
        ];
        let [games, won, drawn, lost] = counts.map(|it| it.to_string());
        let score = (tally.percent(side)).map_or_else(String::new, |it| format!("{it}%"));
        let colour = words.side_name(Rule::Renju, side);
        [label, colour, games, won, drawn, lost, score]
    }
}

impl Screen for OpponentPage {
    type Action = Infallible;
    type Reply = Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Infallible>] {
        Binding::LIST
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Infallible>> {
        let row = self.list.choose(nav, &self.rows)?;
        let games = self.with(row.side).clone();
        cx.visit(ScreenRequest::Explore(games, self.position_of(row)));
        None
    }

    fn act(&mut self, action: Infallible, _: &mut Context<Self>) {
        match action {}
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Shared) {
        let (look, area) = (canvas.look, within_margins(area, WIDEST));
        let [mut column, mut foot] = [(); 2].map(|()| Column::new(look, area.width));
        let name = known_name(look, &self.player.name, &self.player.native_name);
        let games = tr!(look.language, "opponent-games", count = self.player.games);
        let filter = describe(look.words(), &self.filter);
        let details = [games, filter].into_iter().filter(|it| !it.is_empty());
        column.line(vec![
            column.span(printable(name), Tone::Accent),
            column.span(
                String::from_iter(details.map(|it| format!(" · {it}"))),
                Tone::Dim,
            ),
        ]);
        column.gap();
        let [colour, games] = ["filter-colour", "next-games"].map(|key| look.label(key));
        let [won, drawn, lost, score] = look.words().result_titles();
        let mut cells = vec![[String::new(), colour, games, won, drawn, lost, score]];
        cells.extend(self.rows.iter().map(|&row| self.cells(look, row)));
        let lines = Column::table(&cells, area.width.saturating_sub(4).into());
        column.line(vec![column.span(format!("   {}", lines[0]), Tone::Dim)]);
        let (count, room) = (
            self.rows.len(),
            area.height.saturating_sub(column.height() + 1 + FOOT_ROWS),
        );
        for place in self.list.page(count, room) {
            let is_selected = place == self.list.selected(count);
            let tone = match self.rows[place].topic {
                _ if is_selected => Tone::Accent,
                Topic::All | Topic::Here => Tone::Strong,
                Topic::Next(_) | Topic::Opening(_) => Tone::Plain,
            };
            column.item(
                place,
                is_selected,
                vec![column.span(&lines[place + 1], tone)],
            );
        }
        foot.text(&look.label("opponent-hint"), Tone::Dim);
        column.draw_over(&foot, canvas, area);
    }
}
