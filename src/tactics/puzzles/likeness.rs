//! Telling when two boards are the same puzzle.

use crate::rules::Sector;
use crate::scenario::puzzles::PuzzleBoard;

/// Each piece's place as seen from the player's ship, with what it is.
pub(super) type Likeness = Vec<([i32; 2], &'static str)>;

/// The same for every rotation, reflection and shift of a board.
pub fn likeness(board: &PuzzleBoard) -> Likeness {
    let terrain = board.terrain.iter().flat_map(|(&kind, sectors)| sectors.iter().map(move |&at| (at, kind.into())));
    let ships = board.enemies.iter().map(|enemy| (enemy.at, enemy.class.key()));
    let pieces: Vec<(Sector, _)> = terrain.chain(ships).chain([(board.at, board.ship.key())]).collect();
    let seen = |way: u8| {
        let sign = |bit: u8| if way & bit == 0 { 1 } else { -1 };
        let place = |&(at, what): &(Sector, _)| {
            let (rows, cols) = ((at.row - board.at.row) * sign(1), (at.col - board.at.col) * sign(2));
            (if way & 4 == 0 { [rows, cols] } else { [cols, rows] }, what)
        };
        let mut likeness: Likeness = pieces.iter().map(place).collect();
        likeness.sort_unstable();
        likeness
    };
    (0..8).map(seen).min().unwrap_or_default()
}
