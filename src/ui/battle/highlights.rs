//! What lights up on the board: where the player can go, what it risks, and where hidden ships may be.

use bevy_egui::egui::{Align2, vec2};

use super::forecast::Forecast;
use super::landmarks;
use crate::play::{Game, Playback};
use crate::presentation::Highlight;
use crate::rules::{Cheat, Order, Prompt, Sector, Side, View};
use crate::tactics::forecast::percent;
use crate::tactics::route;
use crate::tactics::standing_order::{Task, firing_position};
use crate::ui::targeting::{Targeting, targets};
use crate::ui::theme::{self, Palette, size};
use crate::ui::{Hud, board, signs};

/// With more hidden ships than this, their boxes would be all that one saw.
const MOST_BOXES: usize = 6;

pub(super) fn show(
    hud: &mut Hud,
    playback: &Playback,
    game: &Game,
    forecast: &Forecast,
    targeting: Targeting,
    considered: Option<Sector>,
) {
    let view = &playback.view;
    let (Some(player), Some(prompt)) = (view.player(), playback.prompt()) else { return };
    if game.has_next_order(playback, &hud.prefs) {
        return;
    }
    let (reachable, aimed_at): (Vec<_>, Vec<_>) = match (targeting, prompt) {
        (Targeting::Slipstream, _) => (
            hud.camera.sectors().filter(|&at| view.check(Order::Cheat(Cheat::Slipstream(at))).is_ok()).collect(),
            Vec::new(),
        ),
        (Targeting::Cannon, _) => (Vec::new(), view.enemies().map(|enemy| enemy.at).collect()),
        (_, Prompt::Move) => {
            let in_range = hud.camera.sectors().filter(|at| at.steps_to(player.at) <= player.parts.range());
            (in_range.filter(|&at| view.check(Order::Move(at)).is_ok()).collect(), Vec::new())
        }
        _ => (Vec::new(), targets(view)),
    };
    let risks = if targeting == Targeting::Everything { forecast.moves.as_slice() } else { &[] };
    let is_deadly = |at: Sector| risks.iter().any(|risk| risk.at == at && risk.death > 0.0);

    let cursor = hud.highlights.pop_if(|(_, mark)| *mark == Highlight::Cursor).is_some();
    hud.highlights.extend(reachable.iter().filter(|&&at| !is_deadly(at)).map(|&at| (at, Highlight::Reachable)));
    hud.highlights.extend(risks.iter().filter(|risk| risk.death > 0.0).map(|risk| (risk.at, Highlight::Dangerous)));
    hud.highlights.extend(aimed_at.into_iter().map(|at| (at, Highlight::Target)));
    hud.highlights.extend(considered.filter(|at| cursor || reachable.contains(at)).map(|at| (at, Highlight::Cursor)));
    hud.highlights.extend(
        considered.filter(|at| reachable.contains(at)).map(|at| (at, Highlight::Ghost(player.class, player.side))),
    );

    let ctx = hud.ctx();
    let (palette, painter) = (Palette::of(&ctx), board::painter(&ctx, &hud.camera));
    let font = theme::strong((hud.camera.tile() * 0.22).clamp(9.0, 16.0).round());
    for risk in risks {
        // A question mark: only if a hidden ship turns out to be there.
        let (text, colour) = match risk.hidden_danger() {
            Some(worst) => (format!("{}?", percent(worst)), palette.amber),
            _ if risk.death > 0.0 => (percent(risk.death), palette.text),
            _ => continue,
        };
        let (anchor, align) = if risk.at == player.at {
            (vec2(0.44, -0.46), Align2::RIGHT_TOP)
        } else {
            (vec2(0.0, -0.4), Align2::CENTER_TOP)
        };
        let tile = hud.camera.sector_rect(risk.at);
        board::outlined(&painter, tile.center() + anchor * tile.width(), align, &text, font.clone(), colour);
    }
    if hud.prefs.tactical_aids {
        last_sightings(hud, view);
    }
    if let Some(at) = considered.filter(|_| (targeting, prompt) == (Targeting::Everything, Prompt::Move)) {
        journey(hud, view, forecast, at);
    }
}

/// Where a click on a distant sector would lead.
fn journey(hud: &Hud, view: &View, forecast: &Forecast, at: Sector) {
    let (Some(player), Some(task)) = (view.player(), Task::for_click(view, at)) else { return };
    let (painter, palette) = (board::painter(&hud.ctx(), &hud.camera), Palette::of(&hud.ctx()));
    let attack =
        if let Task::Approach(target) = task { firing_position(&forecast.moves, player.at, target) } else { None };
    let (mut route, colour) =
        attack.map_or_else(|| (route::to_sector(view, at), palette.blue), |risk| (vec![risk.at], palette.red));
    if matches!(task, Task::Approach(_)) && route.len() > 1 {
        route.pop();
    }
    let Some(&end) = route.last() else { return };
    let points = landmarks::points(&hud.camera, player.at, &route);
    signs::arrow(&painter, &points, (hud.camera.tile() * 0.06).min(4.5), colour, signs::Line::Dashed);
    let words = match route.len() {
        _ if attack.is_some() => "Move, fire".into(),
        1 => "1 turn".into(),
        turns => format!("{turns} turns"),
    };
    signs::tag(&painter, hud.camera.sector_rect(end).center_bottom(), Align2::CENTER_BOTTOM, &words, size::KEY, colour);
}

fn last_sightings(hud: &mut Hud, view: &View) {
    let ctx = hud.ctx();
    let (palette, painter) = (Palette::of(&ctx), board::painter(&ctx, &hud.camera));
    let mut sighted: Vec<_> =
        view.contacts.iter().filter_map(|contact| Some((contact, view.drift(contact)?))).collect();
    sighted.sort_by_key(|(_, (seen, _))| view.player().map(|player| player.at.steps_to(*seen)));
    for (contact, (seen, reach)) in sighted.into_iter().take(MOST_BOXES) {
        if contact.parts.is_cloaked() {
            let (low, high) = view.bounds().corners(seen, reach);
            board::dashed_box(
                &painter,
                hud.camera.sector_rect(low).union(hud.camera.sector_rect(high)).shrink(2.0),
                palette.green.gamma_multiply(0.6),
            );
        } else {
            let possible: Vec<_> = hud.camera.sectors().filter(|&at| view.could_be_at(contact, at)).collect();
            hud.highlights.extend(possible.into_iter().map(|at| (at, Highlight::Suspect)));
        }
        if view.ship_at(seen).is_none() {
            hud.highlights.push((seen, Highlight::Ghost(contact.class, Side::Enemy)));
            let tile = hud.camera.sector_rect(seen);
            board::outlined(
                &painter,
                tile.center_bottom() - vec2(0.0, 2.0),
                Align2::CENTER_BOTTOM,
                "last seen",
                theme::body((tile.width() * 0.2).min(12.0).round()),
                palette.green,
            );
        }
    }
}
