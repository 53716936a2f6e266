//! What `fuzz/` feeds its bytes to. Each reader must take them or refuse them, and what it takes must work.

use std::sync::Arc;

use crate::console::{self, Format};
use crate::record::Record;
use crate::rules::bare_world;
use crate::scenario::{Options, Scenario, Setup, builtins, render_drawing};

/// Smaller than the window's, since the time that drawing takes is not in question.
const PICTURE_SIZE: u32 = 48;

/// Text as it might be pasted. A valid scenario must start, and its pictures must be drawn.
pub fn scenario(bytes: &[u8]) {
    let Ok(scenario) = Scenario::pasted(&String::from_utf8_lossy(bytes)) else { return };
    for svg in scenario.own_classes.iter().filter_map(|class| class.data().own_picture.as_ref()?.svg.as_ref()) {
        render_drawing(svg, PICTURE_SIZE);
    }
    let opening = Setup { scenario: Arc::new(scenario), options: Options::default(), seed: 1 }.opening();
    assert_eq!(opening.validate(), Ok(()));
}

/// A record that loads must be shown, and played on.
pub fn record(bytes: &[u8]) {
    if let Ok(record) = Record::parse(&String::from_utf8_lossy(bytes)) {
        record.points();
        play(record, Format::Readable, b"pass\nend\nwait\nrepair 1\n");
    }
}

/// The first byte chooses a built-in scenario, a seed and a form of output. The rest is typed.
pub fn orders(bytes: &[u8]) {
    let Some((&first, typed)) = bytes.split_first() else { return };
    let scenario = builtins()[usize::from(first) % builtins().len()].scenario.clone();
    let record = Record::begin(Setup { scenario, options: Options::default(), seed: first.into() }, &mut bare_world());
    play(record, if first < 128 { Format::Readable } else { Format::Json { is_fair: first >= 192 } }, typed);
}

fn play(record: Record, format: Format, typed: &[u8]) {
    console::play(record, None, format, typed, std::io::sink()).expect("neither end can fail");
}
