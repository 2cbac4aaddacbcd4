//! Whom a record's lessons are for.

use clap::{Args, ValueEnum};
use wuziqi_coach::{Depth, Pupil};
use wuziqi_records::Record;
use wuziqi_rules::Side;

use crate::model::{Match, pupil_of};

#[derive(Debug, Args)]
pub(super) struct PupilArgs {
    /// Whose mistakes become lessons [default: the person's against a program, else both]
    #[arg(long, value_enum)]
    side: Option<Sides>,
    /// How long a win a lesson may be about [default: by the level played, else beginner]
    #[arg(long, value_enum)]
    depth: Option<DepthArg>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Sides {
    Black,
    White,
    Both,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum DepthArg {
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
        let mut pupil = pupil_of(record, played);
        pupil.side = self.side.map_or(pupil.side, |sides| match sides {
            Sides::Black => Some(Side::Black),
            Sides::White => Some(Side::White),
            Sides::Both => None,
        });
        pupil.depth = self.depth.map_or(pupil.depth, |depth| match depth {
            DepthArg::Beginner => Depth::Beginner,
            DepthArg::Club => Depth::Club,
            DepthArg::Strong => Depth::Strong,
        });
        pupil
    }
}
