//! Skirmish's battle screen, and its choice of enemies.

use crate::ui::Hud;
use bevy_egui::egui::{self, Align2, Sense, Ui};

use super::battle::BattleScreen;
use super::set_up_page::{Chosen, SetUpPage, line_up, standard};
use super::theme::{self, Palette, size, space};
use super::widgets::{self, Button, Slider, bold};
use crate::presentation::{Art, Picture};
use crate::rules::{Galaxy, Phase, Rules, Side};
use crate::scenario::{CustomBattle, Options};

pub(super) static SCREEN: BattleScreen = BattleScreen {
    steps: &[
        ("Enemy move", &[Phase::EnemyMovement]),
        ("Your move", &[Phase::PlayerMovement]),
        ("Decloak", &[Phase::Decloak, Phase::FirstStrike]),
        ("Your fire", &[Phase::PlayerTorpedo, Phase::PlayerBeam]),
        ("Return fire", &[Phase::ReturnFire, Phase::Regeneration]),
    ],

    has_cheat_menu: true,
    how_to_move: "Click a lit sector to move, or a distant sector or enemy to travel there. Get alongside to fire.",
};

#[derive(Clone, Copy, PartialEq)]
enum LineUp {
    Classic,
    Hunted,
    Custom,
}

pub(super) struct SkirmishSetUp {
    line_up: LineUp,
    custom: CustomBattle,
}

impl Default for SkirmishSetUp {
    fn default() -> Self {
        Self { line_up: LineUp::Classic, custom: CustomBattle::classic(false) }
    }
}

impl SetUpPage for SkirmishSetUp {
    fn height(&self) -> f32 {
        490.0
    }

    fn refusal(&self) -> Option<String> {
        let room = self.custom.size.pow(2) - 1;
        match self.custom.enemies.iter().map(|(_, count)| count).sum::<u32>() {
            _ if self.line_up != LineUp::Custom => None,
            0 => Some("Add at least one enemy.".into()),
            enemies => (enemies > room).then(|| format!("This galaxy has room for {room} enemies: make it larger.")),
        }
    }

    fn chosen(&self) -> Chosen {
        let scenario = match self.line_up {
            LineUp::Classic => return standard(Rules::Skirmish, Options::default()),
            LineUp::Hunted => CustomBattle::classic(true).scenario()?,
            LineUp::Custom => self.custom.scenario()?,
        };
        Ok((scenario.into(), Options::default()))
    }

    fn show(&mut self, ui: &mut Ui, Hud { art, .. }: &mut Hud) {
        widgets::choice(
            ui,
            &mut self.line_up,
            [("Classic", LineUp::Classic), ("Hunted", LineUp::Hunted), ("Custom battle", LineUp::Custom)],
        );
        ui.add_space(space::GAP);
        let blurb = match self.line_up {
            LineUp::Classic => "The original game. Three enemies wander a 10×10 galaxy: find them and destroy them.",
            LineUp::Hunted => {
                "The same ships, but they come for you. The Klingon stalks, the Jem'Hadar charges and the Borg cuts you off."
            }
            LineUp::Custom => return custom(ui, art, &mut self.custom),
        };
        widgets::text(ui, blurb, size::LEAD, Palette::of(ui.ctx()).text);
        ui.add_space(space::SECTION);
        let classic = CustomBattle::classic(false);
        let enemies = classic.enemies.iter().filter(|(_, count)| *count > 0).map(|&(class, _)| (class, Side::Enemy));
        line_up(
            ui,
            art,
            Rules::Skirmish,
            &[(classic.player, Side::Player)].into_iter().chain(enemies).collect::<Vec<_>>(),
            160.0,
        );
    }
}

fn custom(ui: &mut Ui, art: &Art, battle: &mut CustomBattle) {
    let palette = Palette::of(ui.ctx());
    ui.columns_const(|[left, right]| {
        widgets::figure(left, "Galaxy", bold(format!("{0}×{0}", battle.size), size::BODY, palette.text));
        let (mut size, range) =
            (f64::from(battle.size), f64::from(*Galaxy::SIZES.start())..=f64::from(*Galaxy::SIZES.end()));
        Slider { label: "Galaxy size", range, step: 1.0, colour: palette.blue, marks: &[] }.show(left, &mut size);
        battle.size = size as u32;
        right.add_space(space::GAP);
        widgets::toggle(right, "Enemies hunt you", &mut battle.hunted);
    });
    ui.add_space(space::GAP);
    ui.columns(battle.enemies.len(), |columns| {
        for (ui, (class, count)) in columns.iter_mut().zip(&mut battle.enemies) {
            widgets::card(ui, |ui| {
                ui.vertical_centered(|ui| {
                    widgets::picture(ui, art, Picture::Ship(*class, Side::Player), 96.0);
                    ui.label(theme::caps(&class.data().short_name, size::BODY, palette.text));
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
    if battle.player.data().parts.quantum_torpedo.is_none() {
        widgets::text(
            ui,
            "With no torpedo, and shields that never come back, this ship can take on only one or two enemies.",
            size::NOTE,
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
                .repeatable()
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
            theme::strong(size::LARGE),
            if shown > 0 { palette.red } else { palette.dim },
        );
        step(ui, "+", more);
    });
}
