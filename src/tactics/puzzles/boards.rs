//! Playing a War, and taking a board from each turn of its battles.

use std::collections::BTreeMap;

use crate::rules::{Class, Dice, GameWorld, Items, Terrain, View, bare_world};
use crate::scenario::puzzles::{Enemy, PuzzleBoard};
use crate::scenario::{Builtin, Options, Setup};
use crate::tactics::{Captain, Pilot};

/// Every fleet has an elite from this rank on.
const RANK: usize = 7;
/// How many enemies a board keeps at most. With few, it makes an easy puzzle.
const ENEMY_COUNTS: [usize; 6] = [2, 2, 3, 4, 5, 5];
const MOST_ARRIVALS: usize = 2;
/// How many items a board is given. Those that its solution does not need are pared away.
const ITEM_COUNTS: [usize; 5] = [0, 0, 1, 1, 2];

/// The board of each turn, as the officer fights it. Its fleets look for turns that have no simple answer, which suits us.
pub(super) fn battles_of_war(ship: Class, mut dice: Dice) -> impl Iterator<Item = Vec<PuzzleBoard>> {
    let scenario = Builtin::named("war").expect("the War is built in").scenario.clone();
    let level = Some(scenario.content.war.levels[RANK - 1].key().into());
    let setup =
        Setup { scenario, options: Options { level, ship: Some(ship), ..Options::default() }, seed: dice.state()[0] };
    let (mut world, mut pilot, mut battles) =
        (bare_world(), Pilot::new(Captain::Officer, setup.seed), BTreeMap::<_, Vec<_>>::new());
    world.load(&setup.opening());
    world.run_to_prompt();
    let mut scene = world.scene();
    while scene.turn.ending.is_none() {
        let choose = |view: &View| {
            battles.entry(view.game_turn()).or_default().extend(board_of(view, &mut dice));
            pilot.order(view)
        };
        if let Err(refused) = world.play_from_view(&mut scene, choose) {
            pilot.refused(refused);
        }
    }
    battles.into_values()
}

/// At the start of a turn with no flagship. Allies, hazards, doctrines and the objective are left out.
fn board_of(view: &View, dice: &mut Dice) -> Option<PuzzleBoard> {
    let now = view.position().filter(|now| now.flagship().is_none() && view.is_start_of_turn())?;
    let (player, mut terrain) = (now.player().ship, BTreeMap::<_, Vec<_>>::new());
    for feature in view.terrain().iter().filter(|feature| !matches!(feature.kind, Terrain::Beacon | Terrain::Wormhole))
    {
        terrain.entry(feature.kind).or_default().push(feature.at);
    }
    let enemies = now.enemies().take(dice.pick(&ENEMY_COUNTS)?).map(|unit| Enemy {
        class: unit.ship.class,
        at: unit.at,
        aim: unit.aim.unwrap_or_default().direction,
        hull: unit.layers.hull.min(unit.ship.class.parts(view.rules()).hull_now()),
    });
    let arrivals = now.arriving().filter(|unit| unit.parts().flagship.is_none()).map(|unit| (unit.ship.class, unit.at));
    let (mut kit, mut items): (Items, _) = (player.class.parts(view.rules()).items.clone(), Vec::new());
    for _ in 0..dice.pick(&ITEM_COUNTS)? {
        let suits = |item: &_| kit.all().all(|own| own != *item && !own.excludes(*item)) && kit.can_use((*item).into());
        let item = dice.pick_among(view.content().rewards().filter(suits))?;
        kit.insert(item.into());
        items.push(item);
    }
    let board = PuzzleBoard {
        destroy: 0,
        capture: 0,
        ship: player.class,
        at: player.at,
        items,
        enemies: enemies.collect(),
        arrivals: arrivals.take(MOST_ARRIVALS).collect(),
        terrain,
    };
    Some(board).filter(|board| board.enemies.len() > 1)
}
