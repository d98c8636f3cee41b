//! `fewest list`.

use anyhow::Result;
use fewest_core::{Enumerable, Puzzle, Reversible};
use fewest_harness::{Cache, Catalog, ClaimKind, StoreName, Suite};

use crate::Exit;
use crate::output::{Out, table};

pub(crate) fn run(out: &mut Out) -> Result<Exit> {
    catalog(&Catalog::typist(), out)?;
    catalog(&Catalog::tiles(Cache::default()), out)?;
    let stores = StoreName::ALL
        .iter()
        .map(|it| vec![it.to_string(), it.summary().to_owned()]);
    let suites = Suite::ALL
        .iter()
        .map(|it| vec![it.to_string(), it.summary().to_owned()]);
    out.line(format!("stores\n{}\n", table(2, stores).join("\n")))?;
    out.line(format!("suites\n{}", table(2, suites).join("\n")))?;
    Ok(Exit::Done)
}

fn catalog<P: Puzzle + Enumerable + Reversible>(catalog: &Catalog<P>, out: &mut Out) -> Result<()> {
    let promise = |is_kept, claim| if is_kept { claim } else { "known to be wrong" };
    let strategies = catalog.strategies.iter().map(|it| {
        [
            "strategy",
            it.name(),
            promise(it.promises_optimum(), "optimal"),
            it.summary(),
        ]
        .map(String::from)
        .to_vec()
    });
    let claims = catalog.claims.iter().map(|it| {
        vec![
            it.kind().to_string(),
            it.name().to_owned(),
            promise(
                it.promises_optimum(),
                if it.kind() == ClaimKind::Rule {
                    "sound"
                } else {
                    "admissible"
                },
            )
            .to_owned(),
        ]
    });
    out.line(format!(
        "{}\n{}\n",
        P::NAME,
        table(4, strategies.chain(claims)).join("\n")
    ))
}
