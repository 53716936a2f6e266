//! The shape of the screen: a desk's, or a phone's held either way.

use bevy::prelude::Vec2;
use bevy_egui::egui::{self, Id};

/// The least height and width of anything that a finger must hit.
pub const FINGER: f32 = 44.0;

/// The interface is zoomed so that the window is at least this many points each way.
const WIDE_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// A tablet has a phone's layout, enlarged from this.
const UPRIGHT_SIZE: Vec2 = Vec2::new(420.0, 740.0);
/// A desktop's window is never lower than this.
const LEAST_WIDE_HEIGHT: f32 = 500.0;
const LEAST_PHONE_SIDE: f32 = 280.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Form {
    #[default]
    Wide,
    Upright,
    Sideways,
}

impl Form {
    pub fn for_window(size: Vec2) -> Self {
        match size {
            _ if size.min_element() < LEAST_PHONE_SIDE => Self::Wide,
            Vec2 { x, y } if y > 1.2 * x => Self::Upright,
            Vec2 { x, y } if y < LEAST_WIDE_HEIGHT && x > 1.5 * y => Self::Sideways,
            _ => Self::Wide,
        }
    }

    pub fn zoom(self, window: Vec2) -> f32 {
        match self {
            Self::Wide => (window / WIDE_SIZE).min_element(),
            Self::Upright => (window / UPRIGHT_SIZE).min_element().max(1.0),
            Self::Sideways => 1.0,
        }
    }

    pub fn of(ctx: &egui::Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub(super) fn apply(self, ctx: &egui::Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    pub fn is_phone(self) -> bool {
        self != Self::Wide
    }

    /// This length, or on a phone a finger's if that is more.
    pub fn target(self, length: f32) -> f32 {
        if self.is_phone() { length.max(FINGER) } else { length }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phones_and_upright_tablets_get_a_phones_form_and_are_never_shrunk() {
        for (size, form) in [
            ([360.0, 640.0], Form::Upright),
            ([820.0, 1180.0], Form::Upright),
            ([844.0, 340.0], Form::Sideways),
            ([1180.0, 820.0], Form::Wide),
            ([800.0, 500.0], Form::Wide),
            ([1200.0, 30.0], Form::Wide),
        ] {
            assert_eq!(Form::for_window(size.into()), form, "{size:?}");
            assert!(!form.is_phone() || form.zoom(size.into()) >= 1.0);
        }
    }
}
