//! Who fires at whom for the rest of this turn, and what comes of it for the player.

use std::collections::HashMap;

use super::lethality::{self, Shot};
use crate::rules::classic::firing::{Initiative, Moment, choose_target};
use crate::rules::{Class, FireOrder, Layers, Parts, Prompt, Sector, Ship, ShipId, Side, View};

/// Each ally that may or may not fall doubles the cases. Past this many, the likelier is taken.
const MOST_ALLY_CASES: u32 = 256;

/// An enemy as it would stand when the shooting starts.
#[derive(Clone, Copy)]
pub struct Attacker<'a> {
    pub id: ShipId,
    pub class: Class,
    pub parts: &'a Parts,
    /// None for a hidden ship that is supposed alongside, with nothing else to shoot at.
    pub at: Option<Sector>,
}

impl<'a> Attacker<'a> {
    pub fn of(ship: &'a Ship) -> Self {
        Self { id: ship.id, class: ship.class, parts: &ship.parts, at: Some(ship.at) }
    }

    pub fn shot_at(&self, target: &Ship) -> Shot {
        Shot::between(self.id, self.parts, &target.parts)
    }

    pub fn reaches(&self, player_at: Sector) -> bool {
        self.at.is_none_or(|at| at.is_adjacent_to(player_at))
    }

    fn is_beside(&self, ally: &Ship) -> bool {
        self.at.is_some_and(|at| at.is_adjacent_to(ally.at))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Chances {
    pub kill: f64,
    pub death: f64,
    pub both: f64,
}

pub struct Exchange<'a> {
    pub view: &'a View,
    pub player: &'a Ship,
    enemies: Vec<&'a Ship>,
    allies: Vec<&'a Ship>,
    /// Neighbouring sectors mostly face the same attackers.
    known: HashMap<(Layers, Vec<Shot>), f64>,
}

impl<'a> Exchange<'a> {
    pub fn new(view: &'a View) -> Option<Self> {
        let player = view.player()?;
        let near = |ship: &&Ship| ship.at.steps_to(player.at) <= player.parts.range().saturating_add(1);
        let allies = view.ships().iter().filter(|ship| ship.side == Side::Ally).collect();
        Some(Self { view, player, enemies: view.enemies().filter(near).collect(), allies, known: HashMap::new() })
    }

    /// The enemies in sight that are next to a sector, in id order.
    pub fn alongside(&self, at: Sector) -> Vec<Attacker<'a>> {
        self.enemies.iter().filter(|ship| ship.at.is_adjacent_to(at)).map(|ship| Attacker::of(ship)).collect()
    }

    pub fn is_simultaneous(&self) -> bool {
        self.view.rules().rule_set().fire_order == FireOrder::Together
    }

    fn moment(&self, attacker: &Attacker) -> Moment {
        self.view
            .rules()
            .rule_set()
            .fire_order
            .moment(Initiative::of(attacker.parts), Initiative::of(&self.player.parts))
    }

    pub fn fires_before_player(&self, attacker: &Attacker) -> bool {
        self.moment(attacker) == Moment::BeforePlayer
    }

    pub fn has_fired(&self, attacker: &Attacker) -> bool {
        self.view.turn().awaiting.is_some_and(Prompt::is_attack) && self.fires_before_player(attacker)
    }

    /// Every weapon that the player has not fired yet.
    pub fn shot_at(&self, target: &Attacker) -> Shot {
        let mut shot = Shot::between(self.player.id, &self.player.parts, target.parts);
        shot.torpedo &= self.view.turn().awaiting != Some(Prompt::Phasers);
        if target.parts.invulnerable.is_some() {
            (shot.torpedo, shot.beam) = (false, None);
        }
        shot
    }

    /// With the player at `at` among `attackers`, giving everything to `target`.
    pub fn chances(&mut self, at: Sector, attackers: &[Attacker<'a>], target: &Attacker) -> Chances {
        let hit = self.shot_at(target).kill_chance(target.parts.layers());
        let mut order = self.firing_order(at, attackers);
        let if_missed = self.peril(at, &order);
        if self.is_simultaneous() || hit == 0.0 {
            return Chances { kill: hit, death: if_missed, both: hit * if_missed };
        }
        let early = order.iter().take_while(|attacker| self.fires_before_player(attacker)).count();
        let before_firing = self.peril(at, &order[..early]);
        order.retain(|attacker| attacker.id != target.id || self.fires_before_player(attacker));
        let if_hit = self.peril(at, &order);
        Chances {
            kill: hit * (1.0 - before_firing),
            death: if_missed + hit * (if_hit - if_missed),
            both: hit * (if_hit - before_firing).max(0.0),
        }
    }

    /// The chance of being destroyed if the player kills nothing.
    pub fn peril_unanswered(&mut self, at: Sector, attackers: &[Attacker<'a>]) -> f64 {
        let order = self.firing_order(at, attackers);
        self.peril(at, &order)
    }

    /// What the player loses if it kills nothing, and every roll is the middle one.
    pub fn typical_loss(&self, at: Sector, attackers: &[Attacker<'a>]) -> Layers {
        let (own, mut order) = (self.player.parts.layers(), self.firing_order(at, attackers));
        order.retain(|attacker| {
            attacker.reaches(at) && !self.is_drawn_off(attacker, at) && self.player.parts.invulnerable.is_none()
        });
        let shots = order.iter().map(|attacker| attacker.shot_at(self.player));
        own.less(shots.fold(own, |left, shot| shot.leaves(left, |roll| roll.min.midpoint(roll.max))))
    }

    /// The chance of being destroyed while firing at the safest target.
    pub fn least_death(&mut self, at: Sector, attackers: &[Attacker<'a>]) -> f64 {
        attackers.iter().map(|target| self.chances(at, attackers, target).death).reduce(f64::min).unwrap_or(0.0)
    }

    /// Whom an attacker fires at, once these allies are lost.
    fn target_of(&self, attacker: &Attacker, reaches_player: bool, lost: &[ShipId]) -> Option<&'a Ship> {
        let allies = self.allies.iter().copied().filter(|ally| attacker.is_beside(ally) && !lost.contains(&ally.id));
        let in_reach = allies.chain(reaches_player.then_some(self.player));
        choose_target(attacker.parts.tactic.unwrap_or_default(), in_reach.map(|ship| (ship.side, ship)))
    }

    /// Whether this attacker's first choice is an ally, with the player at `at`.
    pub fn is_drawn_off(&self, attacker: &Attacker, at: Sector) -> bool {
        self.target_of(attacker, attacker.reaches(at), &[]).is_some_and(|target| target.side == Side::Ally)
    }

    /// The attackers yet to fire, with any further off whose shots decide where a raider's goes.
    fn firing_order(&self, at: Sector, attackers: &[Attacker<'a>]) -> Vec<Attacker<'a>> {
        let mut order = attackers.to_vec();
        let allies_matter = attackers.iter().any(|attacker| self.is_drawn_off(attacker, at));
        if allies_matter {
            order.extend(self.view.enemies().map(Attacker::of).filter(|attacker| !attacker.reaches(at)));
        }
        order.retain(|attacker| !self.has_fired(attacker));
        order.sort_by_key(|attacker| (self.moment(attacker), attacker.id));
        if allies_matter {
            let mut watched: Vec<&Ship> = Vec::new();
            order.reverse();
            order.retain(|attacker| {
                let matters = attacker.reaches(at) || watched.iter().any(|ally| attacker.is_beside(ally));
                if matters && self.is_drawn_off(attacker, at) {
                    watched.extend(self.allies.iter().filter(|ally| attacker.is_beside(ally)));
                }
                matters
            });
            order.reverse();
        }
        order
    }

    fn peril(&mut self, at: Sector, order: &[Attacker]) -> f64 {
        self.peril_given(at, order, Case::default(), MOST_ALLY_CASES)
    }

    fn peril_given(&mut self, at: Sector, order: &[Attacker], mut case: Case, cases: u32) -> f64 {
        for (index, attacker) in order.iter().enumerate() {
            let Some(target) = self.target_of(attacker, attacker.reaches(at), &case.lost) else { continue };
            if target.side == Side::Player {
                case.shots.push((target.id, attacker.shot_at(target)));
                continue;
            }
            let (ally, before) = (target, self.lethality(target, &case));
            case.shots.push((ally.id, attacker.shot_at(ally)));
            let falls = (self.lethality(ally, &case) - before) / (1.0 - before).max(f64::MIN_POSITIVE);
            if cases > 1 && falls > 0.0 && falls < 1.0 {
                let (rest, mut fallen) = (&order[index + 1..], case.clone());
                fallen.lost.push(ally.id);
                return falls * self.peril_given(at, rest, fallen, cases / 2)
                    + (1.0 - falls) * self.peril_given(at, rest, case, cases / 2);
            } else if falls > 0.5 {
                case.lost.push(ally.id);
            }
        }
        self.lethality(self.player, &case)
    }

    fn lethality(&mut self, ship: &Ship, case: &Case) -> f64 {
        let shots: Vec<_> = case.shots.iter().filter(|(target, _)| *target == ship.id).map(|(_, shot)| *shot).collect();
        if shots.is_empty() || ship.parts.invulnerable.is_some() {
            return 0.0;
        }
        let known = self.known.entry((ship.parts.layers(), shots));
        *known.or_insert_with_key(|(target, shots)| lethality::of(*target, shots))
    }
}

/// One way that the volley may have gone so far.
#[derive(Clone, Default)]
struct Case {
    /// Each with its target.
    shots: Vec<(ShipId, Shot)>,
    lost: Vec<ShipId>,
}
