//! A battle as chats, mail and word processors pass it on.

use crate::scenario::{Scenario, builtins, share_code};

const GAP: &str = "name = \"Gap\"\nrules = \"engagement\"\nbriefing = \"Hold the gap.\"\n\n[[ship]]\nclass = \"federation\"\nplayer = true\nat = [4, 1]\n";

fn refusal(pasted: &str) -> String {
    Scenario::pasted(pasted).unwrap_err().to_string()
}

#[test]
fn a_code_is_letters_and_digits_and_gives_back_the_very_text() {
    for builtin in builtins() {
        let code = share_code(&builtin.scenario.source);
        assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()), "{code}");
        assert_eq!(Scenario::pasted(&code).unwrap().source, builtin.scenario.source);
    }
}

#[test]
fn a_code_survives_what_is_put_round_it_and_in_it() {
    let code = share_code(GAP);
    let quoted: Vec<_> =
        code.as_bytes().chunks(40).map(|line| format!("> {}", str::from_utf8(line).unwrap())).collect();
    for pasted in
        [format!("Try this: {code}. Good luck!"), format!("```\n{code}\n```"), code.to_lowercase(), quoted.join("\r\n")]
    {
        assert_eq!(Scenario::pasted(&pasted).unwrap().source, GAP, "{pasted}");
    }
}

#[test]
fn a_cut_changed_newer_or_oversized_code_is_refused_with_its_cause() {
    let code = share_code(GAP);
    assert!(refusal(&code[..code.len() - 20]).contains("cut short"));
    assert!(refusal(&format!("{}AAAA{}", &code[..40], &code[44..])).contains("has been changed"));
    assert!(refusal(&code.replacen('1', "2", 1)).contains("newer"));
    assert!(refusal(&share_code(&" ".repeat(8 << 20))).contains("larger than 1 MiB"));
}

#[test]
fn plain_text_opens_from_any_fence_and_with_curly_quotes() {
    let curly = GAP.replace("= \"", "=\u{a0}“").replace('"', "”");
    let fenced = ["```", "```toml", "```ini", "~~~", "````TOML "]
        .map(|fence| format!("Here:\n{fence}\n{GAP}{}\nEnjoy", fence.trim_end_matches(|c| !"`~".contains(c))));
    let others =
        [format!("```{GAP}```"), format!("```ini\r\n{curly}```"), GAP.replace("= \"", "= ‘").replace('"', "’"), curly];
    for pasted in fenced.into_iter().chain(others) {
        let scenario = Scenario::pasted(&pasted).unwrap_or_else(|error| panic!("{error}\n{pasted}"));
        assert_eq!((&*scenario.name, &*scenario.briefing), ("Gap", "Hold the gap."));
    }
}

#[test]
fn a_valid_file_is_taken_as_it_is_whatever_its_words_hold() {
    let briefing = format!("Say “no” to ``` and to {}", share_code(GAP));
    assert_eq!(Scenario::pasted(&GAP.replace("Hold the gap.", &briefing)).unwrap().briefing, briefing);
}
