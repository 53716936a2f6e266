//! The effects and sounds of an Engagement's shots, hits and losses.

use bevy::prelude::*;

use super::effects::{AMBER, BLUE, Effects, GREEN, RED, VIOLET};
use super::shots::shoot;
use super::{BoardCamera, Particle, Picture, ShipSprite, Sound, centre, flagships, hazards, item_effects, rule_set};
use crate::play::{Playback, StartedEvent};
use crate::rules::engagement::EngagementEvent;

use crate::rules::{Cause, Event, Feature, Harm, Parts, ShipId, Side, Terrain, View, Weapon};
use crate::words::{self, Tone};

pub(super) fn show_effects(
    playback: Res<Playback>,
    mut camera: ResMut<BoardCamera>,
    mut fx: Effects,
    mut sprites: Query<(Entity, &mut ShipSprite)>,
    mut started_events: MessageReader<StartedEvent>,
) {
    let view = &playback.view;
    for started in started_events.read().filter(|_| view.engagement().is_some()) {
        let sprite = subject(&started.event).and_then(|id| sprites.iter_mut().find(|(_, sprite)| sprite.ship.id == id));
        let shake = match (&started.event, sprite) {
            (&Event::Hit { weapon, harm: Harm::Layers { to_shields, to_hull, .. }, .. }, Some((_, mut sprite))) => {
                hit(started, &mut sprite, weapon, [to_shields, to_hull], &mut fx)
            }
            (&Event::Destroyed { at, cause, .. }, Some((entity, sprite))) => {
                fx.commands.entity(entity).despawn();
                loss(&sprite, centre(at), cause, view, &mut fx)
            }
            (Event::Engagement(event), Some((_, mut sprite))) => of_ship(event, started, &mut sprite, view, &mut fx),
            (&Event::Reinforced { ship, at }, _)
                if view.ship(ship).is_some_and(|ship| ship.parts.flagship.is_some()) =>
            {
                flagships::arrival(centre(at), &mut fx);
                1.4
            }
            (Event::Engagement(event), None) => of_board(event, started, view, &mut fx),
            _ => 0.0,
        };
        camera.shake = camera.shake.max(shake);
    }
}

/// The ship whose sprite an event works on.
fn subject(event: &Event) -> Option<ShipId> {
    use EngagementEvent::{Adapted, Collided, Disarmed, Fired, ShieldsChanged};
    match *event {
        Event::Hit { target: ship, .. }
        | Event::Destroyed { ship, .. }
        | Event::Engagement(
            Fired { ship, .. }
            | Collided { ship, .. }
            | Adapted { ship, .. }
            | Disarmed { ship }
            | ShieldsChanged { ship, .. },
        ) => Some(ship),
        _ => None,
    }
}

/// Like the three below, it returns how hard the board shakes.
fn hit(
    started: &StartedEvent,
    sprite: &mut ShipSprite,
    weapon: Weapon,
    [shields, hull]: [u32; 2],
    fx: &mut Effects,
) -> f32 {
    let (at, is_enemy) = (centre(sprite.ship.at), sprite.ship.side == Side::Enemy);
    let source = started.actor.as_ref().map_or(at, |attacker| centre(attacker.at));
    if weapon != Weapon::Collision {
        sprite.lurch((at - source).normalize_or_zero() * 0.12);
    }
    match weapon {
        Weapon::Reflection => fx.beam(source, at, BLUE, 0.3, 0.0),
        Weapon::CoreBreach => fx.ring(at, AMBER, 1.6, 0.4, 0.0),
        Weapon::Overload => {
            fx.ring(at, AMBER, 2.4, 0.6, 0.0);
            fx.float("OVERLOAD!".into(), Tone::Attack, at + Vec2::Y * 0.35, 0.0);
        }
        _ => {}
    }
    if shields > 0 {
        fx.shield_flare(at, source, BLUE, 0.0);
        fx.sound(Sound::ShieldHit, 0.0);
        fx.float(format!("−{shields}"), Tone::Recovery, at - Vec2::X * 0.2, 0.0);
    }
    if hull > 0 {
        fx.hull_hit(at, 0.0);
        fx.sound(Sound::HullHit, 0.0);
        fx.float(format!("−{hull}"), if is_enemy { Tone::Attack } else { Tone::Danger }, at + Vec2::X * 0.2, 0.0);
    } else if shields == 0 {
        let is_sealed = sprite.ship.parts.bulkheads.is_some_and(|bulkheads| bulkheads.left() == 0);
        fx.float(if is_sealed { "sealed" } else { "no harm" }.into(), Tone::Plain, at, 0.0);
    }
    if is_enemy && started.actor.as_ref().is_some_and(|attacker| attacker.side == Side::Enemy) {
        fx.ring(at, AMBER, 0.5, 2.0, 0.05);
        fx.float("CROSSFIRE!".into(), Tone::Attack, at - Vec2::Y * 0.2, 0.3);
        fx.sound(Sound::Crossfire, 0.12);
    }
    if hull > 0 && !is_enemy { 0.8 } else { 0.0 }
}

fn loss(sprite: &ShipSprite, at: Vec2, cause: Cause, view: &View, fx: &mut Effects) -> f32 {
    let (ship, style) = (&sprite.ship, rule_set::of(view.rules()));
    let angle = if ship.class.data().upright { 0.0 } else { sprite.angle };
    let body = |life| Particle::new(Picture::Ship(ship.class, ship.side), at, life).sized(style.ship_width, 0.05);
    match (cause, view.player().map(|player| centre(player.at))) {
        _ if ship.parts.flagship.is_some() => {
            flagships::death(ship, (angle, style.width_of(ship)), fx);
            1.4
        }
        (Cause::BlackHole, _) => {
            fx.add(body(0.7).flying_to(at).turned(angle).spinning(14.0));
            (0..3).for_each(|step| fx.ring(at, VIOLET, 2.4, 0.1, step as f32 * 0.14));
            fx.flash(at, VIOLET, 2.0, 0.58);
            fx.float("SWALLOWED!".into(), Tone::Attack, at, 0.55);
            fx.sound(Sound::Swallow, 0.0);
            0.3
        }
        (Cause::Captured, Some(home)) => {
            fx.shimmer(at, BLUE, true);
            fx.mend(at, BLUE, 22);
            fx.add(body(0.34).sized(style.ship_width, style.ship_width).turned(angle).holding(1.0));
            fx.add(body(0.4).flying_to(home).turned(angle).tinted(BLUE.mix(&Color::WHITE, 0.4)).after(0.32));
            fx.add(
                Particle::new(Picture::IconBoard, at, 1.1)
                    .sized(0.2, 0.6)
                    .drifting(Vec2::Y * 0.2)
                    .holding(0.7)
                    .after(0.32),
            );
            fx.ring(home, BLUE, 0.6, 2.4, 0.7);
            fx.float("CAPTURED!".into(), Tone::Recovery, at, 0.4);
            fx.sound(Sound::Capture, 0.0);
            0.0
        }
        _ => {
            fx.explosion(at, style.explosion_size);
            0.9
        }
    }
}

fn of_ship(
    event: &EngagementEvent,
    started: &StartedEvent,
    sprite: &mut ShipSprite,
    view: &View,
    fx: &mut Effects,
) -> f32 {
    let here = centre(sprite.ship.at);
    match *event {
        // It comes from a sentry, a buoy or a sector that the ship has passed.
        EngagementEvent::Fired { weapon, from, to, .. } if weapon == Weapon::Arc || from != sprite.ship.at => {
            let colour = if sprite.ship.side == Side::Enemy { RED } else { BLUE };
            fx.beam(centre(from), centre(to), colour, 0.3, 0.0);
            fx.sparks(centre(to), colour, 10, 1.0, started.timing.impact);
            fx.sound(if weapon == Weapon::Disruptors { Sound::Disruptors } else { Sound::Phasers }, 0.0);
        }
        EngagementEvent::Disarmed { .. } => {
            fx.ring(here, VIOLET, 1.4, 0.4, 0.0);
            fx.float("aim lost".into(), Tone::Attack, here, 0.0);
        }
        EngagementEvent::Fired { weapon, to, .. } => {
            let (to, flight, style) = (centre(to), started.timing.impact, rule_set::of(view.rules()));
            if sprite.ship.side == Side::Player {
                sprite.face(to);
            }
            sprite.lurch((here - to).normalize_or_zero() * 0.1);
            if weapon == Weapon::Torpedo {
                fx.torpedo(here.move_towards(to, 0.3), to, AMBER, flight, 0.0);
                fx.sound(Sound::PhotonTorpedo, 0.0);
            } else {
                shoot(&sprite.ship, to, weapon, flight, style, fx);
            }
        }
        EngagementEvent::Collided { at, with, .. } => {
            let (point, impact) = (centre(at).midpoint(centre(with)), started.timing.impact);
            sprite.lurch((centre(with) - centre(at)) * 0.42);
            fx.flash(point, Color::WHITE, 1.5, impact);
            fx.ring(point, AMBER, 0.2, 1.7, impact);
            fx.sparks(point, AMBER, 18, 1.3, impact);
            fx.debris(point, Picture::ShardA, 6);
            fx.sound(Sound::Collision, impact);
            return 0.7;
        }
        EngagementEvent::Adapted { .. } => {
            fx.add(Particle::new(Picture::Hexes, here, 0.8).sized(0.9, 1.35).spinning(0.5).tinted(GREEN).holding(0.5));
            fx.float("adapts".into(), Tone::Strange, here - Vec2::Y * 0.2, 0.3);
            fx.sound(Sound::Adapt, 0.1);
        }
        EngagementEvent::ShieldsChanged { from, to, .. } if to > from => {
            fx.shimmer(here, BLUE, true);
            fx.float(format!("+{}", to - from), Tone::Recovery, here, 0.0);
            fx.sound(Sound::Regenerate, 0.0);
        }
        _ => {}
    }
    0.0
}

fn of_board(event: &EngagementEvent, started: &StartedEvent, view: &View, fx: &mut Effects) -> f32 {
    match *event {
        EngagementEvent::Nova { at } => {
            nova(
                Picture::of(&Feature { quadrant: None, at, kind: Terrain::Star }),
                centre(at),
                started.timing.impact,
                fx,
            );
            return 1.1;
        }
        EngagementEvent::ColonyHit { at, .. } => {
            fx.hull_hit(centre(at), 0.0);
            fx.ring(centre(at), RED, 0.8, 2.0, 0.0);
            fx.float("−1 resolve".into(), Tone::Danger, centre(at), 0.0);
            fx.sound(Sound::ColonyHit, 0.0);
            return 0.6;
        }
        EngagementEvent::Cleared { at, terrain: Terrain::Mine, .. } => {
            fx.explosion(centre(at), 1.1);
            return 0.7;
        }
        EngagementEvent::Mined { at } | EngagementEvent::Laid { at, .. } => {
            fx.ring(centre(at), RED, 1.5, 0.5, 0.0);
            fx.sound(Sound::Refit, 0.0);
        }
        EngagementEvent::Triggered { item, at } => item_effects::link(item, centre(at), fx),
        EngagementEvent::Acted { action, .. } => {
            if let Some(player) = &started.actor {
                item_effects::action(action.kind(), player, fx);
            }
        }
        EngagementEvent::Hauled { terrain, from, to } => {
            let picture = Picture::of(&Feature { quadrant: None, at: from, kind: terrain });
            let thing = Particle::new(picture, centre(from), started.timing.impact).sized(0.9, 0.9).holding(1.0);
            fx.add(thing.flying_to(centre(to)).spinning(5.0));
            fx.add(Particle::spanning(Picture::Streak, centre(from), centre(to), 0.4, 0.45).tinted(BLUE).after(0.1));
        }
        EngagementEvent::Recalled { at } => {
            if let Some(player) = &started.actor {
                fx.add(Particle::new(Picture::Sentry, centre(at), 0.4).sized(0.72, 0.2).flying_to(centre(player.at)));
            }
        }
        EngagementEvent::ShieldLent { at } => fx.shimmer(centre(at), BLUE, true),
        EngagementEvent::Readied { action } => show_news(started, format!("{action} again"), fx),
        EngagementEvent::Reserved { power } => show_news(started, format!("{power} power stored"), fx),
        EngagementEvent::ColonySpared { at } | EngagementEvent::LentShieldHit { at } => {
            fx.add(Particle::new(Picture::Bubble, centre(at), 0.7).sized(1.2, 1.4).tinted(BLUE).holding(0.5));
            fx.float("shielded".into(), Tone::Recovery, centre(at), 0.0);
            fx.sound(Sound::Deflect, 0.0);
        }
        EngagementEvent::Swapped { .. } => fx.sound(Sound::Transwarp, 0.0),
        EngagementEvent::PowerGained { power } => {
            show_gain(started, "power", |parts| power.saturating_sub(parts.power.as_ref().map_or(0, |own| own.now)), fx)
        }
        EngagementEvent::Reloaded { torpedoes } => {
            show_gain(started, "torpedo", |parts| torpedoes.saturating_sub(parts.torpedoes_left()), fx)
        }
        EngagementEvent::Cleared { at, terrain, .. } => {
            fx.debris(centre(at), terrain.into(), 9);
            fx.flash(centre(at), AMBER, 0.9, 0.0);
            fx.sound(Sound::Crumble, 0.0);
        }
        EngagementEvent::Webbed { at } => fx.flash(centre(at), AMBER, 1.1, 0.0),
        EngagementEvent::Delayed { at, .. } => {
            fx.ring(centre(at), RED, 1.8, 0.6, 0.0);
            fx.float("held back".into(), Tone::Strange, centre(at), 0.5);
            fx.sound(Sound::Deflect, 0.0);
        }
        EngagementEvent::Flared { row } => {
            hazards::flare(row, view.bounds(), fx);
            return 0.6;
        }
        EngagementEvent::EnteredWormhole { from, to, .. } => hazards::wormhole(centre(from), centre(to), fx),
        EngagementEvent::Jammed { at, .. } => {
            flagships::jam(centre(at), fx);
            return 0.9;
        }
        EngagementEvent::Assimilated { ship, system, .. } => {
            if let Some((player, flagship)) = started.actor.as_ref().zip(view.ship(ship)) {
                flagships::assimilation(
                    centre(player.at),
                    centre(flagship.at),
                    &words::engagement::system(system, &player.parts.items),
                    fx,
                );
            }
        }
        EngagementEvent::Cornered { ship, .. } => {
            if let Some(flagship) = view.ship(ship) {
                flagships::cornering(centre(flagship.at), fx);
            }
            return 1.0;
        }
        EngagementEvent::Stilled { .. } => show_news(started, "system down".into(), fx),
        EngagementEvent::Rescued { at, .. } | EngagementEvent::BeaconPassed { at } => {
            fx.ring(centre(at), GREEN, 0.4, 2.4, 0.0);
            fx.mend(centre(at), GREEN, 16);
            let is_rescue = matches!(event, EngagementEvent::Rescued { .. });
            fx.float(if is_rescue { "RESCUED!" } else { "PASSED!" }.into(), Tone::Recovery, centre(at), 0.0);
            fx.sound(Sound::Rescue, 0.0);
        }
        EngagementEvent::Aimed { .. } => fx.sound(Sound::LockOn, 0.0),
        EngagementEvent::Undone => fx.sound(Sound::Undo, 0.0),
        _ => {}
    }
    0.0
}

/// `gained` is given the player's parts as they were.
fn show_gain(started: &StartedEvent, what: &str, gained: impl Fn(&Parts) -> u32, fx: &mut Effects) {
    if let Some(gain @ 1..) = started.actor.as_ref().map(|player| gained(&player.parts)) {
        show_news(started, format!("+{gain} {what}"), fx);
    }
}

fn show_news(started: &StartedEvent, text: String, fx: &mut Effects) {
    if let Some(player) = &started.actor {
        fx.float(text, Tone::Attack, centre(player.at) - Vec2::Y * 0.25, 0.1);
    }
}

/// The star falls in on itself, and bursts after `bloom` seconds.
pub(super) fn nova(star: Picture, at: Vec2, bloom: f32, fx: &mut Effects) {
    fx.ring(at, Color::WHITE, 2.6, 0.2, 0.0);
    fx.add(Particle::new(star, at, 0.8).sized(1.0, 4.2).spinning(1.0).after(bloom));
    fx.add(Particle::new(Picture::Glow, at, 0.9).sized(2.0, 6.0).tinted(AMBER).after(bloom));
    fx.flash(at, Color::WHITE, 3.0, bloom);
    fx.ring(at, Color::WHITE, 0.5, 4.2, bloom);
    fx.ring(at, AMBER, 0.3, 3.4, bloom + 0.1);
    fx.sparks(at, Color::srgb(1.0, 0.9, 0.6), 26, 2.4, bloom);
    fx.sound(Sound::Nova, 0.0);
}
