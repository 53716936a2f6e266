//! The War's map on a phone. The panels are one list, which begins with the quadrant that is being considered.

use bevy_egui::egui::Id;

use super::{MapScreen, debrief_button, first_course, panels, quadrant};
use crate::rules::war::{MapPosition, WarOrder};
use crate::ui::dialogs;
use crate::ui::panels::crew;
use crate::ui::phone_layout::PhoneLayout;
use crate::ui::theme::{Palette, size, space};
use crate::ui::top_bar::{self, PHONE_BUTTON};
use crate::ui::widgets;

pub(super) const CONTROLS_HEIGHT: f32 = quadrant::GO_HEIGHT;

impl MapScreen<'_> {
    pub(super) fn show_on_phone(&mut self, layout: &PhoneLayout, position: &MapPosition) -> Option<WarOrder> {
        let ctx = self.hud.ctx();
        let mut order = self.show_map(position, layout.board, ctx.viewport_rect().shrink(space::HAIR));
        let (is_steering, is_guided, remark) = (self.is_steering(), self.is_guided(), self.remark());
        if self.is_under_sheet() {
            return order;
        }
        let Self { hud, playback, game, course, state, .. } = self;
        let (view, setup) = (&playback.view, game.record.setup.clone());
        let tools = |ui: &mut _, hud: &mut crate::ui::Hud| state.advice.buttons(ui, hud, playback, game, PHONE_BUTTON);
        if top_bar::show_on_phone(hud, layout.top, (&setup, view), "Menu", tools) {
            hud.dialogs.open(dialogs::pause());
        }

        let (line, accent) = state.advice.line(hud, playback, game, course.instruction(view));
        widgets::free_area(&ctx, "course", layout.controls).horizontal(|ui| match course.considered {
            _ if !is_steering => {}
            Some(at) => {
                let has_probe = super::course::probe_for(position, at).is_some();
                let width = widgets::share(ui, 1 + usize::from(has_probe), 0.0);
                order = order.or(quadrant::buttons(ui, hud, position, course, width));
            }
            None => debrief_button::show(ui, hud),
        });
        layout.show_list(&ctx, Id::new((&line, course.considered, position.stardate)), |list| {
            if is_guided {
                first_course::show(hud, list, position, course);
            } else if let Some(accent) = accent {
                list.section(|ui| _ = widgets::text(ui, &line, size::BODY, accent));
            }
            match course.considered {
                Some(at) => list.section(|ui| quadrant::describe(ui, &hud.art, position, at)),
                None if is_steering => list.panel("in reach", ("In reach", Palette::of(&ctx).amber), |ui| {
                    quadrant::in_reach(ui, hud, position, course)
                }),
                None => {}
            }
            panels::own_ship(list, &hud.art, view);
            panels::invaders(list, &hud.art, position);
            if let Some(remark) = &remark {
                list.section(|ui| crew::remark(ui, &hud.art, remark));
            }
        });
        order
    }
}
