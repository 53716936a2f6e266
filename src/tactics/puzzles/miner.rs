//! Playing Wars, and keeping those of their turns that make puzzles.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use rayon::prelude::*;

use super::appraisal::{Appraisal, MOST_PLANS, scene_of};
use super::paring::pare;
use crate::rules::engagement::{Action, Position};
use crate::rules::{Class, Content, Dice, Ending, GameWorld, Items, Sector, Seed, Terrain, View, bare_world};
use crate::scenario::puzzles::{Enemy, Puzzle, PuzzleBoard, Theme};
use crate::scenario::{Builtin, Options, Setup, starting_ships};
use crate::tactics::{Captain, Pilot};

/// Every fleet has an elite from this rank on.
const RANK: usize = 5;
/// So many are played at once, whatever the number of cores, so that a seed always gives the same set.
const WARS_AT_ONCE: usize = 20;
/// How many enemies a board keeps at most. With few, it makes an easy puzzle.
const ENEMY_COUNTS: [usize; 6] = [2, 2, 3, 4, 5, 5];
const LEAST_PERCENT_OF_SHIP: usize = 11;
const MOST_ARRIVALS: usize = 2;
/// How many items a board is given. Those that its solution does not need are pared away.
const ITEM_COUNTS: [usize; 5] = [0, 0, 1, 1, 2];

/// The puzzles so far.
struct Haul {
    wanted: usize,
    puzzles: Vec<Puzzle>,
    likenesses: BTreeSet<Likeness>,
}

/// Calls `on_progress` with the number that it has so far.
pub fn mine(seed: Seed, wanted: usize, on_progress: impl Fn(usize)) -> Vec<Puzzle> {
    let (mut haul, mut dice) = (Haul { wanted, puzzles: Vec::new(), likenesses: BTreeSet::new() }, Dice::new(seed));
    while haul.puzzles.len() < wanted {
        let ships: Vec<_> =
            starting_ships(Content::built_in()).filter(|&ship| haul.wants(ship, 2) || haul.wants(ship, 3)).collect();
        let wars: Vec<_> =
            ships.into_iter().cycle().take(WARS_AT_ONCE.min(wanted)).map(|ship| (ship, dice.fork())).collect();
        let battles: Vec<_> =
            wars.into_par_iter().with_max_len(1).flat_map_iter(|(ship, dice)| battles_of_war(ship, dice)).collect();
        let found: Vec<_> = battles.into_par_iter().with_max_len(1).filter_map(|turns| haul.refine(turns)).collect();
        found.into_iter().for_each(|puzzle| haul.offer(puzzle));
        on_progress(haul.puzzles.len());
    }
    // So that neighbouring numbers are not of one ship.
    haul.puzzles.sort_by_cached_key(|_| dice.fork().state());
    haul.puzzles.into_iter().zip(1..).map(|(puzzle, number)| Puzzle { number, ..puzzle }).collect()
}

impl Haul {
    fn count(&self, is_counted: impl Fn(&Puzzle) -> bool) -> usize {
        self.puzzles.iter().filter(|puzzle| is_counted(puzzle)).count()
    }

    /// Of the whole set.
    fn share(&self, percent: usize) -> usize {
        (self.wanted * percent).div_ceil(100)
    }

    /// A tenth have two actions. Some ships give puzzles more readily than others, so room is kept for each one's share.
    fn wants(&self, ship: Class, length: usize) -> bool {
        let of_ship = |ship| self.count(|puzzle| puzzle.board.ship == ship);
        let owed = |ship| (self.wanted * LEAST_PERCENT_OF_SHIP / 100).saturating_sub(of_ship(ship));
        let owed_to_others: usize = starting_ships(Content::built_in()).filter(|&other| other != ship).map(owed).sum();
        let (long, short) =
            (self.count(|puzzle| puzzle.solution.len() > 2), self.count(|puzzle| puzzle.solution.len() == 2));
        of_ship(ship) < self.share(30)
            && if length > 2 { long + owed_to_others < self.share(90) } else { short < self.share(10) }
    }

    fn wants_theme(&self, theme: Theme) -> bool {
        self.count(|puzzle| puzzle.themes[0] == theme) < self.share(20)
    }

    /// One battle gives one puzzle, since its turns are much alike.
    fn refine(&self, turns: Vec<PuzzleBoard>) -> Option<Puzzle> {
        let is_wanted = |found: &Appraisal| {
            self.wants(found.board.ship, found.solution().len()) && self.wants_theme(found.themes[0])
        };
        let longest = if self.wants(turns.first()?.ship, 3) { usize::MAX } else { 2 };
        let pared = pare(
            turns.into_iter().flat_map(|board| goals_for(board, longest)).filter_map(Appraisal::of).find(is_wanted)?,
        );
        let (rating, solution) = (pared.rating()?, pared.solution().into());
        Some(Puzzle { number: 0, rating, themes: pared.themes, solution, board: pared.board })
    }

    fn offer(&mut self, puzzle: Puzzle) {
        let is_wanted = self.wants(puzzle.board.ship, puzzle.solution.len()) && self.wants_theme(puzzle.themes[0]);
        if is_wanted && self.puzzles.len() < self.wanted && self.likenesses.insert(likeness(&puzzle.board)) {
            self.puzzles.push(puzzle);
        }
    }
}

/// The board with each goal that so many actions can meet, the plainest first.
fn goals_for(board: PuzzleBoard, longest: usize) -> impl Iterator<Item = PuzzleBoard> {
    let scene = scene_of(&board);
    let feats = Position::of(&scene).filter(|start| start.loss_since(start) > 0).map_or_else(BTreeSet::new, |start| {
        let (mut feats, mut plans) = (BTreeSet::new(), 0..MOST_PLANS);
        let mut visit = |next: &Position, _: &[Action]| {
            let (end, ending) = next.if_ended();
            feats.extend((ending == Some(Ending::Solved)).then(|| (end.kills(), end.captures())));
            if plans.next().is_some() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let is_whole = start.explore(&|next, _| next.actions_taken() < longest, &mut visit).is_continue();
        if is_whole { feats } else { BTreeSet::new() }
    });
    let most_kills = feats.iter().map(|&(kills, _)| (kills, 0)).max().filter(|&(kills, _)| kills > 0);
    let capture = feats.iter().find(|&&(_, captures)| captures > 0).map(|_| (0, 1));
    let goals = feats.first().map(|_| (0, 0)).into_iter().chain(most_kills).chain(capture);
    goals.map(move |(destroy, capture)| PuzzleBoard { destroy, capture, ..board.clone() })
}

/// The board of each turn, as the officer fights it. Its fleets look for turns that have no simple answer, which suits us.
fn battles_of_war(ship: Class, mut dice: Dice) -> impl Iterator<Item = Vec<PuzzleBoard>> {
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
    let now = view
        .position()
        .filter(|now| now.flagship().is_none() && view.engagement().is_some_and(|battle| !battle.can_undo()))?;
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

/// Each piece's place as seen from the player's ship, with what it is.
type Likeness = Vec<([i32; 2], &'static str)>;

/// The same for every rotation, reflection and shift of a board.
pub fn likeness(board: &PuzzleBoard) -> Likeness {
    let terrain = board.terrain.iter().flat_map(|(&kind, sectors)| sectors.iter().map(move |&at| (at, kind.into())));
    let ships = board.enemies.iter().map(|enemy| (enemy.at, enemy.class.key()));
    let pieces: Vec<(Sector, _)> = terrain.chain(ships).chain([(board.at, board.ship.key())]).collect();
    let seen = |way: u8| {
        let sign = |bit: u8| if way & bit == 0 { 1 } else { -1 };
        let place = |&(at, what): &(Sector, _)| {
            let (rows, cols) = ((at.row - board.at.row) * sign(1), (at.col - board.at.col) * sign(2));
            (if way & 4 == 0 { [rows, cols] } else { [cols, rows] }, what)
        };
        let mut likeness: Likeness = pieces.iter().map(place).collect();
        likeness.sort_unstable();
        likeness
    };
    (0..8).map(seen).min().unwrap_or_default()
}
