//! The War's choice of ship and level, with the record of past Wars and the guide beside it.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, Vec2, vec2};
use jiff::Timestamp;

use super::guide::Guide;
use super::past_wars;
use crate::play::Files;
use crate::presentation::{Art, Picture};
use crate::record::PastWar;
use crate::rules::engagement::Module;
use crate::rules::war::{Level, StartingShip, TUNING};
use crate::rules::{Class, Ending, Rules, Seed, Side};
use crate::scenario::{LEVELS, Options, seed_of_the_day};
use crate::ui::set_up_page::{Chosen, SetUpPage, standard};
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{self, Button};
use crate::words::{self, capitalised};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    New,
    Daily,
    Past,
    Guide,
}

#[derive(Default)]
pub struct WarSetUp {
    tab: Tab,
    level: Option<Level>,
    ship: Option<Class>,
    past: Vec<PastWar>,
    guide: Guide,
}

impl SetUpPage for WarSetUp {
    fn height(&self) -> f32 {
        640.0
    }

    fn read_files(&mut self, files: &mut Files) {
        let (past, errors) = files.home.past_wars();
        errors.into_iter().for_each(|error| files.warn(error));
        let unfinished = files.home.latest().0.and_then(|record| PastWar::of(&record));
        self.guide = Guide::of(past.iter().chain(&unfinished));
        self.level = self.level.or(past.first().map(|war| war.level)).or(Level::all().next());
        self.past = past;
    }

    fn refusal(&self) -> Option<String> {
        None
    }

    fn seed(&self) -> Option<Seed> {
        (self.tab == Tab::Daily).then(|| seed_of_the_day(Timestamp::now()))
    }

    fn chosen(&self) -> Chosen {
        let options =
            Options { level: self.level.map(|level| level.key().into()), ship: self.ship, ..Options::default() };
        standard(Rules::War, if self.tab == Tab::Daily { Options::default() } else { options })
    }

    fn show(&mut self, ui: &mut Ui, hud: &crate::ui::Hud) {
        let tabs =
            [("New War", Tab::New), ("War of the day", Tab::Daily), ("Past Wars", Tab::Past), ("Guide", Tab::Guide)];
        widgets::choice(ui, &mut self.tab, tabs);
        ui.add_space(8.0);
        match self.tab {
            Tab::New => self.new_war(ui, &hud.art),
            Tab::Daily => self.daily(ui, &hud.art),
            Tab::Past => past_wars::table(ui, &hud.art, self.past.iter()),
            Tab::Guide => self.guide.show(ui, hud),
        }
    }
}

impl WarSetUp {
    fn new_war(&mut self, ui: &mut Ui, art: &Art) {
        let palette = Palette::of(ui.ctx());
        let pitch = "Three invasions, and one ship. You cannot save everyone, and you become what you defeat.";
        widgets::text(ui, pitch, 15.0, palette.text);
        let width = (ui.available_width() + 8.0) / TUNING.ships.len() as f32 - 8.0;
        ui.horizontal(|ui| TUNING.ships.iter().for_each(|ship| self.ship_card(ui, art, ship, width)));
        ui.add_space(8.0);
        widgets::choice(ui, &mut self.level, Level::all().map(|level| (capitalised(level.key()), Some(level))));
        let Some(level) = self.level else { return };
        let wins = self
            .past
            .iter()
            .filter(|war| war.level == level && war.is_clean && war.ending == Some(Ending::InvadersWithdrew))
            .count();
        let record =
            if wins > 0 { format!(" You have won {}.", words::count(wins, "such War")) } else { String::new() };
        ui.vertical_centered(|ui| widgets::text(ui, format!("{}{record}", level.data().text), 15.0, palette.text));
    }

    fn ship_card(&mut self, ui: &mut Ui, art: &Art, &StartingShip { class, needs }: &StartingShip, width: f32) {
        let (palette, parts) = (Palette::of(ui.ctx()), class.parts(Rules::War));
        let lock = needs
            .filter(|&feat| !self.past.iter().any(|war| war.achieves(feat)))
            .map(|feat| format!("To earn it: {}.", words::war::feat(feat)));
        let is_chosen = self.ship.unwrap_or(TUNING.ships[0].class) == class;
        let response = Button::new(&class.data().short_name)
            .blank()
            .width(width)
            .height(310.0)
            .selected(is_chosen)
            .unless(lock.clone())
            .show(ui);
        let (rect, painter) = (response.rect.shrink(12.0), ui.painter());
        let tint = if lock.is_some() { Color32::from_gray(45) } else { Color32::WHITE };
        widgets::paint_picture(
            painter,
            art,
            Picture::Ship(class, Side::Player),
            Rect::from_center_size(rect.center_top() + vec2(0.0, 66.0), Vec2::splat(150.0)),
            tint,
        );
        painter.text(
            rect.center_top() + vec2(0.0, 150.0),
            Align2::CENTER_CENTER,
            class.data().short_name.to_uppercase(),
            theme::display(18.0),
            if is_chosen { palette.amber } else { palette.text },
        );
        let stats = format!(
            "Hull {} · Shields {} · Torpedoes {}",
            parts.hull_now(),
            parts.shields_now(),
            parts.torpedoes_left()
        );
        let fitted =
            Module::all_in(parts).map(|module| (format!("Begins with: {}", module.data().name), palette.violet));
        let lines = [(stats, palette.dim), (class.summary(Rules::War.of_ships()).into(), palette.text)]
            .into_iter()
            .chain(fitted);
        lines.chain(lock.clone().map(|lock| (lock, palette.amber))).fold(
            rect.left_top() + vec2(0.0, 168.0),
            |corner, (text, colour)| {
                let galley = painter.layout(text, theme::body(13.0), colour, rect.width());
                painter.galley(corner, galley.clone(), colour);
                corner + vec2(0.0, galley.size().y + 3.0)
            },
        );
        if response.clicked() && lock.is_none() {
            self.ship = Some(class);
        }
    }

    fn daily(&self, ui: &mut Ui, art: &Art) {
        let (palette, now) = (Palette::of(ui.ctx()), Timestamp::now());
        ui.vertical_centered(|ui| {
            widgets::picture(ui, art, Picture::Earth, 150.0);
            ui.label(theme::caps(&now.strftime("%-d %B %Y").to_string(), 22.0, palette.text));
            let terms = format!(
                "Everyone has the same map until midnight UTC: the cruiser, at level {}, with seed {}.",
                LEVELS[1],
                seed_of_the_day(now)
            );
            widgets::text(ui, terms, 15.0, palette.text);
        });
        ui.add_space(10.0);
        past_wars::table(ui, art, self.past.iter().filter(|war| war.seed == seed_of_the_day(now)));
    }
}
