//! The buttons that appear beside a chosen target.

use bevy_egui::egui::{self, Rect, vec2};

use super::action_buttons::{Face, faces, paint_face};
use super::choices::actions_on;
use super::helm::{Input, Offer, Selection};
use crate::presentation::BoardCamera;
use crate::rules::engagement::EngagementOrder;
use crate::rules::{Direction, Item, Sector, Terrain, View};
use crate::ui::widgets::{self, Button};

const BUTTON: egui::Vec2 = vec2(62.0, 50.0);

/// Where a row or a column of this many buttons hides least of what the preview will show, and the step along it.
fn place_buttons(
    camera: &BoardCamera,
    view: &View,
    here: Sector,
    target: Sector,
    count: f32,
) -> (egui::Pos2, egui::Vec2) {
    let (tile, board, pitch) = (camera.sector_rect(target), camera.board(), BUTTON + vec2(3.0, 3.0));
    let way = Direction::nearest(here, target);
    let on_line = [here, target, target.toward(way), target.toward(way.turned(4))].map(|at| (at, 4));
    let colonies = view.terrain().iter().filter(|feature| feature.kind == Terrain::Colony).map(|colony| colony.at);
    let others = view.ships().iter().map(|ship| (ship.at, 1)).chain(colonies.map(|at| (at, 3)));
    let needed: Vec<_> =
        on_line.into_iter().chain(others).map(|(at, weight)| (camera.sector_rect(at), weight)).collect();
    let places = [vec2(1.0, 0.0), vec2(0.0, 1.0)].into_iter().flat_map(|along| {
        let (whole, across) = (pitch + pitch * along * (count - 1.0), vec2(along.y, along.x));
        let (apart, slack) = ((tile.size() + whole) / 2.0 * across, (whole - tile.size()) / 2.0 * along);
        [0.0, 1.0, -1.0].into_iter().flat_map(move |shift| {
            [1.0, -1.0].map(|side| {
                let centre = board.shrink2(whole / 2.0).clamp(tile.center() + apart * side + slack * shift);
                (Rect::from_center_size(centre, whole), pitch * along)
            })
        })
    });
    let hidden = |place: &Rect| {
        needed
            .iter()
            .map(|(tile, weight)| (tile.intersect(*place).size().max(egui::Vec2::ZERO), weight))
            .map(|(size, weight)| (size.x * size.y) as u32 * weight)
            .sum::<u32>()
    };
    places.min_by_key(|(place, _)| hidden(place)).map_or((tile.min, pitch), |(place, step)| (place.min, step))
}

pub(super) fn show(input: &mut Input) -> Option<Offer> {
    let Selection::Target(at) = input.helm.selection else { return None };
    let mut actions = actions_on(input.view, at);
    // A gift works once, so it is taken only from its own button.
    actions.retain(|action| !action.kind().basic().is_err_and(Item::is_gift) && input.lesson.shows(action.kind()));
    let (corner, step) =
        place_buttons(&input.hud.camera, input.view, input.view.player()?.at, at, actions.len() as f32);
    let (faces, mut offered) = (faces(input.view, input.lesson), None);
    for (action, index) in actions.into_iter().zip(0..) {
        let Some(&Face { label, icon, .. }) = faces.iter().find(|face| face.kind == action.kind()) else { continue };
        let area = egui::Area::new(egui::Id::new(("beside target", index))).fade_in(false);
        area.fixed_pos(corner + step * index as f32).show(&input.hud.ctx(), |ui| {
            let response =
                Button::new(&format!("{label} it")).blank().previewed(true).width(BUTTON.x).height(BUTTON.y).show(ui);
            paint_face(ui, &input.hud.art, response.rect, (icon, label), (true, response.hovered()));
            offered = offered
                .or(widgets::is_pointed_at(&response).then_some(Offer { kind: action.kind(), action: Some(action) }));
            if response.clicked() {
                input.give(EngagementOrder::Act(action));
            }
        });
    }
    offered
}
