//! The running and the final result of a match.

use std::{
    collections::{BTreeMap, HashSet},
    fmt,
    time::Duration,
};

use wuziqi_engine::lab::{Key, canonical};
use wuziqi_gomocup::Failure;
use wuziqi_matches::{MatchGame, MatchScore, Sprt, Standings};
use wuziqi_rules::Side;

pub(super) struct Report {
    entrants: [EntrantStats; 2],
    pub standings: Standings,
    /// The same games, for whoever had Black.
    black: MatchScore,
    /// And for whoever began.
    opener: MatchScore,
    /// The first player's games, by the entrant that began.
    by_opener: [MatchScore; 2],
    /// The first stones that the players placed under an opening rule.
    openings: HashSet<Key>,
    sprt: Option<Sprt>,
}

#[derive(Default)]
struct EntrantStats {
    name: String,
    depths: Vec<f64>,
    speeds: Vec<f64>,
    slowest: Duration,
    opening_nodes: u64,
    forfeits: BTreeMap<&'static str, u32>,
}

impl Report {
    pub fn new(names: [String; 2], sprt: Option<Sprt>) -> Self {
        Self {
            entrants: names.map(|name| EntrantStats {
                name,
                ..EntrantStats::default()
            }),
            standings: Standings::default(),
            black: MatchScore::default(),
            opener: MatchScore::default(),
            by_opener: Default::default(),
            openings: HashSet::new(),
            sprt,
        }
    }

    pub fn add(&mut self, played: &MatchGame) {
        for (entrant, reply) in &played.replies {
            let entrant = &mut self.entrants[*entrant];
            entrant.slowest = entrant.slowest.max(reply.elapsed);
            // A forced move or a proved win comes at once, and says nothing about the search.
            if reply.elapsed >= Duration::from_millis(10) {
                entrant.depths.extend(reply.effort.depth.map(f64::from));
                entrant.speeds.extend(reply.effort.nodes_per_second);
            }
        }
        for (entrant, nodes) in self.entrants.iter_mut().zip(played.opening_nodes) {
            entrant.opening_nodes = entrant.opening_nodes.max(nodes);
        }
        self.openings.extend(first_stones(played));
        if let Some(forfeit) = &played.forfeit {
            let causes = &mut self.entrants[forfeit.entrant].forfeits;
            *causes.entry(cause(&forfeit.failure)).or_default() += 1;
            if forfeit.entrant == 1 {
                return;
            }
        }
        self.standings.add(played);
        self.by_opener[played.opener()].add(played.result_for(0));
        (self.black).add(played.result_for(played.entrant_with(Side::Black)));
        self.opener.add(played.result_for(played.opener()));
    }

    pub fn is_decided(&self) -> bool {
        self.sprt
            .and_then(|sprt| sprt.accepted(self.standings.pairs))
            .is_some()
    }

    pub fn status(&self) -> String {
        let ratio = self
            .sprt
            .map(|sprt| format!(", LLR {:.2}", sprt.ratio(self.standings.pairs)));
        format!(
            "{}, {:.1}%{}",
            self.standings.total(),
            100.0 * self.standings.total().score(),
            ratio.unwrap_or_default()
        )
    }
}

/// Up to three stones of the opening rule. In renju that is one of the 26 openings.
fn first_stones(played: &MatchGame) -> Option<Key> {
    let (mut game, stones) = (
        played.referee.game().clone(),
        played.referee.opening().stones().min(3),
    );
    while game.moves().len() > stones {
        game.undo();
    }
    (stones > 0).then(|| canonical(game.board()).0)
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
        let ([first, second], tally) = (&self.entrants, self.standings.total());
        let games = tally.games();
        writeln!(
            f,
            "{} against {}: {tally} in {games} games",
            first.name, second.name
        )?;
        if self.standings.pairs.pairs() > 0 {
            writeln!(f, "{}", self.standings.pairs)?;
        }
        if games > 0 {
            writeln!(f, "Black scored {:.1}%", 100.0 * self.black.score())?;
            if !self.openings.is_empty() {
                let (opener, different) = (100.0 * self.opener.score(), self.openings.len());
                writeln!(
                    f,
                    "The opener scored {opener:.1}%, in {different} different openings"
                )?;
                let [began, answered] = self.by_opener.map(|tally| 100.0 * tally.score());
                let name = &first.name;
                writeln!(
                    f,
                    "{name} scored {began:.1}% as the opener, and {answered:.1}% if not"
                )?;
            }
        }
        if let Some(sprt) = self.sprt {
            let verdict = sprt
                .accepted(self.standings.pairs)
                .map(|elo| format!("accepts {elo:+}"));
            let verdict = verdict.unwrap_or("undecided".to_owned());
            writeln!(
                f,
                "SPRT {:+} or {:+}: LLR {:.2}, {verdict}",
                sprt.low,
                sprt.high,
                sprt.ratio(self.standings.pairs)
            )?;
        }
        for (entrant, treatment) in [(first, "counted as losses"), (second, "left out")] {
            let (depth, speed) = (median(&entrant.depths), median(&entrant.speeds));
            write!(
                f,
                "{}: median depth {depth}, nodes a second {speed}",
                entrant.name
            )?;
            write!(f, ", slowest move {} ms, ", entrant.slowest.as_millis())?;
            if entrant.opening_nodes > 0 {
                write!(f, "longest opening turn {} nodes, ", entrant.opening_nodes)?;
            }
            let causes: Vec<_> = entrant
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
    use wuziqi_matches::Forfeit;
    use wuziqi_rules::{Act, Game, OpeningRule, RuleSet};

    use super::*;

    #[test]
    fn a_swap_tells_the_opener_from_black_and_mirror_images_are_one_opening() {
        let mut report = Report::new(["us", "them"].map(String::from), None);
        // The opener always loses, as White, and Black's five is on the last row.
        for (opener, first) in [(0, "h8"), (1, "b8"), (1, "h2")] {
            let (game, rule) = (Game::new(RuleSet::RENJU), OpeningRule::FirstMoveSwap);
            let mut played = MatchGame::new(&game, rule, opener);
            let rest = "choose black,a1,a15,a3,b15,a5,c15,a7,d15,a9,e15";
            for words in [first].into_iter().chain(rest.split(',')) {
                played.take(Act::from_words(words).unwrap()).unwrap();
            }
            report.add(&played);
        }
        let text = report.to_string();
        for line in [
            "Black scored 100.0%",
            "The opener scored 0.0%, in 2 different openings",
            "us scored 0.0% as the opener, and 100.0% if not",
        ] {
            assert!(text.contains(line), "{text}");
        }
    }

    #[test]
    fn only_the_first_players_forfeits_count() {
        let mut report = Report::new(["us", "them"].map(String::from), None);
        for (entrant, failure) in [
            (0, Failure::Hung),
            (1, Failure::Crashed),
            (1, Failure::Crashed),
        ] {
            let mut played = MatchGame::new(&Game::new(RuleSet::GOMOKU), OpeningRule::Free, 1);
            played.forfeit = Some(Forfeit {
                entrant,
                failure,
                last_words: None,
            });
            report.add(&played);
        }
        let text = report.to_string();
        assert!(
            text.contains("us against them: +0 -1 =0 in 1 games"),
            "{text}"
        );
        assert!(text.contains("counted as losses: time 1") && text.contains("left out: crash 2"));
    }
}
