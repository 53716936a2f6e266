//! A War's fleets choose among ways to move and aim that are equally good by their own lights, so that few turns are routine.

use super::planning::search;
use super::{Cunning, EventLog, Position};
use crate::rules::Dice;

impl Position<'_> {
    pub fn move_and_aim(&mut self, dice: &mut Dice, log: &mut impl EventLog) {
        // The first turn has been tested already, as the board was dealt.
        if let Some(cunning) = self.cunning.filter(|_| self.turn > 1) {
            *dice = self.dice_for_best_plan(cunning, dice);
        }
        self.move_and_aim_by(dice, log);
    }

    /// Each plan is what one throw of the dice makes of the turn.
    fn dice_for_best_plan(&self, cunning: Cunning, dice: &mut Dice) -> Dice {
        let (mut best, hoped) = ((i64::MIN, dice.clone()), self.content.war.ruthless_loss);
        let most_merit = match cunning {
            Cunning::Fair => 1,
            Cunning::Ruthless => 1 + i64::from(hoped),
        };
        for _ in 0..self.content.war.enemy_plans {
            let (thrown, mut aimed) = (dice.clone(), self.clone());
            aimed.move_and_aim_by(dice, &mut ());
            let simple_loss = search::after_greedys_turn(&aimed).loss_since(&aimed);
            let careful_loss = if simple_loss == 0 {
                0
            } else {
                aimed.after_all(&search::officers_plan(&aimed).actions).loss_since(&aimed)
            };
            let merit = match cunning {
                Cunning::Fair => i64::from(simple_loss > careful_loss) - 2 * i64::from(careful_loss),
                Cunning::Ruthless => i64::from(simple_loss.min(1) + careful_loss.min(hoped)),
            };
            if merit > best.0 {
                best = (merit, thrown);
            }
            if merit == most_merit {
                break;
            }
        }
        best.1
    }
}
