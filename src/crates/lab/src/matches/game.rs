//! One game of a match. Entrant 0 is the first on the command line, whichever colour it has.

use std::sync::atomic::AtomicBool;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use wuziqi_gomocup::{Failure, Reply};
use wuziqi_records::{Ending, GameResult, Record, write_sgf};
use wuziqi_rules::{Act, Game, OpeningRule, Referee, Refusal, Seat, Side};

use super::player::Player;

pub(super) struct MatchGame {
    pub referee: Referee,
    /// The entrant that began.
    pub opener: usize,
    /// The most nodes that a turn of the opening took, by entrant.
    pub opening_nodes: [u64; 2],
    /// Each move after the opening, with its entrant.
    pub replies: Vec<(usize, Reply)>,
    pub forfeit: Option<Forfeit>,
}

pub(super) struct Forfeit {
    pub entrant: usize,
    pub failure: Failure,
    pub explanation: String,
}

impl MatchGame {
    /// A game that is to go on from `game`, which is empty unless the `rule` is free.
    pub fn new(game: &Game, rule: OpeningRule, opener: usize) -> Self {
        Self {
            referee: Referee::new(rule, game, None),
            opener,
            opening_nodes: [0; 2],
            replies: Vec::new(),
            forfeit: None,
        }
    }

    /// The game once `players` have finished it.
    pub fn finish(mut self, players: &mut [Player; 2], seed: u64, stop: &AtomicBool) -> Self {
        if let Err((entrant, failure)) = self.play_out(players, seed, stop) {
            self.forfeit = Some(Forfeit {
                entrant,
                explanation: players[entrant].explain(&failure),
                failure,
            });
        }
        self
    }

    pub fn entrant_with(&self, side: Side) -> usize {
        let black = self.referee.seat_of(Side::Black).unwrap_or(Seat::First);
        self.opener ^ black.index() ^ usize::from(side == Side::White)
    }

    fn play_out(
        &mut self,
        players: &mut [Player; 2],
        seed: u64,
        stop: &AtomicBool,
    ) -> Result<(), (usize, Failure)> {
        for (entrant, player) in players.iter_mut().enumerate() {
            player
                .prepare(self.referee.game().rules(), stop)
                .map_err(|failure| (entrant, failure))?;
        }
        let seeds = &mut ChaCha8Rng::seed_from_u64(seed);
        while let Some(actor) = self.referee.opening().to_act() {
            let entrant = self.opener ^ actor.index();
            let turn = players[entrant].open(&self.referee, seeds.random(), stop);
            let (acts, nodes) = turn.map_err(|failure| (entrant, failure))?;
            assert!(!acts.is_empty(), "an opening rule always allows a step");
            self.opening_nodes[entrant] = self.opening_nodes[entrant].max(nodes);
            (acts.into_iter().try_for_each(|act| self.take(act))).map_err(|f| (entrant, f))?;
        }
        while let Some(actor) = self.referee.to_act() {
            let entrant = self.opener ^ actor.index();
            let reply = players[entrant]
                .choose(self.referee.game(), seed, stop)
                .map_err(|f| (entrant, f))?;
            self.take(Act::Move(reply.played))
                .map_err(|f| (entrant, f))?;
            self.replies.push((entrant, reply));
        }
        Ok(())
    }

    pub fn take(&mut self, act: Act) -> Result<(), Failure> {
        self.referee.play(act).map_err(|refusal| match refusal {
            Refusal::Illegal(illegal) => Failure::Illegal(illegal),
            Refusal::Opening(_) | Refusal::NotYourTurn => Failure::NotAMove(act.to_string()),
        })
    }

    pub fn to_sgf(&self, names: &[String; 2]) -> String {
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
        let result = match (&self.forfeit, self.referee.game().winner()) {
            (Some(forfeit), _) => {
                record.add_comment(record.end(), &forfeit.explanation);
                let winner =
                    Side::ALL[usize::from(forfeit.entrant == self.entrant_with(Side::Black))];
                GameResult::Win(winner, Ending::Forfeit)
            }
            (None, Some(winner)) => GameResult::Win(winner, Ending::Play),
            (None, None) => GameResult::Draw,
        };
        record.set_result(Some(result));
        write_sgf(&record)
    }
}
