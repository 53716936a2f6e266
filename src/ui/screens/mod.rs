//! A module for each screen.

mod campaign;
mod footer;
mod library;
mod playing;
mod puzzles;
mod replay;
mod scores;
mod set_up;
mod title;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{Pass, rule_set};
use crate::play::{Files, Playback, Screen};

pub(super) fn plugin(app: &mut App) {
    let is_owner = |files: Res<Files>| !files.is_kiosk();
    app.add_plugins(playing::plugin).init_resource::<set_up::SetUpScreen>().init_resource::<library::LibraryTab>();
    app.init_resource::<scores::ScoresPage>().init_resource::<puzzles::PuzzleTab>();
    for screen in [Screen::Title, Screen::SetUp, Screen::Library, Screen::Scores] {
        app.add_systems(OnEnter(screen), |mut files: ResMut<Files>| files.look_again());
    }
    app.add_systems(OnEnter(Screen::Title), title::read_progress.run_if(is_owner));
    app.add_systems(OnEnter(Screen::Campaign), campaign::read_progress);
    app.add_systems(OnEnter(Screen::Academy), campaign::read_progress);
    app.add_systems(OnEnter(Screen::Library), library::open);
    app.add_systems(OnEnter(Screen::Puzzles), puzzles::open);
    app.add_systems(
        EguiPrimaryContextPass,
        (
            title::show.run_if(in_state(Screen::Title)),
            set_up::show.run_if(in_state(Screen::SetUp)),
            campaign::show.run_if(in_state(Screen::Campaign).or_else(in_state(Screen::Academy))),
            library::show.run_if(in_state(Screen::Library)),
            puzzles::show.run_if(in_state(Screen::Puzzles)),
            scores::show.run_if(in_state(Screen::Scores)),
            replay::show.run_if(in_state(Screen::Replay)),
        )
            .chain()
            .run_if(is_owner)
            .in_set(Pass::Screen),
    );
}

/// Whether what is showing has a layout for a phone. The rest keep their usual one, made small.
pub(super) fn fits_phone(
    (screen, files): (Res<State<Screen>>, Res<Files>),
    (set_up, playback): (Res<set_up::SetUpScreen>, Option<Res<Playback>>),
) -> bool {
    match screen.get() {
        _ if files.is_kiosk() => false,
        Screen::Title | Screen::Puzzles | Screen::Academy => true,
        Screen::SetUp => rule_set::of(set_up.rules).fits_phone,
        Screen::Battle => playback.is_some_and(|playback| rule_set::of(playback.rules()).fits_phone),
        _ => false,
    }
}
