//! Panels, menus and input, in egui. They read the playback and ask for things; they decide nothing.

mod advice;
mod battle;
pub mod board;
mod diagrams;
pub mod dialogs;
mod duel;
mod engagement;
mod floating_texts;
mod fonts;
mod form;
mod frame;
mod gestures;
mod hud;
mod introductions;
mod key_bindings;
mod key_names;
mod key_queue;
mod keyboard;
pub mod keys;
pub mod layout;
mod medal_toast;
mod news_banner;
mod notices;
mod panels;
mod pasting;
mod patrol;
mod phone_layout;
pub mod pointer;
mod rule_set;
mod screens;
mod set_up_page;
mod ship_labels;
pub mod signs;
mod skirmish;
mod targeting;
pub mod theme;
mod top_bar;
mod touch;
mod versus;
mod war;
pub mod widgets;

pub use battle::cheat_switches;
use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::{EguiPreUpdateSet, EguiPrimaryContextPass};
#[cfg(target_family = "wasm")]
pub use duel::TRY_PRESETS;
pub use gestures::Gestures;
pub use hud::{Dialogs, Hud, Pass};
pub use pasting::COMMAND_KEY;
pub use theme::Egui;
pub use touch::Finger;

use crate::play::Board;

pub fn plugin(app: &mut App) {
    app.init_resource::<Egui>()
        .init_resource::<keys::Keys>()
        .init_resource::<Dialogs>()
        .init_resource::<Gestures>()
        .init_resource::<Finger>()
        .add_observer(gestures::wait_for_still_hands)
        .init_resource::<layout::SidePanel>();
    hud::scope_to_board::<targeting::Targeting>(app);
    hud::scope_to_board::<board::Cursor>(app);
    let passes = (Pass::Begin, Pass::Guard, Pass::Dialogs, Pass::Screen, Pass::Overlay, Pass::End);
    app.configure_sets(EguiPrimaryContextPass, passes.chain().run_if(any_with_component::<PrimaryWindow>));
    app.add_systems(
        PreUpdate,
        key_queue::release_one_press.before(InputSystems).before(EguiPreUpdateSet::ProcessInput),
    );
    // Before the pass, so that a new font or zoom is in place when it starts.
    app.add_systems(
        Update,
        (
            touch::translate,
            gestures::filter,
            screens::fits_phone.pipe(frame::begin),
            frame::size_letter_atlas,
            frame::follow_screen_reader,
        )
            .chain(),
    );
    app.add_plugins((
        battle::plugin,
        engagement::plugin,
        patrol::plugin,
        versus::plugin,
        war::plugin,
        screens::plugin,
        introductions::plugin,
    ));
    let last = (
        board::number_rows_and_columns.run_if(in_state(Board::Shown)),
        (ship_labels::draw, floating_texts::draw, news_banner::draw, medal_toast::show).chain().run_if(hud::shows_game),
        notices::show,
        notices::ask_to_turn_the_phone,
        touch::ask_for_second_tap,
        frame::switch_anywhere,
        frame::give_feedback,
        frame::report_panel_areas,
        fonts::cover_text_on_screen,
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (
            (keys::read, notices::dismiss_by_key, frame::close_dialogs_on_leaving, pasting::play_what_is_pasted)
                .chain()
                .in_set(Pass::Begin),
            dialogs::show.in_set(Pass::Dialogs),
            last.chain().in_set(Pass::End),
        ),
    );
}
