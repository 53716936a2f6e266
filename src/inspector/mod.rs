//! The live inspector: entities, components and the turn's schedule, by reflection.

mod class_picker;
mod components;
mod overlays;
mod schedule;
mod ships;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use bevy_inspector_egui::inspector_egui_impls::InspectorEguiImpl;
use bevy_inspector_egui::{DefaultInspectorConfigPlugin, bevy_inspector};

use crate::play::{Board, Files, Game, Playback, ViewChanged};
use crate::rules::{Class, ShipId};
use crate::ui::layout::SidePanel;
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Button};
use crate::ui::{Egui, Hud, Pass};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Ships,
    Turn,
    Overlays,
    World,
}

#[derive(Resource, Default)]
pub struct Inspector {
    pub is_open: bool,
    tab: Tab,
    chosen: Option<ShipId>,
    editor: components::ComponentEditor,
    overlays: overlays::OverlaySwitches,
    plans: overlays::Plans,
    /// Whether the Ships tab shows the chosen ship's sprite, in place of the ship.
    shows_sprite: bool,
    is_stepping: bool,
    trace: schedule::Trace,
    /// Why the last edit was put back.
    refusal: Option<String>,
    frame_seconds: f32,
}

pub fn plugin(app: &mut App) {
    app.add_plugins(DefaultInspectorConfigPlugin).init_resource::<Inspector>();
    app.register_type::<Class>().register_type_data::<Class, InspectorEguiImpl>();
    app.add_systems(OnEnter(Board::Shown), |mut inspector: ResMut<Inspector>| inspector.trace = default());
    app.add_observer(|_: On<ViewChanged>, mut inspector: ResMut<Inspector>| inspector.plans = default());
    let is_at_work =
        |inspector: Res<Inspector>, side_panel: Res<SidePanel>| inspector.is_open && side_panel.rect.is_some();
    app.add_systems(
        EguiPrimaryContextPass,
        (
            toggle.in_set(Pass::Dialogs).before(crate::ui::dialogs::show),
            (overlays::draw, show).chain().run_if(is_at_work.and_then(resource_exists::<Game>)).in_set(Pass::Overlay),
        ),
    );
}

fn toggle(mut hud: Hud, mut inspector: ResMut<Inspector>, game: Option<ResMut<Game>>) {
    if !hud.files.is_kiosk() && hud.keys.take(KeyCode::F12) {
        inspector.is_open ^= true;
    }
    hud.side_panel.is_open = inspector.is_open && game.is_some();
    hud.side_panel.rect = None;
    if let Some(mut game) = game {
        if inspector.is_open {
            game.record.note_all_was_shown();
        }
        game.phases_allowed = (inspector.is_open && inspector.is_stepping).then(|| game.phases_allowed.unwrap_or(0));
    }
}

fn show(world: &mut World) {
    let ctx = (**world.resource::<Egui>()).clone();
    let Some(rect) = world.resource::<SidePanel>().rect else { return };
    let palette = Palette::of(&ctx);
    widgets::allow_double_clicks(&ctx, rect);
    world.resource_scope(|world, mut inspector: Mut<Inspector>| {
        if let Some(at) = world.resource_mut::<SidePanel>().picked.take() {
            inspector.chosen = world.resource::<Game>().record.scene().ship_at(at).map(|ship| ship.id);
            (inspector.tab, inspector.shows_sprite) = (Tab::Ships, false);
        }
        let mut ui = widgets::glass(&ctx, "inspector", rect, [15.0, 11.0].into());
        header(&mut ui, world, &mut inspector);
        if let Some(refusal) = &inspector.refusal {
            widgets::text(&mut ui, format!("Edit refused: {refusal}"), 13.0, palette.red);
        }
        let scroll = bevy_egui::egui::ScrollArea::new([inspector.tab == Tab::World, true])
            .auto_shrink(false)
            .id_salt(inspector.tab as u8);
        scroll.show(&mut ui, |ui| {
            // The World tab does not say whether it changed anything.
            let mut has_edited = inspector.tab == Tab::World;
            match inspector.tab {
                Tab::Ships => has_edited = ships::show(ui, world, &mut inspector),
                Tab::Turn => schedule::show(ui, world, &mut inspector),
                Tab::Overlays => inspector.overlays.show(ui),
                Tab::World => bevy_inspector::ui_for_world(world, ui),
            }
            if has_edited {
                adopt_edits(world, &mut inspector);
            }
        });
    });
}

fn header(ui: &mut Ui, world: &World, inspector: &mut Inspector) {
    let (palette, record) = (Palette::of(ui.ctx()), &world.resource::<Game>().record);
    ui.horizontal(|ui| {
        widgets::heading(
            ui,
            if record.exclusions.edited { "Inspector · edited" } else { "Inspector" },
            palette.green,
            15.0,
        );
        ui.add_space((ui.available_width() - 100.0).max(0.0));
        inspector.is_open &= !Button::new("Close").key("F12").quiet().height(24.0).clicked(ui);
    });
    inspector.frame_seconds = inspector.frame_seconds.lerp(world.resource::<Time<Real>>().delta_secs().min(0.25), 0.1);
    let (milliseconds, entities) = (inspector.frame_seconds * 1000.0, world.entities().count_spawned());
    widgets::note(ui, format!("Frame {milliseconds:.1} ms · {entities} entities · seed {}", record.setup.seed));
    widgets::choice(
        ui,
        &mut inspector.tab,
        [("Ships", Tab::Ships), ("Turn", Tab::Turn), ("Overlays", Tab::Overlays), ("World", Tab::World)],
    );
}

/// Makes whatever was done to the world part of the game, or undoes it and says why.
fn adopt_edits(world: &mut World, inspector: &mut Inspector) {
    world.resource_scope(|world, mut game: Mut<Game>| match game.record.adopt_edits(world) {
        Ok(events) if events.is_empty() => {}
        Ok(events) => {
            inspector.refusal = None;
            world.resource_mut::<Playback>().enqueue(&events);
            world.resource_mut::<Files>().autosave(&game.record);
        }
        Err(impossible) => inspector.refusal = Some(impossible.to_string()),
    });
}
