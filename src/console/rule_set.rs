//! The seam between what text mode shows of every game and what it shows of each.

use serde_json::Value;

use super::versus;
use super::war;
use super::{battle, engagement, patrol};
use crate::rules::{Parts, Rules, Scene, View};

pub(super) struct Readouts {
    pub board: fn(&View) -> String,
    /// The lines under the board.
    pub status: fn(&View) -> Vec<String>,
    /// In lines and in JSON.
    pub forecast: fn(&View) -> (Vec<String>, Value),
    /// Every order that would be accepted and change the game, as it is typed, if the game lists them.
    pub legal: Option<fn(&View) -> Vec<String>>,
    pub has_cheat_menu: bool,
    pub add_to_state: fn(&Scene, &mut Value),
    pub add_to_ship: fn(&Parts, &mut Value),
}

const SKIRMISH: Readouts = Readouts {
    board: super::grid::grid,
    status: |view| battle::roster(view, 1),
    forecast: battle::forecast,
    legal: Some(battle::legal),
    has_cheat_menu: true,
    add_to_state: |_, _| {},
    add_to_ship: battle::add_to_ship,
};

const DUEL: Readouts = Readouts { status: |view| battle::roster(view, u32::MAX), has_cheat_menu: false, ..SKIRMISH };

const PATROL: Readouts = Readouts {
    status: patrol::status,
    forecast: patrol::forecast,
    legal: None,
    has_cheat_menu: false,
    add_to_state: patrol::add_to_state,
    add_to_ship: patrol::add_to_ship,
    ..SKIRMISH
};

const ENGAGEMENT: Readouts = Readouts {
    status: engagement::status,
    forecast: engagement::forecast,
    legal: Some(engagement::legal),
    has_cheat_menu: false,
    add_to_state: engagement::add_to_state,
    add_to_ship: engagement::add_to_ship,
    ..SKIRMISH
};

const WAR: Readouts = Readouts {
    board: war::map,
    status: war::status,
    forecast: war::forecast,
    legal: Some(war::legal),
    add_to_state: war::add_to_state,
    ..ENGAGEMENT
};

pub(super) fn of(rules: Rules) -> &'static Readouts {
    match rules {
        Rules::Skirmish => &SKIRMISH,
        Rules::Duel => &DUEL,
        Rules::Patrol => &PATROL,
        Rules::Engagement => &ENGAGEMENT,
        Rules::War => &WAR,
        Rules::Versus => &Readouts {
            status: versus::status,
            legal: Some(versus::legal),
            add_to_state: versus::add_to_state,
            add_to_ship: versus::add_to_ship,
            ..ENGAGEMENT
        },
    }
}
