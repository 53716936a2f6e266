//! Keeps a listing of the player's home at hand, so that no menu waits for the disk.

use std::sync::Arc;
use std::time::Duration;

use super::Background;
use crate::record::{Catalogue, Home, Listing};

/// Long enough for a small home to be shown as it now is, in the frame that asks.
const PATIENCE: Duration = Duration::from_millis(5);

#[derive(Default)]
pub(super) struct Librarian {
    /// `None` until the first look is over.
    pub listing: Option<Arc<Listing>>,
    /// It is away while it looks.
    catalogue: Option<Catalogue>,
    looking: Option<Background<(Arc<Listing>, Catalogue)>>,
    is_look_wanted: bool,
}

impl Librarian {
    pub fn new(home: Home) -> Self {
        Self { looking: Some(look(Duration::ZERO, || Catalogue::open(home))), ..Self::default() }
    }

    pub fn look_again(&mut self) {
        self.is_look_wanted = self.catalogue.is_some() || self.looking.is_some();
    }

    pub fn is_busy(&self) -> bool {
        self.is_look_wanted || self.looking.is_some()
    }

    /// Returns the listing if it has changed.
    pub fn work(&mut self) -> Option<Arc<Listing>> {
        let before = self.listing.clone();
        self.collect();
        if self.is_look_wanted
            && let Some(catalogue) = self.catalogue.take()
        {
            let has_far_to_go = self.listing.as_ref().is_some_and(|listing| listing.unread > 0);
            self.looking = Some(look(if has_far_to_go { Duration::ZERO } else { PATIENCE }, || catalogue));
            self.is_look_wanted = false;
            self.collect();
        }
        self.listing.clone().filter(|now| before.is_none_or(|before| !Arc::ptr_eq(&before, now)))
    }

    fn collect(&mut self) {
        if let Some((listing, catalogue)) = self.looking.as_mut().and_then(Background::take) {
            self.is_look_wanted |= listing.unread > 0;
            (self.listing, self.catalogue, self.looking) = (Some(listing), Some(catalogue), None);
        }
    }
}

fn look(
    patience: Duration,
    catalogue: impl FnOnce() -> Catalogue + Send + 'static,
) -> Background<(Arc<Listing>, Catalogue)> {
    Background::start(patience, || {
        let mut catalogue = catalogue();
        (catalogue.look(), catalogue)
    })
}
