//! Lessons, punishments, praise and the first step of a hint, as a teacher would say them.

use wuziqi_coach::{
    Attack, Blocked, Clue, ExplainedMove, GameLesson, LessonKind, MoveReview, Praise, Prospect,
    Reason, Retry, Shape, ThreatKind, Topic, threats_of,
};
use wuziqi_rules::{Point, Rule, Side};

use super::Words;
use crate::tr;

impl Words {
    /// What there was to see, what to do about it, and whether it was too late for that. `skipped`
    /// moves of the record come before the game that was reviewed.
    pub fn game_lesson(self, lesson: &GameLesson, skipped: usize) -> String {
        let late = match lesson.prospect {
            Prospect::Holds => None,
            Prospect::Doubtful => Some(self.label("advice-doubtful")),
            Prospect::ProbablyLost => Some(self.label("lesson-probably-too-late")),
            Prospect::Lost => Some(self.label("lesson-too-late")),
        };
        let turning_point = lesson.turning_point.map(|it| {
            let (key, better) = match it.better {
                Some(better) => ("lesson-turning-point-better", self.move_name(better)),
                None => ("lesson-turning-point", String::new()),
            };
            tr!(
                self.language,
                key,
                number = skipped + it.number,
                better = better
            )
        });
        let join = |first, second| {
            tr!(
                self.language,
                "two-sentences",
                first = first,
                second = second
            )
        };
        // Whoever makes a five that does not count has thought that it would.
        let board = lesson.position.board();
        let no_win = (lesson
            .played
            .point()
            .filter(|_| board.rules().rule() != Rule::Renju))
        .and_then(|point| board.no_win(point, lesson.side));
        let opening = no_win.map(|why| self.no_win(why)).into_iter();
        let sentences = opening
            .chain([self.teaching(lesson)])
            .chain(late)
            .chain(turning_point);
        tidy(sentences.reduce(join).unwrap_or_default())
    }

    /// What stands in place of lessons. `worst` is the review's worst move.
    pub fn no_lesson(self, rule: Rule, worst: Option<&MoveReview>, skipped: usize) -> String {
        let Some(worst) = worst else {
            return match skipped {
                0 => self.label("lessons-none"),
                // The steps of the opening have verdicts of their own.
                _ => tr!(self.language, "lessons-none-after", number = skipped),
            };
        };
        tidy(tr!(
            self.language,
            "lessons-none-but",
            number = skipped + worst.number,
            side = self.name_in_sentence(rule, worst.side),
            point = self.move_name(worst.played)
        ))
    }

    fn teaching(self, lesson: &GameLesson) -> String {
        use LessonKind::*;
        let (language, rule) = (self.language, lesson.position.rules().rule());
        let (is_own, is_small) = (lesson.kind.is_missed_chance(), rule == Rule::TicTacToe);
        // A three that still stood would win in two.
        let was_blocked = lesson.moves > 2;
        let (seen, advice) = match (lesson.kind, lesson.shape) {
            (LostGround, _) => ("seen-lost-ground", "advice-instead"),
            (_, Shape::Opening) => ("seen-opening", "advice-instead"),
            (_, Shape::Foul(_)) => ("seen-foul", "advice-instead"),
            (MissedFive, _) if is_small => ("seen-two", "advice-line"),
            (MissedFive, _) => ("seen-four", "advice-five"),
            (UnblockedFour, _) if is_small => ("seen-two", "advice-block"),
            (UnblockedFour, _) => ("seen-four", "advice-block"),
            (UnblockedThree, Shape::OpenThree) => ("seen-open-three", "advice-block"),
            (UnblockedThree, _) => ("seen-broken-three", "advice-block"),
            (MissedWin, Shape::OpenThree) => ("seen-open-three", "advice-open-four"),
            (MissedWin, Shape::BrokenThree) => ("seen-broken-three", "advice-open-four"),
            (MissedWin, Shape::Fork(_)) => ("seen-own-fork", "advice-attack"),
            (MissedWin, _) => ("seen-own-win", "advice-attack"),
            (_, Shape::OpenThree) if was_blocked => ("seen-wrong-end", "advice-block-there"),
            (_, Shape::BrokenThree) if was_blocked => ("seen-wrong-block", "advice-block-there"),
            (_, Shape::Fork(_)) => ("seen-their-fork", "advice-defend"),
            _ => ("seen-their-win", "advice-defend"),
        };
        let mut threats = threats_of(lesson.position.board(), lesson.side.opponent());
        let is_block = threats.any(|it| it.answers.contains(&lesson.better[0]));
        let advice = match advice {
            "advice-defend" | "advice-block-there" if lesson.prospect == Prospect::Lost => {
                "advice-hold-out"
            }
            "advice-block" if lesson.kind == UnblockedThree && !is_block => "advice-instead",
            advice => advice,
        };
        let (owner, foul) = match lesson.shape {
            Shape::Foul(foul) => (lesson.side, self.foul(foul)),
            shape if is_own || shape == Shape::Opening => (lesson.side, String::new()),
            _ => (lesson.side.opponent(), String::new()),
        };
        let key_move = lesson.line.first().map_or(lesson.played, |step| step.next);
        // A chain of threats is easier to see by what it is aiming at. The board does not show where.
        let aim = lesson
            .line
            .iter()
            .skip(1)
            .find_map(|step| match step.reason {
                Reason::Makes(
                    fork @ (Attack::DoubleFour | Attack::FourThree | Attack::DoubleThree),
                ) => (step.side == owner).then_some(Shape::Fork(fork)),
                _ => None,
            });
        let aim = aim.filter(|_| lesson.shape != Shape::Force);
        let seen = match (seen, aim) {
            ("seen-their-win", Some(_)) => "seen-their-chain",
            ("seen-own-win", Some(_)) => "seen-own-chain",
            _ => seen,
        };
        let is_chain = matches!(lesson.shape, Shape::Fours | Shape::Threats);
        let fork = aim.filter(|_| is_chain).unwrap_or(lesson.shape);
        let seen = tr!(
            language,
            seen,
            side = self.name_in_sentence(rule, owner),
            point = self.move_name(key_move),
            played = self.move_name(lesson.played),
            moves = lesson.moves,
            fork = self.fork(fork),
            how = self.how(rule, lesson.shape),
            foul = foul
        );
        let advice = tr!(language, advice, better = self.any_of(&lesson.better));
        tr!(language, "two-sentences", first = seen, second = advice)
    }

    /// One stone of a line that `winner` wins, with its reason.
    pub fn step(self, rule: Rule, winner: Side, step: &ExplainedMove) -> String {
        let is_small = rule == Rule::TicTacToe;
        let (key, fork) = match step.reason {
            Reason::Makes(
                fork
                @ (Attack::DoubleFour | Attack::FourThree | Attack::DoubleThree | Attack::Fork),
            ) => ("step-fork", self.fork(Shape::Fork(fork))),
            reason => {
                let key = match reason {
                    Reason::CompletesLine(_) if is_small => "step-line",
                    Reason::CompletesLine(_) => "step-five",
                    Reason::BlocksLine(_) if is_small => "step-blocks-line",
                    Reason::BlocksLine(_) => match step.unstopped {
                        Some(ThreatKind::OpenFour) => "step-blocks-one-end",
                        Some(_) => "step-blocks-one-four",
                        None => "step-blocks-four",
                    },
                    Reason::Makes(Attack::Two) if is_small => "step-threatens",
                    _ if is_small => "step-plays",
                    Reason::Makes(Attack::OpenFour) => "step-open-four",
                    Reason::Makes(Attack::Four) => "step-four",
                    Reason::Makes(Attack::OpenThree) => "step-open-three",
                    Reason::Blocks(Blocked::OpenThree, _) => "step-blocks-three",
                    _ if step.side == winner => "step-threatens",
                    _ => "step-defends",
                };
                (key, String::new())
            }
        };
        let (side, point) = (
            self.name_in_sentence(rule, step.side),
            self.move_name(step.next),
        );
        tidy(tr!(
            self.language,
            key,
            side = side,
            point = point,
            fork = fork
        ))
    }

    /// `skipped` moves of the record come before the game that was reviewed.
    pub fn praise(self, rule: Rule, praise: &Praise, skipped: usize) -> String {
        let key = match (praise.wins, praise.shape) {
            (true, Shape::OpenThree | Shape::BrokenThree) => "praise-open-four",
            (true, Shape::Fork(_)) => "praise-fork",
            (true, _) => "praise-win",
            (false, Shape::Four) if rule == Rule::TicTacToe => "praise-blocked-two",
            (false, Shape::Four) => "praise-blocked-four",
            (false, Shape::OpenThree | Shape::BrokenThree) => "praise-blocked-three",
            (false, Shape::Fork(_)) => "praise-stopped-fork",
            (false, _) => "praise-stopped-win",
        };
        let deed = tr!(
            self.language,
            key,
            other = self.name_in_sentence(rule, praise.side.opponent()),
            moves = praise.moves,
            fork = self.fork(praise.shape),
            how = self.how(rule, praise.shape)
        );
        tidy(tr!(
            self.language,
            "praise",
            number = skipped + praise.number,
            side = self.name_in_sentence(rule, praise.side),
            point = praise.point.to_string(),
            deed = deed
        ))
    }

    /// The first step of a hint for `side`.
    pub fn clue(self, rule: Rule, side: Side, clue: &Clue) -> String {
        let is_small = rule == Rule::TicTacToe;
        let key = match clue.topic {
            Topic::Own(Shape::Four) if is_small => "clue-own-two",
            Topic::Own(Shape::Four) => "clue-own-four",
            Topic::Own(Shape::Fork(_)) => "clue-own-fork",
            Topic::Own(_) => "clue-own-three",
            Topic::WinIn(_) => "clue-own-win",
            Topic::Theirs(Shape::Four) if is_small => "clue-their-two",
            Topic::Theirs(Shape::Four) if rule.counts_blocks() => "clue-their-caro-four",
            Topic::Theirs(Shape::Four) => "clue-their-four",
            Topic::Theirs(Shape::Fork(_)) => "clue-their-fork",
            Topic::Theirs(_) => "clue-their-three",
            Topic::ThreatOfWinIn(_) => "clue-their-win",
            Topic::Build => "clue-build",
            Topic::Hinder => "clue-hinder",
            _ => "clue-quiet",
        };
        let (fork, moves) = match clue.topic {
            Topic::Own(shape) | Topic::Theirs(shape) => (self.fork(shape), 0),
            Topic::WinIn(moves) | Topic::ThreatOfWinIn(moves) => (String::new(), moves),
            _ => (String::new(), 0),
        };
        let side = self.name_in_sentence(rule, side.opponent());
        tidy(tr!(
            self.language,
            key,
            side = side,
            fork = fork,
            moves = moves
        ))
    }

    pub fn second_try(self, retry: &Retry) -> String {
        self.label(match retry {
            Retry::Right => "second-try-right",
            Retry::Slower => "second-try-slower",
            Retry::OnlyDelays => "second-try-delays",
            Retry::Loses(_) => "second-try-loses",
            _ => "second-try-misses",
        })
    }

    /// "h10, i9 or l10".
    pub fn any_of(self, points: &[Point]) -> String {
        let mut names: Vec<_> = points.iter().map(ToString::to_string).collect();
        let join = |key, first, second| tr!(self.language, key, first = first, second = second);
        let last = names.pop().unwrap_or_default();
        match names
            .into_iter()
            .reduce(|first, second| join("one-of-several", first, second))
        {
            Some(others) => join("either", others, last),
            None => last,
        }
    }

    pub(super) fn fork(self, shape: Shape) -> String {
        self.label(match shape {
            Shape::Fork(Attack::DoubleFour) => "fork-double-four",
            Shape::Fork(Attack::FourThree) => "fork-four-three",
            Shape::Fork(Attack::DoubleThree) => "fork-double-three",
            _ => "fork-two-lines",
        })
    }

    pub(super) fn how(self, rule: Rule, shape: Shape) -> String {
        self.label(match shape {
            Shape::Fours if rule != Rule::TicTacToe => "by-fours",
            Shape::Threats if rule != Rule::TicTacToe => "by-threats",
            _ => "by-force",
        })
    }

    /// Chinese puts spaces round X and O, and none round a colour. [`tidy`] drops those
    /// that are too many.
    pub(super) fn name_in_sentence(self, rule: Rule, side: Side) -> String {
        let name = self.side_name(rule, side);
        if name.is_ascii() {
            format!(" {name} ")
        } else {
            name
        }
    }
}

pub(super) fn tidy(sentence: String) -> String {
    let words: Vec<_> = sentence.split_whitespace().collect();
    words.join(" ").replace("， ", "，")
}

#[cfg(test)]
mod tests {
    use wuziqi_coach::{Allowance, Depth, Pupil, hint, lessons, lessons_after, review};
    use wuziqi_engine::{Engine, Limits, Options};
    use wuziqi_rules::{Game, RuleSet};

    use super::*;
    use crate::locale::Language;

    fn game(rules: RuleSet, moves: &str) -> Game {
        let mut game = Game::new(rules);
        for point in moves.split(' ') {
            game.play(point.parse::<Point>().unwrap()).unwrap();
        }
        game
    }

    #[test]
    fn a_lesson_is_what_a_teacher_would_say() {
        for (rules, moves, expected) in [
            (
                RuleSet::GOMOKU,
                "i10 a1 j10 s1 k10 a19",
                [
                    "Black had three in a row here, open at both ends. Block it at once: h10 or l10.",
                    "这里黑方有活三，两头都空着。要马上挡住：h10 或 l10。",
                    "這裡黑方有活三，兩頭都空著。要馬上擋住：h10 或 l10。",
                ],
            ),
            (
                RuleSet::TIC_TAC_TOE,
                "a1 b2 c3 a3",
                [
                    "This let X make two threats at once, at c1. Defend first: b1, a2 or c2.",
                    "这手之后，X 能在 c1 做成双重威胁。要先防守：b1、a2 或 c2。",
                    "這手之後，X 能在 c1 做成雙重威脅。要先防守：b1、a2 或 c2。",
                ],
            ),
        ] {
            let found = lessons(&game(rules, moves), Pupil::default(), &false.into()).unwrap();
            let mut lesson = found.list[0].clone();
            lesson.prospect = Prospect::Holds;
            if rules == RuleSet::GOMOKU {
                lesson.better = ["h10", "l10"].map(|it| it.parse().unwrap()).into();
            }
            let said = Language::ALL.map(|it| Words::black_and_white(it).game_lesson(&lesson, 0));
            assert_eq!(said, expected);
        }
    }

    #[test]
    fn a_late_lesson_says_so_and_a_marked_move_is_never_called_no_mistake() {
        let played = game(RuleSet::TIC_TAC_TOE, "b2 b3 a3 a2");
        let (engine, allowance) = (&mut Engine::new(Options::default()), Allowance::Nodes(1));
        let review = review(engine, &played, allowance, &false.into(), &mut |_| {});
        let found = lessons_after(&review, &played, Pupil::default(), allowance, &false.into());
        let list = found.unwrap().list;
        let (words, late) = (Words::black_and_white(Language::English), &list[0]);
        let said = words.game_lesson(late, 10);
        assert!(
            said.contains(
                "c1. But it was already too late: that loses too. The game turned at move 12,"
            ),
            "{said}"
        );
        assert_eq!(
            words.no_lesson(Rule::TicTacToe, review.worst(), 0),
            "There is no lesson to show. Look first at move 2, O b3."
        );
    }

    #[test]
    fn a_chain_of_threats_is_told_by_the_fork_that_it_leads_to() {
        let played = game(
            RuleSet::GOMOKU,
            "j10 i11 k11 k10 k9 i9 l12 i8 i10 j8 k12 h10",
        );
        let pupil = Pupil::new(Some(Side::Black), Depth::Beginner).lost_by(Some(Side::Black));
        let found = lessons(&played, pupil, &false.into()).unwrap();
        let said = Words::black_and_white(Language::English).game_lesson(&found.list[0], 0);
        assert!(
            said.contains("attack at h10") && said.contains("with two open threes at once."),
            "{said}"
        );
    }

    #[test]
    fn a_block_at_the_wrong_end_is_called_that_and_an_open_four_is_not_blocked() {
        let played = game(
            RuleSet::GOMOKU,
            "j10 j9 i11 k9 h10 k10 j12 g9 i9 i8 l11 k11 k12",
        );
        let pupil = Pupil::new(Some(Side::Black), Depth::Beginner).lost_by(Some(Side::Black));
        let lesson = &lessons(&played, pupil, &false.into()).unwrap().list[0];
        let words = Words::black_and_white(Language::English);
        let said = words.game_lesson(lesson, 0);
        assert!(
            said.starts_with("White had three in a row here. k12 blocked the wrong end: White")
                && said.contains("Block it at k8."),
            "{said}"
        );
        let ignored = game(RuleSet::GOMOKU, "i10 a1 j10 s1 k10 a19");
        let lesson = &lessons(&ignored, Pupil::default(), &false.into())
            .unwrap()
            .list[0];
        let said = words.step(Rule::Freestyle, Side::Black, &lesson.line[1]);
        assert!(said.ends_with("can block only one end."), "{said}");
    }

    #[test]
    fn a_clue_and_a_second_try_give_no_point_away() {
        let words = Words::black_and_white(Language::English);
        let game = game(RuleSet::GOMOKU, "i10 a1 j10 s1 k10");
        let engine = &mut Engine::new(Options::default());
        let hint = hint(engine, &game, &Limits::nodes(2000), &false.into()).unwrap();
        assert_eq!(
            words.clue(Rule::Freestyle, Side::White, &hint.clue(&game)),
            "Black has an open three. Stop it before it becomes an open four."
        );
        assert_eq!(
            words.second_try(&Retry::Slower),
            "That wins, but there is a quicker way."
        );
    }
}
