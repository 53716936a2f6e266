//! Taking from a puzzle whatever plays no part in it, as a chess composer would.

use super::appraisal::{Appraisal, is_solved, scene_of, temptations};
use crate::rules::engagement::Position;
use crate::scenario::puzzles::PuzzleBoard;

pub(super) fn pare(mut puzzle: Appraisal) -> Appraisal {
    // A piece can become needless once another has gone, so this goes round until every one has been kept in turn.
    let (mut index, mut kept) = (0, 0);
    while kept < pieces(&puzzle.board) {
        index %= pieces(&puzzle.board);
        match same_puzzle(without(&puzzle.board, index), &puzzle) {
            Some(simpler) => (puzzle, kept) = (simpler, 0),
            None => (index, kept) = (index + 1, kept + 1),
        }
    }
    puzzle
}

fn pieces(board: &PuzzleBoard) -> usize {
    board.items.len() + board.arrivals.len() + board.enemies.len() + board.terrain.values().flatten().count()
}

fn without(board: &PuzzleBoard, index: usize) -> PuzzleBoard {
    let (mut board, mut places) = (board.clone(), 0..);
    let mut stays = || places.next() != Some(index);
    board.items.retain(|_| stays());
    board.arrivals.retain(|_| stays());
    board.enemies.retain(|_| stays());
    board.terrain.retain(|_, sectors| {
        sectors.retain(|_| stays());
        !sectors.is_empty()
    });
    board
}

/// It has the same solution and temptations, and no more solutions or shorter ones.
fn same_puzzle(board: PuzzleBoard, original: &Appraisal) -> Option<Appraisal> {
    let has_enemies = board.enemies.len() as u32 >= (board.destroy + board.capture).max(1);
    let scene = has_enemies.then(|| scene_of(&board))?;
    let start = Position::of(&scene)?;
    let end = original
        .solution()
        .iter()
        .try_fold(start.clone(), |now, &action| now.check(action).ok().map(|()| now.after(action)))?;
    // These are quick, and most pieces that matter fail them.
    (is_solved(&end) && temptations(&start)? == original.temptations).then(|| Appraisal::of(board))?.filter(|simpler| {
        simpler.solution().len() == original.solution().len()
            && simpler.answers.solutions.len() <= original.answers.solutions.len()
    })
}
