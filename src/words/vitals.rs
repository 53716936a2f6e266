//! The few figures that an Engagement and the War turn on.

use crate::rules::View;

/// `None` on the map, and in a puzzle, which has only the one.
pub fn turn(view: &View) -> Option<String> {
    view.engagement().filter(|_| view.puzzle_goal().is_none())?;
    let of_all = view.mission().last_turn.map(|last| format!(" of {last}")).unwrap_or_default();
    Some(format!("Turn {}{of_all}", view.turn().number))
}

/// Each of them that counts here, in one line.
pub fn line(view: &View) -> String {
    let resolve = match view.engagement() {
        Some(battle) => view.counts_resolve().then_some(battle.resolve),
        None => view.war().map(|war| war.ledger.resolve),
    };
    let hull = view.player().map(|ship| format!("Hull {}", ship.parts.hull_now()));
    let figures = [turn(view), hull, resolve.map(|resolve| format!("Resolve {resolve}"))];
    figures.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::Series;
    use crate::tests::harness::Game;

    #[test]
    fn resolve_is_left_out_where_one_hit_would_lose() {
        let of = |game: &str| line(&Game::from_source(game, 1).view());
        assert_eq!(of("war"), "Hull 10 · Resolve 22");
        assert_eq!(of(Series::Academy.battles().nth(1).unwrap().id), "Turn 1 of 1 · Hull 10");
    }
}
