//! The visitor's choice of game. Any press that is not a choice starts the day's battle.

use bevy_egui::egui::{self, Align2, Color32, Key, Rect, Ui, Vec2, vec2};

use super::{DEAF_AFTER_WAKING, Kiosk, programme};
use crate::presentation::{Art, Picture};
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Button};
use crate::ui::{Hud, signs};

const STEERING_KEYS: [Key; 5] = [Key::Tab, Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
const ACROSS: usize = 3;

pub(super) fn show(ui: &mut Ui, hud: &mut Hud, kiosk: &mut Kiosk, seconds: f32) {
    let (art, whole) = (&hud.art, ui.available_width() - 16.0);
    let third = (whole + 8.0) / ACROSS as f32 - 8.0;
    ui.spacing_mut().item_spacing.y = 8.0;
    ui.add_space(space::WIDE);
    let play = card(
        ui,
        art,
        Button::new("Play").primary(true).first(true),
        ("Play", &[Picture::Federation]),
        vec2(whole, 190.0),
        true,
    );
    let mut chosen = play.clicked().then(programme::todays_battle);
    ui.horizontal(|ui| {
        for (name, picture, setup) in [
            ("Two players", Picture::Klingon, programme::two_players as fn() -> _),
            ("Puzzle", Picture::BlackHole, programme::todays_puzzle),
        ] {
            if card(ui, art, Button::new(name), (name, &[picture]), vec2(whole / 2.0 - 4.0, 64.0), false).clicked() {
                chosen = Some(setup());
            }
        }
    });

    ui.add_space(space::TIGHT);
    ui.label(theme::caps("The classics", size::LARGE, Palette::of(ui.ctx()).dim));
    ui.horizontal(|ui| {
        for (id, picture) in programme::CLASSICS {
            let name = &programme::scenario(id).name;
            if card(ui, art, Button::new(name), (name, &[picture]), vec2(third, 52.0), false).clicked() {
                chosen = Some(programme::classic(id));
            }
        }
    });
    if !kiosk.own_scenarios.is_empty() {
        ui.add_space(space::TIGHT);
        ui.label(theme::caps("Made here", size::LARGE, Palette::of(ui.ctx()).dim));
    }
    for row in kiosk.own_scenarios.chunks(ACROSS) {
        ui.horizontal(|ui| {
            for scenario in row.iter().filter(|scenario| {
                card(ui, art, Button::new(&scenario.name), (&scenario.name, &[]), vec2(third, 52.0), false).clicked()
            }) {
                chosen = Some(programme::of_the_day(scenario.clone()));
            }
        });
    }
    signs::tapping_pointer(ui.painter(), play.rect.right_center() + vec2(-70.0, 10.0), seconds);

    let is_steering = ui.input(|input| STEERING_KEYS.iter().any(|&key| input.key_pressed(key)));
    let chosen = chosen.or_else(|| (kiosk.is_pressed && !is_steering).then(programme::todays_battle));
    if let Some(setup) = chosen.filter(|_| kiosk.now - kiosk.since > DEAF_AFTER_WAKING && !kiosk.is_operating) {
        kiosk.visit(setup, hud);
    }
}

fn card(
    ui: &mut Ui,
    art: &Art,
    button: Button,
    (name, pictures): (&str, &[Picture]),
    size: Vec2,
    is_first: bool,
) -> egui::Response {
    let (palette, response) = (Palette::of(ui.ctx()), button.blank().width(size.x).height(size.y).show(ui));
    let (mut rest, painter) = (response.rect.shrink(size.y * 0.1), ui.painter());
    for &picture in pictures {
        let place = Rect::from_min_size(rest.min, Vec2::splat(rest.height()));
        painter.rect_filled(place, size.y * 0.1, palette.well);
        widgets::paint_picture(painter, art, picture, place, Color32::WHITE);
        rest.min.x = place.right() + 6.0;
    }
    let (colour, font) = (if is_first { palette.ink } else { palette.text }, theme::strong((size.y * 0.38).round()));
    let mut line = egui::text::LayoutJob::simple_singleline(name.into(), font, colour);
    line.wrap = egui::text::TextWrapping::truncate_at_width(rest.width() - size.y * 0.1);
    let galley = painter.layout_job(line);
    painter.galley(
        Align2::LEFT_CENTER.anchor_size(rest.left_center() + vec2(size.y * 0.1, 0.0), galley.size()).min,
        galley,
        colour,
    );
    response
}
