//! The choices before a game: Skirmish's enemies, Duel's hull, Patrol's level.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, Sense, Ui, vec2};

use super::{launcher, with_footer};
use crate::play::Request;
use crate::rules::patrol::{Level, TUNING};
use crate::rules::{Class, Galaxy, Rules, Side};
use crate::scenario::{Builtin, CustomBattle, ENEMY_HULLS, Options, Scenario, Setup};
use crate::ui::Hud;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{self, Button, Slider, bold};
use crate::view::{Art, ship_picture};

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Classic,
    Hunted,
    Custom,
}

#[derive(Resource)]
pub(super) struct Choices {
    pub rules: Rules,
    style: Style,
    custom: CustomBattle,
    enemy_hull: String,
    level: &'static Level,
    seed: String,
}

impl Default for Choices {
    fn default() -> Self {
        let custom = CustomBattle::classic(false);
        Self {
            rules: Rules::Skirmish,
            style: Style::Classic,
            custom,
            enemy_hull: "400".into(),
            level: Level::standard(),
            seed: String::new(),
        }
    }
}

impl Choices {
    fn enemy_hull(&self) -> Option<u32> {
        self.enemy_hull.trim().parse().ok().filter(|hull| ENEMY_HULLS.contains(hull))
    }

    fn refusal(&self) -> Option<String> {
        let (enemies, room) =
            (self.custom.enemies.iter().map(|(_, count)| count).sum::<u32>(), self.custom.size.pow(2) - 1);
        match (self.rules, self.style) {
            (Rules::Duel, _) if self.enemy_hull().is_none() => {
                Some("The enemy's hull is a whole number from 1 to 9999.".into())
            }
            (Rules::Skirmish, Style::Custom) if enemies == 0 => Some("Add at least one enemy.".into()),
            (Rules::Skirmish, Style::Custom) if enemies > room => {
                Some(format!("This galaxy has room for {room} enemies: make it larger."))
            }
            _ => None,
        }
    }

    fn scenario(&self, hud: &mut Hud) -> Option<Arc<Scenario>> {
        match (self.rules, self.style) {
            (Rules::Skirmish, Style::Hunted) => hud.files.or_tell(CustomBattle::classic(true).scenario()).map(Arc::new),
            (Rules::Skirmish, Style::Custom) => hud.files.or_tell(self.custom.scenario()).map(Arc::new),
            (rules, _) => Builtin::named(&rules.to_string()).map(|builtin| builtin.scenario.clone()),
        }
    }
}

pub(super) fn show(mut hud: Hud, mut choices: ResMut<Choices>) {
    let height = if choices.rules == Rules::Skirmish { 490.0 } else { 470.0 };
    let page = widgets::page(&hud.ctx(), &choices.rules.to_string(), vec2(820.0, height));
    let mut footer = with_footer(page, &mut hud, |ui, hud| match choices.rules {
        Rules::Skirmish => skirmish(ui, &hud.art, &mut choices),
        Rules::Duel => duel(ui, &hud.art, &mut choices),
        Rules::Patrol => patrol(ui, &hud.art, &mut choices),
    });
    let refusal = choices.refusal();
    if let Some(seed) = launcher(&mut footer, &mut choices.seed, refusal, true)
        && let Some(scenario) = choices.scenario(&mut hud)
    {
        let options = Options {
            enemy_hull: choices.enemy_hull().filter(|_| choices.rules == Rules::Duel),
            level: (choices.rules == Rules::Patrol).then(|| choices.level.name.clone()),
        };
        hud.request(Request::Start(Setup { scenario, options, seed }));
    }
}

/// Ships in a row, the first facing the rest, each with a name and a line about it.
fn line_up(ui: &mut Ui, art: &Art, ships: &[(Class, Side)], size: f32) {
    let palette = Palette::of(ui.ctx());
    ui.columns(ships.len(), |columns| {
        for (ui, &(class, side)) in columns.iter_mut().zip(ships) {
            ui.vertical_centered(|ui| {
                let (rect, _) = ui.allocate_exact_size(vec2(size, size), Sense::hover());
                let faces_left = side == Side::Enemy && !class.sheet().upright;
                let rect = if faces_left { Rect::from_min_max(rect.right_top(), rect.left_bottom()) } else { rect };
                widgets::paint_picture(ui.painter(), art, ship_picture(class, side), rect, Color32::WHITE);
                let (name, colour) = if side == Side::Player {
                    ("You", palette.blue)
                } else {
                    (class.sheet().short_name.as_str(), palette.red)
                };
                ui.label(theme::caps(name, 15.0, colour));
                widgets::note(ui, &class.sheet().summary);
            });
        }
    });
}

fn skirmish(ui: &mut Ui, art: &Art, choices: &mut Choices) {
    widgets::choice(
        ui,
        &mut choices.style,
        [("Classic", Style::Classic), ("Hunted", Style::Hunted), ("Custom battle", Style::Custom)],
    );
    ui.add_space(6.0);
    let blurb = match choices.style {
        Style::Classic => "The original game. Three enemies wander a 10×10 galaxy: find them and destroy them.",
        Style::Hunted => {
            "The same ships, but they come for you. The Klingon stalks, the Jem'Hadar charges and the Borg cuts you off."
        }
        Style::Custom => return custom(ui, art, &mut choices.custom),
    };
    widgets::text(ui, blurb, 15.0, Palette::of(ui.ctx()).text);
    ui.add_space(22.0);
    let classic = CustomBattle::classic(false);
    let enemies = classic.enemies.iter().filter(|(_, count)| *count > 0).map(|&(class, _)| (class, Side::Enemy));
    line_up(ui, art, &[(classic.player, Side::Player)].into_iter().chain(enemies).collect::<Vec<_>>(), 160.0);
}

fn custom(ui: &mut Ui, art: &Art, battle: &mut CustomBattle) {
    let palette = Palette::of(ui.ctx());
    ui.columns_const(|[left, right]| {
        widgets::figure(left, "Galaxy", bold(format!("{0}×{0}", battle.size), 14.0, palette.text));
        let (mut size, range) =
            (f64::from(battle.size), f64::from(*Galaxy::SIZES.start())..=f64::from(*Galaxy::SIZES.end()));
        Slider { label: "Galaxy size", range, step: 1.0, colour: palette.blue, marks: &[] }.show(left, &mut size);
        battle.size = size as u32;
        right.add_space(10.0);
        widgets::toggle(right, "Enemies hunt you", &mut battle.hunted);
    });
    ui.add_space(6.0);
    ui.columns(battle.enemies.len(), |columns| {
        for (ui, (class, count)) in columns.iter_mut().zip(&mut battle.enemies) {
            widgets::card(ui, |ui| {
                ui.vertical_centered(|ui| {
                    widgets::picture(ui, art, class.key(), 96.0);
                    ui.label(theme::caps(&class.sheet().short_name, 14.0, palette.text));
                    let is_flown = battle.player == *class;
                    if Button::new(if is_flown { "You fly this" } else { "Fly this" })
                        .wide(ui)
                        .height(30.0)
                        .selected(is_flown)
                        .clicked(ui)
                    {
                        battle.player = *class;
                    }
                    widgets::note(ui, "Against you");
                });
                counter(ui, count);
            });
        }
    });
    if battle.player.sheet().parts.quantum_torpedo.is_none() {
        widgets::text(
            ui,
            "With no torpedo, and shields that never come back, this ship can take on only one or two enemies.",
            13.0,
            palette.amber,
        );
    }
}

/// Steps by one at first, then in strides, so that a thousand ships are a few clicks away.
fn counter(ui: &mut Ui, count: &mut u32) {
    const STOPS: [u32; 17] = [0, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 100, 200, 300, 399];
    let palette = Palette::of(ui.ctx());
    ui.horizontal(|ui| {
        let (fewer, more) = (STOPS.iter().rfind(|&stop| stop < count), STOPS.iter().find(|&stop| stop > count));
        let mut step = |ui: &mut Ui, sign, stop: Option<&u32>| {
            if Button::new(sign)
                .width(30.0)
                .height(30.0)
                .unless(stop.is_none().then_some("That is the limit."))
                .clicked(ui)
            {
                *count = stop.copied().unwrap_or(*count);
            }
            *count
        };
        let shown = step(ui, "−", fewer);
        let (rect, _) =
            ui.allocate_exact_size(egui::vec2((ui.available_width() - 38.0).max(10.0), 30.0), Sense::hover());
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            shown,
            theme::strong(17.0),
            if shown > 0 { palette.red } else { palette.dim },
        );
        step(ui, "+", more);
    });
}

fn duel(ui: &mut Ui, art: &Art, choices: &mut Choices) {
    let palette = Palette::of(ui.ctx());
    let fighters: Vec<_> =
        Class::of_game(Rules::Duel).take(1).flat_map(|class| [(class, Side::Player), (class, Side::Enemy)]).collect();
    line_up(ui, art, &fighters, 150.0);
    ui.add_space(16.0);
    widgets::text(ui, "Your hull is 400. How strong is the enemy's?", 15.0, palette.text);
    let presets = [("Easy: 100", "100"), ("Fair: 200", "200"), ("Even: 400", "400"), ("Grim: 600", "600")];
    widgets::choice(ui, &mut choices.enemy_hull, presets.map(|(label, hull)| (label, hull.to_owned())));
    ui.horizontal(|ui| {
        widgets::text_field(ui, "Enemy hull", &mut choices.enemy_hull, 110.0, 4);
        widgets::text(
            ui,
            "Or any hull from 1 to 9999.",
            13.0,
            if choices.enemy_hull().is_some() { palette.dim } else { palette.red },
        );
    });
}

fn patrol(ui: &mut Ui, art: &Art, choices: &mut Choices) {
    let palette = Palette::of(ui.ctx());
    let ships: Vec<_> = Class::of_game(Rules::Patrol).zip([Side::Player, Side::Enemy]).collect();
    line_up(ui, art, &ships, 150.0);
    ui.add_space(16.0);
    let titled = |level: &Level| level.name[..1].to_uppercase() + &level.name[1..];
    widgets::choice(ui, &mut choices.level, TUNING.levels.iter().map(|level| (titled(level), level)));
    let Level { klingons, klingon_energy, stardates, starbases, .. } = choices.level;
    ui.add_space(4.0);
    let terms = format!(
        "{klingons} Klingons of {klingon_energy} energy each, {} stardates to find them in, and {starbases} starbases.",
        stardates.0
    );
    ui.vertical_centered(|ui| widgets::text(ui, terms, 15.0, palette.text));
}
