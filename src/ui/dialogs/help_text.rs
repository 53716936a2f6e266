//! What the help pages say. Duel's hidden menu is not among it.

use crate::rules::Rules;
use crate::ui::Hud;
use crate::ui::keys::Action;

pub(super) fn how_to_play(rules: Rules) -> &'static [(&'static str, &'static str)] {
    match rules {
        Rules::Skirmish => &[
            (
                "The aim",
                "Destroy every enemy. A mission may ask you to survive, reach a beacon or defend a ship instead.",
            ),
            ("1. The enemy moves", "Cloaked ships move unseen. A dashed box shows where one could be."),
            (
                "2. You move",
                "One sector, or hold. A hatched sector shows your chance of being destroyed there; with a question mark, only if a hidden ship is alongside.",
            ),
            ("3. Cloaks drop", "Every Klingon shows for a moment. One that is next to you fires first."),
            (
                "4. You fire",
                "Only at an adjacent ship. The torpedo strips its shields, and then the phasers reach its hull. One click fires both; the weapon buttons split them.",
            ),
            (
                "5. They fire back",
                "Every adjacent enemy that is left fires. Then your shields regenerate. Your hull does not.",
            ),
        ],
        Rules::Duel => &[
            ("The aim", "Destroy the other fighter before it destroys you. If both go together, it is a draw."),
            ("Moving", "The enemy moves one sector, and then you do, or hold."),
            (
                "Firing",
                "When you are adjacent, fire in its direction. It always fires too, and the shots land together, each for 1 to 100.",
            ),
            ("Repairs", "After each turn, both ships regain 40 hull, up to what they started with."),
        ],
        Rules::Patrol => &[
            (
                "The aim",
                "Destroy every Klingon in 64 quadrants before the stardates run out. Click the chart to warp, and a sector to move.",
            ),
            (
                "Shields",
                "They hold part of your energy, and changing them takes no time. A hit that empties them destroys you, so keep them past the red mark.",
            ),
            (
                "Torpedoes",
                "Click a Klingon. Nine in ten destroy it, whatever its energy. A star absorbs or deflects one; a starbase is lost to one.",
            ),
            (
                "Phasers",
                "They never miss, but are split among the Klingons and fade with distance. The green mark destroys them all. In the violet band a lone Klingon may give up, which is worth more.",
            ),
            (
                "Damage",
                "Klingon torpedoes and mines knock out systems, and their previews with them. Repairs go on as time passes.",
            ),
            (
                "Starbases",
                "Dock from a sector alongside to refill and repair. It lowers your shields: move off and raise them before you warp.",
            ),
        ],
    }
}

pub(super) fn controls(hud: &Hud) -> Vec<(&'static str, String)> {
    let keys = |actions: &[Action]| actions.iter().map(|&action| hud.key_name(action)).collect::<Vec<_>>().join("  ");
    use Action::*;
    vec![
        ("Move or fire", "Click a sector, or the keypad 1 to 9".into()),
        (
            "The same on a laptop",
            [keys(&[NorthWest, North, NorthEast]), keys(&[West, East]), keys(&[SouthWest, South, SouthEast])]
                .join("   |   "),
        ),
        ("Hold, or pass", format!("5  or  {}", keys(&[Pass]))),
        ("Point without a mouse", "Arrows, then Enter".into()),
        ("Torpedo, phasers", keys(&[Torpedo, Phasers])),
        ("Patrol: warp, shields, dock, repair", keys(&[Warp, Shields, Dock, Repair])),
        ("Patrol: aim, set, pick", "Arrows, then Enter; Esc cancels".into()),
        ("Patrol: type an order", keys(&[TypeOrder])),
        ("Skirmish: cheat menu", keys(&[Cheats])),
        ("Hint, autopilot", keys(&[Hint, Autopilot])),
        ("Big galaxies: zoom, pan", format!("Wheel or {}; drag or arrows", keys(&[ZoomIn, ZoomOut]))),
        ("Scroll the log", format!("Wheel or {}", keys(&[LogUp, LogDown]))),
        ("Any button", "Tab, then Enter".into()),
        ("Mute, full screen", keys(&[Mute, FullScreen])),
        ("Menu, give up", "Esc  0".into()),
    ]
}
