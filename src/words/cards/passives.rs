//! What works by itself, in words.

use super::effects::{Telling, about_shields, clause};
use super::voice::{Voice, against_shields, power, times, within};
use crate::rules::engagement::{AMBUSH, FRIENDLY_ADAPTATION};
use crate::rules::{
    ANY_RANGE, Amount, BasicAction, Content, Lent, Modifier, Occasion, Precondition, Quality, Response, Subject,
    Terrain, Trigger, WhenHit, Whom,
};
use crate::words::grammar::{capitalised, count, in_a_list};

/// `None` where the item's action says it all.
pub(super) fn lent(lent: Lent, voice: Voice) -> Option<String> {
    Some(match (lent, voice) {
        (Lent::Cloak, Voice::You) => format!(
            "Locks fail on you, and beams pass through unless they start alongside. Rams and lobs still hit. The shot \
             that drops the cloak does {AMBUSH} more, and a turn without firing restores it."
        ),
        (Lent::Cloak, Voice::It) => "Lines pass through it, unless they start alongside.".into(),
        (Lent::TranswarpRange(_), Voice::You) => return None,
        (Lent::TranswarpRange(range), Voice::It) => format!("It jumps up to {}.", count(range, "sector")),
        (Lent::BorgAdaptation(_), Voice::You) => {
            format!("Once an enemy has hit you, the rest of that turn's shots do {FRIENDLY_ADAPTATION} less.")
        }
        (Lent::BorgAdaptation(0), Voice::It) => "Each repeat of one of your weapons does 1 less to it.".into(),
        (Lent::BorgAdaptation(hits), Voice::It) => {
            format!("Your phasers do {hits} less to it, and each repeat of a weapon 1 less again.")
        }
    })
}

/// `None` if it changes nothing that this owner does.
pub(super) fn modifier(modifier: &Modifier, rating: u32, voice: Voice) -> Option<String> {
    let &Modifier { ref of, cost, free_repeats, reach, least_damage, more_damage, look, pierces, spreads } = modifier;
    let own = of.iter().filter(|&&action| (action == BasicAction::Attack) == (voice == Voice::It));
    let nouns: Vec<_> = own.map(|&action| plural(action).into()).collect();
    let number = |amount: Option<Amount>| amount.map(|amount| amount.with(rating));
    let reach = number(reach).map(|reach| {
        if reach >= ANY_RANGE { "across the board".into() } else { count(reach, "sector") + " along a line" }
    });
    let is_yours = voice == Voice::You;
    let changes = [
        reach.filter(|_| is_yours).map(|reach| format!("reach {reach}")),
        cost.filter(|_| is_yours).map(|cost| format!("cost {}", power(cost))),
        (free_repeats > 0 && is_yours).then(|| format!("work {} more each turn, for no power", times(free_repeats))),
        number(least_damage).map(|least| format!("do at least {least} damage")),
        number(more_damage).map(|more| format!("do {more} more damage")),
        look.and_then(against_shields).map(String::from),
        pierces.then(|| {
            voice
                .pick("hit every enemy on their line, cloaked or not, and nothing else", "go through everything")
                .into()
        }),
        (spreads && !is_yours).then(|| "go along three lines at once".into()),
    ];
    let changes: Vec<_> = changes.into_iter().flatten().collect();
    (!nouns.is_empty() && !changes.is_empty())
        .then(|| format!("{} {} {}.", voice.pick("Your", "Its"), in_a_list(&nouns), in_a_list(&changes)))
}

fn plural(action: BasicAction) -> &'static str {
    match action {
        BasicAction::Move => "moves",
        BasicAction::Phasers => "phasers",
        BasicAction::Torpedo => "torpedoes",
        BasicAction::Push => "pushes",
        BasicAction::Pull => "pulls",
        BasicAction::Shields => "shield boosts",
        BasicAction::Board => "boarding parties",
        BasicAction::Attack => "shots",
    }
}

pub(super) fn quality(quality: Quality, rating: u32, voice: Voice) -> String {
    match quality {
        Quality::Anchored => format!("{} cannot be moved.", voice.pick("You", "It")),
        Quality::Holds(range) => format!("You cannot move while it is {}.", within(range.with(rating))),
        Quality::CoversColonies(range) => {
            format!("Whatever would hit a colony {} hits you instead.", within(range.with(rating)))
        }
        Quality::BoardsUpTo(hull) => format!("You can board a ship with up to {} hull.", hull.with(rating)),
        Quality::FreeMoves(more) => format!("You have {} each turn.", count(more.with(rating), "more free move")),
        Quality::CollisionDamage(more) => format!("Enemies take {} more from every collision.", more.with(rating)),
        Quality::BurstDamage { of, is } => burst(of, Some(is.with(rating))).unwrap_or_default(),
        Quality::RefillsShields => "After every turn your shields are full, with one to spare.".into(),
    }
}

/// What a kind of terrain does when it goes off, if it does. `damage` is in place of the usual.
pub fn burst(terrain: Terrain, damage: Option<u32>) -> Option<String> {
    let response = Content::built_in().battle.burst_of(terrain)?;
    let damage = damage.unwrap_or(response.damage.with(0));
    let cause = match terrain.properties().when_hit {
        WhenHit::Breaks => format!("Any hit or collision sets {} off", terrain.with_article()),
        WhenHit::Nothing | WhenHit::CostsResolve => format!("When it is ignited, {} goes nova", terrain.with_article()),
    };
    Some(format!("{cause}, to {}", respond(response, 0, damage, Some("it"), Voice::You)))
}

pub(super) fn trigger(trigger: &Trigger, rating: u32, voice: Voice) -> String {
    let Trigger { when, with, about, only, does } = trigger;
    let noun = |usual| about.map_or(usual, |subject| voice.noun(subject));
    let verbs: Vec<_> = with.iter().map(|&action| verb(action)).collect();
    let verbs = if verbs.is_empty() { "use an action on".into() } else { verbs.join(" or ") };
    let is_about_owner = *about == Some(Subject::Owner);
    let it = (!is_about_owner).then_some("it");
    let (mut occasion, object) = match when {
        Occasion::Hit => (format!("when you {verbs} {}", noun("something")), it),
        Occasion::LastHit => (format!("once an action, when you {verbs} {}", noun("something")), it),
        Occasion::Action if with.is_empty() => ("after an action".into(), None),
        Occasion::Action => (format!("after you {verbs} something, in an action"), None),
        Occasion::TurnEnd => ("when you end the turn, before anything fires".into(), None),
        Occasion::BetweenTurns => ("after every turn".into(), None),
        Occasion::ShieldHit => (
            voice.pick("when an enemy's shot hits your shields", "when a shot hits its shields").into(),
            Some(voice.pick("that enemy", "whoever fired")),
        ),
        Occasion::Jump => (
            voice.pick("when you move more than one sector at once", "when it rams from afar").into(),
            Some(voice.pick("the sector that you left", "the sector that it left")),
        ),
        Occasion::Destruction => (format!("when {} is destroyed", noun("a ship")), it),
        Occasion::Capture => (format!("when {} is captured", noun("a ship")), it),
        Occasion::Collision => (format!("when {} collides", noun("a ship")), it),
        Occasion::Crossfire => ("when one enemy's shot hits another".into(), Some("the one that was hit")),
        Occasion::Nova => ("when a star goes nova".into(), Some("its sector")),
    };
    if let Some(condition) = only {
        occasion += if *when == Occasion::Action { " that " } else { ", in an action or a shot that " };
        occasion += match condition {
            Precondition::Collision => "causes a collision",
            Precondition::Loss => "destroys or captures a ship",
        };
    }
    let is_where_it_was = matches!(when, Occasion::Destruction | Occasion::Capture) && does.to == Whom::It;
    let object = if is_where_it_was { Some("its sector") } else { object };
    let response = respond(does, rating, does.damage.with(rating), object, voice);
    format!("{}, {}{response}", capitalised(&occasion), voice.pick("", "it "))
}

fn verb(action: BasicAction) -> &'static str {
    match action {
        BasicAction::Move => "move to",
        BasicAction::Phasers => "fire phasers at",
        BasicAction::Torpedo => "torpedo",
        BasicAction::Push => "push",
        BasicAction::Pull => "pull",
        BasicAction::Shields => "raise shields on",
        BasicAction::Board => "board",
        BasicAction::Attack => "fire at",
    }
}

/// To the end of its sentence, and any that must follow. `about` is `None` for the owner.
fn respond(response: &Response, rating: u32, damage: u32, about: Option<&str>, voice: Voice) -> String {
    let Response { to, within: range, look, damage: _, effects } = response;
    let near = |range| match about {
        Some(centre) if range == 1 => format!("alongside {centre}"),
        Some(centre) if range < ANY_RANGE => format!("{} of {centre}", within(range)),
        _ => within(range),
    };
    let (range, opponent) = (range.with(rating), voice.pick("enemy", "ship of yours"));
    let object = match to {
        Whom::It => about.map(String::from),
        Whom::Owner => None,
        Whom::Neighbours => Some(format!("everything {}", near(1))),
        Whom::Opponents => Some(format!("each {opponent} {}", near(range))),
        Whom::NearestOpponent if range == 1 && about.is_none() => Some(format!("one {opponent} alongside")),
        Whom::NearestOpponent => {
            Some(format!("the nearest {}{opponent} {}", about.map_or("", |_| "other "), near(range)))
        }
        Whom::Fleet => {
            Some(format!("{} {}", voice.pick("every ship of yours", "every ship of its fleet"), near(range)))
        }
    };
    let damage = format!("{damage} damage");
    let clause = clause(effects, &Telling { voice, object: object.as_deref(), damage: &damage }) + ".";
    let tie = (*to == Whom::NearestOpponent && voice == Voice::You)
        .then(|| "If two are as near, it is the one that fires first.".into());
    [clause].into_iter().chain(about_shields(effects, *look)).chain(tie).collect::<Vec<_>>().join(" ")
}
