//! The score of a match between two programs.

use wuziqi_matches::{Elo, EngineMatch, Forfeit, MatchScore, Standings};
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
        let elo = standings.pairs.elo().map(|elo| self.elo(&names[0], elo));
        elo.into_iter().chain(forfeits).collect()
    }

    fn elo(
        self,
        name: &str,
        Elo {
            estimate,
            low,
            high,
        }: Elo,
    ) -> String {
        let language = self.language;
        // Through a whole number, which has no negative zero.
        let signed = |elo: f64| format!("{:+}", elo.round() as i32);
        let interval = match (low.map(signed), high.map(signed)) {
            (Some(low), Some(high)) => tr!(language, "match-between", low = low, high = high),
            (Some(low), None) => tr!(language, "match-at-least", low = low),
            (None, Some(high)) => tr!(language, "match-at-most", high = high),
            (None, None) => tr!(language, "match-too-few"),
        };
        match estimate.map(signed) {
            Some(elo) => tr!(
                language,
                "match-elo",
                name = name,
                elo = elo,
                interval = interval
            ),
            None => tr!(
                language,
                "match-elo-unbounded",
                name = name,
                interval = interval
            ),
        }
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
