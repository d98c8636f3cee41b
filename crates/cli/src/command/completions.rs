//! `fewest completions`.

use std::collections::BTreeSet;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, Command};
use fewest_harness::list::Listing;
use fewest_harness::{Algorithm, StoreName, Suite};
use fewest_records::ClaimKind;

use super::output::{Exit, Out, Result};

/// Print a script that completes this command in a shell
#[derive(Args)]
#[command(
    after_help = "Example:\n  fewest completions bash > ~/.local/share/bash-completion/completions/fewest"
)]
pub(crate) struct Completions {
    /// The shell
    shell: clap_complete::Shell,
}

impl Completions {
    /// The names are given to the arguments only here. As the only values that are allowed, they
    /// would refuse a file, or a search with two parts.
    pub(super) fn run(
        &self,
        command: Command,
        listings: &[Listing],
        out: &mut Out,
    ) -> Result<Exit> {
        let offer = |argument: Arg| match names(argument.get_id().as_str(), listings) {
            names if names.is_empty() => argument,
            names => argument.value_parser(PossibleValuesParser::new(names)),
        };
        let mut command = command.mut_subcommands(|verb| verb.mut_args(offer));
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "fewest", &mut script);
        out.bytes(&script).map(|()| Exit::Done)
    }
}

fn names(argument: &str, listings: &[Listing]) -> BTreeSet<String> {
    let entries = || listings.iter().flat_map(|it| &it.entries);
    let of_kind = |kind| {
        entries()
            .filter(move |it| it.kind == kind)
            .map(|it| &it.name)
    };
    let kinds = listings.iter().map(|it| &it.kind);
    let mut names = BTreeSet::new();
    match argument {
        "puzzle" => names.extend(kinds.map(|it| it.name.to_owned())),
        "judge" => names.extend(kinds.flat_map(|it| it.judges).map(|it| it.name.to_owned())),
        "store" => names.extend(StoreName::ALL.iter().map(ToString::to_string)),
        "suite" => names.extend(Suite::ALL.iter().map(ToString::to_string)),
        "rule" => names.extend(of_kind(ClaimKind::Rule).cloned()),
        "heuristic" => {
            names.extend(of_kind(ClaimKind::Heuristic).cloned());
            names.insert(fewest_harness::verify::PROGRAM.to_owned());
        }
        "strategy" => {
            names.extend(of_kind(ClaimKind::Strategy).cloned());
            for search in Algorithm::ALL {
                let parts = entries().filter(|it| it.kind != ClaimKind::Strategy);
                let parts = parts.filter(|it| search.takes(it.kind));
                names.extend(parts.map(|part| format!("{}+{}", search.name(), part.name)));
                names.insert(search.name().to_owned());
            }
        }
        _ => {}
    }
    names
}
