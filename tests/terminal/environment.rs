//! What `TERM` and the locale change.

use std::fs;

use tempfile::{TempDir, tempdir};

use super::pty::{self, Pty};
use super::{PROGRAM, TWO_PLAYERS, launch};

const GBK: &[(&str, &str)] = &[("LC_ALL", "zh_CN.GBK")];

#[test]
fn a_dumb_terminal_gets_one_plain_line() {
    let home = tempdir().unwrap();
    let mut command = pty::command(PROGRAM, home.path(), "");
    command.env("TERM", "dumb");
    let mut pty = Pty::spawn(command, (80, 24));
    assert_eq!(pty.exit().exit_code(), 1);
    assert!(pty.wrote("TERM is dumb") && !pty.wrote("\x1b"));
    assert_eq!(pty.screen().trim().lines().count(), 1);
}

fn printed(home: &TempDir, arguments: &str, environment: &[(&str, &str)]) -> String {
    fs::write(home.path().join("game.txt"), "h8 i9").unwrap();
    let mut command = std::process::Command::new(PROGRAM);
    command.env_clear().env("WUZIQI_HOME", home.path());
    command.envs(environment.iter().copied());
    command.current_dir(home.path()).args(arguments.split(' '));
    let output = command.output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn another_character_set_gets_english_in_ascii_unless_the_player_has_chosen() {
    let home = tempdir().unwrap();
    let show = |environment: &[_]| printed(&home, "show game.txt", environment);
    let mut pty = launch(&home, TWO_PLAYERS, GBK);
    assert!(pty.send(" ").expect("1 j10").output.is_ascii());
    assert!(show(GBK).is_ascii());
    assert!(show(&[("LANG", "zh_CN.UTF-8"), ("LC_CTYPE", "zh_CN.GBK")]).is_ascii());
    assert!(show(&[("LC_ALL", "C")]).contains('●'));
    assert!(printed(&home, "show game.txt --lang zh-CN", GBK).contains('黑'));

    let settings = "language = \"zh-CN\"\nascii = false";
    fs::write(home.path().join("settings.toml"), settings).unwrap();
    assert!(show(GBK).contains('黑') && show(GBK).contains('●'));
    launch(&home, "", GBK).expect("我的对局").expect("▸");
}

#[test]
fn the_language_list_comes_before_the_locale() {
    let home = tempdir().unwrap();
    let wish = ("LANGUAGE", "zh_CN:en");
    launch(&home, "", &[wish, ("LC_ALL", "en_US.UTF-8")]).expect("我的对局");
    launch(&home, "", &[wish, ("LC_ALL", "C")]).expect("My games");
}
