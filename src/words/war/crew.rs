//! What the bridge crew say, from `assets/crew.toml`. No line is said twice in one War.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::rules::war::{FleetLoss, Reason, SiteKind, WarEvent};
use crate::rules::{Event, Gain, Outcome, Prompt, Seed};

static LINES: LazyLock<BTreeMap<Occasion, Vec<(Officer, String)>>> =
    LazyLock::new(|| toml::from_str(include_str!("../../../assets/crew.toml")).expect("assets/crew.toml is valid"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum Officer {
    #[strum(to_string = "First officer")]
    #[serde(rename = "first_officer")]
    First,
    Engineer,
    Gunner,
    Scientist,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub officer: Officer,
    pub text: String,
}

/// The most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
enum Occasion {
    Won,
    Lost,
    LastStand,
    Gathering,
    EarthBesieged,
    Withdrawal,
    Flagship,
    WorldFell,
    StarbaseFell,
    FleetBurnt,
    Failure,
    Supernova,
    Rivals,
    Boarding,
    Raiders,
    NewModule,
    Relief,
    Docked,
    Siege,
    Victory,
    Opening,
}

impl Occasion {
    /// With the name that its lines can use.
    fn of(event: &Event) -> Option<(Self, &'static str)> {
        use WarEvent::*;
        let event = match event {
            Event::War(event) => event,
            Event::Ended { ending } => {
                return Some((if ending.outcome() == Outcome::Won { Self::Won } else { Self::Lost }, ""));
            }
            _ => return None,
        };
        Some(match *event {
            SiegeBegan { site, .. } => {
                (if site.kind() == SiteKind::Earth { Self::EarthBesieged } else { Self::Siege }, site.name())
            }
            Withdrew { invader } => (Self::Withdrawal, &invader.data().adjective),
            LastStandCalled { invader, .. } => (Self::Gathering, &invader.data().adjective),
            FleetLaunched { ref fleet } if fleet.is_flagship() => (Self::Flagship, &fleet.invader.data().adjective),
            FleetLaunched { ref fleet } if fleet.invader.is_raider() => (Self::Raiders, fleet.target.name()),
            PlaceFell { site, .. } => {
                (if site.kind() == SiteKind::Starbase { Self::StarbaseFell } else { Self::WorldFell }, site.name())
            }
            FleetLost { cause: FleetLoss::Supernova, .. } => (Self::FleetBurnt, ""),
            FleetLost { cause: FleetLoss::Beaten, .. } => (Self::Victory, ""),
            Gained { reason: Reason::FailedObjective, .. } => (Self::Failure, ""),
            Gained { effect: Gain::Module(module), .. } => (Self::NewModule, &module.data().name),
            SupernovaAnnounced { .. } => (Self::Supernova, ""),
            RivalsClashed { .. } => (Self::Rivals, ""),
            Offered { ref offer } => (Self::Boarding, &offer.prize?.data().short_name),
            PlaceFreed { site, by_player: true } => (Self::Relief, site.name()),
            DockedAt { site } => (Self::Docked, site.name()),
            _ => return None,
        })
    }
}

/// What is said of the last stardate in these events, if anything is left to say of it.
pub fn remark<'a>(events: impl Iterator<Item = &'a Event>, seed: Seed) -> Option<Remark> {
    let (mut said, mut occasions, mut last) = (BTreeMap::new(), vec![(Occasion::Opening, "")], None);
    let (mut is_gathering, mut sequel) = (false, None);
    for event in events {
        is_gathering |= matches!(event, Event::War(WarEvent::LastStandCalled { .. }));
        let come_to_earth = |(occasion, name)| {
            (if is_gathering && occasion == Occasion::Flagship { Occasion::LastStand } else { occasion }, name)
        };
        occasions.extend(Occasion::of(event).map(come_to_earth));
        if let Event::War(WarEvent::SequelCame { encounter, choice }) = *event {
            sequel = super::signals::sequel(encounter, choice);
        }
        if matches!(event, Event::Prompt { awaiting: Prompt::Course } | Event::Ended { .. }) && !occasions.is_empty() {
            occasions.sort_by_key(|&(occasion, _)| occasion);
            last = occasions.drain(..).find_map(|(occasion, name)| {
                let (lines, count): (_, &mut usize) = (LINES.get(&occasion)?, said.entry(occasion).or_default());
                let (officer, text) =
                    (*count < lines.len()).then(|| &lines[(*count + (seed % 60) as usize) % lines.len()])?;
                *count += 1;
                Some(Remark { officer: *officer, text: text.replace("{}", name) })
            });
        } else if matches!(event, Event::War(WarEvent::CourseTaken { .. })) {
            (last, sequel) = (None, None);
        }
    }
    sequel.map(|text| Remark { officer: Officer::First, text }).or(last)
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_occasion_has_lines_that_fit_the_panel() {
        for occasion in Occasion::VARIANTS {
            assert!(LINES[occasion].len() >= 2, "{occasion:?}");
            assert!(LINES[occasion].iter().all(|(_, text)| text.chars().count() <= 100), "{occasion:?}");
        }
    }
}
