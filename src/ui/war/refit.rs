//! Changing modules at a starbase.

use bevy_egui::egui::{self, Align2, Rect, Sense, Ui, Vec2, vec2};

use super::sheet::Sheet;
use crate::presentation::Picture;
use crate::rules::Item;
use crate::rules::war::{MapPosition, WarOrder};
use crate::ui::Hud;
use crate::ui::form::Form;
use crate::ui::panels::{example, modules};
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets::{self, Button};
use crate::words;

const TILE: Vec2 = vec2(118.0, 78.0);
const CARD: Vec2 = vec2(250.0, 420.0);
const DIAGRAM: f32 = 140.0;

pub(super) fn show(sheet: Sheet, hud: &mut Hud) -> Option<WarOrder> {
    let (ctx, position, hinted) = (hud.ctx(), sheet.position, sheet.hinted);
    let (palette, base) = (Palette::of(&ctx), position.war.place_at(position.ship.at)?);
    let (fitted, hold): (Vec<_>, _) = (position.ship.parts.items.modules().collect(), &position.war.ledger.hold);
    sheet.show(&ctx, (&words::war::place_name(base), palette.blue), 800.0, |ui| {
        let (mut order, mut pointed_at, is_phone) = (None, None, Form::of(&ctx).is_phone());
        let tile = if is_phone { vec2(widgets::share(ui, 6, 100.0), TILE.y) } else { TILE };
        let mut row = |ui: &mut Ui, heading: &str, modules: &[Item], to_order: fn(Item) -> WarOrder, least: usize| {
            ui.label(theme::caps(&widgets::for_the_hand(&ctx, heading), size::SMALL, palette.dim));
            ui.horizontal_wrapped(|ui| {
                for &module in modules {
                    let (its_order, name) = (to_order(module), &module.data().name);
                    let button = Button::new(name)
                        .blank()
                        .previewed(true)
                        .width(tile.x)
                        .height(tile.y)
                        .selected(hinted == Some(its_order));
                    let response = button.unless(position.check(its_order).err()).show(ui);
                    let icon = Rect::from_center_size(response.rect.center() - vec2(0.0, 10.0), Vec2::splat(48.0));
                    modules::badge(ui.painter(), &hud.art, position.war.fitting(module), icon);
                    ui.painter().text(
                        response.rect.center_bottom() - vec2(0.0, 5.0),
                        Align2::CENTER_BOTTOM,
                        name,
                        theme::body(size::NOTE),
                        palette.text,
                    );
                    pointed_at = pointed_at.or(widgets::is_pointed_at(&response).then_some(module));
                    order = order.or(response.clicked().then_some(its_order));
                }
                for _ in modules.len()..least {
                    let (rect, _) = ui.allocate_exact_size(tile, Sense::hover());
                    ui.painter().rect(
                        rect,
                        10.0,
                        palette.well,
                        egui::Stroke::new(1.0, palette.edge),
                        egui::StrokeKind::Inside,
                    );
                }
            });
        };
        let (left, right) =
            ui.max_rect().split_left_right_at_x(ui.max_rect().right() - if is_phone { 0.0 } else { CARD.x + 20.0 });
        ui.scope_builder(egui::UiBuilder::new().max_rect(left), |ui| {
            // As tall as the longest card, so that Undock stays where it is.
            ui.set_min_height(if is_phone { 0.0 } else { CARD.y });
            ui.horizontal(|ui| {
                if !is_phone {
                    widgets::picture(ui, &hud.art, Picture::Site(base.site), 110.0);
                    let (berth, _) = ui.allocate_exact_size(Vec2::splat(110.0), Sense::hover());
                    modules::fitted_ship(ui.painter(), &hud.art, &position.ship, berth);
                }
                widgets::text(ui, "The hull is whole, and the torpedoes are loaded.", size::LEAD, palette.green);
            });
            row(ui, "Fitted: click one to stow it", &fitted, WarOrder::Stow, position.war.slots());
            row(
                ui,
                if hold.is_empty() { "The hold is empty" } else { "In the hold: click one to fit it" },
                hold,
                WarOrder::Fit,
                1,
            );
        });
        let described = pointed_at.or(hold.iter().chain(&fitted).next().copied());
        if let Some(module) = described.filter(|_| !is_phone) {
            let card = Align2::RIGHT_TOP.align_size_within_rect(CARD, right);
            let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(card));
            ui.set_clip_rect(card.intersect(ui.clip_rect()));
            ui.spacing_mut().item_spacing.y = 3.0;
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(DIAGRAM), Sense::hover());
            example::of_item(ui, &hud.art, (module, position.content), rect, hud.prefs.reduced_motion);
            describe(ui, hud, position, module);
        }
        if is_phone && let Some(module) = described {
            describe(ui, hud, position, module);
        }
        let undock = Button::new("Undock").key("Enter").wide(ui).height(44.0).primary(true);
        let undocks = widgets::foot(ui, |ui| undock.clicked(ui)) || hud.keys.confirm();
        order.or(undocks.then_some(WarOrder::Undock))
    })
}

fn describe(ui: &mut Ui, hud: &Hud, position: &MapPosition, module: Item) {
    modules::describe(ui, &hud.art, position.war.fitting(module));
    for line in words::links::with_kit(position.war.fitting(module), &position.ship.parts.items) {
        widgets::text(ui, line, size::NOTE, Palette::of(ui.ctx()).green);
    }
}
