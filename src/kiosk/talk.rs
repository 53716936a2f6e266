//! Presenter mode: one key goes to the talk's next step and another back.

use std::sync::LazyLock;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Stroke, StrokeKind, vec2};

use super::talk_steps::{self, Lit, Step};
use super::{Activity, Kiosk};
use crate::inspector::Inspector;
use crate::play::{Game, Request};
use crate::ui::theme::{self, Palette, paint, size, space};
use crate::ui::{Hud, widgets};

/// A clicker sends the first of each.
const FORWARD: [KeyCode; 3] = [KeyCode::PageDown, KeyCode::ArrowRight, KeyCode::Space];
const BACK: [KeyCode; 2] = [KeyCode::PageUp, KeyCode::ArrowLeft];
const NOTES_HEIGHT: f32 = 78.0;

static STEPS: LazyLock<Vec<Step>> = LazyLock::new(|| talk_steps::all().expect("a test plays the talk"));

/// Plays the steps' games now, so that no frame has to wait for them.
pub(super) fn prepare() {
    LazyLock::force(&STEPS);
}

#[derive(Default)]
pub(super) struct Progress {
    /// `None` between talks.
    step: Option<usize>,
    /// Whether the step's position has been asked for, and its order is still to be given.
    is_beginning: bool,
}

pub(super) fn show(
    mut hud: Hud,
    mut kiosk: ResMut<Kiosk>,
    mut inspector: ResMut<Inspector>,
    game: Option<ResMut<Game>>,
    mut progress: Local<Progress>,
) {
    if kiosk.activity != Activity::Talk {
        return *progress = default();
    }
    let mut is_pressed = |keys: &[KeyCode]| keys.iter().any(|&key| hud.keys.take(key));
    let wanted = match progress.step {
        None => 0,
        Some(_) if is_pressed(&[KeyCode::Escape]) => STEPS.len(),
        Some(index) if is_pressed(&FORWARD) => index + 1,
        Some(index) if is_pressed(&BACK) => index.saturating_sub(1),
        Some(index) => index,
    };
    let Some(step) = STEPS.get(wanted) else { return kiosk.reset_to = Some(Activity::Welcome) };
    if progress.step.replace(wanted) != Some(wanted) {
        progress.is_beginning = true;
        *inspector = step.exhibit.map(Inspector::presenting).unwrap_or_default();
        hud.request(Request::Resume(Box::new(step.record.clone())));
    } else if std::mem::take(&mut progress.is_beginning)
        && let Some((mut game, order)) = game.zip(step.order)
    {
        game.order(order);
    }
    spotlight(&hud, &step.lit);
    notes(&hud.ctx(), wanted, step.notes);
}

fn spotlight(hud: &Hud, lit: &Lit) {
    let (ctx, screen) = (hud.ctx(), hud.ctx().viewport_rect());
    let lit = match lit {
        Lit::Board => hud.camera.board(),
        Lit::Sectors(sectors) => sectors.iter().fold(Rect::NOTHING, |all, &at| all.union(hud.camera.sector_rect(at))),
        Lit::Inspector => hud.side_panel.rect(&ctx),
    }
    .expand(space::TIGHT);
    let (painter, beside) = (
        ctx.layer_painter(egui::LayerId::new(egui::Order::Middle, "spotlight".into())),
        screen.with_min_y(lit.top()).with_max_y(lit.bottom()),
    );
    let mut shade = egui::Mesh::default();
    for rest in [
        screen.with_max_y(lit.top()),
        screen.with_min_y(lit.bottom()),
        beside.with_max_x(lit.left()),
        beside.with_min_x(lit.right()),
    ] {
        shade.add_colored_rect(rest, paint::VEIL.gamma_multiply(0.75));
    }
    painter.add(shade);
    painter.rect_stroke(lit, space::TIGHT, Stroke::new(3.0, Palette::of(&ctx).amber), StrokeKind::Middle);
    widgets::mark(&ctx, "Spotlight", lit);
}

fn notes(ctx: &egui::Context, index: usize, notes: &str) {
    let (palette, screen) = (Palette::of(ctx), ctx.viewport_rect());
    let (bar, count) = (screen.with_min_y(screen.bottom() - NOTES_HEIGHT), format!("{} of {}", index + 1, STEPS.len()));
    let painter = ctx.layer_painter(egui::LayerId::new(egui::Order::Foreground, "notes".into()));
    painter.rect_filled(bar, 0.0, palette.well);
    let (left, right) = (bar.left_center() + vec2(space::SECTION, 0.0), bar.right_center() - vec2(space::SECTION, 0.0));
    let start = painter.text(left, Align2::LEFT_CENTER, &count, theme::strong(size::LARGE), palette.amber);
    let keys = painter.text(
        right,
        Align2::RIGHT_CENTER,
        "Next: PgDn\nBack: PgUp\nStop: Esc",
        theme::body(size::SMALL),
        palette.dim,
    );
    let width = keys.left() - start.right() - 2.0 * space::SECTION;
    let galley = painter.layout(notes.into(), theme::body(size::HEADING), palette.text, width);
    let corner = Align2::LEFT_CENTER.anchor_size(start.right_center() + vec2(space::SECTION, 0.0), galley.size()).min;
    painter.galley(corner, galley, palette.text);
    widgets::mark(ctx, &format!("Step {count}"), bar);
    widgets::announce(ctx, "notes", || notes.into());
}
