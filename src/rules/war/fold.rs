//! Adding the War's events to a scene. The rules change a War in the same way.

use super::{
    Control, CurrentBattle, Fleet, FleetId, Front, Invader, MapPieces, Place, Report, Signal, Site, SiteKind, Stage,
    War, WarEvent, put,
};
use crate::rules::{Fitting, Gain, Galaxy, MAX_STAT, Mission, Outcome, Parts, Phase, Rules, Scene, Ship, Side, Turn};

impl Scene {
    pub(in crate::rules) fn apply_war_event(&mut self, event: &WarEvent) {
        let stardate = self.game_turn();
        let player = self.ships.iter_mut().find(|ship| ship.side == Side::Player);
        let (Some(war), Some(ship)) = (&mut self.war, player) else { return };
        war.apply(event, ship, stardate);
        match *event {
            WarEvent::BattleBegan { ref board, .. } => {
                self.galaxy = Galaxy { rules: Rules::Engagement, ..self.galaxy };
                self.begin_on(board);
            }
            WarEvent::Returned { ending } => {
                let (Some(battle), Some(engagement)) = (&mut war.ledger.battle, self.engagement.take()) else { return };
                let ship = Ship { at: battle.at, parts: ship.parts.after_battle(), ..*ship };
                let marked = self.ships.iter().find(|ship| ship.parts.marked.is_some());
                let (deeds, marked_hull) = (engagement.deeds, marked.map(|ship| ship.parts.hull_now()));
                let met_goal = engagement.bonus.is_some_and(|bonus| bonus.is_met(deeds));
                battle.report = Some(Report { ending, deeds, prizes: engagement.prizes, met_goal, marked_hull });
                war.ledger.resolve = engagement.resolve;
                war.ledger.history.deeds = war.ledger.history.deeds + deeds;
                self.galaxy = Galaxy { rules: Rules::War, ..self.galaxy };
                self.turn = Turn { number: stardate, phase: Phase::Aftermath, awaiting: None, ending: None };
                (self.mission, self.ships, self.terrain) = (Mission::default(), vec![ship], Vec::new());
                if let Some(shields) = &mut self.ships[0].parts.shields {
                    shields.now = shields.max;
                }
            }
            _ => {}
        }
    }
}

impl War {
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(super) fn apply(&mut self, event: &WarEvent, ship: &mut Ship, stardate: u32) {
        use WarEvent::*;
        let (ledger, count) = (&mut self.ledger, |total: &mut u32| *total = total.saturating_add(1));
        match *event {
            CourseTaken { to, .. } => (ship.at, ledger.battle) = (to, None),
            ProbeLaunched { .. } => ledger.probes = ledger.probes.saturating_sub(1),
            BattleBegan { ref fleets, ref board } => {
                ledger.battle = Some(CurrentBattle { at: ship.at, stardate, fleets: fleets.clone(), report: None });
                count(&mut ledger.history.battles);
                let awaited = board.mission.reinforcements.iter().map(|wave| &wave.ship);
                board.ships.iter().chain(awaited).for_each(|ship| add_new(&mut ledger.history.ships_met, ship.class));
            }
            BattleEnded { ending } if ending.outcome() == Outcome::Won => count(&mut ledger.history.victories),
            Gained { effect, .. } => self.gain(effect, &mut ship.parts, stardate),
            Offered { ref offer } => {
                for choice in &offer.choices {
                    if let Gain::Module(module) = *choice {
                        add_new(&mut ledger.history.modules_met, module);
                    }
                }
                ledger.offers.push(offer.clone());
            }
            OfferClosed => {
                ledger.offers.drain(..ledger.offers.len().min(1));
            }
            Fitted { module, lends } => {
                ledger.hold.retain(|&held| held != module);
                ship.parts.fit_lending(module, lends);
                if ledger.mark_twos.contains(&module) {
                    ship.parts.items.insert(Fitting::mark_ii(module));
                }
            }
            Stowed { module, lends } => {
                add_new(&mut ledger.hold, module);
                ship.parts.remove_lending(module, lends);
            }
            SignalHeard { at } => put(&mut self.signals, Signal { at, encounter: None, is_charted: false }),
            SignalIdentified { at, encounter, by_probe } => {
                add_new(&mut ledger.history.encounters_met, encounter);
                put(&mut self.signals, Signal { at, encounter: Some(encounter), is_charted: by_probe });
            }
            SignalAnswered { at, .. } => self.signals.retain(|signal| signal.at != at),
            FleetLaunched { ref fleet } => {
                count(&mut ledger.history.fleets_launched);
                put(&mut self.fleets, fleet.clone());
                if fleet.is_flagship() {
                    let stage = if self.last_stand_due().is_some() { Stage::AtEarth } else { Stage::FlagshipOut };
                    self.change_front(fleet.invader, |front| front.stage = stage);
                }
            }
            SequelPromised { ref sequel } => ledger.sequels.push(sequel.clone()),
            SequelCame { encounter, .. } => ledger.sequels.retain(|sequel| sequel.encounter != encounter),
            LastStandCalled { invader, stardate: arrives } => {
                self.change_front(invader, |front| front.stage = Stage::Gathering { arrives })
            }
            LaunchScheduled { invader, stardate } => self.change_front(invader, |front| front.next_fleet = stardate),
            FleetMoved { fleet, to, .. } => self.change_fleet(fleet, |fleet| fleet.at = to),
            FleetRedirected { fleet, target } => self.change_fleet(fleet, |fleet| fleet.target = target),
            FleetLured { fleet, lure } => self.change_fleet(fleet, |fleet| fleet.lure = lure),
            FleetWeakened { fleet, ships_lost } => {
                self.change_fleet(fleet, |fleet| fleet.ships.truncate(fleet.ships.len().saturating_sub(ships_lost)))
            }
            FleetReinforced { fleet, class } => self.change_fleet(fleet, |fleet| fleet.ships.push(class)),
            FlagshipDamaged { fleet, hull } => self.change_fleet(fleet, |fleet| fleet.flagship_hull = Some(hull)),
            FleetLost { fleet, .. } => self.fleets.retain(|other| other.id != fleet),
            DefeatCounted { invader } => self.change_front(invader, |front| count(&mut front.defeats)),
            Withdrew { invader } => self.change_front(invader, |front| front.stage = Stage::Withdrawn),
            SiegeBegan { site, falls } => self.change_place(site, |place| place.control = Control::Besieged { falls }),
            PlaceFreed { site, by_player } => self.change_place(site, |place| {
                place.times_relieved = place.times_relieved.saturating_add((by_player && place.stands()).into());
                place.control = Control::Free;
            }),
            PlaceFell { site, fleet } => {
                let holder = self.fleet(fleet).map(|fleet| fleet.invader).filter(|_| site.kind() != SiteKind::Starbase);
                let control = holder.map_or(Control::Destroyed, |by| Control::Occupied { by, since: stardate });
                self.change_place(site, |place| (place.control, place.has_fallen) = (control, true));
                self.change_fleet(fleet, |fleet| fleet.is_garrison = holder.is_some());
            }
            SupernovaAnnounced { supernova } => put(&mut self.supernovas, supernova),
            MapEdited { ref pieces } => self.set_pieces(MapPieces::clone(pieces)),
            BattleEnded { .. } | Returned { .. } | DockedAt { .. } | RivalsClashed { .. } | SupernovaErupted { .. } => {
            }
        }
    }

    fn gain(&mut self, effect: Gain, parts: &mut Parts, stardate: u32) {
        let ledger = &mut self.ledger;
        // Returns how much was lost.
        let change = |now: &mut u32, by: i32, least: u32, most: u32| {
            let before = std::mem::replace(now, now.saturating_add_signed(by).min(most).max(least));
            before.saturating_sub(*now)
        };
        let deeds = &mut ledger.history.deeds;
        match effect {
            Gain::Module(module) => add_new(&mut ledger.hold, module),
            Gain::MarkTwo(module) => add_new(&mut ledger.mark_twos, module),
            Gain::Hull(by) => {
                let lost = parts.hull.as_mut().map_or(0, |hull| change(&mut hull.now, by, 1, hull.max));
                deeds.hull_lost = deeds.hull_lost.saturating_add(lost);
            }
            Gain::Plating(by) => {
                if let Some(hull) = &mut parts.hull {
                    change(&mut hull.max, by, 1, MAX_STAT);
                    change(&mut hull.now, by.max(0), 1, hull.max);
                }
            }
            Gain::Torpedoes(by) => {
                if let Some(load) = &mut parts.photon_torpedoes {
                    // There is always room for one more.
                    change(&mut load.now, by, 0, MAX_STAT);
                    load.max = load.max.max(load.now);
                }
            }
            Gain::Resolve(by) => {
                deeds.resolve_lost =
                    deeds.resolve_lost.saturating_add(change(&mut ledger.resolve, by, 0, ledger.full_resolve));
            }
            Gain::FullResolve(more) => {
                for total in [&mut ledger.full_resolve, &mut ledger.resolve] {
                    *total = total.saturating_add(more).min(MAX_STAT);
                }
            }
            Gain::Probes(by) => {
                change(&mut ledger.probes, by, 0, MAX_STAT);
            }
            Gain::Sieges(by) => {
                for place in &mut self.places {
                    // Never so soon that there is no stardate left to answer it in.
                    if let Control::Besieged { falls } = &mut place.control {
                        change(falls, by, stardate.saturating_add(1).min(*falls), MAX_STAT);
                    }
                }
            }
            // Each of these is told by events of its own.
            Gain::Modules(_) | Gain::Sabotage(_) | Gain::Raid => {}
        }
    }

    fn change_fleet(&mut self, id: FleetId, change: impl FnOnce(&mut Fleet)) {
        if let Some(fleet) = self.fleets.iter_mut().find(|fleet| fleet.id == id) {
            change(fleet);
        }
    }

    fn change_place(&mut self, site: Site, change: impl FnOnce(&mut Place)) {
        if let Some(place) = self.places.iter_mut().find(|place| place.site == site) {
            change(place);
        }
    }

    fn change_front(&mut self, invader: Invader, change: impl FnOnce(&mut Front)) {
        if let Some(front) = self.fronts.iter_mut().find(|front| front.invader == invader) {
            change(front);
        }
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
