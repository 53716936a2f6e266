//! The War's page: a new War or the day's, with the record of past Wars and the guide beside them.

use bevy_egui::egui::Ui;
use jiff::Timestamp;

use super::guide::Guide;
use super::honours::HonoursPage;
use super::new_war::NewWar;
use super::past_wars;
use crate::play::Request;
use crate::presentation::{Art, Picture};
use crate::record::{Record, Wars};
use crate::rules::{Rules, Seed, Side};
use crate::scenario::{Options, seed_of_the_day, ship_of_day, today, utc_day};
use crate::ui::Hud;
use crate::ui::panels::past_war;
use crate::ui::set_up_page::{Chosen, SetUpPage, standard};
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Button};
use crate::words;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    New,
    Daily,
    Past,
    Honours,
    Guide,
}

#[derive(Default)]
pub struct WarSetUp {
    tab: Tab,
    new_war: NewWar,
    /// Of the table of past Wars.
    page: usize,
    guide: Guide,
    honours: HonoursPage,
}

impl SetUpPage for WarSetUp {
    fn height(&self) -> f32 {
        688.0
    }

    fn refusal(&self) -> Option<String> {
        None
    }

    fn seed(&self) -> Option<Seed> {
        (self.tab == Tab::Daily).then(|| seed_of_the_day(Timestamp::now()))
    }

    fn chosen(&self) -> Chosen {
        if self.tab == Tab::Daily {
            return standard(Rules::War, Options::of_day(today()));
        }
        self.new_war.chosen()
    }

    fn show(&mut self, ui: &mut Ui, hud: &mut Hud) {
        let Some(listing) = hud.files.listing() else { return };
        let (wars, tab) = (&listing.wars, self.tab);
        self.new_war.start_at_last_level(wars);
        if let Some(war) = &listing.latest_war {
            widgets::card(ui, |ui| in_progress(ui, hud, war));
        }
        let tabs = [
            ("New War", Tab::New),
            ("War of the day", Tab::Daily),
            ("Past Wars", Tab::Past),
            ("Medals", Tab::Honours),
            ("Guide", Tab::Guide),
        ];
        widgets::choice(ui, &mut self.tab, tabs);
        if self.tab != tab {
            self.page = 0;
        }
        ui.add_space(space::GAP);
        hud.art.show_mod(self.new_war.mods.content().modded.as_ref().filter(|_| self.tab == Tab::New));
        match self.tab {
            Tab::New => self.new_war.show(ui, hud, wars),
            Tab::Daily => daily(ui, &hud.art, wars, &mut self.page),
            Tab::Past => past_wars::table(ui, &hud.art, &wars.past, &mut self.page),
            Tab::Honours => self.honours.show(ui, &hud.art, wars),
            Tab::Guide => self.guide.show(ui, hud, wars),
        }
    }
}

fn in_progress(ui: &mut Ui, hud: &mut Hud, record: &Record) {
    let Some((war, ship)) = record.scene().war.as_ref().zip(record.opening.player()) else { return };
    ui.horizontal_wrapped(|ui| {
        widgets::picture(ui, &hud.art, Picture::Ship(ship.class, ship.side), 34.0);
        let line = format!(
            "You have a War in progress at rank {}, on {}.",
            war.ledger.level.rank(),
            words::time(record.scene())
        );
        ui.label(widgets::bold(line, size::LEAD, Palette::of(ui.ctx()).text));
        ui.add_space((ui.available_size_before_wrap().x - 131.0).max(0.0));
        if Button::new("Resume").width(130.0).primary(true).clicked(ui) {
            hud.request(Request::Resume(Box::new(record.clone())));
        }
    });
}

fn daily(ui: &mut Ui, art: &Art, wars: &Wars, page: &mut usize) {
    let (palette, now) = (Palette::of(ui.ctx()), Timestamp::now());
    let (seed, ship) = (seed_of_the_day(now), ship_of_day(utc_day(now)));
    let terms = format!(
        "Everyone has the same map and packs until midnight UTC, in the {} at rank 4. Nothing needs earning for it.",
        ship.data().short_name.to_lowercase(),
    );
    ui.vertical_centered(|ui| {
        widgets::picture(ui, art, Picture::Ship(ship, Side::Player), 150.0);
        ui.label(theme::caps(&now.strftime("%-d %B %Y").to_string(), size::HEADING, palette.text));
        widgets::text(ui, terms, size::LEAD, palette.text);
    });
    ui.add_space(space::GAP);
    let todays: Vec<_> = wars.daily.iter().filter(|war| war.seed == seed).cloned().collect();
    past_wars::table(ui, art, &todays, page);
    if let Some(first) = todays.last() {
        past_war::share_button(ui, first);
    }
}
