//! The mod in a record from before the ranks, whose `war.toml` can have keys that have since been retired.

use toml::{Table, Value};

use crate::rules::Mod;

pub(super) const LAST_REVISION: u32 = 3;
/// None of them has the meaning or the place that it had.
const RETIRED: [&str; 11] = [
    "flagship_bulkheads",
    "flagship_hull",
    "leader_sections",
    "most_waves",
    "needs",
    "prize_hull",
    "runner_hull",
    "shields",
    "siege_time",
    "wave",
    "weak_point",
];

pub(super) fn drop_retired_keys(modded: &mut Mod) {
    if let Some(text) = modded.files.get_mut("war.toml")
        && let Ok(mut table) = text.parse::<Table>()
    {
        drop_from(&mut table);
        *text = table.to_string();
    }
}

/// Returns whether it has anything left.
fn drop_from(table: &mut Table) -> bool {
    table.retain(|key, _| !RETIRED.contains(&key));
    for (_, value) in table.iter_mut() {
        match value {
            Value::Table(inner) => _ = drop_from(inner),
            Value::Array(rows) => rows.retain_mut(|row| row.as_table_mut().is_none_or(drop_from)),
            _ => {}
        }
    }
    !table.is_empty()
}
