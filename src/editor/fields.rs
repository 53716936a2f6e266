//! The rows that the forms are made of. Each shows a value of the file, and cannot be set outside its bounds.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, Ui, vec2};

use super::document::{Change, Document, Table};
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Button};
use crate::words::capitalised;

const LABEL_WIDTH: f32 = 96.0;
const ROW_HEIGHT: f32 = 26.0;

pub fn paragraph_id(table: Table, key: &str) -> egui::Id {
    egui::Id::new((table, key))
}

/// A number's field keeps its own text while it is typed in, and would write that back over an undo.
pub fn forget_typed_number(ctx: &egui::Context) {
    if let Some(field) = widgets::being_typed_in(ctx) {
        ctx.data_mut(|data| data.remove::<String>(field));
    }
}

/// A file's name for something, as a form shows it.
pub fn readable(name: impl ToString) -> String {
    capitalised(&name.to_string().replace('_', " "))
}

/// The fields of one table of the file, and what has been done to them in this frame.
pub struct Fields<'a> {
    pub ui: &'a mut Ui,
    pub document: &'a Document,
    pub table: Table,
    pub changes: &'a mut Vec<Change>,
}

impl Fields<'_> {
    pub fn heading(&mut self, text: &str) {
        self.ui.add_space(space::TIGHT);
        self.ui.label(theme::caps(text, size::NOTE, Palette::of(self.ui.ctx()).amber));
    }

    pub fn row<T>(&mut self, label: &str, control: impl FnOnce(&mut Ui) -> T) -> T {
        let contents = |ui: &mut Ui| {
            let (place, _) = ui.allocate_exact_size(vec2(LABEL_WIDTH, ROW_HEIGHT), egui::Sense::hover());
            ui.painter().text(
                place.left_center(),
                egui::Align2::LEFT_CENTER,
                label,
                theme::body(size::NOTE),
                Palette::of(ui.ctx()).dim,
            );
            ui.spacing_mut().item_spacing.x = 4.0;
            control(ui)
        };
        self.ui.push_id((self.table, label), |ui| ui.horizontal(contents).inner).inner
    }

    /// Returns the new value, at each key that is typed, so that Save and Play never miss it.
    /// `zero` is what to call 0, if not that.
    pub fn number(&mut self, label: &str, now: u32, range: RangeInclusive<u32>, zero: Option<&str>) -> Option<u32> {
        let (mut value, step) = (now, if now >= 200 { 50 } else { 1 });
        self.row(label, |ui| {
            let (less, more) = (format!("{label} down"), format!("{label} up"));
            let stepper = |ui: &mut Ui, name, sign, limit: Option<String>| {
                let palette = Palette::of(ui.ctx());
                let button = Button::new(name).blank().width(32.0).height(ROW_HEIGHT).repeatable();
                let response = button.unless(limit.as_ref()).show(ui);
                ui.painter().text(
                    response.rect.center(),
                    egui::Align2::CENTER_CENTER,
                    sign,
                    theme::strong(size::LEAD),
                    if limit.is_some() { palette.dim } else { palette.text },
                );
                response.clicked()
            };
            let at_least = (now <= *range.start()).then(|| format!("The least is {}.", range.start()));
            let at_most = (now >= *range.end()).then(|| format!("The most is {}.", range.end()));
            let goes_down = stepper(ui, &less, "−", at_least);
            let words =
                |number: f64, _| zero.filter(|_| number == 0.0).map_or_else(|| format!("{number:.0}"), Into::into);
            let field = egui::DragValue::new(&mut value)
                .range(range.clone())
                .clamp_existing_to_range(false)
                .speed(0.05 * f64::from(step));
            let response = ui.add_sized([ui.available_width() - 40.0, ROW_HEIGHT], field.custom_formatter(words));
            widgets::register(ui, &format!("{label}: {now}"), &response);
            widgets::allow_double_clicks(ui.ctx(), response.rect);
            match (goes_down, stepper(ui, &more, "+", at_most)) {
                (true, _) => value = now.saturating_sub(step).max(*range.start()),
                (_, true) => value = now.saturating_add(step).min(*range.end()),
                _ => {}
            }
        });
        (value != now).then_some(value)
    }

    /// The key is left out while it has its usual value.
    pub fn stat(&mut self, label: &str, key: &'static str, [now, usual]: [u32; 2], range: RangeInclusive<u32>) {
        let new = self.number(label, now, range, None);
        self.changes.extend(new.map(|new| self.table.set_if(key, (new != usual).then_some(i64::from(new)))));
    }

    /// A key that is left out at 0, which has this name.
    pub fn optional(&mut self, label: &str, key: &'static str, most: u32, zero: &str) {
        let new = self.number(label, self.document.number(self.table, key).unwrap_or(0), 0..=most, Some(zero));
        self.changes.extend(new.map(|new| self.table.set_if(key, (new > 0).then_some(i64::from(new)))));
    }

    /// Returns what is chosen, if it is not what was.
    pub fn pick<T>(&mut self, label: &str, now: &str, options: impl IntoIterator<Item = (String, T)>) -> Option<T> {
        self.row(label, |ui| {
            let list = egui::ComboBox::from_id_salt(label)
                .width(ui.available_width() - 4.0)
                .height(420.0)
                .selected_text(now)
                .truncate();
            let list = list.show_ui(ui, |ui| {
                let options = Vec::from_iter(options);
                let current = options.iter().position(|(name, _)| name == now).unwrap_or(0);
                let is_clicked = |(index, (name, _)): &(usize, (String, T))| {
                    // So that the arrows and Enter work a list that the mouse has opened.
                    if *index == current && ui.memory(|memory| memory.focused().is_none()) {
                        let item = ui.next_auto_id();
                        ui.memory_mut(|memory| memory.request_focus(item));
                    }
                    widgets::menu_item(ui, name)
                };
                let chosen = options.into_iter().enumerate().filter(is_clicked).last();
                chosen.map(|(_, option)| option).inspect(|_| ui.close())
            });
            widgets::register(ui, &format!("{label}: {now}"), &list.response);
            list.inner.flatten().filter(|(name, _)| name != now).map(|(_, value)| value)
        })
    }

    /// A key that holds one of some names, or is left out for what `usual` describes.
    pub fn name(
        &mut self,
        label: &str,
        key: &'static str,
        usual: &str,
        names: impl IntoIterator<Item = impl ToString>,
    ) {
        let now = Some(self.document.text(self.table, key))
            .filter(|name| !name.is_empty())
            .map_or(usual.into(), |name| readable(name.to_lowercase()));
        let named = names
            .into_iter()
            .map(|name| (readable(name.to_string()), Some(name.to_string())))
            .filter(|(shown, _)| shown != usual);
        let new = self.pick(label, &now, [(usual.into(), None)].into_iter().chain(named));
        self.changes.extend(new.map(|new| self.table.set_if(key, new)));
    }

    /// Returns the new state.
    pub fn switch(&mut self, label: &str, is_on: bool) -> Option<bool> {
        let button = Button::new(label).badge(if is_on { "ON" } else { "OFF" }).selected(is_on).height(ROW_HEIGHT);
        button.width(self.ui.available_width() - 4.0).clicked(self.ui).then_some(!is_on)
    }

    pub fn line(&mut self, label: &str, key: &'static str, most_chars: usize) {
        let mut text = self.document.text(self.table, key).to_owned();
        let is_changed = self.row(label, |ui| {
            widgets::text_field(ui, label, &mut text, ui.available_width() - 4.0, most_chars).changed()
        });
        self.write(is_changed, key, text);
    }

    pub fn paragraph(&mut self, label: &str, key: &'static str, rows: usize, most_chars: usize) {
        let mut text = self.document.text(self.table, key).to_owned();
        let field = egui::TextEdit::multiline(&mut text)
            .id(paragraph_id(self.table, key))
            .hint_text(label)
            .char_limit(most_chars)
            .margin(vec2(10.0, 7.0));
        let response = self.ui.add(field.desired_rows(rows).desired_width(self.ui.available_width() - 4.0));
        widgets::register(self.ui, label, &response);
        widgets::allow_double_clicks(self.ui.ctx(), response.rect);
        self.write(response.changed(), key, text);
    }

    /// An emptied key stays, so that it keeps its place and its comment while it is typed afresh.
    fn write(&mut self, is_changed: bool, key: &'static str, text: String) {
        self.changes.extend(is_changed.then(|| self.table.set(key, text)));
    }
}
