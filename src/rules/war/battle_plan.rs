//! What a battle will be, and dealing it.

use super::WarEvent::BattleBegan;
use super::{Difficulty, Doctrine, Fleet, MapPosition, Region, RegionData};
use crate::rules::engagement::{Bulkheads, Terms, WeakPoint};
use crate::rules::{
    Class, Content, Dice, Galaxy, Hull, Mission, Objective, Rules, Scene, Sector, Shape, Shields, Ship, ShipId, Side,
    Turn, Weapon, WeaponHits,
};

/// A battle as the player sees it before committing. Only its board is left to the dice.
#[derive(Clone, Debug)]
pub struct BattlePlan {
    /// One fleet, or two rivals, each with the ships that it will bring.
    pub sides: Vec<(Fleet, Vec<Class>)>,
    pub objective: Objective,
    pub doctrine: Option<Doctrine>,
    pub region: Option<&'static RegionData>,
    /// The most hull that a flagship will lose in a turn.
    pub flagship_bulkheads: Option<u32>,
    /// Added to every enemy.
    pub shields: u32,
    /// The weapon that ships which adapt have already learnt.
    pub learnt: Option<Weapon>,
}

impl BattlePlan {
    pub fn leader(&self) -> &Fleet {
        &self.sides[0].0
    }

    pub fn weak_point(&self) -> Option<WeakPoint> {
        self.leader().invader.data().weak_point.filter(|_| self.leader().is_flagship())
    }

    pub fn ships(&self) -> impl Iterator<Item = Class> {
        self.sides.iter().flat_map(|(_, ships)| ships.iter().copied())
    }
}

impl MapPosition {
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
        let level = self.war.ledger.level.difficulty();
        Some(BattlePlan {
            sides: fleets.iter().map(|&fleet| (fleet.clone(), fleet.ships[..brought].to_vec())).collect(),
            objective,
            // Rivals are trouble enough.
            doctrine: leader.doctrine.filter(|_| fleets.len() == 1),
            region: place.filter(|_| invests(leader)).and_then(|place| place.site.data().region.map(Region::data)),
            flagship_bulkheads: (level.flagship_bulkheads.get(self.war.withdrawn()))
                .filter(|_| leader.is_flagship())
                .map(|&limit| flagships_share(leader.ships[0], limit)),
            shields: level.shields.get(self.war.withdrawn()).copied().unwrap_or(0),
            learnt: (phasers > 0 || torpedo > 0).then_some(if torpedo > phasers {
                Weapon::Torpedo
            } else {
                Weapon::Phasers
            }),
        })
    }

    /// `scene` is the map's.
    pub(super) fn begin_battle(&mut self, scene: &Scene, dice: &mut Dice) {
        let Some(plan) = self.battle_at(self.ship.at) else { return };
        let level = self.war.ledger.level.difficulty();
        let usual = Terms::usual(self.content);
        let terms = Terms {
            objective: plan.objective,
            fleets: plan.sides.iter().map(|(_, ships)| ships.as_slice()).collect(),
            arrivals: arrivals(plan.ships().count(), level.wave, self.tuning().most_waves),
            has_flagship: plan.leader().is_flagship(),
            marked_hull: if plan.objective == Objective::Capture { level.prize_hull } else { level.runner_hull },
            resolve: self.war.ledger.resolve,
            terrain: plan.region.map_or(usual.terrain, |region| &region.terrain),
            ..usual
        };
        let galaxy = Galaxy { rules: Rules::Engagement, ..scene.galaxy };
        let mut dealt = Scene {
            galaxy,
            turn: Turn::first(galaxy.rules),
            mission: Mission::default(),
            war: None,
            ships: Vec::new(),
            ..scene.clone()
        };
        terms.deal(&Ship { id: ShipId(0), ..self.ship.clone() }, &mut dealt, dice);
        strengthen(&mut dealt, &plan, level);
        let Some(mut board) = dealt.into_board() else { return };
        board.engagement.full_resolve = self.war.ledger.full_resolve;
        board.engagement.is_in_war = true;
        let fleets = plan.sides.iter().map(|(fleet, _)| fleet.id).collect();
        self.happen(BattleBegan { fleets, board: Box::new(board) });
    }
}

/// Of a level's hull and bulkheads. One that adapts has less, since weapons soon stop working on it.
pub fn flagships_share(class: Class, amount: u32) -> u32 {
    if class.parts(Rules::Engagement).borg_adaptation.is_some() { (3 * amount).div_ceil(4) } else { amount }
}

/// The turn on which each ship comes. They come in even waves of up to `wave`, or more if there are too few turns.
fn arrivals(ships: usize, wave: usize, most_waves: usize) -> Vec<u32> {
    let waves = ships.div_ceil(wave).min(most_waves);
    (0..ships).map(|index| 1 + (waves * index / ships) as u32).collect()
}

/// Gives the enemy what the War has taught it, and its leader the bulkheads that make a battle of the chase.
fn strengthen(scene: &mut Scene, plan: &BattlePlan, level: &Difficulty) {
    let (full_hull, sections) =
        (flagships_share(plan.leader().ships[0], level.flagship_hull), scene.content.war.leader_sections);
    for parts in scene.all_ships_mut().filter(|ship| ship.side == Side::Enemy).map(|ship| &mut ship.parts) {
        parts.shields =
            parts.shields.map(|Shields { now, max }| Shields { now: now + plan.shields, max: max + plan.shields });
        if let (Some(adaptation), Some(weapon)) = (&mut parts.borg_adaptation, plan.learnt) {
            adaptation.weapons.count(weapon);
        }
        level.enemy_items.iter().for_each(|&item| parts.fit(item));
        if parts.marked.is_some() {
            if let Some(now) = plan.leader().flagship_hull {
                parts.hull = Some(Hull { now, max: now.max(full_hull) });
            }
            let limit = plan.flagship_bulkheads.unwrap_or(parts.hull_now().div_ceil(sections));
            parts.bulkheads = Some(Bulkheads::new(limit));
            parts.weak_point = plan.weak_point();
        }
    }
    if let Some(doctrine) = plan.doctrine {
        let is_escort = |ship: &&mut Ship| ship.side == Side::Enemy && ship.parts.marked.is_none();
        let mut able: Vec<_> =
            scene.all_ships_mut().filter(is_escort).filter(|ship| doctrine.helps(ship.class)).collect();
        able.sort_by_key(|ship| ship.id);
        able.into_iter().step_by(doctrine.data().every).for_each(|ship| ship.parts.fit(doctrine.data().gives));
    }
}

impl Doctrine {
    /// The one that a ship in a battle carries.
    pub fn of(ship: &Ship, content: &Content) -> Option<Self> {
        let is_carried = |doctrine: &Self| ship.parts.has_use_of(doctrine.data().gives) && doctrine.helps(ship.class);
        content.war.doctrines.iter().copied().find(is_carried).filter(|_| ship.side == Side::Enemy)
    }

    /// Whether enough of the escorts could use it. It is never what the leader has, or one answer would fail on all.
    pub(super) fn suits(self, ships: &[Class]) -> bool {
        let leader = ships[0].parts(Rules::Engagement);
        !leader.has_use_of(self.data().gives)
            && 2 * ships.iter().skip(1).filter(|&&class| self.helps(class)).count() >= ships.len() - 1
    }

    fn helps(self, class: Class) -> bool {
        let (data, parts) = (self.data(), class.parts(Rules::Engagement));
        let has_line = parts.attack.is_some_and(|attack| attack.shape() == Shape::Line);
        !parts.has_use_of(data.gives) && (has_line || !data.needs_line)
    }
}
