//! The battle scene on the title screen.

use bevy::prelude::*;

use super::effects::{AMBER, BLUE, Effects, GREEN};
use super::sprites::{Layer, Look};
use super::{Art, BoardCamera, Particle, Picture};
use crate::play::{Board, Clock, Files, Prefs, Screen};
use crate::rules::{Bounds, Sector};

const HERO: Vec2 = Vec2::new(1.05, -2.75);
const CUBE: Vec2 = Vec2::new(3.3, -0.95);
const RAIDER: Vec2 = Vec2::new(0.65, -0.5);
const BATTLESHIP: Vec2 = Vec2::new(3.55, -3.3);
const SECONDS_BETWEEN_SHOTS: f32 = 1.1;

/// A ship of the scene or its glow: how it looks at rest, and where in its bobbing it begins.
#[derive(Component)]
pub(super) struct TitlePiece {
    look: Look,
    phase: Option<f32>,
}

fn facing(from: Vec2, to: Vec2) -> f32 {
    (to - from).to_angle()
}

pub(super) fn spawn(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    files: Res<Files>,
    art: Res<Art>,
    mut camera: ResMut<BoardCamera>,
) {
    if *screen.get() != if files.is_kiosk() { Screen::Lobby } else { Screen::Title } {
        return;
    }
    camera.open_on(Bounds { first: 0, last: 4 }, Sector::default());
    let ship = |picture, at, width| Look::new(picture, at, width, Layer::Ships);
    for (look, phase) in [
        (Look::new(Picture::Glow, CUBE, 3.6, Layer::Terrain).tinted(GREEN).faded(0.1), None),
        (ship(Picture::Borg, CUBE, 1.85), Some(2.0)),
        (ship(Picture::Klingon, RAIDER, 1.05).turned(facing(RAIDER, HERO)), Some(4.0)),
        (ship(Picture::Jemhadar, BATTLESHIP, 1.15).turned(facing(BATTLESHIP, HERO)), Some(5.0)),
        (Look::new(Picture::Bubble, HERO, 2.45, Layer::UnderShips).tinted(BLUE).faded(0.16), Some(0.0)),
        (ship(Picture::Federation, HERO, 2.25).turned(facing(HERO, CUBE)).raised(0.1), Some(0.0)),
    ] {
        commands.spawn((
            Name::new("Title scene"),
            look.bundle(&art),
            TitlePiece { look, phase },
            DespawnOnExit(Board::Absent),
        ));
    }
}

pub(super) fn animate(
    clock: Res<Clock>,
    prefs: Res<Prefs>,
    mut fx: Effects,
    mut pieces: Query<(&TitlePiece, &mut Transform)>,
    mut shots_fired: Local<u32>,
) {
    let bob = |phase: f32| {
        Vec3::new(0.02 * (clock.ambient * 0.6 + phase).cos(), 0.035 * (clock.ambient * 0.9 + phase).sin(), 0.0)
    };
    for (piece, mut transform) in &mut pieces {
        transform.translation = piece.look.at + piece.phase.map_or(Vec3::ZERO, bob);
    }

    let shots = (clock.ambient / SECONDS_BETWEEN_SHOTS) as u32;
    if std::mem::replace(&mut *shots_fired, shots) == shots || prefs.reduced_motion {
        return;
    }
    let (bow, face) = (HERO.move_towards(CUBE, 0.85), CUBE.move_towards(HERO, 0.3));
    match shots % 4 {
        1 => {
            fx.beam(bow, face, AMBER, 0.3, 0.0);
            fx.beam(bow, face, AMBER, 0.3, 0.25);
            fx.hull_hit(face, 0.1);
            fx.add(
                Particle::new(Picture::Hexes, CUBE, 0.9)
                    .sized(1.9, 2.3)
                    .spinning(0.3)
                    .tinted(GREEN.with_alpha(0.6))
                    .after(0.3),
            );
        }
        2 => {
            fx.bolts(RAIDER.move_towards(HERO, 0.2), HERO.move_towards(RAIDER, 1.2), GREEN, 0.22);
            fx.add(
                Particle::new(Picture::ShieldFlare, HERO, 0.7)
                    .sized(2.45, 2.55)
                    .turned(facing(HERO, RAIDER))
                    .tinted(BLUE)
                    .after(0.22),
            );
        }
        3 => {
            fx.torpedo(bow, face, BLUE, 0.4, 0.0);
            fx.flash(face, BLUE, 1.8, 0.4);
            fx.sparks(face, BLUE, 12, 1.2, 0.4);
        }
        _ => fx.piercing_beam(BATTLESHIP.move_towards(HERO, 0.5), HERO + Vec2::new(0.75, -0.6)),
    }
}
