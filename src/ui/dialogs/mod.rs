//! Dialogs. They stack, and the top one has the mouse and the keyboard to itself.

mod cheats;
mod end;
mod help;
mod help_text;
mod menus;
mod settings;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, Stroke, Ui};

pub use cheats::switches as cheat_switches;
pub use settings::percentage;

use super::theme::Palette;
use super::{Hud, Pass, widgets};
use crate::play::{Game, Stage};
use crate::record::{Record, Saved};
use crate::rules::Rules;
use crate::rules::patrol::PatrolOrder;

#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Dialog {
    Pause,
    Briefing,
    Quit,
    Exit,
    SaveAs(String),
    Delete(Saved),
    ShieldsDown(PatrolOrder),
    Cheats,
    CannonTarget,
    HiddenMenu,
    Help(help::Page),
    Settings(settings::Sheet),
    End(Box<end::Report>),
}

impl Dialog {
    pub fn help(rules: Rules) -> Self {
        Self::Help(help::Page::Game(rules))
    }

    pub fn typed_orders() -> Self {
        Self::Help(help::Page::TypedOrders)
    }

    pub fn settings() -> Self {
        Self::Settings(default())
    }

    pub fn end(record: &Record) -> Self {
        Self::End(Box::new(end::Report::of(record)))
    }
}

#[derive(Resource, Default)]
pub struct Dialogs(Vec<Dialog>);

impl Dialogs {
    pub fn open(&mut self, dialog: Dialog) {
        self.0.push(dialog);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn top(&self) -> Option<&Dialog> {
        self.0.last()
    }
}

/// What a dialog wants done with itself after this frame.
#[derive(Clone, Copy, PartialEq)]
pub enum Then {
    Stay,
    Close,
}

impl Then {
    fn close_if(closes: bool) -> Self {
        if closes { Self::Close } else { Self::Stay }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>();
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Dialogs));
}

pub fn show(mut hud: Hud, mut game: Option<ResMut<Game>>, stage: Option<Res<Stage>>, mut exit: MessageWriter<AppExit>) {
    let Some(mut dialog) = hud.dialogs.0.pop() else { return };
    let (depth, requests) = (hud.dialogs.0.len(), hud.requests.len());
    let hud = &mut hud;
    let then = match (&mut dialog, game.as_deref_mut().zip(stage.as_deref())) {
        (Dialog::Help(page), _) => help::show(hud, page),
        (Dialog::Settings(sheet), _) => settings::show(hud, sheet),
        (Dialog::Exit, _) => menus::exit(hud, &mut exit),
        (Dialog::Delete(saved), _) => menus::delete(hud, saved),
        (_, None) => Then::Close,
        (Dialog::Pause, Some((game, stage))) => menus::pause(hud, game, stage),
        (Dialog::Briefing, Some((_, stage))) => menus::briefing(hud, stage),
        (Dialog::Quit, Some((game, stage))) => menus::quit(hud, game, stage),
        (Dialog::SaveAs(name), Some((game, _))) => menus::save_as(hud, name, game),
        (Dialog::ShieldsDown(order), Some((game, stage))) => menus::shields_down(hud, *order, game, stage),
        (Dialog::Cheats, Some((game, _))) => cheats::menu(hud, game),
        (Dialog::CannonTarget, Some((game, stage))) => cheats::cannon_target(hud, game, stage),
        (Dialog::HiddenMenu, Some((game, _))) => cheats::hidden_menu(hud, game),
        (Dialog::End(report), Some((game, _))) => end::show(hud, report, game),
    };
    if then == Then::Stay && hud.requests.len() == requests {
        let depth = depth.min(hud.dialogs.0.len());
        hud.dialogs.0.insert(depth, dialog);
    }
    hud.keys.swallow(&hud.prefs);
}

/// A titled box over a dimmed screen. What does not fit in it scrolls.
pub fn modal<T>(
    ctx: &egui::Context,
    (title, accent): (&str, Color32),
    width: f32,
    contents: impl FnOnce(&mut Ui) -> T,
) -> T {
    let (palette, screen) = (Palette::of(ctx), ctx.viewport_rect());
    let frame = egui::Frame::new()
        .fill(palette.glass)
        .stroke(Stroke::new(1.0, palette.edge))
        .corner_radius(16)
        .inner_margin(22);
    let modal = egui::Modal::new(egui::Id::new(title)).frame(frame).backdrop_color(Color32::from_black_alpha(205));
    let contents = |ui: &mut Ui| {
        ui.set_width(width.min(screen.width() - 70.0).max(100.0));
        widgets::heading(ui, title, accent, 22.0);
        ui.add_space(4.0);
        let most = (screen.height() - 110.0).max(60.0);
        // The margin leaves room for the ring round a focused control.
        let padded = |ui: &mut Ui| egui::Frame::new().inner_margin(4).show(ui, contents).inner;
        egui::ScrollArea::vertical().max_height(most).min_scrolled_height(most).show(ui, padded).inner
    };
    modal.show(ctx, contents).inner
}
