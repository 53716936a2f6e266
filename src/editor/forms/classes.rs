//! The file's own classes.

use bevy_egui::EguiClipboard;
use bevy_egui::egui::{Color32, Ui};
use strum::VariantArray;

use super::stats;
use crate::editor::battle::EditedBattle;
use crate::editor::document::{Change, Table, entry};
use crate::editor::fields::{Fields, readable};
use crate::editor::state::{Focus, Tool};
use crate::platform::shell;
use crate::presentation::{Art, Picture};
use crate::rules::{ANY_RANGE, BeamKind, Class, Content, Parts, Side};
use crate::scenario::{MOST_CLASSES, pictures};
use crate::ui::theme::space;
use crate::ui::widgets::{self, Button};

const TINTS: [(&str, &str); 7] = [
    ("Red", "#ff5a4a"),
    ("Gold", "#ffc247"),
    ("Green", "#58e07c"),
    ("Cyan", "#4fdde6"),
    ("Blue", "#5f8dff"),
    ("Violet", "#c479ff"),
    ("White", "#f2f2f2"),
];

pub fn show(mut fields: Fields, art: &Art, battle: &EditedBattle, focus: &mut Focus, clipboard: &mut EguiClipboard) {
    let (scenario, own) = (&battle.scenario, &battle.scenario.own_classes);
    let rules = scenario.rules();
    let models = scenario
        .classes()
        .filter(|_| own.len() < MOST_CLASSES)
        .map(|class| (format!("Like {}", class.data().name), class));
    if let Some(like) = fields.pick("New class", "Choose what it is like", models) {
        let key = (1..)
            .map(|number| format!("class_{number}"))
            .find(|key| scenario.classes().all(|class| class.key() != key))
            .unwrap_or_default();
        let name = format!("New {:.24}", like.data().short_name);
        let (_, tint) = TINTS[(own.len() + 5) % TINTS.len()];
        fields.changes.push(Change::Add(
            "class",
            entry([("key", key.into()), ("name", name.into()), ("like", like.key().into()), ("tint", tint.into())]),
        ));
        focus.class = own.len();
    }
    let Some(index) = own.len().checked_sub(1).map(|last| last.min(focus.class)) else {
        widgets::note(
            fields.ui,
            "A class of your own has a name, a picture, weapons and abilities. It is kept in this file, and joins the ships on the left.",
        );
        return;
    };
    let (class, table) = (own[index], Table::entry("class", index));
    let numbered = |(index, class): (usize, &Class)| (format!("{}. {}", index + 1, class.data().name), index);
    focus.class = fields
        .pick("Editing", &numbered((index, &class)).0, own.iter().enumerate().map(numbered))
        .unwrap_or(focus.class);
    fields.table = table;
    if Button::new("Paint with it")
        .wide(fields.ui)
        .height(28.0)
        .selected(focus.tool == Tool::Ship(class))
        .clicked(fields.ui)
    {
        focus.tool = Tool::Ship(class);
    }
    fields.line("Class name", "name", 32);
    fields.line("Letter", "letter", 1);
    let summary = if fields.document.get(table, "description").is_some() { "description" } else { "summary" };
    fields.paragraph("A line to describe it", summary, 2, 120);
    picture(&mut fields, art, class, clipboard);

    fields.heading("Numbers");
    let (parts, nothing) = (class.parts(rules), Parts::default());
    let like = fields.document.text(table, "like").trim();
    let like = own[..index]
        .iter()
        .copied()
        .find(|class| class.key().eq_ignore_ascii_case(like))
        .or(Content::built_in().class(like));
    let usual = like.map_or(&nothing, |like| like.parts(rules));
    let side = if parts.has_power() { Side::Player } else { Side::Enemy };
    weapon(&mut fields, parts);
    stats::numbers(
        &mut fields,
        rules,
        side,
        [parts, if battle.document.get(table, "parts").is_some() { &nothing } else { usual }],
    );
    stats::abilities(&mut fields, rules, side, [parts, usual]);
    fields.ui.add_space(space::GAP);
    let is_used = battle
        .ships()
        .any(|(ship, _)| ship.class == class)
        .then_some("Ships of this class are in the battle. Erase them first.");
    if Button::new("Delete this class").wide(fields.ui).height(28.0).unless(is_used).clicked(fields.ui) {
        fields.changes.push(Change::Remove("class", index));
    }
}

fn picture(fields: &mut Fields, art: &Art, class: Class, clipboard: &mut EguiClipboard) {
    let (table, has_svg) =
        (fields.table, class.data().own_picture.as_ref().is_some_and(|picture| picture.svg.is_some()));
    fields.heading("Picture");
    let beside_picture = |ui: &mut Ui| {
        widgets::picture(ui, art, Picture::Ship(class, Side::Enemy), 88.0);
        ui.vertical(|ui| {
            let pastes = Button::new("Paste an SVG").wide(ui).height(28.0).clicked(ui);
            widgets::note(ui, "Copy a drawing's text first. Its nose points right.");
            pastes
        })
        .inner
    };
    if fields.ui.horizontal(beside_picture).inner {
        fields.changes.extend([
            table.set("svg", shell::text_to_paste(|| clipboard.get_text()).unwrap_or_default()),
            table.unset("tint"),
        ]);
    }
    let now = if has_svg { "Your own".into() } else { readable(class.art(Side::Enemy)) };
    if let Some(name) = fields.pick("Drawing", &now, pictures().into_iter().map(|name| (readable(name), name))) {
        fields.changes.extend([table.set("art", name), table.unset("svg"), table.unset("enemy_art")]);
    }
    let tint = fields.document.text(table, "tint");
    let swatches = |ui: &mut Ui| {
        let is_clicked = |(name, colour): &(&str, &str)| {
            let response =
                Button::new(name).blank().width(24.0).height(24.0).selected(tint.eq_ignore_ascii_case(colour)).show(ui);
            ui.painter().circle_filled(response.rect.center(), 7.5, Color32::from_hex(colour).unwrap_or_default());
            response.on_hover_text(format!("{name}. Click it again for no tint.")).clicked()
        };
        TINTS.into_iter().filter(is_clicked).last()
    };
    if let Some((_, colour)) = fields.row("Tint", swatches) {
        fields.changes.push(table.set_if("tint", (!tint.eq_ignore_ascii_case(colour)).then_some(colour)));
    }
}

fn weapon(fields: &mut Fields, parts: &Parts) {
    let table = fields.table.within("parts");
    if let Some(mut attack) = parts.attack {
        let kind = pick_kind(fields, attack.kind, &Content::built_in().attacks);
        let reach = fields.number("Reach", attack.reach, 1..=ANY_RANGE, None);
        (attack.kind, attack.reach) = (kind.unwrap_or(attack.kind), reach.unwrap_or(attack.reach));
        fields.changes.extend((kind.is_some() || reach.is_some()).then(|| table.set_if("attack", as_toml(attack))));
    }
    if let Some((beam, kind)) =
        parts.beam.and_then(|beam| Some((beam, pick_kind(fields, beam.kind, BeamKind::VARIANTS)?)))
    {
        fields.changes.push(table.set_if("beam", as_toml(crate::rules::Beam { kind, ..beam })));
    }
}

fn pick_kind<Kind: serde::Serialize + Copy>(fields: &mut Fields, now: Kind, kinds: &[Kind]) -> Option<Kind> {
    let name = |kind: Kind| readable(serde_json::json!(kind).as_str().unwrap_or_default());
    fields.pick("Weapon", &name(now), kinds.iter().map(|&kind| (name(kind), kind)))
}

fn as_toml(part: impl serde::Serialize) -> Option<toml_edit::Value> {
    toml::Value::try_from(part).ok()?.to_string().parse().ok()
}
