//! Battles on the clipboard.

use super::driver::{PROGRAM, Sandbox, Window};
use super::kiosk::pause;

const GAP: &str = "name = \"Gap\"\nrules = \"duel\"\nship = [{ class = \"fighter\", player = true }, { class = \"fighter\", hull = 77 }]";

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_shared_battle_plays_from_wherever_it_is_pasted() {
    let sandbox = Sandbox::new();
    sandbox.write("gap.toml", GAP);
    let code =
        String::from_utf8(sandbox.command(PROGRAM).args(["share", "gap.toml"]).output().unwrap().stdout).unwrap();
    let mut window = Window::open(&sandbox, "");
    window.set_clipboard("See you at six");
    assert!(window.press_with_ctrl("v").notices[0].contains("not a battle"));

    let (in_chat, curled) = (format!("Try this: {code}Good luck!"), format!("```ini\n{}\n```", GAP.replace('"', "”")));
    for (clicks, pasted) in [(&[][..], &in_chat), (&["Duel", "Random"], &curled), (&["Editor"], &code)] {
        clicks.iter().for_each(|label| _ = window.click(label));
        window.set_clipboard(pasted);
        if window.press_with_ctrl("v").screen == "editor" {
            window.click("Play it");
        }
        assert_eq!(window.at_rest().ship(1).unwrap()["parts"]["hull"]["max"], 77);
        window.click("Menu");
        window.click("Title screen");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_visitor_can_neither_read_the_owners_clipboard_nor_replace_it() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "kiosk --idle 3600");
    window.set_clipboard("shields 1234");
    window.press("space");
    pause(&mut window);
    window.click("Patrol");
    window.until_dialog("briefing");
    pause(&mut window);
    window.press("Return");
    let before = window.at_rest();
    window.press("slash");
    window.type_text("repair 1");
    for key in ["a", "c", "v"] {
        window.press_with_ctrl(key);
    }
    window.press("Return");
    let after = window.at_rest();
    assert!(after.steps > before.steps && after.scene["voyage"]["used"] == 1.0, "what was typed is what was given");
    assert_eq!(window.clipboard(), "shields 1234");
}
