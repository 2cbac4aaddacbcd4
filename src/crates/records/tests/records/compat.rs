//! A program written against release 0.1.
#![allow(deprecated)]

use wuziqi_records::{
    Cause, Format, Loss, Note, Options, WriteError, read, read_all, write_moves, write_psq,
};
use wuziqi_rules::Rule;

#[test]
fn the_released_functions_answer_in_the_released_types() {
    let options = Options {
        game: None,
        size: None,
        rule: Some(Rule::Renju),
    };
    let opened = read(b"h8 pass", &options).unwrap();
    assert_eq!(
        (opened.format, opened.notes),
        (Format::MoveList, vec![Note::AssumedSize(15)])
    );
    let written = write_moves(&opened.record).unwrap();
    assert_eq!(
        (&*written.text, written.losses),
        ("h8 pass\n", vec![Loss::Rule])
    );
    let refused = write_psq(&opened.record).unwrap_err();
    assert_eq!(refused, WriteError::Pass);
    assert_eq!(refused.to_string(), "the format has no pass");
    let error = read_all(b"(;B[aa])(;B[1])", &options).unwrap_err();
    assert_eq!(error.cause, Cause::NotAMove("B[1]".into()));
    assert_eq!(
        error.to_string(),
        "line 1, column 12: \"B[1]\" is not a move"
    );
}
