//! The War's log.

use super::gains::{effect, stake};
use super::names::{fleet_name, place_name};
use super::signals::sequel;
use crate::rules::war::{FleetLoss, Reason, War, WarEvent};
use crate::rules::{Content, Ending, Event, Outcome, Sector, Watcher};
use crate::words::{Line, Tone, count};

pub(in crate::words) fn narrate(event: &Event, before: &Watcher) -> Vec<Line> {
    let line = match (event, before.war()) {
        (Event::Turn { turn }, _) => Some(Tone::Heading.says(format!("Stardate {turn}"))),
        (Event::War(event), Some(war)) => line(event, war, before.content()),
        _ => None,
    };
    line.into_iter().collect()
}

/// An empty quadrant is also told by the nearest place.
fn location(war: &War, at: Sector) -> String {
    match war.places.iter().min_by(|a, b| a.at.distance_to(at).total_cmp(&b.at.distance_to(at))) {
        Some(place) if place.at == at => place_name(place),
        Some(place) => format!("{at} near {}", place.site.name()),
        None => at.to_string(),
    }
}

/// `war` is as it was before the event.
#[deny(clippy::wildcard_enum_match_arm)]
pub(super) fn line(event: &WarEvent, war: &War, content: &Content) -> Option<Line> {
    use WarEvent::*;
    let (fleet, place) = (|id| war.fleet(id).map(fleet_name), |site| war.place(site).map(place_name));
    let spot = |at| location(war, at);
    Some(match *event {
        CourseTaken { from, to } if from == to => Tone::Plain.says("You wait."),
        CourseTaken { to, .. } => Tone::Plain.says(format!("You warp to {}.", spot(to))),
        ProbeLaunched { toward } => Tone::Plain.says(format!("A probe goes to {}.", spot(toward))),
        BattleBegan { ref fleets, .. } => Tone::Heading.says(format!("Battle: {}", fleet(*fleets.first()?)?)),
        BattleEnded { ending } if ending.outcome() == Outcome::Won => Tone::Attack.says("The battle is won."),
        BattleEnded { ending: Ending::PrizeDestroyed } => {
            Tone::Danger.says("The ship to be boarded is destroyed, and the War goes on.")
        }
        BattleEnded { .. } => Tone::Danger.says("The battle is lost, but the War goes on."),
        Gained { reason: Reason::Fall, .. } => return None,
        Gained { effect: gain, reason } => {
            let why = match reason {
                Reason::Relief => ", for freeing it",
                Reason::OptionalGoal => ", for meeting the optional goal",
                Reason::Flagship => ", for destroying the flagship",
                Reason::FailedObjective => ", for losing the battle",
                Reason::Reward | Reason::Signal | Reason::Starbase | Reason::Fall => "",
            };
            let Line { tone, text, .. } = effect(gain, content);
            tone.says(format!("{text}{why}."))
        }
        Fitted { module, .. } => Tone::Recovery.says(format!("{} is fitted.", war.fitting(module).name())),
        Stowed { module, .. } => Tone::Plain.says(format!("{} goes to the hold.", module.data().name)),
        DockedAt { site } => Tone::Recovery.says(format!("You dock at {}.", place(site)?)),
        SignalHeard { at } => Tone::Plain.says(format!("A new signal, at {}.", spot(at))),
        SignalIdentified { at, encounter, .. } => {
            Tone::Plain.says(format!("The signal at {}: {}.", spot(at), encounter.data().name))
        }
        SequelCame { encounter, choice } => Tone::Strange.says(sequel(encounter, choice)?),
        SequelPromised { .. } => return None,
        LastStandCalled { invader, stardate } => Tone::Danger.says(format!(
            "The {} flagship gathers all that it has, and comes to Earth on stardate {stardate}.",
            invader.data().adjective
        )),
        FleetLaunched { ref fleet } if fleet.is_flagship() && war.last_stand_due().is_some() => {
            Tone::Danger.says(format!("The {} has come to Earth.", fleet_name(fleet)))
        }
        FleetLaunched { ref fleet } => {
            Tone::Danger.says(format!("The {} sets out for {}.", fleet_name(fleet), place(fleet.target)?))
        }
        FleetRedirected { fleet: id, target } => {
            Tone::Plain.says(format!("The {} turns toward {}.", fleet(id)?, place(target)?))
        }
        FleetLured { fleet: id, lure: Some(_) } => {
            Tone::Attack.says(format!("The {} goes after the decoy.", fleet(id)?))
        }
        FleetWeakened { fleet: id, ships_lost } => {
            Tone::Attack.says(format!("The {} loses {}.", fleet(id)?, count(ships_lost, "ship")))
        }
        FlagshipDamaged { fleet: id, hull } => {
            Tone::Danger.says(format!("The {} gets away, with {hull} hull left.", fleet(id)?))
        }
        FleetLost { fleet: id, cause, .. } => Tone::Attack.says(match cause {
            FleetLoss::Beaten => format!("The {} is beaten.", fleet(id)?),
            FleetLoss::WornDown => format!("The {} is worn down to nothing.", fleet(id)?),
            FleetLoss::Supernova => format!("The {} is caught in the supernova.", fleet(id)?),
            FleetLoss::Gathered => format!("The {} leaves to join the attack on Earth.", fleet(id)?),
            FleetLoss::WentHome => return None,
        }),
        RivalsClashed { at } => Tone::Attack.says(format!("Two invaders fight each other at {}.", spot(at))),
        DefeatCounted { invader } => {
            let defeats = war.front(invader)?.defeats.saturating_add(1);
            let then = if defeats == content.war.defeats_to_flagship { "Now their flagship comes out." } else { "" };
            Tone::Attack.says(
                format!(
                    "That is {defeats} of {} wins against the {}. {then}",
                    content.war.defeats_to_flagship,
                    invader.data().name
                )
                .trim_end(),
            )
        }
        Withdrew { invader } => {
            let others = if war.fleets.iter().any(|fleet| fleet.invader != invader) {
                ", and the other invaders grow stronger"
            } else {
                ""
            };
            Tone::Strange.says(format!("Every {} fleet withdraws{others}.", invader.data().adjective))
        }
        SiegeBegan { site, .. } => Tone::Danger.says(format!("{} is besieged.", place(site)?)),
        PlaceFreed { site, .. } if war.place(site)?.stands() => {
            Tone::Strange.says(format!("The siege of {} is lifted.", place(site)?))
        }
        PlaceFreed { site, .. } => Tone::Strange.says(format!("{} is free again.", place(site)?)),
        PlaceFell { site, .. } => {
            Tone::Danger.says(format!("{} falls: {}.", place(site)?, stake(war.place(site)?, content)))
        }
        SupernovaAnnounced { supernova } => {
            Tone::Attack.says(format!("The star at {} is about to explode.", spot(supernova.at)))
        }
        SupernovaErupted { at } => Tone::Attack.says(format!("The star at {} explodes.", spot(at))),
        MapEdited { .. } => Tone::Debug.says("The inspector changed the map."),
        Returned { .. } => Tone::Heading.says("After the battle"),
        Offered { .. }
        | OfferClosed
        | SignalAnswered { .. }
        | LaunchScheduled { .. }
        | FleetMoved { .. }
        | FleetLured { .. }
        | FleetReinforced { .. } => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::harness::{Game, setup};

    #[test]
    fn a_quadrant_is_told_by_its_place_or_the_nearest() {
        let mut war = Game::new(setup("war", 1)).scene.war.unwrap();
        war.places.retain(|place| ["earth", "vega"].contains(&place.site.key()));
        for place in &mut war.places {
            place.at = if place.site.key() == "earth" { [4, 4] } else { [1, 1] }.into();
        }
        let told = [[4, 4], [3, 4], [1, 3]].map(|at| location(&war, at.into()));
        assert_eq!(told, ["Earth", "3, 4 near Earth", "1, 3 near Vega"]);
    }
}
