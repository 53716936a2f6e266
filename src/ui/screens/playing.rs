//! A game being played: its rule set's screen, and the dialogs that the game itself calls for.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use strum::VariantArray;

use crate::play::{EndingShown, Files, Game, Playback, Practice, Screen};
use crate::rules::Rules;
use crate::scenario::Builtin;
use crate::ui::rule_set::Briefs;
use crate::ui::{Dialogs, Pass, dialogs, rule_set};

pub(super) fn plugin(app: &mut App) {
    for &rules in Rules::VARIANTS {
        let is_played =
            move |playback: Option<Res<Playback>>| playback.is_some_and(|playback| playback.rules() == rules);
        let screen = (rule_set::of(rules).play)().run_if(in_state(Screen::Battle).and_then(is_played));
        app.add_systems(EguiPrimaryContextPass, screen.in_set(Pass::Screen));
    }
    app.add_systems(EguiPrimaryContextPass, pause_for_dialogs.run_if(in_state(Screen::Battle)).in_set(Pass::Overlay));
    app.init_resource::<LastBriefing>();
    app.add_systems(OnEnter(Screen::Battle), open_briefing).add_observer(open_results);
}

/// The briefing that was last on screen, which a launch, a retry or a restart need not show again.
#[derive(Resource, Default)]
pub(super) struct LastBriefing(pub Option<String>);

fn open_briefing(game: Res<Game>, files: Res<Files>, mut last: ResMut<LastBriefing>, mut open: ResMut<Dialogs>) {
    let scenario = &game.record.setup.scenario;
    let is_standard = Builtin::of(scenario).is_some_and(|builtin| builtin.series.is_none());
    let has_briefing = match rule_set::of(scenario.rules()).briefs {
        Briefs::Always => true,
        Briefs::IfWritten => !is_standard && !scenario.briefing.is_empty(),
        Briefs::WithRules if game.record.steps.len() == 1 => return open.open(dialogs::rules_card()),
        Briefs::WithRules | Briefs::Never => false,
    };
    // In the kiosk each game may be another visitor's.
    let is_new = last.0.replace(scenario.briefing.clone()).as_ref() != Some(&scenario.briefing) || files.is_kiosk();
    if has_briefing && is_new && game.record.steps.len() == 1 {
        open.open(dialogs::briefing());
    }
}

/// A replay has no results, and the kiosk shows its own.
fn open_results(
    _: On<EndingShown>,
    game: Option<Res<Game>>,
    practice: Option<Res<Practice>>,
    files: Res<Files>,
    mut open: ResMut<Dialogs>,
) {
    let Some(game) = game else { return };
    open.clear();
    if !files.is_kiosk() {
        open.open(practice.map_or_else(|| dialogs::end(&game.record), |practice| dialogs::puzzle_result(&practice)));
    }
    if let Some(promotion) = dialogs::promotion(&game.record).filter(|_| files.keeps_games()) {
        open.open(promotion);
    }
}

fn pause_for_dialogs(mut game: ResMut<Game>, open: Res<Dialogs>) {
    game.is_paused = open.top().is_some();
    if game.is_paused {
        game.cancel_standing_order();
    }
}
