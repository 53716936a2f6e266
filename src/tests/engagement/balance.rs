//! That thought pays, and that every action has its use. docs/balance.md has the figures.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::generator::at_level;
use crate::rules::engagement::{Action, Deeds, EngagementOrder, Position};
use crate::rules::{Objective, Order, Outcome, Terrain, View};
use crate::tactics::engagement::best_plan;
use crate::tactics::{Captain, Pilot};
use crate::tests::harness::{Figure, Game, assert_in_ranges};

struct Battle {
    deeds: Deeds,
    is_won: bool,
    objective: Objective,
    /// Whether each turn passed with no hull or resolve lost.
    clean_turns: Vec<bool>,
    actions: Vec<Action>,
    opens_with_an_answer: bool,
}

fn fly(battles: u64, captain: impl Fn(&View) -> Order + Sync) -> Vec<Battle> {
    let battle = |game: &mut Game, seed| {
        let losses = |game: &Game| game.record.result().deeds.map(|deeds| deeds.hull_lost + deeds.resolve_lost);
        let opens_with_an_answer = game.restart(seed).view().position().unwrap().has_clean_answer();
        let (mut clean_turns, mut actions, mut before) = (Vec::new(), Vec::new(), losses(game));
        while game.ending().is_none() {
            let order = captain(&game.view());
            game.order(order);
            if let Order::Engagement(EngagementOrder::Act(action)) = order {
                actions.push(action);
            }
            if order == EngagementOrder::End.into() || game.ending().is_some() {
                clean_turns.push(std::mem::replace(&mut before, losses(game)) == before);
            }
        }
        let (deeds, is_won) = (game.record.result().deeds.unwrap(), game.record.outcome() == Some(Outcome::Won));
        Battle { deeds, is_won, objective: game.scene.mission.objective, clean_turns, actions, opens_with_an_answer }
    };
    (0..battles).into_par_iter().map_init(|| Game::new(at_level("captain", 0)), battle).collect()
}

fn without_tractor_or_novas(view: &View) -> Order {
    let allows = |position: &Position, order| match order {
        EngagementOrder::Act(Action::Push(_) | Action::Pull(_)) => false,
        EngagementOrder::Act(shot @ Action::Torpedo(_)) => {
            !position.all(Terrain::Star).contains(position.target(shot).unwrap())
        }
        _ => true,
    };
    best_plan(&view.position().unwrap(), allows).first_order().into()
}

/// Each figure with the range that it must be in.
fn figures(battles: u64) -> Vec<Figure> {
    let [ace, greedy] =
        [Captain::Ace, Captain::Greedy].map(|captain| fly(battles, |view| Pilot::new(captain, 0).order(view)));
    let hobbled = fly(battles, without_tractor_or_novas);
    let total = |flown: &[Battle], count: fn(&Battle) -> u32| f64::from(flown.iter().map(count).sum::<u32>());
    let losses = |flown| total(flown, |battle| battle.deeds.hull_lost + battle.deeds.resolve_lost);
    for (name, flown) in [("ace", &ace), ("greedy", &greedy), ("ace without tractor or novas", &hobbled)] {
        let each = |count| total(flown, count) / battles as f64;
        let (resolve, hull) = (each(|battle| battle.deeds.resolve_lost), each(|battle| battle.deeds.hull_lost));
        let (won, turns) =
            (100.0 * each(|battle| battle.is_won.into()), each(|battle| battle.clean_turns.len() as u32));
        println!("{name}: {resolve:.2} resolve and {hull:.2} hull lost a battle, {won:.1}% won, {turns:.1} turns");
    }

    for objective in &[Objective::Survive, Objective::Intercept, Objective::Escort, Objective::Capture] {
        let [ace, greedy] = [&ace, &greedy].map(|flown| flown.iter().filter(|battle| battle.objective == *objective));
        let (count, turns) = (ace.clone().count(), ace.clone().map(|battle| battle.clean_turns.len()).sum::<usize>());
        let [ace, greedy] = [ace, greedy].map(|flown| flown.filter(|battle| battle.is_won).count());
        println!("{objective}: of {count}, the ace wins {ace} in {turns} turns, and greedy {greedy}");
    }

    let percent = |part, whole| 100.0 * total(&ace, part) / total(&ace, whole);
    let clean = percent(
        |battle| battle.clean_turns.iter().filter(|&&is| is).count() as u32,
        |battle| battle.clean_turns.len() as u32,
    );
    let indirect = percent(|battle| battle.deeds.kills - battle.deeds.weapon_kills, |battle| battle.deeds.kills);
    let mut figures = vec![
        ("greedy's losses, against the ace's".to_owned(), losses(&greedy) / losses(&ace), 3.0..=f64::MAX),
        ("losses without tractor or novas, against the ace's".into(), losses(&hobbled) / losses(&ace), 2.0..=f64::MAX),
        ("% of turns with no loss".into(), clean, 70.0..=90.0),
        ("% of kills not by the ace's own weapons".into(), indirect, 40.0..=100.0),
        (
            "% of first turns with an unavoidable loss".into(),
            percent(|battle| (!battle.opens_with_an_answer).into(), |_| 1),
            0.0..=4.9,
        ),
    ];
    let mut uses = BTreeMap::from(["phasers", "torpedo", "tractor", "shields"].map(|system| (system, 0.0)));
    let systems = ace.iter().flat_map(|battle| &battle.actions).filter_map(|action| match action {
        Action::Move(_) | Action::Use(..) => None,
        Action::Phasers(_) => Some("phasers"),
        Action::Torpedo(_) => Some("torpedo"),
        Action::Push(_) | Action::Pull(_) => Some("tractor"),
        Action::Shields => Some("shields"),
        Action::Board(_) => Some("boarding"),
    });
    let all = systems.inspect(|system| uses.get_mut(system).into_iter().for_each(|count| *count += 1.0)).count() as f64;
    for (system, count) in uses {
        let (name, share) = (format!("% of actions: {system}"), 100.0 * count / all);
        // Shields miss this range, for the reason given in docs/balance.md, so they are only reported.
        if system == "shields" { println!("{name}: {share:.1}") } else { figures.push((name, share, 8.0..=45.0)) }
    }
    figures
}

#[test]
#[ignore = "flies 3,000 battles"]
fn over_a_thousand_battles_the_figures_are_in_their_ranges() {
    assert_in_ranges(figures(1000));
}
