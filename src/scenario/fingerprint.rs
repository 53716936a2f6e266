//! A hash of a scenario's text.

/// FNV-1a, whatever the line endings. The standard library's hash may change from one release to the next.
pub fn fingerprint(source: &str) -> u64 {
    let bytes = source.bytes().filter(|&byte| byte != b'\r');
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
