//! The editor's dialogs: which battle to open, where to save, and what to do before anything is lost.

use std::path::PathBuf;

use bevy::prelude::{KeyCode, ResMut};
use bevy_egui::egui::{self, Ui};

use super::open_file::{BLANKS, OpenFile};
use super::state::{Departure, Editor, Question};
use crate::platform::{shell, storage};
use crate::play::Request;
use crate::record::Home;
use crate::scenario::{Setup, builtins, random_seed};
use crate::ui::Hud;
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Button};

pub fn show(mut hud: Hud, mut editor: ResMut<Editor>) {
    let Some(question) = editor.question.take() else { return };
    let (ctx, editor, home) = (hud.ctx(), &mut *editor, &hud.files.home);
    let (title, width) = match question {
        Question::Open { .. } => ("Open", 900.0),
        Question::SaveAs { .. } => ("Save as", 640.0),
        Question::Unsaved(_) => ("Save your changes?", 480.0),
        Question::Shared(_) => ("A shared battle", 480.0),
        Question::ChangedOutside(_) => ("The file has changed", 520.0),
    };
    let is_cancelled = hud.keys.take(KeyCode::Escape) || ctx.input(|input| input.key_pressed(egui::Key::Escape));
    let mut request = None;
    let unanswered = widgets::modal(&ctx, (title, Palette::of(&ctx).amber), width, |ui| match question {
        Question::Open { typed, own_files } => open(ui, editor, typed, own_files),
        Question::SaveAs { typed, may_replace } => save_as(ui, editor, home, typed, may_replace),
        Question::Unsaved(departure) => unsaved(ui, editor, home, departure),
        Question::Shared(file) => shared(ui, editor, file, &mut request),
        Question::ChangedOutside(text) => changed_outside(ui, editor, text),
    });
    editor.question = editor.question.take().or(unanswered).filter(|_| !is_cancelled);
    if let Some(request) = request {
        hud.request(request);
    }
    hud.keys.swallow(&hud.prefs);
}

/// The place of the one that is clicked. The last is always Cancel.
fn answers(ui: &mut Ui, labels: &[&str], takes_focus: bool) -> Option<usize> {
    let width = (ui.available_width() + 8.0) / (labels.len() + 1) as f32 - 8.0;
    let buttons = labels.iter().map(|label| Button::new(label)).chain([Button::new("Cancel").key("Esc")]).enumerate();
    let buttons = buttons
        .map(|(index, button)| (index, button.width(width).primary(index == 0).first(takes_focus && index == 0)));
    ui.add_space(space::GAP);
    ui.horizontal(|ui| buttons.filter_map(|(index, button)| button.clicked(ui).then_some(index)).last()).inner
}

fn trouble(ui: &mut Ui, editor: &Editor) {
    if let Some(message) = &editor.message {
        widgets::text(ui, &message.text, size::NOTE, Palette::of(ui.ctx()).red);
    }
}

fn open(ui: &mut Ui, editor: &mut Editor, mut typed: String, own_files: Vec<PathBuf>) -> Option<Question> {
    let (amber, mut chosen) = (Palette::of(ui.ctx()).amber, None);
    let item = |ui: &mut Ui, label: &str| Button::new(label).listed(ui).height(26.0).clicked(ui);
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.columns_const(|[own, built_in @ ..]: &mut [Ui; 4]| {
        own.label(theme::caps("New", size::NOTE, amber));
        for (label, text) in &BLANKS {
            if item(own, label) {
                chosen = Some(OpenFile::new(None, text));
            }
        }
        own.add_space(space::GAP);
        own.label(theme::caps("Your scenarios", size::NOTE, amber));
        if own_files.is_empty() {
            widgets::note(own, "What you save will be here.");
        }
        egui::ScrollArea::vertical().max_height(270.0).show(own, |ui| {
            for path in &own_files {
                if item(ui, &path.file_stem().unwrap_or_default().to_string_lossy()) {
                    chosen = Some(OpenFile::read(path));
                }
            }
        });
        for (ui, series) in built_in.iter_mut().zip(builtins().chunk_by(|a, b| a.series == b.series)) {
            ui.label(theme::caps(
                &series[0].series.map_or("Copy a game".into(), |series| format!("Copy from {series}")),
                size::NOTE,
                amber,
            ));
            for builtin in series {
                if item(ui, &builtin.scenario.name) {
                    chosen = Some(OpenFile::new(None, &builtin.scenario.source));
                }
            }
        }
    });
    ui.add_space(space::GAP);
    let field = (!shell::IS_PAGE)
        .then(|| widgets::text_field(ui, "Path of a scenario file", &mut typed, ui.available_width(), 4096));
    trouble(ui, editor);
    let answer = answers(ui, &[if shell::IS_PAGE { "Open a file…" } else { "Open that path" }], false);
    match field {
        Some(field) if answer == Some(0) || widgets::was_entered(&field) => {
            chosen = chosen.or(Some(OpenFile::read(widgets::typed_path(&typed))))
        }
        None if answer == Some(0) => shell::ask_for_file(),
        _ => {}
    }
    match chosen {
        Some(Ok(file)) => {
            editor.depart(Departure::Open(Box::new(file)));
            return None;
        }
        Some(Err(crate::scenario::ScenarioError::NotFound { file, .. })) => {
            editor.refuse(format!("there is no file at “{file}”"))
        }
        Some(failure) => editor.open(failure),
        None => {}
    }
    (answer != Some(1)).then_some(Question::Open { typed, own_files })
}

fn save_as(
    ui: &mut Ui,
    editor: &mut Editor,
    home: &Home,
    mut typed: String,
    mut may_replace: Option<PathBuf>,
) -> Option<Question> {
    let field = widgets::text_field(ui, "Name or path", &mut typed, ui.available_width(), 4096);
    let is_entered = widgets::was_entered(&field);
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    widgets::note(ui, "A name by itself goes among your scenarios.");
    trouble(ui, editor);
    let mut path = home.scenario_folder().join(widgets::typed_path(&typed));
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
        path.add_extension("toml");
    }
    let replaces = may_replace.as_ref() == Some(&path);
    let answer = answers(ui, &[if replaces { "Replace it" } else { "Save there" }], false);
    match answer == Some(0) || is_entered && !replaces {
        true if typed.trim().is_empty() => editor.refuse("give the file a name"),
        true if storage::exists(&path) && !replaces => {
            editor.refuse("there is a file of that name already");
            may_replace = Some(path);
        }
        true if editor.save_as(&path, home) => return None,
        _ => {}
    }
    (answer != Some(1)).then_some(Question::SaveAs { typed, may_replace })
}

fn unsaved(ui: &mut Ui, editor: &mut Editor, home: &Home, departure: Departure) -> Option<Question> {
    widgets::text(
        ui,
        format!("“{}” has changes that are not saved.", editor.file.battle.scenario.name),
        size::LEAD,
        Palette::of(ui.ctx()).text,
    );
    match answers(ui, &["Save them", "Discard them"], true) {
        None => return Some(Question::Unsaved(departure)),
        Some(0) => editor.departure = editor.save(home).then_some(departure),
        Some(1) => editor.departure = Some(departure),
        Some(_) => {}
    }
    None
}

fn shared(ui: &mut Ui, editor: &mut Editor, file: Box<OpenFile>, request: &mut Option<Request>) -> Option<Question> {
    let words = format!(
        "Play “{}”, or edit it? The editor shows everything, hidden ships and late arrivals too.",
        file.battle.scenario.name
    );
    widgets::text(ui, words, size::LEAD, Palette::of(ui.ctx()).text);
    match answers(ui, &["Play it", "Edit it"], true) {
        None => return Some(Question::Shared(file)),
        Some(0) => *request = Some(Request::Start(Setup { seed: random_seed(), ..file.battle.setup() })),
        Some(1) => editor.depart(Departure::Open(file)),
        Some(_) => {}
    }
    None
}

fn changed_outside(ui: &mut Ui, editor: &mut Editor, text: String) -> Option<Question> {
    let words = "Something else has changed this file, and it is not what you have here. If you take the file, Undo brings yours back. If you keep yours, the next Save replaces the file.";
    widgets::text(ui, words, size::LEAD, Palette::of(ui.ctx()).text);
    // No answer has the focus, since this comes unasked, perhaps in the middle of typing.
    match answers(ui, &["Take the file", "Keep mine"], false) {
        None => return Some(Question::ChangedOutside(text)),
        Some(0) => editor.take_outside_change(text),
        Some(1) => editor.file.pass_over_outside_change(text),
        Some(_) => {}
    }
    None
}
