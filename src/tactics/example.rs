//! An example of an item or of a rule, played by the real rules.

use crate::rules::{Content, Event, GameWorld, Item, View, bare_world};
use crate::scenario::{ScenarioError, Setup, example_of};
use crate::words::{self, Input};

#[derive(Default)]
pub struct Played {
    /// The board before each order, and what came of the order.
    pub orders: Vec<(View, Vec<Event>)>,
    /// Why it stopped short, if it did.
    pub fault: Option<String>,
}

/// Empty for an item that has no example.
pub fn play(item: Item, content: &'static Content) -> Played {
    let example = example_of(item, content).zip(item.data().example.as_ref());
    example.map(|(setup, example)| play_orders(setup, &example.orders)).unwrap_or_default()
}

pub fn play_orders(setup: Result<Setup, ScenarioError>, typed_orders: &[String]) -> Played {
    let mut orders = Vec::new();
    let fault =
        setup.map_err(|error| error.cause()).and_then(|setup| play_into(&setup, typed_orders, &mut orders)).err();
    Played { orders, fault }
}

fn play_into(setup: &Setup, typed_orders: &[String], orders: &mut Vec<(View, Vec<Event>)>) -> Result<(), String> {
    let mut world = bare_world();
    world.load(&setup.opening());
    world.run_to_prompt();
    for typed in typed_orders {
        let view = View::of(world.scene());
        let Some(Ok(Input::Order(order))) = words::parse(typed, &view) else {
            return Err(format!("`{typed}` is no order"));
        };
        orders.push((view, world.submit(order).map_err(|refusal| format!("`{typed}` is refused: {refusal}"))?));
    }
    Ok(())
}
