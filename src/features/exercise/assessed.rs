//! What follows from the coach's assessment of a move, and what is said about it. Any judge that
//! asks for a win or a defence can use it.

use wuziqi_coach::{Assessment, Goal, Merit, Refutation, cut_line};
use wuziqi_rules::{Foul, Game, Move, Point, Side};

use super::attempt::{Attempt, ExerciseReply, Phase};
use crate::features::{Context, Lane, Screen};
use crate::tr;
use crate::ui::Column;
use crate::ui::look::Tone;

impl<V> Attempt<V> {
    /// Has the coach assess the move just played from `before`. The answer comes back as `reply`
    /// makes it, unless the job is stopped.
    pub fn assess<S, R>(
        &self,
        goal: Goal,
        before: Game,
        reply: fn(Option<Assessment>) -> R,
        cx: &mut Context<S>,
    ) where
        S: Screen<Reply = ExerciseReply<R>>,
        R: Send + 'static,
    {
        let Some(&next) = self.game.moves().last() else {
            return;
        };
        cx.think(Lane::Foreground, move |engine, stop, _| {
            ExerciseReply::Custom(reply(goal.assess(engine, &before, next, stop)))
        });
    }

    /// Goes on to the phase that `assessment` of the last move leads to.
    pub fn follow_assessment<S, R>(&mut self, assessment: &Assessment, cx: &mut Context<S>)
    where
        S: Screen<Reply = ExerciseReply<R>>,
    {
        match assessment {
            Assessment::Solved => self.phase = Phase::Solved,
            Assessment::Wrong { refutation, loses } => {
                // After an escape nothing is forced.
                let length = if *loses { refutation.len() } else { 1 };
                self.phase = Phase::Wrong(refutation.iter().copied().take(length).collect());
            }
            Assessment::NoFive => self.phase = Phase::Wrong(Vec::new()),
            &Assessment::Right { reply, .. } => self.answer(Some(reply), cx),
            // Neither right nor wrong, so the player tries again at no cost.
            Assessment::Slower { .. } | Assessment::Unproved => self.undo(cx),
        }
    }

    /// The position before the wrong move, and why that fails. If it `loses`, the attempt's line is
    /// the opponent's win.
    fn refutation(&self, loses: bool) -> Option<(Game, Refutation)> {
        let mut before = self.game.clone();
        let played = before.undo().filter(|_| self.is_wrong())?;
        let refutation = Refutation::of(&before, played, self.line(), loses);
        Some((before, refutation))
    }

    /// The few moves that show why the last move is wrong, if it is.
    pub fn refuting_moves(&self) -> Vec<Move> {
        // An escape is one move long in any case.
        (self.refutation(true)).map_or_else(Vec::new, |(_, refutation)| refutation.line)
    }

    pub fn write_refutation(&self, column: &mut Column, loses: bool) {
        if let Some((before, refutation)) = self.refutation(loses) {
            let text = column.look.words().refutation(&before, &refutation);
            column.text(&text, Tone::Plain);
        }
    }

    /// Says why the solution works: the one that is shown, or else the one that was played.
    pub fn write_merit(&self, column: &mut Column, is_defence: bool) {
        let mut start = self.game.clone();
        let mut line = self.line().to_vec();
        if !self.is_given_up() {
            line = Vec::from_iter((0..self.moves_made()).filter_map(|_| start.undo()));
            line.reverse();
        }
        if let Some(point) = line.first().and_then(|first| first.point()) {
            let merit = match is_defence {
                true => Merit::of_defence(&start, point),
                false if self.is_given_up() => {
                    Merit::of_win(&start, &line).within(cut_line(&line).0.len())
                }
                false => Merit::of_win(&start, &line),
            };
            let text = column.look.words().merit(&start, point.into(), merit);
            column.text(&text, Tone::Plain);
        }
    }

    pub fn write_assessment(&self, column: &mut Column, assessment: &Assessment) {
        let look = column.look;
        let (words, language) = (look.words(), look.language);
        let side = words.side_name(self.game.rules().rule(), self.side.opponent());
        match assessment {
            Assessment::Solved => column.banner(&look.label("puzzle-solved"), Tone::Good),
            &Assessment::Right { reply, moves_left } => {
                let point = words.move_name(reply);
                let text = tr!(
                    language,
                    "puzzle-right",
                    side = &side,
                    point = point,
                    moves = moves_left
                );
                column.text(&text, Tone::Good);
                if let Some((point, foul)) = forbidden_block(&self.game) {
                    let (point, foul) = (point.to_string(), words.foul(foul));
                    let text = tr!(
                        language,
                        "puzzle-cannot-block",
                        side = side,
                        point = point,
                        foul = foul
                    );
                    column.text(&text, Tone::Plain);
                }
            }
            &Assessment::Slower { quicker } => {
                column.text(&look.label("second-try-slower"), Tone::Accent);
                column.text(
                    &tr!(language, "puzzle-quicker", moves = quicker),
                    Tone::Plain,
                );
            }
            &Assessment::Wrong { loses, .. } => {
                column.banner(&look.label("puzzle-wrong"), Tone::Bad);
                self.write_refutation(column, loses);
            }
            Assessment::NoFive => {
                column.banner(&look.label("puzzle-wrong"), Tone::Bad);
                column.text(&look.label("puzzle-no-five"), Tone::Plain);
            }
            Assessment::Unproved => column.text(&look.label("puzzle-unproved"), Tone::Accent),
        }
    }
}

/// Where White is about to make five, if Black was not allowed to block there.
fn forbidden_block(game: &Game) -> Option<(Point, Foul)> {
    let mut before = game.clone();
    before.undo().filter(|_| game.to_move() == Side::White)?;
    let board = before.board();
    let mut fives = board
        .points()
        .filter(|&it| board.is_free(it) && board.winning_line(it, Side::White).is_some());
    fives.find_map(|point| Some((point, board.foul(point)?)))
}
