//! The command line.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Args, Parser, Subcommand, value_parser};

use crate::rules::Seed;
use crate::rules::war::Level;
use crate::scenario::{ENEMY_HULLS, LEVELS};
use crate::tactics::Captain;

/// Turn-based starship tactics. With no command, opens the title screen.
#[derive(Parser)]
#[command(name = "transwarp", version)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    #[command(flatten)]
    Window(WindowCommand),
    /// Play in the terminal, one order a line
    Text {
        #[command(flatten)]
        game: GameFlags,
        /// Print one line of JSON at the start and one for each order
        #[arg(long)]
        json: bool,
        /// With --json, show only what the player may know
        #[arg(long, requires = "json")]
        fair: bool,
        /// Keep a record of the game in this file, up to date after every order
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Run a record's orders again, and name the first whose events differ
    Verify { file: PathBuf },
    /// Go through a record's battles turn by turn, and show where a better plan existed
    Review {
        file: PathBuf,
        /// Print the turns as a JSON array
        #[arg(long)]
        json: bool,
    },
    /// List the puzzles, and say which are today's five
    Puzzles {
        /// Print them as a JSON array
        #[arg(long)]
        json: bool,
    },
    /// Find new puzzles in played battles, and print them as the lines of assets/puzzles.jsonl
    Mine {
        /// The same seed gives the same puzzles
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: Seed,
        /// How many to find
        #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=100_000))]
        count: u32,
        /// The number of the first
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=1_000_000))]
        first: u32,
    },
    /// List the built-in scenarios
    List {
        /// Print them as a JSON array
        #[arg(long)]
        json: bool,
    },
    /// Print a built-in scenario's file, to start your own from
    Show { name: String },
    /// Print a scenario as a code that any chat carries unchanged, and that plays wherever it is pasted
    Share { scenario: PathBuf },
    /// Write all your games, scores, medals, scenarios and settings to one new file, for another computer or a browser
    Export {
        /// Give it the extension .twhome
        file: PathBuf,
    },
    /// Add what such a file holds to what you have here. Nothing of yours is replaced
    Import { file: PathBuf },
    /// Say whether a scenario file or a mod is valid, and warn if a battle cannot be won or cannot end
    Check {
        /// A scenario, or a mod's folder
        #[arg(required_unless_present = "folder")]
        file: Option<PathBuf>,
        #[command(flatten)]
        modded: ModFlag,
    },
    /// Print all that the War holds, in the words of its cards
    Guide {
        /// Print it as one JSON object
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        modded: ModFlag,
    },
    /// Let an autopilot captain or a bot play many games, and count the results
    Sim(Sim),
}

#[derive(Subcommand)]
pub(super) enum WindowCommand {
    /// Open the window straight into a game
    Play(GameFlags),
    /// Watch a record in the replay viewer
    Replay { file: PathBuf },
    /// Open the editor
    Edit {
        /// A file, new or not, or a built-in name to edit a copy of
        file: Option<PathBuf>,
    },
    /// Open the window, draw a battle, give it an order and close, to check that this computer can play
    Selftest,
    /// Run the open-house demonstration, full screen
    Kiosk {
        /// Reset for the next visitor after this long without mouse or keys
        #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = value_parser!(u32).range(1..=86_400))]
        idle: u32,
        /// Show this address as a QR code, for visitors to take home
        #[arg(long, value_name = "URL")]
        link: Option<String>,
        /// Up to six scenario files of your own, for visitors to choose among
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
    },
}

#[derive(Args)]
pub(super) struct GameFlags {
    /// A built-in name (see `list`), the path of a TOML file, the name of one in your scenarios folder, or a shared code
    #[arg(required_unless_present = "resume")]
    pub scenario: Option<PathBuf>,
    /// Go on from a record instead
    #[arg(long, value_name = "FILE", conflicts_with_all = ["scenario", "seed", "enemy_hull", "level", "rank", "today", "ship", "intelligence", "number", "folder"])]
    pub resume: Option<PathBuf>,
    #[command(flatten)]
    pub choices: SetupFlags,
}

#[derive(Args)]
pub(super) struct SetupFlags {
    /// The same seed and orders give the same game [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    /// Duel: the computer's hull, 1 to 9999 [default: 400]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(i64::from(*ENEMY_HULLS.start())..=i64::from(*ENEMY_HULLS.end())))]
    pub enemy_hull: Option<u32>,
    /// Patrol, Engagement and the War: how hard it is [default: captain]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = PossibleValuesParser::new(LEVELS))]
    pub level: Option<String>,
    /// The War: its rank, from 1 to 12. The three levels are ranks 1, 4 and 8
    #[arg(long, value_name = "N", conflicts_with = "level", value_parser = value_parser!(u8).range(1..=Level::RANKS as i64))]
    pub rank: Option<u8>,
    /// The War: play today's, with its own seed and ship
    #[arg(long, conflicts_with_all = ["seed", "level", "rank", "ship", "folder"])]
    pub today: bool,
    /// Engagement and the War: the class of your ship, which can also be escort, tug, tender, corsair or one of a mod's [default: federation]
    #[arg(long, value_name = "CLASS")]
    pub ship: Option<String>,
    /// Patrol: after two warps that meet no Klingon, Starfleet charts the nearest that you have not found
    #[arg(long)]
    pub intelligence: bool,
    /// Puzzle: which one [default: the first of today's five]
    #[arg(long, value_name = "N")]
    pub number: Option<u32>,
    #[command(flatten)]
    pub modded: ModFlag,
}

#[derive(Args)]
pub(super) struct ModFlag {
    /// Engagement and the War: play with the mod in this folder, or with the one of this name in your mods folder
    #[arg(long = "mod", value_name = "DIR")]
    pub folder: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(super) struct Sim {
    /// A built-in name (see `list`), the path of a TOML file, or the name of one in your scenarios folder
    pub scenario: PathBuf,
    /// Who flies the player's ship
    #[arg(long, value_name = "NAME", ignore_case = true, default_value_t = Captain::Ace)]
    pub captain: Captain,
    /// Let this shell command fly it instead: it reads the lines of `text --json --fair`, and writes orders. Give several for a ranked contest
    #[arg(long, value_name = "COMMAND", conflicts_with = "captain")]
    pub bot: Vec<String>,
    /// Hold a contest among the files in this folder: each is given to the --bot command
    #[arg(long, value_name = "FOLDER", requires = "bot")]
    pub entries: Option<PathBuf>,
    /// A bot forfeits the game if one answer takes longer than this
    #[arg(long, value_name = "SECONDS", requires = "bot", default_value_t = 5, value_parser = value_parser!(u64).range(1..=3600))]
    pub bot_seconds: u64,
    /// Let a bot ask for the ace's hints
    #[arg(long, requires = "bot", overrides_with = "no_hints")]
    pub hints: bool,
    /// A bot forfeits the game if it asks for a hint [default]
    #[arg(long, requires = "bot")]
    no_hints: bool,
    /// How many games to play, each with the next seed
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    pub games: u64,
    #[command(flatten)]
    pub choices: SetupFlags,
    /// Print the totals as one JSON object, or for a contest an array of them
    #[arg(long)]
    pub json: bool,
}
