//! The kiosk, sped up, for hundreds of games.

use std::io;
use std::path::Path;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::PresentMode;
use bevy_egui::EguiPrimaryContextPass;

use super::memory;
use crate::kiosk;
use crate::play::{Clock, Stage};
use crate::record::Home;
use crate::ui::Pass;
use crate::window::{Launch, app};

const GAMES: u32 = 500;
const REPORT_EVERY: u32 = 50;

pub(super) fn run(home: &Path) -> io::Result<()> {
    let mut app = app(Launch::Kiosk { idle: Duration::from_secs(60) }, Home::at(home));
    app.world_mut().resource_mut::<Clock>().speed = 2000.0;
    app.add_systems(Startup, |mut window: Single<&mut Window>| window.present_mode = PresentMode::AutoNoVsync);
    app.add_systems(EguiPrimaryContextPass, kiosk::stand_in.in_set(Pass::End)).add_systems(Last, report);
    println!("{:>6}{:>12}{:>10}{:>8}", "Shown", "Memory MiB", "Entities", "Images");
    app.run();
    Ok(())
}

/// Counts are taken as each showcase gives way to the scores, where they can be compared.
/// The visitors' games, one for every four showcases, come on top.
fn report(world: &mut World, mut games: Local<u32>, mut was_playing: Local<bool>) {
    let is_playing = world.contains_resource::<Stage>();
    if !std::mem::replace(&mut *was_playing, is_playing) || is_playing {
        return;
    }
    *games += 1;
    if games.is_multiple_of(REPORT_EVERY) {
        let (entities, images) = (world.entities().count_spawned(), world.resource::<Assets<Image>>().len());
        println!("{:>6}{:>12.1}{entities:>10}{images:>8}", *games, memory("VmRSS"));
    }
    if *games == GAMES {
        world.write_message(AppExit::Success);
    }
}
