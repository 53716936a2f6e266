//! Dealing a War's battle from its plan, against the ship as it is really fitted.

use super::WarEvent::BattleBegan;
use super::battle_layout::Layout;
use super::{BattlePlan, MapPosition};
use crate::rules::engagement::{Cunning, Opening, Terms, TerrainCounts};
use crate::rules::{Bonus, Dice, Feature, Galaxy, HazardKind, Mission, Objective, Rules, Scene, Ship, ShipId, Turn};

/// On top of the usual, in a battle where they drift.
const DRIFTING_ASTEROIDS: usize = 4;
/// A mod can have more worlds than a ship has room for actions.
const MOST_GIFTS: usize = 8;

impl MapPosition {
    /// `scene` is the map's.
    pub(super) fn begin_battle(&mut self, scene: &Scene, dice: &mut Dice) {
        let Some(plan) = self.battle_at(self.ship.at) else { return };
        let (tuning, level, terrain) = (self.tuning(), self.difficulty(), self.terrain_for(&plan));
        let is_tested = dice.chance(tuning.tested_share);
        let flagships = usize::from(plan.leader().is_flagship());
        let terms = Terms {
            objective: plan.objective,
            fleets: plan.sides.iter().map(|(_, ships)| &ships[flagships..]).collect(),
            arrivals: self.arrivals(&plan),
            marked_hull: if plan.objective == Objective::Capture { tuning.prize_hull } else { tuning.runner_hull },
            resolve: self.war.ledger.resolve,
            turns: plan.turns,
            opening: if is_tested { Opening::Testing } else { Opening::Fair },
            terrain: &terrain,
            rules: Rules::War,
            ..Terms::usual(self.content)
        };
        let galaxy = Galaxy { rules: Rules::Engagement, ..scene.galaxy };
        let (turn, mission) = (Turn::first(galaxy.rules), Mission::default());
        let mut dealt = Scene { galaxy, turn, mission, war: None, ships: Vec::new(), ..scene.clone() };
        terms.set_scene(&mut dealt, dice);
        if let Some(engagement) = &mut dealt.engagement {
            (engagement.full_resolve, engagement.is_in_war) = (self.war.ledger.full_resolve, true);
            engagement.cunning = Some(if plan.is_ruthless { Cunning::Ruthless } else { Cunning::Fair });
            engagement.is_last_stand = plan.is_last_stand;
        }
        let layout =
            Layout { plan: &plan, terms: &terms, tuning, level, player: Ship { id: ShipId(0), ..self.ship.clone() } };
        terms.deal_until_open(&mut dealt, dice, |dealer| layout.lay_out(dealer));
        // They come after the deal, so that no board is made to need one.
        if plan.is_last_stand {
            dealt.change_player(|parts| self.war.gifts().take(MOST_GIFTS).for_each(|gift| parts.fit(gift)));
        }
        dealt.number_enemies();
        let Some(mut board) = dealt.into_board() else { return };
        board.engagement.bonus.take_if(|bonus| !is_worth_offering(*bonus, &plan, &board.terrain));
        let fleets = plan.sides.iter().map(|(fleet, _)| fleet.id).collect();
        self.happen(BattleBegan { fleets, board: Box::new(board) });
    }

    fn terrain_for(&self, plan: &BattlePlan) -> TerrainCounts {
        let mut terrain = plan.region.map_or(self.content.engagement.terrain, |region| region.terrain);
        terrain.colonies += self.difficulty().colonies;
        // Those battles have other things to protect.
        if matches!(plan.objective, Objective::Escort | Objective::Rescue) {
            terrain.colonies = terrain.colonies.saturating_sub(1);
        }
        if plan.hazard == Some(HazardKind::Drift) {
            terrain.asteroids += DRIFTING_ASTEROIDS;
        }
        terrain
    }

    /// The turn on which each ship comes, a flagship aside. After the first wave they come evenly, so that no turn is idle.
    fn arrivals(&self, plan: &BattlePlan) -> Vec<u32> {
        let (tuning, leader) = (self.tuning(), plan.leader());
        let ships = plan.ships().count() - usize::from(leader.is_flagship());
        let usual = self.difficulty().first_wave.max(ships * 2 / 5);
        let turrets = leader.invader.data().turrets.len();
        // The places that are taken or kept on turn 1, and the turn of the last wave.
        let (places, last_turn) = match plan.objective {
            _ if plan.is_last_stand => (1, (tuning.last_stand.flagship_turn + 2).min(plan.turns - 1)),
            _ if leader.is_flagship() => (1 + turrets, plan.turns - 1),
            Objective::Demolish => (Layout::STATIONS, tuning.turns.hold_out),
            Objective::Intercept | Objective::Capture => (1, tuning.turns.hold_out),
            _ => (0, tuning.turns.hold_out),
        };
        let first = usual.saturating_sub(places / 2).min(tuning.most_enemies.saturating_sub(places)).min(ships);
        let (later, waves) = (ships - first, last_turn.saturating_sub(1).max(1) as usize);
        let mut turns: Vec<_> =
            std::iter::repeat_n(1, first).chain((0..later).map(|index| 2 + (waves * index / later) as u32)).collect();
        // A leader that is to be stopped or boarded comes behind its escorts.
        if !leader.is_flagship() && matches!(plan.objective, Objective::Intercept | Objective::Capture) && later > 0 {
            turns.swap(0, first);
            turns[0] = tuning.turns.latecomer;
        }
        turns
    }
}

/// Nothing comes after the last stand to spend a reward on, and some regions have no star, or no black hole.
fn is_worth_offering(bonus: Bonus, plan: &BattlePlan, terrain: &[Feature]) -> bool {
    !plan.is_last_stand && bonus.needs().is_none_or(|kind| terrain.iter().any(|feature| feature.kind == kind))
}
