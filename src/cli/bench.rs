//! `wuziqi bench`: a fixed amount of search.

use clap::Args;
use serde_json::json;
use wuziqi_engine::{Bench, Instructions, bench};

use super::{Failure, GlobalArgs, output};
use crate::tr;

#[derive(Debug, Args)]
pub(super) struct BenchArgs {
    /// How deep to search each position
    #[arg(long, default_value_t = Bench::USUAL_DEPTH, value_parser = clap::value_parser!(u32).range(1..=30))]
    depth: u32,
    /// Use no vector instructions; the node count stays the same
    #[arg(long)]
    portable: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(global: &GlobalArgs, args: &BenchArgs) -> Result<(), Failure> {
    let language = global.language();
    let instructions = if args.portable {
        Instructions::Portable
    } else {
        Instructions::Detect
    };
    let result = bench(args.depth, instructions);
    let (nodes, speed) = (result.nodes, result.nodes_per_second());
    if args.json {
        return output::print_json(
            language,
            &json!({ "nodes": nodes, "nodes_per_second": speed }),
        );
    }
    output::print(
        language,
        &(tr!(language, "cli-bench", nodes = nodes, speed = speed) + "\n"),
    )
}
