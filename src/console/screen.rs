//! The readable form: the log, the grid, the ships and the menu for this prompt.

use super::{Reply, patrol};
use crate::record::Record;
use crate::rules::{Bounds, Parts, Prompt, Rules, Sector, Side, Terrain, View};
use crate::scenario::{Setup, Tip};
use crate::words::{self, Tone};

pub(super) fn heading(record: &Record) -> String {
    let scenario = &record.setup.scenario;
    let briefing = words::briefing(scenario, record.scene());
    format!("{}, seed {}\n{briefing}\nType `help` for the orders.", scenario.name, record.setup.seed)
}

pub(super) fn draw(reply: &Reply, view: &View, setup: &Setup) -> String {
    let mut lines = vec![String::new()];
    lines.extend(reply.refused.iter().map(|reason| format!("Refused: {reason}")));
    lines.extend(reply.text.clone());
    lines.extend(reply.log.iter().map(|line| match line.tone {
        Tone::Heading => format!("-- {} --", line.text),
        Tone::Debug => format!("[debug] {}", line.text),
        _ => line.text.clone(),
    }));

    if reply.refused.is_none() && reply.text.is_none() {
        lines.push(grid(view));
        lines.extend(if view.galaxy.rules == Rules::Patrol { patrol::status(view) } else { roster(view) });
        lines.extend(Tip::current(&setup.scenario.tips, view).map(|tip| format!("Tip: {}", tip.text)));
    }
    match view.turn.awaiting {
        Some(prompt) => {
            lines.push(format!("{}{}\n> ", if view.switches.debug { "[DEBUG] " } else { "" }, menu(prompt, view)))
        }
        None => {
            lines.extend(words::score_items(view).iter().map(|(label, figure)| format!("{label:<44}{figure:>12}")));
            lines.push(String::new());
        }
    }
    lines.join("\n")
}

/// Numbered rows and columns, with a border round every cell.
pub(super) fn table(bounds: Bounds, width: usize, cell: impl Fn(Sector) -> String) -> String {
    let numbers = bounds.first..=bounds.last;
    let border = format!("   +{}", format!("{}+", "-".repeat(width)).repeat(bounds.size() as usize));
    let heading: String = numbers.clone().map(|col| format!("{col:^width$} ")).collect();
    let mut lines = vec![format!("    {}", heading.trim_end()), border.clone()];
    for row in numbers.clone() {
        let cells: String = numbers.clone().map(|col| format!("{:^width$}|", cell(Sector::new(row, col)))).collect();
        lines.extend([format!("{row:>2} |{cells}"), border.clone()]);
    }
    lines.join("\n")
}

pub(super) fn grid(view: &View) -> String {
    let bounds = view.bounds();
    let mut cells: Vec<_> = bounds.sectors().map(|at| if view.is_dark(at) { '?' } else { ' ' }).collect();
    let terrain = view.terrain.iter().map(|feature| {
        let mark = match feature.kind {
            Terrain::Star => '*',
            Terrain::Starbase => '#',
            Terrain::Nebula => '~',
            Terrain::Beacon => '@',
        };
        (feature.at, mark)
    });
    let ships = view.ships.iter().map(|ship| (ship.at, ship.class.letter(ship.side)));
    for (at, mark) in terrain.chain(ships) {
        if let Some(index) = bounds.index(at) {
            cells[index] = mark;
        }
    }
    table(bounds, 3, |at| bounds.index(at).map_or(' ', |index| cells[index]).to_string())
}

fn gauges(parts: &Parts) -> String {
    let shields = parts.shields.map(|shields| format!("shields {}/{}", shields.now, shields.max));
    let hull = parts.hull.map(|hull| format!("hull {}/{}", hull.now, hull.max));
    [shields, hull, parts.invulnerable.map(|_| "invulnerable".into())]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(", ")
}

fn roster(view: &View) -> Vec<String> {
    let player = view.player();
    let mut lines: Vec<_> = player
        .iter()
        .map(|ship| format!("Turn {}. You are at {}: {}.", view.turn.number, ship.at, gauges(&ship.parts)))
        .collect();
    if view.switches.covert_sensors {
        lines.push("Covert sensors:".into());
    }
    let is_listed = |ship: &&crate::rules::Ship| {
        let is_near = player.is_some_and(|player| player.at.is_adjacent_to(ship.at));
        ship.side != Side::Player
            && (view.switches.covert_sensors || is_near || ship.side == Side::Ally || view.galaxy.rules == Rules::Duel)
    };
    lines.extend(view.ships.iter().filter(is_listed).map(|ship| {
        let omits_sector = view.switches.covert_sensors && view.turn.awaiting != Some(Prompt::Move);
        let sector = if omits_sector { String::new() } else { format!(" at {}", ship.at) };
        format!("  {}{sector}: {}", words::ship_name(ship.class, &ship.parts), gauges(&ship.parts))
    }));
    lines
}

fn menu(prompt: Prompt, view: &View) -> String {
    let cheats = if view.galaxy.rules == Rules::Skirmish { ", c for cheats" } else { "" };
    let keypad = |what: &str| format!("{what}\n  7 8 9\n  4 5 6   5 passes, 0 quits{cheats}\n  1 2 3");
    match prompt {
        Prompt::Move => keypad("Your move: `move DIR`, `pass`, or a keypad digit."),
        Prompt::Fire => keypad("Attack: `fire DIR`, `pass`, or a keypad digit."),
        Prompt::Torpedo => format!("Quantum torpedo: `torpedo ROW COL` or `pass`{cheats}."),
        Prompt::Phasers => format!("Beam: `phasers ROW COL` or `pass`{cheats}."),
        Prompt::Cheat => "Cheat menu: i for invulnerability, d for debug mode, x to leave.".into(),
        Prompt::Command => {
            "Command: torpedo, phasers, shields, impulse, warp, move, dock, repair, scan, chart, damage, resign.".into()
        }
    }
}

pub(super) fn help(rules: Rules) -> String {
    words::order_list(rules)
        .iter()
        .map(|(form, meaning)| format!("  {form:<21}{meaning}"))
        .collect::<Vec<_>>()
        .join("\n")
}

pub(super) fn cheat_menu(view: &View) -> String {
    let state = |on| if on { "on" } else { "off" };
    let invulnerable = view.player().is_some_and(|player| player.parts.invulnerable.is_some());
    [
        "Cheats use up no step. The letter will do for the name: `cheat i`.".to_owned(),
        format!("  I  cheat invulnerable          no attack harms you (now {})", state(invulnerable)),
        "  S  cheat slipstream ROW COL    move to any free sector".into(),
        "  P  cheat cannon ROW COL        destroy any one ship".into(),
        format!("  C  cheat sensors               list every enemy (now {})", state(view.switches.covert_sensors)),
    ]
    .join("\n")
}
