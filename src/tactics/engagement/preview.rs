//! All that would follow from some actions and then `end`, made by running the rules.

use crate::rules::engagement::{Action, ActionKind, EngagementEvent, Manoeuvre, Position, Unit};
use crate::rules::{Cause, Ending, Event, Harm, Item, Layers, Occasion, Sector, Ship, ShipId, Terrain, View, Weapon};

pub struct Preview {
    /// What the actions do.
    pub action_events: Vec<Event>,
    /// The board as the enemy begins to fire.
    pub before_fire: View,
    /// What follows `end`, up to the enemies' next move.
    pub end_events: Vec<Event>,
    /// The enemy's, in order.
    pub shots: Vec<Shot>,
    /// From where to where each ally may fly as the next turn begins.
    pub ally_courses: Vec<(Sector, Sector)>,
    pub hull: u32,
    pub resolve: u32,
    pub ending: Option<Ending>,
}

/// One line of an attack, and what it does.
#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    pub ship: ShipId,
    pub weapon: Weapon,
    pub from: Sector,
    pub to: Sector,
    pub victims: Vec<Victim>,
    /// It comes from an item before anything fires, and is no part of the ship's attack.
    pub is_early: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Victim {
    Ship {
        id: ShipId,
        at: Sector,
        loss: Layers,
    },
    Terrain {
        kind: Terrain,
        at: Sector,
    },
    /// The shield that a colony has been lent, which takes one shot.
    LentShield {
        at: Sector,
    },
}

impl Shot {
    pub fn strikes(&self, at: Sector) -> bool {
        self.victims.iter().any(|victim| victim.at() == at)
    }
}

impl Victim {
    pub fn at(self) -> Sector {
        let (Self::Ship { at, .. } | Self::Terrain { at, .. } | Self::LentShield { at }) = self;
        at
    }

    fn of(event: &Event) -> Option<Self> {
        match *event {
            Event::Hit { target, at, harm: Harm::Layers { to_shields, to_hull, .. }, .. } => {
                Some(Self::Ship { id: target, at, loss: Layers { shields: to_shields, hull: to_hull } })
            }
            Event::Engagement(EngagementEvent::ColonyHit { at, .. }) => {
                Some(Self::Terrain { kind: Terrain::Colony, at })
            }
            Event::Engagement(EngagementEvent::LentShieldHit { at }) => Some(Self::LentShield { at }),
            Event::Engagement(EngagementEvent::Cleared { at, terrain, .. }) => {
                Some(Self::Terrain { kind: terrain, at })
            }
            _ => None,
        }
    }
}

impl Preview {
    /// `None` if an action would be refused, or there is no battle.
    pub fn of(view: &View, actions: &[Action]) -> Option<Self> {
        let (mut position, mut action_events) = (view.position()?, Vec::new());
        for &action in actions {
            position.check(action).ok()?;
            position.act(action, &mut action_events);
        }
        Some(Self::after(view, position, action_events))
    }

    /// What would follow if the cruiser then did nothing.
    pub fn of_manoeuvre(view: &View, manoeuvre: Manoeuvre) -> Option<Self> {
        let (mut position, mut events) = (view.position()?, Vec::new());
        position.check_manoeuvre(manoeuvre).ok()?;
        position.manoeuvre(manoeuvre, &mut events);
        Some(Self::after(view, position, events))
    }

    fn after(view: &View, mut position: Position, action_events: Vec<Event>) -> Self {
        let (mut end_events, mut early_events) = (Vec::new(), Vec::new());
        position.clone().run_triggers(Occasion::TurnEnd, &mut early_events);
        let ending = position.verdict().or_else(|| position.end_turn(&mut end_events));
        let (hull, resolve) = (position.player().layers.hull, position.resolve);
        let (before_fire, shots) = (view.after(&action_events), shots_in(&end_events, early_events.len()));
        let courses =
            |ally: &Unit| Vec::from_iter(position.computers_choices(ally).into_iter().map(|(to, _)| (ally.at, to)));
        let ally_courses =
            position.allies().filter(|_| ending.is_none()).flat_map(courses).filter(|(from, to)| from != to).collect();
        Self { before_fire, action_events, end_events, shots, ally_courses, hull, resolve, ending }
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.action_events.iter().chain(&self.end_events)
    }

    /// Where the actions leave a ship, even one that they destroy.
    pub fn place_of(&self, ship: &Ship) -> Option<Sector> {
        let last_move = || {
            self.action_events.iter().rev().find_map(|event| match *event {
                Event::Moved { ship: mover, to, .. } if mover == ship.id => Some(to),
                _ => None,
            })
        };
        self.before_fire.ship(ship.id).map(|ship| ship.at).or_else(last_move)
    }

    /// Each item that acts, and where. What the enemy's traits do after `end` is no part of the player's chain.
    pub fn chain(&self) -> impl Iterator<Item = (Item, Sector)> {
        let link = |event: &Event| match *event {
            Event::Engagement(EngagementEvent::Triggered { item, at }) => Some((item, at)),
            _ => None,
        };
        let is_own = |(item, _): &(Item, _)| self.before_fire.player().is_some_and(|ship| ship.parts.items.has(*item));
        self.action_events.iter().filter_map(link).chain(self.end_events.iter().filter_map(link).filter(is_own))
    }

    /// The systems that will not work next turn.
    pub fn stilled(&self) -> impl Iterator<Item = ActionKind> {
        self.events().filter_map(|event| {
            if let Event::Engagement(EngagementEvent::Stilled { system }) = *event { Some(system) } else { None }
        })
    }

    pub fn rescues(&self, ship: ShipId) -> bool {
        self.events()
            .any(|event| matches!(*event, Event::Engagement(EngagementEvent::Rescued { ship: own, .. }) if own == ship))
    }

    /// Everything that is hit, by anything.
    pub fn victims(&self) -> impl Iterator<Item = Victim> {
        self.events().filter_map(Victim::of)
    }

    /// What one ship's items hit before anything fires.
    pub fn early_victims_of(&self, ship: ShipId) -> impl Iterator<Item = Victim> {
        self.hits_of(ship, true)
    }

    fn hits_of(&self, ship: ShipId, is_early: bool) -> impl Iterator<Item = Victim> {
        let shots = self.shots.iter().filter(move |shot| shot.ship == ship && shot.is_early == is_early);
        shots.flat_map(|shot| shot.victims.iter().copied())
    }

    /// What one ship's attack hits. A ship that is hit twice is given once, with its whole loss.
    pub fn victims_of(&self, ship: ShipId) -> impl Iterator<Item = Victim> {
        let mut victims = Vec::<Victim>::new();
        for hit in self.hits_of(ship, false) {
            let earlier = victims.iter_mut().find_map(|victim| match (victim, hit) {
                (Victim::Ship { id, loss, .. }, Victim::Ship { id: again, loss: more, .. }) if *id == again => {
                    Some((loss, more))
                }
                _ => None,
            });
            match earlier {
                Some((loss, more)) => *loss = loss.plus(more),
                None => victims.push(hit),
            }
        }
        victims.into_iter()
    }

    pub fn loss_of(&self, ship: ShipId) -> Layers {
        self.victims().fold(Layers::default(), |total, victim| match victim {
            Victim::Ship { id, loss, .. } if id == ship => total.plus(loss),
            _ => total,
        })
    }

    pub fn hits_on_colony(&self, at: Sector) -> usize {
        self.victims().filter(|victim| *victim == Victim::Terrain { kind: Terrain::Colony, at }).count()
    }

    /// Each ship that is destroyed or captured, and how.
    pub fn lost_ships(&self) -> impl Iterator<Item = (ShipId, Cause)> {
        self.events().filter_map(|event| match *event {
            Event::Destroyed { ship, cause, .. } => Some((ship, cause)),
            _ => None,
        })
    }
}

/// The first `early` events come before the enemy fires.
fn shots_in(end_events: &[Event], early: usize) -> Vec<Shot> {
    let mut shots = Vec::<Shot>::new();
    for (index, event) in end_events.iter().take_while(|event| **event != EngagementEvent::Recovered.into()).enumerate()
    {
        if let Event::Engagement(EngagementEvent::Fired { ship, weapon, from, to }) = *event {
            shots.push(Shot { ship, weapon, from, to, victims: Vec::new(), is_early: index < early });
        } else if let Some(shot) = shots.last_mut() {
            // A rammer's own damage is no part of what it hits.
            let is_own = |victim: &Victim| matches!(victim, Victim::Ship { id, .. } if *id == shot.ship);
            let victim = Victim::of(event).filter(|victim| !is_own(victim));
            shot.victims.extend(victim);
        }
    }
    shots
}
