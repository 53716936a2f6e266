//! The campaign and the Academy: every battle with its stars, and the chosen one's briefing and map.

use crate::ui::panels::miniature;
use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Sense, Ui, vec2};

use super::footer::{launcher, plain_launcher, typed_seed, with_footer};
use crate::play::{Files, Request, Screen};
use crate::presentation::Art;
use crate::rules::View;
use crate::scenario::{Builtin, Series, Setup};
use crate::ui::Hud;
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Button, bold};
use crate::words;

#[derive(Resource)]
pub(super) struct Campaign {
    series: Series,
    stars: BTreeMap<String, u32>,
    chosen: usize,
    seed: String,
}

fn setup(mission: &Builtin, seed: u64) -> Setup {
    Setup::new(mission.scenario.clone(), seed)
}

pub(super) fn read_progress(mut commands: Commands, mut files: ResMut<Files>, screen: Res<State<Screen>>) {
    let Some(series) = screen.series() else { return };
    let (stars, errors) = files.home.progress();
    errors.into_iter().for_each(|error| files.warn(error));
    let chosen =
        series.battles().position(|mission| stars.get(mission.id).is_none_or(|&stars| stars == 0)).unwrap_or(0);
    commands.insert_resource(Campaign { series, stars, chosen, seed: String::new() });
}

pub(super) fn show(
    mut hud: Hud,
    mut campaign: ResMut<Campaign>,
    mut last_briefing: ResMut<super::playing::LastBriefing>,
) {
    let page = widgets::page(
        &hud.ctx(),
        &campaign.series.to_string(),
        vec2(1060.0, (170.0 + 41.0 * campaign.series.battles().count() as f32).clamp(600.0, 660.0)),
    );
    let mut is_entered = false;
    let mut footer = with_footer(page, &mut hud, |ui, hud| {
        widgets::beside(ui, |ui| {
            ui.vertical(|ui| is_entered = list(ui, &mut campaign));
            ui.add_space(space::WIDE);
            if let Some(mission) = campaign.series.battles().nth(campaign.chosen) {
                ui.vertical(|ui| briefing(ui, &hud.art, mission));
            }
        });
    });
    let earned: u32 = campaign.series.battles().filter_map(|mission| campaign.stars.get(mission.id)).sum();
    let all: u32 = campaign.series.battles().map(|mission| mission.scenario.most_stars()).sum();
    widgets::note(&mut footer, format!("  {earned} of {all} stars"));

    let seed = match campaign.series.is_fixed() {
        true => (plain_launcher(&mut footer) || is_entered).then(|| campaign.series.seed()),
        false => {
            launcher(&mut footer, &mut campaign.seed, None, false).or(typed_seed(&campaign.seed).filter(|_| is_entered))
        }
    };
    if let Some((mission, seed)) = campaign.series.battles().nth(campaign.chosen).zip(seed) {
        last_briefing.0 = Some(mission.scenario.briefing.clone());
        hud.request(Request::Start(setup(mission, seed)));
    }
}

/// Returns whether the chosen mission was entered from the keyboard, or double-clicked.
fn list(ui: &mut Ui, campaign: &mut Campaign) -> bool {
    let palette = Palette::of(ui.ctx());
    ui.spacing_mut().item_spacing.y = 5.0;
    let mut is_entered = false;
    for (index, mission) in campaign.series.battles().enumerate() {
        let is_chosen = index == campaign.chosen;
        let response = Button::new(&mission.scenario.name)
            .blank()
            .repeatable()
            .width(300.0)
            .height(36.0)
            .selected(is_chosen)
            .first(is_chosen)
            .show(ui);
        let (rect, painter) = (response.rect, ui.painter());
        painter.text(
            rect.left_center() + vec2(22.0, 0.0),
            Align2::CENTER_CENTER,
            index + 1,
            theme::strong(size::NOTE),
            palette.dim,
        );
        let colour = if is_chosen { palette.amber } else { palette.text };
        painter.text(
            rect.left_center() + vec2(42.0, 0.0),
            Align2::LEFT_CENTER,
            &mission.scenario.name,
            theme::body(size::LEAD),
            colour,
        );
        let (earned, most) = (campaign.stars.get(mission.id).copied().unwrap_or(0), mission.scenario.most_stars());
        widgets::stars(painter, rect.right_center() - vec2(11.0 + 17.0 * most as f32, 0.0), 7.5, earned, most);
        if response.clicked() {
            is_entered = response.double_clicked() || !response.clicked_by(egui::PointerButton::Primary);
            response.request_focus();
        }
        if response.has_focus() {
            campaign.chosen = index;
        }
    }
    is_entered
}

fn briefing(ui: &mut Ui, art: &Art, mission: &Builtin) {
    let (palette, scenario) = (Palette::of(ui.ctx()), &mission.scenario);
    let view = scenario.scenery.dress(View::of(setup(mission, 0).opening().scene));
    ui.label(theme::caps(&scenario.name, size::HEADING, palette.text));
    widgets::text(ui, &scenario.briefing, size::LEAD, palette.text);
    ui.add_space(space::GAP);
    ui.horizontal_top(|ui| {
        let (rect, _) =
            ui.allocate_exact_size(egui::Vec2::splat((ui.available_width() * 0.54).min(350.0)), Sense::hover());
        miniature::paint(ui.painter(), art, &view, rect);
        ui.add_space(space::GAP);
        ui.vertical(|ui| {
            let goals = scenario.par.iter().flat_map(|par| par.goals()).map(|goal| format!("{goal}."));
            for (goal, rank) in
                [words::objective(&view)].into_iter().chain(goals).zip(["To win", "Second star", "Third star"])
            {
                widgets::card(ui, |ui| {
                    ui.label(theme::caps(rank, size::SMALL, palette.amber));
                    ui.label(bold(goal, size::BODY, palette.text));
                });
            }
            let unseen = view.contacts.len() + view.mission().reinforcements.len();
            if unseen > 0 {
                widgets::note(ui, format!("Not on the map: {unseen} hidden or still to come."));
            }
        });
    });
}
