//! Deals a battle from a seed: its objective, its board and its fleets.

use super::tuning::{Fleet, Level, TUNING};
use crate::rules::engagement::{Bonus, Engagement, Faction, Impulse, Marked, Position, SectorSet};
use crate::rules::{
    Bounds, Class, Dice, Feature, Hull, Objective, Reinforcement, Rules, Scene, Sector, Ship, ShipId, Side, Tactic,
    Terrain,
};

/// A board is dealt again until its first turn is a puzzle with an answer, but not for ever.
const MOST_DEALS: usize = 40;

pub(super) fn deal(
    level: &Level,
    player: &Ship,
    resolve: u32,
    bonus: Option<Bonus>,
    scene: &mut Scene,
    dice: &mut Dice,
) {
    let objective = dice.pick(&TUNING.objectives).unwrap_or(Objective::Survive);
    let mut fleets: Vec<&Fleet> = TUNING.fleets.iter().collect();
    let sides = if objective == Objective::Survive && dice.chance(TUNING.rivals) { 2 } else { 1 };
    let fleets: Vec<_> = (0..sides).map(|_| fleets.remove(dice.between(0, fleets.len() as i32 - 1) as usize)).collect();
    let bonuses: Vec<_> = TUNING.bonuses.iter().copied().filter(|&bonus| suits(bonus, objective)).collect();
    let bonus = bonus.or(dice.pick(&bonuses));
    scene.engagement = Some(Box::new(Engagement::new(resolve, bonus, dice.between(0, u16::MAX.into()) as u32)));
    (scene.mission.objective, scene.mission.last_turn) = (objective, Some(TUNING.turns));
    let has_flagship = matches!(objective, Objective::Survive | Objective::Intercept) && dice.chance(level.flagship);

    let empty = scene.clone();
    for _ in 0..MOST_DEALS {
        *scene = empty.clone();
        let mut dealer = Dealer { free: scene.bounds().sectors().collect(), bounds: scene.bounds(), scene, dice };
        let course = dealer.lay_course(objective);
        dealer.lay_terrain(objective);
        dealer.launch_player(player);
        dealer.launch_enemies(level, &fleets, has_flagship);
        dealer.cast_objective(level, objective, course);
        scene.terrain.sort_unstable();

        if opens_with_a_puzzle(scene, dice.clone()) {
            break;
        }
    }
}

/// One push into a black hole would end a chase before it had begun.
fn has_black_holes(objective: Objective) -> bool {
    objective != Objective::Intercept
}

fn suits(bonus: Bonus, objective: Objective) -> bool {
    match bonus {
        Bonus::Capture => objective != Objective::Capture,
        Bonus::BlackHole => has_black_holes(objective),
        _ => true,
    }
}

/// Whether doing nothing on turn 1 would cost a colony or an ally something, and doing the right thing would cost nothing.
fn opens_with_a_puzzle(scene: &Scene, mut dice: Dice) -> bool {
    Position::of(scene).is_some_and(|mut position| {
        position.move_and_aim(&mut dice, &mut ());
        position.if_ended().0.stakes() < position.stakes() && position.has_clean_answer()
    })
}

struct Dealer<'a> {
    scene: &'a mut Scene,
    dice: &'a mut Dice,
    bounds: Bounds,
    free: SectorSet,
}

impl Dealer<'_> {
    /// Takes a free sector, of those wanted if any is left.
    fn take(&mut self, wanted: SectorSet) -> Sector {
        let choices = if (wanted & self.free).is_empty() { self.free } else { wanted & self.free };
        let at = self.dice.pick(&choices.iter().collect::<Vec<_>>()).expect("the board has room for all that is dealt");
        self.free.remove(at);
        at
    }

    fn lay(&mut self, kind: Terrain, wanted: SectorSet) -> SectorSet {
        let at = self.take(wanted);
        self.scene.terrain.push(Feature { quadrant: None, at, kind });
        SectorSet::only(at)
    }

    /// The sectors at least this far from every edge.
    fn inner(&self, margin: i32) -> SectorSet {
        Bounds { first: self.bounds.first + margin, last: self.bounds.last - margin }.sectors().collect()
    }

    /// For an objective that is a journey, lays its beacon and returns where it starts.
    fn lay_course(&mut self, objective: Objective) -> Option<Sector> {
        let length = match objective {
            Objective::Escort => self.bounds.last,
            Objective::Intercept => TUNING.turns as i32,
            _ => return None,
        };
        let (last, is_across, is_reversed) = (self.bounds.last, self.dice.chance(0.5), self.dice.chance(0.5));
        let line = |along: i32| {
            let along = if is_reversed { last - along } else { along };
            let place = |across| if is_across { Sector::new(across, along) } else { Sector::new(along, across) };
            (2..last - 1).map(place).collect()
        };
        self.lay(Terrain::Beacon, line(last));
        Some(self.take(line(last - length)))
    }

    fn lay_terrain(&mut self, objective: Objective) {
        let (counts, inner) = (&TUNING.terrain, self.inner(1));
        let mut colonies = SectorSet::default();
        for _ in 0..counts.colonies {
            colonies = colonies | self.lay(Terrain::Colony, inner - colonies.grown().grown());
        }
        // Stars come in pairs, so that novas chain, and keep off the colonies, so that a nova is of some use.
        let (clear, mut last) = (self.free - colonies.grown(), SectorSet::default());
        for index in 0..counts.stars {
            last = self.lay(Terrain::Star, clear & if index == 1 { last.grown() } else { self.free });
        }
        for _ in (0..counts.black_holes).filter(|_| has_black_holes(objective)) {
            self.lay(Terrain::BlackHole, inner);
        }
        for _ in 0..counts.asteroids {
            self.lay(Terrain::Asteroid, self.free);
        }
    }

    fn launch_player(&mut self, player: &Ship) {
        let at = self.take(self.inner(2));
        self.scene.ships.push(Ship { at, ..player.clone() });
    }

    fn ship(&self, class: Class, side: Side, at: Sector) -> Ship {
        let id = ShipId((self.scene.ships.len() + self.scene.mission.reinforcements.len()) as u32);
        let mut parts = class.parts(Rules::Engagement).clone();
        parts.tactic = Some(Tactic::Wander);
        Ship { id, class, side, at, parts }
    }

    fn launch_enemies(&mut self, level: &Level, fleets: &[&Fleet], has_flagship: bool) {
        let beside_player = self.scene.ships.iter().map(|ship| ship.at).collect::<SectorSet>().grown();
        // Rivals spend shots on each other, so there is one more of them.
        let turns = std::iter::repeat_n(1, level.at_start + fleets.len() - 1).chain(level.arrivals.iter().copied());
        let mut decks = vec![Vec::new(); fleets.len()];
        for (index, turn) in turns.enumerate() {
            let (fleet, deck) = (fleets[index % fleets.len()], &mut decks[index % fleets.len()]);
            if deck.is_empty() {
                deck.clone_from(&fleet.ships);
            }
            let drawn = if index < fleets.len() { 0 } else { self.dice.between(0, deck.len() as i32 - 1) as usize };
            let class = Some(fleet.flagship).filter(|_| index == 0 && has_flagship).unwrap_or(deck.remove(drawn));
            let at = self.take(if turn == 1 { self.free - beside_player } else { self.free - self.inner(2) });
            let mut ship = self.ship(class, Side::Enemy, at);
            if fleets.len() == 1 && self.dice.chance(TUNING.hunters) {
                ship.parts.tactic = Some(Tactic::Hunt);
            }
            ship.parts.engagement.faction = (fleets.len() > 1).then_some(Faction((index % fleets.len()) as u32 + 1));
            match turn {
                1 => self.scene.ships.push(ship),
                _ => self.scene.mission.reinforcements.push(Reinforcement { turn, ship }),
            }
        }
    }

    /// Adds the transport, or marks the leading enemy.
    fn cast_objective(&mut self, level: &Level, objective: Objective, start: Option<Sector>) {
        if let (Objective::Escort, Some(at), Some(class)) = (objective, start, Class::named("transport")) {
            let mut transport = self.ship(class, Side::Ally, at);
            transport.parts.tactic = Some(Tactic::Convoy);
            self.scene.ships.push(transport);
            self.scene.mission.allies = 1;
        }
        if !matches!(objective, Objective::Intercept | Objective::Capture) {
            return;
        }
        let Some(Ship { at, parts, .. }) = self.scene.ships.iter_mut().find(|ship| ship.side == Side::Enemy) else {
            return;
        };
        parts.engagement.marked = Some(Marked {});
        // A flagship is tough enough.
        if parts.engagement.immovable.is_none() {
            let hull = if objective == Objective::Capture { level.prize_hull } else { level.runner_hull };
            let hull = if parts.borg_adaptation.is_some() { hull * 2 / 3 } else { hull };
            parts.hull = Some(Hull { now: hull, max: hull });
        }
        if let Some(start) = start {
            (*at, parts.tactic) = (start, Some(Tactic::Convoy));
            (parts.transwarp_range, parts.engagement.impulse) = (None, Some(Impulse(1)));
        }
    }
}
