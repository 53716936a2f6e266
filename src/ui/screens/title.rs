//! The title screen.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, Ui, pos2, vec2};

use super::set_up::SetUpScreen;
use crate::platform::shell;
use crate::play::{Files, Request, Screen};
use crate::presentation::{Art, Picture};
use crate::record::{Listing, Record};
use crate::rules::Rules;
use crate::scenario::{Builtin, Series, Setup};
use crate::ui::form::Form;
use crate::ui::keys::KeyAction;
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Button};
use crate::ui::{Hud, dialogs};

const MENU_WIDTH: f32 = 430.0;
/// The height of the heading and the small buttons.
const AROUND_ENTRIES: f32 = 240.0;
/// Against the height of a game's row.
const CLASSICS_ROW: f32 = 0.85;

#[derive(Clone, Copy)]
enum Destination {
    Series(Series),
    Puzzles,
    SetUp(Rules),
}

const GAMES: [([&str; 2], Picture, Destination); 5] = [
    (["The War", "The main game: stop three invasions"], Picture::Earth, Destination::SetUp(Rules::War)),
    (["Puzzles", "One turn each. Five new ones every day."], Picture::BlackHole, Destination::Puzzles),
    (["Academy", "Short lessons that teach the battles"], Picture::Starbase, Destination::Series(Series::Academy)),
    (["Engagement", "One battle, by the War's rules"], Picture::Romulan, Destination::SetUp(Rules::Engagement)),
    (
        ["Two players", "Six minutes, taking turns at one screen"],
        Picture::FighterHostile,
        Destination::SetUp(Rules::Versus),
    ),
];

const CLASSICS: [([&str; 2], Picture, Destination); 4] = [
    (["Skirmish", "One ship against three"], Picture::Klingon, Destination::SetUp(Rules::Skirmish)),
    (["Campaign", "Twelve Skirmish missions"], Picture::Borg, Destination::Series(Series::Campaign)),
    (["Duel", "Fighter against fighter"], Picture::FighterHostile, Destination::SetUp(Rules::Duel)),
    (["Patrol", "Hunt across a galaxy"], Picture::Enterprise, Destination::SetUp(Rules::Patrol)),
];

/// What is offered above the games. With none, the War comes first.
enum Lead {
    Resume(&'static str, Arc<Record>),
    FirstLesson(&'static Builtin),
}

#[derive(Resource)]
pub(super) struct TitlePage {
    has_had_lesson: bool,
    had_lead: bool,
}

pub(super) fn read_progress(mut commands: Commands, files: Res<Files>) {
    let stars = files.home.progress().0;
    let has_had_lesson = Series::Academy.battles().any(|lesson| stars.contains_key(lesson.id));
    commands.insert_resource(TitlePage { has_had_lesson, had_lead: false });
}

fn leads(listing: &Listing, has_had_lesson: bool) -> Vec<Lead> {
    let Some(latest) = &listing.latest else {
        let lesson = Series::Academy.battles().next().filter(|_| !has_had_lesson && listing.wars.past.is_empty());
        return lesson.map(Lead::FirstLesson).into_iter().collect();
    };
    let war = listing.latest_war.clone().filter(|war| !Arc::ptr_eq(war, latest));
    [Lead::Resume("Continue", latest.clone())]
        .into_iter()
        .chain(war.map(|war| Lead::Resume("Back to the War", war)))
        .collect()
}

pub(super) fn show(mut hud: Hud, mut page: ResMut<TitlePage>, mut set_up: ResMut<SetUpScreen>) {
    let ctx = hud.ctx();
    let (palette, screen) = (Palette::of(&ctx), ctx.viewport_rect());
    let form = Form::of(&ctx);
    let left = if form.is_phone() { space::WIDE } else { (screen.width() * 0.06).max(24.0) };
    let width = (screen.width() - 2.0 * left).clamp(200.0, MENU_WIDTH);
    let (scene, room) = match form {
        Form::Upright => screen.split_top_bottom_at_fraction(0.2),
        Form::Wide | Form::Sideways => (screen.with_min_x(left + width + 20.0).shrink(10.0), screen),
    };
    hud.camera.fit(screen.size(), scene);
    let leads = hud.files.listing().map_or_else(Vec::new, |listing| leads(&listing, page.has_had_lesson));
    let has_lead = !leads.is_empty();
    // In a large home it is found a moment late, and Enter must then mean what is lit.
    if std::mem::replace(&mut page.had_lead, has_lead) != has_lead {
        ctx.memory_mut(|memory| memory.stop_text_input());
    }

    let rows = (GAMES.len() + leads.len()) as f32 + 2.0 * CLASSICS_ROW;
    let row = ((screen.height() - AROUND_ENTRIES - 36.0) / rows - 8.0).clamp(38.0, 64.0);
    let height = AROUND_ENTRIES + rows * (row + 8.0);
    let top = (room.center().y - height / 2.0).max(room.top() + 6.0);
    let menu = Rect::from_min_size(pos2(left, top), vec2(width, (height + 10.0).min(room.bottom() - top)));
    let mut ui = widgets::free_area(&ctx, "title menu", menu);
    let mut entries = |ui: &mut Ui| entries(ui, &mut hud, &leads, &mut set_up, form.target(row));
    if form.is_phone() {
        egui::ScrollArea::vertical().show(&mut ui, entries);
        return;
    }
    entries(&mut ui);
    let credit = format!("Version {} · An unofficial fan work", env!("CARGO_PKG_VERSION"));
    ctx.layer_painter(egui::LayerId::background()).text(
        screen.right_bottom() - vec2(18.0, 14.0),
        Align2::RIGHT_BOTTOM,
        credit,
        theme::body(size::SMALL),
        palette.dim,
    );
}

fn entries(ui: &mut Ui, hud: &mut Hud, leads: &[Lead], set_up: &mut SetUpScreen, row: f32) {
    let palette = Palette::of(ui.ctx());
    ui.add(
        egui::Label::new(
            theme::caps(
                "Transwarp",
                if Form::of(ui.ctx()).is_phone() { size::BANNER } else { size::POSTER },
                palette.text,
            )
            .extra_letter_spacing(3.0),
        )
        .extend(),
    );
    ui.add_space(-space::GAP);
    widgets::heading(ui, "Turn-based starship tactics", palette.amber, size::LEAD);
    ui.add_space(space::SECTION);
    ui.spacing_mut().item_spacing.y = 8.0;
    for (index, lead) in leads.iter().enumerate() {
        lead_entry(ui, hud, lead, row, index == 0);
    }
    let mut chosen = None;
    for (index, (words, picture, destination)) in GAMES.into_iter().enumerate() {
        chosen =
            chosen.or(entry(ui, &hud.art, words, picture, row, leads.is_empty() && index == 0).then_some(destination));
    }
    ui.add_space(space::TIGHT);
    ui.label(theme::caps("The classics", size::NOTE, palette.dim));
    for pair in CLASSICS.chunks(2) {
        ui.horizontal(|ui| {
            for &(words, picture, destination) in pair {
                chosen = chosen.or(classic(ui, &hud.art, words, picture, row * CLASSICS_ROW).then_some(destination));
            }
        });
    }
    match chosen {
        Some(Destination::Series(series)) => hud.go(series.into()),
        Some(Destination::Puzzles) => hud.go(Screen::Puzzles),
        Some(Destination::SetUp(rules)) => {
            set_up.rules = rules;
            hud.go(Screen::SetUp);
        }
        None => {}
    }
    ui.add_space(space::GAP);
    minor_entries(ui, hud);
}

fn lead_entry(ui: &mut Ui, hud: &mut Hud, lead: &Lead, height: f32, is_first: bool) {
    match lead {
        Lead::Resume(name, record) => {
            let (scene, setup) = (record.scene(), &record.setup);
            let picture = scene.player().map_or(Picture::Federation, |ship| Picture::Ship(ship.class, ship.side));
            let detail = format!("{:.36}, {}", setup.scenario.name, crate::words::time(scene));
            if entry(ui, &hud.art, [name, &detail], picture, height, is_first) {
                hud.request(Request::Resume(Box::new(Record::clone(record))));
            }
        }
        Lead::FirstLesson(lesson) => {
            if entry(
                ui,
                &hud.art,
                ["Start here", "Your first battle takes a minute"],
                Picture::Federation,
                height,
                true,
            ) {
                hud.request(Request::Start(Setup::new(lesson.scenario.clone(), Series::Academy.seed())));
            }
        }
    }
}

fn classic(ui: &mut Ui, art: &Art, [name, detail]: [&str; 2], picture: Picture, height: f32) -> bool {
    let response = Button::new(name).blank().width((ui.max_rect().width() - space::GAP) / 2.0).height(height).show(ui);
    let (rect, palette, painter) = (response.rect, Palette::of(ui.ctx()), ui.painter());
    let badge =
        Rect::from_center_size(rect.left_center() + vec2(26.0, 0.0), egui::Vec2::splat(height.min(46.0) - space::GAP));
    widgets::paint_picture(painter, art, picture, badge, Color32::WHITE);
    let corner = rect.left_center() + vec2(52.0, 0.0);
    let detail = painter.layout_no_wrap(detail.into(), theme::body(size::SMALL), palette.dim);
    let has_room = corner.x + detail.size().x < rect.right();
    painter.text(
        corner,
        if has_room { Align2::LEFT_BOTTOM } else { Align2::LEFT_CENTER },
        name,
        theme::strong(size::BODY),
        palette.text,
    );
    if has_room {
        painter.galley(corner, detail, palette.dim);
    }
    response.clicked()
}

fn entry(ui: &mut Ui, art: &Art, [name, detail]: [&str; 2], picture: Picture, height: f32, is_first: bool) -> bool {
    let palette = Palette::of(ui.ctx());
    let response = Button::new(name).blank().wide(ui).height(height).primary(is_first).first(is_first).show(ui);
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
        theme::body(size::NOTE),
        weak,
    );
    response.clicked()
}

fn minor_entries(ui: &mut Ui, hud: &mut Hud) {
    let width = ui.max_rect().width();
    let button = |label, across: f32| Button::new(label).width((width + 8.0) / across - 8.0);
    ui.horizontal(|ui| {
        for (label, screen, across) in [
            ("Saves and scenarios", Screen::Library, 2.0),
            ("Editor", Screen::Editor, 4.0),
            ("Scores", Screen::Scores, 4.0),
        ] {
            if button(label, across).clicked(ui) {
                hud.go(screen);
            }
        }
    });
    ui.horizontal(|ui| {
        let across = if shell::IS_PAGE { 3.0 } else { 4.0 };
        if button("Settings", across).clicked(ui) {
            hud.dialogs.open(dialogs::settings());
        }
        if hud.offer(ui, button("Help", across), KeyAction::Help) {
            hud.dialogs.open(dialogs::help(Rules::War));
        }
        if button("Credits", across).clicked(ui) {
            hud.dialogs.open(dialogs::credits());
        }
        if !shell::IS_PAGE && button("Quit", across).clicked(ui) {
            hud.dialogs.open(dialogs::exit());
        }
    });
}
