//! Whether an event from a file is safe to add to a position and to show.

use crate::rules::{
    Bounds, Checked, Event, Harm, Impossible, MAX_COUNT, MAX_SHIPS, Scene, Sector, ShipId, amount, count,
};

impl Scene {
    /// After an error, the position is of no more use.
    pub fn apply_checked(&mut self, event: &Event) -> Checked {
        self.validate_event(event)?;
        self.apply(event);
        match event {
            Event::War(event) => event.validate_result(self),
            _ => Ok(()),
        }
    }

    fn validate_event(&self, event: &Event) -> Checked {
        Impossible::unless(
            matches!(event, Event::TerrainEdited { .. }) || (self.rule_set().has_event)(event),
            "an event belongs in another game",
        )?;
        let known = |id| self.validate_id(id);
        let on_board = |at: Sector| Impossible::unless_on_board(at, self.bounds());
        let size = |value| count("an amount", value);
        match *event {
            Event::Prompt { .. } | Event::Ended { .. } | Event::Switched { .. } => Ok(()),
            Event::Turn { turn } => Impossible::unless_within("the turn", turn, 1..=MAX_COUNT),
            Event::Phase { phase } => Impossible::unless(
                self.rule_set().phases.iter().any(|(own, _)| *own == phase),
                "a phase is from another game",
            ),
            Event::Moved { ship, from, to } => known(ship).and(on_board(from)).and(on_board(to)),
            Event::Slipstreamed { ship } | Event::Decloaked { ship } | Event::Cloaked { ship } => known(ship),
            Event::Sighted { ship, at } | Event::Destroyed { ship, at, .. } => known(ship).and(on_board(at)),
            Event::Reinforced { ship, at } => {
                let is_awaited = self.mission.reinforcements.iter().any(|wave| wave.ship.id == ship);
                Impossible::unless(is_awaited, format_args!("ship {} is not due to arrive", ship.0)).and(on_board(at))
            }
            Event::Hit { attacker, target, at, harm, .. } => {
                attacker.into_iter().chain([target]).try_for_each(known).and(on_board(at))?;
                match harm {
                    Harm::Layers { rolled, to_shields, to_hull } => {
                        size(rolled.unwrap_or(0).max(to_shields).max(to_hull))
                    }
                    Harm::Energy { amount: energy } => amount(energy),
                    Harm::Unmeasured {} => Err(Impossible("a hit has no size".into())),
                }
            }
            Event::Missed { attacker, toward, .. } => known(attacker).and(self.validate_end_of_shot(toward)),
            Event::Regenerated { ship, shields, hull } => known(ship).and(size(shields.max(hull))),
            Event::Edited { ship, now: None } => known(ship),
            Event::Edited { ship, now: Some(ref now) } => {
                Impossible::unless(now.id == ship, "an edit names two ships")?;
                let ships = self.ships.len() + usize::from(self.ship(ship).is_none());
                Impossible::unless_within("the number of ships", ships, 0..=MAX_SHIPS).and(self.validate_ship(now))
            }
            Event::Patrol(ref event) => event.validate(self),
            Event::Engagement(ref event) => event.validate(self),
            Event::War(ref event) => event.validate(self),
            Event::Versus(event) => event.validate(self),
            Event::TerrainEdited { quadrant, at, .. } => on_board(at)
                .and(Impossible::unless(quadrant == self.quadrant(), "terrain is edited in another quadrant")),
        }
    }

    /// A shot can go one sector off the edge.
    pub(in crate::rules) fn validate_end_of_shot(&self, at: Sector) -> Checked {
        let Bounds { first, last } = self.bounds();
        Impossible::unless_on_board(at, Bounds { first: first - 1, last: last + 1 })
    }

    pub(in crate::rules) fn validate_id(&self, id: ShipId) -> Checked {
        Impossible::unless(self.ship(id).is_some(), format_args!("there is no ship {}", id.0))
    }
}
