//! One window, run for a while and measured from inside.

use std::io;
use std::path::Path;
use std::time::Instant;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::window::PresentMode;
use bevy::winit::WinitSettings;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{Figures, memory};
use crate::play::{Game, Request};
use crate::record::{Home, Record};
use crate::rules::{Cheat, Order, bare_world};
use crate::scenario::{Options, Scenario, Setup};
use crate::tactics::Captain;
use crate::window::{Launch, app, bare_app};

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

pub(super) fn run(name: &str, home: &Path) -> io::Result<()> {
    let (earlier_orders, is_flown) = match name {
        "long-game" => (2000, true),
        "battle" => (15, true),
        _ => (0, false),
    };
    let record = battle_after(earlier_orders)?;
    let started = Instant::now();
    let mut app = if name == "baseline" {
        baseline()
    } else {
        app(Launch::Straight(Request::Resume(Box::new(record))), Home::at(home))
    };
    if is_flown {
        app.add_systems(Update, |game: Option<ResMut<Game>>| {
            if let Some(mut game) = game.filter(|game| !game.has_autopilot()) {
                game.set_autopilot(Some(Captain::Reckless));
            }
        });
    }
    if name != "waiting" {
        app.insert_resource(WinitSettings::continuous());
        app.add_systems(Startup, |mut window: Single<&mut Window>| window.present_mode = PresentMode::AutoNoVsync);
        app.add_systems(First, record_frames(started));
    }
    app.run();
    Ok(())
}

fn battle_after(orders: usize) -> io::Result<Record> {
    let scenario = Scenario::parse("busy battle", BUSY_BATTLE).map_err(io::Error::other)?;
    let mut world = bare_world();
    let mut record =
        Record::begin(Setup { scenario: scenario.into(), options: Options::default(), seed: 1 }, &mut world);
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
        if frame.0 > WARM_UP {
            figures.frames_ms.push(milliseconds);
            match (frames_since_order, figures.saving_ms.last_mut()) {
                (0, _) => figures.saving_ms.push(milliseconds),
                (1 | 2, Some(worst)) => *worst = worst.max(milliseconds),
                _ => {}
            }
        }
        if frame.0 == WARM_UP + FRAMES {
            figures.peak_mib = memory("VmHWM");
            println!("{}", serde_json::json!(figures));
            exit.write(AppExit::Success);
        }
    }
}
