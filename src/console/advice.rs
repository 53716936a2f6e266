//! The tactical computer's answers in text mode.

use super::Reply;
use crate::rules::View;

pub(super) fn forecast(_view: &View) -> Reply {
    Reply::refusing("The tactical computer is not fitted.")
}

pub(super) fn hint(_view: &View) -> Reply {
    Reply::refusing("The tactical computer is not fitted.")
}
