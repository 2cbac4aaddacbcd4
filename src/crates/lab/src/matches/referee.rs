//! One game of a match. Seat 0 is the first player of the match, whichever colour it has.

use std::sync::atomic::AtomicBool;

use wuziqi_gomocup::{Failure, Reply};
use wuziqi_records::{Ending, GameResult, Record, write_sgf};
use wuziqi_rules::{Game, Side};

use super::player::Player;

pub(super) struct Played {
    pub game: Game,
    pub black_seat: usize,
    /// Each move after the opening, with its seat.
    pub replies: Vec<(usize, Reply)>,
    pub forfeit: Option<Forfeit>,
}

pub(super) struct Forfeit {
    pub seat: usize,
    pub failure: Failure,
    pub explanation: String,
}

pub(super) fn play(
    players: &mut [Player; 2],
    black_seat: usize,
    opening: &Game,
    seed: u64,
    stop: &AtomicBool,
) -> Played {
    let mut played = Played {
        game: opening.clone(),
        black_seat,
        replies: Vec::new(),
        forfeit: None,
    };
    if let Err((seat, failure)) = played.play_out(players, seed, stop) {
        played.forfeit = Some(Forfeit {
            seat,
            explanation: players[seat].explain(&failure),
            failure,
        });
    }
    played
}

impl Played {
    pub fn seat(&self, side: Side) -> usize {
        self.black_seat ^ usize::from(side == Side::White)
    }

    fn play_out(
        &mut self,
        players: &mut [Player; 2],
        seed: u64,
        stop: &AtomicBool,
    ) -> Result<(), (usize, Failure)> {
        for (seat, player) in players.iter_mut().enumerate() {
            player
                .prepare(self.game.rules(), stop)
                .map_err(|failure| (seat, failure))?;
        }
        while self.game.outcome().is_none() {
            let seat = self.seat(self.game.to_move());
            let reply = players[seat]
                .choose(&self.game, seed, stop)
                .map_err(|f| (seat, f))?;
            self.game
                .play(reply.played)
                .map_err(|why| (seat, Failure::Illegal(why)))?;
            self.replies.push((seat, reply));
        }
        Ok(())
    }

    pub fn to_sgf(&self, names: &[String; 2]) -> String {
        let mut record = Record::from_game(&self.game);
        for side in Side::ALL {
            record.set_player(side, &names[self.seat(side)]);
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
        let result = match (&self.forfeit, self.game.winner()) {
            (Some(forfeit), _) => {
                record.add_comment(record.end(), &forfeit.explanation);
                let winner = Side::ALL[usize::from(forfeit.seat == self.black_seat)];
                GameResult::Win(winner, Ending::Forfeit)
            }
            (None, Some(winner)) => GameResult::Win(winner, Ending::Play),
            (None, None) => GameResult::Draw,
        };
        record.set_result(Some(result));
        write_sgf(&record)
    }
}
