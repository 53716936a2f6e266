//! A battle as a code that any chat carries unchanged, and finding the battle in whatever has been pasted.

use std::borrow::Cow;

use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use toml::de::DeTable;

use super::parse::MAX_BYTES;

/// The code's version follows, and then the file's text, compressed. It is all letters and digits, since chats take
/// punctuation for formatting.
const PREFIX: &str = "TWBATTLE";
const VERSION: char = '1';
/// Five bytes make eight letters.
const BYTES_IN_GROUP: usize = 5;
const LETTERS_IN_GROUP: usize = 8;

/// What a word processor or a chat puts for a space or a double quote, and then for a single one.
const LOOKALIKES: [&[(char, char)]; 2] =
    [&[('“', '"'), ('”', '"'), ('„', '"'), ('\u{a0}', ' '), ('\u{3000}', ' ')], &[('‘', '\''), ('’', '\'')]];

pub fn share_code(source: &str) -> String {
    let mut bytes = compress_to_vec_zlib(source.as_bytes(), 9);
    bytes.resize(bytes.len().next_multiple_of(BYTES_IN_GROUP), 0);
    format!("{PREFIX}{VERSION}{}", BASE32_NOPAD.encode(&bytes))
}

pub fn has_share_code(text: &str) -> bool {
    after_prefix(text).is_some() && !is_toml(text)
}

/// The scenario's own text, out of any code, fence or curly quotes. Text with none of them is left for the parser.
pub fn unwrap(text: &str) -> Result<Cow<'_, str>, String> {
    if is_toml(text) {
        return Ok(text.into());
    }
    if let Some(code) = after_prefix(text) {
        return decode(code).map(Cow::from);
    }
    let written = within_fence(text).unwrap_or(text);
    let mut straightened = written.to_owned();
    for lookalikes in [&[][..]].into_iter().chain(LOOKALIKES) {
        let plain = |c| lookalikes.iter().find(|(odd, _)| *odd == c).map_or(c, |(_, plain)| *plain);
        straightened = straightened.chars().map(plain).collect();
        if is_toml(&straightened) {
            return Ok(straightened.into());
        }
    }
    Ok(written.into())
}

fn is_toml(text: &str) -> bool {
    DeTable::parse(text).is_ok()
}

fn after_prefix(text: &str) -> Option<&str> {
    let start = text.as_bytes().windows(PREFIX.len()).position(|word| word.eq_ignore_ascii_case(PREFIX.as_bytes()))?;
    Some(&text[start + PREFIX.len()..]).filter(|code| code.starts_with(|c: char| c.is_ascii_digit()))
}

/// A mail program may break the code over lines, and words may follow it. The compressed text says where it ends.
fn decode(code: &str) -> Result<String, String> {
    let code = code.strip_prefix(VERSION).ok_or("this battle's code is from a newer Transwarp")?;
    let mut letters: Vec<_> = code
        .bytes()
        .map(|byte| byte.to_ascii_uppercase())
        .filter(|byte| matches!(byte, b'A'..=b'Z' | b'2'..=b'7'))
        .collect();
    letters.truncate(letters.len() - letters.len() % LETTERS_IN_GROUP);
    let bytes = BASE32_NOPAD.decode(&letters).expect("they are whole groups of its letters");
    let damaged = || "this battle's code is cut short or has been changed: copy all of it again".to_owned();
    match decompress_to_vec_zlib_with_limit(&bytes, MAX_BYTES) {
        Ok(text) => String::from_utf8(text).map_err(|_| damaged()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err("this battle is larger than 1 MiB, the limit for a scenario".into())
        }
        Err(_) => Err(damaged()),
    }
}

/// Without the name of a language, which is one word by itself after the opening fence.
fn within_fence(text: &str) -> Option<&str> {
    let (start, mark) = ["```", "~~~"].into_iter().filter_map(|fence| Some((text.find(fence)?, fence))).min()?;
    let inside = text[start..].trim_start_matches(&mark[..1]);
    let fence = &text[start..text.len() - inside.len()];
    let inside = inside.split(fence).next()?;
    Some(inside.split_once('\n').filter(|(first, _)| !first.contains(['=', '[', '#'])).map_or(inside, |(_, rest)| rest))
}
