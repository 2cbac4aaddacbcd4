//! The opening rules at the board.

use rand::seq::IndexedRandom;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use wuziqi_rules::OpeningRule::{self, *};
use wuziqi_rules::{Act, Choice, Move, Rule, RuleSet, Seat, Side, Zone};

use super::rig::Rig;
use crate::locale::Language;
use crate::model::GameKind::Gomoku;
use crate::model::{Choices, ClockSetting, Finished, Order, Player};
use crate::ui::look::Depth;

pub(super) fn under(opening: OpeningRule) -> Choices {
    Choices {
        opening: Some(opening),
        ..Choices::default()
    }
}

pub(super) fn two_people(opening: OpeningRule) -> Rig {
    Rig::game(Gomoku, Player::Human, under(opening))
}

/// Player 1 is to make three offers, where row 9 is an axis.
pub(super) fn three_offers_due(choices: Choices) -> Rig {
    let mut rig = Rig::game(Gomoku, Player::Human, choices);
    rig.moves("h8 h9 h10").keys("Right Right Space");
    rig.choose("Take White and move").moves("g9");
    rig
}

impl Rig {
    pub(super) fn offers(&self) -> String {
        let offers = self.play().opening().offers().iter();
        Vec::from_iter(offers.map(ToString::to_string)).join(" ")
    }

    /// Does `act` as a person would, and confirms it where that is asked.
    pub(super) fn perform(&mut self, act: Act) {
        let (before, words) = (self.play().steps().len(), self.app.shared.look.words());
        match act {
            Act::Move(Move::Place(point)) | Act::Choose(Choice::Offer(point)) => {
                self.moves(&point.to_string());
            }
            Act::Choose(Choice::Declare(number)) => {
                self.keys(&"Right ".repeat(usize::from(number) - 1));
            }
            Act::Choose(choice) => _ = self.select(&words.choice(self.play(), choice)),
            _ => panic!("{act} is no step of an opening"),
        }
        if self.play().steps().len() == before {
            self.keys("Space");
        }
        assert_eq!(self.play().acts().nth(before), Some(act));
    }

    pub(super) fn any_act(&self, rng: &mut ChaCha8Rng) -> Option<Act> {
        let acts = self.play().opening().acts(self.position().board());
        acts.choose(rng).copied()
    }
}

#[test]
fn every_rule_is_followed_in_every_language_and_resumed_at_every_step() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for (&opening, language) in
        (OpeningRule::ALL.iter()).flat_map(|it| Language::ALL.map(|l| (it, l)))
    {
        let mut rig = two_people(opening);
        rig.app.shared.look.language = language;
        while let Some(act) = rig.any_act(&mut rng) {
            let words = rig.app.shared.look.words();
            let [step, help] = words.opening_step(rig.play()).unwrap();
            // At 80×24 the panel has room for all of it.
            let panel: String = (rig.screen().lines())
                .flat_map(|row| row.chars().skip(42).filter(|it| !it.is_whitespace()))
                .collect();
            let said: String = [step, help].concat().split_whitespace().collect();
            assert!(
                opening == Swap2 || panel.contains(&said),
                "{}",
                rig.screen()
            );
            rig.perform(act);
            assert_eq!(rig.again().undated(), rig.undated());
        }
    }
}

#[test]
fn every_rule_is_played_against_the_computer_from_either_seat() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for &opening in &OpeningRule::ALL[1..] {
        for side in [Order::First, Order::Second] {
            let mut rig = Rig::against(
                1,
                Choices {
                    side,
                    ..under(opening)
                },
            );
            while let Some(act) = rig.work().any_act(&mut rng) {
                rig.perform(act);
            }
            assert!(rig.play().humans_turn(), "{}", rig.screen());
            rig.keys("X").choose("Resign").shows("Rating");
            rig.choose("Rematch");
            assert_eq!(rig.play().terms.opening, opening);
        }
    }
}

#[test]
fn the_zone_is_shaded_and_the_cursor_starts_in_it() {
    let mut rig = two_people(Pro);
    (rig.app.shared.look.ascii, rig.app.shared.look.depth) = (true, Depth::None);
    rig.moves("a1").mentions("It must go on the centre point.");
    rig.moves("h8 h9").snapshot("zone-outside");
    assert_eq!(
        (rig.scene().zone, rig.cursor()),
        (Zone::Outside(5), "h11".into())
    );
    rig.keys("Down Space").mentions("Not there");
    assert_eq!(rig.screen().matches("It must go").count(), 1);
    assert_eq!(rig.again().choose("Continue").cursor(), "h11");
    assert_eq!(rig.keys("Up Space").scene().zone, Zone::Anywhere);
}

#[test]
fn a_swap_says_who_moves_next_and_what_was_chosen() {
    let mut rig = two_people(Taraguchi10);
    rig.keys("Space").snapshot("swap-or-stay");
    rig.choose("Swap to Black")
        .shows("Player 2 swapped to Black.")
        .mentions("Player 1 plays move 2, for White.");
    rig.keys("Space").choose("Stay Black and move");
    rig.shows("Player 2 stayed Black.").lacks("swapped");
}

#[test]
fn offers_are_numbered_taken_back_and_confirmed() {
    let mut rig = three_offers_due(under(Yamaguchi));
    rig.moves("i8 i10").mentions("That mirrors offer 1, i8");
    rig.moves("g8 a1").snapshot("offers-complete");
    assert_eq!(rig.keys("u").mentions("offer 3 of 3").offers(), "i8 g8");
    assert_eq!(rig.keys("u").offers(), "i8");
    rig.moves("j9 k9").choose("Change an offer");
    rig.moves("l9").mentions("take it back first");
    rig.choose("Change an offer").moves("i8");
    assert_eq!(rig.offers(), "j9 k9");
    rig.moves("i10").choose("Hand over");
    assert_eq!(rig.offers(), "j9 k9 i10");
    assert!(!rig.play().assisted);

    rig.moves("a1").mentions("not offered");
    let mut visit = |key| rig.keys(key).cursor();
    let visited = ["Right", "Right", "Right", "Right", "Up", "Up"].map(&mut visit);
    assert_eq!(visited, ["i10", "j9", "k9", "i10", "k9", "j9"]);
    rig.shows("Space keeps offer 1, j9.");
    rig.keys("Space").shows("Player 2 kept offer 1, j9.");
    rig.moves("pass").mentions("Nobody may pass until move 6");
    rig.keys("Tab").lacks("Pass").keys("Esc");
    assert_eq!(rig.played(), "h8 h9 h10 g9 j9");
}

#[test]
fn offers_earn_one_increment_and_taking_one_back_returns_no_time() {
    let clock = Some(ClockSetting::new(1, 3));
    let mut rig = three_offers_due(Choices {
        clock,
        ..under(Yamaguchi)
    });
    let seconds = |rig: &mut Rig| rig.play().clocks[0].as_secs();
    assert_eq!(seconds(rig.moves("a1 a2").wait(10.0).keys("u")), 53);
    assert_eq!(seconds(rig.moves("a3 a4")), 53);
    assert_eq!(seconds(rig.choose("Hand over")), 56);
}

#[test]
fn a_hint_leads_to_a_step_that_space_takes() {
    let mut rig = two_people(Rif);
    rig.moves("h8 i9 f6");
    rig.keys("Down !")
        .work()
        .shows("Hint: Take White and move.");
    rig.keys("Space").moves("g7 h7 a1").choose("Hand over");
    rig.keys("!").work().shows("Hint: a1.").keys("Space");
    assert_eq!(rig.played(), "h8 i9 f6 g7 a1");
    assert!(rig.play().assisted);
}

#[test]
fn what_the_computer_chose_stays_for_the_whole_turn() {
    let mut rig = Rig::against(7, under(Rif));
    // Theory gives this opening to White.
    rig.moves("h8 i9 f6").work().shows("Computer took White.");
    rig.moves("a1").shows("Computer took White.");
    rig.moves("a2").choose("Hand over").work();
    rig.shows("Computer kept offer").mentions("You have Black");
    assert_eq!(rig.play().seat_of(Side::Black), Some(Seat::First));
    assert_eq!(rig.keys("u").offers(), "a1");
}

#[test]
fn the_stones_that_a_rule_governs_are_neither_reviewed_nor_counted_as_mistakes() {
    let mut rig = Rig::against(1, under(Pro));
    for point in ["h8", "a1", "o1", "a15", "o15"] {
        rig.moves(point).work();
    }
    if rig.play().ending().is_none() {
        rig.keys("X").choose("Resign");
    }
    assert_eq!(crate::storage::opening_stones(&rig.play().to_record()), 3);
    let kept = toml::to_string(&Finished::of(rig.play(), None).unwrap()).unwrap();
    assert!(kept.contains("AB[ao][hh]AW["), "{kept}");
}

#[test]
fn the_settings_name_an_opening_rule_in_either_way() {
    let read = |text| {
        toml::from_str::<Choices>(text).map(|it| (it.opening(Rule::Renju), it.rules(Gomoku)))
    };
    assert_eq!(read("swap2 = true"), Ok((Swap2, RuleSet::GOMOKU)));
    assert_eq!(read("opening = 'rif'\nsize = 6"), Ok((Rif, RuleSet::RENJU)));
    let unknown = read("opening = 'sakata'").unwrap_err();
    assert!(unknown.message().contains("one of free, swap2, swap"));
}

#[test]
fn the_set_up_brings_the_usual_board_and_gives_the_chosen_one_back() {
    let mut rig = Rig::start();
    rig.keys("Space").choose("More options");
    rig.select("Board").keys("Right").shows("Gomoku 20×20");
    rig.select("Opening")
        .keys("Left")
        .snapshot("set-up-opening");
    rig.keys("Right").shows("Gomoku 20×20").keys("Left");
    rig.select("Board").keys("Right Space");
    let board = RuleSet::new(Rule::Renju, 17).unwrap();
    assert_eq!(
        (rig.position().rules(), rig.play().terms.opening),
        (board, Taraguchi10)
    );
    let remembered = rig.again().app.shared.settings.choices(Gomoku).clone();
    assert_eq!(
        (remembered.rules(Gomoku), remembered.opening),
        (board, Some(Taraguchi10))
    );
}
