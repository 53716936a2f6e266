//! What the systems take for granted, checked for positions that come from a file or the inspector.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::patrol::{MAX_KLINGONS_IN_QUADRANT, Stardates, Survey, Voyage};
use super::{
    Bounds, Dice, Galaxy, MAX_SHIPS, MAX_STAT, Mission, Outcome, Parts, Phase, Prompt, Quadrant, Roll, Rules, Scene,
    Sector, Ship, Side, Snapshot,
};

/// The most for anything that grows with play: more than any game reaches, and far from overflow.
pub const MAX_COUNT: u32 = 1_000_000_000;

/// Why the rules cannot take a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Impossible(pub String);

type Checked = Result<(), Impossible>;

impl Impossible {
    pub fn unless(holds: bool, reason: impl Display) -> Checked {
        if holds { Ok(()) } else { Err(Self(reason.to_string())) }
    }

    /// No range holds NaN, so this turns that away too.
    pub fn unless_within<T: PartialOrd + Display>(what: &str, value: T, range: RangeInclusive<T>) -> Checked {
        let (least, most) = (range.start(), range.end());
        Self::unless(range.contains(&value), format_args!("{what} is {value}, and must be from {least} to {most}"))
    }

    pub fn unless_on_board(at: Sector, bounds: Bounds) -> Checked {
        let reason = format_args!("sector [{at}] is off the map, whose rows and columns run from {bounds}");
        Self::unless(bounds.contains(at), reason)
    }

    pub fn unless_in_galaxy(quadrant: Quadrant) -> Checked {
        Self::unless(quadrant.is_in_galaxy(), format_args!("quadrant [{quadrant}] is outside the galaxy"))
    }

    pub fn unless_surveys(surveys: &[(Quadrant, Survey)]) -> Checked {
        Self::unless(surveys.is_sorted_by(|a, b| a.0 < b.0), "the chart must list each quadrant once, in order")?;
        surveys.iter().try_for_each(|&(quadrant, survey)| {
            Self::unless_in_galaxy(quadrant)?;
            Self::unless_within("a count on the chart", survey.klingons.max(survey.stars), 0..=64)
        })
    }
}

impl Snapshot {
    pub fn validate(&self) -> Checked {
        self.dice.validate()?;
        self.scene.validate()
    }
}

impl Dice {
    /// A generator whose state is all zeros never leaves it, and a wandering ship would draw for ever.
    pub fn validate(&self) -> Checked {
        let mut thrown = self.clone();
        thrown.fork();
        Impossible::unless(thrown != *self, "the dice are stuck on one number")
    }
}

impl Scene {
    /// Whatever passes can be played on and drawn without a panic or a hang.
    pub fn validate(&self) -> Checked {
        let sizes = if self.galaxy.rules == Rules::Patrol { 8..=8 } else { Galaxy::SIZES };
        Impossible::unless_within("the galaxy's size", self.galaxy.size, sizes)?;
        self.validate_roster()?;
        self.validate_mission()?;
        self.validate_places()?;
        self.validate_turn()?;
        match (&self.voyage, self.galaxy.rules) {
            (Some(voyage), Rules::Patrol) => self.validate_voyage(voyage),
            (None, Rules::Skirmish | Rules::Duel) => Ok(()),
            _ => Err(Impossible("a patrol has a voyage, and no other game does".into())),
        }
    }

    /// One ship by itself, whether or not it is in this scene.
    pub fn validate_ship(&self, ship: &Ship) -> Checked {
        let checks = || {
            Impossible::unless_within("its id", ship.id.0, 0..=MAX_STAT)?;
            Impossible::unless_on_board(ship.at, self.bounds())?;
            validate_fit(ship, self.galaxy.rules)?;
            validate_battle_stats(&ship.parts, self.bounds())?;
            validate_patrol_stats(ship)
        };
        checks().map_err(|reason| Impossible(format!("ship {}: {reason}", ship.id.0)))
    }

    /// Brings Patrol's tally into line after ships have been added or removed by an edit.
    pub fn recount_klingons(&mut self) {
        let klingons = self.enemies().count() as u32;
        if let Some(voyage) = &mut self.voyage {
            voyage.tally.klingons_left = klingons;
        }
    }

    fn validate_roster(&self) -> Checked {
        let awaited = &self.mission.reinforcements;
        Impossible::unless_within("the number of ships", self.ships.len() + awaited.len(), 0..=MAX_SHIPS)?;
        let ids_are_distinct = self.ships.is_sorted_by(|a, b| a.id < b.id)
            && awaited.is_sorted_by(|a, b| a.ship.id < b.ship.id)
            && awaited.iter().all(|wave| self.ship(wave.ship.id).is_none());
        Impossible::unless(ids_are_distinct, "every ship needs an id of its own, in rising order")?;
        self.ships.iter().chain(awaited.iter().map(|wave| &wave.ship)).try_for_each(|ship| self.validate_ship(ship))?;

        let may_be_lost = match self.turn.ending {
            Some(ending) => matches!(ending.outcome(), Outcome::Lost | Outcome::Draw),
            None => self.turn.is_running() && self.turn.phase == Phase::EndCheck,
        };
        let players = self.ships.iter().filter(|ship| ship.side == Side::Player).count();
        Impossible::unless(players == 1 || (players == 0 && may_be_lost), "exactly one ship must be the player's")
    }

    fn validate_mission(&self) -> Checked {
        let mission = &self.mission;
        let is_in_place = self.galaxy.rules == Rules::Skirmish || *mission == Mission::default();
        Impossible::unless(is_in_place, "only a skirmish has objectives, allies and reinforcements")?;
        Impossible::unless_within("the last turn", mission.last_turn.unwrap_or(1), 1..=MAX_STAT)?;
        Impossible::unless_within("the number of allies", mission.allies, 0..=MAX_SHIPS)?;
        mission.reinforcements.iter().try_for_each(|wave| {
            Impossible::unless(wave.ship.side == Side::Enemy, "only an enemy can arrive late")?;
            Impossible::unless_within("the turn of an arrival", wave.turn, 1..=MAX_STAT)
        })
    }

    fn validate_places(&self) -> Checked {
        let rules = self.galaxy.rules;
        for feature in &self.terrain {
            let suits = match rules {
                Rules::Skirmish => feature.quadrant.is_none(),
                Rules::Duel => false,
                Rules::Patrol => feature.kind.blocks() && feature.quadrant.is_some_and(Quadrant::is_in_galaxy),
            };
            Impossible::unless(
                suits,
                format_args!("the {} at [{}] has no place in {rules}", feature.kind, feature.at),
            )?;
            Impossible::unless_on_board(feature.at, self.bounds())?;
        }
        let is_in_order = self.terrain.is_sorted_by(|a, b| (a.quadrant, a.at) < (b.quadrant, b.at));
        Impossible::unless(is_in_order, "the terrain must list each sector once, in order")?;

        let obstacles = self.terrain.iter().filter(|feature| feature.kind.blocks());
        let ships = self.ships.iter().map(|ship| (ship.parts.quadrant, ship.at));
        let mut taken: Vec<_> = obstacles.map(|feature| (feature.quadrant, feature.at)).chain(ships).collect();
        taken.sort_unstable();
        match taken.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => Err(Impossible(format!("two things are on sector [{}]", pair[0].1))),
            None => Ok(()),
        }
    }

    fn validate_turn(&self) -> Checked {
        let (turn, rules) = (self.turn, self.galaxy.rules);
        Impossible::unless_within("the turn", turn.number, 1..=MAX_COUNT)?;
        let is_a_phase = Phase::all_of(rules).contains(&turn.phase);
        Impossible::unless(is_a_phase, format_args!("{rules} has no {:?} phase", turn.phase))?;
        let Some(prompt) = turn.awaiting else { return Ok(()) };
        Impossible::unless(turn.ending.is_none(), "a game that is over asks for no order")?;

        let player_has = |has: fn(&Parts) -> bool, weapon: &str| {
            let reason = format_args!("the player is being asked to fire a {weapon}, so must have one");
            Impossible::unless(self.player().is_some_and(|player| has(&player.parts)), reason)
        };
        match (prompt, turn.phase) {
            (Prompt::Torpedo, Phase::PlayerTorpedo) => player_has(|parts| parts.quantum_torpedo.is_some(), "torpedo"),
            (Prompt::Phasers, Phase::PlayerBeam) => player_has(|parts| parts.beam.is_some(), "beam"),
            (Prompt::Cheat, Phase::PlayerMovement | Phase::Exchange) if rules == Rules::Duel => Ok(()),
            (Prompt::Move, Phase::PlayerMovement) | (Prompt::Fire, Phase::Exchange) => Ok(()),
            (Prompt::Command, Phase::Command) => Ok(()),
            (_, phase) => Err(Impossible(format!("the {phase:?} phase has no {prompt:?} prompt"))),
        }
    }

    fn validate_voyage(&self, voyage: &Voyage) -> Checked {
        Impossible::unless_in_galaxy(voyage.quadrant)?;
        let is_aboard = self.player().is_none_or(|player| player.parts.quadrant == Some(voyage.quadrant));
        Impossible::unless(is_aboard, "the player must be in the quadrant on the board")?;
        Impossible::unless_within("the time allowed", voyage.allowed.0, 0.01..=f64::from(MAX_STAT))?;
        Impossible::unless_within("the time used", voyage.used.0, 0.0..=voyage.allowed.0)?;
        let is_exact = [voyage.allowed, voyage.used].iter().all(|&time| Stardates::new(time.0) == time);
        Impossible::unless(is_exact, "the clock runs in whole millionths of a stardate")?;
        Impossible::unless_surveys(&voyage.surveys)?;

        let tally = voyage.tally;
        let is_right = tally.klingons_left as usize == self.enemies().count();
        Impossible::unless(is_right, "the count of Klingons left does not match the ships")?;
        Impossible::unless_within("the score's multiplier", tally.multiplier, 0.0..=f64::from(MAX_COUNT))?;
        for count in [tally.klingons_gone, tally.self_destructs, tally.surrenders, tally.starbases_destroyed] {
            Impossible::unless_within("a count in the score", count, 0..=MAX_COUNT)?;
        }
        Quadrant::all().try_for_each(|quadrant| {
            let klingons = self.enemies().filter(|ship| ship.parts.quadrant == Some(quadrant)).count();
            Impossible::unless_within("the number of Klingons in a quadrant", klingons, 0..=MAX_KLINGONS_IN_QUADRANT)
        })
    }
}

/// Which components a ship must have in this game, and which no phase of it would ever read.
fn validate_fit(ship: &Ship, rules: Rules) -> Checked {
    #[derive(Clone, Copy, PartialEq)]
    enum Fit {
        Needed,
        Allowed,
        Barred,
    }
    let needed_if = |applies| if applies { Fit::Needed } else { Fit::Barred };
    let allowed_if = |applies| if applies { Fit::Allowed } else { Fit::Barred };
    let (patrol, skirmish) = (rules == Rules::Patrol, rules == Rules::Skirmish);
    let flagship = patrol && ship.side == Side::Player;
    Impossible::unless(skirmish || ship.side != Side::Ally, format_args!("there are no allies in {rules}"))?;

    let parts = &ship.parts;
    let components = [
        ("Hull", parts.hull.is_some(), needed_if(!patrol)),
        ("Shields", parts.shields.is_some(), allowed_if(!patrol)),
        ("Beam", parts.beam.is_some(), allowed_if(!patrol)),
        ("TranswarpRange", parts.transwarp_range.is_some(), allowed_if(!patrol)),
        ("BorgAdaptation", parts.borg_adaptation.is_some(), allowed_if(!patrol)),
        ("ShieldRegeneration", parts.shield_regeneration.is_some(), allowed_if(!patrol)),
        ("AutoRepair", parts.auto_repair.is_some(), allowed_if(!patrol)),
        ("Invulnerable", parts.invulnerable.is_some(), allowed_if(!patrol || flagship)),
        ("QuantumTorpedo", parts.quantum_torpedo.is_some(), allowed_if(skirmish)),
        ("Cloak", parts.cloak.is_some(), allowed_if(skirmish)),
        ("FirstStrike", parts.first_strike.is_some(), allowed_if(skirmish)),
        ("LastSeen", parts.last_seen.is_some(), allowed_if(skirmish)),
        ("Quadrant", parts.quadrant.is_some(), needed_if(patrol)),
        ("Energy", parts.energy.is_some(), needed_if(patrol)),
        ("ShieldEnergy", parts.shield_energy.is_some(), needed_if(flagship)),
        ("PhotonTorpedoes", parts.photon_torpedoes.is_some(), needed_if(flagship)),
        ("DamagedSystems", parts.damaged_systems.is_some(), needed_if(flagship)),
        ("Docked", parts.docked.is_some(), allowed_if(flagship)),
    ];
    components.into_iter().try_for_each(|(name, is_there, fit)| {
        Impossible::unless(is_there || fit != Fit::Needed, format_args!("it needs {name} in {rules}"))?;
        Impossible::unless(!is_there || fit != Fit::Barred, format_args!("it cannot have {name} in {rules}"))
    })
}

fn validate_battle_stats(parts: &Parts, bounds: Bounds) -> Checked {
    if let Some(hull) = parts.hull {
        Impossible::unless_within("its full hull", hull.max, 1..=MAX_STAT)?;
        Impossible::unless_within("its hull", hull.now, 1..=hull.max)?;
    }
    if let Some(shields) = parts.shields {
        Impossible::unless_within("its full shield strength", shields.max, 0..=MAX_STAT)?;
        Impossible::unless_within("its shield strength", shields.now, 0..=shields.max)?;
    }
    if let Some(Roll { min, max, step }) = parts.beam.map(|beam| beam.damage) {
        Impossible::unless_within("its highest roll", max, 0..=MAX_STAT)?;
        Impossible::unless_within("its lowest roll", min, 0..=max)?;
        Impossible::unless_within("its roll's step", step, 1..=MAX_STAT)?;
        Impossible::unless((max - min).is_multiple_of(step), "its roll must go from lowest to highest in whole steps")?;
    }
    if let Some(adaptation) = &parts.borg_adaptation {
        Impossible::unless_within("the number of its attackers", adaptation.hits.len(), 0..=2 * MAX_SHIPS)?;
        let most_hits = adaptation.hits.iter().map(|(_, hits)| *hits).max().unwrap_or(0);
        Impossible::unless_within("its count of hits", most_hits, 0..=MAX_COUNT)?;
    }
    if let Some(seen) = parts.last_seen {
        Impossible::unless_on_board(seen.at, bounds)?;
        Impossible::unless_within("the turn when it was last seen", seen.turn, 0..=MAX_COUNT)?;
    }
    Impossible::unless_within("its range", parts.range(), 1..=*Galaxy::SIZES.end() as u32)?;
    Impossible::unless_within("its regeneration", parts.shield_regeneration.map_or(0, |rate| rate.percent), 0..=100)?;
    Impossible::unless_within("its repair", parts.auto_repair.map_or(0, |repair| repair.hull), 0..=MAX_STAT)?;
    Impossible::unless_within("its pennant", parts.pennant.map_or(0, |pennant| pennant.0), 0..=MAX_STAT)
}

fn validate_patrol_stats(ship: &Ship) -> Checked {
    let parts = &ship.parts;
    parts.quadrant.into_iter().try_for_each(Impossible::unless_in_galaxy)?;
    if let Some(energy) = parts.energy {
        Impossible::unless_within("its full energy", energy.max, 0.01..=f64::from(MAX_STAT))?;
        Impossible::unless_within("its energy", energy.now, 0.0..=energy.max)?;
        Impossible::unless(energy.now > 0.0 || ship.side == Side::Player, "a Klingon with no energy is destroyed")?;
        Impossible::unless_within("the energy in its shields", parts.energy_in_shields(), 0.0..=energy.now)?;
    }
    if let Some(torpedoes) = parts.photon_torpedoes {
        Impossible::unless_within("its full load of torpedoes", torpedoes.max, 0..=MAX_STAT)?;
        Impossible::unless_within("its load of torpedoes", torpedoes.now, 0..=torpedoes.max)?;
    }
    let damaged = parts.damaged_systems.as_ref().map_or(&[][..], |damaged| &damaged.0);
    Impossible::unless(damaged.is_sorted_by(|a, b| a.0 < b.0), "it must list each damaged system once, in order")?;
    damaged
        .iter()
        .try_for_each(|(_, time)| Impossible::unless_within("a repair time", time.0, 0.0..=f64::from(MAX_COUNT)))
}
