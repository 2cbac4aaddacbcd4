//! The running and the final result of a match.

use std::{collections::BTreeMap, fmt, time::Duration};

use wuziqi_gomocup::Failure;

use super::{
    referee::{Forfeit, Played},
    statistics::{Sprt, Tally, elo},
};

pub(super) struct Report {
    seats: [Seat; 2],
    /// The first player's games.
    pub tally: Tally,
    /// The same games, for whoever had Black.
    black: Tally,
    sprt: Option<Sprt>,
}

#[derive(Default)]
struct Seat {
    name: String,
    depths: Vec<f64>,
    speeds: Vec<f64>,
    slowest: Duration,
    forfeits: BTreeMap<&'static str, u32>,
}

impl Report {
    pub fn new(names: [String; 2], sprt: Option<Sprt>) -> Self {
        Self {
            seats: names.map(|name| Seat {
                name,
                ..Seat::default()
            }),
            tally: Tally::default(),
            black: Tally::default(),
            sprt,
        }
    }

    pub fn add(&mut self, played: &Played) {
        for (seat, reply) in &played.replies {
            let seat = &mut self.seats[*seat];
            seat.slowest = seat.slowest.max(reply.elapsed);
            // A forced move or a proved win comes at once, and says nothing about the search.
            if reply.elapsed >= Duration::from_millis(10) {
                seat.depths.extend(reply.effort.depth.map(f64::from));
                seat.speeds.extend(reply.effort.nodes_per_second);
            }
        }
        let mut winner = played.game.winner().map(|side| played.seat(side));
        if let Some(Forfeit { seat, failure, .. }) = &played.forfeit {
            *self.seats[*seat]
                .forfeits
                .entry(cause(failure))
                .or_default() += 1;
            if *seat == 1 {
                return;
            }
            winner = Some(1);
        }
        for (tally, seat) in [(&mut self.tally, 0), (&mut self.black, played.black_seat)] {
            match winner {
                Some(winner) if winner == seat => tally.wins += 1,
                Some(_) => tally.losses += 1,
                None => tally.draws += 1,
            }
        }
    }

    pub fn is_decided(&self) -> bool {
        self.sprt
            .and_then(|sprt| sprt.accepted(self.tally))
            .is_some()
    }

    pub fn status(&self) -> String {
        let ratio = self
            .sprt
            .map(|sprt| format!(", LLR {:.2}", sprt.ratio(self.tally)));
        format!(
            "{}, {:.1}%{}",
            self.tally,
            100.0 * self.tally.score(),
            ratio.unwrap_or_default()
        )
    }
}

fn cause(failure: &Failure) -> &'static str {
    match failure {
        Failure::Missing | Failure::CannotStart(_) => "start",
        Failure::Refused(_) => "refusal",
        Failure::Crashed => "crash",
        Failure::Hung | Failure::Stopped => "time",
        Failure::Flooded => "flood",
        Failure::NotAMove(_) | Failure::Illegal(_) => "illegal move",
    }
}

fn median(values: &[f64]) -> String {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    (sorted.get(sorted.len() / 2)).map_or("unknown".to_owned(), |middle| format!("{middle:.0}"))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([first, second], tally) = (&self.seats, self.tally);
        let games = tally.games();
        writeln!(
            f,
            "{} against {}: {tally} in {games} games",
            first.name, second.name
        )?;
        if games > 0 {
            let [low, high] = tally.interval();
            let [score, from, to] = [tally.score(), low, high].map(|score| 100.0 * score);
            writeln!(f, "Score {score:.1}% (95%: {from:.1} to {to:.1})")?;
            let [gain, from, to] = [tally.score(), low, high].map(elo);
            writeln!(f, "Elo {gain:+.0} (95%: {from:+.0} to {to:+.0})")?;
            writeln!(f, "Black scored {:.1}%", 100.0 * self.black.score())?;
        }
        if let Some(sprt) = self.sprt {
            let verdict = sprt.accepted(tally).map(|elo| format!("accepts {elo:+}"));
            let verdict = verdict.unwrap_or("undecided".to_owned());
            writeln!(
                f,
                "SPRT {:+} or {:+}: LLR {:.2}, {verdict}",
                sprt.low,
                sprt.high,
                sprt.ratio(tally)
            )?;
        }
        for (seat, treatment) in [(first, "counted as losses"), (second, "left out")] {
            let (depth, speed) = (median(&seat.depths), median(&seat.speeds));
            write!(
                f,
                "{}: median depth {depth}, nodes a second {speed}",
                seat.name
            )?;
            write!(f, ", slowest move {} ms, ", seat.slowest.as_millis())?;
            let causes: Vec<_> = seat
                .forfeits
                .iter()
                .map(|(why, n)| format!("{why} {n}"))
                .collect();
            match causes.join(", ").as_str() {
                "" => writeln!(f, "no forfeits")?,
                causes => writeln!(f, "forfeits {treatment}: {causes}")?,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use wuziqi_rules::{Game, RuleSet};

    use super::*;

    #[test]
    fn only_the_first_players_forfeits_count() {
        let mut report = Report::new(["us", "them"].map(String::from), None);
        for (seat, failure) in [
            (0, Failure::Hung),
            (1, Failure::Crashed),
            (1, Failure::Crashed),
        ] {
            report.add(&Played {
                game: Game::new(RuleSet::GOMOKU),
                black_seat: 1,
                replies: Vec::new(),
                forfeit: Some(Forfeit {
                    seat,
                    explanation: failure.to_string(),
                    failure,
                }),
            });
        }
        let text = report.to_string();
        assert!(
            text.contains("us against them: +0 -1 =0 in 1 games"),
            "{text}"
        );
        assert!(text.contains("counted as losses: time 1") && text.contains("left out: crash 2"));
    }
}
