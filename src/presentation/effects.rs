//! The vocabulary of effects: beams, torpedoes, flares, explosions and the rest.

use std::f32::consts::TAU;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::sprites::Layer;
use super::{Art, FloatingText, Particle, Picture, PlaySound, Sound};
use crate::play::{Board, Prefs};
use crate::words::Tone;

pub(super) const AMBER: Color = Color::srgb(1.0, 0.62, 0.2);
pub(super) const BLUE: Color = Color::srgb(0.4, 0.72, 1.0);
pub(super) const GREEN: Color = Color::srgb(0.3, 1.0, 0.45);
pub(super) const RED: Color = Color::srgb(1.0, 0.28, 0.22);
pub(super) const VIOLET: Color = Color::srgb(0.86, 0.36, 1.0);
pub(super) const WHITE_HOT: Color = Color::srgb(1.0, 0.9, 0.6);

pub(super) const SHARDS: [Picture; 3] = [Picture::ShardA, Picture::ShardB, Picture::ShardC];
/// Things set round a point at steps of this are evenly spread, however many there are.
pub(super) const GOLDEN_ANGLE: f32 = 2.4;

/// Effects draw on the thread's own generator, never on the game's dice.
fn scatter(low: f32, high: f32) -> f32 {
    rand::random_range(low..high)
}

fn any_way() -> Vec2 {
    Vec2::from_angle(scatter(0.0, TAU))
}

#[derive(SystemParam)]
pub(super) struct Effects<'w, 's> {
    pub commands: Commands<'w, 's>,
    sounds: MessageWriter<'w, PlaySound>,
    board: Res<'w, State<Board>>,
    art: Res<'w, Art>,
    prefs: Res<'w, Prefs>,
    spawned: Local<'s, u16>,
}

impl Effects<'_, '_> {
    pub fn add(&mut self, particle: Particle) {
        // Later particles go in front, so that a white core stays on top of its glow.
        *self.spawned = self.spawned.wrapping_add(1);
        let z = Layer::Effects.z() + f32::from(*self.spawned) / 1024.0;
        let sprite = Sprite { image: self.art.sprite(particle.picture), custom_size: Some(Vec2::ONE), ..default() };
        self.commands.spawn((
            Name::new("Effect"),
            particle,
            sprite,
            Transform::from_xyz(0.0, 0.0, z).with_scale(Vec3::ZERO),
            DespawnOnExit(*self.board.get()),
        ));
    }

    pub fn float(&mut self, text: String, tone: Tone, at: Vec2, delay: f32) {
        self.commands.spawn((
            Name::new("Floating text"),
            FloatingText { text, tone, at, age: -delay },
            DespawnOnExit(*self.board.get()),
        ));
    }

    pub fn sound(&mut self, sound: Sound, delay: f32) {
        self.note(sound, 0, delay);
    }

    pub fn note(&mut self, sound: Sound, semitones: u8, delay: f32) {
        self.sounds.write(PlaySound { sound, semitones, delay });
    }

    /// How many flying pieces to use: none, if the player has asked for less motion.
    fn pieces(&self, count: usize) -> std::ops::Range<usize> {
        0..if self.prefs.reduced_motion { 0 } else { count }
    }

    pub fn flash(&mut self, at: Vec2, colour: Color, width: f32, delay: f32) {
        self.add(Particle::new(Picture::Glow, at, 0.36).sized(width, width * 1.3).tinted(colour).after(delay));
        self.add(Particle::new(Picture::Flare, at, 0.3).sized(width, width * 0.5).spinning(0.7).after(delay));
    }

    pub fn sparks(&mut self, at: Vec2, colour: Color, count: usize, reach: f32, delay: f32) {
        for _ in self.pieces(count) {
            let way = any_way();
            let spark = Particle::new(Picture::Streak, at, scatter(0.3, 0.6))
                .shaped(Vec2::new(0.34, 0.1), Vec2::new(0.1, 0.05));
            self.add(
                spark.turned(way.to_angle()).drifting(way * reach * scatter(0.4, 1.0)).tinted(colour).after(delay),
            );
        }
    }

    pub fn beam(&mut self, from: Vec2, to: Vec2, colour: Color, width: f32, delay: f32) {
        self.add(Particle::spanning(Picture::Beam, from, to, width, 0.42).tinted(colour).holding(0.6).after(delay));
        self.add(Particle::spanning(Picture::Beam, from, to, width * 0.3, 0.38).holding(0.6).after(delay));
        self.flash(from, colour, 0.42, delay);
    }

    /// A burst of bolts from both wing tips.
    pub fn bolts(&mut self, from: Vec2, to: Vec2, colour: Color, flight: f32) {
        let wing = (to - from).normalize_or_zero().perp() * 0.24;
        for (index, side) in [1.0, -1.0, 1.0, -1.0, 1.0, -1.0].into_iter().enumerate() {
            let (muzzle, delay) = (from + wing * side, (index / 2) as f32 * 0.09);
            let bolt = |size: Vec2| {
                Particle::new(Picture::Streak, muzzle, flight).shaped(size, size).flying_to(to).after(delay)
            };
            self.add(bolt(Vec2::new(0.6, 0.3)).tinted(colour));
            self.add(bolt(Vec2::new(0.42, 0.1)));
        }
    }

    /// A beam with a twist round it that runs on through the target, shields and all.
    pub fn piercing_beam(&mut self, from: Vec2, to: Vec2) {
        let way = (to - from).normalize_or_zero();
        self.beam(from, to + way * 0.55, VIOLET, 0.42, 0.04);
        for step in 0..5 {
            let hoop = Particle::new(Picture::Ring, from, 0.24).shaped(Vec2::new(0.1, 0.3), Vec2::new(0.14, 0.42));
            self.add(
                hoop.flying_to(to + way * 0.55).tinted(Color::srgb(1.0, 0.75, 1.0)).after(0.04 + step as f32 * 0.055),
            );
        }
    }

    pub fn torpedo(&mut self, from: Vec2, to: Vec2, colour: Color, flight: f32, delay: f32) {
        let puffs = (from.distance(to) * 7.0).min(80.0) as usize;
        for index in 0..puffs {
            let along = index as f32 / puffs as f32;
            self.add(
                Particle::new(Picture::Glow, from.lerp(to, along), 0.45)
                    .sized(0.3, 0.08)
                    .tinted(colour)
                    .after(delay + along * flight),
            );
        }
        let body = |picture, width| {
            Particle::new(picture, from, flight).sized(width, width).flying_to(to).spinning(5.0).after(delay)
        };
        self.add(body(Picture::Glow, 0.95).tinted(colour));
        self.add(body(Picture::Torpedo, 0.62).tinted(colour.mix(&Color::WHITE, 0.65)));
    }

    /// A wide soft beam with hoops running down it.
    pub fn tractor(&mut self, from: Vec2, to: Vec2) {
        self.add(Particle::spanning(Picture::Beam, from, to, 0.85, 0.55).tinted(BLUE.with_alpha(0.6)).holding(0.6));
        for step in 0..6 {
            let hoop = Particle::new(Picture::Ring, from, 0.24).shaped(Vec2::new(0.12, 0.3), Vec2::new(0.3, 0.95));
            self.add(hoop.flying_to(to).tinted(BLUE.mix(&Color::WHITE, 0.5)).after(step as f32 * 0.05));
        }
        self.add(Particle::new(Picture::Bubble, to, 0.3).sized(1.3, 0.95).tinted(BLUE).after(0.1));
    }

    /// A ball that swells as it rises over whatever is between.
    pub fn lob(&mut self, from: Vec2, to: Vec2, flight: f32) {
        let (top, half) = (from.midpoint(to) + Vec2::Y * 0.45, flight / 2.0);
        self.add(Particle::new(Picture::Plasma, from, half).sized(0.4, 1.0).flying_to(top).spinning(3.0));
        self.add(Particle::new(Picture::Plasma, top, half).sized(1.0, 0.6).flying_to(to).spinning(3.0).after(half));
        self.flash(to, GREEN, 1.4, flight);
        self.ring(to, GREEN, 0.3, 1.5, flight);
    }

    pub fn debris(&mut self, at: Vec2, picture: Picture, count: usize) {
        for _ in self.pieces(count) {
            let piece = Particle::new(picture, at, scatter(0.6, 1.0)).sized(scatter(0.2, 0.4), 0.12);
            self.add(piece.drifting(any_way() * scatter(0.4, 1.0)).spinning(scatter(-5.0, 5.0)).holding(0.5));
        }
    }

    pub fn shield_flare(&mut self, at: Vec2, toward: Vec2, colour: Color, delay: f32) {
        self.add(Particle::new(Picture::Bubble, at, 0.4).sized(1.05, 1.12).tinted(colour.with_alpha(0.7)).after(delay));
        self.add(
            Particle::new(Picture::ShieldFlare, at, 0.55)
                .sized(1.08, 1.2)
                .turned((toward - at).to_angle())
                .tinted(colour)
                .holding(0.4)
                .after(delay),
        );
    }

    pub fn hull_hit(&mut self, at: Vec2, delay: f32) {
        self.add(
            Particle::new(Picture::Fireball, at + any_way() * 0.1, 0.42)
                .sized(0.2, 0.7)
                .turned(scatter(0.0, TAU))
                .after(delay),
        );
        self.sparks(at, AMBER, 9, 0.85, delay);
    }

    pub fn ring(&mut self, at: Vec2, colour: Color, from: f32, to: f32, delay: f32) {
        self.add(Particle::new(Picture::Ring, at, 0.55).sized(from, to).tinted(colour).after(delay));
    }

    /// Rings that follow one another, from one width to another.
    pub fn ripples(&mut self, at: Vec2, colour: Color, [from, to]: [f32; 2], count: u8) {
        for step in 0..count {
            self.ring(at, colour, from, to, f32::from(step) * 0.2);
        }
    }

    /// Light drawn into a ship that is about to act.
    pub fn gather(&mut self, at: Vec2, colour: Color, seconds: f32) {
        self.add(Particle::new(Picture::Ring, at, seconds + 0.06).sized(1.7, 0.4).tinted(colour).holding(0.8));
        self.add(Particle::new(Picture::Glow, at, seconds + 0.12).sized(0.3, 1.5).tinted(colour).holding(0.6));
    }

    pub fn adaptation(&mut self, at: Vec2, delay: f32) {
        self.add(
            Particle::new(Picture::Hexes, at, 0.8)
                .sized(0.9, 1.35)
                .spinning(0.5)
                .tinted(GREEN)
                .holding(0.5)
                .after(delay),
        );
        self.sound(Sound::Adapt, delay);
    }

    /// The star falls in on itself, and bursts after `bloom` seconds.
    pub fn nova(&mut self, star: Picture, at: Vec2, bloom: f32) {
        self.ring(at, Color::WHITE, 2.6, 0.2, 0.0);
        self.add(Particle::new(star, at, 0.8).sized(1.0, 4.2).spinning(1.0).after(bloom));
        self.add(Particle::new(Picture::Glow, at, 0.9).sized(2.0, 6.0).tinted(AMBER).after(bloom));
        self.flash(at, Color::WHITE, 3.0, bloom);
        self.ring(at, Color::WHITE, 0.5, 4.2, bloom);
        self.ring(at, AMBER, 0.3, 3.4, bloom + 0.1);
        self.sparks(at, WHITE_HOT, 26, 2.4, bloom);
        self.sound(Sound::Nova, 0.0);
    }

    pub fn explosion(&mut self, at: Vec2, size: f32) {
        for _ in self.pieces(4) {
            let smoke = Particle::new(Picture::Smoke, at, 1.3)
                .sized(0.4 * size, 1.2 * size)
                .drifting(any_way() * 0.4)
                .spinning(scatter(-1.0, 1.0));
            self.add(smoke.tinted(Color::srgba(0.3, 0.26, 0.3, 0.6)).after(0.12));
        }
        self.add(Particle::new(Picture::Glow, at, 0.6).sized(1.5 * size, 3.2 * size).tinted(AMBER.with_alpha(0.7)));
        for index in 0..5 {
            let (offset, width) = if index == 0 { (Vec2::ZERO, 1.5) } else { (any_way() * 0.28, scatter(0.6, 0.95)) };
            let fireball = Particle::new(Picture::Fireball, at + offset, 0.7)
                .sized(0.25 * size, width * size)
                .turned(scatter(0.0, TAU));
            self.add(fireball.spinning(0.5).holding(0.35).after(index as f32 * 0.055));
        }
        self.ring(at, Color::srgb(1.0, 0.85, 0.6), 0.3, 3.0 * size, 0.03);
        for index in self.pieces(10) {
            let shard = Particle::new(SHARDS[index % 3], at, scatter(0.9, 1.4)).sized(0.3, scatter(0.14, 0.26));
            self.add(shard.drifting(any_way() * scatter(0.6, 1.5) * size).spinning(scatter(-7.0, 7.0)).holding(0.6));
        }
        self.sparks(at, WHITE_HOT, 14, 1.7 * size, 0.0);
        self.sound(Sound::Explosion, 0.0);
    }

    /// The streak of a ship that leaves one place and is at once in another.
    pub fn jump(&mut self, from: Vec2, to: Vec2, colour: Color) {
        self.add(Particle::spanning(Picture::Streak, from, to, 0.8, 0.55).tinted(colour.with_alpha(0.8)));
        self.add(Particle::spanning(Picture::Streak, from, to, 0.2, 0.4));
        self.ring(from, colour, 1.1, 0.1, 0.0);
        self.flash(to, colour, 1.3, 0.03);
    }

    pub fn shimmer(&mut self, at: Vec2, colour: Color, grows: bool) {
        let (from, to) = if grows { (0.4, 1.25) } else { (1.15, 0.5) };
        self.ring(at, colour.with_alpha(0.55), from, to, 0.0);
        for index in self.pieces(6) {
            let band = Particle::new(Picture::Streak, at + Vec2::Y * (index as f32 - 2.5) * 0.13, 0.34)
                .shaped(Vec2::new(0.9, 0.07), Vec2::new(0.5, 0.03));
            self.add(band.drifting(Vec2::X * if index % 2 == 0 { 0.2 } else { -0.2 }).tinted(colour.with_alpha(0.6)));
        }
    }

    /// Motes drawn in toward a ship that is being mended.
    pub fn mend(&mut self, at: Vec2, colour: Color, count: usize) {
        for _ in self.pieces(count) {
            let way = any_way() * 0.6;
            self.add(
                Particle::new(Picture::Flare, at + way, 0.5)
                    .sized(0.22, 0.1)
                    .drifting(-way * 0.6)
                    .tinted(colour)
                    .after(scatter(0.0, 0.15)),
            );
        }
    }

    /// Bursts of colour round a point, no more than three a second.
    pub fn fireworks(&mut self, around: Vec2) {
        self.ring(around, GREEN, 0.8, 5.0, 0.0);
        for (index, colour) in [AMBER, BLUE, GREEN, VIOLET, AMBER].into_iter().enumerate() {
            let (at, delay) =
                (around + Vec2::from_angle(index as f32 * GOLDEN_ANGLE + 0.7) * 1.3, 0.1 + index as f32 * 0.34);
            self.flash(at, colour, 1.3, delay);
            self.ring(at, colour, 0.2, 2.2, delay);
            self.sparks(at, colour, 26, 1.7, delay);
        }
    }

    /// Stars streaming past, across a board of this width.
    pub fn warp_field(&mut self, middle: Vec2, width: f32, way: Vec2) {
        for _ in self.pieces(46) {
            let at = middle + Vec2::new(scatter(-0.4, 0.4), scatter(-0.4, 0.4)) * width;
            let streak = Particle::new(Picture::Streak, at + way, 0.4)
                .shaped(Vec2::new(0.4, 0.1), Vec2::new(scatter(1.5, 2.8), 0.06));
            self.add(
                streak
                    .turned((-way).to_angle())
                    .drifting(-way * 1.8)
                    .tinted(BLUE.mix(&Color::WHITE, scatter(0.1, 0.8)))
                    .after(scatter(0.0, 0.4)),
            );
        }
    }
}
