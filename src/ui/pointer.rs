//! The tapping pointer that shows someone who is new where to click.

use bevy_egui::egui::{self, Align2, Pos2};

use super::theme::{Palette, size};
use super::{Hud, signs, widgets};
use crate::presentation::Highlight;
use crate::rules::View;
use crate::rules::engagement::{Action, EngagementOrder};
use crate::words::capitalised;

pub fn at(hud: &Hud, point: Pos2) {
    let ctx = hud.ctx();
    if hud.dialogs.top().is_none() {
        let painter = ctx.layer_painter(egui::LayerId::new(egui::Order::Foreground, "next click".into()));
        signs::tapping_pointer(&painter, point, hud.clock.ambient);
        widgets::mark(&ctx, "Next click", egui::Rect::from_center_size(point, egui::Vec2::splat(2.0)));
    }
}

/// Over something that is showing what a second click would commit.
pub fn ask_again(ctx: &egui::Context, rect: egui::Rect) {
    let painter = ctx.layer_painter(egui::LayerId::new(egui::Order::Tooltip, "second click".into()));
    let text = widgets::for_the_hand(ctx, "Click again");
    // On a button, so that it cannot be meant for the next one, but above a sector, whose top says what would happen there.
    let is_button = widgets::controls(ctx).iter().any(|&(_, control)| control == rect);
    let at = rect.center_top() + egui::vec2(0.0, if is_button { 4.0 } else { -9.0 });
    let at = ctx.viewport_rect().shrink2(egui::vec2(40.0, 9.0)).clamp(at);
    let tag = signs::tag(&painter, at, Align2::CENTER_CENTER, &text, size::SMALL, Palette::of(ctx).amber);
    widgets::mark(ctx, &text, tag);
}

/// At the next click that this order takes. The controls must have been drawn.
pub fn toward(hud: &Hud, view: &View, order: EngagementOrder) {
    if let Some(point) = next_click(hud, view, order) {
        at(hud, point);
    }
}

fn next_click(hud: &Hud, view: &View, order: EngagementOrder) -> Option<Pos2> {
    let control = |label: &str| widgets::control(&hud.ctx(), label).map(|rect| rect.center());
    match order {
        EngagementOrder::Act(Action::Shields) => control("Shields"),
        EngagementOrder::Act(action) => {
            let target = view.position()?.target(action).ok()?;
            let button = control(&format!("{} it", capitalised(&action.kind().to_string())));
            button
                .filter(|_| hud.highlights.contains(&(target, Highlight::Target)))
                .or(Some(hud.camera.sector_rect(target).center()))
        }
        EngagementOrder::Undo => control("Undo"),
        EngagementOrder::End => control("End turn").or(control("End anyway")),
    }
}
