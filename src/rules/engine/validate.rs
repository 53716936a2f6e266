//! What the systems take for granted, checked for positions that come from a file or the inspector.

use crate::rules::{
    Checked, Feature, Impossible, MAX_COUNT, MAX_SHIPS, MAX_STAT, Mission, Outcome, Parts, Phase, Prompt, Scene, Ship,
    Side, Snapshot,
};

impl Snapshot {
    pub fn validate(&self) -> Checked {
        self.dice.validate()?;
        self.scene.validate()
    }
}

impl Scene {
    /// Whatever passes can be played on and drawn without a panic or a hang.
    pub fn validate(&self) -> Checked {
        Impossible::unless_within("the galaxy's size", self.galaxy.size, self.rule_set().sizes.clone())?;
        self.validate_roster()?;
        self.validate_mission()?;
        self.validate_places()?;
        self.validate_turn()?;
        self.validate_war()?;
        self.validate_versus()?;
        (self.rule_set().validate)(self)
    }

    /// One ship by itself, whether or not it is in this scene.
    pub fn validate_ship(&self, ship: &Ship) -> Checked {
        let checks = || {
            Impossible::unless_within("its id", ship.id.0, 0..=MAX_STAT)?;
            Impossible::unless_on_board(ship.at, self.bounds())?;
            ship.parts.validate(self.galaxy, ship.side)?;
            (self.rule_set().validate_ship)(ship)
        };
        checks().map_err(|reason| Impossible(format!("ship {}: {reason}", ship.id.0)))
    }

    pub(in crate::rules) fn validate_no_mission(&self) -> Checked {
        Impossible::unless(
            self.mission == Mission::default(),
            "only a skirmish has objectives, allies and reinforcements",
        )
    }

    pub(in crate::rules) fn validate_no_resolve(&self) -> Checked {
        Impossible::unless(self.engagement.is_none(), "only an engagement has resolve")
    }

    pub(in crate::rules) fn validate_terrain(&self, suits: impl Fn(&Feature) -> bool) -> Checked {
        match self.terrain.iter().find(|feature| !suits(feature)) {
            Some(Feature { kind, at, .. }) => {
                Err(Impossible(format!("the {kind} at [{at}] has no place in {}", self.galaxy.rules)))
            }
            None => Ok(()),
        }
    }

    fn validate_roster(&self) -> Checked {
        let awaited = &self.mission.reinforcements;
        Impossible::unless_within("the number of ships", self.ships.len() + awaited.len(), 0..=MAX_SHIPS)?;
        let ids_are_distinct = self.ships.is_sorted_by(|a, b| a.id < b.id)
            && awaited.is_sorted_by(|a, b| a.ship.id < b.ship.id)
            && awaited.iter().all(|wave| self.ship(wave.ship.id).is_none());
        Impossible::unless(ids_are_distinct, "every ship needs an id of its own, in rising order")?;
        self.all_ships().try_for_each(|ship| self.validate_ship(ship))?;

        let may_be_lost = match self.turn.ending {
            Some(ending) => self.versus.is_some() || matches!(ending.outcome(), Outcome::Lost | Outcome::Draw),
            None => self.turn.is_running() && self.turn.phase == Phase::EndCheck,
        };
        let players = self.ships.iter().filter(|ship| ship.side == Side::Player).count();
        Impossible::unless(players == 1 || (players == 0 && may_be_lost), "exactly one ship must be the player's")
    }

    fn validate_mission(&self) -> Checked {
        let (mission, rules) = (&self.mission, self.galaxy.rules);
        let is_an_objective = self.rule_set().objectives.contains(&mission.objective);
        Impossible::unless(is_an_objective, format_args!("{rules} has no objective \"{}\"", mission.objective))?;

        Impossible::unless_within("the last turn", mission.last_turn.unwrap_or(1), 1..=MAX_STAT)?;
        Impossible::unless(
            mission.hazard.is_none() || self.engagement.is_some(),
            format_args!("{rules} has no hazards"),
        )?;
        Impossible::unless_within("the number of allies", mission.allies, 0..=MAX_SHIPS)?;
        mission.reinforcements.iter().try_for_each(|wave| {
            Impossible::unless(wave.ship.side == Side::Enemy, "only an enemy can arrive late")?;
            Impossible::unless_within("the turn of an arrival", wave.turn, 1..=MAX_STAT)
        })
    }

    fn validate_places(&self) -> Checked {
        self.terrain.iter().try_for_each(|feature| Impossible::unless_on_board(feature.at, self.bounds()))?;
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
        let is_asked_then = self.rule_set().prompts.contains(&(prompt, turn.phase));
        Impossible::unless(is_asked_then, format_args!("the {:?} phase has no {prompt:?} prompt", turn.phase))?;
        match prompt {
            Prompt::Torpedo => player_has(|parts| parts.quantum_torpedo.is_some(), "torpedo"),
            Prompt::Phasers => player_has(|parts| parts.beam.is_some(), "beam"),
            _ => Ok(()),
        }
    }
}
