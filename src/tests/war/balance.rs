//! That the War is hard enough, and that the map matters. docs/balance.md has the figures.

use super::flights::*;
use super::*;
use crate::rules::war::SiteKind;
use crate::scenario::LEVELS;
use crate::tactics::sim;

#[test]
#[ignore = "flies 1,600 Wars"]
fn the_wars_figures_are_in_their_ranges() {
    let [ace, greedy] =
        [Captain::Ace, Captain::Greedy].map(|captain| LEVELS.map(|level| fly(level, None, captain, captain)));
    let mut figures = Vec::new();
    for (index, ranges) in
        [[97.0..=100.0, 30.0..=70.0], [85.0..=100.0, 0.0..=15.0], [40.0..=75.0, 0.0..=2.0]].into_iter().enumerate()
    {
        let (level, [for_ace, for_greedy], won) =
            (LEVELS[index], ranges, || ace[index].iter().filter(|war| war.is_won()));
        let battles = || won().map(|war| war.war().ledger.history.battles);
        let mean = |values: Vec<u32>| f64::from(values.iter().sum::<u32>()) / values.len() as f64;
        let lengths = |flagships_only: bool| {
            let all = ace[index].iter().flat_map(|war| &war.lengths);
            all.filter(|&&(_, is_flagship)| is_flagship || !flagships_only).map(|&(turns, _)| turns).collect::<Vec<_>>()
        };
        let upgrades = |war: &Flown| war.end.ships[0].parts.items.won().filter(|each| each.is_upgrade()).count();
        let has_lost_world = |war: &&Flown| {
            war.war().places.iter().any(|place| place.has_fallen && place.site.kind() == SiteKind::World)
        };
        figures.extend(
            [
                ("% won by the ace", wins(&ace[index]), for_ace),
                ("% won by greedy", wins(&greedy[index]), for_greedy),
                ("battles in a won War", mean(battles().collect()), 10.0..=15.0),
                ("turns in a battle", mean(lengths(false)), 2.5..=5.0),
                ("turns against a flagship", mean(lengths(true)), if level == "cadet" { 2.5 } else { 3.0 }..=5.0),
                (
                    "% of battles that end on turn 1",
                    percent(lengths(false).into_iter(), |&turns| turns == 1),
                    0.0..=5.0,
                ),
                ("upgrades in a won War", mean(won().map(|war| upgrades(war) as u32).collect()), 2.0..=7.0),
                (
                    "% of won Wars with 10 to 15 battles",
                    percent(battles(), |count| (10..=15).contains(count)),
                    75.0..=100.0,
                ),
                (
                    "% of stardates with two things to do",
                    percent(ace[index].iter().flat_map(|war| &war.choices), |&&count| count >= 2),
                    85.0..=100.0,
                ),
                (
                    "% of turns against one enemy or none",
                    percent(ace[index].iter().flat_map(|war| &war.enemies), |&&count| count < 2),
                    0.0..=20.0,
                ),
                (
                    "% of won Wars that lose a world",
                    percent(won(), has_lost_world),
                    if level == "captain" { 50.1 } else { 0.0 }..=100.0,
                ),
            ]
            .map(|(name, figure, range)| (format!("{level}: {name}"), figure, range)),
        );
    }
    let simulated = sim::run(&at_level("admiral", 0), Captain::Ace, SEEDS, || ());
    assert_eq!(ace[2].iter().filter(|war| war.is_won()).count() as u64, simulated.won, "the wins that `sim` reports");
    let best = wins(&ace[2]);
    figures.push((
        "admiral: % won with random travel and rewards".into(),
        wins(&fly("admiral", None, Captain::Ace, Captain::Random)),
        0.0..=best - 25.0,
    ));
    assert_in_ranges(figures);
}
