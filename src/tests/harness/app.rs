//! The window's app with no window: its states, its clock and its files, a frame at a time.

use std::time::Duration;

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::{TimePlugin, TimeUpdateStrategy};
use tempfile::TempDir;

use crate::play::{self, Files, Game, Playback, Prefs, Request};
use crate::record::Home;

#[derive(Deref, DerefMut)]
pub struct HeadlessApp {
    #[deref]
    app: App,
    _home: Option<TempDir>,
}

impl HeadlessApp {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { app: Self::at(Home::at(folder.path())).app, _home: Some(folder) }
    }

    pub fn at(home: Home) -> Self {
        let ((mut files, prefs), mut app) = (Files::for_owner(home), App::new());
        while files.is_looking() {
            files.follow_listing();
            std::thread::yield_now();
        }
        app.insert_resource(files).insert_resource(prefs).init_resource::<ButtonInput<MouseButton>>();
        app.init_resource::<ButtonInput<KeyCode>>();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(25)));
        app.add_plugins((TimePlugin, StatesPlugin, play::plugin));
        Self { app, _home: None }
    }

    /// Runs one frame.
    pub fn request(&mut self, request: Request) -> &mut Self {
        self.world_mut().write_message(request);
        self.update();
        self
    }

    /// Runs frames until nothing more will happen without the player.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        for _ in 0..5000 {
            self.update();
            let (playback, game) = (self.playback(), self.world().get_resource::<Game>());
            if !playback.is_busy()
                && !game.is_some_and(|game| {
                    game.is_in_burst() || game.has_next_order(playback, self.world().resource::<Prefs>())
                })
            {
                return self;
            }
        }
        panic!("the game never came to rest");
    }

    pub fn game(&mut self) -> Mut<'_, Game> {
        self.world_mut().resource_mut()
    }

    pub fn playback(&self) -> &Playback {
        self.world().resource()
    }
}
