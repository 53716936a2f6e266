//! `transwarp list`, `transwarp show` and `transwarp share`.

use std::io::{self, Write};
use std::path::Path;

use serde_json::json;

use super::Failure;
use crate::record::Home;
use crate::scenario::{Builtin, Series, builtins, share_code};

pub(super) fn list(as_json: bool) -> io::Result<()> {
    let mut output = io::stdout().lock();
    if as_json {
        let rows = builtins().iter().map(|builtin| {
            let (scenario, is_in) = (&builtin.scenario, |series| builtin.series == Some(series));
            json!({
                "name": builtin.id,
                "title": scenario.name,
                "rules": scenario.rules(),
                "mission": is_in(Series::Campaign),
                "academy": is_in(Series::Academy),
            })
        });
        return writeln!(output, "{}", rows.collect::<serde_json::Value>());
    }
    for builtin in builtins() {
        let kind = match builtin.series {
            Some(Series::Campaign) => "mission",
            Some(Series::Academy) => "academy",
            None => "game",
        };
        writeln!(
            output,
            "{:<20}{:<12}{kind:<9}{}",
            builtin.id,
            builtin.scenario.rules().to_string(),
            builtin.scenario.name
        )?;
    }
    Ok(())
}

pub(super) fn show(name: &str) -> Result<(), Failure> {
    let builtin = Builtin::named(name).ok_or_else(|| Failure::NoBuiltIn(format!("{name:.60}")))?;
    Ok(io::stdout().write_all(builtin.scenario.source.as_bytes())?)
}

pub(super) fn share(name: &Path) -> Result<(), Failure> {
    let scenario = Home::locate().find_scenario(name)?;
    Ok(writeln!(io::stdout(), "{}", share_code(&scenario.source))?)
}
