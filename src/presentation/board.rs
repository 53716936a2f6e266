//! Terrain, and the highlights that the panels ask for.

use bevy::prelude::*;

use super::picture::variety;
use super::sprites::{Layer, Look, Sprites};
use super::{BoardCamera, Picture, centre};
use crate::play::{Clock, Playback};
use crate::rules::{Class, Feature, Sector, Side, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Highlight {
    Reachable,
    /// The same, but faint, for a wide area.
    InRange,
    /// Hatched, so that it does not rest on colour alone.
    Dangerous,
    /// Where a hidden ship could be.
    Suspect,
    /// On the way of a torpedo.
    Track,
    /// On the line of an enemy's aim.
    Threatened,
    Target,
    Cursor,
    /// The ace's suggestion.
    Hint,
    /// A faint picture of a ship: where it was last seen, or where it would go.
    Ghost(Class, Side),
    /// A hidden ship where it really is, for the inspector.
    Revealed(Class),
    /// Beyond damaged sensors.
    Dark,
    /// A nebula's cloud spills over its sector, so the sector itself is marked too.
    Nebula,
}

/// This frame's highlights.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Highlights(Vec<(Sector, Highlight)>);

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct TerrainSprite(pub Feature);

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct HighlightSprite(Sector, Highlight);

pub(super) fn open(playback: Res<Playback>, mut camera: ResMut<BoardCamera>) {
    camera.open_on(playback.view.bounds(), playback.view.player().map(|player| player.at).unwrap_or_default());
}

pub(super) fn show_terrain(
    playback: Res<Playback>,
    camera: Res<BoardCamera>,
    clock: Res<Clock>,
    mut sprites: Sprites<TerrainSprite>,
) {
    let look = |feature: &Feature| {
        (TerrainSprite(*feature), terrain(feature, clock.ambient).faded(camera.clarity(centre(feature.at))))
    };
    sprites.sync("Terrain sprite", playback.view.terrain().iter().map(look));
}

pub(super) fn show_highlights(
    playback: Res<Playback>,
    camera: Res<BoardCamera>,
    clock: Res<Clock>,
    mut highlights: ResMut<Highlights>,
    mut sprites: Sprites<HighlightSprite>,
) {
    let dark = camera.sectors().filter(|&at| playback.view.is_dark(at) && !playback.is_revealing());
    highlights.extend(dark.map(|at| (at, Highlight::Dark)));
    let nebulae = playback.view.terrain().iter().filter(|feature| feature.kind == Terrain::Nebula);
    highlights.extend(nebulae.map(|feature| (feature.at, Highlight::Nebula)));
    let look = |(at, kind)| {
        (HighlightSprite(at, kind), highlight(centre(at), kind, clock.ambient).faded(camera.clarity(centre(at))))
    };
    sprites.sync("Highlight", highlights.drain(..).map(look));
}

fn highlight(at: Vec2, highlight: Highlight, seconds: f32) -> Look {
    let pulse = 0.5 + 0.5 * (seconds * 4.0).sin();
    let tile = |picture, colour| Look::new(picture, at, 1.0, Layer::Highlights).tinted(colour);
    let reticle = |width, colour| Look::new(Picture::Reticle, at, width, Layer::Bars).tinted(colour);
    let ship = |class, side| Look::new(Picture::Ship(class, side), at, 0.8, Layer::UnderShips);
    match highlight {
        Highlight::Dark => {
            Look::new(Picture::Hatch, at, 1.0, Layer::Nebulae).tinted(Color::srgba(0.3, 0.32, 0.4, 0.45))
        }
        Highlight::Nebula => tile(Picture::Lit, Color::srgba(0.7, 0.45, 1.0, 0.3)),
        Highlight::Reachable => tile(Picture::Lit, Color::srgba(0.42, 0.7, 1.0, 0.8)).raised(0.1),
        Highlight::InRange => tile(Picture::Lit, Color::srgba(0.42, 0.7, 1.0, 0.36)).raised(0.1),
        Highlight::Track => tile(Picture::Lit, Color::srgba(1.0, 0.45, 0.35, 0.4)).raised(0.1),
        Highlight::Threatened => tile(Picture::Lit, Color::srgba(1.0, 0.2, 0.18, 0.75)).raised(0.15),
        Highlight::Dangerous => tile(Picture::Hatch, Color::srgb(1.0, 0.38, 0.42)).raised(0.2),
        Highlight::Cursor => tile(Picture::Cursor, Color::srgb(1.0, 0.71, 0.33)).raised(0.3),
        Highlight::Suspect => tile(Picture::Glow, Color::srgba(0.3, 0.9, 0.55, 0.1)).raised(0.4),
        Highlight::Target => reticle(0.94 + 0.06 * pulse, Color::srgb(1.0, 0.4, 0.42)),
        Highlight::Hint => reticle(0.8 + 0.1 * pulse, Color::srgb(0.45, 0.92, 0.62)).raised(0.1),
        Highlight::Ghost(class, side) => ship(class, side).faded(0.16),
        Highlight::Revealed(class) => ship(class, Side::Enemy).faded(0.41),
    }
}

fn terrain(feature: &Feature, seconds: f32) -> Look {
    let (at, angle, picture) = (centre(feature.at), variety(feature) as f32, Picture::of(feature));
    let solid = |width| Look::new(picture, at, width, Layer::Terrain);
    match feature.kind {
        Terrain::Star => solid(1.02 + 0.03 * (seconds * 1.3 + angle).sin()).turned(angle + seconds * 0.06),
        Terrain::Colony => solid(1.08),
        Terrain::Mine => solid(0.62).turned(seconds * 0.8),
        Terrain::Sentry => solid(0.72 + 0.02 * (seconds * 3.0 + angle).sin()),
        Terrain::Buoy => solid(0.8).turned(-seconds * 0.7),
        Terrain::Wormhole => solid(1.05 + 0.04 * (seconds * 2.0).sin()).turned(-seconds * 1.2),
        Terrain::Asteroid => solid(0.9).turned(0.25 * (seconds * 0.3 + angle).sin()),
        Terrain::BlackHole => solid(1.15).turned(seconds * 0.6),
        Terrain::Web => solid(0.94).faded(0.85 + 0.15 * (seconds * 2.0 + angle).sin()),
        Terrain::Starbase => Look::new(Picture::Starbase, at, 1.0, Layer::Terrain).turned(seconds * 0.12),
        Terrain::Beacon => {
            Look::new(Picture::Beacon, at, 0.88 + 0.04 * (seconds * 2.5).sin(), Layer::Terrain).turned(-seconds * 0.3)
        }
        Terrain::Nebula => {
            Look::new(Picture::Nebula, at, 2.1, Layer::Nebulae).turned(angle + seconds * 0.03).faded(0.26)
        }
    }
}
