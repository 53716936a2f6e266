//! The cards that introduce each enemy, hazard and rule, from `assets/introductions.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Scenario, ScenarioError, Setup};
use crate::rules::war::Doctrine;
use crate::rules::{HazardKind, Objective, Side, View};

static ALL: LazyLock<Vec<Introduction>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        introduction: Vec<Introduction>,
    }
    let file: File = toml::from_str(include_str!("../../assets/introductions.toml")).expect("the tests read it");
    file.introduction
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Introduction {
    pub subject: Subject,
    pub title: String,
    pub text: String,
    /// What is played on `board`, as the card's example.
    pub orders: Vec<String>,
    board: String,
}

/// Classes and doctrines go by their keys, since a mod has rows of its own.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Rule(Rule),
    Enemy(String),
    Doctrine(String),
    Objective(Objective),
    Hazard(HazardKind),
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    Aims,
    Weapons,
    Arrivals,
    Gifts,
    Rivals,
}

impl Introduction {
    /// The most needed first.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// The number of the Academy's lesson after which it is not needed.
    pub fn lesson(&self) -> Option<usize> {
        match &self.subject {
            Subject::Rule(Rule::Aims) => Some(1),
            Subject::Enemy(class) if class == "klingon" => Some(1),
            Subject::Rule(Rule::Weapons) => Some(4),
            Subject::Rule(Rule::Arrivals) => Some(7),
            _ => None,
        }
    }

    /// It is stored once the card has been shown.
    pub fn key(&self) -> String {
        match &self.subject {
            Subject::Rule(rule) => format!("rule-{rule:?}"),
            Subject::Enemy(class) => format!("enemy-{class}"),
            Subject::Doctrine(doctrine) => format!("doctrine-{doctrine}"),
            Subject::Objective(objective) => format!("objective-{objective:?}"),
            Subject::Hazard(kind) => format!("hazard-{kind:?}"),
        }
        .to_lowercase()
    }

    pub fn setup(&self) -> Result<Setup, ScenarioError> {
        let scenario = Scenario::parse(&self.key(), &format!("rules = 'engagement'\nsize = 5\n{}", self.board))?;
        Ok(Setup::new(scenario, 1))
    }

    /// Whether its subject is on this board now.
    pub fn is_in(&self, view: &View) -> bool {
        let mut own_items =
            view.ships().iter().filter(|ship| ship.side == Side::Player).flat_map(|ship| ship.parts.items.all());
        let mut carried = view.enemies().flat_map(|ship| Doctrine::carried_by(ship, view.content()));
        match &self.subject {
            Subject::Rule(Rule::Aims) => view.enemies().any(|ship| ship.parts.aim.is_some()),
            Subject::Rule(Rule::Weapons) => {
                view.war().is_some() && view.player().is_some_and(|ship| ship.parts.torpedoes_left() > 0)
            }
            Subject::Rule(Rule::Arrivals) => view.position().is_some_and(|now| now.arriving().next().is_some()),
            Subject::Rule(Rule::Gifts) => own_items.any(|item| item.is_gift()),
            Subject::Rule(Rule::Rivals) => view.enemies().any(|ship| ship.parts.faction.is_some()),
            Subject::Enemy(class) => view.enemies().any(|ship| ship.class.key() == class),
            Subject::Doctrine(doctrine) => view.war().is_some() && carried.any(|each| each.key() == doctrine),
            // A flagship is intercepted too, but has a card of its own.
            Subject::Objective(objective) => {
                view.mission().objective == *objective
                    && view.war().is_none_or(|war| war.flagship_in_battle().is_none())
            }
            Subject::Hazard(kind) => view.hazard() == Some(*kind),
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::rules::Content;

    #[test]
    fn every_enemy_doctrine_and_hazard_of_the_war_has_a_card() {
        let war = &Content::built_in().war;
        // Turrets and launches are on their flagship's card.
        let invaders = war.invaders.iter().map(|invader| invader.data());
        let classes = invaders.flat_map(|data| data.ships.iter().chain(&data.elites).chain(&data.flagship));
        let subjects = classes
            .map(|class| Subject::Enemy(class.key().into()))
            .chain(war.doctrines.iter().map(|doctrine| Subject::Doctrine(doctrine.key().into())))
            .chain(HazardKind::VARIANTS.iter().map(|&kind| Subject::Hazard(kind)));
        let has_card = |subject: &Subject| Introduction::all().iter().any(|card| card.subject == *subject);
        assert_eq!(subjects.filter(|subject| !has_card(subject)).collect::<Vec<_>>(), []);
    }
}
