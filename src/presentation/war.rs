//! The War's map: each power's glow, and the sprites of the places, the signals and the fleets.

use std::collections::HashMap;

use bevy::prelude::*;

use super::sky::EdgeGlow;
use super::sprites::{Layer, Look, Sprites};
use super::{Picture, centre};
use crate::play::{Clock, Playback, Prefs};
use crate::rules::war::{Control, Fleet, FleetId, Front, Invader, MapPosition, Place, SiteKind, Stage};
use crate::rules::{Sector, Side, View};

/// Quadrants a second.
const FLEET_SPEED: f32 = 4.0;

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum MapSprite {
    /// The picture is part of the key, since a sprite keeps the one that it has.
    Still(Sector, Picture),
    Fleet(FleetId),
    FleetGlow(FleetId),
}

/// Where each fleet is drawn, on its way to where it is.
#[derive(Resource, Default, Deref)]
pub struct FleetPositions(HashMap<FleetId, Vec2>);

pub fn colour(invader: Invader) -> Color {
    let [red, green, blue] = invader.data().colour;
    Color::srgb_u8(red, green, blue)
}

/// Whether a ship there must make room.
pub(super) fn is_crowded(view: &View, at: Sector) -> bool {
    view.war().is_some_and(|war| {
        war.place_at(at).is_some() || war.signal_at(at).is_some() || war.fleets_at(at).next().is_some()
    })
}

/// One for each power that is still invading, while the map is shown.
pub(super) fn edge_glows(view: &View) -> Vec<EdgeGlow> {
    let fronts = view.war().filter(|_| view.engagement().is_none()).into_iter().flat_map(|war| &war.fronts);
    let glow = |front: &Front| {
        let step = Sector::default().toward(front.edge);
        EdgeGlow { outward: Vec2::new(step.col as f32, step.row as f32), colour: front.invader.data().colour }
    };
    fronts.filter(|front| front.stage != Stage::Withdrawn).map(glow).collect()
}

pub(super) fn show_map(
    (playback, clock, prefs): (Res<Playback>, Res<Clock>, Res<Prefs>),
    mut drawn_at: ResMut<FleetPositions>,
    mut sprites: Sprites<MapSprite>,
) {
    let Some(position) = playback.view.map() else {
        drawn_at.0.clear();
        return sprites.sync("Map sprite", []);
    };
    let (war, seconds, mut looks) = (&position.war, clock.ambient, Vec::new());
    let mut still = |at: Sector, look: Look| looks.push((MapSprite::Still(at, look.picture), look));
    war.places.iter().for_each(|place| still(place.at, place_look(place, seconds)));
    for signal in &war.signals {
        let (picture, pulse) = (
            signal.encounter.map_or(Picture::Signal, Picture::Encounter),
            (seconds * 2.5 + signal.at.col as f32).sin(),
        );
        still(signal.at, Look::new(picture, centre(signal.at), 0.56 + 0.03 * pulse, Layer::Terrain));
    }
    for supernova in &war.supernovas {
        let look =
            |picture, width| Look::new(picture, centre(supernova.at), width, Layer::Terrain).turned(seconds * 0.05);
        let swell = 1.05 - 0.15 * position.time_until(supernova.stardate) as f32 + 0.05 * (seconds * 6.0).sin();
        still(
            supernova.at,
            if position.is_burnt(supernova.at) {
                look(Picture::Nebula, 1.15)
            } else {
                look(Picture::StarRed, swell.max(0.4))
            },
        );
    }
    for lure in war.fleets.iter().filter_map(|fleet| fleet.lure) {
        still(lure.at, Look::new(Picture::Decoy, centre(lure.at), 0.5, Layer::UnderShips));
    }
    drawn_at.0.retain(|&id, _| war.fleet(id).is_some());
    for fleet in &war.fleets {
        let Station { offset, width } = Station::of(&position, fleet);
        let place = centre(fleet.at) + offset;
        let at = drawn_at.0.entry(fleet.id).or_insert(place);
        *at = at.move_towards(place, if prefs.reduced_motion { f32::MAX } else { FLEET_SPEED * clock.step });
        let (class, ahead) =
            (fleet.ships[0], position.route(fleet).first().map_or(centre(fleet.at), |&next| centre(next)));
        let angle = if class.data().upright { 0.0 } else { (ahead - place).to_angle() };
        let bob = Vec2::Y * 0.015 * (seconds * 1.4 + fleet.id.0 as f32).sin();
        looks.push((
            MapSprite::Fleet(fleet.id),
            Look::new(Picture::Ship(class, Side::Enemy), *at + bob, width, Layer::Ships).turned(angle),
        ));
        // Over a world, only a shadow would set it off.
        let (tint, alpha) =
            if war.place_at(fleet.at).is_some() { (Color::BLACK, 1.0) } else { (colour(fleet.invader), 0.5) };
        looks.push((
            MapSprite::FleetGlow(fleet.id),
            Look::new(Picture::Glow, *at, width * 1.9, Layer::UnderShips).tinted(tint).faded(alpha),
        ));
    }
    sprites.sync("Map sprite", looks);
}

fn place_look(place: &Place, seconds: f32) -> Look {
    let look = |width| Look::new(Picture::Site(place.site), centre(place.at) + Vec2::Y * 0.06, width, Layer::Terrain);
    match (place.control, place.site.kind()) {
        (Control::Destroyed, _) => look(0.5).tinted(Color::srgb(0.25, 0.22, 0.24)),
        (Control::Occupied { .. }, _) => look(0.66).tinted(Color::srgb(0.45, 0.33, 0.36)),
        (_, SiteKind::Earth) => look(0.84),
        (_, SiteKind::World) => look(0.66),
        (_, SiteKind::Starbase) => look(0.6).turned(seconds * 0.12),
    }
}

/// Whether a fleet has its quadrant to itself.
pub fn is_alone(position: &MapPosition, fleet: &Fleet) -> bool {
    let (war, at) = (&position.war, fleet.at);
    war.fleets_at(at).count() == 1
        && war.place_at(at).is_none()
        && war.signal_at(at).is_none()
        && war.supernova_at(at).is_none()
        && position.ship.at != at
}

/// Where a fleet is drawn in its quadrant. Lengths are in quadrants.
struct Station {
    /// From the quadrant's middle, with y up.
    offset: Vec2,
    width: f32,
}

impl Station {
    /// With anything else in its quadrant, a fleet stands at the side.
    fn of(position: &MapPosition, fleet: &Fleet) -> Self {
        let rank = position.war.fleets_at(fleet.at).position(|other| other.id == fleet.id).unwrap_or(0);
        let station =
            if is_alone(position, fleet) { Self { offset: Vec2::ZERO, width: 0.66 } } else { Self::at_side(rank) };
        Self { width: station.width * if fleet.is_flagship() { 1.25 } else { 1.0 }, ..station }
    }

    /// The top right comes last, since a siege's countdown is there.
    fn at_side(rank: usize) -> Self {
        const OFFSETS: [Vec2; 4] =
            [Vec2::new(-0.25, 0.27), Vec2::new(0.25, -0.13), Vec2::new(-0.25, -0.2), Vec2::new(0.25, 0.34)];
        Self { offset: OFFSETS[rank % OFFSETS.len()], width: 0.46 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_fleets_in_a_quadrant_do_not_cover_each_other() {
        let ships = [0, 1, 2, 3]
            .map(Station::at_side)
            .map(|station| Rect::from_center_size(station.offset, Vec2::splat(station.width)));
        for (index, ship) in ships.iter().enumerate() {
            assert!(ships[..index].iter().all(|other| other.intersect(*ship).is_empty()), "{ship:?}");
        }
    }
}
