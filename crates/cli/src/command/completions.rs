//! `fewest completions`.

use std::collections::BTreeSet;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, Command};
use fewest_harness::{Algorithm, StoreName, Suite};
use fewest_records::ClaimKind;

use super::output::{Exit, Out, Result};
use fewest_harness::list::Listing;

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
            .map(|it| it.name.clone())
    };
    let with_parts = |search: Algorithm| {
        let parts =
            entries().filter(move |it| it.kind != ClaimKind::Strategy && search.takes(it.kind));
        let composed = parts.map(move |part| format!("{}+{}", search.name(), part.name));
        composed.chain([search.name().to_owned()])
    };
    match argument {
        "puzzle" => listings.iter().map(|it| it.kind.name.to_owned()).collect(),
        "strategy" => of_kind(ClaimKind::Strategy)
            .chain(Algorithm::ALL.into_iter().flat_map(with_parts))
            .collect(),
        "rule" => of_kind(ClaimKind::Rule).collect(),
        "heuristic" => of_kind(ClaimKind::Heuristic)
            .chain([fewest_harness::verify::PROGRAM.to_owned()])
            .collect(),
        "judge" => listings
            .iter()
            .flat_map(|it| it.kind.judges)
            .map(|it| it.name.to_owned())
            .collect(),
        "store" => StoreName::ALL.iter().map(ToString::to_string).collect(),
        "suite" => Suite::ALL.iter().map(ToString::to_string).collect(),
        _ => BTreeSet::new(),
    }
}
