//! The ladder, the medals, and what is still to be opened.

use bevy_egui::egui::{self, Color32, Sense, Ui, Vec2, vec2};

use crate::presentation::{Art, Picture};
use crate::record::{Honours, Wars};
use crate::rules::{Content, Locked, Medal, Side, Unlock};
use crate::scenario::starting_ships;

use crate::ui::theme::{self, Palette, paint, size};
use crate::ui::widgets::{self, Button};
use crate::words::war::{self, medals};
use crate::words::{capitalised, count};

const MEDALS_ACROSS: usize = 15;
const CELL: Vec2 = vec2(46.0, 26.0);

#[derive(Default)]
pub(super) struct HonoursPage {
    open: Option<Medal>,
}

impl HonoursPage {
    pub fn show(&mut self, ui: &mut Ui, art: &Art, wars: &Wars) {
        let (content, palette, honours) = (Content::built_in(), Palette::of(ui.ctx()), &wars.honours);
        ui.label(theme::caps("Ranks: a star is a win, and opens the next", size::NOTE, palette.amber));
        egui::ScrollArea::horizontal().show(ui, |ui| ladder(ui, art, wars));
        ui.label(theme::caps(
            &format!("Medals: {} of {}", honours.count(), content.medals.len()),
            size::NOTE,
            palette.amber,
        ));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(3.0);
            let size = widgets::share(ui, MEDALS_ACROSS, crate::ui::form::FINGER);
            for &medal in &content.medals {
                let response = Button::new(&medal.data().name)
                    .blank()
                    .width(size)
                    .height(size)
                    .selected(self.open == Some(medal))
                    .show(ui);
                let tint = if honours.has(medal) { Color32::WHITE } else { paint::UNEARNED };
                widgets::paint_picture(ui.painter(), art, Picture::Medal(medal), response.rect.shrink(2.0), tint);
                if widgets::is_pointed_at(&response) {
                    self.open = Some(medal);
                }
            }
        });
        if let Some(medal) = self.open.or(content.medals.iter().copied().find(|&medal| !honours.has(medal))) {
            let name = format!("{}{}", medal.data().name, if honours.has(medal) { ": earned" } else { "" });
            widgets::portrait(ui, art, Picture::Medal(medal), &name, &medals::card(medal));
        }
        ui.label(theme::caps("What medals open", size::NOTE, palette.amber));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            content.unlocks.iter().for_each(|&each| unlock(ui, art, each, honours));
        });
    }
}

fn unlock(ui: &mut Ui, art: &Art, unlock: Unlock, honours: &Honours) {
    let (palette, is_open) = (Palette::of(ui.ctx()), honours.closed().all(|closed| closed.opens != unlock.opens));
    let picture = match unlock.opens {
        Locked::Ship(class) => Picture::Ship(class, Side::Player),
        Locked::Pack(pack) => pack.happening().into(),
        Locked::RuleBreaker(item) => Picture::Module(item),
    };
    let (rect, response) = ui.allocate_exact_size(vec2(56.0, 62.0), Sense::hover());
    let place = egui::Rect::from_center_size(rect.center_top() + vec2(0.0, 22.0), Vec2::splat(42.0));
    widgets::paint_picture(ui.painter(), art, picture, place, if is_open { Color32::WHITE } else { paint::UNEARNED });
    let (text, colour) =
        if is_open { ("Open".into(), palette.green) } else { (format!("at {}", unlock.medals), palette.dim) };
    ui.painter().text(rect.center_bottom(), egui::Align2::CENTER_BOTTOM, text, theme::strong(size::NOTE), colour);
    response.on_hover_text(format!(
        "{} opens at {}.",
        capitalised(&medals::locked(unlock.opens)),
        count(unlock.medals, "medal")
    ));
}

fn ladder(ui: &mut Ui, art: &Art, wars: &Wars) {
    let (content, palette) = (Content::built_in(), Palette::of(ui.ctx()));
    egui::Grid::new("ladder").spacing(vec2(4.0, 3.0)).min_col_width(10.0).show(ui, |ui| {
        for ship in starting_ships(content) {
            let is_earned = wars.honours.lock_on(ship).is_none();
            widgets::picture(ui, art, Picture::Ship(ship, Side::Player), CELL.y);
            ui.colored_label(if is_earned { palette.text } else { palette.dim }, &ship.data().short_name);
            for &level in &content.war.levels {
                let (rect, response) = ui.allocate_exact_size(CELL, Sense::hover());
                let (text, fill, ink) = match level.rank() {
                    rank if wars.has_won(ship, level) => (format!("★{rank}"), palette.amber, palette.ink),
                    rank if is_earned && wars.is_open(ship, level) => (rank.to_string(), palette.hovered, palette.text),
                    rank => (rank.to_string(), palette.well, palette.dim.gamma_multiply(0.5)),
                };
                ui.painter().rect_filled(rect, 6.0, fill);
                ui.painter().text(rect.center(), egui::Align2::CENTER_CENTER, text, theme::strong(size::NOTE), ink);
                response.on_hover_text(format!("{}. {}", war::rank(level), level.data().text));
            }
            ui.end_row();
        }
    });
}
