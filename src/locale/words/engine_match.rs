//! The score of a match between two programs.

use wuziqi_matches::{Elo, EngineMatch, Forfeit, MatchScore, PairScore, Standings};
use wuziqi_rules::{Rule, Side};

use crate::locale::{Words, printable};
use crate::model::{Breakdown, Player, entrant_names};
use crate::tr;

impl Words {
    pub fn entrants(self, planned: &EngineMatch) -> [String; 2] {
        entrant_names(planned, |player| printable(&self.program(player)))
    }

    /// The rows of the score table: its titles, the first player in all and by colour, and the
    /// second.
    pub fn score_table(self, planned: &EngineMatch, standings: &Standings) -> Vec<[String; 5]> {
        let row = |label, score: MatchScore| {
            let share = match score.games() {
                0 => String::new(),
                _ => format!("{}%", (100.0 * score.score()).round()),
            };
            let [won, drawn, lost] =
                [score.wins, score.draws, score.losses].map(|it| it.to_string());
            [label, won, drawn, lost, share]
        };
        let ([first, second], total) = (self.entrants(planned), standings.total());
        let [won, drawn, lost, share] = self.result_titles();
        let [black, white] = Side::ALL.map(|side| self.as_side(planned.rules.rule(), side));
        vec![
            [String::new(), won, drawn, lost, share],
            row(first, total),
            row(format!("  {black}"), standings.by_side[0]),
            row(format!("  {white}"), standings.by_side[1]),
            row(second, total.reversed()),
        ]
    }

    pub fn result_titles(self) -> [String; 4] {
        ["table-won", "table-drawn", "table-lost", "table-score"].map(|key| self.label(key))
    }

    fn as_side(self, rule: Rule, side: Side) -> String {
        tr!(
            self.language,
            "table-as-side",
            side = self.side_name(rule, side)
        )
    }

    /// What the score shows: the difference in Elo, and any games that were lost by failing.
    pub fn match_findings(self, planned: &EngineMatch, standings: &Standings) -> Vec<String> {
        let names = self.entrants(planned);
        let forfeits = names.iter().zip(standings.forfeits).filter(|it| it.1 > 0);
        let forfeits = forfeits
            .map(|(name, count)| tr!(self.language, "match-forfeits", name = name, count = count));
        let elo = standings
            .pairs
            .elo()
            .map(|elo| self.elo(&names, standings.pairs, elo));
        elo.into_iter().flatten().chain(forfeits).collect()
    }

    /// Who is ahead, and then what that shows. `elo` is that of the first of `names`.
    fn elo(self, names: &[String; 2], pairs: PairScore, elo: Elo) -> [String; 2] {
        let (language, minus) = (self.language, |it: Option<f64>| it.map(|it| -it));
        let (name, bounds) = match pairs.score() < 0.5 {
            true => (&names[1], [minus(elo.high), minus(elo.low)]),
            false => (&names[0], [elo.low, elo.high]),
        };
        let whole = |elo: f64| elo.round() as i32;
        let lead = match elo.estimate.map(|it| whole(it.abs())) {
            Some(0) => tr!(language, "match-level"),
            Some(elo) => tr!(
                language,
                "match-ahead-by",
                name = name,
                elo = elo.to_string()
            ),
            None => tr!(language, "match-ahead", name = name),
        };
        let verdict = match bounds.map(|it| it.map(whole)) {
            [Some(low @ 1..), Some(high)] => tr!(
                language,
                "match-between",
                low = low.to_string(),
                high = high.to_string()
            ),
            [Some(low @ 1..), None] => tr!(language, "match-at-least", low = low.to_string()),
            [Some(low), Some(high)] => tr!(
                language,
                "match-undecided",
                name = name,
                low = low.abs().to_string(),
                high = high.to_string()
            ),
            _ => tr!(language, "match-too-few"),
        };
        [lead, verdict]
    }

    pub fn forfeit(self, planned: &EngineMatch, forfeit: Forfeit) -> String {
        let breakdown = Breakdown {
            failure: forfeit.failure,
            last_words: forfeit.last_words,
        };
        self.breakdown(
            &Player::from(&planned.entrants[forfeit.entrant]),
            &breakdown,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Language;

    fn said(won: usize, split: usize, lost: usize) -> String {
        let mut pairs = PairScore::default();
        for (count, results) in [(won, [1.0; 2]), (split, [1.0, 0.0]), (lost, [0.0; 2])] {
            (0..count).for_each(|_| pairs.add(results));
        }
        let (words, names) = (
            Words::black_and_white(Language::English),
            ["A", "B"].map(String::from),
        );
        words.elo(&names, pairs, pairs.elo().unwrap()).join(" ")
    }

    #[test]
    fn a_score_names_who_is_ahead_and_says_whether_that_shows_anything() {
        assert_eq!(
            said(0, 0, 1),
            "B is ahead. The games are too few to tell who is stronger."
        );
        assert!(said(0, 1, 1).starts_with("B is ahead by about 191 Elo. The games are too few"));
        assert!(said(20, 20, 20).starts_with("The score is level. The games are too few"));
        assert!(said(30, 0, 0).ends_with("Elo or more."));
        assert!(said(40, 20, 10).contains("is stronger, by "));
        assert_eq!(said(40, 20, 10).replacen('A', "B", 1), said(10, 20, 40));
    }
}
