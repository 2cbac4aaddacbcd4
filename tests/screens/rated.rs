//! Which games count for the rating, and that no result is lost on its way to the disk.

use std::fs::{self, File};

use super::path::{WIN, against};
use super::rig::Rig;

#[test]
fn a_game_that_was_analysed_is_not_rated_wherever_it_is_resumed() {
    let (start, rest) = WIN.split_at("j10 a1 ".len());
    for (keys, is_rated) in [("Left Right", true), ("! Esc", true), ("A", false)] {
        let mut rig = against(1);
        rig.script(start)
            .keys("Esc")
            .choose("Tic-tac-toe")
            .keys("Right Space Space Esc");
        rig.choose("My games").keys("Down Space").keys(keys);
        if !is_rated {
            rig.mentions("it will not be rated");
        }
        let mut next = rig.again();
        next.choose("My games")
            .keys("Down Space Space")
            .choose("Resume");
        next.script(rest).shows("You won");
        assert_eq!(next.again().game_ratings().len(), usize::from(is_rated));
    }
}

#[test]
fn nor_is_one_whose_moves_were_pasted_and_analysed() {
    let (start, rest) = WIN.split_at("j10 a1 ".len());
    let mut rig = against(1);
    rig.script(start).paste("19x19 j10 a1").keys("A");
    assert!(rig.play().assisted);
    assert!(
        rig.again()
            .choose("Continue")
            .script(rest)
            .game_ratings()
            .is_empty()
    );
}

#[test]
fn nor_is_one_from_set_up_stones() {
    let text =
        "(;SZ[19]RU[Freestyle]WZV[1]WZFIRST[human]WZSECOND[level 10]WZSEED[1]AB[aa:da]PL[B])";
    let mut pasted = Rig::start();
    pasted.paste(text).keys("Space").choose("Resume");
    let mut planted = super::files::with_latest(text);
    planted.choose("Continue");
    for mut rig in [pasted, planted] {
        assert!(rig.moves("e19").shows("You won").game_ratings().is_empty());
    }
}

#[test]
fn a_result_waits_for_the_lock_and_keeps_what_the_other_copy_wrote() {
    let mut rig = against(1);
    let (start, last) = WIN.rsplit_once(' ').unwrap();
    rig.script(start);
    let journal = rig.home.path().join("progress.toml");
    let read_by_other = fs::read_to_string(&journal).unwrap();
    let lock = File::open(rig.home.path().join(".lock")).unwrap();
    lock.lock().unwrap();
    rig.script(last).mentions("another program is using it");
    let theirs = "[[games]]\nseed = '7'\nlevel = 2\nopponent = 950\nresult = 'won'\nrated = true\n";
    fs::write(&journal, read_by_other.replace("games = []\n", "") + theirs).unwrap();
    drop(lock);
    rig.wait(3.0);
    assert_eq!(
        fs::read_to_string(journal)
            .unwrap()
            .matches("[[games]]")
            .count(),
        2
    );
    assert_eq!(rig.app.wake_at(), None);
}

#[test]
fn a_result_that_never_reached_the_journal_is_taken_from_its_game() {
    let mut rig = against(1);
    let (start, last) = WIN.rsplit_once(' ').unwrap();
    let before = fs::read(rig.script(start).home.path().join("progress.toml")).unwrap();
    let ratings = rig.script(last).game_ratings();
    rig.put("progress.toml", before);
    assert_eq!(
        (ratings.len(), rig.again().again().game_ratings()),
        (1, ratings)
    );
}

#[test]
fn a_setting_that_could_not_be_written_is_written_at_quit() {
    let mut rig = Rig::start();
    let settings = rig.home.path().join("settings.toml");
    let lock = File::create(rig.home.path().join(".lock")).unwrap();
    lock.lock().unwrap();
    rig.choose("Settings")
        .keys("Down Right")
        .mentions("Cannot save");
    drop(lock);
    assert!(!settings.exists() && rig.keys("Ctrl-C").finish().troubles.is_empty());
    assert!(fs::read_to_string(settings).unwrap().contains("theme"));
}
