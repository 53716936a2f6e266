//! What the War asks of a position and an event from a file or the inspector.

use super::launches::MOST_FLEETS;
use super::{Fleet, MAP, MapPosition, War, WarEvent};
use crate::rules::{
    Checked, Class, Gain, Impossible, Item, MAX_STAT, MOST_IN_FLEET, Mission, Prompt, Rules, Scene, Sector, Side, stat,
};

/// A battle leaves one for each kind of ship boarded and one for the victory, and a signal one more.
const MOST_OFFERS: usize = 16;
const MOST_CHOICES: usize = 3;
/// Of ships, of modules or of signals: more than there are of each.
const MOST_MET: usize = 500;

pub(super) fn map(scene: &Scene) -> Checked {
    let (Some(position), None, [_], []) = (MapPosition::of(scene), &scene.voyage, &scene.ships[..], &scene.terrain[..])
    else {
        return Err(Impossible("a war's map has the player's ship, and no other ship or terrain".into()));
    };
    Impossible::unless(scene.mission == Mission::default(), "a war's map has no mission")?;
    Impossible::unless_within("the stardate", scene.turn.number, 1..=MAX_STAT)?;
    let can_go_on = |prompt: Prompt| position.verdict().is_none() && !position.orders(prompt).is_empty();
    Impossible::unless(scene.turn.awaiting.is_none_or(can_go_on), "there is no order that the war could go on with")
}

impl Scene {
    /// The War that this is the map of, or a battle in.
    pub(in crate::rules) fn validate_war(&self) -> Checked {
        self.validate_map()?;
        let (battle, fleets) = (Rules::Engagement, self.war.iter().flat_map(|war| &war.fleets));
        let can_fight =
            |class: &Class| class.data().games.contains(&battle) && class.parts(battle).suits(battle, Side::Enemy);
        Impossible::unless(
            fleets.flat_map(|fleet| &fleet.ships).all(can_fight),
            "a fleet has a ship that cannot be an enemy here",
        )
    }

    /// All but the classes in its fleets, which take far longer to check than the rest.
    fn validate_map(&self) -> Checked {
        let Some(war) = &self.war else { return Ok(()) };
        let is_fighting = war.ledger.battle.as_ref().is_some_and(|battle| battle.report.is_none());
        let rules = if is_fighting { Rules::Engagement } else { Rules::War };
        Impossible::unless(
            self.galaxy.rules == rules && self.bounds() == MAP,
            "a war is on its map, or in a battle that it has begun",
        )?;
        let modules = self.player().map_or(0, |ship| ship.parts.items.modules().count());
        Impossible::unless_within("the number of modules", modules, 0..=Item::SLOTS)?;
        war.validate()
    }
}

fn on_map(at: Sector) -> Checked {
    Impossible::unless_on_board(at, MAP)
}

impl War {
    fn validate(&self) -> Checked {
        let ledger = &self.ledger;
        Impossible::unless(self.is_in_order(), "the map must list each of its pieces once, in order")?;
        Impossible::unless_within("the full resolve", ledger.full_resolve, 1..=MAX_STAT)?;
        Impossible::unless_within("the resolve", ledger.resolve, 0..=ledger.full_resolve)?;
        Impossible::unless_within("the number of fleets", self.fleets.len(), 0..=MOST_FLEETS + self.fronts.len())?;
        Impossible::unless_within("the number of offers", ledger.offers.len(), 0..=MOST_OFFERS)?;
        Impossible::unless_within("the number of modules in the hold", ledger.hold.len(), 0..=MOST_MET)?;
        Impossible::unless_within("the number of Mark IIs", ledger.mark_twos.len(), 0..=MOST_MET)?;
        Impossible::unless_within("the number of items withheld", ledger.withheld.len(), 0..=MOST_MET)?;
        Impossible::unless_within("the number of sequels", ledger.sequels.len(), 0..=MOST_MET)?;
        for sequel in &ledger.sequels {
            Impossible::unless_within("the number of a sequel's effects", sequel.effects.len(), 0..=MOST_OFFERS)?;
            Impossible::unless(!sequel.effects.iter().any(|gain| gain.is_item()), "a sequel cannot bring a module")?;
        }
        Impossible::unless(ledger.packs.is_sorted_by(|a, b| a < b), "it must list each pack once, in order")?;
        stat("the number of probes", ledger.probes)
            .and(stat("the number of fleets launched", ledger.history.fleets_launched))?;
        let history = &ledger.history;
        let longest = history.ships_met.len().max(history.modules_met.len()).max(history.encounters_met.len());
        Impossible::unless_within("the number of things met", longest, 0..=MOST_MET)?;
        for offer in &ledger.offers {
            Impossible::unless_within("the number of rewards", offer.choices.len(), 1..=MOST_CHOICES)?;
            let is_reward =
                |effect: &Gain| !effect.is_cost() && !matches!(effect, Gain::Modules(_) | Gain::Sabotage(_));
            Impossible::unless(offer.choices.iter().all(is_reward), "something on offer is no reward")?;
        }
        if let Some(battle) = &ledger.battle {
            on_map(battle.at).and(Impossible::unless_within("a battle's stardate", battle.stardate, 1..=MAX_STAT))?;
            let hull = battle.report.as_ref().and_then(|report| report.marked_hull);
            Impossible::unless_within("the marked ship's hull", hull.unwrap_or(1), 1..=MAX_STAT)?;
        }
        let (places, signals) = (self.places.iter().map(|place| place.at), self.signals.iter().map(|signal| signal.at));
        places.chain(signals).chain(self.supernovas.iter().map(|supernova| supernova.at)).try_for_each(on_map)?;
        self.fleets.iter().try_for_each(|fleet| self.validate_fleet(fleet))
    }

    fn validate_fleet(&self, fleet: &Fleet) -> Checked {
        fleet.lure.map(|lure| lure.at).into_iter().chain([fleet.at]).try_for_each(on_map)?;
        Impossible::unless_within("the number of ships in a fleet", fleet.ships.len(), 1..=MOST_IN_FLEET)?;
        Impossible::unless_within("a flagship's hull", fleet.flagship_hull.unwrap_or(1), 1..=MAX_STAT)?;
        let battle = Rules::Engagement;
        Impossible::unless(
            battle.rule_set().objectives.contains(&fleet.objective),
            "a fleet has an objective from another game",
        )?;
        Impossible::unless(self.place(fleet.target).is_some(), "a fleet is making for a place that is not on the map")
    }
}

impl WarEvent {
    pub(in crate::rules) fn validate(&self, scene: &Scene) -> Checked {
        use WarEvent::*;
        let is_for_battle = matches!(self, BattleEnded { .. } | Returned { .. });
        let is_in_place =
            scene.war.is_some() && scene.player().is_some() && is_for_battle == scene.engagement.is_some();
        Impossible::unless(is_in_place, "an event belongs in another part of the game")?;
        match *self {
            CourseTaken { from, to } | FleetMoved { from, to, .. } => on_map(from).and(on_map(to)),
            ProbeLaunched { toward: at } | FleetLost { at, .. } | RivalsClashed { at } | SupernovaErupted { at } => {
                on_map(at)
            }
            SignalAnswered { at, .. } => on_map(at),
            _ => Ok(()),
        }
    }

    /// Most of them are sound if the position that they lead to is.
    pub(in crate::rules) fn validate_result(&self, after: &Scene) -> Checked {
        match self {
            Self::BattleBegan { .. } => after.validate(),
            Self::FleetLaunched { .. } | Self::FleetReinforced { .. } | Self::MapEdited { .. } => after.validate_war(),
            _ => after.validate_map(),
        }
    }
}
