//! What a fleet's doctrine gives its escorts.

use crate::rules::Side;
use crate::rules::war::{Doctrine, DoctrineData};
use crate::words::cards;

pub(super) fn doctrine(doctrine: Doctrine) -> String {
    format!("{}. {}", doctrine.data().name, doctrine_effect(doctrine))
}

pub fn doctrine_effect(doctrine: Doctrine) -> String {
    let DoctrineData { gives, every, needs_line, .. } = *doctrine.data();
    let share = match every {
        1 => "Each escort".into(),
        2 => "Every other escort".into(),
        _ => format!("One in every {every} escorts"),
    };
    let which = if needs_line { " with a beam" } else { "" };
    format!("{share}{which} has this: {}", cards::item(gives, Side::Enemy))
}
