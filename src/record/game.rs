//! The history of one game.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

use bevy_ecs::world::World;
use serde::{Deserialize, Serialize};

use super::label::Label;
use super::{Fault, FileError, GameId};
use crate::rules::{
    BattleResult, Dice, Ending, Event, GameWorld, Mod, Order, Outcome, Refusal, Scene, Seed, Side, Snapshot, View,
};
use crate::scenario::Setup;

#[derive(Clone, Debug)]
pub struct Record {
    pub setup: Setup,
    /// The position before the first step.
    pub opening: Scene,
    pub steps: Vec<Step>,
    pub present: Snapshot,
    pub exclusions: ScoreExclusions,
    pub(super) handover: Option<Handover>,
    pub(super) earlier: Option<EarlierRules>,
    pub(super) origin: Option<Origin>,
    /// The one that it was read with.
    pub(super) label: Option<Label>,
    /// See [`Self::game_id`].
    pub(super) identity: Option<GameId>,
    /// One for each step, so that a writer can tell at a glance which it already has.
    pub(super) serials: Vec<Serial>,
}

/// An order, and its events up to the next prompt. The first step of a game has no order, nor has an edit.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Step {
    pub order: Option<Order>,
    pub events: Vec<Event>,
}

/// The reasons for keeping a game off the score tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreExclusions {
    pub cheated: bool,
    pub autopilot: bool,
    pub taken_over: bool,
    pub edited: bool,
    /// The player was shown ships that the rules hide.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub revealed: bool,
    /// A hint was taken in a War. That keeps it off no table, but above the first rank it opens no other.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hinted: bool,
}

impl ScoreExclusions {
    pub fn is_clean(self) -> bool {
        self == Self { hinted: self.hinted, ..Self::default() }
    }
}

/// Where command was last taken over, and the dice that the game went on with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Handover {
    pub steps: usize,
    pub dice: Dice,
}

/// For a game that was begun under another revision of its rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EarlierRules {
    /// The one that it was begun under.
    pub revision: u32,
    /// How many steps were not played under the record's own, and the dice after them.
    pub steps: usize,
    pub dice: Dice,
}

/// The file that a record was read from, as it was then.
#[derive(Clone, Debug)]
pub(super) struct Origin {
    pub path: PathBuf,
    pub modified: Option<SystemTime>,
}

/// A number that no other step in this process has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Serial(u64);

impl Serial {
    pub fn next() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl Record {
    /// The player has seen the whole position, which is an advantage if any ship is hidden. Returns whether that is new.
    pub fn note_all_was_shown(&mut self) -> bool {
        if self.exclusions.revealed || self.outcome().is_some() {
            return false;
        }
        let enemies = self.scene().ships.iter().filter(|ship| ship.side == Side::Enemy).count();
        self.exclusions.revealed = self.view().enemies().count() < enemies;
        self.exclusions.revealed
    }

    pub fn note_hint(&mut self) {
        self.exclusions.hinted |= self.scene().war.is_some();
    }

    /// Loads a new game into the world, and runs it to its first prompt.
    pub fn begin(setup: Setup, world: &mut World) -> Self {
        let opening = setup.opening();
        world.load(&opening);
        let events = world.run_to_prompt();
        Self::new(setup, opening.scene, vec![Step { order: None, events }], world.snapshot())
    }

    pub(super) fn new(setup: Setup, opening: Scene, steps: Vec<Step>, present: Snapshot) -> Self {
        let serials = steps.iter().map(|_| Serial::next()).collect();
        Self {
            setup,
            opening,
            steps,
            present,
            exclusions: ScoreExclusions::default(),
            handover: None,
            earlier: None,
            origin: None,
            label: None,
            identity: None,
            serials,
        }
    }

    pub(super) fn set_steps(&mut self, steps: Vec<Step>) {
        (self.serials, self.steps) = (steps.iter().map(|_| Serial::next()).collect(), steps);
    }

    /// Loads the present position into the world, in place of any game there.
    pub fn resume(&self, world: &mut World) {
        world.load(&self.present);
    }

    pub fn submit(&mut self, order: Order, world: &mut World) -> Result<&[Event], Refusal> {
        let events = world.submit(order)?;
        self.push(Some(order), events, world);
        Ok(self.last_events())
    }

    /// Takes an order without running it, so that [`Self::advance`] can show it phase by phase.
    pub fn accept(&mut self, order: Order, world: &mut World) -> Result<(), Refusal> {
        world.accept(order)?;
        self.push(Some(order), Vec::new(), world);
        Ok(())
    }

    /// Runs one phase of the accepted order. At a prompt there is nothing to run.
    pub fn advance(&mut self, world: &mut World) -> Vec<Event> {
        let events = world.run_one_phase();
        if let Some(step) = self.steps.last_mut() {
            step.events.extend_from_slice(&events);
        }
        self.present = world.snapshot();
        events
    }

    pub(super) fn push(&mut self, order: Option<Order>, events: Vec<Event>, world: &mut World) {
        self.exclusions.cheated |= matches!(order, Some(Order::Cheat(_)));
        self.steps.push(Step { order, events });
        self.serials.push(Serial::next());
        self.present = world.snapshot();
    }

    /// A new game that goes on from the position after this many steps, the first always among them.
    pub fn take_over(&self, steps_kept: usize) -> Result<Self, FileError> {
        let steps = &self.steps[..steps_kept.max(1).min(self.steps.len())];
        let scene = self.scene_after(steps.len());
        if scene.turn.awaiting.is_none() {
            return Err(self.error(if scene.turn.ending.is_some() { Fault::Over } else { Fault::MidTurn }));
        }
        scene.validate().map_err(|reason| self.error(reason.into()))?;

        let dice = Self::dice_after_take_over(self.setup.seed, steps.len());
        let handover = Some(Handover { steps: steps.len(), dice: dice.clone() });
        let game = Self::new(self.setup.clone(), self.opening.clone(), steps.to_vec(), Snapshot { scene, dice });
        let exclusions = ScoreExclusions { taken_over: true, ..self.exclusions };
        let earlier =
            self.earlier.clone().map(|earlier| EarlierRules { steps: earlier.steps.min(steps.len()), ..earlier });
        Ok(Self { exclusions, handover, earlier, identity: self.identity, ..game })
    }

    /// The dice of that moment could only be had by running the old orders under the old rules.
    pub(super) fn dice_after_take_over(seed: Seed, steps: usize) -> Dice {
        Dice::new(seed.wrapping_add(steps as u64)).fork()
    }

    /// The position that the events of this many steps add up to.
    pub fn scene_after(&self, steps: usize) -> Scene {
        let mut scene = self.opening.clone();
        self.steps.iter().take(steps).flat_map(|step| &step.events).for_each(|event| scene.apply(event));
        scene.recount_klingons();
        scene
    }

    /// That of the rules that it was begun under.
    pub fn revision(&self) -> u32 {
        self.earlier.as_ref().map_or(self.setup.scenario.rules().rule_set().revision, |earlier| earlier.revision)
    }

    pub fn modded(&self) -> Option<&'static Mod> {
        self.setup.scenario.content.modded.as_ref()
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.steps.iter().flat_map(|step| &step.events)
    }

    pub fn orders_and_events(&self) -> impl Iterator<Item = (Option<Order>, &[Event])> {
        self.steps.iter().map(|step| (step.order, &step.events[..]))
    }

    pub fn last_events(&self) -> &[Event] {
        self.steps.last().map_or(&[], |step| &step.events)
    }

    pub fn scene(&self) -> &Scene {
        &self.present.scene
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.scene().turn.ending.map(Ending::outcome)
    }

    /// What the player knows now.
    pub fn view(&self) -> View {
        View::of(self.scene().clone())
    }

    pub fn result(&self) -> BattleResult {
        BattleResult::of(self.scene())
    }

    /// What the game is worth on a score table.
    pub fn points(&self) -> f64 {
        // An empty sum is -0, and adding 0 makes it 0.
        (self.scene().game().rule_set().points)(&self.opening, self.scene()) + 0.0
    }

    /// Whether an accepted order still has phases to run.
    pub fn is_mid_turn(&self) -> bool {
        self.scene().turn.is_running()
    }

    /// What a message calls a step. Orders count from 1, and edits are not among them.
    pub(super) fn step_name(&self, index: usize) -> String {
        let orders = self.steps.iter().take(index + 1).filter(|step| step.order.is_some()).count();
        match self.steps.get(index).and_then(|step| step.order) {
            Some(order) => format!("order {orders} ({})", serde_json::json!(order)),
            None if index == 0 => "the opening".into(),
            None => format!("the edit after order {orders}"),
        }
    }

    /// A game that came from no file goes by its scenario's name.
    pub(super) fn error(&self, fault: Fault) -> FileError {
        fault.in_file(self.origin.as_ref().map_or(Path::new(&self.setup.scenario.name), |origin| &origin.path))
    }
}
