//! One window, run for a while and measured from inside.

use std::io;
use std::path::Path;
use std::time::Instant;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::window::PresentMode;
use bevy::winit::WinitSettings;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{Figures, memory, processor};
use crate::play::{Clock, Game, Request};
use crate::record::{Home, Record};
use crate::rules::{Cheat, Order, Prompt, bare_world};
use crate::scenario::{Options, Scenario, Setup};
use crate::tactics::{Captain, Pilot};
use crate::window::{Launch, app, bare_app};
use std::sync::Arc;

/// By the start of this frame the first picture, with all its shaders, is on screen.
const FIRST_SHOWN: u32 = 4;
const WARM_UP: u32 = 60;
const FRAMES: u32 = 340;

/// Nine hunters round a ship that outlasts the trial, so that something is always being fired.
const BUSY_BATTLE: &str = r#"
rules = "skirmish"
ship = [
    { class = "federation", player = true, at = [4, 4], hull = 1000000 },
    { class = "klingon", count = 3, hull = 1000000, tactic = "hunt" },
    { class = "jemhadar", count = 3, hull = 1000000, tactic = "hunt", damage = 200 },
    { class = "borg", count = 3, hull = 1000000, tactic = "hunt", damage = 200 },
]
"#;

/// Eight enemies that fire across the board on every turn, at a ship and at each other, and outlast the trial.
const BUSY_ENGAGEMENT: &str = r#"
rules = "engagement"
resolve = 1000000
ship = [
    { class = "federation", player = true, at = [4, 4], hull = 1000000 },
    { class = "klingon", count = 4, hull = 1000000 },
    { class = "jemhadar", count = 2, hull = 1000000 },
    { class = "borg", count = 2, hull = 1000000 },
]
colony = [{ count = 4 }]
star = [{ count = 2 }]
"#;

pub(super) fn run(name: &str, home: &Path) -> io::Result<()> {
    let (name, is_paced) = name.strip_suffix("-unpaced").map_or((name, true), |name| (name, false));
    let (record, captain) = match name {
        "long-game" => (battle_after(2000)?, Some(Captain::Reckless)),
        "battle" => (battle_after(15)?, Some(Captain::Reckless)),
        "engagement" => (
            begin(Scenario::parse(name, BUSY_ENGAGEMENT).map_err(io::Error::other)?.into(), &mut bare_world()),
            Some(Captain::Greedy),
        ),
        "map" | "waiting-on-map" => (war_in_progress()?, None),
        _ => (battle_after(0)?, None),
    };
    let started = Instant::now();
    let mut app = if name == "baseline" {
        baseline()
    } else {
        app(Launch::Straight(Request::Resume(Box::new(record))), Home::at(home))
    };
    app.add_systems(Update, move |game: Option<ResMut<Game>>| {
        if let Some(mut game) = game.filter(|game| captain.is_some() && !game.has_autopilot()) {
            game.set_autopilot(captain);
        }
    });
    if !is_paced {
        app.insert_resource(WinitSettings::continuous());
    }
    if !name.starts_with("waiting") {
        processor::note_own_threads(&mut app);
        app.insert_resource(WinitSettings::continuous());
        app.add_systems(Startup, |mut window: Single<&mut Window>| window.present_mode = PresentMode::AutoNoVsync);
        // As if the pointer were moving, so that the stars and worlds go on turning.
        app.add_systems(PreUpdate, |clock: Option<ResMut<Clock>>| {
            if let Some(mut clock) = clock {
                (clock.is_lively, clock.is_resting) = (true, false);
            }
        });
        app.add_systems(First, record_frames(started));
    }
    app.run();
    Ok(())
}

fn begin(scenario: Arc<Scenario>, world: &mut World) -> Record {
    Record::begin(Setup { scenario, options: Options::default(), seed: 1 }, world)
}

/// The ace's War, on the map at the sixth stardate or after.
fn war_in_progress() -> io::Result<Record> {
    let (mut world, mut ace) = (bare_world(), Pilot::new(Captain::Ace, 1));
    let mut record = begin(Scenario::find("war".as_ref()).map_err(io::Error::other)?, &mut world);
    while record.scene().game_turn() < 6 || record.scene().turn.awaiting != Some(Prompt::Course) {
        record.submit(ace.order(&record.view()), &mut world).map_err(io::Error::other)?;
    }
    Ok(record)
}

fn battle_after(orders: usize) -> io::Result<Record> {
    let scenario = Scenario::parse("busy battle", BUSY_BATTLE).map_err(io::Error::other)?;
    let mut world = bare_world();
    let mut record = begin(scenario.into(), &mut world);
    // The ship sits these out under protection, which is lifted for the trial itself.
    let protection = [Order::Cheat(Cheat::Invulnerable)];
    for order in protection.into_iter().chain(std::iter::repeat_n(Order::Pass, orders)).chain(protection) {
        record.submit(order, &mut world).map_err(io::Error::other)?;
    }
    Ok(record)
}

/// A bare Bevy and egui window: 100 plain sprites and one panel, with MSAA off.
fn baseline() -> App {
    let mut app = bare_app(true);
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Camera2d, Msaa::Off));
        for index in 0..100 {
            let place = Vec2::new((index % 10) as f32 - 4.5, (index / 10) as f32 - 4.5) * 58.0;
            commands.spawn((
                Sprite::from_color(Color::srgb(0.2, 0.3, 0.6), Vec2::splat(56.0)),
                Transform::from_translation(place.extend(0.0)),
            ));
        }
    });
    app.add_systems(EguiPrimaryContextPass, |mut contexts: EguiContexts| {
        let Ok(ctx) = contexts.ctx_mut() else { return };
        let mut root = egui::Ui::new(ctx.clone(), "root".into(), egui::UiBuilder::new().max_rect(ctx.viewport_rect()));
        egui::Panel::left("panel").exact_size(300.0).show_inside(&mut root, |ui| ui.label("One panel"));
    });
    app
}

fn record_frames(started: Instant) -> impl FnMut(Res<FrameCount>, Option<Res<Game>>, MessageWriter<AppExit>) {
    let (mut figures, mut last_frame, mut orders, mut frames_since_order) = (Figures::default(), started, 0, u32::MAX);
    let mut own_seconds_before = 0.0;
    move |frame, game, mut exit| {
        let milliseconds = std::mem::replace(&mut last_frame, Instant::now()).elapsed().as_secs_f64() * 1000.0;
        let orders_now = game.map_or(0, |game| game.record.steps.len());
        frames_since_order = if std::mem::replace(&mut orders, orders_now) != orders_now {
            0
        } else {
            frames_since_order.saturating_add(1)
        };
        if frame.0 == FIRST_SHOWN {
            figures.launch_ms = started.elapsed().as_secs_f64() * 1000.0;
        }
        if frame.0 == WARM_UP {
            own_seconds_before = processor::own_seconds();
        }
        if frame.0 > WARM_UP {
            figures.frames_ms.push(milliseconds);
            match (frames_since_order, figures.saving_ms.last_mut()) {
                (0, _) => figures.saving_ms.push(milliseconds),
                (1 | 2, Some(worst)) => *worst = worst.max(milliseconds),
                _ => {}
            }
        }
        if frame.0 == WARM_UP + FRAMES {
            figures.own_ms = (processor::own_seconds() - own_seconds_before) * 1000.0 / f64::from(FRAMES);
            figures.peak_mib = memory("VmHWM");
            println!("{}", serde_json::json!(figures));
            exit.write(AppExit::Success);
        }
    }
}
