//! The analysis on the board and in the panel.

use wuziqi_coach::{Danger, Defence, Defences, Fate, moves_to_win};
use wuziqi_engine::{Method, Solution, Verdict};
use wuziqi_gomocup::Effort;
use wuziqi_rules::{Game, Move, Rule, Side};

use super::rows::Row;
use super::table::Table;
use super::work::{Finding, State, Task, Work};
use super::{Analysis, answers, remembered};
use crate::features::Shared;
use crate::locale::count;
use crate::model::Player;
use crate::tr;
use crate::ui::Column;
use crate::ui::board::{Mark, Scene};
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;

/// Rows left to messages and comments, even if there are none, so that the list keeps its shape.
const USUAL_BOTTOM: u16 = 2;
/// The panel's margins, the status, the short cuts, and the gap below them.
const ROWS_AROUND: u16 = 5;

/// With the engine off, the list has this share of the window's height, and the tree the rest.
const RESTING_SHARE: u16 = 3;

impl Analysis {
    /// Puts the marks or the previewed line on the board, and the rest in the panel.
    pub fn write(&self, page: &mut Page, shared: &Shared) {
        self.survey.write(&mut page.top, shared);
        let Some(game) = self.work.as_ref().map(|it| &it.game).or(self.memory.game()) else {
            return;
        };
        let (rows, look) = (self.rows(shared), shared.look);
        let chosen = self.chosen(&rows);
        let pointed = page.scene().cursor.and_then(|(point, _)| {
            let moves = self.known().moves.iter();
            moves
                .filter(|_| self.shows_known())
                .find(|it| it.play == point.into())
        });
        match chosen {
            Some((_, moves)) => *page.scene() = previewed(game, moves),
            None => self.mark(page.scene(), &rows),
        }
        let below = page.bottom.height().max(USUAL_BOTTOM) + ROWS_AROUND;
        let (column, height) = (&mut page.top, shared.area().height);
        if !self.write_heading(column, game, !rows.is_empty()) {
            return;
        }
        let mut table = Table {
            rows: &rows,
            room: height.saturating_sub(column.height() + below),
        };
        match (chosen, self.work.as_ref().map(|it| &it.task)) {
            (Some((index, _)), _) => table.write_page(column, index),
            (None, Some(&Task::Candidates(count))) => table.write(column, Some(count.into())),
            (None, Some(_)) => table.write(column, None),
            (None, None) => {
                table.room = table.room.min(height / RESTING_SHARE);
                table.write(column, None);
            }
        }
        if let Some(status) = self.work.as_ref().and_then(|it| status(it, shared)) {
            column.text(&status, Tone::Dim);
        }
        if let Some((index, moves)) = chosen {
            let (count, total) = (moves.len(), rows[index].moves.len());
            let text = tr!(
                look.language,
                "analysis-preview",
                count = count,
                total = total
            );
            column.gap();
            column.text(&text, Tone::Accent);
        } else if let Some(pointed) = pointed {
            column.parts(&remembered::in_full(pointed, look), 2, Tone::Plain);
        } else if let legend @ [_, ..] = &remembered::legend(&rows, look)[..] {
            column.parts(legend, 2, Tone::Dim);
        } else if self.is_on && !self.has_focus() && !rows.is_empty() {
            column.text(&look.label("analysis-short-cuts"), Tone::Dim);
        }
    }

    /// Whether the rows are those of the known moves.
    fn shows_known(&self) -> bool {
        (self.work.as_ref()).is_none_or(|it| matches!(it.task, Task::Candidates(_)))
    }

    /// With the engine off, only a variation's letter says less than a result.
    fn mark(&self, scene: &mut Scene, rows: &[Row]) {
        remembered::label(scene, &self.known().facts.note);
        let marks = rows
            .iter()
            .filter_map(|row| row.moves[0].point().zip(row.mark.clone()));
        for (point, mark) in marks {
            let gives_way = match scene.marks.get(&point) {
                Some(Mark::Sign(sign, _)) => sign.is_ascii() && !sign.is_ascii_digit(),
                other => other.is_none(),
            };
            if gives_way || self.is_on {
                scene.marks.insert(point, mark);
            }
        }
    }

    /// Tells whether anything is to follow.
    fn write_heading(&self, column: &mut Column, game: &Game, has_rows: bool) -> bool {
        let look = column.look;
        let (text, tone) = match (&self.work, remembered::standing(self.known(), game, look)) {
            (Some(_), _) if game.outcome().is_some() => (look.label("refused-over"), Tone::Dim),
            (Some(work), _) => {
                column.gap();
                heading(column, work);
                return true;
            }
            (None, _) if game.outcome().is_some() => return false,
            (None, Some(standing)) => standing,
            (None, None) if !has_rows => return false,
            (None, None) => {
                let side = side_name(look, game, game.to_move());
                (
                    tr!(look.language, "memory-heading", side = side),
                    Tone::Strong,
                )
            }
        };
        column.gap();
        column.text(&text, tone);
        has_rows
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
        (Task::Answer(referee), finding) => return answers::write(column, referee, finding),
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
    let [held, open] = [Fate::Holds, Fate::NotRefuted]
        .map(|fate| moves.iter().filter(|it| it.fate == fate).count());
    let key = match (held, open) {
        (0, 0) => "defence-none",
        (_, 0) => "defence-all",
        (0, _) => "defence-open",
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
        Finding::Analysis(analysis) => effort(analysis),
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
        (State::Done, Finding::Analysis(analysis)) if analysis.known.is_proved() => {
            return Some(tr!(language, "analysis-proved"));
        }
        (State::Done, Finding::Analysis(_) | Finding::Answer(_) | Finding::Insight(_)) => {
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

fn effort(analysis: &wuziqi_positions::Analysis) -> Effort {
    let seconds = analysis.elapsed.as_secs_f64();
    Effort {
        depth: (analysis.depth > 0).then_some(analysis.depth),
        nodes_per_second: (seconds > 0.0).then(|| analysis.nodes as f64 / seconds),
    }
}
