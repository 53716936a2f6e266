//! The tools, ships and terrain to paint with.

use bevy_egui::egui::{self, Color32, Rect, Ui};
use strum::VariantArray;

use super::state::{Editor, Tool};
use crate::presentation::Picture;
use crate::rules::{Side, Terrain};
use crate::scenario::takes_key;
use crate::ui::Hud;
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets::{self, Button};
use crate::words;

const TILE: f32 = 48.0;

pub fn show(hud: &Hud, rect: Rect, editor: &mut Editor) {
    let (ctx, scenario) = (hud.ctx(), editor.file.battle.scenario.clone());
    let (palette, rules) = (Palette::of(&ctx), scenario.rules());
    widgets::panel(&ctx, "palette", rect, ("Paint", palette.blue), |ui| {
        if !scenario.lists_board {
            return dealt_board(ui, editor);
        }
        let (tool, before) = (&mut editor.focus.tool, ui.memory(|memory| memory.focused()));
        let was = *tool;
        widgets::choice(ui, tool, [("Select", Tool::Select), ("Erase", Tool::Erase)]);
        let ships = scenario.classes().map(|class| {
            let data = class.data();
            (Tool::Ship(class), Picture::Ship(class, Side::Enemy), data.name.clone(), class.summary(rules).to_owned())
        });
        let terrain = Terrain::VARIANTS.iter().filter(|&kind| takes_key(rules, kind.into())).map(|&kind| {
            (Tool::Terrain(kind), kind.into(), words::capitalised(&kind.name()), (words::of(rules).terrain)(kind))
        });
        for (heading, offers) in [("Ships", ships.collect::<Vec<_>>()), ("Terrain", terrain.collect())] {
            (!offers.is_empty()).then(|| ui.label(theme::caps(heading, size::NOTE, palette.dim)));
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
                for (offered, picture, name, help) in offers {
                    let response =
                        Button::new(&name).blank().width(TILE).height(TILE).selected(*tool == offered).show(ui);
                    widgets::paint_picture(ui.painter(), &hud.art, picture, response.rect.shrink(3.0), Color32::WHITE);
                    if response.on_hover_text(format!("{name}. {help}")).clicked() {
                        *tool = offered;
                    }
                }
            });
        }
        // The arrows and Enter are wanted on the board next.
        if let Some(id) = before.filter(|_| *tool != was) {
            ui.memory_mut(|memory| memory.surrender_focus(id));
        }
        widgets::note(
            ui,
            match *tool {
                Tool::Select => {
                    "Click a ship to change it. Drag anything to move it, and right-click to erase it.".into()
                }
                Tool::Erase => "Click or drag over what is to go.".into(),
                Tool::Ship(class) => format!("{}: click a sector to put one there.", class.data().name),
                Tool::Terrain(kind) => format!("{}: click or drag over the board.", words::capitalised(&kind.name())),
            },
        );
    });
}

fn dealt_board(ui: &mut Ui, editor: &mut Editor) {
    let battle = &editor.file.battle;
    if battle.opening.engagement.is_none() {
        widgets::note(
            ui,
            "This game has more than one board, so only its words are edited here. Copy gives its whole text.",
        );
        return;
    }
    widgets::note(ui, "This battle is dealt afresh from each seed. To paint on it, keep the board that is shown.");
    if Button::new("Keep this board").wide(ui).primary(true).clicked(ui) {
        let record = crate::record::Record::begin(battle.setup(), &mut crate::rules::bare_world());
        let listed = battle.scenario.at_position(record.scene(), &battle.scenario.name);
        let rewritten =
            listed.and_then(|listed| editor.file.rewrite(&listed.source, false).map_err(|error| error.cause()));
        rewritten.unwrap_or_else(|cause| editor.refuse(cause));
    }
}
