//! What going to a quadrant would mean, there and elsewhere, before the player commits.

use super::doctrines::doctrine;
use super::gains::{effect, stake};
use super::log;
use super::names::{battle_name, fleet_name, place_name};
use super::signals::answer;
use super::situation::last_stand_outlook;
use crate::rules::war::{BattlePlan, Control, Fleet, MapPosition, Place, Reason, SiteKind, WarEvent};
use crate::rules::{Class, Content, Direction, Gain, Item, Objective, Rules, Sector};
use crate::words::engagement::{compass, hazard};
use crate::words::{Line, Tone, count};

pub struct Prospect {
    pub title: String,
    /// A few words, to go under the title in a list.
    pub summary: Line,
    /// How things stand there.
    pub status: Vec<Line>,
    pub battle: Option<BattlePlan>,
    /// What the battle asks for, to go before its ships.
    pub objective: String,
    /// Whether the last flagship is there, so that no reward would follow.
    pub wins_war: bool,
    /// The module that is sure to be among the rewards.
    pub salvage: Option<Item>,
    /// What comes of going there, and winning.
    pub gains: Vec<Line>,
    /// What happens elsewhere in that stardate. Empty for a quadrant that is out of reach.
    pub meanwhile: Vec<Line>,
}

impl Prospect {
    pub fn of(position: &MapPosition, at: Sector) -> Self {
        let (war, battle) = (&position.war, position.battle_at(at));
        let encounter = war.signal_at(at).map(|signal| signal.encounter);
        let title = match (&battle, war.place_at(at), encounter, war.supernova_at(at)) {
            (Some(plan), ..) => battle_name(war, plan.leader(), plan.sides.len() > 1),
            (_, Some(place), ..) => place_name(place),
            (_, _, Some(encounter), _) => {
                encounter.map_or("Unknown signal".into(), |encounter| encounter.data().name.clone())
            }
            (.., Some(_)) => "Supernova".into(),
            _ if at == position.ship.at => "Where you are".into(),
            _ => "Empty space".into(),
        };
        let next = position.forecast(at);
        let events = &next.events;
        // One that is out of reach already is no cost of this course.
        let too_late = (next.doomed_places())
            .filter(|place| position.doomed_places().all(|doomed| doomed.site != place.site))
            .map(|place| Tone::Danger.says(format!("{} will fall before you can reach it.", place_name(place))));
        let is_elsewhere = |event: &WarEvent| {
            matches!(
                event,
                WarEvent::PlaceFell { .. }
                    | WarEvent::FleetMoved { .. }
                    | WarEvent::FleetRedirected { .. }
                    | WarEvent::RivalsClashed { .. }
                    | WarEvent::SupernovaErupted { .. }
                    | WarEvent::SiegeBegan { .. }
            )
        };
        let (here, elsewhere) = events.split_at(events.iter().position(is_elsewhere).unwrap_or(events.len()));
        let is_news = |event: &&WarEvent| {
            !matches!(
                event,
                WarEvent::FleetRedirected { .. } | WarEvent::FleetWeakened { .. } | WarEvent::DefeatCounted { .. }
            )
        };
        let is_in_reach = position.is_in_reach(at);
        let wins_war = next.war.withdrawn() == war.fronts.len();
        let salvage = battle.as_ref().and_then(|plan| plan.leader().salvage);
        Self {
            title,
            wins_war,
            summary: summary(position, at, battle.as_ref()),
            status: status(position, at, battle.as_ref()),
            objective: battle.as_ref().map(|plan| objective(plan, position.content)).unwrap_or_default(),
            salvage: salvage.filter(|&module| !wins_war && !position.owns(module)),
            gains: if wins_war { vec![Tone::Recovery.says("The War is won.")] } else { gains(position, at, here) },
            meanwhile: elsewhere
                .iter()
                .filter(is_news)
                .filter_map(|event| log::line(event, war, position.content))
                .chain(too_late)
                .filter(|_| is_in_reach && !wins_war)
                .collect(),
            battle,
        }
    }
}

fn summary(position: &MapPosition, at: Sector, battle: Option<&BattlePlan>) -> Line {
    match (battle.map(|plan| (plan.leader(), strength(plan))), position.war.place_at(at)) {
        (Some((_, ships)), _) if position.war.is_last_stand() => Tone::Danger.says(format!("{ships}, at Earth")),
        (Some((_, ships)), Some(&Place { control: Control::Besieged { falls }, .. })) => {
            Tone::Danger.says(match position.time_until(falls) {
                ..=1 => format!("{ships}; last chance"),
                time => format!("{ships}; falls in {}", count(time, "stardate")),
            })
        }
        (Some((fleet, ships)), _) if fleet.is_garrison => Tone::Plain.says(ships),
        (Some((fleet, ships)), _) => Tone::Plain.says(format!("{ships}, making for {}", fleet.target.name())),
        (None, Some(_)) => Tone::Recovery.says("Repair, reload and refit"),
        (None, None) => Tone::Strange.says(match position.ship.at {
            here if here == at => "Here. Not a battle.".into(),
            here => format!("To the {}. Not a battle.", compass(Direction::nearest(here, at))),
        }),
    }
}

fn strength(plan: &BattlePlan) -> String {
    count(plan.ships().count(), "ship") + if plan.elites().is_empty() { "" } else { ", elite" }
}

/// Where a fleet is going, and how soon it will be there.
pub fn course_of(position: &MapPosition, fleet: &Fleet) -> Line {
    let is_alone = position.war.fleets_at(fleet.at).count() == 1;
    let who = if is_alone { "It".into() } else { format!("The {}", fleet_name(fleet)) };
    let time = count(position.route(fleet).len().max(1), "stardate");
    match fleet.lure {
        Some(_) => Tone::Attack.says(format!("{who} is following your decoy.")),
        None => Tone::Danger.says(format!("{who} reaches {} in {time}.", fleet.target.name())),
    }
}

fn status(position: &MapPosition, at: Sector, battle: Option<&BattlePlan>) -> Vec<Line> {
    let (war, mut lines) = (&position.war, Vec::new());
    let within = |stardate| match position.time_until(stardate) {
        ..=1 => "this stardate".to_owned(),
        time => format!("in {}", count(time, "stardate")),
    };
    let is_next_besieged =
        |place: &Place| war.fleets.iter().any(|fleet| fleet.target == place.site && position.route(fleet) == [at]);
    let place = war.place_at(at);
    lines.extend(place.and_then(|place| match (place.control, place.site.kind()) {
        (Control::Besieged { falls }, _) => Some(Tone::Danger.says(format!(
            "{} falls {}: {}.",
            place.site.name(),
            within(falls),
            stake(place, position.content)
        ))),
        (Control::Occupied { .. }, _) => Some(Tone::Danger.says("It builds fleets until it is freed.")),
        (Control::Destroyed, _) => Some(Tone::Danger.says("It has been destroyed.")),
        (Control::Free, SiteKind::Starbase) => {
            Some(Tone::Plain.says("A starbase repairs, reloads and changes modules."))
        }
        (Control::Free, _) if battle.is_some() => None,
        (Control::Free, SiteKind::Earth | SiteKind::World) if is_next_besieged(place) => {
            Some(Tone::Attack.says("A fleet arrives just after you. Wait there, and you fight it next stardate."))
        }
        (Control::Free, SiteKind::Earth) => {
            Some(Tone::Plain.says("Every flagship makes for it. If it falls, the War is lost."))
        }
        (Control::Free, SiteKind::World) => Some(Tone::Plain.says("No enemy is here, so there is nothing to do.")),
    }));
    lines.extend(last_stand_outlook(position).filter(|_| war.earth() == place).map(|text| Tone::Danger.says(text)));
    for fleet in war.fleets_at(at).filter(|fleet| !place.is_some_and(|place| fleet.invests(place))) {
        lines.push(course_of(position, fleet));
    }
    lines.extend(war.supernova_at(at).map(|supernova| match position.is_burnt(at) {
        true => Tone::Plain.says("Nothing can go there again."),
        false => Tone::Attack.says(format!(
            "The star explodes {}, and destroys any fleet that is there. That does not count as a win.",
            within(supernova.stardate)
        )),
    }));
    lines.extend(war.signal_at(at).map(|signal| {
        match signal.encounter {
            Some(encounter) => Tone::Plain.says(&encounter.data().text),
            None if battle.is_some() => Tone::Plain.says("There is a signal here too."),
            None => Tone::Plain
                .says("Something is calling from there. You will get a choice, and see every cost before you pay it."),
        }
    }));
    if let Some(plan) = battle {
        lines.extend(what_awaits(plan, position));
    }
    lines
}

/// All that is out of the ordinary in a battle.
fn what_awaits(plan: &BattlePlan, position: &MapPosition) -> Vec<Line> {
    let mut lines = Vec::new();
    let adapts = plan.ships().any(|class| class.parts(Rules::War).borg_adaptation.is_some());
    let told = |class: Class| class.summary(Rules::War);
    lines.extend(
        plan.leader()
            .flagship_hull
            .map(|hull| Tone::Strange.says(format!("Hull {hull}. {}", told(plan.leader().ships[0])))),
    );
    if plan.is_last_stand {
        let gifts = count(position.war.gifts().count(), "action");
        lines.push(Tone::Recovery.says(format!("The worlds that you hold lend you {gifts}, each for one use.")));
    }
    lines.extend(
        plan.elites()
            .into_iter()
            .map(|elite| Tone::Danger.says(format!("{}: {}", elite.data().short_name, told(elite)))),
    );
    lines.extend(plan.hazard.map(hazard).map(|(name, rule)| Tone::Plain.says(format!("{name}. {rule}"))));
    lines.extend(
        plan.is_ruthless.then(|| {
            Tone::Danger.says("This fleet is ruthless: after turn 1, there may be no way to save everything.")
        }),
    );
    lines.extend(plan.region.map(|region| Tone::Plain.says(&region.text)));
    lines.extend(plan.doctrines.iter().map(|&each| Tone::Attack.says(doctrine(each))));
    lines.extend(
        (plan.sides.len() > 1)
            .then(|| Tone::Attack.says("Rivals: only these few turn on you, and they shoot at each other too.")),
    );
    lines.extend(
        plan.learnt
            .filter(|_| adapts)
            .map(|weapon| Tone::Attack.says(format!("Already adapted to your {}.", weapon.name()))),
    );
    lines
}

fn objective(plan: &BattlePlan, content: &Content) -> String {
    let task = match plan.objective {
        _ if plan.is_last_stand => {
            return "Hold on until the flagship comes, and destroy it, or Earth falls. You will face:".into();
        }
        Objective::Intercept if plan.leader().is_flagship() => "Destroy the flagship before it escapes",
        Objective::Intercept => "Destroy the leader before it escapes",
        Objective::Escort => "Bring two transports through",
        Objective::Rescue => "Pick up three escape pods",
        Objective::Blockade => "Run the blockade, past three beacons",
        Objective::Demolish => "Destroy two siege stations",
        Objective::Capture => "Board the leader",
        _ => return format!("Survive for {} against:", count(plan.turns, "turn")),
    };
    format!(
        "{task}. If you fail, the War goes on, but you lose {} resolve, on top of any hits on colonies. You will face:",
        content.war.stakes.failed_objective.unsigned_abs()
    )
}

fn gains(position: &MapPosition, at: Sector, events: &[WarEvent]) -> Vec<Line> {
    let line = |event: &WarEvent| match *event {
        WarEvent::Gained { effect: Gain::Resolve(_), .. }
        | WarEvent::DefeatCounted { .. }
        | WarEvent::Withdrew { .. } => log::line(event, &position.war, position.content),
        WarEvent::Gained { effect: gain, reason: Reason::Starbase } => {
            let line = effect(gain, position.content);
            Some(line.tone.says(format!("{}, at the starbase.", line.text)))
        }
        _ => None,
    };
    let answers =
        position.answers_at(at).into_iter().map(|each| Tone::Strange.says(answer(&each, position.content) + "."));
    events.iter().filter_map(line).chain(answers).collect()
}
