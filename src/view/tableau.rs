//! The battle scene on the title screen.

use bevy::prelude::*;

use super::effects::{AMBER, BLUE, Effects, GREEN};
use super::sketch::{Sketch, Stroke};
use super::{Layer, Lens, Particle};
use crate::play::{Clock, Prefs, Stage};
use crate::rules::{Bounds, Sector};

const HERO: Vec2 = Vec2::new(1.05, -2.75);
const CUBE: Vec2 = Vec2::new(3.3, -0.95);
const RAIDER: Vec2 = Vec2::new(0.65, -0.5);
const BATTLESHIP: Vec2 = Vec2::new(3.55, -3.3);
const SECONDS_BETWEEN_SHOTS: f32 = 1.1;

/// A screen that wants the scene sets `is_shown` every frame.
#[derive(Resource, Default)]
pub struct Tableau {
    pub is_shown: bool,
    was_shown: bool,
    shots: u32,
}

pub(super) fn perform(
    mut tableau: ResMut<Tableau>,
    mut lens: ResMut<Lens>,
    stage: Option<Res<Stage>>,
    clock: Res<Clock>,
    prefs: Res<Prefs>,
    mut sketch: ResMut<Sketch>,
    mut fx: Effects,
    shots: Query<Entity, With<Particle>>,
) {
    // A game can begin in the very frame in which the title screen was drawn.
    let is_shown = std::mem::take(&mut tableau.is_shown) && stage.is_none();
    if std::mem::replace(&mut tableau.was_shown, is_shown) && !is_shown {
        shots.iter().for_each(|shot| fx.commands.entity(shot).try_despawn());
    }
    if !is_shown {
        return;
    }
    lens.open_on(Bounds { first: 0, last: 4 }, Sector::default());
    let bob =
        |phase: f32| Vec2::new(0.02 * (clock.ambient * 0.6 + phase).cos(), 0.035 * (clock.ambient * 0.9 + phase).sin());
    let facing = |from: Vec2, to: Vec2| (to - from).to_angle();
    sketch.add(Stroke::new("glow", CUBE, 3.6, Layer::Terrain).tinted(GREEN).faded(0.1));
    sketch.add(Stroke::new("borg", CUBE + bob(2.0), 1.85, Layer::Ships));
    sketch.add(Stroke::new("klingon", RAIDER + bob(4.0), 1.05, Layer::Ships).turned(facing(RAIDER, HERO)));
    sketch.add(Stroke::new("jemhadar", BATTLESHIP + bob(5.0), 1.15, Layer::Ships).turned(facing(BATTLESHIP, HERO)));
    sketch.add(Stroke::new("bubble", HERO + bob(0.0), 2.45, Layer::UnderShips).tinted(BLUE).faded(0.16));
    sketch.add(Stroke::new("federation", HERO + bob(0.0), 2.25, Layer::Ships).turned(facing(HERO, CUBE)));

    let shots = (clock.ambient / SECONDS_BETWEEN_SHOTS) as u32;
    if std::mem::replace(&mut tableau.shots, shots) == shots || prefs.reduced_motion {
        return;
    }
    let (bow, face) = (HERO.move_towards(CUBE, 0.85), CUBE.move_towards(HERO, 0.3));
    match shots % 4 {
        1 => {
            fx.beam(bow, face, AMBER, 0.3, 0.0);
            fx.beam(bow, face, AMBER, 0.3, 0.25);
            fx.hull_hit(face, 0.1);
            fx.add(
                Particle::new("hexes", CUBE, 0.9)
                    .sized(1.9, 2.3)
                    .spinning(0.3)
                    .tinted(GREEN.with_alpha(0.6))
                    .after(0.3),
            );
        }
        2 => {
            fx.bolts(RAIDER.move_towards(HERO, 0.2), HERO.move_towards(RAIDER, 1.2), GREEN, 0.22);
            fx.add(
                Particle::new("shield_flare", HERO, 0.7)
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
