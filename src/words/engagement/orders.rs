//! Engagement's typed orders, and its help.

use crate::rules::engagement::{Action, ActionKind, EngagementOrder};
use crate::rules::{Item, Order, View, row_named};
use crate::words::typed::{Input, Misread, direction, here, sector, unknown};

pub(in crate::words) const ORDERS: &[(&str, &str)] = &[
    ("move DIR", "one sector; the first in a turn is free"),
    ("phasers DIR", "up to 3 sectors: 2 damage next to you, otherwise 1"),
    ("torpedo DIR", "any distance: strips shields, does 1 damage and pushes"),
    ("push DIR, pull DIR", "up to 3 sectors: moves a ship one sector"),
    ("shields", "+1 shield"),
    ("board DIR", "2 power: captures an adjacent ship with hull 1 and no shields"),
    ("use MODULE ROW COL", "work a module on that sector"),
    ("forecast ORDER", "all that one of these would do, link by link, at no cost"),
    ("undo", "take back the last action of this turn"),
    ("end", "end the turn, and let the enemy fire"),
];

pub(in crate::words) const HOW_TO_PLAY: &[(&str, &str)] = &[
    (
        "They aim first",
        "Each arrow is a shot that comes when you end the turn, in the order of the numbers. An aim moves with its ship, and hits whatever is there: friend or foe.",
    ),
    (
        "You have 3 power and a free move",
        "Boarding costs 2 and anything else 1. Each works once a turn, but you can pay to move again. Point at one to see all that would follow. Undo takes anything back until you end the turn.",
    ),
    (
        "Protect the colonies",
        "Every hit on one costs 1 resolve, whoever caused it. You lose when your hull or your resolve is gone. Shields take damage first, and regain 1 a turn.",
    ),
    (
        "Use the board",
        "A ship pushed at something solid collides, and both take 1, past shields. A torpedo makes a star go nova, for 2 all round. A black hole destroys any ship pushed in.",
    ),
    ("Arrival marks", "A dashed ring shows who comes next turn. Anything on it takes 1, and holds the newcomer back."),
];

pub(in crate::words) fn module(word: &str, view: &View) -> Result<Item, Misread> {
    // A retired one can still be in the hold.
    let held = view.war().and_then(|war| row_named(&war.ledger.hold, word));
    view.content().item(word).or(held).ok_or_else(|| Misread::Module(word.chars().take(40).collect()))
}

pub(in crate::words) fn parse(verb: &str, rest: &[&str], view: &View) -> Result<Input, Misread> {
    // What takes the place of a basic action can be ordered by either name.
    let replaced = |module: Item| module.data().action.as_ref()?.replaces.and_then(ActionKind::of);
    let own = view.player().and_then(|ship| ship.parts.items.all().find(|item| item.key() == verb)).and_then(replaced);
    let order = match (verb, own.map_or_else(|| verb.parse(), Ok), rest) {
        ("debug", _, []) => Order::Debug,
        ("undo", _, []) => EngagementOrder::Undo.into(),
        ("end", _, []) => EngagementOrder::End.into(),
        ("use", _, [name, place @ ..]) => {
            let module = module(name, view)?;
            module.data().action.as_ref().ok_or(Misread::Passive(module.key()))?;
            if let Some(kind) = replaced(module) {
                return Err(Misread::Replaces(module.key(), kind.to_string()));
            }
            Action::Use(module, if place.is_empty() { here(view) } else { sector(place, "use MODULE ROW COL")? }).into()
        }
        ("use", ..) => return Err(Misread::Usage("use MODULE ROW COL")),
        (_, Ok(ActionKind::Shields), []) => Action::Shields.into(),
        (_, Ok(ActionKind::Shields), _) => return Err(Misread::Usage("shields")),
        (_, Ok(kind), [word]) => ActionKind::toward(kind, direction(word)?).ok_or(Misread::Direction)?.into(),
        (_, Ok(_), _) => return Err(Misread::Direction),
        _ => return Err(unknown(verb, rest)),
    };
    Ok(Input::Order(order))
}
