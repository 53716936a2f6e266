//! The row of buttons at the foot of a page.

use bevy::prelude::KeyCode;
use bevy_egui::egui::{self, Ui};

use crate::play::Screen;
use crate::rules::Seed;
use crate::scenario::random_seed;
use crate::ui::Hud;
use crate::ui::form::Form;
use crate::ui::widgets::{self, Button};

/// A page's scrolling body, and below it a row of buttons that begins with Back.
pub(super) fn with_footer(mut page: Ui, hud: &mut Hud, body: impl FnOnce(&mut Ui, &mut Hud)) -> Ui {
    let (room, form) = (page.available_rect_before_wrap(), Form::of(page.ctx()));
    let (above, below) = room.split_top_bottom_at_y(room.bottom() - form.target(42.0));
    let mut inner = page.new_child(egui::UiBuilder::new().max_rect(above.with_max_y(above.bottom() - 8.0)));
    widgets::scrolling(page.ctx())
        .auto_shrink(false)
        .show(&mut inner, |ui| egui::Frame::new().inner_margin(4).show(ui, |ui| body(ui, hud)));
    let mut footer =
        page.new_child(egui::UiBuilder::new().max_rect(below).layout(egui::Layout::left_to_right(egui::Align::Center)));
    if Button::new("Back")
        .key("Esc")
        .width(if form.is_phone() { 64.0 } else { 120.0 })
        .height(40.0)
        .clicked(&mut footer)
        || hud.keys.take(KeyCode::Escape)
    {
        hud.go(Screen::Title);
    }
    footer
}

/// For a battle in which the seed decides nothing.
pub(super) fn plain_launcher(footer: &mut Ui) -> bool {
    footer.add_space((footer.available_width() - 204.0).max(0.0));
    Button::new("Launch").wide(footer).height(42.0).primary(true).clicked(footer)
}

/// A random one, if nothing is typed.
pub(super) fn typed_seed(typed: &str) -> Option<Seed> {
    if typed.trim().is_empty() { Some(random_seed()) } else { typed.trim().parse().ok() }
}

/// A seed to type in, and the button that starts the game. Returns the seed when that is pressed.
pub(super) fn launcher(
    footer: &mut Ui,
    typed: &mut String,
    refusal: Option<String>,
    takes_focus: bool,
) -> Option<Seed> {
    footer.add_space((footer.available_width() - 444.0).max(0.0));
    widgets::note(footer, "Seed");
    let field = widgets::text_field(footer, "Random", typed, (footer.available_width() - 130.0).min(190.0), 20);
    let seed = typed_seed(typed);
    let refusal = refusal
        .or(seed.is_none().then(|| "A seed is a whole number, such as 4417. Leave it empty for a random one.".into()));
    let is_entered = widgets::was_entered(&field) && refusal.is_none();
    let launch = Button::new("Launch")
        .wide(footer)
        .height(42.0)
        .primary(true)
        .first(takes_focus && !field.lost_focus())
        .unless(refusal);
    let launches = launch.clicked(footer) || is_entered;
    seed.filter(|_| launches)
}
