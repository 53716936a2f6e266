//! Panels, menus and input, in egui. They read the stage and ask for things; they decide nothing.

mod battle;
pub mod board;
pub mod dialogs;
mod key_names;
pub mod keys;
pub mod layout;
mod notices;
pub mod panels;
mod patrol;
mod screens;
pub mod theme;
pub mod widgets;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, PrimaryEguiContext, egui};

use crate::play::{Files, Game, Prefs, Request, Requests, Screen, Stage};
use crate::rules::Rules;
use crate::view::{Art, Lens, Marks, Panes, Sound, Speaker};
use dialogs::Dialogs;
use keys::{Action, Keys};

/// The order of one egui pass. What comes first has first call on the keys.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pass {
    Begin,
    Guard,
    Dialogs,
    Screen,
    Overlay,
    End,
}

#[derive(Resource, Default, Deref)]
pub struct Egui(egui::Context);

/// What nearly every screen needs.
#[derive(SystemParam)]
pub struct Hud<'w> {
    egui: Res<'w, Egui>,
    pub art: Res<'w, Art>,
    pub keys: ResMut<'w, Keys>,
    pub prefs: ResMut<'w, Prefs>,
    pub files: ResMut<'w, Files>,
    pub dialogs: ResMut<'w, Dialogs>,
    pub requests: ResMut<'w, Requests>,
    pub lens: ResMut<'w, Lens>,
    pub marks: ResMut<'w, Marks>,
    armed: ResMut<'w, battle::Armed>,
    pub dock: ResMut<'w, layout::Dock>,
}

impl Hud<'_> {
    pub fn ctx(&self) -> egui::Context {
        self.egui.0.clone()
    }

    pub fn go(&mut self, screen: Screen) {
        self.request(Request::Go(screen));
    }

    pub fn request(&mut self, request: Request) {
        self.dialogs.clear();
        self.requests.push(request);
    }

    /// Whether the action's key was pressed this frame. Each press is given out once.
    pub fn pressed(&mut self, action: Action) -> bool {
        self.keys.take(action.key(&self.prefs))
    }

    pub fn key_name(&self, action: Action) -> String {
        key_names::label(action.key(&self.prefs))
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Egui>()
        .init_resource::<Keys>()
        .init_resource::<battle::Armed>()
        .init_resource::<layout::Dock>()
        .init_resource::<board::Cursor>();
    let passes = (Pass::Begin, Pass::Guard, Pass::Dialogs, Pass::Screen, Pass::Overlay, Pass::End);
    app.configure_sets(EguiPrimaryContextPass, passes.chain().run_if(any_with_component::<PrimaryWindow>));
    // Before the pass, so that a new font or zoom is in place when it starts.
    app.add_systems(Update, begin);
    app.add_plugins((dialogs::plugin, screens::plugin));
    let is_patrol = |stage: Option<Res<Stage>>| stage.is_some_and(|stage| stage.rules() == Rules::Patrol);
    let battle =
        (battle::show.run_if(not(is_patrol)), patrol::show.run_if(is_patrol), battle::keep_dialogs_in_step).chain();
    app.add_systems(
        EguiPrimaryContextPass,
        (
            keys::read.in_set(Pass::Begin),
            battle.run_if(in_state(Screen::Battle).and_then(resource_exists::<Game>)).in_set(Pass::Screen),
            (
                board::write_on_board.run_if(resource_exists::<Stage>),
                notices::show,
                switch_anywhere,
                give_feedback,
                hand_over_panes,
            )
                .chain()
                .in_set(Pass::End),
        ),
    );
}

fn begin(
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    window: Single<&Window, With<PrimaryWindow>>,
    prefs: Res<Prefs>,
    mut egui: ResMut<Egui>,
    mut contrast: Local<Option<bool>>,
) {
    let ctx = context.get_mut();
    if contrast.is_none() {
        theme::install(ctx);
        egui.0 = ctx.clone();
    }
    if contrast.replace(prefs.high_contrast) != Some(prefs.high_contrast) {
        theme::apply(ctx, prefs.high_contrast);
    }
    // Rescaling under a slider that is being dragged would pull it away from the pointer.
    if !ctx.input(|input| input.pointer.any_down()) {
        let fit = (window.size() / layout::DESIGN_SIZE).min_element();
        ctx.set_zoom_factor((fit * prefs.interface_scale).clamp(0.4, 6.0));
    }
    widgets::begin_frame(ctx);
}

fn switch_anywhere(mut hud: Hud) {
    if hud.pressed(Action::Mute) {
        hud.prefs.muted ^= true;
    }
    if !hud.files.is_kiosk() && hud.pressed(Action::FullScreen) {
        hud.prefs.full_screen ^= true;
    }
}

fn hand_over_panes(egui: Res<Egui>, mut panes: ResMut<Panes>) {
    let [red, green, blue, _] = theme::Palette::of(&egui).glass.to_array();
    *panes = Panes { insides: widgets::panes(&egui), colour: Color::srgb_u8(red, green, blue) };
}

fn give_feedback(
    egui: Res<Egui>,
    game: Option<Res<Game>>,
    mut refusals_heard: Local<u32>,
    mut speaker: ResMut<Speaker>,
) {
    let refusals = game.map_or(0, |game| game.refusals);
    if std::mem::replace(&mut *refusals_heard, refusals) < refusals {
        speaker.play_after(Sound::Refuse, 0.0);
    } else if widgets::was_any_clicked(&egui) {
        speaker.play_after(Sound::Click, 0.0);
    }
}
