//! The program that `fuzz/run` builds. `TRANSWARP_FUZZ` names the reader.
#![no_main]

use std::sync::LazyLock;

static READER: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("TRANSWARP_FUZZ").as_deref() {
    Ok("scenario") => transwarp::fuzz::scenario,
    Ok("record") => transwarp::fuzz::record,
    Ok("orders") => transwarp::fuzz::orders,
    _ => panic!("set TRANSWARP_FUZZ to scenario, record or orders"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));
