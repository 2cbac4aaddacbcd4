//! `cargo lab check-proofs`: checks the files that `wuziqi solve -o` writes, by the rules alone.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use wuziqi_records::ReadOptions;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// SGF files or libraries. A proof starts at the first comment of the main line, and the
    /// winner's moves are labelled `a`
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The rule, for a library that is not of renju
    #[arg(long, value_parser = |name: &str| wuziqi_rules::Rule::from_name(name).ok_or("no such rule"))]
    rule: Option<wuziqi_rules::Rule>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let options = ReadOptions::default().with_rule(args.rule);
    let mut flawed = 0;
    for path in &args.files {
        let verdict = check(path, &options).unwrap_or_else(|error| {
            flawed += 1;
            format!("not proved: {error:#}")
        });
        println!("{}: {verdict}", path.display());
    }
    ensure!(flawed == 0, "{flawed} of {} are no proof", args.files.len());
    Ok(())
}

/// Says what the file proves.
fn check(path: &Path, options: &ReadOptions) -> Result<String> {
    let record = wuziqi_records::read(&fs::read(path)?, options)?.record;
    let mut line = record.main_line().into_iter();
    let start = (line.find(|&node| record.comment(node).is_some())).unwrap_or(record.root());
    let game = record.game_at(start)?;
    let proof = (record.proof_at(start))
        .context("no move is labelled as winning, or the sides do not take turns")?;
    proof.check(&game)?;
    Ok(format!(
        "{:?} wins under {} from {} stones with {:?} to move, in a tree of {} moves",
        proof.winner,
        game.rules().rule(),
        game.board().stones().count(),
        game.to_move(),
        proof.move_count()
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(ending: &str) -> Result<String> {
        let file = tempfile::NamedTempFile::new()?;
        let start = "(;GM[4]SZ[15]RU[freestyle];B[hh];W[aa];B[ih];W[oa];B[jg];W[ao];B[jf];W[oo]";
        fs::write(&file, format!("{start}C[Black wins]{ending})"))?;
        check(file.path(), &ReadOptions::default())
    }

    #[test]
    fn a_file_is_checked_from_its_comment() {
        let fork = verdict("LB[jh:a];B[jh]").unwrap();
        assert!(fork.starts_with("Black wins under freestyle from 8 stones"));
        let three = verdict("LB[gh:a];B[gh]").unwrap_err().to_string();
        assert!(three.starts_with("after g8, the reply"), "{three}");
        assert!(verdict(";B[jh]").is_err());
    }
}
