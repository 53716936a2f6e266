//! The War's map in the terminal.

use serde_json::{Value, json};

use super::{battle, engagement, grid};
use crate::rules::war::{Control, Fleet, MapPosition, SiteKind, Stage};
use crate::rules::{Choice, Gain, Prompt, Scene, Sector, View};
use crate::words::war::{Prospect, fleet_name, place_name, reward};
use crate::words::{self, Line, count};

pub(super) fn map(view: &View) -> String {
    let Some(position) = view.map() else { return grid::grid(view) };
    let cell = |at: Sector| {
        let war = &position.war;
        let place = war.place_at(at).map(|place| match place.control {
            Control::Destroyed => "x".to_owned(),
            _ if place.site.kind() == SiteKind::Starbase => "#".into(),
            Control::Occupied { .. } => format!("{:.2}", place.site.name().to_lowercase()),
            _ => format!("{:.2}", place.site.name()),
        });
        let fleets = war.fleets_at(at).map(|fleet| {
            format!("{:.1}{}", fleet.invader.data().adjective, if fleet.is_flagship() { "!" } else { "" })
        });
        let marks =
            [(at == position.ship.at, "@"), (war.signal_at(at).is_some(), "?"), (war.supernova_at(at).is_some(), "*")];
        let marks = marks.into_iter().filter(|(is_there, _)| *is_there).map(|(_, mark)| mark.to_owned());
        let pieces: Vec<_> = place.into_iter().chain(fleets).chain(marks).collect();
        // A crowded quadrant loses its spaces before it loses a mark.
        format!("{:.6}", Some(pieces.join(" ")).filter(|spaced| spaced.len() <= 6).unwrap_or_else(|| pieces.concat()))
    };
    grid::table(view.bounds(), 6, cell)
        + "\n@ you, # starbase, ? signal, * supernova, one capital a fleet, ! its flagship"
}

pub(super) fn status(view: &View) -> Vec<String> {
    let Some(position) = view.map() else { return Vec::new() };
    let (ledger, ship) = (&position.war.ledger, &position.ship);
    if let Some(ending) = view.turn().ending {
        let fate = |place| {
            let (state, sentence) = words::war::fate(place, ending.outcome(), view.content());
            format!("{}: {}. {sentence}", place_name(place), state.text)
        };
        return position.war.places.iter().map(fate).collect();
    }
    let mut lines = vec![format!(
        "Stardate {}. You are at {}: {}, torpedoes {}, resolve {}, probes {}.",
        position.stardate,
        ship.at,
        battle::gauges(&ship.parts),
        ship.parts.torpedoes_left(),
        ledger.resolve,
        ledger.probes
    )];
    lines.push(words::links::packs_dealt(&ledger.packs));
    lines.extend(engagement::modules(&ship.parts));
    lines.extend(
        ledger
            .hold
            .iter()
            .map(|module| format!("  In the hold: {} ({})", position.war.fitting(*module).name(), module.key())),
    );
    let numbered =
        |choices: Vec<String>| choices.into_iter().zip(1..).map(|(text, number)| format!("  {number}. {text}"));
    match view.turn().awaiting {
        Some(Prompt::Reward) => {
            lines.push("On offer:".into());
            lines.extend(numbered(position.rewards().iter().map(|&each| offer(&position, each)).collect()));
        }
        Some(Prompt::Signal) => {
            lines.extend(
                position
                    .war
                    .signal_at(ship.at)
                    .and_then(|signal| signal.encounter)
                    .map(|encounter| encounter.data().text.clone()),
            );
            let answers =
                position.answers_at(ship.at).into_iter().map(|answer| words::war::answer(&answer, position.content));
            lines.extend(numbered(answers.collect()));
        }
        Some(Prompt::Course) => lines.extend(threats(&position)),
        _ => {}
    }
    lines
}

/// A reward with its price and its links.
fn offer(position: &MapPosition, gain: Gain) -> String {
    let (name, text) = reward(gain, position.content);
    let mut sentences = vec![format!("{name}: {text}")];
    sentences.extend(position.price_of(gain).map(|cost| words::war::price(cost, position.content) + "."));
    sentences.extend(words::war::reward_links(position, gain).into_iter().map(|line| line.text));
    sentences.join(" ")
}

fn threats(position: &MapPosition) -> Vec<String> {
    let fronts = position.war.fronts.iter().map(|front| match front.stage {
        Stage::Invading => {
            format!("{} {} of {}", front.invader.data().name, front.defeats, position.tuning().defeats_to_flagship)
        }
        Stage::FlagshipOut => format!("{} flagship out", front.invader.data().name),
        Stage::Gathering { .. } => format!("{} gathering", front.invader.data().name),
        Stage::AtEarth => format!("{} at Earth", front.invader.data().name),
        Stage::Withdrawn => format!("{} withdrawn", front.invader.data().name),
    });
    let fleet = |fleet: &Fleet| {
        let is_investing = position.war.place_at(fleet.at).is_some_and(|place| fleet.invests(place));
        let status = match is_investing {
            true => Prospect::of(position, fleet.at).status.first().map(|line| line.text.clone()).unwrap_or_default(),
            false => words::war::course_of(position, fleet).text,
        };
        format!("  {} at {}: {}. {status}", fleet_name(fleet), fleet.at, count(fleet.ships.len(), "ship"))
    };
    [format!("Defeats dealt: {}.", fronts.collect::<Vec<_>>().join(", "))]
        .into_iter()
        .chain(position.war.fleets.iter().map(fleet))
        .chain(words::war::last_stand_outlook(position))
        .chain(words::war::sequels(position).map(|line| line.text + "."))
        .collect()
}

/// Each course that has something at its end.
pub(super) fn forecast(view: &View) -> (Vec<String>, Value) {
    let Some(position) = view.map().filter(|_| view.turn().awaiting == Some(Prompt::Course)) else {
        return (status(view), json!([]));
    };
    let joined = |lines: &[Line]| lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ");
    let (mut lines, mut courses) = (Vec::new(), Vec::new());
    for to in position.reach().filter(|&at| position.is_worthwhile(at) || at == position.ship.at) {
        let (prospect, order) = (Prospect::of(&position, to), position.course_to(to).to_string());
        let ships: Vec<_> = prospect.battle.iter().flat_map(|plan| plan.ships()).collect();
        lines.push(format!("{order}: {}. {}", prospect.title, joined(&prospect.status)));
        let names: Vec<_> = ships.iter().map(|class| class.data().short_name.as_str()).collect();
        lines.extend((!ships.is_empty()).then(|| format!("    {} {}.", prospect.objective, names.join(", "))));
        lines.extend(
            prospect.salvage.map(|module| format!("    Reward: {}, or one of two others.", module.data().name)),
        );
        lines.extend((!prospect.gains.is_empty()).then(|| format!("    {}", joined(&prospect.gains))));
        lines.extend(
            (!prospect.meanwhile.is_empty()).then(|| format!("    Meanwhile: {}", joined(&prospect.meanwhile))),
        );
        let doctrines: Vec<_> = prospect.battle.iter().flat_map(|plan| plan.doctrines.clone()).collect();
        let hazard = prospect.battle.as_ref().and_then(|plan| plan.hazard);
        let (objective, events) = (prospect.battle.map(|plan| plan.objective), position.forecast(to).events);
        courses.push(json!({
            "order": order,
            "objective": objective,
            "enemies": ships,
            "doctrine": doctrines.first(),
            "doctrines": doctrines,
            "hazard": hazard,
            "salvage": prospect.salvage,
            "events": events,
        }));
    }
    (lines, courses.into())
}

pub(super) fn legal(view: &View) -> Vec<String> {
    let orders = view.map().zip(view.turn().awaiting).map(|(position, prompt)| position.orders(prompt));
    orders.into_iter().flatten().map(|order| order.to_string()).collect()
}

pub(super) fn add_to_state(scene: &Scene, state: &mut Value) {
    let Some(war) = &scene.war else { return };
    (state["stardate"], state["resolve"], state["war"]) =
        (json!(scene.game_turn()), json!(war.ledger.resolve), json!(war));
    state["rank"] = json!(war.ledger.level.rank());
    if let Some(position) = MapPosition::of(scene).filter(|_| scene.turn.awaiting == Some(Prompt::Reward)) {
        let links = |reward: &Gain| -> Value {
            let links = reward.fitting().into_iter().flat_map(|fitting| position.ship.parts.items.links_with(fitting));
            links.map(|link| json!({ "cause": link.cause.item, "by": link.by, "answer": link.answer.item })).collect()
        };
        state["links"] = position.rewards().iter().map(links).collect();
    }
    if let Some(position) = MapPosition::of(scene).filter(|_| scene.turn.awaiting == Some(Prompt::Signal)) {
        let row = |Choice { text, effects, needs, later, .. }| json!({ "text": text, "effects": effects, "needs": needs, "later": later });
        state["answers"] = position.answers_at(position.ship.at).into_iter().map(row).collect();
    }
}
