//! A folder as a collection, and the players in it.

use std::fs;

use tempfile::TempDir;
use wuziqi_records::{
    Cause, Collection, Contents, Filter, Format, PathError, ReadOptions, folder_holds,
    read_collection, read_folder, read_path, write_sgf,
};
use wuziqi_rules::{Game, Point, RuleSet, Side};

const CLUB: &str = include_str!("../samples/club.rif");

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn games(folder: &TempDir) -> Collection {
    read_folder(folder.path(), &ReadOptions::default()).unwrap()
}

fn unread(games: &Collection) -> Vec<String> {
    let line = |(path, why): &(std::path::PathBuf, _)| format!("{}: {why}", path.display());
    games.unread().iter().map(line).collect()
}

#[test]
fn every_file_below_gives_its_games_in_the_order_of_the_paths() {
    let folder = folder(&[
        ("z.txt", "h8 i9"),
        ("b/club.rif", CLUB),
        (
            "a.sgf",
            "(;PB[Ann];B[hh]C[kept](;W[ig])(;W[gg]))(;B[hh];W[hh];B[aa])",
        ),
        (".git/old.sgf", "(;B[aa])"),
    ]);
    let (all, options) = (games(&folder), ReadOptions::default());
    let club = read_collection(CLUB.as_bytes(), &options).unwrap();
    assert_eq!((all.len(), all.unread().len()), (club.len() + 3, 0));
    assert!(write_sgf(&all.open(0).unwrap().record).contains("C[kept]"));
    assert!(matches!(all.faults(), [(1, _)]) && all.open(1).is_err());
    for index in 0..club.len() {
        assert_eq!(all.summary(2 + index), club.summary(index));
        let sgf = |games: &Collection, index| write_sgf(&games.open(index).unwrap().record);
        assert_eq!(sgf(&all, 2 + index), sgf(&club, index));
        assert!(all.file_of(2 + index).unwrap().ends_with("b/club.rif"));
    }
    let Ok(Contents::Game(last)) = read_path(folder.path(), &options.with_game(all.len())) else {
        panic!("one game was picked");
    };
    assert_eq!((last.format, last.games), (Format::MoveList, all.len()));

    let mut position = Game::new(RuleSet::RENJU);
    position.play(Point::new(7, 7)).unwrap();
    let found =
        |games: &Collection| games.continuations(&games.select(&Filter::default()), &position);
    assert!(!found(&club).is_empty() && found(&all) == found(&club));
}

#[test]
fn a_file_that_gives_no_game_is_listed_and_takes_no_number() {
    let film = "\0\0\0\u{1}(;B[hh])".repeat(20_000);
    let long = format!("(;B[hh]C[{}])", "long ".repeat(20_000));
    let folder = folder(&[
        ("bad.sgf", "(;B[hh];W[hh];B[aa])"),
        ("empty", ""),
        ("film.mp4", &film),
        ("long.sgf", &long),
        ("notes.txt", "Bring boards on Friday."),
    ]);
    let huge = fs::File::create(folder.path().join("zeros")).unwrap();
    huge.set_len(600 << 20).unwrap();
    let games = games(&folder);
    assert_eq!(games.len(), 1);
    let names: Vec<_> = games
        .unread()
        .iter()
        .map(|it| it.0.to_str().unwrap())
        .collect();
    assert_eq!(
        names,
        ["bad.sgf", "empty", "film.mp4", "notes.txt", "zeros"]
    );
    assert!(unread(&games)[0].contains("move 2"));
}

#[cfg(unix)]
#[test]
fn links_give_nothing_twice_and_neither_loops_nor_pipes_hold_it_up() {
    let home = folder(&[
        ("club/a/1.sgf", "(;B[hh])"),
        ("away/2.sgf", "(;B[aa])"),
        ("3.txt", "h8"),
    ]);
    let club = home.path().join("club");
    for (link, target) in [
        ("a/round", ".."),
        ("again", "a"),
        ("away", "../away"),
        ("away-too", "../away/2.sgf"),
        ("gone", "nowhere"),
        ("itself", "itself"),
        ("up", ".."),
    ] {
        std::os::unix::fs::symlink(target, club.join(link)).unwrap();
    }
    let mut pipe = std::process::Command::new("mkfifo");
    assert!(pipe.arg(club.join("pipe.sgf")).status().unwrap().success());
    let games = read_folder(&club, &ReadOptions::default()).unwrap();
    assert_eq!(games.len(), 2);
    let expected = [
        "a/round: it is a link to a folder that it is in",
        "gone: it is a link to something that is not there",
        "itself: it is a link to something that is not there",
        "pipe.sgf: it is a pipe or a device",
        "up: it is a link to a folder that it is in",
    ];
    assert_eq!(unread(&games), expected);
    assert!(folder_holds(&club, &home.path().join("away/2.sgf")));
    assert!(!folder_holds(&club, &home.path().join("3.txt")));
}

#[test]
fn reading_a_folder_can_be_stopped() {
    let (folder, options) = (folder(&[("a.txt", "h8")]), ReadOptions::default());
    options.progress.stop();
    let stopped = read_folder(folder.path(), &options);
    assert!(matches!(stopped, Err(PathError::Record(it)) if it.cause == Cause::Stopped));
}

#[test]
fn a_whole_name_tells_players_apart_and_mirrored_openings_are_one() {
    let games = games(&folder(&[
        ("1.sgf", "(;PB[Li]PW[Lin]RE[B+];B[hh];W[hg];B[ig])"),
        ("2.sgf", "(;PB[Li]PW[Bo]RE[W+];B[hh];W[gh];B[gi])"),
        ("3.sgf", "(;PB[Li]PW[Li]RE[0];B[aa])(;PB[Lin];B[hh])"),
    ]));
    let all = games.select(&Filter::default());
    let counts = |words| {
        let players = games.players(&all, words).into_iter();
        Vec::from_iter(players.map(|it| format!("{} {}", it.name, it.games)))
    };
    assert_eq!(counts(""), ["Li 3", "Lin 2", "Bo 1"]);
    assert_eq!(counts("LI"), ["Li 3", "Lin 2"]);
    let as_black = games.select(&Filter {
        player: "Li".to_owned(),
        is_whole_name: true,
        side: Some(Side::Black),
        ..Filter::default()
    });
    let [(Some(named), tally), (None, other)] = games.openings(&as_black)[..] else {
        panic!("one opening has a name");
    };
    assert_eq!((named.to_string(), tally.wins), ("D4".to_owned(), [1, 1]));
    assert_eq!((other.games, other.draws), (1, 1));
}
