//! From one search of each position to a review that does not contradict itself.

use wuziqi_engine::{Score, ScoredLine};
use wuziqi_rules::{Move, Side};

use super::{Grade, Review};
use crate::{
    LessonKind,
    lesson::Mistake,
    score::{LOST_BELOW, PROBABLY_LOST, for_last_mover, is_better, is_lost, is_proof},
};

/// An estimated line means little beyond its first moves.
const LONGEST_ESTIMATE: usize = 12;

/// What is known of a game.
pub(super) struct Findings<'a> {
    pub first_side: Side,
    pub moves: &'a [Move],
    /// The best line before each move and after the last, where it has been searched.
    pub lines: Vec<Option<ScoredLine>>,
    /// What is plainly wrong, however the game stands.
    pub mistakes: Vec<Mistake>,
    /// How many of the moves place one of the first stones on the board. So early, an estimate
    /// is little more than taste, and blames nobody.
    pub first_stones: usize,
}

impl Findings<'_> {
    fn side(&self, position: usize) -> Side {
        [self.first_side, self.first_side.opponent()][position % 2]
    }

    /// The lines, each corrected by what its neighbours know.
    pub fn settled(&self) -> Vec<Option<ScoredLine>> {
        let mut lines = self.lines.clone();
        for (index, &played) in self.moves.iter().enumerate() {
            if let Some(rest) = lines[index]
                .as_ref()
                .and_then(|line| rest_of_proof(line, played))
                && !lines[index + 1]
                    .as_ref()
                    .is_some_and(|line| is_proof(line.score))
            {
                lines[index + 1] = Some(rest);
            }
        }
        for (index, &played) in self.moves.iter().enumerate().rev() {
            if let [Some(line), Some(next)] = &mut lines[index..index + 2] {
                learn_from_next(line, played, next);
                // The proofs of earlier positions need the whole of a lost line.
                if !matches!(line.score, Score::Loss(_)) {
                    self.avoid_mistake(index, line);
                }
            }
        }
        for (index, line) in lines.iter_mut().enumerate() {
            let Some(line) = line else { continue };
            self.avoid_mistake(index, line);
            if !is_proof(line.score) {
                line.moves.truncate(LONGEST_ESTIMATE);
            }
        }
        lines
    }

    /// Puts the lesson's answer in place of a line that begins with its mistake.
    fn avoid_mistake(&self, index: usize, line: &mut ScoredLine) {
        if let Some(mistake) = self.mistake(index)
            && line.moves.first() == Some(&self.moves[index])
        {
            line.moves = match &mistake.win {
                Some(win) if mistake.kind.is_missed_chance() => win.line.clone(),
                _ => vec![mistake.better[0].into()],
            };
        }
    }

    fn mistake(&self, index: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.index == index)
    }

    pub fn review(&self, progress: f64) -> Review {
        let lines = self.settled();
        let mut review = Review::of_lines(self.first_side, self.moves, &lines, progress);
        review.losing_move = self.losing_move(&lines);
        for judged in &mut review.moves {
            if judged.number <= self.first_stones && !judged.is_proved() {
                judged.grade = judged.grade.min(Grade::Inaccuracy);
            }
            let at_least = match self.mistake(judged.number - 1).map(|mistake| mistake.kind) {
                _ if review.losing_move == Some(judged.number) => Grade::Mistake,
                Some(LessonKind::MissedWin | LessonKind::AllowedWin) => Grade::Inaccuracy,
                Some(_) => Grade::Mistake,
                None => Grade::Best,
            };
            judged.grade = judged.grade.max(at_least);
        }
        review
    }

    /// The last move to start from a position that was not lost for the side that is lost at
    /// the end.
    fn losing_move(&self, lines: &[Option<ScoredLine>]) -> Option<usize> {
        let last = self.moves.len();
        let end = lines[last].as_ref()?.score;
        let loser = match (is_lost(end), is_lost(for_last_mover(end))) {
            (true, _) => self.side(last),
            (_, true) => self.side(last).opponent(),
            _ => return None,
        };
        let own_turns = (0..last).rev().filter(|&index| self.side(index) == loser);
        let turns: Vec<_> = own_turns
            .map(|index| Some((index, lines[index].as_ref()?)))
            .collect::<Option<_>>()?;
        // The second player may be far behind from the first stone, and still lose at one move.
        let hopes = [
            LOST_BELOW,
            LOST_BELOW / 3.0,
            LOST_BELOW / 15.0,
            PROBABLY_LOST.win_chance(),
        ];
        hopes.into_iter().find_map(|hope| {
            let (index, best) = turns
                .iter()
                .find(|(_, best)| best.score.win_chance() > hope)?;
            let is_taste =
                *index < self.first_stones && !is_proof(lines[index + 1].as_ref()?.score);
            (best.moves.first() != Some(&self.moves[*index]) && !is_taste).then_some(index + 1)
        })
    }
}

/// What a proved line says about the position after its own first move.
fn rest_of_proof(line: &ScoredLine, played: Move) -> Option<ScoredLine> {
    let (&first, rest) = line.moves.split_first()?;
    let score = match line.score {
        Score::Win(plies) => Score::Loss(plies.saturating_sub(1)),
        Score::Loss(plies) => Score::Win(plies.saturating_sub(1)),
        Score::Draw | Score::Estimate(_) => return None,
    };
    let moves = rest.to_vec();
    (first == played && !rest.is_empty()).then_some(ScoredLine { score, moves })
}

/// The search of the next position looked one ply further along the move that was played.
fn learn_from_next(line: &mut ScoredLine, played: Move, next: &ScoredLine) {
    let through_played = for_last_mover(next.score);
    let was_best = line.moves.first() == Some(&played);
    let score = match through_played {
        // An estimate never overrules a proof, and one lost move does not prove them all lost.
        Score::Estimate(_) if is_proof(line.score) => return,
        Score::Loss(_) if was_best && !is_proof(line.score) => PROBABLY_LOST,
        Score::Draw
            if !is_proof(line.score) && (was_best || is_better(Score::Draw, line.score)) =>
        {
            Score::Estimate(0)
        }
        _ if was_best && !is_proof(line.score) => through_played,
        _ if !is_better(line.score, through_played) => through_played,
        _ => return,
    };
    let moves = [&[played], &next.moves[..]].concat();
    *line = ScoredLine { score, moves };
}

#[cfg(test)]
mod tests {
    use super::{Score::*, *};
    use crate::diagram::points;

    /// A game of a1, a2 and so on, with each position's score and whether its move was the best.
    fn review_of(positions: &[(Score, bool)]) -> Review {
        let moves: Vec<Move> = points("a1 a2 a3 a4 a5 a6 o15")
            .into_iter()
            .map(Move::from)
            .collect();
        let line = |(index, &(score, was_best)): (usize, &(Score, bool))| {
            let moves = vec![moves[if was_best { index } else { 6 }], moves[6]];
            Some(ScoredLine { score, moves })
        };
        let findings = Findings {
            first_side: Side::Black,
            moves: &moves[..positions.len() - 1],
            lines: positions.iter().enumerate().map(line).collect(),
            mistakes: Vec::new(),
            first_stones: 0,
        };
        findings.review(1.0)
    }

    const EVEN: (Score, bool) = (Estimate(0), false);

    #[test]
    fn the_losing_move_is_the_last_one_that_threw_the_game_away() {
        let review = review_of(&[
            EVEN,
            (Win(9), false),
            EVEN,
            (Win(7), true),
            EVEN,
            (Win(1), false),
        ]);
        assert_eq!(review.losing_move, Some(3));
        assert_eq!(review.moves[1].missed_win(), Some(5));
        let grades: Vec<_> = review.moves.iter().map(|judged| judged.grade).collect();
        use Grade::*;
        assert_eq!(grades, [Blunder, Blunder, Blunder, Best, Good]);
    }

    #[test]
    fn the_engines_own_choice_is_not_blamed() {
        let review = review_of(&[
            EVEN,
            (Estimate(0), true),
            (Estimate(0), true),
            (Win(9), false),
        ]);
        assert_eq!(review.losing_move, Some(1));
        assert!(!review.moves[0].is_proved() && review.moves[2].is_proved());
        assert_eq!(review.moves[2].grade, Grade::Best);
    }

    #[test]
    fn a_side_that_never_had_a_fair_chance_still_has_a_losing_move() {
        let (behind, ahead) = ((Estimate(-2000), false), (Estimate(2000), false));
        let review = review_of(&[ahead, behind, ahead, behind, (Win(5), false)]);
        assert_eq!(review.losing_move, Some(4));
    }

    #[test]
    fn the_worst_move_is_the_losing_one_or_else_the_first_of_the_gravest() {
        let numbers = |review: &Review| {
            let notable: Vec<_> = review.notable().map(|judged| judged.number).collect();
            (notable, review.worst().map(|judged| judged.number))
        };
        let lost = review_of(&[EVEN, (Win(9), false), EVEN, (Win(7), true)]);
        assert_eq!(numbers(&lost), (vec![1, 2, 3], Some(3)));
        let level = review_of(&[EVEN, (Estimate(100), false), (Estimate(300), false), EVEN]);
        assert_eq!(numbers(&level), (vec![1, 2, 3], Some(2)));
        assert_eq!(numbers(&review_of(&[EVEN, EVEN])), (vec![], None));
    }

    #[test]
    fn an_even_game_has_no_losing_move() {
        assert_eq!(review_of(&[EVEN, (Win(9), false), EVEN]).losing_move, None);
    }
}
