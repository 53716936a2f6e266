//! The readable form: the log, the grid, the ships and the menu for this prompt.

use super::{Reply, rule_set};
use crate::record::Record;
use crate::rules::{Prompt, Rules, View};
use crate::scenario::{Setup, Tip};
use crate::words::{self, Tone};

pub(super) fn heading(record: &Record) -> String {
    let scenario = &record.setup.scenario;
    let briefing = words::briefing(scenario, &record.view());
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
        lines.push((rule_set::of(view.rules()).board)(view));
        lines.extend((rule_set::of(view.rules()).status)(view));
        lines.extend(Tip::current(&setup.scenario.tips, view).map(|tip| format!("Tip: {}", tip.text)));
    }
    match view.turn().awaiting {
        Some(prompt) => {
            lines.push(format!("{}{}\n> ", if view.switches().debug { "[DEBUG] " } else { "" }, menu(prompt, view)))
        }
        None => {
            let afterword = view.turn().ending.and_then(|ending| words::afterword(&setup.scenario, ending.outcome()));
            lines.extend(afterword.map(String::from));
            lines.extend(words::score_items(view).iter().map(|(label, figure)| format!("{label:<44}{figure:>12}")));
            lines.push(String::new());
        }
    }
    lines.join("\n")
}

fn menu(prompt: Prompt, view: &View) -> String {
    let cheats = if rule_set::of(view.rules()).has_cheat_menu { ", c for cheats" } else { "" };
    let keypad = |what: &str| format!("{what}\n  7 8 9\n  4 5 6   5 passes, 0 quits{cheats}\n  1 2 3");
    match prompt {
        Prompt::Move => keypad("Your move: `move DIR`, `pass`, or a keypad digit."),
        Prompt::Fire => keypad("Attack: `fire DIR`, `pass`, or a keypad digit."),
        Prompt::Torpedo => format!("Quantum torpedo: `torpedo ROW COL` or `pass`{cheats}."),
        Prompt::Phasers => format!("Beam: `phasers ROW COL` or `pass`{cheats}."),
        Prompt::Cheat => "Cheat menu: i for invulnerability, d for debug mode, x to leave.".into(),
        Prompt::Action => super::engagement::menu(view),
        Prompt::Manoeuvre => "Raiders: raider N ROW COL DIR for each, then end; or undo.".into(),
        Prompt::Course => "Course: warp ROW COL, wait, chart DIR or decoy ROW COL. `forecast` compares them.".into(),
        Prompt::Signal => "Answer: choose N.".into(),
        Prompt::Reward => "Reward: take N, or take N replace MODULE.".into(),
        Prompt::Refit => "Starbase: fit MODULE, stow MODULE or undock.".into(),
        Prompt::Command => {
            "Command: torpedo, phasers, shields, impulse, warp, move, dock, repair, scan, chart, damage, resign.".into()
        }
    }
}

pub(super) fn help(rules: Rules) -> String {
    words::order_list(rules).map(|(form, meaning)| format!("  {form:<21}{meaning}")).collect::<Vec<_>>().join("\n")
}

pub(super) fn cheat_menu(view: &View) -> String {
    let state = |on| if on { "on" } else { "off" };
    let invulnerable = view.player().is_some_and(|player| player.parts.invulnerable.is_some());
    [
        "Cheats use up no step. The letter will do for the name: `cheat i`.".to_owned(),
        format!("  I  cheat invulnerable          no attack harms you (now {})", state(invulnerable)),
        "  S  cheat slipstream ROW COL    move to any free sector".into(),
        "  P  cheat cannon ROW COL        destroy any one ship".into(),
        format!("  C  cheat sensors               list every enemy (now {})", state(view.switches().covert_sensors)),
    ]
    .join("\n")
}
