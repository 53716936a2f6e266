//! What follows the `#` of the game's address. It is `transwarp play` by another spelling: `#war&seed=7&rank=4`.

use clap::Parser;

use super::arguments::{Arguments, Command};
use super::window::launch;
use crate::window::Launch;

/// An error may quote from the link, which can be of any length.
const MOST_CHARS_TOLD: usize = 300;

pub(super) fn open(fragment: &str) -> Launch {
    follow(fragment).unwrap_or_else(|cause| {
        let cause = cause.lines().next().unwrap_or_default().trim_start_matches("error: ").replace("--", "");
        Launch::Refused(format!("This link cannot be opened: {cause:.MOST_CHARS_TOLD$}"))
    })
}

fn follow(fragment: &str) -> Result<Launch, String> {
    let mut parts = fragment.split('&').filter(|part| !part.is_empty());
    let Some(scenario) = parts.next() else { return Ok(Launch::Title) };
    let flags = parts.map(|flag| format!("--{flag}"));
    let words = ["transwarp".into(), "play".into()].into_iter().chain(flags).chain(["--".into(), scenario.into()]);
    match Arguments::try_parse_from(words).map_err(|error| error.to_string())?.command {
        Some(Command::Window(command)) => launch(Some(command)).map_err(|failure| failure.to_string()),
        _ => Ok(Launch::Title),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Request;
    use crate::scenario::share_code;

    fn outcome(fragment: &str) -> String {
        match open(fragment) {
            Launch::Title => "the title screen".into(),
            Launch::Refused(notice) => notice,
            Launch::Straight(Request::Practise(exercise)) => format!("puzzle {}", exercise.puzzle().unwrap().number),
            Launch::Straight(Request::Resume(record)) => {
                let setup = &record.setup;
                format!("{}, seed {}, {:?}", setup.scenario.name, setup.seed, setup.options.level)
            }
            _ => "something else".into(),
        }
    }

    #[test]
    fn a_link_can_hold_a_puzzle_a_seed_or_a_battle() {
        let battle = "name = '<b>Mine</b>'\nrules = 'duel'\nship = [{ class = 'fighter', player = true }, { class = 'fighter' }]";
        assert_eq!(outcome(""), "the title screen");
        assert_eq!(outcome("puzzle&number=214"), "puzzle 214");
        assert_eq!(outcome("war&seed=7&rank=8&"), r#"The War, seed 7, Some("admiral")"#);
        assert_eq!(outcome(&format!("{}&seed=3", share_code(battle))), "<b>Mine</b>, seed 3, None");
    }

    #[test]
    fn a_bad_link_names_its_fault_in_a_line() {
        let cut = &share_code("rules = 'duel'")[..20];
        for (fragment, cause) in [
            ("puzzle&number=5000", "numbered from 1 to"),
            ("war&seed=seven", "'seven'"),
            ("war&colour=red", "'colour'"),
            ("duel&rank=2", "rank"),
            ("war&resume=saves/one.json", "cannot be used with"),
            (cut, "cut short"),
            (&"x".repeat(100_000), "xxx"),
        ] {
            let told = outcome(fragment);
            assert!(told.starts_with("This link cannot be opened: ") && told.contains(cause), "{told}");
            assert!(told.len() < 400 && !told.contains('\n'), "{told}");
        }
    }
}
