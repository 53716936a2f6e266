//! The steps from version 1 of each file to version 2. They describe the past, so they never change.

use serde::Deserialize;
use serde_json::{Number, Value, json};

use super::pieces::{Field, RecordFields};
use super::seed::StoredSeed;
use crate::scenario::{day_of_seed, fingerprint};

/// Version 1 knew a built-in scenario by its whole text. These are those texts' fingerprints.
const BUILT_IN_TEXTS: [(u64, &str); 15] = [
    (0xe87f_fe92_0924_dc17, "first-light"),
    (0x6b59_c149_27d4_7f29, "cold-trail"),
    (0x6f2c_1474_4fd2_918e, "the-narrows"),
    (0x9b53_f0f0_3e21_4ea7, "second-wind"),
    (0x74f5_d1de_7ca2_7ec8, "first-cut"),
    (0x5a1a_00cf_b128_954e, "safe-harbour"),
    (0x0bbc_3f28_24b1_4cdd, "the-gauntlet"),
    (0x942b_697a_68fa_0d54, "shepherd"),
    (0x23a2_db15_77af_e700, "silent-running"),
    (0x8537_7f85_0a2c_cbe7, "borrowed-wings"),
    (0xb0c3_6a1b_24c8_cad8, "ghost-cube"),
    (0x3cc6_f3ac_c99f_34cd, "the-line"),
    (0x465d_aa28_06fc_96ce, "duel"),
    (0xf014_4594_4117_bb18, "patrol"),
    (0x3fca_c3a3_04ee_5aa0, "skirmish"),
];

/// Version 1 took its names for keys from Bevy's.
const RENAMED_KEYS: [(&str, &str); 4] = [
    ("bracketleft", "left_bracket"),
    ("bracketright", "right_bracket"),
    ("pageup", "page_up"),
    ("pagedown", "page_down"),
];

/// rand's own form. A tool may have turned its numbers into doubles.
#[derive(Deserialize)]
struct OldDice {
    s: [Number; 4],
}

pub(super) fn upgrade_record(record: &mut RecordFields) {
    if let Ok(seed) = record.seed.read("seed") {
        record.seed = Field::of(&StoredSeed(seed));
    }
    for holder in [&mut record.present, &mut record.handover] {
        if let Some(OldDice { s: words }) = holder.get("dice") {
            let whole = |word: Number| word.as_u64().unwrap_or(word.as_f64().unwrap_or_default() as u64);
            holder.set("dice", &words.map(|word| format!("{:016x}", whole(word))).join("-"));
        }
    }
    let print = record.scenario.get::<String>("source").as_deref().map(fingerprint);
    record.scenario.set("id", &BUILT_IN_TEXTS.iter().find(|(known, _)| Some(*known) == print).map(|(_, id)| id));
}

pub(super) fn upgrade_score(score: &mut Value) {
    if let Some(seed) = score["seed"].as_u64() {
        score["seed"] = json!(StoredSeed(seed));
    }
}

/// Version 1 did not say whether a War was that of the day, but its terms show it.
pub(super) fn upgrade_past_war(war: &mut Value) {
    let finished_at = war["finished_at"].as_str().and_then(|text| text.parse().ok());
    let has_terms = war["level"] == "captain" && war["ship"] == "federation" && war["is_clean"] == true;
    if let (true, Some(seed), Some(finished_at)) = (has_terms, war["seed"].as_u64(), finished_at) {
        war["day"] = json!(day_of_seed(seed, finished_at));
    }
}

pub(super) fn upgrade_settings(settings: &mut toml::Table) {
    let Some(toml::Value::Table(keys)) = settings.get_mut("keys") else { return };
    for (_, key) in keys.iter_mut() {
        let is_named = |old: &str| key.as_str().is_some_and(|name| name.eq_ignore_ascii_case(old));
        if let Some(&(_, new)) = RENAMED_KEYS.iter().find(|(old, _)| is_named(old)) {
            *key = new.into();
        }
    }
}
