//! Why a move in an exercise of the course is right or wrong.

use wuziqi_coach::{Attack, Detour, Idea, Merit, Question, Remark};
use wuziqi_rules::{Foul, Move, Point};

use super::lessons::tidy;
use super::{Words, percent};
use crate::tr;

impl Words {
    /// What there is to say of `point` as the first move of `question`.
    pub fn remark(self, question: &Question, point: Point, remark: &Remark) -> String {
        let (language, game) = (self.language, &question.game);
        let side = &*self.name_in_sentence(game.rules().rule(), game.to_move().opponent());
        let name = &*point.to_string();
        let about = |key, other: Move| {
            let other = self.move_name(other);
            tidy(tr!(language, key, point = name, side = side, other = other))
        };
        let plain = |key| about(key, point.into());
        let both = |first, second| tr!(language, "two-sentences", first = first, second = second);
        let estimate = |sentence| both(sentence, self.label("idea-estimate"));
        match *remark {
            Remark::Works { merit, ref instead } => {
                let merit = match (question.idea, merit) {
                    (Idea::FoursFirst | Idea::OnlyDefence, Merit::Defends) => {
                        plain("idea-stops-fours")
                    }
                    _ => self.merit(game, point.into(), merit),
                };
                let Some((other, refutation)) = instead else {
                    return merit;
                };
                let (point, reason) = (other.to_string(), self.refutation(game, refutation));
                let key = match question.idea {
                    Idea::FoursFirst => "idea-why-not-three",
                    Idea::Order | Idea::CounterFour => "idea-why-not-first",
                    _ => "idea-why-not",
                };
                both(merit, tr!(language, key, point = point, reason = reason))
            }
            Remark::Makes(_) if question.idea == Idea::EdgeThree => plain("idea-has-room"),
            Remark::Makes(Attack::OpenThree | Attack::DoubleThree) => plain("idea-makes-three"),
            Remark::Makes(_) => plain("idea-makes-four"),
            Remark::First(five) => about("idea-first", five.into()),
            Remark::NotSix(six) => about("idea-not-six", six.into()),
            Remark::Forbidden(foul) => {
                tr!(
                    language,
                    "idea-forbidden",
                    point = name,
                    foul = self.foul(foul)
                )
            }
            Remark::FalseThree {
                ends,
                obstacle,
                sixth,
            } => self.false_three(name, ends, obstacle, sixth),
            Remark::Escapes(block, foul) => tidy(tr!(
                language,
                "idea-escapes",
                point = name,
                side = side,
                other = block.to_string(),
                foul = self.foul(foul)
            )),
            Remark::Prepares(fork) => about("idea-prepares", fork.into()),
            Remark::OpenTwos(..=1) => estimate(plain("idea-open-two")),
            Remark::OpenTwos(count) => {
                estimate(tr!(language, "idea-open-twos", point = name, count = count))
            }
            Remark::BlocksAndBuilds => estimate(plain("idea-blocks-and-builds")),
            Remark::Saves => estimate(plain("idea-saves")),
            Remark::Presses => estimate(plain("idea-presses")),
            Remark::PressesAndTakesFork => estimate(plain("idea-presses-and-takes")),
            Remark::Inwards => estimate(plain("idea-inwards")),
            Remark::WinsToo(detour) => self.detour(detour),
            Remark::Unproved => plain("puzzle-unproved"),
            Remark::Delays(reply) => about("idea-delays", reply),
            Remark::Precarious => plain("idea-precarious"),
            Remark::AsGood => plain("idea-as-good"),
            Remark::OtherWay(lack) => both(
                self.remark(question, point, &Remark::Lacks(lack)),
                plain("idea-other-way"),
            ),
            Remark::Nearly => plain("idea-nearly"),
            Remark::Lacks(lack) => self.label(&format!("idea-lack-{}", lack.name())),
            Remark::Refuted(ref refutation) => self.refutation(game, refutation),
            Remark::Weaker {
                lack,
                reply,
                scores,
            } => {
                let [from, to] = scores.map(|it| percent(it.win_chance()));
                let other = self.move_name(reply);
                let fall = tr!(
                    language,
                    "idea-weaker",
                    side = side,
                    other = other,
                    from = from,
                    to = to
                );
                let lack = lack.map(|it| self.remark(question, point, &Remark::Lacks(it)));
                both(lack.unwrap_or_else(|| plain("idea-right-kind")), tidy(fall))
            }
        }
    }

    /// Why a move that wins is not taken.
    pub(super) fn detour(self, detour: Detour) -> String {
        self.label(match detour {
            Detour::Other => "idea-wins-too",
            Detour::NoFour => "idea-wins-no-four",
            Detour::NoThreat => "idea-wins-no-threat",
            Detour::Four => "idea-wins-with-four",
            Detour::Three => "idea-wins-with-three",
        })
    }

    fn false_three(
        self,
        point: &str,
        ends: [Point; 2],
        obstacle: Option<(Point, Foul)>,
        sixth: Option<Point>,
    ) -> String {
        let (key, other) = match (obstacle, sixth) {
            (Some((forbidden, _)), _) => ("idea-false-three-foul", Some(forbidden)),
            (None, Some(_)) => ("idea-false-three-six", sixth),
            (None, None) => ("idea-false-three-room", None),
        };
        let [from, to] = ends.map(|it| it.to_string());
        tr!(
            self.language,
            key,
            point = point,
            from = from,
            to = to,
            other = other.map(|it| it.to_string()).unwrap_or_default(),
            foul = obstacle.map(|it| self.foul(it.1)).unwrap_or_default()
        )
    }
}

#[cfg(test)]
mod tests {
    use wuziqi_coach::Lack;

    use super::*;
    use crate::locale::Language;

    fn said(language: Language, line: &str, point: &str) -> String {
        let (question, point): (Question, _) = (line.parse().unwrap(), point.parse().unwrap());
        let ruling = question.judge(point, &false.into()).unwrap();
        Words::black_and_white(language).remark(&question, point, ruling.remark())
    }

    #[test]
    fn a_right_block_says_why_the_other_loses() {
        let line = "which-end freestyle 15 white i8 f8,g8,h8,i9,i10 a1,o1,a15,o15";
        let text = said(Language::English, line, "i8");
        assert!(text.starts_with("i8 blocks the open three"), "{text}");
        assert!(
            text.contains("Why not e8? That blocks a three, but Black"),
            "{text}"
        );
    }

    #[test]
    fn a_false_three_is_named_by_its_ends() {
        let line = "false-three renju 15 black h8 f8,g8,h9,h10 d8,j8,a1,o1";
        let text = said(Language::English, line, "h8");
        assert!(
            text.starts_with("h8 is allowed: the three from f8 to h8"),
            "{text}"
        );
        assert!(said(Language::SimplifiedChinese, line, "h8").contains("f8 到 h8"));
    }

    #[test]
    fn a_reason_speaks_of_what_the_step_teaches() {
        for (line, point, expected) in [
            (
                "false-three renju 15 black g11 g6,g7,h8,h9,i9,h10,h11,j11,l11 f6,h7,i7,i8,j9,i10,j10,k10,h12",
                "g11",
                "one end would make six with l11",
            ),
            (
                "five-first freestyle 15 black j4 i5,h6,g7,f8,h8 e9,g9,h9,i9,g10",
                "j4",
                "never gets to play f9",
            ),
            (
                "quiet-threat freestyle 15 black l7 h6,i7,k7,j8,k8,l8,k9 g5,k6,h7,g8,h8,m8,l10",
                "k10",
                "but it makes a four",
            ),
        ] {
            let text = said(Language::English, line, point);
            assert!(text.contains(expected), "{text}");
        }
    }

    #[test]
    fn every_lack_has_its_own_sentence() {
        let question: Question = "five freestyle 15 black i8 e8,f8,g8,h8 d8".parse().unwrap();
        for language in Language::ALL {
            let words = Words::black_and_white(language);
            let say = |&lack| words.remark(&question, question.answers[0], &Remark::Lacks(lack));
            let texts = std::collections::HashSet::<_>::from_iter(Lack::ALL.iter().map(say));
            assert_eq!(texts.len(), Lack::ALL.len());
        }
    }
}
