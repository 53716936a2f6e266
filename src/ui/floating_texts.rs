//! The numbers and words that float up from a hit.

use bevy::prelude::{Query, Res};
use bevy_egui::egui::{Align2, Color32, LayerId, Rect, vec2};

use super::theme::{self, Palette};
use super::{Egui, board};
use crate::play::Playback;
use crate::presentation::{self, BoardCamera, FloatingText};

pub(super) fn draw(egui: Res<Egui>, camera: Res<BoardCamera>, playback: Res<Playback>, texts: Query<&FloatingText>) {
    let (palette, tile, painter) = (Palette::of(&egui), camera.tile(), egui.layer_painter(LayerId::background()));
    let is_crowded = presentation::style_of(playback.rules()).has_overlay;
    let mut shown: Vec<_> = texts.iter().filter(|text| text.age >= 0.0 && camera.clarity(text.at) > 0.0).collect();
    // The newest keeps its place, and pushes the older ones on.
    shown.sort_by(|a, b| a.age.total_cmp(&b.age).then_with(|| a.text.cmp(&b.text)));
    let mut taken = Vec::new();
    for floating in shown {
        let time = floating.age / FloatingText::LIFE;
        // On a crowded board a number must not drift onto another ship.
        let rise = if is_crowded { tile * (0.55 * time - 0.05) } else { tile * 0.4 + tile.clamp(40.0, 70.0) * time };
        let size = if floating.text.starts_with(['−', '+']) { 19.0 } else { 14.0 } * (tile / 64.0).clamp(1.0, 1.6);
        let font = theme::strong(size.round());
        let extent = painter.layout_no_wrap(floating.text.clone(), font.clone(), Color32::PLACEHOLDER).size();
        let wanted = Rect::from_center_size(camera.to_screen(floating.at) - vec2(0.0, rise), extent + vec2(4.0, 0.0));
        let place = free_place(wanted, &taken, camera.board().top() - 18.0);
        taken.push(place);
        let colour = palette.tone(floating.tone).gamma_multiply((3.0 * (1.0 - time)).min(1.0));
        board::outlined(&painter, place.center(), Align2::CENTER_CENTER, &floating.text, font, colour);
    }
}

/// The first clear place straight above, or below if that would pass the ceiling.
fn free_place(wanted: Rect, taken: &[Rect], ceiling: f32) -> Rect {
    let slide = |past: fn(Rect, &Rect) -> f32| {
        let mut place = wanted.translate(vec2(0.0, (ceiling - wanted.top()).max(0.0)));
        while let Some(other) = taken.iter().find(|other| other.intersects(place)) {
            place = place.translate(vec2(0.0, past(place, other)));
        }
        place
    };
    let above = slide(|place, other| other.top() - place.bottom() - 0.5);
    if above.top() >= ceiling - 0.1 { above } else { slide(|place, other| other.bottom() - place.top() + 0.5) }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::pos2;

    use super::*;

    #[test]
    fn no_number_is_printed_over_another_or_off_the_top() {
        let mut taken: Vec<Rect> = Vec::new();
        for index in 0..40 {
            let middle = pos2(100.0 + (index * 17 % 60) as f32, (index * 29 % 90) as f32);
            let place = free_place(Rect::from_center_size(middle, vec2(50.0, 20.0)), &taken, 0.0);
            assert!(place.top() >= -0.1 && taken.iter().all(|other| !other.intersects(place)), "{index}: {place}");
            assert_eq!(place.center().x, middle.x);
            taken.push(place);
        }
    }
}
