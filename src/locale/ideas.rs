//! Why a move in an exercise of the course is right or wrong.

use wuziqi_coach::{Attack, Question, Remark};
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
                let merit = self.merit(game, point.into(), merit);
                let Some((other, refutation)) = instead else {
                    return merit;
                };
                let (point, reason) = (other.to_string(), self.refutation(game, refutation));
                both(
                    merit,
                    tr!(language, "idea-why-not", point = point, reason = reason),
                )
            }
            Remark::Makes(Attack::OpenThree | Attack::DoubleThree) => plain("idea-makes-three"),
            Remark::Makes(_) => plain("idea-makes-four"),
            Remark::NotSix(six) => about("idea-not-six", six.into()),
            Remark::Forbidden(foul) => {
                tr!(
                    language,
                    "idea-forbidden",
                    point = name,
                    foul = self.foul(foul)
                )
            }
            Remark::FalseThree { ends, obstacle } => self.false_three(name, ends, obstacle),
            Remark::Prepares(fork) => about("idea-prepares", fork.into()),
            Remark::OpenTwos(..=1) => estimate(plain("idea-open-two")),
            Remark::OpenTwos(count) => {
                estimate(tr!(language, "idea-open-twos", point = name, count = count))
            }
            Remark::BlocksAndBuilds => estimate(plain("idea-blocks-and-builds")),
            Remark::Saves => estimate(plain("idea-saves")),
            Remark::Presses => estimate(plain("idea-presses")),
            Remark::Inwards => estimate(plain("idea-inwards")),
            Remark::WinsToo => plain("idea-wins-too"),
            Remark::Unproved => plain("puzzle-unproved"),
            Remark::Delays(reply) => about("idea-delays", reply),
            Remark::Precarious => plain("idea-precarious"),
            Remark::AsGood => plain("idea-as-good"),
            Remark::OtherWay => plain("idea-other-way"),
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

    fn false_three(self, point: &str, ends: [Point; 2], obstacle: Option<(Point, Foul)>) -> String {
        let [from, to] = ends.map(|it| it.to_string());
        tr!(
            self.language,
            obstacle.map_or("idea-false-three-room", |_| "idea-false-three-foul"),
            point = point,
            from = from,
            to = to,
            other = obstacle.map(|it| it.0.to_string()).unwrap_or_default(),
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
