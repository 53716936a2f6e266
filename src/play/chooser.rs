//! Whatever gives orders in the player's place: the autopilot, or a standing order.

use std::time::Duration;

use super::Background;
use crate::rules::View;

const PATIENCE: Duration = Duration::from_millis(30);

/// It thinks on another thread, with a copy of itself that is kept once the choice is taken.
pub(super) struct Chooser<Mind, Choice> {
    pub mind: Mind,
    /// With how many steps the game had when it was asked.
    asked: Option<(usize, Background<(Choice, Mind)>)>,
}

impl<Mind: Clone + Send + 'static, Choice: Send + 'static> Chooser<Mind, Choice> {
    pub fn new(mind: Mind) -> Self {
        Self { mind, asked: None }
    }

    /// `None` while it is still thinking.
    pub fn choice(
        &mut self,
        steps: usize,
        view: &View,
        think: impl FnOnce(&mut Mind, &View) -> Choice + Send + 'static,
    ) -> Option<Choice> {
        self.asked.take_if(|(asked_at, _)| *asked_at != steps);
        let (_, thinking) = self.asked.get_or_insert_with(|| {
            let (mut mind, view) = (self.mind.clone(), view.clone());
            (steps, Background::start(PATIENCE, move || (think(&mut mind, &view), mind)))
        });
        let (choice, mind) = thinking.take()?;
        (self.mind, self.asked) = (mind, None);
        Some(choice)
    }
}
