//! The editor. The file's text is all that it changes: the board and the forms are read from that, after every change.

mod assessment;
mod battle;
mod board_changes;
mod canvas;
mod document;
mod fields;
mod forms;
mod open_file;
mod palette;
mod questions;
mod report;
mod state;
#[cfg(test)]
mod tests;
mod toolbar;
mod wording;

use std::sync::Arc;
use std::time::Duration;

#[cfg(target_family = "wasm")]
pub use assessment::ASSESS;
use assessment::Assessment;
use bevy::prelude::*;
use bevy_egui::egui::{self, pos2};
use bevy_egui::{EguiClipboard, EguiPrimaryContextPass};
pub use open_file::OpenFile;
use state::{Departure, Editor};

use crate::play::{Files, Frame, OwnArt, Playback, Request, Screen};
use crate::scenario::Scenario;
use crate::ui::board::Cursor;
use crate::ui::layout::{GAP, MARGIN};
use crate::ui::{Hud, Pass};

/// It looks this often at its file, and at how the captains are getting on.
pub const LONGEST_SLEEP: Duration = Duration::from_millis(500);
const TOOLBAR_HEIGHT: f32 = 56.0;
const PALETTE_WIDTH: f32 = 250.0;
const FORM_WIDTH: f32 = 340.0;
const REPORT_HEIGHT: f32 = 142.0;

/// The version of the battle that is on the board, and what is known of it.
#[derive(Resource)]
struct Shown {
    scenario: Arc<Scenario>,
    assessment: Option<Assessment>,
}

pub fn plugin(app: &mut App) {
    let is_open = || in_state(Screen::Editor).and_then(resource_exists::<Editor>);
    app.add_systems(
        OnEnter(Screen::Editor),
        (|world: &mut World| begin(world, None)).run_if(not(resource_exists::<Editor>)),
    );
    app.add_systems(OnExit(Screen::Editor), |mut commands: Commands| commands.remove_resource::<Shown>());
    app.add_systems(PostUpdate, show_battle.run_if(is_open()).after(Frame::Rules).before(Frame::Playback));
    app.add_systems(
        EguiPrimaryContextPass,
        (
            (return_from_trial, questions::show.run_if(is_open())).in_set(Pass::Guard),
            (show, follow_files, depart).chain().run_if(is_open()).in_set(Pass::Screen),
        ),
    );
}

pub fn open(world: &mut World, file: Option<OpenFile>) {
    begin(world, file);
    world.write_message(Request::Go(Screen::Editor));
}

fn begin(world: &mut World, file: Option<OpenFile>) {
    let editor = Editor::new(file, &mut world.resource_mut::<Files>());
    world.insert_resource(editor);
}

/// For the window's close button, on any screen.
pub fn exit_or_ask(
    editor: Option<ResMut<Editor>>,
    mut exit: MessageWriter<AppExit>,
    mut requests: MessageWriter<Request>,
) {
    let Some(mut editor) = editor else {
        exit.write(AppExit::Success);
        return;
    };
    editor.depart(Departure::Exit);
    requests.write(Request::Go(Screen::Editor));
}

fn return_from_trial(mut hud: Hud) {
    if hud.files.is_trial && hud.keys.take(toolbar::PLAY_KEY) {
        hud.go(Screen::Editor);
    }
}

fn show_battle(world: &mut World) {
    let (battle, shown) = (&world.resource::<Editor>().file.battle, world.get_resource::<Shown>());
    let on_board = shown.filter(|_| world.contains_resource::<Playback>()).map(|shown| &shown.scenario);
    if on_board.is_some_and(|scenario| Arc::ptr_eq(scenario, &battle.scenario)) {
        return;
    }
    let scenery = battle.scenario.scenery;
    let is_same_board =
        on_board.is_some_and(|scenario| (scenario.galaxy, scenario.scenery) == (battle.scenario.galaxy, scenery));
    let (scene, classes) = (canvas::scene(battle), OwnArt::of(&battle.scenario));
    let assessment = battle.lack.is_none().then(|| Assessment::start(&battle.scenario));
    let shown = Shown { scenario: battle.scenario.clone(), assessment };
    world.insert_resource(shown);
    world.resource_mut::<OwnArt>().set_if_neq(classes);
    if is_same_board {
        world.resource_mut::<Playback>().jump_to(scene);
    } else {
        Playback::replace(world, Some(Playback::new(scene, scenery)));
    }
    world.resource_mut::<Playback>().reveal(true);
}

fn show(
    mut hud: Hud,
    mut editor: ResMut<Editor>,
    mut cursor: ResMut<Cursor>,
    mut clipboard: ResMut<EguiClipboard>,
    (playback, mut shown): (Res<Playback>, ResMut<Shown>),
) {
    let (ctx, editor) = (hud.ctx(), &mut *editor);
    editor.follow_gesture(ctx.dragged_id().or(crate::ui::widgets::being_typed_in(&ctx)));
    let screen = ctx.viewport_rect().shrink2(egui::vec2(MARGIN, 0.0));
    let (top, body) = screen.with_max_y(screen.bottom() - MARGIN).split_top_bottom_at_y(TOOLBAR_HEIGHT);
    let (left, right) = (body.with_max_x(body.left() + PALETTE_WIDTH), body.with_min_x(body.right() - FORM_WIDTH));
    let middle =
        egui::Rect::from_min_max(pos2(left.right() + GAP, body.top()), pos2(right.left() - GAP, body.bottom()));
    let (board, below) = middle.split_top_bottom_at_y(middle.bottom() - REPORT_HEIGHT);

    let shortcuts = toolbar::Shortcuts::take(&mut hud, editor);
    if egui::Popup::is_any_open(&ctx) {
        hud.keys.swallow(&hud.prefs);
    }
    // This is the order in which Tab reaches them.
    forms::show(&hud, right, editor, &mut clipboard);
    palette::show(&hud, left, editor);
    toolbar::show(&mut hud, top, editor, shortcuts, &mut clipboard);
    canvas::show(&mut hud, board, editor, &mut cursor, &playback.view);
    if let Some(solution) = report::show(&ctx, below, editor, shown.assessment.as_mut()) {
        hud.request(Request::Try(editor.file.battle.setup(), solution));
    }
}

fn follow_files(
    mut hud: Hud,
    mut editor: ResMut<Editor>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut looked_at: Local<f64>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            editor.question = None;
            editor.open(OpenFile::dropped(path_buf));
        }
    }
    let (now, is_dragging) = hud.ctx().input(|input| (input.time, input.pointer.any_down()));
    if is_dragging {
        return;
    }
    if now - *looked_at > 0.8 * LONGEST_SLEEP.as_secs_f64() {
        *looked_at = now;
        editor.notice_outside_change();
    }
    editor.keep_draft(&mut hud.files);
}

fn depart(mut commands: Commands, mut hud: Hud, mut editor: ResMut<Editor>) {
    let Some(departure) = editor.departure.take() else { return };
    editor.write_draft(None, &mut hud.files);
    match departure {
        Departure::Open(file) => return commands.queue(|world: &mut World| begin(world, Some(*file))),
        Departure::Close => hud.go(Screen::Title),
        Departure::Exit => {
            hud.exit.write(AppExit::Success);
        }
    }
    commands.remove_resource::<Editor>();
}
