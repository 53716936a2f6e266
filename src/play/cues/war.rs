//! The cues of what happens on the War's map.

use super::cue::Cue;
use super::sight::{MapSight, ShipSight};
use crate::rules::war::{FleetLoss, Reason, WarEvent};
use crate::rules::{Gain, Outcome, Watcher};
use crate::words::{self, Tone};

/// Long enough to read a banner.
const NEWS_SECONDS: f32 = 2.2;

pub(super) fn cue(event: &WarEvent, before: &Watcher) -> Option<Cue> {
    use WarEvent::*;
    let (war, here) = (before.war()?, before.player()?.at);
    let place = |site| war.place(site).map(|place| place.at);
    let news = |headline: String, tone, about| {
        let told = words::narrate(&event.clone().into(), before).into_iter().next().map(|line| line.text);
        Cue::lasting(NEWS_SECONDS).announcing((headline, told.unwrap_or_default()), tone, Some(about))
    };
    Some(match *event {
        CourseTaken { from, to } if from == to => Cue::lasting(0.1),
        CourseTaken { from, to } => Cue::lasting(0.45).showing(MapSight::Warp { from, to }),
        ProbeLaunched { toward } => Cue::landing(0.5, 0.55).showing(MapSight::Probe { from: here, to: toward }),
        BattleBegan { .. } => Cue::landing(0.3, 0.7).showing(MapSight::Alert(here)),
        // The board stays up, so that the battle can be seen to be over.
        BattleEnded { ending } => {
            let (headline, tone, sight) = match ending.outcome() == Outcome::Won {
                true => ("Victory", Tone::Strange, ShipSight::Victory(Some(here))),
                false => ("Battle lost", Tone::Danger, ShipSight::Defeat),
            };
            let sentence = words::war::battle_ending(ending, war);
            Cue::lasting(1.8).showing(sight).announcing((headline, sentence), tone, Some(here))
        }
        Returned { .. } => Cue::lasting(0.2),
        Gained { effect: Gain::Module(_) | Gain::MarkTwo(_), .. } => Cue::default().showing(MapSight::Reward),
        Gained { effect, reason: Reason::Reward } => {
            let line = words::war::effect(effect, before.content());
            Cue::default().saying(line.text, line.tone, here).showing(MapSight::Reward)
        }
        Fitted { .. } | Stowed { .. } => Cue::default().showing(MapSight::Refit(here)),
        DockedAt { .. } => Cue::default().showing(MapSight::Docking),
        SignalHeard { at } => Cue::lasting(0.12).showing(MapSight::Signal(at)),
        SignalIdentified { at, .. } => Cue::default().showing(MapSight::Signal(at)),
        SequelCame { encounter, .. } => {
            Cue::lasting(0.4).saying(&encounter.data().name, Tone::Strange, here).showing(MapSight::Reply)
        }
        FleetLaunched { ref fleet } if fleet.is_flagship() => {
            news(words::war::fleet_name(fleet), Tone::Danger, fleet.at)
                .showing(MapSight::FlagshipOut { at: fleet.at, invader: fleet.invader })
        }
        FleetLaunched { ref fleet } => {
            Cue::lasting(0.25).showing(MapSight::Launch { at: fleet.at, invader: fleet.invader })
        }
        LastStandCalled { invader, .. } => {
            let earth = war.earth()?.at;
            news("They are coming".into(), Tone::Danger, earth).showing(MapSight::Gathering { earth, invader })
        }
        FleetMoved { .. } => Cue::lasting(0.12),
        FleetLost { at, cause: FleetLoss::WentHome | FleetLoss::Gathered, .. } => {
            Cue::lasting(0.12).showing(MapSight::Departure(at))
        }
        FleetLost { at, .. } => Cue::lasting(0.4).showing(MapSight::FleetLost(at)),
        RivalsClashed { at } => Cue::lasting(0.4).showing(MapSight::Clash(at)),
        Withdrew { .. } => news("An invasion is over".into(), Tone::Strange, here).showing(MapSight::Withdrawal(here)),
        SiegeBegan { site, .. } => Cue::lasting(0.4).showing(MapSight::Siege(place(site)?)),
        PlaceFreed { site, .. } => Cue::lasting(0.4).showing(MapSight::Relief(place(site)?)),
        PlaceFell { site, .. } => news(format!("{} falls", site.name()), Tone::Danger, place(site)?)
            .stopping(0.15)
            .showing(MapSight::Fall(place(site)?)),
        SupernovaAnnounced { supernova } => Cue::lasting(0.4).showing(MapSight::StarSwells(supernova.at)),
        SupernovaErupted { at } => Cue::landing(0.24, 0.6).showing(MapSight::Supernova(at)),
        Gained { .. }
        | Offered { .. }
        | OfferClosed
        | SignalAnswered { .. }
        | SequelPromised { .. }
        | LaunchScheduled { .. }
        | FleetRedirected { .. }
        | FleetLured { .. }
        | FleetWeakened { .. }
        | FleetReinforced { .. }
        | FlagshipDamaged { .. }
        | DefeatCounted { .. }
        | MapEdited { .. } => Cue::default(),
    })
}
