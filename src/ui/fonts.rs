//! Borrows the system's fonts for scripts that the game's own lack, when such text first appears.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{self, FontData, LayerId, Shape};

use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};

use super::Egui;

/// A font for Chinese can be 20 MB, and stays in memory.
const MOST_BORROWED: usize = 8;
/// A gap among the Greek letters, which Unicode has never filled.
const UNASSIGNED: char = '\u{3a2}';

#[derive(Default)]
pub(super) struct SystemFonts {
    /// Listing them takes a moment, so it waits until one is needed.
    installed: Option<fontdb::Database>,
    already_sought: HashSet<char>,
    borrowed: usize,
}

pub(super) fn cover_text_on_screen(egui: Res<Egui>, mut system: Local<SystemFonts>) {
    let mut missing = new_characters(&egui, &mut system.already_sought);
    if missing.is_empty() {
        return;
    }
    let loaded = egui.fonts(|fonts| fonts.definitions().clone());
    loaded.font_data.values().for_each(|font| strike_drawn(&mut missing, &font.font, font.index));
    while !missing.is_empty()
        && system.borrowed < MOST_BORROWED
        && let Some((name, font)) = system.find(&mut missing)
    {
        let last_resort =
            |family: &egui::FontFamily| InsertFontFamily { family: family.clone(), priority: FontPriority::Lowest };
        egui.add_font(FontInsert::new(&name, font, loaded.families.keys().map(last_resort).collect()));
        system.borrowed += 1;
    }
}

impl SystemFonts {
    /// The plainest font that draws any of these characters, which are then struck from the list.
    fn find(&mut self, missing: &mut Vec<char>) -> Option<(String, FontData)> {
        let installed = self.installed.get_or_insert_with(|| {
            let mut installed = fontdb::Database::new();
            installed.load_system_fonts();
            installed
        });
        let mut faces: Vec<_> = installed.faces().collect();
        faces.sort_by_key(|face| (face.style != fontdb::Style::Normal, face.weight.0.abs_diff(400), face.monospaced));
        faces.into_iter().find_map(|face| {
            let borrow = |bytes: &[u8], index| {
                let before = missing.len();
                strike_drawn(missing, bytes, index);
                (missing.len() < before).then(|| FontData { index, ..FontData::from_owned(bytes.to_vec()) })
            };
            Some((face.post_script_name.clone(), installed.with_face_data(face.id, borrow)??))
        })
    }
}

/// Takes out the characters that this font has an outline for.
fn strike_drawn(characters: &mut Vec<char>, font: &[u8], index: u32) {
    let Ok(face) = skrifa::FontRef::from_index(font, index) else { return };
    let (glyphs, metrics) = (face.charmap(), face.glyph_metrics(Size::unscaled(), LocationRef::default()));
    let draws = |letter: char| {
        glyphs.map(letter).and_then(|glyph| metrics.bounds(glyph)).is_some_and(|outline| outline.x_max > outline.x_min)
    };
    // A font of placeholders, such as a Mac's `.LastResort`, claims even this.
    if !draws(UNASSIGNED) {
        characters.retain(|&letter| !draws(letter));
    }
}

/// The characters beyond ASCII that this frame is the first to draw.
fn new_characters(ctx: &egui::Context, seen: &mut HashSet<char>) -> Vec<char> {
    let mut layers: HashSet<_> = ctx.memory(|memory| memory.layer_ids().collect());
    layers.insert(LayerId::background());
    ctx.graphics(|graphics| {
        let shapes = layers.into_iter().filter_map(|layer| graphics.get(layer)).flat_map(|list| list.all_entries());
        let texts = shapes.filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) => Some(text.galley.text()).filter(|text| !text.is_ascii()),
            _ => None,
        });
        texts
            .flat_map(str::chars)
            .filter(|&letter| !letter.is_ascii() && !letter.is_whitespace() && seen.insert(letter))
            .collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_characters_that_a_font_draws_are_struck() {
        let fonts = egui::FontDefinitions::default();
        let mut missing = vec!['é', '艦', 'Σ', UNASSIGNED];
        strike_drawn(&mut missing, &fonts.font_data["Ubuntu-Light"].font, 0);
        assert_eq!(missing, ['艦', UNASSIGNED]);
    }
}
