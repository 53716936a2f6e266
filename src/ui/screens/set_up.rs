//! The choices before a game, on whichever page its rule set supplies.

use super::footer::plain_launcher;
use crate::scenario::Builtin;
use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::vec2;
use strum::VariantArray;

use super::footer::{launcher, with_footer};
use crate::play::Request;
use crate::rules::Rules;
use crate::scenario::Setup;
use crate::ui::set_up_page::SetUpPage;
use crate::ui::{Hud, rule_set, widgets};

/// Each page keeps its choices until the window closes.
#[derive(Resource)]
pub(in crate::ui) struct SetUpScreen {
    pub rules: Rules,
    pages: HashMap<Rules, Box<dyn SetUpPage>>,
    seed: String,
}

impl Default for SetUpScreen {
    fn default() -> Self {
        Self { rules: Rules::VARIANTS[0], pages: HashMap::new(), seed: String::new() }
    }
}

impl SetUpScreen {
    fn page(&mut self) -> (&mut dyn SetUpPage, &mut String) {
        (&mut **self.pages.entry(self.rules).or_insert_with(rule_set::of(self.rules).set_up), &mut self.seed)
    }
}

pub(super) fn show(mut hud: Hud, mut screen: ResMut<SetUpScreen>) {
    let title = Builtin::named(&screen.rules.to_string()).map_or("", |builtin| &builtin.scenario.name);
    let (page, typed) = screen.page();
    let frame = widgets::page(&hud.ctx(), title, vec2(820.0, page.height()));
    let mut footer = with_footer(frame, &mut hud, |ui, hud| page.show(ui, hud));
    let seed = match page.seed() {
        Some(seed) => plain_launcher(&mut footer).then_some(seed),
        None => launcher(&mut footer, typed, page.refusal(), true),
    };
    if let Some(seed) = seed
        && let Some((scenario, options)) = hud.files.or_tell(page.chosen())
    {
        let is_chosen = page.seed().is_some() || !typed.trim().is_empty();
        hud.request(if is_chosen { Request::Start } else { Request::StartFresh }(Setup { scenario, options, seed }));
    }
}
