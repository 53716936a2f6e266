//! Panels, one under another.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Color32, Id, Rect, TextFormat, Ui, vec2};

use super::{glass, heading, panel};
use crate::ui::theme::{self, size, space};

/// Beside a board each panel is a pane of its own. On a phone they are the sections of one, which scrolls.
pub struct Column<'a> {
    pub ctx: egui::Context,
    /// What is left for further panes.
    pub room: Rect,
    list: Option<&'a mut Ui>,
}

impl Column<'_> {
    pub fn new(ctx: &egui::Context, room: Rect) -> Self {
        Self { ctx: ctx.clone(), room, list: None }
    }

    /// It goes back to the top when `subject` changes.
    pub fn list(ctx: &egui::Context, room: Rect, subject: Id, panels: impl FnOnce(&mut Column)) {
        let mut scroll = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(10.0);
        if ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or(Id::new("list subject"), subject), subject))
            != subject
        {
            scroll = scroll.vertical_scroll_offset(0.0);
        }
        scroll.show(&mut glass(ctx, "list", room, vec2(10.0, 6.0)), |ui| {
            ui.spacing_mut().item_spacing.y = space::TIGHT;
            panels(&mut Column { ctx: ctx.clone(), room, list: Some(ui) })
        });
    }

    /// A titled panel that is only as tall as what is in it.
    pub fn panel(&mut self, name: &str, title: (&str, Color32), contents: impl FnOnce(&mut Ui)) {
        const FRAME: f32 = 48.0;
        if self.list.is_some() {
            return self.section(|ui| {
                heading(ui, title.0, title.1, size::BODY);
                contents(ui);
            });
        }
        // The glass goes under the contents, so it is cut to what they measured last time.
        let (ctx, room, id) = (&self.ctx, self.room, Id::new((name, "height")));
        let height: f32 = ctx.data(|data| data.get_temp(id)).unwrap_or_default();
        let rect = room.with_max_y((room.top() + height + FRAME).min(room.bottom()));
        if rect.height() >= FRAME {
            panel(ctx, name, rect, title, |ui| {
                let measured = ui.scope(contents).response.rect.height();
                if measured != height {
                    ctx.data_mut(|data| data.insert_temp(id, measured));
                    ctx.request_repaint();
                }
            });
        }
        self.room.min.y = rect.bottom() + 10.0;
    }

    /// A panel that opens with these sentences. In a list they run on from its title, so that more can be seen.
    pub fn paragraph(
        &mut self,
        name: &str,
        (title, accent): (&str, Color32),
        (sentences, text_size): (&[(String, Color32)], f32),
        more: impl FnOnce(&mut Ui),
    ) {
        if self.list.is_none() {
            return self.panel(name, (title, accent), |ui| {
                ui.scope(|ui| {
                    ui.spacing_mut().item_spacing.y = 3.0;
                    sentences.iter().for_each(|(sentence, colour)| _ = super::text(ui, sentence, text_size, *colour));
                });
                more(ui);
            });
        }
        let mut job =
            LayoutJob::single_section(format!("{title}:"), TextFormat::simple(theme::strong(size::BODY), accent));
        for (sentence, colour) in sentences {
            job.append(&format!(" {sentence}"), 0.0, TextFormat::simple(theme::body(size::BODY), *colour));
        }
        self.section(|ui| {
            let text = job.text.clone();
            super::explain_jargon(&ui.label(job), &text);
            more(ui);
        });
    }

    /// An untitled part of a list.
    pub fn section(&mut self, contents: impl FnOnce(&mut Ui)) {
        if let Some(ui) = &mut self.list {
            ui.scope(contents);
            ui.add_space(space::HAIR);
        }
    }
}
