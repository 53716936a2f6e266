//! The window's benchmarks. Each trial is a process of its own, since a process gets one event loop.
//!
//! Memory and processor time are read from `/proc`, so those figures need Linux.

mod large_home;
mod processor;
mod soak;
mod trials;

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

/// Trials alternate this many times, so that a busy moment on the machine favours neither.
const ROUNDS: usize = 3;
/// The first is what the others are held against.
const BUSY_TRIALS: [&str; 4] = ["baseline", "battle", "engagement", "map"];
const IDLE_WATCH: Duration = Duration::from_secs(20);

#[derive(Clone, Default, Serialize, Deserialize)]
struct Figures {
    launch_ms: f64,
    peak_mib: f64,
    /// Processor time a frame, less the driver's.
    own_ms: f64,
    frames_ms: Vec<f64>,
    /// The longest frame among each order's own and the two after it, while it is being saved.
    saving_ms: Vec<f64>,
}

/// `arguments` are the benchmark's own; `home` is a scratch folder for what the game saves.
pub fn run(arguments: &[String], home: &Path) -> io::Result<()> {
    match arguments.first().map(String::as_str) {
        Some("soak") => soak::run(home),
        Some("pointing") => compare_pointing(),
        Some("home") => compare_homes(home),
        Some("tour") => {
            large_home::tour(arguments.get(1).map_or(home, Path::new));
            Ok(())
        }
        Some("trial") => trials::run(arguments.get(1).map_or("", String::as_str), home),
        _ => compare(),
    }
}

fn trial(name: &str) -> io::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["trial", name]).stderr(Stdio::null());
    Ok(command)
}

fn measure(name: &str) -> io::Result<Figures> {
    let output = trial(name)?.output()?;
    serde_json::from_slice(&output.stdout)
        .map_err(|_| io::Error::other(format!("the {name} trial did not run: is there a display?")))
}

fn percentile(values: impl IntoIterator<Item = f64>, percent: usize) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len().saturating_sub(1) * percent / 100).copied().unwrap_or(f64::NAN)
}

fn compare() -> io::Result<()> {
    let round = |_| BUSY_TRIALS.into_iter().map(measure).collect::<io::Result<Vec<_>>>();
    let rounds: Vec<_> = (0..ROUNDS).map(round).collect::<io::Result<_>>()?;
    let frames =
        |side: usize, percent| percentile(rounds.iter().flat_map(|round| round[side].frames_ms.clone()), percent);
    let median =
        |side: usize, figure: fn(&Figures) -> f64| percentile(rounds.iter().map(|round| figure(&round[side])), 50);
    let row = |what: &str, [theirs, ours]: [f64; 2]| {
        println!("{what:<32}{ours:>8.1} against {theirs:>7.1}  {:>5.2}x", ours / theirs)
    };
    for (index, name) in BUSY_TRIALS.into_iter().enumerate().skip(1) {
        let against_baseline = |figure| [0, index].map(|side| median(side, figure));
        println!("-- {name}");
        row("Median frame, ms", [0, index].map(|side| frames(side, 50)));
        row("99th percentile against median", [50, 99].map(|percent| frames(index, percent)));
        row("Own processor time a frame, ms", against_baseline(|figures| figures.own_ms));
        row("Launch, ms", against_baseline(|figures| figures.launch_ms));
        row("Peak memory, MiB", against_baseline(|figures| figures.peak_mib));
    }

    let long = measure("long-game")?;
    println!("Saves after the 2,000th order: {}", long.saving_ms.len());
    row("Worst saving frame vs median", [percentile(long.frames_ms, 50), percentile(long.saving_ms, 100)]);
    for name in ["waiting-at-prompt", "waiting-on-map"] {
        println!("{name}: {:.2}% of one core", share_of_core(name, wait)? * 100.0);
    }
    Ok(())
}

fn compare_pointing() -> io::Result<()> {
    for name in ["waiting-at-prompt", "waiting-on-map"] {
        let paced = share_of_core(name, point_and_think)?;
        let unpaced = share_of_core(&format!("{name}-unpaced"), point_and_think)?;
        println!("{name}: {:.0}% of one core against {:.0}%  {:.2}x", paced * 100.0, unpaced * 100.0, paced / unpaced);
    }
    Ok(())
}

fn wait() -> io::Result<()> {
    sleep(IDLE_WATCH);
    Ok(())
}

/// For a minute, the pointer crosses the board in half a second and then rests for three and a half.
fn point_and_think() -> io::Result<()> {
    for sweep in 0..15 {
        let moves = (0..30).map(|step| format!("mousemove {} {} sleep 0.016 ", 450 + 12 * step, 200 + 20 * sweep));
        Command::new("xdotool").args(moves.collect::<String>().split_whitespace()).status()?;
        sleep(Duration::from_millis(3500));
    }
    Ok(())
}

fn compare_homes(scratch: &Path) -> io::Result<()> {
    let homes = large_home::SIZES.map(|games| scratch.join(games.to_string()));
    homes.iter().zip(large_home::SIZES).try_for_each(|(home, games)| large_home::fill(home, games))?;
    for (launch, is_indexed) in [("The first launch, with no index", false), ("Later launches", true)] {
        let mut timings = [(); 2].map(|()| large_home::Timings::new());
        for _ in 0..ROUNDS {
            for (home, all) in homes.iter().zip(&mut timings) {
                if !is_indexed {
                    std::fs::remove_dir_all(home.join("index")).ok();
                }
                let tour =
                    Command::new(std::env::current_exe()?).arg("tour").arg(home).stderr(Stdio::null()).output()?;
                let timings: large_home::Timings = serde_json::from_slice(&tour.stdout)
                    .map_err(|_| io::Error::other("the tour did not run: is there a display?"))?;
                timings.into_iter().for_each(|(clicked, times)| all.entry(clicked).or_default().extend(times));
            }
        }
        println!("-- {launch}: median ms with {} games, and with {}", large_home::SIZES[0], large_home::SIZES[1]);
        for clicked in timings[0].keys() {
            let [small, large] = timings.each_ref().map(|all| percentile(all[clicked].iter().copied(), 50));
            println!("{clicked:<24}{small:>8.1}{large:>9.1}  {:>5.2}x", large / small);
        }
    }
    Ok(())
}

/// The processor time that a trial uses, once it has opened, while the player does this.
fn share_of_core(name: &str, player: fn() -> io::Result<()>) -> io::Result<f64> {
    let mut game = trial(name)?.spawn()?;
    let seconds_used = || processor::all_seconds(game.id());
    sleep(Duration::from_secs(9));
    let (before, started) = (seconds_used(), Instant::now());
    let share = player().map(|()| (seconds_used() - before) / started.elapsed().as_secs_f64());
    game.kill()?;
    game.wait()?;
    share
}

/// A line of `/proc/self/status` such as `VmRSS`, in MiB.
fn memory(key: &str) -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix(key)?.split_whitespace().nth(1)?.parse::<f64>().ok());
    kibibytes.map_or(f64::NAN, |kibibytes| kibibytes / 1024.0)
}
