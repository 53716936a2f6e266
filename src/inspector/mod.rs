//! The live inspector: entities, components and the turn's schedule, by reflection.
//!
//! It changes nothing but ships, terrain and the map's pieces, and the rules check each change before it stands.

mod components;
mod editors;
mod edits;
mod entity;
mod items;
mod overlays;
mod pieces;
mod place;
mod query;
mod readings;
mod registry;
mod runs;
mod schedule;
mod ships;
mod systems;
mod tree;
mod world;

use std::any::TypeId;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui};

use crate::play::{Board, Game, ViewChanged};
use crate::rules::{Hull, ShipId};
use crate::ui::layout::{Picks, SidePanel};
use crate::ui::theme::{Palette, size, space};
use crate::ui::widgets::{self, Button};
use crate::ui::{Egui, Hud, Pass};

const WIDTH: f32 = 410.0;
/// How much larger the presenting size is.
const PRESENTING: f32 = 1.45;
/// It never changes, so that a message cannot move a field from under the pointer.
const FOOTER_HEIGHT: f32 = 40.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Entity,
    Query,
    Place,
    Turn,
    Overlays,
    World,
}

#[derive(Resource, Default)]
pub struct Inspector {
    pub is_open: bool,
    is_presenting: bool,
    tab: Tab,
    edits: edits::Edits,
    entity: entity::EntityTab,
    query: query::QueryTab,
    place: place::PlaceTab,
    turn: schedule::TurnTab,
    overlays: overlays::Overlays,
    systems: systems::Systems,
    frame_seconds: f32,
}

/// What a talk can open it at.
#[derive(Clone, Copy)]
pub enum Exhibit {
    Components(ShipId),
    /// With the systems that touch its hull.
    Systems(ShipId),
    Turn,
}

impl Inspector {
    pub fn presenting(exhibit: Exhibit) -> Self {
        let mut inspector = Self { is_open: true, is_presenting: true, ..default() };
        match exhibit {
            Exhibit::Components(ship) => inspector.entity.choose_ship(ship),
            Exhibit::Systems(ship) => {
                inspector.entity.choose_ship(ship);
                inspector.entity.editor.explained = Some(TypeId::of::<Hull>());
            }
            Exhibit::Turn => inspector.tab = Tab::Turn,
        }
        inspector
    }

    fn scale(&self) -> f32 {
        if self.is_presenting { PRESENTING } else { 1.0 }
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins((registry::plugin, editors::plugin)).init_resource::<Inspector>();
    app.add_systems(OnEnter(Board::Shown), |mut inspector: ResMut<Inspector>| {
        inspector.turn.forget();
        (inspector.edits, inspector.place) = default();
    });
    app.add_observer(|_: On<ViewChanged>, mut inspector: ResMut<Inspector>| inspector.overlays.forget());
    let is_at_work = |side_panel: Res<SidePanel>| side_panel.is_open();
    let draw_overlays =
        |hud: Hud, mut inspector: ResMut<Inspector>, game: Res<Game>, playback: Res<crate::play::Playback>| {
            let chosen = (inspector.entity.ship.chosen, inspector.entity.place);
            inspector.overlays.draw(hud, game.record.scene(), &playback, chosen);
        };
    app.add_systems(
        EguiPrimaryContextPass,
        (
            toggle.in_set(Pass::Dialogs).before(crate::ui::dialogs::show),
            (draw_overlays, show).chain().run_if(is_at_work.and_then(resource_exists::<Game>)).in_set(Pass::Overlay),
        ),
    );
}

fn toggle(mut hud: Hud, mut inspector: ResMut<Inspector>, game: Option<ResMut<Game>>) {
    // In the kiosk only the operator opens it.
    if (inspector.is_open || !hud.files.is_kiosk()) && hud.keys.take(KeyCode::F12) {
        inspector.is_open ^= true;
    }
    let is_shown = inspector.is_open && game.is_some();
    hud.side_panel.width = if is_shown { WIDTH * inspector.scale() } else { 0.0 };
    hud.side_panel.picks = match inspector.tab {
        Tab::Entity if is_shown => Picks::OtherThings(inspector.entity.place),
        Tab::Place if is_shown && inspector.place.has_tool() => Picks::Sectors,
        _ => Picks::Nothing,
    };
    if let Some(mut game) = game {
        if inspector.is_open && game.record.note_all_was_shown() {
            hud.files.keep(&mut game.record);
        }
        game.phases_allowed =
            (inspector.is_open && inspector.turn.is_stepping).then(|| game.phases_allowed.unwrap_or(0));
    }
}

fn show(world: &mut World) {
    let ctx = (**world.resource::<Egui>()).clone();
    let rect = world.resource::<SidePanel>().rect(&ctx);
    widgets::allow_double_clicks(&ctx, rect);
    world.resource_scope(|world, mut inspector: Mut<Inspector>| {
        let (scale, picked) = (inspector.scale(), world.resource_mut::<SidePanel>().picked.take());
        let mut ui = widgets::glass(&ctx, "inspector", rect, [14.0, 11.0].into());
        widgets::enlarge(&mut ui, scale);
        header(&mut ui, world, &mut inspector);

        let Inspector { tab, edits, entity, query, place, turn, overlays, systems, .. } = &mut *inspector;
        let room = ui.available_rect_before_wrap();
        let (body, footer) = room.split_top_bottom_at_y(room.bottom() - FOOTER_HEIGHT * scale);
        let scroll =
            egui::ScrollArea::vertical().auto_shrink(false).max_height(body.height() - 8.0).id_salt(*tab as u8);
        scroll.show(&mut ui, |ui| match tab {
            Tab::Entity => entity.show(ui, world, picked, edits, systems),
            Tab::Query => {
                if let Some(chosen) = query.show(ui, world) {
                    entity.choose(world, chosen);
                    *tab = Tab::Entity;
                }
            }
            Tab::Place => place.show(ui, world, picked, edits),
            Tab::Turn => turn.show(ui, world, systems),
            Tab::Overlays => overlays.show(ui, world.resource::<Game>().record.scene().galaxy.rules),
            Tab::World => world::show(ui, world),
        });
        let mut ui = widgets::free_area(&ctx, "inspector's footer", footer);
        widgets::enlarge(&mut ui, scale);
        edits.show(&mut ui, world);
    });
}

fn header(ui: &mut Ui, world: &World, inspector: &mut Inspector) {
    let (palette, record) = (Palette::of(ui.ctx()), &world.resource::<Game>().record);
    ui.horizontal(|ui| {
        widgets::heading(ui, "Inspector", palette.green, size::LEAD * inspector.scale());
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            inspector.is_open &= !Button::new("Close").key("F12").quiet().height(24.0).clicked(ui);
            inspector.is_presenting ^= Button::new("Large").selected(inspector.is_presenting).height(24.0).clicked(ui);
        });
    });
    inspector.frame_seconds = inspector.frame_seconds.lerp(world.resource::<Time<Real>>().delta_secs().min(0.25), 0.1);
    let (milliseconds, entities) = (inspector.frame_seconds * 1000.0, world.entities().count_spawned());
    let edited = if record.exclusions.edited { " · edited" } else { "" };
    widgets::note(ui, format!("Frame {milliseconds:.0} ms · {entities} entities{edited}"));
    let tabs = [
        ("Entity", Tab::Entity),
        ("Query", Tab::Query),
        ("Place", Tab::Place),
        ("Turn", Tab::Turn),
        ("Overlay", Tab::Overlays),
        ("World", Tab::World),
    ];
    widgets::choice(ui, &mut inspector.tab, tabs);
    ui.add_space(space::HAIR);
}
