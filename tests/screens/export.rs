//! A study going out: as a file, back into its own file, and on the clipboard.

use std::fs;

use wuziqi_records::{Charset, ReadOptions, read};

use super::rig::Rig;
use crate::app::{Event, Launch};
use crate::features::{Material, Source};
use crate::model::Language;
use crate::ui::Key;

const GAME: &str = "(;SZ[15]RU[Renju]PB[Ann]PW[Bob];B[hh]C[花月];W[hg]LB[gg:甲](;B[ig])(;B[aa]))";

fn exporting(format: &str) -> Rig {
    let mut rig = Rig::start();
    rig.paste(GAME)
        .keys("Left Space")
        .choose("Export")
        .choose(format);
    rig
}

impl Rig {
    fn retype(&mut self, row: &str, text: &str) -> &mut Self {
        self.choose(row).send(Event::Key(Key::Ctrl('u')));
        self.paste(text).keys("Enter")
    }

    fn save(&mut self) -> &mut Self {
        self.choose("Save").work()
    }

    fn file(&self, name: &str) -> Vec<u8> {
        fs::read(self.home.path().join(name)).unwrap()
    }

    /// Opens a file of the home folder through the browser, and plays a move in it.
    fn edit_file(&mut self, name: &str) -> &mut Self {
        self.choose("Study")
            .choose("A file")
            .work()
            .choose(name)
            .work();
        self.keys("Space")
            .lacks("Save to")
            .keys("Esc P")
            .moves("a1")
            .keep()
            .keys("Esc")
    }

    fn save_back(&mut self) -> &mut Self {
        self.keys("Space Up").choose("Save to").work()
    }
}

#[test]
fn a_file_gets_the_name_and_the_folder_that_are_chosen() {
    let mut rig = exporting("SGF");
    fs::create_dir(rig.home.path().join("club")).unwrap();
    rig.shows("Ann v Bob.sgf").retype("Name", "v1.2");
    rig.choose("Browse")
        .work()
        .choose("club")
        .work()
        .keys("Space");
    rig.save().shows("Saved as").shows("Move 2 of 3");
    assert!(rig.file("club/v1.2.sgf").ends_with(b"(;B[aa]))\n"));
    // The folder is remembered, and a name may bring another, and a format.
    rig.keys("Space")
        .choose("Export")
        .choose("SGF")
        .retype("Name", "new/line.PSQ");
    rig.save().shows("There is no folder").choose("Make it");
    rig.mentions("Left out: variations, comments");
    assert!(rig.file("club/new/line.PSQ").starts_with(b"Piskvorky"));
}

#[test]
fn nothing_is_replaced_without_a_question() {
    let mut rig = exporting("A list of moves");
    fs::write(rig.home.path().join("old.txt"), "mine").unwrap();
    fs::create_dir(rig.home.path().join("folder.txt")).unwrap();
    rig.retype("Name", "folder").save().mentions("is a folder");
    rig.retype("Name", "old")
        .save()
        .shows("Replace old.txt?")
        .mentions("the rule.")
        .lacks("--rule");
    rig.keys("Space");
    assert_eq!(rig.file("old.txt"), b"mine");
    rig.save().choose("Replace it").shows("Saved as");
    assert_eq!(rig.file("old.txt"), b"h8 h9 i9\n");
}

#[test]
fn a_file_that_turns_up_during_a_save_is_kept_and_the_form_stays() {
    let mut rig = exporting("SGF");
    rig.retype("Name", "late").host.hung_disk = Some(Vec::new());
    rig.save().shows("Saving...");
    fs::write(rig.home.path().join("late.sgf"), "mine").unwrap();
    rig.free_disk()
        .shows("Browse")
        .lacks("Saved as")
        .lacks("Saving...");
    assert_eq!(rig.file("late.sgf"), b"mine");
}

#[test]
fn pictures_and_links_are_of_the_position_on_show() {
    let mut rig = exporting("A drawing");
    rig.retype("Name", "a").save();
    let svg = String::from_utf8(rig.file("a.svg")).unwrap();
    assert_eq!(svg.matches("url(#side").count(), 2);
    // The position before has no label, so it needs no font of the system.
    rig.keys("Space")
        .choose("Export")
        .choose("A picture")
        .retype("Name", "a");
    rig.select("Up to move").keys("Left").shows("1 of 3");
    rig.retype("Caption", "سلام")
        .save()
        .mentions("cannot be drawn");
    assert!(!rig.home.path().join("a.png").exists());
    rig.retype("Caption", "Hello").save();
    assert!(rig.file("a.png").starts_with(b"\x89PNG"));
    rig.keys("Space")
        .choose("Export")
        .choose("A link")
        .retype("Name", "a")
        .save();
    assert_eq!(rig.file("a.txt"), b"https://www.gomocalc.com/#/h8h9\n");
}

#[test]
fn a_picture_is_staged_in_the_form() {
    let mut rig = exporting("A drawing");
    rig.retype("Name", "a").shows("2 of 3").choose("Up to move");
    assert_eq!(
        rig.shows("3 of 3").keys("Right").shows("0 of 3").stones(),
        ""
    );
    rig.keys("Left")
        .choose("First number")
        .choose("Count from 1");
    rig.choose("Crop").retype("Caption", "Kagetsu");
    for language in Language::ALL.into_iter().rev() {
        rig.app.shared.look.language = language;
        rig.shows("Kagetsu").shows("a.svg");
    }
    let svg = String::from_utf8(rig.save().file("a.svg")).unwrap();
    assert_eq!(svg.matches("url(#side").count(), 3);
    assert!(svg.contains(">2<") && !svg.contains(">3<") && svg.contains(">Kagetsu<"));
}

#[test]
fn an_animation_and_a_lesson_are_of_the_whole_game() {
    let mut rig = exporting("A lesson");
    rig.retype("Name", "a").retype("Title", "Club night").save();
    let page = String::from_utf8(rig.file("a.html")).unwrap();
    assert!(page.contains("<h1>Club night") && page.contains("Instead of 3"));
    rig.paste("(;B[hh];W[ii](;B[aa])(;B[jj];W[hh]))");
    rig.keys("Home Space")
        .choose("Export")
        .choose("An animation");
    rig.shows("3 of 3").retype("Name", "a").save();
    assert!(rig.file("a.gif").starts_with(b"GIF89a"));
}

#[test]
fn a_library_is_written_in_the_character_set_that_is_chosen() {
    let mut rig = exporting("A library");
    rig.retype("Name", "a")
        .shows("GBK")
        .choose("Character set")
        .shows("Big5")
        .save();
    let options = ReadOptions::default().with_charset(Charset::BIG5);
    let record = read(&rig.file("a.lib"), &options).unwrap().record;
    assert_eq!(record.comment(record.main_line()[1]).unwrap(), "花月");
    rig.paste("a19")
        .keys("Space")
        .choose("Export")
        .choose("A library");
    rig.save().mentions("15").shows("Browse");
}

#[test]
fn a_link_and_a_diagram_are_copied_and_paste_back() {
    for item in ["Copy a link", "Copy a diagram"] {
        let mut rig = Rig::start();
        rig.paste(GAME)
            .keys("Left Space")
            .choose("Copy...")
            .choose(item)
            .mentions("was copied");
        let copied = rig.host.clipboard.clone().unwrap();
        assert_eq!(Rig::start().paste(&copied).stones(), "H8 h9");
    }
}

#[test]
fn edits_go_back_to_their_file_only_when_the_player_says_so() {
    let mut rig = Rig::start();
    let text = "Club night\n(;SZ[15]XY[kept];B[hh])";
    fs::write(rig.home.path().join("night.txt"), text).unwrap();
    rig.edit_file("night.txt")
        .save_back()
        .shows("Replace night.txt?")
        .mentions("Club night");
    assert_eq!(rig.file("night.txt"), text.as_bytes());
    rig.choose("Replace it")
        .keys("Space")
        .lacks("Save to")
        .keys("Esc");
    assert!(
        rig.file("night.txt")
            .ends_with(b"XY[kept]\n;B[hh];W[ao])\n")
    );
    rig.keys("x")
        .save_back()
        .lacks("Club night")
        .choose("Replace it");
    assert!(rig.file("night.txt").ends_with(b";B[hh])\n"));
    fs::write(rig.home.path().join("night.txt"), "theirs").unwrap();
    rig.keys("u")
        .save_back()
        .mentions("has changed since")
        .lacks("Replace");
    assert_eq!(rig.file("night.txt"), b"theirs");
}

#[test]
fn a_library_is_saved_back_as_one_and_other_formats_are_not() {
    let mut rig = exporting("A library");
    rig.retype("Name", "book").save();
    let mut rig = rig.again();
    rig.edit_file("book.lib").save_back().choose("Replace it");
    let opened = read(&rig.file("book.lib"), &ReadOptions::default()).unwrap();
    assert_eq!(
        (opened.format.name(), opened.record.move_count()),
        ("lib", 5)
    );
    fs::write(rig.home.path().join("list.txt"), "h8 i9").unwrap();
    rig.again()
        .edit_file("list.txt")
        .keys("Space Up")
        .lacks("Save to");
}

#[test]
fn the_form_is_whole_in_every_language_and_in_ascii() {
    let mut rig = exporting("A library");
    for language in Language::ALL {
        rig.app.shared.look.language = language;
        rig.shows("RenLib").shows("GBK").shows("Bob.lib");
    }
    rig.app.shared.look.language = Language::ALL[0];
    rig.app.shared.look.ascii = true;
    assert!(rig.keys("Up").screen().replace('甲', "").is_ascii());
}

#[test]
fn a_link_and_a_list_of_moves_have_different_names() {
    let mut rig = exporting("A link");
    rig.shows("Bob-link.txt").select("Format");
    rig.keys("Left Left Left Left Left").shows("Bob.txt");
    rig.keys("Right Right Right Right Right")
        .shows("Bob-link.txt");
}

#[test]
fn one_game_never_takes_the_place_of_its_collection() {
    let text = "(;B[aa])(;B[bb])(;B[cc])";
    let rig = Rig::start();
    let launch = Launch::File(
        rig.put("col.sgf", text),
        ReadOptions::default().with_game(2),
    );
    let mut rig = Rig::launch(rig.home.clone(), launch, 1);
    rig.work()
        .keys("Space")
        .choose("Export")
        .choose("SGF")
        .shows("col-2.sgf");
    rig.retype("Name", "col")
        .save()
        .mentions("col.sgf holds 3 games")
        .lacks("Replace");
    assert_eq!(rig.file("col.sgf"), text.as_bytes());
}

#[test]
fn a_reopened_study_still_says_what_saving_back_would_destroy() {
    let mut rig = Rig::start();
    rig.put("night.sgf", "Club notes\n(;SZ[15];B[hh])");
    let mut next = rig.edit_file("night.sgf").again();
    next.choose("Study")
        .choose("night")
        .save_back()
        .mentions("Club notes");
}

#[test]
fn a_study_is_taken_up_as_itself_whatever_is_odd_about_it() {
    for game in [
        "(;RU[house];B[aa])",
        "(;RU[Standard];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea];W[eb])",
    ] {
        let rig = Rig::start();
        let study = rig.put("studies/odd.sgf", game);
        let launch = Launch::File(study.clone(), ReadOptions::default());
        let mut rig = Rig::launch(rig.home.clone(), launch, 1);
        rig.work().keys("Space").choose("Edit").choose("Turn");
        assert_eq!(rig.studies(), [study], "{game}");
        assert_ne!(rig.study_text(), game);
    }
}

#[test]
fn no_link_is_offered_for_a_board_that_no_site_has() {
    let mut rig = Rig::start();
    rig.paste("19x19 j10")
        .keys("Space")
        .choose("Export")
        .shows("SGF")
        .lacks("A link");
}

#[test]
fn a_paste_that_does_not_fit_is_answered() {
    let mut rig = Rig::start();
    rig.paste(GAME)
        .keys("Space")
        .choose("Edit")
        .choose("Write a comment");
    rig.paste(&"x".repeat(70_000))
        .mentions("Nothing was pasted");
    let mut rig = Rig::start();
    rig.choose("Settings")
        .choose("Your name")
        .paste(&"x".repeat(70));
    rig.mentions("room for 24 characters");
}

#[test]
fn a_book_is_written_as_a_sheet() {
    let rig = Rig::start();
    let book = rig.put(
        "club.sgf",
        "(;AB[aa:ad]PL[B])(;AB[hh]PL[B]WZPROBLEM[fours])",
    );
    let source = Source {
        path: book,
        options: ReadOptions::default(),
    };
    let mut rig = Rig::launch(rig.home.clone(), Launch::Book(Material::File(source)), 1);
    rig.work().keys("Tab").choose("A sheet to print");
    rig.shows("club.html")
        .lacks("Format")
        .save()
        .mentions("2 in the book is left out");
    let page = String::from_utf8(rig.file("club.html")).unwrap();
    assert!(page.contains("<h1>club") && page.contains(">a11<"));
}
