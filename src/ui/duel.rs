//! Duel's battle screen, and its choice of hull.

use bevy_egui::egui::Ui;

use super::battle::BattleScreen;
use super::set_up_page::{Chosen, SetUpPage, line_up, standard};
use super::theme::Palette;
use super::widgets;
use crate::presentation::Art;
use crate::rules::{Class, Phase, Rules, Side};
use crate::scenario::{ENEMY_HULLS, Options};

pub(super) static SCREEN: BattleScreen = BattleScreen {
    steps: &[
        ("Enemy move", &[Phase::EnemyMovement]),
        ("Your move", &[Phase::PlayerMovement]),
        ("Both fire", &[Phase::Exchange]),
        ("Repair", &[Phase::Regeneration]),
    ],
    helm_height: 290.0,
    has_cheat_menu: false,
    how_to_move: "Click a lit sector to move. Get alongside the enemy to fire.",
};

pub(super) struct DuelSetUp {
    enemy_hull: String,
}

impl Default for DuelSetUp {
    fn default() -> Self {
        Self { enemy_hull: "400".into() }
    }
}

impl DuelSetUp {
    fn enemy_hull(&self) -> Option<u32> {
        self.enemy_hull.trim().parse().ok().filter(|hull| ENEMY_HULLS.contains(hull))
    }
}

impl SetUpPage for DuelSetUp {
    fn height(&self) -> f32 {
        470.0
    }

    fn refusal(&self) -> Option<String> {
        self.enemy_hull().is_none().then(|| "The enemy's hull is a whole number from 1 to 9999.".into())
    }

    fn chosen(&self) -> Chosen {
        standard(Rules::Duel, Options { enemy_hull: self.enemy_hull(), ..Options::default() })
    }

    fn show(&mut self, ui: &mut Ui, art: &Art) {
        let palette = Palette::of(ui.ctx());
        let fighters: Vec<_> = Class::of_game(Rules::Duel)
            .take(1)
            .flat_map(|class| [(class, Side::Player), (class, Side::Enemy)])
            .collect();
        line_up(ui, art, Rules::Duel, &fighters, 150.0);
        ui.add_space(16.0);
        widgets::text(ui, "Your hull is 400. How strong is the enemy's?", 15.0, palette.text);
        let presets = [("Easy: 100", "100"), ("Fair: 200", "200"), ("Even: 400", "400"), ("Grim: 600", "600")];
        widgets::choice(ui, &mut self.enemy_hull, presets.map(|(label, hull)| (label, hull.to_owned())));
        ui.horizontal(|ui| {
            widgets::text_field(ui, "Enemy hull", &mut self.enemy_hull, 110.0, 4);
            widgets::text(
                ui,
                "Or any hull from 1 to 9999.",
                13.0,
                if self.enemy_hull().is_some() { palette.dim } else { palette.red },
            );
        });
    }
}
