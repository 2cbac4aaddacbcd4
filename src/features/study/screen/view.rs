//! A study: the board, who played and where, what is written about the position, and the tree.

use ratatui::layout::{Constraint, Layout, Rect};
use unicode_width::UnicodeWidthStr;
use wuziqi_records::Note;
use wuziqi_rules::{Move, Side};

use super::Study;
use super::details::{detail, label_of};
use super::mode::{Mode, Tool, Writing};
use super::{next_moves, opening, opening_entry, opening_verdicts, place, tree, verdicts_view};
use crate::features::{Shared, zoom};
use crate::locale::{self, printable, records};
use crate::storage::title_of;
use crate::tr;
use crate::ui::board::{Mark, Scene};
use crate::ui::look::Tone;
use crate::ui::page::{Page, title};
use crate::ui::{Canvas, Column, Framing, Key, TextField, fitted, move_list, wrapped};

const LABEL_ROWS: usize = 3;
/// The tree gives the rows past these to the list of moves.
const TREE_ROWS: u16 = 12;
const KNOWN_ROWS: u16 = 8;
/// A shorter panel keeps fewer rows free for comments, or the tree would have none.
const TALL: u16 = 28;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared, study: &Study) {
    let (look, played) = (canvas.look, study.editor.move_number());
    let moves: Vec<Move> = study.moves().map(|played| played.1).collect();
    let mut page = Page::new(look, area, scene(study, &moves[..played], area, shared));
    let title = title(look, study.record().rules());
    if let Mode::Details(details) = study.mode {
        study.write_details(details, &mut page.top, shared);
        prompt(&mut page, study, shared, area);
        page.form().gathered().draw(canvas, title);
        return;
    }
    let reviewing = study.shown_review().filter(|_| !study.analysis.has_focus());
    page.name_opening(study.game());
    place::name_mode(&mut page, study);
    players(&mut page.top, study);
    let answered = prompt(&mut page, study, shared, area);
    if let Some(reviewing) = reviewing {
        verdicts_view::summary(&mut page.top, study, reviewing, &moves);
        verdicts_view::judgement(&mut page, study, reviewing, !answered);
        opening_verdicts::write(&mut page, study, !answered);
    } else {
        page = page.gathered_within(if area.height < TALL { 2 } else { 4 });
        place::write(&mut page.top, study);
        if !study.analysis.is_on() {
            study.beside.write(&mut page.top);
        }
        if !answered && !study.analysis.has_focus() {
            opening::write_steps(&mut page.bottom, study);
            opening_entry::write_due(&mut page, study);
            annotations(&mut page.bottom, study, comment_rows(area));
        } else if !study.analysis.has_focus() {
            opening_entry::shade_zone(&mut page, study);
        }
    }
    if study.has_room_for_analysis() {
        study.analysis.write(&mut page, shared);
    }
    if study.analysis.has_focus() {
        page.draw(canvas, title);
        return;
    }
    if study.analysis.is_on() {
        // An offer's number says more than its chances, which the list has too.
        opening::mark(page.scene(), study);
    }
    let mut middle = page.draw(canvas, title);
    let heading = match study.lists_reference() {
        true => Some(study.beside.heading(look)),
        false => study.known.heading(look),
    };
    if let Some(explorer) = study.explorer.as_ref().filter(|_| reviewing.is_none()) {
        let heading = explorer.heading(look);
        middle = next_moves::draw(canvas, middle, study.game(), &heading, explorer.moves());
    } else if let Some(heading) = heading.filter(|_| reviewing.is_none()) {
        // A fixed height keeps the tree in its place from move to move.
        let heights = [
            Constraint::Length((middle.height / 2).min(KNOWN_ROWS)),
            Constraint::Fill(1),
        ];
        let [list, rest] = Layout::vertical(heights).areas(middle);
        next_moves::draw(canvas, list, study.game(), &heading, study.next_moves());
        middle = rest;
    }
    if let Some(reviewing) = reviewing {
        middle = verdicts_view::graph(canvas, middle, study, reviewing);
    } else if study.has_forks() {
        let height = if middle.height < TREE_ROWS + 4 {
            middle.height
        } else {
            TREE_ROWS
        };
        tree::draw(canvas, Rect { height, ..middle }, study);
        middle = Rect {
            y: middle.y + height + 1,
            height: middle.height.saturating_sub(height + 1),
            ..middle
        };
    }
    let on_trunk = study.trunk.nodes(study.record());
    let on_trunk = on_trunk.filter_map(|node| Some(study.record().played(node)?.1));
    let moves = match reviewing.is_some() || study.is_in_variation() || study.known.is_library {
        true => moves,
        false => on_trunk.collect(),
    };
    move_list::draw(canvas, middle, &moves, played, |number| {
        Some(reviewing?.of_move(number)?.grade)
    });
}

/// The most rows of the panel that a comment may take. The menu opens all of it.
fn comment_rows(area: Rect) -> usize {
    usize::from(area.height / 4).max(2)
}

fn scene(study: &Study, played: &[Move], area: Rect, shared: &Shared) -> Scene {
    let (game, look) = (study.game(), shared.look);
    let mut scene = Scene::of(game);
    let all = study.moves().filter_map(|played| played.1.point());
    scene.framing = study.shown_review().map(|_| Framing::replay(game, all));
    scene.framing = scene.framing.or_else(|| zoom::framing(game, shared));
    if study.shows_numbers(look, area) {
        scene.number(played);
        let stands = |point| !game.board().is_free(point);
        scene
            .marks
            .retain(|&point, mark| *mark == Mark::Forbidden || stands(point));
    }
    for (place, next) in study.variations() {
        let sign = Mark::Sign(locale::variation_letter(place), Tone::Accent);
        let point = next
            .and_then(Move::point)
            .filter(|&it| game.board().is_free(it));
        scene.marks.extend(point.map(|point| (point, sign)));
    }
    let has_offers = opening::mark(&mut scene, study);
    // A record's own label says more than a variation's letter.
    scene.annotate(study.record(), study.editor.node());
    // Ranks would pass for the numbers of offers.
    if study.shown_review().is_none() && !has_offers {
        match &study.explorer {
            Some(explorer) => next_moves::mark(&mut scene, explorer.moves()),
            None if study.lists_reference() => next_moves::mark(&mut scene, study.next_moves()),
            None => study.known.mark(&mut scene),
        }
    }
    scene.cursor = study
        .has_board_cursor()
        .then_some((study.input.cursor, game.to_move()));
    scene
}

/// Names and ranks, and then the event, the round, the date and the place.
fn players(column: &mut Column, study: &Study) {
    let (look, record) = (column.look, study.record());
    let (rule, names) = (record.rules().rule(), study.names(look));
    let ranks = ["BR", "WR"].map(|name| detail(record, name));
    if names.iter().chain(&ranks).any(Option::is_some) {
        for (side, (name, rank)) in Side::ALL.into_iter().zip(names.into_iter().zip(ranks)) {
            let name = name.unwrap_or_else(|| look.words().side_name(rule, side));
            let rank = rank
                .map(|it| format!(" {}", fitted(&it, it.width().min(10))))
                .unwrap_or_default();
            let name = printable(&name.chars().take(100).collect::<String>());
            let room = usize::from(column.width).saturating_sub(rank.width() + 4);
            column.line(vec![
                column.stone(rule, side),
                column.span(
                    format!(" {}", fitted(&name, name.width().min(room))),
                    Tone::Plain,
                ),
                column.span(rank, Tone::Dim),
            ]);
        }
    }
    if study.shown_review().is_some() {
        return;
    }
    let round = detail(record, "RO").map(|it| tr!(look.language, "study-round", round = it));
    let occasion = [
        detail(record, "EV"),
        round,
        detail(record, "DT"),
        detail(record, "PC"),
    ];
    let occasion: Vec<_> = occasion.into_iter().flatten().collect();
    column.parts(&occasion, 2, Tone::Dim);
    opening::write_rule(column, study);
    let file = &study.saving.file;
    let (key, tone) = match file.has_failed() {
        true => ("study-not-saved", Tone::Bad),
        false => ("study-saved-as", Tone::Dim),
    };
    let title = file.seen().map(|seen| printable(&title_of(&seen.path)));
    if title.is_some() || file.has_failed() {
        let text = tr!(look.language, key, title = title.unwrap_or_default());
        column.line(vec![column.span(fitted(&text, column.width.into()), tone)]);
    }
    if study.has_trial() {
        let text = column.span(look.label("study-trial"), Tone::Dim);
        column.button(Key::Ctrl('s'), vec![text]);
    } else if let Some(file) = study.exports.outdated_origin(study.editor.revision()) {
        let text = tr!(look.language, "study-origin-behind", file = file);
        column.line(vec![
            column.span(fitted(&text, column.width.into()), Tone::Dim),
        ]);
    }
}

/// Adds what is being typed, or else any messages. Tells whether that leaves room for no more.
fn prompt(page: &mut Page, study: &Study, shared: &Shared, area: Rect) -> bool {
    let Some((writing, field)) = &study.typing else {
        let answered = page.prompt(&shared.messages, &study.input);
        place::explain_letter(&mut page.bottom, study.input.typed().unwrap_or_default());
        return answered;
    };
    shared.messages.write(&mut page.bottom);
    typing(&mut page.bottom, *writing, field, 2 * comment_rows(area));
    true
}

fn typing(column: &mut Column, writing: Writing, field: &TextField, rows: usize) {
    let look = column.look;
    let ask = match writing {
        Writing::Comment => look.label("study-ask-comment"),
        Writing::Label(point) => tr!(look.language, "study-ask-label", point = point.to_string()),
        Writing::Detail(field) => look.label(label_of(field)),
    };
    column.text(&ask, Tone::Dim);
    field.write(column, rows);
}

/// What Space does now, or else what was assumed in reading; long labels; and the comment.
fn annotations(column: &mut Column, study: &Study, comment_rows: usize) {
    let (look, node) = (column.look, study.editor.node());
    let is_bare = study.editor.line().len() == 1;
    match study.mode {
        Mode::Marking(Tool::SetUp) => column.text(&look.label("study-setting-up"), Tone::Plain),
        Mode::Marking(Tool::Labels) => column.text(&look.label("study-labelling"), Tone::Plain),
        Mode::Marking(Tool::Marks) => column.text(&look.label("study-marking"), Tone::Plain),
        Mode::Placing if is_bare => column.text(&look.label("study-placing"), Tone::Plain),
        _ if node == study.opened_at && !study.editor.can_undo() => {
            for note in study.notes.iter().take(4) {
                column.text(&records::note(look.language, note), Tone::Dim);
            }
            if (study.notes.iter()).any(|it| matches!(it, Note::AssumedRule(_))) {
                column.text(&look.label("study-change-rule"), Tone::Dim);
            }
        }
        _ => {}
    }
    let mut labels = study.record().labels(node);
    // The list of known moves spells out its own.
    labels.retain(|it| !(study.known.rows().iter()).any(|row| row.next == it.0.into()));
    // A point may have room for only two columns of its label.
    for (point, text) in labels.iter().filter(|it| it.1.width() > 2).take(LABEL_ROWS) {
        let text = printable(&text.chars().take(100).collect::<String>());
        column.text(
            &fitted(&format!("{point} {text}"), column.width.into()),
            Tone::Accent,
        );
    }
    let Some(comment) = study.comment() else {
        let is_idle = matches!(study.mode, Mode::Stepping) && !study.analysis.is_busy();
        if is_idle
            && study.is_untouched()
            && !study.is_in_variation()
            && study.game().outcome().is_none()
        {
            column.text(&look.label("study-how-to-try"), Tone::Dim);
        }
        return;
    };
    let start: String = comment.chars().take(comment_rows * 100).collect();
    let lines: Vec<_> = start.lines().map(printable).collect();
    let rows: Vec<_> = lines
        .iter()
        .flat_map(|line| wrapped(line, column.width))
        .collect();
    let is_cut = rows.len() > comment_rows;
    for row in rows.iter().take(comment_rows - usize::from(is_cut)) {
        column.text(row, Tone::Plain);
    }
    if is_cut {
        column.text(&look.label("replay-more-comment"), Tone::Dim);
    }
}
