//! What a ship's items are worth together, and so which to take and which to fit.

use crate::rules::war::MapPosition;
use crate::rules::{Fitting, Happening, Item, Items, Link, Rules};

/// What an item gains from the first that sets it off, the second, and so on: about what linked pairs save beyond their parts.
const LINKS: [i64; 3] = [36, 16, 8];
/// In percent, what is left of the first action that takes power, the second, and so on. They compete for it.
const POWERED: [i64; 4] = [100, 80, 60, 45];
const MARK_II: i64 = 25;
/// For a module that the ship's own verb relies on.
const AS_BUILT: i64 = 80;

fn worth(position: &MapPosition, items: &Items) -> i64 {
    let (mut total, mut powered) = (0, Vec::new());
    for &own in items.fittings.iter().filter(|own| !own.item.is_trait()) {
        if !items.without(own.item).can_use(own) {
            continue;
        }
        let links = items.fittings.iter().filter_map(|other| other.link_to(own));
        // Collisions happen in any battle, so one more cause of them adds less.
        let gain = |(link, gain): (Link, i64)| if link.by == Happening::Collision { gain / 3 } else { gain };
        let linked: i64 = links.zip(LINKS).map(gain).sum();
        let worth = i64::from(own.item.data().worth) + MARK_II * i64::from(own.is_mark_ii) + linked;
        total += AS_BUILT * i64::from(position.ship.class.parts(Rules::War).items.has(own.item));
        match own.item.data().action.as_ref().is_some_and(|rule| rule.cost > 0) {
            true => powered.push(worth),
            false => total += worth,
        }
    }
    powered.sort_unstable_by(|a, b| b.cmp(a));
    total + powered.into_iter().zip(POWERED).map(|(worth, percent)| worth * percent / 100).sum::<i64>()
}

/// The most that an item would add, and the module that it would then replace. It is below 0 if it would do harm.
pub(super) fn best_place(position: &MapPosition, fitting: Fitting) -> (i64, Option<Item>) {
    let now = &position.ship.parts.items;
    let before = worth(position, now);
    let gain = |old: Option<Item>| {
        let mut items = old.map_or(now.clone(), |old| now.without(old));
        items.insert(fitting);
        (worth(position, &items) - before, old)
    };
    if !fitting.item.takes_slot() || position.has_free_slot() || now.has(fitting.item) {
        return gain(None);
    }
    // It can always go to the hold.
    now.modules().map(Some).map(gain).chain([(0, None)]).max_by_key(|&(gain, _)| gain).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::harness::Game;

    fn gain(fitted: &str, offered: &str) -> (i64, Option<&'static str>) {
        let source = format!("rules = 'war'\nship = [{{ class = 'federation', player = true, add = [{fitted}] }}]");
        let (gain, old) =
            best_place(&Game::from_source(&source, 1).view().map().unwrap(), Item::named(offered).unwrap().into());
        (gain, old.map(Item::key))
    }

    #[test]
    fn which_of_two_items_is_worth_more_depends_on_the_build() {
        let prefers_undertow = |fitted| gain(fitted, "undertow").0 > gain(fitted, "spotter").0;
        assert_eq!(["'slingshot', 'wake_mines'", "'goad', 'scrambler'"].map(prefers_undertow), [true, false]);
    }

    #[test]
    fn a_rule_breaker_is_worth_less_by_what_it_spoils() {
        assert!(gain("'antiproton', 'arc_coil', 'piercing'", "puppeteer").0 < 0 && gain("", "puppeteer").0 > 0);
    }

    #[test]
    fn a_module_that_an_upgrade_needs_is_not_the_one_to_go() {
        let (_, old) = gain("'slingshot', 'igniter', 'goad', 'dynamo', 'bow_wave'", "antiproton");
        assert!(old.is_some_and(|key| key != "slingshot"), "{old:?}");
    }
}
