//! What the War's battles, fleets, places and ranks are called.

use crate::rules::war::{Fleet, Level, Place, SiteKind, War};
use crate::words::capitalised;

pub(super) fn battle_name(war: &War, leader: &Fleet, has_rival: bool) -> String {
    match war.place_at(leader.at).filter(|place| leader.invests(place)) {
        _ if leader.is_flagship() && war.is_last_stand() => "The last stand".into(),
        _ if leader.is_flagship() => fleet_name(leader),
        Some(place) if place.stands() => format!("Siege of {}", place.site.name()),
        Some(place) => format!("Retake {}", place.site.name()),
        None if has_rival => "Rivals at war".into(),
        None => fleet_name(leader),
    }
}

pub fn fleet_name(fleet: &Fleet) -> String {
    let kind = match fleet {
        _ if fleet.is_flagship() => "flagship",
        _ if fleet.invader.is_raider() => "raiding party",
        Fleet { is_garrison: true, .. } => "garrison",
        _ => "fleet",
    };
    format!("{} {kind}", fleet.invader.data().adjective)
}

pub fn place_name(place: &Place) -> String {
    let kind = if place.site.kind() == SiteKind::Starbase { "Starbase " } else { "" };
    format!("{kind}{}", place.site.name())
}

/// "Rank 5, Fleet captain".
pub fn rank(level: Level) -> String {
    format!("Rank {}, {}", level.rank(), capitalised(&level.key().replace('_', " ")))
}
