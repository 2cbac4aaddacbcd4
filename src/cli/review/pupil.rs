//! Whom a record's lessons are for.

use clap::{Args, ValueEnum};
use wuziqi_coach::{Depth, Pupil};
use wuziqi_records::{GameResult, Record};
use wuziqi_rules::Side;

use crate::model::{Level, Match, Player};

#[derive(Debug, Args)]
pub(super) struct PupilArgs {
    /// Whose mistakes become lessons [default: the person's against a program, else both]
    #[arg(long, value_enum)]
    side: Option<Sides>,
    /// How long a win a lesson may be about [default: by the level played, else beginner]
    #[arg(long, value_enum)]
    depth: Option<Sight>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Sides {
    Black,
    White,
    Both,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Sight {
    /// Four moves
    Beginner,
    /// Seven moves
    Club,
    /// Any length
    Strong,
}

impl PupilArgs {
    /// `played` is the match in `record`, if it was played here.
    pub fn pupil(&self, record: &Record, played: Option<&Match>) -> Pupil {
        let person = played.and_then(|it| Some((it, it.terms.lone_human()?)));
        let side = match self.side {
            Some(Sides::Black) => Some(Side::Black),
            Some(Sides::White) => Some(Side::White),
            Some(Sides::Both) => None,
            None => person.and_then(|(played, seat)| played.side_of(seat)),
        };
        let opponent = person.map(|(played, seat)| played.terms.player(seat.other()));
        let depth = match (self.depth, opponent) {
            (Some(Sight::Club), _) => Depth::Club,
            (Some(Sight::Strong), _) => Depth::Strong,
            (None, Some(&Player::Computer(Level::Number(level)))) => Depth::against_level(level),
            _ => Depth::Beginner,
        };
        let loser = match record.result() {
            Some(GameResult::Win(winner, _)) => Some(winner.opponent()),
            _ => None,
        };
        Pupil::new(side, depth).lost_by(loser)
    }
}
