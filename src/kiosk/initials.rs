//! Three letters for the score table, by keys or by clicks.

use bevy_egui::egui::{self, Ui};

use crate::ui::theme::{Palette, size};
use crate::ui::widgets::{Button, bold};

#[derive(Default)]
pub(super) struct Initials(String);

impl Initials {
    /// Why they cannot go on the big screen, if they cannot.
    pub fn refusal(&self) -> Option<&'static str> {
        match self.0.as_str() {
            "" => Some("Give at least one letter."),
            _ => self.is_rude().then_some("Not those letters, please. Try others."),
        }
    }

    fn is_rude(&self) -> bool {
        include_str!("../../assets/kiosk/rude-initials.txt").split_whitespace().any(|word| word == self.0)
    }

    pub fn accepted(&self) -> Option<&str> {
        self.refusal().is_none().then_some(&self.0)
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let palette = Palette::of(ui.ctx());
        let (mut typed, mut erases) = ui.input(|input| {
            let texts = input.events.iter().filter_map(|event| {
                if let egui::Event::Text(text) = event { Some(text.to_ascii_uppercase()) } else { None }
            });
            (texts.collect::<String>(), input.key_pressed(egui::Key::Backspace))
        });
        ui.vertical_centered(|ui| {
            let (letters, colour) = if self.is_rude() { ("***", palette.red) } else { (self.0.as_str(), palette.text) };
            ui.label(bold(format!("{letters:_<3}"), size::BANNER, colour).extra_letter_spacing(14.0));
            ui.label(bold(self.refusal().filter(|_| self.is_rude()).unwrap_or(" "), size::LEAD, palette.red));
        });
        let width = (ui.available_width() + 4.0) / 14.0 - 4.0;
        for row in ["ABCDEFGHIJKLMN", "OPQRSTUVWXYZ"] {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                typed.extend(
                    row.chars()
                        .filter(|letter| Button::new(&letter.to_string()).width(width).repeatable().clicked(ui))
                        .collect::<Vec<_>>(),
                );
                erases |= row.len() < 14 && Button::new("Erase").wide(ui).repeatable().clicked(ui);
            });
        }
        if self.is_rude() && (erases || !typed.is_empty()) {
            self.0.clear();
        }
        if erases {
            self.0.pop();
        }
        self.0.extend(typed.chars().filter(char::is_ascii_uppercase).take(3 - self.0.len()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rude_and_blank_initials_are_refused_and_others_are_not() {
        let accepted =
            ["ASS", "FU", "", "AS", "KJ", "FUN"].map(|letters| Initials(letters.into()).accepted().is_some());
        assert_eq!(accepted, [false, false, false, true, true, true]);
    }
}
