//! Guessing the winner's moves. The engine compares each guess with the move of the game, and the
//! game then goes on as it was played.

use wuziqi_coach::{Grade, Guess};
use wuziqi_rules::{Move, Point};

use super::rating::write_figure;
use crate::features::ExerciseAction::{self, Custom, Hint};
use crate::features::{
    Attempt, ExerciseContext, ExerciseReply, ExerciseScreen, GameToGuess, GuessRequest, Judge,
    KeyOptions, Lane, Phase, Route, ScreenRequest, Shared, TakeBack,
};
use crate::locale::printable;
use crate::model::{Answered, Report, after};
use crate::tr;
use crate::ui::Command::Own;
use crate::ui::board::Scene;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;
use crate::ui::{Advice, Column, Common, Item, available};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    NextGame,
    Again,
    Study,
}

/// One guess, and what became of it.
struct Turn {
    guessed: Move,
    guess: Guess,
    marks: u32,
}

pub(super) struct GuessJudge {
    game: GameToGuess,
    next: Option<GuessRequest>,
    turns: Vec<Turn>,
}

impl GuessJudge {
    pub fn screen(request: GuessRequest) -> ExerciseScreen<Self> {
        let (game, next) = request.split();
        let attempt = Attempt::new(game.start.clone());
        let turns = Vec::new();
        ExerciseScreen::new(Self { game, next, turns }, attempt)
    }

    /// The winner's move at the turn with this index, and the reply if there was one.
    fn moves_of(&self, turn: usize) -> &[Move] {
        self.game.rest.chunks(2).nth(turn).unwrap_or_default()
    }

    /// The move that is to be guessed, unless the game is over.
    fn wanted(&self) -> Option<Move> {
        self.moves_of(self.turns.len()).first().copied()
    }

    fn write_turn(&self, column: &mut Column, turn: &Turn, attempt: &Attempt<()>) {
        let (words, language) = (column.look.words(), column.look.language);
        let (index, rule) = (self.turns.len() - 1, attempt.game.rules().rule());
        let (key, grade, tone) = match turn.guess {
            Guess::Same => ("guess-same", Grade::Best, Tone::Good),
            Guess::Other {
                grade: Grade::Best, ..
            } => ("guess-as-good", Grade::Best, Tone::Good),
            Guess::Other {
                grade: Grade::Good, ..
            } => ("guess-other", Grade::Good, Tone::Accent),
            Guess::Other { grade, .. } => ("guess-other", grade, Tone::Bad),
        };
        let point = words.move_name(turn.guessed);
        let text = tr!(
            language,
            key,
            point = point,
            grade = words.grade(grade),
            marks = turn.marks
        );
        column.text(&text, tone);
        if let Guess::Other {
            grade: Grade::Inaccuracy | Grade::Mistake | Grade::Blunder,
            score,
        } = turn.guess
        {
            column.text(&words.outlook(rule, attempt.side, score), Tone::Dim);
        }
        let made = self
            .moves_of(index)
            .iter()
            .zip([attempt.side, attempt.side.opponent()]);
        for (&made, side) in made.skip(usize::from(turn.guess == Guess::Same)) {
            let name = words.side_name(rule, side);
            let text = words.played(&attempt.game, name, made, Some(side.opponent()));
            column.text(&text, Tone::Plain);
        }
    }
}

impl Judge for GuessJudge {
    type Verdict = ();
    type Action = Action;
    type Reply = Option<Guess>;

    const KEYS: KeyOptions = KeyOptions {
        take_back: TakeBack::Never,
        ..KeyOptions::DEFAULT
    };

    fn judge(&mut self, next: Move, attempt: &mut Attempt<()>, cx: &mut ExerciseContext<Self>) {
        if let Some((played, before)) = self.wanted().zip(attempt.play(next, cx)) {
            cx.think(Lane::Foreground, move |_, stop, _| {
                ExerciseReply::Custom(Guess::judge(&before, played, next, stop))
            });
        }
    }

    fn find_hint(&mut self, attempt: &mut Attempt<()>, _: &mut ExerciseContext<Self>) {
        if let Some(wanted) = self.wanted() {
            attempt.hint_at(wanted);
        }
    }

    fn choices(&self, attempt: &Attempt<()>, look: Look) -> Vec<Item<ExerciseAction<Action>>> {
        if !attempt.is_finished() {
            return Vec::new();
        }
        #[rustfmt::skip]
        let items = [
            (self.next.is_some(), Own(Custom(Action::NextGame)), "item-next-game"),
            (true, Own(Custom(Action::Study)), "item-study-game"),
            (true, Own(Custom(Action::Again)), "item-start-over"),
            (true, Common::Back.into(), "item-done"),
        ];
        available(look, items)
    }

    fn menu(&self, attempt: &Attempt<()>, shared: &Shared) -> Vec<Item<ExerciseAction<Action>>> {
        #[rustfmt::skip]
        let items = [
            (attempt.can_move(), Own(Hint), Advice::item(attempt.hint.as_ref())),
            (self.next.is_some(), Own(Custom(Action::NextGame)), "item-next-game"),
            (!self.turns.is_empty(), Own(Custom(Action::Again)), "item-start-over"),
            (true, Common::Help.into(), "item-help"),
        ];
        available(shared.look, items)
    }

    fn act(&mut self, action: Action, attempt: &mut Attempt<()>, cx: &mut ExerciseContext<Self>) {
        match action {
            Action::NextGame => {
                if let Some(next) = self.next.take() {
                    cx.go(Route::Back);
                    cx.open(Self::screen(next));
                }
            }
            Action::Again => {
                attempt.start_over(cx);
                (self.turns, attempt.hint) = (Vec::new(), None);
            }
            Action::Study => {
                let title = cx.look.label("guess-title");
                cx.visit(ScreenRequest::Study(attempt.game.clone(), title));
            }
        }
    }

    fn reply(
        &mut self,
        guess: Option<Guess>,
        attempt: &mut Attempt<()>,
        cx: &mut ExerciseContext<Self>,
    ) {
        let Some((guess, guessed)) = guess.and_then(|it| Some((it, attempt.game.undo()?))) else {
            return;
        };
        let marks = match attempt.hint.take() {
            None => guess.marks(),
            Some(Advice::Given(_)) => 0,
            Some(_) => guess.marks() / 2,
        };
        attempt.game = after(&attempt.game, self.moves_of(self.turns.len()));
        self.turns.push(Turn {
            guessed,
            guess,
            marks,
        });
        attempt.phase = Phase::Placing;
        if self.wanted().is_none() {
            attempt.phase = Phase::Solved;
            // A whole game is practice for the day, though of no one theme.
            let (exercise, themes, answered, difficulty) =
                (None, Vec::new(), Answered::Right, None);
            cx.report(Report {
                exercise,
                themes,
                answered,
                difficulty,
            });
        }
    }

    fn title(&self, attempt: &Attempt<()>, look: Look) -> [String; 2] {
        [
            look.label("guess-title"),
            look.words().goal(attempt.game.rules().rule()),
        ]
    }

    fn scene(&self, attempt: &Attempt<()>) -> Scene {
        Scene::of(&attempt.game)
    }

    fn answers(&self, _: &Attempt<()>) -> Vec<Point> {
        Vec::from_iter(self.wanted().and_then(|it| it.point()))
    }

    fn write_task(&self, page: &mut Page, attempt: &Attempt<()>) {
        let (look, column) = (page.top.look, &mut page.top);
        column.line(attempt.side_heading(column, "you-play"));
        if let Some(name) = &self.game.name {
            column.parts(&[printable(name)], 1, Tone::Dim);
        }
        column.gap();
        let marks: u32 = self.turns.iter().map(|it| it.marks).sum();
        let most = Guess::FULL_MARKS * self.turns.len() as u32;
        if attempt.is_finished() {
            let text = tr!(
                look.language,
                "guess-result",
                percent = 100 * marks / most.max(1)
            );
            column.banner(&text, Tone::Good);
        } else {
            let made = self.game.start.moves().len() + 2 * self.turns.len();
            let text = tr!(
                look.language,
                "guess-task",
                number = self.game.skipped + made + 1
            );
            column.text(&text, Tone::Accent);
        }
        column.gap();
        write_figure(
            column,
            "guess-marks",
            format!("{marks} / {most}"),
            Tone::Strong,
        );
        let same = self.turns.iter().filter(|it| it.guess == Guess::Same);
        let same = format!("{} / {}", same.count(), self.turns.len());
        write_figure(column, "guess-matches", same, Tone::Plain);
    }

    fn write_feedback(&self, page: &mut Page, attempt: &Attempt<()>, may_speak: bool) {
        if attempt.show_hint(page, may_speak) || !may_speak {
            return;
        }
        match self.turns.last() {
            _ if attempt.phase == Phase::Waiting => attempt.write_status(&mut page.bottom),
            Some(turn) => {
                let is_free = |&point: &Point| attempt.game.board().is_free(point);
                page.mark(turn.guessed.point().filter(is_free), '?', Tone::Accent);
                self.write_turn(&mut page.bottom, turn, attempt);
            }
            None => {
                let text = tr!(
                    page.bottom.look.language,
                    "guess-scoring",
                    marks = Guess::FULL_MARKS
                );
                page.bottom.text(&text, Tone::Dim);
            }
        }
    }
}
