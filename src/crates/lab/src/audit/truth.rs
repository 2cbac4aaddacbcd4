//! Whether a lesson is true, by the rules alone.

use wuziqi_coach::{GameLesson, LessonKind, Shape};
use wuziqi_rules::{Direction, Game, Move, Point, Side};

use super::search::{Search, TooDeep};

/// The search reaches its limit long before a deep win of more moves than this.
const LONGEST_WIN: usize = 7;

/// Why a lesson is not confirmed.
#[derive(Debug, PartialEq)]
pub(super) enum Doubt {
    False(&'static str),
    /// Nothing false was found, but a search reached its limit.
    TooDeep,
    /// It is the engine's opinion, which the rules cannot check.
    Estimate,
}

/// Checks everything that `lesson` says about `game`.
pub(super) fn check(game: &Game, lesson: &GameLesson) -> Result<(), Doubt> {
    let mut before = game.clone();
    while before.moves().len() >= lesson.number && before.undo().is_some() {}
    let played = game.moves()[before.moves().len()];
    let (us, them) = (before.to_move(), before.to_move().opponent());
    let then = |next: Move| {
        let mut game = before.clone();
        game.replay(next)
            .map(drop)
            .map(|()| game)
            .or(Err(Doubt::False("a move cannot be played")))
    };
    require(
        lesson.side == us && lesson.played == played,
        "it is about another move",
    )?;
    let is_other_move = |&point: &Point| before.check(point).is_ok() && played != point.into();
    require(
        !lesson.better.is_empty() && lesson.better.iter().all(is_other_move),
        "no better move",
    )?;

    let (winner, start) = match lesson.kind {
        LessonKind::Opening | LessonKind::LostGround => return Err(Doubt::Estimate),
        LessonKind::MissedFive | LessonKind::MissedWin => (us, before.clone()),
        _ => (them, then(played)?),
    };
    check_shape(&before, lesson, winner)?;
    let mut end = start;
    let is_legal = lesson
        .line
        .iter()
        .all(|step| step.side == end.to_move() && end.play(step.next).is_ok());
    require(
        is_legal && end.winner() == Some(winner),
        "its line does not win",
    )?;

    let moves = lesson.moves;
    match lesson.kind {
        LessonKind::MissedFive | LessonKind::UnblockedFour => require(moves == 1, "it is no four")?,
        LessonKind::UnblockedThree => {
            let is_four = !Search::new(then(played)?.board(), us).fives(us).is_empty();
            require(moves == 2 && !is_four, "the three could wait")?;
        }
        _ => {}
    }
    if lesson.is_deep && moves > LONGEST_WIN {
        return Err(Doubt::TooDeep);
    }
    // Whether the winner's win of that length stands after a move.
    let stands = |next| {
        let game = then(next)?;
        let search = &mut Search::new(game.board(), winner);
        Ok(match game.outcome() {
            Some(outcome) => Ok(outcome.winner() == Some(winner)),
            None if winner == us => search.cannot_escape(moves.saturating_sub(1)),
            None => search.wins(moves),
        })
    };
    // A deep win may need a quiet move, which this search does not try.
    let proves = |next| {
        stands(next).map(|answer| match answer {
            Ok(false) if lesson.is_deep => Err(TooDeep),
            answer => answer,
        })
    };
    let mut answers = vec![(
        if winner == them {
            proves(played)?
        } else {
            stands(played)?
        },
        winner == them,
        "the move played is misjudged",
    )];
    for &point in &lesson.better {
        answers.push((
            if winner == us {
                proves(point.into())?
            } else {
                stands(point.into())?
            },
            winner == us,
            "the better move is no better",
        ));
    }
    for (answer, expected, otherwise) in &answers {
        require(*answer != Ok(!expected), otherwise)?;
    }
    match answers.iter().any(|(answer, ..)| *answer == Err(TooDeep)) {
        true => Err(Doubt::TooDeep),
        false => Ok(()),
    }
}

fn check_shape(before: &Game, lesson: &GameLesson, owner: Side) -> Result<(), Doubt> {
    let stones = &lesson.stones;
    let are_owned = stones
        .iter()
        .all(|&stone| before.board().get(stone) == Some(owner));
    require(are_owned && stones.len() >= 2, "its stones are not there")?;
    let within = |from: Point, steps: i8, way| {
        let is_lit =
            |&at: &i8| at != 0 && from.step(way, at).is_some_and(|at| stones.contains(&at));
        (-steps..=steps).filter(is_lit).count()
    };
    let three_span = |steps| {
        let from_end = |way| within(stones[0], steps, way) == 2;
        stones.len() == 3 && Direction::ALL.into_iter().any(from_end)
    };
    // A three that was left wins in two. One that was blocked at the wrong point does not.
    let is_misblocked = matches!(
        lesson.kind,
        LessonKind::AllowedFork | LessonKind::AllowedWin
    );
    let blocks = |point: Point| {
        Direction::ALL
            .into_iter()
            .any(|way| within(point, 4, way) == 3)
    };
    let is_that_three = match is_misblocked && lesson.moves > 2 {
        true => {
            lesson.played.point().is_some_and(blocks) && lesson.better.iter().all(|&it| blocks(it))
        }
        false => lesson.moves == 2,
    };
    let fits = match lesson.shape {
        Shape::Four => stones.len() >= 4 && lesson.moves == 1,
        Shape::OpenThree => three_span(2) && is_that_three,
        Shape::BrokenThree => three_span(3) && !three_span(2) && is_that_three,
        Shape::Fork(_) => lesson
            .line
            .first()
            .and_then(|step| step.next.point())
            .is_some_and(|fork| {
                let in_line: usize = Direction::ALL.map(|way| within(fork, 5, way)).iter().sum();
                stones.len() >= 4 && in_line == stones.len()
            }),
        _ => true,
    };
    require(fits, "its stones are not that shape")
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), Doubt> {
    holds.then_some(()).ok_or(Doubt::False(otherwise))
}

#[cfg(test)]
pub(super) mod tests {
    use wuziqi_coach::{Depth, Pupil, lessons};
    use wuziqi_rules::RuleSet;

    use super::*;

    pub fn game(moves: &str) -> Game {
        let mut game = Game::new(RuleSet::GOMOKU);
        for point in moves.split(' ') {
            game.play(point.parse::<Point>().unwrap()).unwrap();
        }
        game
    }

    #[test]
    fn a_false_lesson_is_caught() {
        let ignored = game("i10 a1 j10 s1 k10 a19");
        let true_one = lessons(&ignored, Pupil::default(), &false.into())
            .unwrap()
            .list
            .remove(0);
        assert_eq!(check(&ignored, &true_one), Ok(()));
        let changed = |change: fn(&mut GameLesson)| {
            let mut lesson = true_one.clone();
            change(&mut lesson);
            check(&ignored, &lesson).err()
        };
        let is = |why| Some(Doubt::False(why));
        assert_eq!(
            changed(|it| it.better.push(Point::new(12, 9))),
            is("the better move is no better")
        );
        assert_eq!(
            changed(|it| it.shape = Shape::BrokenThree),
            is("its stones are not that shape")
        );
        assert_eq!(
            changed(|it| it.line.truncate(2)),
            is("its line does not win")
        );
    }

    #[test]
    fn a_defence_that_a_forced_foul_beats_as_quickly_is_not_named() {
        let mut played = Game::new(RuleSet::RENJU);
        let moves = "h8 g9 g8 i8 f8 h7 j9 e8 g6 g10 h9 f7 g7 h11 f9 i9 g5 g4 i10 i6 i7 i5 j11 k12 \
                     h6 j8 e9 d10 f4 e3 h10 f3 h5 g3 h3 h4 j6 k5 f2 k4 j5";
        for point in moves.split(' ') {
            played.play(point.parse::<Point>().unwrap()).unwrap();
        }
        let pupil = Pupil::new(Some(Side::Black), Depth::Beginner).lost_by(Some(Side::Black));
        let taught = lessons(&played, pupil, &false.into()).unwrap().list;
        let mut lesson = taught.into_iter().find(|it| it.number == 41).unwrap();
        assert_eq!((lesson.moves, check(&played, &lesson)), (4, Ok(())));
        lesson.better = vec!["k3".parse().unwrap()];
        let caught = Doubt::False("the better move is no better");
        assert_eq!(check(&played, &lesson), Err(caught));
    }

    #[test]
    fn a_double_three_wins_in_three_unless_a_four_gets_in_between() {
        let wins = |moves: &str, within| Search::new(game(moves).board(), Side::Black).wins(within);
        let quiet = "h10 a1 i10 s1 j8 a19 j9 s19";
        assert_eq!([wins(quiet, 2), wins(quiet, 3)], [Ok(false), Ok(true)]);
        let with_a_four = "h10 a1 i10 a2 j8 a3 j9 s19";
        assert_eq!(
            [wins(with_a_four, 3), wins(with_a_four, 4)],
            [Ok(false), Ok(true)]
        );
    }
}
