use wuziqi_rules::Side::{self, *};

use super::{Idea::*, *};
use crate::{
    Flaw,
    diagram::{point, points, position},
};

/// Stones that take no part.
const FAR: &str = "a1 o1 a15";

fn ask(idea: Idea, black: &str, white: &str, side: Side) -> Option<Question> {
    let found = Survey::of(&position(idea.rule(), black, white, side)).find(idea)?;
    assert_eq!(
        found.question.to_string().parse(),
        Ok(found.question.clone())
    );
    Some(found.question)
}

fn judge(question: &Question, attempt: &str) -> Ruling {
    question.judge(point(attempt), &false.into()).unwrap()
}

fn flaw(ruling: Ruling) -> Flaw {
    match ruling {
        Ruling::Wrong(Remark::Refuted(refutation)) => refutation.flaw,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_position_shows_its_own_idea_and_not_its_neighbour() {
    for (idea, not, black, white, side, answers) in [
        (Five, OwnSplitFour, "e8 f8 g8 h8", "d8", Black, "i8"),
        (OwnSplitFour, Five, "e8 f8 h8 i8", "d8", Black, "g8"),
        (SplitFour, BlockFour, "e8 f8 h8 i8", "d8", White, "g8"),
        (
            FiveFirst,
            Five,
            "e8 f8 g8 h8 d3",
            "d8 e3 f3 g3 h3",
            Black,
            "i8",
        ),
        (MakeFour, MakeThree, "e8 f8 g8", "d8", Black, "h8 i8"),
        (SplitThree, OpenFour, "e8 f8 h8", FAR, Black, "g8"),
        (FourThree, DoubleFour, "e8 f8 g8 h6 h7", "d8", Black, "h8"),
        (
            ExactlyFive,
            Five,
            "c8 d8 f8 g8 h8 e3 f3 g3 h3",
            "i8 d3",
            Black,
            "i3",
        ),
        (Trap, TrapFours, "f8 g8 h9 h10 c3", "d4 e5 f6", White, "g7"),
        (FalseThree, Foul, "f8 g8 h9 h10", "d8 j8", Black, "h8"),
        (Foul, FalseThree, "f8 g8 h9 h10", FAR, Black, "h8"),
    ] {
        let found = ask(idea, black, white, side).map(|it| it.answers);
        assert_eq!(found, Some(points(answers)), "{idea:?}");
        assert_eq!(ask(not, black, white, side), None, "{not:?}");
    }
}

#[test]
fn a_defence_has_the_themes_of_the_blocks_that_hold() {
    use crate::Theme;
    let themes = |black, white, holding| {
        let survey = Survey::of(&position(
            wuziqi_rules::Rule::Freestyle,
            black,
            white,
            White,
        ));
        survey.themes_of_defence(&points(holding))
    };
    assert_eq!(themes("f8 g8 h8", FAR, "e8 i8"), []);
    assert_eq!(themes("f8 g8 h8", FAR, "i8"), [Theme::WhichEnd]);
    assert_eq!(
        themes("f8 g8 i8", FAR, "h8"),
        [Theme::WhichEnd, Theme::SplitShapes]
    );
    let attacking = [Theme::WhichEnd, Theme::AttackingBlock];
    assert_eq!(themes("f8 g8 h8", "i9 i10", "i8"), attacking);
    assert_eq!(
        themes("e8 f8 g8 h6 h7", "d8", "h8 i8"),
        [Theme::CrossingPoint]
    );
}

#[test]
fn a_wrong_shape_is_told_what_it_lacks() {
    let lack = |question: &Question, attempt| match judge(question, attempt) {
        Ruling::Wrong(Remark::Lacks(lack)) => lack,
        other => panic!("{other:?}"),
    };
    let race = ask(FiveFirst, "e8 f8 g8 h8 d3", "d8 e3 f3 g3 h3", Black).unwrap();
    assert_eq!(lack(&race, "i3"), Lack::OnlyBlocks);
    assert_eq!(flaw(judge(&race, "a1")), Flaw::LeavesFour);
    let exact = ask(ExactlyFive, "c8 d8 f8 g8 h8 e3 f3 g3 h3", "i8 d3", Black).unwrap();
    assert_eq!(lack(&exact, "e8"), Lack::Six);
    let edge = ask(EdgeThree, "b8 c8", "h1 h15", Black).unwrap();
    assert_eq!(edge.answers, points("d8 e8"));
    let lacks = ["a8", "f8", "c9"].map(|it| lack(&edge, it));
    assert_eq!(lacks, [Lack::Edge, Lack::Closed, Lack::Three]);
    assert_eq!(edge.lit(), [points("b8 c8")]);
}

#[test]
fn a_defence_is_wrong_only_if_it_loses() {
    let line = "which-end freestyle 15 white i8 f8,g8,h8,i9,i10,n2 k2,l2,m2";
    let question: Question = line.parse().unwrap();
    assert_eq!(flaw(judge(&question, "e8")), Flaw::WrongBlock);
    assert_eq!(flaw(judge(&question, "a5")), Flaw::LeavesThree);
    assert!(matches!(judge(&question, "i8"), Ruling::Right(_)));
    assert_eq!(question.judge(point("f8"), &false.into()), None);
    assert_eq!(question.judge(point("e8"), &true.into()), None);
}

#[test]
fn a_win_that_is_not_listed_is_never_wrong() {
    let question: Question = "open-four freestyle 15 black i8 f8,g8,h8 a1"
        .parse()
        .unwrap();
    assert!(matches!(judge(&question, "e8"), Ruling::Right(_)));
    let fork = ask(FourThree, "e8 f8 g8 h6 h7 a15 b15 c15", "d8", Black).unwrap();
    assert_eq!(
        judge(&fork, "d15"),
        Ruling::Again(Remark::WinsToo(Detour::Other))
    );
}

#[test]
fn a_forbidden_point_is_right_only_where_it_is_asked_for() {
    let (black, white) = ("f8 g8 h9 h10", FAR);
    let mut question = ask(Foul, black, white, Black).unwrap();
    let forbidden = Remark::Forbidden(wuziqi_rules::Foul::DoubleThree);
    assert_eq!(judge(&question, "h8"), Ruling::Right(forbidden));
    question.idea = FalseThree;
    assert!(matches!(flaw(judge(&question, "h8")), Flaw::Foul(_)));
}

#[test]
fn a_false_answer_is_not_sound() {
    let line = "open-four freestyle 15 black i8 f8,g8,h8 a1";
    let is_sound = |line: &str| line.parse::<Question>().unwrap().is_sound();
    assert!(is_sound(line));
    assert!(!is_sound(&line.replace("black i8", "black i8,j8")));
    assert!(!is_sound(&line.replace("open-four", "split-three")));
}

#[test]
fn a_bad_line_says_what_is_wrong_with_it() {
    use ParseQuestionError as Bad;
    let line = "five freestyle 15 black i8 e8,f8,g8,h8 d8";
    for (part, bad, error) in [
        (" d8", "", Bad::Fields),
        ("five", "six", Bad::Idea("six".into())),
        ("15", "99", Bad::Position),
        ("d8", "e8", Bad::Position),
        ("h8 d8", "h8,d8 a1", Bad::Position),
        ("freestyle", "renju", Bad::Rule(Five)),
        ("i8", "h8", Bad::Answers),
    ] {
        assert_eq!(line.replace(part, bad).parse::<Question>(), Err(error));
    }
}

#[test]
fn an_escape_lights_the_four_whose_block_is_forbidden_and_names_the_block() {
    let line = "escape renju 15 black i3,e6 j4,g5,j6,l6,h7,j7,h8,i8,j8,e9,g9 i5,j5,g6,h6,i6,g7,i7,f8,g8,j9,g10";
    let question: Question = line.parse().unwrap();
    assert_eq!(question.lit(), [points("i5 i6 i7")]);
    let ruling = judge(&question, "e6");
    assert!(matches!(ruling, Ruling::Right(Remark::Escapes(block, _)) if block == point("i3")));
}
