//! One game of a match.

use std::{
    fmt,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use wuziqi_gomocup::{Failure, Reply};
use wuziqi_records::{Ending, GameResult, Record};
use wuziqi_rules::{Act, Game, OpeningRule, Referee, Refusal, Seat, Side};

use super::player::Player;

/// A game that is under way, or has ended.
#[derive(Clone, Debug)]
pub struct MatchGame {
    /// Its steps so far.
    pub referee: Referee,
    /// Its place in the match, from 0.
    pub number: usize,
    /// The most nodes that a turn of the opening took, by entrant.
    pub opening_nodes: [u64; 2],
    /// Each move after the opening, with its entrant.
    pub replies: Vec<(usize, Reply)>,
    /// The failure that ended it, if one did.
    pub forfeit: Option<Forfeit>,
}

/// A player's failure to play.
#[derive(Clone, Debug)]
pub struct Forfeit {
    /// Whose it is.
    pub entrant: usize,
    /// What went wrong.
    pub failure: Failure,
    /// The last line of its standard error, if it died.
    pub last_words: Option<String>,
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.last_words {
            Some(words) => write!(f, "{} (its last words: {words})", self.failure),
            None => self.failure.fmt(f),
        }
    }
}

impl MatchGame {
    /// A game that is to go on from `game`, which is empty unless the `rule` is free.
    pub fn new(game: &Game, rule: OpeningRule, number: usize) -> Self {
        Self {
            referee: Referee::new(rule, game, None),
            number,
            opening_nodes: [0; 2],
            replies: Vec::new(),
            forfeit: None,
        }
    }

    /// The game once `players` have finished it, unless `stop` has hurried any of its moves.
    pub(crate) fn finish(
        mut self,
        players: &mut [Player; 2],
        seed: u64,
        stop: &AtomicBool,
        watch: impl Fn(&Self),
    ) -> Option<Self> {
        if let Err((entrant, failure)) = self.play_out(players, seed, stop, watch) {
            self.forfeit = Some(players[entrant].forfeit(entrant, failure));
        }
        (!stop.load(Relaxed)).then_some(self)
    }

    /// The entrant that began.
    pub fn opener(&self) -> usize {
        self.number % 2
    }

    /// The entrant that has this colour.
    pub fn entrant_with(&self, side: Side) -> usize {
        let black = self.referee.seat_of(Side::Black).unwrap_or(Seat::First);
        self.opener() ^ black.index() ^ usize::from(side == Side::White)
    }

    /// 1 if the entrant has won, 0 if it has lost, and a half for a draw.
    pub fn result_for(&self, entrant: usize) -> f64 {
        match self.result() {
            GameResult::Win(side, _) => f64::from(self.entrant_with(side) == entrant),
            GameResult::Draw => 0.5,
        }
    }

    fn result(&self) -> GameResult {
        match (&self.forfeit, self.referee.game().winner()) {
            (Some(forfeit), _) => {
                let is_black = forfeit.entrant == self.entrant_with(Side::Black);
                GameResult::Win(Side::ALL[usize::from(is_black)], Ending::Forfeit)
            }
            (None, Some(winner)) => GameResult::Win(winner, Ending::Play),
            (None, None) => GameResult::Draw,
        }
    }

    fn play_out(
        &mut self,
        players: &mut [Player; 2],
        seed: u64,
        stop: &AtomicBool,
        watch: impl Fn(&Self),
    ) -> Result<(), (usize, Failure)> {
        for (entrant, player) in players.iter_mut().enumerate() {
            player
                .prepare(self.referee.game().rules(), stop)
                .map_err(|failure| (entrant, failure))?;
        }
        let seeds = &mut ChaCha8Rng::seed_from_u64(seed);
        let goes_on = |game: &Self| {
            watch(game);
            !stop.load(Relaxed)
        };
        while let Some(actor) = self.referee.opening().to_act()
            && goes_on(self)
        {
            let entrant = self.opener() ^ actor.index();
            let turn = players[entrant].open(&self.referee, seeds.random(), stop);
            let (acts, nodes) = turn.map_err(|failure| (entrant, failure))?;
            assert!(!acts.is_empty(), "an opening rule always allows a step");
            self.opening_nodes[entrant] = self.opening_nodes[entrant].max(nodes);
            (acts.into_iter().try_for_each(|act| self.take(act))).map_err(|f| (entrant, f))?;
        }
        while let Some(actor) = self.referee.to_act()
            && goes_on(self)
        {
            let entrant = self.opener() ^ actor.index();
            let reply = players[entrant]
                .choose(self.referee.game(), seed, stop)
                .map_err(|f| (entrant, f))?;
            self.take(Act::Move(reply.played))
                .map_err(|f| (entrant, f))?;
            self.replies.push((entrant, reply));
        }
        Ok(())
    }

    /// Takes a step for whoever is to act.
    ///
    /// # Errors
    ///
    /// If the referee refuses it.
    pub fn take(&mut self, act: Act) -> Result<(), Failure> {
        self.referee.play(act).map_err(|refusal| match refusal {
            Refusal::Illegal(illegal) => Failure::Illegal(illegal),
            Refusal::Opening(_) | Refusal::NotYourTurn => Failure::NotAMove(act.to_string()),
        })
    }

    /// The game that has ended, with the time and the depth of each move.
    pub fn to_record(&self, names: &[String; 2]) -> Record {
        let mut record = Record::from_game(self.referee.game());
        record.set_opening(self.referee.opening().rule(), self.referee.acts());
        for side in Side::ALL {
            record.set_player(side, &names[self.entrant_with(side)]);
        }
        let line = record.main_line();
        for (&node, (_, reply)) in line.iter().rev().zip(self.replies.iter().rev()) {
            let depth = reply.effort.depth.map(|depth| format!(", depth {depth}"));
            let comment = format!(
                "{} ms{}",
                reply.elapsed.as_millis(),
                depth.unwrap_or_default()
            );
            record.add_comment(node, &comment);
        }
        if let Some(forfeit) = &self.forfeit {
            record.add_comment(record.end(), &forfeit.to_string());
        }
        record.set_result(Some(self.result()));
        record.set_property(record.root(), "RO", &(self.number + 1).to_string());
        record
    }
}
