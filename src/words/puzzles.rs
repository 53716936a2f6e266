//! A puzzle's goal and themes in words.

use super::grammar::{count, in_a_list};
use crate::rules::engagement::{Fortune, PuzzleGoal, Standing};
use crate::rules::{Objective, Scene};
use crate::scenario::puzzles::Theme;

pub fn goal(goal: PuzzleGoal, objective: Objective) -> String {
    let mut asks = vec![match goal.most_loss {
        0 => "lose no hull, and let no colony be hit".into(),
        most => format!("lose at most {most} of hull and resolve together"),
    }];
    asks.extend((goal.kills > 0).then(|| format!("destroy {}", count(goal.kills, "ship"))));
    asks.extend((goal.captures > 0).then(|| format!("capture {}", count(goal.captures, "ship"))));
    asks.extend(progress(goal.standing, objective));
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
            format!("leave the target no stronger than you did before: {work_left} in hull and shields together")
        }
        (_, Objective::Destroy) => format!("leave at most {} to be destroyed", count(work_left, "ship")),
        (_, Objective::Blockade) => format!("leave at most {} to be passed", count(work_left, "beacon")),
        _ => "do as well by your allies as you did before".into(),
    })
}

/// Why an answer has failed.
pub fn shortcoming(end: &Scene) -> Option<String> {
    let (goal, stakes, deeds) = (end.puzzle_goal()?, end.stakes()?, end.deeds()?);
    let lost = [(goal.stakes.hull, stakes.hull, "hull"), (goal.stakes.resolve, stakes.resolve, "resolve")];
    let lost =
        lost.into_iter().filter(|(then, now, _)| now < then).map(|(then, now, what)| format!("{} {what}", then - now));
    Some(match stakes.lost_since(goal.stakes) {
        loss if loss > goal.most_loss => format!("You lost {}.", in_a_list(&Vec::from_iter(lost))),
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
