//! What a study remembers: at once, from any side, and with whose word it is.

use wuziqi_engine::{Score, ScoredLine};
use wuziqi_positions::{Note, Store};
use wuziqi_rules::{Game, Move, Point, RuleSet};

use super::super::rig::Rig;
use super::{WON, assert_fits, patient, study};
use crate::locale::Language;
use crate::model::Choices;
use crate::ui::board::Mark;
use crate::ui::look::Tone;

/// It has no symmetry, and is read as a 15×15 game.
const OPENING: &str = "h8 i9 j10 g10";
/// The same stones, with left and right exchanged and in another order.
const MIRRORED: &str = "f10 i10 h8 g9";
/// White faces two open threes.
const FORK: &str = "f8 a1 g8 a15 h9 o1 h10 o15 h8";

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn line(score: Score, moves: &str) -> ScoredLine {
    let moves = moves.split(' ').map(|it| Move::from(point(it))).collect();
    ScoredLine { score, moves }
}

pub(super) fn game(moves: &str) -> Game {
    let mut game = Game::new(RuleSet::new(wuziqi_rules::Rule::Freestyle, 15).unwrap());
    for name in moves.split_whitespace() {
        game.play(point(name)).unwrap();
    }
    game
}

impl Rig {
    pub(super) fn store(&self) -> Store {
        self.app.shared.positions.clone()
    }

    /// The rows of the panel that give a depth.
    fn depths(&mut self) -> usize {
        self.screen()
            .lines()
            .filter(|it| it.contains("% d"))
            .count()
    }
}

#[test]
fn a_result_is_there_after_a_step_back_and_with_the_engine_off() {
    let mut rig = study(OPENING);
    let found = rig.keys("A").work().worths();
    assert_eq!(rig.keys("Left Right").worths(), found, "before any search");
    rig.keys("A").lacks("chances").shows("Remembered for Black");
    assert_eq!((rig.worths(), rig.depths()), (found.clone(), 3));
    assert_eq!(rig.work().keys("Left Right").worths(), found);
    assert_eq!(rig.searches(), 0);
}

#[test]
fn it_is_there_tomorrow_in_a_mirror_and_by_another_order() {
    let mut rig = study(OPENING);
    let mirror = |(name, worth): (String, String)| {
        let seen = point(&name);
        (
            Point::new(14 - seen.column(), seen.row()).to_string(),
            worth,
        )
    };
    let mut expected: Vec<_> = rig
        .keys("A")
        .work()
        .worths()
        .into_iter()
        .map(mirror)
        .collect();
    let mut later = rig.again();
    let mut found = later.paste(MIRRORED).worths();
    expected.sort();
    found.sort();
    assert_eq!((found, later.searches()), (expected, 0));
}

#[test]
fn a_search_that_begins_again_shows_the_deeper_result() {
    let mut rig = study(OPENING);
    rig.host.analysis_replies = 8;
    let deep = rig.keys("A").work().worths();
    let mut later = rig.again();
    later.paste(OPENING).keys("A").think_on().shows("depth 3");
    let shown = later.shows("% d8").worths();
    assert!(
        deep.iter().all(|it| shown.contains(it)),
        "{deep:?} {shown:?}"
    );
}

#[test]
fn the_first_ten_of_many_moves_keep_their_depths_at_rest() {
    let mut rig = study(OPENING);
    rig.app.shared.settings.candidates = Some(32);
    let mut later = rig.keys("A").work().again();
    assert_eq!(later.paste(OPENING).shows("more").worths().len(), 32);
    assert_eq!(later.screen().matches(" d4").count(), 10);
    let screen = later.screen();
    for row in screen.lines() {
        let moves = row.matches(" d4").count();
        assert_eq!(
            row.matches('│').count(),
            moves.saturating_sub(1),
            "{screen}"
        );
    }
    assert!(screen.contains('│'), "{screen}");
}

#[test]
fn a_proof_is_kept_and_climbs_to_the_move_before() {
    let mut rig = patient(WON);
    rig.keys("!").choose("Solve by fours").work().keys("Esc");
    let mut later = rig.again();
    later.paste(WON).mentions("Proved: Black wins in 2 moves.");
    assert_eq!(later.points_worth("*✓2"), "d1");
    assert_eq!(later.keys("Left").shows("d6  loses in 2").searches(), 0);
}

#[test]
fn a_remembered_line_is_previewed_and_added_without_the_engine() {
    let mut rig = patient(WON);
    let mut later = rig.keys("A").work().again();
    assert_eq!(later.paste(WON).keys("/").numbered(), 3);
    assert_eq!(
        later.keys("Space").shows("The 3 moves are in").searches(),
        0
    );
}

#[test]
fn a_refuted_defence_is_remembered() {
    let mut rig = study(FORK);
    rig.host.analysis_replies = 1;
    let lost = |rig: &mut Rig| {
        Vec::from_iter(
            rig.worths()
                .into_iter()
                .filter(|it| it.1.contains('✗'))
                .map(|it| it.0),
        )
    };
    let refuted = lost(rig.keys("w").work());
    assert!(!refuted.is_empty());
    let kept = lost(rig.again().paste(FORK));
    assert!(refuted.iter().all(|it| kept.contains(it)), "{kept:?}");
}

#[test]
fn an_estimate_by_an_older_network_is_called_old_until_it_is_replaced() {
    let mut rig = study(OPENING);
    rig.host.analysis_replies = 6;
    rig.keys("A").work().keys("A").work().lacks(" old");
    let file = rusqlite::Connection::open(rig.store().file()).unwrap();
    file.execute("UPDATE sources SET network = 1", []).unwrap();
    let mut later = rig.again();
    later.paste(OPENING).shows("% d6 old");
    later.keys("A").work().shows(" d3 ");
    let screen = later.screen();
    assert!(
        screen
            .lines()
            .all(|it| !(it.contains(" d3 ") && it.contains(" old"))),
        "{screen}"
    );
}

/// A study of a position that a book has a claim, an estimate and a note about.
fn with_book() -> Rig {
    let mut rig = Rig::start();
    let lines = [
        line(Score::Win(9), "i8 g8"),
        line(Score::Estimate(-35), "h9"),
    ];
    let store = rig.store();
    (store.remember_outside(&game(OPENING), "book.db", &lines, 20)).unwrap();
    let note = |label, comment: &str, marks| Note {
        label,
        comment: comment.to_owned(),
        marks,
    };
    let own = note(
        None,
        "Ann's\x1b[2J line",
        vec![(point("c3"), "A".to_owned())],
    );
    store.set_note(&game(OPENING), own).unwrap();
    let after = game(&format!("{OPENING} h10"));
    store
        .set_note(&after, note(Some('!'), "the only way", Vec::new()))
        .unwrap();
    rig.paste(OPENING);
    rig
}

#[test]
fn another_engines_word_has_its_name_and_is_no_proof() {
    let mut rig = with_book();
    rig.shows("i8  wins in 5").shows("eval -35 d20 book.db");
    assert_eq!(rig.lacks("Proved").lacks("%").points_worth("*✓?"), "i8");
    rig.shows("✓? said to win, unchecked").lacks("✗?");
    rig.keys("A").work().lacks("proved");
    assert!(rig.worths().iter().all(|it| !it.1.contains('W')));
}

#[test]
fn labels_and_comments_come_with_their_position() {
    let mut rig = with_book();
    rig.shows("Ann's[2J line").shows("forced");
    assert_eq!(
        rig.scene().marks[&point("c3")],
        Mark::Label("A".to_owned(), Tone::Accent)
    );
    rig.keys("P Right").shows("h10 · the only way");
    rig.keys("Esc Left").lacks("Ann's");
}

#[test]
fn it_can_be_hidden() {
    let mut rig = with_book();
    rig.keys("Tab")
        .choose("Lines, solver")
        .choose("Hide remembered");
    assert!(rig.lacks("book.db").lacks("Ann's").worths().is_empty());
    rig.keys("Tab")
        .choose("Lines, solver")
        .choose("Show remembered")
        .shows("book.db");
}

#[test]
fn it_gives_no_help_unasked_in_a_game_that_is_rated() {
    let mut rig = Rig::against(1, Choices::default());
    rig.moves("j10").work();
    let position = rig.position().clone();
    let free = position.legal_points().next().unwrap();
    let lines = [line(Score::Win(9), &free.to_string())];
    (rig.store()
        .remember_outside(&position, "book.db", &lines, 20))
    .unwrap();
    let moves = format!("19x19 {}", rig.played());
    rig.paste(&moves).shows("Move 2 of 2").lacks("book.db");
    assert!(!rig.play().assisted);
    assert!(rig.keys("A *").shows("book.db").play().assisted);
}

#[test]
fn looking_makes_no_store_and_no_key_waits_for_it() {
    let mut rig = study(OPENING);
    assert!(!rig.keys("Left Left").store().file().exists());
    let mut rig = with_book();
    rig.host.is_memory_slow = true;
    rig.keys("Left Left Right Right")
        .shows("Move 4 of 4")
        .lacks("book.db");
    rig.work().shows("book.db");
}

#[test]
fn a_damaged_store_is_told_of_once_and_costs_nothing_else() {
    let (mut rig, rubbish) = (Rig::start(), "no database".repeat(100));
    std::fs::write(rig.store().file(), &rubbish).unwrap();
    rig.paste(OPENING)
        .mentions("The remembered positions are damaged");
    rig.wait(5.0).keys("A").work().lacks("damaged");
    assert_eq!(rig.worths().len(), 3);
    rig.moves("i8")
        .keep()
        .wait(5.0)
        .keys("Tab")
        .choose("Stop the analysis");
    rig.keys("Tab").choose("Expand").keys("Space").work();
    rig.mentions("are damaged").lacks("Expanding");
    assert_eq!(
        std::fs::read_dir(rig.home.path().join("studies"))
            .unwrap()
            .filter(|it| it.as_ref().unwrap().path().extension() == Some("sgf".as_ref()))
            .count(),
        1
    );
    assert_eq!(
        std::fs::read_to_string(rig.store().file()).unwrap(),
        rubbish
    );
}

#[cfg(unix)]
#[test]
fn an_outside_engines_analysis_is_kept_under_its_name() {
    let rig = super::advised("echo 'MESSAGE Depth 12-20 | Eval 35 | Time 1s | K9 K12'; echo 10,6");
    rig.again()
        .paste(super::QUIET)
        .shows("k9  eval 35 d12 mock");
}

#[test]
fn it_fits_in_every_language() {
    for (language, ascii) in Language::ALL.into_iter().zip([true, false, false]) {
        let mut rig = with_book();
        (rig.app.shared.look.language, rig.app.shared.look.ascii) = (language, ascii);
        for keys in ["", "p Right", "*", "* /"] {
            rig.keys(keys).work();
            assert_fits(&mut rig, "book");
        }
    }
}
