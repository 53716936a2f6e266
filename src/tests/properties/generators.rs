//! Random scenarios and random orders, legal and not.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::rules::engagement::{Action, ActionKind, EngagementOrder, Position};
use crate::rules::patrol::{Course, PatrolOrder, Stardates};
use crate::rules::war::{MapPosition, WarOrder};
use crate::rules::{
    Aim, Cheat, Class, Content, Direction, Item, Order, Prompt, Quadrant, Rules, Scene, Sector, ShipId, Side,
};
use crate::scenario::Setup;
use crate::tests::harness::{GAMES, builtin, setup};

/// The games as they ship, and cramped scenes in which everything meets everything else.
pub fn setups() -> impl Strategy<Value = Setup> {
    let standard = select([&GAMES[..], &["war", "versus"]].concat()).prop_map(builtin);
    let written = prop_oneof![2 => mission(), 1 => melee(), 2 => crowded_patrol(), 2 => engagement()]
        .prop_map(|text| setup(&text, 0));
    (prop_oneof![1 => standard, 2 => written], any::<u64>()).prop_map(|(setup, seed)| Setup { seed, ..setup })
}

/// Any class with a beam, and any abilities from the table, so that a new one is played with at once.
pub fn ship() -> impl Strategy<Value = String> {
    let class = select(Class::of_game(Rules::Skirmish).map(Class::key).collect::<Vec<_>>());
    let extras = subsequence(
        Content::built_in()
            .abilities(Rules::Skirmish, Side::Enemy)
            .into_iter()
            .map(|row| row.key())
            .collect::<Vec<_>>(),
        0..4,
    );
    (class, extras, 100..5000).prop_map(|(class, mut extras, hull)| {
        extras.push("beam");
        format!("[[ship]]\nclass = '{class}'\nadd = {extras:?}\nhull = {hull}\n")
    })
}

fn mission() -> impl Strategy<Value = String> {
    let tactic = || select(&["wander", "hold", "hunt", "raid", "convoy"][..]);
    let ship = || (ship(), select(&["", "", "", "remove = ['beam']\n"][..])).prop_map(|(ship, more)| ship + more);
    let enemy = (ship(), tactic(), prop::option::of(1..6)).prop_map(|(ship, tactic, arrives)| {
        format!("{ship}tactic = '{tactic}'\n{}", arrives.map_or_else(String::new, |turn| format!("arrives = {turn}\n")))
    });
    let objective = select(&["destroy", "survive", "reach", "defend"][..]);
    (objective, 4..7, 3..25, ship(), (ship(), tactic()), prop::collection::vec(enemy, 1..6)).prop_map(
        |(objective, size, turns, player, (ally, tactic), enemies)| {
            format!(
                "rules = 'skirmish'\nobjective = '{objective}'\nsize = {size}\nturns = {turns}\n\
                 {player}player = true\n{ally}ally = true\ntactic = '{tactic}'\n{}\
                 [[star]]\ncount = 2\n[[nebula]]\ncount = 4\n[[starbase]]\n[[beacon]]",
                enemies.concat()
            )
        },
    )
}

/// Every class and ability, and every kind of terrain, on a board small enough for them all to meet.
pub fn engagement() -> impl Strategy<Value = String> {
    let is_enemy = |class: &Class| class.parts(Rules::Engagement).power.is_none();
    let classes: Vec<_> = Class::of_game(Rules::Engagement).filter(is_enemy).map(Class::key).collect();
    let abilities = |side| {
        Content::built_in().abilities(Rules::Engagement, side).into_iter().map(|row| row.key()).collect::<Vec<_>>()
    };
    let (extras, modules) =
        (subsequence(abilities(Side::Enemy), 0..3), subsequence(abilities(Side::Player), 0..=Item::SLOTS));
    let more =
        select(&["", "", "arrives = 2", "arrives = 3", "faction = 2", "aim = 'se'", "hull = 1\nshields = 0"][..]);
    let tactic = select(&["wander", "wander", "hold", "hunt", "raid", "convoy"][..]);
    let enemy = (select(classes), extras, tactic, more).prop_map(|(class, extras, tactic, more)| {
        format!("[[ship]]\nclass = '{class}'\nadd = {extras:?}\ntactic = '{tactic}'\n{more}\n")
    });
    let objective = select(&["destroy", "survive", "intercept", "escort", "capture"][..]);
    (objective, 5..8, prop::collection::vec(enemy, 2..8), modules).prop_map(|(objective, size, enemies, modules)| {
        format!(
            "rules = 'engagement'\nobjective = '{objective}'\nsize = {size}\nturns = 9\nresolve = 12\n\
             [[ship]]\nclass = 'federation'\nplayer = true\nhull = 14\ntorpedoes = 9\nadd = {modules:?}\n\
             [[ship]]\nclass = 'transport'\nally = true\ntactic = 'convoy'\nhull = 9\nrange = 1\n{}marked = true\n\
             [[star]]\ncount = 4\n[[colony]]\ncount = 2\n[[asteroid]]\ncount = 2\n[[black_hole]]\n[[web]]\n[[beacon]]",
            enemies.concat()
        )
    })
}

fn melee() -> impl Strategy<Value = String> {
    (2..5, 1..4, select(&["wander", "hunt"][..])).prop_map(|(size, count, tactic)| {
        format!(
            "rules = 'duel'\nsize = {size}\n[[ship]]\nclass = 'fighter'\nplayer = true\n\
             [[ship]]\nclass = 'fighter'\nhull = 90\ncount = {count}\ntactic = '{tactic}'"
        )
    })
}

fn crowded_patrol() -> impl Strategy<Value = String> {
    (1..=8, 1..45, 0..3000, select(&["wander", "hunt"][..])).prop_map(|(klingons, stars, shields, tactic)| {
        let quadrants = ["[4, 4]", "[4, 5]", "[5, 4]"].map(|quadrant| {
            format!(
                "[[ship]]\nclass = 'battlecruiser'\nquadrant = {quadrant}\ncount = {klingons}\ntactic = '{tactic}'\n\
                 energy = 60\n[[star]]\nquadrant = {quadrant}\ncount = {stars}\n\
                 [[starbase]]\nquadrant = {quadrant}\ncount = 6\n"
            )
        });
        format!(
            "rules = 'patrol'\n[[ship]]\nclass = 'enterprise'\nplayer = true\nquadrant = [4, 4]\nshields = {shields}\n{}",
            quadrants.concat()
        )
    })
}

/// The makings of an order. It is taken relative to the player, so that a fair share are legal.
#[derive(Clone, Copy, Debug)]
pub struct RandomOrder {
    kind: u8,
    direction: Direction,
    offset: [i32; 2],
    /// Mostly from 0 to 1.
    number: f64,
}

pub fn random_orders() -> impl Strategy<Value = Vec<RandomOrder>> {
    let wild = select(&[f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e300, -1.0, 0.0, 1e-300][..]);
    let random_order = (0..20u8, select(&Direction::ALL[..]), [-3..=3, -3..=3], prop_oneof![9 => 0.0..1.0, 1 => wild]);
    let random_order =
        random_order.prop_map(|(kind, direction, offset, number)| RandomOrder { kind, direction, offset, number });
    prop::collection::vec(random_order, 0..80)
}

impl RandomOrder {
    /// `None` once the game is over.
    pub fn order(self, scene: &Scene) -> Option<Order> {
        let (prompt, here) = (scene.turn.awaiting?, scene.player()?.at);
        let near = here.offset(self.offset[0], self.offset[1]);
        let at_enemy = scene.enemies().find_map(|enemy| Direction::between(here, enemy.at));
        Some(match (scene.galaxy.rules, self.kind) {
            (_, 0) => Order::Debug,
            (Rules::Patrol, _) => Order::Patrol(self.patrol_order(scene.quadrant()?, near)),
            (Rules::Versus, 6..) if prompt == Prompt::Manoeuvre => self.manoeuvre(scene, near)?,
            (Rules::Engagement | Rules::Versus, _) => self.engagement_order(scene).into(),
            (Rules::War, _) => self.war_order(scene, near)?.into(),
            (_, 1) => Order::Cheat(Cheat::Invulnerable),
            (Rules::Duel, 2) => Order::OpenHiddenMenu,
            (Rules::Duel, 3 | 4) => Order::LeaveHiddenMenu,
            (Rules::Duel, 5) => Order::Cheat(Cheat::Debug),
            (_, 2) => Order::Cheat(Cheat::Sensors),
            (_, 3) => Order::Cheat(Cheat::Slipstream(near)),
            (_, 4) => Order::Cheat(Cheat::Cannon(Aim::Ship(ShipId((self.number * 16.0) as u32)))),
            (_, 5 | 6) => Order::Move(near),
            (_, 7..=11) => Order::Pass,
            (_, 12..=15) => Order::toward(self.direction, here, Some(prompt)),
            _ => Order::toward(at_enemy.unwrap_or(self.direction), here, Some(prompt)),
        })
    }

    fn engagement_order(self, scene: &Scene) -> EngagementOrder {
        let kinds: Vec<_> = ActionKind::BASIC
            .into_iter()
            .chain(Item::all().filter(|item| item.data().action.is_some()).map(ActionKind::Use))
            .collect();
        let kind = kinds[(usize::from(self.kind) + self.direction.keypad_digit() as usize) % kinds.len()];
        let blind = match kind {
            ActionKind::Use(device) => Action::Use(device, Sector::from(self.offset.map(|offset| offset + 3))),
            _ => kind.toward(self.direction).unwrap(),
        };
        let allowed = Position::of(scene).and_then(|position| position.actions().find(|action| action.kind() == kind));
        match self.kind {
            1..=3 => EngagementOrder::End,
            4 | 5 => EngagementOrder::Undo,
            _ => EngagementOrder::Act(allowed.filter(|_| self.number < 0.6).unwrap_or(blind)),
        }
    }

    fn manoeuvre(self, scene: &Scene, near: Sector) -> Option<Order> {
        let position = Position::of(scene)?;
        let Some(unit) = position.without_orders().last() else { return Some(EngagementOrder::End.into()) };
        let allowed = position.manoeuvres(unit);
        let manoeuvre = allowed[(self.number * 1000.0) as usize % allowed.len()];
        Some(Order::Manoeuvre(if self.kind == 6 {
            crate::rules::engagement::Manoeuvre { to: near, ..manoeuvre }
        } else {
            manoeuvre
        }))
    }

    fn war_order(self, scene: &Scene, near: Sector) -> Option<WarOrder> {
        let (allowed, module) = (
            MapPosition::of(scene)?.orders(scene.turn.awaiting?),
            Content::built_in().rewards().nth(self.kind.into())?,
        );
        Some(match self.kind {
            1..=4 => WarOrder::Warp(near),
            5 => WarOrder::Decoy(near),
            6 => WarOrder::Chart(self.direction),
            7 => WarOrder::Take { choice: self.offset[0] as usize, replacing: Some(module) },
            8 => WarOrder::Choose(self.offset[0] as usize),
            9 => WarOrder::Fit(module),
            10 => WarOrder::Stow(module),
            _ => allowed[(self.number * 1000.0) as usize % allowed.len()],
        })
    }

    fn patrol_order(self, quadrant: Quadrant, near: Sector) -> PatrolOrder {
        let (course, (rows, cols)) = (Course(1.0 + self.number * 8.0), self.direction.offset());
        match self.kind {
            1 | 2 => PatrolOrder::Torpedo(course),
            3 | 4 => PatrolOrder::TorpedoAt(near),
            5..=7 => PatrolOrder::Phasers(self.number * 400.0),
            8 | 9 => PatrolOrder::Shields(self.number * 4000.0),
            10..=12 => PatrolOrder::Impulse(near),
            13..=15 => PatrolOrder::Warp(quadrant.offset(rows, cols)),
            16 => {
                PatrolOrder::Move { course: Course(f64::from(self.direction.keypad_digit())), warp: self.number * 2.0 }
            }
            17 => PatrolOrder::Repair(Stardates::new(self.number * 8.0)),
            _ => PatrolOrder::Dock,
        }
    }
}
