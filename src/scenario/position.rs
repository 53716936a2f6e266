//! Writes a position as a scenario that begins there.

use toml::{Table, Value};

use super::{Scenario, rule_set};
use crate::rules::{Scene, Ship, Side};

impl Scenario {
    /// What only play can set is left out, as between battles: adaptation, power spent, a dropped cloak.
    pub fn at_position(&self, scene: &Scene, name: &str) -> Result<Self, String> {
        let (rules, mission) = (scene.galaxy.rules, &scene.mission);
        match (scene.turn.awaiting, &scene.war, &scene.engagement) {
            (None, ..) => return Err("only a game that is waiting for an order can be saved".into()),
            (_, Some(_), None) => {
                return Err("a War's map is dealt from its seed, so only its battles can be saved".into());
            }
            _ => {}
        }
        let from_now = |turn: u32| turn.saturating_sub(scene.turn.number) + 1;
        let mut file = Keys::of(scene);
        file.set("name", Some(name));
        file.set("rules", Some(rules));
        file.offer("size", Some(scene.galaxy.size));
        file.offer("objective", Some(mission.objective));
        file.offer("turns", mission.last_turn.map(from_now));
        file.offer("stardates", scene.voyage.as_ref().map(|voyage| voyage.time_left().0.max(0.01)));
        file.offer("resolve", scene.engagement.as_ref().map(|battle| battle.resolve));
        file.offer("bonus", scene.engagement.as_ref().and_then(|battle| battle.bonus));

        if let Some((goal, deeds)) = scene.puzzle_goal().zip(scene.deeds()) {
            let left = |asked: u32, done| Some(asked.saturating_sub(done)).filter(|&left| left > 0);
            file.offer("destroy", left(goal.kills, deeds.kills));
            file.offer("capture", left(goal.captures, deeds.captures));
        }

        let written = self.source.parse::<Table>().unwrap_or_default();
        file.table.extend(written.into_iter().filter(|(key, _)| key.eq_ignore_ascii_case("class")));

        let awaited = mission.reinforcements.iter().map(|wave| (&wave.ship, Some(from_now(wave.turn))));
        let mut ships: Vec<_> = scene.ships.iter().map(|ship| (ship, None)).chain(awaited).collect();
        ships.sort_by_key(|(ship, _)| ship.id);
        ships.into_iter().for_each(|(ship, arrives)| file.add("ship", ship_entry(scene, ship, arrives)));
        for feature in &scene.terrain {
            let mut entry = Keys::of(scene);
            entry.set("quadrant", feature.quadrant);
            entry.set("at", Some(feature.at));
            file.add(feature.kind.into(), entry);
        }
        Self::parse(name, &file.table.to_string()).map_err(|error| error.to_string())
    }
}

fn ship_entry(scene: &Scene, Ship { class, side, at, parts, .. }: &Ship, arrives: Option<u32>) -> Keys {
    let (mut entry, kept, is_player) = (Keys::of(scene), parts.after_battle(), *side == Side::Player);
    entry.set("class", Some(class));
    entry.set("player", is_player.then_some(true));
    entry.offer("ally", (*side == Side::Ally).then_some(true));
    entry.set("quadrant", parts.quadrant);
    entry.set("at", Some(at));
    entry.set("tactic", parts.tactic.filter(|_| !is_player && parts.commander.is_none()));
    entry.offer("arrives", arrives);
    entry.offer("parts", Some(&kept).filter(|&kept| kept != class.parts(scene.galaxy.rules)));
    entry.offer("aim", parts.aim.filter(|_| *side == Side::Enemy).map(|aim| aim.direction));
    entry.offer("marked", parts.marked.map(|_| true));
    entry.offer("faction", parts.faction.filter(|faction| faction.0 > 0 && *side == Side::Enemy));
    if let Some(energy) = parts.energy {
        entry.set("energy", Some(energy.now.max(0.01)));
        entry.set("shields", parts.shield_energy);
        entry.set("torpedoes", parts.photon_torpedoes.map(|load| load.now));
        let damaged = parts.damaged_systems.as_ref();
        entry.set(
            "damaged",
            damaged.map(|damaged| damaged.0.iter().map(|(system, _)| system.key()).collect::<Vec<_>>()),
        );
    }
    entry
}

/// One table of the file.
struct Keys {
    table: Table,
    allowed: &'static [&'static str],
}

impl Keys {
    fn of(scene: &Scene) -> Self {
        Self { table: Table::new(), allowed: rule_set::of(scene.galaxy.rules).keys }
    }

    fn set(&mut self, key: &str, value: Option<impl serde::Serialize>) {
        self.table.extend(value.map(|value| (key.into(), Value::try_from(value).expect("plain data is TOML"))));
    }

    /// Sets a key that not every game takes, if this one does.
    fn offer(&mut self, key: &str, value: Option<impl serde::Serialize>) {
        self.set(key, value.filter(|_| self.allowed.contains(&key)));
    }

    fn add(&mut self, list: &str, entry: Self) {
        if let Value::Array(entries) = self.table.entry(list).or_insert(Value::Array(Vec::new())) {
            entries.push(entry.table.into());
        }
    }
}
