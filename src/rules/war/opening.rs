//! Deals a War's map from a seed.

use strum::VariantArray;

use super::launches::is_on_edge;
use super::{
    Control, Front, History, Ledger, Level, MAP, MapPosition, Place, Signal, SiteKind, Stage, Tuning, War, put,
};
use crate::rules::{Dice, Direction, Pack, Scene, Sector, SectorSet, Ship, Withheld};

impl Level {
    /// Fills an empty opening position.
    pub fn deal(self, mut ship: Ship, resolve: u32, withheld: &Withheld, scene: &mut Scene, dice: &mut Dice) {
        self.difficulty().own_items.iter().for_each(|&item| ship.parts.fit(item));
        let history = History { modules_met: ship.parts.items.won().collect(), ..History::default() };
        let (content, tuning) = (scene.content, &scene.content.war);
        let mut packs: Vec<_> = Pack::VARIANTS.iter().copied().filter(|pack| !withheld.packs.contains(pack)).collect();
        while packs.len() > tuning.packs {
            dice.draw(&mut packs);
        }
        let improved = ship.parts.items.fittings.iter().filter(|fitting| fitting.is_mark_ii);
        let ledger = Ledger {
            level: self,
            resolve,
            full_resolve: resolve,
            probes: tuning.probes,
            hold: Vec::new(),
            mark_twos: improved.map(|fitting| fitting.item).collect(),
            packs,
            withheld: withheld.items.clone(),
            sequels: Vec::new(),
            offers: Vec::new(),
            battle: None,
            history,
        };
        let mut war = War {
            ledger,
            fronts: Vec::new(),
            places: Vec::new(),
            fleets: Vec::new(),
            signals: Vec::new(),
            supernovas: Vec::new(),
        };
        let mut edges = Direction::CARDINAL.to_vec();
        for invader in tuning.invaders.iter().copied().filter(|invader| !invader.is_raider()) {
            let edge = dice.draw(&mut edges);
            put(&mut war.fronts, Front { invader, edge, defeats: 0, next_fleet: 0, stage: Stage::Invading });
        }
        let earth = lay_places(&mut war, tuning, dice);

        // The first fleets are a stardate on their way, and the next ones come in turn.
        let mut position =
            MapPosition { content, war, ship: Ship { at: earth, ..ship }, stardate: 0, events: Vec::new() };
        position.launch_fleets(dice);
        position.move_fleets();
        position.stardate = 1;
        position.hear_signals(dice);
        for (front, index) in position.war.fronts.iter_mut().zip(0..) {
            front.next_fleet = front.next_fleet.saturating_sub(index).max(1);
        }
        (scene.war, scene.ships) = (Some(Box::new(position.war)), vec![position.ship]);
    }
}

/// Returns where Earth is.
fn lay_places(war: &mut War, tuning: &Tuning, dice: &mut Dice) -> Sector {
    let inner = |margin| MAP.inset(margin).sectors().collect::<SectorSet>();
    let mut taken = SectorSet::default();
    // Apart from all the others while there is room for that.
    let mut take = |wanted: SectorSet, dice: &mut Dice| {
        let sets = [wanted - taken.grown(), wanted - taken];
        let choices = sets.into_iter().find(|set| !set.is_empty()).unwrap_or(wanted);
        let at = dice.pick_among(choices.iter()).unwrap_or_default();
        taken.insert(at);
        at
    };
    let invaded: SectorSet =
        war.fronts.iter().flat_map(|front| MAP.sectors().filter(|&at| is_on_edge(at, front.edge))).collect();
    let (home, mut earth) = (inner(0) - invaded, Sector::default());
    let of_kind = |kind| tuning.sites.iter().copied().filter(move |site| site.kind() == kind);
    let worlds = of_kind(SiteKind::World).take(tuning.worlds);
    for site in of_kind(SiteKind::Earth).chain(of_kind(SiteKind::Starbase)).chain(worlds) {
        let wanted = match site.kind() {
            SiteKind::Earth => inner(3),
            SiteKind::Starbase => inner(1) - inner(2),
            SiteKind::World => home,
        };
        let at = take(wanted, dice);
        if site.kind() == SiteKind::Earth {
            earth = at;
        }
        put(&mut war.places, Place { site, at, control: Control::Free, times_relieved: 0, has_fallen: false });
    }
    for _ in 0..tuning.signals {
        put(&mut war.signals, Signal { at: take(inner(0), dice), encounter: None, is_charted: false });
    }
    earth
}
