//! The board in characters.

use crate::rules::{Bounds, Sector, Terrain, View};

/// Numbered rows and columns, with a border round every cell.
pub(super) fn table(bounds: Bounds, width: usize, cell: impl Fn(Sector) -> String) -> String {
    let numbers = bounds.first..=bounds.last;
    let border = format!("   +{}", format!("{}+", "-".repeat(width)).repeat(bounds.size() as usize));
    let heading: String = numbers.clone().map(|col| format!("{col:^width$} ")).collect();
    let mut lines = vec![format!("    {}", heading.trim_end()), border.clone()];
    for row in numbers.clone() {
        let cells: String = numbers.clone().map(|col| format!("{:^width$}|", cell(Sector::new(row, col)))).collect();
        lines.extend([format!("{row:>2} |{cells}"), border.clone()]);
    }
    lines.join("\n")
}

pub(super) fn grid(view: &View) -> String {
    let bounds = view.bounds();
    let mut cells: Vec<_> = bounds.sectors().map(|at| if view.is_dark(at) { '?' } else { ' ' }).collect();
    let terrain = view.terrain().iter().map(|feature| {
        let mark = match feature.kind {
            Terrain::Star => '*',
            Terrain::Starbase => '#',
            Terrain::Nebula => '~',
            Terrain::Beacon => '@',
            Terrain::Colony => 'O',
            Terrain::Asteroid => '%',
            Terrain::BlackHole => '0',
            Terrain::Web => 'x',
            Terrain::Mine => '^',
            Terrain::Sentry => '!',
            Terrain::Buoy => '/',
            Terrain::Wormhole => '&',
        };
        (feature.at, mark)
    });
    let ships = view.ships().iter().map(|ship| (ship.at, ship.class.letter(ship.side)));
    let position = view.position();
    let arrivals = position.iter().flat_map(|position| position.arriving()).map(|unit| (unit.at, '+'));
    for (at, mark) in arrivals.chain(terrain).chain(ships) {
        if let Some(index) = bounds.index(at) {
            cells[index] = mark;
        }
    }
    table(bounds, 3, |at| bounds.index(at).map_or(' ', |index| cells[index]).to_string())
}
