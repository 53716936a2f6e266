//! All that is written over the War's map.

use bevy::prelude::Res;
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Stroke, vec2};

use super::course::{self, MapSelection};
use super::panels::invader_colour;
use crate::play::Playback;
use crate::presentation::war::{FleetPositions, is_alone};
use crate::presentation::{BoardCamera, centre};
use crate::rules::war::{Control, Fleet, MapPosition, Place, SiteKind, WarEvent, WarOrder};
use crate::rules::{Prompt, Sector};
use crate::ui::signs::{self, Line};
use crate::ui::theme::{self, Palette};
use crate::ui::{Hud, board};

struct Map<'a> {
    painter: Painter,
    camera: &'a BoardCamera,
    palette: Palette,
    position: &'a MapPosition,
}

pub(super) fn draw(hud: Hud, playback: Res<Playback>, course: Res<MapSelection>, drawn_at: Res<FleetPositions>) {
    let Some(position) = playback.view.map().filter(|_| !playback.is_leaving_board()) else { return };
    let ctx = hud.ctx();
    let map = Map {
        painter: ctx.layer_painter(egui::LayerId::background()),
        camera: &hud.camera,
        palette: Palette::of(&ctx),
        position: &position,
    };
    let considered = course.considered.filter(|_| playback.prompt() == Some(Prompt::Course));
    let next =
        considered.filter(|&at| !course.previews_probe && position.is_in_reach(at)).map(|at| position.forecast(at));
    let fleets = || {
        position.war.fleets.iter().filter_map(|fleet| Some((fleet, hud.camera.to_screen(*drawn_at.get(&fleet.id)?))))
    };
    fleets().for_each(|(fleet, at)| map.route(fleet, at));
    if let Some(next) = &next {
        map.course(next);
    }
    position.war.places.iter().for_each(|place| map.place(place));
    if let Some((due, earth)) = position.war.last_stand_due().zip(position.war.earth()) {
        map.countdown(earth.at, due - 1, map.palette.violet);
    }
    map.supernovas();
    map.known_signals();
    fleets().for_each(|(fleet, at)| map.strength(fleet, at));
    if let Some(next) = &next {
        map.consequences(next);
    }
    if let Some(order) = considered.filter(|_| course.previews_probe).and_then(|at| course::probe_for(&position, at)) {
        map.probe(order);
    }
}

impl Map<'_> {
    fn point(&self, at: Sector) -> Pos2 {
        self.camera.to_screen(centre(at))
    }

    /// This share of a quadrant, or `least` if that is more and would not run into the next quadrant's.
    fn text_size(&self, share: f32, least: f32) -> f32 {
        let tile = self.camera.tile();
        least.clamp(tile * share, tile * 0.26)
    }

    fn label(&self, at: Sector, text: &str, colour: Color32) {
        let font = theme::strong(self.text_size(0.16, 11.0).round());
        board::outlined(
            &self.painter,
            self.camera.sector_rect(at).center_bottom() - vec2(0.0, 1.0),
            Align2::CENTER_BOTTOM,
            text,
            font,
            colour,
        );
    }

    /// Between a place's name and the fleet and the countdown at its top.
    fn tag(&self, at: Sector, text: &str, fill: Color32) {
        self.plate(self.point(at) + vec2(0.0, self.camera.tile() * 0.12), text, fill);
    }

    fn plate(&self, middle: Pos2, text: &str, fill: Color32) {
        signs::tag(&self.painter, middle, Align2::CENTER_CENTER, text, self.text_size(0.15, 9.0), fill);
    }

    /// A ring, with the stardates that are left.
    fn countdown(&self, at: Sector, stardate: u32, colour: Color32) {
        let (tile, middle) = (self.camera.tile(), self.point(at) - vec2(0.0, self.camera.tile() * 0.06));
        self.painter.circle_stroke(middle, tile * 0.37, Stroke::new(tile * 0.04, colour));
        let badge = middle + vec2(0.31, -0.27) * tile;
        self.painter.circle(badge, tile * 0.14, colour, Stroke::new(1.5, self.palette.well));
        self.painter.text(
            badge,
            Align2::CENTER_CENTER,
            self.position.time_until(stardate),
            theme::strong((tile * 0.2).round()),
            self.palette.ink,
        );
    }

    fn arrow(&self, mut points: Vec<Pos2>, colour: Color32, line: Line) {
        let (tile, last) = (self.camera.tile(), points.len().saturating_sub(1));
        if last == 0 {
            return;
        }
        let (start, end) = ((points[1] - points[0]).normalized(), (points[last] - points[last - 1]).normalized());
        points[0] += start * tile * 0.28;
        // A place's name is under its picture, and would hide the head of an arrow from below.
        points[last] -= end * tile * if end.y < -0.9 { 0.52 } else { 0.3 };
        signs::arrow(&self.painter, &points, tile * if line == Line::Dashed { 0.045 } else { 0.06 }, colour, line);
    }

    /// With a dot for each stardate of the way. Fleets that share a quadrant of it are drawn side by side.
    fn route(&self, fleet: &Fleet, from: Pos2) {
        let (route, colour) = (self.position.route(fleet), invader_colour(fleet.invader));
        let shares =
            |other: &&Fleet| other.id == fleet.id || self.position.route(other).iter().any(|at| route.contains(at));
        let sharers: Vec<_> = self.position.war.fleets.iter().filter(shares).map(|other| other.id).collect();
        let lane = sharers.iter().position(|&id| id == fleet.id).unwrap_or(0) as f32
            - sharers.len().saturating_sub(1) as f32 / 2.0;
        // It lies along none of the eight directions, so it parts routes that go in any of them.
        let aside = vec2(0.24, 0.1) * lane.clamp(-1.0, 1.0) * self.camera.tile();
        let stops: Vec<_> = route.into_iter().map(|at| self.point(at) + aside).collect();
        for &stop in stops.iter().rev().skip(1) {
            self.painter.circle_filled(stop, self.camera.tile() * 0.055, colour);
        }
        self.arrow([from].into_iter().chain(stops).collect(), colour, Line::Dashed);
    }

    fn place(&self, place: &Place) {
        let text = match place.control {
            Control::Free if place.site.kind() == SiteKind::Starbase => self.palette.blue,
            Control::Free => self.palette.text,
            Control::Besieged { falls } => {
                self.countdown(place.at, falls, self.palette.red);
                self.palette.red
            }
            Control::Occupied { by, .. } => {
                signs::dashed_ring(
                    &self.painter,
                    self.point(place.at) - vec2(0.0, self.camera.tile() * 0.06),
                    self.camera.tile() * 0.37,
                    invader_colour(by),
                );
                self.palette.dim
            }
            Control::Destroyed => self.palette.dim,
        };
        self.label(place.at, place.site.name(), text);
    }

    fn supernovas(&self) {
        for supernova in self.position.war.supernovas.iter().filter(|supernova| !self.position.is_burnt(supernova.at)) {
            self.countdown(supernova.at, supernova.stardate, self.palette.amber);
            self.label(supernova.at, "Supernova", self.palette.amber);
        }
    }

    /// What a signal turns out to be is often a ship, which could be taken for a fleet.
    fn known_signals(&self) {
        for signal in self.position.war.signals.iter().filter(|signal| signal.encounter.is_some()) {
            self.label(signal.at, "Signal", self.palette.text);
        }
    }

    /// How many ships it has.
    fn strength(&self, fleet: &Fleet, at: Pos2) {
        let (tile, ships) = (self.camera.tile(), fleet.ships.len());
        // Toward the middle of a quadrant that it shares, since names are at the edges.
        let inward = 0.2_f32.copysign(self.point(fleet.at).y - at.y);
        let (text, drop) = match (is_alone(self.position, fleet), fleet.is_flagship()) {
            (true, true) => (format!("FLAGSHIP +{}", ships - 1), 0.36),
            (true, false) => (crate::words::count(ships, "ship"), 0.36),
            (false, true) => ("FLAGSHIP".into(), inward),
            (false, false) => (format!("×{ships}"), inward),
        };
        let text = if fleet.ships.iter().any(|class| class.data().elite) { format!("★{text}") } else { text };
        let colour = invader_colour(fleet.invader);
        // It is drawn small there, and could be taken for part of what it stands beside.
        if !is_alone(self.position, fleet) {
            self.painter.circle_stroke(at, tile * 0.24, Stroke::new(2.0, colour));
        }
        self.plate(at + vec2(0.0, tile * drop), &text, colour);
    }

    fn course(&self, next: &MapPosition) {
        if next.ship.at != self.position.ship.at {
            self.arrow(
                vec![self.point(self.position.ship.at), self.point(next.ship.at)],
                self.palette.amber,
                Line::Glowing,
            );
        }
    }

    /// What the course would save, and give up.
    fn consequences(&self, next: &MapPosition) {
        let place = |site| next.war.place(site).map(|place| place.at);
        let outcomes = next.events.iter().filter_map(|event| match *event {
            WarEvent::PlaceFell { site, .. } => Some((place(site)?, "FALLS", self.palette.red)),
            WarEvent::SiegeBegan { site, .. } => Some((place(site)?, "SIEGE NEXT", self.palette.amber)),
            WarEvent::PlaceFreed { site, .. } => Some((place(site)?, "SAVED", self.palette.green)),
            _ => None,
        });
        let doomed = next
            .doomed_places()
            .filter(|place| self.position.doomed_places().all(|already| already.site != place.site));
        let doomed = doomed.map(|place| (place.at, "WILL FALL", self.palette.red));
        // Of two for one place, the later stands.
        let tags: std::collections::BTreeMap<_, _> =
            outcomes.chain(doomed).map(|(at, text, fill)| (at, (text, fill))).collect();
        tags.into_iter().for_each(|(at, (text, fill))| self.tag(at, text, fill));
    }

    fn probe(&self, order: WarOrder) {
        match order {
            WarOrder::Chart(bearing) => self
                .position
                .signals_toward(bearing)
                .into_iter()
                .for_each(|at| self.tag(at, "CHARTED", self.palette.violet)),
            WarOrder::Decoy(at) => {
                let Some(fleet) = self.position.lured_by(at) else { return };
                self.arrow(vec![self.point(fleet.at), self.point(at)], self.palette.violet, Line::Glowing);
                self.tag(at, "DECOY", self.palette.violet);
            }
            _ => {}
        }
    }
}
