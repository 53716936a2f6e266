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
    app.add_systems(Startup, |mut window: Single<&mut Window>| {
        window.present_mode = PresentMode::AutoNoVsync;
        window.resolution.set(800.0, 500.0);
    });
    app.add_systems(EguiPrimaryContextPass, kiosk::stand_in.in_set(Pass::End)).add_systems(Last, report);
    println!("{:>6}{:>12}{:>10}{:>8}", "Games", "Memory MiB", "Entities", "Images");
    app.run();
    Ok(())
}

/// Counts are taken on the scores screen between games, where they can be compared.
fn report(world: &mut World, mut games: Local<u32>, mut last_stage: Local<Option<u64>>, mut reports: Local<u32>) {
    let stage = world.get_resource::<Stage>().map(|stage| stage.id);
    *games += u32::from(std::mem::replace(&mut *last_stage, stage) != stage && stage.is_some());
    if stage.is_some() || *games / REPORT_EVERY == *reports {
        return;
    }
    *reports += 1;
    let (entities, images) = (world.entities().count_spawned(), world.resource::<Assets<Image>>().len());
    println!("{:>6}{:>12.1}{entities:>10}{images:>8}", *games, memory("VmRSS"));
    if *games >= GAMES {
        world.write_message(AppExit::Success);
    }
}
