//! Two copies at once, and a store that cannot be used.

use std::{fs, thread};

use wuziqi_positions::Problem;

use super::*;

fn problem(store: &Store) -> Option<Problem> {
    let another_copy = Store::at(store.file().to_owned());
    Some(another_copy.known(&gomoku("j10")).err()?.problem)
}

fn write(store: &Store) {
    (store.remember_search(&gomoku("j10 a2"), &report(5, &[(10, "k9")]))).unwrap();
}

#[test]
fn looking_makes_no_file() {
    let (store, folder) = new_store();
    assert_eq!(ranking(&store, &gomoku("j10")), "");
    store.forget().unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn copies_that_start_together_lose_nothing() {
    let (store, _folder) = new_store();
    let game = &gomoku("j10 a2");
    thread::scope(|scope| {
        for column in ["c", "d", "e", "f"] {
            let copy = Store::at(store.file().to_owned());
            scope.spawn(move || {
                for row in 1..=10 {
                    let point = format!("{column}{row}");
                    (copy.remember_search(game, &report(5, &[(row, &point)]))).unwrap();
                }
            });
        }
    });
    assert_eq!(candidates(&store, game).len(), 40);
}

#[test]
fn a_copy_goes_on_after_another_has_forgotten() {
    let (store, _folder) = new_store();
    write(&store);
    Store::at(store.file().to_owned()).forget().unwrap();
    assert_eq!(ranking(&store, &gomoku("j10 a2")), "");
    write(&store);
    let third = Store::at(store.file().to_owned());
    assert_eq!(ranking(&third, &gomoku("j10 a2")), "k9 10@5");
}

#[test]
fn a_damaged_store_is_left_alone_until_it_is_forgotten() {
    let damages: [fn(&mut Vec<u8>); 3] = [
        |bytes| bytes[..100].fill(b'x'),
        |bytes| bytes[4096..].fill(b'x'),
        |bytes| bytes.truncate(5000),
    ];
    for damage in damages {
        let (store, _folder) = new_store();
        write(&Store::at(store.file().to_owned()));
        let mut bytes = fs::read(store.file()).unwrap();
        damage(&mut bytes);
        fs::write(store.file(), &bytes).unwrap();
        let analysis = analyse(&store, &gomoku("j10 a2"), 2, 500);
        assert_eq!(analysis.trouble.unwrap().problem, Problem::Damaged);
        assert_eq!(analysis.known.candidates().count(), 2);
        assert_eq!(fs::read(store.file()).unwrap(), bytes);
        store.forget().unwrap();
        write(&store);
    }
}

#[test]
fn a_row_that_makes_no_sense_is_damage() {
    for change in ["search_kind = 'won'", "search_source = 7", "ceiling = 'x'"] {
        let (store, _folder) = new_store();
        write(&store);
        sql(&store, &format!("UPDATE positions SET {change}"));
        assert_eq!(problem(&store), Some(Problem::Damaged), "{change}");
    }
}

#[test]
fn a_newer_store_is_neither_read_nor_written_nor_forgotten() {
    let (store, _folder) = new_store();
    write(&store);
    sql(&store, "PRAGMA user_version = 99");
    assert_eq!(problem(&store), Some(Problem::Newer(99)));
    let analysis = analyse(&store, &gomoku("j10 a2"), 2, 500);
    assert_eq!(analysis.trouble.unwrap().problem, Problem::Newer(99));
    assert_eq!(store.forget().unwrap_err().problem, Problem::Newer(99));
    sql(&store, "PRAGMA user_version = 1");
    assert_eq!(ranking(&store, &gomoku("j10 a2")), "k9 10@5");
}

#[cfg(unix)]
#[test]
fn a_store_that_is_removed_while_in_use_is_made_again() {
    let (store, _folder) = new_store();
    write(&store);
    fs::remove_file(store.file()).unwrap();
    write(&store);
    let another_copy = Store::at(store.file().to_owned());
    assert_eq!(ranking(&another_copy, &gomoku("j10 a2")), "k9 10@5");
}

#[test]
fn a_store_that_cannot_be_made_is_named_as_that() {
    let (store, _folder) = new_store();
    fs::create_dir(store.file()).unwrap();
    assert_eq!(problem(&store), Some(Problem::Unwritable));
}
