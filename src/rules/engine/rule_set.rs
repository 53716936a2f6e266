//! Finding a game's rule set.

use crate::rules::classic::{duel, skirmish};
use crate::rules::{Phase, RuleSet, Rules, Scene, Turn, engagement, patrol, versus, war};

impl Rules {
    pub fn rule_set(self) -> &'static RuleSet {
        match self {
            Self::Skirmish => &skirmish::RULE_SET,
            Self::Duel => &duel::RULE_SET,
            Self::Patrol => &patrol::RULE_SET,
            Self::Engagement => &engagement::RULE_SET,
            Self::War => &war::RULE_SET,
            Self::Versus => &versus::RULE_SET,
        }
    }
}

impl Phase {
    pub fn all_of(rules: Rules) -> Vec<Self> {
        rules.rule_set().phases.iter().map(|(phase, _)| *phase).collect()
    }
}

impl Turn {
    pub fn first(rules: Rules) -> Self {
        let (phase, _) = rules.rule_set().phases[0];
        Self { number: 1, phase, awaiting: None, ending: None }
    }
}

impl Scene {
    /// The rules of the whole game, which in a War's battle are not those of the board.
    pub fn game(&self) -> Rules {
        if self.war.is_some() { Rules::War } else { self.galaxy.rules }
    }

    pub fn rule_set(&self) -> &'static RuleSet {
        self.galaxy.rules.rule_set()
    }
}
