//! An item's example, played by the real rules.

use crate::rules::{Content, Event, GameWorld, Item, View, bare_world};
use crate::scenario::example_of;
use crate::words::{self, Input};

#[derive(Default)]
pub struct Played {
    /// The board before each order, and what came of the order.
    pub orders: Vec<(View, Vec<Event>)>,
    /// Why it stopped short, if it did.
    pub fault: Option<String>,
}

pub fn play(item: Item, content: &'static Content) -> Played {
    let mut orders = Vec::new();
    let fault = play_into(item, content, &mut orders).err();
    Played { orders, fault }
}

fn play_into(item: Item, content: &'static Content, orders: &mut Vec<(View, Vec<Event>)>) -> Result<(), String> {
    let Some((setup, example)) = example_of(item, content).zip(item.data().example.as_ref()) else { return Ok(()) };
    let mut world = bare_world();
    world.load(&setup.map_err(|error| error.cause())?.opening());
    world.run_to_prompt();
    for typed in &example.orders {
        let view = View::of(world.scene());
        let Some(Ok(Input::Order(order))) = words::parse(typed, &view) else {
            return Err(format!("`{typed}` is no order"));
        };
        orders.push((view, world.submit(order).map_err(|refusal| format!("`{typed}` is refused: {refusal}"))?));
    }
    Ok(())
}
