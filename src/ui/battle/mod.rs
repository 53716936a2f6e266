//! The battle screen of Skirmish, Duel and the missions.

mod cheats;
mod forecast;
mod helm;
mod highlights;
mod input;

use bevy::ecs::system::BoxedSystem;
use bevy::prelude::*;
use bevy_egui::egui;
pub use cheats::switches as cheat_switches;
use forecast::Forecast;

use super::board::{self, Cursor};
use super::hud::{Hud, scope_to_board};
use super::layout::{self, PanelLayout};
use super::panels::advice::Advice;
use super::panels::{log, ship};
use super::targeting::{Targeting, targets};
use super::theme::Palette;
use super::top_bar::{self, Pill};
use super::{dialogs, widgets};
use crate::play::{Game, Playback, ViewChanged};
use crate::presentation::Art;
use crate::rules::{Phase, Prompt, Sector, View};

/// What differs between the games that share this screen.
pub(super) struct BattleScreen {
    /// The parts of a turn that the top bar shows, each with its phases.
    pub steps: &'static [(&'static str, &'static [Phase])],
    pub helm_height: f32,
    pub has_cheat_menu: bool,
    pub how_to_move: &'static str,
}

/// What has been worked out from the view.
#[derive(Resource, Default)]
struct Analysis {
    forecast: Forecast,
    advice: Advice,
}

pub(super) fn plugin(app: &mut App) {
    scope_to_board::<Analysis>(app);
    app.add_observer(|_: On<ViewChanged>, mut analysis: ResMut<Analysis>| {
        analysis.forecast = default();
        analysis.advice.forget_hint();
    });
}

impl BattleScreen {
    pub fn system(&'static self) -> BoxedSystem {
        Box::new(IntoSystem::into_system(
            move |hud: Hud,
                  playback: Res<Playback>,
                  game: ResMut<Game>,
                  cursor: ResMut<Cursor>,
                  analysis: ResMut<Analysis>| {
                show(self, hud, &playback, game.into_inner(), cursor.into_inner(), analysis.into_inner())
            },
        ))
    }

    pub fn status(&self, view: &View, palette: &Palette) -> Vec<Pill> {
        let is_now = |phases: &[Phase]| view.turn().ending.is_none() && phases.contains(&view.turn().phase);
        self.steps
            .iter()
            .map(|(label, phases)| ((*label).to_owned(), is_now(phases).then_some(palette.amber)))
            .collect()
    }
}

fn show(
    screen: &BattleScreen,
    mut hud: Hud,
    playback: &Playback,
    game: &mut Game,
    cursor: &mut Cursor,
    analysis: &mut Analysis,
) {
    let (ctx, view) = (hud.ctx(), &playback.view);
    let mut targeting = *hud.targeting;
    let width = PanelLayout::new(&ctx, &mut hud.side_panel, 0.0).below_board.width();
    let advice_height = super::panels::advice::height_for(&ctx, &game.record.setup.scenario.tips, width);
    let layout = PanelLayout::new(&ctx, &mut hud.side_panel, advice_height);
    let pointing = board::place(&mut hud, cursor, view, layout.board);
    input::obey(&mut hud, playback, game, cursor, &mut targeting, pointing);
    if top_bar::show(&mut hud, &layout, &game.record.setup, view, screen.status(view, &Palette::of(&ctx)), "Menu") {
        hud.dialogs.open(dialogs::pause());
    }

    let (upper, lower) = layout::split(layout.left, layout.left.height() - screen.helm_height - layout::GAP);
    ship::own(&ctx, upper, &hud.art, view);
    let considered =
        helm::show(&mut hud, lower, screen.has_cheat_menu, playback, game, &mut targeting, &mut analysis.advice)
            .or(pointing.at);

    *hud.targeting = targeting;
    analysis.forecast.refresh(playback, game, &hud.prefs);
    highlights::show(&mut hud, playback, game, &analysis.forecast, targeting, considered);
    if let Some(column) = layout.right {
        let (upper, lower) = layout::split(column, (column.height() * 0.5).max(300.0));
        analysis.forecast.show(&hud, upper, view, considered);
        if view.switches().covert_sensors {
            let (sensors, lower) = layout::split(lower, lower.height() * 0.48);
            ship::covert_sensors(&ctx, sensors, view);
            log::show(&mut hud, lower, playback);
        } else {
            log::show(&mut hud, lower, playback);
        }
    }
    let instruction = if hud.side_panel.is_open {
        "A click on a ship inspects it. Fire with the pad or the keys."
    } else {
        instruction(screen, view, targeting, analysis.forecast.has_doubts())
    };
    analysis.advice.speak(&mut hud, layout.below_board, playback, game, instruction);

    let is_in_hidden_menu = [playback.prompt(), game.record.scene().turn.awaiting] == [Some(Prompt::Cheat); 2];
    if is_in_hidden_menu && !game.has_orders_waiting() && hud.dialogs.top().is_none() {
        hud.dialogs.open(cheats::hidden_menu());
    }
}

/// The ship under the pointer, or else the objective and the other ships.
pub(super) fn overview(ctx: &egui::Context, rect: egui::Rect, art: &Art, view: &View, pointed_at: Option<Sector>) {
    let violet = Palette::of(ctx).violet;
    match pointed_at.and_then(|at| view.ship_at(at)) {
        Some(pointed) => widgets::panel(ctx, "ships", rect, ("Ship", violet), |ui| {
            ship::describe(ui, art, view.rules(), pointed.class, pointed.side, &pointed.parts)
        }),
        None => widgets::panel(ctx, "ships", rect, ("Objective", violet), |ui| ship::roster(ui, art, view)),
    }
}

fn instruction(screen: &BattleScreen, view: &View, targeting: Targeting, has_doubts: bool) -> &'static str {
    let has_target = !targets(view).is_empty();
    match (targeting, view.turn().awaiting) {
        _ if view.turn().ending.is_some() => "The battle is over.",
        (Targeting::Slipstream, _) => "Slipstream: pick any free sector. Esc cancels.",
        (Targeting::Cannon, _) => "Photonic cannon: pick any ship. Esc cancels.",
        (Targeting::Torpedo, _) => "Torpedo only: pick its target.",
        (Targeting::Beam, _) => "Beam only: pick its target.",
        (_, Some(Prompt::Fire)) => "Click the enemy, or press its direction, to fire.",
        (_, Some(Prompt::Torpedo)) if has_target => "Click an enemy, or press its direction, to fire everything at it.",
        (_, Some(Prompt::Phasers)) if has_target => "Click an enemy, or press its direction, to fire the beam.",
        _ if has_doubts => {
            "Click a lit sector to move. A figure with ? is your risk there if a hidden ship is alongside."
        }
        _ if has_target && view.turn().awaiting == Some(Prompt::Move) => {
            "Click a lit sector to move, or the enemy to hold and fire."
        }
        _ if view.player().is_some_and(|ship| ship.parts.range() > 1) => {
            "Click a lit sector to jump, or pick one with the arrows and Enter."
        }
        _ => screen.how_to_move,
    }
}
