//! A browser. `web/browser.js` is its other half.

pub mod shell;
pub mod storage;
pub mod work;
