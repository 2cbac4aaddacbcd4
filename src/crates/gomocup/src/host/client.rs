use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use wuziqi_rules::{Game, Move, Point, RuleSet};

use super::{
    Allowance, Budget, Failure, Launch, Reply, Swap2Reply,
    insight::Notations,
    last_words::LastWords,
    position::{board_command, framed},
    session::{Answer, Session},
};
use crate::wire::{decode, encode};

/// An outside engine that can be asked about any position.
///
/// Its process starts when first needed, and again after any [`Failure`]. It ends when the client
/// is dropped and, on Unix, however the host dies.
pub struct Client {
    launch: Launch,
    pub(super) session: Option<Session>,
    pub(super) memory: Memory,
    pub(super) notations: Notations,
    pub(super) allowance: Allowance,
    /// Whether it answers `YXNBEST`, once that has been tried.
    pub(super) knows_nbest: Option<bool>,
    /// Whether its last analysis was by `YXNBEST`.
    pub(super) gave_several: bool,
    lacks_swap2: bool,
    match_time: Option<Duration>,
    last_words: LastWords,
}

/// The position that the engine has in mind.
pub(super) enum Memory {
    Empty,
    After(Game),
    Unsure,
}

impl Client {
    /// A client for this engine. Nothing runs yet.
    pub fn new(launch: Launch) -> Self {
        Self {
            launch,
            session: None,
            memory: Memory::Empty,
            notations: Notations::default(),
            allowance: Allowance::default(),
            knows_nbest: None,
            gave_several: false,
            lacks_swap2: false,
            match_time: None,
            last_words: LastWords::default(),
        }
    }

    /// Sets what the engine may use. It starts afresh if its threads or its table change.
    pub fn allow(&mut self, allowance: Allowance) {
        if allowance.info() != self.allowance.info() {
            self.session = None;
        }
        self.allowance = allowance;
    }

    /// Sets the engine's time for a whole game, which it is told whenever a [`Budget`] has a clock.
    /// With `None`, as at first, the first clock that it sees in a game stands for that time.
    pub fn set_match_time(&mut self, time: Option<Duration>) {
        self.match_time = time;
    }

    /// If the engine has died, the last line of its standard error, until it is started again.
    /// The line has at most 200 characters, and no control codes.
    pub fn last_words(&self) -> Option<String> {
        self.last_words.get()
    }

    /// Gets the engine ready for a new game, so that its start costs no time on a clock.
    ///
    /// # Errors
    ///
    /// If it cannot be started, or refuses the size.
    pub fn prepare(&mut self, rules: RuleSet, stop: &AtomicBool) -> Result<(), Failure> {
        self.session = Some(self.fresh_session(rules, stop)?);
        Ok(())
    }

    /// The engine's move for the side to move.
    ///
    /// # Errors
    ///
    /// In each way that an engine can fail, and as soon as `stop` is raised.
    pub fn choose_move(
        &mut self,
        game: &Game,
        budget: &Budget,
        stop: &AtomicBool,
    ) -> Result<Reply, Failure> {
        let size = game.rules().size();
        let stone = self.new_stone(game);
        let (mut session, command) = match stone.zip(self.session.take_if(|_| stone.is_some())) {
            Some((stone, session)) => (session, vec![format!("TURN {}", encode(stone, size))]),
            None => (self.fresh_session(game.rules(), stop)?, board_command(game)),
        };
        let asked = Instant::now();
        let (answer, effort) = session.ask(command, budget, self.match_time, stop)?;
        let elapsed = asked.elapsed();
        let mut after = game.clone();
        let played = one_move(&mut after, &answer)?;
        (self.session, self.memory) = (Some(session), Memory::After(after));
        Ok(Reply {
            played,
            elapsed,
            effort,
        })
    }

    /// The engine's step in a Swap2 opening, where `game` has no move, three or five.
    ///
    /// # Errors
    ///
    /// As [`choose_move`](Self::choose_move), except that an engine which refuses or ignores
    /// the command gets [`Swap2Reply::NotSupported`].
    pub fn swap2(
        &mut self,
        game: &Game,
        budget: &Budget,
        stop: &AtomicBool,
    ) -> Result<Swap2Reply, Failure> {
        if self.lacks_swap2 {
            return Ok(Swap2Reply::NotSupported);
        }
        let mut session = self.fresh_session(game.rules(), stop)?;
        let stones = game
            .moves()
            .iter()
            .map(|&stone| encode(stone, game.rules().size()));
        let command = framed("SWAP2BOARD", stones);
        let answer = match session.ask(command, budget, self.match_time, stop) {
            Err(Failure::Refused(_) | Failure::Hung | Failure::Crashed) => {
                self.lacks_swap2 = true;
                return Ok(Swap2Reply::NotSupported);
            }
            answered => answered?.0,
        };
        let reply = match (game.moves().len(), &answer) {
            (3 | 5, Answer::Swap) => Swap2Reply::TakeBlack,
            (placed, _) => {
                let moves = play_answer(&mut game.clone(), &answer)?;
                let points: Vec<_> = moves.iter().map_while(|played| played.point()).collect();
                match (placed, points.len()) {
                    (0, 3) | (3, 2) => Swap2Reply::Place(points),
                    (3 | 5, 1) => Swap2Reply::TakeWhite(points[0]),
                    _ => return Err(not_a_move(&answer)),
                }
            }
        };
        (self.session, self.memory) = (Some(session), Memory::Unsure);
        Ok(reply)
    }

    /// The one stone that `game` adds to what the engine knows.
    fn new_stone(&self, game: &Game) -> Option<Point> {
        let mut before = game.clone();
        let last = before.undo()?.point()?;
        matches!(&self.memory, Memory::After(known) if *known == before).then_some(last)
    }

    /// A session with an empty board. It is the caller's to put back, so a failure ends it.
    pub(super) fn fresh_session(
        &mut self,
        rules: RuleSet,
        stop: &AtomicBool,
    ) -> Result<Session, Failure> {
        let is_empty = matches!(
            std::mem::replace(&mut self.memory, Memory::Empty),
            Memory::Empty
        );
        if let Some(mut session) = self.session.take().filter(|session| session.rules == rules)
            && (is_empty || session.restart(stop).is_ok())
        {
            return Ok(session);
        }
        self.last_words.set(None);
        let mut launch = self.launch.clone();
        launch.info.extend(self.allowance.info());
        Session::start(&launch, rules, self.last_words.clone(), stop)
    }
}

/// Plays an answer that must be a single move.
pub(super) fn one_move(game: &mut Game, answer: &Answer) -> Result<Move, Failure> {
    match play_answer(game, answer)?[..] {
        [played] => Ok(played),
        _ => Err(not_a_move(answer)),
    }
}

fn play_answer(game: &mut Game, answer: &Answer) -> Result<Vec<Move>, Failure> {
    let Answer::Points(points) = answer else {
        return Err(not_a_move(answer));
    };
    let size = game.rules().size();
    let play = |&[x, y]: &[i64; 2]| {
        let played = decode(x, y, size).ok_or_else(|| not_a_move(answer))?;
        game.play(played).map_err(Failure::Illegal)?;
        Ok(played)
    };
    points.iter().map(play).collect()
}

fn not_a_move(answer: &Answer) -> Failure {
    Failure::NotAMove(match answer {
        Answer::Swap => "SWAP".to_owned(),
        Answer::Suggestion(_) => "SUGGEST".to_owned(),
        Answer::Points(points) => {
            let numbers = points.as_flattened().iter().take(8);
            numbers.map(i64::to_string).collect::<Vec<_>>().join(",")
        }
    })
}
