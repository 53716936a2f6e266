//! The ace's next action in words, and what its plan is for.

use super::{Preview, Victim};
use crate::rules::engagement::{Action, EngagementOrder};
use crate::rules::{Cause, Ending, Outcome, Ship, ShipId, Side, Terrain, View};
use crate::words::engagement::{compass, device_use, thing_at};
use crate::words::{capitalised, in_a_list, ship_name};

pub(super) fn of(view: &View, plan: &[Action]) -> Option<String> {
    let (idle, planned) = (Preview::of(view, &[])?, Preview::of(view, plan)?);
    let Some(&first) = plan.first() else {
        let is_safe = idle.resolve == view.engagement()?.resolve && idle.hull == view.player()?.parts.hull_now();
        let why = if is_safe { "nothing is lost, and there is no more to gain" } else { "no action would save more" };
        return Some(format!("End the turn: {why}."));
    };
    let mut sentence = phrase(view, first)?;
    let purpose = plan.iter().position(|action| !action.kind().is_travel()).filter(|&index| index > 0);
    if let Some(index) = purpose {
        let there = Preview::of(view, &plan[..index])?.before_fire;
        sentence += &format!(", to {} {}", if index > 1 { "go on and" } else { "then" }, phrase(&there, plan[index])?);
    }
    let gains = all_gains(view, &idle, &planned);
    let threat = worst_threat(view, &idle, &planned).unwrap_or_default();
    let subject = if plan.len() > 1 { "The whole plan" } else { "That" };
    Some(format!("{threat}{}. {subject} {gains}.", capitalised(&sentence)))
}

/// A whole turn's orders, and what they gain.
pub fn recap(view: &View, orders: &[EngagementOrder]) -> Option<String> {
    let action = |order: &EngagementOrder| if let EngagementOrder::Act(action) = *order { Some(action) } else { None };
    let plan: Vec<_> = orders.iter().filter_map(action).collect();
    let step = |index: usize| phrase(&Preview::of(view, &plan[..index])?.before_fire, plan[index]);
    let steps = (0..plan.len()).map(step).collect::<Option<Vec<_>>>().filter(|steps| !steps.is_empty())?;
    let gains = all_gains(view, &Preview::of(view, &[])?, &Preview::of(view, &plan)?);
    Some(format!("{}. That {gains}.", capitalised(&in_a_list(&steps))))
}

fn all_gains(view: &View, idle: &Preview, planned: &Preview) -> String {
    let gains = gains(view, idle, planned);
    if gains.is_empty() { "leaves you better placed".into() } else { in_a_list(&gains) }
}

/// A shot at the player's side that the plan spoils, as a sentence to lead with.
fn worst_threat(view: &View, idle: &Preview, planned: &Preview) -> Option<String> {
    let is_ours = |victim: &&Victim| match **victim {
        Victim::Ship { id, loss, .. } => {
            view.ship(id).is_some_and(|ship| ship.side != Side::Enemy) && loss.hull > planned.loss_of(id).hull
        }
        Victim::Terrain { kind, at } => kind == Terrain::Colony && planned.hits_on_colony(at) == 0,
        Victim::LentShield { .. } => false,
    };
    let (shot, victim) = idle.shots.iter().find_map(|shot| Some((shot, shot.victims.iter().find(is_ours)?)))?;
    let ship = view.ship(shot.ship)?;
    Some(format!("{} is about to hit {}. ", ship_name(ship.class, &ship.parts), thing_at(view, victim.at())))
}

/// Such as "push the Klingon".
pub fn phrase(view: &View, action: Action) -> Option<String> {
    let at = view.position()?.target(action).ok()?;
    let target = thing_at(view, at);
    let (kit, kind) = (&view.player()?.parts.items, action.kind());
    let replacement = kind.basic().ok().and_then(|basic| kit.replacement_of(basic));
    Some(match action {
        _ if let Some(((fitting, _), way)) = replacement.zip(action.direction()) => {
            let is_at_thing = view.ship_at(at).is_some() || view.terrain_at(at).is_some();
            let toward = if is_at_thing { format!(", at {target}") } else { String::new() };
            format!("use {} to the {}{toward}", fitting.item.short_name(), compass(way))
        }
        Action::Move(direction) => format!("move {}", compass(direction)),
        Action::Phasers(_) => format!("fire phasers at {target}"),
        Action::Torpedo(_) => format!("torpedo {target}"),
        Action::Shields => "raise shields".into(),
        Action::Use(module, at) => device_use(module, at, view),
        Action::Push(_) | Action::Pull(_) | Action::Board(_) => format!("{} {target}", action.kind()),
    })
}

/// What the plan does that doing nothing would not, the most important first.
fn gains(view: &View, idle: &Preview, planned: &Preview) -> Vec<String> {
    let is_won = |preview: &Preview| preview.ending.map(Ending::outcome) == Some(Outcome::Won);
    let enemy = |id: ShipId| {
        view.ship(id).filter(|ship| ship.side == Side::Enemy).map(|ship| ship_name(ship.class, &ship.parts))
    };
    let mut gains = Vec::new();
    gains.extend((is_won(planned) && !is_won(idle)).then(|| "wins the battle".to_owned()));
    gains.extend((planned.resolve > idle.resolve).then(|| format!("saves {} resolve", planned.resolve - idle.resolve)));
    gains.extend((planned.hull > idle.hull).then(|| format!("saves {} hull", planned.hull - idle.hull)));
    let mut does = |verb: &str, names: Vec<String>| {
        gains.extend((!names.is_empty()).then(|| format!("{verb} {}", in_a_list(&names))));
    };
    let is_spared =
        |ship: &&Ship| ship.side == Side::Ally && planned.loss_of(ship.id).hull < idle.loss_of(ship.id).hull;
    match view.ships().iter().filter(is_spared).collect::<Vec<_>>()[..] {
        [] => {}
        [ally] => does("protects", vec![ship_name(ally.class, &ally.parts)]),
        ref allies => does("protects", vec![format!("{} friendly ships", allies.len())]),
    }
    for (verb, is_capture) in [("captures", true), ("destroys", false)] {
        let lost = planned.lost_ships().filter(|(_, cause)| (*cause == Cause::Captured) == is_capture);
        does(verb, lost.filter_map(|(id, _)| enemy(id)).collect());
    }
    if gains.len() < 2 {
        let hurt = planned.victims().find_map(|victim| match victim {
            Victim::Ship { id, loss, .. } if loss.hull > 0 && planned.lost_ships().all(|(lost, _)| lost != id) => {
                enemy(id)
            }
            _ => None,
        });
        gains.extend(hurt.map(|name| format!("damages {name}")));
    }
    gains.truncate(3);
    gains
}
