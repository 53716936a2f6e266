//! The strip along the top: the battle's name, and what can be done with its file.

use bevy::prelude::KeyCode;
use bevy_egui::EguiClipboard;
use bevy_egui::egui::{self, Event, Key, Modifiers, Rect};

use super::open_file::OpenFile;
use super::state::{Departure, Editor, Focus, Question, Tool};
use crate::platform::shell;
use crate::play::Request;
use crate::scenario::{has_share_code, share_code};
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Button};
use crate::ui::{COMMAND_KEY, Hud};

pub const PLAY_KEY: KeyCode = KeyCode::F5;
/// A narrower strip has no room to show the keys.
const ROOMY: f32 = 1200.0;

pub struct Shortcuts {
    opens: bool,
    saves: bool,
    undoes: bool,
    redoes: bool,
    copies: bool,
    pastes: bool,
    plays: bool,
}

impl Shortcuts {
    /// Before any text field is drawn, which would take some of them for itself.
    pub fn take(hud: &mut Hud, editor: &Editor) -> Self {
        let ctx = hud.ctx();
        let chord = |with, key| editor.question.is_none() && ctx.input_mut(|input| input.consume_key(with, key));
        let redoes = chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) | chord(Modifiers::COMMAND, Key::Y);
        let [undoes, opens, saves] = [Key::Z, Key::O, Key::S].map(|key| chord(Modifiers::COMMAND, key));
        let is_typing = widgets::being_typed_in(&ctx).is_some();
        let [copies, pastes] = [Key::C, Key::V].map(|key| !is_typing && chord(Modifiers::COMMAND, key));
        // A browser keeps those keys, and tells what came of them.
        let is_told = |is_it: fn(&Event) -> bool| {
            shell::IS_PAGE
                && !is_typing
                && editor.question.is_none()
                && ctx.input(|input| input.events.iter().any(is_it))
        };
        let copies = copies || is_told(|event| *event == Event::Copy);
        let pastes = pastes || is_told(|event| matches!(event, Event::Paste(_)));
        // The usual reader of keys leaves them all to a text field.
        let plays = hud.keys.take(PLAY_KEY) || is_typing && chord(Modifiers::NONE, Key::F5);
        Self { opens, saves, undoes, redoes, copies, pastes, plays }
    }
}

pub fn show(hud: &mut Hud, rect: Rect, editor: &mut Editor, shortcuts: Shortcuts, clipboard: &mut EguiClipboard) {
    let (ctx, Shortcuts { opens, saves, undoes, redoes, copies, pastes, plays }) = (hud.ctx(), shortcuts);
    let closes = hud.keys.take(KeyCode::Escape) && !put_down(&mut editor.focus);

    let row = rect.shrink2(egui::vec2(0.0, 12.0));
    let mut ui = widgets::free_area(&ctx, "toolbar", row);
    let ([can_undo, can_redo], is_roomy) = (editor.file.can_undo_and_redo(), rect.width() > ROOMY);
    let button = |label, letter| {
        let key = format!("{COMMAND_KEY}+{letter}");
        Button::new(label).key(if is_roomy { key } else { String::new() }).height(30.0)
    };
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        if Button::new("Close").key("Esc").quiet().height(30.0).clicked(ui) || closes {
            editor.depart(Departure::Close);
        }
        let lack = editor.file.battle.lack.clone();
        if Button::new("Play").key("F5").primary(true).height(32.0).unless(lack.as_ref()).clicked(ui) || plays {
            match lack {
                Some(lack) => editor.refuse(format!("it cannot be played yet: {lack}")),
                None => hud.request(Request::Try(editor.file.battle.setup(), Vec::new())),
            }
        }
        ui.add_space(space::GAP);
        if button("Paste", 'V').clicked(ui) || pastes {
            let text = if pastes { clipboard.get_text() } else { shell::text_to_paste(|| clipboard.get_text()) };
            let text = text.filter(|text| !text.trim().is_empty()).ok_or("the clipboard holds no text".to_owned());
            let is_shared = text.as_deref().is_ok_and(has_share_code);
            let file = text.and_then(|text| {
                OpenFile::pasted(&text).map_err(|error| format!("the clipboard holds no battle: {}", error.cause()))
            });
            match file {
                Ok(file) if is_shared && file.battle.lack.is_none() => {
                    editor.question = Some(Question::Shared(Box::new(file)))
                }
                file => editor.open(file),
            }
        }
        if button("Copy", 'C').clicked(ui) || copies {
            let code = share_code(editor.file.battle.text());
            let link = shell::link_to(&code);
            clipboard.set_text(link.as_ref().unwrap_or(&code));
            editor.say(match link {
                Some(_) => "A link to the battle is on the clipboard. Send it to a friend, who opens it to play.",
                None => {
                    "The battle's code is on the clipboard. Send it to a friend, who pastes it into Transwarp to play."
                }
            });
        }
        if button("Redo", 'Y').repeatable().unless((!can_redo).then_some("Nothing has been undone.")).clicked(ui)
            || redoes
        {
            editor.step_through_history(OpenFile::redo);
        }
        if button("Undo", 'Z').repeatable().unless((!can_undo).then_some("Nothing has been changed.")).clicked(ui)
            || undoes
        {
            editor.step_through_history(OpenFile::undo);
        }
        if undoes || redoes {
            super::fields::forget_typed_number(&ctx);
        }
        if Button::new("Save as").height(30.0).clicked(ui) {
            let typed = editor.usual_path(&hud.files.home).display().to_string();
            (editor.question, editor.message) = (Some(Question::SaveAs { typed, may_replace: None }), None);
        }
        if button("Save", 'S').clicked(ui) || saves {
            editor.save(&hud.files.home);
        }
        if button("Open", 'O').clicked(ui) || opens {
            let own_files = hud.files.home.scenario_paths();
            let own_files = hud.files.or_tell(own_files).unwrap_or_default();
            (editor.question, editor.message) = (Some(Question::Open { typed: String::new(), own_files }), None);
        }
        title(&ctx, rect.with_min_y(9.0).with_max_x(rect.left() + ui.available_width() - 8.0), &editor.file);
    });
}

/// Returns whether there was a tool or a ship to put down.
fn put_down(focus: &mut Focus) -> bool {
    std::mem::take(&mut focus.tool) != Tool::Select || focus.ship.take().is_some()
}

fn title(ctx: &egui::Context, rect: Rect, file: &OpenFile) {
    let (palette, mut ui) = (Palette::of(ctx), widgets::free_area(ctx, "title", rect));
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.add(egui::Label::new(theme::caps(&file.battle.scenario.name, size::LARGE, palette.text)).truncate());
    let name = file
        .path
        .as_ref()
        .and_then(|path| path.file_name())
        .map_or("not in a file yet".into(), |name| name.to_string_lossy());
    let (line, colour) = if file.is_unsaved() {
        (format!("Unsaved: {name}"), palette.amber)
    } else {
        (if file.path.is_some() { name.into() } else { crate::words::capitalised(&name) }, palette.dim)
    };
    let response = ui.add(egui::Label::new(egui::RichText::new(&line).size(size::NOTE).color(colour)).truncate());
    widgets::register(&ui, &line, &response);
}
