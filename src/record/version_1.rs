//! The steps from version 1 of each file to version 2. They describe the past, so they never change.

use serde_json::Value;

use super::seed;
use crate::scenario::fingerprint;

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

pub(super) fn upgrade_record(record: &mut Value) {
    quote_large_seed(record);
    for place in ["/present/dice", "/handover/dice"] {
        if let Some(dice) = record.pointer_mut(place)
            && let Some(text) = dice_as_text(dice)
        {
            *dice = text.into();
        }
    }
    if let Some(Value::Object(scenario)) = record.get_mut("scenario") {
        let print = scenario.get("source").and_then(Value::as_str).map(fingerprint);
        let id = BUILT_IN_TEXTS.iter().find(|(known, _)| Some(*known) == print).map(|(_, id)| *id);
        scenario.insert("id".into(), id.into());
    }
}

pub(super) fn upgrade_score(score: &mut Value) {
    quote_large_seed(score);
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

fn quote_large_seed(file: &mut Value) {
    if let Some(written) = file.get_mut("seed")
        && let Some(number) = written.as_u64()
    {
        *written = seed::to_json(number);
    }
}

/// From rand's own form, `{"s": [four 64-bit numbers]}`, which a tool may have turned into doubles.
fn dice_as_text(dice: &Value) -> Option<String> {
    let word =
        |number: &Value| Some(format!("{:016x}", number.as_u64().or(number.as_f64().map(|double| double as u64))?));
    Some(dice.get("s")?.as_array()?.iter().map(word).collect::<Option<Vec<_>>>()?.join("-"))
}
