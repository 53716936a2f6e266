//! The numbers and abilities that a ship and a class both have.

use toml_edit::Value;

use crate::editor::fields::{Fields, readable};
use crate::rules::{ANY_RANGE, Ability, Content, Fitting, ItemKind, MAX_STAT, Parts, Rules, Side};
use crate::scenario::takes_key;
use crate::ui::widgets::Button;
use crate::words::cards;

/// `usual` is what it would have with none of these keys.
pub fn numbers(fields: &mut Fields, rules: Rules, side: Side, [parts, usual]: [&Parts; 2]) {
    let both = |read: fn(&Parts) -> u32| [parts, usual].map(read);
    fields.stat("Hull", "hull", both(Parts::hull_now), 1..=MAX_STAT);
    fields.stat("Shields", "shields", both(Parts::shields_now), 0..=MAX_STAT);
    if parts.photon_torpedoes.is_some() {
        fields.stat("Torpedoes", "torpedoes", both(Parts::torpedoes_left), 0..=MAX_STAT);
    }
    if parts.attack.is_some() && side != Side::Player {
        fields.stat(
            "Damage",
            "damage",
            both(|parts| parts.attack.map_or(u32::MAX, |attack| attack.damage)),
            0..=MAX_STAT,
        );
    }
    if let Some(roll) = parts.beam.map(|beam| beam.damage) {
        // Neither moves the other, or the first digit typed in one would.
        let least = fields.number("Least damage", roll.min, 0..=roll.max, None).map(|min| [min, roll.max]);
        let most = fields.number("Most damage", roll.max, roll.min..=MAX_STAT, None).map(|max| [roll.min, max]);
        fields
            .changes
            .extend(least.or(most).map(|ends| fields.table.set("damage", Value::from_iter(ends.map(i64::from)))));
    }
    let has_power = rules.has_items();
    if takes_key(rules, "range") && !(has_power && side == Side::Player) {
        let range = both(|parts| {
            parts.transwarp_range.map(|jump| jump.0).or(parts.impulse.map(|impulse| impulse.0)).unwrap_or(1)
        });
        fields.stat("Moves", "range", range, 1..=if has_power { ANY_RANGE } else { 100 });
    }
}

pub fn abilities(fields: &mut Fields, rules: Rules, side: Side, [parts, usual]: [&Parts; 2]) {
    if !takes_key(rules, "add") {
        return;
    }
    fields.heading("Abilities");
    let (width, content) = ((fields.ui.available_width() - 8.0) / 2.0, Content::built_in());
    let toggles = |ui: &mut bevy_egui::egui::Ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let is_clicked = |&ability: &Ability| {
            let (label, is_on, mut with) = (readable(ability.key()), ability.is_in(parts), parts.clone());
            ability.set(&mut with, true);
            let help = match ability {
                Ability::Item(item) => Some(cards::item(item, side)),
                Ability::MarkTwo(item) => Some(cards::item(Fitting::mark_ii(item), side)),
                Ability::Part(row) => (row.help)(&with, rules.of_ships()).map(|(name, line)| format!("{name}: {line}")),
            };
            let button = Button::new(&label).badge(if is_on { "ON" } else { "" }).selected(is_on);
            let response = button.listed(ui).width(width).height(24.0).show(ui);
            help.map_or(response.clone(), |help| response.on_hover_text(help)).clicked()
        };
        // An enemy's weapons do nothing on the player's ship in an Engagement.
        let is_of_use = |ability: &Ability| {
            let is_for_player = match *ability {
                Ability::Item(item) => item.data().kind != ItemKind::Trait,
                Ability::MarkTwo(item) => parts.items.has(item),
                Ability::Part(_) => false,
            };
            !parts.has_power() || is_for_player || ability.is_in(parts)
        };
        content.abilities(rules, side).into_iter().filter(is_of_use).filter(is_clicked).last()
    };
    let Some(ability) = fields.ui.horizontal_wrapped(toggles).inner else { return };
    let is_wanted = !ability.is_in(parts);
    for (key, adds) in [("add", true), ("remove", false)] {
        let mut names = fields.document.names(fields.table, key);
        names.retain(|name| !name.trim().eq_ignore_ascii_case(ability.key()));
        names.extend((is_wanted == adds && is_wanted != ability.is_in(usual)).then_some(ability.key()));
        fields.changes.push(fields.table.set_if(key, (!names.is_empty()).then(|| Value::from_iter(names))));
    }
    // These two keys set a number of an ability, and would be wrong without it or bring it back.
    let dependent = [("beam", "damage"), ("attack", "damage"), ("transwarp_range", "range")];
    fields.changes.extend(
        dependent.into_iter().filter(|(name, _)| *name == ability.key()).map(|(_, key)| fields.table.unset(key)),
    );
}
