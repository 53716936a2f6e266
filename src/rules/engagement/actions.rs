//! The player's actions: what each costs, where it can be aimed, and carrying it out.

use super::EngagementEvent::{Acted, Fired, Hitched, Spent};
use super::chain::{Chain, Deed, Target};
use super::{Action, ActionKind, EngagementRefusal, EventLog, Position, Unit};
use crate::rules::{
    ActionChange, ActionRule, BasicAction, BattleRules, Direction, Effect, Kit, MOST_DEVICES, Occasion, Parts, Sector,
    SectorSet, Shape, Supply, Weapon,
};

type Refused<T> = Result<T, EngagementRefusal>;

/// An action as the player's items have made it.
#[derive(Clone, Copy)]
pub struct Capability<'a> {
    pub rule: &'static ActionRule,
    pub change: &'a ActionChange,
    pub reach: u32,
    rating: u32,
    basic: Option<BasicAction>,
    /// Its place in a position's count of uses.
    counter: usize,
}

impl<'a> Capability<'a> {
    /// `None` if a ship with these parts has no such action.
    pub fn of(kind: ActionKind, parts: &'a Parts, rules: &'static BattleRules) -> Option<Self> {
        Self::with_kit(kind, parts, &parts.items, rules)
    }

    #[inline]
    fn with_kit(kind: ActionKind, parts: &Parts, kit: &'a Kit, rules: &'static BattleRules) -> Option<Self> {
        let (rule, change, rating, counter) = match kind.basic() {
            Ok(basic) if kit.lacks(basic) => return None,
            Ok(basic) => match kit.replacement_of(basic) {
                Some((fitting, rule)) => (rule, kit.change_to(basic), fitting.rating(), counter_of(basic, kit)),
                None => (rules.action(basic)?, kit.change_to(basic), 0, counter_of(basic, kit)),
            },
            Err(item) => {
                let index = kit.devices.iter().take(MOST_DEVICES).position(|(fitting, _)| fitting.item == item)?;
                let (fitting, rule) = kit.devices[index];
                (rule, &ActionChange::NONE, fitting.rating(), BasicAction::COUNT + index)
            }
        };
        let reach = match rule.shape {
            Shape::Jump => parts.transwarp_range.map_or(0, |range| range.0),
            _ => rule.reach.with(rating).max(change.reach),
        };
        Some(Self { rule, change, reach, rating, basic: kind.basic().ok(), counter })
    }

    pub fn usual_cost(&self) -> u32 {
        self.change.cost.map_or(self.rule.cost, |most| most.min(self.rule.cost))
    }

    pub fn look(&self) -> Option<Weapon> {
        self.change.look.or(self.rule.look)
    }

    /// Before any ambush.
    pub fn damage(&self, is_alongside: bool) -> u32 {
        let usual = self.rule.damage_alongside.filter(|_| is_alongside).unwrap_or(self.rule.damage.with(self.rating));
        usual.max(self.change.least_damage).saturating_add(self.change.more_damage)
    }

    pub fn is_move(&self) -> bool {
        self.basic == Some(BasicAction::Move)
    }

    pub fn pierces(&self) -> bool {
        self.change.pierces && self.rule.shape == Shape::Line
    }
}

/// One beam both pushes and pulls.
fn counter_of(action: BasicAction, kit: &Kit) -> usize {
    let is_shared = action == BasicAction::Pull && kit.replacement_of(action).is_none();
    (if is_shared { BasicAction::Push } else { action }) as usize
}

impl<'a> Position<'a> {
    pub(super) fn bit_of(&self, action: BasicAction) -> u8 {
        1 << counter_of(action, self.player().kit)
    }

    pub(super) fn bits_of(&self, kinds: impl Iterator<Item = ActionKind>) -> u32 {
        kinds.filter_map(|kind| self.capability(kind)).fold(0, |bits, capability| bits | 1 << capability.counter)
    }

    /// The system that has been used most this turn, or the later of equals.
    pub fn most_used_system(&self) -> Option<ActionKind> {
        self.system_of(1 << self.most_used?)
    }

    pub(super) fn system_of(&self, bit: u32) -> Option<ActionKind> {
        self.kinds().find(|&kind| self.bits_of([kind].into_iter()) == bit)
    }

    #[inline]
    pub fn capability(&self, kind: ActionKind) -> Option<Capability<'a>> {
        Capability::with_kit(kind, self.player().parts(), self.player().kit, &self.content.battle)
    }

    fn fitted(&self, kind: ActionKind) -> Refused<Capability<'a>> {
        self.capability(kind)
            .ok_or_else(|| kind.basic().map_or_else(EngagementRefusal::NotFitted, |_| EngagementRefusal::Lacks(kind)))
    }

    pub fn reach_of(&self, kind: ActionKind) -> u32 {
        self.capability(kind).map_or(0, |capability| capability.reach)
    }

    /// The most hull that a ship can have, and be boarded.
    pub fn boarding_limit(&self) -> u32 {
        self.player().kit.boarding_limit()
    }

    pub fn can_board(&self, unit: &Unit) -> bool {
        unit.is_enemy() && unit.layers.shields == 0 && unit.layers.hull <= self.boarding_limit()
    }

    /// How many are left this turn.
    pub fn free_moves(&self) -> u32 {
        self.player().kit.free_moves.saturating_add(1).saturating_sub(self.travels.into())
    }

    fn uses_of(&self, capability: &Capability) -> u32 {
        self.used[capability.counter].into()
    }

    /// How many of the worlds' gifts are still to be used.
    pub fn gifts_left(&self) -> u32 {
        self.player().kit.devices.iter().filter(|(fitting, _)| fitting.item.is_gift()).count() as u32
            - self.spent.count_ones()
    }

    /// This turn.
    pub fn actions_taken(&self) -> usize {
        self.used.iter().copied().map(usize::from).sum()
    }

    pub(super) fn has_used(&self, kind: ActionKind) -> bool {
        self.capability(kind).is_some_and(|capability| self.uses_of(&capability) > 0)
    }

    pub fn is_used_up(&self, kind: ActionKind) -> bool {
        self.capability(kind).is_some_and(|capability| !self.has_use_left(&capability))
    }

    fn has_use_left(&self, capability: &Capability) -> bool {
        let again = u32::from(self.again) >> capability.counter & 1;
        self.uses_of(capability) < capability.rule.uses + capability.change.free_repeats + again
    }

    pub(super) fn has_shot(&self) -> bool {
        let mut capabilities = self.kinds().filter_map(|kind| self.capability(kind));
        capabilities.any(|capability| capability.rule.is_shot && self.uses_of(&capability) > 0)
    }

    pub(super) fn count_use(&mut self, kind: ActionKind) {
        if let Some(capability) = self.capability(kind) {
            self.used[capability.counter] = self.used[capability.counter].saturating_add(1);
            self.travels = self.travels.saturating_add(capability.rule.is_travel.into());
            self.has_just_shot = capability.rule.is_shot;
            if kind.is_system()
                && self.most_used.is_none_or(|most| self.used[capability.counter] >= self.used[usize::from(most)])
            {
                self.most_used = Some(capability.counter as u8);
            }
        }
    }

    pub fn cost(&self, kind: ActionKind) -> u32 {
        self.capability(kind).map_or(0, |capability| self.cost_of(&capability))
    }

    fn cost_of(&self, capability: &Capability) -> u32 {
        // Free repeats come straight after the first use, and the one that an item has readied comes last.
        let (uses, free) = (self.uses_of(capability), capability.change.free_repeats);
        let is_repeat =
            (1..=free).contains(&uses) || uses >= capability.rule.uses + free && self.has_use_left(capability);
        if is_repeat || capability.rule.is_travel && self.free_moves() > 0 { 0 } else { capability.usual_cost() }
    }

    /// The enemies that keep the player from moving.
    pub fn holders(&self) -> impl Iterator<Item = &Unit<'a>> {
        let here = self.player().at;
        self.enemies().filter(move |unit| unit.kit.holds.is_some_and(|range| unit.at.steps_to(here) <= range))
    }

    pub fn is_held(&self) -> bool {
        self.holders().next().is_some()
    }

    /// Whether an enemy keeps the player from moving more than a sector at once.
    pub fn is_interdicted(&self) -> bool {
        let here = self.player().at;
        self.enemies().any(|unit| unit.kit.interdicts.is_some_and(|range| unit.at.steps_to(here) <= range))
    }

    /// Whether the ship is in a state to do this, in whichever direction.
    pub fn check_kind(&self, kind: ActionKind) -> Refused<()> {
        self.check_ready(kind, &self.fitted(kind)?)
    }

    fn check_ready(&self, kind: ActionKind, capability: &Capability) -> Refused<()> {
        let rule = capability.rule;
        match (rule.spends, self.cost_of(capability)) {
            _ if self.spent >> capability.counter & 1 == 1 => Err(EngagementRefusal::Spent),
            _ if self.stilled >> capability.counter & 1 == 1 => Err(EngagementRefusal::Stilled(kind)),
            _ if rule.is_shot && self.is_in_storm(self.player().at) => Err(EngagementRefusal::InStorm),
            (Some(Supply::Torpedo), _) if self.torpedoes == 0 => Err(EngagementRefusal::NoTorpedoes),
            (Some(Supply::Shield), _) if self.player().layers.shields == 0 => Err(EngagementRefusal::NoShields),
            _ if rule.is_travel && !rule.escapes_holds() && self.is_held() => Err(EngagementRefusal::Held),
            _ if rule.follows_shot && !self.has_just_shot => Err(EngagementRefusal::NoShotBefore),
            _ if !self.has_use_left(capability) => Err(EngagementRefusal::AlreadyUsed(kind)),
            _ if rule.throws() && self.in_tow.is_none() => Err(EngagementRefusal::NothingInTow),
            (_, cost) if cost > self.power => Err(EngagementRefusal::NoPower { cost, left: self.power }),
            _ => Ok(()),
        }
    }

    pub fn check(&self, action: Action) -> Refused<()> {
        self.check_kind(action.kind())?;
        self.target(action).map(drop)
    }

    /// The sector that an action would work on, whatever it costs.
    pub fn target(&self, action: Action) -> Refused<Sector> {
        self.target_of(action, &self.fitted(action.kind())?)
    }

    fn target_of(&self, action: Action, capability: &Capability) -> Refused<Sector> {
        let (here, reach) = (self.player().at, capability.reach);
        let at = match (action, action.direction()) {
            (Action::Use(_, at), _) if self.targets_of_device(capability).contains(at) => return Ok(at),
            (Action::Use(item, _), _) => return Err(EngagementRefusal::NoTargetFor(item)),
            (_, None) => here,
            (_, Some(way)) if capability.rule.throws() => {
                return self.end_of_throw(way, reach).ok_or(EngagementRefusal::Edge);
            }
            (_, Some(way)) if capability.pierces() => {
                self.pierced(way, reach).first_toward(way).ok_or(EngagementRefusal::NothingToPierce(reach))?
            }
            (_, Some(way)) if capability.rule.shape == Shape::Line => match self.first_on_line(here, way, reach) {
                Some(at) => at,
                None if capability.rule.effects[0] == Effect::Capture => return Err(self.nothing_to_board()),
                None if !(self.line(here, way, reach) & self.solid()).is_empty() => {
                    return Err(EngagementRefusal::PassesCloak);
                }
                None => return Err(EngagementRefusal::EmptyLine(reach)),
            },
            (_, Some(way)) if capability.rule.shape == Shape::Lob => (0..reach).fold(here, |at, _| at.toward(way)),
            (_, Some(way)) => here.toward(way),
        };
        self.check_aim(capability, at).map(|()| at)
    }

    pub fn nothing_to_board(&self) -> EngagementRefusal {
        EngagementRefusal::NothingToBoard { hull: self.boarding_limit(), reach: self.reach_of(ActionKind::Board) }
    }

    fn check_aim(&self, capability: &Capability, at: Sector) -> Refused<()> {
        if capability.rule.at.is_some_and(|subject| !self.is_subject(subject, self.player, self.target_at(at))) {
            return Err(EngagementRefusal::NoUse);
        }
        // What cannot be moved is still worth the action if an item then harms it.
        let is_harmed_after = || {
            capability.basic.is_some_and(|basic| self.player().kit.strikes_after(basic))
                && self.slot_at(at).is_some_and(|slot| self.slots[slot].is_enemy())
        };
        match self.check_effect(capability.rule.effects[0], self.player, at) {
            Err(EngagementRefusal::Immovable) if is_harmed_after() => Ok(()),
            checked => checked,
        }
    }

    /// The enemies that a piercing shot would strike. Any other action has none.
    pub fn pierced_by(&self, action: Action) -> SectorSet {
        let capability = self.capability(action.kind()).filter(Capability::pierces);
        capability.zip(action.direction()).map(|(each, way)| self.pierced(way, each.reach)).unwrap_or_default()
    }

    fn pierced(&self, direction: Direction, reach: u32) -> SectorSet {
        let ships = self.line(self.player().at, direction, reach) & self.ships;
        ships.iter().filter(|&at| self.slot_at(at).is_some_and(|slot| self.slots[slot].is_enemy())).collect()
    }

    fn firsts_on_lines(&self, reach: u32) -> SectorSet {
        Direction::ALL.into_iter().filter_map(|way| self.first_on_line(self.player().at, way, reach)).collect()
    }

    fn usable(&self, capability: &Capability, sectors: SectorSet) -> SectorSet {
        sectors.iter().filter(|&at| self.check_aim(capability, at).is_ok()).collect()
    }

    /// Where an item's action could be aimed, whatever it costs.
    fn targets_of_device(&self, capability: &Capability) -> SectorSet {
        let (here, reach) = (self.player().at, capability.reach);
        let lines =
            |reach| Direction::ALL.into_iter().fold(SectorSet::default(), |all, way| all | self.line(here, way, reach));
        let usable = |sectors| self.usable(capability, sectors);
        match capability.rule.shape {
            _ if capability.rule.throws() => {
                Direction::ALL.into_iter().filter_map(|way| self.end_of_throw(way, reach)).collect()
            }
            Shape::Itself => usable(SectorSet::only(here)),
            Shape::Line | Shape::Run => usable(self.firsts_on_lines(reach)),
            Shape::Sweep => usable(lines(reach)),
            Shape::Lob => usable(lines(reach) - lines(Shape::SHORTEST_LOB - 1)),
            Shape::Area | Shape::Jump => {
                usable((SectorSet::only(here).grown_by(reach) & self.board) - SectorSet::only(here))
            }
            Shape::EveryLine => {
                let firsts = usable(self.firsts_on_lines(reach));
                if firsts.is_empty() { firsts } else { SectorSet::only(here) }
            }
        }
    }

    /// Every kind of action that the ship has.
    pub fn kinds(&self) -> impl Iterator<Item = ActionKind> + use<'a> {
        let kit = self.player().kit;
        let basic = ActionKind::BASIC.into_iter().filter(|kind| kind.basic().is_ok_and(|basic| !kit.lacks(basic)));
        basic.chain(kit.devices.iter().map(|(fitting, _)| ActionKind::Use(fitting.item)))
    }

    /// Every action that is allowed now.
    pub fn actions(&self) -> impl Iterator<Item = Action> + use<> {
        let mut actions = Vec::new();
        self.list_actions(&mut actions);
        actions.into_iter()
    }

    /// The same, added to a list that a search keeps.
    pub fn list_actions(&self, actions: &mut Vec<Action>) {
        for kind in self.kinds() {
            let Some(capability) = self.capability(kind).filter(|each| self.check_ready(kind, each).is_ok()) else {
                continue;
            };
            match kind {
                ActionKind::Use(item) => {
                    actions.extend(self.targets_of_device(&capability).iter().map(|at| Action::Use(item, at)))
                }
                basic => actions.extend(basic.actions().filter(|&action| self.target_of(action, &capability).is_ok())),
            }
        }
    }

    /// Carries out an action that has passed [`Self::check`].
    pub fn act(&mut self, action: Action, log: &mut impl EventLog) {
        let Some(capability) = self.capability(action.kind()) else { return };
        let aimed = match action {
            Action::Use(_, at) => Ok(at),
            basic => self.target_of(basic, &capability),
        };
        let Ok(to) = aimed else { return };
        let sectors = self.worked_on(action, &capability, to);
        self.power = self.power.saturating_sub(self.cost_of(&capability));
        self.torpedoes = self.torpedoes.saturating_sub((capability.rule.spends == Some(Supply::Torpedo)).into());
        self.count_use(action.kind());
        log.note(|| Acted { action, power: self.power, torpedoes: self.torpedoes });
        if let ActionKind::Use(item) = action.kind()
            && item.is_gift()
        {
            self.spent |= 1 << capability.counter;
            log.note(|| Spent { item });
        }
        Chain::new(self, log).carry_out(&capability, to, sectors);
    }

    fn worked_on(&self, action: Action, capability: &Capability, to: Sector) -> SectorSet {
        let here = self.player().at;
        match (capability.rule.shape, action.direction()) {
            (Shape::Line, Some(way)) if capability.pierces() => self.pierced(way, capability.reach),
            (Shape::Sweep, _) => {
                self.usable(capability, self.line(here, Direction::nearest(here, to), here.steps_to(to)))
            }
            (Shape::EveryLine, _) => self.usable(capability, self.firsts_on_lines(capability.reach)),
            _ => SectorSet::only(to),
        }
    }
}

impl<L: EventLog> Chain<'_, '_, L> {
    fn carry_out(mut self, capability: &Capability, to: Sector, mut sectors: SectorSet) {
        let (owner, ship, from, rule) = (self.player, self.player().ship.id, self.player().at, capability.rule);
        if rule.spends == Some(Supply::Shield) {
            self.set_shields(owner, self.player().layers.shields.saturating_sub(1));
        }
        let ambush = if rule.is_shot { self.drop_cloak() } else { 0 };
        self.begin_action(capability.basic, sectors);

        // Along one line it begins at the far end, so that no ship is pushed into the beam again.
        let backward = (to != from).then(|| Direction::nearest(to, from));
        let next = |sectors: SectorSet| backward.map_or_else(|| sectors.iter().next(), |way| sectors.first_toward(way));
        let mut furthest = None;
        while let Some(at) = next(sectors) {
            sectors.remove(at);
            // An earlier collision may have destroyed it.
            if rule.shape == Shape::EveryLine && !self.solid().contains(at) {
                continue;
            }
            // A strafing run shows a shot for each ship that it passes.
            let is_shown = (furthest.is_none() || rule.shape == Shape::EveryLine) && rule.effects[0] != Effect::Strafe;
            if let Some(weapon) = capability.look().filter(|_| is_shown && !rule.throws()) {
                self.log.note(|| Fired { ship, weapon, from, to: at });
            }
            let target = self.towed.filter(|_| rule.throws()).unwrap_or_else(|| self.target_at(at));
            let (direction, look, reach) = (Direction::nearest(from, at), capability.look(), capability.reach);
            let damage = capability.damage(from.is_adjacent_to(at)).saturating_add(ambush);
            self.apply(&rule.effects, target, Deed { owner, direction, look, damage, reach, is_blast: false });
            self.announce(Occasion::Hit, owner, target, direction);
            if let Target::Ship(slot) = target
                && slot != owner
            {
                self.announce(Occasion::Struck, slot, Target::Ship(owner), direction.opposite());
            }
            furthest.get_or_insert((target, direction));
        }
        if let Some((target, direction)) = furthest {
            self.announce(Occasion::LastHit, owner, target, direction);
            self.announce(Occasion::Action, owner, Target::Ship(owner), direction);
        }
        let at = self.place_of_tow();
        if std::mem::replace(&mut self.in_tow, at) != at {
            self.log.note(|| Hitched { at });
        }
    }
}
