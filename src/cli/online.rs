//! `host` and `join`.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::Args;
use wuziqi_remote::Relay;

use super::destination::Destination;
use super::play::{GameArgs, run_with};
use super::{Failure, GlobalArgs};
use crate::app::Launch;
use crate::locale::{Words, path};
use crate::model::{Choices, HAS_NETWORK, Name, Network, Opponent};
use crate::tr;

#[derive(Debug, Args)]
struct NetworkArgs {
    /// A relay of your own, or none to contact nobody but your friend [default: the settings, else public]
    #[arg(long, value_name = "URL|none")]
    relay: Option<Relay>,
    /// The one address to use, such as 192.168.1.5:4000; port 0 is any [default: the settings, else all]
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<SocketAddr>,
    /// What your friend is to call you [default: the settings]
    #[arg(long)]
    name: Option<String>,
}

#[derive(Debug, Args)]
pub(super) struct HostArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Write the invitation to this file too, alone on one line
    #[arg(long, value_name = "PATH")]
    invite_file: Option<PathBuf>,
    #[command(flatten)]
    network: NetworkArgs,
}

#[derive(Debug, Args)]
pub(super) struct JoinArgs {
    /// The invitation that your friend sent; spaces in it do no harm
    #[arg(required = true, value_name = "INVITE")]
    invitation: Vec<String>,
    #[command(flatten)]
    network: NetworkArgs,
}

impl NetworkArgs {
    fn network(self, global: &GlobalArgs) -> Result<Network, Failure> {
        if !HAS_NETWORK {
            return Err(Failure::Failed(tr!(global.language(), "no-network-build")));
        }
        Ok(Network {
            name: self.name.as_deref().and_then(Name::new),
            relay: self.relay,
            listen: self.listen,
        })
    }
}

pub(super) fn host(global: &GlobalArgs, args: HostArgs) -> Result<(), Failure> {
    let (network, language) = (args.network.network(global)?, global.language());
    if let Some(file) = &args.invite_file
        && !matches!(
            Destination::open(language, Some(file))?,
            Destination::File(_)
        )
    {
        return Err(Failure::Usage(tr!(
            language,
            "invite-file-not-a-file",
            file = path(file)
        )));
    }
    let launch = Launch::Host {
        kind: args.game.kind,
        choices: Choices {
            opponent: Opponent::Online,
            ..args.game.choices(global, false)?
        },
        invite_file: args.invite_file,
    };
    run_with(global, launch, args.game.seed, network)
}

pub(super) fn join(global: &GlobalArgs, args: JoinArgs) -> Result<(), Failure> {
    let network = args.network.network(global)?;
    let words = Words::black_and_white(global.language());
    let invitation = args.invitation.concat().parse();
    let invitation = invitation.map_err(|error| Failure::Usage(words.bad_invitation(error)))?;
    run_with(global, Launch::Join(invitation), None, network)
}
