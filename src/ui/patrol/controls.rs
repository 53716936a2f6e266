//! Patrol's weapons, shields and other orders.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::plan;
use super::settings::{ActiveControl, ControlSettings};
use crate::play::{Game, Playback};
use crate::rules::patrol::{Course, PatrolOrder, Stardates, TUNING};
use crate::rules::{Ship, View};
use crate::tactics::{docking, preview};
use crate::ui::Hud;
use crate::ui::keys::KeyAction;
use crate::ui::theme::{Palette, size, space};
use crate::ui::widgets::{self, Button, Slider};

pub(super) const HEIGHT: f32 = 372.0;

const BUTTON_HEIGHT: f32 = 30.0;

struct Controls<'a, 'w> {
    hud: &'a mut Hud<'w>,
    playback: &'a Playback,
    game: &'a mut Game,
    settings: &'a mut ControlSettings,
    considered: Option<PatrolOrder>,
}

/// Returns the order whose control is under the pointer or has the focus.
pub(super) fn show(
    hud: &mut Hud,
    rect: Rect,
    playback: &Playback,
    game: &mut Game,
    settings: &mut ControlSettings,
) -> Option<PatrolOrder> {
    let ctx = hud.ctx();
    let mut controls = Controls { hud, playback, game, settings, considered: None };
    widgets::panel(&ctx, "controls", rect, ("Orders", Palette::of(&ctx).amber), |ui| {
        let Some(ship) = playback.view.player() else { return };
        ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
        ui.add_space(space::HAIR);
        let half = (ui.available_width() - 6.0) / 2.0;
        ui.horizontal(|ui| controls.torpedo_and_warp(ui, ship, half));
        ui.add_space(space::TIGHT);
        controls.phasers(ui, ship);
        ui.add_space(space::TIGHT);
        controls.shields(ui, ship);
        ui.add_space(space::TIGHT);
        ui.horizontal(|ui| controls.dock_and_repair(ui, ship, half));
        ui.add_space(space::HAIR);
        ui.horizontal(|ui| controls.settings.advice.buttons(ui, controls.hud, playback, controls.game, half));
    });
    controls.considered
}

impl Controls<'_, '_> {
    /// Returns how the button was worked, if it was and `order` is allowed.
    fn button(
        &mut self,
        ui: &mut Ui,
        button: Button,
        action: KeyAction,
        order: PatrolOrder,
        shows_plan: bool,
    ) -> Option<Worked> {
        let refusal = plan::refusal(&self.playback.view, order);
        let response = button
            .key(self.hud.key_name(action))
            .height(BUTTON_HEIGHT)
            .previewed(shows_plan)
            .unless(refusal.as_ref())
            .show(ui);
        if shows_plan && refusal.is_none() && widgets::is_pointed_at(&response) {
            self.considered = Some(order);
        }
        let worked =
            if self.hud.pressed(action) { Worked::ByKey } else { response.clicked().then_some(Worked::ByClick)? };
        // A key pressed during an animation is for the position that it leads to.
        let refusal = refusal.filter(|_| !self.playback.is_busy());
        refusal.inspect(|refusal| self.game.refuse(refusal)).is_none().then_some(worked)
    }

    fn commit(&mut self, order: PatrolOrder) {
        self.settings.commit(order, self.hud, self.playback, self.game);
    }

    fn torpedo_and_warp(&mut self, ui: &mut Ui, ship: &Ship, width: f32) {
        let (view, active) = (&self.playback.view, self.settings.active);
        let button = Button::new("Torpedo").width(width).selected(matches!(active, ActiveControl::Torpedo(_)));
        if let Some(worked) = self.button(ui, button, KeyAction::Torpedo, PatrolOrder::Torpedo(Course(1.0)), false) {
            self.settings.active = match active {
                ActiveControl::Torpedo(_) if worked == Worked::ByClick => ActiveControl::Helm,
                ActiveControl::Torpedo(course) => ActiveControl::Torpedo(next_target(view, ship, Some(course))),
                _ => ActiveControl::Torpedo(next_target(view, ship, None)),
            };
        }
        let Some(here) = view.quadrant() else { return };
        let next_door = here.offset(0, if here.col > 1 { -1 } else { 1 });
        let button = Button::new("Warp").width(width).selected(matches!(active, ActiveControl::Warp(_)));
        if self.button(ui, button, KeyAction::Warp, PatrolOrder::Warp(next_door), false).is_some() {
            self.settings.active =
                if matches!(active, ActiveControl::Warp(_)) { ActiveControl::Helm } else { ActiveControl::Warp(here) };
        }
    }

    /// A click commits the slider's value. The key first hands the slider to the arrows, then commits.
    fn slider_button(
        &mut self,
        ui: &mut Ui,
        label: &str,
        (active, action): (ActiveControl, KeyAction),
        order: PatrolOrder,
        is_primary: bool,
    ) {
        let (is_chosen, is_idle) = (self.settings.active == active, active == ActiveControl::Shields && !is_primary);
        let button = Button::new(label).wide(ui).selected(is_chosen).primary(is_primary);
        match self.button(ui, button, action, order, true) {
            Some(Worked::ByKey) if !is_chosen => self.settings.active = active,
            Some(_) if is_idle => self.settings.active = if is_chosen { ActiveControl::Helm } else { active },
            Some(_) => self.commit(order),
            None => {}
        }
    }

    fn phasers(&mut self, ui: &mut Ui, ship: &Ship) {
        let (palette, view) = (Palette::of(ui.ctx()), &self.playback.view);
        let (sure_kill, window) = (preview::sure_kill(view), preview::surrender_window(view));
        let free = ship.parts.free_energy().floor();
        let marks: Vec<_> = [
            window.clone().map(|window| (window, palette.violet)),
            sure_kill.map(|least| (least..=least, palette.green)),
        ]
        .into_iter()
        .flatten()
        .collect();

        let energy = self.settings.phasers.min(free);
        self.slider_button(
            ui,
            &format!("Fire phasers: {energy:.0}"),
            (ActiveControl::Phasers, KeyAction::Phasers),
            PatrolOrder::Phasers(energy),
            false,
        );
        // The scale fits the fight, so that the marks are far enough apart to be picked.
        let top = sure_kill.map_or(free, |least| (least * 1.3).ceil().max(self.settings.phasers).min(free));
        let slider =
            Slider { label: "Phaser energy", range: 0.0..=top, step: 1.0, colour: palette.amber, marks: &marks }
                .show(ui, &mut self.settings.phasers);
        if slider.hovered() || slider.dragged() || slider.has_focus() {
            self.considered = Some(PatrolOrder::Phasers(self.settings.phasers));
        }
        let is_quiet = view.enemy_count() == 0;
        let line = match sure_kill {
            _ if is_quiet => ("No Klingons in this quadrant.".to_owned(), palette.dim),
            None => ("No preview: the short scan is out.".into(), palette.red),
            Some(least) if least > free => (format!("{least:.0} would do it: more than is free"), palette.amber),
            Some(least) => (
                format!("{least:.0} destroys {}", if view.enemy_count() == 1 { "it" } else { "them all" }),
                palette.green,
            ),
        };
        captions(ui, [line]);
        self.invite_surrender(ui, window.map(|window| *window.start()));
    }

    /// Fires the least energy that leaves a lone Klingon weak enough to think of giving up.
    fn invite_surrender(&mut self, ui: &mut Ui, energy: Option<f64>) {
        let label = match energy {
            None => "Force a surrender".into(),
            // The least that can be fired, at a ship that is weak enough already.
            Some(..=1.0) => "It fights on. Demand again".into(),
            Some(energy) => format!("Force a surrender: {energy:.0}"),
        };
        let button = Button::new(&label).wide(ui);
        let Some(order) = energy.map(PatrolOrder::Phasers) else {
            let reason = "It takes a lone Klingon on the scan, and your shields up.";
            button.key(self.hud.key_name(KeyAction::Board)).height(BUTTON_HEIGHT).unless(Some(reason)).show(ui);
            if self.hud.pressed(KeyAction::Board) {
                self.game.refuse(reason);
            }
            return;
        };
        if self.button(ui, button, KeyAction::Board, order, true).is_some() {
            self.commit(order);
        }
    }

    fn shields(&mut self, ui: &mut Ui, ship: &Ship) {
        let (palette, view) = (Palette::of(ui.ctx()), &self.playback.view);
        let (now, total, worst) =
            (ship.parts.energy_in_shields(), ship.parts.total_energy(), preview::worst_volley(view));
        let wanted = self.settings.shields.min(total);
        let label =
            if wanted == now { format!("Shields: {now:.0}") } else { format!("Set shields: {now:.0} › {wanted:.0}") };
        self.slider_button(
            ui,
            &label,
            (ActiveControl::Shields, KeyAction::Shields),
            PatrolOrder::Shields(wanted),
            wanted != now,
        );

        let threat = worst.filter(|&worst| worst > 0.0).map(|worst| worst.floor() + 1.0);
        let marks: Vec<_> = threat.map(|safe| (safe..=safe, palette.red)).into_iter().collect();
        let slider =
            Slider { label: "Shield energy", range: 0.0..=total, step: 10.0, colour: palette.blue, marks: &marks }
                .show(ui, &mut self.settings.shields);
        if slider.drag_stopped() || slider.clicked() {
            self.commit(PatrolOrder::Shields(self.settings.shields));
        }
        let lines = match (worst, threat) {
            (None, _) => {
                [("No preview: the short-range".into(), palette.red), ("sensors are damaged.".into(), palette.red)]
            }
            (Some(worst), Some(_)) => [
                (format!("The next volley does {:.0} at worst.", worst.ceil()), palette.dim),
                if wanted > worst {
                    ("These shields will hold.".into(), palette.blue)
                } else {
                    ("That could destroy you.".into(), palette.red)
                },
            ],
            _ if ship.parts.docked.is_some() => [
                ("Docked, with shields down.".into(), palette.amber),
                ("Leave raises them again.".into(), palette.amber),
            ],
            _ if now == 0.0 => [
                ("Shields are down. Raise them".into(), palette.amber),
                ("before you warp into danger.".into(), palette.amber),
            ],
            _ => [("Nothing here can hit you.".into(), palette.dim), (" ".into(), palette.dim)],
        };
        captions(ui, lines);
    }

    fn dock_and_repair(&mut self, ui: &mut Ui, ship: &Ship, width: f32) {
        let view = &self.playback.view;
        if let Some(orders) = docking::departure(view, self.settings.shields_to_restore(view)) {
            if self
                .button(ui, Button::new("Leave").width(width).primary(true), KeyAction::Dock, orders[0], true)
                .is_some()
            {
                self.settings.commit_all(orders.into(), self.hud, self.playback, self.game);
            }
        } else {
            let is_low = ship.parts.energy.is_some_and(|energy| energy.now < 0.8 * energy.max);
            if self
                .button(ui, Button::new("Dock").width(width).primary(is_low), KeyAction::Dock, PatrolOrder::Dock, true)
                .is_some()
            {
                self.commit(PatrolOrder::Dock);
            }
        }
        let damaged = ship.parts.damaged_systems.iter().flat_map(|damaged| &damaged.0);
        let soonest = damaged.map(|(_, time)| time.0).min_by(f64::total_cmp).unwrap_or(0.0);
        let order = PatrolOrder::Repair(Stardates::new(
            (soonest / TUNING.time.repair_rate_when_stopped * 100.0).ceil() / 100.0,
        ));
        if self.button(ui, Button::new("Repair").width(width), KeyAction::Repair, order, true).is_some() {
            self.commit(order);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Worked {
    ByKey,
    ByClick,
}

fn captions<const N: usize>(ui: &mut Ui, lines: [(String, bevy_egui::egui::Color32); N]) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (line, colour) in lines {
            widgets::text(ui, line, size::SMALL, colour);
        }
    });
}

/// The course to the nearest Klingon in sight, or on from `after` to the next one round.
fn next_target(view: &View, ship: &Ship, after: Option<Course>) -> Course {
    let targets = view.enemies().map(|klingon| {
        let course = Course::between(ship.at, klingon.at);
        (after.map_or(ship.at.distance_to(klingon.at), |after| (course.0 - after.0 - 1e-6).rem_euclid(8.0)), course)
    });
    targets.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, course)| course).or(after).unwrap_or(Course(1.0))
}
