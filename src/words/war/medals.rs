//! What each medal asks for and what medals open, in words that are made from their rows.

use crate::rules::{Locked, Medal, MedalData, Span, Stunt};
use crate::words::{capitalised, count, in_a_list};

pub fn card(medal: Medal) -> String {
    let MedalData { within, at_least, without, .. } = medal.data();
    let deeds: Vec<_> = at_least.iter().map(|(&stunt, &times)| deed(stunt, times)).collect();
    let deeds = in_a_list(&deeds);
    let task = match within {
        Span::Action => format!("{deeds} with one action"),
        Span::Turn => format!("{deeds} in one turn"),
        Span::WonBattle => format!("{deeds} in one battle, and win it"),
        Span::War if at_least.values().all(|&times| times == 1) => deeds,
        Span::War => format!("{deeds} in one War"),
        Span::WonWar if deeds.is_empty() => "win a War".into(),
        Span::WonWar => format!("{deeds}, and win the War"),
    };
    let avoided: Vec<_> = without.iter().map(|&stunt| doing(stunt)).collect();
    let avoided = if avoided.is_empty() { String::new() } else { format!(", without {}", avoided.join(" or ")) };
    capitalised(&format!("{task}{avoided}."))
}

fn deed(stunt: Stunt, times: u32) -> String {
    let some = |noun| if times == 1 { format!("a {noun}") } else { count(times, noun) };
    match stunt {
        Stunt::Kills => format!("destroy {}", some("ship")),
        Stunt::CrossfireKills => format!("make the enemy shoot down {} of its own", some("ship")),
        Stunt::NovaKills => format!("destroy {} with novas", some("ship")),
        Stunt::FlareKills => format!("let a solar flare destroy {}", some("ship")),
        Stunt::Swallowed => format!("feed {} to black holes", some("ship")),
        Stunt::Captures => format!("board {}", some("ship")),
        Stunt::EliteCaptures => format!("board {}", count(times, "elite")),
        Stunt::Shots => format!("fire {}", some("shot")),
        Stunt::Moves => format!("make {}", some("move")),
        Stunt::Jumps => format!("make {}", some("jump")),
        Stunt::Collisions => format!("cause {}", some("collision")),
        Stunt::Crossfire => format!("make enemies land {} on each other", some("hit")),
        Stunt::Novas => format!("set off {}", some("nova")),
        Stunt::Links => format!("set off your items {}", count(times, "time")),
        Stunt::ShieldHits => format!("take {} on your shields", some("hit")),
        Stunt::HullHits => format!("take {} on your hull", some("hit")),
        Stunt::ColonyHits => format!("let colonies take {}", some("hit")),
        Stunt::HeldBack => format!("hold back {}", count(times, "arrival")),
        Stunt::Jams => format!("jam {} of the carrier's", some("bay")),
        Stunt::Rescues => format!("pick up {}", count(times, "escape pod")),
        Stunt::EnemiesThroughWormholes => format!("send {} of the enemy's through a wormhole", some("ship")),
        Stunt::Flagships => format!("destroy {}", some("flagship")),
        Stunt::Reliefs => format!("relieve or free {}", some("place")),
        Stunt::FleetsBurnt => format!("decoy {} into a supernova", some("fleet")),
        Stunt::MarkTwos => format!("make {} Mark II", some("module")),
        Stunt::WorldsFallen => format!("let {} fall", some("world")),
        Stunt::Dockings => format!("dock {}", count(times, "time")),
    }
}

/// After "without".
fn doing(stunt: Stunt) -> String {
    match stunt {
        Stunt::Shots => "firing".into(),
        Stunt::Moves => "moving".into(),
        Stunt::ShieldHits => "losing a shield".into(),
        Stunt::HullHits => "losing hull".into(),
        Stunt::ColonyHits => "letting a colony be hit".into(),
        Stunt::WorldsFallen => "letting a world fall".into(),
        Stunt::Dockings => "docking".into(),
        other => format!("having to {}", deed(other, 1)),
    }
}

pub fn locked(locked: Locked) -> String {
    match locked {
        Locked::Ship(class) => format!("the {}", class.data().name),
        Locked::Pack(pack) => format!("the {pack} pack"),
        Locked::RuleBreaker(item) => format!("the rule-breaker {}", item.data().name),
    }
}
