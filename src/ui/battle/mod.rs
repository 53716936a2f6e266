//! The battle screen of Skirmish, Duel and the missions.

mod cheats;
mod forecast;
mod goals;
mod helm;
mod highlights;
mod input;
mod landmarks;
mod minimap;

use bevy::ecs::system::BoxedSystem;
use bevy::prelude::*;
use bevy_egui::egui;
pub use cheats::switches as cheat_switches;
use forecast::Forecast;

use super::advice::Advice;
use super::board::{self, Cursor};
use super::hud::{Hud, Pass, scope_to_board};
use super::layout::{self, PanelLayout};
use super::panels::{log, roster, ship};
use super::targeting::{Targeting, targets};
use super::theme::Palette;
use super::top_bar::{self, Pill};
use super::{dialogs, widgets};
use crate::play::{Game, Playback, ViewChanged};
use crate::presentation::Art;
use crate::rules::{Phase, Prompt, Sector, View};

/// What differs between the games that share this screen.
pub(super) struct BattleScreen {
    /// The parts of a turn, each with its phases. They are the helm's title, and a replay's top bar.
    pub steps: &'static [(&'static str, &'static [Phase])],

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
    // Not part of the screen, so that a replay has them too.
    app.add_systems(
        bevy_egui::EguiPrimaryContextPass,
        landmarks::draw.run_if(super::hud::shows_game).in_set(Pass::Overlay),
    );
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
    let layout = PanelLayout::board_first(&ctx, &hud.side_panel);
    let pointing = board::place(&mut hud, cursor, view, layout.board);
    input::obey(&mut hud, playback, game, cursor, &mut targeting, pointing);
    if top_bar::show(&mut hud, &layout, &game.record.setup, view, Vec::new(), "Menu") {
        hud.dialogs.open(dialogs::pause());
    }

    let (upper, mut left) = layout::split(layout.left, ship::own_height(view));
    ship::own(&ctx, upper, &hud.art, view);
    if let Some(par) = game.record.setup.scenario.par {
        goals::show(&ctx, left.with_max_y(left.top() + goals::HEIGHT), par, view);
        left.min.y += goals::HEIGHT + 6.0;
    }
    let (line, lower) = layout::split(left, left.height() - helm::HEIGHT - layout::GAP);
    let mut helm =
        helm::HelmPanel { hud: &mut hud, playback, game, targeting: &mut targeting, pointed_at: pointing.at };
    let considered = helm.show(lower, screen, &mut analysis.advice).or(pointing.at);

    *hud.targeting = targeting;
    analysis.forecast.refresh(playback, game, &hud.prefs);
    highlights::show(&mut hud, playback, game, &analysis.forecast, targeting, considered);
    let mut right = layout.right;
    if !hud.camera.shows_all() {
        let upper;
        (upper, right) = layout::split(right, minimap::HEIGHT);
        minimap::show(&mut hud, upper, view);
        minimap::point_off_screen(&hud, view);
    }
    // Debug mode is for reading the log, so it has more of the room.
    let (upper, lower) = layout::split(right, right.height() * if view.switches().debug { 0.42 } else { 0.56 });
    if view.switches().covert_sensors && considered.is_none() {
        roster::covert_sensors(&ctx, upper, view);
    } else {
        analysis.forecast.show(&hud, upper, view, considered);
    }
    log::show(&mut hud, lower, playback);
    let instruction = instruction(screen, view, targeting, analysis.forecast.has_doubts());
    analysis.advice.speak(&mut hud, line.translate(egui::vec2(0.0, -4.0)), playback, game, instruction);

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
            ship::describe(ui, art, view.rules(), pointed.class, pointed.side, &pointed.parts, true)
        }),
        None => widgets::panel(ctx, "ships", rect, ("Objective", violet), |ui| roster::show(ui, art, view, true)),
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
            "Click a lit sector to jump, or a distant one to travel. The arrows and Enter do the same."
        }
        _ => screen.how_to_move,
    }
}
