//! Patrol's galaxy chart, in pictures.

use bevy_egui::egui::{self, Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::presentation::{Art, Picture};
use crate::rules::patrol::{ChartEntry, ShipSystem};
use crate::rules::{Quadrant, View};
use crate::ui::theme::{self, Palette, size};
use crate::ui::{board, widgets};

const NUMBERS: f32 = 14.0;

#[derive(Default)]
pub struct ChartPointing {
    pub hovered: Option<Quadrant>,
    pub clicked: Option<Quadrant>,
}

pub fn show(ctx: &egui::Context, rect: Rect, art: &Art, view: &View, cursor: Option<Quadrant>) -> ChartPointing {
    let palette = Palette::of(ctx);
    let title = if view.works(ShipSystem::Computer) {
        ("Chart: Klingons in red", palette.violet)
    } else {
        ("Chart: computer down", palette.red)
    };
    let mut pointing = ChartPointing::default();
    widgets::panel(ctx, "chart", rect, title, |ui| pointing = grid(ui, art, view, cursor));
    pointing
}

fn grid(ui: &mut Ui, art: &Art, view: &View, cursor: Option<Quadrant>) -> ChartPointing {
    let (Some(chart), Some(here)) = (&view.chart, view.quadrant()) else { return ChartPointing::default() };
    let palette = Palette::of(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(ui.available_size() - vec2(0.0, 1.0), Sense::CLICK);
    let cells = Rect::from_min_max(rect.min + vec2(NUMBERS, NUMBERS), rect.max);
    widgets::register(ui, "Chart", &response.clone().with_new_rect(cells));
    let pitch = cells.size() / 8.0;
    let cell = |quadrant: Quadrant| {
        Rect::from_min_size(cells.min + vec2(quadrant.col as f32 - 1.0, quadrant.row as f32 - 1.0) * pitch, pitch)
    };
    let hovered =
        response.hover_pos().and_then(|position| Quadrant::all().find(|&quadrant| cell(quadrant).contains(position)));

    if let Some(quadrant) = hovered {
        widgets::preview(ui.ctx(), cell(quadrant));
    }

    let painter = ui.painter();
    for number in 1..=8 {
        let middle = cell(Quadrant::new(number, number)).center();
        for at in [egui::pos2(middle.x, rect.top() + 5.0), egui::pos2(rect.left() + 4.0, middle.y)] {
            painter.text(at, Align2::CENTER_CENTER, number, theme::body(size::SMALL), palette.dim);
        }
    }
    for quadrant in Quadrant::all() {
        paint_quadrant(painter, art, cell(quadrant).shrink(1.0), chart.entry(quadrant), quadrant == here);
    }
    if let Some(to) = cursor.or(hovered).filter(|&to| to != here) {
        painter.extend(egui::Shape::dashed_line(
            &[cell(here).center(), cell(to).center()],
            Stroke::new(1.5, palette.amber),
            4.0,
            4.0,
        ));
        painter.rect_stroke(cell(to).shrink(1.0), 5.0, Stroke::new(2.0, palette.amber), StrokeKind::Inside);
    }
    ChartPointing { hovered, clicked: hovered.filter(|_| response.clicked()) }
}

fn paint_quadrant(painter: &egui::Painter, art: &Art, rect: Rect, entry: ChartEntry, is_here: bool) {
    let palette = Palette::of(painter.ctx());
    let klingons = entry.survey.map_or(0, |survey| survey.klingons);
    let (fill, outline) = match entry.survey {
        None => (palette.well, Color32::TRANSPARENT),
        Some(_) if klingons > 0 => (palette.well.lerp_to_gamma(palette.red, 0.3), palette.red.gamma_multiply(0.7)),
        Some(_) => (palette.control, palette.edge),
    };
    painter.rect(
        rect,
        5.0,
        fill,
        Stroke::new(if is_here { 2.0 } else { 1.0 }, if is_here { palette.text } else { outline }),
        StrokeKind::Inside,
    );
    let pictures = [(Picture::Starbase, entry.starbases > 0), (Picture::Enterprise, is_here)];
    let pictures: Vec<_> = pictures.into_iter().filter_map(|(picture, is_there)| is_there.then_some(picture)).collect();
    // Things that share a quadrant stand along its diagonal, with the count of Klingons last.
    let count = pictures.len() + usize::from(klingons > 0);
    let width = rect.size().min_elem() * if count > 1 { 0.62 } else { 0.86 };
    let middle =
        |index: usize| rect.center() + egui::Vec2::splat((index as f32 - (count as f32 - 1.0) / 2.0) * width * 0.6);
    for (index, &picture) in pictures.iter().enumerate() {
        widgets::paint_picture(
            painter,
            art,
            picture,
            Rect::from_center_size(middle(index), vec2(width, width)),
            Color32::WHITE,
        );
    }
    if klingons > 0 {
        let font = theme::strong((width * 0.72).round());
        board::outlined(painter, middle(count - 1), Align2::CENTER_CENTER, &klingons.to_string(), font, palette.text);
    } else if entry.survey.is_none() && count == 0 {
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            "?",
            theme::body(size::SMALL),
            palette.hovered.lerp_to_gamma(palette.dim, 0.72),
        );
    }
}
