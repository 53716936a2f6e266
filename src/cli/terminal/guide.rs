//! `transwarp guide`.

use std::io::{self, Write};

use crate::rules::Content;
use crate::words::guide::{self, GuideRow};

pub(super) fn print(content: &'static Content, as_json: bool) -> io::Result<()> {
    let (sections, mut output) = (guide::sections(content), io::stdout().lock());
    if as_json {
        let json: serde_json::Value =
            sections.iter().map(|section| (section.key, serde_json::json!(section.rows))).collect();
        return writeln!(output, "{json}");
    }
    for section in sections.iter().filter(|section| !section.rows.is_empty()) {
        writeln!(output, "{}\n", section.title.to_uppercase())?;
        for GuideRow { key, name, text, source, .. } in &section.rows {
            writeln!(output, "{name} ({key})\n  {text}")?;
            source.iter().try_for_each(|source| writeln!(output, "  {source}"))?;
        }
        writeln!(output)?;
    }
    Ok(())
}
