//! Feeds the reader of Rapfi's database. What it accepts is exported, imported and exported again.
#![no_main]

use std::{io::Cursor, sync::LazyLock};

use wuziqi_positions::Store;

static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let store = Store::at(FOLDER.path().join("positions.sqlite"));
    let import = |file: &[u8]| store.import(Cursor::new(file), "fuzz", None, &mut |_, _| {});
    let take_out = || {
        let mut file = Vec::new();
        let exported = store.export(&mut file).expect("an export");
        store.forget().expect("an empty store");
        (file, exported.positions)
    };
    match import(data) {
        Ok(imported) if imported.positions > 0 => {}
        Ok(_) => return,
        Err(error) => return assert!(!matches!(error, wuziqi_positions::TransferError::Store(_))),
    }
    let (file, positions) = take_out();
    assert_eq!(import(&file).expect("our own file").positions, positions);
    assert_eq!(take_out().1, positions);
});
