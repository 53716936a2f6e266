//! What works by itself, in words.

use super::effects::{Telling, about_shields, clause};
use super::voice::{Voice, against_shields, power, times, within};
use crate::rules::engagement::{AMBUSH, FRIENDLY_ADAPTATION};
use crate::rules::{
    ANY_RANGE, Amount, BasicAction, Content, Effect, Fitting, Lent, Modifier, Occasion, Precondition, Quality,
    Response, Subject, Terrain, Trigger, WhenHit, Whom,
};
use crate::words::grammar::{capitalised, count, in_a_list};

/// `None` where the item's action says it all.
pub(super) fn lent(lent: Lent, voice: Voice) -> Option<String> {
    Some(match (lent, voice) {
        (Lent::Cloak, Voice::You) => format!(
            "Enemies cannot lock on to you, and can shoot you only from alongside, though ramming and lobbed shots still hit. The shot \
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
        Quality::CrossfireDamage(more) => {
            format!("Enemies take {} more damage from each other's shots.", more.with(rating))
        }
        Quality::SolidEdge(damage) => {
            format!(
                "An enemy that is pushed at the edge of the board collides with it, and takes {}.",
                damage.with(rating)
            )
        }
        Quality::SafeNovas => "Novas do not harm you, your allies or the colonies.".into(),
        Quality::SecondMoveJumps => "Your second move in a turn counts as a jump.".into(),
        Quality::Lacks(action) => lacks(&[action]),
        Quality::Interdicts(range) => {
            format!("You cannot jump (move two sectors or more at once) while it is {}.", within(range.with(rating)))
        }
        Quality::Guards(range) => {
            format!("Ships of its fleet {} take no damage, unless they are guards too.", within(range.with(rating)))
        }
        Quality::Armour(less) => {
            format!("Every hit on {} does {} less, but not an overload.", voice.pick("you", "it"), less.with(rating))
        }
        Quality::ScreensFlagship => "While any turret is left, only a turret can harm the flagship.".into(),
        Quality::Launched(damage) => format!(
            "If anything is on its bay when it is due, it is lost and the flagship takes {}.",
            damage.with(rating)
        ),
    }
}

pub(super) fn lacks(actions: &[BasicAction]) -> String {
    let verbs = actions.iter().map(|&action| match action {
        BasicAction::Move => "move",
        BasicAction::Phasers => "fire phasers",
        BasicAction::Torpedo => "fire torpedoes",
        BasicAction::Shields => "raise shields",
        other => verb(other),
    });
    format!("You cannot {}.", verbs.collect::<Vec<_>>().join(" or "))
}

/// What terrain that the player places does, where its name does not say.
pub fn placed(terrain: Terrain) -> Option<String> {
    let properties = terrain.properties();
    let turn = "It bends one beam a quarter turn clockwise, and breaks.";
    properties.deflects.then(|| turn.into()).or_else(|| burst(terrain, None).filter(|_| properties.keeps_watch))
}

/// What a kind of terrain does when it goes off, if it does. `damage` is in place of the usual.
pub fn burst(terrain: Terrain, damage: Option<u32>) -> Option<String> {
    let response = Content::built_in().battle.burst_of(terrain)?;
    let damage = damage.unwrap_or(response.damage.with(0));
    let cause = match terrain.properties().when_hit {
        _ if damage == 0 => return None,
        _ if terrain.properties().keeps_watch => {
            let (thing, shots) = (terrain.with_article(), respond(response, 0, damage, Some("it"), Voice::It));
            let shots = shots.replace("ship of yours", "enemy");
            return Some(format!("Before the enemy fires, {thing} {shots} It blocks one hit, and lasts one turn."));
        }
        WhenHit::Breaks => format!("Any hit or collision sets {} off", terrain.with_article()),
        WhenHit::Nothing | WhenHit::CostsResolve => format!("When it is ignited, {} goes nova", terrain.with_article()),
    };
    Some(format!("{cause}, to {}", respond(response, 0, damage, Some("it"), Voice::You)))
}

/// An occasion that several in a row answer is told once.
pub(super) fn triggers(fitting: Fitting, voice: Voice) -> impl Iterator<Item = String> {
    let mut last = None;
    fitting.triggers().map(move |each| {
        let (occasion, response) = occasion_and_response(each, fitting.rating(), voice);
        let is_repeat = last.replace(occasion.clone()).is_some_and(|last| last == occasion);
        format!("{} {response}", if is_repeat { "Then".into() } else { occasion })
    })
}

pub(super) fn trigger(trigger: &Trigger, rating: u32, voice: Voice) -> String {
    let (occasion, response) = occasion_and_response(trigger, rating, voice);
    format!("{occasion} {response}")
}

fn occasion_and_response(trigger: &Trigger, rating: u32, voice: Voice) -> (String, String) {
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
        Occasion::Action if with[..] == [BasicAction::Shields] && only.is_none() => {
            ("after you raise shields".into(), None)
        }
        Occasion::Action => (format!("after you {verbs} something, in an action"), None),
        Occasion::TurnEnd => ("when you end the turn, before anything fires".into(), None),
        Occasion::BetweenTurns => ("after every turn".into(), None),
        Occasion::ShieldHit => (
            voice.pick("when an enemy's shot hits your shields", "when a shot hits its shields").into(),
            Some(voice.pick("that enemy", "whoever fired")),
        ),
        Occasion::Jump => (
            voice.pick("when you jump (move two sectors or more at once)", "when it rams from afar").into(),
            Some(voice.pick("the sector that you left", "the sector that it left")),
        ),
        Occasion::Landing => {
            (voice.pick("after you jump (move two sectors or more at once)", "after it rams from afar").into(), None)
        }
        Occasion::HullHit => (voice.pick("when you lose hull", "when it loses hull").into(), None),
        Occasion::Struck => ("when you use an action on it".into(), Some("your ship")),
        Occasion::Misfire => ("when its shot hits its own fleet".into(), Some("the ship that was hit")),
        Occasion::Destruction => (format!("when {} is destroyed", noun("a ship")), it),
        Occasion::Capture => (format!("when {} is captured", noun("a ship")), it),
        Occasion::Collision => (format!("when {} collides", noun("a ship")), it),
        Occasion::Crossfire => ("when one enemy's shot hits another".into(), Some("the one that was hit")),
        Occasion::Nova => ("when a star goes nova".into(), Some("its sector")),
    };
    let cause = if *when == Occasion::Action { " that" } else { ", in an action or a shot that" };
    occasion = match only {
        None => occasion,
        Some(Precondition::Collision) => format!("{occasion}{cause} causes a collision"),
        Some(Precondition::Loss) => format!("{occasion}{cause} destroys or captures a ship"),
        Some(Precondition::Cornered) => format!("once it is cornered, {occasion}"),
    };
    let is_where_it_was = matches!(when, Occasion::Destruction | Occasion::Capture) && does.to == Whom::It;
    let object = if is_where_it_was { Some("its sector") } else { object };
    let response = respond(does, rating, does.damage.with(rating), object, voice);
    (capitalised(&occasion) + ",", voice.pick("", "it ").to_owned() + &response)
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
        Whom::Flagship => Some("the flagship".into()),
        Whom::Neighbours if effects[..] == [Effect::LendShield] => Some(format!("each colony {}", near(1))),
        Whom::Neighbours => Some(format!("everything {}", near(1))),
        Whom::Opponents => Some(format!("each {opponent} {}", near(range))),
        Whom::NearestOpponent if range == 1 && about.is_none() => Some(format!("one {opponent} alongside")),
        Whom::NearestOpponent => {
            Some(format!("the nearest {}{opponent} {}", about.map_or("", |_| "other "), near(range)))
        }
        Whom::OpponentsInLine => Some(format!(
            "each {opponent} that is first in line with {} ({})",
            about.unwrap_or(voice.pick("you", "it")),
            super::voice::range(range)
        )),
        Whom::Fleet => {
            Some(format!("{} {}", voice.pick("every ship of yours", "every ship of its fleet"), near(range)))
        }
    };
    let damage = format!("{damage} damage");
    let clause = clause(effects, &Telling { voice, object: object.as_deref(), damage: &damage }) + ".";
    let clause = match (to, effects.contains(&Effect::Pull), about) {
        (Whom::Opponents, true, Some(_)) => clause.replace('.', " one sector toward there."),
        _ => clause,
    };
    let tie = (*to == Whom::NearestOpponent && voice == Voice::You)
        .then(|| "Of two that are equally near, it hits the one that fires first.".into());
    [clause].into_iter().chain(about_shields(effects, *look)).chain(tie).collect::<Vec<_>>().join(" ")
}
