//! Choosing a new War's ship, rank and mod.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, Vec2, vec2};

use super::mod_choice::ModChoice;
use crate::play::Request;
use crate::presentation::{Art, Picture};
use crate::record::Wars;
use crate::rules::war::Level;
use crate::rules::{Class, Rules, Side, UnknownKeys, row_named};
use crate::scenario::{LEVELS, Options, Series, Setup, starting_ships};
use crate::ui::form::{FINGER, Form};
use crate::ui::set_up_page::{Chosen, standard};
use crate::ui::theme::{self, Palette, paint, size, space};
use crate::ui::widgets::{self, Button};
use crate::ui::{Hud, signs};
use crate::words;

#[derive(Default)]
pub(super) struct NewWar {
    /// These two are keys, since a mod has rows of its own under them.
    level: Option<&'static str>,
    ship: Option<&'static str>,
    pub mods: ModChoice,
}

impl NewWar {
    /// Unless one has been chosen.
    pub fn start_at_last_level(&mut self, wars: &Wars) {
        self.level = self.level.or(wars.past.first().map(|war| war.level.key())).or(Some(LEVELS[0]));
    }

    pub fn chosen(&self) -> Chosen {
        let content = self.mods.read_again()?;
        let ship = starting_ships(content).find(|ship| Some(ship.key()) == self.ship);
        let options = Options { level: self.level.map(Into::into), ship, ..Options::default() };
        content.reading(UnknownKeys::Refused, || standard(Rules::War, options))
    }

    pub fn show(&mut self, ui: &mut Ui, hud: &mut Hud, wars: &Wars) {
        let (palette, tuning) = (Palette::of(ui.ctx()), &self.mods.content().war);
        let pitch = "Three invasions, and one ship. Choose which worlds to save, and refit from what you win.";
        widgets::text(ui, pitch, size::LEAD, palette.text);
        let width = widgets::share(ui, tuning.ships.len(), 0.0);
        ui.horizontal(|ui| {
            for ship in &tuning.ships {
                self.ship_card(ui, &hud.art, wars, ship.class, width);
            }
        });
        if let Some(class) = self.chosen_ship().filter(|_| Form::of(ui.ctx()).is_phone()) {
            for (text, colour) in self.about(class, &palette) {
                widgets::text(ui, text.replace('\n', " · "), size::NOTE, colour);
            }
        }
        ui.add_space(space::GAP);
        self.ladder(ui, wars);
        self.lesson(ui, hud);
        self.mods.show(ui, hud);
    }

    fn chosen_ship(&self) -> Option<Class> {
        let ships = || starting_ships(self.mods.content());
        ships().find(|ship| Some(ship.key()) == self.ship).or(ships().next())
    }

    fn ladder(&mut self, ui: &mut Ui, wars: &Wars) {
        let (palette, levels) = (Palette::of(ui.ctx()), &self.mods.content().war.levels);
        let Some(ship) = self.chosen_ship() else { return };
        // Another ship may not have come so far.
        let wanted = self.level.and_then(|key| row_named(levels, key)).map_or(1, Level::rank);
        let Some(&chosen) = levels[..wanted].iter().rfind(|&&level| wars.is_open(ship, level)) else { return };
        self.level = Some(chosen.key());
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let width = widgets::share(ui, levels.len(), FINGER);
            for &level in levels {
                let (label, rank) = (format!("Rank {}", level.rank()), level.rank());
                let lock = (!wars.is_open(ship, level))
                    .then(|| format!("{} To open it, win at rank {} with this ship.", level.data().text, rank - 1));
                let (is_open, has_won) = (lock.is_none(), wars.has_won(ship, level));
                let response = Button::new(&label)
                    .blank()
                    .width(width)
                    .height(32.0)
                    .selected(level == chosen)
                    .unless(lock)
                    .show(ui);
                let colour = if has_won {
                    palette.amber
                } else if is_open {
                    palette.text
                } else {
                    palette.dim.gamma_multiply(0.6)
                };
                ui.painter().text(
                    response.rect.center(),
                    Align2::CENTER_CENTER,
                    format!("{}{rank}", if has_won { "★" } else { "" }),
                    theme::strong(size::LEAD),
                    colour,
                );
                if response.clicked() && is_open {
                    self.level = Some(level.key());
                }
            }
        });
        let rules: Vec<_> = levels[1.min(chosen.rank() - 1)..chosen.rank()]
            .iter()
            .rev()
            .map(|level| level.data().text.as_str())
            .collect();
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            widgets::text(ui, format!("{}. {}", words::war::rank(chosen), rules[0]), size::LEAD, palette.text);
            if rules.len() > 1 {
                widgets::note(ui, rules[1..].join(" "));
            }
        });
    }

    /// The way to the chosen ship's own battle in the Academy.
    fn lesson(&self, ui: &mut Ui, hud: &mut Hud) {
        let ship = starting_ships(self.mods.content()).skip(1).find(|ship| Some(ship.key()) == self.ship);
        let lesson = Series::Academy.battles().find(|lesson| Some(lesson.scenario.own_class()) == ship);
        let Some((lesson, ship)) = lesson.zip(ship) else { return };
        let label = format!("Learn the {} in one short battle", ship.data().short_name.to_lowercase());
        if ui.vertical_centered(|ui| Button::new(&label).height(28.0).clicked(ui)).inner {
            hud.request(Request::Start(Setup::new(lesson.scenario.clone(), Series::Academy.seed())));
        }
    }

    fn about(&self, class: Class, palette: &Palette) -> Vec<(String, Color32)> {
        let parts = class.parts(Rules::Engagement);
        let tuning = &self.mods.content().war;
        let level = self.level.and_then(|key| row_named(&tuning.levels, key)).unwrap_or(tuning.levels[0]);
        let resolve = tuning.resolve_of(class, level);
        let stats = format!(
            "Hull\u{a0}{} · Shields\u{a0}{}\nTorpedoes {}\nResolve {resolve}",
            parts.hull_now(),
            parts.shields_now(),
            parts.torpedoes_left()
        );
        let fitted: Vec<_> = parts.items.won().map(|module| module.data().name.as_str()).collect();
        let lines = [
            Some((stats, palette.dim)),
            Some((class.summary(Rules::Engagement).into(), palette.text)),
            (!fitted.is_empty()).then(|| (format!("Begins with: {}", fitted.join(", ")), palette.violet)),
        ];
        lines.into_iter().flatten().collect()
    }

    fn ship_card(&mut self, ui: &mut Ui, art: &Art, wars: &Wars, class: Class, width: f32) {
        let (palette, is_phone) = (Palette::of(ui.ctx()), Form::of(ui.ctx()).is_phone());
        let medals = wars.honours.lock_on(class).map(|unlock| words::count(unlock.medals, "medal"));
        let lock = medals.as_ref().map(|medals| format!("It opens when you have earned {medals}."));
        let is_chosen = self.chosen_ship() == Some(class);
        let response = Button::new(&class.data().short_name)
            .blank()
            .width(width)
            .height(if is_phone { 78.0 } else { 300.0 })
            .selected(is_chosen)
            .unless(lock.clone())
            .show(ui);
        let (rect, painter) = (response.rect.shrink(if is_phone { space::TIGHT } else { 12.0 }), ui.painter());
        let tint = if lock.is_some() { paint::UNKNOWN } else { Color32::WHITE };
        let lines = if is_phone { Vec::new() } else { self.about(class, &palette) };
        let lay_out = |(text, colour)| painter.layout(text, theme::body(size::NOTE), colour, rect.width());
        let galleys: Vec<_> = lines.into_iter().map(lay_out).collect();
        let top = if is_phone { 80.0 } else { 122.0 };
        let picture = Rect::from_center_size(
            rect.center_top() + vec2(0.0, top / 2.0 - 18.0),
            Vec2::splat((top - 18.0).min(rect.width())),
        );
        widgets::paint_picture(painter, art, Picture::Ship(class, Side::Player), picture, tint);
        if let Some(medals) = medals.filter(|_| !is_phone) {
            let text = format!("Needs {medals}");
            signs::tag(painter, picture.center(), Align2::CENTER_CENTER, &text, size::SMALL, palette.amber);
        }
        let painter = painter.with_clip_rect(response.rect.shrink(4.0).intersect(ui.clip_rect()));
        painter.text(
            rect.center_top() + vec2(0.0, top - 18.0),
            Align2::CENTER_CENTER,
            class.data().short_name.to_uppercase(),
            theme::display(if is_phone { size::SMALL } else { size::LARGE }),
            if is_chosen { palette.amber } else { palette.text },
        );
        let mut corner = rect.left_top() + vec2(0.0, top);
        for galley in galleys {
            let height = galley.size().y;
            painter.galley(corner, galley, palette.text);
            corner.y += height + 3.0;
        }
        if response.clicked() && lock.is_none() {
            self.ship = Some(class.key());
        }
    }
}
