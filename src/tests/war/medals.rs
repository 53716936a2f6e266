//! Each medal is earned by real play, and missed by play that falls just short.

use super::*;
use crate::rules::war::{Supernova, medals_earned};
use crate::rules::{Content, Event};
use crate::tests::engagement::{self, BYSTANDER};

/// A game, and the events of some orders in it.
struct Attempt {
    start: Scene,
    events: Vec<Event>,
}

impl Attempt {
    fn of(mut game: Game, orders: &str) -> Self {
        let start = game.scene.clone();
        Self { start, events: orders.split(';').flat_map(|order| game.play(order).events.clone()).collect() }
    }

    fn earns(&self, key: &str) -> bool {
        medals_earned(&self.start, self.events.iter()).iter().any(|medal| medal.key() == key)
    }

    fn then(mut self, next: Self) -> Self {
        self.events.extend(next.events);
        self
    }
}

/// The player is at (3, 3), and wins by lasting `turns`.
fn battle(own: &str, others: impl IntoIterator<Item = String>, rest: &str, orders: &str) -> Attempt {
    let others: Vec<_> = others.into_iter().collect();
    let others: Vec<_> = others.iter().map(String::as_str).chain([BYSTANDER]).collect();
    let objective = if rest.contains("objective") { "" } else { "objective = 'survive'" };
    let turns = if rest.contains("turns") { "" } else { "turns = 1" };
    let rest = format!("{objective}\n{turns}\n{rest}");
    Attempt::of(engagement::battle(&format!("at = [3, 3]{own}"), &others, &rest), orders)
}

fn unarmed(class: &str, hull: u32, at: [i32; 2]) -> String {
    format!("class = '{class}', hull = {hull}, remove = ['attack'], at = {at:?}")
}

fn frail(places: &[[i32; 2]]) -> Vec<String> {
    places.iter().map(|&at| unarmed("klingon", 1, at)).collect()
}

fn terrain(kind: &str, places: &[[i32; 2]]) -> String {
    format!("{kind} = [{}]", places.iter().map(|at| format!("{{ at = {at:?} }}")).collect::<Vec<_>>().join(", "))
}

const ROUND_STAR: [[i32; 2]; 7] = [[2, 5], [2, 6], [2, 7], [3, 7], [4, 7], [4, 6], [4, 5]];
const ALONGSIDE: [[i32; 2]; 5] = [[2, 3], [3, 4], [4, 3], [3, 2], [2, 2]];
const BEHIND_THOSE: [[i32; 2]; 5] = [[1, 3], [3, 5], [5, 3], [3, 1], [1, 1]];

fn nova(own: &str, kills: usize, orders: &str) -> Attempt {
    battle(own, frail(&ROUND_STAR[..kills]), &terrain("star", &[[3, 6]]), orders)
}

fn repulsed(kills: usize, into: &str, orders: &str) -> Attempt {
    battle(", add = ['repulsor']", frail(&ALONGSIDE[..kills]), &terrain(into, &BEHIND_THOSE), orders)
}

fn crossfire(pairs: i32, hull: u32) -> Attempt {
    let pair = |row| [format!("class = 'klingon', aim = 'e', at = [{row}, 0]"), unarmed("klingon", hull, [row, 1])];
    battle("", (0..pairs).flat_map(pair), "", "end")
}

fn blocked(class: &str, count: usize) -> Attempt {
    let arrivals = BEHIND_THOSE[..count].iter().map(|at| format!("class = '{class}', arrives = 2, at = {at:?}"));
    battle("", arrivals, &format!("turns = 2\n{}", terrain("asteroid", &BEHIND_THOSE)), "end")
}

fn under_fire(shields: u32, shots: usize) -> Attempt {
    let drones = ALONGSIDE
        .iter()
        .zip(["s", "w", "n", "e"])
        .take(shots)
        .map(|(at, aim)| format!("class = 'drone', aim = '{aim}', at = {at:?}"));
    battle(&format!(", shields = {shields}"), drones, "", "end")
}

fn boarded(classes: [&str; 3], orders: &str) -> Attempt {
    battle("", classes.iter().zip(ALONGSIDE).map(|(class, at)| unarmed(class, 1, at)), "turns = 3", orders)
}

fn giant(parts: &str, others: &[&str]) -> Attempt {
    let giant = format!("{}{parts}", unarmed("klingon", 1, [3, 4]));
    battle("", [giant].into_iter().chain(others.iter().map(|&ship| ship.into())), "", "phasers e; end")
}

fn pods(beside: usize) -> Attempt {
    let pods =
        ALONGSIDE[..beside].iter().chain(&[[0, 0]]).map(|at| format!("class = 'escape_pod', ally = true, at = {at:?}"));
    battle("", pods, "objective = 'rescue'\nturns = 2", "end")
}

fn reliefs(count: usize) -> Attempt {
    let one = || {
        let mut game = with_fleets(&[Fleet { ships: vec![class("tholian")], ..fleet("klingon", [1, 1], "vega") }]);
        game.play("wait");
        Attempt::of(game, "warp 2 2; end; end; end; end")
    };
    (1..count).fold(one(), |all, _| all.then(one()))
}

fn burnt(orders: &str) -> Attempt {
    let star = Supernova { at: [1, 5].into(), stardate: 1 };
    Attempt::of(
        with_fleets(&[fleet("klingon", [0, 5], "altair")]).staged(|scene| war_of(scene).supernovas = vec![star]),
        orders,
    )
}

fn mark_twos(orders: &str) -> Attempt {
    let game = with_fleets(&[]).staged(|scene| {
        (scene.turn.phase, scene.turn.awaiting) = (Phase::Salvage, Some(Prompt::Reward));
        war_of(scene).ledger.offers =
            ["web", "prow"].map(|key| Offer { choices: vec![Gain::MarkTwo(module(key))], prize: None }).into();
    });
    Attempt::of(game, orders)
}

/// The last flagship is one shot from its end.
fn last_shot(orders: &str) -> Attempt {
    let mut game = with_one_power(&[flagship([6, 0], 1)]);
    game.play("warp 6 0");
    let game = game.staged(|scene| {
        scene.terrain.clear();
        scene.ships.truncate(2);
        (scene.ships[0].at, scene.ships[1].at) = ([0, 0].into(), [0, 1].into());
    });
    Attempt::of(game, orders)
}

/// A won War that had these events before its last shot.
fn won_after(earlier: Attempt) -> Attempt {
    let victory = last_shot("phasers e");
    Attempt { start: victory.start.clone(), ..earlier }.then(victory)
}

/// One that earns it, and those that fall short in each way.
fn attempts(key: &str) -> (Attempt, Vec<Attempt>) {
    const FLAGSHIP: &str =
        ", parts = { flagship = {}, hull = { now = 1, max = 1 }, shields = { now = 0, max = 0 }, impulse = 1 }";
    const THREE_BOARDINGS: &str = "board n; end; board e; end; board s; end";
    let short_by_one = |needed: usize, attempt: &dyn Fn(usize) -> Attempt| (attempt(needed), vec![attempt(needed - 1)]);
    let without_firing = |kills| {
        let misses = vec![
            repulsed(kills - 1, "asteroid", "use repulsor; end"),
            repulsed(kills, "asteroid", "use repulsor; torpedo se; end"),
        ];
        (repulsed(kills, "asteroid", "use repulsor; end"), misses)
    };
    match key {
        "two_birds" => (nova("", 2, "torpedo e"), vec![nova("", 1, "torpedo e"), nova("", 2, "torpedo e; undo; end")]),
        "domino" => short_by_one(4, &|kills| nova("", kills, "torpedo e")),
        "chain_reaction" => {
            short_by_one(3, &|stars| battle("", [], &terrain("star", &[[3, 5], [3, 6], [3, 7]][..stars]), "torpedo e"))
        }
        "clockwork" => short_by_one(7, &|kills| nova(", add = ['wreckage']", kills, "torpedo e")),
        "pile_up" => short_by_one(4, &|ships| repulsed(ships, "star", "use repulsor")),
        "clean_hands" => without_firing(4),
        "own_goal" => short_by_one(3, &|pairs| crossfire(pairs as i32, 1)),
        "firing_circle" => short_by_one(5, &|pairs| crossfire(pairs as i32, 9)),
        "clean_sweep" => short_by_one(6, &|kills| nova("", kills, "torpedo e; end")),
        "gatekeeper" => short_by_one(3, &|marks| blocked("klingon", marks)),
        "lightning_rod" => (under_fire(3, 3), vec![under_fire(3, 2), under_fire(3, 4)]),
        "skipping_stone" => short_by_one(4, &|jumps| {
            battle(
                ", add = ['blink_drive']",
                [],
                "",
                &format!("{}; end", ["move e", "move w"].repeat(2)[..jumps].join(";")),
            )
        }),
        "spanner" => short_by_one(2, &|bays| blocked("stinger", bays)),
        "lifeguard" => short_by_one(2, &pods),
        "pacifist" => without_firing(5),
        "press_gang" => (
            boarded(["klingon"; 3], THREE_BOARDINGS),
            vec![
                boarded(["klingon"; 3], "board n; end; board e; end; end"),
                boarded(["klingon"; 3], "board n; end; board e; end; board s; quit"),
            ],
        ),
        "event_horizon" => short_by_one(3, &|ships| repulsed(ships, "black_hole", "use repulsor; end")),
        "sunburn" => short_by_one(4, &|kills| nova("", kills, "torpedo e; end")),
        "giant_killer" => {
            (giant(FLAGSHIP, &[]), vec![giant("", &[]), giant(FLAGSHIP, &["class = 'drone', aim = 's', at = [1, 3]"])])
        }
        "weather_eye" => {
            short_by_one(2, &|ships| battle("", frail(&[[0, 1], [0, 5]][..ships]), "hazard = { flare = [0] }", "end"))
        }
        "rabbit_hole" => {
            let rest = format!("turns = 2\n{}", terrain("wormhole", &[[1, 3], [1, 6], [5, 3], [5, 6]]));
            let attempt = |orders| battle("", frail(&[[2, 3], [4, 3]]), &rest, orders);
            (attempt("push n; end; push s; end"), vec![attempt("push n; end; end")])
        }
        "rooted" => {
            (nova("", 4, "torpedo e; end"), vec![nova("", 3, "torpedo e; end"), nova("", 4, "torpedo e; move n; end")])
        }
        "first_flag" => (giant(FLAGSHIP, &[]), vec![giant("", &[])]),
        "headhunter" => (
            boarded(["tracker"; 3], THREE_BOARDINGS),
            vec![boarded(["tracker", "tracker", "klingon"], THREE_BOARDINGS)],
        ),
        "cavalry" => short_by_one(7, &reliefs),
        "moth" => (burnt("decoy 1 5; wait"), vec![burnt("wait")]),
        "collector" => (mark_twos("take 1; take 1"), vec![mark_twos("take 1")]),
        "peace" => (last_shot("phasers e"), vec![last_shot("quit")]),
        "nobody_left" => {
            let fall = Attempt::of(with_fleets(&[fleet("klingon", [1, 1], "vega")]), "wait; wait; wait; wait");
            (last_shot("phasers e"), vec![won_after(fall)])
        }
        "long_patrol" => {
            let visit = Attempt::of(with_fleets(&[]), "warp 6 4; undock");
            (last_shot("phasers e"), vec![won_after(visit)])
        }
        _ => panic!("{key} has no test"),
    }
}

#[test]
fn each_medal_is_earned_by_its_stunt_and_not_by_a_near_miss() {
    let medals = &Content::built_in().medals;
    let is_wrong = |key: &&str| {
        let (hit, misses) = attempts(key);
        !hit.earns(key) || misses.iter().any(|miss| miss.earns(key))
    };
    assert_eq!(
        (medals.len(), medals.iter().map(|medal| medal.key()).filter(is_wrong).collect::<Vec<_>>()),
        (30, vec![])
    );
}
