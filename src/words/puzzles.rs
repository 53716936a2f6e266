//! A puzzle's goal and themes in words.

use super::grammar::{count, in_a_list};
use crate::rules::engagement::{Fortune, PuzzleGoal, Standing};
use crate::rules::{Objective, Scene, Terrain, View};
use crate::scenario::puzzles::Theme;

pub fn goal(goal: PuzzleGoal, view: &View) -> String {
    let mut asks = vec![match (goal.most_loss, view.has_terrain(Terrain::Colony)) {
        (0, true) => "lose no hull, and let no colony be hit".into(),
        (0, false) => "lose no hull".into(),
        (most, true) => format!("lose at most {most}, counting hull and resolve together"),
        (most, false) => format!("lose at most {most} hull"),
    }];
    asks.extend((goal.kills > 0).then(|| format!("destroy {}", count(goal.kills, "ship"))));
    asks.extend((goal.captures > 0).then(|| format!("capture {}", count(goal.captures, "ship"))));
    asks.extend(progress(goal.standing, view.mission().objective));
    let (first, rest) = asks.split_at(1);
    let rest = if rest.is_empty() { String::new() } else { format!(" Also {}.", in_a_list(rest)) };
    format!("In this one turn, {}.{rest}", first[0])
}

fn progress(Standing { fortune, work_left }: Standing, objective: Objective) -> Option<String> {
    Some(match (fortune, objective) {
        (Fortune::Won, _) => "win the battle".into(),
        (_, Objective::Survive | Objective::Solve) => return None,
        (Fortune::Failed, _) if work_left == u32::MAX => return None,
        _ if work_left == u32::MAX => "keep the battle from being lost".into(),
        (_, Objective::Intercept | Objective::Capture | Objective::Demolish) => {
            format!("get the target's hull and shields down to {work_left} in all")
        }
        (_, Objective::Destroy) => format!("leave at most {} to be destroyed", count(work_left, "ship")),
        (_, Objective::Blockade) => format!("leave at most {} to be passed", count(work_left, "beacon")),
        _ => "do as well by your allies as you did before".into(),
    })
}

/// Of a loss in hull and resolve together, of which so much was `hull`.
pub fn loss_sentence(loss: u32, hull: u32) -> String {
    let parts = [(hull, "hull"), (loss - hull, "resolve")].into_iter().filter(|&(lost, _)| lost > 0);
    format!("You lost {}.", in_a_list(&Vec::from_iter(parts.map(|(lost, what)| format!("{lost} {what}")))))
}

/// Why an answer has failed.
pub fn shortcoming(end: &Scene) -> Option<String> {
    let (goal, stakes, deeds) = (end.puzzle_goal()?, end.stakes()?, end.deeds()?);
    Some(match stakes.lost_since(goal.stakes) {
        loss if loss > goal.most_loss => loss_sentence(loss, goal.stakes.hull.saturating_sub(stakes.hull)),
        _ if deeds.kills < goal.kills => format!("You destroyed {} of the {}.", deeds.kills, goal.kills),
        _ if deeds.captures < goal.captures => format!("You captured {} of the {}.", deeds.captures, goal.captures),
        _ => "That does too little for the battle's objective.".into(),
    })
}

/// Its name, and what happens in it.
pub fn theme(theme: Theme) -> (&'static str, &'static str) {
    match theme {
        Theme::BlockedArrival => ("Blocked arrival", "Something is left on an arrival's mark."),
        Theme::Nova => ("Nova", "A star goes nova."),
        Theme::BlackHole => ("Black hole", "A ship goes into a black hole."),
        Theme::BodyBlock => ("Body block", "Your shields take a shot that was meant for a colony."),
        Theme::Chain => ("Chain", "What you do sets off one of your items."),
        Theme::Crossfire => ("Crossfire", "One enemy shoots another."),
        Theme::Capture => ("Capture", "A ship is boarded."),
        Theme::Cover => ("Cover", "A shot is stopped by something that was not in its way before."),
        Theme::TwoForOne => ("Two for one", "One action destroys two ships."),
        Theme::Ambush => ("Ambush", "You fire from the cloak, get it back, and fire from it again."),
        Theme::Collision => ("Collision", "A ship is sent into something solid."),
    }
}
