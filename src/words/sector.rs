//! What is on a sector, for someone who cannot see it.

use super::war::Prospect;
use super::{capitalised, ship_name};
use crate::rules::{Sector, Ship, Side, View};

pub fn describe_sector(view: &View, at: Sector) -> String {
    let on_map = view.map().map(|position| {
        let prospect = Prospect::of(&position, at);
        prospect.status.iter().fold(prospect.title, |told, line| format!("{told}. {}", line.text.trim_end_matches('.')))
    });
    let waves = view.mission().reinforcements.iter().filter(|wave| wave.ship.at == at && !wave.ship.parts.is_cloaked());
    let due =
        waves.map(|wave| format!("{} arrives on turn {}", ship_name(wave.ship.class, &wave.ship.parts), wave.turn));
    let terrain = view.terrain_at(at).map(|kind| capitalised(&kind.name()));
    let things: Vec<_> = view.ship_at(at).map(ship).into_iter().chain(terrain).chain(on_map).chain(due).collect();
    format!(
        "Row {}, column {}. {}.",
        at.row,
        at.col,
        if things.is_empty() { "Empty".into() } else { things.join(". ") }
    )
}

fn ship(ship: &Ship) -> String {
    let (name, parts) = (ship_name(ship.class, &ship.parts), &ship.parts);
    let who = match ship.side {
        Side::Player => "Your ship".into(),
        Side::Ally => format!("{name}, an ally"),
        Side::Enemy => format!("{name}, an enemy"),
    };
    let details = [
        parts.hull.map(|hull| format!("hull {}", hull.now)),
        parts.shields.filter(|shields| shields.now > 0).map(|shields| format!("shields {}", shields.now)),
        parts.energy.map(|energy| format!("energy {:.0}", energy.now)),
        parts.aim.map(|aim| format!("aiming {}", super::engagement::compass(aim.direction))),
    ];
    [who].into_iter().chain(details.into_iter().flatten()).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::harness::Game;

    #[test]
    fn the_first_lesson_can_be_read_sector_by_sector() {
        let view = Game::from_source("red-arrow", 1).view();
        assert_eq!(
            [[2, 2], [1, 2], [1, 1], [0, 0]].map(|at| describe_sector(&view, at.into())),
            [
                "Row 2, column 2. Klingon 1, an enemy, hull 3, shields 1, aiming north.",
                "Row 1, column 2. Colony.",
                "Row 1, column 1. Klingon 2 arrives on turn 2.",
                "Row 0, column 0. Empty."
            ]
        );
    }
}
