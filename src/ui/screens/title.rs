//! The title screen.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, Ui, pos2, vec2};

use super::set_up::SetUpScreen;
use crate::play::{Files, Request, Screen};
use crate::presentation::{Art, Picture};
use crate::record::Record;
use crate::rules::Rules;
use crate::scenario::Series;
use crate::ui::keys::KeyAction;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{self, Button};
use crate::ui::{Hud, dialogs};

const MENU_WIDTH: f32 = 430.0;
/// The height of the heading and the small buttons.
const AROUND_ENTRIES: f32 = 212.0;

#[derive(Clone, Copy)]
enum Destination {
    Series(Series),
    SetUp(Rules),
}

const ENTRIES: [([&str; 2], Picture, Destination); 6] = {
    use Destination::SetUp;
    [
        (["Academy", "Start here: eight short puzzles"], Picture::Colony, Destination::Series(Series::Academy)),
        (["Engagement", "They show their shots. Turn them on each other."], Picture::Romulan, SetUp(Rules::Engagement)),
        (["Campaign", "Twelve missions under Skirmish's rules"], Picture::Borg, Destination::Series(Series::Campaign)),
        (["Skirmish", "One cruiser against Klingon, Jem'Hadar and Borg"], Picture::Klingon, SetUp(Rules::Skirmish)),
        (["Duel", "Fighter against fighter, on sixteen sectors"], Picture::FighterHostile, SetUp(Rules::Duel)),
        (["Patrol", "The long game: 64 quadrants and a deadline"], Picture::Enterprise, SetUp(Rules::Patrol)),
    ]
};

/// The game that Continue goes on with.
#[derive(Resource)]
pub(super) struct Unfinished(Option<Record>);

pub(super) fn look_for_game(mut commands: Commands, mut files: ResMut<Files>) {
    files.flush();
    let (latest, errors) = files.home.latest();
    errors.into_iter().for_each(|error| files.warn(error));
    commands.insert_resource(Unfinished(latest));
}

pub(super) fn show(mut hud: Hud, mut unfinished: ResMut<Unfinished>, mut set_up: ResMut<SetUpScreen>) {
    let ctx = hud.ctx();
    let (palette, screen) = (Palette::of(&ctx), ctx.viewport_rect());
    let left = (screen.width() * 0.06).max(24.0);

    hud.camera.fit(screen.size(), screen.with_min_x(left + MENU_WIDTH + 20.0).shrink(10.0));

    let rows = (ENTRIES.len() + usize::from(unfinished.0.is_some())) as f32;
    let row = ((screen.height() - AROUND_ENTRIES - 36.0) / rows - 8.0).clamp(38.0, 60.0);
    let height = AROUND_ENTRIES + rows * (row + 8.0);
    let menu =
        Rect::from_min_size(pos2(left, (screen.center().y - height / 2.0).max(6.0)), vec2(MENU_WIDTH, height + 10.0));
    let ui = &mut widgets::free_area(&ctx, "title menu", menu);
    ui.add(egui::Label::new(theme::caps("Transwarp", 60.0, palette.text).extra_letter_spacing(3.0)).extend());
    ui.add_space(-8.0);
    widgets::heading(ui, "Turn-based starship tactics", palette.amber, 16.0);
    ui.add_space(20.0);
    ui.spacing_mut().item_spacing.y = 8.0;

    let is_first = unfinished.0.is_none();
    if let Some(record) = &unfinished.0 {
        let (scene, setup) = (record.scene(), &record.setup);
        let picture = scene.player().map_or(Picture::Federation, |ship| Picture::Ship(ship.class, ship.side));
        let detail = format!("{:.28}, turn {}, seed {}", setup.scenario.name, scene.turn.number, setup.seed);
        if entry(ui, &hud.art, ["Continue", &detail], picture, row, true) {
            unfinished.0.take().into_iter().for_each(|record| hud.request(Request::Resume(Box::new(record))));
        }
    }
    for (index, (words, picture, destination)) in ENTRIES.into_iter().enumerate() {
        if entry(ui, &hud.art, words, picture, row, is_first && index == 0) {
            match destination {
                Destination::Series(series) => hud.go(series.into()),
                Destination::SetUp(rules) => {
                    set_up.rules = rules;
                    hud.go(Screen::SetUp);
                }
            }
        }
    }
    ui.add_space(6.0);
    minor_entries(ui, &mut hud);
    let credit = format!("Version {} · An unofficial fan work", env!("CARGO_PKG_VERSION"));
    ctx.layer_painter(egui::LayerId::background()).text(
        screen.right_bottom() - vec2(18.0, 14.0),
        Align2::RIGHT_BOTTOM,
        credit,
        theme::body(12.0),
        palette.dim,
    );
}

fn entry(ui: &mut Ui, art: &Art, [name, detail]: [&str; 2], picture: Picture, height: f32, is_first: bool) -> bool {
    let palette = Palette::of(ui.ctx());
    let response =
        Button::new(name).blank().width(MENU_WIDTH).height(height).primary(is_first).first(is_first).show(ui);
    let (rect, painter) = (response.rect, ui.painter());
    let badge = Rect::from_center_size(rect.left_center() + vec2(36.0, 0.0), egui::Vec2::splat(height - 10.0));
    painter.rect_filled(badge.expand2(vec2(4.0, 1.0)), 8.0, palette.well);
    widgets::paint_picture(painter, art, picture, badge, Color32::WHITE);
    let (strong, weak) = if is_first { (palette.ink, palette.ink) } else { (palette.text, palette.dim) };
    painter.text(
        rect.left_top() + vec2(78.0, height * 0.34),
        Align2::LEFT_CENTER,
        name.to_uppercase(),
        theme::display((height * 0.4).min(20.0).round()),
        strong,
    );
    painter.with_clip_rect(rect.shrink(4.0)).text(
        rect.left_top() + vec2(78.0, height * 0.73),
        Align2::LEFT_CENTER,
        detail,
        theme::body(13.5),
        weak,
    );
    response.clicked()
}

fn minor_entries(ui: &mut Ui, hud: &mut Hud) {
    let button = |label, across: f32| Button::new(label).width((MENU_WIDTH + 8.0) / across - 8.0);
    ui.horizontal(|ui| {
        for (label, screen) in [("Saves and scenarios", Screen::Library), ("Scores", Screen::Scores)] {
            if button(label, 2.0).clicked(ui) {
                hud.go(screen);
            }
        }
    });
    ui.horizontal(|ui| {
        if button("Settings", 3.0).clicked(ui) {
            hud.dialogs.open(dialogs::settings());
        }
        if button("Help", 3.0).key(hud.key_name(KeyAction::Help)).clicked(ui) || hud.pressed(KeyAction::Help) {
            hud.dialogs.open(dialogs::help(Rules::Engagement));
        }
        if button("Quit", 3.0).clicked(ui) {
            hud.dialogs.open(dialogs::exit());
        }
    });
}
