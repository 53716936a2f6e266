//! The speed of the forecast, the ace, simulation and a crowded turn: `cargo bench`.

use std::time::Instant;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use transwarp::bench;

fn time(criterion: &mut Criterion, name: &str, mut work: impl FnMut()) {
    criterion.bench_function(name, |bencher| bencher.iter(&mut work));
}

fn forecast(criterion: &mut Criterion) {
    time(criterion, "forecast/nine sectors", bench::nine_sector_forecast());
}

fn ace(criterion: &mut Criterion) {
    for scenario in ["skirmish", "the-narrows", "ghost-cube", "patrol"] {
        time(criterion, &format!("ace/{scenario}"), bench::ace_order_in(scenario));
    }
    time(criterion, "ace/1000 ships", bench::ace_order_among_hunters(1000, 100));
}

fn sim(criterion: &mut Criterion) {
    let mut games = bench::reckless_skirmishes(100);
    let mut group = criterion.benchmark_group("sim");
    // An element is a turn, so the throughput is turns a second.
    group.throughput(Throughput::Elements(games()));
    group.bench_function("reckless skirmish", |bencher| bencher.iter(&mut games));
    group.finish();
}

fn engagement(criterion: &mut Criterion) {
    let mut search = bench::engagement_search(10);
    let mut group = criterion.benchmark_group("engagement");
    // An element is a position.
    group.throughput(Throughput::Elements(search()));
    group.bench_function("search", |bencher| bencher.iter(&mut search));
    group.finish();

    report_slowest("engagement/hint", || bench::engagement_hints(1000));
    for ship in ["federation", "escort", "tug", "tender", "corsair"] {
        report_slowest(&format!("engagement/hint with the richest {ship}"), || bench::rich_hints(ship, 100));
    }
}

fn war(_: &mut Criterion) {
    for level in ["cadet", "captain", "admiral"] {
        report_slowest(&format!("war/ace at {level}"), || bench::ace_wars(level, 20));
    }
}

fn debrief(_: &mut Criterion) {
    report_slowest("debrief/a battle", || bench::debriefs("engagement", "admiral", 100));
    report_slowest("debrief/a whole War", || bench::debriefs("war", "captain", 30));
}

/// Criterion gives a mean, and what matters to a player is the slowest.
fn report_slowest<F: Fn()>(name: &str, prepare: impl FnOnce() -> Vec<F>) {
    if std::env::args().skip(1).any(|filter| !filter.starts_with('-') && !name.contains(&filter)) {
        return;
    }
    let time = |work: &F| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    let mut times: Vec<_> = prepare().iter().map(time).collect();
    times.sort();
    let [median, slow, slowest] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!("{name}, {} times: median {median:.2?}, 99th percentile {slow:.2?}, slowest {slowest:.2?}", times.len());
}

fn turn(criterion: &mut Criterion) {
    for tactic in ["wander", "hunt"] {
        for (ships, size) in [(100, 32), (1000, 100)] {
            time(
                criterion,
                &format!("turn/{ships} ships on {size}x{size}, {tactic}"),
                bench::turn(ships, size, tactic),
            );
        }
    }
}

criterion_group!(benches, forecast, ace, sim, engagement, war, debrief, turn);
criterion_main!(benches);
