//! Why an action cannot be taken, and what would work instead.

use super::ActionKind;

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
    #[error("That is the edge of the board: go another way.")]
    Edge,
    #[error("Something is in the way: choose a free sector.")]
    InTheWay,
    #[error("That is a black hole: go round it.")]
    BlackHole,
    #[error("There is nothing on that line within {0} sectors: lines run straight or diagonally.")]
    EmptyLine(u32),
    #[error("The tractor beam moves only ships, and something else is first on that line.")]
    NotAShip,
    #[error("A flagship cannot be moved: push something else into it.")]
    Immovable,
    #[error("An adjacent ship cannot be pulled: step back first.")]
    TooCloseToPull,
    #[error("Your shields can go no higher.")]
    ShieldsFull,
    #[error("Boarding needs an adjacent enemy with hull 1 and no shields.")]
    NothingToBoard,
    #[error("There is nothing to undo this turn.")]
    NothingToUndo,
}

fn system_name(kind: ActionKind) -> &'static str {
    match kind {
        ActionKind::Move => "impulse",
        ActionKind::Phasers => "the phasers",
        ActionKind::Torpedo => "a torpedo",
        ActionKind::Push | ActionKind::Pull => "the tractor beam",
        ActionKind::Shields => "the shields",
        ActionKind::Board => "the boarding party",
    }
}
