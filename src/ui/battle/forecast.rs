//! The panel that answers for whatever the player is pointing at: the odds, or what it is.

use crate::tactics::standing_order::firing_position;
use bevy_egui::egui::{Align2, Rect, Sense, Ui, vec2};

use crate::play::{Background, Game, Playback, Prefs};
use crate::presentation;
use crate::rules::{Sector, Ship, Side, View};
use crate::tactics::forecast::{self, MoveRisk, Odds, percent};
use crate::ui::Hud;
use crate::ui::advice::PATIENCE;
use crate::ui::panels::{roster, ship};
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, bold};

const WORKING: &str = "Working out the odds…";

#[derive(Default)]
pub(super) struct Forecast {
    is_asked_for: bool,
    awaited: Option<Background<(Vec<MoveRisk>, Vec<Odds>)>>,
    pub moves: Vec<MoveRisk>,
    attacks: Vec<Odds>,
}

impl Forecast {
    pub fn refresh(&mut self, playback: &Playback, game: &Game, prefs: &Prefs) {
        let prompt = playback.prompt().filter(|_| prefs.tactical_aids && !game.has_next_order(playback, prefs));
        if self.is_asked_for != prompt.is_some() {
            let start =
                |view: View| Background::start(PATIENCE, move || (forecast::moves(&view), forecast::attacks(&view)));
            *self = Self {
                is_asked_for: prompt.is_some(),
                awaited: prompt.map(|_| start(playback.view.clone())),
                ..Self::default()
            };
        }
        if let Some(made) = self.awaited.as_mut().and_then(Background::take) {
            ((self.moves, self.attacks), self.awaited) = (made, None);
        }
    }

    pub fn has_doubts(&self) -> bool {
        self.moves.iter().any(|risk| risk.hidden_danger().is_some())
    }

    pub fn show(&self, hud: &Hud, rect: Rect, view: &View, at: Option<Sector>) {
        let ctx = hud.ctx();
        let palette = Palette::of(&ctx);
        if self.awaited.is_some() {
            ctx.request_repaint();
        }
        let panel = |title: &str, contents: &dyn Fn(&mut Ui)| {
            widgets::panel(&ctx, "forecast", rect, (title, palette.violet), contents)
        };
        let (pointed_ship, here) = (at.and_then(|at| view.ship_at(at)), view.player().map(|player| player.at));
        // The pointer is left on the player's own ship by every move, just when the odds are wanted.
        let pointed_ship = pointed_ship.filter(|ship| ship.side != Side::Player || self.attacks.is_empty());
        let odds_against = |ship: &Ship| {
            let after_move = here.and_then(|here| firing_position(&self.moves, here, ship.id));
            self.attacks
                .iter()
                .chain(after_move.into_iter().flat_map(|risk| &risk.odds))
                .find(|odds| odds.target == ship.id)
        };
        let at_pointed = pointed_ship.and_then(odds_against);
        let arrival = at.and_then(|at| super::landmarks::arrival_at(view, at));
        let safest = self.attacks.iter().min_by(|a, b| a.death.total_cmp(&b.death).then(b.kill.total_cmp(&a.kill)));
        let has_gauges = presentation::shows_enemy_gauges(view, &hud.prefs);
        let risk = self.moves.iter().find(|risk| Some(risk.at) == at);

        match (at_pointed, risk, pointed_ship, safest) {
            (Some(odds), ..) => panel("If you fire", &|ui| show_odds(ui, hud, view, odds)),
            (_, Some(risk), ..) if pointed_ship.is_none() || !risk.odds.is_empty() || risk.worst_case.is_some() => {
                let title =
                    if Some(risk.at) == here { "If you hold".to_owned() } else { format!("If you go to {}", risk.at) };
                panel(&title, &|ui| show_risk(ui, hud, view, risk));
            }
            (_, _, Some(Ship { class, side, parts, at, .. }), _) => {
                let whose = match side {
                    Side::Player => "You",
                    Side::Ally => "Ally",
                    Side::Enemy => "Enemy",
                };
                panel(&format!("{whose} at {at}"), &|ui| {
                    ship::describe(ui, &hud.art, view.rules(), *class, *side, parts, has_gauges || *side != Side::Enemy)
                });
            }
            (.., Some(odds)) => panel("If you fire", &|ui| show_odds(ui, hud, view, odds)),
            _ if let Some(wave) = arrival => panel(&format!("Arrives on turn {}", wave.turn), &|ui| {
                ship::describe(
                    ui,
                    &hud.art,
                    view.rules(),
                    wave.ship.class,
                    wave.ship.side,
                    &wave.ship.parts,
                    has_gauges,
                )
            }),
            _ => match at.and_then(|at| Some((at, view.terrain_at(at)?))) {
                Some((at, kind)) => {
                    panel(&format!("Sector {at}"), &|ui| ship::terrain(ui, &hud.art, view.rules(), kind))
                }
                None => panel("Objective", &|ui| {
                    roster::show(ui, &hud.art, view, has_gauges);
                    if self.awaited.is_some() {
                        let line = widgets::note(ui, WORKING);
                        widgets::mark(ui.ctx(), WORKING, line.rect);
                    }
                }),
            },
        }
    }
}

fn show_risk(ui: &mut Ui, hud: &Hud, view: &View, risk: &MoveRisk) {
    let palette = Palette::of(ui.ctx());
    match risk.odds.first() {
        Some(odds) => show_odds(ui, hud, view, odds),
        None => {
            widgets::text(ui, "No enemy in sight can fire on you there.", size::BODY, palette.text);
            outcome(ui, "You are destroyed", risk.death, palette.green);
        }
    }
    if let Some(worst) = risk.worst_case {
        widgets::text(
            ui,
            format!(
                "A hidden ship could be alongside. At worst it fires on you, and you are destroyed {} of the time.",
                percent(worst)
            ),
            size::NOTE,
            palette.amber,
        );
    }
    if let Some(kind) = view.terrain_at(risk.at) {
        ship::terrain(ui, &hud.art, view.rules(), kind);
    }
}

fn show_odds(ui: &mut Ui, hud: &Hud, view: &View, odds: &Odds) {
    let (palette, Some(target)) = (Palette::of(ui.ctx()), view.ship(odds.target)) else { return };
    ui.spacing_mut().item_spacing.y = 3.0;
    ship::introduce(ui, &hud.art, view.rules(), target.class, target.side, &target.parts);
    if let Some((needed, beam)) = odds.needed_roll.zip(view.player().and_then(|player| player.parts.beam)) {
        let roll = beam.damage;
        let killing = roll.max.saturating_sub(needed.max(roll.min)) / roll.step + 1;
        roll_bar(ui, needed, killing as f32 / roll.faces() as f32);
    }
    outcome(ui, "You destroy it", odds.kill, palette.green);
    outcome(ui, "Both survive", (1.0 - odds.kill - odds.death + odds.both).max(0.0), palette.text);
    outcome(ui, "You are destroyed", odds.death, if odds.death > 0.0 { palette.red } else { palette.text });
    if let Some(cost) = odds.cost() {
        widgets::text(ui, format!("Expect to lose {cost}."), size::NOTE, palette.amber);
    }
    if odds.both > 0.0 {
        widgets::text(ui, format!("Both happen {} of the time.", percent(odds.both)), size::SMALL, palette.dim);
    }
    ui.spacing_mut().item_spacing.y = 1.0;
    for line in &odds.working {
        widgets::text(ui, line, size::SMALL, palette.dim);
    }
}

fn outcome(ui: &mut Ui, label: &str, chance: f64, colour: bevy_egui::egui::Color32) {
    widgets::figure(ui, label, bold(percent(chance), size::LARGE, colour));
}

/// The beam's rolls from lowest to highest, split where they start to kill.
fn roll_bar(ui: &mut Ui, needed: u32, killing_share: f32) {
    let palette = Palette::of(ui.ctx());
    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
    let (short, enough) = bar.split_left_right_at_fraction(1.0 - killing_share);
    let parts = [
        (short, palette.hovered, palette.text, format!("under {needed}")),
        (enough, palette.green, palette.ink, format!("roll {needed} or more")),
    ];
    for (part, fill, ink, label) in parts.into_iter().filter(|(part, ..)| part.width() > 1.0) {
        ui.painter().rect_filled(part.shrink2(vec2(0.5, 0.0)), 4.0, fill);
        if part.width() > label.len() as f32 * 6.3 {
            ui.painter().text(part.center(), Align2::CENTER_CENTER, label, theme::strong(size::KEY), ink);
        }
    }
    ui.add_space(space::HAIR);
}
