//! The choices before a game, on whichever page its rule set supplies.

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
pub(super) struct SetUpScreen {
    pub rules: Rules,
    pages: HashMap<Rules, Box<dyn SetUpPage>>,
    seed: String,
}

impl Default for SetUpScreen {
    fn default() -> Self {
        Self { rules: Rules::VARIANTS[0], pages: HashMap::new(), seed: String::new() }
    }
}

pub(super) fn show(mut hud: Hud, mut screen: ResMut<SetUpScreen>) {
    let SetUpScreen { rules, pages, seed } = &mut *screen;
    let page = pages.entry(*rules).or_insert_with(rule_set::of(*rules).set_up);
    let frame = widgets::page(&hud.ctx(), &rules.to_string(), vec2(820.0, page.height()));
    let mut footer = with_footer(frame, &mut hud, |ui, hud| page.show(ui, &hud.art));
    if let Some(seed) = launcher(&mut footer, seed, page.refusal(), true)
        && let Some((scenario, options)) = hud.files.or_tell(page.chosen())
    {
        hud.request(Request::Start(Setup { scenario, options, seed }));
    }
}
