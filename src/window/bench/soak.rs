//! The kiosk, sped up, for hundreds of games.

use std::io;
use std::path::Path;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::PresentMode;
use bevy_egui::EguiPrimaryContextPass;

use super::memory;
use crate::kiosk;
use crate::play::{Board, Clock, Playback};
use crate::record::Home;
use crate::ui::Pass;
use crate::window::{Launch, app};

const GAMES: u32 = 500;
const REPORT_EVERY: u32 = 50;

#[derive(Resource, Default)]
struct GamesBegun(u32);

pub(super) fn run(home: &Path) -> io::Result<()> {
    let mut app =
        app(Launch::Kiosk { idle: Duration::from_secs(60), scenarios: Vec::new(), link: None }, Home::at(home));
    app.world_mut().resource_mut::<Clock>().speed = 2000.0;
    app.add_systems(Startup, |mut window: Single<&mut Window>| {
        window.present_mode = PresentMode::AutoNoVsync;
        window.resolution.set(800.0, 500.0);
    });
    app.init_resource::<GamesBegun>().add_systems(OnEnter(Board::Shown), |mut games: ResMut<GamesBegun>| games.0 += 1);
    app.add_systems(EguiPrimaryContextPass, kiosk::stand_in.in_set(Pass::End)).add_systems(Last, report);
    println!("{:>6}{:>12}{:>10}{:>8}", "Games", "Memory MiB", "Entities", "Images");
    app.run();
    Ok(())
}

/// Counts are taken on the scores screen between games, where they can be compared.
fn report(world: &mut World, mut reports: Local<u32>) {
    let games = world.resource::<GamesBegun>().0;
    if world.contains_resource::<Playback>() || games / REPORT_EVERY == *reports {
        return;
    }
    *reports += 1;
    let (entities, images) = (world.entities().count_spawned(), world.resource::<Assets<Image>>().len());
    println!("{:>6}{:>12.1}{entities:>10}{images:>8}", games, memory("VmRSS"));
    if games >= GAMES {
        world.write_message(AppExit::Success);
    }
}
