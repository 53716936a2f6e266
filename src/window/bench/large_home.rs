//! The launch and the menus, in a home of ten games and in one of ten thousand.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Instant;
use std::{fs, io};

use bevy::prelude::*;
use bevy::window::PresentMode;
use bevy::winit::WinitSettings;
use bevy_egui::{EguiInput, EguiPostUpdateSet, PrimaryEguiContext, egui};

use crate::play::Files;
use crate::record::{Autosaver, Home, Record};
use crate::rules::bare_world;
use crate::scenario::{Options, Scenario, Setup};
use crate::tactics::{Captain, Pilot};
use crate::ui::{Egui, widgets};
use crate::window::{Launch, app};

pub(super) const SIZES: [usize; 2] = [10, 10_000];
const TOURS: usize = 7;
/// By the start of this frame the first picture, with all its shaders, is on screen.
const FIRST_SHOWN: u32 = 4;

/// What is clicked, and a control that shows that what it opens is there.
const TOUR: [(&str, &str); 9] = [
    ("Saves and scenarios", "Unfinished"),
    ("Unfinished", "Load"),
    ("Back", "Continue"),
    ("The War", "Resume"),
    ("Past Wars", "Launch"),
    ("Guide", "Launch"),
    ("Back", "Continue"),
    ("Scores", "Watch"),
    ("Back", "Continue"),
];

/// Milliseconds, by what was clicked.
pub(super) type Timings = BTreeMap<String, Vec<f64>>;

/// With this many unfinished games, every other one a War in its first battles, and as many past Wars.
pub(super) fn fill(folder: &Path, games: usize) -> io::Result<()> {
    let home = Home::at(folder);
    home.finish(&flown("war", usize::MAX)?, None).map_err(io::Error::other)?;
    for (game, orders) in [("war", 25), ("skirmish", 10)] {
        Autosaver::new(home.clone()).save(&flown(game, orders)?);
    }
    for kind in ["autosaves", "wars"].map(|kind| folder.join(kind)) {
        let originals: Vec<_> = fs::read_dir(&kind)?.map(|file| Ok(file?.path())).collect::<io::Result<_>>()?;
        for number in originals.len()..games {
            fs::copy(&originals[number % originals.len()], kind.join(format!("{number}.json")))?;
        }
    }
    Ok(())
}

fn flown(game: &str, orders: usize) -> io::Result<Record> {
    let (scenario, mut world) = (Scenario::find(game.as_ref()).map_err(io::Error::other)?, bare_world());
    let (mut record, mut ace) = (
        Record::begin(Setup { scenario, options: Options::default(), seed: 1 }, &mut world),
        Pilot::new(Captain::Ace, 1),
    );
    while record.outcome().is_none() && record.steps.len() <= orders {
        let order = ace.order(&record.view());
        if record.submit(order, &mut world).is_err() {
            ace.refused(order);
        }
    }
    Ok(record)
}

/// Prints its [`Timings`]. Each runs until the screen is whole and up to date, and one frame more for it to be drawn.
pub(super) fn tour(home: &Path) {
    let (mut timings, mut began, mut clicks, mut frames_whole) = (Timings::new(), Instant::now(), 0, 0);
    let mut app = app(Launch::Title, Home::at(home));
    app.insert_resource(WinitSettings::continuous());
    app.add_systems(Startup, |mut window: Single<&mut Window>| window.present_mode = PresentMode::AutoNoVsync);
    let visit = move |egui: Res<Egui>,
                      (files, frame): (Res<Files>, Res<bevy::diagnostic::FrameCount>),
                      mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
                      mut exit: MessageWriter<AppExit>| {
        let place = |wanted: &str| {
            widgets::controls(&egui).into_iter().find(|(label, _)| label == wanted).map(|(_, rect)| rect.center())
        };
        let (clicked, awaited) = if clicks == 0 { ("Launch", "Continue") } else { TOUR[(clicks - 1) % TOUR.len()] };
        // At a launch the oldest files may still be unread, as they are after an upgrade.
        let is_whole = frame.0 >= FIRST_SHOWN - 1 && place(awaited).is_some() && (clicks == 0 || !files.is_looking());
        frames_whole = if is_whole || frames_whole > 1 { frames_whole + 1 } else { 0 };
        if frames_whole == 2 {
            timings.entry(clicked.into()).or_default().push(began.elapsed().as_secs_f64() * 1000.0);
        }
        if frames_whole < 6 || files.is_looking() {
            return;
        }
        if clicks == 0 {
            timings.insert("All files read".into(), vec![began.elapsed().as_secs_f64() * 1000.0]);
        }
        let Some(pos) = place(TOUR[clicks % TOUR.len()].0).filter(|_| clicks < TOURS * TOUR.len()) else {
            println!("{}", serde_json::json!(timings));
            exit.write(AppExit::Success);
            return;
        };
        let button = |pressed| egui::Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: default(),
        };
        input.events.extend([egui::Event::PointerMoved(pos), button(true), button(false)]);
        (began, clicks, frames_whole) = (Instant::now(), clicks + 1, 0);
    };
    app.add_systems(PostUpdate, visit.after(EguiPostUpdateSet::EndPass));
    app.run();
}
