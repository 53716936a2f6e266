//! What a battle will be.

use super::{Doctrine, Fleet, MapPosition, Region, RegionData};
use crate::rules::{Class, Content, HazardKind, Objective, Rules, Sector, Shape, Ship, Side, Weapon, WeaponHits};

/// A battle as the player sees it before committing. Only its board is left to the dice.
#[derive(Clone, Debug)]
pub struct BattlePlan {
    /// One fleet, or two rivals, each with the ships that it will bring.
    pub sides: Vec<(Fleet, Vec<Class>)>,
    pub objective: Objective,
    pub turns: u32,
    pub doctrines: Vec<Doctrine>,
    pub hazard: Option<HazardKind>,
    pub region: Option<&'static RegionData>,
    pub is_last_stand: bool,
    /// Whether the enemy may aim so that there is no way to save everything.
    pub is_ruthless: bool,
    /// The weapon that ships which adapt have already learnt.
    pub learnt: Option<Weapon>,
}

impl BattlePlan {
    pub fn leader(&self) -> &Fleet {
        &self.sides[0].0
    }

    /// Each kind once.
    pub fn elites(&self) -> Vec<Class> {
        let mut elites: Vec<_> = self.ships().filter(|class| class.data().elite).collect();
        elites.sort_unstable();
        elites.dedup();
        elites
    }

    pub fn ships(&self) -> impl Iterator<Item = Class> {
        self.sides.iter().flat_map(|(_, ships)| ships.iter().copied())
    }
}

impl MapPosition {
    /// Whether there is a battle there with one fleet, which is only to be survived under a clear sky.
    pub fn is_plain_battle_at(&self, at: Sector) -> bool {
        self.battle_at(at).is_some_and(|plan| plan.sides.len() == 1 && plan.leader().is_plain())
    }

    pub fn battle_at(&self, at: Sector) -> Option<BattlePlan> {
        let (place, fleets) = (self.war.place_at(at), self.war.fleets_at(at));
        let invests = |fleet: &Fleet| place.is_some_and(|place| fleet.invests(place));
        let leader = fleets.clone().min_by_key(|fleet| (!fleet.is_flagship(), !invests(fleet)))?;
        // Each flagship has a battle to itself.
        let rival =
            fleets.filter(|fleet| fleet.invader != leader.invader && !fleet.is_flagship() && !leader.is_flagship());
        let fleets: Vec<_> = [leader].into_iter().chain(rival.min_by_key(|fleet| !invests(fleet))).collect();
        let share = fleets.iter().map(|fleet| fleet.ships.len()).min().unwrap_or(0);
        let brought = if fleets.len() == 1 { share } else { (share / 2 + 1).min(share) };

        let objective = match leader.objective {
            _ if leader.is_flagship() => Objective::Intercept,
            _ if fleets.len() > 1 => Objective::Survive,
            // A fleet that has what it came for does not run.
            Objective::Intercept if invests(leader) => Objective::Survive,
            objective => objective,
        };
        let WeaponHits { phasers, torpedo } = self.war.ledger.history.deeds.learnt;
        let (turns, is_last_stand) = (&self.tuning().turns, leader.is_flagship() && self.war.is_last_stand());
        Some(BattlePlan {
            is_last_stand,
            turns: match objective {
                _ if is_last_stand => self.tuning().last_stand.turns,
                _ if leader.is_flagship() => turns.flagship,
                Objective::Survive => turns.hold_out,
                _ => turns.objective,
            },
            hazard: leader.hazard,
            is_ruthless: is_last_stand || self.stardate >= self.difficulty().ruthless_from,
            sides: fleets.iter().map(|&fleet| (fleet.clone(), fleet.ships[..brought].to_vec())).collect(),
            objective,
            // Rivals are trouble enough.
            doctrines: leader.doctrines().filter(|_| fleets.len() == 1).collect(),
            region: place.filter(|_| invests(leader)).and_then(|place| place.site.data().region.map(Region::data)),
            learnt: (phasers > 0 || torpedo > 0).then_some(if torpedo > phasers {
                Weapon::Torpedo
            } else {
                Weapon::Phasers
            }),
        })
    }
}

impl Doctrine {
    /// Those that a ship in a battle carries.
    pub fn carried_by(ship: &Ship, content: &Content) -> impl Iterator<Item = Self> {
        let is_carried = |doctrine: &Self| {
            ship.side == Side::Enemy && ship.parts.has_use_of(doctrine.data().gives) && doctrine.helps(ship.class)
        };
        content.war.doctrines.iter().copied().filter(is_carried)
    }

    /// Whether enough of the escorts could use it. It is never what the leader has, or one answer would fail on all.
    pub(super) fn suits(self, ships: &[Class]) -> bool {
        let leader = ships[0].parts(Rules::War);
        !leader.has_use_of(self.data().gives)
            && 2 * ships.iter().skip(1).filter(|&&class| self.helps(class)).count() >= ships.len() - 1
    }

    pub(super) fn helps(self, class: Class) -> bool {
        let (data, parts) = (self.data(), class.parts(Rules::War));
        let has_line = parts.attack.is_some_and(|attack| attack.shape() == Shape::Line);
        !parts.has_use_of(data.gives) && (has_line || !data.needs_line)
    }
}
