//! The enemy in its order of fire, and what ending the turn would come to.

use bevy_egui::egui::{self, Align2, Color32, Rect, Sense, Ui, vec2};

use super::outlook::Outlook;
use super::shots::Verdict;
use crate::presentation::{Art, Picture};
use crate::rules::engagement::{ActionKind, Attack, EngagementEvent};
use crate::rules::{BasicAction, Cause, Event, Layers, Outcome, Phase, Ship, Side, Terrain, View};
use crate::tactics::engagement::{Preview, Shot, Victim};
use crate::ui::signs;
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Column};
use crate::words::engagement::{action_name, losses};
use crate::words::{self, ship_name};

/// The least that is kept for the outcome, however many enemies there are.
const OUTCOME_HEIGHT: f32 = 130.0;

pub(super) fn show(column: &mut Column, art: &Art, view: &View, outlook: &mut Outlook) {
    column.room.max.y -= OUTCOME_HEIGHT;
    show_enemies(column, art, view, outlook);
    column.room.max.y += OUTCOME_HEIGHT;
    show_outcome(column, view, outlook);
}

pub(super) fn show_enemies(column: &mut Column, art: &Art, view: &View, outlook: &mut Outlook) {
    let palette = Palette::of(&column.ctx);
    column.panel(
        "threats",
        (if is_raiding(view) { "Your raiders" } else { "They fire in this order" }, palette.red),
        |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for enemy in view.enemies() {
                let (intent, colour) = intent(enemy, outlook, &palette);
                if row(ui, art, enemy, (&intent, colour)) {
                    outlook.focus = Some(enemy.at);
                }
            }
            let mission = view.mission();
            let to_come = mission
                .reinforcements
                .iter()
                .filter(|wave| mission.last_turn.is_none_or(|last| wave.turn <= last))
                .count();
            if to_come > 0 {
                ui.add_space(space::TIGHT);
                widgets::note(ui, format!("{to_come} more to come."));
            }
        },
    );
}

pub(super) fn show_outcome(column: &mut Column, view: &View, outlook: &Outlook) {
    let palette = Palette::of(&column.ctx);
    let Some((preview, idle)) = outlook.preview().zip(outlook.idle.as_ref()) else { return };
    let title = match outlook.action().map(|action| action.kind()) {
        None if is_raiding(view) => "If nothing stops them".into(),
        None => "If you end now".to_owned(),
        Some(ActionKind::Phasers | ActionKind::Torpedo) => "After this shot".into(),
        Some(kind) => {
            format!("After {}", view.player().map(|ship| action_name(kind, &ship.parts.items)).unwrap_or_default())
        }
    };
    let lines =
        if is_raiding(view) { harm(preview, view, &palette) } else { outcome(preview, &idle.before_fire, &palette) };
    let accent = if lines.iter().any(|(_, colour)| *colour == palette.red) { palette.red } else { palette.green };
    widgets::announce(&column.ctx, "outcome", || {
        format!("{title}. {}", lines.iter().map(|(line, _)| line.as_str()).collect::<Vec<_>>().join(" "))
    });
    column.panel("outcome", (&title, accent), |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for (line, colour) in lines {
            widgets::text(ui, line, size::BODY, colour);
        }
    })
}

/// Whether whoever is reading commands these ships.
fn is_raiding(view: &View) -> bool {
    view.turn().phase == Phase::Manoeuvres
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
    let name = crate::words::full_name(enemy.class, &enemy.parts);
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
    let name = |victim: &Victim| match *victim {
        Victim::Ship { id, loss, .. } => {
            let ship = view.ship(id).filter(|ship| ship.side != Side::Player);
            format!(
                "Hits {}: {}",
                ship.map_or(if is_raiding(view) { "the cruiser" } else { "you" }.into(), |ship| ship_name(
                    ship.class,
                    &ship.parts
                )),
                losses(loss)
            )
        }
        Victim::Terrain { kind: Terrain::Colony, .. } if view.versus().is_some() => "Hits a colony: 1 harm".into(),
        Victim::Terrain { kind: Terrain::Colony, .. } => "Hits a colony: resolve −1".into(),
        Victim::Terrain { kind, .. } if enemy.parts.items.change_to(BasicAction::Attack).pierces => {
            format!("Through the {kind}")
        }
        Victim::Terrain { kind, .. } if kind.properties().deflects && shots.len() > 1 => {
            format!("Turned by the {kind}")
        }
        Victim::Terrain { kind, .. } => format!("Stopped by the {kind}"),
        Victim::LentShield { .. } => "Uses up a colony's shield".into(),
    };
    // Where a shot does harm, the rocks that stop its other lines are not worth the room.

    let is_harm =
        |victim: &&Victim| matches!(victim, Victim::Ship { .. } | Victim::Terrain { kind: Terrain::Colony, .. });
    let does_harm = victims.iter().any(|victim| is_harm(&victim));
    let hits = victims.iter().filter(|victim| !does_harm || is_harm(victim)).map(name).collect::<Vec<_>>().join("; ");
    // So that a number is never wrapped away from its noun.
    let hits = hits.replace(" −", "\u{a0}−");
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

fn is_shielded_from(event: &Event, shots: &[&Shot]) -> bool {
    matches!(*event, Event::Engagement(EngagementEvent::LentShieldHit { at }) if shots.iter().any(|shot| shot.to == at))
}

/// `view` is the board before any of it.
fn outcome(preview: &Preview, view: &View, palette: &Palette) -> Vec<(String, Color32)> {
    let mut lines = Vec::from_iter(words::links::chain(preview.chain()).map(|chain| (chain, palette.violet)));
    if let Some(ending) = preview.ending.filter(|_| view.versus().is_none()) {
        let (verdict, colour) =
            if ending.outcome() == Outcome::Won { ("win", palette.green) } else { ("lose", palette.red) };
        let line = match view.puzzle_goal() {
            Some(_) => words::ending(ending, view.rules()).1.into(),
            None => format!("You {verdict} the battle."),
        };
        lines.push((line, colour));
    }
    if view.has_terrain(Terrain::Colony) {
        lines.push(match view.engagement().map_or(0, |engagement| engagement.resolve - preview.resolve) {
            0 => ("No colony is hit.".into(), palette.text),
            lost if view.versus().is_some() => (format!("The colonies take {lost} harm."), palette.red),
            lost => (format!("You lose {lost} resolve."), palette.red),
        });
    }
    for ship in view.ships() {
        let (name, loss) = (ship_name(ship.class, &ship.parts), preview.loss_of(ship.id));
        lines.extend(match (ship.side, preview.lost_ships().find(|(id, _)| *id == ship.id)) {
            (Side::Player, _) if loss.hull > 0 => Some((format!("You lose {} hull.", loss.hull), palette.red)),
            (Side::Player, _) if loss.shields > 0 => Some(("Your shields stop the shots at you.".into(), palette.blue)),
            (Side::Player, _) => Some(("You take no damage.".into(), palette.text)),
            (Side::Ally, _) => (loss.hull > 0).then(|| (format!("{name} loses {} hull.", loss.hull), palette.red)),
            (Side::Enemy, Some((_, Cause::Captured))) => Some((format!("{name} is captured."), palette.green)),
            (Side::Enemy, None) if ship.parts.flagship.is_some() && loss.hull > 0 => {
                Some((format!("{name} loses {} hull.", loss.hull), palette.green))
            }
            (Side::Enemy, lost) => lost.map(|_| (format!("{name} is destroyed."), palette.green)),
        });
    }
    let kit = view.player().map(|ship| ship.parts.items.clone()).unwrap_or_default();
    lines.extend(
        preview
            .stilled()
            .map(|kind| (format!("You lose {} for next turn.", words::engagement::system(kind, &kit)), palette.violet)),
    );
    lines.extend(preview.events().filter_map(|event| match event {
        Event::Engagement(EngagementEvent::Rescued { .. }) => Some(("You pick up a pod.".into(), palette.green)),
        Event::Engagement(EngagementEvent::BeaconPassed { .. }) => Some(("You pass a beacon.".into(), palette.green)),
        Event::Engagement(EngagementEvent::Cornered { .. }) => {
            Some(("The flagship is cornered.".into(), palette.amber))
        }
        Event::Engagement(EngagementEvent::Jammed { .. }) => Some(("A bay is jammed.".into(), palette.green)),
        _ => None,
    }));
    let is_delay = |event: &&Event| matches!(event, Event::Engagement(EngagementEvent::Delayed { .. }));
    lines.extend(preview.events().find(is_delay).map(|_| ("An arrival is held back.".into(), palette.green)));
    lines
}

/// The outcome as the raiders' player sees it.
fn harm(preview: &Preview, view: &View, palette: &Palette) -> Vec<(String, Color32)> {
    let to_colonies = view.engagement().map_or(0, |engagement| engagement.resolve - preview.resolve);
    let to_hull = view.player().map_or(0, |cruiser| preview.loss_of(cruiser.id).hull);
    let total = match to_colonies + to_hull {
        0 => ("No harm is done.".into(), palette.text),
        harm => (format!("You do {harm} harm."), palette.green),
    };
    let lost = preview.lost_ships().filter_map(|(id, _)| view.ship(id)).filter(|ship| ship.side == Side::Enemy);
    [total]
        .into_iter()
        .chain(lost.map(|ship| (format!("You lose {}.", ship_name(ship.class, &ship.parts)), palette.red)))
        .collect()
}
