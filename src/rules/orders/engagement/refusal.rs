//! Why an action cannot be taken, and what would work instead.

use crate::rules::Item;
use crate::rules::ships::engagement::ActionKind;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum EngagementRefusal {
    #[error("That takes {cost} power, and you have {left}: undo something, or end the turn.")]
    NoPower { cost: u32, left: u32 },
    #[error("You have already used {} this turn.", system_name(*.0))]
    AlreadyUsed(ActionKind),
    #[error("You have no torpedoes left.")]
    NoTorpedoes,
    #[error("An enemy's beam holds your ship: push that enemy out of range, or destroy it.")]
    Held,
    #[error("An enemy's field stops your jumps: move out of it a sector at a time, or destroy that enemy.")]
    Interdicted,
    #[error("Nothing can fire inside the ion storm: move out of it first.")]
    InStorm,
    #[error("You cannot use {} this turn. It comes back in the next.", system_name(*.0))]
    Stilled(ActionKind),
    #[error("That gift works only once.")]
    Spent,
    #[error("That is the edge of the board: go another way.")]
    Edge,
    #[error("Something is in the way: choose a free sector.")]
    InTheWay,
    #[error("That is a black hole: go round it.")]
    BlackHole,
    #[error("There is nothing on that line within {0} sectors: lines run straight or diagonally.")]
    EmptyLine(u32),
    #[error("It is cloaked, so you can reach it only from right beside it.")]
    PassesCloak,
    #[error("The tractor beam moves only ships, and something else is first on that line.")]
    NotAShip,
    #[error("That ship cannot be moved: push something else into it.")]
    Immovable,
    #[error("An adjacent ship cannot be pulled: step back first.")]
    TooCloseToPull,
    #[error("Your shields can go no higher.")]
    ShieldsFull,
    #[error("Boarding needs {} with no shields, and no more hull than {hull}.", enemy_within(*.reach))]
    NothingToBoard { hull: u32, reach: u32 },
    #[error("Your ship has no {} module.", .0.key())]
    NotFitted(Item),
    #[error("The {} module cannot be used on that sector{}.", .0.key(), where_to_aim(*.0))]
    NoTargetFor(Item),
    #[error("Your ship cannot use {}.", system_name(*.0))]
    Lacks(ActionKind),
    #[error("That works only straight after you fire.")]
    NoShotBefore,
    #[error("You have nothing in tow: tow something first.")]
    NothingInTow,
    #[error("That cannot be towed: choose a ship, or something that breaks, such as an asteroid.")]
    NotLoose,
    #[error("That would do nothing there.")]
    NoUse,
    #[error("You have no shield to spend.")]
    NoShields,
    #[error("There is no enemy on that line within {0} sectors, and piercing shots pass through all else.")]
    NothingToPierce(u32),
    #[error("There is nothing to undo this turn.")]
    NothingToUndo,
    #[error("There is no raider with that number.")]
    NoSuchRaider,
    #[error("That raider has its orders: undo to change them.")]
    HasOrders,
    #[error("That raider cannot get to {0}: choose a free sector that it can reach.")]
    OutOfReach(crate::rules::Sector),
    #[error("That raider cannot fire to that distance.")]
    NoSuchAim,
    #[error("Number {0} has no orders yet: move and aim each raider first.")]
    WithoutOrders(u32),
}

fn system_name(kind: ActionKind) -> &'static str {
    match kind {
        ActionKind::Move => "impulse",
        ActionKind::Phasers => "the phasers",
        ActionKind::Torpedo => "a torpedo",
        ActionKind::Push | ActionKind::Pull => "the tractor beam",
        ActionKind::Shields => "the shields",
        ActionKind::Board => "the boarding party",
        ActionKind::Use(_) => "that module",
    }
}

fn enemy_within(reach: u32) -> String {
    if reach > 1 { format!("an enemy in line with you (range {reach})") } else { "an adjacent enemy".into() }
}

fn where_to_aim(item: Item) -> &'static str {
    let is_on_own_ship = item.data().action.as_ref().is_some_and(|rule| rule.shape.is_on_own_ship());
    if is_on_own_ship {
        ": use it on your own, when there is something for it to do"
    } else {
        ": it is out of reach or barred, or the module would do nothing there"
    }
}
