//! Making a view, and what can be asked of one.

use super::check;
use crate::rules::classic::sight::Cover;
use crate::rules::engagement::PuzzleGoal;
use crate::rules::engagement::{Engagement, Position};
use crate::rules::patrol::{Chart, ShipSystem, Voyage};
use crate::rules::versus::Versus;
use crate::rules::war::{MapPosition, War};
use crate::rules::{
    BattleResult, Bounds, Contact, Content, Event, Feature, Hazard, HazardKind, Mission, Order, Parts, Phase, Refusal,
    Rules, Scene, Sector, Ship, ShipId, Side, Switches, Tactic, Terrain, Turn, View,
};

impl View {
    pub fn of(scene: Scene) -> Self {
        Self::new(scene, false)
    }

    pub(in crate::rules) fn new(mut scene: Scene, reveal: bool) -> Self {
        let chart = Chart::known_in(&scene);
        let reveal = reveal || !scene.rule_set().hides_ships;
        (scene.rule_set().conceal)(&mut scene, reveal);
        // Named one by one, so that a new field does not build until it is decided what the player knows of it.
        let Scene {
            content: _,
            galaxy: _,
            turn: _,
            switches: _,
            mission,
            voyage: _,
            engagement: _,
            war: _,
            versus: _,
            ships: _,
            terrain: _,
        } = &mut scene;
        // That a cloaked ship is on its way is known, but not where it will arrive.
        for wave in mission.reinforcements.iter_mut().filter(|wave| !reveal && wave.ship.parts.is_cloaked()) {
            wave.ship.at = Sector::default();
        }
        let unseen = scene.ships.iter().filter(|ship| !reveal && !scene.is_in_sight(ship));
        let contacts: Vec<_> = unseen
            .map(|ship| Contact { id: ship.id, class: ship.class, parts: ship.parts.without_secrets() })
            .collect();
        scene.ships.retain(|ship| contacts.binary_search_by_key(&ship.id, |contact| contact.id).is_err());
        Self { scene, contacts, chart }
    }

    /// What is known, as plain data to write out.
    pub fn into_known(self) -> Scene {
        self.scene
    }

    /// Whether an order would be taken, as far as the player can tell.
    pub fn check(&self, order: Order) -> Result<(), Refusal> {
        check(&self.scene, order)
    }

    pub fn content(&self) -> &'static Content {
        self.scene.content
    }

    pub fn rules(&self) -> Rules {
        self.scene.galaxy.rules
    }

    /// See [`Scene::game`].
    pub fn game(&self) -> Rules {
        self.scene.game()
    }

    pub fn game_turn(&self) -> u32 {
        self.scene.game_turn()
    }

    pub fn war(&self) -> Option<&War> {
        self.scene.war.as_deref()
    }

    /// A War's map in the form that its rules work on.
    pub fn map(&self) -> Option<MapPosition> {
        MapPosition::of(&self.scene)
    }

    pub fn versus(&self) -> Option<&Versus> {
        self.scene.versus.as_deref()
    }

    pub fn bounds(&self) -> Bounds {
        self.scene.bounds()
    }

    pub fn turn(&self) -> Turn {
        self.scene.turn
    }

    /// How the battle stands, hidden enemies included.
    pub fn result(&self) -> BattleResult {
        let mut result = BattleResult::of(&self.scene);
        result.enemies_left += self.contacts.len();
        result
    }

    pub fn switches(&self) -> Switches {
        self.scene.switches
    }

    pub fn mission(&self) -> &Mission {
        &self.scene.mission
    }

    pub fn voyage(&self) -> Option<&Voyage> {
        self.scene.voyage.as_ref()
    }

    pub fn engagement(&self) -> Option<&Engagement> {
        self.scene.engagement.as_deref()
    }

    /// Whether this is an Engagement's turn in which something has been done, and not undone.
    pub fn has_acted(&self) -> bool {
        self.engagement().is_some_and(Engagement::can_undo)
    }

    pub fn is_start_of_turn(&self) -> bool {
        self.engagement().is_some() && !self.has_acted()
    }

    pub fn puzzle_goal(&self) -> Option<PuzzleGoal> {
        self.scene.puzzle_goal()
    }

    /// Whether resolve is a figure to watch. With only 1, the objective says that no colony may be hit.
    pub fn counts_resolve(&self) -> bool {
        self.has_terrain(Terrain::Colony) && self.engagement().is_some_and(|battle| battle.full_resolve > 1)
    }

    /// An Engagement in the form that its rules work on.
    pub fn position(&self) -> Option<Position<'_>> {
        Position::of(&self.scene)
    }

    /// What the player would know after these events, in a game that hides nothing.
    pub fn after(&self, events: &[Event]) -> Self {
        let mut view = self.clone();
        events.iter().for_each(|event| view.scene.apply(event));
        view
    }

    /// The ships in sight, in id order.
    pub fn ships(&self) -> &[Ship] {
        &self.scene.ships
    }

    pub fn ship(&self, id: ShipId) -> Option<&Ship> {
        self.scene.ship(id)
    }

    pub fn ship_at(&self, at: Sector) -> Option<&Ship> {
        self.scene.ship_at(at)
    }

    pub fn player(&self) -> Option<&Ship> {
        self.scene.player()
    }

    pub fn enemies(&self) -> impl Iterator<Item = &Ship> {
        self.scene.enemies()
    }

    /// Those in sight that are next to the player.
    pub fn enemies_alongside(&self) -> impl Iterator<Item = &Ship> {
        let here = self.player().map(|player| player.at);
        self.enemies().filter(move |enemy| here.is_some_and(|here| here.is_adjacent_to(enemy.at)))
    }

    /// On this board, hidden ones included.
    pub fn enemy_count(&self) -> usize {
        self.enemies().count() + self.contacts.len()
    }

    /// With those still to arrive.
    pub fn enemies_remaining(&self) -> usize {
        self.enemy_count() + self.mission().reinforcements.len()
    }

    pub fn terrain(&self) -> &[Feature] {
        &self.scene.terrain
    }

    pub fn has_terrain(&self, kind: Terrain) -> bool {
        self.scene.has_terrain(kind)
    }

    pub fn terrain_at(&self, at: Sector) -> Option<Terrain> {
        self.scene.terrain_at(at)
    }

    pub fn hazard(&self) -> Option<HazardKind> {
        let wormholes = self.has_terrain(Terrain::Wormhole).then_some(HazardKind::Wormholes);
        self.mission().hazard.as_ref().map(Hazard::kind).or(wormholes)
    }

    /// A ship, terrain, or a piece of a War's map.
    pub fn has_anything_at(&self, at: Sector) -> bool {
        let is_on_map = |war: &War| {
            war.place_at(at).is_some()
                || war.fleets_at(at).next().is_some()
                || war.signal_at(at).is_some()
                || war.supernova_at(at).is_some()
        };
        self.ship_at(at).is_some()
            || self.terrain_at(at).is_some()
            || self.engagement().is_none() && self.war().is_some_and(is_on_map)
    }

    /// Only for a game in which the two are the same to every rule.
    pub fn with_star_rows_as_asteroids(mut self) -> Self {
        let is_star = |at: Sector| self.terrain_at(at) == Some(Terrain::Star);
        let in_row: Vec<_> =
            self.terrain().iter().map(|feature| is_star(feature.at) && feature.at.neighbours().any(is_star)).collect();
        for (feature, _) in self.scene.terrain.iter_mut().zip(in_row).filter(|(_, is_in_row)| *is_in_row) {
            feature.kind = Terrain::Asteroid;
        }
        self
    }

    /// How far a contact can have gone since it was last seen.
    pub fn drift(&self, contact: &Contact) -> Option<(Sector, u32)> {
        let seen = contact.parts.last_seen?;
        let yet_to_move = u32::from(self.turn().phase == Phase::EnemyMovement);
        let moves = self.turn().number.saturating_sub(seen.turn).saturating_sub(yet_to_move);
        let holds = contact.parts.tactic == Some(Tactic::Hold);
        Some((seen.at, if holds { 0 } else { moves.saturating_mul(contact.parts.range()) }))
    }

    /// Whether nothing that the player knows rules out the contact being in this sector.
    pub fn could_be_at(&self, contact: &Contact, at: Sector) -> bool {
        let terrain = self.terrain_at(at);
        let in_reach = self.drift(contact).is_none_or(|(seen, reach)| seen.steps_to(at) <= reach);
        in_reach
            && self.scene.hides_enemy(&contact.parts, at)
            && !terrain.is_some_and(Terrain::blocks)
            && self.ship_at(at).is_none()
    }
}

impl Scene {
    pub(in crate::rules) fn is_in_sight(&self, ship: &Ship) -> bool {
        self.would_see(ship, ship.at)
    }

    pub(in crate::rules) fn would_see(&self, ship: &Ship, at: Sector) -> bool {
        let is_here = || ship.parts.quadrant == self.quadrant();
        let is_plain = ship.side != Side::Enemy || self.switches.covert_sensors || !self.rule_set().hides_ships;
        is_plain || (is_here() && !self.hides_enemy(&ship.parts, at))
    }

    /// Once the player's ship is lost, only a cloak still hides anything.
    fn hides_enemy(&self, parts: &Parts, at: Sector) -> bool {
        let is_obscured = self.terrain_at(at) == Some(Terrain::Nebula) || !self.works(ShipSystem::ShortRangeSensors);
        let player = is_obscured.then(|| self.player()).flatten().map(|player| (player.side, player.at));
        Cover { is_cloaked: parts.is_cloaked(), is_obscured: player.is_some() }.hides(Side::Enemy, at, player)
    }
}
