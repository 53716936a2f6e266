//! Open-house mode: it plays itself, hands over to a visitor, and resets for the next.

mod captions;
mod lobby;
mod operator;
mod programme;
mod result;
mod stand_in;

use std::time::Duration;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::EguiPrimaryContextPass;
pub use stand_in::stand_in;

use crate::inspector::Inspector;
use crate::play::{Game, Prefs, Request, Screen};
use crate::record::Settings;
use crate::ui::theme::{self, Palette};
use crate::ui::{Hud, Pass, widgets};

const COUNTDOWN: Duration = Duration::from_secs(10);
/// Whatever wakes the kiosk, and the other half of a double click, is not also an order.
const DEAF_AFTER_WAKING: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Activity {
    Showcase,
    Scores,
    Welcome,
    Visit,
}

#[derive(Resource)]
pub struct Kiosk {
    activity: Activity,
    /// When the activity began, and when mouse or keys were last touched.
    since: Duration,
    touched: Duration,
    now: Duration,
    idle: Duration,
    showcase: usize,
    /// What every visitor starts with. Only the operator changes it.
    house_settings: Settings,
    is_operating: bool,
    /// A reset that is due, and what is to follow it.
    reset_to: Option<Activity>,
    /// Whether a key or mouse button went down this frame.
    is_pressed: bool,
}

impl Kiosk {
    pub fn activity(&self) -> &'static str {
        match self.activity {
            _ if self.is_operating => "operator",
            _ if self.seconds_to_reset().is_some() => "countdown",
            activity => activity.into(),
        }
    }

    fn seconds_to_reset(&self) -> Option<f32> {
        let overdue = (self.now - self.touched).checked_sub(self.idle)?;
        (self.activity == Activity::Visit).then(|| COUNTDOWN.saturating_sub(overdue).as_secs_f32())
    }

    fn begin(&mut self, activity: Activity, hud: &mut Hud) {
        (self.activity, self.since) = (activity, self.now);
        hud.request(match activity {
            Activity::Showcase => programme::showcase(self.showcase),
            Activity::Scores | Activity::Welcome => Request::Go(Screen::Lobby),
            Activity::Visit => Request::Start(programme::visitors_battle()),
        });
    }
}

pub fn install(app: &mut App, idle: Duration) {
    let house_settings = Settings { full_screen: true, ..default() };
    app.insert_resource(Prefs(house_settings.clone()));
    let (since, touched, now) = default();
    let activity = Activity::Showcase;
    app.insert_resource(Kiosk {
        activity,
        since,
        touched,
        now,
        idle,
        showcase: 0,
        house_settings,
        is_operating: false,
        reset_to: None,
        is_pressed: false,
    });
    app.world_mut().write_message(programme::showcase(0));
    app.insert_resource(State::new(Screen::Lobby))
        .init_resource::<result::ScoreForm>()
        .init_resource::<lobby::LobbyState>();
    app.add_systems(OnEnter(Screen::Lobby), lobby::read_scores).add_observer(result::find_rank);
    app.add_systems(
        EguiPrimaryContextPass,
        (
            (watch_input, operator::show, run_programme, result::show.run_if(resource_exists::<Game>), count_down)
                .chain()
                .in_set(Pass::Guard),
            lobby::show.run_if(in_state(Screen::Lobby)).in_set(Pass::Screen),
        ),
    );
}

fn watch_input(
    mut events: MessageReader<WindowEvent>,
    mut keys: MessageReader<KeyboardInput>,
    time: Res<Time<Real>>,
    mut kiosk: ResMut<Kiosk>,
    mut hud: Hud,
) {
    const CHORD: [KeyCode; 4] = [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::ShiftLeft, KeyCode::ShiftRight];
    kiosk.now = time.elapsed();
    let was_counting = kiosk.seconds_to_reset().is_some();
    kiosk.is_pressed =
        keys.read().filter(|key| key.state.is_pressed() && !key.repeat && !CHORD.contains(&key.key_code)).count() > 0;
    for event in events.read() {
        kiosk.is_pressed |= match event {
            WindowEvent::MouseButtonInput(button) => !button.state.is_pressed(),
            WindowEvent::KeyboardInput(_)
            | WindowEvent::CursorMoved(_)
            | WindowEvent::MouseWheel(_)
            | WindowEvent::TouchInput(_) => false,
            _ => continue,
        };
        kiosk.touched = kiosk.now;
    }
    if hud.keys.take_chord(KeyCode::KeyQ) {
        hud.exit.write(AppExit::Success);
    }
    if hud.keys.take_chord(KeyCode::KeyO) {
        kiosk.is_operating ^= true;
        kiosk.is_pressed = false;
    }
    if was_counting {
        hud.keys.swallow(&hud.prefs);
    }
}

fn run_programme(
    mut kiosk: ResMut<Kiosk>,
    mut hud: Hud,
    screen: Res<State<Screen>>,
    show: Res<lobby::LobbyState>,
    mut inspector: ResMut<Inspector>,
) {
    let (elapsed, untouched) = (kiosk.now - kiosk.since, kiosk.now - kiosk.touched);
    let is_abandoned = untouched >= kiosk.idle
        && (kiosk.activity == Activity::Welcome || kiosk.is_operating)
        && kiosk.activity != Activity::Visit;
    if kiosk.reset_to.is_some()
        || is_abandoned
        || kiosk.seconds_to_reset() == Some(0.0)
        || *screen.get() == Screen::Title
    {
        hud.prefs.0 = kiosk.house_settings.clone();
        hud.files.notices.clear();
        *inspector = default();
        kiosk.is_operating = false;
        let next = kiosk.reset_to.take().unwrap_or(Activity::Showcase);
        return kiosk.begin(next, &mut hud);
    }
    let is_pressed = kiosk.is_pressed && !kiosk.is_operating;
    let next = match kiosk.activity {
        Activity::Showcase | Activity::Scores if is_pressed => Activity::Welcome,
        Activity::Welcome if is_pressed && elapsed > DEAF_AFTER_WAKING => Activity::Visit,
        Activity::Showcase if show.is_over => Activity::Scores,
        Activity::Scores if show.is_over => {
            kiosk.showcase = (kiosk.showcase + 1) % programme::titles().len();
            Activity::Showcase
        }
        Activity::Visit if elapsed < DEAF_AFTER_WAKING => return hud.keys.swallow(&hud.prefs),
        _ => return,
    };
    kiosk.begin(next, &mut hud);
    hud.keys.swallow(&hud.prefs);
}

fn count_down(kiosk: Res<Kiosk>, mut hud: Hud) {
    let Some(seconds) = kiosk.seconds_to_reset() else { return };
    let ctx = hud.ctx();
    let palette = Palette::of(&ctx);
    hud.dialogs.clear();
    widgets::modal(&ctx, ("Still there?", palette.amber), 460.0, |ui| {
        ui.vertical_centered(|ui| {
            ui.label(theme::caps(&format!("{:.0}", seconds.ceil()), 96.0, palette.amber));
            widgets::text(ui, "Move the mouse or press any key to keep playing.", 18.0, palette.text);
        });
    });
}
