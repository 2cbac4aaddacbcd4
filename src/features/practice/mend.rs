//! Mending a mistake of one's own: straight after its lesson, or as a puzzle days later.

use ratatui::layout::Rect;
use wuziqi_coach::{Retry, Step, steps};
use wuziqi_rules::{Game, Move};

use super::next_puzzle;
use crate::features::{AtBoard, Context, Lane, Place, Route, Screen, Shared};
use crate::model::Exercise;
use crate::tr;
use crate::ui::Command::{self, Own};
use crate::ui::board::Scene;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;
use crate::ui::{Binding, BoardInput, Canvas, Common, Item, List, Nav, available};

#[rustfmt::skip]
const PLACING: &[Binding<Action>] = &[
    Binding::ARROWS, Binding::LETTERS, Binding::JUMPS, Binding::SPACE.does("does-place"), Binding::TYPE,
    Binding::hint(&Action::Hint), Binding::MORE, Binding::HELP, Binding::ESC,
];
#[rustfmt::skip]
const CHOOSING: &[Binding<Action>] = &[
    Binding::ARROWS.does("does-choose"), Binding::LETTERS, Binding::SPACE,
    Binding::undo(&Action::Again).quiet(), Binding::hint(&Action::Hint).quiet(), Binding::HELP, Binding::ESC,
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Play(Move),
    Again,
    Hint,
    PlayOut,
    Next,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Occasion {
    AfterLesson,
    /// It was due, and other puzzles follow it.
    AmongPuzzles,
    /// The player asked for their mistakes, one after another.
    OnRequest,
}

/// How much has been given away.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Shown {
    Nothing,
    Shape,
    Answer,
}

pub(super) struct Mend {
    exercise: Exercise,
    occasion: Occasion,
    /// The position, with the move being tried.
    game: Game,
    input: BoardInput,
    shown: Shown,
    verdict: Option<Retry>,
    list: List,
    /// Only the first try of a puzzle counts.
    counts: bool,
}

/// The label of the menu item that opens the unsolved mistakes, if there are any.
pub(super) fn item(shared: &Shared) -> Option<String> {
    let count = shared.mistakes.unsolved();
    (count > 0).then(|| tr!(shared.look.language, "item-my-mistakes", count = count))
}

/// Opens the unsolved mistakes, due or not.
pub(super) fn open_unsolved(shared: &mut Shared) {
    if let Some((exercise, _)) = shared.mistakes.next() {
        shared.open(Mend::new(exercise.clone(), Occasion::OnRequest));
    }
}

impl Mend {
    pub fn new(exercise: Exercise, occasion: Occasion) -> Self {
        let is_puzzle = occasion != Occasion::AfterLesson;
        let mut input = BoardInput::at_last_move(&exercise.position);
        if let Some(&stone) = exercise
            .stones
            .get(exercise.stones.len() / 2)
            .filter(|_| !is_puzzle)
        {
            input.cursor = stone;
        }
        Self {
            game: exercise.position.clone(),
            exercise,
            occasion,
            input,
            shown: if is_puzzle {
                Shown::Nothing
            } else {
                Shown::Shape
            },
            verdict: None,
            list: List::default(),
            counts: is_puzzle,
        }
    }

    fn has_tried(&self) -> bool {
        self.game != self.exercise.position
    }

    fn punishment(&self) -> Vec<Move> {
        match &self.verdict {
            Some(Retry::Loses(steps)) => steps.iter().map(|step| step.next).collect(),
            _ => Vec::new(),
        }
    }

    /// Why the try is right, or the reply that shows it wrong.
    fn reasons(&self) -> Vec<Step> {
        match &self.verdict {
            Some(Retry::Right) => {
                let mut steps = steps(&self.exercise.position, self.game.moves());
                steps.retain(|step| !step.stones.is_empty());
                steps
            }
            Some(Retry::Loses(line)) => line.iter().take(1).cloned().collect(),
            _ => Vec::new(),
        }
    }

    fn count(&mut self, solved: bool, shared: &mut Shared) {
        if std::mem::take(&mut self.counts) {
            let (exercise, today) = (self.exercise.clone(), shared.today);
            shared.record(
                |it| &mut it.mistakes,
                move |it| it.tried(&exercise, solved, today),
            );
        }
    }

    fn ways_on(&self) -> [(bool, Command<Action>, &'static str); 2] {
        let is_puzzle = self.occasion != Occasion::AfterLesson;
        [
            (is_puzzle, Own(Action::Next), "item-next-puzzle"),
            (!is_puzzle, Common::Back.into(), "item-back-to-lesson"),
        ]
    }

    fn hint_label(&self) -> &'static str {
        if self.shown == Shown::Nothing {
            "item-hint"
        } else {
            "item-hint-move"
        }
    }

    fn choices(&self, look: Look) -> Vec<Item<Action>> {
        let Some(verdict) = &self.verdict else {
            return Vec::new();
        };
        let is_wrong = *verdict != Retry::Right;
        let helps = [
            (is_wrong, Own(Action::Again), "item-try-again"),
            (
                !self.punishment().is_empty(),
                Own(Action::PlayOut),
                "item-see-punishment",
            ),
            (is_wrong, Own(Action::Hint), self.hint_label()),
        ];
        available(look, helps.into_iter().chain(self.ways_on()))
    }

    fn start_again(&mut self, cx: &mut Context<Self>) {
        cx.cancel();
        (self.game, self.verdict) = (self.exercise.position.clone(), None);
        self.list = List::default();
    }

    fn attempt(&mut self, next: Move, cx: &mut Context<Self>) {
        if self.has_tried() {
            return;
        }
        if let Err(illegal) = self.game.play(next) {
            return cx
                .shared
                .messages
                .refuse(cx.shared.look.words().illegal(illegal));
        }
        let Exercise {
            position,
            kind,
            is_deep,
            ..
        } = self.exercise.clone();
        cx.think(Lane::Foreground, move |_, stop, _| match is_deep {
            true => Retry::of_deep_lesson(&position, next, stop),
            false => kind.judge(&position, next, stop),
        });
    }
}

impl Screen for Mend {
    type Action = Action;
    type Reply = Option<Retry>;

    fn keys(&self, _: &Shared) -> &'static [Binding<Action>] {
        if self.verdict.is_some() {
            CHOOSING
        } else {
            self.input.keys(PLACING)
        }
    }

    fn explained_keys(&self, _: &Shared) -> Option<&'static [Binding<Action>]> {
        Some(PLACING)
    }

    fn board<'a>(&'a mut self, _: &'a Shared) -> Option<AtBoard<'a, Action>> {
        self.verdict.is_none().then(|| AtBoard {
            input: &mut self.input,
            board: self.game.board(),
            play: Action::Play,
        })
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Action>> {
        let choices = self.choices(cx.look);
        self.list.choose(nav, &choices).map(|item| item.0)
    }

    fn menu(&self, shared: &Shared) -> Vec<Item<Action>> {
        let items = [
            (true, Common::Cancel.into(), "item-back-to-game"),
            (true, Own(Action::Hint), self.hint_label()),
        ];
        available(shared.look, items.into_iter().chain(self.ways_on()))
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Play(next) => self.attempt(next, cx),
            Action::Again => self.start_again(cx),
            Action::Hint => {
                self.count(false, cx);
                self.start_again(cx);
                self.shown = if self.shown == Shown::Nothing {
                    Shown::Shape
                } else {
                    Shown::Answer
                };
                if self.shown == Shown::Answer {
                    self.input.cursor = self.exercise.answer;
                }
            }
            Action::PlayOut => {
                let title = cx.look.label("line-punishment");
                cx.visit(Place::Line {
                    title,
                    caption: String::new(),
                    start: self.game.clone(),
                    moves: self.punishment(),
                });
            }
            Action::Next => {
                self.count(false, cx);
                let asked_for = cx
                    .mistakes
                    .next()
                    .filter(|_| self.occasion == Occasion::OnRequest);
                let another = asked_for
                    .map(|it| it.0.clone())
                    .filter(|it| *it != self.exercise);
                cx.go(Route::Back);
                match another {
                    Some(exercise) => cx.open(Self::new(exercise, self.occasion)),
                    // The puzzle that it was asked for from is still there.
                    None if self.occasion == Occasion::OnRequest => {}
                    None => cx.shared.go(Route::Open(next_puzzle(cx.shared))),
                }
            }
        }
    }

    fn reply(&mut self, verdict: Option<Retry>, cx: &mut Context<Self>) {
        // A slower win is neither right nor wrong.
        if verdict != Some(Retry::Slower) {
            self.count(verdict == Some(Retry::Right), cx);
        }
        self.verdict = verdict;
        self.input.stop_typing();
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let (look, words, exercise) = (canvas.look, canvas.look.words(), &self.exercise);
        let (rule, side) = (self.game.rules().rule(), exercise.position.to_move());
        let is_chance = exercise.kind.is_missed_chance();
        let mut scene = Scene::of(&self.game);
        scene.cursor = self.verdict.is_none().then_some((self.input.cursor, side));
        if self.shown >= Shown::Shape && self.game.outcome().is_none() {
            scene.light_shape(
                &exercise.stones,
                if is_chance { Tone::Good } else { Tone::Bad },
            );
        }
        let mut page = Page::new(look, area, scene).gathered();
        let you = tr!(
            look.language,
            "you-play",
            side = words.side_name(rule, side)
        );
        page.top.line(vec![
            page.top.stone(rule, side),
            page.top.span(format!(" {you}"), Tone::Strong),
        ]);
        page.top.gap();
        let task = match self.shown {
            Shown::Nothing => "mend-task".to_owned(),
            _ => format!("mend-{}", exercise.kind.name()),
        };
        let other = words.side_name(rule, side.opponent());
        page.top
            .text(&tr!(look.language, &task, side = other), Tone::Accent);
        if self.shown == Shown::Answer && !self.has_tried() {
            page.mark(
                Some(exercise.answer),
                if look.ascii { '!' } else { '★' },
                Tone::Good,
            );
        }
        if !page.prompt(&shared.messages, &self.input) {
            match &self.verdict {
                Some(right @ Retry::Right) => {
                    page.bottom.banner(&words.second_try(right), Tone::Good)
                }
                Some(wrong) => page.bottom.text(&words.second_try(wrong), Tone::Bad),
                None if self.has_tried() => {
                    page.bottom.text(&look.label("practice-waiting"), Tone::Dim)
                }
                None => {}
            }
        }
        for step in self.reasons() {
            let winner = if is_chance { side } else { side.opponent() };
            page.bottom
                .text(&words.step(rule, winner, &step), Tone::Plain);
        }
        page.choices(&self.choices(look), self.list);
        let title = if self.occasion == Occasion::AfterLesson {
            "item-try-again"
        } else {
            "mend-title"
        };
        page.draw(canvas, [look.label(title), words.goal(rule)]);
    }
}
