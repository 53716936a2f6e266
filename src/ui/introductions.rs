//! Opening a first War's story, and the card for whatever is new on the board.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{Hud, Pass, dialogs};
use crate::play::{Game, Playback, Practice, Screen, Teacher, ViewChanged};
use crate::rules::Prompt;
use crate::scenario::Builtin;

/// Whether the board has changed since it was last looked over.
#[derive(Resource, Default)]
struct IsDue(bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<IsDue>().add_observer(|_: On<ViewChanged>, mut is_due: ResMut<IsDue>| is_due.0 = true);
    let is_wanted = in_state(Screen::Battle).and_then(|is_due: Res<IsDue>| is_due.0);
    app.add_systems(EguiPrimaryContextPass, introduce.run_if(is_wanted).in_set(Pass::Guard));
}

fn introduce(
    mut hud: Hud,
    game: Res<Game>,
    playback: Res<Playback>,
    practice: Option<Res<Practice>>,
    mut teacher: ResMut<Teacher>,
    mut is_due: ResMut<IsDue>,
) {
    let (view, Some(prompt)) = (&playback.view, playback.prompt()) else { return };
    if hud.dialogs.top().is_some() || game.has_next_order(&playback, &hud.prefs) {
        return;
    }
    // A lesson does its own teaching, and a match is no time for reading.
    let is_lesson = Builtin::of(&game.record.setup.scenario).is_some_and(|builtin| builtin.series.is_some());
    let is_new_puzzle = practice.is_some_and(|practice| practice.exercise.puzzle().is_some() && !practice.is_retry);
    let is_own_game = hud.files.keeps_games() && !is_lesson && view.versus().is_none();
    let is_welcome = hud.prefs.introductions && (is_own_game || is_new_puzzle);
    let is_start_of_turn = view.is_start_of_turn();
    let dialog = match prompt {
        Prompt::Action if is_welcome && is_start_of_turn => {
            let kit = is_new_puzzle.then(|| teacher.new_kit(view, &mut hud.files)).flatten();
            kit.map(dialogs::kit).or_else(|| teacher.next_card(view, &mut hud.files).map(dialogs::introduction))
        }
        Prompt::Course if is_welcome => teacher.begins_story(view, &mut hud.files).then(dialogs::story),
        _ => None,
    };
    match dialog {
        Some(dialog) => hud.dialogs.open(dialog),
        None => is_due.0 = false,
    }
}
