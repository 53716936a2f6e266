//! Lets a screen reader work the controls, which bevy_egui only describes to it.

use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, AccessibilitySystems, ActionRequest};
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowCreated};
use bevy::winit::accessibility::WinitActionRequestHandlers;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use bevy_egui::egui::{self, accesskit::TreeUpdate};
use bevy_egui::{EguiInput, EguiOutput, EguiPostUpdateSet, PrimaryEguiContext};

/// Bevy queues a reader's requests without waking a window that sleeps, so they are looked for this often.
const WATCH: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, wake_for_requests.run_if(on_message::<WindowCreated>));
    app.add_systems(
        PostUpdate,
        (
            pass_on_requests.after(AccessibilitySystems::Update).after(EguiPostUpdateSet::EndPass),
            keep_focus_on_screen.after(EguiPostUpdateSet::ProcessOutput).before(EguiPostUpdateSet::PostProcessOutput),
        ),
    );
}

fn wake_for_requests(
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    event_loop: Res<EventLoopProxyWrapper>,
) {
    let (queues, requested) = (handlers.values().cloned().collect::<Vec<_>>(), requested.clone());
    let event_loop = (**event_loop).clone();
    std::thread::spawn(move || {
        let mut was_listening = false;
        loop {
            std::thread::sleep(WATCH);
            let has_begun = requested.get() && !std::mem::replace(&mut was_listening, true);
            let has_asked = queues.iter().any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty()));
            if (has_begun || has_asked) && event_loop.send_event(WinitUserEvent::WakeUp).is_err() {
                return;
            }
        }
    });
}

/// For the next frame, since this one's input has been taken.
fn pass_on_requests(
    mut requests: MessageReader<ActionRequest>,
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for request in requests.read() {
        input.events.push(egui::Event::AccessKitActionRequest(request.0.clone()));
        redraw.write(RequestRedraw);
    }
}

fn keep_focus_on_screen(mut outputs: Query<&mut EguiOutput>) {
    for mut output in &mut outputs {
        if let Some(update) = &mut output.platform_output.accesskit_update {
            focus_on_what_exists(update);
        }
    }
}

/// egui lets a control be given the focus a frame before it is drawn, and AccessKit panics at that.
fn focus_on_what_exists(update: &mut TreeUpdate) {
    if let Some(tree) = update.tree.as_ref().filter(|_| update.nodes.iter().all(|(id, _)| *id != update.focus)) {
        update.focus = tree.root;
    }
}

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;
    use egui::accesskit::{self, Action, Role};

    use super::*;

    fn described(ctx: &egui::Context, input: egui::RawInput, show: impl FnMut(&mut egui::Ui)) -> TreeUpdate {
        ctx.enable_accesskit();
        ctx.run_ui(input, show).platform_output.accesskit_update.unwrap()
    }

    #[test]
    fn the_focus_is_never_on_a_control_that_is_yet_to_be_drawn() {
        let focus_ahead = |ui: &mut egui::Ui| ui.memory_mut(|memory| memory.request_focus("next frame's".into()));
        let mut update = described(&default(), default(), focus_ahead);
        let has_focused_node = |update: &TreeUpdate| update.nodes.iter().any(|(id, _)| *id == update.focus);
        assert!(!has_focused_node(&update), "egui no longer needs `focus_on_what_exists`");
        focus_on_what_exists(&mut update);
        assert!(has_focused_node(&update));
    }

    #[test]
    fn a_reader_can_press_a_button() {
        let (ctx, mut world, mut clicks) = (egui::Context::default(), World::new(), 0);
        let mut button = |ui: &mut egui::Ui| clicks += u32::from(ui.button("Hold").clicked());
        let update = described(&ctx, default(), &mut button);
        let (target_node, _) = *update.nodes.iter().find(|(_, node)| node.role() == Role::Button).unwrap();

        world.init_resource::<Messages<ActionRequest>>();
        world.init_resource::<Messages<RequestRedraw>>();
        let context = world.spawn(PrimaryEguiContext).id();
        let press =
            accesskit::ActionRequest { action: Action::Click, target_tree: update.tree_id, target_node, data: None };
        world.write_message(ActionRequest(press));
        world.run_system_once(pass_on_requests).unwrap();
        described(&ctx, world.get::<EguiInput>(context).unwrap().0.clone(), &mut button);
        assert_eq!(clicks, 1);
    }
}
