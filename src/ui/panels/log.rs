//! The log, newest first. It is laid out a whole line at a time, so none is ever cut in half.

use bevy::prelude::KeyCode;
use bevy_egui::egui::{self, Align, Layout, Rect, RichText, Sense, Ui, vec2};

use crate::play::{LogRow, Playback};
use crate::ui::keys::KeyAction;
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::Button;
use crate::ui::{Hud, widgets};
use crate::words::Weight;

pub const SWITCH_HEIGHT: f32 = 28.0;
const POINTS_PER_ROW: f32 = 30.0;
const ROWS_PER_KEY: f32 = 3.0;
const FOOTER_HEIGHT: f32 = 14.0;

#[derive(Clone, Default)]
struct LogScroll {
    shows_routine: bool,
    /// Rows scrolled past, and how many lines had been said then. A new line goes back to the top.
    scrolled: f32,
    lines_said: u64,
}

/// The button that shows and hides it.
pub fn switch(ui: &mut Ui, hud: &mut Hud, is_shown: &mut bool, width: f32) {
    let button =
        Button::new("Log").key(hud.key_name(KeyAction::Log)).width(width).height(SWITCH_HEIGHT).selected(*is_shown);
    *is_shown ^= button.clicked(ui) | hud.pressed(KeyAction::Log);
}

/// Before the top bar, to which Esc would mean the menu.
pub fn close_on_escape(hud: &mut Hud, is_shown: &mut bool) {
    *is_shown = *is_shown && !hud.keys.take(KeyCode::Escape);
}

pub fn show(hud: &mut Hud, rect: Rect, playback: &Playback) {
    let (ctx, id) = (hud.ctx(), egui::Id::new("log scroll"));
    let (palette, mut scroll) =
        (Palette::of(&ctx), ctx.data(|data| data.get_temp::<LogScroll>(id)).unwrap_or_default());
    let mut ui = widgets::glass(&ctx, "log", rect, vec2(15.0, 11.0));
    let dragged = ui.interact(ui.max_rect(), id, Sense::DRAG).drag_delta().y;
    let corner = ui.max_rect().with_max_y(ui.max_rect().top() + 18.0);
    widgets::heading(&mut ui, "Log", palette.amber, size::LEAD);
    let mut corner = ui.new_child(egui::UiBuilder::new().max_rect(corner).layout(Layout::right_to_left(Align::Center)));
    scroll.shows_routine ^=
        Button::new("Show moves too").quiet().selected(scroll.shows_routine).height(22.0).clicked(&mut corner);

    let rows = playback.log.digest(!scroll.shows_routine);
    if std::mem::replace(&mut scroll.lines_said, playback.log.lines_said()) != playback.log.lines_said() {
        scroll.scrolled = 0.0;
    }
    let wheel =
        if ui.rect_contains_pointer(ui.max_rect()) { ctx.input(|input| input.smooth_scroll_delta.y) } else { 0.0 };
    let keys = f32::from(hud.pressed(KeyAction::LogDown)) - f32::from(hud.pressed(KeyAction::LogUp));
    scroll.scrolled = (scroll.scrolled + keys * ROWS_PER_KEY - (wheel + dragged) / POINTS_PER_ROW)
        .clamp(0.0, rows.len().saturating_sub(1) as f32);

    let first = scroll.scrolled as usize;
    let end = first + show_whole_rows(&mut ui, &rows[first..]);
    let [first, below] =
        [&rows[..first], &rows[end..]].map(|rows| rows.iter().filter(|row| **row != LogRow::Gap).count());
    if below > 0 || first > 0 {
        let counts = [(first, "newer"), (below, "older")].into_iter().filter(|(count, _)| *count > 0);
        let text = counts.map(|(count, age)| format!("{count} {age}")).collect::<Vec<_>>().join(", ");
        let at = ui.max_rect().right_bottom().min(rect.right_bottom()) + vec2(0.0, 4.0);
        ui.painter().text(at, egui::Align2::RIGHT_BOTTOM, text, theme::body(size::KEY), palette.dim);
    }
    ctx.data_mut(|data| data.insert_temp(id, scroll));
}

/// Returns how many there was room for.
fn show_whole_rows(ui: &mut Ui, rows: &[LogRow]) -> usize {
    let (palette, floor) = (Palette::of(ui.ctx()), ui.max_rect().bottom() - FOOTER_HEIGHT + 4.0);
    ui.spacing_mut().item_spacing.y = 3.0;
    for (index, row) in rows.iter().enumerate() {
        let Some(text) = text_of(row, &palette) else {
            let y = ui.cursor().top() + 2.0;
            (y < floor).then(|| ui.painter().hline(ui.max_rect().x_range(), y, (1.0, palette.edge)));
            ui.add_space(space::GAP);
            continue;
        };
        let galley = egui::WidgetText::from(text).into_galley(
            ui,
            Some(egui::TextWrapMode::Wrap),
            ui.available_width(),
            egui::FontSelection::Default,
        );
        if ui.cursor().top() + galley.size().y > floor {
            return index;
        }
        ui.label(galley);
    }
    rows.len()
}

/// All of it but the moves, for a list that scrolls by itself.
pub fn list(ui: &mut Ui, playback: &Playback) {
    let palette = Palette::of(ui.ctx());
    for row in playback.log.digest(true) {
        match text_of(&row, &palette) {
            Some(text) => ui.label(text),
            None => ui.separator(),
        };
    }
}

/// `None` for the gap between passages.
fn text_of(row: &LogRow, palette: &Palette) -> Option<RichText> {
    Some(match *row {
        LogRow::Gap => return None,
        LogRow::Heading(text) => widgets::bold(text, size::SMALL, palette.dim),
        LogRow::Line(line) if line.weight == Weight::Major => {
            widgets::bold(&line.text, size::NOTE, palette.tone(line.tone))
        }
        LogRow::Line(line) => RichText::new(&line.text).size(size::NOTE).color(palette.tone(line.tone)),
    })
}
