//! Choosing a quadrant, by mouse or by keys.

use bevy::prelude::*;

use crate::presentation::Highlight;
use crate::rules::war::{MapPosition, WarOrder};
use crate::rules::{Direction, Prompt, Sector, View};
use crate::ui::board::{Cursor, Pointing};
use crate::ui::keys::KeyAction;
use crate::ui::{Hud, dialogs};

#[derive(Resource, Default)]
pub(super) struct MapSelection {
    /// The quadrant that has been clicked.
    pub chosen: Option<Sector>,
    /// The one whose card is shown: under the pointer or the cursor, or else chosen.
    pub considered: Option<Sector>,
    /// Whether the map is to show what a probe would do there, in place of a warp.
    pub previews_probe: bool,
}

/// The quadrants in reach with something to do in them.
pub(super) fn destinations(position: &MapPosition) -> impl Iterator<Item = Sector> {
    let mut places: Vec<_> = position.reach().filter(|&at| position.is_worthwhile(at)).collect();
    places.sort_by_key(|&at| !position.war.fleets_at(at).any(|fleet| fleet.is_flagship()));
    places.into_iter()
}

/// What a probe could do for this quadrant, if there were one left.
pub(super) fn probe_for(position: &MapPosition, at: Sector) -> Option<WarOrder> {
    let is_unknown = position.war.signal_at(at).is_some_and(|signal| signal.encounter.is_none());
    let order =
        if is_unknown { WarOrder::Chart(Direction::nearest(position.ship.at, at)) } else { WarOrder::Decoy(at) };
    let mut stocked = position.clone();
    stocked.war.ledger.probes = 1;
    stocked.check(order).is_ok().then_some(order)
}

impl MapSelection {
    /// Returns the order that a second click, or a key, has given.
    pub fn steer(
        &mut self,
        hud: &mut Hud,
        cursor: &mut Cursor,
        view: &View,
        pointing: Pointing,
        is_steering: bool,
    ) -> Option<WarOrder> {
        let position = view.map()?;
        self.previews_probe = false;
        if !is_steering {
            self.considered = pointing.at.filter(|_| view.turn().awaiting.is_some());
            return None;
        }
        hud.highlights.extend(position.reach().map(|at| (at, Highlight::InRange)));
        if self.chosen.or(cursor.at).is_some() && (hud.keys.take(KeyCode::Escape) || pointing.right_clicked.is_some()) {
            (self.chosen, cursor.at) = (None, None);
        }
        move_cursor(hud, cursor, view, &position);
        let is_confirmed = pointing.clicked.is_some() && pointing.clicked == self.chosen;
        self.chosen = pointing.clicked.or(self.chosen.filter(|_| cursor.at.is_none()));
        // Empty space is passed over on the way to the button.
        let pointed_at = pointing.at.filter(|&at| self.chosen.is_none() || position.is_worthwhile(at));
        self.considered = cursor.at.or(pointed_at).or(self.chosen);
        hud.highlights.extend(self.chosen.map(|at| (at, Highlight::Cursor)));
        let at = self.considered?;
        if hud.pressed(KeyAction::Push) {
            return probe_for(&position, at);
        }
        (is_confirmed || hud.keys.confirm()).then(|| position.course_to(at))
    }

    pub fn instruction(&self, view: &View) -> &'static str {
        let is_out_of_reach = |at| view.map().is_some_and(|position| !position.is_in_reach(at));
        match view.turn().awaiting {
            _ if view.turn().ending.is_some() => "The War is over.",
            Some(Prompt::Course) if self.chosen.is_some_and(is_out_of_reach) => {
                "That is out of reach. Choose a lit quadrant."
            }
            Some(Prompt::Course) if self.chosen.is_none() && view.war().is_some_and(|war| war.is_last_stand()) => {
                "The last stand is here. Click Earth, from however far."
            }
            Some(Prompt::Course) if self.chosen.is_some() => "Click it again, or the button, to go.",
            Some(Prompt::Course)
                if view.map().is_some_and(|map| map.reach().all(|at| map.war.fleets_at(at).next().is_none())) =>
            {
                "No fleet is in reach. Close in on one, by way of a signal or a starbase if you can."
            }
            Some(Prompt::Course) => "Point at any square to see what is there. You can reach the lit ones.",
            Some(Prompt::Reward) => "Choose a reward.",
            Some(Prompt::Signal) => "Answer the signal.",
            Some(_) => "Change modules if you wish, and undock.",
            None => "The fleets move.",
        }
    }
}

fn move_cursor(hud: &mut Hud, cursor: &mut Cursor, view: &View, position: &MapPosition) {
    while let Some(direction) = hud.keys.arrow() {
        cursor.step(direction, view, &mut hud.camera);
    }
    match hud.keys.digit(&hud.prefs).map(|digit| (digit, Direction::from_keypad(digit))) {
        Some((0, _)) => hud.dialogs.open(dialogs::quit()),
        Some((_, Some(direction))) => cursor.step(direction, view, &mut hud.camera),
        Some((_, None)) => cursor.at = Some(position.ship.at),
        None => {}
    }
    if hud.pressed(KeyAction::Warp) {
        let after = destinations(position).skip_while(|&at| Some(at) != cursor.at).nth(1);
        cursor.at = after.or(destinations(position).next());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Record;
    use crate::rules::bare_world;
    use crate::rules::war::MAP;
    use crate::scenario::{Scenario, Setup};

    #[test]
    fn a_second_click_is_asked_for_only_where_the_ship_can_go() {
        let setup = Setup::new(Scenario::find("war".as_ref()).unwrap(), 1);
        let view = Record::begin(setup, &mut bare_world()).view();
        let position = view.map().unwrap();
        let asks_again =
            |&at: &Sector| MapSelection { chosen: Some(at), ..default() }.instruction(&view).contains("again");
        let asking: Vec<_> = MAP.within(position.ship.at, MAP.size() as u32).filter(asks_again).collect();
        assert_eq!(asking, position.reach().collect::<Vec<_>>());
    }
}
