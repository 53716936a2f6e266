//! The screens outside a battle.

mod campaign;
mod library;
mod replay;
mod scores;
mod set_up;
mod title;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui};

use super::widgets::{self, Button};
use super::{Hud, Pass};
use crate::play::{Files, Replay, Request, Screen};
use crate::rules::{Outcome, Seed};
use crate::scenario::{Options, Scenario, Setup, random_seed};

pub(super) fn plugin(app: &mut App) {
    let is_owner = |files: Res<Files>| !files.is_kiosk();
    app.init_resource::<set_up::Choices>().init_resource::<library::Tab>();
    app.add_systems(OnEnter(Screen::Title), title::look_for_game.run_if(is_owner));
    app.add_systems(OnEnter(Screen::Campaign), campaign::read_progress);
    app.add_systems(OnEnter(Screen::Library), library::read_shelves);
    app.add_systems(OnEnter(Screen::Scores), scores::read_tables);
    app.add_systems(
        EguiPrimaryContextPass,
        (
            title::show.run_if(in_state(Screen::Title)),
            set_up::show.run_if(in_state(Screen::SetUp)),
            campaign::show.run_if(in_state(Screen::Campaign)),
            library::show.run_if(in_state(Screen::Library)),
            scores::show.run_if(in_state(Screen::Scores)),
            replay::show.run_if(in_state(Screen::Replay).and_then(resource_exists::<Replay>)),
            open_dropped_files,
        )
            .chain()
            .run_if(is_owner)
            .in_set(Pass::Screen),
    );
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut hud: Hud) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop
            && let Some(scenario) = hud.files.or_tell(Scenario::read(path_buf))
        {
            hud.request(Request::Start(Setup {
                scenario: scenario.into(),
                options: Options::default(),
                seed: random_seed(),
            }));
        }
    }
}

/// A page's scrolling body, and below it a row of buttons that begins with Back.
fn with_footer(mut page: Ui, hud: &mut Hud, body: impl FnOnce(&mut Ui, &mut Hud)) -> Ui {
    let room = page.available_rect_before_wrap();
    let (above, below) = room.split_top_bottom_at_y(room.bottom() - 42.0);
    let mut inner = page.new_child(egui::UiBuilder::new().max_rect(above.with_max_y(above.bottom() - 8.0)));
    egui::ScrollArea::vertical()
        .auto_shrink(false)
        .show(&mut inner, |ui| egui::Frame::new().inner_margin(4).show(ui, |ui| body(ui, hud)));
    let mut footer =
        page.new_child(egui::UiBuilder::new().max_rect(below).layout(egui::Layout::left_to_right(egui::Align::Center)));
    if Button::new("Back").key("Esc").width(120.0).height(40.0).clicked(&mut footer) || hud.keys.take(KeyCode::Escape) {
        hud.go(Screen::Title);
    }
    footer
}

/// A seed to type in, and the button that starts the game. Returns the seed when that is pressed.
fn launcher(footer: &mut Ui, typed: &mut String, refusal: Option<String>, takes_focus: bool) -> Option<Seed> {
    footer.add_space((footer.available_width() - 444.0).max(0.0));
    widgets::note(footer, "Seed");
    let field = widgets::text_field(footer, "Random", typed, 190.0, 20);
    let seed = if typed.trim().is_empty() { Ok(random_seed()) } else { typed.trim().parse::<Seed>() };
    let refusal = refusal
        .or(seed.is_err().then(|| "A seed is a whole number, such as 4417. Leave it empty for a random one.".into()));
    let is_entered = widgets::was_entered(&field) && refusal.is_none();
    let launch = Button::new("Launch")
        .wide(footer)
        .height(42.0)
        .primary(true)
        .first(takes_focus && !field.lost_focus())
        .unless(refusal);
    let launches = launch.clicked(footer) || is_entered;
    seed.ok().filter(|_| launches)
}

fn outcome_word(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        None => "in progress",
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        Some(Outcome::Draw) => "drawn",
        Some(Outcome::Quit) => "given up",
    }
}
