//! Duel's battle screen, and its choice of hull.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::battle::BattleScreen;
use super::set_up_page::{Chosen, SetUpPage, line_up, standard};
use super::theme::{self, Palette, size, space};
use super::widgets::{self, Button};
use crate::platform::Errand;
use crate::platform::work::Running;
use crate::rules::{Content, Phase, Rules, Side};
use crate::scenario::{ENEMY_HULLS, Options, Setup};
use crate::tactics::Captain;
use crate::tactics::forecast::percent;
use crate::tactics::sim::{self, Totals};
use crate::ui::Hud;

pub(super) static SCREEN: BattleScreen = BattleScreen {
    steps: &[
        ("Enemy move", &[Phase::EnemyMovement]),
        ("Your move", &[Phase::PlayerMovement]),
        ("Both fire", &[Phase::Exchange]),
        ("Repair", &[Phase::Regeneration]),
    ],

    has_cheat_menu: false,
    how_to_move: "Click a lit sector to move, or the enemy to close in and fire.",
};

const PRESETS: [(&str, u32); 4] = [("Easy", 100), ("Fair", 200), ("Even", 400), ("Grim", 600)];
/// Enough for the odds to be within three points, nineteen times in twenty.
const TRIAL_GAMES: u64 = 1000;

pub(super) struct DuelSetUp {
    enemy_hull: String,
    errand: Running,
    /// Of the presets, as far as they have been tried.
    trials: Vec<Totals>,
}

impl Default for DuelSetUp {
    fn default() -> Self {
        let errand = Running::start(TRY_PRESETS, String::new(), Default::default());
        Self { enemy_hull: PRESETS[1].1.to_string(), errand, trials: Vec::new() }
    }
}

/// How each goes for a captain who closes in and fires on every turn.
pub const TRY_PRESETS: Errand = Errand {
    name: "duels",
    run: |_, listener| PRESETS.into_iter().map_while(|(_, hull)| trial(hull)).for_each(|totals| listener.tell(&totals)),
};

fn trial(hull: u32) -> Option<Totals> {
    let (scenario, options) = standard(Rules::Duel, Options { enemy_hull: Some(hull), ..Options::default() }).ok()?;
    Some(sim::run(&Setup { scenario, options, seed: 1 }, Captain::Reckless, TRIAL_GAMES, || {}))
}

/// Returns whether it was chosen.
fn preset(ui: &mut Ui, (name, hull): (&str, u32), is_chosen: bool, totals: Option<Totals>) -> bool {
    let (palette, label) = (Palette::of(ui.ctx()), format!("{name}: hull {hull}"));
    let response = Button::new(&label).blank().wide(ui).height(84.0).selected(is_chosen).show(ui);
    let [odds, length] =
        totals.map_or(["Working it out…".into(), String::new()], |Totals { games, won, turns, .. }| {
            [
                format!("You win {}", percent(won as f64 / games as f64)),
                format!("in about {:.0} turns", turns as f64 / games as f64),
            ]
        });
    for (text, down, font, colour) in [
        (label, 19.0, theme::strong(size::LEAD), if is_chosen { palette.amber } else { palette.text }),
        (odds, 44.0, theme::body(size::LEAD), palette.text),
        (length, 65.0, theme::body(size::NOTE), palette.dim),
    ] {
        ui.painter().text(response.rect.center_top() + vec2(0.0, down), Align2::CENTER_CENTER, text, font, colour);
    }
    response.clicked()
}

impl DuelSetUp {
    fn enemy_hull(&self) -> Option<u32> {
        self.enemy_hull.trim().parse().ok().filter(|hull| ENEMY_HULLS.contains(hull))
    }
}

impl SetUpPage for DuelSetUp {
    fn height(&self) -> f32 {
        545.0
    }

    fn refusal(&self) -> Option<String> {
        self.enemy_hull().is_none().then(|| "The enemy's hull is a whole number from 1 to 9999.".into())
    }

    fn chosen(&self) -> Chosen {
        standard(Rules::Duel, Options { enemy_hull: self.enemy_hull(), ..Options::default() })
    }

    fn show(&mut self, ui: &mut Ui, Hud { art, .. }: &mut Hud) {
        let palette = Palette::of(ui.ctx());
        let fighters: Vec<_> = Content::built_in()
            .classes_of(Rules::Duel)
            .take(1)
            .flat_map(|class| [(class, Side::Player), (class, Side::Enemy)])
            .collect();
        line_up(ui, art, Rules::Duel, &fighters, 150.0);
        ui.add_space(space::WIDE);
        widgets::text(ui, "Your hull is 400. How strong is the enemy's?", size::LEAD, palette.text);
        match self.errand.news() {
            Err(std::sync::mpsc::TryRecvError::Disconnected) => {}
            news => {
                self.trials.extend(news.ok().and_then(|json| serde_json::from_str::<Totals>(&json).ok()));
                ui.ctx().request_repaint();
            }
        }
        ui.columns(PRESETS.len(), |columns| {
            for (index, (ui, offered)) in columns.iter_mut().zip(PRESETS).enumerate() {
                let hull = offered.1.to_string();
                if preset(ui, offered, self.enemy_hull.trim() == hull, self.trials.get(index).copied()) {
                    self.enemy_hull = hull;
                }
            }
        });
        widgets::note(
            ui,
            "From 1,000 games in which you close in and fire on every turn. Breaking off to repair does better.",
        );
        ui.horizontal(|ui| {
            widgets::text_field(ui, "Enemy hull", &mut self.enemy_hull, 110.0, 4);
            widgets::text(
                ui,
                "Or any hull from 1 to 9999.",
                size::NOTE,
                if self.enemy_hull().is_some() { palette.dim } else { palette.red },
            );
        });
    }
}
