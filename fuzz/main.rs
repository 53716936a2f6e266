//! What `fuzz/run` links with libFuzzer, which brings the `main`. `TRANSWARP_FUZZ` names the reader.
#![no_main]

use std::sync::LazyLock;

static READER: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("TRANSWARP_FUZZ").as_deref() {
    Ok("scenario") => transwarp::fuzz::scenario,
    Ok("record") => transwarp::fuzz::record,
    Ok("orders") => transwarp::fuzz::orders,
    _ => panic!("set TRANSWARP_FUZZ to scenario, record or orders"),
});

/// A panic aborts here, and libFuzzer keeps the input.
#[unsafe(no_mangle)]
unsafe extern "C" fn LLVMFuzzerTestOneInput(bytes: *const u8, length: usize) -> i32 {
    // SAFETY: libFuzzer lends a buffer of that length, which is never null, until this returns.
    READER(unsafe { std::slice::from_raw_parts(bytes, length) });
    0
}
