//! The card that says what a quadrant holds, and what going there gives up.

use bevy_egui::egui::{self, Color32, Rect, Sense, Ui, Vec2, vec2};

use super::course::{self, MapSelection};
use super::panels;
use crate::presentation::{Art, Picture};
use crate::rules::war::{BattlePlan, MapPosition, WarOrder};
use crate::rules::{Item, Rules, Sector, Side, View};
use crate::ui::Hud;
use crate::ui::form::Form;
use crate::ui::keys::KeyAction;
use crate::ui::panels::modules;
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Button, Column, bold};
use crate::words::war::{Prospect, fleet_name};
use crate::words::{Line, count};

const PADDING: Vec2 = vec2(15.0, 12.0);
pub(super) const SHIPS_A_ROW: usize = 7;
pub(super) const GO_HEIGHT: f32 = 46.0;
const PROBE_HEIGHT: f32 = 32.0;

/// Returns the order of a button that was pressed.
pub(super) fn show(
    hud: &mut Hud,
    rect: Rect,
    position: &MapPosition,
    course: &mut MapSelection,
    is_steering: bool,
) -> Option<WarOrder> {
    let Some(at) = course.considered else {
        let (ctx, amber) = (hud.ctx(), Palette::of(&hud.ctx()).amber);
        widgets::panel(&ctx, "in reach", rect, ("In reach", amber), |ui| {
            if is_steering {
                in_reach(ui, hud, position, course)
            }
        });
        return None;
    };
    let mut ui = widgets::glass(&hud.ctx(), "quadrant", rect, PADDING);
    let foot = GO_HEIGHT + 8.0 + course::probe_for(position, at).map_or(0.0, |_| PROBE_HEIGHT + 6.0);
    let height = ui.available_height() - foot;
    let body = egui::ScrollArea::vertical().id_salt(at).auto_shrink(false).min_scrolled_height(10.0).max_height(height);
    body.show(&mut ui, |ui| describe(ui, &hud.art, position, at));
    is_steering.then(|| buttons(&mut ui, hud, position, course, rect.width() - 2.0 * PADDING.x))?
}

/// The probe's, if there is a use for one, and the way there.
pub(super) fn buttons(
    ui: &mut Ui,
    hud: &Hud,
    position: &MapPosition,
    course: &mut MapSelection,
    width: f32,
) -> Option<WarOrder> {
    let at = course.considered?;
    let button = |order: WarOrder, label| Button::new(label).unless(position.check(order).err()).width(width);
    let launched = course::probe_for(position, at).filter(|&order| {
        let label =
            if matches!(order, WarOrder::Chart(_)) { "Probe it to avoid its costs" } else { "Send a probe as a decoy" };
        let response =
            button(order, label).key(hud.key_name(KeyAction::Push)).height(PROBE_HEIGHT).previewed(true).show(ui);
        course.previews_probe = widgets::is_pointed_at(&response);
        response.clicked()
    });
    let order = position.course_to(at);
    let label = match (order, position.battle_at(at)) {
        _ if !position.is_in_reach(at) => "Out of reach",
        (WarOrder::Wait, Some(_)) => "Stay and fight",
        (WarOrder::Wait, None) => "Wait",
        _ => "Warp",
    };
    launched.or(button(order, label).key("Enter").height(GO_HEIGHT).primary(true).clicked(ui).then_some(order))
}

/// For the replay viewer.
pub fn overview(ctx: &egui::Context, rect: Rect, art: &Art, view: &View, pointed_at: Option<Sector>) {
    let Some(position) = view.map() else { return };
    match pointed_at {
        Some(at) => {
            _ = egui::ScrollArea::vertical()
                .show(&mut widgets::glass(ctx, "quadrant", rect, PADDING), |ui| describe(ui, art, &position, at))
        }
        None => panels::invaders(&mut Column::new(ctx, rect), art, &position),
    }
}

/// Everything that is worth going to, each in two lines.
pub(super) fn in_reach(ui: &mut Ui, hud: &mut Hud, position: &MapPosition, course: &mut MapSelection) {
    let palette = Palette::of(&hud.ctx());
    for at in course::destinations(position) {
        let prospect = Prospect::of(position, at);
        let response = Button::new(&prospect.title).blank().wide(ui).height(58.0).show(ui);
        let (row, painter) =
            (response.rect, ui.painter().with_clip_rect(response.rect.shrink(4.0).intersect(ui.clip_rect())));
        let icon = Rect::from_center_size(row.left_center() + vec2(30.0, 0.0), Vec2::splat(46.0));
        if let Some(picture) = picture(position, at) {
            widgets::paint_picture(&painter, &hud.art, picture, icon, Color32::WHITE);
        }
        painter.text(
            row.left_top() + vec2(60.0, 10.0),
            egui::Align2::LEFT_TOP,
            &prospect.title,
            theme::strong(size::BODY),
            palette.text,
        );
        let Line { tone, text, .. } = prospect.summary;
        painter.text(
            row.left_top() + vec2(60.0, 31.0),
            egui::Align2::LEFT_TOP,
            text,
            theme::body(size::NOTE),
            palette.tone(tone),
        );
        if widgets::is_pointed_at(&response) {
            hud.highlights.push((at, crate::presentation::Highlight::Target));
        }
        if response.clicked() {
            course.chosen = Some(at);
        }
    }
    let by_key = format!("Press {} to go through these in turn. ", hud.key_name(KeyAction::Warp));
    let by_key = if Form::of(ui.ctx()).is_phone() { "" } else { &by_key };
    widgets::instruction(ui, &format!("{by_key}To wait where you are, click your own ship."));
}

fn picture(position: &MapPosition, at: Sector) -> Option<Picture> {
    let (war, leader) = (&position.war, position.battle_at(at).map(|plan| plan.leader().clone()));
    let place = war
        .place_at(at)
        .filter(|place| leader.as_ref().is_none_or(|fleet| fleet.invests(place) && !fleet.is_flagship()));
    let signal = war.signal_at(at).map(|signal| signal.encounter.map_or(Picture::Signal, Picture::Encounter));
    let star = war.supernova_at(at).map(|_| if position.is_burnt(at) { Picture::Nebula } else { Picture::StarRed });
    place
        .map(|place| Picture::Site(place.site))
        .or(leader.map(|fleet| Picture::Ship(fleet.ships[0], Side::Enemy)))
        .or(signal)
        .or(star)
}

pub(super) fn describe(ui: &mut Ui, art: &Art, position: &MapPosition, at: Sector) {
    let (palette, prospect) = (Palette::of(ui.ctx()), Prospect::of(position, at));
    let lines = |ui: &mut Ui, lines: &[Line]| {
        for line in lines.iter() {
            widgets::text(ui, &line.text, size::BODY, palette.tone(line.tone));
        }
    };
    let heading = |ui: &mut Ui, text| {
        ui.add_space(space::GAP);
        ui.label(theme::caps(text, size::SMALL, palette.dim));
    };
    ui.spacing_mut().item_spacing.y = 3.0;
    let (picture, title) = (picture(position, at), theme::caps(&prospect.title, size::LARGE, palette.amber));
    // A battle has much more to tell, and all of it should be in sight.
    let is_phone = Form::of(ui.ctx()).is_phone();
    if prospect.battle.is_some() || is_phone {
        ui.horizontal(|ui| {
            if let Some(picture) = picture {
                widgets::picture(ui, art, picture, if is_phone { 30.0 } else { 52.0 });
            }
            ui.add(egui::Label::new(title).wrap());
        });
    } else {
        if let Some(picture) = picture {
            ui.vertical_centered(|ui| widgets::picture(ui, art, picture, 100.0));
        }
        ui.label(title);
    }
    lines(ui, &prospect.status);
    if let Some(plan) = &prospect.battle {
        ui.add_space(space::GAP);
        widgets::text(ui, &prospect.objective, size::BODY, palette.text);
        enemies(ui, art, plan, position);
        heading(ui, "If you win");
        match plan.leader().is_flagship() {
            _ if prospect.wins_war => {}
            true => {
                widgets::text(ui, "You choose an upgrade or a rule-breaker, for free.", size::NOTE, palette.green);
            }
            false => reward(ui, art, position, prospect.salvage),
        }
    } else if !prospect.gains.is_empty() {
        heading(ui, "You can have");
    }
    lines(ui, &prospect.gains);
    if let Some((WarOrder::Decoy(_), fleet)) = course::probe_for(position, at).zip(position.lured_by(at)) {
        let time = count(position.tuning().decoy_time, "stardate");
        let origin = match position.war.place_at(fleet.at) {
            Some(place) => format!("from {}", place.site.name()),
            None => format!("off its way to {}", fleet.target.name()),
        };
        widgets::text(
            ui,
            format!("A decoy here would draw the {} {origin} for {time}.", fleet_name(fleet)),
            size::NOTE,
            palette.violet,
        );
    }
    if !prospect.meanwhile.is_empty() {
        heading(ui, "Meanwhile");
        lines(ui, &prospect.meanwhile);
    }
}

fn enemies(ui: &mut Ui, art: &Art, plan: &BattlePlan, position: &MapPosition) {
    let count = plan.ships().count();
    let across = count.div_ceil(2).clamp(SHIPS_A_ROW, 11);
    let size = (ui.available_width() / across as f32).floor();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        for class in plan.ships() {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
            if class.data().elite {
                ui.painter().rect_filled(rect.shrink(1.0), 6.0, Palette::of(ui.ctx()).amber.gamma_multiply(0.3));
            }
            widgets::paint_picture(ui.painter(), art, Picture::Ship(class, Side::Enemy), rect, Color32::WHITE);
            let prize = crate::words::war::prize(&position.war, class, &position.ship.parts);
            let prize = prize.map_or_else(String::new, |prize| format!("\n{prize}"));
            response.on_hover_text(format!("{}. {}{prize}", class.data().name, class.summary(Rules::War)));
        }
    });
}

fn reward(ui: &mut Ui, art: &Art, position: &MapPosition, salvage: Option<Item>) {
    let palette = Palette::of(ui.ctx());
    let Some(module) = salvage else {
        widgets::text(ui, "You choose one of three rewards.", size::NOTE, palette.green);
        return;
    };
    let row = ui.horizontal(|ui| {
        widgets::picture(ui, art, Picture::Module(module), 34.0);
        ui.label(bold(&module.data().name, size::BODY, palette.violet));
        widgets::text(ui, "or another reward", size::NOTE, palette.green);
    });
    row.response.on_hover_ui(|ui| modules::describe(ui, art, module));
    for line in crate::words::links::with_kit(module.into(), &position.ship.parts.items) {
        widgets::text(ui, line, size::NOTE, palette.violet);
    }
}
