//! Runs the rules on the next order whenever the picture has caught up, and saves the game.

use bevy::prelude::*;

use super::Game;
use crate::play::{Clock, Files, Intent, Playback, Prefs};
use crate::rules::{Order, Refusal};
use crate::words::Tone;

/// How much faster events play while the player's next input is waiting on them, and under a standing order.
const HURRY_FOR_INPUT: f32 = 5.0;
const HURRY_FOR_STANDING_ORDER: f32 = 2.0;

pub(in crate::play) fn drive(world: &mut World) {
    world.resource_scope(|world, mut game: Mut<Game>| {
        world.resource_scope(|world, mut playback: Mut<Playback>| {
            // What is pressed as a War's battle begins or ends was meant for the board that is going.
            if playback.rules() != game.record.scene().galaxy.rules {
                game.type_ahead.retain(|intent| intent == Intent::Order(Order::Quit));
            }
            playback.hurry = match (game.has_orders_waiting() && game.pilot.is_none(), game.has_standing_order()) {
                (true, _) => HURRY_FOR_INPUT,
                (false, true) if game.record.scene().turn.ending.is_none() => HURRY_FOR_STANDING_ORDER,
                (false, _) => 1.0,
            };
            game.script_waited =
                if playback.is_busy() { 0.0 } else { game.script_waited + world.resource::<Clock>().step };
            if playback.is_busy() || playback.is_held {
                return;
            }
            let has_run = if game.record.scene().turn.is_running() {
                run_phases(&mut game, &mut playback, world)
            } else {
                give_order(&mut game, &mut playback, world)
            };
            if has_run && !game.record.scene().turn.is_running() {
                save(&mut game, &mut world.resource_mut::<Files>());
            }
        });
    });
}

pub(in crate::play) fn note_what_is_shown(
    mut game: ResMut<Game>,
    playback: Res<Playback>,
    time: Res<Time<Real>>,
    keys: Res<ButtonInput<KeyCode>>,
) {
    game.type_ahead.watch(&playback, time.elapsed(), keys.get_just_pressed().len() > 0);
}

fn give_order(game: &mut Game, playback: &mut Playback, world: &mut World) -> bool {
    let Some(prompt) = game.record.scene().turn.awaiting else {
        game.type_ahead.retain(|_| false);
        game.standing_order = None;
        return false;
    };
    let Some(order) = game.next_order(playback, prompt, world.resource::<Prefs>().auto_pass) else {
        return false;
    };
    game.record.exclusions.autopilot |= game.pilot.is_some();
    let result = match game.phases_allowed {
        None => game.record.submit(order, world).map(|events| playback.enqueue(events)),
        Some(_) => game.record.accept(order, world),
    };
    match (&result, &mut game.pilot) {
        (Ok(()), _) => (game.refusal, game.refused_orders, game.saved_as) = default(),
        (Err(_), Some(pilot)) => pilot.mind.refused(order),
        (Err(refusal), None) => {
            game.script.clear();
            game.refused_orders.push(order);
            // The view's own reason names terrain as it is shown.
            let shown = playback.view.check(order).err().filter(|shown| matches!(shown, Refusal::Blocked(..)));
            game.refuse(shown.as_ref().unwrap_or(refusal));
            if game.has_orders_waiting() {
                playback.log.say(Tone::Danger.says(format!("Refused: {refusal}")));
            }
        }
    }
    result.is_ok()
}

fn run_phases(game: &mut Game, playback: &mut Playback, world: &mut World) -> bool {
    match &mut game.phases_allowed {
        Some(0) => return false,
        Some(allowed) => *allowed -= 1,
        None => {}
    }
    playback.enqueue(&game.record.advance(world));
    true
}

fn save(game: &mut Game, files: &mut Files) {
    game.new_medals.extend(files.keep(&mut game.record));
    if game.record.outcome().is_some() && files.keeps_games() {
        game.finished = files.finish(&game.record);
    }
}
