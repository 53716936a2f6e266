//! What nearly every screen and dialog needs.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui;

use super::keys::{KeyAction, Keys};
use super::targeting::Targeting;
use super::widgets::Button;
use super::{Egui, key_names, layout};
use crate::play::{Board, Clock, Debriefing, Files, Game, Playback, Prefs, Request, Screen};
use crate::presentation::{Art, BoardCamera, Highlights, PlaySound};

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

#[derive(SystemParam)]
pub struct Hud<'w> {
    egui: Res<'w, Egui>,
    pub art: Res<'w, Art>,
    pub clock: Res<'w, Clock>,
    pub sounds: MessageWriter<'w, PlaySound>,
    pub keys: ResMut<'w, Keys>,
    pub prefs: ResMut<'w, Prefs>,
    pub files: ResMut<'w, Files>,
    pub debriefing: Res<'w, Debriefing>,
    pub dialogs: ResMut<'w, Dialogs>,
    pub requests: ResMut<'w, Messages<Request>>,
    pub exit: MessageWriter<'w, AppExit>,
    pub camera: ResMut<'w, BoardCamera>,
    pub highlights: ResMut<'w, Highlights>,
    pub(super) targeting: ResMut<'w, Targeting>,
    pub side_panel: ResMut<'w, layout::SidePanel>,
}

impl Hud<'_> {
    pub fn ctx(&self) -> egui::Context {
        self.egui.0.clone()
    }

    pub fn go(&mut self, screen: Screen) {
        self.request(Request::Go(screen));
    }

    /// Where going to the title screen leads.
    pub fn way_out(&self) -> &'static str {
        if self.files.is_trial { "Editor" } else { "Title screen" }
    }

    pub fn request(&mut self, request: Request) {
        self.dialogs.clear();
        self.requests.write(request);
    }

    /// Whether the action's key was pressed this frame. Each press is given out once.
    pub fn pressed(&mut self, action: KeyAction) -> bool {
        self.keys.take(action.key(&self.prefs))
    }

    /// Shows a button with the action's key on it. Returns whether either was pressed.
    pub fn offer(&mut self, ui: &mut egui::Ui, button: Button, action: KeyAction) -> bool {
        button.key(self.key_name(action)).clicked(ui) || self.pressed(action)
    }

    pub fn key_name(&self, action: KeyAction) -> String {
        key_names::label(action.key(&self.prefs))
    }
}

/// A run condition for what is written over a game's board. The editor has marks of its own.
pub(super) fn shows_game(board: Res<State<Board>>, screen: Res<State<Screen>>) -> bool {
    *board.get() == Board::Shown && *screen.get() != Screen::Editor
}

/// Gives the app a resource that starts afresh with every board.
pub(super) fn scope_to_board<R: Resource + Default>(app: &mut App) {
    app.init_resource::<R>()
        .add_systems(OnEnter(Board::Shown), |mut commands: Commands| commands.insert_resource(R::default()));
}

/// Whatever is drawn over a screen until it closes. Any module can make one.
/// It lives beside [`Hud`] because each holds or takes the other.
pub struct Dialog {
    name: &'static str,
    pub(super) show: Box<dyn FnMut(&mut Hud, Option<(&mut Game, &Playback)>) -> DialogFate + Send + Sync>,
}

impl Dialog {
    pub(super) fn new(
        name: &'static str,
        mut show: impl FnMut(&mut Hud) -> DialogFate + Send + Sync + 'static,
    ) -> Self {
        Self { name, show: Box::new(move |hud, _| show(hud)) }
    }

    /// One that closes with its game.
    pub(super) fn in_game(
        name: &'static str,
        mut show: impl FnMut(&mut Hud, &mut Game, &Playback) -> DialogFate + Send + Sync + 'static,
    ) -> Self {
        Self {
            name,
            show: Box::new(move |hud, playing| {
                playing.map_or(DialogFate::Close, |(game, playback)| show(hud, game, playback))
            }),
        }
    }
}

/// What a dialog wants done with itself after this frame.
#[derive(Clone, Copy, PartialEq)]
pub enum DialogFate {
    Stay,
    Close,
}

impl DialogFate {
    pub fn close_if(closes: bool) -> Self {
        if closes { Self::Close } else { Self::Stay }
    }
}

#[derive(Resource, Default)]
pub struct Dialogs(pub(super) Vec<Dialog>);

impl Dialogs {
    pub(super) fn open(&mut self, dialog: Dialog) {
        self.0.push(dialog);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The name of the one in front.
    pub fn top(&self) -> Option<&'static str> {
        self.0.last().map(|dialog| dialog.name)
    }
}
