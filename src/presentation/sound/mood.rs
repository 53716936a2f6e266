//! Which music suits what is on the screen.

use serde::Deserialize;

use crate::rules::war::{Control, Invader, Stage, War};
use crate::rules::{Class, Content, Ship, View};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Mood {
    pub theme: Theme,
    pub danger: Danger,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::EnumString, strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(super) enum Theme {
    #[default]
    Title,
    Map,
    Klingon,
    Dominion,
    Borg,
    LastStand,
}

/// Each brings in more layers of a theme.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub(super) enum Danger {
    #[default]
    Calm,
    Tense,
    Dire,
}

impl Mood {
    pub fn of(view: &View) -> Self {
        let (theme, danger) = match view.war() {
            Some(war) if view.engagement().is_none() => (Theme::Map, on_map(war)),
            Some(war) if war.is_last_stand() => (Theme::LastStand, in_battle(view).max(Danger::Tense)),
            _ => (theme_of_enemy(view), in_battle(view)),
        };
        Self { theme, danger: if view.turn().ending.is_some() { Danger::Calm } else { danger } }
    }
}

/// That of the invader whose ships these are. It is asked of the whole fleet, so that one loss does not change it.
fn theme_of_enemy(view: &View) -> Theme {
    let of_war = view.war().and_then(|war| Some(war.fleet(*war.ledger.battle.as_ref()?.fleets.first()?)?.invader));
    let classes = view.enemies().map(|ship| ship.class).chain(view.contacts.iter().map(|contact| contact.class));
    let owner = |class: Class| {
        let mut invaders = Content::built_in().war.invaders.iter().copied();
        invaders.find(|invader| invader.data().classes().any(|own| own.key() == class.key()))
    };
    let theme = |invader: Invader| invader.key().parse().ok();
    let most_feared = || classes.take(MOST_LOOKED_AT).filter_map(owner).filter_map(theme).max();
    let unknown = if view.enemy_count() == 0 && view.engagement().is_none() { Theme::Map } else { Theme::Klingon };
    of_war.map_or_else(most_feared, theme).unwrap_or(unknown)
}

/// A vast battle has thousands of ships.
const MOST_LOOKED_AT: usize = 16;

fn on_map(war: &War) -> Danger {
    let is_besieged = war.places.iter().any(|place| matches!(place.control, Control::Besieged { .. }));
    let has_flagship = war.fronts.iter().any(|front| !matches!(front.stage, Stage::Invading | Stage::Withdrawn));
    match (has_flagship || is_low(war.ledger.resolve, war.ledger.full_resolve), is_besieged) {
        (true, _) => Danger::Dire,
        (false, true) => Danger::Tense,
        (false, false) => Danger::Calm,
    }
}

fn in_battle(view: &View) -> Danger {
    let is_failing = |ship: &Ship| ship.parts.hull.is_some_and(|hull| is_low(hull.now, hull.max));
    let is_wavering = view.engagement().is_some_and(|battle| is_low(battle.resolve, battle.full_resolve));
    let is_cornered = view.enemies().any(|ship| ship.parts.flagship.is_some_and(|flagship| flagship.is_cornered));
    let is_pressed = view.enemies().any(|ship| ship.parts.flagship.is_some())
        || view.enemies().nth(2).is_some()
        || view.enemies_alongside().next().is_some();
    match (view.player().is_some_and(is_failing) || is_wavering || is_cornered, is_pressed) {
        (true, _) => Danger::Dire,
        (false, true) => Danger::Tense,
        (false, false) => Danger::Calm,
    }
}

fn is_low(now: u32, full: u32) -> bool {
    now.saturating_mul(3) <= full
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::harness::Game;

    #[test]
    fn the_theme_is_the_enemys_and_the_layers_follow_the_danger() {
        let mood = |enemy: &str, at: [i32; 2], hull: u32| {
            let source = format!(
                "rules = 'engagement'\nship = [{{ class = 'federation', player = true, at = [0, 0] }}, \
                 {{ class = '{enemy}', at = {at:?}, tactic = 'hold' }}]"
            );
            let game =
                Game::from_source(&source, 1).staged(|scene| scene.ships[0].parts.hull.as_mut().unwrap().now = hull);
            let Mood { theme, danger } = Mood::of(&View::of(game.scene));
            (theme, danger)
        };
        assert_eq!(mood("klingon", [7, 6], 6), (Theme::Klingon, Danger::Calm));
        assert_eq!(mood("jemhadar", [1, 1], 6), (Theme::Dominion, Danger::Tense));
        assert_eq!(mood("drone", [7, 6], 1), (Theme::Borg, Danger::Dire));
        assert_eq!(Mood::of(&Game::from_source("war", 1).view()).theme, Theme::Map);
    }
}
