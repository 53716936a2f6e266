//! What the help page on the controls says.

use crate::ui::Hud;
use crate::ui::keys::KeyAction;

pub(super) fn controls(hud: &Hud) -> Vec<(&'static str, String)> {
    let keys =
        |actions: &[KeyAction]| actions.iter().map(|&action| hud.key_name(action)).collect::<Vec<_>>().join("  ");
    use KeyAction::*;
    vec![
        ("Move or fire", "Click a sector, or the keypad 1 to 9".into()),
        (
            "The same on a laptop",
            [keys(&[NorthWest, North, NorthEast]), keys(&[West, East]), keys(&[SouthWest, South, SouthEast])]
                .join("   |   "),
        ),
        ("Hold, or pass", format!("5  or  {}", keys(&[Pass]))),
        ("Travel until something changes", "Click a distant sector or enemy".into()),
        ("Wait, keep firing", keys(&[Warp, EndTurn])),
        ("Point without a mouse", "Arrows, then Enter".into()),
        ("Torpedo, phasers", keys(&[Torpedo, Phasers])),
        ("Engagement: push, pull, shields, board", keys(&[Push, Pull, Shields, Board])),
        ("Engagement: a module's action", keys(&KeyAction::MODULES)),
        ("Engagement: next target, do it", "The action's key again; Enter".into()),
        ("Engagement: undo, end turn, log", keys(&[Undo, EndTurn, Log])),
        ("War: next place in reach, probe, go", format!("{}  Enter", keys(&[Warp, Push]))),
        ("Patrol: warp, shields, dock or leave, repair, surrender", keys(&[Warp, Shields, Dock, Repair, Board])),
        ("Patrol: aim, set, pick", "Arrows, then Enter; Esc cancels".into()),
        ("Patrol: type an order", keys(&[TypeOrder])),
        ("Skirmish: cheat menu", keys(&[Cheats])),
        ("Hint, autopilot", keys(&[Hint, Autopilot])),
        ("Big galaxies: zoom, pan", format!("Wheel or {}; drag or arrows", keys(&[ZoomIn, ZoomOut]))),
        ("Scroll the log", format!("Wheel or {}", keys(&[LogUp, LogDown]))),
        ("By touch", "Tap to see, and again to act; hold to explain".into()),
        ("Any button", "Tab, then Enter".into()),
        ("Mute, full screen", keys(&[Mute, FullScreen])),
        ("Menu, give up", "Esc  0".into()),
    ]
}
