//! What is done at the start and the end of every egui pass, whatever the screen.

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;
use bevy::window::PrimaryWindow;
use bevy_egui::{EguiContext, EguiInput, PrimaryEguiContext};

use super::form::Form;
use super::keys::KeyAction;
use super::{Egui, Hud, layout, theme, widgets};
use crate::play::{Game, Prefs};
use crate::presentation::{PanelAreas, PlaySound, Sound};

pub(super) fn begin(
    In(fits_phone): In<bool>,
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    window: Single<&Window, With<PrimaryWindow>>,
    prefs: Res<Prefs>,
    side_panel: Res<layout::SidePanel>,
    mut egui: ResMut<Egui>,
    mut contrast: Local<Option<bool>>,
) {
    let ctx = context.get_mut();
    if contrast.is_none() {
        theme::install(ctx);
        egui.0 = ctx.clone();
    }
    if contrast.replace(prefs.high_contrast) != Some(prefs.high_contrast) {
        theme::apply(ctx, prefs.high_contrast);
    }
    // Rescaling under a slider that is being dragged would pull it away from the pointer.
    if !ctx.input(|input| input.pointer.any_down()) {
        let form = if fits_phone && !side_panel.is_open() { Form::for_window(window.size()) } else { Form::Wide };
        let zoom = form.zoom(window.size()) * if form.is_phone() { 1.0 } else { prefs.interface_scale };
        form.apply(ctx);
        ctx.set_zoom_factor(zoom.min(side_panel.most_zoom(window.width())).clamp(0.25, 6.0));
    }
    widgets::begin_frame(ctx);
}

/// egui's atlas of letters is always this wide, and is copied whole for each new letter. At 4K they overflow a small one.
pub(super) fn size_letter_atlas(
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
    window: Single<&Window, With<PrimaryWindow>>,
    device: Res<RenderDevice>,
) {
    let wanted = (window.physical_size().max_element() * 3 / 2).next_power_of_two().clamp(2048, 8192);
    input.max_texture_side = Some(wanted.min(device.limits().max_texture_dimension_2d) as usize);
}

/// Describing every control costs time, so it is done only while a screen reader listens.
pub(super) fn follow_screen_reader(egui: Res<Egui>, requested: Res<AccessibilityRequested>) {
    if requested.get() { egui.enable_accesskit() } else { egui.disable_accesskit() }
}

/// For a request that came from outside the panels, such as a dropped file.
pub(super) fn close_dialogs_on_leaving(mut hud: Hud) {
    if !hud.requests.is_empty() {
        hud.dialogs.clear();
    }
}

pub(super) fn switch_anywhere(mut hud: Hud) {
    if hud.pressed(KeyAction::Mute) {
        hud.prefs.muted ^= true;
    }
    if !hud.files.is_kiosk() && hud.pressed(KeyAction::FullScreen) {
        hud.prefs.full_screen ^= true;
    }
}

pub(super) fn report_panel_areas(egui: Res<Egui>, mut panel_areas: ResMut<PanelAreas>) {
    let [red, green, blue, _] = theme::Palette::of(&egui).glass.to_array();
    *panel_areas = PanelAreas { insides: widgets::panel_areas(&egui), colour: Color::srgb_u8(red, green, blue) };
}

pub(super) fn give_feedback(egui: Res<Egui>, game: Option<ResMut<Game>>, mut sounds: MessageWriter<PlaySound>) {
    let refusal = game.is_some_and(|mut game| game.take_new_refusal()).then_some(Sound::Refuse);
    let sound = refusal.or(widgets::was_any_clicked(&egui).then_some(Sound::Click));
    sounds.write_batch(sound.map(PlaySound::from));
}
