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

    // Criterion gives a mean, and what matters to a player is the slowest.
    let time = |hint: &dyn Fn()| {
        let start = Instant::now();
        hint();
        start.elapsed()
    };
    let mut times: Vec<_> = bench::engagement_hints(1000).iter().map(|hint| time(hint)).collect();
    times.sort();
    let [median, slow, slowest] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "engagement/hint over {} turns: median {median:.2?}, 99th percentile {slow:.2?}, slowest {slowest:.2?}",
        times.len()
    );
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

criterion_group!(benches, forecast, ace, sim, engagement, turn);
criterion_main!(benches);
