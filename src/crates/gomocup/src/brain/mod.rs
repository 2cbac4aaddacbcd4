//! The brain's end: answers a host's commands with our engine.

mod commentary;
mod field;
mod inbox;
mod settings;
mod thinker;
mod yixin;

use std::{
    io::{BufRead, Write},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Instant,
};

use wuziqi_engine::{Limits, Report};
use wuziqi_rules::{Game, Move, Point, Rule, RuleSet, Side};

use self::{
    field::{Field, Owner},
    inbox::Signals,
    settings::Settings,
    thinker::Thinker,
    yixin::{Blocks, ListCommand},
};
use crate::wire::{encode, numbers, split_command};

const ABOUT: &str = concat!(
    "name=\"wuziqi\", version=\"",
    env!("CARGO_PKG_VERSION"),
    "\""
);

/// Answers the commands on `input` until `END` or its end. `seed` varies the openings.
pub fn serve(input: impl BufRead + Send + 'static, output: impl Write, seed: u64) {
    let mut brain = Brain::new(output, seed);
    for command in inbox::open(input) {
        brain.signals = command.signals;
        let answer = brain.obey(&command.line);
        if let Some(answer) = answer.unwrap_or_else(|reason| Some(format!("ERROR {reason}")))
            && !say(&mut brain.output, &brain.signals, &answer)
        {
            return;
        }
        brain.ponder(&command.is_followed);
    }
}

/// Returns whether the host still listens.
fn say(output: &mut impl Write, signals: &Signals, line: &str) -> bool {
    !signals.abandoned.load(Relaxed)
        && writeln!(output, "{line}")
            .and_then(|()| output.flush())
            .is_ok()
}

struct Brain<W> {
    output: W,
    settings: Settings,
    thinker: Thinker,
    /// `None` before `START`.
    field: Option<Field>,
    listing: Option<Listing>,
    /// The moves and the game as its last move left them, until it is told to stop.
    after_own_move: Option<(Vec<Move>, Game)>,
    blocks: Blocks,
    signals: Arc<Signals>,
    /// When the present command began.
    asked: Instant,
}

/// A command whose stones are still coming. Its first fault is reported at `DONE`.
struct Listing {
    purpose: Purpose,
    field: Result<Field, String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Move,
    Swap2,
    SetOnly,
    Yixin(ListCommand),
}

/// Lines to send, nothing to send, or the reason for an `ERROR`.
type Answer = Result<Option<String>, String>;

impl<W: Write> Brain<W> {
    fn new(output: W, seed: u64) -> Self {
        Self {
            output,
            settings: Settings::default(),
            thinker: Thinker::new(seed),
            field: None,
            listing: None,
            after_own_move: None,
            blocks: Blocks::default(),
            signals: Arc::default(),
            asked: Instant::now(),
        }
    }

    fn obey(&mut self, line: &str) -> Answer {
        let (word, rest) = split_command(line);
        if word == "INFO" {
            let (key, value) = split_command(rest);
            self.settings.set(&key, value);
            return Ok(None);
        }
        // A host that starts afresh has given up on an unfinished list.
        let starts_afresh = ["START", "RESTART", "BOARD"].contains(&word.as_str());
        if let Some(listing) = self.listing.take().filter(|_| !starts_afresh) {
            return if word == "DONE" {
                self.finish(listing)
            } else {
                self.list(listing, line)
            };
        }
        self.asked = Instant::now();
        self.settings.is_yixin |= word.starts_with("YX");
        match word.as_str() {
            "START" | "RECTSTART" => self.start(&word, rest),
            "RESTART" => self.new_game(self.field()?.size),
            "BEGIN" => self.play(self.field()?, 1),
            "TURN" => {
                let mut field = self.field_with(rest, Owner::Opponent)?;
                // Yixin-Board does not tell the engine when colours are swapped.
                if self.settings.is_yixin_board {
                    field.alternate();
                }
                self.play(field, 1)
            }
            "PLAY" => {
                let field = self.field.insert(self.field_with(rest, Owner::Brain)?);
                Ok(Some(encode(field.parse(rest)?, field.size)))
            }
            "TAKEBACK" => {
                let mut field = self.field()?;
                field.take_back(field.parse(rest)?)?;
                self.field = Some(field);
                Ok(Some("OK".to_owned()))
            }
            "BOARD" => self.begin_listing(Purpose::Move),
            "SWAP2BOARD" => self.begin_listing(Purpose::Swap2),
            "YXBOARD" => self.begin_listing(Purpose::SetOnly),
            "YXSHOWFORBID" => self.forbidden_points(),
            "ABOUT" => Ok(Some(ABOUT.to_owned())),
            _ => (self.obey_yixin(&word, rest))
                .unwrap_or_else(|| Ok(Some("UNKNOWN command".to_owned()))),
        }
    }

    fn field(&self) -> Result<Field, String> {
        self.field
            .clone()
            .ok_or_else(|| "send START first".to_owned())
    }

    fn field_with(&self, point: &str, owner: Owner) -> Result<Field, String> {
        let mut field = self.field()?;
        field.add(field.parse(point)?, owner)?;
        Ok(field)
    }

    fn start(&mut self, word: &str, arguments: &str) -> Answer {
        let size = match numbers(arguments).as_deref() {
            Some(&[size]) => size,
            Some(&[width, height]) if width == height => {
                if word == "START" {
                    self.settings.meet_yixin_board();
                }
                width
            }
            Some(&[_, _]) => return Err("a rectangular board is not supported".to_owned()),
            _ => return Err("expected a board size".to_owned()),
        };
        let (least, most) = Rule::Freestyle.sizes().into_inner();
        let size = u8::try_from(size)
            .ok()
            .filter(|size| (least..=most).contains(size));
        let answer = self.new_game(size.ok_or(format!("the size must be from {least} to {most}"))?);
        self.settings.spend(self.asked.elapsed());
        answer
    }

    fn new_game(&mut self, size: u8) -> Answer {
        if let Some(last) = self.field.replace(Field::new(size)) {
            self.settings.reset_clock();
            if last.size != size {
                self.blocks = Blocks::default();
            }
        }
        // Yixin-Board starts again before most moves, and says when to forget.
        if !self.settings.is_yixin_board {
            self.thinker.forget();
        }
        // What is wrong with a setting is told at the first move, when it may have been mended.
        if let Ok(options) = self.settings.options() {
            self.thinker.configure(options);
        }
        self.thinker
            .new_game(self.settings.rule().unwrap_or(Rule::Freestyle));
        Ok(Some("OK".to_owned()))
    }

    fn begin_listing(&mut self, purpose: Purpose) -> Answer {
        let field = self.field().map(|field| Field::new(field.size));
        self.listing = Some(Listing { purpose, field });
        Ok(None)
    }

    fn list(&mut self, Listing { purpose, field }: Listing, line: &str) -> Answer {
        let field = field.and_then(|mut field| {
            match purpose {
                Purpose::Swap2 | Purpose::Yixin(_) => {
                    field.add(field.parse(line)?, Owner::Opponent)?
                }
                Purpose::Move | Purpose::SetOnly => field.add_listed(line)?,
            }
            Ok(field)
        });
        self.listing = Some(Listing { purpose, field });
        Ok(None)
    }

    fn finish(&mut self, Listing { purpose, field }: Listing) -> Answer {
        match purpose {
            Purpose::Move => self.play(field?, 1),
            Purpose::Yixin(command) => self.run_list_command(command, &field?),
            Purpose::Swap2 => self.swap2(&field?),
            Purpose::SetOnly => {
                self.field = Some(field?);
                Ok(None)
            }
        }
    }

    fn limits(&mut self) -> Result<Limits, String> {
        self.thinker.configure(self.settings.options()?);
        self.settings.limits(self.asked.elapsed())
    }

    /// The best move that is not `blocked`, after telling the host of the best `lines`.
    fn think(&mut self, game: &Game, blocked: &[Point], lines: usize) -> Result<Move, String> {
        let mut limits = self.limits()?;
        (limits.lines, limits.hurry_when_forced) = (lines, lines == 1);
        let commentary = self.settings.commentary(game.rules().size());
        let tell = &mut |report: &Report| {
            say(
                &mut self.output,
                &self.signals,
                &commentary.lines(report).join("\n"),
            );
        };
        (self.thinker).choose(game, blocked, &limits, &self.signals.stop, tell)
    }

    /// Moves on `field`, which becomes the brain's only then: after an error the host may retry.
    fn play(&mut self, mut field: Field, lines: usize) -> Answer {
        let blocked = self.blocks.after(&field.moves().collect::<Vec<_>>());
        let mut game = field.game(self.settings.rule()?)?;
        let best = self.think(&game, &blocked, lines)?;
        field.add(best, Owner::Brain)?;
        self.after_own_move = (game.play(best).is_ok()).then(|| (field.moves().collect(), game));
        let answer = encode(best, field.size);
        self.field = Some(field);
        self.settings.spend_on_move(self.asked.elapsed());
        Ok(Some(answer))
    }

    /// Thinks on the opponent's time until `stop`, if the host wants that. A host may set the
    /// same position again and ask about it meanwhile.
    fn ponder(&mut self, stop: &AtomicBool) {
        if self.settings.ponders()
            && self.listing.is_none()
            && !stop.load(Relaxed)
            && let Some((field, (moves, game))) =
                self.field.as_ref().zip(self.after_own_move.as_ref())
            && field.moves().eq(moves.iter().copied())
        {
            self.thinker.ponder(game, stop);
        }
        self.after_own_move
            .take_if(|_| self.signals.stop.load(Relaxed));
    }

    fn swap2(&mut self, field: &Field) -> Answer {
        let rules = RuleSet::new(self.settings.rule()?, field.size).map_err(|e| e.to_string())?;
        let mut game = Game::new(rules);
        let extend = |game: &mut Game, moves: &[Move]| {
            moves
                .iter()
                .try_for_each(|&next| game.play(next).map(drop).map_err(|e| e.to_string()))
        };
        extend(&mut game, &field.moves().collect::<Vec<_>>())?;
        let (limits, stop) = (self.limits()?, &self.signals.stop);
        let (added, colour): (Vec<Move>, _) = match game.moves().len() {
            0 => {
                let stones = self.thinker.balance(&game, 3, &limits, stop);
                (stones.into_iter().map(Move::from).collect(), Side::Black)
            }
            3 | 5 => match self.thinker.answer_swap2(&game, &limits, stop) {
                (_, Side::White) => (vec![self.think(&game, &[], 1)?], Side::White),
                (stones, Side::Black) => {
                    (stones.into_iter().map(Move::from).collect(), Side::Black)
                }
            },
            _ => return Err("SWAP2BOARD takes no stone, three or five".to_owned()),
        };
        extend(&mut game, &added)?;
        // Where the choice is the opponent's, a `TURN` can follow only if it takes White.
        self.field = Some(Field::from_opening(&game, colour));
        self.settings.spend_on_move(self.asked.elapsed());
        let points: Vec<_> = added
            .iter()
            .map(|&stone| encode(stone, field.size))
            .collect();
        Ok(Some(if points.is_empty() {
            "SWAP".to_owned()
        } else {
            points.join(" ")
        }))
    }

    /// Yixin-Board asks the engine for these, as two digits each for x and y.
    fn forbidden_points(&self) -> Answer {
        let field = self.field()?;
        let points = field
            .game(self.settings.rule()?)?
            .board()
            .forbidden_points();
        let digits = points
            .iter()
            .map(|p| format!("{:02}{:02}", p.column(), field.size - 1 - p.row()));
        Ok(Some(format!("FORBID {}.", digits.collect::<String>())))
    }
}

#[cfg(test)]
mod tests {
    use wuziqi_engine::Score;

    use super::*;

    /// Whether the brain, after its move and `later` commands, has found that the opponent is lost.
    fn has_pondered(pondering: u8, later: &str) -> bool {
        let own = "7,7,1;8,8,1";
        let commands = format!(
            "INFO pondering {pondering};INFO max_node 50;START 15;BOARD;{own};0,0,2;14,0,2;DONE{later}"
        );
        let mut brain = Brain::new(std::io::sink(), 1);
        for command in commands.split(';') {
            brain.obey(command).unwrap();
        }
        brain.ponder(&false.into());
        let ((_, game), mut score) = (brain.after_own_move.unwrap(), None);
        let tell = &mut |report: &Report| score = report.score();
        (brain
            .thinker
            .choose(&game, &[], &Limits::nodes(300), &false.into(), tell))
        .unwrap();
        matches!(score, Some(Score::Loss(_)))
    }

    #[test]
    fn it_ponders_only_when_asked_and_only_on_the_position_after_its_move() {
        assert!(has_pondered(1, "") && has_pondered(1, ";INFO time_left 90000"));
        assert!(!has_pondered(0, "") && !has_pondered(1, ";TAKEBACK 0,0"));
    }
}
