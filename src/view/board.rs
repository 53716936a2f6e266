//! Tiles, terrain and the highlights that the panels ask for.

use bevy::prelude::*;

use super::sketch::{Sketch, Stroke};
use super::{Layer, Lens, centre, ship_picture};
use crate::play::{Clock, Prefs, Stage};
use crate::rules::{Class, Feature, Sector, Side, Terrain};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Reachable,
    /// Hatched, so that it does not rest on colour alone.
    Dangerous,
    /// Where a hidden ship could be.
    Suspect,
    /// On the way of a torpedo.
    Track,
    Target,
    Cursor,
    /// The ace's suggestion.
    Hint,
    /// A faint picture of a ship: where it was last seen, or where it would go.
    Ghost(Class, Side),
}

/// This frame's highlights.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Marks(Vec<(Sector, Mark)>);

pub(super) fn sketch(
    stage: Res<Stage>,
    lens: Res<Lens>,
    clock: Res<Clock>,
    prefs: Res<Prefs>,
    mut marks: ResMut<Marks>,
    mut sketch: ResMut<Sketch>,
) {
    let border = if prefs.high_contrast { Color::srgb(0.62, 0.65, 0.74) } else { Color::srgba(0.24, 0.31, 0.54, 0.62) };
    for at in lens.sectors() {
        tile_edges(at).into_iter().for_each(|edge| sketch.add(edge.tinted(border).faded(lens.clarity(centre(at)))));
    }
    let mut add = |stroke: Stroke| {
        let clarity = lens.clarity(stroke.at);
        sketch.add(stroke.faded(clarity));
    };
    for at in lens.sectors().filter(|&at| stage.view.is_dark(at) && !stage.is_revealing()) {
        add(Stroke::new("hatch", centre(at), 1.0, Layer::Nebulae).tinted(Color::srgba(0.3, 0.32, 0.4, 0.45)));
    }
    for feature in stage.view.terrain() {
        add(terrain(feature, clock.ambient));
        if feature.kind == Terrain::Nebula {
            // The cloud spills over its sector, so the sector itself is marked too.
            add(Stroke::new("lit", centre(feature.at), 1.0, Layer::Marks).tinted(Color::srgba(0.7, 0.45, 1.0, 0.3)));
        }
    }
    let pulse = 0.5 + 0.5 * (clock.ambient * 4.0).sin();
    for (at, mark) in marks.drain(..) {
        let tile = |picture, colour| Stroke::new(picture, centre(at), 1.0, Layer::Marks).tinted(colour);
        add(match mark {
            Mark::Reachable => tile("lit", Color::srgba(0.42, 0.7, 1.0, 0.8)),
            Mark::Dangerous => tile("hatch", Color::srgb(1.0, 0.38, 0.42)),
            Mark::Suspect => tile("glow", Color::srgba(0.3, 0.9, 0.55, 0.1)),
            Mark::Track => tile("lit", Color::srgba(1.0, 0.45, 0.35, 0.4)),
            Mark::Cursor => tile("cursor", Color::srgb(1.0, 0.71, 0.33)),
            Mark::Target => {
                Stroke::new("reticle", centre(at), 0.94 + 0.06 * pulse, Layer::Bars).tinted(Color::srgb(1.0, 0.4, 0.42))
            }
            Mark::Hint => {
                Stroke::new("reticle", centre(at), 0.8 + 0.1 * pulse, Layer::Bars).tinted(Color::srgb(0.45, 0.92, 0.62))
            }
            Mark::Ghost(class, side) => {
                Stroke::new(ship_picture(class, side), centre(at), 0.8, Layer::UnderShips).faded(0.16)
            }
        });
    }
}

/// A tile's border as four strips of its picture, since its empty middle would cost three times as much.
fn tile_edges(at: Sector) -> [Stroke; 4] {
    const PIXELS: f32 = 128.0;
    [[0.0, 0.0, 128.0, 10.0], [0.0, 118.0, 128.0, 128.0], [0.0, 10.0, 7.0, 118.0], [121.0, 10.0, 128.0, 118.0]].map(
        |[left, top, right, bottom]| {
            let part = Rect::new(left, top, right, bottom);
            let middle = centre(at) + (part.center() / PIXELS - 0.5) * Vec2::new(1.0, -1.0);
            Stroke { size: part.size() / PIXELS, part: Some(part), ..Stroke::new("tile", middle, 1.0, Layer::Tiles) }
        },
    )
}

fn terrain(feature: &Feature, seconds: f32) -> Stroke {
    // Varied by place, so that a quadrant looks the same on every visit.
    let variety = (feature.at.row * 7
        + feature.at.col * 13
        + feature.quadrant.map_or(0, |quadrant| quadrant.row * 5 + quadrant.col))
    .unsigned_abs();
    let (at, angle) = (centre(feature.at), variety as f32);
    match feature.kind {
        Terrain::Star => {
            let picture = ["star", "star_blue", "star", "star_red", "star"][variety as usize % 5];
            Stroke::new(picture, at, 1.02 + 0.03 * (seconds * 1.3 + angle).sin(), Layer::Terrain)
                .turned(angle + seconds * 0.06)
        }
        Terrain::Starbase => Stroke::new("starbase", at, 1.0, Layer::Terrain).turned(seconds * 0.12),
        Terrain::Beacon => {
            Stroke::new("beacon", at, 0.88 + 0.04 * (seconds * 2.5).sin(), Layer::Terrain).turned(-seconds * 0.3)
        }
        Terrain::Nebula => Stroke::new("nebula", at, 2.1, Layer::Nebulae).turned(angle + seconds * 0.03).faded(0.26),
    }
}
