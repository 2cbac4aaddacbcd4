//! A disk that fails, hangs or is restored from a backup, and files of other releases.

use std::fs;
use std::path::Path;
use std::rc::Rc;

use super::files::with_latest;
use super::playing::BLACK_WINS;
use super::rig::Rig;
use crate::app::Launch;
use crate::model::GameKind::Gomoku;
use crate::model::{Choices, ClockSetting, PUZZLES, Player, ThemeName};

const SAMPLE: &str = include_str!("../samples/saved-game-1.sgf");

/// A finished game that could not be saved, since `games` is a file.
fn finished_unsaved() -> Rig {
    let mut rig = Rig::two_players(Gomoku);
    fs::write(rig.home.path().join("games"), "").unwrap();
    rig.moves(BLACK_WINS).shows("(not saved)");
    rig
}

#[test]
fn a_failed_save_is_tried_again_on_leaving_the_game_and_at_quit() {
    for keys in ["Esc", "Space", "Ctrl-C"] {
        let mut rig = finished_unsaved();
        fs::remove_file(rig.home.path().join("games")).unwrap();
        assert_eq!(rig.keys(keys).saved_games().len(), 1, "{keys}");
    }
}

#[test]
fn every_game_that_the_disk_never_took_is_left_to_print() {
    let mut rig = finished_unsaved();
    let leftovers = rig.choose("Rematch").keys("Space Ctrl-C").finish();
    let lengths: Vec<_> = leftovers
        .unsaved
        .iter()
        .map(|it| it.moves().len())
        .collect();
    assert_eq!(
        (lengths, leftovers.troubles.is_empty()),
        (vec![9, 1], false)
    );
}

#[test]
fn an_earlier_game_that_is_saved_late_does_not_become_the_one_to_continue() {
    let mut rig = finished_unsaved();
    rig.choose("Rematch");
    fs::remove_file(rig.home.path().join("games")).unwrap();
    assert!(rig.moves("a1").keys("Ctrl-C").finish().unsaved.is_empty());
    assert_eq!(
        (rig.saved_games().len(), rig.again().played().as_str()),
        (2, "a1")
    );
}

#[test]
fn a_hung_disk_holds_up_no_key_and_no_clock_and_then_gets_one_file() {
    let clock = Some(ClockSetting::new(1, 0));
    let mut rig = Rig::game(
        Gomoku,
        Player::Human,
        Choices {
            clock,
            ..Choices::default()
        },
    );
    rig.host.hung_disk = Some(Vec::new());
    rig.moves("j10 j11 j12").shows("3 j12").shows("▸ 1:00");
    assert_eq!(rig.host.hung_disk.as_ref().map(Vec::len), Some(1));
    assert_eq!(rig.free_disk().saved_games().len(), 1);
    assert_eq!(rig.again().played(), "j10 j11 j12");
}

#[test]
fn quitting_gives_up_on_a_hung_disk_and_keeps_the_moves() {
    let mut rig = Rig::two_players(Gomoku);
    rig.host.hung_disk = Some(Vec::new());
    let leftovers = rig.moves("j10 j11").keys("Ctrl-C").finish();
    assert!(leftovers.timed_out && leftovers.unsaved[0].moves().len() == 2);
}

#[cfg(unix)]
#[test]
fn a_move_keeps_the_files_permissions_and_needs_no_lock() {
    use std::os::unix::fs::PermissionsExt;
    let mut rig = Rig::two_players(Gomoku);
    let (file, lock) = (
        rig.moves("j10").saved_games().remove(0),
        rig.home.path().join(".lock"),
    );
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    fs::remove_file(&lock)
        .and_then(|()| fs::create_dir(&lock))
        .unwrap();
    assert_eq!(rig.moves("j11").again().played(), "j10 j11");
    assert_eq!(
        fs::metadata(file).unwrap().permissions().mode() & 0o777,
        0o640
    );
}

#[test]
fn games_are_dated_and_ordered_by_their_own_dates_which_continue_keeps() {
    let dated = |date| SAMPLE.replace("2026-12-25", date);
    let mut rig = with_latest(&dated("2020-02-02"));
    for (name, date) in [
        ("20210303-091500.sgf", "2021-03-03"),
        ("20210303-180000_2.sgf", "2021-03-03"),
        ("zebra.sgf", "2019-01-01"),
    ] {
        fs::write(rig.home.path().join("games").join(name), dated(date)).unwrap();
    }
    let screen = rig
        .keys("Space")
        .moves("a1")
        .keys("Esc")
        .choose("My games")
        .screen();
    let dates = [
        "2021-03-03 18:00",
        "2021-03-03 09:15",
        "2020-02-02  ",
        "2019-01-01  ",
    ];
    let places = dates.map(|date| {
        screen
            .find(date)
            .unwrap_or_else(|| panic!("no {date} in {screen}"))
    });
    assert!(places.is_sorted() && screen.contains("1/4"), "{screen}");
}

#[test]
fn each_kind_of_file_from_a_newer_release_is_named_as_that_and_left_alone() {
    let newer = "colour = \"blue\"\nversion = 2\n";
    for name in ["settings.toml", "puzzles.toml"] {
        let rig = Rig::start();
        let file = rig.home.path().join(name);
        fs::write(&file, newer).unwrap();
        let mut rig = rig.again();
        rig.mentions("A newer wuziqi wrote").mentions(name);
        rig.choose("Settings")
            .keys("Down Right Esc")
            .choose("Learn")
            .choose("Puzzles")
            .keys("!");
        assert_eq!(fs::read_to_string(&file).unwrap(), newer);
        fs::write(&file, "version = 1\ncolour = \"blue\"\n").unwrap();
        rig.again()
            .mentions("line 2: the key \"colour\" is mistyped, or a newer wuziqi wrote it");
    }
    let mut rig = with_latest(&SAMPLE.replace("WZV[1]", "WZV[2]"));
    rig.mentions("A newer wuziqi wrote")
        .choose("My games")
        .shows("written by a newer wuziqi");
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for file in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match file.path().is_dir() {
            true => copy_folder(&file.path(), &to.join(file.file_name())),
            false => drop(fs::copy(file.path(), to.join(file.file_name())).unwrap()),
        }
    }
}

/// A run in a copy of the player's folder that this release wrote.
pub fn in_folder_of(release: &str) -> Rig {
    let home = tempfile::tempdir().unwrap();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
    copy_folder(&samples.join(format!("home-{release}")), home.path());
    Rig::launch(Rc::new(home), Launch::Start, 1)
}

#[test]
fn a_players_folder_from_the_first_release_opens_whole() {
    let mut rig = in_folder_of("78056c3");
    let (settings, puzzles) = (&rig.app.shared.settings, &rig.app.shared.journals.puzzles);
    assert_eq!(
        (settings.theme, settings.threats),
        (ThemeName::Contrast, true)
    );
    assert_eq!(settings.engine, Some("engines/pbrain-other".into()));
    assert_eq!(
        settings.choices(Gomoku).level,
        Some(crate::model::Level::numbered(4).unwrap())
    );
    assert_eq!(
        [0, 1].map(|index| puzzles.solved(PUZZLES[index].id())),
        [Some(true), Some(false)]
    );
    rig.lacks("toml")
        .choose("My games")
        .shows("1/4")
        .lacks("damaged");
    rig.shows("X wins")
        .shows("You lost")
        .shows("Unfinished")
        .shows("Level 4  0–0–1");
    assert_eq!(
        rig.keys("Esc").choose("Continue").moves("a1").played(),
        "h8 i9 j8 g7 h10 a1"
    );
    assert_eq!(rig.saved_games().len(), 4);
}

#[test]
fn a_players_folder_from_the_second_release_opens_whole() {
    let mut rig = in_folder_of("4f4d8be");
    let shared = &rig.app.shared;
    assert_eq!(shared.settings.theme, ThemeName::Classic);
    assert_eq!(
        (
            shared.journals.puzzles.solved(PUZZLES[0].id()),
            shared.journals.schedule.unmended()
        ),
        (Some(false), 1)
    );
    // The loss to level 10 counts against what that level was rated then.
    let first = crate::model::Rating::default().after(3430.0, 0.0);
    assert_eq!(
        shared.journals.history.ratings(),
        [first, first.after(1810.0, 0.0)].map(|it| it.value())
    );
    rig.lacks("toml")
        .choose("Study")
        .choose("night")
        .shows("Move 3 of 3");
    rig.keys("Space Up")
        .shows("Save to night.sgf")
        .keys("Esc Esc Esc");
    if crate::model::HAS_NETWORK {
        assert_eq!(rig.choose("Continue").shows("Ming").played(), "j10 k11");
        assert!(rig.keys("Esc").app.shared.current.online.is_some());
    }
    let mut rig = in_folder_of("4f4d8be");
    rig.choose("My games")
        .lacks("damaged")
        .keys("Down Space Space")
        .choose("Resume");
    rig.choose("Take Black");
    assert_eq!(rig.saved_games().len(), 4);
    let text = fs::read_to_string(rig.home.path().join("games/20270102-084740.sgf")).unwrap();
    assert!(text.contains("PB[Player 2]PW[Player 1]"), "{text}");
}

#[test]
fn what_a_kill_left_half_written_is_gone_after_the_next_launch() {
    let rig = Rig::start();
    let left = ["studies/.wuziqi-Ab12Cd.tmp", "games/.tmpAb12Cd"].map(|name| rig.put(name, "half"));
    rig.again();
    assert!(!left.iter().any(|it| it.exists()));
}

#[test]
fn settings_are_read_in_any_case_and_with_any_name() {
    let rig = Rig::start();
    let text = "theme = 'CLASSIC'\nlanguage = 'EN'\ngraphics = 'Off'\nrelay = 'None'\nname = 'A\u{fffd}'\n\
        [gomoku]\nopponent = 'Watch'\nside = 'SECOND'\nrule = 'Renju'\nopening = 'RIF'\nwatch = ['Engine', 3]";
    rig.put("settings.toml", text);
    let mut rig = rig.again();
    assert_eq!(
        rig.lacks("settings.toml").app.shared.settings.theme,
        ThemeName::Classic
    );
    rig.put("settings.toml", b"theme = 'wood'\nname = '\xff'");
    rig.again().mentions("line 2: not UTF-8");
}
