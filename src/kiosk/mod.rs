//! Open-house mode: it plays itself, hands over to a visitor, and resets for the next.

mod captions;
mod first_click;
mod initials;
mod link;
mod lobby;
mod operator;
mod programme;
mod result;
mod score_board;
mod showcases;
#[cfg(feature = "bench")]
mod stand_in;
mod talk;
mod talk_steps;
mod welcome;

use std::sync::Arc;
use std::time::Duration;

use bevy::input::keyboard::KeyboardInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::EguiPrimaryContextPass;
pub use link::Link;
#[cfg(feature = "bench")]
pub use stand_in::stand_in;

use crate::inspector::Inspector;
use crate::play::{Files, Game, Prefs, Request, Screen};
use crate::record::Settings;
use crate::scenario::{Scenario, Setup};
use crate::ui::theme::{self, Palette, size};
use crate::ui::{Hud, Pass, widgets};

/// As many as the welcome has room for.
pub const MOST_OWN_SCENARIOS: usize = 6;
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
    Talk,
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
    /// The operator is talking: nothing moves on or resets by itself.
    is_held: bool,
    own_scenarios: Vec<Arc<Scenario>>,
    link: Option<Link>,
    /// The table and the place of the score that has just been entered.
    own_row: Option<(String, usize)>,
    /// Whether a key, a mouse button or a finger went down this frame.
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
        (self.activity == Activity::Visit && !self.is_held).then(|| COUNTDOWN.saturating_sub(overdue).as_secs_f32())
    }

    fn begin(&mut self, activity: Activity, hud: &mut Hud) {
        (self.activity, self.since) = (activity, self.now);
        hud.request(match activity {
            Activity::Showcase => showcases::start(self.showcase),
            Activity::Scores | Activity::Welcome => Request::Go(Screen::Lobby),
            Activity::Visit => return self.visit(programme::todays_battle(), hud),
            // It asks for each step's position itself.
            Activity::Talk => return,
        });
    }

    /// Each game may be another visitor's, so it starts with the house's settings.
    fn visit(&mut self, setup: Setup, hud: &mut Hud) {
        (self.activity, self.since) = (Activity::Visit, self.now);
        hud.prefs.0 = self.house_settings.clone();
        hud.request(Request::Start(setup));
    }
}

pub fn install(app: &mut App, idle: Duration, own_scenarios: Vec<Arc<Scenario>>, link: Option<Link>) {
    let mut files = app.world_mut().resource_mut::<Files>();
    let kept = files.home.settings();
    let house_settings = Settings { full_screen: true, ..files.or_warn(kept).unwrap_or_default() };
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
        is_held: false,
        own_scenarios,
        link,
        own_row: None,
        is_pressed: false,
    });
    app.world_mut().write_message(showcases::start(0));
    crate::platform::work::spawn(|| {
        talk::prepare();
        showcases::prepare();
    });
    app.insert_resource(State::new(Screen::Lobby))
        .init_resource::<result::ScoreForm>()
        .init_resource::<lobby::LobbyState>();
    app.add_systems(OnEnter(Screen::Lobby), lobby::read_scores).add_observer(result::find_rank);
    app.add_systems(
        EguiPrimaryContextPass,
        (
            (
                watch_input,
                operator::show,
                run_programme,
                talk::show,
                result::show.run_if(resource_exists::<Game>),
                count_down,
            )
                .chain()
                .in_set(Pass::Guard),
            lobby::show.run_if(in_state(Screen::Lobby)).in_set(Pass::Screen),
            (first_click::show.run_if(in_state(Screen::Battle)), operator::say_if_held).chain().in_set(Pass::Overlay),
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
            WindowEvent::TouchInput(touch) => touch.phase == TouchPhase::Ended,
            WindowEvent::KeyboardInput(_) | WindowEvent::CursorMoved(_) | WindowEvent::MouseWheel(_) => false,
            _ => continue,
        };
        kiosk.touched = kiosk.now;
    }
    if hud.keys.take_chord(KeyCode::KeyO) {
        kiosk.is_operating ^= true;
        kiosk.is_pressed = false;
    }
    if hud.keys.take_chord(KeyCode::KeyH) {
        kiosk.is_held ^= true;
        kiosk.is_pressed = false;
    }
    if hud.keys.take_chord(KeyCode::KeyP) {
        kiosk.reset_to = Some(if kiosk.activity == Activity::Talk { Activity::Welcome } else { Activity::Talk });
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
    lobby: Res<lobby::LobbyState>,
    mut inspector: ResMut<Inspector>,
    mut form: ResMut<result::ScoreForm>,
    game: Option<Res<Game>>,
) {
    let (elapsed, untouched) = (kiosk.now - kiosk.since, kiosk.now - kiosk.touched);
    let is_abandoned = untouched >= kiosk.idle
        && (kiosk.activity == Activity::Welcome || kiosk.is_operating)
        && !matches!(kiosk.activity, Activity::Visit | Activity::Talk)
        && !kiosk.is_held;
    let quits = hud.keys.take_chord(KeyCode::KeyQ);
    hud.exit.write_batch(quits.then_some(AppExit::Success));
    if kiosk.reset_to.is_some()
        || quits
        || is_abandoned
        || kiosk.seconds_to_reset() == Some(0.0)
        || *screen.get() == Screen::Title
    {
        // A winner who has walked away has still won.
        if let Some(game) = game {
            form.enter(&game.record, &mut kiosk, &mut hud);
        }
        hud.prefs.0 = kiosk.house_settings.clone();
        hud.files.notices.clear();
        *inspector = default();
        (kiosk.is_operating, kiosk.is_held) = (false, false);
        let next = kiosk.reset_to.take().unwrap_or(Activity::Showcase);
        return kiosk.begin(next, &mut hud);
    }
    let is_pressed = kiosk.is_pressed && !kiosk.is_operating;
    let next = match kiosk.activity {
        Activity::Showcase | Activity::Scores if kiosk.is_held => return,
        Activity::Showcase | Activity::Scores if is_pressed => Activity::Welcome,
        Activity::Showcase if lobby.is_over => Activity::Scores,
        Activity::Scores if lobby.is_over => {
            kiosk.showcase = (kiosk.showcase + 1) % showcases::ALL.len();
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
            ui.label(theme::caps(&format!("{:.0}", seconds.ceil()), size::POSTER, palette.amber));
            widgets::text(ui, "Move the mouse or press any key to keep playing.", size::LARGE, palette.text);
        });
    });
}
