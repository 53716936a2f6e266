//! A match's two rounds: what each came to, the swap between them, and who has won.

use std::cmp::{Ordering, Reverse};

use bevy_ecs::prelude::*;

use super::{Round, Versus, VersusEvent};
use crate::rules::engagement::{Board, Deeds};
use crate::rules::{Checked, Commander, Ending, Event, Impossible, Scene, go_on_from_battle, read_scene};

impl Round {
    pub fn of(deeds: Deeds) -> Self {
        Self {
            harm: deeds.resolve_lost.saturating_add(deeds.hull_lost),
            ships_lost: deeds.kills.saturating_add(deeds.captures),
        }
    }
}

impl Versus {
    /// For a board on which the first player has the raiders.
    pub fn new(board: Board) -> Self {
        Self { board, rounds: Vec::new(), is_swapped: false }
    }

    /// Who has them in the round on the board.
    pub fn raiders(&self) -> Commander {
        Commander::BOTH[usize::from(self.is_swapped)]
    }

    /// What a player has done with the raiders, given the deeds on the board. `None` until their round begins.
    pub fn round_of(&self, player: Commander, deeds: Deeds) -> Option<Round> {
        self.rounds.get(player as usize).copied().or((player == self.raiders()).then(|| Round::of(deeds)))
    }

    /// More harm wins, and then fewer ships lost.
    fn verdict(&self) -> Option<Ending> {
        let [first, second] =
            <[Round; 2]>::try_from(&self.rounds[..]).ok()?.map(|round| (round.harm, Reverse(round.ships_lost)));
        Some(match first.cmp(&second) {
            Ordering::Greater => Ending::FirstPlayerWon,
            Ordering::Less => Ending::SecondPlayerWon,
            Ordering::Equal => Ending::Tied,
        })
    }
}

/// If the battle on the board has just ended, makes that the end of a round, and goes on to the next or to the result.
pub(in crate::rules) fn end_round(world: &mut World, ending: Ending) {
    let is_playing = world.get_resource::<Versus>().is_some_and(|versus| versus.rounds.len() < 2);
    if !is_playing || ending == Ending::Quit {
        return;
    }
    let Some(mut scene) = read_scene(world) else { return };
    let Some((versus, deeds)) = scene.versus.as_ref().zip(scene.deeds()) else { return };
    let mut events =
        vec![Event::Versus(VersusEvent::RoundEnded { raiders: versus.raiders(), round: Round::of(deeds) })];
    scene.apply(&events[0]);
    match scene.versus.as_ref().and_then(|versus| versus.verdict()) {
        Some(ending) => events.push(Event::Ended { ending }),
        None => events.push(Event::Versus(VersusEvent::SidesSwapped)),
    }
    scene.apply(&events[1]);

    go_on_from_battle(world, ending, events, &scene);
}

impl Scene {
    pub(in crate::rules) fn apply_versus_event(&mut self, event: VersusEvent) {
        let Some(versus) = &mut self.versus else { return };
        match event {
            VersusEvent::RoundEnded { round, .. } => versus.rounds.push(round),
            VersusEvent::SidesSwapped => {
                versus.is_swapped = true;
                let board = versus.board.clone();
                self.begin_on(&board);
                self.all_ships_mut().for_each(|ship| ship.parts.commander = ship.parts.commander.map(Commander::other));
            }
        }
    }
}

impl VersusEvent {
    pub(in crate::rules) fn validate(self, scene: &Scene) -> Checked {
        let is_in_place = scene.versus.as_ref().is_some_and(|versus| match self {
            Self::RoundEnded { raiders, .. } => {
                raiders == versus.raiders() && versus.rounds.len() == usize::from(versus.is_swapped)
            }
            Self::SidesSwapped => versus.rounds.len() == 1 && !versus.is_swapped,
        });
        Impossible::unless(is_in_place, "an event belongs in another part of the match")
    }
}
