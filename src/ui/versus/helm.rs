//! Moving and aiming the raiders, by mouse or by keys.

use bevy::prelude::{KeyCode, Resource};
use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};

use super::standings;
use crate::presentation::{Highlight, Picture};
use crate::rules::engagement::{EngagementOrder, Manoeuvre, Position, Unit};
use crate::rules::{ANY_RANGE, Direction, Order, Prompt, Sector, ShipId, Side, Terrain, View};
use crate::tactics::engagement::{Preview, Victim};
use crate::ui::board::{self, Pointing};
use crate::ui::engagement::EngagementScreen;
use crate::ui::engagement::outlook::Considered;
use crate::ui::keys::KeyAction;
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets::{self, Button};
use crate::ui::{dialogs, pointer, signs};
use crate::words::ship_name;

/// An order is a raider, a place and an aim, chosen in that order.
#[derive(Resource, Default)]
pub(super) struct RaidersHelm {
    /// In place of the first that has no orders.
    chosen: Option<ShipId>,
    place: Option<Sector>,
    /// The manoeuvres that would hit a colony or the cruiser, and the board that they were worked out for.
    shots: Option<(View, ShipId, Vec<(Manoeuvre, Sector)>)>,
    /// Where the pointer was left by the last order. It means nothing there until it has moved on.
    resting_on: Option<Sector>,
}

/// The raider that is being given its orders.
struct Raider<'a> {
    position: &'a Position<'a>,
    unit: &'a Unit<'a>,
    shots: Vec<(Manoeuvre, Sector)>,
}

impl Raider<'_> {
    /// From a place, as nearly at a sector as it can fire.
    fn aimed(&self, to: Sector, at: Sector) -> Option<Manoeuvre> {
        let aims = self.unit.aims(Direction::nearest(to, at)).into_iter().filter(|_| at != to);
        let aim = aims.min_by_key(|aim| aim.distance.abs_diff(to.steps_to(at)))?;
        Some(Manoeuvre { ship: self.unit.ship.id, to, aim })
    }

    /// A shot at what is on a sector, from as far from the cruiser as can be.
    fn shot_at(&self, at: Sector) -> Option<Manoeuvre> {
        let shots = self.shots.iter().filter(|(_, target)| *target == at).map(|(shot, _)| *shot);
        shots.max_by_key(|shot| shot.to.steps_to(self.position.player().at))
    }

    /// The order that a click on this sector would give.
    fn order_at(&self, place: Option<Sector>, at: Sector) -> Option<Manoeuvre> {
        place.map_or_else(|| self.shot_at(at), |to| self.aimed(to, at))
    }
}

pub(super) fn show(mut screen: EngagementScreen, helm: &mut RaidersHelm) {
    let (places, present) = (screen.lay_out(), screen.present());
    let position = present.position().filter(|_| present.turn().awaiting == Some(Prompt::Manoeuvre));
    let raider = position.as_ref().and_then(|position| helm.raider(position, &present));
    helm.resting_on.take_if(|at| places.pointing.at.is_some_and(|now| now != *at));

    let mut order =
        raider.as_ref().and_then(|raider| helm.obey(&mut screen, raider, places.pointing)).map(Order::Manoeuvre);
    if screen.hud.keys.digit(&screen.hud.prefs) == Some(0) {
        screen.hud.dialogs.open(dialogs::quit());
    }
    let ui = &mut widgets::free_area(&screen.hud.ctx(), "raiders", places.actions);
    let current = raider.as_ref().map(|raider| raider.unit.ship.id);
    order = order.or(ui.horizontal(|ui| helm.bar(ui, &mut screen, &present, current, places.actions)).inner);

    let pointed_at = screen.cursor.at.or(places.pointing.at).filter(|&at| Some(at) != helm.resting_on);
    let hinted = if let Some(Order::Manoeuvre(manoeuvre)) = screen.hinted_order() { Some(manoeuvre) } else { None };
    let considered =
        raider.as_ref().zip(pointed_at).and_then(|(raider, at)| raider.order_at(helm.place, at)).or(hinted);
    if considered.is_some() {
        places.pointing.preview(&screen.hud);
    }
    let is_ready = screen.playback.prompt().is_some();
    screen.outlook.consider(&screen.playback.view, considered.filter(|_| is_ready).map(Considered::Manoeuvre));
    if let Some(raider) = raider.as_ref().filter(|_| is_ready) {
        helm.light_choices(&mut screen, raider, considered.is_some());
    }

    let name = |raider: &Raider| ship_name(raider.unit.ship.class, &raider.unit.ship.parts);
    let prompt = match (&raider, helm.place) {
        (Some(raider), None) => {
            format!("Click a marked target for {} to shoot at, or a lit sector to move it yourself.", name(raider))
        }
        (Some(raider), Some(_)) => format!("Click where {} is to aim.", name(raider)),
        (None, _) if position.is_some() => {
            "Every raider has its orders. Hand over to the other player, or undo.".into()
        }
        (None, _) => "The raiders are arriving.".into(),
    };
    screen.show_panels(&places, standings, &prompt);
    // The pointer shows the match's first clicks. After that, pointing out a move would be taking sides.
    if is_ready && present.turn().number == 1 && present.versus().is_some_and(|versus| !versus.is_swapped) {
        let is_first_order = present.enemies().all(|ship| ship.parts.aim.is_none()) && helm.place.is_none();
        let shot = raider.as_ref().and_then(|raider| raider.shots.first()).filter(|_| is_first_order);
        let button = widgets::control(&screen.hud.ctx(), "Hand over").filter(|_| raider.is_none());
        if let Some(rect) = shot.map(|&(_, target)| screen.hud.camera.sector_rect(target)).or(button) {
            pointer::at(&screen.hud, rect.center());
        }
    }
    if let Some(order) = order {
        (helm.chosen, helm.place, helm.resting_on, screen.cursor.at) = (None, None, places.pointing.clicked, None);
        screen.game.order(order);
    }
}

impl RaidersHelm {
    fn raider<'a>(&mut self, position: &'a Position<'a>, view: &View) -> Option<Raider<'a>> {
        let unit = position.without_orders().min_by_key(|unit| Some(unit.ship.id) != self.chosen)?;
        self.shots.take_if(|(board, ship, _)| (&*board, *ship) != (view, unit.ship.id));
        let (.., shots) =
            self.shots.get_or_insert_with(|| (view.clone(), unit.ship.id, shots_of(position, unit, view)));
        self.place.take_if(|at| !position.reach(unit).contains(*at));
        Some(Raider { position, unit, shots: shots.clone() })
    }

    fn obey(&mut self, screen: &mut EngagementScreen, raider: &Raider, pointing: Pointing) -> Option<Manoeuvre> {
        let EngagementScreen { hud, cursor, playback, .. } = screen;
        if self.place.is_some() && (hud.keys.take(KeyCode::Escape) || pointing.right_clicked.is_some()) {
            (self.place, cursor.at) = (None, None);
        }
        let start = self.place.unwrap_or(raider.unit.at);
        while let Some(direction) = hud.keys.arrow() {
            cursor.at.get_or_insert(start);
            cursor.step(direction, &playback.view, &mut hud.camera);
        }
        let mut confirms = hud.keys.confirm();
        match (hud.keys.digit(&hud.prefs).map(|digit| (digit, Direction::from_keypad(digit))), self.place) {
            (Some((0, _)), _) => hud.dialogs.open(dialogs::quit()),
            (Some((_, Some(direction))), Some(to)) => {
                let line = raider.position.line(to, direction, ANY_RANGE);
                let target =
                    line.iter().filter(|&at| raider.shots.iter().any(|&(shot, hit)| (shot.to, hit) == (to, at)));
                let target = target.min_by_key(|at| at.steps_to(to));
                return raider.aimed(to, target.unwrap_or(to.toward(direction)));
            }
            (Some((_, Some(direction))), None) => {
                cursor.at.get_or_insert(start);
                cursor.step(direction, &playback.view, &mut hud.camera);
            }
            (Some(_), _) => confirms = true,
            (None, _) => {}
        }
        let at = pointing.clicked.or(confirms.then(|| cursor.at.unwrap_or(start)))?;
        self.choose_sector(screen, raider, at)
    }

    fn choose_sector(&mut self, screen: &mut EngagementScreen, raider: &Raider, at: Sector) -> Option<Manoeuvre> {
        screen.game.refusal = None;
        let other = raider.position.without_orders().find(|other| other.at == at);
        match (raider.order_at(self.place, at), self.place, other) {
            (Some(manoeuvre), ..) => return Some(manoeuvre),
            (None, Some(_), _) => self.place = None,
            _ if raider.position.reach(raider.unit).contains(at) => self.place = Some(at),
            (.., Some(other)) => self.chosen = Some(other.ship.id),
            _ if raider.position.solid().contains(at) => {
                screen.game.refuse("This raider has no shot at that from any sector that it can reach.")
            }
            _ => screen.game.refuse("That is too far: choose a lit sector."),
        }
        None
    }

    fn light_choices(&self, screen: &mut EngagementScreen, raider: &Raider, has_preview: bool) {
        let (hud, unit) = (&mut screen.hud, raider.unit);
        let shots = || raider.shots.iter().filter(|(shot, _)| self.place.is_none_or(|to| to == shot.to));
        hud.highlights.extend(shots().map(|&(_, target)| (target, Highlight::Target)));
        let (painter, palette) = (board::painter(&hud.ctx(), &hud.camera), Palette::of(&hud.ctx()));
        let (colour, tile) = (
            palette.commander(unit.ship.parts.commander.unwrap_or_default()),
            hud.camera.sector_rect(self.place.unwrap_or(unit.at)),
        );
        painter.circle_stroke(tile.center(), tile.width() * 0.48, egui::Stroke::new(3.0, colour));
        let Some(to) = self.place else {
            let look =
                |at| if shots().any(|(shot, _)| shot.to == at) { Highlight::Reachable } else { Highlight::InRange };
            return hud.highlights.extend(raider.position.reach(unit).iter().map(|at| (at, look(at))));
        };
        let reach = unit.parts().attack.map_or(1, |attack| attack.reach);
        let lines = Direction::ALL.into_iter().flat_map(|direction| raider.position.line(to, direction, reach).iter());
        hud.highlights.extend(lines.map(|at| (at, Highlight::InRange)));
        if !has_preview && to != unit.at {
            signs::ghost(
                &painter,
                &hud.art,
                unit.ship,
                tile.shrink(4.0),
                tile.center() - hud.camera.sector_rect(unit.at).center(),
                0.6,
            );
        }
    }

    /// A button for each raider, and then undo and end.
    fn bar(
        &mut self,
        ui: &mut Ui,
        screen: &mut EngagementScreen,
        view: &View,
        current: Option<ShipId>,
        rect: Rect,
    ) -> Option<Order> {
        let (hud, palette) = (&mut screen.hud, Palette::of(ui.ctx()));
        let raiders: Vec<_> =
            view.ships().iter().filter(|ship| ship.parts.commander.is_some() && ship.side != Side::Player).collect();
        let (undo_width, end_width) = (100.0, 170.0);
        let width = ((rect.width() - undo_width - end_width - 8.0) / raiders.len().max(1) as f32 - 8.0).min(170.0);
        for ship in raiders {
            let (name, has_orders) = (ship_name(ship.class, &ship.parts), ship.parts.aim.is_some());
            let button =
                Button::new(&name).blank().width(width).height(rect.height()).selected(current == Some(ship.id));
            let response = button.unless(has_orders.then_some("It has its orders. Undo to change them.")).show(ui);
            let (painter, left) = (ui.painter().with_clip_rect(response.rect), response.rect.left_center());
            let picture = Rect::from_center_size(left + vec2(27.0, 0.0), vec2(42.0, 42.0));
            widgets::paint_picture(
                &painter,
                &hud.art,
                Picture::Ship(ship.class, ship.side),
                picture,
                egui::Color32::WHITE,
            );
            let (state, colour) = if has_orders { ("Aimed", palette.green) } else { ("Waiting", palette.dim) };
            painter.text(
                left + vec2(52.0, 0.0),
                Align2::LEFT_BOTTOM,
                name.as_str(),
                theme::strong(size::NOTE),
                palette.text,
            );
            painter.text(left + vec2(52.0, 1.0), Align2::LEFT_TOP, state, theme::body(size::SMALL), colour);
            if response.clicked() && !has_orders {
                response.surrender_focus();
                (self.chosen, self.place) = (Some(ship.id), None);
            }
        }
        ui.add_space((ui.available_width() - undo_width - end_width - 8.0).max(0.0));
        let refusal = |order: EngagementOrder| {
            view.check(order.into()).err().filter(|_| order != EngagementOrder::Undo || self.place.is_none())
        };
        let button = |label, order, width| Button::new(label).width(width).height(rect.height()).unless(refusal(order));
        let undo = button("Undo", EngagementOrder::Undo, undo_width).repeatable();
        let undoes = hud.offer(ui, undo, KeyAction::Undo) || hud.keys.take(KeyCode::Backspace);
        let ends =
            hud.offer(ui, button("Hand over", EngagementOrder::End, end_width).primary(true), KeyAction::EndTurn);
        match (undoes && self.place.take().is_none(), ends) {
            (true, _) => Some(EngagementOrder::Undo.into()),
            (_, true) => Some(EngagementOrder::End.into()),
            _ => None,
        }
    }
}

fn shots_of(position: &Position, unit: &Unit, view: &View) -> Vec<(Manoeuvre, Sector)> {
    let is_target = |victim: &Victim| match *victim {
        Victim::Ship { id, .. } => id == position.player().ship.id,
        Victim::Terrain { kind, .. } => kind == Terrain::Colony,
        Victim::LentShield { .. } => true,
    };
    let targets = |manoeuvre| {
        let preview = Preview::of_manoeuvre(view, manoeuvre);
        let hits = preview.iter().flat_map(|preview| preview.victims_of(unit.ship.id)).filter(is_target);
        hits.map(|victim| (manoeuvre, victim.at())).collect::<Vec<_>>()
    };
    position.manoeuvres(unit).into_iter().flat_map(targets).collect()
}
