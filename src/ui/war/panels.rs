//! The ship and the three invaders, beside the map.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Ui, vec2};

use crate::presentation::{Art, Picture};
use crate::rules::war::{Front, Invader, Ledger, MapPosition, Stage};
use crate::rules::{Side, View};
use crate::ui::panels::{links, meter, modules};
use crate::ui::signs::{self, Pips};
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets::{self, Column};
use crate::words;

pub(super) fn invader_colour(invader: Invader) -> Color32 {
    let [red, green, blue] = invader.data().colour;
    Color32::from_rgb(red, green, blue)
}

pub fn own_ship(column: &mut Column, art: &Art, view: &View) {
    let palette = Palette::of(&column.ctx);
    column.panel("war ship", ("Your ship", palette.blue), |ui| {
        let Some((ship, war)) = view.player().zip(view.war()) else { return };
        modules::ship_and_layers(ui, art, ship);
        meter::show(
            ui,
            &format!("Resolve {}", war.ledger.resolve),
            [war.ledger.resolve, war.ledger.full_resolve, 0],
            palette.blue,
        );
        modules::slots(ui, art, view, 46.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        let (torpedoes, Ledger { probes, hold, .. }) = (ship.parts.torpedoes_left(), &war.ledger);
        let held = if hold.is_empty() { String::new() } else { format!(" · Stowed {}", hold.len()) };
        widgets::text(ui, format!("Torpedoes {torpedoes} · Probes {probes}{held}"), size::BODY, palette.text);
        links::packs_in_brief(ui, art, &war.ledger.packs);
    })
}

pub(super) fn invaders(column: &mut Column, art: &Art, position: &MapPosition) {
    let palette = Palette::of(&column.ctx);
    column.panel("powers", ("The invaders", palette.amber), |ui| {
        // Once the last stand has been called, its invader is the only one that matters.
        for front in position
            .war
            .fronts
            .iter()
            .filter(|front| position.war.last_stand_due().is_none() || front.stage != Stage::Withdrawn)
        {
            invader(ui, art, front, position.tuning().defeats_to_flagship);
        }
        match words::war::last_stand_outlook(position) {
            Some(outlook) => widgets::text(ui, outlook, size::NOTE, palette.amber),
            None => {
                widgets::note(ui, "Destroy every flagship to win. You lose if your resolve runs out, or Earth falls.")
            }
        };
        for line in words::war::sequels(position) {
            widgets::text(ui, line.text, size::NOTE, palette.tone(line.tone));
        }
    });
}

fn invader(ui: &mut Ui, art: &Art, front: &Front, defeats_needed: u32) {
    let (palette, data) = (Palette::of(ui.ctx()), front.invader.data());
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 46.0), Sense::hover());
    let (painter, corner, is_gone) = (ui.painter(), row.left_top() + vec2(56.0, 3.0), front.stage == Stage::Withdrawn);
    let class = data.flagship.filter(|_| front.stage != Stage::Invading).unwrap_or(data.ships[0]);
    let tint = Color32::WHITE.gamma_multiply(if is_gone { 0.25 } else { 1.0 });
    widgets::paint_picture(
        painter,
        art,
        Picture::Ship(class, Side::Enemy),
        row.with_max_x(row.left() + row.height()),
        tint,
    );
    painter.text(
        corner,
        Align2::LEFT_TOP,
        &data.name,
        theme::strong(size::BODY),
        if is_gone { palette.dim } else { palette.text },
    );
    let say = |left: f32, text: &str, colour| {
        painter.text(corner + vec2(left, 29.0), Align2::LEFT_CENTER, text, theme::body(size::NOTE), colour)
    };
    match front.stage {
        Stage::Invading if front.defeats >= defeats_needed => say(0.0, "Flagship on its way", palette.red),
        Stage::Invading => {
            let pips = Pips {
                now: front.defeats,
                max: defeats_needed,
                doomed: 0,
                sealed: 0,
                colour: invader_colour(front.invader),
                is_round: true,
            };
            signs::pips(painter, Rect::from_min_size(corner + vec2(0.0, 25.0), vec2(42.0, 9.0)), &[pips]);
            let left = words::count(defeats_needed - front.defeats, "win");
            say(46.0, &format!("Flagship after {left}"), palette.dim)
        }
        Stage::FlagshipOut => say(0.0, "Flagship making for Earth", palette.red),
        Stage::Gathering { .. } => say(0.0, "Gathering to attack Earth", palette.red),
        Stage::AtEarth => say(0.0, "At Earth", palette.red),
        Stage::Withdrawn => say(0.0, "Withdrawn", palette.green),
    };
}
