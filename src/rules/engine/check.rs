//! Whether an order may be carried out.
//!
//! The rules ask with the whole scene. Buttons and highlights ask with the player's view, in
//! which a cloaked ship's sector looks as free as any other.

use crate::rules::{Order, Refusal, Scene};

pub fn check(scene: &Scene, order: Order) -> Result<(), Refusal> {
    let (None, Some(player)) = (scene.turn.ending, scene.player()) else {
        return Err(Refusal::GameOver);
    };
    let prompt = scene.turn.awaiting.ok_or(Refusal::MidTurn)?;
    let rule_set = scene.rule_set();
    match order {
        _ if !(rule_set.has_order)(order) => Err(Refusal::WrongGame),
        Order::Quit | Order::Debug => Ok(()),
        _ => (rule_set.check)(scene, player, prompt, order),
    }
}
