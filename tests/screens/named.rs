//! The 26 openings by name, picking one, and what Study shows of an opening rule.

use wuziqi_rules::{OpeningRule, Rule, RuleSet, Seat};

use super::rig::Rig;
use crate::locale::Language;
use crate::model::GameKind::{Gomoku, TicTacToe};
use crate::model::{Choices, Level, Player};
use crate::ui::board::Mark;

const SOOSYRV: &str = "(;GM[4]SZ[15]RU[Renju]PB[Ann]PW[Bo]WZOPENING[soosyrv-8];B[hh];W[hg];B[ig]WZSTEPS[stay]\
    ;W[gi]WZSTEPS[3 swap j10 i8 g9](;B[ih];W[aa])(;B[bb]))";

fn renju() -> Choices {
    Choices {
        rule: Some(Rule::Renju),
        ..Choices::default()
    }
}

fn picker_to_practise() -> Rig {
    let mut rig = Rig::start();
    rig.keys("Space").select("Level").keys("Right");
    rig.choose("More options").choose("Practise an opening");
    rig
}

/// The signs and labels on the board, each after its point.
fn offers(rig: &mut Rig) -> String {
    let written = rig
        .scene()
        .marks
        .iter()
        .filter_map(|(point, mark)| match mark {
            Mark::Label(text, _) => Some(format!("{point}={text}")),
            Mark::Sign(sign, _) => Some(format!("{point}={sign}")),
            _ => None,
        });
    let mut written: Vec<_> = written.collect();
    written.sort();
    written.join(" ")
}

#[test]
fn a_game_names_its_opening_in_any_orientation_and_language() {
    let mut rig = Rig::game(Gomoku, Player::Human, renju());
    rig.moves("h8 g8")
        .lacks("Kagetsu")
        .moves("g7")
        .shows("Kagetsu");
    rig.keys("u")
        .lacks("Kagetsu")
        .moves("i6")
        .shows("Shingetsu");
    rig.shows("overline for Black").mentions("Shingetsu");
    rig.keys("u").moves("f7");
    for (language, name) in [
        (Language::SimplifiedChinese, "溪月"),
        (Language::TraditionalChinese, "溪月開局"),
    ] {
        rig.app.shared.look.language = language;
        rig.shows(name);
    }
    let mut rig = Rig::two_players(Gomoku);
    rig.moves("j10 i9 l12").lacks("Suisei");
    rig.keys("Esc").choose("My games").lacks("Suisei");
    Rig::two_players(TicTacToe)
        .moves("b2 b3 c3")
        .lacks("Kagetsu");
}

#[test]
fn study_names_an_opening_only_from_an_empty_board() {
    let mut rig = Rig::start();
    rig.paste("(;SZ[15]RU[Renju];B[hh];W[hg];B[ig];W[aa])")
        .shows("Kagetsu");
    rig.keys("Left Left").lacks("Kagetsu");
    rig.paste("(;SZ[15]RU[Renju]AB[aa]PL[B];B[hh];W[hg];B[ig])")
        .lacks("Kagetsu");
}

#[test]
fn my_games_has_room_for_the_longest_name() {
    let mut rig = picker_to_practise();
    rig.select("D10").keys("Space Space").work().keys("Esc");
    rig.choose("My games").shows("Shingetsu");
    rig.shows("Unfinished* ").shows("* assisted");
    rig.host.size = (100, 30);
    rig.shows("Shingetsu").shows(" assisted").lacks("*");
}

#[test]
fn study_starts_from_an_opening_picked_by_keys_or_the_mouse() {
    let mut rig = Rig::start();
    rig.choose("Study").choose("A named opening");
    rig.keys("Down Down Down").snapshot("openings");
    assert_eq!(rig.stones(), "H8 I9 h9");
    rig.keys("Right Down").shows("shooting star").lacks("win");
    rig.keys("Space").moves("a1");
    assert_eq!(rig.stones(), "H8 J6 a1 i9");
    rig.keep().shows("saved: Ryusei opening").keys("Esc Esc");
    rig.click("Suisei");
    assert_eq!(rig.stones(), "F6 H8 i9");
    rig.keys("Esc Esc")
        .mentions("White is known to win it in renju under the RIF classic rule.");
    rig.app.shared.look.ascii = true;
    assert!(!rig.screen().contains('?') && rig.screen().is_ascii());
    rig.app.shared.look.language = Language::TraditionalChinese;
    rig.snapshot("openings-ascii-chinese");
}

#[test]
fn a_small_window_reaches_every_opening() {
    let mut rig = picker_to_practise();
    rig.host.size = (30, 12);
    rig.select("D13 Yusei").keys("Right").shows("▸ I13 Suisei");
}

#[test]
fn practice_keeps_its_three_stones_through_undo_a_restart_and_a_rematch() {
    let mut rig = picker_to_practise();
    rig.select("D4").keys("Space").snapshot("set-up-practice");
    rig.keys("Space u").shows("nothing to undo").work();
    assert_eq!(rig.position().rules(), RuleSet::RENJU);
    let computer = Player::Computer(Level::numbered(2).unwrap());
    assert_eq!(*rig.play().terms.player(Seat::Second), computer);
    rig.moves("a1").work().keys("u u");
    assert_eq!(rig.position().moves().len(), 4);

    let mut rig = rig.again();
    rig.choose("Continue").keys("X").choose("Resign");
    rig.mentions("Not rated: you chose the opening.")
        .choose("Rematch");
    assert_eq!(rig.played(), "h8 h9 i9");
    assert!(rig.play().assisted && rig.play().is_practice);
    assert!(rig.app.shared.journals.history.ratings().is_empty());
}

#[test]
fn practice_takes_a_colour_a_rule_and_any_board_with_a_centre() {
    let mut rig = picker_to_practise();
    rig.keys("Space Left").shows("◂ Suisei ▸");
    rig.select("You play").keys("Right").choose("More options");
    rig.select("Rule").keys("Left Left").shows("15×15");
    rig.select("Board").keys("Right Right Space");
    assert_eq!(rig.position().rules(), RuleSet::GOMOKU);
    assert_eq!(rig.played(), "j10 k11 h8");
    assert!(rig.play().humans_turn());
    assert_eq!(rig.play().terms.opening, OpeningRule::Free);
}

#[test]
fn study_shows_each_decision_and_the_offers() {
    let mut rig = Rig::start();
    rig.paste(SOOSYRV).shows("Soosyrv-8 rule");
    assert_eq!(offers(&mut rig), "");
    rig.keys("Left")
        .mentions("This is offer 2 of 3, which was kept.");
    assert_eq!(offers(&mut rig), "g9=3 j10=1");
    rig.keys("Left").snapshot("study-offers");
    rig.mentions("After move 4: 3 offers declared, colours swapped.");
    assert_eq!(offers(&mut rig), "b14=B g9=3 i8=★ j10=1");
    rig.keys("Left").shows("After move 3: no swap.");
    rig.keys("Right Right v").lacks("offer");
    assert_eq!(offers(&mut rig), "");
}

#[test]
fn study_shows_the_swaps_of_a_database_and_of_swap2() {
    let mut rig = Rig::start();
    rig.paste(
        r#"<database><rules><rule id="1" name="Taraguchi-10" category="1"/></rules><games>
        <game id="1" rule="1" bresult="1" alt="j10,g9" swap="R-x"><move>h8 h9 i9 g7 i8</move></game>
        </games></database>"#,
    );
    rig.shows("Taraguchi-10 rule").keys("Home");
    for told in [
        "1: colours swapped",
        "2: no swap",
        "3: no record",
        "4: Black chose to make ten offers",
    ] {
        rig.keys("Right").mentions(told);
    }
    assert_eq!(offers(&mut rig), "g9=3 i8=★ j10=2");

    rig.paste("(;SZ[15]WZSWAP[two white];B[aa];W[bb](;B[cc];W[dd];B[ee])(;B[oo]))");
    rig.shows("Swap2 rule")
        .mentions("After move 5: colours swapped.");
    rig.keys("Left Left")
        .mentions("After move 3: two more stones chosen.");
    rig.keys("v").lacks("After move");
}
