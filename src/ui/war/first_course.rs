//! Leading a new captain from the story to a first battle.

use super::course::MapSelection;
use crate::rules::Sector;
use crate::rules::war::MapPosition;
use crate::ui::panels::crew;
use crate::ui::widgets::{self, Column};
use crate::ui::{Hud, pointer};
use crate::words::war::fleet_name;

/// The quadrant in reach that is nearest to a fleet, and what to say of it. A plain battle is better than an errand.
fn suggestion(position: &MapPosition) -> Option<(Sector, String)> {
    let pairs = position.reach().flat_map(|at| position.war.fleets.iter().map(move |fleet| (at, fleet)));
    let (at, fleet) = pairs.min_by_key(|(at, fleet)| {
        (at.steps_to(fleet.at), !position.is_plain_battle_at(fleet.at), fleet.ships.len(), !position.is_worthwhile(*at))
    })?;
    let advice = if at == fleet.at {
        "Click it, to see what you would face."
    } else {
        "It is out of reach, so click here to close in."
    };
    Some((at, format!("The {} is making for {}. {advice}", fleet_name(fleet), fleet.target.name())))
}

/// After the quadrant's card has been drawn.
pub(super) fn show(hud: &Hud, column: &mut Column, position: &MapPosition, course: &MapSelection) {
    let (ctx, Some((at, advice))) = (hud.ctx(), suggestion(position)) else { return };
    let is_chosen = course.chosen.is_some_and(|chosen| position.is_in_reach(chosen));
    let button =
        ["Warp", "Stay and fight", "Wait"].into_iter().find_map(|label| Some((label, widgets::control(&ctx, label)?)));
    let (line, target) = match button.filter(|_| is_chosen) {
        Some((label, rect)) => {
            (format!("Read what is there, and click {label} when you are ready."), rect.lerp_inside([0.9, 0.5]))
        }
        None => (advice, hud.camera.sector_rect(at).center()),
    };
    crew::coach(column, &hud.art, &line, |_| {});
    pointer::at(hud, target);
}
