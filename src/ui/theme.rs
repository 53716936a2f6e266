//! One theme: dark glass, rounded bars, and amber for what to do next.

use std::sync::Arc;

use bevy::prelude::{Deref, Resource};
use bevy_egui::egui::{self, Color32, CornerRadius, FontFamily, FontId, RichText, Stroke, TextStyle, vec2};

use crate::rules::Commander;
use crate::words::Tone;

/// The window's egui context, once the theme is installed in it.
#[derive(Resource, Default, Deref)]
pub struct Egui(pub(super) egui::Context);

/// Type, in points. What is written on a board is a share of its sector instead.
pub mod size {
    /// A key's name, and a tag.
    pub const KEY: f32 = 11.5;
    pub const SMALL: f32 = 12.0;
    pub const NOTE: f32 = 13.0;
    pub const BODY: f32 = 14.0;
    /// The first thing to read in a panel.
    pub const LEAD: f32 = 15.0;
    pub const LARGE: f32 = 18.0;
    pub const HEADING: f32 = 22.0;
    pub const TITLE: f32 = 32.0;
    pub const BANNER: f32 = 44.0;
    /// To be read across a room.
    pub const POSTER: f32 = 58.0;
}

/// Between things, in points.
pub mod space {
    pub const HAIR: f32 = 2.0;
    pub const TIGHT: f32 = 4.0;
    pub const GAP: f32 = 8.0;
    pub const WIDE: f32 = 14.0;
    pub const SECTION: f32 = 22.0;
}

/// Colours that mean the same in either palette.
pub mod paint {
    use super::{Color32, rgb};

    /// A shot that will hit the player's side: a deeper red than the text's.
    pub const THREAT: Color32 = rgb(0xff5454);
    /// A beam that follows its target.
    pub const LOCK: Color32 = rgb(0xff6ee6);
    pub const WEB: Color32 = rgb(0xffd682);
    /// Tints for a picture of what has yet to be met, to be earned, and of what is lost.
    pub const UNKNOWN: Color32 = rgb(0x242424);
    pub const UNEARNED: Color32 = rgb(0x606060);
    pub const RUIN: Color32 = rgb(0x6e3c3c);
    /// Over all that is behind a dialog, and over a board that is still to be seen.
    pub const BACKDROP: Color32 = Color32::from_black_alpha(205);
    pub const VEIL: Color32 = Color32::from_black_alpha(150);
}

#[derive(Clone, Copy)]
pub struct Palette {
    pub glass: Color32,
    pub edge: Color32,
    pub control: Color32,
    pub hovered: Color32,
    pub well: Color32,
    pub text: Color32,
    pub dim: Color32,
    /// Text on a filled accent.
    pub ink: Color32,
    pub amber: Color32,
    pub blue: Color32,
    pub green: Color32,
    pub red: Color32,
    pub violet: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const STANDARD: Palette = Palette {
    glass: rgb(0x0d1324),
    edge: rgb(0x26335a),
    control: rgb(0x1b2644),
    hovered: rgb(0x28385f),
    well: rgb(0x080c18),
    text: rgb(0xe9eefb),
    dim: rgb(0xa0adcb),
    ink: rgb(0x16110a),
    amber: rgb(0xffb454),
    blue: rgb(0x6cb8ff),
    green: rgb(0x70e69c),
    red: rgb(0xff8585),
    violet: rgb(0xc9a0ff),
};

const HIGH_CONTRAST: Palette = Palette {
    glass: rgb(0x000000),
    edge: rgb(0xc8d0e0),
    control: rgb(0x141a28),
    hovered: rgb(0x242e48),
    well: rgb(0x000000),
    text: rgb(0xffffff),
    dim: rgb(0xdde3f2),
    ink: rgb(0x000000),
    amber: rgb(0xffd070),
    blue: rgb(0xa0d4ff),
    green: rgb(0x98ffbc),
    red: rgb(0xffb0b0),
    violet: rgb(0xe0c8ff),
};

impl Palette {
    pub fn of(ctx: &egui::Context) -> Self {
        ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or(STANDARD)
    }

    pub fn commander(&self, commander: Commander) -> Color32 {
        match commander {
            Commander::First => self.violet,
            Commander::Second => self.green,
        }
    }

    pub fn tone(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Heading => self.dim,
            Tone::Plain => self.text,
            Tone::Attack => self.amber,
            Tone::Danger => self.red,
            Tone::Recovery => self.blue,
            Tone::Strange => self.green,
            Tone::Debug => self.violet,
        }
    }
}

const FONTS: [(&str, &[u8], f32); 3] = [
    ("body", include_bytes!("../../assets/fonts/Inter-Regular.otf"), 0.0),
    ("strong", include_bytes!("../../assets/fonts/Inter-SemiBold.otf"), 0.0),
    // Its capitals sit high on the line.
    ("display", include_bytes!("../../assets/fonts/LeagueSpartan-Bold.otf"), 0.09),
];

/// A size may follow the board's, which is nothing in a window that is squeezed flat, and egui panics at 0.
fn font(size: f32, family: FontFamily) -> FontId {
    FontId::new(size.max(1.0), family)
}

pub fn body(size: f32) -> FontId {
    font(size, FontFamily::Proportional)
}

pub fn strong(size: f32) -> FontId {
    font(size, FontFamily::Name("strong".into()))
}

pub fn display(size: f32) -> FontId {
    font(size, FontFamily::Name("display".into()))
}

/// Spaced capitals, for titles.
pub fn caps(text: &str, size: f32, colour: Color32) -> RichText {
    RichText::new(text.to_uppercase()).font(display(size)).color(colour).extra_letter_spacing(size * 0.09)
}

pub fn install(ctx: &egui::Context) {
    let mut fonts = egui::FontDefinitions::default();
    // egui's own fonts stay as fallbacks, for the emoji and scripts in players' names.
    let mut fallbacks = fonts.families[&FontFamily::Proportional].clone();
    fallbacks.insert(0, "body".into());
    for (name, bytes, y_offset_factor) in FONTS {
        let data = egui::FontData::from_static(bytes).tweak(egui::FontTweak { y_offset_factor, ..Default::default() });
        fonts.font_data.insert(name.into(), Arc::new(data));
        fonts.families.insert(FontFamily::Name(name.into()), [vec![name.to_owned()], fallbacks.clone()].concat());
    }
    fonts.families.insert(FontFamily::Proportional, fallbacks);
    ctx.set_fonts(fonts);
    ctx.options_mut(|options| {
        // Screens act on input as they draw, which a second pass would do twice.
        options.max_passes = std::num::NonZeroUsize::MIN;
        options.zoom_with_keyboard = false;
    });
}

pub fn apply(ctx: &egui::Context, high_contrast: bool) {
    let palette = if high_contrast { HIGH_CONTRAST } else { STANDARD };
    ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, palette));
    ctx.set_theme(egui::Theme::Dark);
    ctx.all_styles_mut(|style| {
        for (text_style, size) in [
            (TextStyle::Body, size::BODY),
            (TextStyle::Button, size::BODY),
            (TextStyle::Small, size::SMALL),
            (TextStyle::Heading, size::LARGE),
        ] {
            style.text_styles.insert(text_style, body(size));
        }
        style.spacing.item_spacing = vec2(8.0, 6.0);
        style.spacing.button_padding = vec2(8.0, 3.0);
        style.spacing.tooltip_width = 300.0;
        style.spacing.scroll = egui::style::ScrollStyle {
            bar_width: 5.0,
            bar_inner_margin: 8.0,
            foreground_color: true,
            ..egui::style::ScrollStyle::solid()
        };
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.15;
        style.animation_time = 0.08;

        let visuals = &mut style.visuals;
        visuals.window_fill = palette.glass;
        visuals.window_stroke = Stroke::new(1.0, palette.edge);
        visuals.window_corner_radius = CornerRadius::same(12);
        visuals.menu_corner_radius = CornerRadius::same(8);
        visuals.extreme_bg_color = palette.well;
        visuals.faint_bg_color = palette.control.gamma_multiply(0.5);
        visuals.weak_text_color = Some(palette.dim);
        visuals.selection =
            egui::style::Selection { bg_fill: palette.hovered, stroke: Stroke::new(2.0, palette.amber) };
        visuals.text_cursor.stroke.color = palette.amber;
        // A blinking cursor would keep the window redrawing for ever.
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        for (look, fill, outline, text) in [
            (&mut widgets.noninteractive, palette.control, palette.edge, palette.text),
            (&mut widgets.inactive, palette.control, palette.edge, palette.text),
            (&mut widgets.open, palette.hovered, palette.edge, palette.text),
            (&mut widgets.hovered, palette.hovered, palette.blue, palette.text),
            (&mut widgets.active, palette.hovered, palette.amber, palette.amber),
        ] {
            (look.bg_fill, look.weak_bg_fill) = (fill, fill);
            look.bg_stroke = Stroke::new(1.0, outline);
            look.fg_stroke.color = text;
            look.corner_radius = CornerRadius::same(6);
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    /// WCAG's ratio.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let luminance = |colour: Color32| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
    }

    #[test]
    fn every_text_colour_stands_out_from_every_surface() {
        for (palette, least) in [(STANDARD, 4.5), (HIGH_CONTRAST, 7.0)] {
            let accents = [palette.amber, palette.blue, palette.green, palette.red, palette.violet];
            for text in accents.into_iter().chain([palette.text, palette.dim]) {
                for surface in [palette.glass, palette.control, palette.hovered, palette.well] {
                    assert!(contrast(text, surface) >= least, "{text:?} on {surface:?} is {}", contrast(text, surface));
                }
            }
            for accent in accents {
                assert!(contrast(palette.ink, accent) >= least, "ink on {accent:?}");
            }
        }
    }
}
