//! An Engagement on a phone. The panels are one list, with whatever matters now at its top.

use bevy_egui::egui::Id;

use super::lesson::Lesson;
use super::{EngagementScreen, GoalPanel, Instruction, action_bar, outcome, panels, practice, threats};
use crate::ui::board;
use crate::ui::form::FINGER;
use crate::ui::layout::PhoneLayout;
use crate::ui::theme::{Palette, size};
use crate::ui::top_bar::{self, PHONE_BUTTON};
use crate::ui::widgets::{self, Column};

pub(super) const CONTROLS_HEIGHT: f32 = 54.0 + FINGER;

impl EngagementScreen<'_> {
    pub(super) fn show_on_phone(&mut self, layout: &PhoneLayout, goal: GoalPanel, lesson: Lesson) {
        let ctx = self.hud.ctx();
        let pointing = board::place(&mut self.hud, &mut self.cursor, &self.playback.view, layout.board);
        self.state.is_reading = ctx.pointer_latest_pos().is_some_and(|at| layout.list.contains(at));
        let controls =
            |input: &mut super::helm::Input, outlook: &_| action_bar::show_on_phone(input, layout.controls, outlook);
        let instruction = self.take_input(pointing, lesson, controls);
        self.show_top_bar_on_phone(layout, lesson);
        if lesson.is_first() {
            return Column::list(&ctx, layout.list, Id::NULL, |list| {
                self.coach(list, lesson);
                goal(list, &self.hud.art, &self.playback.view, ("", &self.outlook));
            });
        }
        let Self { hud, playback, game, outlook, state, .. } = self;
        let (view, (line, accent)) = (&playback.view, state.advice.line(hud, playback, game, instruction.text()));
        let say = |list: &mut Column| {
            list.section(|ui| _ = widgets::text(ui, &line, size::BODY, accent.unwrap_or(Palette::of(&ctx).text)))
        };
        let (pointed_at, is_previewing) = (outlook.focus, outlook.action().is_some());
        let is_said_first = match instruction {
            _ if accent.is_some() => true,
            Instruction::Step(_) => true,
            Instruction::Guidance(_) => !is_previewing && pointed_at.is_none(),
            Instruction::Routine(_) => false,
        };
        Column::list(&ctx, layout.list, Id::new((&line, pointed_at, is_previewing)), |list| {
            if is_said_first {
                say(list);
            }
            if is_previewing {
                outcome::show(list, view, outlook);
            }
            if let Some(at) = pointed_at {
                panels::pointed(list, &hud.art, view, at);
            }
            goal(list, &hud.art, view, (&game.record.setup.scenario.briefing, outlook));
            if !is_previewing {
                outcome::show(list, view, outlook);
            }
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
