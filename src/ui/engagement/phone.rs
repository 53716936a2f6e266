//! An Engagement on a phone. The panels are one list, with whatever matters now at its top.

use bevy_egui::egui::Id;

use super::lesson::Lesson;
use super::{EngagementScreen, GoalPanel, Instruction, action_bar, outcome, panels, practice, threats, turn_controls};
use crate::ui::board;
use crate::ui::form::FINGER;
use crate::ui::phone_layout::PhoneLayout;
use crate::ui::theme::{Palette, size};
use crate::ui::top_bar::{self, PHONE_BUTTON};
use crate::ui::widgets::{self, Column};

pub(super) const CONTROLS_HEIGHT: f32 = 54.0 + FINGER;

impl EngagementScreen<'_> {
    pub(super) fn show_on_phone(&mut self, layout: &PhoneLayout, goal: GoalPanel, lesson: Lesson) {
        let ctx = self.hud.ctx();
        let pointing = board::place(&mut self.hud, &mut self.cursor, &self.playback.view, layout.board);
        self.state.is_reading = layout.is_list_touched(&ctx).unwrap_or(self.state.is_reading);
        let controls =
            |input: &mut super::helm::Input, outlook: &_| action_bar::show_on_phone(input, layout.controls, outlook);
        let instruction = self.take_input(pointing, lesson, controls);
        self.show_top_bar_on_phone(layout, lesson);
        if lesson.is_first() {
            return layout.show_short_list(&ctx, |list| {
                self.coach(list, lesson);
                goal(list, &self.hud.art, &self.playback.view, ("", &self.outlook));
            });
        }
        let Self { hud, playback, game, outlook, state, .. } = self;
        let (view, said) = (&playback.view, state.advice.line(hud, playback, game, instruction.text()));
        let warning = state.helm.is_confirming_end().then(|| turn_controls::warning(view).into());
        let (line, accent) = warning.map_or(said, |warning| (warning, Some(Palette::of(&ctx).amber)));
        let say = |list: &mut Column| {
            list.section(|ui| _ = widgets::text(ui, &line, size::BODY, accent.unwrap_or(Palette::of(&ctx).text)))
        };
        let (pointed_at, is_previewing) = (outlook.focus, outlook.considered.is_some());
        let is_said_first = match instruction {
            _ if accent.is_some() => true,
            Instruction::Step(_) => true,
            Instruction::Guidance(_) => !is_previewing && pointed_at.is_none(),
            Instruction::Routine(_) => false,
        };
        layout.show_list(&ctx, Id::new((&line, pointed_at, is_previewing)), |list| {
            if is_said_first {
                say(list);
            }
            if is_previewing {
                outcome::show(list, view, outlook);
            }
            if let Some(at) = pointed_at {
                panels::pointed(list, &hud.art, view, at);
            }
            if !is_previewing {
                outcome::show(list, view, outlook);
            }
            goal(list, &hud.art, view, (&game.record.setup.scenario.briefing, outlook));
            threats::show(list, &hud.art, view, outlook);
            panels::own_ship(list, &hud.art, view);
            if !is_said_first {
                say(list);
            }
        });
    }

    fn show_top_bar_on_phone(&mut self, layout: &PhoneLayout, lesson: Lesson) {
        let (exit, setup) = (self.way_out(), self.game.record.setup.clone());
        let Self { hud, playback, game, state, practice, .. } = self;
        let leaves =
            top_bar::show_on_phone(hud, layout.top, (&setup, &playback.view), exit, |ui, hud| match practice {
                _ if lesson.is_first() => {}
                Some(practice) => practice::buttons(ui, hud, &practice.exercise, game, PHONE_BUTTON),
                None => state.advice.buttons(ui, hud, playback, game, PHONE_BUTTON),
            });
        if leaves {
            self.leave();
        }
    }
}
