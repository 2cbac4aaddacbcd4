//! Studies on disk.

use std::fs;
use std::path::PathBuf;

use super::browser::folder;
use super::rig::Rig;
use super::study::empty_board;
use crate::model::GameKind::Gomoku;

impl Rig {
    pub fn studies(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.home.path().join("studies"))
            .into_iter()
            .flatten();
        let mut files: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        files.sort();
        files
    }

    /// Of the only study, without the line breaks between nodes.
    #[track_caller]
    pub fn study_text(&self) -> String {
        let [file] = &self.studies()[..] else {
            panic!("not one study: {:?}", self.studies());
        };
        let text = fs::read_to_string(file).unwrap();
        text.replace("\n;", ";").replace("\n(", "(")
    }
}

#[test]
fn a_study_is_listed_and_opens_where_it_was_last_changed() {
    let mut rig = empty_board();
    rig.moves("j10 k11")
        .keys(",")
        .moves("a1")
        .keep()
        .shows("saved: Study 2026-01-01");
    let mut next = rig.again();
    assert_eq!(next.choose("Study").select("Study 2026").stones(), "J10 a1");
    next.keys("Space")
        .shows("Variation, move 2")
        .keys("I Space");
    next.send(crate::app::Event::Key(crate::ui::Key::Ctrl('u')));
    next.paste("花月/D4").keys("Enter Esc Esc").shows("花月_D4");
    assert!(next.study_text().contains("W[as]"));
    next.keys("Right")
        .choose("Delete")
        .choose("Delete")
        .lacks("花月");
    assert!(next.studies().is_empty());
}

#[test]
fn looking_saves_nothing_and_editing_leaves_a_saved_game_alone() {
    let mut rig = Rig::two_players(Gomoku);
    rig.moves("j10 k11")
        .keys("Esc")
        .choose("My games")
        .keys("Space Left Right");
    assert!(rig.studies().is_empty());
    let before = fs::read(&rig.saved_games()[0]).unwrap();
    rig.keys("Left P")
        .moves("a1")
        .keep()
        .keys("Esc Space")
        .choose("Resume");
    assert_eq!(rig.played(), "j10 k11");
    assert_eq!(fs::read(&rig.saved_games()[0]).unwrap(), before);
    assert!(rig.study_text().contains("W[as]"));
}

#[test]
fn edits_during_a_save_go_out_together_even_after_leaving() {
    let mut rig = empty_board();
    rig.host.hung_disk = Some(Vec::new());
    rig.moves("a1 a2 a3").keys("; unfinished Ctrl-C");
    assert_eq!(rig.host.hung_disk.as_ref().unwrap().len(), 1);
    assert!(rig.free_disk().study_text().contains("B[aq]C[unfinished]"));
}

#[test]
fn a_study_changed_elsewhere_goes_on_in_a_new_file() {
    let mut rig = empty_board();
    let file = rig.moves("a1").keep().studies().remove(0);
    fs::write(&file, "(;C[theirs])").unwrap();
    assert_eq!(rig.moves("a2 a3").studies().len(), 2);
    assert_eq!(fs::read_to_string(file).unwrap(), "(;C[theirs])");
}

#[test]
fn a_study_that_cannot_be_saved_says_so_and_is_not_lost() {
    let mut rig = empty_board();
    let folder = rig.home.path().join("studies");
    fs::write(&folder, "a file where the folder should be").unwrap();
    rig.moves("a1")
        .keep()
        .shows("is not saved")
        .keys("Esc Esc")
        .choose("Leave it");
    assert_eq!(rig.app.take_leftovers().unsaved_studies.len(), 1);
    fs::remove_file(folder).unwrap();
    assert!(rig.keys("Ctrl-C").study_text().contains("B[as]"));
    assert!(rig.app.take_leftovers().unsaved_studies.is_empty());
}

#[test]
fn a_comment_is_saved_while_it_is_typed() {
    let mut rig = empty_board();
    assert!(
        rig.keys("; half")
            .wait(2.0)
            .study_text()
            .contains("C[half]")
    );
    rig.send(crate::app::Event::Key(crate::ui::Key::Ctrl('u')));
    assert!(rig.keys("Esc").wait(2.0).studies().is_empty());
}

#[test]
fn a_study_remembers_its_file_from_one_run_to_the_next() {
    let mut rig = Rig::start();
    let file = rig.put("club/night.sgf", "(;SZ[15]RU[Renju];B[hh])");
    rig.browse()
        .choose(&folder("club"))
        .work()
        .choose("night.sgf")
        .work();
    rig.keys("P")
        .moves("a1")
        .keep()
        .shows("Not yet in night.sgf");
    let mut next = rig.again();
    next.browse()
        .choose("night.sgf")
        .work()
        .mentions("Your study of this name");
    for point in ["a2", "a3"] {
        let mut next = rig.again();
        next.choose("Study")
            .choose("night")
            .work()
            .keys("P")
            .moves(point);
        next.keys("Tab")
            .choose("Save to night.sgf")
            .work()
            .choose("Replace")
            .lacks("Not yet");
    }
    let text = fs::read_to_string(file).unwrap();
    assert!(text.contains("W[am]") && !text.contains("WZ"), "{text}");
}

#[test]
fn the_empty_board_is_remembered_and_a_study_is_named_after_its_opening() {
    let mut rig = Rig::start();
    rig.choose("Study")
        .keys("Right Space")
        .moves("h8 h9 i9")
        .keep();
    rig.again()
        .choose("Study")
        .shows("◂ Renju 15×15")
        .shows("Kagetsu");
    assert_eq!(rig.studies().len(), 1);
}
