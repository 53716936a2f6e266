//! How many moves a ship needs, at the very least, round the things that never go away.

use std::collections::{BTreeSet, HashMap, VecDeque};

use crate::rules::{Occupancy, Scene, Sector, Side, Tactic, Terrain};

pub(super) fn lasting_obstacles(scene: &Scene) -> Occupancy {
    // An Engagement's other terrain can be shot away, and its ships pushed.
    let is_classic = scene.engagement.is_none();
    let lasts = |kind: Terrain| matches!(kind, Terrain::Colony | Terrain::BlackHole) || is_classic && kind.blocks();
    let anchored = scene
        .ships
        .iter()
        .filter(|ship| is_classic && ship.side == Side::Ally && ship.parts.tactic == Some(Tactic::Hold));
    let terrain = scene.terrain.iter().filter(|feature| lasts(feature.kind)).map(|feature| feature.at);
    Occupancy::new(scene.bounds(), terrain.chain(anchored.map(|ship| ship.at)))
}

/// To the nearest of some goals. A move can be made backwards, so it is from them too.
pub(super) struct Routes {
    obstacles: Occupancy,
    goals: Vec<Sector>,
    by_range: HashMap<u32, HashMap<Sector, u32>>,
}

impl Routes {
    pub fn new(obstacles: Occupancy, goals: Vec<Sector>) -> Self {
        Self { obstacles, goals, by_range: HashMap::new() }
    }

    /// For a ship that jumps this far. It can be on an obstacle, since it may be one.
    pub fn moves(&mut self, from: Sector, range: u32) -> Option<u32> {
        if self.goals.contains(&from) {
            return Some(0);
        }
        let bounds = self.obstacles.bounds();
        let all = self.everywhere(range);
        all.get(&from).copied().or_else(|| bounds.within(from, range).filter_map(|at| Some(all.get(&at)? + 1)).min())
    }

    /// The moves from each sector that has a route.
    pub fn everywhere(&mut self, range: u32) -> &HashMap<Sector, u32> {
        self.by_range.entry(range).or_insert_with(|| {
            // Sectors leave this set as they are reached, so a long jump does not look at each again and again.
            let mut unreached: BTreeSet<_> = self.obstacles.free_sectors().collect();
            let mut queue: VecDeque<_> =
                self.goals.iter().filter(|goal| unreached.remove(goal)).map(|&goal| (goal, 0)).collect();
            let mut moves = HashMap::new();
            while let Some((at, count)) = queue.pop_front() {
                moves.insert(at, count);
                let (low, high) = self.obstacles.bounds().corners(at, range);
                for row in low.row..=high.row {
                    let line = Sector::new(row, low.col)..=Sector::new(row, high.col);
                    queue.extend(unreached.extract_if(line, |_| true).map(|next| (next, count + 1)));
                }
            }
            moves
        })
    }
}
