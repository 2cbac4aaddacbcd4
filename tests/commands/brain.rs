//! `pbrain-wuziqi`.

use assert_cmd::cargo::cargo_bin_cmd;

use super::{Run, run_with};

#[test]
fn the_brain_ignores_arguments_meant_for_other_engines() {
    let answer = |arguments: &str| {
        let mut brain = cargo_bin_cmd!("pbrain-wuziqi");
        brain.args(arguments.split(' '));
        run_with(brain, "START 15\n").out
    };
    for arguments in ["--force-utf8", "-hash 64", "gomocup --config=a -h", "--"] {
        assert_eq!(answer(arguments), "OK\n", "{arguments}");
    }
    assert!(answer("--version").starts_with("pbrain-wuziqi "));
    assert!(answer("--help").contains("Usage"));
}

#[test]
fn the_brain_speaks_the_protocol() {
    let commands = "START 20\r\nINFO timeout_turn 0\r\nBOARD\r\n0,0,1\r\n1,0,1\r\n2,0,1\r\n3,0,1\r\nDONE\r\nABOUT\r\n";
    let Run { status, out, .. } = run_with(cargo_bin_cmd!("pbrain-wuziqi"), commands);
    let answers: Vec<_> = out
        .lines()
        .filter(|line| !line.starts_with("MESSAGE"))
        .collect();
    assert_eq!((status, &answers[..2]), (0, &["OK", "4,0"][..]));
    assert!(answers[2].starts_with("name=\"wuziqi\""));
}
