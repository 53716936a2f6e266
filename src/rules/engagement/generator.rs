//! Deals a battle from a seed: its objective, its board and its fleets.

use super::board_layout::{Dealer, has_black_holes};
use super::{Engagement, Level, Opening, ShortBattle, Terms};
use crate::rules::{Bonus, Content, Dice, Objective, Pennant, Rules, Scene, Ship};

impl Level {
    /// Fills an empty opening position with a battle that stands by itself.
    pub fn deal(&self, player: &Ship, resolve: u32, bonus: Option<Bonus>, scene: &mut Scene, dice: &mut Dice) {
        let tuning = &scene.content.engagement;
        let objective = dice.pick(&tuning.objectives).unwrap_or(Objective::Survive);
        let mut fleets: Vec<_> = tuning.fleets.iter().collect();
        let sides = if objective == Objective::Survive && dice.chance(tuning.rivals) { 2 } else { 1 };
        let fleets: Vec<_> = (0..sides).map(|_| dice.draw(&mut fleets)).collect();
        let mut terms = Terms {
            objective,
            fleets: fleets.iter().map(|fleet| fleet.ships.as_slice()).collect(),
            // Rivals spend shots on each other, so there is one more of them.
            arrivals: std::iter::repeat_n(1, self.at_start + sides - 1).chain(self.arrivals.iter().copied()).collect(),
            marked_hull: if objective == Objective::Capture { self.prize_hull } else { self.runner_hull },
            resolve,
            bonus,
            ..Terms::usual(scene.content)
        };
        terms.set_scene(scene, dice);
        let has_flagship = matches!(objective, Objective::Survive | Objective::Intercept) && dice.chance(self.flagship);
        terms.flagship = has_flagship.then_some(fleets[0].flagship);
        terms.deal_board(player, scene, dice);
    }
}

impl ShortBattle {
    /// Fills an empty opening position.
    pub fn deal(&self, player: &Ship, resolve: Option<u32>, bonus: Option<Bonus>, scene: &mut Scene, dice: &mut Dice) {
        let (fleets, arrivals, resolve) =
            (vec![&self.ships[..]], self.arrivals.clone(), resolve.unwrap_or(self.resolve));
        Terms {
            fleets,
            arrivals,
            resolve,
            bonus,
            turns: self.turns,
            opening: self.opening,
            ..Terms::usual(scene.content)
        }
        .deal(player, scene, dice);
    }
}

impl Terms<'_> {
    /// To survive a battle of the usual length, with no enemy yet named.
    pub(in crate::rules) fn usual(content: &'static Content) -> Self {
        Self {
            rules: Rules::Engagement,
            objective: Objective::Survive,
            fleets: Vec::new(),
            flagship: None,
            arrivals: Vec::new(),
            marked_hull: 1,
            resolve: 1,
            bonus: None,
            turns: content.engagement.turns,
            opening: Opening::Puzzle,
            terrain: &content.engagement.terrain,
        }
    }

    /// Fills an empty opening position.
    fn deal(&self, player: &Ship, scene: &mut Scene, dice: &mut Dice) {
        self.set_scene(scene, dice);
        self.deal_board(player, scene, dice);
        scene.number_enemies();
    }

    pub(in crate::rules) fn set_scene(&self, scene: &mut Scene, dice: &mut Dice) {
        let bonuses = scene.content.engagement.bonuses.iter().copied().filter(|&bonus| suits(bonus, self.objective));
        let bonus = self.bonus.or(dice.pick_among(bonuses));
        scene.engagement =
            Some(Box::new(Engagement::new(self.resolve, bonus, dice.between(0, u16::MAX.into()) as u32)));
        (scene.mission.objective, scene.mission.last_turn) = (self.objective, Some(self.turns));
    }

    /// Lays out a scene that has been set, again and again, until it has the opening that is asked for.
    pub(in crate::rules) fn deal_until_open(&self, scene: &mut Scene, dice: &mut Dice, lay_out: impl Fn(&mut Dealer)) {
        let empty = scene.clone();
        for opening in self.opening.attempts() {
            *scene = empty.clone();
            lay_out(&mut Dealer {
                free: scene.bounds().sectors().collect(),
                bounds: scene.bounds(),
                rules: self.rules,
                scene,
                dice,
            });
            scene.terrain.sort_unstable();
            if opening.is_in(scene, dice.clone()) {
                break;
            }
        }
    }

    fn deal_board(&self, player: &Ship, scene: &mut Scene, dice: &mut Dice) {
        // Without its modules, so that a seed's board does not depend on them, and is quick to prove.
        let mut bare = player.clone();
        player.parts.items.won().for_each(|item| bare.parts.remove(item));
        self.deal_until_open(scene, dice, |dealer| {
            let course = dealer.lay_course(self.objective, self.turns, 1);
            dealer.lay_terrain(self);
            dealer.launch_player(&bare);
            dealer.launch_enemies(self);
            dealer.cast_objective(self, &course);
        });
        scene.change(player.id, |ship| ship.parts = player.parts.clone());
    }
}

impl Scene {
    /// An enemy's number is its place in the order of fire, on the board and in the log alike.
    pub fn number_enemies(&mut self) {
        for (ship, number) in self.all_enemies_mut().into_iter().zip(1..) {
            ship.parts.pennant = Some(Pennant(number));
        }
    }
}

fn suits(bonus: Bonus, objective: Objective) -> bool {
    match bonus {
        Bonus::Capture => objective != Objective::Capture,
        Bonus::BlackHole => has_black_holes(objective),
        _ => true,
    }
}
