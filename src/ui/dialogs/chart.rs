//! How a classic game went, as lines of strength against time.

use bevy_egui::egui::{self, Sense, Ui};
use egui_plot::{AxisHints, Line, LineStyle, Plot};

use crate::rules::{Rules, Side};
use crate::tactics::review::Review;
use crate::ui::theme::{Palette, size};
use crate::ui::widgets::{self, bold};
use crate::words;

pub(super) fn show(ui: &mut Ui, review: &Review, rules: Rules) {
    let palette = Palette::of(ui.ctx());
    let looks: Vec<_> = review
        .series
        .iter()
        .scan((0, 0), |(friends, foes), series| {
            let (count, colours) = if series.side == Side::Enemy {
                (foes, [palette.red, palette.violet, palette.green])
            } else {
                (friends, [palette.amber, palette.blue, palette.green])
            };
            *count += 1;
            Some(colours[(*count - 1) % 3])
        })
        .zip([
            LineStyle::Solid,
            LineStyle::dashed_dense(),
            LineStyle::Dashed { length: 2.0 },
            LineStyle::dashed_loose(),
        ])
        .collect();

    widgets::note(ui, format!("Percent of full, by {}", words::of(rules).time_unit));
    let plot = Plot::new("battle")
        .x_grid_spacer(egui_plot::uniform_grid_spacer(|grid| {
            let step = 10_f64.powf(grid.base_step_size.log10().ceil()).max(1.0);
            [step, 5.0 * step, 10.0 * step]
        }))
        .custom_x_axes(vec![AxisHints::new_x().label_spacing(18.0..=24.0)])
        .height(190.0)
        .include_y(-4.0)
        .include_y(106.0)
        .show_background(false)
        .show_grid([false, true]);
    plot.sense(Sense::hover())
        .allow_scroll(false)
        .allow_zoom(false)
        .allow_drag(false)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false)
        .show(ui, |plot| {
            for (series, &(colour, style)) in review.series.iter().zip(&looks) {
                plot.line(Line::new(&series.label, series.points.clone()).color(colour).style(style).width(2.2));
            }
        });
    ui.horizontal_wrapped(|ui| {
        for (series, &(colour, style)) in review.series.iter().zip(&looks) {
            let sample = match style {
                LineStyle::Solid => "——",
                LineStyle::Dashed { length: ..3.0 } => "····",
                _ if style == LineStyle::dashed_dense() => "- - -",
                _ => "–  –",
            };
            ui.add(egui::Label::new(bold(format!("{sample} {}", series.label), size::SMALL, colour)).extend());
        }
    });
}
