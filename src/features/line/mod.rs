//! A line of play to step through as numbered stones.

use ratatui::layout::Rect;
use wuziqi_coach::{ExplainedMove, cut_line, explain_line};
use wuziqi_records::{Editor, Record};
use wuziqi_rules::{Game, Move, Side};

use crate::features::{Context, Layer, Screen, ScreenRequest, Shared, mount};
use crate::locale::Words;
use crate::model::after;
use crate::tr;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{
    Binding, Canvas, Command, Common, Framing, Heading, Item, Nav, Spot, move_list, slide,
};

const KEYS: &[Binding<Keep>] = &[
    Binding::ARROWS.does("does-step"),
    Binding::LETTERS,
    Binding::ENDS,
    Binding::SPACE.does("does-next"),
    Binding::MORE.quiet(),
    Binding::ESC,
];

/// How many reasons stay on screen, the latest last.
const REASONS_SHOWN: usize = 3;

pub(crate) fn open(
    title: String,
    caption: String,
    start: Game,
    moves: Vec<Move>,
) -> Box<dyn Layer> {
    mount(LineViewer::new(title, caption, start, moves))
}

struct LineViewer {
    title: String,
    caption: String,
    /// The game so far and then the line, which is its last nodes.
    editor: Editor,
    steps: Vec<ExplainedMove>,
    /// Who wins, if the line runs to the end of the game.
    winner: Option<Side>,
    /// How many of the moves are on offer. The rest of a long line comes on request.
    offered: usize,
}

/// Opens the line as a study.
#[derive(Clone, Copy, PartialEq)]
struct Keep;

impl LineViewer {
    fn new(title: String, caption: String, start: Game, moves: Vec<Move>) -> Self {
        let end = after(&start, &moves);
        let moves = &end.moves()[start.moves().len()..];
        let mut line = Self {
            title,
            caption,
            steps: explain_line(&start, moves),
            winner: end.winner(),
            offered: cut_line(moves).0.len(),
            editor: Editor::new(Record::from_game(&end)),
        };
        line.show(moves.len().min(1));
        line
    }

    /// How deep in the tree the line begins.
    fn start(&self) -> usize {
        self.editor.line().len() - 1 - self.steps.len()
    }

    /// How many of its moves are on the board.
    fn shown(&self) -> usize {
        self.editor.depth() - self.start()
    }

    fn show(&mut self, count: usize) {
        // Each of its moves has been played once already.
        let _ = self.editor.go(self.editor.line()[self.start() + count]);
    }

    /// Why the move with this index was played.
    fn reason(&self, words: Words, index: usize) -> String {
        let (rule, step) = (self.editor.record().rules().rule(), &self.steps[index]);
        if let Some(winner) = self.winner {
            return words.step(rule, winner, step);
        }
        let (mut game, name) = (self.editor.game().clone(), words.side_name(rule, step.side));
        for _ in index + 1..self.shown() {
            game.undo();
        }
        words.played(&game, name, step.next, Some(step.side.opponent()))
    }
}

impl Screen for LineViewer {
    type Action = Keep;
    type Reply = std::convert::Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Keep>] {
        KEYS
    }

    fn navigate(&mut self, nav: Nav, _: &mut Context<Self>) -> Option<Command<Keep>> {
        if self.shown() == self.offered
            && matches!(nav, Nav::Step(Heading::Right | Heading::Down) | Nav::Last)
        {
            self.offered = self.steps.len();
        }
        let shown = match nav {
            Nav::Confirm if self.shown() == self.offered => return Some(Common::Back.into()),
            Nav::Confirm => self.shown() + 1,
            Nav::Click(Spot::Move(count)) => count.min(self.offered),
            other => slide(self.shown(), self.offered, other),
        };
        self.show(shown);
        None
    }

    fn menu(&self, shared: &Shared) -> Vec<Item<Keep>> {
        vec![(Command::Own(Keep), shared.look.label("item-study"))]
    }

    fn act(&mut self, Keep: Keep, cx: &mut Context<Self>) {
        let (record, node) = (self.editor.record().clone(), self.editor.node());
        cx.visit(ScreenRequest::StudyAt(
            Box::new(record),
            node,
            self.title.clone(),
        ));
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let look = canvas.look;
        let moves: Vec<_> = self.steps[..self.offered]
            .iter()
            .map(|step| step.next)
            .collect();
        let game = self.editor.game();
        // The view holds the whole line, and so keeps still from step to step.
        let framing = Framing::detail(moves.iter().filter_map(|it| it.point()));
        let mut scene = Scene::of(game).framed(framing);
        let latest = self.steps[..self.shown()].last();
        if let Some(step) =
            latest.filter(|it| Some(it.side) == self.winner && game.outcome().is_none())
        {
            scene.light_shape(&step.stones, Tone::Bad);
        }
        scene.number(&moves[..self.shown()]);
        let mut page = Page::new(look, area, scene).gathered();
        // Whose turn it is would read as a denial of the move that is explained below.
        match latest.filter(|_| game.outcome().is_none()) {
            Some(step) => {
                let (words, rule) = (look.words(), game.rules().rule());
                let played = tr!(
                    look.language,
                    "line-just-played",
                    side = words.side_name(rule, step.side)
                );
                let top = &mut page.top;
                top.line(vec![
                    top.stone(rule, step.side),
                    top.span(format!(" {played}"), Tone::Strong),
                ]);
            }
            None => page.top.turn(game),
        }
        if !self.caption.is_empty() {
            page.top.text(&self.caption, Tone::Plain);
        }
        shared.messages.write(&mut page.bottom);
        for index in self.shown().saturating_sub(REASONS_SHOWN)..self.shown() {
            let tone = if index + 1 == self.shown() {
                Tone::Strong
            } else {
                Tone::Dim
            };
            let reason = self.reason(look.words(), index);
            page.bottom.text(&format!("{}. {reason}", index + 1), tone);
        }
        if self.shown() == self.offered {
            let rest = self.steps.len() - self.offered;
            page.bottom.gap();
            let key = if rest > 0 {
                "line-goes-on"
            } else {
                "line-has-ended"
            };
            page.bottom
                .text(&tr!(look.language, key, count = rest), Tone::Accent);
        }
        let place = tr!(
            look.language,
            "replay-place",
            number = self.shown(),
            total = self.steps.len()
        );
        let middle = page.draw(canvas, [self.title.clone(), place]);
        move_list::draw(canvas, middle, &moves, self.shown(), |_| None);
    }
}
