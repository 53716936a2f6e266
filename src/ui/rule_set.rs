//! The seam between the screens that all games share and each rule set's own panels.

use super::war;
use bevy::ecs::system::BoxedSystem;
use bevy_egui::egui::{Context, Rect};

use super::panels::ship;
use super::set_up_page::SetUpPage;
use super::theme::Palette;
use super::top_bar::Pill;
use super::versus;
use super::widgets::Column;
use super::{battle, duel, engagement, patrol, skirmish};
use crate::presentation::Art;
use crate::rules::{Rules, Sector, View};

pub(super) struct Panels {
    pub set_up: fn() -> Box<dyn SetUpPage>,
    /// The system that draws the screen, and takes its input, while a game is played.
    pub play: fn() -> BoxedSystem,
    pub briefs: Briefs,
    pub fits_phone: bool,
    /// What the replay viewer shows: along the top, on the left, and on the right with the sector pointed at.
    pub status: fn(&View, &Palette) -> Vec<Pill>,
    pub own_ship: fn(&Context, Rect, &Art, &View),
    pub overview: fn(&Context, Rect, &Art, &View, Option<Sector>),
}

/// When a game opens with its briefing.
#[derive(Clone, Copy)]
pub(super) enum Briefs {
    Always,
    /// If it has one, and is not the rule set's standard scenario.
    IfWritten,
    /// A card of the rules comes first, since one of the players may be new to them.
    WithRules,
    /// The briefing stands beside the board instead.
    Never,
}

pub(super) fn of(rules: Rules) -> &'static Panels {
    match rules {
        Rules::Skirmish => &Panels {
            set_up: || Box::<skirmish::SkirmishSetUp>::default(),
            play: || skirmish::SCREEN.system(),
            briefs: Briefs::IfWritten,
            fits_phone: false,
            status: |view, palette| skirmish::SCREEN.status(view, palette),
            own_ship: ship::own,
            overview: battle::overview,
        },
        Rules::Duel => &Panels {
            set_up: || Box::<duel::DuelSetUp>::default(),
            play: || duel::SCREEN.system(),
            briefs: Briefs::IfWritten,
            fits_phone: false,
            status: |view, palette| duel::SCREEN.status(view, palette),
            own_ship: ship::own,
            overview: battle::overview,
        },
        Rules::Patrol => &Panels {
            set_up: || Box::<patrol::PatrolSetUp>::default(),
            play: patrol::system,
            briefs: Briefs::Always,
            fits_phone: false,
            status: patrol::status,
            own_ship: patrol::own_ship,
            overview: patrol::overview,
        },
        Rules::Engagement => &Panels {
            set_up: || Box::<engagement::EngagementSetUp>::default(),
            play: engagement::system,
            briefs: Briefs::Never,
            fits_phone: true,
            status: |_, _| Vec::new(),
            own_ship: |ctx, rect, art, view| engagement::own_ship(&mut Column::new(ctx, rect), art, view),
            overview: engagement::overview,
        },
        Rules::Versus => &Panels {
            set_up: || Box::new(versus::VersusSetUp),
            play: versus::system,
            briefs: Briefs::WithRules,
            fits_phone: false,
            status: |_, _| Vec::new(),
            own_ship: |ctx, rect, art, view| engagement::own_ship(&mut Column::new(ctx, rect), art, view),
            overview: |ctx, rect, art, view, _| {
                versus::standings(&mut Column::new(ctx, rect), art, view, ("", &Default::default()))
            },
        },
        Rules::War => &Panels {
            set_up: || Box::<war::WarSetUp>::default(),
            play: war::system,
            briefs: Briefs::Never,
            fits_phone: true,
            status: |_, _| Vec::new(),
            own_ship: |ctx, rect, art, view| war::own_ship(&mut Column::new(ctx, rect), art, view),
            overview: war::overview,
        },
    }
}
