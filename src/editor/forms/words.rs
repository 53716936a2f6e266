//! The briefing and the tips.

use crate::editor::battle::EditedBattle;
use crate::editor::document::{Change, Table, entry};
use crate::editor::fields::{Fields, paragraph_id};
use crate::rules::{MAX_SHIPS, MAX_STAT};
use crate::ui::theme::space;
use crate::ui::widgets::{self, Button};

const MOST_CHARS: usize = 1000;

pub fn show(mut fields: Fields, battle: &EditedBattle) {
    fields.heading("Briefing");
    fields.paragraph("What the player is told first", "briefing", 5, MOST_CHARS);
    for (index, table) in battle.document.entries("tip") {
        fields.table = table;
        fields.heading(&format!("Tip {}", index + 1));
        fields.paragraph("What the tip says", "text", 2, MOST_CHARS);
        fields.optional("From turn", "turn", MAX_STAT, "The first");
        fields.optional("Enemies left", "enemies", MAX_SHIPS as u32, "Any number");
        if battle.opening.engagement.is_none() {
            fields.name("When", "when", "Always", ["near", "beside", "attack", "hurt"]);
        }
        if Button::new(&format!("Remove tip {}", index + 1)).quiet().height(24.0).clicked(fields.ui) {
            fields.changes.push(Change::Remove("tip", index));
        }
    }
    fields.ui.add_space(space::GAP);
    if Button::new("Add a tip").wide(fields.ui).height(28.0).clicked(fields.ui) {
        let new = Table::entry("tip", battle.document.entries("tip").count());
        fields.ui.memory_mut(|memory| memory.request_focus(paragraph_id(new, "text")));
        fields.changes.push(Change::Add("tip", entry([("text", "".into())])));
    }
    widgets::note(fields.ui, "A tip shows while its conditions hold. If several do, the last one shows.");
}
