//! The board: what clicks, drags and keys do on it, and the marks that show what the file says.

use bevy::prelude::KeyCode;
use bevy_egui::egui::{self, Align2, Color32, Rect, Stroke, StrokeKind, vec2};

use super::battle::EditedBattle;
use super::document::Table;
use super::state::{Editor, Tab, Tool};
use crate::presentation::{Highlight, Picture};
use crate::rules::engagement::Aiming;
use crate::rules::{Direction, Scene, Sector, Ship, Side, View};
use crate::ui::board::{self, Cursor, Drag, Pointing};
use crate::ui::signs::{self, Line, Pips};
use crate::ui::theme::Palette;
use crate::ui::{Hud, widgets};

/// The opening, with every cloak down and each ship turned the way that it is set to aim.
pub fn scene(battle: &EditedBattle) -> Scene {
    let mut scene = battle.opening.clone();
    for parts in scene.ships.iter_mut().map(|ship| &mut ship.parts) {
        parts.cloak.iter_mut().for_each(|cloak| cloak.engaged = false);
        parts.aim = parts.set_aim.map(|aim| Aiming { direction: aim.0, distance: 1 });
    }
    scene
}

pub fn show(hud: &mut Hud, area: Rect, editor: &mut Editor, cursor: &mut Cursor, view: &View) {
    cursor.keeps_drags = editor.file.battle.scenario.lists_board;
    let pointing = board::place(hud, cursor, view, area);
    if !cursor.keeps_drags {
        return;
    }
    while let Some(direction) = hud.keys.arrow() {
        cursor.step(direction, view, &mut hud.camera);
    }
    let selected = editor.focus.ship.and_then(|entry| editor.file.battle.ship_of(entry)).map(|ship| ship.at);
    let deletes = hud.keys.take(KeyCode::Delete) || hud.keys.take(KeyCode::Backspace) && editor.question.is_none();
    if let Some(at) = pointing.right_clicked.or(cursor.at.or(selected).filter(|_| deletes)) {
        use_tool(editor, Tool::Erase, at);
    }
    let entered = cursor.at.filter(|_| hud.keys.confirm());
    match (pointing.clicked.or(entered), selected, editor.focus.tool) {
        // With no mouse, this is how a ship is moved.
        (Some(at), Some(from), Tool::Select) if entered.is_some() && editor.file.battle.ship_at(at).is_none() => {
            shift(editor, from, at)
        }
        (Some(at), _, tool) => use_tool(editor, tool, at),
        _ => {}
    }
    if let Some(drag) = pointing.drag {
        follow(editor, drag);
    }
    draw_marks(hud, editor);
    draw_pointer(hud, editor, pointing);
}

fn use_tool(editor: &mut Editor, tool: Tool, at: Sector) {
    let battle = &editor.file.battle;
    match tool {
        Tool::Erase => {
            let has_ship = battle.ship_at(at).is_some();
            let is_erased = editor.apply(battle.erase(at));
            editor.focus.ship.take_if(|_| has_ship && is_erased);
        }
        Tool::Terrain(kind) => {
            editor.apply(battle.paint_terrain(kind, at));
        }
        Tool::Ship(class) if battle.ship_at(at).is_none() => {
            _ = editor.apply(battle.paint_ship(class, at)).then(|| select(editor, at))
        }
        Tool::Select | Tool::Ship(_) => select(editor, at),
    }
}

fn select(editor: &mut Editor, at: Sector) {
    let battle = &editor.file.battle;
    editor.focus.ship = battle.ship_at(at).and_then(|ship| battle.entry_of(ship));
    if editor.focus.ship.is_some() {
        editor.focus.tab = Tab::Ship;
    }
}

fn shift(editor: &mut Editor, from: Sector, to: Sector) {
    if editor.apply(editor.file.battle.shift(from, to)) {
        select(editor, to);
    }
}

fn follow(editor: &mut Editor, Drag { from, to, is_dropped }: Drag) {
    match (editor.focus.tool, to) {
        (tool @ (Tool::Erase | Tool::Terrain(_)), Some(to)) => {
            // A quick hand passes over several sectors in one frame.
            while editor.focus.last_painted != Some(to) {
                let next = editor.focus.last_painted.map_or(from, |last| last.toward(Direction::nearest(last, to)));
                editor.focus.last_painted = Some(next);
                use_tool(editor, tool, next);
            }
        }
        (tool, Some(to)) if is_dropped && from == to => use_tool(editor, tool, to),
        (_, Some(to)) if is_dropped => shift(editor, from, to),
        _ => {}
    }
    editor.focus.last_painted.take_if(|_| is_dropped);
}

fn draw_marks(hud: &Hud, editor: &Editor) {
    let (ctx, battle, camera) = (hud.ctx(), &editor.file.battle, &hud.camera);
    let (palette, painter, tile, entries) =
        (Palette::of(&ctx), board::painter(&ctx, camera), camera.tile(), battle.entries_by_id());
    let places: Vec<_> = battle
        .document
        .entries("ship")
        .map(|(index, _)| battle.document.get(Table::entry("ship", index), "at"))
        .collect();
    for (ship, arrives) in battle.ships().filter(|(ship, _)| camera.board().intersects(camera.sector_rect(ship.at))) {
        let (rect, entry) = (camera.sector_rect(ship.at), entries[ship.id.0 as usize]);
        let tag = |at, align, text: &str, fill| {
            (tile > 34.0).then(|| signs::tag(&painter, at, align, text, (tile * 0.16).max(10.0), fill))
        };
        if let Some(aim) = ship.parts.set_aim {
            let (reach, step) = (ship.parts.attack.map_or(1, |attack| attack.reach), signs::way(aim.0) * tile);
            signs::arrow(
                &painter,
                &[rect.center() + step * 0.4, rect.center() + step * reach as f32],
                tile * 0.06,
                palette.red,
                Line::Dashed,
            );
        }
        if let Some(turn) = arrives {
            signs::ghost(&painter, &hud.art, ship, rect.shrink(tile * 0.12), vec2(-1.0, 0.0), 0.8);
            signs::dashed_ring(&painter, rect.center(), tile * 0.44, palette.red);
            tag(
                rect.center_bottom(),
                Align2::CENTER_BOTTOM,
                &if tile < 56.0 { turn.to_string() } else { format!("Turn {turn}") },
                palette.red,
            );
        } else if battle.opening.engagement.is_some() {
            let row = Rect::from_center_size(rect.center_bottom() - vec2(0.0, tile * 0.08), vec2(0.7, 0.07) * tile);
            signs::pips(&painter, row, &Pips::of(ship, Default::default(), &palette));
        }
        role(ship, &palette).map(|(text, fill)| tag(rect.center_top(), Align2::CENTER_TOP, text, fill));
        places[entry].is_none().then(|| tag(rect.right_center(), Align2::RIGHT_CENTER, "?", palette.violet));
        if editor.focus.ship == Some(entry) {
            painter.rect_stroke(rect, 8.0, Stroke::new(2.5, palette.amber), StrokeKind::Inside);
        }
    }
}

fn role(ship: &Ship, palette: &Palette) -> Option<(&'static str, Color32)> {
    match ship.side {
        Side::Player => Some(("You", palette.blue)),
        Side::Ally => Some(("Ally", palette.green)),
        Side::Enemy => ship.parts.marked.map(|_| ("Marked", palette.amber)),
    }
}

/// What is being dragged, or what a click would paint.
fn draw_pointer(hud: &mut Hud, editor: &Editor, pointing: Pointing) {
    let battle = &editor.file.battle;
    let thing_at = |at| {
        battle
            .ship_at(at)
            .map(|ship| Picture::Ship(ship.class, ship.side))
            .or(battle.opening.terrain_at(at).map(Picture::from))
    };
    let (picture, at) = match (editor.focus.tool, pointing.drag) {
        (Tool::Select | Tool::Ship(_), Some(drag)) => (thing_at(drag.from), drag.to),
        (Tool::Ship(class), None) => {
            (Some(Picture::Ship(class, Side::Enemy)), pointing.at.filter(|&at| battle.ship_at(at).is_none()))
        }
        (Tool::Terrain(kind), _) => (Some(kind.into()), pointing.at.filter(|&at| thing_at(at).is_none())),
        (Tool::Erase, _) => {
            return hud
                .highlights
                .extend(pointing.at.filter(|&at| thing_at(at).is_some()).map(|at| (at, Highlight::Target)));
        }
        (Tool::Select, None) => return,
    };
    if let Some((picture, at)) = picture.zip(at) {
        let (painter, rect) = (board::painter(&hud.ctx(), &hud.camera), hud.camera.sector_rect(at));
        widgets::paint_picture(
            &painter,
            &hud.art,
            picture,
            rect.shrink(rect.width() * 0.08),
            egui::Color32::WHITE.gamma_multiply(0.6),
        );
    }
}
