//! The table that the textbooks print: what each strategy generates at each depth.

use std::collections::BTreeMap;

use crate::units::count;
use crate::{Averages, Record, Standing, Standings};

/// A row for each depth, and a column for each entrant of a race.
#[derive(Debug)]
pub struct DepthTable {
    /// The entrants' labels. One that gave a wrong answer says so.
    pub columns: Vec<String>,
    /// Shallowest first.
    pub rows: Vec<DepthRow>,
}

/// The instances whose fewest moves are the same.
#[derive(Debug)]
pub struct DepthRow {
    /// Those moves.
    pub depth: u32,
    /// How many instances there are.
    pub instances: usize,
    /// By column: the figures of an entrant that finished them all.
    pub cells: Vec<Option<Averages>>,
}

impl DepthTable {
    /// What the cells of [`Self::text`] are.
    pub const CAPTION: &str = "Mean states generated, and in brackets the effective branching \
        factor. A dash means that the strategy did not finish every instance of that depth.";

    /// The table of a race. An instance whose fewest moves are unknown is in no row.
    pub fn of(race: &Standings) -> Self {
        let (mut depths, has_costs) = (vec![None; race.instances], race.has_costs());
        for &(instance, record) in race.entrants.iter().flat_map(|it| &it.runs) {
            let promised = record.moves.filter(|_| record.promises_optimum);
            depths[instance] = if has_costs {
                // Nearly every instance may have a cost of its own, so the rows go by moves all the same.
                depths[instance].into_iter().chain(record.moves).min()
            } else {
                record.optimal.or(depths[instance]).or(promised)
            };
        }
        let mut sizes = BTreeMap::<u32, usize>::new();
        for &depth in depths.iter().flatten() {
            *sizes.entry(depth).or_default() += 1;
        }
        let finished = race
            .entrants
            .iter()
            .map(|it| finished_by_depth(it, &depths));
        let finished: Vec<_> = finished.collect();
        let row = |(depth, instances)| {
            let cell = |own: &BTreeMap<u32, Vec<&Record>>| {
                Averages::of(own.get(&depth).filter(|runs| runs.len() == instances)?)
            };
            let cells = finished.iter().map(cell).collect();
            DepthRow {
                depth,
                instances,
                cells,
            }
        };
        let label = |it: &Standing| {
            let warning = if it.wrong() > 0 { " (wrong)" } else { "" };
            race.label(it) + warning
        };
        Self {
            columns: race.entrants.iter().map(label).collect(),
            rows: sizes.into_iter().map(row).collect(),
        }
    }

    /// The header and the rows, as plain text: the depth, the instances, and a cell for each column.
    pub fn text(&self) -> Vec<Vec<String>> {
        let cell = |averages: &Option<Averages>| {
            let Some(it) = averages else {
                return "–".to_owned();
            };
            let branching = it.branching.map(|b| format!(" ({b:.2})"));
            count(it.generated.round() as u64) + &branching.unwrap_or_default()
        };
        let mut header = vec!["depth".to_owned(), "instances".to_owned()];
        header.extend(
            self.columns
                .iter()
                .map(|it| it.replace(char::is_control, " ")),
        );
        let mut lines = vec![header];
        for row in &self.rows {
            let mut line = vec![row.depth.to_string(), count(row.instances as u64)];
            line.extend(row.cells.iter().map(cell));
            lines.push(line);
        }
        lines
    }
}

fn finished_by_depth<'a>(
    entrant: &Standing<'a>,
    depths: &[Option<u32>],
) -> BTreeMap<u32, Vec<&'a Record>> {
    let mut by_depth = BTreeMap::<_, Vec<_>>::new();
    for &(instance, record) in &entrant.runs {
        if let Some(depth) = depths[instance].filter(|_| record.status.is_finished()) {
            by_depth.entry(depth).or_default().push(record);
        }
    }
    by_depth
}
