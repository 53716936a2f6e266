//! The forecast against every possible roll, and against the frequencies of played turns.

use bevy_ecs::world::World;

use crate::rules::classic::defence::{Defence, torpedo_loss};
use crate::rules::{
    BeamKind, Cheat, Content, DamageRange, Dice, Event, GameWorld, Layers, Order, Parts, Prompt, Rules, ShipId, Side,
    Snapshot, Turn, bare_world, beam_loss,
};
use crate::tactics::board::shot_order;
use crate::tactics::forecast::lethality::{self, Shot};
use crate::tactics::forecast::{self, Odds};
use crate::tests::harness::{Game, assert_close, skirmish};

fn by_brute_force(mut target: Layers, shots: &[Shot]) -> f64 {
    let Some((shot, rest)) = shots.split_first() else { return f64::from(u8::from(target.hull == 0)) };
    if shot.torpedo {
        target = target.less(torpedo_loss(target));
    }
    let (kind, roll) = shot.beam.unwrap();
    let after = |rolled| target.less(beam_loss(kind, shot.defence.dealt(rolled), target));
    roll.values().map(|rolled| by_brute_force(after(rolled), rest)).sum::<f64>() / f64::from(roll.faces())
}

#[test]
fn any_volley_matches_the_enumeration_of_its_rolls() {
    let (mut dice, mut in_doubt) = (Dice::new(1), 0);
    for _ in 0..1500 {
        let mut number = |low, high| dice.between(low, high) as u32;
        // Sometimes on the scale of real ships, which the standard abilities are made for.
        let scale = [1, 1, 20][number(0, 2) as usize];
        let target = Layers { shields: number(0, 40 * scale as i32), hull: number(1, 30 * scale as i32) };
        let shots: Vec<_> = (0..number(1, 4))
            .map(|_| {
                let (min, step) = (number(0, 6) * scale, number(1, 3) * scale);
                let kind = [BeamKind::Phasers, BeamKind::Disruptors, BeamKind::Antiproton][number(0, 2) as usize];
                let roll = DamageRange { min, max: min + step * number(0, 9), step };
                // Any abilities at all, so that a new defence is enumerated too.
                let mut parts = Parts::default();
                Content::built_in()
                    .abilities(Rules::Skirmish, Side::Enemy)
                    .into_iter()
                    .for_each(|row| row.set(&mut parts, number(0, 1) == 0));
                (0..number(0, 4))
                    .for_each(|_| parts.borg_adaptation.iter_mut().for_each(|borg| borg.count_hit(ShipId(0))));
                Shot { torpedo: number(0, 5) == 0, beam: Some((kind, roll)), defence: Defence::of(&parts, ShipId(0)) }
            })
            .collect();
        let expected = by_brute_force(target, &shots);
        assert_close(lethality::of(target, &shots), expected);
        in_doubt += u32::from(expected > 0.0 && expected < 1.0);
    }
    // Far below the count, since every new defence makes more volleys harmless.
    assert!(in_doubt > 150, "only {in_doubt} volleys could go either way");
}

/// Plays out the turn, staying put and giving everything to `target`: killed, died, both.
fn play(world: &mut World, start: &Snapshot, target: ShipId) -> [f64; 3] {
    world.load(start);
    let (from, at) = (start.scene.player().unwrap().at, start.scene.ship(target).unwrap().at);
    let mut events = Vec::new();
    while let Turn { number, awaiting: Some(prompt), .. } = *world.resource::<Turn>()
        && number == start.scene.turn.number
    {
        let order = if prompt == Prompt::Move { Order::Pass } else { shot_order(from, at, prompt) };
        events.extend(world.submit(order).unwrap());
    }
    let fell = |id| events.iter().any(|event| matches!(event, Event::Destroyed { ship, .. } if *ship == id));
    [fell(target), fell(ShipId(0)), fell(target) && fell(ShipId(0))].map(|it_did| f64::from(u8::from(it_did)))
}

/// The average over every way to fix the rolls of the ships from `ship` on.
fn play_every_roll(world: &mut World, start: &mut Snapshot, target: ShipId, ship: usize) -> [f64; 3] {
    let Some(beam) = start.scene.ships.get(ship).map(|ship| ship.parts.beam) else { return play(world, start, target) };
    let Some(beam) = beam else { return play_every_roll(world, start, target, ship + 1) };
    let mut total = [0.0; 3];
    for rolled in beam.damage.values() {
        start.scene.ships[ship].parts.beam.as_mut().unwrap().damage = DamageRange::whole_numbers(rolled, rolled);
        let result = play_every_roll(world, start, target, ship + 1);
        total = std::array::from_fn(|index| total[index] + result[index] / f64::from(beam.damage.faces()));
    }
    start.scene.ships[ship].parts.beam = Some(beam);
    total
}

/// What the forecast says of staying put, or at an attack prompt of each target.
fn odds_here(game: &mut Game) -> Vec<Odds> {
    let view = game.view();
    let here = forecast::moves(&view).into_iter().find(|risk| risk.at == view.player().unwrap().at);
    here.map_or_else(|| forecast::attacks(&view), |risk| risk.odds)
}

/// Any classes, packed on a small board with an ally or two, with rolls of two or three faces.
fn brawl(dice: &mut Dice) -> String {
    let classes = ["federation", "klingon", "jemhadar", "borg", "starship"];
    let mut ship = |role: &str, faces: i32| {
        let (class, least) = (dice.pick(&classes).unwrap(), dice.between(1, 4));
        let (hull, shields, most) = (dice.between(2, 6), dice.between(0, 4), least + faces - 1);
        format!("class = '{class}', hull = {hull}, shields = {shields}, damage = [{least}, {most}], {role}")
    };
    let ships = [
        ship("at = [1, 1]", 3),
        ship("tactic = 'hold'", 2),
        ship("tactic = 'raid'", 2),
        ship("tactic = 'raid'", 2),
        ship("tactic = 'wander'", 2),
        ship("tactic = 'hold', ally = true", 1),
        ship("tactic = 'hold', ally = true", 1),
    ];
    skirmish(&ships.each_ref().map(String::as_str), "size = 4")
}

#[test]
fn every_prompt_of_a_brawl_matches_the_rules_played_with_every_roll() {
    let (mut dice, mut scratch, mut in_doubt) = (Dice::new(2), bare_world(), 0);
    for seed in 0..40 {
        let mut game = Game::from_source(&brawl(&mut dice), seed);
        // With nothing hidden, what the player knows is the whole truth.
        game.order(Order::Cheat(Cheat::Sensors));
        while game.scene.turn.number == 1 && game.scene.turn.ending.is_none() {
            for odds in odds_here(&mut game) {
                let [kill, death, both] = play_every_roll(&mut scratch, &mut game.world.snapshot(), odds.target, 0);
                assert_close(odds.kill, kill);
                assert_close(odds.death, death);
                assert_close(odds.both, both);
                in_doubt += u32::from(death > 1e-9 && death < 1.0 - 1e-9);
            }
            game.order(Order::Pass);
        }
    }
    assert!(in_doubt > 30, "only {in_doubt} forecasts could go either way");
}

#[test]
fn the_forecast_matches_the_frequencies_of_played_turns() {
    const TURNS: u32 = 1500;
    let mixed = [
        "class = 'federation', at = [1, 1], shields = 1100, hull = 700",
        "class = 'jemhadar', at = [0, 0], tactic = 'hold'",
        "class = 'klingon', at = [0, 1], tactic = 'hold', remove = ['cloak']",
        "class = 'borg', at = [0, 2], tactic = 'hold'",
    ];
    let duel = "rules = 'duel'\nsize = 2\n\
        ship = [{ class = 'fighter', player = true, hull = 60 }, { class = 'fighter', hull = 30 }]";
    for source in [&skirmish(&mixed, ""), duel] {
        let mut game = Game::from_source(source, 1);
        let (mut start, odds) = (game.world.snapshot(), odds_here(&mut game).remove(0));
        let mut counts = [0.0; 3];
        for seed in 0..TURNS {
            start.dice = Dice::new(seed.into());
            let result = play(&mut game.world, &start, odds.target);
            counts = std::array::from_fn(|index| counts[index] + result[index]);
        }
        assert!(odds.kill > 0.05 && odds.death > 0.05);
        for (count, chance) in counts.into_iter().zip([odds.kill, odds.death, odds.both]) {
            let (expected, deviation) =
                (f64::from(TURNS) * chance, (f64::from(TURNS) * chance * (1.0 - chance)).sqrt());
            assert!((count - expected).abs() <= 4.0 * deviation, "{count} times, against {expected} forecast");
        }
    }
}
