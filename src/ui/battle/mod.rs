//! The battle screen of Skirmish, Duel and the missions.

mod forecast;
mod helm;
mod highlights;
mod input;

use bevy::prelude::*;

use super::Hud;
use super::board::{self, Cursor};
use super::dialogs::{Dialog, Dialogs};
use super::layout::{self, Layout};
use super::panels::advice::Counsel;
use super::panels::{log, ship, top_bar};
use crate::play::{Game, Stage};
use crate::rules::{Prompt, Rules, Sector, View};
use crate::scenario::Builtin;
use forecast::Forecast;

/// What the next click or direction key will do, when it is not the usual thing.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Armed {
    #[default]
    Everything,
    Torpedo,
    Beam,
    Slipstream,
    Cannon,
}

#[derive(Default)]
pub(super) struct Memory {
    stage: u64,
    forecast: Forecast,
    counsel: Counsel,
}

pub(super) fn show(
    mut hud: Hud,
    stage: Res<Stage>,
    mut game: ResMut<Game>,
    mut cursor: ResMut<Cursor>,
    mut memory: Local<Memory>,
) {
    let (ctx, view) = (hud.ctx(), &stage.view);
    if std::mem::replace(&mut memory.stage, stage.id) != stage.id {
        (*hud.armed, cursor.at) = default();
    }
    let mut armed = *hud.armed;
    let has_tips = !stage.setup.scenario.tips.is_empty();
    let layout = Layout::new(&ctx, &mut hud.dock, if has_tips { 58.0 } else { 38.0 });
    let pointing = board::place(&mut hud, &mut cursor, view, layout.board);
    input::obey(&mut hud, &stage, &mut game, &mut cursor, &mut armed, pointing);
    if top_bar::show(&mut hud, &layout, &stage, "Menu") {
        hud.dialogs.open(Dialog::Pause);
    }

    let (upper, lower) = layout::split(layout.left, layout.left.height() - helm::height(&stage) - layout::GAP);
    ship::own(&ctx, upper, &hud.art, view);
    let considered = helm::show(&mut hud, lower, &stage, &mut game, &mut armed, &mut memory.counsel).or(pointing.at);

    *hud.armed = armed;
    memory.forecast.refresh(&stage, &game, &hud.prefs);
    highlights::show(&mut hud, &stage, &game, &memory.forecast, armed, considered);
    if let Some(column) = layout.right {
        let (upper, lower) = layout::split(column, (column.height() * 0.5).max(300.0));
        memory.forecast.show(&hud, upper, view, considered);
        if view.switches().covert_sensors {
            let (sensors, lower) = layout::split(lower, lower.height() * 0.48);
            ship::covert_sensors(&ctx, sensors, view);
            log::show(&mut hud, lower, &stage);
        } else {
            log::show(&mut hud, lower, &stage);
        }
    }
    let instruction = if hud.dock.is_open {
        "A click on a ship inspects it. Fire with the pad or the keys."
    } else {
        instruction(view, armed)
    };
    memory.counsel.speak(&mut hud, layout.below_board, &stage, &game, instruction);
}

fn targets(view: &View) -> Vec<Sector> {
    let here = view.player().map(|player| player.at);
    view.enemies().map(|enemy| enemy.at).filter(|&at| here.is_some_and(|here| here.is_adjacent_to(at))).collect()
}

fn instruction(view: &View, armed: Armed) -> &'static str {
    let has_target = !targets(view).is_empty();
    match (armed, view.turn().awaiting) {
        _ if view.turn().ending.is_some() => "The battle is over.",
        (Armed::Slipstream, _) => "Slipstream: pick any free sector. Esc cancels.",
        (Armed::Cannon, _) => "Photonic cannon: pick any ship. Esc cancels.",
        (Armed::Torpedo, _) => "Torpedo only: pick its target.",
        (Armed::Beam, _) => "Beam only: pick its target.",
        (_, Some(Prompt::Fire)) => "Click the enemy, or press its direction, to fire.",
        (_, Some(Prompt::Torpedo)) if has_target => "Click an enemy, or press its direction, to fire everything at it.",
        (_, Some(Prompt::Phasers)) if has_target => "Click an enemy, or press its direction, to fire the beam.",
        _ if has_target && view.turn().awaiting == Some(Prompt::Move) => {
            "Click a lit sector to move, or the enemy to hold and fire."
        }
        _ if view.player().is_some_and(|ship| ship.parts.range() > 1) => {
            "Click a lit sector to jump, or pick one with the arrows and Enter."
        }
        _ if view.rules() == Rules::Duel => "Click a lit sector to move. Get alongside the enemy to fire.",
        _ => "Click a lit sector to move. Get alongside an enemy to fire.",
    }
}

/// Opens the dialogs that the game itself calls for: the briefing, the hidden menu and the end.
pub(super) fn keep_dialogs_in_step(
    stage: Res<Stage>,
    mut game: ResMut<Game>,
    mut dialogs: ResMut<Dialogs>,
    mut briefed: Local<u64>,
    mut ended: Local<u64>,
) {
    let is_new = std::mem::replace(&mut *briefed, stage.id) != stage.id && game.record.steps.len() == 1;
    let scenario = &stage.setup.scenario;
    let is_classic = Builtin::of(scenario).is_some_and(|builtin| !builtin.is_mission);
    if is_new && (stage.rules() == Rules::Patrol || !is_classic && !scenario.briefing.is_empty()) {
        dialogs.open(Dialog::Briefing);
    }
    if stage.view.turn().ending.is_some() && !stage.is_busy() && std::mem::replace(&mut *ended, stage.id) != stage.id {
        dialogs.clear();
        dialogs.open(Dialog::end(&game.record));
    }
    if stage.prompt() == Some(Prompt::Cheat)
        && game.record.scene().turn.awaiting == Some(Prompt::Cheat)
        && !game.has_orders_waiting()
        && dialogs.is_empty()
    {
        dialogs.open(Dialog::HiddenMenu);
    }
    game.is_paused = !dialogs.is_empty();
}
