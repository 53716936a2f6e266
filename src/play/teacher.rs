//! Deciding what a player has yet to be told.

use std::collections::BTreeSet;

use bevy::prelude::Resource;

use super::Files;
use crate::rules::{Ship, View};
use crate::scenario::{Introduction, Series, Setup, random_seed};

const MOST_CARDS_IN_BATTLE: usize = 2;
/// A mod may have no plain battles at all.
const MOST_DEALS: usize = 60;
const STORY: &str = "story";

#[derive(Resource, Default)]
pub struct Teacher {
    /// Since the game was started, so that a home that cannot be written to is not told everything over and over.
    told: BTreeSet<String>,
    cards_in_battle: usize,
    /// From the story of a first War until its first battle.
    pub is_guiding: bool,
}

impl Teacher {
    pub(super) fn begin_board(&mut self) {
        (self.cards_in_battle, self.is_guiding) = (0, false);
    }

    /// It is counted as shown.
    pub fn next_card(&mut self, view: &View, files: &mut Files) -> Option<&'static Introduction> {
        let is_won = |number: usize| {
            Series::Academy.battles().skip(number - 1).any(|lesson| files.home.progress().0.contains_key(lesson.id))
        };
        let mut present =
            Introduction::all().iter().filter(|card| self.cards_in_battle < MOST_CARDS_IN_BATTLE && card.is_in(view));
        let card = present.find(|card| self.is_new(&card.key(), files) && !card.lesson().is_some_and(is_won))?;
        self.cards_in_battle += 1;
        self.tell(card.key(), files);
        Some(card)
    }

    /// The player's ship, if it has an item that they have not been told of. That counts as a card shown.
    pub fn new_kit(&mut self, view: &View, files: &mut Files) -> Option<Ship> {
        let ship = view.player()?;
        let subjects = ship.parts.items.all().map(|item| format!("item-{}", item.key()));
        let new: Vec<_> = subjects.filter(|subject| self.is_new(subject, files)).collect();
        if new.is_empty() {
            return None;
        }
        self.cards_in_battle += 1;
        new.into_iter().for_each(|subject| self.tell(subject, files));
        Some(ship.clone())
    }

    /// Whether this map is the opening of the player's first War. That is so only once.
    pub fn begins_story(&mut self, view: &View, files: &mut Files) -> bool {
        let is_opening = view.engagement().is_none() && view.war().is_some() && view.game_turn() == 1;
        let is_veteran = || files.listing().is_some_and(|listing| !listing.wars.past.is_empty());
        let begins = is_opening && self.is_new(STORY, files) && !is_veteran();
        if begins {
            self.is_guiding = true;
            self.tell(STORY.into(), files);
        }
        begins
    }

    fn is_new(&self, subject: &str, files: &Files) -> bool {
        !self.told.contains(subject) && !files.home.has_introduced(subject)
    }

    fn tell(&mut self, subject: String, files: &mut Files) {
        let kept = files.home.keep_introduced(&subject);
        files.or_warn(kept);
        self.told.insert(subject);
    }
}

/// A player's first War is dealt again until a plain battle is in reach, so that it can begin with one.
pub(super) fn with_gentle_opening(setup: Setup, files: &Files) -> Setup {
    if !files.home.has_introduced(STORY) && setup.opening().scene.war.is_some() {
        let seeds = std::iter::once(setup.seed).chain(std::iter::repeat_with(random_seed)).take(MOST_DEALS);
        return seeds.map(|seed| Setup { seed, ..setup.clone() }).find(opens_gently).unwrap_or(setup);
    }
    setup
}

fn opens_gently(setup: &Setup) -> bool {
    let view = View::of(setup.opening().scene);
    view.map().is_some_and(|map| map.reach().any(|at| map.is_plain_battle_at(at)))
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::record::Home;
    use crate::tests::harness::{Game, builtin, fixture};

    #[test]
    fn a_battle_has_two_cards_at_most_and_none_is_ever_shown_twice() {
        let folder = tempfile::tempdir().unwrap();
        let ships = ["klingon", "romulan", "borg"]
            .iter()
            .zip(1..)
            .map(|(class, row)| format!("{{ class = '{class}', at = [{row}, 2] }}"));
        let source = format!(
            "rules = 'engagement'\nship = [{{ class = 'federation', player = true, at = [0, 0] }}, {}]",
            ships.collect::<Vec<_>>().join(", ")
        );
        let view = Game::from_source(&source, 1).view();
        let cards_after_restart = || {
            let (mut files, mut teacher) = (Files::for_visitors(Home::at(folder.path())).0, Teacher::default());
            std::iter::from_fn(|| teacher.next_card(&view, &mut files)).map(Introduction::key).collect::<Vec<_>>()
        };
        assert_eq!(cards_after_restart(), ["rule-aims", "enemy-romulan"]);
        assert_eq!(cards_after_restart(), ["enemy-borg", "enemy-klingon"]);
        assert_eq!(cards_after_restart(), [""; 0]);
        assert!(Home::at(fixture("version-3")).has_introduced("rule-aims"), "as it was first stored");
    }

    #[test]
    fn a_ships_items_are_introduced_once_and_a_ship_with_none_never_is() {
        let folder = tempfile::tempdir().unwrap();
        let has_card = |class: &str| {
            let ships =
                format!("{{ class = '{class}', player = true, at = [0, 0] }}, {{ class = 'klingon', at = [4, 4] }}");
            let view = Game::from_source(&format!("rules = 'engagement'\nship = [{ships}]"), 1).view();
            Teacher::default().new_kit(&view, &mut Files::for_visitors(Home::at(folder.path())).0).is_some()
        };
        assert_eq!(["federation", "tug", "tug", "escort"].map(has_card), [false, true, false, true]);
    }

    #[test]
    fn only_a_first_war_is_dealt_again_for_a_plain_battle() {
        let folder = tempfile::tempdir().unwrap();
        let files = Files::for_visitors(Home::at(folder.path())).0;
        let mut wars = (0..).map(|seed| Setup { seed, ..builtin("war") });
        let [rough, gentle] = [false, true].map(|is_gentle| wars.find(|war| opens_gently(war) == is_gentle).unwrap());
        assert!(opens_gently(&with_gentle_opening(rough.clone(), &files)));
        assert_eq!(with_gentle_opening(gentle.clone(), &files).seed, gentle.seed);
        files.home.keep_introduced(STORY).unwrap();
        assert_eq!(with_gentle_opening(rough.clone(), &files).seed, rough.seed);
    }
}
