//! What a newcomer to an opening rule is told at each step, and is kept from doing by accident.

use rand::{SeedableRng, rngs::ChaCha8Rng};
use wuziqi_rules::OpeningRule::{self, *};
use wuziqi_rules::Task;

use super::openings::{three_offers_due, two_people, under};
use super::rig::Rig;
use crate::locale::Language;
use crate::model::GameKind::{Gomoku, TicTacToe};
use crate::model::{Choices, Player};

/// Calls `check` in each language, and ends in English.
fn in_each_language(rig: &mut Rig, mut check: impl FnMut(&mut Rig, usize)) {
    for (index, language) in Language::ALL.into_iter().enumerate().rev() {
        rig.app.shared.look.language = language;
        check(rig, index);
    }
}

#[track_caller]
fn says(rig: &mut Rig, texts: [&str; 3]) {
    in_each_language(rig, |rig, index| _ = rig.mentions(texts[index]));
}

#[test]
fn a_refusal_goes_when_the_next_step_arrives() {
    let mut rig = Rig::against(1, under(Rif));
    rig.moves("h8 i9 f6 a1").shows("not your turn");
    rig.work().shows("Computer took").lacks("not your turn");
    // Space does not hurry an outside engine, and this one gives out.
    let mut rig = Rig::game(Gomoku, Player::Engine("absent".into()), under(Rif));
    rig.moves("h8 h9 i9").keys("Space").shows("occupied");
    rig.work().shows("was not found").lacks("occupied");
    let mut rig = Rig::against(1, Choices::default());
    let nothing = rig.app.shared.look.label("nothing-to-redo");
    rig.moves("h8").keys("y").shows(&nothing);
    rig.work().shows("Computer played").lacks(&nothing);
}

#[test]
fn typed_text_takes_no_choice() {
    let refuses = |rig: &mut Rig, selected: &str| {
        let before = rig.play().steps().to_vec();
        for text in ["j10", "pass", "g10", "k9", "3", "hello"] {
            rig.moves(text)
                .mentions("A choice comes first")
                .shows(selected);
            assert_eq!(rig.play().steps(), before, "{text}");
        }
    };
    let mut rig = two_people(Taraguchi10);
    refuses(rig.keys("Space"), "▸ Stay White");
    rig.keys("j Enter").shows("swapped to Black");
    refuses(two_people(Yamaguchi).moves("h8 h9 h10"), "Name 1 offer");
    refuses(
        three_offers_due(under(Yamaguchi)).moves("a1 a2 a3"),
        "▸ Hand over",
    );
    refuses(
        Rig::two_players(TicTacToe).moves("a1 b1 a2 b2 a3"),
        "▸ Rematch",
    );
}

#[test]
fn a_move_begun_before_a_choice_arrives_takes_none() {
    let side = crate::model::Order::Second;
    let mut rig = Rig::against(
        1,
        Choices {
            side,
            ..under(Swap)
        },
    );
    rig.keys("g10").work().keys("Enter");
    rig.mentions("A choice comes first").shows("▸ Take White");
}

#[test]
fn one_offer_and_two_are_spoken_of_as_such() {
    let mut rig = two_people(Yamaguchi);
    rig.moves("h8 h9 h10").keys("Space Space").moves("g9");
    says(
        &mut rig,
        ["makes the only offer", "打一个点。", "打一個點。"],
    );
    rig.moves("a1").shows("Change the offer");
    says(
        &mut rig,
        ["Once it is handed over", "只能留下它", "只能留下它"],
    );
    says(
        rig.keys("Space"),
        ["There is no choice", "唯一的打点", "唯一的打點"],
    );
    let mut rig = two_people(Rif);
    rig.moves("h8 h9 h10").keys("Space").moves("g9 a1 a2");
    says(&mut rig, ["Both offers", "两个点", "兩個點"]);
}

#[test]
fn the_help_begins_with_the_rule_under_way() {
    let mut rig = two_people(Soosyrv8);
    rig.keys("?").shows("two chances to swap");
    let screen = rig.shows("pass until move 6").screen();
    assert!(screen.trim_start().starts_with("Soosyrv-8"), "{screen}");
    two_people(Pro).moves("h8 h9 a1").keys("?").lacks("Pro");
}

#[test]
fn a_stray_space_places_no_stone_and_offers_start_on_a_free_point() {
    assert_eq!(two_people(Swap).keys("Space Space").played(), "h8");
    let mut rig = two_people(Rif);
    rig.moves("h8 h9 h10").keys("Space Space");
    assert_eq!(rig.played(), "h8 h9 h10");
    let cursor = rig.moves("g9").cursor();
    assert_eq!(rig.keys("Space").offers(), cursor);
}

#[test]
fn no_point_outside_a_zone_touches_its_hatching() {
    let mut rig = two_people(Taraguchi10);
    rig.app.shared.look.ascii = true;
    rig.keys("Up").shows(" 8  . . . . . . . : . . . . . . .");
    rig.moves("h8").keys("Space").moves("h9").keys("Space");
    rig.moves("h10").keys("Space");
    rig.shows(" 6  . . . . .:.:.:.:.:.:. . . . .");
    two_people(LongPro)
        .moves("h8 h9")
        .shows("░·░·░·░· · · · · · · · ·░·░·░·░");
}

#[test]
fn offer_ten_runs_into_no_neighbour() {
    let mut rig = two_people(Taraguchi10);
    for point in ["h8", "h9", "h10"] {
        rig.moves(point).keys("Space");
    }
    rig.moves("g7").choose("Make ten offers");
    rig.moves("e1 a3 b3 c3 d3 e3 f3 g3 c1");
    rig.moves("d1").shows("·9 10 1 ·");
    rig.keys("u").moves("f1").shows("· 9 · 1 10·");
    rig.keys("u").moves("b1").shows("·10 9 · 1");
    let sgf = "(;RU[Renju]WZOPENING[taraguchi-10];B[hh];W[hg];B[hf]\
        ;W[gi]WZSTEPS[offers e1 a3 b3 c3 d3 e3 f3 g3 c1 d1])";
    Rig::start().paste(sgf).shows("·9 10 1 ·");
}

#[test]
fn redo_brings_back_the_offers_that_undo_took() {
    let mut rig = three_offers_due(under(Yamaguchi));
    rig.moves("a1 a2 a3").keys("u u u u");
    assert_eq!(rig.played(), "h8 h9 h10");
    assert_eq!(rig.keys("y y").offers(), "a1");
    assert_eq!(rig.keys("Tab").choose("Redo").offers(), "a1 a2");
    rig.keys("y").shows("Hand over").keys("u u").moves("b1");
    assert_eq!(rig.keys("y").lacks("Hand over").offers(), "a1 b1");
}

#[test]
fn two_people_are_never_you_and_a_choice_is_no_move() {
    let mut rng = ChaCha8Rng::seed_from_u64(6);
    for &opening in OpeningRule::ALL {
        let mut rig = two_people(opening);
        while let Some(act) = rig.any_act(&mut rng) {
            let places = matches!(rig.play().opening().task(), Some(Task::Place { .. }));
            in_each_language(&mut rig, |rig, index| {
                let [_, help] = rig
                    .app
                    .shared
                    .look
                    .words()
                    .opening_step(rig.play())
                    .unwrap();
                assert!(
                    !help.to_lowercase().contains("you") && !help.contains('你'),
                    "{help}"
                );
                let to_move = ["to move", "请落子", "請落子"][index];
                assert_eq!(rig.screen().contains(to_move), places, "{}", rig.screen());
            });
            rig.perform(act);
        }
    }
}

#[test]
fn the_number_step_says_what_the_other_player_is_asked_next() {
    let mut rig = two_people(Yamaguchi);
    says(
        rig.moves("h8 h9 h10"),
        ["then picks a colour", "由对方选边", "由對方選邊"],
    );
    says(
        &mut rig,
        ["the worst for Black", "对黑方最不利", "對黑方最不利"],
    );
    let mut rig = two_people(Soosyrv8);
    rig.moves("h8 h9 h10").keys("Space").moves("g9");
    says(&mut rig, ["may then swap", "对方可以交换", "對方可以交換"]);
}

#[test]
fn a_review_and_its_lessons_blame_no_stone_that_soosyrv_governed() {
    let size = Some(9);
    let mut rig = Rig::game(
        Gomoku,
        Player::Human,
        Choices {
            size,
            ..under(Soosyrv8)
        },
    );
    // Moves 4 and 5 are as bad as any, and move 8 leaves an open three.
    rig.moves("e5 e6 f6")
        .keys("Space")
        .moves("a2")
        .keys("Space Space");
    rig.moves("i1").choose("Hand over").keys("Space");
    rig.moves("a9 d4 c9 g7 h8 c3")
        .wait(1.0)
        .choose("Review")
        .work();
    let mut blamed = Vec::new();
    for _ in 0..3 {
        let screen = rig.shows("Try again").screen();
        blamed.extend((1..=11).filter(|it| screen.contains(&format!("Move {it} was"))));
        if screen.contains("Next lesson") {
            rig.choose("Next lesson");
        }
    }
    assert!(
        !blamed.is_empty() && blamed.iter().all(|&it| it > 5),
        "{blamed:?}"
    );
    rig.choose("Go through every move").keys("Home");
    for (point, number) in "e5 e6 f6 a2 i1 a9 d4 c9".split(' ').zip(1..) {
        let screen = rig.keys("Right").screen();
        let verdict = format!("{}  {number} {point}", ['○', '●'][number % 2]);
        assert_eq!(screen.contains(&verdict), number > 5, "{screen}");
    }
}

#[test]
fn what_the_computer_decides_for_an_outside_engine_is_credited_to_it() {
    let mut choices = Choices::default();
    choices.choose_opening(Taraguchi10);
    let mut rig = Rig::game(Gomoku, Player::Engine("pbrain-rapfi".into()), choices);
    let (job, _) = rig.moves("h8").host.jobs.pop_back().unwrap();
    let swap = wuziqi_rules::Act::Choose(wuziqi_rules::Choice::Take(wuziqi_rules::Side::Black));
    let answer = Box::new(crate::model::ProgramReply::StoodIn(vec![swap]));
    rig.send(crate::app::Event::Reply {
        job,
        answer,
        is_last: true,
    });
    rig.mentions("Level 10, for rapfi, swapped to Black");
    rig.again()
        .choose("Continue")
        .mentions("Level 10, for rapfi, swapped");
}
