//! Finding a file and reading it.

use std::fs;
use std::path::PathBuf;

use wuziqi_records::Charset;

use super::rig::Rig;

/// How the browser lists a folder.
pub fn folder(name: &str) -> String {
    format!("{name}{}", std::path::MAIN_SEPARATOR)
}

impl Rig {
    /// Makes a file under the folder in which the browser begins.
    pub fn put(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    pub fn browse(&mut self) -> &mut Self {
        self.choose("Study").choose("A file").work()
    }
}

#[test]
fn arrows_and_space_reach_a_file_and_its_folder_is_remembered() {
    let mut rig = Rig::start();
    rig.put("club/2025/final.sgf", "(;PB[Ann]PW[Bo];B[hh];W[ii])");
    rig.put("club/2024/old.txt", [b' '; 2500]);
    rig.browse()
        .choose(&folder("club"))
        .work()
        .keys("Right")
        .work();
    rig.shows("old.txt").shows("2 kB");
    rig.choose("Parent folder").work().shows(&folder("▸ 2024"));
    rig.choose(&folder("2025")).work().keys("Space").work();
    rig.shows("Ann").shows("Move 2 of 2");
    rig.keys("Esc").shows("▸ final.sgf");
    rig.again().browse().shows("▸ final.sgf");
    fs::remove_dir_all(rig.home.path().join("club/2025")).unwrap();
    rig.again().browse().shows(&folder("club"));
}

#[test]
fn typing_finds_a_name_among_thousands_and_a_path_can_be_typed_or_pasted() {
    let mut rig = Rig::start();
    for number in 0..2000 {
        rig.put(&format!("many/game{number}.txt"), "h8");
    }
    let hidden = rig.put("many/.my game", "h8 i9 j10");
    rig.browse().click(&folder("many")).work().shows("1/2000");
    rig.keys("Down Down").shows("▸ game2.txt");
    rig.keys("E1999").shows("1/1").shows("▸ game1999.txt");
    rig.keys("Esc").shows("1/2000").keys(".m").shows(".my game");
    rig.keys("Esc Up")
        .choose("Type a path")
        .keys("nothing Enter");
    rig.work().mentions("no such file").keys("Esc");
    rig.paste(&format!("'{}' ", hidden.display())).keys("Enter");
    rig.work().shows("Move 3 of 3").keys("Esc");
    rig.paste("h8 g7").shows("Move 2 of 2");
}

#[cfg(unix)]
#[test]
fn odd_entries_are_named_and_never_opened() {
    use std::os::unix::fs::symlink;
    let mut rig = Rig::start();
    let folder = rig.put("odd/a\x1b[2J\nb", "no game").with_file_name("");
    symlink("nowhere", folder.join("lost")).unwrap();
    symlink("/dev/zero", folder.join("zero")).unwrap();
    rig.browse().choose("odd/").work();
    rig.shows("a[2J b")
        .shows("broken link")
        .shows("pipe or device");
    rig.keys("Space")
        .work()
        .mentions("Cannot read a[2J b: this is not");
    rig.choose("lost")
        .mentions("lost is a link to something that is not there");
    rig.choose("zero").mentions("zero is not an ordinary file");
    fs::remove_dir_all(&folder).unwrap();
    rig.choose("Type a path")
        .keys(". Enter")
        .work()
        .shows("Cannot read");
}

#[test]
fn esc_stops_loading_and_nothing_opens_later() {
    let mut rig = Rig::start();
    rig.put("zz.sgf", "(;B[hh])");
    rig.browse()
        .choose("zz.sgf")
        .shows("Opening zz.sgf")
        .shows("0%");
    assert!(rig.app.wake_at().is_some());
    rig.keys("Esc")
        .shows("Open a file")
        .work()
        .shows("▸ zz.sgf");
    assert!(rig.app.wake_at().is_none());
}

#[test]
fn a_file_is_read_again_in_another_character_set_at_the_same_move() {
    let mut rig = Rig::start();
    rig.put(
        "zz.sgf",
        Charset::WINDOWS_1251.encode("(;B[hh]C[да];W[ii])").0,
    );
    rig.browse()
        .choose("zz.sgf")
        .work()
        .mentions("read as")
        .keys("Left");
    rig.keys("Tab")
        .choose("Character set")
        .choose("Western")
        .work();
    rig.shows("Move 1 of 2").keys("Home Right").shows("äà");
    rig.keys("Tab")
        .choose("Character set")
        .choose("Cyrillic")
        .work();
    rig.keys("Home Right")
        .shows("да")
        .keys("Esc")
        .shows("Open a file");
}

#[test]
fn a_study_that_is_found_by_browsing_goes_on_in_its_own_file() {
    let mut rig = Rig::start();
    rig.put("studies/mine.sgf", "(;SZ[15]RU[Renju];B[hh])");
    rig.browse()
        .choose(&folder("studies"))
        .work()
        .keys("Space")
        .work();
    rig.keys("P").moves("a1");
    assert!(rig.study_text().contains("W[ao]"));
}
