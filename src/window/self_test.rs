//! `transwarp selftest`: the real window draws a battle and takes an order, with nobody at it.

use std::sync::{Arc, OnceLock};
use std::thread::{self, ThreadId};
use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::render::{Render, RenderApp};
use bevy::window::{PrimaryWindow, RequestRedraw};

use crate::play::{Files, Game, Playback, Prefs, Request};
use crate::presentation::BoardCamera;
use crate::scenario::Scenario;
use crate::ui::Egui;

const BATTLE: &str = r#"
rules = "engagement"
ship = [{ class = "federation", player = true, at = [4, 1] }, { class = "klingon", at = [1, 6], tactic = "hold" }]
"#;
/// Far longer than a software driver takes.
const PATIENCE: Duration = Duration::from_secs(120);
/// Out of 255. A hull is lighter than this, and no sky or mark on the board is.
const HULL_BRIGHTNESS: u8 = 150;

/// What was done, or else what was not.
pub(super) type Verdict = Arc<OnceLock<Result<String, String>>>;

#[derive(Clone, Copy, PartialEq, strum::Display)]
enum Stage {
    #[strum(to_string = "the battle was never drawn")]
    Drawing,
    #[strum(to_string = "the key that was pressed gave no order")]
    Ordering,
    #[strum(to_string = "the ship was never drawn where it had moved to")]
    DrawingAgain,
    #[strum(to_string = "the game was not saved")]
    Saving,
}

#[derive(Resource)]
struct SelfTest {
    stage: Stage,
    verdict: Verdict,
    /// Where the render app ran a system that asks for the main thread, as the making of a Mac's surfaces does.
    surface_thread: Arc<OnceLock<ThreadId>>,
}

pub(super) fn battle() -> Request {
    Request::play(Scenario::parse("Self-test", BATTLE).expect("the self-test's battle is valid"))
}

pub(super) fn install(app: &mut App, verdict: Verdict) {
    let surface_thread = Arc::<OnceLock<_>>::default();
    app.insert_resource(SelfTest { stage: Stage::Drawing, verdict, surface_thread: surface_thread.clone() });
    // A card would take the key.
    app.add_systems(Startup, |mut prefs: ResMut<Prefs>| prefs.introductions = false);
    app.add_systems(Update, (advance.run_if(resource_exists::<Game>), give_up_in_time));
    // Only once, since Bevy would wait for ever for such a system in the frame that the window closes.
    let note_thread = move |_: NonSendMarker| _ = surface_thread.set(thread::current().id());
    app.sub_app_mut(RenderApp).add_systems(Render, note_thread.run_if(run_once));
}

fn advance(
    mut commands: Commands,
    mut test: ResMut<SelfTest>,
    (game, playback, mut files): (Res<Game>, Res<Playback>, ResMut<Files>),
    adapter: Res<RenderAdapterInfo>,
    pictures_awaited: Query<(), With<Screenshot>>,
    _main_thread: NonSendMarker,
) {
    match test.stage {
        _ if playback.is_busy() || !pictures_awaited.is_empty() => {}
        Stage::Drawing | Stage::DrawingAgain => {
            commands.spawn(Screenshot::primary_window()).observe(look_for_ship);
        }
        Stage::Ordering if game.record.steps.len() > 1 => test.stage = Stage::DrawingAgain,
        Stage::Ordering => {}
        Stage::Saving if test.surface_thread.get() != Some(&thread::current().id()) => {
            _ = test.verdict.set(Err("the window's surface is not made on the main thread".into()))
        }
        Stage::Saving => match files.listing().and_then(|listing| listing.latest.clone()) {
            Some(saved) if saved.present == game.record.present => {
                let driver = format!("{} ({})", adapter.name, adapter.backend);
                _ = test
                    .verdict
                    .set(Ok(format!("The window drew a battle on {driver}, took an order and saved the game.")))
            }
            _ => files.look_again(),
        },
    }
}

fn look_for_ship(
    picture: On<ScreenshotCaptured>,
    mut test: ResMut<SelfTest>,
    (game, camera, egui): (Res<Game>, Res<BoardCamera>, Res<Egui>),
    window: Single<Entity, With<PrimaryWindow>>,
    mut keys: MessageWriter<KeyboardInput>,
) {
    let Some((ship, pixels)) = game.record.scene().player().zip(picture.image.data.as_ref()) else { return };
    let sector = camera.sector_rect(ship.at) * egui.pixels_per_point();
    let across = (sector.left() as usize..sector.right() as usize)
        .filter_map(|x| pixels.as_chunks::<4>().0.get(sector.center().y as usize * picture.image.width() as usize + x));
    let hull = across.filter(|pixel| pixel[..3].iter().all(|&channel| channel > HULL_BRIGHTNESS)).count();
    if (hull as f32) < sector.width() / 8.0 {
        return;
    }
    if test.stage == Stage::DrawingAgain {
        test.stage = Stage::Saving;
    } else if test.stage == Stage::Drawing {
        test.stage = Stage::Ordering;
        keys.write_batch([ButtonState::Pressed, ButtonState::Released].map(|state| KeyboardInput {
            key_code: KeyCode::Digit6,
            logical_key: Key::Character("6".into()),
            state,
            text: None,
            repeat: false,
            window: *window,
        }));
    }
}

fn give_up_in_time(
    test: Res<SelfTest>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut exit: MessageWriter<AppExit>,
) {
    if time.elapsed() > PATIENCE {
        _ = test.verdict.set(Err(test.stage.to_string()));
    }
    exit.write_batch(test.verdict.get().map(|_| AppExit::Success));
    redraw.write(RequestRedraw);
}
