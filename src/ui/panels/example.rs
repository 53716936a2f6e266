//! The small moving picture of what an item, an enemy or a rule does.

use std::sync::Arc;

use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Stroke, Ui, Vec2, vec2};

use crate::play::example::{self, Beat};
use crate::presentation::{Art, Picture};
use crate::rules::engagement::EngagementEvent;
use crate::rules::{Content, Direction, Event, Harm, Item, Sector, SectorSet, Ship, Side, View, Weapon};
use crate::scenario::Introduction;
use crate::tactics::engagement::Preview;
use crate::tactics::example::{Played, play, play_orders};
use crate::ui::signs::{self, Line, Pips};
use crate::ui::theme::{Palette, size};
use crate::ui::widgets;

/// It stops after this long with the pointer still, so that a waiting game costs nothing.
const SECONDS_UNATTENDED: f64 = 30.0;

#[derive(Clone)]
struct Showing {
    beats: Arc<Vec<Beat>>,
    since: f64,
    last_pass: u64,
}

struct Diagram<'a> {
    painter: Painter,
    art: &'a Art,
    palette: Palette,
    corner: Pos2,
    tile: f32,
}

/// `rect` is square. With `is_still`, it holds the first thing that happens.
pub fn of_item(ui: &Ui, art: &Art, (item, content): (Item, &'static Content), rect: Rect, is_still: bool) {
    if item.data().example.is_some() {
        show(ui, art, egui::Id::new(("example", item)), || play(item, content), rect, is_still);
    } else {
        widgets::paint_picture(
            ui.painter(),
            art,
            Picture::Module(item),
            rect.shrink(rect.width() / 5.0),
            Color32::WHITE,
        );
    }
}

pub fn of_introduction(ui: &Ui, art: &Art, card: &Introduction, rect: Rect, is_still: bool) {
    let played = || play_orders(card.setup(), &card.orders);
    show(ui, art, egui::Id::new(("example", &card.title)), played, rect, is_still);
}

fn show(ui: &Ui, art: &Art, id: egui::Id, played: impl FnOnce() -> Played, rect: Rect, is_still: bool) {
    let ctx = ui.ctx();
    let (now, pass) = (ctx.input(|input| input.time), ctx.cumulative_pass_nr());
    let Showing { beats, since, .. } = ctx.data_mut(|data| {
        let showing = data.get_temp_mut_or_insert_with(id, || Showing {
            beats: example::beats(played()).into(),
            since: now,
            last_pass: pass,
        });
        if std::mem::replace(&mut showing.last_pass, pass) + 1 < pass {
            showing.since = now;
        }
        showing.clone()
    });
    if beats.is_empty() {
        return;
    }
    let unattended = f64::from(ctx.input(|input| input.pointer.time_since_last_movement())).min(now - since);
    let is_moving = !is_still && unattended < SECONDS_UNATTENDED;
    let (beat, progress) = match is_moving {
        true => beat_at(&beats, (now - since) as f32),
        false => (beats.iter().find(|beat| beat.event.is_some()).unwrap_or(&beats[0]), 0.7),
    };
    if is_moving {
        ctx.request_repaint();
    }
    let tile = rect.width() / beat.before.bounds().size() as f32;
    let painter = ui.painter().with_clip_rect(rect.intersect(ui.clip_rect()));
    Diagram { painter, art, palette: Palette::of(ctx), corner: rect.min, tile }.draw(beat, progress);
}

/// With how far through it is, from 0 to 1.
fn beat_at(beats: &[Beat], seconds: f32) -> (&Beat, f32) {
    let mut left = seconds % beats.iter().map(|beat| beat.seconds).sum::<f32>();
    for beat in beats {
        if left < beat.seconds {
            return (beat, left / beat.seconds);
        }
        left -= beat.seconds;
    }
    (&beats[0], 0.0)
}

impl Diagram<'_> {
    fn centre(&self, at: Sector) -> Pos2 {
        self.corner + vec2(at.col as f32 + 0.5, at.row as f32 + 0.5) * self.tile
    }

    fn square(&self, centre: Pos2, tiles: f32) -> Rect {
        Rect::from_center_size(centre, Vec2::splat(self.tile * tiles))
    }

    fn picture(&self, picture: Picture, centre: Pos2, tiles: f32, tint: Color32) {
        widgets::paint_picture(&self.painter, self.art, picture, self.square(centre, tiles), tint);
    }

    fn draw(&self, beat: &Beat, progress: f32) {
        let view = &beat.before;
        for at in view.bounds().sectors() {
            let cell = self.square(self.centre(at), 1.0).shrink(1.0);
            self.painter.rect(
                cell,
                4.0,
                self.palette.well,
                Stroke::new(1.0, self.palette.edge.gamma_multiply(0.6)),
                egui::StrokeKind::Inside,
            );
        }
        for feature in view.terrain() {
            self.picture(Picture::of(feature), self.centre(feature.at), 0.95, Color32::WHITE);
        }
        self.areas(view);
        // Only the aims that would hit something, since the rest would be clutter.
        for shot in Preview::of(view, &[]).filter(|_| beat.event.is_none()).iter().flat_map(|preview| &preview.shots) {
            if !shot.victims.is_empty() && view.ship(shot.ship).is_some_and(|ship| ship.side == Side::Enemy) {
                signs::arrow(&self.painter, &self.span(shot.from, shot.to, 1.0), 2.5, self.palette.red, Line::Dashed);
            }
        }
        for at in view.position().iter().flat_map(|now| now.lent_shields.iter()) {
            self.picture(Picture::Bubble, self.centre(at), 1.15, self.palette.blue);
        }
        view.ships().iter().for_each(|ship| self.ship(ship, beat, progress));
        if let Some(event) = &beat.event {
            self.effect(event, beat, progress);
        }
    }

    /// A hazard's, and the marks of ships that are due.
    fn areas(&self, view: &View) {
        let Some(position) = view.position() else { return };
        let hazard = view.mission().hazard.as_ref().map(|hazard| hazard.zone(position.turn, SectorSet::default()));
        for at in (hazard.unwrap_or_default() & position.board).iter() {
            self.painter.rect_filled(self.square(self.centre(at), 1.0), 0.0, self.palette.amber.gamma_multiply(0.2));
        }
        for arrival in position.arriving() {
            signs::dashed_ring(&self.painter, self.centre(arrival.at), self.tile * 0.44, self.palette.red);
        }
    }

    fn span(&self, from: Sector, to: Sector, share: f32) -> [Pos2; 2] {
        let (from, to) = (self.centre(from), self.centre(to));
        let rim = (to - from).normalized() * self.tile * 0.25;
        [from + rim, (from + rim * 2.0).lerp(to - rim, share)]
    }

    fn ship(&self, ship: &Ship, beat: &Beat, progress: f32) {
        let (to, alpha) = match beat.event {
            Some(Event::Moved { ship: mover, to, .. }) if mover == ship.id => (to, 1.0),
            Some(Event::Engagement(EngagementEvent::Swapped { ships })) if ships.contains(&ship.id) => {
                let other = ships.into_iter().find(|&id| id != ship.id).and_then(|id| beat.before.ship(id));
                (other.map_or(ship.at, |other| other.at), 1.0)
            }
            Some(Event::Destroyed { ship: lost, .. }) if lost == ship.id => (ship.at, 1.0 - progress),
            _ => (ship.at, if ship.parts.is_cloaked() { 0.5 } else { 1.0 }),
        };
        let centre = self.centre(ship.at).lerp(self.centre(to), progress);
        let facing = signs::way(ship.parts.aim.map_or(Direction::E, |aim| aim.direction));
        signs::ghost(&self.painter, self.art, ship, self.square(centre, 0.92), facing, alpha);
        if ship.side == Side::Enemy {
            let pips = Pips::of(ship, Default::default(), &self.palette);
            let width = self.tile * 0.17 * pips.iter().map(Pips::count).sum::<u32>().min(5) as f32;
            signs::pips(
                &self.painter,
                Rect::from_center_size(centre + vec2(0.0, self.tile * 0.42), vec2(width, 4.0)),
                &pips,
            );
        }
    }

    fn effect(&self, event: &Event, beat: &Beat, progress: f32) {
        use EngagementEvent::*;
        let (palette, player) = (&self.palette, beat.before.player());
        let place = |ship| beat.before.ship(ship).map(|ship| ship.at).unwrap_or_default();
        let home = player.map(|ship| ship.at).unwrap_or_default();
        let glow = 1.0 - progress * progress;
        let burst = |at, picture| self.picture(picture, at, 0.7 + progress, palette.amber.gamma_multiply(glow));
        let say = |at: Sector, text: &str, colour| {
            let point = self
                .painter
                .clip_rect()
                .shrink2(vec2(4.0 * text.len() as f32 + 4.0, 10.0))
                .clamp(self.centre(at) - vec2(0.0, self.tile * (0.2 + 0.25 * progress)));
            signs::tag(&self.painter, point, Align2::CENTER_CENTER, text, size::NOTE, colour);
        };
        match *event {
            Event::Engagement(Fired { ship, weapon, from, to }) => {
                let colour = match weapon {
                    _ if player.is_none_or(|player| player.id != ship) => palette.red,
                    Weapon::Tractor => palette.blue,
                    _ => palette.amber,
                };
                signs::arrow(
                    &self.painter,
                    &self.span(from, to, (progress * 1.6).min(1.0)),
                    3.0,
                    colour,
                    Line::Glowing,
                );
            }
            Event::Hit { at, harm: Harm::Layers { to_shields, to_hull, .. }, .. } => match to_shields + to_hull {
                0 => say(at, "0", palette.green),
                loss => say(at, &format!("−{loss}"), if to_hull > 0 { palette.amber } else { palette.blue }),
            },
            Event::Destroyed { ship, .. } => {
                if let Some(ship) = beat.before.ship(ship) {
                    burst(self.centre(ship.at), Picture::Fireball);
                }
            }
            Event::Engagement(Collided { at, with, .. }) => {
                burst(self.centre(at).lerp(self.centre(with), 0.5), Picture::Flare)
            }
            Event::Engagement(Cleared { at, .. }) => burst(self.centre(at), Picture::Flare),
            Event::Engagement(ColonyHit { at, .. }) => say(at, "−1", palette.red),
            Event::Engagement(Nova { at }) => {
                self.picture(Picture::Star, self.centre(at), 1.0 + 3.0 * progress, Color32::WHITE.gamma_multiply(glow))
            }
            Event::Engagement(Triggered { item, at }) => {
                self.picture(Picture::Module(item), self.centre(at), 0.7 + 0.3 * progress, Color32::WHITE)
            }
            Event::Engagement(ColonySpared { at } | LentShieldHit { at }) => say(at, "SAFE", palette.green),
            Event::Engagement(ShieldLent { at }) => say(at, "+1 shield", palette.blue),
            Event::Engagement(Disarmed { ship }) => say(place(ship), "aim lost", palette.green),
            Event::Engagement(ShieldsChanged { ship, from, to }) => {
                say(place(ship), &format!("+{} shields", to.saturating_sub(from)), palette.blue)
            }
            Event::Engagement(PowerGained { .. }) => say(home, "power back", palette.green),
            Event::Engagement(Reserved { .. }) => say(home, "power stored", palette.green),
            Event::Engagement(Readied { action }) => say(home, &format!("{action} again"), palette.green),
            Event::Engagement(Flared { row }) => {
                let burning = beat.before.bounds().sectors().filter(|at| at.row == row);
                burning.for_each(|at| burst(self.centre(at), Picture::Flare));
            }
            Event::Engagement(Jammed { at, .. }) => burst(self.centre(at), Picture::Fireball),
            Event::Engagement(Delayed { at, .. }) => say(at, "held back", palette.green),
            Event::Engagement(Rescued { at, .. } | BeaconPassed { at }) => say(at, "done", palette.green),
            Event::Engagement(Adapted { ship, .. }) => say(place(ship), "adapts", palette.green),
            Event::Engagement(Stilled { .. }) => say(home, "system down", palette.red),
            Event::Engagement(Reloaded { .. }) => say(home, "+1 torpedo", palette.green),
            _ => {}
        }
    }
}
