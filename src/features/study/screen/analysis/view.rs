//! The analysis on the board and in the panel.

use wuziqi_coach::{Danger, Defence, Defences, Fate, moves_to_win};
use wuziqi_engine::{Method, Report, Solution, Verdict};
use wuziqi_gomocup::Effort;
use wuziqi_rules::{Game, Move, Rule, Side};

use super::Analysis;
use super::rows::Row;
use super::table::Table;
use super::work::{Finding, State, Task, Work, is_proved};
use crate::features::Shared;
use crate::locale::count;
use crate::model::Player;
use crate::tr;
use crate::ui::Column;
use crate::ui::board::Scene;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;

/// Rows left to messages and comments, even if there are none, so that the list keeps its shape.
const USUAL_BOTTOM: u16 = 2;
/// The panel's margins, the status, the short cuts, and the gap below them.
const ROWS_AROUND: u16 = 5;

impl Analysis {
    /// Puts the marks or the previewed line on the board, and the rest in the panel.
    pub fn write(&self, page: &mut Page, shared: &Shared) {
        let Some(work) = &self.work else {
            return;
        };
        let rows = self.rows(shared);
        let chosen = self.chosen(&rows);
        let scene = page.scene();
        match chosen {
            Some((_, moves)) => *scene = previewed(&work.game, moves),
            None => {
                let mark = |row: &Row| Some((row.moves[0].point()?, row.mark.clone()?));
                scene.marks.extend(rows.iter().filter_map(mark));
            }
        }
        let below = page.bottom.height().max(USUAL_BOTTOM) + ROWS_AROUND;
        let column = &mut page.top;
        column.gap();
        if work.game.outcome().is_some() {
            return column.text(&shared.look.label("refused-over"), Tone::Dim);
        }
        heading(column, work);
        let table = Table {
            rows: &rows,
            room: shared.area().height.saturating_sub(column.height() + below),
        };
        match (chosen, &work.task) {
            (Some((index, _)), _) => table.write_page(column, index),
            (None, &Task::Candidates(count)) => table.write(column, count.into()),
            (None, _) => table.write(column, 0),
        }
        if let Some(status) = status(work, shared) {
            column.text(&status, Tone::Dim);
        }
        if let Some((index, moves)) = chosen {
            let (count, total) = (moves.len(), rows[index].moves.len());
            let text = tr!(
                shared.look.language,
                "analysis-preview",
                count = count,
                total = total
            );
            column.gap();
            column.text(&text, Tone::Accent);
        } else if !self.has_focus() {
            column.text(&shared.look.label("analysis-short-cuts"), Tone::Dim);
        }
    }
}

fn previewed(game: &Game, moves: &[Move]) -> Scene {
    let mut scene = Scene::of(&crate::model::after(game, moves));
    // A threat is numbered from its first stone.
    scene.number(moves.strip_prefix(&[Move::Pass]).unwrap_or(moves));
    scene
}

fn side_name(look: Look, game: &Game, side: Side) -> String {
    look.words().side_name(game.rules().rule(), side)
}

/// Whose chances these are, or what was asked and the answer.
fn heading(column: &mut Column, work: &Work) {
    let (look, game) = (column.look, &work.game);
    let side = side_name(look, game, game.to_move());
    let (text, tone) = match (&work.task, &work.finding) {
        (Task::Candidates(_), _) => (
            tr!(look.language, "analysis-chances", side = side),
            Tone::Strong,
        ),
        _ if work.is_beyond_protocol() => (look.label("analysis-no-tictactoe"), Tone::Bad),
        (Task::Outside(path, ..), finding) => {
            let player = Player::Engine(path.clone());
            if let Finding::Breakdown(breakdown) = finding {
                column.text(&look.words().breakdown(&player, breakdown), Tone::Bad);
                return column.text(&look.label("analysis-other-engine"), Tone::Dim);
            }
            let name = look.words().program(&player);
            (
                tr!(look.language, "analysis-outside", name = name, side = side),
                Tone::Strong,
            )
        }
        (&Task::Solve(method), finding) => {
            let solution = match finding {
                Finding::Solution(solution) => Some(solution),
                _ => None,
            };
            answer(look, work, method, solution)
        }
        (
            Task::Defend,
            Finding::Defences(Defences::Against {
                danger,
                line,
                moves,
            }),
        ) => {
            return threat(column, game, *danger, line, moves);
        }
        (Task::Defend, finding) => {
            let key = match finding {
                Finding::Defences(Defences::NoThreat) => "defence-no-threat",
                _ if work.is_running() => "defence-looking",
                _ => "defence-not-found",
            };
            let side = side_name(look, game, game.to_move().opponent());
            (tr!(look.language, key, side = side), Tone::Strong)
        }
    };
    column.text(&text, tone);
}

fn answer(look: Look, work: &Work, method: Method, solution: Option<&Solution>) -> (String, Tone) {
    let us = work.game.to_move();
    let (key, side, tone) = match solution.map(|it| it.verdict) {
        Some(Verdict::Win) => ("solve-win", us, Tone::Good),
        Some(Verdict::Loss) => ("proved-win", us.opponent(), Tone::Bad),
        Some(Verdict::Draw) => ("proved-draw", us, Tone::Strong),
        Some(Verdict::None) => ("solve-none", us, Tone::Strong),
        _ if work.is_running() => ("solve-running", us, Tone::Accent),
        _ => ("solve-not-found", us, Tone::Strong),
    };
    let method = match method {
        Method::Fours => "fours",
        Method::Threats => "threats",
        Method::All => "all",
    };
    let (side, moves) = (
        side_name(look, &work.game, side),
        solution.map_or(0, |it| length(&it.line)),
    );
    (
        tr!(
            look.language,
            key,
            side = side,
            method = method,
            moves = moves
        ),
        tone,
    )
}

fn length(line: &[Move]) -> usize {
    moves_to_win(line.len() as u16)
}

fn threat(column: &mut Column, game: &Game, danger: Danger, line: &[Move], moves: &[Defence]) {
    let look = column.look;
    let key = match danger {
        _ if game.rules().rule() == Rule::TicTacToe => "danger-win",
        Danger::Four => "danger-four",
        Danger::OpenThree => "danger-three",
        Danger::Fours => "danger-fours",
        _ => "danger-threats",
    };
    let side = side_name(look, game, game.to_move().opponent());
    column.text(
        &tr!(look.language, key, side = side, moves = length(line)),
        Tone::Bad,
    );
    let [held, open] = [Fate::Holds, Fate::Unsettled]
        .map(|fate| moves.iter().filter(|it| it.fate == fate).count());
    let key = match (held, open) {
        (0, 0) => "defence-none",
        (_, 0) => "defence-all",
        _ => "defence-so-far",
    };
    column.text(
        &tr!(look.language, key, held = held, open = open),
        Tone::Strong,
    );
}

/// Depth, speed and time, or how the work ended.
fn status(work: &Work, shared: &Shared) -> Option<String> {
    let language = shared.look.language;
    let effort = match &work.finding {
        Finding::Report(report) => effort(report),
        Finding::Insight(insight) => insight.effort,
        _ => Effort::default(),
    };
    let (ending, speed) = match (work.state, &work.finding) {
        (State::Running { .. }, _) => {
            let seconds = work.seconds(shared.now)?;
            (
                tr!(language, "search-seconds", seconds = seconds),
                effort.nodes_per_second,
            )
        }
        (State::Stopped, _) => (tr!(language, "analysis-stopped"), None),
        (State::Done, Finding::Report(report)) if is_proved(report) => {
            return Some(tr!(language, "analysis-proved"));
        }
        (State::Done, Finding::Report(_) | Finding::Insight(_)) => {
            (tr!(language, "analysis-finished"), None)
        }
        _ => return None,
    };
    let depth = (effort.depth).map(|depth| tr!(language, "analysis-depth", depth = depth));
    let speed = speed.map(|it| tr!(language, "analysis-speed", nodes = count(it as u64)));
    let busy = (depth.is_none() && work.is_running()).then(|| tr!(language, "analysis-running"));
    let parts = [busy, depth, speed, Some(ending)];
    Some(parts.into_iter().flatten().collect::<Vec<_>>().join("  "))
}

fn effort(report: &Report) -> Effort {
    let seconds = report.elapsed.as_secs_f64();
    Effort {
        depth: Some(report.depth),
        nodes_per_second: (seconds > 0.0).then(|| report.nodes as f64 / seconds),
    }
}
