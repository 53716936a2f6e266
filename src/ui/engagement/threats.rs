//! The enemy in its order of fire, and what each ship's shot would do.

use bevy_egui::egui::{self, Align2, Color32, Rect, Sense, Ui, vec2};

use super::outlook::{Outlook, is_raiding};
use super::shots::Verdict;
use crate::presentation::{Art, Picture};
use crate::rules::engagement::{Attack, EngagementEvent};
use crate::rules::{BasicAction, Cause, Event, Layers, Ship, Side, Terrain, View};
use crate::tactics::engagement::{Shot, Victim};
use crate::ui::signs;
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Column};
use crate::words::engagement::losses;
use crate::words::{full_name, ship_name};

pub(super) fn show(column: &mut Column, art: &Art, view: &View, outlook: &mut Outlook) {
    let (palette, mission) = (Palette::of(&column.ctx), view.mission());
    let title = if is_raiding(view) { "Your raiders" } else { "They fire in this order" };
    let is_in_time = |turn| mission.last_turn.is_none_or(|last| turn <= last);
    let to_come = mission.reinforcements.iter().filter(|wave| is_in_time(wave.turn)).count();
    if to_come + view.enemies().count() == 0 {
        return;
    }
    column.panel("threats", (title, palette.red), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for enemy in view.enemies() {
            let (intent, colour) = intent(enemy, outlook, &palette);
            if row(ui, art, enemy, (&intent, colour)) {
                outlook.focus = Some(enemy.at);
            }
        }
        if to_come > 0 {
            ui.add_space(space::TIGHT);
            widgets::note(ui, format!("{to_come} more to come."));
        }
    });
}

/// Returns whether it is pointed at.
fn row(ui: &mut Ui, art: &Art, enemy: &Ship, (intent, colour): (&str, Color32)) -> bool {
    let told = format!("{} at {}. {intent}", ship_name(enemy.class, &enemy.parts), enemy.at);
    let intent = ui.painter().layout(intent.into(), theme::body(size::NOTE), colour, ui.available_width() - 70.0);
    let height = (intent.size().y + 26.0).max(42.0);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, &told));
    if response.hovered() {
        ui.painter().rect_filled(rect, space::GAP, Palette::of(ui.ctx()).control);
    }
    let (painter, left) = (ui.painter(), rect.left_top() + vec2(0.0, 21.0));
    signs::badge(painter, left + vec2(11.0, 0.0), 10.0, enemy);
    let picture = Rect::from_center_size(left + vec2(45.0, 0.0), vec2(38.0, 38.0));
    widgets::paint_picture(painter, art, Picture::Ship(enemy.class, enemy.side), picture, Color32::WHITE);
    let name = full_name(enemy.class, &enemy.parts);
    painter.text(
        left + vec2(70.0, 0.0),
        Align2::LEFT_BOTTOM,
        name,
        theme::strong(size::BODY),
        Palette::of(ui.ctx()).text,
    );
    painter.galley(left + vec2(70.0, 1.0), intent, colour);
    response.hovered()
}

fn intent(enemy: &Ship, outlook: &Outlook, palette: &Palette) -> (String, Color32) {
    let (attack, colour) = attack(enemy, outlook, palette);
    let early = outlook.preview().into_iter().flat_map(|preview| preview.early_victims_of(enemy.id));
    let loss = early.fold(None, |total: Option<Layers>, victim| match victim {
        Victim::Ship { loss, .. } => Some(total.unwrap_or_default().plus(loss)),
        Victim::Terrain { .. } | Victim::LentShield { .. } => total,
    });
    loss.map_or((attack.clone(), colour), |loss| {
        (format!("First strike: {}\nThen: {attack}", losses(loss)), palette.red)
    })
}

fn attack(enemy: &Ship, outlook: &Outlook, palette: &Palette) -> (String, Color32) {
    let Some((preview, view)) = outlook.preview().zip(outlook.idle.as_ref().map(|idle| &idle.before_fire)) else {
        return (String::new(), palette.dim);
    };
    let shots: Vec<_> = preview.shots.iter().filter(|shot| shot.ship == enemy.id && !shot.is_early).collect();
    let victims: Vec<_> = preview.victims_of(enemy.id).collect();
    let hits = hits(enemy, &victims, shots.len(), view);
    let parts = &enemy.parts;
    let is_held = preview.before_fire.position().is_some_and(|now| now.holders().any(|unit| unit.ship.id == enemy.id));
    let (words, colour) = match (Verdict::of(&victims, view), preview.lost_ships().find(|(id, _)| *id == enemy.id)) {
        (Verdict::HitsUs, _) => return (hits, palette.red),
        (Verdict::HitsThem, _) => return (hits, palette.amber),
        _ if !victims.is_empty() => return (hits, palette.dim),
        (_, Some((_, Cause::Captured))) => ("Captured", palette.green),
        (_, Some(_)) if shots.is_empty() && preview.before_fire.ship(enemy.id).is_none() => {
            ("Destroyed before it fires", palette.green)
        }
        (_, Some(_)) if shots.is_empty() => ("Does not fire, and is destroyed", palette.green),
        _ if is_raiding(view) && preview.before_fire.ship(enemy.id).is_some_and(|ship| ship.parts.aim.is_none()) => {
            ("Needs orders", palette.text)
        }
        _ if is_held && preview.ending.is_none() => ("Holds you", palette.red),
        _ if preview.events().any(|event| *event == EngagementEvent::Disarmed { ship: enemy.id }.into())
            && shots.is_empty() =>
        {
            ("Loses its aim", palette.green)
        }
        _ if preview.ending.is_some() && preview.end_events.is_empty() && parts.aim.is_some() => {
            ("The battle ends first", palette.dim)
        }
        _ if preview.end_events.iter().any(|event| is_shielded_from(event, &shots)) => {
            ("Stopped by your shield", palette.dim)
        }
        _ if parts.attack.is_none() && parts.flagship.is_some() => ("Launches from its bays", palette.amber),
        _ if parts.attack.is_some() && parts.aim.is_none() => ("Has no aim", palette.dim),
        _ if shots.is_empty() => ("Nothing in reach", palette.dim),
        _ if parts.attack.is_some_and(Attack::lays_terrain) => ("Spins web", palette.dim),
        _ => ("Misses", palette.dim),
    };
    (words.into(), colour)
}

/// What its shots would meet. Where one does harm, the rocks that stop its other lines are not worth the room.
fn hits(enemy: &Ship, victims: &[Victim], shots: usize, view: &View) -> String {
    let tell = |victim: &Victim| match *victim {
        Victim::Ship { id, loss, .. } => {
            let name = match view.ship(id).filter(|ship| ship.side != Side::Player) {
                Some(ship) => ship_name(ship.class, &ship.parts),
                None if is_raiding(view) => "the cruiser".into(),
                None => "you".into(),
            };
            format!("Hits {name}: {}", losses(loss))
        }
        Victim::Terrain { kind: Terrain::Colony, .. } if view.versus().is_some() => "Hits a colony: 1 harm".into(),
        Victim::Terrain { kind: Terrain::Colony, .. } if !view.counts_resolve() => "Hits a colony".into(),
        Victim::Terrain { kind: Terrain::Colony, .. } => "Hits a colony: resolve −1".into(),
        Victim::Terrain { kind, .. } if enemy.parts.items.change_to(BasicAction::Attack).pierces => {
            format!("Through the {kind}")
        }
        Victim::Terrain { kind, .. } if kind.properties().deflects && shots > 1 => format!("Turned by the {kind}"),
        Victim::Terrain { kind, .. } => format!("Stopped by the {kind}"),
        Victim::LentShield { .. } => "Uses up a colony's shield".into(),
    };
    let is_harm =
        |victim: &Victim| matches!(victim, Victim::Ship { .. } | Victim::Terrain { kind: Terrain::Colony, .. });
    let does_harm = victims.iter().any(is_harm);
    let told: Vec<_> = victims.iter().filter(|victim| !does_harm || is_harm(victim)).map(tell).collect();
    // So that a number is never wrapped away from its noun.
    told.join("; ").replace(" −", "\u{a0}−")
}

fn is_shielded_from(event: &Event, shots: &[&Shot]) -> bool {
    matches!(*event, Event::Engagement(EngagementEvent::LentShieldHit { at }) if shots.iter().any(|shot| shot.to == at))
}
